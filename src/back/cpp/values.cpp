#include "cpp/values.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace nlpt::cpp {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

// Compilers take these for slips where a truth value is wanted.
bool is_odd_as_test(const Node& node) {
  if (node.is(Op::negate) || node.is(Op::cast) || node.is(Op::abs)) return is_odd_as_test(node[0]);
  return node.is(Op::multiply) || node.is(Op::shift_left) || node.is(Op::choose) ||
         node.is(Op::bit_not) || node.is(Op::bit_or) || node.is(Op::assign) || node.is(Op::real);
}

}  // namespace

std::optional<double> literal_number(const Node& node) {
  if (node.is(Op::integer)) return static_cast<double>(node.number);
  if (node.is(Op::real)) return node.real;
  if (node.is(Op::cast) && node.type == ir::type_of(Kind::real)) return literal_number(node[0]);
  if (!node.is(Op::negate)) return std::nullopt;
  const std::optional<double> number = literal_number(node[0]);
  return number ? std::optional(-*number) : std::nullopt;
}

Fragment Values::write(const Node& node, Use use) {
  if (node.is(Op::cast) && (use == Use::stored || use == Use::test) && !literal_number(node) &&
      is_arithmetic(program_.kind(node)) && is_arithmetic(program_.kind(node[0])) &&
      (program_.kind(node) != Kind::boolean || !is_odd_as_test(node[0]))) {
    return write(node[0], is_size(node[0]) ? use : Use::operand);
  }
  if (node.is(Op::sequence)) {
    const Fragment first = write(node[0], Use::discarded);
    return infix(first, ",", isolated(node[1], use == Use::operand ? Use::exact : use));
  }
  Fragment result;
  if (ir::is_operation(node.op)) {
    result = operation(node, use);
  } else if (node.is(Op::update)) {
    result = update(node, use);
  } else {
    result = node.is(Op::input) ? input(node, use) : value(node);
  }
  return use == Use::exact ? exact(std::move(result), node.type) : result;
}

Fragment Values::isolated(const Node& node, Use use) {
  std::vector<std::string> outer = std::exchange(pending, {});
  Fragment result = write(node, use);
  if (!pending.empty()) {
    std::string body;
    for (const std::string& definition : pending) body += definition + ' ';
    const bool gives = use != Use::discarded && program_.kind(node) != Kind::nothing;
    const std::string type = gives ? "() -> " + unit_.type(node.type) : "";
    result = {"[&]" + type + " { " + body + (gives ? "return " : "") + result.text + "; }()"};
  }
  pending = std::move(outer);
  return result;
}

Fragment Values::kept(const Fragment& value, std::string_view type, std::string_view name) {
  Fragment held{unit_.names.fresh(name)};
  pending.push_back(std::string(type) + ' ' + infix(held, "=", value).text + ';');
  return held;
}

Fragment Values::value(const Node& node) {
  switch (node.op) {
    case Op::integer:
      return integer_literal(node.number);
    case Op::real:
      return real_literal(node.real);
    case Op::boolean:
      return {node.number != 0 ? "true" : "false"};
    case Op::byte:
      return byte_literal(static_cast<char>(node.number));
    case Op::character:
    case Op::text:
      return text_literal(node.text);
    case Op::null:
      return {.text = "nullptr", .loose = true};
    case Op::fresh:
      return unit_.default_of(node.type);
    case Op::enumerator:
      return {unit_.names.enumerators[program_.types[node.type].definition][node.number]};
    case Op::enumerator_name: {
      std::string& table = unit_.enumerator_names[program_.types[node[0].type].definition];
      if (table.empty()) table = unit_.names.fresh(unit_.type(node[0].type) + "_names");
      return {.text = table + '[' + write(node[0], Use::operand).text + ']', .loose = true};
    }
    case Op::variable:
      return variable(node);
    case Op::current:
      return current_;
    case Op::field:
      return {member_of(node) +
              unit_.names.fields[program_.types[node[0].type].definition][node.id]};
    case Op::part: {
      const Fragment whole = write(node[0], Use::exact);
      if (program_.types[node[0].type].parts.size() != 2) {
        return called("std::get<" + std::to_string(node.id) + '>', whole);
      }
      return {whole.at(Level::postfix) + (node.id == 0 ? ".first" : ".second")};
    }
    case Op::index:
    case Op::element:
      return item(node);
    case Op::address:
      return prefix("&", write(node[0], Use::exact));
    case Op::pointee:
      return prefix("*", checked("not_null", write(node[0], Use::exact)));
    case Op::temporary: {
      const Node& held = node[0];
      Fragment copy = write(held, Use::exact);
      const bool is_new = (ir::is_literal(held.op) && !held.is(Op::null)) || held.is(Op::make) ||
                          held.is(Op::new_list) || held.is(Op::call_function);
      if (!is_new) copy = called(unit_.support.use("copy_of"), copy);
      return called(unit_.support.use("temporary"), copy);
    }
    case Op::and_:
    case Op::or_:
    case Op::not_:
      return logic(node);
    case Op::choose:
      return choice(node);
    case Op::cast:
      return cast(node);
    case Op::assign:
      return assignment(node);
    case Op::swap:
      return swap(node);
    case Op::new_list:
      return called(unit_.type(node.type), list_arguments(node));
    case Op::make:
      return made(node);
    case Op::new_object:
      return new_object(node);
    case Op::call_function:
    case Op::call_method:
      return call(node);
    case Op::foreign:
      return foreign(node);
    default:
      if (ir::is_comparison(node.op)) return comparison(node, node.op);
      throw std::logic_error("not a core value: " + std::string(name_of(node.op)));
  }
}

