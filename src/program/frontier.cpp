#include "program/frontier.h"

#include <algorithm>

namespace nlpt {
namespace {

constexpr float kFitnessWorth = 7;     // Nats for going from all tests wrong to all right.
constexpr float kRightButForForm = 4;  // For failing only in spacing or letter case.
constexpr float kNoEffect = 3;         // For building on a change that no test noticed.
constexpr float kFailedBefore = 0.7F;  // For each other program in which a change was tried.
constexpr float kBuiltBefore = 2.5F;   // The same, for a change that needs a build each time.
constexpr float kWaitForABuild = 0.6F;
constexpr float kReliefForATrial = 0.012F;
constexpr std::size_t kMostSuspects = 3;

float merit(const Tried& program) {
  const float bonus = program.verdict.worst != Difference::content ? kRightButForForm : 0;
  return kFitnessWorth * program.verdict.fitness + bonus - program.cost;
}

std::pair<int, std::size_t> meaning_of(const Step& step) {
  const Scaffold& scaffold = *step.from->scaffold;
  const auto [line, index] = step.reading;
  return {line, line == kNoLine ? std::hash<std::string>()(scaffold.wide[index].name)
                                : scaffold.printings.at(step.reading).content};
}

std::optional<float> gain_of(const Tried& program, int current, ReadingId id) {
  const Scaffold& scaffold = *program.scaffold;
  return promise(program.verdict, id.first, scaffold.source.watched[id.first],
                 scaffold.printings.at({id.first, current}), scaffold.printings.at(id));
}

float added_cost(const Tried& program, int current, ReadingId id) {
  const std::vector<Reading>& readings = program.scaffold->plan.lines[id.first].readings;
  return readings[id.second].cost - readings[current].cost;
}

}  // namespace

void Frontier::queue(float rank, const Step& step) {
  (step.needs_plan ? plans_ : switches_).push({rank, step});
}

void Frontier::add(Tried program, const Tried* parent) {
  if (parent != nullptr && parent->verdict.fingerprint == program.verdict.fingerprint)
    program.cost += kNoEffect;
  const Tried& from = tried_.emplace_back(std::move(program));
  if (best_ == nullptr || merit(from) > merit(*best_)) best_ = &from;

  const Scaffold& scaffold = *from.scaffold;
  const float rank = -merit(from);
  for (const ReadingId& id : scaffold.readings) {
    const auto changed = from.changes.find(id.first);
    const int current = changed == from.changes.end() ? 0 : changed->second;
    const std::optional<float> gain = gain_of(from, current, id);
    if (id.second == current || !gain) continue;
    const float cost = std::max(0.0F, added_cost(from, current, id));
    queue(rank + cost - *gain, {&from, id, from.cost + cost, !scaffold.switchable.contains(id)});
  }
  if (from.verdict.worst != Difference::content) return;
  const bool crashed = from.verdict.failure->run.outcome == Outcome::crashed;
  for (int i = 0; i < std::ssize(scaffold.wide); ++i) {
    const float cost = crashed && scaffold.wide[i].cures_crashes ? 0 : scaffold.wide[i].cost;
    queue(rank + cost, {&from, {kNoLine, i}, from.cost + cost, true});
  }
}

std::optional<Step> Frontier::take(int builds, int trials) {
  const float wait = std::max(0.0F, kWaitForABuild * builds - kReliefForATrial * trials);
  while (!switches_.empty() || !plans_.empty()) {
    const bool plans =
        !plans_.empty() && (switches_.empty() || plans_.top().rank + wait < switches_.top().rank);
    std::priority_queue<Queued>& steps = plans ? plans_ : switches_;
    Queued next = steps.top();
    steps.pop();
    int& failures = failures_[meaning_of(next.step)];
    if (failures == next.failures || next.step.from->verdict.worst != Difference::content) {
      ++failures;
      return next.step;
    }
    next.rank += (plans ? kBuiltBefore : kFailedBefore) * (failures - next.failures);
    next.failures = failures;
    steps.push(next);
  }
  return std::nullopt;
}

std::vector<int> suspects(const Tried& program) {
  std::vector<std::pair<float, int>> ranked;
  for (const ReadingId& id : program.scaffold->readings) {
    if (const auto gain = gain_of(program, 0, id))
      ranked.emplace_back(added_cost(program, 0, id) - *gain, id.first);
  }
  std::ranges::sort(ranked);
  std::vector<int> lines;
  for (const auto& [rank, line] : ranked) {
    if (lines.size() < kMostSuspects && std::ranges::find(lines, line) == lines.end())
      lines.push_back(line);
  }
  return lines;
}

}  // namespace nlpt
