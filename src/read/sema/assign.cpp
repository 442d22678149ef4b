// Giving a place a value.
#include <fmt/format.h>

#include <cmath>

#include "sema/builder.h"

namespace nlpt::sema {

void Builder::check_stated_type(const Node& place, const Node& value, Span span) {
  const auto name = [&] { return spell(program_, place); };
  const int slot = value.is(Op::variable) ? unit_.facts[value.id].slot : -1;
  const bool is_text = value.type == kText && (is_literal(value.op) || value.is(Op::concat) ||
                                               (slot >= 0 && unit_.slots[slot].stated));
  if (ir::is_number(kind(place)) && is_text) {
    unit_.error(
        span, Problem::wrong_type,
        fmt::format("'{}' is {}, and cannot be given text", name(), spell(program_, place.type)));
  } else if (place.type == kInteger && value.type == kReal && !value.is(Op::round) &&
             !value.is(Op::to_real) &&
             !(value.is(Op::real) && value.real == std::trunc(value.real))) {
    unit_.guess(span, 0, fmt::format("'{}' is an integer, so any fraction is dropped", name()));
  } else if (place.type == kBoolean && ir::is_number(kind(value)) && !value.is_integer(0) &&
             !value.is_integer(1)) {
    unit_.guess(span, 0,
                fmt::format("'{}' is a truth value, so any number but 0 makes it true", name()));
  }
}

// `total = 0` says nothing of a type, though the translator makes it an integer.
void Builder::weigh_lost_fraction(const Node& place, const Node& value) {
  const auto is_fraction = [](const Node& part) {
    return part.is(Op::real) && part.real != std::trunc(part.real);
  };
  if (!unit_.semantics.is_cpp || !place.is(Op::variable) || place.type != kInteger ||
      value.type != kReal || !any_node(value, is_fraction))
    return;
  const int line = program_.symbols[place.id].line;
  if (line == ir::kNoLine || line == place.span.line || unit_.reading(line).states_types) return;
  unit_.guess(place.span, kWildGuess);
  unit_.blame(place.id);
}

Node Builder::assign(Node place, Node value, Span span) {
  const TypeId type = place.type;
  if (is_foreign(place) || place.is(Op::foreign))
    return foreign("$0 = $1", nodes_of(std::move(place), std::move(value)), type, span);
  if (place.is(Op::character_at)) {
    Node changed = call(Op::with_character, span, place[0], std::move(place[1]), std::move(value));
    changed.number = place.number;
    return assign(std::move(place[0]), std::move(changed), span);
  }
  if (!is_place(place) ||
      (looks_in(place) && (program_.checked || kind(place[0]) == Kind::max_heap)))
    return fault(place, kNothing, "cannot be given a value");
  if (is_c_text(type) && value.type == kBytes)
    return call(Op::store_c_text, span, std::move(place), std::move(value));
  if (unit_.semantics.is_cpp &&
      ((type == kByte && is_one_digit(value) && value.number != 0) || place == value))
    unit_.guess(span, kWildGuess);
  if (!unit_.semantics.is_cpp) check_stated_type(place, value, span);
  weigh_lost_fraction(place, value);
  const bool was_sound = !unit_.has_fault(span);
  value = convert(std::move(value), type);
  if (was_sound && unit_.has_fault(span)) unit_.blame_root(place);
  return typed(Op::assign, type, span, std::move(place), std::move(value));
}

Node Builder::update(Node place, const std::function<Node(Node)>& change, Span span) {
  const TypeId type = place.type;
  if (!is_place(place) || is_foreign(place) || looks_in(place)) {
    Node value = change(place);
    return assign(std::move(place), std::move(value), span);
  }
  Node value = change(typed(Op::current, type, place.span));
  weigh_lost_fraction(place, value);
  return typed(Op::update, type, span, std::move(place), convert(std::move(value), type));
}

}  // namespace nlpt::sema
