// Runs a search's programs on its tests: in the interpreter, or in the sandbox if they need a
// compiler. Nothing here depends on the machine's speed, but the 2 s of a test in the sandbox.
#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <mutex>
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

  // What the trials so far ask of the next. The first program sets the scale for the rest.
  struct Terms {
    std::int64_t steps = 0;
    std::size_t first_test = 0;
  };
  Terms terms() const;
  void learn_from(const Draft& draft, const std::optional<Verdict>& verdict);

  // Nothing if it needs a build, and that fails. Threads may judge at once, beside any other call.
  std::optional<Verdict> judge(const Draft& draft, Terms terms, const Stop& stop) const;

  // Add to `checks` what the compiler says of the emitted file, and how that does on the tests. A
  // file that cannot run in the sandbox is only compiled. A check that is stopped adds nothing.
  void compile(const Draft& draft, Checks& checks, const Stop& stop);
  void test_compiled(const Draft& draft, Checks& checks, const Stop& stop);

  int builds() const { return builds_; }

 private:
  BuildResult build_trial(const ir::Program& program, const Stop& stop) const;

  std::span<const TestCase> tests_;
  Comparison comparison_;
  const Compiler* compiler_;
  mutable std::mutex servers_mutex_;
  mutable std::list<CompileServer> idle_servers_;
  int builds_ = 0;
  int judged_ = 0;
  std::size_t last_failure_ = 0;
  std::int64_t first_steps_ = 0;  // The most that a finished run of the first program took,
  std::int64_t most_steps_ = 0;   // and of any program.
};

}  // namespace nlpt
