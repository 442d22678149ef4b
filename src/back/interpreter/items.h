// A list or a string of bytes, seen as the container that the runtime's templates expect.
#pragma once

#include <iterator>
#include <span>
#include <type_traits>

#include "interpreter/heap.h"

namespace nlpt::vm {

// A counted item, which C++'s algorithms can copy, move and compare.
class Handle {
 public:
  explicit Handle(Word borrowed) : word_(retain(borrowed)) {}
  Handle(const Handle& other) : word_(retain(other.word_)) {}
  Handle(Handle&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
  Handle& operator=(Handle other) noexcept {
    std::swap(word_, other.word_);
    return *this;
  }
  ~Handle() {
    if (word_ != 0) Heap::current().release(word_);
  }

  Word word() const { return word_; }
  bool operator==(const Handle& other) const { return order(other) == 0; }
  bool operator<(const Handle& other) const { return order(other) < 0; }

 private:
  int order(const Handle& other) const {
    if (word_ == other.word_) return 0;
    return compare(*as(word_ != 0 ? word_ : other.word_)->shape, word_, other.word_);
  }

  Word word_;
};

// The caller owns the word that each gives.
inline Word to_word(Word number) { return number; }
inline Word to_word(bool truth) { return truth ? 1 : 0; }
inline Word to_word(signed char byte) { return byte; }
inline Word to_word(double real) { return from_real(real); }
inline Word to_word(const Handle& item) { return retain(item.word()); }

// Copies of it are views of one object, which must be its holder's own if it is changed.
template <class T>
class Items {
 public:
  using value_type = T;

  Items(Heap& heap, Word object) : heap_(heap), object_(object) {}

  static T item(Word word) {
    if constexpr (std::is_same_v<T, double>) {
      return real_of(word);
    } else {
      return T(word);
    }
  }

  Word object() const { return object_; }
  std::size_t size() const { return is_text() ? text().bytes.size() : list_size(object_); }
  bool empty() const { return size() == 0; }
  T* begin() const { return object_ == 0 ? nullptr : data(); }
  T* end() const { return begin() + size(); }
  // Only of items that are not empty.
  std::reverse_iterator<T*> rbegin() const { return std::reverse_iterator(data() + size()); }
  std::span<const T> view() const { return {begin(), size()}; }

  void insert(T* at, const T& item) { insert(at, &item, &item + 1); }
  void insert(T* at, const T* from, const T* to) {
    const std::size_t position = at - begin();
    const std::size_t after = size() - position;
    const std::size_t count = to - from;
    if (count == 0) return;
    heap_.charge_bytes((after + count) * sizeof(T));
    if (is_text()) {
      heap_.reserve(text(), size() + count);
      text().bytes.resize(size() + count);
    } else {
      heap_.drop_spare(list());
      heap_.reserve(list().items, size() + count, sizeof(T));
      list().items.size += count;
    }
    at = begin() + position;
    std::memmove(static_cast<void*>(at + count), static_cast<void*>(at), after * sizeof(T));
    std::uninitialized_copy(from, to, at);
  }

  void erase(T* at) { erase(at, at + 1); }
  void erase(T* from, T* to) {
    const std::size_t count = to - from;
    const std::size_t after = end() - to;
    if (count == 0) return;
    if (is_text()) {
      text().bytes.erase(from - begin(), count);
      return heap_.charge_bytes(after);
    }
    heap_.drop_spare(list());
    Storage& items = list().items;
    const bool at_front = from == begin() && after > 0;
    std::destroy(from, to);
    items.size -= count;
    if (at_front) {
      items.data += count * sizeof(T);
      items.capacity -= count;
    } else {
      std::memmove(static_cast<void*>(from), static_cast<void*>(to), after * sizeof(T));
      heap_.charge_bytes(after * sizeof(T));
    }
  }

 private:
  bool is_text() const {
    return sizeof(T) == 1 && object_ != 0 && as(object_)->shape->form == Form::text;
  }
  T* data() const {
    return reinterpret_cast<T*>(is_text() ? text().bytes.data() : list().items.data);
  }
  Text& text() const { return *as<Text>(object_); }
  List& list() const { return *as<List>(object_); }

  Heap& heap_;
  Word object_;
};

}  // namespace nlpt::vm
