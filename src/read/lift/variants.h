// Readings next to those that a line was given: what its writer may have meant and not said.
//
//   for i from 0 to n   ->   through n, from 1          print x   ->   x and a space
#pragma once

#include "sema/listing.h"

namespace nlpt::lifting {

// Adds the variants of the line's best few readings, each at a cost. Those that cost more than
// `most_cost` are left out. Each is a repair until mark_repairs finds that the words allow it.
void add_variants(Line& line, float most_cost, bool is_cpp);

}  // namespace nlpt::lifting
