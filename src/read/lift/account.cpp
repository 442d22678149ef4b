#include "lift/account.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "lift/claims.h"
#include "lift/meaning.h"
#include "lift/unused_words.h"
#include "syntax/aligned_line.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt::lifting {
namespace {

using ir::Op;

constexpr float kUnusedRun = 0.7F;  // In nats.
constexpr float kMessageCutShort = 3;
constexpr std::size_t kMostRunsCharged = 2;

constexpr std::size_t kDigitsOfALimit = 10;  // As many as INT_MAX has.

// Each is less likely to be meant as text: `print YES`, `print too big`, `print the sum`.
enum class Unquoted : std::uint8_t { none, message, words, description };

// What a text of the reading is, if the line has its words with no quotes round them.
Unquoted unquoted(const std::string& text, const std::vector<Token>& tokens) {
  const std::vector<Token> words = lex_pseudocode(text);
  if (words.empty() || words[0].kind != TokenKind::word) return Unquoted::none;
  const std::string first = lower_case(words[0].text);
  const auto quotes_it = [&](const Token& token) {
    return token.is_literal() && lower_case(token.text).find(first) != std::string::npos;
  };
  const auto place =
      std::ranges::find(tokens, first, [](const Token& token) { return lower_case(token.text); });
  if (place == tokens.end() || std::ranges::any_of(tokens, quotes_it)) return Unquoted::none;
  const auto is_determiner = [](const Token& token) {
    return is_one_of(token.text, {"the", "their", "its", "each", "every", "all", "a", "an"});
  };
  if (is_determiner(*place) || (place != tokens.begin() && is_determiner(place[-1])))
    return Unquoted::description;
  const bool is_capital = std::isupper(static_cast<unsigned char>(place->text[0])) != 0;
  return words.size() == 1 && (is_capital || is_one_of(first, {"yes", "no"})) ? Unquoted::message
                                                                              : Unquoted::words;
}

Unquoted worst_unquoted(const ir::Nodes& code, const std::vector<Token>& tokens) {
  Unquoted worst = Unquoted::none;
  for (const ir::Node& statement : code) {
    ir::for_each_node(statement, [&](const ir::Node& node) {
      if (node.is(Op::text)) worst = std::max(worst, unquoted(node.text, tokens));
    });
  }
  return worst;
}

// A name or a number that the reading has and the line has not; empty if there is none. A loop
// needs a counter, a test compares with 0, and what is started or reset starts there.
std::string made_up(const ir::Nodes& code, std::string_view line) {
  const Wording wording(line);
  std::set<std::string> implied;
  for (const ir::Node& statement : code) {
    ir::for_each_node(statement, [&](const ir::Node& node) {
      if (node.is(Op::c_for)) implied.insert({"i", "j", "0", "1"});
      if (node.is(Op::each)) implied.insert(node[0].text);
    });
  }
  const bool implies_zero =
      wording.states("#if") || wording.states("#not") || wording.states("#loop") ||
      std::ranges::any_of(split_words("initialize initialise reset clear start empty"),
                          [&](std::string_view word) { return wording.states(std::string(word)); });
  for (const Claim& claim : claims_of(code, wording, true)) {
    const std::string& term = claim.term;
    // INT_MAX is lifted to its value.
    if (wording.states(term) || wording.states(term + "th") ||
        (is_number_word(term) && term.size() >= kDigitsOfALimit) || implied.contains(term) ||
        (implies_zero && term == "0"))
      continue;
    if (claim.kind == Claim::Kind::name || is_number_word(term)) return term;
  }
  return "";
}

}  // namespace

bool account_for_words(Reading& reading, std::string_view line, std::string_view code,
                       bool is_cpp) {
  UnusedWords unused = unused_words(line, code);
  // There are many verbs for declaring, and the type says what is meant.
  const bool declares =
      reading.states_types && !reading.code.empty() && reading.code[0].is(Op::declare);
  const bool labels =
      !reading.code.empty() && reading.code[0].is(Op::label) && unused.runs.size() == 1;
  if (unused.has_negation || (unused.has_strange_verb && !declares && !labels)) return false;
  reading.unused = std::move(unused.runs);
  reading.score -=
      kUnusedRun * static_cast<float>(std::min(reading.unused.size(), kMostRunsCharged));
  const Unquoted text = worst_unquoted(reading.code, lex_pseudocode(line));
  if (text >= (is_cpp ? Unquoted::description : Unquoted::words))
    reading.doubt = "words with no quotes round them are taken as text";
  // In the dialect a size, a range or a type is often left to the translator.
  const bool only_assigns = reading.code.size() == 1 && reading.code[0].is(Op::assign);
  if (const std::string term = !is_cpp || only_assigns ? made_up(reading.code, line) : "";
      !term.empty())
    reading.doubt = "the line does not say '" + term + "'";
  const bool cuts_a_message_short = text != Unquoted::none && !reading.unused.empty();
  if (cuts_a_message_short) reading.score -= kMessageCutShort;
  return is_cpp || (!unused.are_most && !cuts_a_message_short && text != Unquoted::description);
}

}  // namespace nlpt::lifting
