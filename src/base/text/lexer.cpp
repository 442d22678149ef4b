#include "text/lexer.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "text/words.h"

namespace nlpt {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// Longest first.
constexpr auto kOperators = std::to_array<std::string_view>(
    {"<<=", ">>=", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
     "--",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "->", "::"});
constexpr auto kPseudocodeOperators = std::to_array<std::string_view>({":=", "<>", "**", ".."});

constexpr auto kTypographic =
    std::to_array<Spelling>({{"←", "<-"},
                             {"⟵", "<-"},
                             {"→", "->"},
                             {"≠", "!="},
                             {"≤", "<="},
                             {"≥", ">="},
                             {"⩽", "<="},
                             {"⩾", ">="},
                             {"×", "*"},
                             {"·", "*"},
                             {"⋅", "*"},
                             {"∗", "*"},
                             {"÷", "/"},
                             {"−", "-"},
                             {"–", "-"},
                             {"—", "-"},
                             {"‐", "-"},
                             {"‑", "-"},
                             {"…", "..."},
                             {"≔", ":="},
                             {"⇐", "<-"},
                             {"⬅", "<-"},
                             {"⭠", "<-"},
                             {"🡐", "<-"},
                             {"🡠", "<-"},
                             {"🡨", "<-"},
                             {"<–", "<-"},
                             {"<—", "<-"},
                             {"<−", "<-"},
                             {"=\u0338", "!="},
                             {"≦", "<="},
                             {"≧", ">="},
                             // What a word processor leaves of the Symbol and Wingdings fonts.
                             {"\uF0AC", "<-"},
                             {"\uF0DF", "<-"},
                             {"\uF0E7", "<-"},
                             {"\uF0A3", "<="},
                             {"\uF0B3", ">="},
                             {"\uF0B9", "!="},
                             // From a Chinese or Japanese keyboard.
                             {"（", "("},
                             {"）", ")"},
                             {"［", "["},
                             {"］", "]"},
                             {"，", ","},
                             {"：", ":"},
                             {"；", ";"},
                             {"＝", "="},
                             {"＋", "+"},
                             {"－", "-"},
                             {"＊", "*"},
                             {"／", "/"},
                             {"＜", "<"},
                             {"＞", ">"}});

// The ASCII quote that a character stands for, or 0.
char quote_of(UChar32 c) {
  if (c == '"' || c == U'“' || c == U'”' || c == U'„') return '"';
  if (c == '\'' || c == U'‘' || c == U'’' || c == U'ꞌ') return '\'';
  return 0;
}

bool is_digit(UChar32 c) { return c >= '0' && c <= '9'; }

bool is_letter(UChar32 c) {
  if (c < 0x80) return c == '_' || c == '$' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  return c != U'ꞌ' && u_hasBinaryProperty(c, UCHAR_XID_START) != 0;
}

bool continues_word(UChar32 c) {
  return is_letter(c) || is_digit(c) || (c >= 0x80 && (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0);
}

// Zero-width characters and stray byte-order marks come with pasted text and mean nothing.
bool is_space(UChar32 c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return u_isUWhiteSpace(c) != 0 || u_charType(c) == U_FORMAT_CHAR;
}

// The character at `offset` (0 past the end), and the offset after it.
std::pair<UChar32, std::size_t> decode(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return {0, offset};
  UChar32 c = 0;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  U8_NEXT_OR_FFFD(bytes, offset, text.size(), c);  // NOLINT(bugprone-inc-dec-in-conditions)
  return {c, offset};
}

class Lexer {
 public:
  // `english` is for pseudocode of any notation; without it, the text is C++.
  Lexer(std::string_view text, bool english, bool escapes = true)
      : text_(text), english_(english), escapes_(escapes) {}

  std::vector<Token> run() {
    tokens_.reserve(text_.size() / 3 + 1);
    while ((at_ += leading_space(text_.substr(at_))) < text_.size()) {
      const auto [c, next] = decode(text_, at_);
      if (is_letter(c)) {
        word();
      } else if (is_digit(c) || (c == '.' && is_digit(peek(next)) && !follows_value())) {
        number();
      } else if (!(quote_of(c) != 0 && literal()) && (english_ || !comment())) {
        symbol();
      }
    }
    return std::move(tokens_);
  }

 private:
  UChar32 peek(std::size_t offset) const { return decode(text_, offset).first; }

  bool follows_value() const {
    return !tokens_.empty() && tokens_.back().span.end == at_ &&
           (tokens_.back().kind != TokenKind::symbol || is_one_of(tokens_.back().text, {")", "]"}));
  }

  std::size_t word_end(std::size_t offset) const {
    while (continues_word(peek(offset))) offset = decode(text_, offset).second;
    return offset;
  }

  std::string slice(std::size_t begin, std::size_t end) const {
    return std::string(text_.substr(begin, end - begin));
  }

  void add(TokenKind kind, std::size_t end, std::string text) {
    tokens_.push_back({kind, std::move(text), {std::uint32_t(at_), std::uint32_t(end)}});
    at_ = end;
  }

  void word() {
    const std::size_t end = word_end(at_);
    if (!english_ && text_[end - 1] == 'R' && peek(end) == '"' && raw_string(end)) return;
    if (const auto [mark, after] = decode(text_, end); english_ && quote_of(mark) == '\'') {
      const std::size_t ending = word_end(after);
      if (quote_of(peek(ending)) != '\'' &&
          is_one_of(lower_case(slice(after, ending)), {"t", "s", "re", "ve", "ll", "d", "th"})) {
        return add(TokenKind::word, ending, slice(at_, end) + "'" + slice(after, ending));
      }
    }
    add(TokenKind::word, end, slice(at_, end));
  }

  // R"tag(content)tag", whose quote is at `quote`. Its text is the plain literal of that content.
  bool raw_string(std::size_t quote) {
    constexpr std::size_t kLongestTag = 16;
    const std::size_t tag = text_.substr(quote + 1, kLongestTag + 1).find('(');
    if (tag == std::string_view::npos ||
        !is_one_of(slice(at_, quote), {"R", "LR", "uR", "UR", "u8R"})) {
      return false;
    }
    const std::size_t start = quote + tag + 2;
    const std::string close = ")" + slice(quote + 1, start - 1) + '"';
    const std::size_t end = std::min(text_.find(close, start), text_.size());
    std::string text = "\"";
    for (const char c : text_.substr(start, end - start)) {
      if (c == '"' || c == '\\' || c == '\n') text += '\\';
      text += c == '\n' ? 'n' : c;
    }
    add(TokenKind::string, std::min(end + close.size(), text_.size()), text + '"');
    return true;
  }

  // OCR's guide writes `12MOD5`. The number so far ends at `end`.
  bool tight_operator(std::size_t end) {
    const std::string name = slice(end, end + 3);
    if (!is_one_of(name, {"MOD", "DIV"}) || is_letter(peek(end + 3))) return false;
    add(TokenKind::number, end, slice(at_, end));
    add(TokenKind::word, end + 3, name);
    return true;
  }

  void number() {
    std::size_t end = at_;
    while (is_digit(peek(end))) ++end;
    // In English a dot after a number ends the sentence or starts a range.
    if (peek(end) == '.' && (is_digit(peek(end + 1)) || !english_)) ++end;
    if (english_ && tight_operator(end)) return;
    end = word_end(end);
    while (!english_ && peek(end) == '\'' && continues_word(peek(end + 1))) end = word_end(end + 1);
    const bool hexadecimal = (peek(at_ + 1) | 0x20) == 'x';
    if (!hexadecimal && (text_[end - 1] | 0x20) == 'e' && (peek(end) == '+' || peek(end) == '-') &&
        is_digit(peek(end + 1))) {
      end = word_end(end + 1);
    }
    add(TokenKind::number, end, slice(at_, end));
  }

  // Where the quote that closes a literal starts. An ASCII double quote is closed only by another,
  // so that typographic ones can be printed, and an apostrophe inside a word closes nothing.
  std::optional<std::size_t> closing_quote(UChar32 opening, std::size_t start) const {
    for (std::size_t offset = start; offset < text_.size();) {
      const auto [c, next] = decode(text_, offset);
      const bool matches = opening == '"' ? c == '"' : quote_of(c) == quote_of(opening);
      const bool apostrophe = english_ && quote_of(c) == '\'' && offset > start + 1 &&
                              is_letter(text_[offset - 1]) && is_letter(peek(next));
      if (matches && !apostrophe) return offset;
      if (c == '\n' && !english_) break;
      offset = c == '\\' && escapes_ ? decode(text_, next).second : next;
    }
    return std::nullopt;
  }

  bool literal() {
    const auto [opening, start] = decode(text_, at_);
    const std::optional<std::size_t> close = closing_quote(opening, start);
    if (!close) return false;
    const char quote = quote_of(opening);
    add(quote == '"' ? TokenKind::string : TokenKind::character, decode(text_, *close).second,
        quote + slice(start, *close) + quote);
    return true;
  }

  bool comment() {
    const std::string_view rest = text_.substr(at_);
    if (!rest.starts_with("//") && !rest.starts_with("/*")) return false;
    const std::string_view close = rest[1] == '/' ? "\n" : "*/";
    const std::size_t end = rest.find(close, 2);
    at_ = end == std::string_view::npos ? text_.size() : at_ + end + close.size();
    return true;
  }

  void symbol() {
    const std::string_view rest = text_.substr(at_);
    const auto take = [&](std::string_view written, std::string_view meaning) {
      if (rest[0] != written[0] || !rest.starts_with(written)) return false;
      add(TokenKind::symbol, at_ + written.size(), std::string(meaning));
      return true;
    };
    const auto take_as_is = [&](std::string_view written) { return take(written, written); };
    if (std::ranges::any_of(kOperators, take_as_is)) return;
    if (english_) {
      if (std::ranges::any_of(kPseudocodeOperators, take_as_is)) return;
      if (std::ranges::any_of(kTypographic, [&](auto& s) { return take(s.first, s.second); })) {
        return;
      }
      if (rest.starts_with("<-- ")) return add(TokenKind::symbol, at_ + 3, "<-");
      if (is_arrow(rest)) return add(TokenKind::symbol, at_ + 2, "<-");
      if (rest.starts_with("\\n")) return add(TokenKind::symbol, at_ + 2, "\\n");
    }
    const std::size_t end = decode(text_, at_).second;
    add(TokenKind::symbol, end, slice(at_, end));
  }

  // `x <- 1` and `x<-1` assign; `if x<-1` compares with minus one.
  bool is_arrow(std::string_view rest) const {
    if (!rest.starts_with("<-")) return false;
    if (leading_space(rest.substr(2)) > 0) return true;
    return std::ranges::none_of(tokens_, [](const Token& token) {
      return is_one_of(lower_case(token.text),
                       {"if", "while", "until", "return", "print", "=", "<-", "&&", "||"});
    });
  }

  std::string_view text_;
  bool english_;
  bool escapes_;  // A backslash keeps the quote after it from closing a literal.
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
};

bool has_stray_quote(const std::vector<Token>& tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) {
    return token.kind == TokenKind::symbol && quote_of(decode(token.text, 0).first) != 0;
  });
}

}  // namespace

std::vector<Token> lex_pseudocode(std::string_view line) {
  std::vector<Token> tokens = Lexer(line, true).run();
  if (line.find('\\') == std::string_view::npos || !has_stray_quote(tokens)) return tokens;
  // The exam languages have no escapes, so "C:\" is whole.
  std::vector<Token> plain = Lexer(line, true, false).run();
  return has_stray_quote(plain) ? tokens : plain;
}

std::vector<Token> lex_cpp(std::string_view code) { return Lexer(code, false).run(); }

std::size_t leading_space(std::string_view text) {
  std::size_t length = 0;
  while (is_space(decode(text, length).first)) length = decode(text, length).second;
  return length;
}

}  // namespace nlpt