bool Values::moves_place(const Node& node, std::size_t later, std::size_t place) {
  return program_.checked && is_projection(program_, node[place]) &&
         takes_place(program_, node, place) &&
         (unit_.effects.of_operand(node, later).resizes & unit_.effects.bits_of(node[place])) != 0;
}

// Operands must be asked for in their order.
Fragment Values::operand(const Node& node, std::size_t index, Use use) {
  const Node& wanted = node[index];
  if (!program_.checked || ir::is_literal(wanted.op)) return write(wanted, use);
  Effect later;
  bool is_moved = false;
  for (std::size_t i = index + 1; i < node.size(); ++i) {
    later |= unit_.effects.of_operand(node, i);
    is_moved |= moves_place(node, i, index);
  }
  if (is_moved) return settled(wanted, later |= unit_.effects.of_finding(wanted));
  bool clashes = later.clashes(unit_.effects.of_operand(node, index));
  for (std::size_t i = 0; i < index && !clashes; ++i) clashes = moves_place(node, index, i);
  if (!clashes) return write(wanted, use);
  if (wanted.is(Op::temporary)) return kept(write(wanted[0], Use::stored), unit_.type(wanted.type));
  if (takes_place(program_, node, index)) return kept(write(wanted, Use::exact), "auto&&", "place");
  return kept(write(wanted, Use::stored), unit_.type(wanted.type));
}

std::vector<Fragment> Values::operands(const Node& node, Use use, std::size_t first) {
  std::vector<Fragment> all;
  all.reserve(node.size());
  for (std::size_t i = first; i < node.size(); ++i) all.push_back(operand(node, i, use));
  return all;
}

Fragment Values::exact(Fragment value, ir::TypeId type) {
  if (!value.loose) return value;
  if (!unit_.is_scalar(type)) return called(unit_.type(type), value);
  const bool is_number = value.text.find_first_not_of("-0123456789") == std::string::npos;
  if (is_number && unit_.type(type) == "long long") return {value.text + "LL", value.level};
  return prefix('(' + unit_.type(type) + ')', value);
}

Fragment Values::checked(std::string_view check, const Fragment& value) {
  return program_.checked ? called(unit_.support.use(check), value) : value;
}

Fragment Values::variable(const Node& node) {
  if (is_this(program_, node)) {
    if (program_.kind(node) != Kind::reference) return {"*this", Level::unary};
    return unit_.survey.pools_objects ? Fragment{"this"}
                                      : called(unit_.support.use("shared"), {"this"});
  }
  const std::string& name = unit_.names.symbols[node.id];
  const bool is_hidden = program_.symbols[node.id].storage == ir::Symbol::Storage::global &&
                         program_.functions[function_].owner >= 0 && unit_.names.is_member(name);
  return {is_hidden ? "::" + name : name};
}

// A cast that keeps the value is left to C++.
Fragment Values::cast(const Node& node) {
  const Kind to = program_.kind(node);
  const Kind from = program_.kind(node[0]);
  if (const std::optional<double> number = literal_number(node)) return real_literal(*number);
  Fragment result = write(node[0], Use::operand);
  if (ir::is_string(to) || node.type == node[0].type) return result;
  if (to == Kind::enumeration && program_.checked) {
    const std::size_t count =
        program_.enumerations[program_.types[node.type].definition].values.size();
    const Fragment arguments[] = {result, {std::to_string(count)}};
    return called(unit_.support.use("to_enumeration") + '<' + unit_.type(node.type) + '>',
                  arguments);
  }
  if (to == Kind::boolean && is_arithmetic(from)) return infix(result, "!=", {"0"});
  const bool is_small = from == Kind::boolean || from == Kind::byte || from == Kind::enumeration;
  const bool keeps = to == Kind::reference || to == Kind::real || (to == Kind::integer && is_small);
  result.loose = true;
  result.bound = 1 << 16;  // Above any byte, truth value or enumerator.
  return keeps && from != Kind::foreign ? result : exact(result, node.type);
}

Fragment Values::choice(const Node& node) {
  const Fragment test = write(node[0], Use::test);
  const auto arm = [&](const Node& part) {
    return isolated(part,
                    ir::is_literal(part.op) && !part.is(Op::null) ? Use::operand : Use::exact);
  };
  const Fragment first = arm(node[1]);
  const Fragment second = arm(node[2]);
  return {test.at(Level::logical_or) + " ? " + first.at(Level::logical_or) + " : " +
              second.at(Level::assignment),
          Level::assignment, first.loose && second.loose, std::max(first.bound, second.bound)};
}

}  // namespace nlpt::cpp
