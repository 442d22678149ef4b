// A way of taking a line, told in the user's terms.
//
//   'set x to a / b' with the fraction kept   and   with the fraction dropped
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "search/draft.h"

namespace nlpt {

// A reading, and which way each of its forks goes.
struct Taken {
  const Reading* reading = nullptr;  // Null for a line that is left out.
  std::vector<sema::Turn> turns;
  std::string guess;  // What sema had to assume.
};

Taken taken_in(const sema::Analysis& analysis, int line, const Reading* reading);
Taken taken_in(const Listing& listing, const Draft& draft, int line);  // The chosen reading.

// The reading alone, with no quotes round it.
std::string pseudocode_of(const Taken& taken);

// Each of two ways, with what tells it from the other. The second leaves out a reading that the
// first has told. It is empty if words do not tell them apart.
std::pair<std::string, std::string> contrast(const Taken& first, const Taken& second);

}  // namespace nlpt
