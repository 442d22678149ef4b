// The lines of a draft, as the public structs tell of them.
#pragma once

#include <map>
#include <string>

#include "engine/pins.h"
#include "grammar/notation.h"
#include "nlpt/nlpt.h"
#include "search/draft.h"

namespace nlpt {

// Fills `result.lines`, and adds sema's warnings. `emitted` is the file that the user gets.
void describe_lines(Translation& result, const SearchSpace& space, const Draft& draft,
                    const Emitted& emitted, const Stop& stop);

// For each line whose wording is not understood, says which words are not, and what would be.
void advise_on_wording(Translation& result, const Listing& listing, const Draft& draft,
                       const Outline& outline, const Notation& notation, const Stop& stop);

// Adds the unlikely candidates, and those that a pin rules out.
void add_other_candidates(Translation& result, Listing listing, const Draft& draft,
                          const std::map<int, Displaced>& displaced, const Stop& stop);

// Names as doubtful the first line that means something else in `notation`, where it gives `rival`.
void describe_rival_notation(Translation& result, const SearchSpace& space, const Draft& draft,
                             const Listing& rival_listing, const Draft& rival,
                             const std::string& notation);

// With no tests to settle them, the user should know what was chosen.
void describe_input_types(Translation& result, const Listing& listing, const Draft& draft);

}  // namespace nlpt
