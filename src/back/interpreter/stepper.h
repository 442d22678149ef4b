// A run that is watched: it can pause at a line or for input, and it keeps a trace table.
//
//   Stepper run(program, {}, 1000, false);
//   run.resume({.until = Until::line}).line  ->  the first line, which has not yet run
#pragma once

#include <cstddef>
#include <memory>

#include "interpreter/interpreter.h"
#include "nlpt/nlpt.h"

namespace nlpt {

struct Stepped {
  RunState state;       // But for its report, of which only the output is filled.
  Execution execution;  // Once it has ended.
};

class Stepper {
 public:
  // The program outlives this. An environment with no input gets what each `resume` gives, and
  // waits for more. With `ends_when_cut`, the run stops once the table has met a limit.
  Stepper(const ir::Program& program, Environment environment, std::size_t most_rows,
          bool ends_when_cut);
  ~Stepper();

  // Only while the run has not ended.
  Stepped resume(const ResumeOptions& options);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace nlpt
