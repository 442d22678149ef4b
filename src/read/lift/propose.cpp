#include "lift/propose.h"

#include <algorithm>

#include "code/canonical.h"
#include "code/parse.h"
#include "code/print.h"
#include "lift/account.h"
#include "lift/lift.h"
#include "lift/line_ends.h"
#include "lift/meaning.h"
#include "lift/reach.h"
#include "lift/repairs.h"
#include "lift/variants.h"
#include "text/lexer.h"
#include "text/words.h"
#include "translate/abridge.h"
#include "translate/coverage.h"
#include "translate/misspelling.h"

namespace nlpt {
namespace {

constexpr BeamOptions kQuickBeam{.beam = 6, .n_best = 6, .margin = 7};
constexpr BeamOptions kSearchBeam{.beam = 24, .n_best = 24, .margin = 13};
// The most that a variant may cost, in nats.
constexpr float kQuickVariants = 3.5F;
constexpr float kSearchVariants = 10;

bool starts_main(const OutlineLine& line) {
  if (line.depth != 0) return false;
  const std::vector<Token> tokens = lex_pseudocode(line.text);
  const auto is_main = [](const Token& token) { return lower_case(token.text) == "main"; };
  const auto is_of_a_header = [](const Token& token) {
    return is_one_of(
        lower_case(token.text),
        {"main",    "function", "procedure", "method", "routine", "program", "algorithm",
         "def",     "define",   "declare",   "create", "begin",   "start",   "in",
         "of",      "the",      "a",         "int",    "integer", "void",    "returning",
         "returns", "(",        ")",         ":",      ".",       "is",      "as"});
  };
  return std::ranges::any_of(tokens, is_main) && std::ranges::all_of(tokens, is_of_a_header) &&
         (line.opens_block || !is_main(tokens[0]));
}

// Whether the line's C++ is known without reading it: a corpus gives it, or it is `int main()`.
bool has_known_code(const OutlineLine& line) { return !line.code.empty() || starts_main(line); }

bool names_a_type(std::string_view text) {
  return std::ranges::any_of(lex_pseudocode(text), [](const Token& token) {
    const std::string word = lower_case(token.text);
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"int", "long", "doub", "float", "bool", "char",
                                                "str", "real", "const", "decl", "creat", "defin",
                                                "unsig", "short", "new"},
        [&](std::string_view stem) { return word.starts_with(stem); });
  });
}

std::optional<Reading> lifted(std::string_view cpp, Lifting lifting, std::string_view words) {
  std::optional<Code> parsed = parse_code(cpp);
  if (!parsed) return std::nullopt;
  const Code code = tidied(std::move(*parsed));
  return Reading{.code = lift(code, lifting, words), .name = print(code)};
}

// Lifting would take the user's `nlpt_x` for an operation. The grammar still reads such a line.
bool copies_a_reserved_name(std::string_view code) {
  return code.find(kIntrinsicPrefix) != code.npos &&
         std::ranges::any_of(lex_cpp(code), [](const Token& token) {
           return token.text.starts_with(kIntrinsicPrefix);
         });
}

Readings translate_lines(const Outline& outline, const std::vector<bool>& wanted, bool is_cpp,
                         const std::function<const Translator&()>& load, const BeamOptions& beam) {
  ContextTracker tracker;
  std::vector<LineQuery> queries;
  for (std::size_t i = 0; i < outline.lines.size(); ++i) {
    const OutlineLine& line = outline.lines[i];
    LineContext context =
        tracker.next(line.text, line.depth, line.opens_block ? Block::yes : Block::no);
    const bool is_needed = wanted[i] && !has_known_code(line);
    queries.push_back({is_needed ? line.text : "", std::move(context)});
  }
  Readings readings(queries.size());
  if (std::ranges::all_of(queries, &std::string::empty, &LineQuery::text)) return readings;
  const Translator& translator = load();
  std::vector<Hypotheses> hypotheses = translate_abridged(translator, queries, beam);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    weigh_coverage(hypotheses[i], queries[i], translator);
    const std::string& words = queries[i].text;
    const bool states_types = names_a_type(words);
    const std::string respelt = with_keywords_respelt(queries[i]);
    for (const Hypothesis& hypothesis : hypotheses[i]) {
      if (copies_a_reserved_name(hypothesis.code)) continue;
      std::optional<Reading> reading =
          lifted(hypothesis.code, is_cpp ? Lifting::cpp : Lifting::as_written, words);
      if (!reading) continue;
      reading->score = hypothesis.score;
      reading->states_types = states_types;
      if (lifting::account_for_words(*reading, respelt, hypothesis.code, is_cpp))
        readings[i].push_back(std::move(*reading));
    }
    lifting::merge_readings(readings[i], is_cpp);
  }
  return readings;
}

}  // namespace

Listing propose(const Outline& outline, const Notation& notation,
                const std::function<const Translator&()>& translator, int threads, bool for_search,
                const names::FindHints& find_hints) {
  BeamOptions beam = for_search ? kSearchBeam : kQuickBeam;
  beam.threads = threads;
  const auto translate = [&](const std::vector<bool>& wanted) {
    return translate_lines(outline, wanted, notation.semantics.is_cpp, translator, beam);
  };
  return propose(outline, notation, translate, for_search, find_hints);
}

Listing propose(const Outline& outline, const Notation& notation, const Translate& translate,
                bool for_search, const names::FindHints& find_hints) {
  Readings readings = read_lines(outline, notation, translate, for_search, find_hints);
  Listing listing{.file = outline.file,
                  .semantics = notation.semantics,
                  .closing_steps = outline.closing_steps};
  for (std::size_t i = 0; i < outline.lines.size(); ++i) {
    Line& line = listing.lines.emplace_back(Line{outline.lines[i]});
    if (!has_known_code(line)) {
      line.readings = std::move(readings[i]);
      continue;
    }
    line.opens_block |= line.code.empty();
    if (std::optional<Reading> given = reading_of_cpp(line.code.empty() ? "int main()" : line.code))
      line.readings.push_back(std::move(*given));
  }
  refine_readings(listing.lines, notation, for_search);
  return listing;
}

void refine_readings(std::vector<Line>& lines, const Notation& notation, bool for_search) {
  const bool is_cpp = notation.semantics.is_cpp;
  for (Line& line : lines) {
    if (has_known_code(line)) continue;
    lifting::mend_neither(line);
    if (is_cpp) lifting::merge_readings(line.readings, is_cpp);
    // Outside the translator's dialect, only tests are a reason to leave what the grammar reads.
    if (is_cpp || for_search || (!line.readings.empty() && !line.readings[0].from_grammar))
      lifting::add_variants(line, for_search ? kSearchVariants : kQuickVariants, is_cpp);
  }
  if (is_cpp) lifting::weigh_line_ends(lines);
  for (Line& line : lines) {
    lifting::mark_repairs(line, notation.style != Style::english);
    lifting::offer_whole_sum(line, is_cpp);
  }
}

std::optional<Reading> reading_of_cpp(std::string_view cpp) {
  return lifted(cpp, Lifting::cpp, {});
}

}  // namespace nlpt
