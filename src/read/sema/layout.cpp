#include "sema/layout.h"

#include <array>

#include "text/words.h"

namespace nlpt::sema {
namespace {

// The number stands for the *.
constexpr std::array kStatements = {"*-based",
                                    "*-indexed",
                                    "* based",
                                    "* indexed",
                                    "index starts at *",
                                    "indexing starts at *",
                                    "starting from index *",
                                    "numbered from *",
                                    "indexed from *",
                                    "indices start at *",
                                    "indexes start at *",
                                    "positions start at *",
                                    "counted from *",
                                    "positions count from *"};

// Each of those with each number in its place, and that number.
std::vector<std::pair<std::string, int>> spelt_statements() {
  std::vector<std::pair<std::string, int>> all;
  for (const auto& [number, value] : {std::pair{"0", 0}, {"zero", 0}, {"1", 1}, {"one", 1}}) {
    for (std::string phrase : kStatements)
      all.emplace_back(phrase.replace(phrase.find('*'), 1, number), value);
  }
  return all;
}

// None if it states both.
std::optional<std::int64_t> stated_first(const Listing& listing) {
  static const auto phrases = spelt_statements();
  std::set<std::int64_t> stated;
  for (const Line& line : listing.lines) {
    if (line.comment.empty() && line.text.find("ed from") == std::string::npos &&
        line.text.find("-based") == std::string::npos &&
        line.text.find("-indexed") == std::string::npos)
      continue;
    const std::string said = lower_case(line.comment + " " + line.text);
    for (const auto& [phrase, value] : phrases) {
      if (said.find(phrase) != std::string::npos) stated.insert(value);
    }
  }
  return stated.size() == 1 ? std::optional(*stated.begin()) : std::nullopt;
}

bool is_from_outside(const Slot& slot) { return slot.has(kParameter) && !slot.has(kArgument); }

bool is_exact(const Slot& slot) {
  return slot.has(kMeasured | kAppended | kLiteral | kFilled) || is_from_outside(slot) ||
         ir::is_string(slot.kind) || (slot.has(kSearched) && slot.has(kAllocated));
}

std::optional<std::int64_t> evident_first(const Unit& unit, const Slot& slot) {
  const ir::Semantics& semantics = unit.semantics;
  if (slot.lower) return slot.lower;
  if (slot.has(kAtZero) && semantics.first_index_adapts) return 0;
  if (unit.first_is_stated) return std::nullopt;
  if (semantics.first_index) {
    const bool from_zero =
        slot.least == 0 && slot.greatest != 0 && unit.is_exam() && slot.kind == Kind::list;
    return from_zero && semantics.first_index_adapts ? slot.least : std::nullopt;
  }
  // From 0 to n inclusive over n elements: the 0 is a case that the loop treats apart.
  const bool whole = slot.has(kFilled) || ir::is_string(slot.kind);
  if (slot.least == 0 && slot.greatest == 0 && whole && !slot.has(kAllocated)) return std::nullopt;
  if (slot.least && *slot.least <= 0) return 0;
  if (slot.greatest >= 0 && (slot.least || whole || slot.has(kLiteral | kAppended))) return 1;
  if (slot.greatest)
    return slot.least == 1 && slot.greatest == -1 ? std::nullopt : std::optional(0);
  return std::nullopt;
}

}  // namespace

bool is_sparse(const Slot& slot) {
  return slot.has(kWritten) && !slot.has(kAllocated) && !is_exact(slot);
}

bool fills_table(Unit& unit, int slot, const Node& value) {
  const Slot& table = unit.slots[slot];
  return table.kind == Kind::map && table.filling >= 0 &&
         to_string(unit.fillings[table.filling]) == to_string(value);
}

void find_usual_first(Unit& unit) {
  if (unit.semantics.is_cpp) return;
  unit.usual_first = stated_first(unit.listing);
  unit.first_is_stated = unit.usual_first.has_value();
  int balance = 0;
  for (int i = Slots::kFirstFree; i < unit.slots.size(); ++i) {
    if (unit.slots.find(i) != i || !is_exact(unit.slots[i])) continue;
    if (const auto first = evident_first(unit, unit.slots[i])) balance += *first == 1 ? 1 : -1;
  }
  if (!unit.first_is_stated && balance != 0) unit.usual_first = balance > 0 ? 1 : 0;
}

Layout layout_of(Unit& unit, int index) {
  const Slot& slot = unit.slots[index];
  const std::optional<int> fixed = unit.semantics.first_index;
  Layout layout{.exact = is_exact(slot)};
  if (unit.semantics.is_cpp) return layout;
  const std::optional<std::int64_t> evident = evident_first(unit, slot);
  layout.first =
      evident.value_or(fixed && !unit.first_is_stated
                           ? *fixed
                           : unit.usual_first.value_or(slot.least == 1 && !slot.greatest ? 1 : 0));
  const bool may_start_at_zero =
      !fixed || (slot.has(kMayBeAtZero) && unit.semantics.first_index_adapts);
  if (!layout.exact && !slot.lower && may_start_at_zero) layout.first = 0;
  layout.generous =
      !layout.exact && !slot.lower && layout.first == 0 && fixed != 0 && slot.greatest != -1;
  layout.doubtful =
      layout.exact && !evident && !fixed && !unit.usual_first && !is_from_outside(slot);
  layout.grows = slot.has(kWritten) && !is_from_outside(slot) &&
                 (slot.has(kGrows) || (!slot.has(kAllocated | kFilled) && slot.listed == 0));
  return layout;
}

std::optional<std::int64_t> constant_value(const Unit& unit, const Node& node) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 31;
  if (node.is(Op::integer)) return node.number;
  if (node.is(Op::variable))
    return unit.facts[node.id].assignments == 1 ? unit.facts[node.id].integer : std::nullopt;
  if ((!node.is(Op::add) && !node.is(Op::subtract) && !node.is(Op::multiply)) || node.size() != 2)
    return std::nullopt;
  const std::optional<std::int64_t> b = constant_value(unit, node[1]);
  const std::optional<std::int64_t> a = b ? constant_value(unit, node[0]) : std::nullopt;
  if (!a || *a > kLargest || *a < -kLargest || *b > kLargest || *b < -kLargest) return std::nullopt;
  return node.is(Op::add) ? *a + *b : node.is(Op::subtract) ? *a - *b : *a * *b;
}

}  // namespace nlpt::sema
