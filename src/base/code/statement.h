// The C++ statement tree. One line of pseudocode is a list of statements, of which the last may be
// open: a header whose block is the lines indented under it.
//
//   if (a < b) swap(a, b);   ->  if_{value: a < b, body: [swap(a, b);]}
//   else if (a == b)         ->  else_{body: [if_{value: a == b, open}]}
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "code/expression.h"

namespace nlpt {

struct Declarator {
  enum class Style : std::uint8_t { none, equals, parentheses, braces };

  std::string name;
  int pointers = 0;
  bool reference = false;
  std::vector<std::optional<Expression>> extents;  // One for each [].
  Style style = Style::none;
  std::vector<Expression> initial;  // The value after =, or the arguments.

  bool operator==(const Declarator&) const = default;
};

struct Statement {
  enum class Kind : std::uint8_t {
    empty,
    expression,   // value;
    declaration,  // type declarators;
    function,     // type text(head...) body; a prototype if neither open nor braced.
    if_,          // if (value) body
    else_,        // else body: the sibling after its if.
    for_,         // for (head[0] value; step) body
    for_each,     // for (head[0] : value) body
    while_,       // while (value) body; with no body after a do, it is the do's test.
    do_,          // do body
    switch_,      // switch (value) body
    case_,        // case value: or, with no value, default:
    block,        // { body }
    return_,      // return value;
    break_,
    continue_,
    label,   // text:
    goto_,   // goto text;
    opaque,  // text: C++ that the tree does not model.
  };

  Kind kind = Kind::empty;
  std::optional<Expression> value;
  std::vector<Statement> body;
  std::vector<Statement> head;
  std::optional<Expression> step;
  Type type;
  std::vector<Declarator> declarators;
  std::string text;
  bool is_const = false;
  bool is_static = false;
  bool is_inline = false;
  bool braced = false;  // The body was written in braces.
  bool open = false;    // The body is the block that follows.

  static Statement of(Expression expression) { return {Kind::expression, std::move(expression)}; }

  bool is(Kind wanted) const { return kind == wanted; }
  bool is_loop() const {
    return is(Kind::for_) || is(Kind::for_each) || is(Kind::while_) || is(Kind::do_);
  }
  // Whether it, or the header that it ends with, is open.
  bool opens_block() const { return open || (!body.empty() && body.back().opens_block()); }

  bool operator==(const Statement&) const = default;
};

using Code = std::vector<Statement>;

inline bool opens_block(const Code& code) { return !code.empty() && code.back().opens_block(); }

// Calls `visit` on each statement, inner ones first.
template <class Statements, class Visit>
void for_each_statement(Statements& code, Visit&& visit) {
  for (auto& statement : code) {
    for_each_statement(statement.head, visit);
    for_each_statement(statement.body, visit);
    visit(statement);
  }
}

// Calls `visit` on each node of each expression, operands first.
template <class Statements, class Visit>
void for_each_expression(Statements& code, Visit&& visit) {
  for_each_statement(code, [&](auto& statement) {
    for (auto& declarator : statement.declarators) {
      for (auto& extent : declarator.extents) {
        if (extent) for_each_node(*extent, visit);
      }
      for (auto& initial : declarator.initial) for_each_node(initial, visit);
    }
    if (statement.value) for_each_node(*statement.value, visit);
    if (statement.step) for_each_node(*statement.step, visit);
  });
}

// Calls `visit` on each written type and template argument.
template <class Visit>
void for_each_type(Code& code, Visit&& visit) {
  const auto descend = [&](const auto& self, Type& type) -> void {
    for (Type& argument : type.arguments) self(self, argument);
    if (!type.name.empty()) visit(type);
  };
  for_each_statement(code, [&](Statement& statement) { descend(descend, statement.type); });
  for_each_expression(code, [&](Expression& expression) { descend(descend, expression.type); });
}

}  // namespace nlpt
