#include "search/search.h"

#include <algorithm>
#include <chrono>
#include <deque>
#include <set>

#include "nn/task_queue.h"
#include "search/attempt.h"

namespace nlpt {
namespace {

constexpr double kShareWithoutRepairs = 0.75;  // Of the budget and the time.
constexpr float kFewerFaults = 3;              // Nats, for a program that leaves out fewer lines.

// Neighbours that are passed over are no trials, so the budget does not bound them. These do.
constexpr std::size_t kLinesToPassOver = 150'000;
constexpr std::size_t kPassedOverForATrial = 20;
constexpr int kFirstRechoices = 8;
constexpr int kTrialsForARechoice = 4;

constexpr double kSlowGrowth = 1000;  // The lead is 2 after 32 trials, and 11 after 100.
constexpr double kLongestLead = 256;

class Search {
 public:
  Search(SearchSpace& space, std::span<const TestCase> tests, const Compiler* compiler,
         const SearchOptions& options)
      : space_(space),
        tests_(tests),
        options_(options),
        runs_(tests, options.comparison, compiler) {}

  SearchResult run() {
    if (!start() && !explore()) settle_for_nearest();
    result_.builds = runs_.builds();
    result_.needed_compiler |= result_.draft.needs_compiler();
    return std::move(result_);
  }

 private:
  bool exhausted() const {
    return options_.stop.requested() || (options_.budget && result_.trials >= *options_.budget);
  }

  bool mostly_spent() const {
    const auto& deadline = options_.stop.deadline;
    return (options_.budget && result_.trials >= kShareWithoutRepairs * *options_.budget) ||
           (deadline && std::chrono::steady_clock::now() - started_ >=
                            kShareWithoutRepairs * (*deadline - started_));
  }

  bool allowed(const Repairs& repairs) const { return options_.repair || !repairs.any(); }

  bool passes(const Checks& checks) const {
    return checks.report.passed == tests_.size() && !checks.has_errors();
  }

  void count_trial(std::size_t passed) {
    ++result_.trials;
    most_passed_ = std::max(most_passed_, passed);
    if (options_.progress)
      options_.progress({result_.trials, runs_.builds(), most_passed_, tests_.size()});
  }

  // Tests the emitted file of a program that has passed its trial. If that fails, so does
  // `verdict`.
  Checks confirm(const Draft& draft, Verdict& verdict) {
    Checks checks{.interpreted = !draft.needs_compiler()};
    if (checks.interpreted) checks.report = {tests_.size(), tests_.size()};
    runs_.test_compiled(draft, checks, cancel_);
    result_.needed_compiler |= checks.has_errors() || checks.report.failure;
    if (const std::optional<TestFailure>& failure = checks.report.failure) {
      verdict.failure = failure;
      verdict.passed = checks.report.passed;
      verdict.fitness = static_cast<float>(verdict.passed) / tests_.size();
      verdict.worst = Difference::content;
      verdict.in_failing = verdict.in_passing;
    }
    return checks;
  }

  void add(const Draft& draft, Variant variant, Verdict verdict, const Step* step) {
    const std::size_t faults = draft.analysis.faults();
    float cost = 0;
    if (step != nullptr)
      cost = step->from->cost + step->move.cost - (faults < step->from->faults ? kFewerFaults : 0);
    const std::vector<Move> moves = moves_.from(draft, verdict);
    frontier_.add({std::move(variant), cost, draft.analysis.cost, faults, draft.needs_compiler(),
                   std::move(verdict)},
                  step, moves);
  }

  // What is known of the first program after its trial, if the compiler has a word to say.
  Checks check_first(const Draft& draft, std::optional<Verdict>& verdict) {
    if (verdict && verdict->passes()) return confirm(draft, *verdict);
    // C++ may get through where the interpreter stops, and an unchecked program means its C++.
    const bool last_word = verdict && verdict->failure->error && !draft.analysis.program.checked;
    Checks checks;
    if (!verdict || last_word) runs_.test_compiled(draft, checks, cancel_);
    result_.needed_compiler |= passes(checks) || checks.has_errors();
    return checks;
  }

  // True if the search is over.
  bool start() {
    while (true) {
      const Draft& draft = result_.draft = choose_draft(space_, cancel_);
      Checks& checks = result_.checks = {};
      result_.needed_compiler |= draft.needs_compiler();
      result_.untestable = !runs_.can_run(draft);
      if (result_.untestable) {
        runs_.compile(draft, checks, cancel_);
      } else {
        std::optional<Verdict> verdict = runs_.judge(draft, runs_.terms(), cancel_);
        runs_.learn_from(draft, verdict);
        if (verdict && verdict->stopped) return true;
        count_trial(verdict ? verdict->passed : 0);
        checks = check_first(draft, verdict);
        if (verdict && verdict->failure && !passes(checks) && !checks.has_errors()) {
          first_faults_ = draft.analysis.faults();
          met_.insert(draft.choices);
          sources_.add(hash_of_source(draft), draft.choices.readings);
          add(draft, {draft.choices}, std::move(*verdict), nullptr);
          return false;
        }
      }
      if (!checks.has_errors() || exhausted() ||
          !drop_rejected(checks.build->errors, draft, space_))
        return true;
    }
  }

  // True if it keeps a program that passes.
  bool explore() {
    const AttemptContext context{space_, runs_, sources_, first_faults_, options_.stop};
    std::deque<Attempt> ahead;
    nn::TaskQueue queue(options_.threads);
    bool used_up = false;  // The programs without a repair.
    while (!exhausted()) {
      const bool suggests = !result_.suggestion && (used_up || mostly_spent());
      const bool may_repair = options_.repair || suggests;
      while (ahead.size() < lead()) {
        std::optional<Attempt> next = plan_attempt(may_repair, used_up);
        if (!next) break;
        queue.push([&context, &one = ahead.emplace_back(std::move(*next))] {
          make_attempt(one, context);
        });
      }
      if (ahead.empty()) {
        if (may_repair || used_up) break;
        used_up = true;
        continue;
      }
      queue.finish_oldest();
      if (!exhausted() && follow(ahead.front())) return true;
      ahead.pop_front();
    }
    return false;
  }

