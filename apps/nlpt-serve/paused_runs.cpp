#include "paused_runs.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "refusal.h"

namespace nlpt::serve {

std::string unguessable_id() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

std::string PausedRuns::add(Debugger debugger) {
  const std::scoped_lock lock(mutex_);
  if (runs_.size() >= limits_.runs) {
    const auto oldest =
        std::ranges::min_element(runs_, {}, [](const auto& run) { return run.second->used; });
    if (Clock::now() - oldest->second->used < limits_.idle_if_full)
      throw busy(fmt::format("it has {} runs under way", limits_.runs));
    runs_.erase(oldest);
  }
  return runs_.emplace(unguessable_id(), std::make_shared<Run>(std::move(debugger))).first->first;
}

std::shared_ptr<PausedRuns::Run> PausedRuns::find(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto found = runs_.find(id);
  if (found == runs_.end())
    throw Refusal(Status::not_found, "no run has that id: it has ended, or was idle for too long");
  found->second->used = Clock::now();
  return found->second;
}

RunState PausedRuns::resume(const std::string& id, const ResumeOptions& options) {
  const std::shared_ptr<Run> run = find(id);
  const std::unique_lock turn(run->in_use, std::try_to_lock);
  if (!turn) throw Refusal(Status::cancelled, "another request is resuming that run");
  if (run->input_bytes + options.input.size() > limits_.input_bytes) {
    throw Refusal(Status::too_large,
                  fmt::format("a run's input is limited to {} bytes", limits_.input_bytes));
  }
  run->input_bytes += options.input.size();
  RunState state = run->debugger.resume(options);
  if (state.pause == Pause::ended) {
    const std::scoped_lock lock(mutex_);
    runs_.erase(id);
  }
  return state;
}

void PausedRuns::end(const std::string& id) {
  const std::shared_ptr<Run> run = find(id);  // Held, so that it is freed outside the lock.
  const std::scoped_lock lock(mutex_);
  runs_.erase(id);
}

void PausedRuns::drop_idle() {
  const std::scoped_lock lock(mutex_);
  std::erase_if(runs_,
                [&](const auto& run) { return Clock::now() - run.second->used > limits_.idle; });
}

}  // namespace nlpt::serve
