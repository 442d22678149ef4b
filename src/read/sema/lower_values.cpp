// Values.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ir/effects.h"
#include "runtime/textbook.h"
#include "sema/lowering.h"

namespace nlpt::sema {
namespace {

bool spells_many_digits(std::string_view text) {
  constexpr int kDigitsOfLargestInteger = 19;
  return !std::ranges::search_n(text, kDigitsOfLargestInteger, true, {}, [](char c) {
            return c >= '0' && c <= '9';
          }).empty();
}

}  // namespace

Node Lowering::whole_number(Node value) {
  if (value.type == kReal && !value.is(Op::real)) {
    unit_.guess(value.span, kSmallGuess);
    // An exact quotient is worked out as one.
    if (value.is(Op::divide) && std::ranges::all_of(value.operands, [](const Node& side) {
          return side.is(Op::cast) && side[0].type == kInteger;
        }))
      return build_.call(Op::truncated_divide, value.span, std::move(value[0][0]),
                         std::move(value[1][0]));
  }
  if (value.type == kCharacter) return build_.call(Op::code, value.span, std::move(value));
  if (value.is(Op::byte)) return typed(Op::cast, kInteger, value.span, value);
  return build_.convert(std::move(value), kInteger);
}

Node Lowering::test(Node& node) {
  if (is_cpp() && !in_effect_ && node.is(Op::assign) && is_literal(node[1].op)) {
    node.op = Op::equal;
    unit_.guess(node.span, kFairGuess);
  }
  // `while p`, of a number that stands for a node.
  const bool may_be_nil =
      unit_.slots[node.type].has(kMayBeNull) && unit_.slots[node.type].has(kOwner);
  Node tested = value(node);
  if (!may_be_nil || !ir::is_number(kind(tested))) return build_.truth(std::move(tested));
  return is_not_nil(std::move(tested));
}

Node Lowering::is_not_nil(Node number) {
  Node nil = typed(Op::null, kInteger, number.span);
  return build_.compare(Op::unequal, std::move(number), null(nil), nil.span);
}

Node Lowering::null(Node& node) {
  const TypeId type = type_of(node.type);
  const Kind kind = types_.kind(type);
  if (kind == Kind::reference || kind == Kind::pointer) return typed(Op::null, type, node.span);
  if (node.is(Op::infinity) && ir::is_string(kind)) return build_.text("\x7f", node.span);
  if (node.is(Op::infinity))
    return build_.constant("INF", at(node.span, ir::make_integer(runtime::infinite())));
  return ir::is_number(kind) ? build_.constant("NIL", at(node.span, ir::make_integer(-1)))
                             : typed(Op::fresh, type, node.span);
}

Node Lowering::choice(Node& node) {
  TypeId type = type_of(node.type);
  Node condition = test(node[0]);
  Node a = value(node[1]);
  Node b = value(node[2]);
  if (a.type == b.type) type = a.type;
  if (a.type != b.type && (a.type == kNothing || b.type == kNothing)) {
    for (Node* side : {&a, &b})
      *side = typed(Op::sequence, kInteger, node.span, *side, at(node.span, ir::make_integer(0)));
    return typed(Op::choose, kInteger, node.span, std::move(condition), std::move(a), std::move(b));
  }
  if (type == kByte && a.type != b.type) type = kInteger;
  for (Node* side : {&a, &b}) {
    if (ir::is_string(types_.kind(type)) && ir::is_number(kind(*side)))
      *side = build_.show(std::move(*side));
    *side = build_.convert(std::move(*side), type);
  }
  return typed(Op::choose, type, node.span, std::move(condition), std::move(a), std::move(b));
}

Node Lowering::value(Node& node) {
  const Span span = node.span;
  if (is_operation(node.op)) return operation(node);
  if (is_comparison(node.op)) {
    // In `cout << a == b`, only a is printed.
    if (node[0].is(Op::stream)) unit_.fault(span, Problem::wording, "a print is compared");
    const bool loose = node.op >= Op::less && is_loose(node[0]) && is_loose(node[1]);
    // Whether it is 0 does not turn on its sign.
    if (node.op <= Op::unequal && node[0].is(Op::remainder) && node[1].is_integer(0) && !is_cpp() &&
        ir::contains(node[0][0], Op::power))
      node[0].op = Op::modulo;
    Node left = value(node[0]);
    if (node.op <= Op::unequal && (node[1].is(Op::null) || node[1].is(Op::empty_set)) &&
        ir::is_container(kind(left))) {
      Node empty = build_.call(Op::empty, span, std::move(left));
      return negated_if(!node.is(Op::equal), std::move(empty), span);
    }
    if (loose) return on_loose(node.op, {std::move(left), value(node[1])}, span);
    return build_.compare(node.op, std::move(left), value(node[1]), span);
  }
  switch (node.op) {
    case Op::it:  // Holds what is lowered already.
      if (node.size() == 1) return std::move(node[0]);
      break;
    case Op::integer:
      return at(span, ir::make_integer(node.number));
    case Op::real:
      if (std::abs(node.real) >= 0x1p63 && spells_many_digits(program_.lines[span.line].text))
        unit_.error(span, Problem::bad_value, "the number does not fit in 64 bits");
      return at(span, ir::make_real(node.real));
    case Op::boolean:
      return at(span, ir::make_boolean(node.number != 0));
    case Op::byte:
      if (is_cpp()) return {.op = Op::byte, .number = node.number, .type = kByte, .span = span};
      return {.op = Op::character,
              .text = std::string(1, static_cast<char>(node.number)),
              .type = kCharacter,
              .span = span};
    case Op::character:
      if (!is_cpp())
        return {
            .op = Op::character, .text = std::move(node.text), .type = kCharacter, .span = span};
      if (node.text.size() == 1)
        return {.op = Op::byte, .number = node.text[0], .type = kByte, .span = span};
      [[fallthrough]];
    case Op::text:
      return build_.text(std::move(node.text), span);
    case Op::variable:
      return build_.variable(node.id, span);
    case Op::enumerator:
      return {.op = Op::enumerator,
              .number = node.number,
              .type = types_.intern({.kind = Kind::enumeration, .definition = node.id}),
              .span = span};
    case Op::null:
    case Op::empty_set:
    case Op::infinity:
      return null(node);
    case Op::and_:
    case Op::or_:
      // As in `x > 5 or 6`.
      for (const Node& side : node.operands) {
        if (side.is(Op::integer))
          unit_.guess(span, kFairGuess, fmt::format("'{}' is compared with nothing", side.number));
      }
      return typed(node.op, kBoolean, span, test(node[0]), test(node[1]));
    case Op::not_:
      return typed(Op::not_, kBoolean, span, test(node[0]));
    case Op::is_set:
      return is_set(node[0]);
    case Op::choose:
      return choice(node);
    case Op::sequence: {
      Node first = value(node[0]);
      Node second = value(node[1]);
      if (!has_effect(first)) unit_.guess(span, kWildGuess);  // Seldom what `(a, b)` means.
      const TypeId type = second.type;
      return typed(Op::sequence, type, span, std::move(first), std::move(second));
    }
    case Op::index:
      return index(node, false);
    case Op::offset:
    case Op::position:
      return offset(node);
    case Op::member:
      return member(node, false);
    case Op::part_of: {
      Node whole = place(node[0]);
      const ir::Type type = types_[whole.type];
      const std::int64_t part = node[1].number;
      if (type.kind == Kind::foreign)
        return build_.foreign(part == 0 ? "$0.first" : "$0.second", nodes_of(std::move(whole)),
                              build_.unknown_type(), span);
      if (type.kind == Kind::list)
        return typed(Op::index, type.parts[0], span, std::move(whole),
                     at(span, ir::make_integer(part + type.first)));
      if (type.kind != Kind::tuple || part < 0 || part >= std::ssize(type.parts))
        return build_.fault(whole, kInteger, "has no such part");
      return {.op = Op::part,
              .operands = nodes_of(std::move(whole)),
              .id = static_cast<int>(part),
              .type = type.parts[part],
              .span = span};
    }
    case Op::address: {
      Node target = place(node[0]);
      const TypeId type = types_.intern({Kind::pointer, {target.type}});
      return is_place(target) ? typed(Op::address, type, span, std::move(target))
                              : build_.fault(target, type, "has no address");
    }
    case Op::pointee: {
      Node pointer = value(node[0]);
      const TypeId item = types_.item(pointer.type);
      if (build_.is_foreign(pointer))
        return build_.foreign_operation(Op::pointee, nodes_of(std::move(pointer)), span);
      if (kind(pointer) == Kind::list)
        return typed(Op::index, item, span, std::move(pointer), at(span, ir::make_integer(0)));
      return kind(pointer) == Kind::pointer ? typed(Op::pointee, item, span, std::move(pointer))
                                            : build_.fault(pointer, kInteger, "points to nothing");
    }
    case Op::list:
    case Op::braces:
    case Op::tuple:
    case Op::dictionary:
      return literal(node, 0);
    case Op::range:
      node.op = Op::numbers;
      return operation(node);
    case Op::new_:
      return created(node[0], type_of(node.type), node.type);
    case Op::construct:
      return construct(node);
    case Op::convert: {
      const TypeId type = type_of(node.type);
      Node given = value(node[1]);
      if (ir::is_string(kind(given)) && ir::is_number(types_.kind(type)))
        return parsed(std::move(given), type);
      if (given.is(Op::byte) && type == kInteger) return whole_number(std::move(given));
      if (types_.kind(type) == Kind::foreign && !types_[type].spelling.empty() &&
          types_[type].parts.empty())
        return build_.foreign('(' + types_[type].spelling + ")$0", nodes_of(std::move(given)), type,
                              span);
      return build_.convert(
          ir::is_string(types_.kind(type)) ? build_.show(std::move(given)) : std::move(given),
          type);
    }
    case Op::call_function:
      return call(node, node.id, {}, 0);
    case Op::method:
      return method(node);
    case Op::foreign:
      return foreign(node);
    case Op::assign: {
      Node source = value(node[1]);
      return build_.assign(place(node[0]), std::move(source), span);
    }
    case Op::update:
      return update(node);
    case Op::swap:
      return swap(node);
    case Op::add_to:
    case Op::put:
    case Op::mod:
      return operation(node);
    case Op::quotient:
      return quotient(node);
    case Op::input:
      return stream_input(node, false);
    case Op::as_literal: {
      Node shown = value(node[0]);
      build_.shows_infinity = true;
      Node text = build_.as_literal(std::move(shown), node.number == 1);
      build_.shows_infinity = false;
      return text;
    }
    case Op::user_input:
      return user_input(node);
    case Op::reset_next:
    case Op::has_next:
    case Op::get_next:
      return cursor(node);
    case Op::stream: {
      // C++ prints within an expression, as in `return cout << 0, 0`.
      Nodes printed;
      print(node, printed);
      if (printed.size() != 1 || !printed[0].is(Op::output)) break;
      Nodes items = std::move(printed[0].operands);
      std::vector<std::string> names(items.size());
      for (std::size_t i = 0; i < items.size(); ++i) names[i] = fmt::format("item{}", i + 1);
      return build_.call_own(
          "print", kBoolean, std::move(items), names,
          [](const Nodes& parameters) {
            return Nodes{{Op::output, parameters}, make(Op::return_, ir::make_boolean(true))};
          },
          span);
    }
    default:
      break;
  }
  unit_.fault(span, Problem::wording, "a statement stands where a value should");
  return typed(Op::fresh, kInteger, span);
}

}  // namespace nlpt::sema
