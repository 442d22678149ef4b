#include "search/attempt.h"

#include <memory>
#include <utility>

namespace nlpt {
namespace {

constexpr float kCostSlack = 0.25F;  // A step that costs no more than this keeps its turn.

// A reading may fit only once the lines that declare its names, or use them, are read otherwise.
sema::Analysis analyse_step(Attempt& attempt, const AttemptContext& context) {
  const Move& move = attempt.step.move;
  Variant& variant = attempt.variant;
  sema::Analysis analysis = sema::analyse(context.space.listing, variant.choices);
  attempt.was_rechosen = attempt.may_rechoose && analysis.faults() > context.most_faults &&
                         !attempt.step.target && move.kind == Move::Kind::reading &&
                         (!analysis.lines[move.line].fault || !analysis.blamed_lines.empty());
  if (!attempt.was_rechosen) return analysis;
  variant.choices = choose_around(context.space, variant.choices, variant.changed, context.stop);
  return sema::analyse(context.space.listing, variant.choices);
}

// Gives a step its true cost. True if it must then wait for its turn again.
bool reprice(Step& step, const Draft& draft) {
  const float added = draft.analysis.cost - step.from->analysis_cost - step.move.cost;
  step.needs_build = !step.from->needs_compiler && draft.needs_compiler();
  if (step.move.kind == Move::Kind::reading && added > 0) {
    step.move.cost += added;
    step.rank += added;
  }
  return step.needs_build || (step.move.kind == Move::Kind::reading && added > kCostSlack);
}

}  // namespace

std::size_t hash_of_source(const Draft& draft) {
  return std::hash<std::string>()(draft.emitted.source);
}

bool Sources::contains(std::size_t hash) const {
  const std::scoped_lock lock(mutex_);
  return readings_.contains(hash);
}

const std::vector<int>* Sources::add(std::size_t hash, const std::vector<int>& readings) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = readings_.try_emplace(hash, readings);
  return is_new ? nullptr : &entry->second;
}

void make_attempt(Attempt& attempt, const AttemptContext& context) {
  if (context.stop.requested()) return;
  Step& step = attempt.step;
  Draft draft{.analysis = analyse_step(attempt, context)};
  const bool drops_its_line = step.move.kind == Move::Kind::reading &&
                              draft.analysis.lines[step.move.line].fault.has_value();
  if (draft.analysis.faults() > context.most_faults || drops_its_line ||
      !context.runs.can_run(draft))
    return;
  if (!step.target && reprice(step, draft)) {
    step.target = std::make_shared<const Variant>(std::move(attempt.variant));
    attempt.fate = Attempt::Fate::waits;
    return;
  }
  draft.choices = attempt.variant.choices;
  draft.emitted = emit_cpp(draft.analysis.program);
  attempt.fate = Attempt::Fate::is_emitted;
  attempt.source_hash = hash_of_source(draft);
  if (context.sources.contains(attempt.source_hash)) return;
  attempt.verdict = context.runs.judge(draft, attempt.terms, context.stop);
  attempt.draft = std::move(draft);
}

}  // namespace nlpt
