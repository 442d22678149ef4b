// Comparisons, and the type in which two values meet.
#include <fmt/format.h>

#include "sema/builder.h"

namespace nlpt::sema {

// `other` is the more likely to be a literal.
void Builder::make_comparable(Node& variable, Node& other) {
  const Span span = variable.span;
  const bool is_cpp = unit_.semantics.is_cpp;
  const auto both = [&](TypeId type) {
    variable = convert(std::move(variable), type);
    other = convert(std::move(other), type);
  };
  const auto is_text = [&](const Node& node) {
    return ir::is_string(kind(node)) || is_c_text(node.type);
  };
  if (is_arithmetic(kind(variable)) && is_arithmetic(kind(other))) {
    if (other.is(Op::byte) && variable.type != kByte) {
      unit_.guess(
          span, other.number >= '0' && other.number <= '9' ? kWildGuess + kFairGuess : kFairGuess);
      unit_.blame_root(variable);
    }
    // More likely the digit than the code, unless it is the 0 that ends a C string.
    if (variable.type == kByte && is_one_digit(other) &&
        (variable.is(Op::index) || variable.is(Op::variable)))
      unit_.guess(span, other.number == 0 && variable.is(Op::index) && variable[0].type != kBytes
                            ? kFairGuess + kSmallGuess
                            : kWildGuess);
    if (variable.type != other.type)
      both(variable.type == kReal || other.type == kReal ? kReal : kInteger);
  } else if (variable.type == kByte && other.is(Op::text) && other.text.size() == 1) {
    both(kByte);
  } else if (is_cpp && (is_text(variable) || is_text(other))) {
    if (variable.type == kByte || other.type == kByte) unit_.guess(span, kFairGuess - kSmallGuess);
    both(kBytes);
  } else if (ir::is_string(kind(variable)) && ir::is_string(kind(other))) {
    both(variable.type == other.type ? other.type : kText);
  } else if (ir::is_number(kind(variable)) && ir::is_string(kind(other))) {
    if (is_literal(other.op) && !spells_a_number(other)) {
      variable = show(std::move(variable));
      unit_.guess(span, kWildGuess,
                  fmt::format("a number is compared with {}", spell(program_, other)));
    } else {
      other = call(Op::to_real, span, std::move(other));
    }
    both(ir::is_string(kind(variable)) ? kText : kReal);
  } else if (variable.type == kCharacter && other.type == kInteger && !is_one_digit(other)) {
    variable = call(Op::code, span, std::move(variable));
  } else if (ir::is_string(kind(variable)) && is_arithmetic(kind(other))) {
    variable =
        call(other.type == kBoolean ? Op::to_boolean : Op::to_real, span, std::move(variable));
    both(variable.type);
  } else if (kind(variable) == Kind::reference && kind(other) == Kind::reference &&
             unit_.inherits(types_[variable.type].definition, types_[other.type].definition)) {
    both(other.type);
  } else {
    both(kind(variable) == Kind::enumeration && other.type == kInteger ? kInteger : variable.type);
  }
}

Node Builder::compare(Op op, Node left, Node right, Span span) {
  if (is_foreign(left) || is_foreign(right))
    return foreign_operation(op, nodes_of(std::move(left), std::move(right)), span);
  if (left.type == kNothing) return fault(left, kBoolean, "gives no value");
  // Text that is no number equals none, and any number but 0 "is true".
  if (left.type == kText && ir::is_number(kind(right)) && op <= Op::unequal && !has_effect(left) &&
      !unit_.semantics.is_cpp && !is_literal(left.op)) {
    Node is_number = call(Op::is_numeric, span, left);
    Node same =
        typed(Op::and_, kBoolean, span, std::move(is_number),
              compare(Op::equal, call(Op::to_real, span, std::move(left)), std::move(right), span));
    return negated_if(op != Op::equal, std::move(same), span);
  }
  if (right.is(Op::boolean) && op <= Op::unequal && ir::is_number(kind(left)))
    return negated_if((right.number != 0) != (op == Op::equal), truth(std::move(left)), span);
  ++depth_;
  if (is_literal(left.op) || left.is(Op::make)) {
    make_comparable(right, left);
  } else {
    make_comparable(left, right);
  }
  --depth_;
  const Kind both = kind(left);
  const bool orders = op >= Op::less;
  if (both == Kind::max_heap ||
      (orders && (both == Kind::record || both == Kind::reference || both == Kind::pointer)))
    return fault(left, kBoolean,
                 fmt::format("is {}, which has no order", spell(program_, left.type)));
  if (right.is(Op::boolean) && !orders)
    return negated_if((right.number != 0) != (op == Op::equal), std::move(left), span);
  return typed(op, kBoolean, span, std::move(left), std::move(right));
}

}  // namespace nlpt::sema
