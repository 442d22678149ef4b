// One algorithm's tokens into its plain lines.
#pragma once

#include <string>
#include <vector>

#include "document/plain_line.h"
#include "latex/line_numbers.h"
#include "latex/names.h"
#include "latex/tokens.h"

namespace nlpt::latex {

// What a listing needs of the file round it.
struct Setting {
  const std::string& file;
  const Names& typed;  // Those of the lines outside the markup.
  Endings endings;
  std::vector<std::string>& warnings;
};

// A listing that shows nothing has no lines.
Passage read_listing(TokenSpan tokens, const Setting& setting);

}  // namespace nlpt::latex
