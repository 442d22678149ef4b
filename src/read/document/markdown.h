// Markdown's fences and inline marks, as md4c finds them.
#pragma once

#include <vector>

#include "document/document.h"

namespace nlpt {

// A listing for each fence, wherever it is nested, and the lines between them. Warns of a statement
// on a fence's own line.
std::vector<Passage> split_at_fences(std::vector<PlainLine> lines, Document& document);

// Takes off emphasis, backticks, escapes and links. `a*b*c`, `__init__`, `x_i` and literals stay.
void strip_inline_marks(PlainLine& line);

}  // namespace nlpt
