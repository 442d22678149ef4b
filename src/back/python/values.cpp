#include "python/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "ir/operations.h"
#include "python/classes.h"

namespace nlpt::python {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

bool is_hashable(const ir::Types& types, ir::TypeId id) {
  return !is_mutable(types.kind(id)) &&
         (types.kind(id) != Kind::tuple || std::ranges::all_of(types[id].parts, [&](auto part) {
            return is_hashable(types, part);
          }));
}

// Whether each entry is written out as a key and a value, and no two keys can be the same.
bool fits_in_braces(const Node& map) {
  std::set<std::tuple<std::string, std::int64_t, double>> keys;
  return std::ranges::all_of(map.operands, [&](const Node& entry) {
    if (!entry.is(Op::make)) return false;
    const Node& key = entry[0];
    const bool is_known = ir::is_literal(key.op) || key.is(Op::enumerator);
    return map.size() == 1 || (is_known && keys.emplace(key.text, key.number, key.real).second);
  });
}

}  // namespace

Phrase after(const Steps& steps, const Phrase& value) {
  if (steps.empty()) return value;
  if (steps.size() == 1 && steps[0].expression.text.starts_with('(' + value.text + " := "))
    return steps[0].expression;
  Phrases parts;
  for (const Step& step : steps) parts.push_back(step.expression);
  parts.push_back(value);
  return tuple_of(parts).item("-1");
}

Phrase Values::write(const Node& node) {
  Steps steps;
  switch (node.op) {
    case Op::integer:
      return integer_literal(node.number);
    case Op::real:
      return real_literal(node.real);
    case Op::boolean:
      return {node.number != 0 ? "True" : "False"};
    case Op::byte:
      return text_literal(std::string(1, static_cast<char>(node.number)));
    case Op::character:
    case Op::text:
      return text_literal(node.text);
    case Op::null:
    case Op::fresh:
      return unit_.default_of(node.type);
    case Op::enumerator: {
      const int type = program_.types[node.type].definition;
      return Phrase{unit_.names.enumerations[type]}.dot(unit_.names.enumerators[type][node.number]);
    }
    case Op::enumerator_name: {
      const int type = program_.types[node[0].type].definition;
      const std::vector<std::string>& names = program_.enumerations[type].values;
      if (names == unit_.names.enumerators[type]) return write(node[0]).dot("name");
      Phrases texts;
      for (const std::string& name : names) texts.push_back(text_literal(name));
      return tuple_of(texts).item(write(node[0]).text);
    }
    case Op::current:
      return current_;
    case Op::variable:
    case Op::field:
    case Op::part:
    case Op::index:
    case Op::element:
    case Op::pointee: {
      const Location place = locate(node, steps);
      return after(steps, place.value);
    }
    case Op::address:
      return reference_to(node[0]);
    case Op::temporary:
      return stored(node[0]);
    case Op::and_:
    case Op::or_: {
      Phrase all = write(node[0]);
      for (std::size_t i = 1; i < node.size(); ++i)
        all = infix(all, node.is(Op::and_) ? "and" : "or", write(node[i]));
      return all;
    }
    case Op::not_:
      return opposite(node[0]);
    case Op::choose:
      return {fmt::format("{} if {} else {}", write(node[1]).at(Binding::either),
                          write(node[0]).at(Binding::either), write(node[2]).text),
              Binding::choice};
    case Op::cast:
      return cast(node);
    case Op::new_list:
      return new_list(node);
    case Op::make:
      return made(node);
    case Op::new_object:
    case Op::call_function:
    case Op::call_method:
      return call(node);
    default: {
      if (ir::is_comparison(node.op)) return comparison(node, node.op);
      const Phrase value = act(node, steps, true);
      return after(steps, value);
    }
  }
}

// Whether nothing else holds the value, or any part of it that may change.
bool Values::is_new(const Node& node) const {
  if (ir::is_call(node)) return true;
  switch (node.op) {
    case Op::fresh:
    case Op::make:
    case Op::new_list:
    case Op::temporary:
    case Op::copy:
      return true;
    case Op::choose:
      return is_new(node[1]) && is_new(node[2]);
    case Op::min:
    case Op::max:
    case Op::lookup:
    case Op::top:
    case Op::front:
    case Op::back:
      return false;
    default:
      return ir::is_operation(node.op) &&
             (ir::operations()[node.id].changes_first || !unit_.sharing.holds_changed(node.type));
  }
}

