// The walk that lifts one line. It knows no types: sema chooses each operation's row.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "code/statement.h"
#include "ir/node.h"
#include "lift/lift.h"

namespace nlpt::lifting {

using ir::Node;
using ir::Nodes;
using ir::Op;

class Lifter {
 public:
  Lifter(Lifting lifting, std::string_view words);

  // lift.cpp
  void statements(const Code& code, Nodes& nodes) const;

 private:
  // lift.cpp
  void statement(const Statement& written, Nodes& nodes) const;
  void effects(const Expression& written, Nodes& nodes) const;
  Node header(const Statement& written) const;

  // values.cpp
  Node value(const Expression& written) const;
  Node values(Op op, std::span<const Expression> operands) const;
  Node prefix(const Expression& written) const;
  Node binary(const Expression& written) const;
  Node comparison(const Expression& written) const;
  Node member(const Expression& written) const;
  Op operator_of(std::string_view symbol) const;

  // calls.cpp
  Node call(const Expression& written) const;
  Node function_call(const Expression& written) const;
  Node method_call(const Expression& written) const;

  // idioms.cpp
  std::optional<Node> idiom(const Expression& written) const;

  // declarations.cpp
  Node type(const Type& written) const;
  Node declarator(const Declarator& written) const;
  Node parameter(const Statement& written, std::size_t place) const;
  void declaration(const Statement& written, Nodes& nodes) const;
  Node construction(const Type& made, std::span<const Expression> arguments) const;
  Node allocation(const Expression& written) const;

  // streams.cpp
  std::optional<Node> stream(const Expression& written) const;
  std::optional<Node> formatted_output(std::span<const Expression> arguments) const;
  std::optional<Node> formatted_input(std::span<const Expression> arguments) const;
  Node output(Nodes items) const;
  Node as_statement(Node effect) const;

  // foreign.cpp
  Node foreign(const Expression& written) const;
  Expression with_holes(const Expression& written, Nodes& operands) const;
  Expression hole_for(const Expression& written, Nodes& operands) const;

  bool as_written_;
  bool truncates_ = false;  // The words say that `/` is whole.
  bool raises_ = false;     // `^` is a power.
};

// With std::, and with the types that the emitted C++ has in place of those written.
std::string emitted_spelling(const Type& written);

// C++ with no operands.
Node foreign_text(std::string_view text, Node type);

}  // namespace nlpt::lifting
