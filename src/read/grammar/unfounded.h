// Readings that the words do not bear out. The translator writes some C++ for any words at all, so
// its are dropped and the line is marked as not translated. The grammar's get a doubt.
#pragma once

#include <string_view>
#include <vector>

#include "grammar/names.h"
#include "grammar/notation.h"
#include "grammar/rule_set.h"

namespace nlpt::grammar {

inline constexpr std::string_view kUnusualWording = "its wording is unusual, so this is a guess";

// For a line that the grammar cannot read. `readings` are the translator's, best first.
void drop_unfounded(std::vector<Reading>& readings, const OutlineLine& line, const Names& names,
                    const Notation& notation);

// The grammar's last resort for a print is to take its words as a message. This gives that a doubt
// where they read as a description or a statement: `print n in binary`, `PRINT ODD AND GOTO 9`.
void doubt_bare_words(Parse& parse);

// Homework's `print a = b + c` seldom asks a question.
void doubt_printed_equation(Parse& parse, const std::vector<Token>& tokens);

}  // namespace nlpt::grammar
