// A program's tokens as the grammar takes them, and the values of its literals.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "grammar/notation.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt::grammar {

// Each line's tokens, without the punctuation that ends it. A name written with hyphens, primes or
// spaces (`MAX-HEAPIFY`, `x'`, `set total price to 0`) is one token, joined by underscores.
std::vector<std::vector<Token>> tokenize(const Outline& outline, const Notation& notation);

// Makes one token of a date and of a file's unquoted name, and three of `23MOD4`. The `^` that
// follows a pointer becomes `^.`, and `6=` `!=`.
void mend_exam_tokens(std::vector<std::vector<Token>>& lines, Style style);

// Makes a concatenation of a text that has places for values: `f"{x:.2f}"`, `"%d", x`,
// `"{}".format(x)`, and outside the exam notations `"{x}"` where the program has an `x`.
void expand_formats(std::vector<std::vector<Token>>& lines, Style style);

// Takes apart what homework runs together (`PxR`, `πr`, `step5`), and mends its signs.
void mend_course_tokens(const Outline& outline, std::vector<std::vector<Token>>& lines);

// Some courses teach `STORE "width" WITH 5`, and quote the name wherever it stands.
void unquote_stored_names(std::vector<std::vector<Token>>& lines);

// A listing that says `let 'Q' be`, `read 'n'` or `for each 'w' in` puts quotes round its names.
// There `'x'` is a name if some line has a bare `x`.
void unquote_names(std::vector<std::vector<Token>>& lines);

// As lex_pseudocode, but `aᵢ₊₁` is `a_{i+1}`, `2ⁿ` is `2^{n}`, and `a', b'` holds no text.
std::vector<Token> lex_mathematics(std::string_view line);

// Respells the bracket that opens at `at`, and its partner. False if it has none.
bool change_brackets(std::vector<Token>& tokens, std::size_t at, std::string_view open,
                     std::string_view close);

// The line with the one bracket added or taken away that balances it; nothing if it needs none, or
// several. A missing one closes as late as it can.
std::optional<std::vector<Token>> with_brackets_balanced(std::vector<Token> tokens);

// Joins `. . .` and `+ =`, and gives each sign one spelling.
void respell_signs(std::vector<Token>& tokens);

// Makes an index of a subscript: always in `a_{i+1}`, and in `a_i` unless the program has a
// variable of that name.
void index_subscripts(const Outline& outline, std::vector<std::vector<Token>>& lines);

// Whether it is a literal such as "marks.txt".
bool names_a_file(const Token& token);

// Without escapes a backslash is an ordinary character, but for a `\n` at the very end.
ir::Node literal_of(const Token& token, bool has_escapes);

// An integer, a real or a date; nothing for `2nd`.
std::optional<ir::Node> number_of(const std::string& text);

inline bool is_word_at(const std::vector<Token>& tokens, std::size_t at) {
  return at < tokens.size() && tokens[at].kind == TokenKind::word;
}

// Whether it has no small letter.
inline bool is_in_capitals(std::string_view word) {
  return std::ranges::none_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

// Both are empty past the end, and so at `0 - 1`.
inline std::string_view text_at(const std::vector<Token>& tokens, std::size_t at) {
  return at < tokens.size() ? std::string_view(tokens[at].text) : std::string_view();
}
inline std::string lower_at(const std::vector<Token>& tokens, std::size_t at) {
  return lower_case(text_at(tokens, at));
}

inline void replace_tokens(std::vector<Token>& tokens, std::size_t first, std::size_t count,
                           const std::vector<Token>& parts) {
  const auto start = tokens.begin() + static_cast<std::ptrdiff_t>(first);
  tokens.insert(tokens.erase(start, start + static_cast<std::ptrdiff_t>(count)), parts.begin(),
                parts.end());
}

inline bool touches_next(const std::vector<Token>& tokens, std::size_t at) {
  return at + 1 < tokens.size() && tokens[at].span.end == tokens[at + 1].span.begin;
}

}  // namespace nlpt::grammar
