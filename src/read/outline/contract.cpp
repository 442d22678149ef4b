#include "outline/contract.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "outline/labels.h"
#include "text/words.h"

namespace nlpt {
namespace {

// The most that is read of a heading's prose, which keeps the work on it small.
constexpr std::size_t kMostProse = 1000;
// More are no inputs, but a text that is not understood.
constexpr std::size_t kMostUnsetNames = 12;

// The prose of all the labels of one kind. The comments below an Input line go on with it.
std::string prose_of(std::span<const OutlineLine> heading, HeadingLabel::Kind kind) {
  std::string prose;
  bool goes_on = false;
  for (const OutlineLine& line : heading) {
    const HeadingLabel label = heading_label(line.comment);
    if (label.kind == kind) {
      prose.append(label.prose).append(" ; ");
    } else if (goes_on && label.kind == HeadingLabel::Kind::none) {
      prose.append(line.comment).append(" ; ");
    }
    if (label.kind != HeadingLabel::Kind::none)
      goes_on = label.kind == kind && kind == HeadingLabel::Kind::input;
    if (prose.size() > kMostProse) break;
  }
  return with_plain_bounds(std::string_view(prose).substr(0, kMostProse));
}

// The names that the statements make, or else the inputs that they change.
std::vector<std::string> results_in(const std::string& prose, const NameUses& uses) {
  const std::vector<Token> tokens = lex_names(prose);
  std::vector<std::string> made;
  std::vector<std::string> changed;
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    depth += int{tokens[at].text == "["} - int{tokens[at].text == "]"};
    const NameUse* use = uses.find(tokens[at].text);
    if (depth > 0 || use == nullptr || !use->is_changed || use->is_counter ||
        is_article(tokens, at)) {
      continue;
    }
    // In `the gcd of a and b`, they stand for their first values.
    if (use->is_free && use->dimensions == 0 && at > 0) continue;
    std::vector<std::string>& names = use->is_free && !use->is_built ? changed : made;
    if (std::ranges::count(names, tokens[at].text) == 0) names.push_back(tokens[at].text);
  }
  return made.empty() ? changed : made;
}

// An `n` beside arrays of no stated length is their length.
void size_by_convention(std::vector<ListingInput>& inputs) {
  const auto n = std::ranges::find(inputs, "n", &ListingInput::name);
  if (n == inputs.end() || n->is_size || n->dimensions > 0) return;
  for (ListingInput& input : inputs) {
    if (input.dimensions == 0 || !input.bounds.empty() || !input.size.empty()) continue;
    input.size = n->name;
    n->is_size = true;
  }
}

std::vector<std::string> names_in(std::string_view text) {
  std::vector<std::string> names;
  for (const Token& token : lex_names(text)) {
    if (token.kind == TokenKind::word && token.text != "by") names.push_back(token.text);
  }
  return names;
}

// `qb` and `qx1` are products, where q and the rest are variables.
bool is_run_together(const std::string& name, const NameUses& uses) {
  return name.size() > 1 && name.find_first_not_of("0123456789", 2) == std::string::npos &&
         uses.find(name.substr(0, 1)) != nullptr && uses.find(name.substr(1)) != nullptr;
}

}  // namespace

std::string ListingInput::parameter() const {
  if (!parts.empty()) return fmt::format("{} = ({})", name, fmt::join(parts, ", "));
  if (!bounds.empty()) return name + "[" + bounds + "]";
  return dimensions == 0 && is_one_of(type, {"real", "string"}) ? name + " : " + type : name;
}

Contract contract_of(std::span<const OutlineLine> heading, const NameUses& uses) {
  const std::string inputs = prose_of(heading, HeadingLabel::Kind::input);
  Contract contract{.inputs = inputs_in(inputs, uses),
                    .results = results_in(prose_of(heading, HeadingLabel::Kind::output), uses),
                    .has_input_line = !inputs.empty()};
  const NameUse* n = uses.find("n");
  const auto lacks_size = [](const ListingInput& input) {
    return input.dimensions > 0 && input.bounds.empty() && input.size.empty();
  };
  if (n != nullptr && n->is_free &&
      std::ranges::count(contract.inputs, "n", &ListingInput::name) == 0 &&
      std::ranges::count_if(contract.inputs, lacks_size) == 1)
    contract.inputs.push_back({.name = "n"});
  size_by_convention(contract.inputs);
  contract.results_are_inputs = std::ranges::all_of(contract.results, [&](const std::string& name) {
    const auto input = std::ranges::find(contract.inputs, name, &ListingInput::name);
    return input != contract.inputs.end() && input->dimensions > 0;
  });
  return contract;
}

