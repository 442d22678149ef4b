// A node of the IR: a value, a statement, or a part of a declaration. ops.inc says what each holds.
//
//   increase n by 2   ->   update(add(n, 2))
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ir/type.h"

namespace nlpt::ir {

enum class Op : std::uint16_t {
#define OP(name, fewest, most) name,
#include "ir/ops.inc"
#undef OP
};

std::string_view name_of(Op op);
std::optional<Op> op_named(std::string_view name);
bool takes(Op op, std::size_t operands);

// Whether it has rows in operations.inc.
constexpr bool is_operation(Op op) { return op >= Op::add; }
constexpr bool is_comparison(Op op) { return op >= Op::equal && op <= Op::at_least; }
constexpr bool is_literal(Op op) { return op <= Op::null; }

inline constexpr int kNoLine = -1;

struct Span {
  std::int32_t line = kNoLine;  // An index into the program's lines. Sema sets it.
  std::uint16_t begin = 0;      // Bytes of that line's text; both 0 if they are not known.
  std::uint16_t end = 0;
};

struct Node {
  Op op = Op::block;
  std::vector<Node> operands;
  std::string text;
  std::int64_t number = 0;
  double real = 0;
  std::int32_t id = -1;
  TypeId type = type_of(Kind::nothing);
  Span span;

  bool is(Op wanted) const { return op == wanted; }
  bool is_integer(std::int64_t wanted) const { return op == Op::integer && number == wanted; }
  std::size_t size() const { return operands.size(); }
  const Node& operator[](std::size_t index) const { return operands[index]; }
  Node& operator[](std::size_t index) { return operands[index]; }

  // Ignores types and spans.
  bool operator==(const Node& other) const;
};

using Nodes = std::vector<Node>;

// Moves its operands, which a list in braces would copy.
template <class... Operands>
Node make(Op op, Operands&&... operands) {
  Node node{op};
  node.operands.reserve(sizeof...(operands));
  (node.operands.push_back(std::forward<Operands>(operands)), ...);
  return node;
}

inline Node make_name(std::string name) { return {.op = Op::name, .text = std::move(name)}; }
inline Node make_text(std::string text) {
  return {.op = Op::text, .text = std::move(text), .type = type_of(Kind::text)};
}
inline Node make_integer(std::int64_t number) {
  return {.op = Op::integer, .number = number, .type = type_of(Kind::integer)};
}
inline Node make_real(double real) {
  return {.op = Op::real, .real = real, .type = type_of(Kind::real)};
}
inline Node make_boolean(bool truth) {
  return {.op = Op::boolean, .number = truth ? 1 : 0, .type = type_of(Kind::boolean)};
}

// Calls `visit` on each node, operands first, so that it may replace the node.
template <class Tree, class Visit>
void for_each_node(Tree& node, Visit&& visit) {
  for (auto& operand : node.operands) for_each_node(operand, visit);
  visit(node);
}

template <class Test>
bool any_node(const Node& node, Test&& test) {
  if (test(node)) return true;
  for (const Node& operand : node.operands) {
    if (any_node(operand, test)) return true;
  }
  return false;
}

std::size_t count_nodes(const Node& node);

// As a template is written, with a name as itself: for tests, and as a reading's identity.
std::string to_string(const Node& node);
std::string to_string(const Nodes& nodes);

}  // namespace nlpt::ir
