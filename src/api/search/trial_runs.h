// Runs a search's programs on its tests: in the interpreter, or in the sandbox if they need a
// compiler. Nothing here depends on the machine's speed, but the 2 s of a test in the sandbox.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "judge/compile_server.h"
#include "search/draft.h"
#include "search/verdict.h"

namespace nlpt {

// What is known of one program.
struct Checks {
  bool interpreted = false;          // The interpreter ran the tests.
  std::optional<CheckResult> build;  // The user's compiler took the emitted file.
  bool ran_compiled = false;         // What it built ran the tests, and `report` is of that.
  TestReport report;

  bool has_errors() const { return build && !build->passed(); }
};

// Stops at a test that fails slowly. The program has no foreign node.
TestReport interpret_tests(const ir::Program& program, std::span<const TestCase> tests,
                           const Comparison& comparison, const Stop& stop = {});

class TrialRuns {
 public:
  // `compiler` may be null.
  TrialRuns(std::span<const TestCase> tests, Comparison comparison, const Compiler* compiler)
      : tests_(tests), comparison_(comparison), compiler_(compiler) {}

  bool can_run(const Draft& draft) const;

  // Nothing if it needs a build, and that fails. The first program sets the scale for the rest.
  std::optional<Verdict> judge(const Draft& draft, const Stop& stop);

  // The two halves of that, for a program that needs no build. Threads may interpret at once.
  Verdict interpret(const Draft& draft, const Stop& stop) const;
  void learn_from(const Verdict& verdict);

  // Add to `checks` what the compiler says of the emitted file, and how that does on the tests. A
  // file that cannot run in the sandbox is only compiled. A check that is stopped adds nothing.
  void compile(const Draft& draft, Checks& checks, const Stop& stop);
  void test_compiled(const Draft& draft, Checks& checks, const Stop& stop);

  int builds() const { return builds_; }

 private:
  std::int64_t step_limit() const;
  std::optional<Verdict> build_and_run(const Draft& draft, const Stop& stop);

  std::span<const TestCase> tests_;
  Comparison comparison_;
  const Compiler* compiler_;
  CompileServer server_;
  int builds_ = 0;
  int judged_ = 0;
  std::size_t last_failure_ = 0;
  std::int64_t first_steps_ = 0;  // The most that a finished run of the first program took,
  std::int64_t most_steps_ = 0;   // and of any program.
};

}  // namespace nlpt
