// What the user is told about a translation, on standard error.
#pragma once

#include <string>

#include "nlpt/nlpt.h"

namespace nlpt {

// The lines that are left out, the compiler's errors, what the tests changed or would change and,
// if `with_doubts`, the doubts and warnings.
std::string line_notes(const Translation& translation, const std::string& file, bool with_doubts);

// The first failing test and, last, which checks ran and how they went.
std::string verdict_report(const Translation& translation, const std::string& file,
                           Language language);

}  // namespace nlpt
