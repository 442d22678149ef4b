// Target units back into a line of C++.
#include <cctype>

#include "text/words.h"
#include "translate/units.h"

namespace nlpt {
namespace {

bool is_word(std::string_view unit) {
  const auto first = static_cast<unsigned char>(unit[0]);
  return std::isalnum(first) != 0 || first == '_' || first >= 0x80 ||
         (first == '.' && unit.size() > 1);
}

bool takes_type_arguments(std::string_view word) {
  return is_one_of(word, {"vector", "pair", "map", "set", "multiset", "multimap", "unordered_map",
                          "unordered_set", "queue", "deque", "priority_queue", "stack", "bitset",
                          "greater", "less", "tuple", "static_cast", "numeric_limits"});
}

// Whether two operators would read as another one with no space between them.
bool would_fuse(char left, char right) {
  constexpr std::string_view kDoubling = "+-&|<>:./";
  constexpr std::string_view kBeforeEquals = "+-*/%&|^<>=!";
  return (left == right && kDoubling.find(left) != std::string_view::npos) ||
         (right == '=' && kBeforeEquals.find(left) != std::string_view::npos) ||
         (left == '-' && right == '>') || (left == '/' && right == '*');
}

class Spacer {
 public:
  void add(std::string_view token) {
    const bool opens_arguments = token == "<" && takes_type_arguments(previous_);
    const bool closes_arguments = open_arguments_ > 0 && is_one_of(token, {">", ">>"});
    const bool step = is_one_of(token, {"++", "--"});
    const bool attaches = opens_arguments || closes_arguments ||
                          is_one_of(token, {",", ";", ")", "]", ".", "->", "::"}) ||
                          (token == "}" && previous_ != ";") ||
                          (after_value_ && (step || is_one_of(token, {"(", "["})));
    const bool joined = attaches || binds_next_;
    if (!text_.empty() && (!joined || would_fuse(text_.back(), token[0]) ||
                           (token == "." && std::isdigit(previous_[0] & 0xFF) != 0))) {
      text_ += ' ';
    }
    text_ += token;

    if (opens_arguments) ++open_arguments_;
    if (closes_arguments) open_arguments_ -= static_cast<int>(token.size());
    binds_next_ = opens_arguments || is_one_of(token, {"(", "[", ".", "->", "::", "!", "~"}) ||
                  (token == "{" && previous_ != ")" && previous_ != "else") ||
                  (!after_value_ && (step || is_one_of(token, {"-", "+", "*", "&"})));
    after_value_ = closes_arguments || (step && after_value_) || is_one_of(token, {")", "]"}) ||
                   token[0] == '"' || token[0] == '\'' ||
                   (is_word(token) &&
                    !is_one_of(token, {"if", "for", "while", "switch", "return", "else", "case"}));
    previous_ = token;
  }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  std::string previous_;
  bool after_value_ = false;
  bool binds_next_ = false;
  int open_arguments_ = 0;
};

// A copied piece may hold the quote that now surrounds it, or end in half an escape.
void append_escaped(std::string& literal, std::string_view piece) {
  for (std::size_t at = 0; at < piece.size(); ++at) {
    if (piece[at] == '\\' && at + 1 < piece.size()) {
      literal += piece[at++];
    } else if (piece[at] == '\\' || piece[at] == literal[0]) {
      literal += '\\';
    }
    literal += piece[at];
  }
}

}  // namespace

std::string join_units(std::span<const std::string_view> units) {
  Spacer spacer;
  for (std::size_t at = 0; at < units.size(); ++at) {
    const std::string_view unit = units[at];
    if (unit == "\"" || unit == "'") {
      std::string literal(unit);
      while (++at < units.size() && units[at] != unit) append_escaped(literal, units[at]);
      spacer.add(literal.append(unit));
    } else if (!trim(unit).empty()) {
      spacer.add(unit);
    }
  }
  return spacer.take();
}

}  // namespace nlpt
