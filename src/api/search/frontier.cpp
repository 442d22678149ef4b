#include "search/frontier.h"

#include <algorithm>
#include <functional>

namespace nlpt {
namespace {

constexpr float kFitnessWorth = 7;     // Nats for going from all tests wrong to all right.
constexpr float kRightButForForm = 4;  // For failing only in spacing or letter case.
constexpr float kNoEffect = 3;         // For building on a change that no test noticed.
constexpr float kFailedBefore = 0.7F;  // For each other program in which a change was tried.
constexpr float kBuiltBefore = 2.5F;   // The same, for a change that needs a build each time.
constexpr float kWaitForAnyBuild = 2;
constexpr float kWaitForABuild = 0.6F;
constexpr float kReliefForATrial = 0.012F;
constexpr std::size_t kMostSuspects = 3;
constexpr int kMostDeadEnds = 3;
constexpr std::size_t kMostFirstMoves = 2000;
constexpr std::size_t kMostLaterMoves = 300;
constexpr std::size_t kMostSteps = 200'000;  // In one heap; then the worse half is forgotten.

float merit(const Tried& program) {
  const float bonus = program.verdict.worst != Difference::content ? kRightButForForm : 0;
  return kFitnessWorth * program.verdict.fitness + bonus - program.cost;
}

std::vector<int> suspects_of(const Verdict& verdict, std::vector<Move> moves) {
  std::vector<int> lines;
  const TestFailure& failure = *verdict.failure;
  if (failure.run.outcome == Outcome::failed && failure.run.last_slot >= 0)
    lines.push_back(failure.run.last_slot);
  std::ranges::stable_sort(moves, {}, [](const Move& move) { return move.cost - move.gain; });
  for (const Move& move : moves) {
    if (lines.size() < kMostSuspects && move.line != ir::kNoLine &&
        std::ranges::count(lines, move.line) == 0) {
      lines.push_back(move.line);
    }
  }
  return lines;
}

void keep_best(std::vector<Step>& steps, std::size_t count) {
  if (steps.size() <= count) return;
  std::ranges::nth_element(steps, steps.begin() + count, {}, &Step::rank);
  steps.resize(count);
}

}  // namespace

bool Frontier::is_forbidden(const Move& move) const {
  const auto found = dead_ends_.find(move.identity());
  return found != dead_ends_.end() && found->second >= kMostDeadEnds;
}

void Frontier::note_dead_end(const Move& move) { ++dead_ends_[move.identity()]; }
void Frontier::forbid(const Move& move) { dead_ends_[move.identity()] = kMostDeadEnds; }

void Frontier::note_twin(Move move, const std::vector<int>& earlier) {
  if (move.kind != Move::Kind::reading || earlier[move.line] == move.index) return;
  Move twin = move;
  twin.index = earlier[move.line];
  note_dead_end(dead_ends_.contains(twin.identity()) ? twin : move);
}

// A change of spacing or case is needed on many lines at once, so its failures say little.
int Frontier::failures_of(const Step& step) const {
  const auto found = failures_.find(step.move.meaning);
  return found == failures_.end() || step.from->verdict.worst != Difference::content
             ? 0
             : found->second;
}

void Frontier::add(Tried program, const Step* step, const std::vector<Move>& moves) {
  if (step != nullptr) {
    ++failures_[step->move.meaning];
    if (step->from->verdict.fingerprint == program.verdict.fingerprint) program.cost += kNoEffect;
  }
  Tried& from = tried_.emplace_back(std::move(program));
  if (best_ == nullptr ||
      ((repairs_count_ || !from.repairs.any()) && merit(from) > merit(*best_))) {
    best_ = &from;
    suspects_ = suspects_of(from.verdict, moves);
  }
  // Only the moves need these, and a search may keep many thousands of programs.
  from.verdict.in_failing = from.verdict.in_passing = std::vector<float>();

  std::vector<Step> steps;
  steps.reserve(moves.size());
  for (const Move& move : moves) {
    if (is_forbidden(move)) continue;
    Step& next = steps.emplace_back(Step{&from, move});
    next.failures = failures_of(next);
    next.rank = move.cost - move.gain + kFailedBefore * next.failures - merit(from);
  }
  keep_best(steps, step == nullptr ? kMostFirstMoves : kMostLaterMoves);
  for (Step& next : steps) put_back(std::move(next));
}

void Frontier::put_back(Step step) {
  const bool repairs = step.move.repair || step.from->repairs.any();
  Heap& heap = steps_.at(repairs ? 1 : 0).at(step.needs_build ? 1 : 0);
  heap.push_back(std::move(step));
  std::ranges::push_heap(heap, std::greater(), &Step::rank);
  if (heap.size() <= kMostSteps) return;
  keep_best(heap, kMostSteps / 2);
  std::ranges::make_heap(heap, std::greater(), &Step::rank);
}

std::optional<Step> Frontier::take(bool may_repair, int builds, int trials) {
  const float wait =
      kWaitForAnyBuild + std::max(0.0F, kWaitForABuild * builds - kReliefForATrial * trials);
  const auto turn_of = [&](const Heap& heap) {
    return heap.front().rank + (heap.front().needs_build ? wait : 0);
  };
  while (true) {
    Heap* next = nullptr;
    for (std::size_t repairs = 0; repairs <= (may_repair ? 1 : 0); ++repairs) {
      for (Heap& heap : steps_.at(repairs)) {
        if (!heap.empty() && (next == nullptr || turn_of(heap) < turn_of(*next))) next = &heap;
      }
    }
    if (next == nullptr) return std::nullopt;
    std::ranges::pop_heap(*next, std::greater(), &Step::rank);
    Step step = std::move(next->back());
    next->pop_back();
    if (is_forbidden(step.move)) continue;
    const int failures = failures_of(step);
    if (failures == step.failures) return step;
    const bool slow = step.needs_build || step.from->needs_compiler;
    step.rank += (slow ? kBuiltBefore : kFailedBefore) * (failures - step.failures);
    step.failures = failures;
    put_back(std::move(step));
  }
}

}  // namespace nlpt
