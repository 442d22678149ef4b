// Test-guided search: whole programs, best first, until one passes the user's tests.
//
// A program is a sema::Choices. Its neighbours differ in one line, or in types or sizes throughout,
// and are ranked by the readings' scores and by what its own trial showed. The budget decides only
// when the search ends, and when one that may not repair starts to look for a repair to suggest.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "nlpt/nlpt.h"
#include "search/moves.h"
#include "search/trial_runs.h"

namespace nlpt {

struct SearchOptions {
  std::optional<int> budget;  // Most trials; none: until `stop`.
  Stop stop;                  // Its deadline does not cut short the first trial or the last check.
  Comparison comparison;
  bool repair = false;  // The result may contradict its text.
  int threads = 1;      // 0: one for each core. The result does not depend on it.
  std::function<void(const SearchProgress&)> progress;
};

struct Found {
  Draft draft;
  Repairs repairs;
};

struct SearchResult : Found {       // The first program that passes, or else the nearest.
  Checks checks;                    // Of that program.
  std::optional<Found> suggestion;  // One that passes, but has a repair that is not allowed.
  int trials = 0;
  int builds = 0;
  // The interpreter could not run the first or the last program, or the compiler overruled it.
  bool needed_compiler = false;
  bool untestable = false;    // The first program needs a compiler, and there is no way to run it.
  std::vector<int> suspects;  // Lines, most likely at fault first.
};

// `space` loses the first program's readings that the compiler rejects. `compiler` may be null.
SearchResult search(SearchSpace& space, std::span<const TestCase> tests, const Compiler* compiler,
                    const SearchOptions& options);

}  // namespace nlpt
