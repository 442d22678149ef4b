// The input is a program in SPoC's dialect, as the translator might write it: on each line C++, and
// after any `@` the words that it stands for. Tabs indent.
#include "grammar/rules.h"
#include "lift/account.h"
#include "lift/propose.h"
#include "programs.h"
#include "target.h"
#include "text/line_reader.h"
#include "text/words.h"

namespace nlpt::fuzz {
namespace {

Line lifted_line(std::string_view written) {
  const std::string code(trim(written.substr(0, written.find('@'))));
  Line line;
  line.text = trim(written.substr(written.find('@') + 1));
  std::optional<Reading> reading = reading_of_cpp(code);
  if (reading && lifting::account_for_words(*reading, line.text, code, true))
    line.readings.push_back(std::move(*reading));
  return line;
}

Listing lifted_listing(std::string_view input) {
  Listing listing{.file = "input", .semantics = grammar::kDialect};
  LineReader reader = LineReader::of_text("input", input);
  while (const std::optional<std::string> written = reader.next()) {
    Line line = lifted_line(*written);
    if (line.text.empty()) continue;
    line.number = reader.place().line;
    if (!listing.lines.empty()) {
      Line& above = listing.lines.back();
      line.depth = std::min(static_cast<int>(written->find_first_not_of('\t')), above.depth + 1);
      check_nesting(static_cast<std::size_t>(line.depth), reader.place());
      above.opens_block = line.depth > above.depth;
    }
    listing.lines.push_back(std::move(line));
  }
  return listing;
}

void check(std::string_view input) {
  std::optional<Listing> listing = unless_refused([&] { return lifted_listing(input); });
  if (!listing || listing->lines.empty()) return;
  refine_readings(listing->lines, {.semantics = listing->semantics}, true);
  check_program({std::move(*listing)});
}

}  // namespace

const Target lift{"lift", check, [] { return Inputs(); }};

}  // namespace nlpt::fuzz
