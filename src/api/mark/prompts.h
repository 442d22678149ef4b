// Prompts: messages that stand straight before a read. A test need not expect them.
//
//   OUTPUT "Enter a mark"      a prompt
//   INPUT Mark
//   OUTPUT "Thanks"            none, even in a loop that goes on to read
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ir/program.h"
#include "nlpt/nlpt.h"

namespace nlpt {

// Whether some test's output has these words.
bool is_expected(std::string_view words, std::span<const TestCase> tests);

// The programs that may be held against the tests: first with the prompts whose words some test
// expects, and then, if that is another program, with none.
std::vector<ir::Program> without_prompts(const ir::Program& program,
                                         std::span<const TestCase> tests);

}  // namespace nlpt
