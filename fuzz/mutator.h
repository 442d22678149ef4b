// Mutations that move whole words and lines, which libFuzzer's own seldom do, and that repeat them,
// which finds deep recursion and work that grows too fast.
#pragma once

#include <cstdint>
#include <string>

#include "target.h"

namespace nlpt::fuzz {

// Makes a few edits, with pieces of `donors`. The result depends only on the arguments.
std::string mutated(std::string input, const Inputs& donors, std::uint32_t seed);

}  // namespace nlpt::fuzz
