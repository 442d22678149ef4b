// The classes of single tokens, which rules name as they do phrases.
//
//   number, text, file_name    Literals.
//   variable                   A name that the program sets; any other is a guess.
//   name                       The same, where a new one may stand.
//   array, single              A variable that has items, or one that has none.
//   quantity, letter           A single one that is calculated with, or is one letter long.
//   routine, method, record    A name that the program defines so.
//   handle, attribute          A variable for a file; a field that the program sets.
//   field, any_name            Any word.
//   own_name, anything, _noun  Any word but some keywords.
//   recurring                  A word that another line has too.
//   again, _again              A word that this line has twice.
//   _same                      A token that repeats the item before it: `0, 0, ..., 0`.
//   formula                    The `f` of `f(x) = x^2`.
//   letters, two_letters       `qb` as a product; `uv` as a pair.
//   nth, owner                 The `i` of `ith`; the `x` of `x's`.
//   word_text, capital         An unquoted word, or capital letter, as a text.
//   exception                  `ValueError`, as a text.
//   step_number, step_label    Where a jump goes: `4`; `E4`.
//   _any, _word_or_sign        Any token; any but a bracket, comma or semicolon.
//   _idle                      A word of a description that says nothing.
//   _aside, _full_stop         A `(` after a space; a `.` before one.
//   _cross, _set_in_capitals   An `x` that is no variable; `SET`.
#include "grammar/line_words.h"

#include <algorithm>

#include "grammar/tokens.h"
#include "names/lexicon.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

// These name something only in a program that clearly defines them, as `to` in Hanoi.
bool is_keyword(std::string_view word) {
  return is_one_of(
      word,
      {"the", "and",  "or",    "not",   "to",   "of",    "if",     "then",      "else",     "is",
       "are", "be",   "div",   "do",    "by",   "from",  "with",   "in",        "into",     "as",
       "an",  "for",  "while", "until", "true", "false", "return", "each",      "downto",   "every",
       "all", "both", "it",    "them",  "its",  "than",  "print",  "otherwise", "initially"});
}

// `unless f(x)` and `if (x > 0)` are no headers of functions.
bool opens_a_block(std::string_view word) {
  return is_one_of(word, {"if", "else", "elif", "elseif", "elsif", "unless", "switch", "while",
                          "whilst", "until", "for", "foreach", "forall"});
}

// One character, with any digit and primes.
std::string_view first_letter(std::string_view word) {
  constexpr std::string_view kPrime = "_prime";
  std::size_t length = 1;
  while (length < word.size() && count_characters(word.substr(0, length + 1)) == 1) ++length;
  if (length < word.size() && word[length] >= '0' && word[length] <= '9') ++length;
  while (word.substr(length).starts_with(kPrime)) length += kPrime.size();
  return word.substr(0, length);
}

// In the brackets that `tokens` start with.
std::size_t count_arguments(std::span<const Token> tokens) {
  std::size_t count = tokens.size() > 1 && tokens[1].text == ")" ? 0 : 1;
  int depth = 0;
  for (const Token& token : tokens) {
    depth += bracket_step(token.text);
    if (depth == 0) break;
    count += depth == 1 && token.text == "," ? 1 : 0;
  }
  return count;
}

// `1 (it is not prime)` is no product.
bool opens_a_remark(const std::vector<Token>& tokens, std::size_t at) {
  return at > 0 && tokens[at].text == "(" && tokens[at - 1].kind == TokenKind::number &&
         is_word_at(tokens, at + 1) && is_word_at(tokens, at + 2) && is_word_at(tokens, at + 3) &&
         !is_one_of(lower_at(tokens, at + 2), {"mod", "div", "plus", "minus", "times"});
}

}  // namespace

LineWords::LineWords(const std::vector<Token>& tokens, const Names& names, Setting setting)
    : tokens_(tokens), names_(names), setting_(setting) {
  for (const Token& token : tokens) lower_case_.push_back(nlpt::lower_case(token.text));
}

