// Where one step of the search leads. An attempt depends only on what it is given, so it may be
// made on any thread, while the search goes on with those before it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "search/frontier.h"
#include "search/trial_runs.h"

namespace nlpt {

std::size_t hash_of_source(const Draft& draft);

// The programs that have had a trial, by a hash of their C++. Threads may share it.
class Sources {
 public:
  bool contains(std::size_t hash) const;
  // Null if it is new, and otherwise the readings of the program that came first.
  const std::vector<int>* add(std::size_t hash, const std::vector<int>& readings);

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::size_t, std::vector<int>> readings_;
};

struct Attempt {
  enum class Fate : std::uint8_t { dead_end, waits, is_emitted };

  Step step;  // One that waits has its true cost, and its target.
  Variant variant;
  bool may_rechoose = false;  // Other lines' readings, if the step's fits only then.
  TrialRuns::Terms terms;

  Fate fate = Fate::dead_end;
  bool was_rechosen = false;
  std::size_t source_hash = 0;
  // These are left out if the source has had a trial. So is the verdict, if a build fails.
  Draft draft;
  std::optional<Verdict> verdict;
};

struct AttemptContext {
  const SearchSpace& space;
  const TrialRuns& runs;
  const Sources& sources;
  std::size_t most_faults;
  Stop stop;
};

void make_attempt(Attempt& attempt, const AttemptContext& context);

}  // namespace nlpt
