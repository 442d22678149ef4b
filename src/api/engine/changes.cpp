#include "engine/changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/pins.h"
#include "engine/spoken.h"

namespace nlpt {
namespace {

std::string name_in(const Listing& listing, const Draft& draft, int line) {
  const Reading* reading = chosen_reading(listing, draft, line);
  return reading == nullptr ? "" : pin_name(*reading, forks_of(draft.choices, line));
}

std::string code_in(const Listing& listing, const Draft& draft, int line) {
  return chosen_reading(listing, draft, line) == nullptr ? "" : draft.emitted.code[line];
}

std::string change_note(const Taken& before, const Taken& after) {
  const auto [is, was] = contrast(after, before);
  return was.empty() ? is + " in another way" : is + ", not " + was;
}

std::string change_note(const Change& change) {
  return change.before.empty() ? change.after
                               : fmt::format("'{}', not '{}'", change.after, change.before);
}

// `function main` has a header line, and is still the main program.
const ir::Symbol* find_symbol(const ir::Program& program, const sema::VariableKey& key) {
  const auto found = std::ranges::find_if(program.symbols, [&](const ir::Symbol& symbol) {
    return symbol.name == key.name && symbol.type != ir::type_of(ir::Kind::nothing) &&
           (program.functions[symbol.function].line == key.function ||
            (symbol.function == ir::kMain && key.function == ir::kNoLine));
  });
  return found == program.symbols.end() ? nullptr : &*found;
}

Change change_on(const Listing& listing, int line) {
  if (line == ir::kNoLine) return {};
  return {listing.lines[line].number, listing.lines[line].text + listing.lines[line].code};
}

void add_retypings(const Draft& before, const Listing& listing, const Draft& after,
                   const Repairs& repairs, std::vector<Change>& changes) {
  std::set<sema::VariableKey> keys;
  for (const Draft* draft : {&before, &after}) {
    for (const auto& [key, kind] : draft->choices.retyped) keys.insert(key);
  }
  for (const sema::VariableKey& key : keys) {
    const ir::Symbol* was = find_symbol(before.analysis.program, key);
    const ir::Symbol* is = find_symbol(after.analysis.program, key);
    if (is == nullptr) continue;
    const auto spell = [&](const Draft& draft, const ir::Symbol& symbol) {
      return fmt::format("{} is {}", key.name, ir::spell(draft.analysis.program, symbol.type));
    };
    Change change = change_on(listing, is->line);
    change.before = was == nullptr ? "" : spell(before, *was);
    change.after = spell(after, *is);
    change.repair = repairs.variables.contains(key);
    change.note = change_note(change);
    if (change.before != change.after) changes.push_back(std::move(change));
  }
}

}  // namespace

std::vector<Change> changes_between(const Listing& listing_before, const Draft& before,
                                    const Listing& listing_after, const Draft& after,
                                    const Repairs& repairs) {
  std::vector<Change> changes;
  if (before.emitted.source == after.emitted.source) return changes;
  if (before.choices.roomy != after.choices.roomy) {
    changes.push_back({.before = "arrays have the stated sizes",
                       .after = "arrays are larger",
                       .repair = repairs.sizes});
    changes.back().note = change_note(changes.back());
  }
  for (int line = 0; line < std::ssize(listing_after.lines); ++line) {
    const std::string was = name_in(listing_before, before, line);
    const std::string is = name_in(listing_after, after, line);
    if (was == is) continue;
    Change change = change_on(listing_after, line);
    change.before = code_in(listing_before, before, line);
    change.after = code_in(listing_after, after, line);
    change.repair = repairs.lines.contains(line);
    if (change.before == change.after) {
      // Two listings may name one reading differently. In one listing, the change shows elsewhere.
      if (&listing_before != &listing_after && !change.repair &&
          forks_of(before.choices, line) == forks_of(after.choices, line)) {
        continue;
      }
      change.before = was;
      change.after = is;
    }
    change.note =
        change_note(taken_in(listing_before, before, line), taken_in(listing_after, after, line));
    changes.push_back(std::move(change));
  }
  add_retypings(before, listing_after, after, repairs, changes);
  std::ranges::stable_sort(changes, {}, &Change::line);
  return changes;
}

}  // namespace nlpt