std::optional<Words::Match> LineWords::match(std::string_view token_class,
                                             std::size_t position) const {
  const Token& token = tokens_[position];
  const auto found = [](std::optional<ir::Node> node) {
    return node ? std::optional(Match{std::move(*node)}) : std::nullopt;
  };
  if (token_class == "_any") return Match{};
  // A bracket that touches the word before it holds arguments, not a remark.
  if (token_class == "_aside" && token.text == "(" && position > 0 &&
      tokens_[position - 1].span.end < token.span.begin)
    return Match{};
  if (token_class == "_cross" && lower_case_[position] == "x" &&
      !names_.variables.contains(token.text))
    return Match{};
  if (token_class == "_idle") return idle(position);
  const auto only_if = [](bool fits) { return fits ? std::optional(Match{}) : std::nullopt; };
  if (token_class == "_full_stop")
    return only_if(token.text == "." && !touches_next(tokens_, position));
  if (token_class == "_word_or_sign")
    return only_if(bracket_step(token.text) == 0 && !is_one_of(token.text, {",", ";"}));
  if (token_class == "_same") {
    const std::size_t back = position > 2 && tokens_[position - 2].text == "..." ? 4 : 2;
    return only_if(position >= back && tokens_[position - back].text == token.text);
  }
  if (token.is_literal()) {
    const bool fits = token_class == "text" || (token_class == "file_name" && names_a_file(token));
    return fits ? found(literal_of(token, setting_.has_escapes)) : std::nullopt;
  }
  if (token_class == "word_text" && !names_.variables.contains(token.text) &&
      (token.kind != TokenKind::symbol || token.text == "!")) {
    return Match{ir::make_text(token.text)};
  }
  if (token.kind == TokenKind::word && token_class == "step_number" && position > 0 &&
      lower_case_[position - 1] == "step") {
    const int step = lower_case_[position] == "one" ? 1 : names::count_in(lower_case_[position]);
    if (step > 0) return Match{ir::make_text(std::to_string(step))};
  }
  if (token.kind == TokenKind::word) return match_word(token_class, position);
  if (token.kind != TokenKind::number) return std::nullopt;
  if (token_class == "step_number") return Match{ir::make_text(token.text)};
  return token_class == "number" ? found(number_of(token.text)) : std::nullopt;
}

int LineWords::word_cost(std::size_t position) const {
  constexpr int kIndexed = 9;  // As in `List(1)`.
  const std::string& word = tokens_[position].text;
  if (!setting_.is_exam && is_table(position)) return kIndexed;
  if (opens_a_remark(tokens_, position)) return 2 * kGuessCost;
  const bool is_likely_a_name = setting_.is_exam || lower_case_[position] == "userinput";
  if (!is_likely_a_name || position == 0 || !names_.variables.contains(word)) return 0;
  const bool has_bracket = text_at(tokens_, position + 1) == "(";
  return has_bracket && names_.containers.contains(word) && lower_case_[position - 1] != "new"
             ? kIndexed
             : 2;
}

// `length(u, v)` is no built-in where the program fills `length[a, b]`, but `length(A)` is.
bool LineWords::is_table(std::size_t position) const {
  const std::string& word = tokens_[position].text;
  if (position + 2 >= tokens_.size() || tokens_[position + 1].text != "(" ||
      !names_.subscripted.contains(word) || !names_.variables.contains(word)) {
    return false;
  }
  const std::string& first = tokens_[position + 2].text;
  return is_one_of(lower_case_[position], {"length", "len", "size", "count", "sum", "first", "last",
                                           "head", "tail", "top", "front", "back", "rest"}) &&
         (count_arguments(std::span(tokens_).subspan(position + 1)) > 1 ||
          tokens_[position + 2].kind == TokenKind::number || names_.quantities.contains(first)) &&
         !names_.subscripted.contains(first) && !names_.containers.contains(first);
}

// `f(x) = x^2 - 2` defines a function, where `d(s) = 0` and `F(i) = F(i - 1)` fill tables.
bool LineWords::is_formula(std::size_t position) const {
  const std::string& word = tokens_[position].text;
  const auto count = [&](const std::string& text) {
    return std::ranges::count(tokens_, text, &Token::text);
  };
  const auto lines = names_.formulas.find(word);
  const bool is_announced = is_one_of(lower_case_[0], {"define", "function"});
  return (setting_.is_outermost || is_announced) && lines != names_.formulas.end() &&
         lines->second == 1 && !names_.subscripted.contains(word) && count(word) == 1 &&
         position + 2 < tokens_.size() && count(tokens_[position + 2].text) > 1;
}

