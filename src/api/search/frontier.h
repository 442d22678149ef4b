// The programs that a search has tried, and the steps from them that wait their turn.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "search/moves.h"

namespace nlpt {

// A program that has failed its trial.
struct Tried : Variant {
  float cost = 0;           // Of the steps that led to it.
  float analysis_cost = 0;  // As sema counts.
  std::size_t faults = 0;
  bool needs_compiler = false;
  Verdict verdict;
};

struct Step {
  const Tried* from = nullptr;
  Move move;
  float rank = 0;    // The lowest goes first.
  int failures = 0;  // Of this move elsewhere, that `rank` allows for.
  // Where it leads, once an analysis has shown its true cost and whether it needs a build.
  std::shared_ptr<const Variant> target;
  bool needs_build = false;
};

class Frontier {
 public:
  // A program with a repair is never the best unless `repairs_count`.
  explicit Frontier(bool repairs_count) : repairs_count_(repairs_count) {}

  // Keeps a program, and queues the moves that might mend it. The first has no `step`.
  void add(Tried program, const Step* step, const std::vector<Move>& moves);

  // The most promising step, if any is left. A build takes as long as hundreds of trials, so the
  // more builds the search has had for its trials, the longer a step that needs one waits.
  std::optional<Step> take(bool may_repair, int builds, int trials);
  void put_back(Step step);

  // A move that has led nowhere from a few programs is not taken from others.
  void note_dead_end(const Move& move);
  void forbid(const Move& move);
  // A move has given the C++ of an earlier program, which has these readings. Of two readings that
  // are one in C++, only one is worth taking.
  void note_twin(Move move, const std::vector<int>& earlier);

  // The nearest to passing; null until one is added.
  const Tried* best() const { return best_; }
  bool first_is_best() const { return best_ == &tried_.front(); }

  // The lines that the best program's failing tests run, by how little their readings are trusted.
  const std::vector<int>& suspects() const { return suspects_; }

 private:
  using Heap = std::vector<Step>;

  bool is_forbidden(const Move& move) const;
  int failures_of(const Step& step) const;

  bool repairs_count_;
  std::deque<Tried> tried_;
  const Tried* best_ = nullptr;
  std::vector<int> suspects_;
  std::array<std::array<Heap, 2>, 2> steps_;  // By whether they lead to a repair, and to a build.
  std::unordered_map<std::size_t, int> failures_;     // By meaning.
  std::unordered_map<std::uint64_t, int> dead_ends_;  // By identity.
};

}  // namespace nlpt
