// A set, a map or a heap. It is hashed, and learns the order of its keys only when asked for it.
#pragma once

#include <set>
#include <span>

#include "interpreter/heap.h"

namespace nlpt::vm {

class Table : public Object {
 public:
  struct Slot {
    std::uint64_t hash;  // 0 if it is empty, and then so are the others.
    Word key;
    Word value;  // A map's; otherwise how often the key is there.
  };

  std::span<const Slot> slots() const { return {slots_, capacity_}; }
  std::size_t size() const { return size_; }

  // Keys are borrowed.
  const Slot* find(Word key) const;
  Word& entry(Heap& heap, Word key, Word filler);  // Of a map.
  void add(Heap& heap, Word key);                  // To a set or a heap.
  void remove(Heap& heap, Word key, bool every);
  Word least(Heap& heap) { return *ordered(heap).begin(); }
  Word greatest(Heap& heap) { return *ordered(heap).rbegin(); }

  std::vector<Slot> sorted(Heap& heap) const;
  void copy_from(Heap& heap, const Table& other);
  void free_storage(Heap& heap);

 private:
  struct Before {
    const Shape* shape;
    bool operator()(Word left, Word right) const {
      return shape->form == Form::integer ? left < right : compare(*shape, left, right) < 0;
    }
  };
  using Order = std::set<Word, Before>;

  const Shape& key_shape() const { return *shape->parts[0]; }
  std::uint64_t hash_of(Word key) const;
  std::size_t home_of(Word key, std::uint64_t code) const;
  bool is_same(Word left, Word right) const;
  bool is_last(Word key) const;
  Slot& probe(Word key, std::uint64_t code) const;
  Slot& find_or_add(Heap& heap, Word key, bool& added);
  void grow(Heap& heap);
  const Order& ordered(Heap& heap);

  Slot* slots_ = nullptr;
  std::size_t capacity_ = 0;  // A power of two, and at least twice `used_`.
  std::size_t used_ = 0;
  std::size_t size_ = 0;
  mutable std::size_t last_ = 0;
  Order* order_ = nullptr;  // Kept up once the least or the greatest key has been wanted.
};

inline std::size_t table_size(Word word) { return word != 0 ? as<Table>(word)->size() : 0; }
inline std::vector<Table::Slot> sorted_slots(Heap& heap, Word word) {
  return word != 0 ? as<Table>(word)->sorted(heap) : std::vector<Table::Slot>();
}

inline constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

inline std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 32)) * kGoldenRatio;
  bits = (bits ^ (bits >> 29)) * 0xBF58476D1CE4E5B9;
  return bits ^ (bits >> 32);
}

}  // namespace nlpt::vm
