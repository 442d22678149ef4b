#include "grammar/prose/asides.h"

#include <algorithm>

#include "grammar/tokens.h"
#include "names/lexicon.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

constexpr std::size_t kMostAsides = 24;
constexpr std::size_t kMostPairs = 16;
constexpr std::size_t kLongestSentence = 60;
constexpr std::size_t kLongestStrangeRun = 3;

bool opens_an_aside(std::string_view word) {
  return is_one_of(word, {"so",    "since", "because",   "which", "that", "using", "based", "in",
                          "for",   "to",    "with",      "as",    "by",   "from",  "on",    "at",
                          "of",    "via",   "according", "they",  "we",   "you",   "like",  "such",
                          "where", ",",     "-",         ":",     ";",    "."});
}

bool may_follow_an_aside(std::string_view word) {
  return is_one_of(word, {",", "and", "then", ":", "=", ".", "named", "called", "to", "by", "is",
                          "as", "using", "from", "in", "into", "-"});
}

bool says_what_to_do(const std::vector<Token>& tokens, std::size_t at) {
  const std::string word = lower_at(tokens, at);
  const bool starts_a_step =
      at == 0 || is_one_of(lower_at(tokens, at - 1), {"and", "then", ",", ".", ";", ":"});
  return tokens[at].is_literal() ||
         (is_word_at(tokens, at) && names::looks_like_an_identifier(tokens[at].text) &&
          word != "a" && tokens[at].text != "I") ||
         tokens[at].kind == TokenKind::number || word.ends_with("n't") ||
         (starts_a_step && names::is_command(word)) ||
         is_one_of(word,
                   {"not",    "no",     "never", "except",  "without",    "excluding", "if",
                    "else",   "unless", "while", "until",   "otherwise",  "each",      "every",
                    "plus",   "minus",  "times", "divided", "multiplied", "print",     "display",
                    "output", "+",      "*",     "/",       "%",          "=",         "<",
                    ">",      "<=",     ">=",    "==",      "!=",         "(",         ")"});
}

// Clauses and phrases that start at `first`.
void add_clauses(const std::vector<Token>& tokens, std::size_t first, std::vector<Aside>& found) {
  for (std::size_t at = first; at < tokens.size() && !says_what_to_do(tokens, at); ++at) {
    const bool is_last = at + 1 == tokens.size();
    if (first == 0 && !is_last && is_one_of(tokens[at].text, {",", ":", "-"})) {
      found.push_back({0, at + 1});
    } else if (first > 0 && at > first &&
               (is_last || may_follow_an_aside(lower_at(tokens, at + 1)))) {
      found.push_back({first, at + 1 - first});
    }
  }
}

// `the size/length of it`
bool joins_two_words(const std::vector<Token>& tokens, std::size_t at) {
  const auto is_english = [&](std::size_t word) {
    return is_word_at(tokens, word) && !names::looks_like_an_identifier(tokens[word].text);
  };
  return tokens[at].text == "/" && touches_next(tokens, at - 1) && touches_next(tokens, at) &&
         is_english(at - 1) && is_english(at + 1) &&
         names::are_synonyms(lower_at(tokens, at - 1), lower_at(tokens, at + 1));
}

// Brackets that stand between two words, and so are no call and no part of a formula.
void add_brackets(const std::vector<Token>& tokens, std::size_t first, std::vector<Aside>& found) {
  std::size_t last = first;
  while (last + 1 < tokens.size() && tokens[last].text != ")") ++last;
  const bool follows_an_operator = is_one_of(
      lower_at(tokens, first - 1), {"by", "to", "times", "plus", "minus", "of", "if", "and", "or"});
  if (tokens[first - 1].kind != TokenKind::symbol && !follows_an_operator)
    found.push_back({first, last + 1 - first});
}

}  // namespace

std::vector<std::vector<Aside>> asides_of(const std::vector<Token>& tokens,
                                          const std::function<bool(const Token&)>& is_strange) {
  if (tokens.size() > kLongestSentence) return {};
  std::vector<Aside> found;
  std::vector<Aside> plain;  // Their marks or their words set them apart.
  add_clauses(tokens, 0, found);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].text == "(") add_brackets(tokens, at, plain);
    if (joins_two_words(tokens, at)) plain.insert(plain.end(), {{at, 2}, {at - 1, 2}});
    if (at > 1 && opens_an_aside(lower_at(tokens, at))) add_clauses(tokens, at, found);
    for (std::size_t end = at; end < std::min(tokens.size(), at + kLongestStrangeRun) &&
                               is_strange(tokens[end]) && !says_what_to_do(tokens, end);
         ++end)
      plain.push_back({at, end + 1 - at});
  }
  found.insert(found.end(), plain.begin(), plain.end());
  std::ranges::stable_sort(found, {}, &Aside::count);
  if (found.size() > kMostAsides) {
    // The longest ones run to the end of the line, and are the likeliest.
    found.erase(found.begin() + (kMostAsides / 2), found.end() - (kMostAsides / 2));
  }
  std::vector<std::vector<Aside>> sets;
  sets.reserve(found.size() + kMostPairs);
  for (const Aside aside : found) sets.push_back({aside});
  for (const Aside other : found) {
    for (const Aside own : plain) {
      if (sets.size() >= found.size() + kMostPairs) return sets;
      if (own.first + own.count <= other.first) sets.push_back({other, own});
      if (other.first + other.count <= own.first) sets.push_back({own, other});
    }
  }
  return sets;
}

}  // namespace nlpt::grammar
