// The passes in order, again without each line that has a fault, until none is left.
#include <algorithm>

#include "sema/unit.h"

namespace nlpt::sema {
namespace {

constexpr int kMostRounds = 12;  // After that, whatever depends on a fault goes at once.
constexpr int kMostRemedies = 3;

Analysis one_round(const Listing& listing, const Choices& choices) {
  Analysis analysis{.lines = std::vector<LineReport>(listing.lines.size())};
  analysis.program.lines.reserve(listing.lines.size());
  for (const Line& line : listing.lines)
    analysis.program.lines.push_back({line.text + line.code, line.comment, line.number, line.column,
                                      line.end_number, line.origins});
  Unit unit(listing, choices, analysis);
  nest(unit);
  if (!listing.semantics.is_cpp) desugar(unit);
  resolve(unit);
  for (int remedies = 0; !infer(unit) && !listing.semantics.is_cpp && remedies < kMostRemedies;
       ++remedies) {
    if (!copy_functions(unit) && !split_variables(unit)) break;
  }
  imply_records(unit);
  lower(unit);
  if (analysis.faults() > 0) return analysis;
  merge_copies(unit);
  place_definitions(unit);
  trace_symbols(unit);
  find_undefined_calls(unit);
  return analysis;
}

}  // namespace

std::size_t Analysis::faults() const {
  return std::ranges::count_if(lines,
                               [](const LineReport& line) { return line.fault.has_value(); });
}

Analysis analyse(const Listing& listing, const Choices& choices) {
  Analysis analysis = one_round(listing, choices);
  std::map<std::size_t, LineReport> dropped;
  std::vector<int> blamed_lines;
  std::vector<VariableKey> blamed;
  Choices fewer;
  for (int round = 0; analysis.faults() > 0; ++round) {
    if (round == 0) fewer = choices;
    std::ranges::copy(analysis.blamed_lines, std::back_inserter(blamed_lines));
    std::ranges::copy(analysis.blamed, std::back_inserter(blamed));
    std::optional<Diagnostic> cause;
    for (std::size_t i = 0; i < listing.lines.size(); ++i) {
      LineReport& line = analysis.lines[i];
      if (line.fault) cause = line.fault;
      if (!line.fault && cause && round >= kMostRounds && fewer.readings[i] != kNoReading)
        line.fault = analysis.program.diagnostic(Severity::untranslated, Problem::wording,
                                                 {static_cast<int>(i)},
                                                 "it depends on lines that are not translated");
      if (!line.fault) continue;
      fewer.readings[i] = kNoReading;
      dropped.try_emplace(i, std::move(line));
    }
    analysis = one_round(listing, fewer);
    if (round > 2 * kMostRounds) std::ranges::fill(fewer.readings, kNoReading);
  }
  std::ranges::copy(blamed_lines, std::back_inserter(analysis.blamed_lines));
  std::ranges::copy(blamed, std::back_inserter(analysis.blamed));
  for (std::size_t i = 0; i < listing.lines.size(); ++i) {
    LineReport& line = analysis.lines[i];
    if (listing.lines[i].is_comment()) continue;
    if (const auto found = dropped.find(i); found != dropped.end()) line = std::move(found->second);
    if (choices.readings[i] == kNoReading)
      line.fault =
          analysis.program.diagnostic(Severity::untranslated, Problem::wording,
                                      {static_cast<int>(i)}, "its wording is not understood");
    if (line.fault) {
      line.cost = kLeftOut;
    } else {
      const Reading& reading = listing.lines[i].readings[choices.readings[i]];
      line.cost -= reading.score;
      if (!reading.doubt.empty()) line.doubt += (line.doubt.empty() ? "" : "; ") + reading.doubt;
    }
    analysis.cost += line.cost;
  }
  analysis.cost += kRetyping * static_cast<float>(choices.retyped.size());
  return analysis;
}

}  // namespace nlpt::sema
