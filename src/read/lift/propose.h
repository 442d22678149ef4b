// An outline into the readings of its lines: the grammar's, the translator's, and their variants.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "grammar/notation.h"
#include "sema/listing.h"
#include "translate/translator.h"

namespace nlpt {

// Calls `translator` only if some line needs it, so that a formal program loads no model.
// `for_search` gives more readings, and less likely ones.
Listing propose(const Outline& outline, const Notation& notation,
                const std::function<const Translator&()>& translator, int threads, bool for_search,
                const names::FindHints& find_hints = {});

// The same, with anything in the translator's place.
Listing propose(const Outline& outline, const Notation& notation, const Translate& translate,
                bool for_search, const names::FindHints& find_hints = {});

// The last step of `propose`: mends each line's readings, adds their variants, weighs them against
// the other lines, and marks the repairs.
void refine_readings(std::vector<Line>& lines, const Notation& notation, bool for_search);

// A line of C++, such as a pin, meaning what it does in C++. Nothing if it does not parse.
std::optional<Reading> reading_of_cpp(std::string_view cpp);

}  // namespace nlpt
