#include "sema/slots.h"

#include <algorithm>
#include <utility>

namespace nlpt::sema {
namespace {

using ir::Kind;

// The narrowest kind that holds both; text if one is a number and the other is not.
Kind joined(Kind a, Kind b) {
  if (a == Kind::unknown || a == b) return b;
  if (is_arithmetic(a) && is_arithmetic(b)) {
    if (a == Kind::real || b == Kind::real) return Kind::real;
    return a == Kind::byte || b == Kind::byte ? Kind::byte : Kind::integer;
  }
  if (a == Kind::date || b == Kind::date) return Kind::date;
  const auto is_cpp = [](Kind kind) { return kind == Kind::bytes || kind == Kind::byte; };
  return is_cpp(a) || is_cpp(b) ? Kind::bytes : Kind::text;
}

bool clashes(Kind a, Kind b) {
  const auto is_count = [](Kind kind) { return ir::is_number(kind) || kind == Kind::boolean; };
  return (is_count(a) && ir::is_string(b)) || (is_count(b) && ir::is_string(a));
}

bool is_structured(Kind kind) { return !ir::is_plain(kind) && kind != Kind::unknown; }

}  // namespace

void lower_to(std::optional<std::int64_t>& least, std::optional<std::int64_t> other) {
  if (other) least = std::min(*other, least.value_or(*other));
}

void raise_to(std::optional<std::int64_t>& greatest, std::optional<std::int64_t> other) {
  if (other) greatest = std::max(*other, greatest.value_or(*other));
}

Slots::Slots(std::vector<int> parents) : parents_(std::move(parents)) {
  constexpr std::size_t kUsualCount = 64;
  slots_.reserve(kUsualCount);
  while (size() < kFirstFree) fresh(static_cast<Kind>(size()), true);
}

int Slots::fresh(Kind kind, bool stated) {
  slots_.push_back({size(), kind, stated});
  return size() - 1;
}

int Slots::find(int slot) {
  slot = std::max(slot, 0);  // A statement that stands for a value has none, and is `nothing`.
  while (slots_[slot].parent != slot)
    slot = slots_[slot].parent = slots_[slots_[slot].parent].parent;
  return slot;
}

bool Slots::has_within(int slot, Uses any) {
  constexpr int kLevels = 4;  // A slot may be its own item.
  for (int depth = 0; slot >= 0 && depth < kLevels; ++depth, slot = (*this)[slot].item) {
    if ((*this)[slot].has(any)) return true;
  }
  return false;
}

int Slots::item(int slot) {
  slot = find(slot);
  const Kind whole = slots_[slot].kind;
  if (ir::is_plain(whole))
    return ir::type_of(whole == Kind::bytes   ? Kind::byte
                       : ir::is_string(whole) ? Kind::character
                                              : Kind::integer);
  if (slots_[slot].item < 0) {
    const int made = fresh();
    slots_[slot].item = made;
  }
  return slots_[slot].item;
}

int Slots::key(int slot) {
  slot = find(slot);
  if (slots_[slot].kind != Kind::map && slots_[slot].known()) return item(slot);
  if (slots_[slot].key < 0) {
    const int made = fresh();
    slots_[slot].key = made;
  }
  return slots_[slot].key;
}

int Slots::part(int tuple, std::size_t index, std::size_t count) {
  tuple = find(tuple);
  if (!slots_[tuple].known()) become(tuple, Kind::tuple);
  if (slots_[tuple].kind != Kind::tuple) return item(tuple);
  while (slots_[tuple].parts.size() < std::max(count, index + 1)) {
    const int made = fresh();
    slots_[tuple].parts.push_back(made);
  }
  return slots_[tuple].parts[index];
}

void Slots::mark(int slot, Uses uses) {
  Slot& known = (*this)[slot];
  if (known.parent < kFirstFree || (known.uses & uses) == uses) return;
  known.uses |= uses;
  news_ = true;
}

void Slots::clash(int slot) {
  mark(slot, kClash | kLoose);
  has_clash_ = true;
}

void Slots::become(int slot, Kind kind) {
  Slot& known = (*this)[slot];
  if (known.stated || known.kind == kind) return;
  known.kind = kind;
  news_ = true;
}

void Slots::widen(int slot, Kind kind) {
  const Slot& known = (*this)[slot];
  if (known.stated || kind == Kind::nothing || is_structured(known.kind)) return;
  if (clashes(known.kind, kind)) clash(slot);
  if ((known.kind == Kind::boolean && ir::is_number(kind)) ||
      (kind == Kind::boolean && ir::is_number(known.kind)))
    mark(slot, kOnceTruth);
  become(slot, joined(known.kind, kind));
}

void Slots::widen_class(int from, int to) {
  Slot& place = slots_[to];
  const auto inherits = [&](int ancestor) {
    int record = slots_[from].definition;
    while (record >= 0 && record != ancestor) record = parents_[record];
    return record >= 0;
  };
  int common = place.definition;
  while (common >= 0 && !inherits(common)) common = parents_[common];
  if (place.stated || common == place.definition) return;
  if (common < 0) return clash(to);
  place.definition = common;
  news_ = true;
}

void Slots::flow(int from, int to) {
  from = find(from);
  to = find(to);
  if (from == to) return;
  const Slot& value = slots_[from];
  const Slot& place = slots_[to];
  mark(to, value.uses & (kMayBeNull | kInfinite));
  if (value.kind == Kind::reference && (place.kind == Kind::reference || !place.known())) {
    if (place.known()) return widen_class(from, to);
    slots_[to].definition = value.definition;
    return become(to, Kind::reference);
  }
  if (value.kind == Kind::foreign && place.known()) return;
  if (is_structured(value.kind) || is_structured(place.kind)) return unite(from, to);
  if (value.known() && !place.stated) mark(to, value.uses & (kLoose | kOnceTruth));
  if (value.known()) return widen(to, value.kind);
  if (!place.known() && ((value.uses | place.uses) & (kSequence | kOwner)) != 0)
    return unite(from, to);
  Uses hints = place.uses & kHints;
  if (ir::is_string(place.kind)) hints |= kTextual;
  if (ir::is_number(place.kind)) hints |= kNumeric;
  if (place.kind == Kind::integer && place.stated) hints |= kCounts;
  if (place.kind == Kind::boolean || place.kind == Kind::date || place.kind == Kind::byte) {
    if (value.has(kInput | kParameter) && !value.has(kHints)) become(from, place.kind);
  }
  mark(from, hints | (place.uses & kAdded));
  mark(to, slots_[from].uses & (kNumeric | kTextual));
}

void Slots::unite(int a, int b) {
  a = find(a);
  b = find(b);
  if (a == b) return;
  if (a < kFirstFree || b < kFirstFree) {
    const int free = std::max(a, b);
    if (is_structured(slots_[free].kind)) clash(free);
    return widen(free, slots_[std::min(a, b)].kind);
  }
  if (!slots_[a].known() || (slots_[b].stated && !slots_[a].stated)) std::swap(a, b);
  const Slot other = slots_[b];
  Slot& kept = slots_[a];
  if (other.known()) {
    const bool plain = ir::is_plain(kept.kind) && ir::is_plain(other.kind);
    const bool differ = kept.kind != other.kind || kept.definition != other.definition ||
                        (kept.lower && other.lower && kept.lower != other.lower);
    if (kept.kind == Kind::reference && other.kind == Kind::reference) {
      widen_class(b, a);
    } else if (differ && (!plain || other.stated || clashes(kept.kind, other.kind))) {
      clash(a);
      clash(b);
      if (!plain || kept.stated) {
        if (kept.item >= 0 && other.item >= 0 && !ir::is_plain(kept.kind) && !plain &&
            slots_[a].kind != Kind::map && other.kind != Kind::map && find(kept.item) != a &&
            find(other.item) != b && !is_structured(kind(other.item)))
          unite(kept.item, other.item);
        return;
      }
    }
    if (plain && !kept.stated) kept.kind = joined(kept.kind, other.kind);
  }
  slots_[b].parent = a;
  news_ = true;
  kept.uses |= other.uses;
  kept.listed = std::max(kept.listed, other.listed);
  kept.filling = std::max(kept.filling, other.filling);
  if (kept.spelling.empty() && other.has(kMade)) kept.spelling = other.spelling;
  lower_to(kept.lower, other.lower);
  lower_to(kept.least, other.least);
  raise_to(kept.greatest, other.greatest);
  const auto merge = [&](int Slot::* member) {
    if (slots_[a].*member < 0) {
      slots_[a].*member = other.*member;
    } else if (other.*member >= 0) {
      unite(slots_[a].*member, other.*member);
    }
  };
  merge(&Slot::item);
  merge(&Slot::key);
  for (std::size_t i = 0; i < other.parts.size(); ++i) {
    if (i < slots_[a].parts.size()) {
      unite(slots_[a].parts[i], other.parts[i]);
    } else {
      slots_[a].parts.push_back(other.parts[i]);
    }
  }
}

bool Slots::take_news() { return std::exchange(news_, false); }

}  // namespace nlpt::sema
