#include "engine/pipeline.h"

#include <fmt/format.h>

#include "engine/call.h"
#include "engine/changes.h"
#include "engine/describe.h"
#include "engine/describe_checks.h"
#include "engine/line_translation.h"
#include "engine/time_limit.h"
#include "lift/propose.h"
#include "lift/tree_hints.h"
#include "python/emit.h"
#include "text/cancellable.h"

namespace nlpt {
namespace {

constexpr std::chrono::seconds kDefaultTimeLimit{5};
// Cancelling gives the best program so far, so a text has this long to give a first one.
constexpr std::chrono::milliseconds kTimeToRead{500};
constexpr std::string_view kRepaired =
    "it is repaired, since what its words say does not fit the program";

Stop search_stop(const TranslateOptions& options) {
  if (options.budget && !options.time_limit) return {options.cancel};
  return {options.cancel, deadline_after(options.time_limit.value_or(kDefaultTimeLimit))};
}

// With no tests, a repair is taken only where it makes the rest of the program fit.
void allow_repairs(Listing& listing) {
  for (Line& line : listing.lines) {
    for (Reading& reading : line.readings) {
      if (std::exchange(reading.repair, false)) reading.doubt = kRepaired;
    }
  }
}

bool takes_a_repair(const Listing& listing, const Draft& draft) {
  for (int line = 0; line < std::ssize(listing.lines); ++line) {
    const Reading* chosen = chosen_reading(listing, draft, line);
    if (chosen != nullptr && chosen->doubt == kRepaired) return true;
  }
  return false;
}

// For a program that is only compared with the result, which has already had the warnings.
Draft other_draft(SearchSpace& space, const TranslateOptions& options) {
  std::vector<std::string> warnings;
  apply_pins(options.pins, space, warnings);
  return choose_draft(space, {options.cancel});
}

Emitted source_of(const Draft& draft, const TranslateOptions& options, const std::string& file) {
  const ir::Program& program = draft.analysis.program;
  if (options.to == Language::cpp)
    return options.annotate ? emit_cpp(program, {.annotate = true}) : draft.emitted;
  try {
    return emit_python(program, options.annotate);
  } catch (const NoPython& refusal) {
    throw Error({file, refusal.line == ir::kNoLine ? 0 : program.lines[refusal.line].number},
                refusal.what());
  }
}

}  // namespace

Pipeline::Pipeline(const EngineOptions& options) : options_(options) {
  if (!options.model.empty()) translator();
  if (options.names_from_trees) hints_ = hints_from_trees();
}

const Translator& Pipeline::translator() const {
  const std::lock_guard lock(translator_mutex_);
  if (!translator_) translator_ = load_translator(options_);
  return *translator_;
}

const Compiler* Pipeline::find_compiler() const {
  const std::lock_guard lock(compiler_mutex_);
  if (!compiler_) compiler_ = Compiler::find();
  return compiler_ ? &*compiler_ : nullptr;
}

const Compiler& Pipeline::compiler(std::string_view purpose) const {
  const Compiler* found = find_compiler();
  if (found == nullptr)
    throw Error(fmt::format("{} needs a C++ compiler: {}", purpose, Compiler::remedy()));
  return *found;
}

SearchSpace Pipeline::space_of(const Outline& outline, const Notation& notation) const {
  const auto load = [this]() -> const Translator& { return translator(); };
  return {propose(outline, notation, load, options_.threads, /*for_search=*/false, hints_)};
}

std::pair<SearchSpace, SearchSpace> Pipeline::spaces_of(const Outline& outline,
                                                        const Notation& notation) const {
  bool translates = notation.semantics.is_cpp;
  const auto load = [&]() -> const Translator& {
    translates = true;
    return translator();
  };
  SearchSpace wide{propose(outline, notation, load, options_.threads, /*for_search=*/true, hints_)};
  // A narrow beam's readings are not the best of a wide one's.
  if (translates) return {std::move(wide), space_of(outline, notation)};
  // The grammar gives a line one reading, and the rest are its variants.
  SearchSpace narrow = wide;
  for (Line& line : narrow.listing.lines) {
    if (!line.readings.empty()) line.readings.resize(1);
  }
  return {std::move(wide), std::move(narrow)};
}

Draft Pipeline::plain_draft(SearchSpace& space, const TranslateOptions& options, Purpose purpose,
                            Translation& result) const {
  const Stop cancel{options.cancel};
  if (options.repair) allow_repairs(space.listing);
  Draft draft = choose_draft(space, cancel);
  const bool is_cpp = options.to == Language::cpp;
  if (purpose == Purpose::running || !is_cpp) prefer_interpretable(draft, space, cancel);
  const bool checks =
      is_cpp && (options.check || (purpose == Purpose::running && draft.needs_compiler()));
  if (const Compiler* compiler = checks ? find_compiler() : nullptr) {
    const CheckResult check = steer_by_compiler(draft, space, *compiler, cancel);
    describe_check(result, check, *compiler, space.listing, draft.emitted);
  }
  if (!space.listing.semantics.is_cpp) describe_input_types(result, space.listing, draft);
  return draft;
}

Draft Pipeline::tested_draft(SearchSpace& space, SearchSpace untested,
                             const TranslateOptions& options, const Stop& stop,
                             Translation& result) const {
  const Compiler* compiler = options.to == Language::cpp ? find_compiler() : nullptr;
  SearchResult found = search(space, options.tests, compiler,
                              {.budget = options.budget,
                               .stop = stop,
                               .comparison = {.exact = options.exact},
                               .repair = options.repair,
                               .threads = options_.threads,
                               .progress = options.progress});
  result.tests = describe_tests(found, space.listing, options.tests);
  if (found.checks.build)
    describe_check(result, *found.checks.build, *compiler, space.listing, found.draft.emitted);
  // A search has more readings to choose from, so even its first program may be another.
  const Draft plain = other_draft(untested, options);
  result.tests->settled =
      changes_between(untested.listing, plain, space.listing, found.draft, found.repairs);
  return std::move(found.draft);
}

Translated Pipeline::translate(const Outline& outline, const TranslateOptions& options,
                               Purpose purpose, std::string_view call) const {
  const bool searches = !options.tests.empty();
  const Stop stop = search_stop(options);
  const Stop cancel{options.cancel};
  const Cancellation reading{options.cancel, std::chrono::steady_clock::now() + kTimeToRead};
  const Notation notation = recognise(outline, options.notation);
  auto [space, untested] = [&] {
    const Cancellable cancellable(reading);
    return searches ? spaces_of(outline, notation)
                    : std::pair(space_of(outline, notation), SearchSpace());
  }();
  Translation result{.notation = describe(notation), .warnings = outline.warnings};
  const std::map<int, Displaced> displaced = apply_pins(options.pins, space, result.warnings);
  std::optional<TriedCall> tried;
  if (!call.empty()) tried.emplace(call, outline, notation, space).apply(space);
  Draft draft = searches ? tested_draft(space, std::move(untested), options, stop, result)
                         : plain_draft(space, options, purpose, result);
  if (tried && !cancel.requested()) tried->check(draft);
  const bool repaired = takes_a_repair(space.listing, draft);

  Emitted emitted = source_of(draft, options, outline.file);
  describe_lines(result, space, draft, emitted, cancel);
  advise_on_wording(result, space.listing, draft, outline, notation, cancel);
  if (notation.rival && !cancel.requested() && !(result.tests && result.tests->passes())) {
    const std::string name = notation_names().at(static_cast<std::size_t>(*notation.rival));
    SearchSpace other = space_of(outline, recognise(outline, name));
    if (tried) tried->apply(other);
    const Draft rival = other_draft(other, options);
    describe_rival_notation(result, space, draft, other.listing, rival, name);
  }
  if (options.all_candidates)
    add_other_candidates(result, std::move(space.listing), draft, displaced, cancel);
  result.source = std::move(emitted.source);
  result.needs_compiler = draft.needs_compiler();
  return {std::move(result), std::move(draft.analysis.program), repaired};
}

}  // namespace nlpt
