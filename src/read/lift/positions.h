// Iterators and pointers as a list and an offset into it, which is all that the IR has.
//
//   v.begin() + i + 1       ->   v, i + 1
//   max_element(a, a + n)   ->   a, index_of_max(a, 0, n)
#pragma once

#include <optional>
#include <span>

#include "code/expression.h"

namespace nlpt::lifting {

struct Position {
  Expression object;
  Expression offset;
  // Otherwise it is `a` or `a + n`, which is a position only if `a` is an array.
  bool is_certain = false;
};

std::optional<Position> position_of(const Expression& written);

// Whether the first two are positions in one list.
bool starts_with_range(std::span<const Expression> arguments);

// Whether it may be written twice: it changes nothing, and is too small to grow by being nested.
bool is_repeatable(const Expression& written);

}  // namespace nlpt::lifting