// Part of a description that says nothing the program needs.
std::optional<Words::Match> LineWords::idle(std::size_t position) const {
  const Token& token = tokens_[position];
  const std::string& word = lower_case_[position];
  const bool joins = is_one_of(word, {"and", "into", "then", "if", "until", "while", "for", "each",
                                      "times", "list", "array", "line", "read", "print"});
  if (token.kind == TokenKind::word ? joins : word != "-") return std::nullopt;
  // A variable is no mere description, except in `the number of diners, diners`.
  const bool names_one = names_.complete && names_.variables.contains(token.text) && word != "a" &&
                         (position + 1 == tokens_.size() || lower_case_.back() != word);
  return Match{{}, names_one ? kGuessCost : 3};
}

// "It" is the first variable of the line, or else of the line above.
std::optional<Words::Match> LineWords::pronoun(std::size_t position) const {
  constexpr int kNearby = 6;
  for (const std::span<const Token> earlier :
       {std::span(tokens_).first(position), setting_.line_above}) {
    for (std::size_t i = 0; i < earlier.size(); ++i) {
      const bool is_article = earlier[i].text == "a" && i + 1 < earlier.size() &&
                              names_.variables.contains(earlier[i + 1].text);
      if (is_article || !names_.variables.contains(earlier[i].text)) continue;
      const bool has_more = i + 1 < earlier.size() && is_one_of(earlier[i + 1].text, {"[", "."});
      if (has_more) return std::nullopt;
      return Match{ir::make_name(earlier[i].text),
                   earlier.data() == tokens_.data() ? kNearby : kGuessCost};
    }
  }
  return std::nullopt;
}

// What the program defines outweighs any built-in of that name. But the built-in is meant by ROUND
// inside `Round`, or with another number of arguments, and by `items.pop()` where that is a list.
std::optional<Words::Match> LineWords::defined(const NameSet& set, std::size_t position) const {
  constexpr int kOwn = -4;
  constexpr int kAfterBuiltIns = 3;
  const std::string& word = tokens_[position].text;
  const std::string* name = set.find(word);
  if (name == nullptr) return std::nullopt;
  const bool called = text_at(tokens_, position + 1) == "(";
  const bool announced = position > 0 && lower_case_[position - 1] == "call";
  if (!called && !announced && is_keyword(lower_case_[position])) return std::nullopt;
  if (*name != word && !called && (word == "a" || names_.variables.contains(word)))
    return Match{ir::make_name(*name), word == "a" ? kGuessCost : kAfterBuiltIns};
  const auto arity = names_.arities.find(*name);
  const bool differs = called && arity != names_.arities.end() &&
                       arity->second != count_arguments(std::span(tokens_).subspan(position + 1));
  const bool of_built_in = position > 1 && tokens_[position - 1].text == "." &&
                           names_.containers.contains(tokens_[position - 2].text);
  if (differs || of_built_in ||
      (*name != word && is_in_capitals(word) && *name == setting_.routine))
    return Match{ir::make_name(*name), kAfterBuiltIns};
  return Match{ir::make_name(*name), called ? kOwn : 0};
}

std::optional<Words::Match> LineWords::match_word(std::string_view token_class,
                                                  std::size_t position) const {
  std::string name = tokens_[position].text;
  const std::string& lower = lower_case_[position];
  const auto as_name = [&](int cost) { return Match{ir::make_name(name), cost}; };
  if (token_class == "nth" &&
      (lower.ends_with("'th") || (lower.size() == 3 && lower.ends_with("th")))) {
    name.erase(name.size() - (lower.size() == 3 ? 2 : 3));
    return as_name(1);
  }
  if (token_class == "owner" && lower.ends_with("'s")) {
    name.erase(name.size() - 2);
    return names_.variables.contains(name) ? std::optional(as_name(1)) : std::nullopt;
  }
  if (name.find('\'') != std::string::npos) return std::nullopt;
  if (token_class == "record") return defined(names_.records, position);
  if (token_class == "method") return defined(names_.methods, position);
  if (token_class == "routine") {
    std::optional<Match> own = defined(names_.routines, position);
    return own || !setting_.in_class ? own : defined(names_.methods, position);
  }
  if (token_class == "field") {
    const std::string* field = names_.fields.find(name);
    if (field != nullptr) name = *field;
    return as_name(field != nullptr ? -3 : 0);
  }
  const bool keyword = is_keyword(lower);
  if (token_class == "anything")
    return keyword && lower != "the" && lower != "of" ? std::nullopt : std::optional(as_name(1));
  if (token_class == "recurring")
    return names_.is_on_one_line(name) || keyword ? std::nullopt : std::optional(as_name(1));
  if (token_class == "any_name") return as_name(keyword ? 9 : 1);
  if (token_class == "handle")
    return names_.handles.contains(name) ? std::optional(as_name(-1)) : std::nullopt;
  return token_class == "name" || token_class == "variable"
             ? variable(position, token_class == "name")
             : match_listing_word(token_class, position);
}

