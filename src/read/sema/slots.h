// Type variables. Each use of a value adds evidence to its slot, and evidence only ever widens a
// type, so walking the program again and again comes to rest.
//
// A plain value flows one way: `total = n` widens total to hold n. Containers that meet are one
// type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/type.h"

namespace nlpt::sema {

using Uses = std::uint64_t;

// The first four, kHints, travel back from a place to the values that it is given.
inline constexpr Uses kNumeric = 1ULL << 0U;
// It is an index, a bound, a size or an operand of mod.
inline constexpr Uses kCounts = 1ULL << 1U;
inline constexpr Uses kIndexes = 1ULL << 2U;
inline constexpr Uses kTextual = 1ULL << 3U;
inline constexpr Uses kHints = kNumeric | kCounts | kIndexes | kTextual;

inline constexpr Uses kAdded = 1ULL << 4U;  // Added or put in order, as text can be too.
inline constexpr Uses kInput = 1ULL << 5U;
inline constexpr Uses kIndexed = 1ULL << 6U;
inline constexpr Uses kMeasured = 1ULL << 7U;  // Its length or its order matters.
inline constexpr Uses kWritten = 1ULL << 8U;   // By index.
inline constexpr Uses kAppended = 1ULL << 9U;
inline constexpr Uses kAllocated = 1ULL << 10U;
inline constexpr Uses kLiteral = 1ULL << 11U;
inline constexpr Uses kFilled = 1ULL << 12U;  // It gets all its elements at once.
inline constexpr Uses kGrows = 1ULL << 13U;   // It is written just past its end.
inline constexpr Uses kAtZero = 1ULL << 14U;
inline constexpr Uses kSearched = 1ULL << 15U;
inline constexpr Uses kParameter = 1ULL << 16U;
inline constexpr Uses kArgument = 1ULL << 17U;
inline constexpr Uses kMapOrSet = 1ULL << 18U;
// A list that may be a map, since nothing gives its size.
inline constexpr Uses kUnsized = 1ULL << 19U;
inline constexpr Uses kClash = 1ULL << 20U;   // It is given both numbers and text.
inline constexpr Uses kTested = 1ULL << 21U;  // As a truth value.
inline constexpr Uses kNull = 1ULL << 22U;
inline constexpr Uses kStatedInput = 1ULL << 23U;  // A line that reads it says as what.
inline constexpr Uses kFixedSize = 1ULL << 24U;
inline constexpr Uses kMayBeAtZero = 1ULL << 25U;  // It is indexed by a variable that starts at 0.
// Text that stands for a number whenever it spells one.
inline constexpr Uses kLoose = 1ULL << 26U;
inline constexpr Uses kOnceTruth = 1ULL << 27U;  // A number that is also given truth values.
inline constexpr Uses kWord = 1ULL << 28U;       // It is compared with a text that is no number.
inline constexpr Uses kOwner = 1ULL << 29U;      // It has attributes that no record declares.
inline constexpr Uses kMade = 1ULL << 30U;       // By `new`, with no class declared.
inline constexpr Uses kSetLike = 1ULL << 31U;    // It is ∅, or an operand of ∪, ∩ or ∖.
inline constexpr Uses kOrdered = 1ULL << 32U;    // It is used at an end, or sorted.
inline constexpr Uses kRanked = 1ULL << 33U;     // Its least or greatest item is taken out.
inline constexpr Uses kRaised = 1ULL << 34U;     // A variable that is increased by 1.
// These two travel with a value to its places.
inline constexpr Uses kMayBeNull = 1ULL << 35U;
inline constexpr Uses kInfinite = 1ULL << 36U;
inline constexpr Uses kSequence =
    kIndexed | kMeasured | kAppended | kLiteral | kSearched | kMapOrSet | kUnsized | kSetLike;

struct Slot {
  int parent = 0;
  ir::Kind kind = ir::Kind::unknown;
  bool stated = false;
  Uses uses = 0;
  int item = -1;
  int key = -1;
  std::vector<int> parts;  // Of a tuple or a foreign type.
  int definition = -1;
  std::string spelling;
  std::optional<std::int64_t> lower;  // A declared bound.
  // The least index seen, and the greatest as an offset from what seems to be a length.
  std::optional<std::int64_t> least;
  std::optional<std::int64_t> greatest;
  std::int64_t listed = 0;  // Items in a literal that it is given.
  int filling = -1;  // In Unit::fillings: what a table with no size holds until it is written.

  bool has(Uses any) const { return (uses & any) != 0; }
  bool known() const { return kind != ir::Kind::unknown; }
};

// The slot of a plain kind's literals and results is that kind's own number, and never changes.
class Slots {
 public:
  static constexpr int kFirstFree = ir::type_of(ir::Kind::date) + 1;

  // `parents` has each class's.
  explicit Slots(std::vector<int> parents = {});

  int fresh(ir::Kind kind = ir::Kind::unknown, bool stated = false);
  int find(int slot);
  int size() const { return static_cast<int>(slots_.size()); }
  // The reference lasts until the next new slot.
  Slot& operator[](int slot) { return slots_[find(slot)]; }
  ir::Kind kind(int slot) { return (*this)[slot].kind; }

  // Whether it, or its items some levels down, have any of these.
  bool has_within(int slot, Uses any);

  int item(int slot);
  int key(int slot);
  int part(int tuple, std::size_t index, std::size_t count);

  void mark(int slot, Uses uses);
  void widen(int slot, ir::Kind kind);
  void become(int slot, ir::Kind kind);
  void flow(int from, int to);
  void unite(int a, int b);

  bool take_news();  // Whether any slot has changed since it was last asked.
  bool has_clash() const { return has_clash_; }

 private:
  void clash(int slot);
  void widen_class(int from, int to);

  std::vector<Slot> slots_;
  std::vector<int> parents_;
  bool news_ = false;
  bool has_clash_ = false;
};

void lower_to(std::optional<std::int64_t>& least, std::optional<std::int64_t> other);
void raise_to(std::optional<std::int64_t>& greatest, std::optional<std::int64_t> other);

}  // namespace nlpt::sema
