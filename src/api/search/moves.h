// The steps that the search can take from a program, and what a failed trial says about each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "search/draft.h"
#include "search/printing.h"
#include "search/verdict.h"

namespace nlpt {

// Where a program contradicts its text.
struct Repairs {
  std::set<int> lines;
  std::set<sema::VariableKey> variables;
  bool sizes = false;

  bool any() const { return sizes || !lines.empty() || !variables.empty(); }
};

// A program, and how the search came to it.
struct Variant {
  sema::Choices choices;
  std::set<int> changed;  // The lines whose readings or forks the search has chosen.
  Repairs repairs;
};

struct Move {
  enum class Kind : std::uint8_t { reading, turn, retyping, roomy };

  Kind kind = Kind::reading;
  bool repair = false;
  int line = ir::kNoLine;
  int index = 0;            // Of the reading, the fork, or the retypings that Moves keeps.
  float cost = 0;           // In nats. Only an analysis shows what a reading adds to other lines.
  float gain = 0;           // How much likelier the verdict makes it, in nats.
  std::size_t meaning = 0;  // The same for moves that differ only in spacing.

  std::uint64_t identity() const {
    return (std::uint64_t(index) << 32) | (std::uint64_t(line + 1) << 8) | std::uint64_t(kind);
  }
};

class Moves {
 public:
  explicit Moves(const SearchSpace& space) : space_(space) {}

  // Those that might mend a program with this verdict, in the order of the lines.
  std::vector<Move> from(const Draft& draft, const Verdict& verdict);

  Variant apply(Variant variant, const Move& move) const;

 private:
  using Retypings = std::vector<std::tuple<sema::VariableKey, ir::Kind, bool>>;  // With `repair`.

  const std::vector<Printing>& printings(int line);
  void add_line_moves(const Draft& draft, const Verdict& verdict, int line, float gain,
                      std::vector<Move>& moves);
  void add_wide_moves(const Draft& draft, const Verdict& verdict, std::vector<Move>& moves);
  Move retype(Retypings retypings, int line, float cost);

  const SearchSpace& space_;
  std::map<int, std::vector<Printing>> printings_;  // Of each reading, by line.
  std::map<Retypings, int> retyping_indexes_;
  std::vector<const Retypings*> retypings_;
};

}  // namespace nlpt