Phrase Values::stored(const Node& node) {
  return is_new(node) ? write(node) : copied(write(node), node.type);
}

Phrase Values::copied(const Phrase& value, ir::TypeId type) {
  const Kind kind = program_.types.kind(type);
  const bool is_changed = unit_.sharing.needs_copy(type);
  if (!is_changed && (kind != Kind::tuple || !unit_.sharing.holds_changed(type))) return value;
  if (kind == Kind::record || unit_.sharing.holds_changed(type))
    return unit_.call("copy_of", {value});
  if (kind == Kind::tuple) return value;
  return unit_.call(kind == Kind::set     ? "set"
                    : kind == Kind::map   ? "dict"
                    : kind == Kind::queue ? "deque"
                                          : "list",
                    {value});
}

Phrase Values::as_key(const Node& node) {
  unit_.order(node.type, node.span.line, true);
  if (is_hashable(program_.types, node.type)) return write(node);
  return unit_.call("as_key", {write(node)});
}

// A later operand may change what an earlier one still shares.
Phrase Values::operand(const Node& node, std::size_t index) {
  const Node& wanted = node[index];
  const Kind kind = program_.kind(wanted);
  if ((!is_mutable(kind) && kind != Kind::tuple) || ir::takes_place(program_, node, index))
    return write(wanted);
  ir::Effect later;
  for (std::size_t i = index + 1; i < node.size(); ++i) later |= unit_.effects.of_operand(node, i);
  return (later.writes & unit_.effects.of(wanted).reads) != 0 ? stored(wanted) : write(wanted);
}

Phrases Values::operands(const Node& node, std::size_t first) {
  Phrases all;
  for (std::size_t i = first; i < node.size(); ++i) {
    const int parameter = ir::is_call(node) ? ir::parameter_for(program_, node, i) : -1;
    const bool is_lent = parameter >= 0 && program_.symbols[parameter].by_reference &&
                         unit_.sharing.is_boxed(parameter) && !unit_.sharing.is_returned(parameter);
    all.push_back(is_lent ? reference_to(node[i]) : operand(node, i));
  }
  return all;
}

Phrase Values::offset(const Node& node, std::int64_t added) {
  const auto [base, rest] = ir::add_offset(node, added);
  if (base == nullptr) return integer_literal(rest);
  if (rest == 0) return write(*base);
  const bool subtracts = rest < 0 && rest != INT64_MIN;
  return infix(write(*base), subtracts ? "-" : "+", integer_literal(subtracts ? -rest : rest));
}

Phrase Values::cast(const Node& node) {
  const Kind to = program_.kind(node);
  const Kind from = program_.kind(node[0]);
  if (to == Kind::real && node[0].is(Op::integer))
    return real_literal(static_cast<double>(node[0].number));
  Phrase value = write(node[0]);
  if (to == from || ir::is_string(to) || to == Kind::reference) return value;
  if (from == Kind::byte) {
    const bool is_ascii = node[0].is(Op::byte) && node[0].number >= 0 && node[0].number < 128;
    value = unit_.call(is_ascii ? "ord" : "byte_code", {value});
  }
  const bool is_whole = from == Kind::integer || from == Kind::byte || from == Kind::date;
  Phrase whole = is_whole ? value : called("int", {value});
  switch (to) {
    case Kind::boolean:
      if (from == Kind::reference || from == Kind::pointer) return infix(value, "is not", {"None"});
      return infix(value, "!=", {"0"});
    case Kind::real:
      return called("float", {value});
    case Kind::byte:
      return called("chr", {infix(whole, "%", {"256"})});
    case Kind::enumeration:
      return called(unit_.names.enumerations[program_.types[node.type].definition], {whole});
    default:
      return whole;
  }
}

