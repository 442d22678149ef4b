#include "search/search.h"

#include <algorithm>
#include <chrono>
#include <unordered_set>

#include "nn/parallel.h"
#include "search/frontier.h"

namespace nlpt {
namespace {

constexpr double kShareWithoutRepairs = 0.75;  // Of the budget and the time.
constexpr float kFewerFaults = 3;              // Nats, for a program that leaves out fewer lines.
constexpr float kCostSlack = 0.25F;  // A step that costs no more than this keeps its turn.

// Neighbours that are passed over are no trials, so the budget does not bound them. These do.
constexpr std::size_t kLinesToPassOver = 150'000;
constexpr std::size_t kPassedOverForATrial = 20;
constexpr int kFirstRechoices = 8;
constexpr int kTrialsForARechoice = 4;

constexpr int kTrialsForALargerRound = 16;
constexpr int kLargestRound = 64;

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
        std::optional<Verdict> verdict = runs_.judge(draft, cancel_);
        if (verdict && verdict->stopped) return true;
        count_trial(verdict ? verdict->passed : 0);
        checks = check_first(draft, verdict);
        if (verdict && verdict->failure && !passes(checks) && !checks.has_errors()) {
          first_faults_ = draft.analysis.faults();
          sources_.insert(hash_of(draft));
          add(draft, {draft.choices}, std::move(*verdict), nullptr);
          return false;
        }
      }
      if (!checks.has_errors() || exhausted() ||
          !drop_rejected(checks.build->errors, draft, space_))
        return true;
    }
  }

  static std::size_t hash_of(const Draft& draft) {
    return std::hash<std::string>()(draft.emitted.source);
  }

  // What a step leads to.
  struct Attempt {
    enum class Fate : std::uint8_t { dead_end, waits, repeats, has_a_trial };

    Step step;
    Variant variant;
    Draft draft;
    Fate fate = Fate::dead_end;
    bool was_rechosen = false;
    std::optional<Verdict> verdict;  // The interpreter's.
  };

  // True if it keeps a program that passes.
  bool explore() {
    bool used_up = false;  // The programs without a repair.
    std::vector<Attempt> attempts;
    while (!exhausted()) {
      const bool suggests = !result_.suggestion && (used_up || mostly_spent());
      const bool may_repair = options_.repair || suggests;
      std::vector<Step> steps = take_steps(may_repair, used_up);
      if (steps.empty() && (may_repair || used_up)) break;
      used_up |= steps.empty();
      // The last round's programs are freed here too, by whichever thread takes their place.
      attempts.resize(steps.size());
      nn::parallel_for(steps.size(), options_.threads,
                       [&](std::size_t i) { attempts[i] = attempt(std::move(steps[i])); });
      for (Attempt& one : attempts) {
        if (!exhausted() && follow(one)) return true;
      }
    }
    return false;
  }

  // Early trials each learn from the one before. Later ones come in rounds, whose size does not
  // depend on the threads.
  std::vector<Step> take_steps(bool may_repair, bool used_up) {
    const std::size_t most_passed_over =
        kLinesToPassOver / space_.listing.lines.size() + kPassedOverForATrial * result_.trials;
    std::vector<Step> steps;
    if (passed_over_ >= most_passed_over * (used_up ? 2 : 1)) return steps;
    const int round = std::min(kLargestRound, 1 + result_.trials / kTrialsForALargerRound);
    while (std::ssize(steps) < round) {
      std::optional<Step> step = frontier_.take(may_repair, runs_.builds(), result_.trials);
      if (!step) break;
      steps.push_back(std::move(*step));
    }
    return steps;
  }

  // A reading may fit only once the lines that declare its names, or use them, are read otherwise.
  void analyse_step(Attempt& next) const {
    const Step& step = next.step;
    sema::Analysis& analysis = next.draft.analysis;
    analysis = sema::analyse(space_.listing, next.variant.choices);
    next.was_rechosen = analysis.faults() > first_faults_ && !step.target &&
                        step.move.kind == Move::Kind::reading &&
                        (!analysis.lines[step.move.line].fault || !analysis.blamed_lines.empty()) &&
                        rechoices_ < kFirstRechoices + result_.trials / kTrialsForARechoice;
    if (!next.was_rechosen) return;
    next.variant.choices =
        choose_around(space_, next.variant.choices, next.variant.changed, options_.stop);
    analysis = sema::analyse(space_.listing, next.variant.choices);
  }

  // Gives a step its true cost. True if it must then wait for its turn again.
  static bool reprice(Step& step, const Draft& draft) {
    const float added = draft.analysis.cost - step.from->analysis_cost - step.move.cost;
    step.needs_build = draft.needs_compiler() && !step.from->needs_compiler;
    if (step.move.kind == Move::Kind::reading && added > 0) {
      step.move.cost += added;
      step.rank += added;
    }
    return step.needs_build || (step.move.kind == Move::Kind::reading && added > kCostSlack);
  }

  // Changes nothing, so a round's steps may be attempted at once.
  Attempt attempt(Step taken) const {
    Attempt next{std::move(taken)};
    if (options_.stop.requested()) return next;
    Step& step = next.step;
    Draft& draft = next.draft;
    next.variant = step.target ? *step.target : moves_.apply(*step.from, step.move);
    analyse_step(next);
    const bool drops_its_line = step.move.kind == Move::Kind::reading &&
                                draft.analysis.lines[step.move.line].fault.has_value();
    if (draft.analysis.faults() > first_faults_ || drops_its_line || !runs_.can_run(draft))
      return next;
    if (!step.target && reprice(step, draft)) {
      step.target = std::make_shared<const Variant>(std::move(next.variant));
      next.fate = Attempt::Fate::waits;
      return next;
    }
    draft.choices = next.variant.choices;
    draft.emitted = emit_cpp(draft.analysis.program);
    const bool repeats = sources_.contains(hash_of(draft));
    next.fate = repeats ? Attempt::Fate::repeats : Attempt::Fate::has_a_trial;
    if (!repeats && !draft.needs_compiler()) next.verdict = runs_.interpret(draft, options_.stop);
    return next;
  }

  // True if the step leads to a program that passes and is kept.
  bool follow(Attempt& next) {
    rechoices_ += next.was_rechosen ? 1 : 0;
    if (next.fate == Attempt::Fate::has_a_trial && sources_.insert(hash_of(next.draft)).second)
      return try_program(next);
    ++passed_over_;
    if (next.fate == Attempt::Fate::dead_end) frontier_.note_dead_end(next.step.move);
    if (next.fate == Attempt::Fate::waits) frontier_.put_back(std::move(next.step));
    return false;
  }

  bool try_program(Attempt& next) {
    auto& [step, variant, draft, fate, was_rechosen, verdict] = next;
    if (verdict) {
      runs_.learn_from(*verdict);
    } else {
      verdict = runs_.judge(draft, options_.stop);
    }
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
  std::unordered_set<std::size_t> sources_;  // A hash of each program that has had a trial.
  std::size_t first_faults_ = 0;
  std::size_t most_passed_ = 0;
  std::size_t passed_over_ = 0;
  int rechoices_ = 0;
};

}  // namespace

SearchResult search(SearchSpace& space, std::span<const TestCase> tests, const Compiler* compiler,
                    const SearchOptions& options) {
  return Search(space, tests, compiler, options).run();
}

}  // namespace nlpt
