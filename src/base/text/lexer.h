// Lexers for a line of pseudocode and for C++.
//
//   lex_pseudocode("don't print \"a b\" if a[i+1] < 1e9+7")
//     ->  don't  print  "a b"  if  a  [  i  +  1  ]  <  1e9  +  7
//
// Neither fails: every character but white space (and a C++ comment) is in exactly one token.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nlpt {

// Byte offsets into the text that was lexed.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  bool operator==(const Span&) const = default;
};

enum class TokenKind : std::uint8_t {
  word,       // A name, keyword or English word: max_val, don't.
  number,     // 12, 1e9, 0x3f, 1LL, 2.5; also 2d and 1st.
  string,     // In double quotes, which `text` includes.
  character,  // In single quotes, which `text` includes; pseudocode may put a whole string there.
  symbol,     // An operator, a bracket, punctuation, or a quote that nothing closes.
};

struct Token {
  TokenKind kind = TokenKind::symbol;
  std::string text;  // As written, but typographic quotes, dashes and operators are in ASCII.
  Span span;

  bool is_literal() const { return kind == TokenKind::string || kind == TokenKind::character; }
};

std::vector<Token> lex_pseudocode(std::string_view line);

std::vector<Token> lex_cpp(std::string_view code);

// The length in bytes of the white space that `text` starts with, no-break spaces included.
std::size_t leading_space(std::string_view text);
inline bool is_all_space(std::string_view text) { return leading_space(text) == text.size(); }

}  // namespace nlpt
