#include "mark/suspects.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "mark/grade.h"
#include "mark/mutants.h"
#include "mark/prompts.h"
#include "search/interpreted.h"
#include "search/verdict.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kMostSuspects = 3;
constexpr std::size_t kMostTestsOfAKind = 6;  // Failing, and passing.
constexpr std::int64_t kStepsInAll = 4'000'000;
constexpr std::int64_t kStepsOfAStart = 200;  // What it costs to begin a run,
constexpr std::int64_t kStepsOfALine = 20;    // and to turn a line into bytecode.
// A mutant's run may take this many times the answer's longest, within the two bounds.
constexpr std::int64_t kLeeway = 4;
constexpr std::int64_t kFewestSteps = 3000;
constexpr std::int64_t kMostSteps = 200'000;

constexpr float kWeightOfCost = 0.2F;
constexpr float kWeightOfError = 0.25F;
constexpr float kWeightOfReach = 0.1F;
constexpr float kStrangeWords = 0.9F;

// 1 for a pass, and up to a half for a near miss.
float nearness(const TestRun& run, const TestCase& test) {
  if (run.passed()) return 1;
  const float words = likeness(run.run.output, test.expected);
  return run.run.outcome == Outcome::finished ? 0.1F + 0.4F * words : 0.2F * words;
}

class Suspicion {
 public:
  Suspicion(ir::Program& program, std::span<const TestCase> tests, std::span<const TestRun> runs,
            const Comparison& comparison, const Stop& stop)
      : program_(program),
        tests_(tests),
        comparison_(comparison),
        how_{.steps = kFewestSteps, .stop = stop, .memory_bytes = kMemoryOfAnAnswer / 8},
        reach_(program.lines.size()),
        scores_(program.lines.size()) {
    std::vector<std::size_t> order(tests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t at) { return tests[at].input.size(); });
    for (const std::size_t at : order) {
      std::vector<Known>& kind = runs[at].passed() ? passing_ : failing_;
      if (kind.size() == kMostTestsOfAKind) continue;
      kind.push_back({at, nearness(runs[at], tests[at])});
      if (runs[at].run.outcome == Outcome::finished)
        how_.steps = std::clamp(kLeeway * runs[at].run.ticks, how_.steps, kMostSteps);
    }
  }

  std::vector<float> scores() {
    const std::vector<float> errors = follow_runs();
    try_mutants();
    find_strange_words();
    for (std::size_t line = 0; line < scores_.size(); ++line)
      scores_[line] += kWeightOfError * errors[line] + kWeightOfReach * reach_[line];
    return scores_;
  }

 private:
  struct Known {
    std::size_t test;
    float nearness;
  };

  TestRun run(const Interpreted& interpreted, const Known& known, bool marks_lines = false) {
    how_.marks_lines = marks_lines;
    TestRun result = interpreted.run(tests_[known.test], comparison_, how_);
    steps_left_ -= kStepsOfAStart + result.run.ticks;
    return result;
  }

  // Fills `reach_` with Ochiai's measure. Gives the share of failing runs that stop on each line.
  std::vector<float> follow_runs() {
    const Interpreted interpreted(program_);
    std::vector<float> errors(reach_.size());
    std::vector<float> in_all(reach_.size());
    for (const std::vector<Known>* kind : {&failing_, &passing_}) {
      for (const Known& known : *kind) {
        const RunResult result = run(interpreted, known, true).run;
        for (std::size_t line = 0; line < result.ran.size(); ++line) {
          in_all[line] += result.ran[line] ? 1 : 0;
          reach_[line] += result.ran[line] && kind == &failing_ ? 1 : 0;
        }
        if (result.outcome == Outcome::failed && result.last_slot >= 0)
          errors[result.last_slot] += 1.0F / failing_.size();
      }
    }
    for (std::size_t line = 0; line < reach_.size(); ++line)
      reach_[line] /= std::sqrt(std::max(1.0F, in_all[line] * failing_.size()));
    return errors;
  }

  // The share of the way to passing that the program as it now stands has gone.
  float progress() {
    const Interpreted interpreted(program_);
    steps_left_ -= kStepsOfALine * std::ssize(program_.lines);
    float gained = 0;
    float missing = 0;
    for (std::size_t at = 0; at < failing_.size(); ++at) {
      const Known& known = failing_[at];
      gained += nearness(run(interpreted, known), tests_[known.test]) - known.nearness;
      missing += 1 - known.nearness;
      if (gained <= 0 && at > 0) return 0;
    }
    if (gained <= 0) return 0;
    float kept = 1;
    for (const Known& known : passing_) kept += run(interpreted, known).passed() ? 1 : 0;
    kept /= 1 + passing_.size();
    return gained / missing * kept * kept;
  }

  void try_mutants() {
    // Nothing can outdo a change that passes every test.
    const auto is_open = [&](int line) { return reach_[line] > 0 && scores_[line] < 1; };
    for_each_mutant(program_, is_open, [&](const Mutant& mutant) {
      float& score = scores_[mutant.line];
      const float best = 1 - kWeightOfCost * mutant.cost;
      if (score < best) score = std::max(score, best * progress());
      return steps_left_ > 0 && !how_.stop.requested();
    });
  }

  void find_strange_words() {
    const auto is_strange = [&](const ir::Node& part) {
      return part.is(ir::Op::text) && !trim(part.text).empty() &&
             !is_expected(trim(part.text), tests_);
    };
    program_.any([&](const ir::Node& node) {
      const int line = node.span.line;
      if (node.is(ir::Op::output) && line != ir::kNoLine && reach_[line] > 0 &&
          std::ranges::any_of(node.operands, is_strange))
        scores_[line] = std::max(scores_[line], kStrangeWords);
      return false;
    });
  }

  ir::Program& program_;
  std::span<const TestCase> tests_;
  const Comparison& comparison_;
  InterpretedRun how_;
  std::int64_t steps_left_ = kStepsInAll;
  std::vector<Known> failing_;  // The smallest tests.
  std::vector<Known> passing_;
  std::vector<float> reach_;
  std::vector<float> scores_;
};

}  // namespace

std::vector<int> find_suspects(ir::Program program, std::span<const TestCase> tests,
                               std::span<const TestRun> runs, const Comparison& comparison,
                               const Stop& stop) {
  const std::vector<float> scores = Suspicion(program, tests, runs, comparison, stop).scores();
  // Among equals the later line comes first, as it is nearer to the output.
  std::vector<int> lines(scores.size());
  std::iota(lines.rbegin(), lines.rend(), 0);
  std::ranges::stable_sort(lines, std::greater(), [&](int line) { return scores[line]; });
  std::vector<int> suspects;
  for (const int line : lines) {
    const auto is_beside = [&](int other) {
      return program.lines[other].number == program.lines[line].number;
    };
    if (scores[line] > 0 && suspects.size() < kMostSuspects && program.lines[line].number != 0 &&
        std::ranges::none_of(suspects, is_beside))
      suspects.push_back(line);
  }
  return suspects;
}

}  // namespace nlpt
