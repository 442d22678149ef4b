// A value into the type of its place.
#include <fmt/format.h>

#include <cmath>

#include "sema/builder.h"

namespace nlpt::sema {
namespace {

// Of arithmetic on literals, such as 1e9 + 7.
std::optional<double> real_value(const Node& node) {
  if (node.is(Op::real)) return node.real;
  if (node.type != kReal || !(node.is(Op::add) || node.is(Op::subtract) || node.is(Op::multiply)))
    return std::nullopt;
  const std::optional<double> b = real_value(node[1]);
  const std::optional<double> a = b ? real_value(node[0]) : std::nullopt;
  if (!a) return std::nullopt;
  return node.is(Op::add) ? *a + *b : node.is(Op::subtract) ? *a - *b : *a * *b;
}

bool is_digit(const Node& node) {
  return node.is(Op::byte) && node.number >= '0' && node.number <= '9';
}

}  // namespace

Node Builder::cast(Node value, TypeId to) const {
  const Span span = value.span;
  if (value.is(Op::integer) && to == kReal)
    return at(span, ir::make_real(static_cast<double>(value.number)));
  if ((value.is(Op::integer) || value.is(Op::boolean)) && (to == kBoolean || to == kInteger))
    return at(span, to == kBoolean ? ir::make_boolean(value.number != 0)
                                   : ir::make_integer(value.number));
  if (const std::optional<double> real = to == kInteger ? real_value(value) : std::nullopt;
      real && std::abs(*real) < 9e18)
    return at(span, ir::make_integer(static_cast<std::int64_t>(*real)));
  if (value.is(Op::text) || value.is(Op::character)) {
    value.op = to == kCharacter ? Op::character : Op::text;
    value.type = to;
    return value;
  }
  return typed(Op::cast, to, span, std::move(value));
}

std::optional<Node> Builder::convert_plain(Node& value, TypeId to) {
  const Kind from = kind(value);
  const Kind wanted = types_.kind(to);
  const Span span = value.span;
  const bool is_cpp = unit_.semantics.is_cpp;
  if (is_arithmetic(from) && is_arithmetic(wanted)) return cast(std::move(value), to);
  if (from == Kind::enumeration && ir::is_number(wanted))
    return convert(cast(std::move(value), kInteger), to);
  if (ir::is_string(from) && ir::is_string(wanted)) return cast(std::move(value), to);
  if (value.is(Op::text) && value.text.size() == 1 && is_cpp && is_arithmetic(wanted)) {
    unit_.guess(span, wanted == Kind::byte ? kSmallGuess : kFairGuess);
    return convert({.op = Op::byte, .number = value.text[0], .type = kByte, .span = span}, to);
  }
  if (is_c_text(value.type) && ir::is_string(wanted))
    return convert(call(Op::c_text, span, std::move(value)), to);
  if (ir::is_string(wanted) && from == Kind::byte) {
    unit_.guess(span, kSmallGuess);
    if (value.is(Op::byte))
      return convert(text(std::string(1, static_cast<char>(value.number)), span), to);
    return convert(call(Op::to_text, span, std::move(value)), to);
  }
  if (ir::is_string(wanted) && ir::is_plain(from) && from != Kind::nothing &&
      (!is_cpp || is_literal(value.op))) {
    unit_.guess(span, is_cpp ? kFairGuess : 0);
    return convert(show(std::move(value)), to);
  }
  if (is_cpp || !ir::is_string(from)) return std::nullopt;
  if (wanted == Kind::date) return call(Op::to_date, span, std::move(value));
  if (from == Kind::character && wanted == Kind::integer && !value.is(Op::character))
    return call(Op::to_integer, span, std::move(value));
  // Text that the program works out may hold a number; a literal plainly does not.
  if (is_literal(value.op) || !is_arithmetic(wanted)) return std::nullopt;
  unit_.guess(span, kFairGuess);
  return call(wanted == Kind::integer ? Op::to_integer
              : wanted == Kind::real  ? Op::to_real
                                      : Op::to_boolean,
              span, std::move(value));
}

std::optional<Node> Builder::convert_structured(Node& value, TypeId to) {
  const ir::Type wanted = types_[to];
  const ir::Type from = types_[value.type];
  if (value.is(Op::null) && (wanted.kind == Kind::reference || wanted.kind == Kind::pointer))
    return typed(Op::null, to, value.span);
  if (wanted.kind == Kind::reference && from.kind == Kind::reference &&
      unit_.inherits(from.definition, wanted.definition))
    return cast(std::move(value), to);
  if (wanted.kind == Kind::enumeration && from.kind == Kind::integer)
    return cast(std::move(value), to);
  if (value.is(Op::fresh) && ir::is_container(from.kind) && ir::is_container(wanted.kind))
    return typed(Op::fresh, to, value.span);
  if (value.is(Op::make) && from.kind != Kind::record) {
    const bool by_parts = wanted.kind == Kind::tuple && wanted.parts.size() == value.size();
    if (!by_parts &&
        (!ir::is_container(wanted.kind) || (wanted.kind == Kind::map) != (from.kind == Kind::map)))
      return std::nullopt;
    const TypeId item =
        wanted.kind == Kind::map ? types_.intern({Kind::tuple, wanted.parts}) : types_.item(to);
    for (std::size_t i = 0; i < value.size(); ++i)
      value[i] = convert(std::move(value[i]), by_parts ? wanted.parts[i] : item);
    value.type = to;
    return std::move(value);
  }
  if (value.is(Op::new_list) && wanted.kind == Kind::list) {
    value[1] = convert(std::move(value[1]), wanted.parts[0]);
    value.type = to;
    return std::move(value);
  }
  if (wanted.kind == Kind::list && from.kind == Kind::list && wanted.parts == from.parts) {
    if (is_place(value)) {
      unit_.guess(value.span, kSmallGuess,
                  fmt::format("'{}' counts from {} here, and from {} where it goes",
                              spell(program_, value), from.first, wanted.first));
    }
    value.type = to;
    return std::move(value);
  }
  if (!ir::is_container(wanted.kind) || wanted.kind == Kind::map ||
      !(ir::is_container(from.kind) || from.kind == Kind::text) || from.kind == Kind::map ||
      unit_.semantics.is_cpp)
    return std::nullopt;
  if (!conversion_cost({types_.kind(types_.item(value.type))}, types_.kind(wanted.parts[0]), false))
    return std::nullopt;
  const Span span = value.span;
  if (from.kind != Kind::list && from.kind != Kind::text)
    value = call(Op::values, span, std::move(value));
  return call_own(
      "converted", to, nodes_of(std::move(value)), {"items"},
      [&](const Nodes& parameters) {
        const Node result = new_variable("result", to, {});
        const Node item = new_variable("item", types_.item(parameters[0].type), {});
        return Nodes{define(result),
                     make(Op::each_loop, item, parameters[0],
                          make(Op::block, call(Op::append, {}, result, item))),
                     make(Op::return_, result)};
      },
      span);
}

Node Builder::convert(Node value, TypeId to) {
  if (value.type == to) return value;
  const Kind wanted = types_.kind(to);
  const bool is_position = value.is(Op::foreign) && value.text.starts_with("$0.begin()");
  if (is_position && wanted != Kind::foreign)
    return fault(value[0], to, "is a list, and cannot be counted with");
  if (wanted == Kind::foreign) return value;
  if (is_foreign(value)) {
    const Span span = value.span;
    return foreign("$0", nodes_of(std::move(value)), to, span);
  }
  if (wanted == Kind::real && value.is(Op::power))
    return call(Op::real_power, value.span, std::move(value[0]), std::move(value[1]));
  if (unit_.semantics.is_cpp && wanted == Kind::integer && is_digit(value) && depth_ == 0)
    unit_.guess(value.span, kWildGuess);
  std::optional<Node> converted =
      ir::is_plain(wanted) ? convert_plain(value, to) : convert_structured(value, to);
  if (converted) return std::move(*converted);
  if (value.type == kNothing) return fault(value, to, "gives no value");
  return fault(value, to,
               fmt::format("is {}, not {}", spell(program_, value.type), spell(program_, to)));
}

Node Builder::truth(Node value) {
  const Span span = value.span;
  const Kind from = kind(value);
  if (from == Kind::boolean) return value;
  if (from == Kind::reference || from == Kind::pointer) {
    Node null = typed(Op::null, value.type, span);
    return typed(Op::unequal, kBoolean, span, std::move(value), std::move(null));
  }
  if (value.is(Op::text) || value.is(Op::character) || value.is(Op::byte)) {
    unit_.guess(span, 2 * kWildGuess, fmt::format("{} is always true", spell(program_, value)));
    return at(span, ir::make_boolean(true));
  }
  if (!ir::is_container(from) && !ir::is_string(from)) return convert(std::move(value), kBoolean);
  unit_.guess(span, kFairGuess,
              unit_.semantics.is_cpp || ir::is_container(from)
                  ? ""
                  : fmt::format("'{}' is text, and is taken as true unless it is empty",
                                spell(program_, value)));
  return typed(Op::not_, kBoolean, span, call(Op::empty, span, std::move(value)));
}

}  // namespace nlpt::sema
