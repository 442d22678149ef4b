// The words of a sentence that it might do without.
//
//   Convert it to a float so we can work with money   ->   `so we can work with money`
#pragma once

#include <functional>
#include <vector>

#include "text/lexer.h"

namespace nlpt::grammar {

struct Aside {
  std::size_t first = 0;  // In tokens.
  std::size_t count = 0;
};

// Those that are left out together, the later first: each by itself, and then a few pairs. None
// holds a negation, a number, a calculation, a choice or a step of its own, unless it is in
// brackets.
std::vector<std::vector<Aside>> asides_of(const std::vector<Token>& tokens,
                                          const std::function<bool(const Token&)>& is_strange);

}  // namespace nlpt::grammar
