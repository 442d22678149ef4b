// The order of values, and a hash that agrees with it.
#include <algorithm>
#include <cmath>
#include <functional>

#include "interpreter/table.h"

namespace nlpt::vm {
namespace {

constexpr int kDeepest = 500;  // Only a record that holds a list of its own type gets there.

template <class T>
int order(T left, T right) {
  return left < right ? -1 : left > right ? 1 : 0;
}

int compare(const Shape& shape, Word left, Word right, int depth);

int compare_tables(const Shape& shape, Word left, Word right, int depth) {
  const auto ours = sorted_slots(Heap::current(), left);
  const auto theirs = sorted_slots(Heap::current(), right);
  for (std::size_t at = 0; at < std::min(ours.size(), theirs.size()); ++at) {
    int found = compare(*shape.parts[0], ours[at].key, theirs[at].key, depth);
    if (found == 0 && shape.is_map()) {
      found = compare(shape.item(), ours[at].value, theirs[at].value, depth);
    } else if (found == 0) {
      // The one with fewer of this key has a greater one next, unless it ends there.
      found = order(ours[at].value, theirs[at].value);
      if (at + 1 < (found < 0 ? ours : theirs).size()) found = -found;
    }
    if (found != 0) return found;
  }
  return order(ours.size(), theirs.size());
}

Word root_of(Word place) {
  return place == 0 || as<Place>(place)->held != nullptr ? place : as<Place>(place)->value;
}

int compare_places(Word left, Word right, int depth) {
  if (root_of(left) != root_of(right)) return order(root_of(left), root_of(right));
  const auto& ours = as<Place>(left)->steps;
  const auto& theirs = as<Place>(right)->steps;
  for (std::size_t at = 0; at < std::min(ours.size(), theirs.size()); ++at) {
    const Shape& container = *ours[at].container;
    const int found = container.form == Form::table
                          ? compare(*container.parts[0], ours[at].key, theirs[at].key, depth)
                          : order(ours[at].key, theirs[at].key);
    if (found != 0) return found;
  }
  return order(ours.size(), theirs.size());
}

int compare(const Shape& shape, Word left, Word right, int depth) {
  if (left == right) return 0;
  if (++depth > kDeepest) throw Fault{Problem::recursion, "values are too deep to compare"};
  switch (shape.form) {
    case Form::real: {
      const int found = order(real_of(left), real_of(right));
      return found != 0 ? found : order(std::isnan(real_of(left)), std::isnan(real_of(right)));
    }
    case Form::text: {
      const std::size_t shorter = std::min(string_of(left).size(), string_of(right).size());
      if (shorter >= 64) Heap::current().charge_bytes(shorter);
      return string_of(left).compare(string_of(right));
    }
    case Form::list:
      for (std::size_t at = 0; at < std::min(list_size(left), list_size(right)); ++at) {
        if (at % 8 == 0) Heap::current().charge(1);
        const int found =
            compare(shape.item(), as<List>(left)->get(at), as<List>(right)->get(at), depth);
        if (found != 0) return found;
      }
      return order(list_size(left), list_size(right));
    case Form::record:
      if (depth > 1) Heap::current().charge(1);
      for (std::size_t at = 0; at < shape.parts.size(); ++at) {
        const int found = compare(*shape.parts[at], field_of(left, at), field_of(right, at), depth);
        if (found != 0) return found;
      }
      return 0;
    case Form::table:
      return compare_tables(shape, left, right, depth);
    case Form::place:
      return compare_places(left, right, depth);
    default:
      return order(left, right);
  }
}

std::uint64_t hash(const Shape& shape, Word value, int depth) {
  if (++depth > kDeepest) throw Fault{Problem::recursion, "a value is too deep to be a key"};
  std::uint64_t code = 0;
  switch (shape.form) {
    case Form::real:
      return real_of(value) == 0 || std::isnan(real_of(value)) ? 0 : mix(value);
    case Form::text:
      if (string_of(value).size() >= 64) Heap::current().charge_bytes(string_of(value).size());
      return std::hash<std::string>()(string_of(value));
    case Form::list:
      Heap::current().charge(1 + list_size(value) / 4);
      for (std::size_t at = 0; at < list_size(value); ++at)
        code = mix(code + 1) + hash(shape.item(), as<List>(value)->get(at), depth);
      return code;
    case Form::record:
      if (depth > 1) Heap::current().charge(1);
      for (std::size_t at = 0; at < shape.parts.size(); ++at)
        code = mix(code + 1) + hash(*shape.parts[at], field_of(value, at), depth);
      return code;
    case Form::table:
      for (const Table::Slot& slot : sorted_slots(Heap::current(), value)) code += slot.hash;
      return code;
    case Form::place:
      return mix(root_of(value));
    default:
      return mix(value);
  }
}

}  // namespace

int compare(const Shape& shape, Word left, Word right) { return compare(shape, left, right, 0); }
std::uint64_t hash(const Shape& shape, Word value) { return hash(shape, value, 0); }

}  // namespace nlpt::vm
