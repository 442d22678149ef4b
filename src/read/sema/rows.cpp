#include "sema/rows.h"

#include <array>

namespace nlpt::sema {
namespace {

using ir::Kind;
using Role = ir::Pattern::Role;

constexpr int kNever = 100;
constexpr int kAnything = 4;

struct Conversion {
  Kind from;
  Kind to;
  int cost;
  int cost_in_cpp;
};

// clang-format off
constexpr auto kConversions = std::to_array<Conversion>({
    {Kind::integer,     Kind::real,      1,      1},
    {Kind::real,        Kind::integer,   6,      6},
    {Kind::character,   Kind::text,      1,      1},
    {Kind::text,        Kind::character, 10,     10},
    {Kind::text,        Kind::bytes,     kNever, 1},
    {Kind::bytes,       Kind::text,      1,      1},
    {Kind::byte,        Kind::integer,   1,      1},
    {Kind::byte,        Kind::real,      2,      2},
    {Kind::byte,        Kind::bytes,     4,      4},
    {Kind::byte,        Kind::text,      5,      5},
    {Kind::bytes,       Kind::byte,      kNever, 9},  // A literal of one character.
    {Kind::bytes,       Kind::integer,   kNever, 12},
    {Kind::integer,     Kind::byte,      kNever, 3},
    {Kind::boolean,     Kind::integer,   5,      1},
    {Kind::boolean,     Kind::real,      6,      2},
    {Kind::boolean,     Kind::byte,      kNever, 3},
    {Kind::integer,     Kind::boolean,   7,      3},
    {Kind::enumeration, Kind::integer,   2,      2},
    {Kind::character,   Kind::integer,   7,      7},
    {Kind::text,        Kind::real,      9,      kNever},
    {Kind::text,        Kind::integer,   9,      kNever},
    {Kind::character,   Kind::real,      9,      kNever},
    {Kind::text,        Kind::date,      7,      kNever},
    {Kind::integer,     Kind::text,      8,      kNever},
    {Kind::real,        Kind::text,      8,      kNever},
    {Kind::integer,     Kind::bytes,     kNever, 8},
});
// clang-format on

constexpr auto kKindCount = static_cast<std::size_t>(Kind::unknown) + 1;

// kConversions by `from` and then `to`, since each operand of each row asks.
constexpr auto costs_by_kind(int Conversion::* cost) {
  std::array<std::array<int, kKindCount>, kKindCount> costs{};
  for (auto& row : costs) row.fill(kNever);
  for (const Conversion& one : kConversions)
    costs[ir::type_of(one.from)][ir::type_of(one.to)] = one.*cost;
  return costs;
}

constexpr auto kCosts = costs_by_kind(&Conversion::cost);
constexpr auto kCostsInCpp = costs_by_kind(&Conversion::cost_in_cpp);

}  // namespace

std::optional<int> conversion_cost(const Shape& from, Kind to, bool is_cpp) {
  if (from.kind == to || from.kind == Kind::unknown || to == Kind::unknown) return 0;
  if (from.kind == Kind::list && from.item == Kind::byte && (to == Kind::bytes || to == Kind::text))
    return to == Kind::bytes ? 2 : 3;
  const int cost = (is_cpp ? kCostsInCpp : kCosts)[ir::type_of(from.kind)][ir::type_of(to)];
  return cost < kNever ? std::optional(cost) : std::nullopt;
}

Kind nearest_kind(const ir::Pattern& pattern, const Shape& operand, bool is_cpp) {
  Kind nearest = pattern.kinds[0];
  int least = kNever;
  for (const Kind kind : pattern.kinds) {
    const int cost = conversion_cost(operand, kind, is_cpp).value_or(kNever);
    if (cost < least) std::tie(least, nearest) = std::pair(cost, kind);
  }
  return nearest;
}

std::optional<int> cost_of_row(const ir::Operation& row, std::span<const Shape> operands,
                               bool is_cpp) {
  if (row.operands.size() != operands.size()) return std::nullopt;
  int total = 0;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const ir::Pattern& pattern = row.operands[i];
    if (pattern.role == Role::any) {
      total += kAnything;
      continue;
    }
    const Shape& first = operands[0];
    const Kind wanted = pattern.role == Role::kinds  ? nearest_kind(pattern, operands[i], is_cpp)
                        : pattern.role == Role::same ? first.kind
                        : pattern.role == Role::item ? first.item
                        : pattern.role == Role::key  ? first.key
                                                     : first.leaf;
    const std::optional<int> cost = conversion_cost(operands[i], wanted, is_cpp);
    // A list in braces, say, fits a set; the lowering decides.
    const bool may_fit =
        pattern.role != Role::kinds && !ir::is_plain(wanted) && !ir::is_plain(operands[i].kind);
    if ((!cost && !may_fit) || (i == 0 && row.changes_first && cost != 0)) return std::nullopt;
    total += cost.value_or(kAnything);
  }
  return total;
}

const ir::Operation* best_row(ir::Op op, std::span<const Shape> operands, bool is_cpp) {
  const ir::Operation* best = nullptr;
  int least = kNever;
  for (const ir::Operation& row : ir::operations_of(op)) {
    const int cost = cost_of_row(row, operands, is_cpp).value_or(kNever);
    if (cost < least) std::tie(least, best) = std::pair(cost, &row);
    if (least == 0) break;
  }
  return best;
}

}  // namespace nlpt::sema
