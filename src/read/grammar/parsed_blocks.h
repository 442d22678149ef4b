// Looking through, and rewriting, the lines that the grammar has read.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "grammar/has_node.h"
#include "grammar/reader.h"
#include "ir/template.h"

namespace nlpt::grammar {

// The one node of a template, with `parts` for its holes.
inline ir::Node filled(std::string_view pattern, ir::Span span, const ir::Nodes& parts) {
  ir::Nodes made;
  ir::Template(pattern).fill([&](int hole, ir::Nodes& nodes) { nodes.push_back(parts[hole - 1]); },
                             span, made);
  return std::move(made[0]);
}

void for_each_node_of(ParsedLine& line, auto visit) {
  if (!line.parse) return;
  for (ir::Node& statement : line.parse->code) ir::for_each_node(statement, visit);
}

// Whether the line is read, and any node of it passes the test.
bool line_has(const ParsedLine& line, auto test) {
  return line.parse && has(line.parse->code, test);
}

inline bool line_has_op(const ParsedLine& line, ir::Op op) {
  return line_has(line, [&](const ir::Node& node) { return node.is(op); });
}

inline bool is_branch_line(const ParsedLine& line) {
  return line_has_op(line, ir::Op::if_) || line_has_op(line, ir::Op::else_);
}

// The code of the first line that is read and in no block; null if there is none.
inline ir::Nodes* opening_code(std::vector<ParsedLine>& lines) {
  for (ParsedLine& line : lines) {
    if (line.parse && line.parent < 0) return &line.parse->code;
  }
  return nullptr;
}

// The line after the last of this one's block.
inline std::size_t end_of_block(const std::vector<ParsedLine>& lines, std::size_t header) {
  std::size_t end = header + 1;
  while (end < lines.size() &&
         (lines[end].tokens.empty() || lines[end].parent >= static_cast<int>(header))) {
    ++end;
  }
  return end;
}

// Whether any node of a line, or of the lines in its block, passes the test.
bool block_has(const std::vector<ParsedLine>& lines, std::size_t header, auto test) {
  const auto in_line = [&](const ParsedLine& line) { return line_has(line, test); };
  return std::ranges::any_of(std::span(lines).subspan(header, end_of_block(lines, header) - header),
                             in_line);
}

}  // namespace nlpt::grammar
