// Finds the line that closes each block, in a file that has terminators, begin and end, or braces.
#pragma once

#include <cstddef>
#include <vector>

#include "outline/block_words.h"

namespace nlpt {

struct Paired {
  BlockRole role;
  std::size_t end = 0;      // The line that closes its block; 0 leaves the block to indentation.
  bool silent = false;      // It only marks where a block starts or ends.
  bool is_default = false;  // An ELSE that stands for a CASE's OTHERWISE.
};

// One for each line, of which it may split some. Throws Error where neither keywords nor
// indentation close a block; where only indentation does, though the file has terminators, adds a
// warning.
std::vector<Paired> pair_blocks(SourceLines& lines, Outline& outline);

// The same, for a file whose keywords do not balance.
std::vector<Paired> pair_by_layout(const SourceLines& lines, Outline& outline);

// Indents the body of a choice or a loop that has no terminator, where its end is plain, and warns.
void indent_flat_blocks(SourceLines& lines, std::vector<Paired>& paired, Outline& outline);

}  // namespace nlpt
