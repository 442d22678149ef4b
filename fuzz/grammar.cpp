// The input is a program, which goes through the notation's grammar and on to the emitted file.
// In the translator's place, a line's comment is its candidate if it parses as C++.
#include <algorithm>
#include <iterator>

#include "code/canonical.h"
#include "code/parse.h"
#include "notation/notation.h"
#include "program/compile_check.h"
#include "program/doubt.h"
#include "program/line_ends.h"
#include "program/variants.h"
#include "target.h"
#include "text/lexer.h"

namespace nlpt::fuzz {
namespace {

constexpr float kVariantCost = 3.5F;

Readings comments_as_code(const Outline& program, const std::vector<bool>& wanted) {
  Readings readings(program.lines.size());
  for (std::size_t at = 0; at < readings.size(); ++at) {
    const OutlineLine& line = program.lines[at];
    if (!wanted[at] || line.text.empty() || line.comment.find(kIntrinsicPrefix) != line.text.npos) {
      continue;
    }
    if (std::optional<Code> code = parse_code(line.comment); code && !code->empty()) {
      readings[at].push_back({tidied(std::move(*code)), -1});
      add_variants(readings[at], kVariantCost);
    }
  }
  return readings;
}

Listing list_candidates(const Outline& program) {
  const Notation notation = recognise(program);
  Readings readings = read_lines(program, notation, [&](const std::vector<bool>& wanted) {
    return comments_as_code(program, wanted);
  });
  require(readings.size() == program.lines.size(), "every line has its readings");
  Listing listing{.file = program.file, .formal = !notation.declares};
  for (std::size_t at = 0; at < readings.size(); ++at) {
    listing.lines.push_back({program.lines[at], std::move(readings[at])});
  }
  if (notation.declares) weigh_line_ends(listing);
  return listing;
}

// Whatever the user's names, literals and comments hold, they must not close or open a block.
void check_braces(const std::string& source) {
  int depth = 0;
  for (const Token& token : lex_cpp(source)) {
    depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    require(depth >= 0, "each brace closes a block", source);
  }
  require(depth == 0, "each block is closed", source);
  require(source.find("\\\n") == source.npos, "no line swallows the next", source);
}

void check(std::string_view input) {
  const std::optional<Listing> listing = unless_refused([&] {
    LineReader reader = LineReader::of_text("input", input);
    return list_candidates(read_outline(reader));
  });
  if (!listing) return;
  const auto [choices, plan, emitted] = make_draft(*listing, {});
  require(plan.lines.size() == listing->lines.size(), "every line is planned");
  require(std::ranges::count(emitted.source, '\n') == std::ssize(emitted.origins),
          "every line of the source has an origin", emitted.source);
  for (const int origin : emitted.origins) {
    require(origin >= kNoLine && origin < std::ssize(plan.lines), "an origin is a line");
  }
  check_braces(emitted.source);
  for (std::size_t at = 0; at < plan.lines.size(); ++at) {
    const PlannedLine& line = plan.lines[at];
    if (listing->lines[at].is_comment()) continue;
    require(!line.readings.empty() || !line.fault.empty(), "a line is translated or reported",
            listing->lines[at].text);
    const float confidence = doubt_of(line, false).confidence;
    require(confidence >= 0 && confidence <= 1, "confidence is from 0 to 1");
  }
}

// A whole program takes as long as many short pieces, and a mutation changes only one line.
Inputs seeds() {
  constexpr std::size_t kLines = 4;
  Inputs inputs = project_files("examples/notations", ".txt");
  for (const std::string& program : project_files("tests/data/notations", ".txt")) {
    std::ranges::move(cut_up(program, kLines, kMaxProgramLines), std::back_inserter(inputs));
  }
  return inputs;
}

}  // namespace

const Target grammar{"grammar", check, seeds};

}  // namespace nlpt::fuzz
