#include "interpreter/table.h"

#include <algorithm>

namespace nlpt::vm {
namespace {

constexpr std::size_t kOrderBytes = 48;  // For each key.
constexpr std::size_t kOrderSteps = 4;

}  // namespace

inline std::uint64_t Table::hash_of(Word key) const {
  const Shape& keys = key_shape();
  return (keys.form == Form::integer ? mix(key) : hash(keys, key)) | (std::uint64_t{1} << 63);
}

// Integers that are near each other, as keys mostly are, never share a home.
inline std::size_t Table::home_of(Word key, std::uint64_t code) const {
  if (key_shape().form != Form::integer) return code;
  const auto bits = static_cast<std::uint64_t>(key);
  return bits * kGoldenRatio + mix(bits >> std::countr_zero(capacity_));
}

inline bool Table::is_same(Word left, Word right) const {
  return left == right ||
         (key_shape().form != Form::integer && compare(key_shape(), left, right) == 0);
}

// A key is mostly tested, read and then changed, and need be hashed only once.
inline bool Table::is_last(Word key) const {
  return last_ < capacity_ && slots_[last_].hash != 0 && is_same(slots_[last_].key, key);
}

inline Table::Slot& Table::probe(Word key, std::uint64_t code) const {
  for (std::size_t at = home_of(key, code), tries = 1;; ++at, ++tries) {
    Slot& slot = slots_[at & (capacity_ - 1)];
    if (slot.hash == 0) return slot;
    if (slot.hash == code && is_same(slot.key, key)) return slot;
    if (tries % 16 == 0) Heap::current().charge(2);
  }
}

const Table::Slot* Table::find(Word key) const {
  if (used_ == 0) return nullptr;
  if (is_last(key)) return &slots_[last_];
  const Slot& slot = probe(key, hash_of(key));
  last_ = &slot - slots_;
  return slot.hash != 0 ? &slot : nullptr;
}

void Table::grow(Heap& heap) {
  const std::span<const Slot> old = slots();
  const std::size_t capacity = std::max<std::size_t>(4, 2 * capacity_);
  heap.charge_items(capacity);
  slots_ = reinterpret_cast<Slot*>(heap.allocate_zeros(capacity, sizeof(Slot)));
  capacity_ = capacity;
  for (const Slot& slot : old) {
    if (slot.hash == 0) continue;
    std::size_t at = home_of(slot.key, slot.hash);
    while (slots_[at & (capacity - 1)].hash != 0) ++at;
    slots_[at & (capacity - 1)] = slot;
  }
  heap.deallocate(const_cast<Slot*>(old.data()), old.size_bytes());
}

Table::Slot& Table::find_or_add(Heap& heap, Word key, bool& added) {
  if (2 * used_ >= capacity_) grow(heap);
  const std::uint64_t code = hash_of(key);
  Slot& slot = probe(key, code);
  added = slot.hash == 0;
  if (!added) return slot;
  if (order_ != nullptr) {
    heap.charge(kOrderSteps);
    heap.take(kOrderBytes);
    order_->insert(key);
  }
  ++used_;
  return slot = {code, retain(key_shape(), key), 0};
}

Word& Table::entry(Heap& heap, Word key, Word filler) {
  if (is_last(key)) return slots_[last_].value;
  bool added = false;
  Slot& slot = find_or_add(heap, key, added);
  if (added) {
    slot.value = retain(shape->item(), filler);
    ++size_;
  }
  last_ = &slot - slots_;
  return slot.value;
}

void Table::add(Heap& heap, Word key) {
  bool added = false;
  Slot& slot = find_or_add(heap, key, added);
  if (!added && !shape->is_bag) return;
  ++slot.value;
  ++size_;
}

void Table::remove(Heap& heap, Word key, bool every) {
  auto* slot = const_cast<Slot*>(find(key));
  if (slot == nullptr) return;
  const Word count = shape->is_bag && every ? slot->value : 1;
  size_ -= count;
  if (shape->is_bag && slot->value > count) {
    slot->value -= count;
    return;
  }
  const Slot gone = *slot;
  if (order_ != nullptr) heap.give_back(order_->erase(gone.key) * kOrderBytes);
  // Later slots move up, so that no search meets a gap before its key.
  const std::size_t mask = capacity_ - 1;
  std::size_t gap = slot - slots_;
  for (std::size_t at = (gap + 1) & mask; slots_[at].hash != 0; at = (at + 1) & mask) {
    if (((at - home_of(slots_[at].key, slots_[at].hash)) & mask) >= ((at - gap) & mask))
      slots_[std::exchange(gap, at)] = slots_[at];
  }
  slots_[gap] = {};
  --used_;
  if (shape->is_map()) heap.release(shape->item(), gone.value);
  heap.release(key_shape(), gone.key);
}

std::vector<Table::Slot> Table::sorted(Heap& heap) const {
  heap.need(used_, sizeof(Slot));
  heap.charge_items(capacity_);
  heap.charge_sort(used_);
  std::vector<Slot> found;
  found.reserve(used_);
  for (const Slot& slot : slots()) {
    if (slot.hash != 0) found.push_back(slot);
  }
  std::ranges::sort(found, Before{&key_shape()}, &Slot::key);
  return found;
}

const Table::Order& Table::ordered(Heap& heap) {
  if (order_ == nullptr) {
    heap.take((used_ + 1) * kOrderBytes);
    order_ = new Order(Before{&key_shape()});
    for (const Slot& slot : sorted(heap)) order_->insert(order_->end(), slot.key);
  }
  return *order_;
}

void Table::copy_from(Heap& heap, const Table& other) {
  heap.charge_items(other.capacity_);
  slots_ = reinterpret_cast<Slot*>(heap.allocate_zeros(other.capacity_, sizeof(Slot)));
  capacity_ = other.capacity_;
  used_ = other.used_;
  size_ = other.size_;
  std::ranges::copy(other.slots(), slots_);
  for (const Slot& slot : slots()) {
    retain(key_shape(), slot.key);
    if (shape->is_map()) retain(shape->item(), slot.value);
  }
}

void Table::free_storage(Heap& heap) {
  if (order_ != nullptr) heap.give_back((order_->size() + 1) * kOrderBytes);
  delete order_;
  heap.deallocate(slots_, capacity_ * sizeof(Slot));
}

}  // namespace nlpt::vm
