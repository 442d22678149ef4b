// The C++ for values and places.
//
// C++ leaves open the order of most operands. Where that could matter, the earlier one goes into a
// variable, whose definition waits in `pending` for the statement to write it first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cpp/fragment.h"
#include "cpp/unit.h"
#include "ir/operations.h"

namespace nlpt::cpp {

// How much the C++ round a value does for it.
enum class Use : std::uint8_t {
  exact,    // Nothing: it must have its own type.
  operand,  // It may be loose.
  stored,   // It is converted to its type.
  test,     // It is converted to a truth value, even explicitly.
  discarded,
};

class Values {
 public:
  // Of one function, or with ir::kMain of what is outside them all.
  Values(Unit& unit, int function) : unit_(unit), program_(unit.program), function_(function) {}

  Fragment write(const ir::Node& node, Use use);
  // For a value that is not always worked out just once: leaves nothing pending.
  Fragment isolated(const ir::Node& node, Use use);
  // Puts a value in a new variable, and gives that.
  Fragment kept(const Fragment& value, std::string_view type, std::string_view name = "value");
  // `{1, 2}`, if that will do where the type is known.
  std::optional<Fragment> braced(const ir::Node& node);
  // The size and any value of a new_list.
  std::vector<Fragment> list_arguments(const ir::Node& node);

  std::vector<std::string> pending;

 private:
  // values.cpp
  Fragment value(const ir::Node& node);
  // Whether one operand may resize a list in which an earlier one is a place.
  bool moves_place(const ir::Node& node, std::size_t later, std::size_t place);
  Fragment operand(const ir::Node& node, std::size_t index, Use use);
  std::vector<Fragment> operands(const ir::Node& node, Use use, std::size_t first = 0);
  Fragment exact(Fragment value, ir::TypeId type);
  Fragment variable(const ir::Node& node);
  Fragment cast(const ir::Node& node);
  Fragment choice(const ir::Node& node);
  Fragment checked(std::string_view check, const Fragment& value);

  // objects.cpp
  Fragment offset(const ir::Node& node, std::int64_t added);
  Fragment item(const ir::Node& node);
  Fragment item_of(const ir::Node& node, const Fragment& whole, const Fragment& key);
  Fragment key_of(const ir::Node& node);
  // A place that can be found again after that, even if its list has moved.
  Fragment settled(const ir::Node& place, const Effect& meanwhile);
  Fragment made(const ir::Node& node);
  Fragment call(const ir::Node& node);
  Fragment new_object(const ir::Node& node);
  std::string member_of(const ir::Node& node);

  // operations.cpp
  Fragment operation(const ir::Node& node, Use use);
  Fragment routine(const ir::Node& node, const ir::Operation& row);
  Fragment arithmetic(const ir::Node& node, std::string_view symbol);
  Fragment comparison(const ir::Node& node, ir::Op op);
  Fragment logic(const ir::Node& node);
  Fragment foreign(const ir::Node& node);
  bool is_plain(const ir::Node& node) const;
  // The C++ operator that does a node, or nothing.
  std::string_view symbol_of(const ir::Node& node) const;

  // assignments.cpp
  Fragment assignment(const ir::Node& node);
  Fragment update(const ir::Node& node, Use use);
  std::optional<Fragment> compound(const ir::Node& node, Use use);
  Fragment swap(const ir::Node& node);
  Fragment input(const ir::Node& node, Use use);

  Unit& unit_;
  const ir::Program& program_;
  int function_;
  Fragment current_;
};

// Whether C++ gives it as an unsigned number, which needs a cast only to be worked with.
inline bool is_size(const ir::Node& node) {
  return node.is(ir::Op::length) || node.is(ir::Op::count);
}

// The value of a number that is written out, with any sign.
std::optional<double> literal_number(const ir::Node& node);

}  // namespace nlpt::cpp
