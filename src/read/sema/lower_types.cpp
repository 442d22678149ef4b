// The type that each slot has come to, and the first values of variables and fields.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sema/lowering.h"

namespace nlpt::sema {
namespace {

constexpr int kDeepestType = 8;
constexpr std::size_t kMostRetypings = 24;
// The least size of each dimension of a roomy array, by how many dimensions it has.
constexpr std::array<std::int64_t, 4> kRoomySizes = {300'005, 1005, 105, 25};
constexpr std::int64_t kLargestToEnlarge = 5'000'000;
constexpr double kMostElements = 1e8;

}  // namespace

TypeId Lowering::type_of(int index, int depth) {
  Slots& slots = unit_.slots;
  index = slots.find(index);
  const Slot& slot = slots[index];
  if (!slot.known() || depth > kDeepestType) return kInteger;
  if (ir::is_plain(slot.kind)) return ir::type_of(slot.kind);
  if (const auto found = slot_types_.find(index); found != slot_types_.end()) return found->second;
  ir::Type type{.kind = slot.kind, .spelling = slot.kind == Kind::foreign ? slot.spelling : ""};
  const auto part = [&](int inner) {
    type.parts.push_back(inner < 0 ? kInteger : type_of(inner, depth + 1));
  };
  if (slot.kind == Kind::map) part(slot.key);
  if (ir::is_container(slot.kind) || slot.kind == Kind::pointer) part(slot.item);
  if (slot.kind == Kind::tuple || slot.kind == Kind::foreign)
    std::ranges::for_each(slot.parts, part);
  if (slot.kind == Kind::list) type.first = layout_of(unit_, index).first;
  if (slot.kind == Kind::record || slot.kind == Kind::reference || slot.kind == Kind::enumeration)
    type.definition = slot.definition;
  std::ranges::replace(type.parts, kNothing, kInteger);
  const TypeId id = types_.intern(type);
  if (depth == 0) slot_types_[index] = id;
  return id;
}

void Lowering::settle_types() {
  for (std::size_t id = 0; id < unit_.facts.size(); ++id) {
    const Facts& facts = unit_.facts[id];
    ir::Symbol& symbol = program_.symbols[id];
    symbol.type = type_of(facts.slot);
    const Kind kind = types_.kind(symbol.type);
    if (symbol.storage != ir::Symbol::Storage::parameter) continue;
    const bool is_whole = ir::is_container(kind) || (kind == Kind::record && !is_cpp());
    const bool is_inferred =
        is_cpp() && unit_.choices.retyped.contains(unit_.key_of(static_cast<int>(id)));
    symbol.by_reference = facts.passing == Op::by_reference ||
                          (is_whole && (facts.passing == Op::unsaid || is_inferred) &&
                           unit_.semantics.lists_by_reference);
    if (is_whole && !symbol.by_reference && facts.passing == Op::unsaid && facts.changed_in_part &&
        unit_.slots.kind(unit_.headers[symbol.function].slot) == Kind::nothing) {
      unit_.guess(
          {symbol.line}, 0,
          fmt::format("'{}' is passed by value, so the caller's does not change", symbol.name));
    }
  }
  for (std::size_t id = 0; id < unit_.headers.size(); ++id)
    program_.functions[id].result = type_of(unit_.headers[id].slot);
  for (std::size_t record = 0; record < unit_.fields.size(); ++record) {
    for (std::size_t i = 0; i < unit_.fields[record].size(); ++i)
      program_.records[record].fields[i].type = type_of(unit_.fields[record][i].slot);
  }
  for (std::size_t record = 0; record < unit_.fields.size(); ++record) {
    for (std::size_t i = 0; i < unit_.fields[record].size(); ++i) {
      WrittenField& written = unit_.fields[record][i];
      const TypeId type = program_.records[record].fields[i].type;
      // A record that comes to hold itself, or a later one, by inference.
      if (types_.kind(type) == Kind::record && types_[type].definition >= static_cast<int>(record))
        unit_.error(written.declaration.span, Problem::wrong_type,
                    "a record cannot hold itself: use a pointer or a class");
      Node start = initial_value(written.declaration, type, written.slot);
      if (!start.is(Op::fresh)) program_.records[record].fields[i].initial = std::move(start);
    }
  }
}

Node Lowering::array(Node& type, std::size_t dimension, TypeId as, int slot, Node* filling) {
  const Span span = type.span;
  if (dimension == type.size() && filling == nullptr && ir::is_number(types_.kind(as)) &&
      unit_.slots[slot].has(kMayBeNull)) {
    Node nil = typed(Op::null, as, span);
    return build_.convert(null(nil), as);
  }
  if (dimension == type.size())
    return filling != nullptr ? build_.convert(value(*filling), as) : created(type[0], as, slot);
  if (types_.kind(as) != Kind::list) return typed(Op::fresh, as, span);
  const Layout layout = layout_of(unit_, slot);
  Node& written = type[dimension];
  const bool ranged = written.is(Op::range);
  const std::optional<std::int64_t> known = constant_value(unit_, ranged ? written[1] : written);
  ++in_index_;
  Node size =
      shifted(whole_number(value(ranged ? written[1] : written)), ranged ? 1 - types_[as].first
                                                                  : layout.generous ? 1
                                                                                    : 0);
  --in_index_;
  if (unit_.choices.roomy && !layout.exact && known.value_or(0) < kLargestToEnlarge) {
    size =
        known ? at(span,
                   ir::make_integer(std::max(
                       *known + 10, kRoomySizes.at(std::min<std::size_t>(type.size() - 1, 4) - 1))))
              : shifted(std::move(size), 10);
  }
  if (size.is(Op::integer) && size.number < (is_cpp() ? 1 : 0) &&
      !(size.number == 0 && layout.exact))
    unit_.error(span, Problem::bad_value, "its size is not positive");
  Node made = typed(Op::new_list, as, span, std::move(size),
                    array(type, dimension + 1, types_.item(as), unit_.slots.item(slot), filling));
  // C++ programs often stray just past an array's end, and survive.
  if (is_cpp() && !layout.exact) made.number = type.size() == 2 ? 5 : 1;
  double elements = 1;
  for (const Node* level = &made; level->is(Op::new_list); level = &(*level)[1])
    elements *= (*level)[0].is(Op::integer) ? static_cast<double>((*level)[0].number) : 1;
  if (elements > kMostElements) unit_.fault(span, Problem::memory, "the array is too large");
  return made;
}

Node Lowering::created(Node& type, TypeId as, int slot) {
  if (type.is(Op::array_of)) return array(type, 1, as, slot, nullptr);
  if (type.is(Op::filled) && type[0].is(Op::array_of)) return array(type[0], 1, as, slot, &type[1]);
  if (type.is(Op::object_type)) {
    return types_.kind(as) == Kind::reference
               ? typed(Op::new_object, as, type.span)
               : build_.fault(type, as, fmt::format("is an object, not {}", spell(program_, as)));
  }
  if (type.is(Op::filled) && !fills_table(unit_, slot, type[1]) &&
      (!is_literal(type[1].op) || type[1].number != 0 || !type[1].text.empty()))
    unit_.guess(type.span, kFairGuess, "it has no size, so there is nothing to fill");
  return typed(Op::fresh, as, type.span);
}

Node Lowering::initial_value(Node& declaration, TypeId as, int slot) {
  Node& type = declaration[1];
  if (declaration.size() < 3) return created(type, as, slot);
  const Span span = declaration.span;
  Node& source = declaration[2];
  const bool is_table =
      type.is(Op::array_of) && type.size() == 3 && type[2].is(Op::integer) && type[2].number > 0;
  // C++ lets the rows run together.
  if (is_table && source.is(Op::braces) && source.size() > 0 && is_literal(source[0].op) &&
      !source[0].is(Op::text)) {
    const TypeId row = types_.item(as);
    Node rows = typed(Op::make, as, span);
    for (std::size_t i = 0; i < source.size(); ++i) {
      if (static_cast<std::int64_t>(i) % type[2].number == 0)
        rows.operands.push_back(typed(Op::make, row, span));
      rows.operands.back().operands.push_back(build_.convert(value(source[i]), types_.item(row)));
    }
    source = make(Op::it, std::move(rows));
  }
  Node given = build_.convert(value(source), as);
  if (!type.is(Op::array_of) || types_.kind(as) != Kind::list ||
      (!given.is(Op::make) && !given.is(Op::fresh)))
    return given;
  // The elements that a literal does not reach have their defaults.
  Node made = created(type, as, slot);
  const bool all_zero = std::ranges::all_of(given.operands, [](const Node& item) {
    return is_literal(item.op) && item.number == 0 && item.real == 0 && item.text.empty();
  });
  if (all_zero || !made.is(Op::new_list)) return made;
  if (made[0].is(Op::integer) && made[0].number < std::ssize(given.operands))
    unit_.error(span, Problem::out_of_range, "it has more values than elements");
  if (made[0].is_integer(std::ssize(given.operands)) && !made[1].is(Op::new_list)) return given;
  return build_.call_own(
      "starting_with", as, nodes_of(std::move(made), std::move(given)), {"whole", "start"},
      [&](const Nodes& parameters) {
        const Node i = build_.new_variable("i", kInteger, {});
        const auto item = [&](const Node& list) {
          return typed(Op::index, types_.item(as), {}, list, i);
        };
        const std::int64_t first = types_[as].first;
        Node last = shifted(build_.call(Op::length, {}, parameters[1]), first - 1);
        return Nodes{
            make(Op::count_loop, i, ir::make_integer(first), std::move(last), ir::make_integer(1),
                 make(Op::block, build_.assign(item(parameters[0]), item(parameters[1]), {}))),
            make(Op::return_, parameters[0])};
      },
      span);
}

Node Lowering::literal(Node& node, std::size_t first_item) {
  const TypeId as = type_of(node.type);
  const ir::Type type = types_[as];
  const std::size_t count = node.size() - first_item;
  if (ir::is_plain(type.kind) && count == 1) return build_.convert(value(node[first_item]), as);
  if (count == 0) return typed(Op::fresh, as, node.span);
  std::vector<TypeId> parts = type.parts;
  if (type.kind == Kind::record) {
    for (const ir::Field& field : program_.records[type.definition].fields)
      parts.push_back(field.type);
  }
  const bool by_parts = type.kind == Kind::tuple || type.kind == Kind::record;
  if (by_parts ? parts.size() != count : !ir::is_container(type.kind))
    return build_.fault(
        node, as, fmt::format("has {} parts, which do not make {}", count, spell(program_, as)));

  const TypeId item =
      type.kind == Kind::map ? types_.intern({Kind::tuple, parts}) : types_.item(as);
  Node made = typed(Op::make, as, node.span);
  for (std::size_t i = 0; i < count; ++i)
    made.operands.push_back(
        build_.convert(value(node[first_item + i]), by_parts ? parts[i] : item));
  return made;
}

void Lowering::offer_retypings() {
  std::set<VariableKey> seen;
  for (int id = 0; id < std::ssize(unit_.facts); ++id) {
    const Facts& facts = unit_.facts[id];
    const ir::Symbol& symbol = program_.symbols[id];
    if (facts.slot < 0 || facts.is_counter || symbol.line == ir::kNoLine) continue;
    const Slot& slot = unit_.slots[facts.slot];
    const Kind kind = types_.kind(symbol.type);
    const bool is_input = slot.has(kInput);
    if (is_input && !slot.stated && ir::is_plain(kind) && !slot.has(kStatedInput) &&
        symbol.storage != ir::Symbol::Storage::parameter)
      unit_.analysis.inferred_inputs.push_back(id);
    const VariableKey key = unit_.key_of(id);
    if (seen.size() >= kMostRetypings || unit_.choices.retyped.contains(key) ||
        (!ir::is_number(kind) && !(is_input && kind == Kind::text)))
      continue;
    const int reading = unit_.choices.readings[symbol.line];
    const bool stated = slot.stated && reading != kNoReading &&
                        unit_.listing.lines[symbol.line].readings[reading].states_types;
    if ((!is_input && !is_cpp() && !stated && kind == Kind::integer) || !seen.insert(key).second)
      continue;
    const auto offer = [&](Kind other, float cost) {
      unit_.analysis.retypings.push_back({key, other, symbol.line, cost, stated});
    };
    if (kind != Kind::integer) offer(Kind::integer, stated ? 9 : 4);
    if (kind != Kind::real) offer(Kind::real, stated ? 9 : 5);
    if (kind != Kind::text && is_input && !stated) offer(Kind::text, 6);
  }
}

}  // namespace nlpt::sema
