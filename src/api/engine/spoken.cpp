#include "engine/spoken.h"

#include <algorithm>
#include <array>

#include "engine/pseudocode.h"

namespace nlpt {
namespace {

using sema::Fork;
using sema::Turn;

struct ForkWays {
  Fork fork;
  std::string_view without, with;  // Where Turn::way is false, and where it is true.
};

// An `either` shows in the reading, and a name in sema's guess.
// clang-format off
constexpr auto kForkWays = std::to_array<ForkWays>({
    {Fork::division, "with the fraction kept", "with the fraction dropped"},
    {Fork::sign_of_mod, "with a remainder that has the divisor's sign", "with a remainder that has the dividend's sign"},
    {Fork::bound, "without its last value", "with its last value"},
    {Fork::direction, "counting down", "counting up"},
    {Fork::first_index, "with positions from 0", "with positions from 1"},
    {Fork::item_or_copy, "changing a copy of each item", "changing the items themselves"},
    {Fork::word_or_line, "taking a word", "taking a whole line"},
    {Fork::space, "with nothing between the items", "with a space between the items"},
    {Fork::case_of_truth, "with true and false in lower case", "with TRUE and FALSE in capitals"},
    {Fork::prompt, "showing the prompt", "without showing the prompt"},
    {Fork::sum_in_text, "adding the numbers", "putting the numbers side by side"},
    {Fork::exit_loop, "ending the program", "leaving only the loop"},
});
// clang-format on

const Turn* turn_at(const Taken& taken, Fork fork) {
  const auto found = std::ranges::find(taken.turns, fork, &Turn::fork);
  return found == taken.turns.end() ? nullptr : &*found;
}

bool goes(const Taken& taken, Fork fork) {
  const Turn* turn = turn_at(taken, fork);
  return turn != nullptr && turn->way;
}

// Its ways at the forks where `other` goes the opposite way, or says what it leaves open.
std::string ways_against(const Taken& taken, const Taken& other) {
  std::string ways;
  const auto add = [&](std::string_view way) {
    ways.append(ways.empty() ? "" : " and ").append(way);
  };
  for (const auto& [fork, without, with] : kForkWays) {
    const Turn* own = turn_at(taken, fork);
    const Turn* theirs = turn_at(other, fork);
    if (own != nullptr && (theirs != nullptr ? theirs->way != own->way : fork == Fork::bound))
      add(own->way ? with : without);
  }
  if (goes(taken, Fork::name) != goes(other, Fork::name) ||
      goes(taken, Fork::second_name) != goes(other, Fork::second_name))
    add(taken.guess.empty() ? "with its names as they are written" : "as if " + taken.guess);
  return ways;
}

}  // namespace

Taken taken_in(const sema::Analysis& analysis, int line, const Reading* reading) {
  return {reading, analysis.lines[line].turns, analysis.lines[line].doubt};
}

Taken taken_in(const Listing& listing, const Draft& draft, int line) {
  return taken_in(draft.analysis, line, chosen_reading(listing, draft, line));
}

std::string pseudocode_of(const Taken& taken) {
  return to_pseudocode(taken.reading->code, goes(taken, Fork::either));
}

std::pair<std::string, std::string> contrast(const Taken& first, const Taken& second) {
  const auto quoted = [](const Taken& taken) {
    return taken.reading == nullptr ? "left out" : "'" + pseudocode_of(taken) + "'";
  };
  const auto joined = [](const std::string& code, const std::string& ways) {
    return code + (code.empty() || ways.empty() ? "" : " ") + ways;
  };
  const std::string one = quoted(first);
  const std::string other = quoted(second);
  return {joined(one, ways_against(first, second)),
          joined(other == one ? "" : other, ways_against(second, first))};
}

}  // namespace nlpt
