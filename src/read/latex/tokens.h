// TeX's tokens, each with its place in the user's file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "document/plain_line.h"

namespace nlpt::latex {

// How many tokens away a closing bracket or quote is looked for.
inline constexpr std::size_t kReach = 1000;

struct Token {
  enum class Kind : std::uint8_t {
    character,
    command,  // `text` has no backslash.
    space,
    paragraph,
    open,
    close,
    shift,  // Into or out of mathematics.
    begin,  // `text` is the environment's name.
    end,
    verbatim,  // Text that is shown as it is.
    keyword,   // Words that a command stands for.
  };
  Kind kind = Kind::character;
  std::string text;
  Origin origin;
  std::uint32_t line = 0;    // An index into the lines that were scanned.
  std::uint32_t length = 1;  // With its contents and its end, if it opens a group or environment.
  bool math = false;
  bool frozen = false;  // No macro replaces it.

  bool is(std::string_view character) const { return kind == Kind::character && text == character; }
  bool is_command(std::string_view name) const { return kind == Kind::command && text == name; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

Tokens scan(std::span<const PlainLine> lines);

// Sets each `length`. What nothing closes keeps a length of 1.
void pair_up(Tokens& tokens);

// Sets each `math`, in tokens that are paired. Throws Error if they nest too deeply.
void mark_mathematics(Tokens& tokens, const std::string& file);

bool is_verbatim_environment(std::string_view name);

bool is_letter(const Token& token);
bool is_digit(const Token& token);

// The characters alone, without commands or braces.
std::string characters_of(TokenSpan tokens);

// Whether `word` is among the space-separated `words`.
bool is_listed(std::string_view word, std::string_view words);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Reads paired tokens from left to right. What finds nothing takes nothing, not even a space.
class Cursor {
 public:
  explicit Cursor(TokenSpan tokens) : rest_(tokens) {}

  bool done() const { return rest_.empty(); }
  TokenSpan rest() const { return rest_; }
  // What has been taken since rest() was `start`.
  TokenSpan since(TokenSpan start) const { return start.first(start.size() - rest_.size()); }
  // Whether the character comes next, with not even a space before it.
  bool touches(std::string_view character) const { return !done() && rest_[0].is(character); }
  // A token, or a whole group or environment.
  TokenSpan take() { return take(rest_.front().length); }
  TokenSpan take(std::size_t count);
  // The next token that is not a space; a paragraph's end if there is none.
  const Token& ahead() const;
  bool accept(std::string_view character);
  std::optional<TokenSpan> group();
  // A group's contents, or one token.
  TokenSpan argument();
  std::optional<TokenSpan> bracketed(std::string_view open, std::string_view close);
  void skip_spaces();

 private:
  TokenSpan rest_;
};

// A group or an environment without its two ends.
inline TokenSpan contents(TokenSpan whole) {
  return whole.size() < 2 ? TokenSpan{} : whole.subspan(1, whole.size() - 2);
}

}  // namespace nlpt::latex
