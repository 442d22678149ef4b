// Places, and what changes them.
#include <fmt/format.h>

#include <algorithm>

#include "sema/lowering.h"

namespace nlpt::sema {
namespace {

bool is_entry(const Node& node) { return node.is(Op::index) && node.size() == 2; }

}  // namespace

Node Lowering::place(Node& node) {
  if (node.is(Op::index)) return index(node, true);
  return node.is(Op::member) ? member(node, true) : value(node);
}

// Whether it is in a variable that no line makes, beyond so many that set it. Its type may be
// shared with lists that have a size.
bool Lowering::starts_empty(const Node& place, int assignments) const {
  const Node& root = root_of(place);
  return root.is(Op::variable) && !is_cpp() && !unit_.facts[root.id].declared &&
         unit_.facts[root.id].assignments <= assignments;
}

// The user's position in the first operand, counted from 0.
Node Lowering::offset(Node& node) {
  const Layout layout = layout_of(unit_, node[0].type);
  std::int64_t first = layout.first;
  if (layout.doubtful)
    first = unit_.fork(node.span, Fork::first_index, kClose, false, first == 1) ? 1 : 0;
  if (unit_.slots.kind(node[0].type) == Kind::map) return value(node[1]);
  // As in Python, -1 is the last element of something that has no element -1.
  if (!node.is(Op::position) && node[1].is(Op::integer) && node[1].number < 0 && layout.exact &&
      first >= 0 && !is_cpp() && !unit_.slots[node[0].type].lower &&
      unit_.semantics.first_index_adapts) {
    Node object = node[0];
    return shifted(build_.call(Op::length, node.span, value(object)), node[1].number);
  }
  ++in_index_;
  Node key = whole_number(value(node[1]));
  --in_index_;
  return shifted(std::move(key), node.is(Op::position) ? first : -first);
}

Node Lowering::index(Node& node, bool writes) {
  const Span span = node.span;
  if (node.size() < 2) return build_.fault(value(node[0]), kInteger, "needs an index");
  const int slot = node[0].type;
  const Layout layout = layout_of(unit_, slot);
  const Kind whole = unit_.slots.kind(slot);
  if (whole == Kind::tuple && node[1].is(Op::integer)) {
    node.op = Op::part_of;
    node[1].number -= unit_.semantics.first_index.value_or(0);
    return value(node);
  }
  const bool grows = layout.grows || starts_empty(node, 0);
  const bool has_positions = whole == Kind::list || ir::is_string(whole);
  if (has_positions && is_cpp() && node[1].is(Op::integer) && node[1].number < 0)
    unit_.guess(span, kSmallGuess, fmt::format("no element is at {}", node[1].number));
  if (has_positions && node[1].is(Op::sequence))
    unit_.fault(span, Problem::wording, "an index is one number");
  Node key = !has_positions     ? value(node[1])
             : node.number == 1 ? whole_number(value(node[1]))
                                : offset(node);
  Node object = writes ? place(node[0]) : value(node[0]);
  const TypeId item = types_.item(object.type);
  switch (kind(object)) {
    case Kind::list:
      key = shifted(std::move(key), types_[object.type].first);
      return typed(writes && grows ? Op::element : Op::index, item, span, std::move(object),
                   std::move(key));
    case Kind::map:
      return at(span, entry(std::move(object), std::move(key), slot, writes));
    case Kind::bytes:
      return typed(Op::index, item, span, std::move(object), std::move(key));
    case Kind::text:
    case Kind::character:
      return build_.apply(Op::character_at, nodes_of(std::move(object), std::move(key)), span,
                          layout.first);
    case Kind::foreign:
      return build_.foreign_operation(Op::index, nodes_of(std::move(object), std::move(key)), span);
    default:
      return build_.fault(
          object, kInteger,
          fmt::format("is {}, which cannot be indexed", spell(program_, object.type)));
  }
}

// One that was never written holds what its table was filled with, or NIL if it may hold that.
Node Lowering::entry(Node table, Node key, int slot, bool writes) {
  constexpr std::size_t kMostRepeated = 200;
  const Span span = key.span;
  const TypeId item = types_.item(table.type);
  key = build_.convert(std::move(key), types_.key(table.type));
  // Reading a key must not add it, where that could be seen.
  const bool only_looks =
      !writes && !is_cpp() && types_.kind(item) != Kind::record &&
      types_.kind(item) != Kind::tuple &&
      (unit_.slots[slot].has(kMeasured | kSearched) || root_of(table).is(Op::lookup));
  Node found = only_looks ? build_.call(Op::lookup, span, std::move(table), std::move(key))
                          : typed(Op::index, item, span, std::move(table), std::move(key));
  const int filling = unit_.slots[slot].filling;
  const bool may_be_nil =
      ir::is_number(types_.kind(item)) && unit_.slots[unit_.slots.item(slot)].has(kMayBeNull);
  if (writes || is_cpp() || (filling < 0 && !may_be_nil)) return found;
  Node written = filling < 0 ? typed(Op::null, item, span) : unit_.fillings[filling];
  Node otherwise = build_.convert(value(written), item);
  if (otherwise.is(Op::fresh) || (is_literal(otherwise.op) && otherwise.number == 0 &&
                                  otherwise.real == 0 && otherwise.text.empty()))
    return found;
  if (has_effect(found) || count_nodes(found) > kMostRepeated) {
    unit_.guess(span, 0, "an entry that nothing has set is taken as 0 here");
    return found;
  }
  Node is_there = build_.call(Op::contains, span, found[0], found[1]);
  return typed(Op::choose, item, span, std::move(is_there), std::move(found), std::move(otherwise));
}

// With no record to hold it, `v.colour` is `colour[v]`, and `A.heap-size` a variable of its own.
Node Lowering::attribute(Node& node, Node owner, bool writes) {
  const Span span = node.span;
  const std::string& name = node[1].text;
  Attribute& attribute = unit_.attributes.at(unit_.attribute_key(name));
  const bool is_single = ir::is_container(kind(owner));
  int& symbol = is_single ? attribute.single : attribute.symbol;
  if (symbol < 0) {
    const bool is_taken = std::ranges::count(program_.symbols, name, &ir::Symbol::name) > 0;
    symbol = unit_.add_symbol(
        {.name = is_taken ? name + "_of" : name,
         .type = type_of(is_single ? unit_.slots.item(attribute.table) : attribute.table),
         .storage = ir::Symbol::Storage::global});
  }
  if (is_single) return build_.variable(symbol, span);
  if (owner.type == kInteger && unit_.slots[node[0].type].has(kMayBeNull))
    owner = build_.call(Op::not_nil, span, owner, build_.text(spell(program_, owner), span));
  return at(span, entry(build_.variable(symbol, span), std::move(owner), attribute.table, writes));
}

Node Lowering::member(Node& node, bool writes) {
  const Span span = node.span;
  const std::string& name = node[1].text;
  const Kind owner = unit_.slots.kind(node[0].type);
  const auto attribute = unit_.attributes.find(unit_.attribute_key(name));
  if (attribute != unit_.attributes.end()) {
    if (!attribute->second.is_written && program_.has_main)
      unit_.fault(span, Problem::unknown_name, fmt::format("nothing is given a '{}'", name));
    if (ir::is_plain(owner) || ir::is_container(owner) || owner == Kind::tuple)
      return this->attribute(node, value(node[0]), writes);
  }
  Node object = writes ? place(node[0]) : value(node[0]);
  if (kind(object) == Kind::pointer)
    object = typed(Op::pointee, types_.item(object.type), span, std::move(object));
  if (build_.is_foreign(object))
    return build_.foreign("$0." + name, nodes_of(std::move(object)), build_.unknown_type(), span);
  const bool has_fields = kind(object) == Kind::record || kind(object) == Kind::reference;
  const int record = types_[object.type].definition;
  const int field = has_fields ? unit_.field_named(record, name) : -1;
  if (field < 0) return build_.fault(object, kInteger, fmt::format("has no '{}'", name));
  const WrittenField& written = unit_.fields[record][field];
  if (written.hidden && !unit_.inherits(program_.functions[function_].owner, written.owner))
    unit_.warn(span,
               fmt::format("'{}' is private to {}", name, program_.records[written.owner].name));
  return at(span, build_.field(std::move(object), field));
}

// Whether each key on the way to an element is in its table, and each index in its list.
Node Lowering::is_there(Node& place) {
  const Span span = place.span;
  Node outer = place[0];
  Node whole = place[0];
  Node found;
  if (unit_.slots.kind(whole.type) == Kind::map) {
    found = build_.call(Op::contains, span, value(whole), value(place[1]));
  } else {
    const Node position = place.number == 1 ? whole_number(value(place[1])) : offset(place);
    found = typed(
        Op::and_, kBoolean, span,
        build_.compare(Op::at_least, position, at(span, ir::make_integer(0)), span),
        build_.compare(Op::less, position, build_.call(Op::length, span, value(whole)), span));
  }
  if (!is_entry(outer)) return found;
  return typed(Op::and_, kBoolean, span, is_there(outer), std::move(found));
}

Node Lowering::is_set(Node& place) {
  const Span span = place.span;
  const bool may_be_nil = unit_.slots[place.type].has(kMayBeNull);
  Node written = place;
  Node held = value(place);
  const bool is_number = ir::is_number(kind(held));
  const auto holds = [&] { return is_number ? is_not_nil(held) : build_.truth(held); };
  if (!is_entry(written)) return holds();
  if (has_effect(held)) return build_.fault(held, kBoolean, "cannot be asked whether it exists");
  if (!may_be_nil && kind(held) != Kind::reference) return is_there(written);
  if (kind(held) == Kind::boolean) unit_.guess(span, 0, "it is taken to exist only if it is true");
  return typed(Op::and_, kBoolean, span, is_there(written), holds());
}

Node Lowering::update(Node& node) {
  Node& change = node[0];
  if (change.size() == 0) return build_.fault(change, kNothing, "cannot be changed");
  // The old value may be the table's filling.
  if (change[0].is(Op::index) && unit_.slots.kind(change[0][0].type) == Kind::map &&
      unit_.slots[change[0][0].type].filling >= 0 && node.number == 0 && !has_effect(change[0])) {
    Node written = change[0];
    Node changed = value(change);
    return build_.assign(place(written), std::move(changed), node.span);
  }
  Node target = place(change[0]);
  if (is_cpp() && target.type == kBoolean && (change.is(Op::add) || change.is(Op::subtract)) &&
      change[1].is_integer(1))
    return build_.fault(target, kBoolean, "cannot be counted with");
  if (build_.is_foreign(target) && (change.is(Op::add) || change.is(Op::subtract)) &&
      change[1].is_integer(1)) {
    const std::string step = change.is(Op::add) ? "++" : "--";
    return build_.foreign(node.number == 1 ? "$0" + step : step + "$0", nodes_of(std::move(target)),
                          build_.unknown_type(), node.span);
  }
  Node made = build_.update(
      std::move(target),
      [&](Node old) {
        // C++ appends the character with that code.
        if (old.type == kBytes && change.is(Op::add) &&
            unit_.slots.kind(change[1].type) == Kind::integer)
          return build_.call(Op::concat, node.span, std::move(old),
                             build_.convert(value(change[1]), kByte));
        change[0] = typed(Op::it, change[0].type, {}, std::move(old));
        return value(change);
      },
      node.span);
  if (made.is(Op::update)) made.number = node.number;
  return made;
}

Node Lowering::swap(Node& node) {
  const Span span = node.span;
  Node a = place(node[0]);
  Node b = place(node[1]);
  if (build_.is_foreign(a) || build_.is_foreign(b))
    return build_.foreign_operation(Op::swap, nodes_of(std::move(a), std::move(b)), span);
  if (a.type == b.type && is_place(a) && is_place(b))
    return typed(Op::swap, kNothing, span, std::move(a), std::move(b));
  const Node kept = build_.new_variable("temp", a.type, span);
  Node keep = build_.define(kept, a);
  Node first = build_.assign(std::move(a), b, span);
  return typed(Op::block, kNothing, span, std::move(keep), std::move(first),
               build_.assign(std::move(b), kept, span));
}

// Where a collection's get_next has got to is a variable beside it.
Node Lowering::cursor(Node& node) {
  const Span span = node.span;
  Node list = value(node[0]);
  const Node& root = root_of(list);
  if (kind(list) != Kind::list || !root.is(Op::variable))
    return build_.fault(list, kBoolean, "is no collection");
  if (unit_.facts[root.id].cursor < 0) {
    const ir::Symbol owner = program_.symbols[root.id];
    const int made = unit_.add_symbol({.name = owner.name + "_next#",
                                       .type = kInteger,
                                       .storage = owner.storage == ir::Symbol::Storage::global
                                                      ? owner.storage
                                                      : ir::Symbol::Storage::local,
                                       .function = owner.function,
                                       .line = owner.line});
    unit_.facts[made].starts_at_zero = true;
    unit_.facts[root.id].cursor = made;
  }
  const Node next = build_.variable(unit_.facts[root.id].cursor, {span.line});
  if (node.is(Op::reset_next)) return build_.assign(next, at(span, ir::make_integer(0)), span);
  if (node.is(Op::has_next))
    return build_.compare(Op::less, next, build_.call(Op::length, span, std::move(list)), span);
  Node step = build_.update(next, [](Node old) { return shifted(std::move(old), 1); }, span);
  step.number = 1;
  const ir::Type type = types_[list.type];
  return typed(Op::index, type.parts[0], span, std::move(list),
               shifted(std::move(step), type.first));
}

}  // namespace nlpt::sema
