// What each statement says of the types in it.
#include <algorithm>

#include "ir/effects.h"
#include "sema/inference.h"
#include "sema/layout.h"

namespace nlpt::sema {
namespace {

// A type travels up one call in each walk, so a short program may have more of them.
constexpr std::size_t kWalksAllowed = 40;
constexpr std::size_t kLinesToWalk = 100'000;

// `n - 1` as n and -1.
std::pair<const Node*, std::int64_t> split_offset(const Node& node) {
  constexpr std::int64_t kFarthest = 1000;
  if ((node.is(Op::add) || node.is(Op::subtract)) && node[1].is(Op::integer) &&
      node[1].number < kFarthest && node[1].number > -kFarthest) {
    const auto [base, offset] = split_offset(node[0]);
    return {base, offset + (node.is(Op::add) ? node[1].number : -node[1].number)};
  }
  return {&node, 0};
}

std::optional<std::int64_t> offset_from_length(const Node& node) {
  const auto [base, offset] = split_offset(node);
  return base->is(Op::variable) || base->is(Op::length) ? std::optional(offset) : std::nullopt;
}

std::optional<std::int64_t> literal_value(const Node& node) {
  return node.is(Op::integer) && node.number < INT32_MAX && node.number > INT32_MIN
             ? std::optional(node.number)
             : std::nullopt;
}

// What a line that reads a value of this type says of it.
Uses uses_of(const Node& stated) {
  if (stated.is(Op::number_type)) return kNumeric;
  return stated.is(Op::any_type) ? 0U : kStatedInput | (stated.is(Op::integer_type) ? kCounts : 0U);
}

}  // namespace

Inference::Inference(Unit& unit)
    : unit_(unit),
      program_(unit.program),
      slots_(unit.slots),
      is_cpp_(unit.semantics.is_cpp),
      walks_left_(std::max(kWalksAllowed, kLinesToWalk / (unit.program.lines.size() + 100))) {}

int Inference::plain(Kind kind) const {
  if (is_cpp_ && kind == Kind::text) return ir::type_of(Kind::bytes);
  return ir::type_of(is_cpp_ && kind == Kind::character ? Kind::byte : kind);
}

void Inference::start() {
  std::vector<int> parents;
  parents.reserve(program_.records.size());
  for (const ir::Record& record : program_.records) parents.push_back(record.parent);
  slots_ = Slots(std::move(parents));
  const auto forget = [](Node& tree) { for_each_node(tree, [](Node& node) { node.type = -1; }); };
  const auto retyped = [&](const VariableKey& key, int slot) {
    const auto found = unit_.choices.retyped.find(key);
    if (found == unit_.choices.retyped.end()) return false;
    if (found->second != Kind::unknown) {
      slots_[slot].kind = static_cast<Kind>(plain(found->second));
      slots_[slot].stated = true;
    }
    return true;
  };
  for (int symbol = 0; symbol < std::ssize(unit_.facts); ++symbol) {
    const int slot = unit_.facts[symbol].slot = slots_.fresh();
    ignored_.push_back(!unit_.choices.retyped.empty() && retyped(unit_.key_of(symbol), slot));
  }
  for (std::size_t record = 0; record < unit_.fields.size(); ++record) {
    for (std::size_t i = 0; i < unit_.fields[record].size(); ++i) {
      WrittenField& field = unit_.fields[record][i];
      forget(field.declaration);
      const int stated = type(field.declaration[1]);
      field.slot =
          field.owner == static_cast<int>(record) ? stated : unit_.fields[field.owner][i].slot;
    }
  }
  unit_.fillings.clear();
  for (auto& [name, attribute] : unit_.attributes) attribute.table = slots_.fresh(Kind::map);
  returns_.resize(program_.functions.size());
  for (std::size_t id = 0; id < program_.functions.size(); ++id) {
    ir::Function& function = program_.functions[id];
    Header& header = unit_.headers[id];
    forget(function.body);
    forget(header.result);
    header.slot = slots_.fresh();
    if (id != ir::kMain && !retyped({function.line, "return"}, header.slot))
      header.slot = type(header.result);
    for (Node& parameter : header.parameters) {
      forget(parameter);
      // `T[0..n-1]` may be text.
      Node& stated = parameter[1];
      if (stated.is(Op::array_of) && stated.size() == 2 &&
          (stated[0].is(Op::any_type) || stated[0].is(Op::no_type)) && !is_cpp_ &&
          !unit_.is_exam()) {
        slots_.mark(value(parameter[0]), kIndexed);
        bound(parameter[0].type, stated[1]);
      } else {
        declaration(parameter[0], stated);
      }
      Slot& slot = slots_[parameter[0].type];
      slot.uses = (slot.uses & ~kAllocated) | kParameter |
                  (parameter[1].is(Op::array_of) && !is_cpp_ ? kMeasured : 0U);
    }
    if (function.owner < 0) continue;
    Slot& self = slots_[unit_.facts[function.parameters[0]].slot];
    self = {self.parent, Kind::reference, true};
    self.definition = function.owner;
  }
  // A method has the types of the one that it overrides.
  for (std::size_t id = 1; id < program_.functions.size(); ++id) {
    ir::Function& method = program_.functions[id];
    if (method.owner < 0 || method.is_constructor) continue;
    const int other = unit_.method_named(program_.records[method.owner].parent, method.name);
    if (other < 0 || program_.functions[other].parameters.size() != method.parameters.size())
      continue;
    method.overrides = other;
    method.name = program_.functions[other].name;
    slots_.unite(unit_.headers[id].slot, unit_.headers[other].slot);
    for (std::size_t i = 1; i < method.parameters.size(); ++i) {
      const int theirs = program_.functions[other].parameters[i];
      slots_.unite(unit_.facts[method.parameters[i]].slot, unit_.facts[theirs].slot);
      unit_.facts[method.parameters[i]].passing = unit_.facts[theirs].passing;
    }
  }
}

void Inference::walk() {
  ranges_.assign(unit_.facts.size(), {});
  for (std::vector<WrittenField>& fields : unit_.fields) {
    for (WrittenField& field : fields) {
      type(field.declaration[1]);
      if (field.declaration.size() > 2) slots_.flow(value(field.declaration[2]), field.slot);
    }
  }
  const int count = static_cast<int>(program_.functions.size());
  for (int step = 0; step < count; ++step) {
    function_ = backwards_ ? count - 1 - step : step;
    statement(program_.functions[function_].body);
  }
  backwards_ = !backwards_;
}

void Inference::declaration(Node& variable, Node& written) {
  const int slot = value(variable);
  const int stated = type(written);
  if (!ignored_[variable.id]) slots_.unite(slot, stated);
}

void Inference::written(Node& place) {
  if (place.is(Op::variable)) ranges_[place.id].is_still_zero = false;
  for (Node* part = &place; part->is(Op::index) && part->size() == 2; part = &(*part)[0]) {
    const int object = (*part)[0].type;
    const Node& key = *split_offset((*part)[1]).first;
    const Range range = key.is(Op::variable) ? ranges_[key.id] : Range{};
    const std::int64_t listed = slots_[object].listed;
    const bool goes_on =
        (range.is_loop && listed > 0 && range.least >= listed) ||
        (key.is(Op::length) && key[0] == (*part)[0] &&
         split_offset((*part)[1]).second == unit_.semantics.first_index.value_or(0));
    slots_.mark(object, kWritten | (goes_on ? kGrows : 0U));
  }
}

void Inference::assignment(Node& place, Node& source) {
  const int from = value(source);
  const int to = value(place);
  slots_.flow(from, to);
  share_evidence(from, to);
  written(place);
  if (place.is(Op::variable) && source.is(Op::variable) && !ranges_[place.id].is_loop) {
    lower_to(ranges_[place.id].least, ranges_[source.id].least);
    raise_to(ranges_[place.id].greatest, ranges_[source.id].greatest);
  }
  if (!place.is(Op::variable) || ranges_[place.id].is_loop) return;
  Range& range = ranges_[place.id];
  if (literal_value(source) >= 0) lower_to(range.least, source.number);
  if (split_offset(source).first->is(Op::length))
    raise_to(range.greatest, offset_from_length(source));
}

void Inference::read(Node& place, Node* stated) {
  int slot = value(place);
  written(place);
  if (ir::is_container(slots_.kind(slot)) &&
      !(is_cpp_ && slots_.kind(slots_.item(slot)) == Kind::byte)) {
    slots_.mark(slot, kFilled);
    slot = slots_.item(slot);
  }
  slots_.mark(slot, kInput);
  if (stated == nullptr) return;
  const int said = type(*stated);
  slots_.mark(slot, uses_of(*stated));
  if (slots_[said].known()) slots_.flow(said, slot);
}

void Inference::counted_loop(Node& loop) {
  const int counter = value(loop[0]);
  const Node* step = &loop[4];
  const bool down = step->is(Op::downwards) || literal_value(*step).value_or(0) < 0;
  for (Node* part : {&loop[1], &loop[2], &loop[4]}) {
    if (part->is(Op::unsaid)) continue;
    const int slot = value(*part);
    const bool is_real = loop[1].is(Op::real) || ir::contains(*step, Op::real);
    slots_.mark(slot, kNumeric | (is_real || (part == &loop[2] && ir::contains(*part, Op::quotient))
                                      ? 0U
                                      : kCounts));
    // A bound that is not whole is rounded, but a step is not.
    const Kind kind = slots_.kind(slot);
    if (kind == Kind::real ? is_real || part == step
                           : kind != Kind::unknown && part == &loop[1] && kind != Kind::text)
      slots_.flow(slot, counter);
  }
  if (!slots_[counter].known() && (slots_[loop[1].type].known() || is_late_))
    slots_.widen(counter, Kind::integer);
  const Node& top = loop[down ? 1 : 2];
  Range range{literal_value(loop[down ? 2 : 1]), offset_from_length(top), true};

  const bool stops_short =
      loop[3].is(Op::before) || (loop[3].is(Op::unsaid) && range.least == 0 && top.is(Op::length) &&
                                 unit_.semantics.loose_loops);
  if (range.greatest && stops_short && !down) --*range.greatest;
  if (loop[0].is(Op::variable)) ranges_[loop[0].id] = range;
}

void Inference::each_loop(Node& loop) {
  Node& bound = loop[0].is(Op::by_reference) ? loop[0][0] : loop[0];
  const int whole = value(loop[1]);
  if (loop.is(Op::each_at)) slots_.widen(value(loop[2]), Kind::integer);
  slots_.mark(whole, kMeasured);
  const Kind kind = slots_.kind(whole);
  if (bound.is(Op::tuple)) {
    for (std::size_t i = 0; i < bound.size(); ++i) {
      const int part = value(bound[i]);
      if (kind == Kind::map) slots_.flow(i == 0 ? slots_.key(whole) : slots_.item(whole), part);
      if (kind != Kind::map &&
          (kind != Kind::unknown ||
           (slots_[whole].has(kAppended) && slots_.kind(slots_.item(whole)) == Kind::tuple)))
        slots_.flow(slots_.part(slots_.item(whole), i, bound.size()), part);
    }
  } else if (kind == Kind::map && is_cpp_) {
    slots_.unite(slots_.key(whole), slots_.part(value(bound), 0, 2));
    slots_.unite(slots_.item(whole), slots_.part(bound.type, 1, 2));
  } else {
    const bool will_be_map =
        kind == Kind::unknown && slots_[whole].has(kMapOrSet) && slots_[whole].has(kWritten);
    const int item = kind == Kind::map || will_be_map ? slots_.key(whole)
                     : kind == Kind::foreign          ? whole
                                                      : slots_.item(whole);
    slots_.flow(item, value(bound));
    if (unit_.semantics.each_changes_items && kind == Kind::list &&
        slots_.kind(bound.type) == Kind::real && unit_.facts[bound.id].assignments > 1)
      slots_.flow(bound.type, item);
  }
}

void Inference::note_index(int object, const Node& key) {
  if (slots_.find(object) < Slots::kFirstFree) return;
  slots_.mark(object, kIndexed | (key.is_integer(0) ? kAtZero : 0U));
  Slot& slot = slots_[object];
  if (literal_value(key) <= 1 && literal_value(key) >= 0) lower_to(slot.least, key.number);
  const auto [base, offset] = split_offset(key);
  if (base->is(Op::length)) raise_to(slot.greatest, offset);
  if (!base->is(Op::variable)) return;
  const Range& range = ranges_[base->id];
  if (range.least && (range.is_loop || !unit_.semantics.first_index))
    lower_to(slot.least, *range.least + offset);
  if (range.greatest) raise_to(slot.greatest, *range.greatest + offset);
  if (range.least && *range.least + offset == 0) slots_.mark(object, kMayBeAtZero);
  if (range.is_still_zero && offset == 0) slots_.mark(object, kAtZero);
}

// `i ← 0` and then a `while` that never compares i with 0 starts at an index 0.
void Inference::note_first_turn(std::span<const Node> before, const Node& loop) {
  constexpr std::size_t kNear = 4;
  if (is_cpp_ || unit_.is_exam()) return;
  for (const Node& start : before.last(std::min(before.size(), kNear))) {
    if (!start.is(Op::assign) || !start[0].is(Op::variable)) continue;
    const auto is_it = [&](const Node& node) {
      return node.is(Op::variable) && node.id == start[0].id;
    };
    ranges_[start[0].id].is_still_zero =
        start[1].is_integer(0) && !any_node(loop, [&](const Node& test) {
          return is_comparison(test.op) && is_it(test[0]) && test[1].is(Op::integer) &&
                 test[1].number <= 1;
        });
  }
}

// Text is copied, but its copy counts from where it does.
void Inference::share_evidence(int a, int b) {
  if (std::min(slots_.find(a), slots_.find(b)) < Slots::kFirstFree ||
      !ir::is_string(slots_.kind(a)))
    return;
  for (int turn = 0; turn < 2; ++turn, std::swap(a, b)) {
    lower_to(slots_[a].least, slots_[b].least);
    raise_to(slots_[a].greatest, slots_[b].greatest);
    slots_.mark(a, slots_[b].uses & kAtZero);
  }
}

void Inference::print(Node& item) {
  if (item.is(Op::separated) || item.is(Op::words)) {
    for (Node& part : item.operands) print(part);
    return;
  }
  if (is_sum_after_text(item) && !is_cpp_) slots_.mark(value(item[0][1]), kNumeric);
  // What is printed whole has a length, if it turns out to be a list.
  if (const int slot = value(item);
      slots_[slot].has(kSequence) || (slots_.kind(slot) == Kind::list && !is_cpp_))
    slots_.mark(slot, kMeasured);
}

void Inference::statement(Node& node) {
  const bool is_loop =
      node.is(Op::while_loop) || node.is(Op::do_loop) || node.is(Op::c_loop) || node.is(Op::for_);
  loops_ += is_loop ? 1 : 0;
  switch (node.op) {
    case Op::declare:
      declaration(node[0], node[1]);
      if (node.size() > 2) assignment(node[0], node[2]);
      break;
    case Op::for_:
      counted_loop(node);
      statement(node.operands.back());
      break;
    case Op::each:
    case Op::each_at:
      each_loop(node);
      statement(node.operands.back());
      break;
    case Op::times:
      slots_.mark(value(node[0]), kNumeric | kCounts);
      statement(node[1]);
      break;
    case Op::return_:
      if (node.size() == 0) break;
      value(node[0]);
      if (function_ == ir::kMain || slots_.kind(node[0].type) == Kind::nothing) break;
      returns_[function_] =
          returns_[function_] || !(node[0].is(Op::call_function) && node[0].id == function_);
      // Only its calls say what an undefined function gives.
      if (program_.functions[function_].is_undefined)
        slots_.unite(node[0].type, unit_.headers[function_].slot);
      slots_.flow(node[0].type, unit_.headers[function_].slot);
      break;
    case Op::read:
      read(node[0], node.size() > 1 ? &node[1] : nullptr);
      break;
    case Op::read_from:
      slots_.mark(value(node[0]), kTextual);
      for (std::size_t i = 1; i < node.size(); ++i) read(node[i], nullptr);
      break;
    case Op::read_array:
    case Op::fill_range: {
      int slot = value(node[0]);
      for (std::size_t i = 2; i < node.size(); ++i) {
        if (!slots_[slot].known()) slots_.become(slot, Kind::list);
        const bool had_size = slots_[slot].has(kAllocated);
        bound(had_size ? slots_.fresh() : slot, node[i]);
        // `A[1..n]` has room for more if the program goes on to increase n.
        const bool grows = !had_size && !is_cpp_ && any_node(node[i], [&](const Node& part) {
          return part.is(Op::variable) && slots_[part.type].has(kRaised);
        });
        slots_.mark(slot, kFilled | (grows ? kGrows : 0U));
        slot = slots_.item(slot);
      }
      if (node.is(Op::read_array)) {
        slots_.mark(slot, kInput | uses_of(node[1]));
        if (slots_[type(node[1])].known()) slots_.flow(node[1].type, slot);
      } else {
        slots_.flow(value(node[1]), slot);
      }
      break;
    }
    case Op::print:
    case Op::write:
    case Op::stream:
    case Op::prompt:
    case Op::write_to:
      for (Node& item : node.operands) print(item);
      break;
    case Op::block:
    case Op::branch:
    case Op::while_loop:
    case Op::do_loop:
    case Op::c_loop:
    case Op::missing:
    case Op::get_record:
    case Op::put_record:
      for (std::size_t i = 0; i < node.size(); ++i) {
        if (i > 0 && node.is(Op::block) && node[i].is(Op::while_loop))
          note_first_turn(std::span(node.operands).first(i), node[i]);
        statement(node[i]);
      }
      if (node.is(Op::branch) || node.is(Op::while_loop)) slots_.mark(node[0].type, kTested);
      break;
    default:
      value(node);
  }
  loops_ -= is_loop ? 1 : 0;
}

bool infer(Unit& unit) {
  find_whole_quotients(unit);
  Inference(unit).run();
  find_usual_first(unit);
  return !unit.slots.has_clash();
}

}  // namespace nlpt::sema
