// Which of a file's lines are TeX, and which are pseudocode that is typed beside it.
#pragma once

#include <span>
#include <vector>

#include "latex/tokens.h"

namespace nlpt::latex {

// A paper or a chapter, and not a fragment that was cut from one.
bool is_whole_document(TokenSpan tokens);

// Whether each line is TeX. `tokens` are the lines' own, paired.
std::vector<bool> find_markup(std::span<const PlainLine> lines, const Tokens& tokens, bool whole);

}  // namespace nlpt::latex
