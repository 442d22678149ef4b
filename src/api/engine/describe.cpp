#include "engine/describe.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/doubt.h"
#include "grammar/advice.h"
#include "grammar/has_node.h"

namespace nlpt {
namespace {

void offer(TranslatedLine& line, const ScoredCode& candidate) {
  const auto same = std::ranges::find_if(line.candidates, [&](const ScoredCode& listed) {
    return listed.code == candidate.code || listed.reading == candidate.reading;
  });
  if (same == line.candidates.end()) {
    line.candidates.push_back(candidate);
  } else if (line.pinned && same->reading == candidate.reading) {
    same->score = candidate.score;  // The models' opinion of it, which the pin had overruled.
  }
}

void underline(TranslatedLine& line, const Diagnostic& fault) {
  if (fault.line != line.number) return;
  line.column = fault.column;
  line.end_column = fault.end_column;
}

void describe_fault(TranslatedLine& line, const SearchSpace& space, const Draft& draft, int index) {
  const std::optional<Diagnostic>& fault = draft.analysis.lines[index].fault;
  line.status = LineStatus::untranslated;
  if (space.rejected.contains(index)) {
    line.note = "no reading of it suits the types of its values";
  } else if (fault) {
    if (fault->severity == Severity::error) line.status = LineStatus::error;
    line.note = fault->message;
    underline(line, *fault);
  }
}

// It uses all the words, guesses at nothing, and calls nothing that the line does not.
bool keeps_to_its_line(const Reading& reading, const Line& line) {
  const bool calls =
      grammar::has(reading.code, [](const ir::Node& node) { return node.is(ir::Op::call); });
  return reading.unused.empty() && reading.doubt.empty() &&
         (!calls || line.text.find('(') != std::string::npos || line.says({"call"}));
}

std::string contrast_of_notations(const Listing& listing, const Draft& draft,
                                  const Listing& rival_listing, const Draft& rival, int line) {
  const std::string other =
      contrast(taken_in(listing, draft, line), taken_in(rival_listing, rival, line)).second;
  if (!other.empty()) return "this is read as " + other;
  const std::optional<int> first = rival_listing.semantics.first_index;
  const bool has_positions =
      grammar::has(chosen_reading(listing, draft, line)->code, [](const ir::Node& node) {
        return node.is(ir::Op::index) || node.is(ir::Op::offset) || node.is(ir::Op::position);
      });
  return has_positions && first && first != listing.semantics.first_index
             ? fmt::format("positions count from {}", *first)
             : "this line means something else";
}

// Calls `visit(index, described)` for each line that is no comment.
template <class Visit>
void for_each_statement(const Listing& listing, Translation& result, Visit visit) {
  auto described = result.lines.begin();
  for (int index = 0; index < std::ssize(listing.lines); ++index) {
    if (!listing.lines[index].is_comment()) visit(index, *described++);
  }
}

}  // namespace

void describe_lines(Translation& result, const SearchSpace& space, const Draft& draft,
                    const Emitted& emitted, const Stop& stop) {
  const Listing& listing = space.listing;
  std::vector<std::vector<int>> source_lines(listing.lines.size());
  for (int at = 1; at <= std::ssize(emitted.origins); ++at) {
    if (emitted.origin_of(at) != ir::kNoLine) source_lines[emitted.origin_of(at)].push_back(at);
  }
  const auto candidates = candidates_of(listing, draft, kDoubtMargin, stop);
  const bool repairs_are_rivals = listing.semantics.is_cpp;
  // Passing tests leave only outright guesses in doubt.
  const bool tested = result.tests && result.tests->passes();
  result.lines.resize(listing.lines.size() -
                      std::ranges::count_if(listing.lines, &Line::is_comment));
  for_each_statement(listing, result, [&](int index, TranslatedLine& line) {
    line = {.number = listing.lines[index].number,
            .text = listing.lines[index].text + listing.lines[index].code,
            .source_lines = std::move(source_lines[index]),
            .pinned = space.pinned.contains(index)};
    const Reading* chosen = chosen_reading(listing, draft, index);
    if (chosen == nullptr) return describe_fault(line, space, draft, index);
    for (const Offer& candidate : candidates[index]) {
      if (!candidate.repair || repairs_are_rivals) offer(line, candidate);
    }
    line.confidence = 1;
    line.read_as = pseudocode_of(candidates[index][0].taken);
    if (const sema::LineReport& report = draft.analysis.lines[index]; report.undefined_call) {
      line.status = LineStatus::error;
      line.note = report.doubt;
      underline(line,
                draft.analysis.program.diagnostic(Severity::error, {}, *report.undefined_call, {}));
      return;
    }
    if (line.pinned) return;
    const Doubt doubt = doubt_of(candidates[index], listing.semantics);
    line.confidence = doubt.confidence;
    line.note = doubt.guess.empty() && !tested ? doubt.rival : doubt.guess;
    if (!line.note.empty()) line.status = LineStatus::doubtful;
  });
  for (Diagnostic warning : draft.analysis.warnings) {
    warning.column = 0;
    result.warnings.push_back(to_string(warning, listing.file));
  }
}

void advise_on_wording(Translation& result, const Listing& listing, const Draft& draft,
                       const Outline& outline, const Notation& notation, const Stop& stop) {
  std::optional<grammar::Adviser> adviser;
  for_each_statement(listing, result, [&](int index, TranslatedLine& line) {
    if (line.status != LineStatus::untranslated || line.pinned ||
        index >= std::ssize(outline.lines) || outline.lines[index].text.empty() || stop.requested())
      return;
    const int tried = draft.choices.readings[index];
    const Reading* reading =
        tried == sema::kNoReading ? nullptr : &listing.lines[index].readings[tried];
    if (reading != nullptr && reading->from_grammar) return;
    if (!adviser) adviser.emplace(outline, notation);
    if (reading != nullptr && adviser->is_read(index)) return;
    // Any other fault of the translator's reading is about code that the writer has not seen.
    const Problem problem = draft.analysis.lines[index].fault->problem;
    const bool is_apt = reading != nullptr && keeps_to_its_line(*reading, listing.lines[index]) &&
                        (problem == Problem::unknown_name || problem == Problem::layout);
    line.note = (is_apt ? line.note : adviser->complaint(index)) + "; " + adviser->example(index);
  });
}

void add_other_candidates(Translation& result, Listing listing, const Draft& draft,
                          const std::map<int, Displaced>& displaced, const Stop& stop) {
  sema::Choices choices = draft.choices;
  for (const auto& [line, before] : displaced) {
    // Rivals are measured from a reading that fits.
    const bool fits = chosen_reading(listing, draft, line) != nullptr;
    choices.readings[line] = fits ? before.pinned : 0;
    if (!fits) set_forks(choices, line, {});
    listing.lines[line].readings = before.readings;
  }
  const auto candidates =
      candidates_of(listing, make_draft(listing, std::move(choices)), kOfferMargin, stop);
  for_each_statement(listing, result, [&](int index, TranslatedLine& line) {
    for (const Offer& candidate : candidates[index]) offer(line, candidate);
  });
}

void describe_rival_notation(Translation& result, const SearchSpace& space, const Draft& draft,
                             const Listing& rival_listing, const Draft& rival,
                             const std::string& notation) {
  bool named = false;
  for_each_statement(space.listing, result, [&](int index, TranslatedLine& line) {
    if (named || line.pinned || line.is_left_out() || rival.analysis.lines[index].fault ||
        draft.emitted.code[index] == rival.emitted.code[index]) {
      return;
    }
    named = true;
    line.status = LineStatus::doubtful;
    line.note +=
        fmt::format("{}the text fits the notation {} too, where {}; --notation settles it",
                    line.note.empty() ? "" : "; ", notation,
                    contrast_of_notations(space.listing, draft, rival_listing, rival, index));
  });
}

void describe_input_types(Translation& result, const Listing& listing, const Draft& draft) {
  constexpr std::size_t kMostNamed = 8;
  const ir::Program& program = draft.analysis.program;
  std::map<std::string, std::vector<std::string>> names;
  for (const int input : draft.analysis.inferred_inputs) {
    const ir::Symbol& symbol = program.symbols[input];
    if (!ir::is_plain(program.types.kind(symbol.type))) continue;
    std::vector<std::string>& alike = names[ir::spell(program, symbol.type)];
    if (alike.size() < kMostNamed && std::ranges::count(alike, symbol.name) == 0)
      alike.push_back(symbol.name);
  }
  std::string chosen;
  for (const auto& [type, alike] : names)
    chosen += fmt::format("{}{} as {}", chosen.empty() ? "" : "; ", fmt::join(alike, ", "), type);
  if (!chosen.empty())
    result.warnings.push_back(at_place({listing.file}, "no type is stated, so it reads " + chosen));
}

}  // namespace nlpt
