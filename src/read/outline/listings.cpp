// Makes each listing that has no header a function, or steps that run where they stand.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "outline/block_words.h"
#include "outline/exits.h"
#include "outline/extents.h"
#include "outline/labels.h"
#include "outline/part.h"
#include "text/words.h"

namespace nlpt {
namespace {

struct CallSite : WrittenCall {
  Part* part;
  OutlineLine* line;
};

// The names that a caption may be called by, the fullest first.
std::vector<std::string> names_of(const Part& part) {
  if (!part.caption) return {};
  const std::string& caption = *part.caption;
  const std::size_t end = std::min({caption.find_first_of(":(,."), caption.find(" - "),
                                    caption.find(" – "), caption.find(" where ")});
  std::vector<std::string> words;
  for (const Token& token : lex_pseudocode(caption.substr(0, end))) {
    if (token.kind == TokenKind::word || (token.kind == TokenKind::number && !words.empty()))
      words.push_back(token.text);
  }
  if (words.size() > 1 && words.back() == "is") words.pop_back();
  // `Pseudocode for Sort(A)`
  const bool has_parameters = words.size() > 1 && signature_of(caption) && caption.find(" (") > end;
  if (has_parameters && is_one_of(lower_case(words.end()[-2]), {"for", "of", "computing"}))
    words = {words.back()};
  std::vector<std::string> names;
  const auto add = [&] {
    std::string name = fmt::format("{}", fmt::join(words, "_"));
    std::erase(name, '\'');
    if (!name.empty()) names.push_back(std::move(name));
  };
  add();
  std::erase_if(words,
                [](auto& word) { return is_one_of(lower_case(word), {"the", "algorithm"}); });
  add();
  if (!words.empty() && words[0].ends_with("'s")) words[0].resize(words[0].size() - 2);
  add();
  if (has_parameters && !words.empty()) words = {words.back()};
  add();
  return names;
}

class Listings {
 public:
  Listings(std::vector<Part>& parts, bool is_called, Outline& outline)
      : parts_(parts), outline_(outline), is_called_(is_called) {
    for (Part& part : parts) {
      for (OutlineLine& line : part.lines) learn(part, line);
    }
  }

  void run() {
    std::vector<std::vector<const CallSite*>> calls;
    int uncalled = 0;
    bool is_driven = false;  // Typed lines call some listing.
    for (const Part& part : parts_) {
      calls.push_back(calls_of(part));
      const auto is_outside = [&](const CallSite* site) { return site->part != &part; };
      uncalled += part.is_headed && std::ranges::none_of(calls.back(), is_outside) ? 1 : 0;
      is_driven |=
          std::ranges::any_of(calls.back(), [](auto* site) { return !site->part->is_headed; });
    }
    std::vector<std::optional<ListingFunction>> functions(parts_.size());
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const bool is_idle = is_driven || (!has_typed_statements_ && uncalled > 1);
      if (parts_[i].is_headed) functions[i] = function_for(parts_[i], calls[i], is_idle);
    }
    respell_calls(calls, functions);
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      Part& part = parts_[i];
      const bool is_alone =
          part.is_headed && !has_typed_statements_ && uncalled == 1 && !is_called_;
      if (functions[i]) {
        functions[i]->has_main &= is_alone;
        make_function(part, *functions[i], outline_);
      } else {
        run_in_place(part, is_alone, last_to_run_ != nullptr && &part < last_to_run_, outline_);
      }
    }
  }

 private:
  void learn(Part& part, OutlineLine& line) {
    if (line.text.empty()) return;
    if (defines(line)) {
      defined_.insert(routine_key(line.text));
      return;
    }
    if (line.depth == 0) last_to_run_ = &part;
    has_typed_statements_ |= !part.is_headed && line.depth == 0;
    if (parts_.size() == 1 && !part.caption) return;
    for (const WrittenCall& call : calls_in(line.text))
      calls_[name_key(call.name)].push_back({call, &part, &line});
  }

