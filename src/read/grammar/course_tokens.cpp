// What homework runs together, leaves out, or gets from a word processor's fonts.
#include <algorithm>
#include <cctype>
#include <set>

#include "grammar/tokens.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using Tokens = std::vector<Token>;
using Known = std::set<std::string, std::less<>>;

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
}

// The words that some line reads, declares or sets.
Known find_given(const std::vector<Tokens>& lines) {
  Known given;
  for (const Tokens& tokens : lines) {
    const std::string verb = lower_at(tokens, 0);
    const bool lists = is_reading_verb(verb) || is_one_of(verb, {"declare", "prompt", "take"}) ||
                       is_type_word(verb) || verb == "num" ||
                       (is_routine_word(verb) && text_at(tokens, 2) == "(");
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const bool is_set = is_one_of(lower_at(tokens, i + 1), {"=", "<-", ":=", "to", "ß"});
      if (is_word_at(tokens, i) && (is_set || (lists && i > 0))) given.insert(tokens[i].text);
    }
  }
  return given;
}

void respell_token(Tokens& tokens, std::size_t at, const std::string& text) {
  Tokens parts = lex_pseudocode(text);
  for (Token& part : parts) part.span = tokens[at].span;
  replace_tokens(tokens, at, 1, parts);
}

// `PxRxT` or `2xr`, where each factor is a number or has a value. Empty if it is no such word.
std::string as_product(std::string_view word, const Known& given) {
  constexpr std::size_t kLongest = 40;
  const auto is_factor = [&](std::string_view part) {
    return given.contains(part) || (is_digit_at(part, 0) && number_of(std::string(part)));
  };
  if (word.size() > kLongest || is_factor(word)) return "";
  if (word.starts_with("π") && given.contains(word.substr(2)))
    return "π * " + std::string(word.substr(2));
  std::string product;
  std::size_t start = 0;
  for (std::size_t at = 1; at + 1 < word.size(); ++at) {
    if ((word[at] != 'x' && word[at] != 'X') || !is_factor(word.substr(start, at - start)))
      continue;
    product.append(word.substr(start, at - start)).append(" * ");
    start = at + 1;
  }
  return start > 0 && is_factor(word.substr(start)) ? product.append(word.substr(start)) : "";
}

void mend_word(Tokens& tokens, std::size_t at, const Known& given) {
  const std::string text = tokens[at].text;
  const std::string before = lower_at(tokens, at - 1);
  const bool is_operand = is_one_of(before, {"=", "<-", ":=", "(", "+", "-", "*", "/"});
  if (at > 0 && is_one_of(text, {"ß", "\uF0DF", "\uF0AC"}) && given.contains(tokens[at - 1].text)) {
    respell_token(tokens, at, "<-");  // A symbol font's arrow.
  } else if (lower_case(text).starts_with("step") && is_digit_at(text, 4) &&
             !given.contains(text) && is_one_of(before, {"to", "goto", "repeat", "from"})) {
    respell_token(tokens, at, "step " + text.substr(4));
  } else if (text.starts_with('$') && !given.contains(text) && given.contains(text.substr(1))) {
    respell_token(tokens, at,
                  (is_printing_verb(lower_at(tokens, 0)) ? "\"$\" & " : "") + text.substr(1));
  } else if (const std::string product = is_operand ? as_product(text, given) : "";
             !product.empty()) {
    respell_token(tokens, at, product);
  } else if (is_digit_at(text, 0) && text.size() > 4 && text[3] == '_' &&
             is_one_of(text.substr(1, 2), {"st", "nd", "rd", "th"})) {
    tokens[at] = {TokenKind::word, text.substr(4) + "_" + text[0], tokens[at].span};
  }
}

// `a`, or `num2`.
bool is_short_name(const Token& token) {
  return token.kind == TokenKind::word &&
         (token.text.size() == 1 || is_digit_at(token.text, token.text.size() - 1));
}

// `Read a b` lists its variables with no commas.
void separate_names(Tokens& tokens, const Known& operands) {
  const std::string verb = lower_at(tokens, 0);
  const auto is_listed = [&](const Token& token) {
    return is_short_name(token) && operands.contains(token.text);
  };
  if (tokens.size() < 3 || (!is_reading_verb(verb) && !is_printing_verb(verb)) ||
      !std::all_of(tokens.begin() + 1, tokens.end(), is_listed)) {
    return;
  }
  for (std::size_t at = tokens.size() - 1; at > 1; --at) {
    const Span span{tokens[at].span.begin, tokens[at].span.begin};
    replace_tokens(tokens, at, 0, {{TokenKind::symbol, ",", span}});
  }
}

// One who writes `Read a & b`, or numbered steps, means `and` by the sign in `Print a & b`.
void respell_ampersands(const Outline& outline, std::vector<Tokens>& lines) {
  const auto lists_with_it = [](const Tokens& tokens, auto is_verb) {
    return is_verb(lower_at(tokens, 0)) && std::ranges::none_of(tokens, &Token::is_literal) &&
           std::ranges::find(tokens, "&", &Token::text) != tokens.end() &&
           text_at(tokens, 1) != "(";
  };
  const auto is_step = [](const OutlineLine& line) { return !line.steps.empty(); };
  if (std::ranges::none_of(outline.lines, is_step) &&
      std::ranges::none_of(lines,
                           [&](const Tokens& one) { return lists_with_it(one, is_reading_verb); }))
    return;
  for (Tokens& tokens : lines) {
    if (!lists_with_it(tokens, is_printing_verb)) continue;
    for (Token& token : tokens) {
      if (token.text == "&") token.text = ",";
    }
  }
}

}  // namespace

void mend_course_tokens(const Outline& outline, std::vector<Tokens>& lines) {
  const Known given = find_given(lines);
  Known operands;  // Words that stand beside a sign.
  for (Tokens& tokens : lines) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (!tokens[i].is_literal()) mend_word(tokens, i, given);
      // Added to what is printed, a space is text and has no code.
      if (is_one_of(tokens[i].text, {"' '", "','"}) && text_at(tokens, i - 1) == "+")
        tokens[i] = {TokenKind::string, std::string{'"', tokens[i].text[1], '"'}, tokens[i].span};
      if (i == 0 || i + 1 == tokens.size() || tokens[i].kind != TokenKind::symbol) continue;
      operands.insert({tokens[i - 1].text, tokens[i + 1].text});
    }
  }
  for (Tokens& tokens : lines) separate_names(tokens, operands);
  respell_ampersands(outline, lines);
}

}  // namespace nlpt::grammar
