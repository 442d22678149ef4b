#include "translate/coverage.h"

#include <algorithm>
#include <map>
#include <set>

#include "text/lexer.h"
#include "text/words.h"
#include "translate/misspelling.h"

namespace nlpt {
namespace {

// These four are log-probabilities, as scores are.
constexpr float kDroppedName = 1.5F;  // The cost of leaving out a name in scope, or a number.
constexpr float kDroppedWord = 1;     // The same for a literal, or a word that may be a name.
constexpr float kPlausible = 4;       // A hypothesis further behind is no evidence of a name.
constexpr float kUnsure = -2;         // Below this, even one unknown word is too many.
// A line with more words than this for each unknown one is taken to have slips of the keyboard.
constexpr std::size_t kWordsForASlip = 7;

// What each hypothesis loses for the line's names, numbers and literals that it leaves out. A word
// is a name if it is in scope, or if another hypothesis takes it for one.
std::vector<float> costs_of_omissions(const LineQuery& line, const Hypotheses& hypotheses) {
  std::vector<std::set<std::string>> used;
  std::set<std::string> used_by_any;
  for (const Hypothesis& hypothesis : hypotheses) {
    std::set<std::string>& words = used.emplace_back();
    for (Token& token : lex_cpp(hypothesis.code)) words.insert(std::move(token.text));
    if (hypothesis.score > hypotheses[0].score - kPlausible)
      used_by_any.insert(words.begin(), words.end());
  }
  std::map<std::string, float> essentials;
  for (const Token& token : lex_pseudocode(line.text)) {
    const std::string& text = token.text;
    if (token.is_literal()) {
      essentials[std::string(trim(text.substr(1, text.size() - 2)))] = kDroppedWord;
    } else if (token.kind == TokenKind::number) {
      if (!is_one_of(text, {"0", "1", "2", "2d", "2D"})) essentials[text] = kDroppedName;
    } else if (token.kind == TokenKind::word && text != "a") {
      if (line.context.find(text)) {
        essentials[text] = kDroppedName;
      } else if (used_by_any.contains(text) && text.size() <= 3 &&
                 !is_one_of(text, {"if", "for", "do", "int", "of", "to", "and", "or", "not", "is",
                                   "in", "the", "be", "set", "new", "end"})) {
        essentials[text] = kDroppedWord;
      }
    }
  }
  std::vector<float> costs(hypotheses.size());
  for (std::size_t i = 0; i < hypotheses.size(); ++i) {
    const std::string& code = hypotheses[i].code;
    const std::size_t quote = code.find_first_of("\"'");
    for (const auto& [text, cost] : essentials) {
      if (!used[i].contains(text) && code.find(text, quote) == std::string::npos && text != "\\n")
        costs[i] += cost;
    }
  }
  return costs;
}

std::vector<std::string> unknown_words(const LineQuery& line, const Translator& translator) {
  std::vector<std::string> words;
  for (const Token& token : lex_pseudocode(with_keywords_respelt(line))) {
    if (token.kind == TokenKind::word && token.text.size() > 2 && !line.context.find(token.text) &&
        !translator.knows(lower_case(token.text))) {
      words.push_back(token.text);
    }
  }
  return words;
}

}  // namespace

void weigh_coverage(Hypotheses& hypotheses, const LineQuery& line, const Translator& translator) {
  if (hypotheses.empty()) return;
  const float best = std::ranges::max(hypotheses, {}, &Hypothesis::score).score;
  const std::vector<float> costs = costs_of_omissions(line, hypotheses);
  for (std::size_t i = 0; i < costs.size(); ++i) hypotheses[i].score -= costs[i];
  const std::vector<std::string> unknown = unknown_words(line, translator);
  const std::size_t words = split_words(line.text).size();
  std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) {
    const std::size_t passed_over = std::ranges::count_if(unknown, [&](const std::string& word) {
      return hypothesis.code.find(word) == std::string::npos;
    });
    if (passed_over == 0 || words > kWordsForASlip * passed_over) return false;
    return passed_over > 1 || std::min(best, hypothesis.score + 1) < kUnsure;
  });
}

}  // namespace nlpt
