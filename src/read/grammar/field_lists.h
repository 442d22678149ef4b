// What Haggis, the Scottish exams' notation, means by fields in braces.
#pragma once

#include <vector>

#include "grammar/reader.h"

namespace nlpt::grammar {

// `CLASS Pet IS { STRING name }` gets a constructor that takes its fields, unless it has one.
// `{ name = "Rex" }` becomes a value of the record that has those fields, which is defined if the
// program has none.
void settle_field_lists(std::vector<ParsedLine>& lines);

}  // namespace nlpt::grammar