  // How many steps are taken before the first of them is followed. Early trials each learn from
  // the one before. It does not depend on the threads, so neither does the result.
  std::size_t lead() const {
    const double trials = result_.trials;
    return static_cast<std::size_t>(std::min(kLongestLead, 1 + (trials * trials / kSlowGrowth)));
  }

  std::optional<Attempt> plan_attempt(bool may_repair, bool used_up) {
    const std::size_t most_passed_over =
        kLinesToPassOver / space_.listing.lines.size() + kPassedOverForATrial * result_.trials;
    while (passed_over_ < most_passed_over * (used_up ? 2 : 1)) {
      std::optional<Step> step =
          frontier_.take(may_repair, runs_.builds() + builds_ahead_, result_.trials);
      if (!step) break;
      Variant variant = step->target ? *step->target : moves_.apply(*step->from, step->move);
      if (!met_.insert(variant.choices).second) continue;
      builds_ahead_ += step->needs_build ? 1 : 0;
      return Attempt{
          .step = std::move(*step),
          .variant = std::move(variant),
          .may_rechoose = rechoices_ < kFirstRechoices + result_.trials / kTrialsForARechoice,
          .terms = runs_.terms()};
    }
    return std::nullopt;
  }

  // True if the step leads to a program that passes and is kept.
  bool follow(Attempt& next) {
    rechoices_ += next.was_rechosen ? 1 : 0;
    if (next.fate != Attempt::Fate::waits && next.step.needs_build) --builds_ahead_;
    if (next.fate == Attempt::Fate::is_emitted) {
      const std::vector<int>* earlier =
          sources_.add(next.source_hash, next.variant.choices.readings);
      if (earlier == nullptr) return try_program(next);
      frontier_.note_twin(next.step.move, *earlier);
    }
    ++passed_over_;
    if (next.fate == Attempt::Fate::dead_end) frontier_.note_dead_end(next.step.move);
    if (next.fate == Attempt::Fate::waits) {
      // Another way to it may come up sooner.
      if (!next.was_rechosen) met_.erase(next.step.target->choices);
      frontier_.put_back(std::move(next.step));
    }
    return false;
  }

  bool try_program(Attempt& next) {
    Draft& draft = next.draft;
    Variant& variant = next.variant;
    std::optional<Verdict>& verdict = next.verdict;
    const Step& step = next.step;
    runs_.learn_from(draft, verdict);
    if (verdict && verdict->stopped) return false;
    count_trial(verdict && allowed(variant.repairs) ? verdict->passed : 0);
    Checks checks;
    if (verdict && verdict->passes()) checks = confirm(draft, *verdict);
    if (!verdict || checks.has_errors()) {
      frontier_.forbid(step.move);
      return false;
    }
    if (verdict->failure) {
      add(draft, std::move(variant), std::move(*verdict), &step);
      return false;
    }
    if (!allowed(variant.repairs)) {
      if (!result_.suggestion) result_.suggestion = {std::move(draft), std::move(variant.repairs)};
      return false;
    }
    result_.draft = std::move(draft);
    result_.repairs = std::move(variant.repairs);
    result_.checks = std::move(checks);
    result_.suggestion.reset();
    return true;
  }

  // A trial ends early, and starts with the test that failed last, so the nearest runs them again.
  void settle_for_nearest() {
    const Tried& best = *frontier_.best();
    const Verdict& verdict = best.verdict;
    const bool is_first = frontier_.first_is_best();
    if (!is_first) {
      result_.draft = make_draft(space_.listing, best.choices);
      result_.repairs = best.repairs;
      result_.checks = {};
    }
    Checks& checks = result_.checks;
    result_.suspects = frontier_.suspects();
    if (checks.interpreted && checks.ran_compiled) return;  // Only its C++ failed.

    checks.interpreted = !best.needs_compiler;
    checks.ran_compiled = false;
    checks.report = {verdict.passed, verdict.tried, false, verdict.failure};
    if (checks.interpreted && !(is_first && fails_slowly(verdict.failure->run))) {
      TestReport whole =
          interpret_tests(result_.draft.analysis.program, tests_, options_.comparison, cancel_);
      if (!cancel_.requested()) checks.report = std::move(whole);
    }
    if (!checks.interpreted || !checks.report.failure) {
      runs_.test_compiled(result_.draft, checks, cancel_);
    } else if (!checks.build) {
      runs_.compile(result_.draft, checks, cancel_);
    }
    if (checks.report.failure) return;
    result_.suspects.clear();
    result_.suggestion.reset();
  }

  SearchSpace& space_;
  std::span<const TestCase> tests_;
  const SearchOptions& options_;
  const Stop cancel_{options_.stop.flag};
  const std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  TrialRuns runs_;
  Moves moves_{space_};
  Frontier frontier_{options_.repair};
  SearchResult result_;
  std::set<sema::Choices> met_;  // Changes that are made in another order lead to the same.
  Sources sources_;
  std::size_t first_faults_ = 0;
  std::size_t most_passed_ = 0;
  std::size_t passed_over_ = 0;
  int rechoices_ = 0;
  int builds_ahead_ = 0;
};

}  // namespace

SearchResult search(SearchSpace& space, std::span<const TestCase> tests, const Compiler* compiler,
                    const SearchOptions& options) {
  return Search(space, tests, compiler, options).run();
}

}  // namespace nlpt
