// Places, and what changes them.
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "ir/operations.h"
#include "python/values.h"

namespace nlpt::python {
namespace {

using ir::Effect;
using ir::Kind;
using ir::Node;
using ir::Op;
using Form = Location::Form;

Step doing(const Phrase& expression) { return {expression.text, expression}; }

bool is_target(const Location& place) {
  return !place.in_place && !place.blank &&
         (place.form == Form::name || place.form == Form::attribute || place.form == Form::item);
}

}  // namespace

Phrase Values::keep(const Phrase& value, std::string_view name, Steps& steps) {
  const std::string held = unit_.names.fresh(name);
  steps.push_back({held + " = " + value.text, {'(' + held + " := " + value.text + ')'}});
  return {held};
}

Phrase Values::steady(const Node& node, Phrase value, Steps& steps, const Effect* meanwhile) {
  if (meanwhile == nullptr || unit_.effects.is_steady(node, *meanwhile)) return value;
  return keep(value, ir::is_plain(program_.kind(node)) ? "key" : "held", steps);
}

Location Values::named(int id) {
  if (const auto alias = aliases.find(id); alias != aliases.end()) return alias->second;
  const ir::Symbol& symbol = program_.symbols[id];
  const Phrase name{unit_.names.symbols[id]};
  const bool is_global = symbol.storage == ir::Symbol::Storage::global;
  const bool in_place =
      is_mutable(program_.types.kind(symbol.type)) &&
      (symbol.by_reference || symbol.addressed ||
       (is_global && function_ != ir::kMain && unit_.sharing.is_lent(symbol.type)));
  if (unit_.sharing.is_boxed(id))
    return {Form::attribute, name.dot("value"), name, {"value"}, symbol.type, -1, in_place};
  return {Form::name, name, {}, {}, symbol.type, id, in_place};
}

Location Values::locate(const Node& place, Steps& steps, const Effect* meanwhile) {
  const bool is_string_cast = place.is(Op::cast) && ir::is_string(program_.kind(place));
  if (place.is(Op::variable)) return named(place.id);
  if (is_string_cast) return locate(place[0], steps, meanwhile);
  Location found{.type = place.type};
  if (place.is(Op::field) || place.is(Op::pointee)) {
    const bool is_pointed = place.is(Op::pointee);
    found.form = Form::attribute;
    found.holder = ir::is_projection(program_, place)
                       ? locate(place[0], steps, meanwhile).value
                       : steady(place[0], write(place[0]), steps, meanwhile);
    found.key = {is_pointed
                     ? "value"
                     : unit_.names.fields[program_.types[place[0].type].definition][place.id]};
    found.value = found.holder.dot(found.key.text);
    found.in_place = is_pointed;
  } else if (place.is(Op::part)) {
    found.form = Form::part;
    found.outer = std::make_shared<Location>(locate(place[0], steps, meanwhile));
    found.key = integer_literal(place.id);
    found.value = found.outer->value.item(found.key.text);
  } else if (ir::is_projection(program_, place)) {
    found = locate_item(place, steps, meanwhile);
  } else {
    found.value = write(place);
    if (meanwhile == nullptr) return found;
    found.value = keep(found.value, "held", steps);
    found.form = Form::name;
    return found;
  }
  const Node& root = ir::root_of(program_, place);
  found.in_place |= (root.is(Op::variable) && program_.symbols[root.id].addressed) ||
                    (function_ != ir::kMain && unit_.sharing.is_lent(place.type));
  found.in_place &= is_mutable(program_.kind(place));
  return found;
}

Location Values::locate_item(const Node& place, Steps& steps, const Effect* meanwhile) {
  const ir::Type& whole = program_.types[place[0].type];
  // Working out the key may replace what holds it, and a growing list has its key twice.
  Effect keyed = place.size() > 1 ? unit_.effects.of(place[1]) : Effect();
  const bool key_acts = keyed.writes != 0;
  if (meanwhile != nullptr) keyed |= *meanwhile;
  const bool is_late = key_acts && (keyed.writes & unit_.effects.bits_of(place[0])) != 0;
  if (place.is(Op::element)) keyed.resizes = keyed.writes |= unit_.effects.bits_of(place[0]);
  if (is_late || place.is(Op::element)) meanwhile = &keyed;
  Location outer = locate(place[0], steps, meanwhile);
  Location found{.form = Form::item, .holder = outer.value, .type = place.type};
  if (place.size() == 1) {
    found.key = integer_literal(place.is(Op::front) ? 0 : -1);
  } else {
    const Phrase key = whole.kind == Kind::map ? as_key(place[1]) : offset(place[1], -whole.first);
    found.key = steady(place[1], key, steps, meanwhile);
  }
  if (place.is(Op::element))
    found.holder = unit_.call("grown", {found.holder, found.key, unit_.default_of(place.type)});
  found.value = found.holder.item(found.key.text);
  if (whole.kind == Kind::map) {
    found.blank = unit_.default_of(place.type);
    found.value = called(found.holder.dot("setdefault").text, {found.key, *found.blank});
  } else if (whole.kind == Kind::bytes) {
    found.form = Form::byte;
    if (place.size() > 1) found.value = unit_.call("byte_at", {found.holder, found.key});
    if (place.is(Op::back)) found.key = infix(called("len", {found.holder}), "-", {"1"});
    found.outer = std::make_shared<Location>(std::move(outer));
  }
  return found;
}

void Values::store(const Location& place, const Phrase& value, Steps& steps) {
  const auto assigning = [&](const Phrase& target, const Phrase& expression) {
    steps.push_back({target.text + " = " + value.text, expression});
  };
  if (place.in_place) {
    if (program_.types.kind(place.type) != Kind::list)
      return steps.push_back(doing(unit_.call("overwrite", {place.value, value})));
    return assigning(place.value.item(":"),
                     called(place.value.dot("__init__").text, {called("list", {value})}));
  }
  switch (place.form) {
    case Form::none:
      return steps.push_back(doing(value));
    case Form::name:
      if (place.symbol >= 0 &&
          program_.symbols[place.symbol].storage == ir::Symbol::Storage::global)
        globals_set.insert(place.value.text);
      return assigning(place.value, {'(' + place.value.text + " := " + value.text + ')'});
    case Form::attribute:
      return assigning(place.value,
                       called("setattr", {place.holder, text_literal(place.key.text), value}));
    case Form::item:
      return assigning(place.holder.item(place.key.text),
                       called(place.holder.dot("__setitem__").text, {place.key, value}));
    case Form::entry:
      return store({.form = Form::item, .holder = place.holder, .key = place.key}, value.item("1"),
                   steps);
    case Form::part: {
      Phrases parts;
      for (std::size_t i = 0; i < program_.types[place.outer->type].parts.size(); ++i) {
        const std::string index = std::to_string(i);
        parts.push_back(index == place.key.text ? value : place.outer->value.item(index));
      }
      return store(*place.outer, tuple_of(parts), steps);
    }
    case Form::byte:
      return store(*place.outer, unit_.call("with_character", {place.holder, place.key, value}),
                   steps);
  }
}

Phrase Values::reference_to(const Node& place) {
  if (place.is(Op::temporary)) return unit_.boxed(write(place));
  Steps steps;
  const Effect nothing;
  const bool is_keyed = place.is(Op::index) && program_.kind(place[0]) == Kind::map;
  const Location found = locate(place, steps, is_keyed ? &nothing : nullptr);
  Phrase holder = found.holder;
  if (found.form == Form::attribute && (place.is(Op::variable) || place.is(Op::pointee)) &&
      found.key.text == "value" && !aliases.contains(place.id)) {
    return after(steps, holder);
  }
  if (found.form != Form::attribute && found.form != Form::item)
    unit_.refuse(place.span.line, "share " + ir::spell(program_, place) + " by reference");
  if (found.blank) holder = unit_.call("with_key", {holder, found.key, *found.blank});
  const Phrase key = found.form == Form::item ? found.key : text_literal(found.key.text);
  return after(steps, unit_.call("Ref", {holder, key}));
}

void Values::perform(const Node& node, Steps& steps) {
  if (node.is(Op::note)) return;
  if (node.is(Op::cast) && node[0].is(Op::input)) return perform(node[0], steps);
  const bool acts = node.is(Op::sequence) || node.is(Op::input) || ir::is_operation(node.op) ||
                    (node.op >= Op::assign && node.op <= Op::swap);
  const Phrase value = acts ? act(node, steps, false) : write(node);
  if (!value.text.empty()) steps.push_back(doing(value));
}

// Gives what is left to work out, which is empty if nothing is and no value is wanted.
Phrase Values::act(const Node& node, Steps& steps, bool is_wanted) {
  switch (node.op) {
    case Op::sequence:
      perform(node[0], steps);
      if (is_wanted) return write(node[1]);
      perform(node[1], steps);
      return {};
    case Op::assign:
      return assign(node, steps, is_wanted);
    case Op::update:
      return update(node, steps, is_wanted);
    case Op::swap:
      swap(node, steps);
      return {is_wanted ? "None" : ""};
    case Op::input:
    case Op::get_line:
      return scan(node, steps, is_wanted);
    default:
      if (!ir::is_operation(node.op))
        throw std::logic_error("not a core value: " + std::string(name_of(node.op)));
      if (ir::operations()[node.id].changes_first && ir::is_string(program_.kind(node[0])))
        return edit_text(node, steps, is_wanted);
      return operation(node);
  }
}

Phrase Values::assign(const Node& node, Steps& steps, bool is_wanted) {
  Phrase value = stored(node[1]);
  const Effect working = unit_.effects.of(node[1]);
  const Effect finding = unit_.effects.of_finding(node[0]);
  const bool is_name = node[0].is(Op::variable) && named(node[0].id).form == Form::name;
  const bool is_rebuilt = any_node(node[0], [&](const Node& part) {
    return part.is(Op::part) || (part.is(Op::index) && program_.kind(part[0]) == Kind::bytes);
  });
  // Only a statement is sure to work out its value before its target.
  const bool may_reorder =
      working.clashes(finding) || (working.writes & unit_.effects.bits_of(node[0])) != 0;
  if (!is_name && (is_wanted || may_reorder)) value = keep(value, "value", steps);
  const Effect nothing;
  const Location place = locate(node[0], steps, is_rebuilt ? &nothing : nullptr);
  store(place, value, steps);
  return !is_wanted ? Phrase() : is_name ? place.value : value;
}

Phrase Values::update(const Node& node, Steps& steps, bool is_wanted) {
  const Phrase outer = current_;
  const Node& change = node[1];
  // `current` reads as anything at all, and only writes matter here.
  Effect meanwhile = unit_.effects.of(change);
  if (is_wanted) meanwhile.writes |= unit_.effects.bits_of(node[0]);
  const Location place = locate(node[0], steps, &meanwhile);
  const bool gives_old = is_wanted && node.number == 1;
  current_ = gives_old ? keep(place.value, "old", steps) : place.value;
  const Phrase old = current_;
  const Phrase value = stored(change);
  current_ = outer;
  const std::size_t first = steps.size();
  store(place, value, steps);
  // `x = x + y` is `x += y`, where that has its one operator last.
  const bool is_compound = is_target(place) && change.size() == 2 && change[0].is(Op::current) &&
                           ir::is_plain(program_.kind(change)) && !gives_old &&
                           value.binding >= Binding::bit_or && value.binding < Binding::atom &&
                           value.text.starts_with(old.text + ' ');
  if (is_compound) {
    std::string rest = value.text.substr(old.text.size() + 1);
    steps[first].statement = old.text + ' ' + rest.insert(rest.find(' '), "=");
  }
  return !is_wanted ? Phrase() : gives_old ? old : place.value;
}

void Values::swap(const Node& node, Steps& steps) {
  const Effect meanwhile = unit_.effects.of(node);
  const Location first = locate(node[0], steps, &meanwhile);
  const Location second = locate(node[1], steps, &meanwhile);
  Steps apart;
  const auto held = [&](const Location& place, std::string_view name) {
    const bool is_overwritten = first.in_place || second.in_place;
    return keep(is_overwritten ? unit_.call("copy_of", {place.value}) : place.value, name, apart);
  };
  const Phrase was_first = held(first, "first");
  const Phrase was_second = held(second, "second");
  store(first, was_second, apart);
  store(second, was_first, apart);
  if (!is_target(first) || !is_target(second)) {
    steps.insert(steps.end(), apart.begin(), apart.end());
    return;
  }
  steps.push_back({fmt::format("{0}, {1} = {1}, {0}", first.value.text, second.value.text),
                   after(apart, {"None"})});
}

Phrase Values::scan(const Node& node, Steps& steps, bool is_wanted) {
  for (const Node& target : node.operands) {
    const Effect meanwhile{.writes = Effect::kWorld};
    const Location place = locate(target, steps, &meanwhile);
    const Kind kind = program_.kind(target);
    Phrases arguments{{kind == Kind::integer ? "int"
                       : kind == Kind::real  ? "float"
                       : kind == Kind::byte  ? "chr"
                                             : "str"}};
    if (is_wanted) arguments.push_back(place.value);
    store(
        place,
        node.is(Op::input) ? unit_.call("scan", arguments) : unit_.call("scan_line", {place.value}),
        steps);
  }
  return {is_wanted ? "input_ok" : ""};
}

}  // namespace nlpt::python
