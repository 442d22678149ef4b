// The listings that reStructuredText, Org, AsciiDoc, wikis and site generators set apart.
#pragma once

#include <vector>

#include "document/plain_line.h"

namespace nlpt {

// A listing for each such block in an unmarked passage. reStructuredText's roles are taken off.
std::vector<Passage> split_at_directives(Passage passage);

}  // namespace nlpt
