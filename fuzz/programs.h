// What must hold of any program, however it was read.
#pragma once

#include <optional>
#include <string_view>

#include "search/draft.h"

namespace nlpt::fuzz {

// By the notation's grammar. In the translator's place, a line's comment is its reading if it is
// C++. Nothing if the text is refused.
std::optional<SearchSpace> read_program(std::string_view text);

// Takes it through sema, and on to the emitters and the interpreter.
void check_program(const SearchSpace& space);

}  // namespace nlpt::fuzz
