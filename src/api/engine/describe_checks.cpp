#include "engine/describe_checks.h"

#include <fmt/format.h>

#include "engine/changes.h"
#include "text/error.h"

namespace nlpt {
namespace {

std::string cause_of(const TestFailure& failure) {
  if (const std::optional<Diagnostic>& error = failure.error) {
    const std::string where = error->line > 0 ? fmt::format(" line {}", error->line) : "";
    if (failure.run.outcome == Outcome::failed)
      return fmt::format("stopped{}{}: {}", where.empty() ? "" : " on", where, error->message);
    return describe(failure.run) + (where.empty() ? "" : ", on") + where;
  }
  if (failure.run.outcome != Outcome::finished) return describe(failure.run);
  return failure.difference == Difference::spacing       ? "spaced its output differently"
         : failure.difference == Difference::letter_case ? "printed other letter case"
                                                         : "printed something else";
}

}  // namespace

void describe_check(Translation& result, const CheckResult& check, const Compiler& compiler,
                    const Listing& listing, const Emitted& emitted) {
  if (check.stopped) return;
  result.check = check.passed() ? Check::compiles : Check::fails;
  result.compiler = compiler.name();
  for (const CompileError& error : check.errors) {
    const int line = emitted.origin_of(error.line);
    result.errors.push_back(at_place(
        {listing.file, line == ir::kNoLine ? 0 : listing.lines[line].number}, error.message));
  }
  if (std::string warning = compiler.cache_warning(); !warning.empty())
    result.warnings.push_back(std::move(warning));
}

Diagnostic why_it_cannot_run(const ir::Program& program) {
  return program.diagnostic(
      Severity::error, Problem::unsupported, {program.foreign_line().value_or(ir::kNoLine)},
      program.uses_files()
          ? "only compiled C++ can do this, and nlpt runs no compiled program that uses files"
          : fmt::format("running this needs a C++ compiler: {}", Compiler::remedy()));
}

FailedTest describe_failure(const TestFailure& failure, std::span<const TestCase> tests) {
  return {tests[failure.index], failure.run.output, cause_of(failure),
          failure.error ? failure.error->line : 0};
}

TestResult describe_tests(const SearchResult& found, const Listing& listing,
                          std::span<const TestCase> tests) {
  const TestReport& report = found.checks.report;
  TestResult result{{found.trials, found.builds, report.passed, tests.size()}};
  result.not_run = tests.size() - report.tried;
  result.interpreted = found.checks.interpreted;
  result.compiled = found.checks.ran_compiled;
  result.needed_compiler = found.needed_compiler;
  if (report.failure) result.failure = describe_failure(*report.failure, tests);
  if (found.untestable) {
    const Diagnostic why = why_it_cannot_run(found.draft.analysis.program);
    result.obstacle = at_place({listing.file, why.line}, why.message);
  }
  for (const int line : found.suspects) result.suspects.push_back(listing.lines[line].number);
  if (const std::optional<Found>& other = found.suggestion)
    result.suggested = changes_between(listing, found.draft, listing, other->draft, other->repairs);
  return result;
}

}  // namespace nlpt
