#include "generate/operand.h"

#include <algorithm>

#include "code/expression.h"
#include "generate/grammar.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr int kNoOperator = 0;

// Commas and assignments do not count, nor `or` and its like, which may be invented names.
int binding_of(std::string_view word) {
  if (word == "?") return kAssignmentLevel;
  const int level = binary_level(word);
  return level > kAssignmentLevel && !is_one_of(word, {"and", "or", "xor"}) ? level : kNoOperator;
}

// How tightly the start of `text` binds what precedes it.
int binding_at_start(std::string_view text) {
  if (text.starts_with('.') || text.starts_with('[')) return kPostfixLevel;
  if (!text.starts_with(' ')) return kNoOperator;
  return binding_of(text.substr(1, text.find(' ', 1) - 1));
}

// How tightly the end of `text` binds what follows it. A closing parenthesis there ends a cast.
int binding_at_end(std::string_view text) {
  if (text.ends_with('!') || text.ends_with('-') || text.ends_with(')')) return kPrefixLevel;
  if (!text.ends_with(' ')) return kNoOperator;
  text.remove_suffix(1);
  return binding_of(text.substr(text.rfind(' ') + 1));
}

// The binding of the loosest operator outside brackets and quotes.
int loosest_binding(std::string_view code) {
  int loosest = code.starts_with('-') ? kPrefixLevel : kPostfixLevel;
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char letter = code[at];
    if (letter == '\\') {
      ++at;
    } else if (quote != 0) {
      if (letter == quote) quote = 0;
    } else if (letter == '"' || letter == '\'') {
      quote = letter;
    } else if (letter == '(' || letter == '[') {
      ++depth;
    } else if (letter == ')' || letter == ']') {
      --depth;
    } else if (letter == ' ' && depth == 0) {
      const int binding = binding_at_start(code.substr(at));
      if (binding != kNoOperator) loosest = std::min(loosest, binding);
    }
  }
  return loosest;
}

}  // namespace

void append_operand(std::string& code, std::string_view operand, std::string_view following) {
  const int own = loosest_binding(operand);
  const bool needs_parentheses = own <= binding_at_end(code) || own < binding_at_start(following);
  if (needs_parentheses) code += '(';
  code += operand;
  if (needs_parentheses) code += ')';
}

std::string fill_holes(std::string_view code, std::string_view operand) {
  std::string filled;
  for (auto hole = code.find(kHole); hole != std::string_view::npos; hole = code.find(kHole)) {
    filled += code.substr(0, hole);
    code.remove_prefix(hole + 1);
    append_operand(filled, operand, code);
  }
  return filled += code;
}

}  // namespace nlpt
