// Values as the machine holds them: one word, which is a number or points to a counted object.
//
// The word 0 is every type's default, so zeroed memory is a list of defaults. An object is shared
// until one of its holders changes it, and is copied then; instances and places never are.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "text/diagnostic.h"

namespace nlpt::vm {

using Word = long long;

// Why a run cannot go on. The machine knows where.
struct Fault {
  Problem problem;
  std::string message;
};
struct Stopped {};
struct Waits {};  // For input that has not been typed yet.

enum class Form : std::uint8_t {
  integer,
  real,
  narrow,  // A byte or a truth value: one byte in a list.
  text,
  list,    // Also a stack, a queue, and a max_heap in std::push_heap's order.
  table,   // A set, a map or a heap.
  record,  // Also a tuple.
  instance,
  place,
};

// What the machine needs of a type.
struct Shape {
  Form form = Form::integer;
  std::vector<const Shape*> parts;  // The item; the key and a map's value; or the fields.
  Word first = 0;
  int definition = -1;
  bool is_bag = false;  // A heap, whose table holds how often each key is there.

  bool counted() const { return form >= Form::text; }
  const Shape& item() const { return *parts.back(); }
  std::size_t width() const { return item().form == Form::narrow ? 1 : sizeof(Word); }
  bool is_map() const { return parts.size() == 2; }
};

// Holders count in twos. The low bit marks a list that is known to be all zeros, so that the one
// test for "may change it in place" also catches the change that ends that.
inline constexpr std::uint64_t kHolder = 2;
inline constexpr std::uint64_t kBlank = 1;

struct Object {
  std::uint64_t holders = kHolder;
  const Shape* shape = nullptr;
};

template <class T = Object>
T* as(Word word) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a word is a number or a pointer.
  return static_cast<T*>(reinterpret_cast<Object*>(static_cast<std::intptr_t>(word)));
}
inline Word word_of(const Object* object) { return reinterpret_cast<std::intptr_t>(object); }
// Where sizes have 32 bits, a word that is too far from 0 stays too far, and does not wrap round.
inline std::size_t to_size(Word word) { return std::clamp<Word>(word, PTRDIFF_MIN, PTRDIFF_MAX); }
inline std::uint64_t offset(Word index, Word first) {
  return static_cast<std::uint64_t>(index) - static_cast<std::uint64_t>(first);
}
inline std::size_t position_of(Word index, Word first) {
  return to_size(static_cast<Word>(offset(index, first)));
}
inline Word from_real(double real) { return std::bit_cast<Word>(real); }
inline double real_of(Word word) { return std::bit_cast<double>(word); }

inline Word retain(Word word) {
  if (word != 0) as(word)->holders += kHolder;
  return word;
}
inline Word retain(const Shape& shape, Word word) { return shape.counted() ? retain(word) : word; }

struct Text : Object {
  enum class Script : std::uint8_t { unknown, ascii, wider };

  std::string bytes;
  std::size_t counted_bytes = 0;
  Script script = Script::unknown;

  bool is_ascii() { return (script == Script::unknown ? find_script() : script) == Script::ascii; }
  Script find_script();
};

inline const std::string kNoText;
inline const std::string& string_of(Word word) {
  return word != 0 ? as<Text>(word)->bytes : kNoText;
}

// A list's items. `data` moves along `block` as they leave at the front.
struct Storage {
  char* data = nullptr;
  std::size_t size = 0;
  std::size_t spare = 0;  // Items after the last, which no length counts.
  std::size_t capacity = 0;
  char* block = nullptr;
  std::size_t block_bytes = 0;

  Word word(std::size_t at) const {
    Word value = 0;
    std::memcpy(&value, data + at * sizeof(Word), sizeof(Word));
    return value;
  }
  void set_word(std::size_t at, Word value) const {
    std::memcpy(data + at * sizeof(Word), &value, sizeof(Word));
  }
};

struct List : Object {
  Storage items;

  Word get(std::size_t at) const {
    return shape->width() == 1 ? static_cast<signed char>(items.data[at]) : items.word(at);
  }
  // Whatever was there is not released.
  void put(std::size_t at, Word value) {
    if (shape->width() == 1) {
      items.data[at] = static_cast<char>(value);
    } else {
      items.set_word(at, value);
    }
  }
};

inline std::size_t list_size(Word word) { return word != 0 ? as<List>(word)->items.size : 0; }

struct Record : Object {
  static constexpr std::size_t kNear = 5;

  Word* fields = near;
  Word near[kNear] = {};
};

inline Word field_of(Word record, std::size_t at) {
  return record != 0 ? as<Record>(record)->fields[at] : 0;
}

// A variable that can be pointed to, or the way from one (or from an instance) to a part of it.
// The way is followed anew at each use, so it can go stale but never dangle.
struct Place : Object {
  struct Step {
    const Shape* container;
    Word key;
  };

  Word value = 0;  // The variable's, or else the root: a variable's place, or an instance.
  const Shape* held = nullptr;  // The variable's shape; null if there are steps.
  std::vector<Step> steps;
};

// Negative, 0 or positive. It is a total order, even on reals.
int compare(const Shape& shape, Word left, Word right);
std::uint64_t hash(const Shape& shape, Word value);

}  // namespace nlpt::vm
