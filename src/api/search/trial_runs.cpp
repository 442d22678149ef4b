#include "search/trial_runs.h"

#include <algorithm>

#include "search/interpreted.h"

namespace nlpt {
namespace {

constexpr std::int64_t kEarlySteps = 1'000'000;
constexpr std::int64_t kLateSteps = 100'000;
constexpr int kEarlyPrograms = 100;
constexpr std::int64_t kMargin = 4;

bool fits_the_sandbox(const ir::Program& program) {
  return program.has_main && !program.uses_files();
}

}  // namespace

TestReport interpret_tests(const ir::Program& program, std::span<const TestCase> tests,
                           const Comparison& comparison, const Stop& stop) {
  const Interpreted interpreted(program);
  TestReport report;
  for (std::size_t index = 0; index < tests.size() && !report.timed_out; ++index) {
    TestRun test = interpreted.run(tests[index], comparison, {.stop = stop});
    if (test.run.outcome == Outcome::stopped) break;
    ++report.tried;
    report.passed += test.passed() ? 1 : 0;
    report.timed_out = fails_slowly(test.run);
    if (!test.passed() && !report.failure) report.failure = {std::move(test), index};
  }
  return report;
}

bool TrialRuns::can_run(const Draft& draft) const {
  const ir::Program& program = draft.analysis.program;
  return !draft.needs_compiler() ||
         (compiler_ != nullptr && fits_the_sandbox(program) && program.lines.size() <= kMaxSlots);
}

// The first program may end far too soon, so the next ones get room. Once many have been tried,
// those that ended show what the work takes.
TrialRuns::Terms TrialRuns::terms() const {
  if (judged_ == 0) return {kStepsOfATest};
  const std::int64_t early = std::max(kEarlySteps, kMargin * first_steps_);
  return {judged_ < kEarlyPrograms ? early : std::clamp(kMargin * most_steps_, kLateSteps, early),
          last_failure_};
}

void TrialRuns::learn_from(const Draft& draft, const std::optional<Verdict>& verdict) {
  builds_ += draft.needs_compiler() ? 1 : 0;
  if (!verdict) return;
  if (judged_++ == 0) first_steps_ = verdict->most_ticks;
  most_steps_ = std::max(most_steps_, verdict->most_ticks);
  if (verdict->failure) last_failure_ = verdict->failure->index;
}

BuildResult TrialRuns::build_trial(const ir::Program& program, const Stop& stop) const {
  std::list<CompileServer> own;
  std::unique_lock lock(servers_mutex_);
  if (idle_servers_.empty()) idle_servers_.emplace_back();
  own.splice(own.end(), idle_servers_, idle_servers_.begin());
  lock.unlock();
  BuildResult built =
      compiler_->build_trial(emit_cpp(program, {.instrumented = true}).source, stop, &own.front());
  lock.lock();
  idle_servers_.splice(idle_servers_.begin(), own);
  return built;
}

std::optional<Verdict> TrialRuns::judge(const Draft& draft, Terms terms, const Stop& stop) const {
  const ir::Program& program = draft.analysis.program;
  const std::size_t lines = program.lines.size();
  if (!draft.needs_compiler()) {
    const Interpreted interpreted(program);
    const InterpretedRun how{terms.steps, stop, true};
    return make_verdict(
        [&](std::size_t test) { return interpreted.run(tests_[test], comparison_, how); }, tests_,
        lines, terms.first_test);
  }
  BuildResult built = build_trial(program, stop);
  if (built.stopped) return Verdict{.stopped = true};
  if (!built.program) return std::nullopt;
  const TestOptions options{.comparison = comparison_,
                            .limits = {.ticks = terms.steps, .stop = stop},
                            .any_status = !program.checked};
  return make_verdict(
      [&](std::size_t test) { return run_test(*built.program, lines, tests_[test], options); },
      tests_, lines, terms.first_test);
}

void TrialRuns::compile(const Draft& draft, Checks& checks, const Stop& stop) {
  if (compiler_ == nullptr || stop.requested()) return;
  ++builds_;
  CheckResult result = compiler_->check(draft.emitted.source, stop);
  if (!result.stopped) checks.build = std::move(result);
}

void TrialRuns::test_compiled(const Draft& draft, Checks& checks, const Stop& stop) {
  const ir::Program& program = draft.analysis.program;
  if (compiler_ == nullptr || stop.requested() || !fits_the_sandbox(program))
    return compile(draft, checks, stop);
  ++builds_;
  BuildResult built = compiler_->build(draft.emitted.source, stop);
  if (built.stopped) return;
  checks.build = CheckResult{std::move(built.errors)};
  if (!built.program) return;
  TestReport report = run_tests(*built.program, tests_,
                                {.comparison = comparison_,
                                 .limits = {.stop = stop},
                                 .stop_at_failure = false,
                                 .any_status = !program.checked});
  if (report.failure && report.failure->run.outcome == Outcome::stopped) return;
  checks.ran_compiled = true;
  checks.report = std::move(report);
}

}  // namespace nlpt
