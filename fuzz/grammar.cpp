// The input is a program in any notation.
#include <algorithm>
#include <iterator>

#include "programs.h"
#include "target.h"

namespace nlpt::fuzz {
namespace {

void check(std::string_view input) {
  if (const std::optional<SearchSpace> space = read_program(input)) check_program(*space);
}

// A whole program takes as long as many short pieces, and a mutation changes only one line.
Inputs seeds() {
  constexpr std::size_t kLines = 4;
  Inputs inputs = project_files("examples/notations", ".txt");
  for (const std::string& program : project_files("tests/data/notations", ".txt")) {
    std::ranges::move(cut_up(program, kLines, kMaxProgramLines), std::back_inserter(inputs));
  }
  return inputs;
}

}  // namespace

const Target grammar{"grammar", check, seeds};

}  // namespace nlpt::fuzz