  // A listing called `Max` that uses `max(a, b)` does not call itself.
  std::vector<const CallSite*> calls_of(const Part& part) {
    std::vector<const CallSite*> sites;
    for (const std::string& name : names_of(part)) {
      const auto found = calls_.find(name_key(name));
      if (found == calls_.end() || defined_.contains(found->first) ||
          calls_taken_.contains(found->first))
        continue;
      for (const CallSite& site : found->second) {
        if (site.part != &part || !is_one_of(site.name, {"max", "min", "sum", "abs", "sqrt", "swap",
                                                         "sort", "length", "floor", "ceil"})) {
          sites.push_back(&site);
        }
      }
      if (sites.empty()) continue;
      calls_taken_.insert(found->first);
      break;
    }
    std::ranges::stable_partition(sites, [&](const CallSite* site) { return site->part != &part; });
    return sites;
  }

  std::optional<ListingFunction> function_for(const Part& part,
                                              const std::vector<const CallSite*>& calls,
                                              bool is_idle) {
    const std::vector<std::string> names = names_of(part);
    ListingFunction function{.name = names.empty() ? "" : names[0], .gives_value = is_called_};
    if (!calls.empty()) {
      function.name = calls[0]->name;
      std::ranges::replace(function.name, ' ', '_');
      function.arguments = calls[0]->arguments;
      function.gives_value = !calls[0]->is_statement;
      function.has_main = calls[0]->part == &part;
      // A listing that only calls itself is run on the values that the lines above it give.
      function.runs_in_place =
          function.has_main && has_typed_statements_ && !is_idle && !is_called_;
      return function;
    }
    if (names.empty() && !has_typed_statements_ && !has_readable_inputs(part))
      function.name = "listing";
    const bool is_named = !function.name.empty() && !defined_.contains(name_key(function.name));
    if (!is_named) return std::nullopt;
    if (is_called_ || (is_idle && !part.has_definitions)) return function;
    function.has_main = true;
    if (has_typed_statements_ || !takes_or_gives(part)) return std::nullopt;
    return function;
  }

  // The last in a line first, so that the others keep their places.
  void respell_calls(const std::vector<std::vector<const CallSite*>>& calls,
                     const std::vector<std::optional<ListingFunction>>& functions) const {
    std::map<std::pair<OutlineLine*, std::size_t>, std::pair<std::size_t, std::string>,
             std::greater<>>
        changes;
    for (std::size_t i = 0; i < calls.size(); ++i) {
      for (const CallSite* site : calls[i]) {
        if (functions[i] && site->name != functions[i]->name)
          changes[{site->line, site->offset}] = {site->name.size(), functions[i]->name};
      }
    }
    for (const auto& [place, change] : changes)
      place.first->text.replace(place.second, change.first, change.second);
  }

  std::vector<Part>& parts_;
  Outline& outline_;
  bool is_called_;
  std::map<std::string, std::vector<CallSite>> calls_;  // By name_key.
  std::set<std::string> defined_;                       // Likewise, the names that have a header.
  std::set<std::string> calls_taken_;                   // By an earlier listing of the same name.
  const Part* last_to_run_ = nullptr;
  bool has_typed_statements_ = false;
};

}  // namespace

void nest_listings(SourceLines& lines, bool is_called, Outline& outline) {
  std::vector<Part> parts;
  for (const Extent& extent : find_extents(lines)) add_parts(lines, extent, outline, parts);
  if (parts.size() == 1 && !parts[0].is_headed) parts[0].is_headed = is_fragment(parts[0]);
  Listings(parts, is_called, outline).run();
  // A jump to a listing's last `Stop` arrives at the next statement.
  for (Part& part : parts) {
    std::ranges::move(part.heading, std::back_inserter(outline.lines));
    for (OutlineLine& line : part.lines) {
      if (!line.text.empty() && !defines(line) && line.depth == 0) {
        line.steps.insert(line.steps.begin(), outline.closing_steps.begin(),
                          outline.closing_steps.end());
        outline.closing_steps.clear();
      }
      outline.lines.push_back(std::move(line));
    }
    std::ranges::move(part.closing_steps, std::back_inserter(outline.closing_steps));
  }
  add_lengths(outline.lines);
}

}  // namespace nlpt
