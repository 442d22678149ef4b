// What must be known of the whole program before any of it is written.
#pragma once

#include <vector>

#include "ir/program.h"

namespace nlpt::cpp {

struct Survey {
  explicit Survey(const ir::Program& program);

  // By symbol: C++ needs it to be writable, though it may not change.
  std::vector<bool> never_const;
  std::vector<bool> is_virtual;  // By function.
  std::vector<bool> has_labels;  // By function.
  bool shares_this = false;      // A method uses its object as a value.
  // An object may come to refer to itself, so that counting references would never free it.
  bool pools_objects = false;
  // C++'s constructors would do just what the program's do. Otherwise those are methods.
  bool has_real_constructors = true;
};

// Looks through casts, for a method's own object.
bool is_this(const ir::Program& program, const ir::Node& node);
// The call to a constructor with which a function starts, if it does.
const ir::Node* opening_construction(const ir::Program& program, const ir::Function& function);

}  // namespace nlpt::cpp