std::optional<Words::Match> LineWords::match_listing_word(std::string_view token_class,
                                                          std::size_t position) const {
  const std::string& word = tokens_[position].text;
  const std::string& lower = lower_case_[position];
  const auto name_if = [&](bool fits) {
    return fits ? std::optional(Match{ir::make_name(word), 1}) : std::nullopt;
  };
  if (token_class == "_again" || token_class == "again")
    return name_if(std::ranges::count(tokens_, word, &Token::text) > 1);
  if (token_class == "own_name") return name_if(!opens_a_block(lower));
  if (token_class == "_noun") {
    const bool leads =
        position == 0 && !is_type_word(lower) &&
        (starts_statement(lower) || is_one_of(lower, {"case", "match", "when", "loop"}));
    return name_if(!is_keyword(lower) && !opens_a_block(lower) && !leads);
  }
  if (token_class == "step_label" && word.size() > 1 &&
      word.find_first_not_of("0123456789", 1) == std::string::npos) {
    return Match{ir::make_text(word)};
  }
  if (token_class == "_set_in_capitals") return name_if(word == "SET");
  if (token_class == "capital" && word.size() == 1 && word != lower &&
      !names_.variables.contains(word))
    return Match{ir::make_text(word), 9};
  if (token_class == "letters") return product(word);
  if (token_class == "formula") return name_if(!is_keyword(lower) && is_formula(position));
  if (token_class == "attribute") return name_if(names_.fields.contains(word));
  if (token_class == "exception" && (lower.ends_with("exception") || word.ends_with("Error")))
    return Match{ir::make_text(word)};
  if (token_class == "two_letters" && word.size() == 2 && first_letter(word) != word &&
      !is_keyword(lower)) {
    return Match{
        {ir::Op::tuple, {ir::make_name(word.substr(0, 1)), ir::make_name(word.substr(1))}}};
  }
  if (!is_one_of(token_class, {"array", "single", "quantity", "letter"}) ||
      !names_.variables.contains(word))
    return std::nullopt;
  const bool has_items = names_.sequences.contains(word) || names_.containers.contains(word);
  if (token_class == "quantity") return name_if(!has_items && names_.quantities.contains(word));
  if (token_class == "letter") return name_if(!has_items && first_letter(word) == word);
  return name_if(has_items == (token_class == "array"));
}

// `qb`, where there is a `q` and a `b` but no `qb`.
std::optional<Words::Match> LineWords::product(const std::string& word) const {
  constexpr std::size_t kMostLetters = 3;
  if (!names_.complete || names_.variables.find(word) != nullptr || is_keyword(word))
    return std::nullopt;
  ir::Node product{ir::Op::multiply};
  for (std::string_view rest = word; !rest.empty();) {
    const std::string letter(first_letter(rest));
    if (product.size() == kMostLetters || !names_.variables.contains(letter) ||
        names_.sequences.contains(letter)) {
      return std::nullopt;
    }
    product.operands.push_back(ir::make_name(letter));
    rest.remove_prefix(letter.size());
  }
  return Match{std::move(product)};
}

std::optional<Words::Match> LineWords::variable(std::size_t position, bool may_be_new) const {
  std::string name = tokens_[position].text;
  const std::string& lower = lower_case_[position];
  if (lower == "it" && !names_.variables.contains(name)) return pronoun(position);
  const bool keyword = is_keyword(lower);
  // A name that is defined only in another letter case is that name.
  const std::string* known = names_.variables.find(name);
  if (known != nullptr && names_.complete && !keyword && lower != "a" &&
      (!setting_.is_mathematical || name.size() > 1) && !names_.routines.contains(name) &&
      !names_.records.contains(name)) {
    name = *known;
  }
  const bool is_variable =
      names_.variables.contains(name) || (setting_.in_class && names_.fields.find(name) != nullptr);
  const bool is_type = is_one_of(lower, {"int", "ints", "integer", "integers", "longs", "bool",
                                         "boolean", "strings", "doubles"});
  if (!is_variable && (keyword || (is_type && position > 0))) return std::nullopt;
  const int unknown = may_be_new ? (names_.complete ? 3 : 1) : (names_.complete ? kGuessCost : 4);
  return Match{ir::make_name(name), is_variable ? 1 : unknown};
}

}  // namespace nlpt::grammar
