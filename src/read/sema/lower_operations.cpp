// Operations whose meaning turns on the notation, or on what inference found.
#include <array>

#include "sema/lowering.h"

namespace nlpt::sema {

Node Lowering::quotient(Node& node) {
  const Span span = node.span;
  const bool whole = unit_.slots.kind(node.type) == Kind::integer;
  Nodes sides;
  for (Node& side : node.operands) sides.push_back(value(side));
  if (build_.is_foreign(sides[0]) || build_.is_foreign(sides[1]))
    return build_.foreign_operation(Op::quotient, std::move(sides), span);
  if (whole && !is_cpp() && node.number == 0 && !sides[1].is_integer(2) &&
      unit_.slots[node.type].has(kIndexes) && in_index_ == 0)
    unit_.guess(span, 0, "its fraction is dropped, since it is used as an index");
  return build_.apply(whole ? Op::truncated_divide : Op::divide, std::move(sides), span);
}

// `S ← S ∪ {x}` changes S, and copies nothing.
bool Lowering::changes_set(Node& assignment, Nodes& out) {
  Node& source = assignment[1];
  const bool adds = source.is(Op::union_) || source.is(Op::add);
  if ((!adds && !source.is(Op::difference) && !source.is(Op::subtract)) ||
      unit_.slots.kind(assignment[0].type) != Kind::set || !source[1].is(Op::braces) ||
      source[1].size() != 1 || to_string(source[0]) != to_string(assignment[0]) ||
      has_effect(source[0]))
    return false;
  out.push_back(build_.call(adds ? Op::append : Op::remove, assignment.span, place(assignment[0]),
                            value(source[1][0])));
  return true;
}

// Where positions count from 1, A[i:j] includes j.
void Lowering::include_end(Node& slice) {
  Node& count = slice[2];
  if (!slice[1].is(Op::offset) || !count.is(Op::subtract) ||
      to_string(count[1]) != to_string(slice[1][1]))
    return;
  if (layout_of(unit_, slice[0].type).first == 1) {
    count = shifted(std::move(count), 1);
  } else if (unit_.slots[slice[0].type].lower && count[0].is(Op::subtract) &&
             count[0][1].is_integer(1)) {
    // It is written just as the bounds `A[0..n-1]` are.
    unit_.guess(slice.span, 0, "the slice is taken to include its end");
    count = shifted(std::move(count), 1);
  }
}

// Under a modulus, a power in a sum or a product is never worked out in full.
void Lowering::reduce_powers(Node& value, const Node& modulus) {
  if (value.type != kInteger) return;
  if (value.is(Op::power)) {
    value =
        build_.call(Op::power_mod, value.span, std::move(value[0]), std::move(value[1]), modulus);
  } else if (value.is(Op::add) || value.is(Op::subtract) || value.is(Op::multiply)) {
    for (Node& part : value.operands) reduce_powers(part, modulus);
  }
}

Node Lowering::operation(Node& node) {
  const Span span = node.span;
  if (node.is(Op::fill) && node.size() == 2 && fills_table(unit_, node[0].type, node[1]))
    return build_.call(Op::clear, span, place(node[0]));
  const bool is_extended =
      (node.is(Op::add) || node.is(Op::subtract)) &&
      (unit_.slots[node[0].type].has(kInfinite) || unit_.slots[node[1].type].has(kInfinite));
  Op op = node.op;
  const int first_slot = node.size() > 0 && !node[0].is(Op::it) ? node[0].type : -1;
  const int own_slot = node.type;
  if (op == Op::add_to || op == Op::put) {
    if (ir::is_container(unit_.slots.kind(first_slot))) {
      op = Op::append;
    } else {
      node.op = op == Op::put ? Op::assign : Op::add;
      if (node.is(Op::add)) node = at(span, make(Op::update, std::move(node)));
      return value(node);
    }
  }
  if (op == Op::mod)
    op = unit_.fork(span, Fork::sign_of_mod, kRemote, !is_cpp(), is_cpp()) ? Op::remainder
                                                                           : Op::modulo;
  if (op == Op::loose_slice) include_end(node);
  const bool changes = changes_first(Node{op});
  Nodes operands;
  operands.reserve(node.size());
  const std::array loose{op == Op::add && is_loose(node[0]), op == Op::add && is_loose(node[1])};
  for (Node& operand : node.operands)
    operands.push_back(changes && operands.empty() ? place(operand) : value(operand));
  if (loose[0] && loose[1]) return on_loose(op, std::move(operands), span);
  for (std::size_t i = 0; i < loose.size(); ++i) {
    if (loose[i] && ir::is_number(kind(operands[1 - i])))
      operands[i] = build_.call(Op::to_real, span, std::move(operands[i]));
  }
  if (is_extended && ir::is_number(kind(operands[0])) && ir::is_number(kind(operands[1]))) {
    if (op == Op::subtract) operands[1] = build_.call(Op::negate, span, std::move(operands[1]));
    return build_.apply(Op::extended_add, std::move(operands), span);
  }
  if (op == Op::modulo && !is_cpp() && operands[1].type == kInteger && !has_effect(operands[1])) {
    reduce_powers(operands[0], operands[1]);
    if (operands[0].is(Op::power_mod) && operands[0][2] == operands[1])
      return std::move(operands[0]);
  }
  if (op == Op::get_line && kind(operands[0]) == Kind::list) {
    Node store = build_.assign(std::move(operands[0]), build_.call(Op::read_line, span), span);
    return typed(Op::sequence, kBoolean, span, std::move(store), at(span, ir::make_boolean(true)));
  }
  if (is_cpp() && first_slot >= 0 && operands.size() == 1 &&
      unit_.slots[first_slot].has(kFixedSize) && types_.item(operands[0].type) != kByte)
    unit_.guess(span, kFairGuess);  // Such an array is seldom full.
  if (op == Op::power && operands[1].is(Op::integer) && operands[1].number < 0) op = Op::real_power;
  if ((op == Op::add || op == Op::subtract) && !is_cpp() && operands[0].type == kInteger &&
      operands[1].is_integer(1) && (operands[0].is(Op::add) || operands[0].is(Op::subtract)))
    return at(span, shifted(std::move(operands[0]), op == Op::add ? 1 : -1));
  const bool has_positions =
      first_slot >= 0 && (op == Op::slice || op == Op::insert_at || op == Op::remove_at);
  Node made = build_.apply(op, std::move(operands), span,
                           has_positions ? layout_of(unit_, first_slot).first : 0);
  // A new list counts from where its uses show.
  if (kind(made) == Kind::list && own_slot >= 0 && is_operation(made.op) &&
      unit_.slots.kind(own_slot) == Kind::list) {
    if (const TypeId shown = type_of(own_slot); types_.item(shown) == types_.item(made.type))
      made.type = shown;
  }
  return made;
}

bool Lowering::is_loose(const Node& node) {
  return !is_cpp() && node.type >= Slots::kFirstFree && unit_.slots[node.type].has(kLoose) &&
         unit_.slots.kind(node.type) == Kind::text;
}

// As numbers if both texts spell one, and otherwise as texts.
Node Lowering::on_loose(Op op, Nodes operands, Span span) {
  const bool adds = op == Op::add;
  return build_.call_own(
      adds ? "sum_or_join" : "is_" + std::string(name_of(op)), adds ? kText : kBoolean,
      std::move(operands), {"a", "b"},
      [&](const Nodes& texts) {
        const auto both = [&](Op each) {
          return Nodes{build_.call(each, span, texts[0]), build_.call(each, span, texts[1])};
        };
        const auto combine = [&](Nodes sides) {
          return make(Op::return_, adds ? build_.show(build_.apply(op, std::move(sides), span))
                                        : build_.compare(op, sides[0], sides[1], span));
        };
        const Node are_numbers{.op = Op::and_, .operands = both(Op::is_numeric), .type = kBoolean};
        return Nodes{make(Op::branch, are_numbers, make(Op::block, combine(both(Op::to_real)))),
                     combine(texts)};
      },
      span);
}

}  // namespace nlpt::sema