Phrase Values::comparison(const Node& node, Op op) {
  const bool is_equality = op <= Op::unequal;
  const Kind kind = program_.kind(node[0]);
  if (is_equality && node[0].is(Op::remainder) && kind == Kind::integer && node[1].is_integer(0)) {
    const Phrases parts = operands(node[0]);
    return infix(infix(parts[0], "%", parts[1]), ir::comparison_symbol(op), {"0"});
  }
  Phrases sides = operands_of_row(node);
  if (is_equality && (kind == Kind::reference || node[1].is(Op::null)))
    return infix(sides[0], op == Op::equal ? "is" : "is not", sides[1]);
  if (!is_equality && kind == Kind::set) {
    for (Phrase& side : sides) side = called("sorted", {side});
  } else if (!is_equality) {
    unit_.order(node[0].type, node.span.line);
  }
  return infix(sides[0], ir::comparison_symbol(op), sides[1]);
}

Phrase Values::opposite(const Node& test) {
  if (const auto op = ir::opposite_comparison(program_, test)) return comparison(test, *op);
  return test.is(Op::not_) ? write(test[0]) : negation(write(test));
}

Phrase Values::new_list(const Node& node) {
  const Phrase size = offset(node[0], program_.checked ? 0 : node.number);
  const Node& item = node[1];
  const ir::Effect effect = unit_.effects.of(node);
  const bool is_quiet = effect.writes == 0 && !effect.calls;
  if (!is_mutable(program_.kind(item)) && !unit_.sharing.holds_changed(item.type) && is_quiet)
    return infix({'[' + write(item).text + ']'}, "*", size);
  const Phrase value = stored(item);
  // A record works out its own fields, and a comprehension has no `:=`.
  const bool has_fields = !program_.records.empty() && program_.any([](const Node& part) {
    return part.is(Op::random) || part.is(Op::new_object);
  });
  if (!is_quiet || has_fields || (value.text + size.text).find(":=") != std::string::npos)
    return unit_.call("copies", {size, value});
  return {fmt::format("[{} for _ in range({})]", value.text, size.text)};
}

Phrase Values::made(const Node& node) {
  const Kind kind = program_.kind(node);
  if (node.size() == 0) return unit_.default_of(node.type);
  const bool in_braces = kind == Kind::set || (kind == Kind::map && fits_in_braces(node));
  Phrases items;
  for (const Node& item : node.operands) {
    if (kind == Kind::map && item.is(Op::make)) {
      const Phrase key = as_key(item[0]);
      const Phrase value = stored(item[1]);
      items.push_back(in_braces ? Phrase{key.text + ": " + value.text} : tuple_of({key, value}));
    } else {
      items.push_back(kind == Kind::set ? as_key(item) : stored(item));
    }
  }
  if (in_braces) return {'{' + listed(items) + '}'};
  Phrase list{'[' + listed(items) + ']'};
  switch (kind) {
    case Kind::tuple:
      return tuple_of(items);
    case Kind::record:
      return called(unit_.names.records[program_.types[node.type].definition], items);
    case Kind::map:  // Of two entries with one key the program keeps the first, and dict the last.
      return called("dict", {list.item("::-1")});
    case Kind::queue:
      return unit_.call("deque", {list});
    case Kind::heap:
    case Kind::max_heap:
      unit_.order(node[0].type, node.span.line);
      return called("sorted", {list});
    default:
      return list;
  }
}

Phrase Values::call(const Node& node) {
  if (node.is(Op::new_object)) {
    const int record = program_.types[node.type].definition;
    const std::string& name = unit_.names.records[record];
    const bool skips_constructor = node.id < 0 && has_constructor(program_, record);
    return skips_constructor ? called(name + ".__new__", {{name}}) : called(name, operands(node));
  }
  const ir::Function& callee = program_.functions[node.id];
  const std::string& name = unit_.names.functions[node.id];
  if (callee.owner < 0) return called(name, operands(node));
  const bool is_replaced =
      callee.is_constructor ||
      std::ranges::count(program_.functions, node.id, &ir::Function::overrides) > 0;
  if (node.is(Op::call_function) && is_replaced)
    return called(unit_.names.records[callee.owner] + '.' + name, operands(node));
  const Phrase object = operand(node, 0);
  return called(object.dot(name).text, operands(node, 1));
}

}  // namespace nlpt::python
