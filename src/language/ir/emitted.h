// A program as the source of another language, and what the emitters decide alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/program.h"

namespace nlpt {

struct Emitted {
  std::string source;
  std::vector<int> origins;  // For each line of the source, the program's line, or ir::kNoLine.
  // For each of the program's lines, its code on one line, without its block or its comment.
  std::vector<std::string> code;

  // `source_line` counts from 1.
  int origin_of(int source_line) const {
    return source_line >= 1 && source_line <= std::ssize(origins) ? origins[source_line - 1]
                                                                  : ir::kNoLine;
  }
};

namespace ir {

constexpr bool is_name_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// Latin-1's letters lose their accents, and any other character becomes an underscore.
std::string ascii_name(std::string_view name);
// Trimmed, with a space for each control character, so that it can stand in a comment.
std::string on_one_line(std::string_view text);
// The fewest digits that read back as this finite number, and not as an integer.
std::string real_digits(double number);

// "==", "<=" and so on.
std::string_view comparison_symbol(Op comparison);
// The comparison that holds exactly when the test does not, if there is one.
std::optional<Op> opposite_comparison(const Program& program, const Node& test);
// Whether the operation compares its first operand, or that one's items, with `<`.
bool orders_its_operand(Op op);

// An integer plus a constant.
struct OffsetSum {
  const Node* base = nullptr;  // Null: the constant alone.
  std::int64_t added = 0;
};
// Folds `added` into the constants that the integer ends with: (n + 1) - 1 is n.
OffsetSum add_offset(const Node& integer, std::int64_t added);

// Whether the last block of a chain of branches has a line of its own. One that has none may have
// that of its first statement, or of the test.
bool has_else_line(const Node& branch, const Node& otherwise);

}  // namespace ir
}  // namespace nlpt