std::vector<ListingInput> unset_names(const NameUses& uses) {
  std::vector<ListingInput> inputs;
  for (const std::string& name : uses.free) {
    const NameUse& use = *uses.find(name);
    const bool is_constant =
        name.size() > 2 && std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    if (!use.is_in_formula || use.is_built || use.is_called || is_constant ||
        (use.dimensions == 0 && is_run_together(name, uses)))
      continue;
    inputs.push_back({.name = name,
                      .dimensions = use.dimensions,
                      .is_readable = !use.has_fields && !use.is_collection});
  }
  if (inputs.size() > kMostUnsetNames) return {};
  size_by_convention(inputs);
  return inputs;
}

std::vector<ListingInput> parameters_among(const std::vector<ListingInput>& inputs,
                                           const std::vector<std::string>* arguments) {
  using Test = bool (*)(const ListingInput&);
  constexpr auto kChoices = std::to_array<Test>({
      [](const ListingInput& input) { return !input.is_size || input.is_listed; },
      [](const ListingInput&) { return true; },
      [](const ListingInput& input) { return !input.is_size; },
      [](const ListingInput& input) { return input.is_used; },
      [](const ListingInput& input) { return input.is_used && !input.is_size; },
  });
  const auto those = [&](Test test) {
    std::vector<ListingInput> chosen;
    std::ranges::copy_if(inputs, std::back_inserter(chosen), test);
    return chosen;
  };
  for (const Test test : kChoices) {
    std::vector<ListingInput> chosen = those(test);
    if (arguments == nullptr || chosen.size() != arguments->size()) continue;
    // A caller that uses the same names means each for its namesake.
    const auto place = [&](const ListingInput& input) {
      return std::ranges::find(*arguments, input.name);
    };
    if (std::ranges::none_of(chosen, [&](auto& input) { return place(input) == arguments->end(); }))
      std::ranges::sort(chosen, {}, place);
    return chosen;
  }
  return those(kChoices[0]);
}

std::vector<std::string> read_statements(const std::vector<ListingInput>& inputs) {
  std::vector<std::string> statements;
  std::set<std::string> done;
  const auto read_number = [&](const std::string& name) {
    if (done.insert(name).second) statements.push_back("read " + name);
  };
  for (const ListingInput& input : inputs) {
    const std::string& name = input.name;
    if (input.is_size && !input.is_listed) continue;
    if (input.dimensions == 0) {
      if (!done.insert(name).second) continue;
      statements.push_back(input.type == "string" ? "read string " + name
                           : input.type.empty()   ? "read " + name
                                                  : "read " + name + " as " + input.type);
      if (!input.size.empty() && done.insert(input.size).second)
        statements.push_back(input.size + " = length(" + name + ")");
      continue;
    }
    const bool is_table = input.dimensions > 1;
    std::string size = input.bounds.empty() ? input.size : input.bounds;
    if (size.empty()) size = is_table ? name + "_rows by " + name + "_columns" : name + "_length";
    std::ranges::for_each(names_in(size), read_number);
    if (is_table && input.bounds.empty() && names_in(size).size() == 1) size += " by " + size;
    const std::string items = input.type.empty() ? " values" : " " + input.type + "s";
    statements.push_back(!input.bounds.empty() ? "read " + input.parameter()
                         : is_table            ? "read a " + size + " matrix " + name
                                               : "read " + size + items + " into " + name);
  }
  return statements;
}

std::vector<std::string> length_statements(const std::vector<ListingInput>& inputs,
                                           const std::vector<std::string>& parameters) {
  std::vector<std::string> statements;
  std::set<std::string> known(parameters.begin(), parameters.end());
  for (const ListingInput& input : inputs) {
    std::string bounds = input.bounds;
    std::erase(bounds, ' ');
    const std::vector<std::string> names = names_in(bounds.empty() ? input.size : bounds);
    if (names.empty() || !known.contains(input.name)) continue;
    const std::string& size = names[0];
    const auto own = std::ranges::find(inputs, size, &ListingInput::name);
    const bool is_length =
        bounds.empty() || bounds == "1.." + size || bounds == "0.." + size + "-1";
    if (is_length && own != inputs.end() && own->is_used && known.insert(size).second)
      statements.push_back(size + " = length(" + input.name + ")");
  }
  return statements;
}

}  // namespace nlpt
