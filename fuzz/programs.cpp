#include "programs.h"

#include <algorithm>
#include <sstream>

#include "engine/doubt.h"
#include "grammar/notation.h"
#include "interpreter/interpreter.h"
#include "lift/propose.h"
#include "python/emit.h"
#include "target.h"
#include "text/lexer.h"

namespace nlpt::fuzz {
namespace {

Readings comments_as_code(const Outline& program, const std::vector<bool>& wanted) {
  Readings readings(program.lines.size());
  for (std::size_t at = 0; at < readings.size(); ++at) {
    const OutlineLine& line = program.lines[at];
    if (!wanted[at] || line.text.empty() || line.comment.empty()) continue;
    if (std::optional<Reading> reading = reading_of_cpp(line.comment)) {
      reading->score = -1;
      readings[at].push_back(std::move(*reading));
    }
  }
  return readings;
}

Listing list_readings(const Outline& program) {
  const auto translate = [&](const std::vector<bool>& wanted) {
    return comments_as_code(program, wanted);
  };
  Listing listing = propose(program, recognise(program), translate, true);
  require(listing.lines.size() == program.lines.size(), "every line has its readings");
  return listing;
}

void check_run(const ir::Program& program) {
  constexpr std::size_t kMostOutput = 1 << 16;
  const Bytecode bytecode(program);
  const auto output_of_a_run = [&] {
    std::istringstream input("3\n1\n2\nword\n");
    std::ostringstream output;
    const Execution run =
        bytecode.run({.input = &input,
                      .output = &output,
                      .clock = [] { return std::chrono::system_clock::time_point(); },
                      .steps = 10'000,
                      .memory_bytes = 1 << 22,
                      .output_bytes = kMostOutput,
                      .forgiving = !program.checked});
    require(!run.error || !run.error->message.empty(), "an error says why");
    return std::move(output).str();
  };
  const std::string output = output_of_a_run();
  require(output.size() <= kMostOutput, "output is held to its limit");
  require(output == output_of_a_run(), "two runs print the same", output);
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

void check_python(const ir::Program& program) {
  try {
    const Emitted emitted = emit_python(program, false);
    require(std::ranges::count(emitted.source, '\n') == std::ssize(emitted.origins),
            "every line of the Python has an origin", emitted.source);
  } catch (const NoPython& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
  }
}

}  // namespace

std::optional<SearchSpace> read_program(std::string_view text) {
  return unless_refused(
      [&] { return SearchSpace{list_readings(read_outline(read_document("input", text)))}; });
}

void check_program(const SearchSpace& space) {
  const Listing& listing = space.listing;
  const Draft draft = choose_draft(space);
  const Emitted& emitted = draft.emitted;
  require(draft.analysis.lines.size() == listing.lines.size(), "every line is analysed");
  require(std::ranges::count(emitted.source, '\n') == std::ssize(emitted.origins),
          "every line of the source has an origin", emitted.source);
  for (const int origin : emitted.origins) {
    require(origin >= ir::kNoLine && origin < std::ssize(listing.lines), "an origin is a line");
  }
  check_braces(emitted.source);
  const auto candidates = candidates_of(listing, draft, kDoubtMargin);
  for (int at = 0; at < std::ssize(listing.lines); ++at) {
    if (listing.lines[at].is_comment() || draft.analysis.lines[at].fault) continue;
    require(chosen_reading(listing, draft, at) != nullptr, "a line is translated or reported",
            listing.lines[at].text);
    const float confidence = doubt_of(candidates[at], listing.semantics).confidence;
    require(confidence >= 0 && confidence <= 1, "confidence is from 0 to 1");
  }
  check_python(draft.analysis.program);
  if (!draft.needs_compiler()) check_run(draft.analysis.program);
}

}  // namespace nlpt::fuzz
