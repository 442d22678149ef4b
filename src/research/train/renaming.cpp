#include "train/renaming.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <string_view>
#include <unordered_map>

#include "code/own_name.h"
#include "text/words.h"

namespace nlpt::train {
namespace {

constexpr double kShareOfUnits = 0.7;  // Those that a renamed example swaps, of the ones it could.
// A word is English if the code leaves it out more than once in this many uses.
constexpr int kUsesForAnOmission = 20;
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-*/#.,:()[]<>=?@_";

// How one text occurs in an example.
struct Uses {
  int in_source = 0;
  int as_content = 0;  // Of those, how many are the content of a literal.
  int in_code = 0;
  int in_literals = 0;
  bool library = false;  // It is a member, or a function or object of the standard library.
};

Uses uses_of(const std::string& text, const Example& example) {
  Uses uses;
  for (const SourceUnit& unit : example.source.units) {
    if (unit.text != text) continue;
    ++uses.in_source;
    if (unit.kind == TokenKind::string || unit.kind == TokenKind::character) ++uses.as_content;
  }
  const std::vector<std::string>& target = example.target;
  std::string_view quote;
  for (std::size_t at = 0; at < target.size(); ++at) {
    if (quote.empty() ? is_one_of(target[at], {"\"", "'"}) : target[at] == quote) {
      quote = quote.empty() ? std::string_view(target[at]) : "";
    } else if (target[at] == text) {
      ++(quote.empty() ? uses.in_code : uses.in_literals);
      const bool applied = at + 1 < target.size() && is_one_of(target[at + 1], {"(", "<", "::"});
      uses.library |=
          (at > 0 && is_one_of(target[at - 1], {".", "->", "::"})) || belongs_to_cpp(text, applied);
    }
  }
  return uses;
}

bool is_name(const SourceUnit& unit, const Uses& uses) {
  return unit.kind == TokenKind::word && uses.in_code > 0 && !uses.library &&
         uses.in_literals + uses.as_content == 0;
}

bool is_copied_content(const SourceUnit& unit, const Uses& uses) {
  return uses.as_content == uses.in_source && uses.in_literals == uses.in_source &&
         uses.in_code == 0 && unit.text.find_first_of("\\\"'") == std::string::npos &&
         !trim(unit.text).empty();
}

// 0, 1 and 2 stay: they are often part of an idiom, as in `n % 2` for "is odd".
bool is_copied_number(const SourceUnit& unit, const Uses& uses) {
  return unit.kind == TokenKind::number && uses.in_code == uses.in_source &&
         uses.in_literals + uses.as_content == 0 && !is_one_of(unit.text, {"0", "1", "2"}) &&
         unit.text.find_first_not_of("0123456789") == std::string::npos;
}

std::string number_like(std::string number, Random& random) {
  for (char& digit : number) digit = static_cast<char>('0' + random.below(10));
  if (number[0] < (number.size() == 1 ? '3' : '1')) number[0] = '7';
  return number;
}

void replace(Example& example, const std::string& from, const std::string& to) {
  std::vector<SourceUnit>& units = example.source.units;
  if (std::ranges::count(units, to, &SourceUnit::text) + std::ranges::count(example.target, to)) {
    return;
  }
  for (SourceUnit& unit : units) {
    if (unit.text == from) unit.text = to;
  }
  std::ranges::replace(example.target, from, to);
}

}  // namespace

Renamer::Renamer(std::span<const Example> examples) {
  struct Counts {
    int all = 0;
    int uncopied = 0;
  };
  std::unordered_map<std::string, Counts> words;
  std::set<std::string> names = {"x"};
  std::set<std::string> literals = {"text"};
  for (const Example& example : examples) {
    for (const SourceUnit& unit : example.source.units) {
      if (unit.kind == TokenKind::symbol || unit.kind == TokenKind::number) continue;
      const Uses uses = uses_of(unit.text, example);
      ++words[unit.text].all;
      if (uses.in_code + uses.in_literals == 0) ++words[unit.text].uncopied;
      if (is_name(unit, uses)) names.insert(unit.text);
      if (is_copied_content(unit, uses) && unit.text.size() > 1) literals.insert(unit.text);
    }
  }
  for (const auto& [word, counts] : words) {
    if (counts.uncopied * kUsesForAnOmission > counts.all) english_.insert(word);
  }
  names_.assign(names.begin(), names.end());
  literals_.assign(literals.begin(), literals.end());
}

std::string Renamer::new_name(Random& random) const {
  const double kind = random.fraction();
  if (kind < 0.6) return random.one_of(names_);
  if (kind < 0.7) {
    const std::string& first = random.one_of(names_);
    return first + "_" + random.one_of(names_);
  }
  std::string name(kind < 0.8 ? 1 : 2 + random.below(7), ' ');
  for (char& letter : name) letter = random.one_of(kLetters);
  if (random.chance(0.15)) name[0] = static_cast<char>(std::toupper(name[0]));
  return belongs_to_cpp(name, true) ? name + "1" : name;
}

void Renamer::rename(Example& example, Random& random) const {
  std::set<std::string> done;
  for (std::size_t at = 0; at < example.source.units.size(); ++at) {
    const SourceUnit unit = example.source.units[at];
    if (unit.kind == TokenKind::symbol || !done.insert(unit.text).second) continue;
    if (!random.chance(kShareOfUnits)) continue;
    const Uses uses = uses_of(unit.text, example);
    // In "let a be a string" only one `a` is the name.
    const bool also_english = uses.in_source > uses.in_code && english_.contains(unit.text);
    if (is_name(unit, uses) && !also_english) {
      replace(example, unit.text, new_name(random));
    } else if (is_copied_number(unit, uses)) {
      replace(example, unit.text, number_like(unit.text, random));
    } else if (is_copied_content(unit, uses)) {
      replace(example, unit.text,
              unit.text.size() == 1 ? std::string(1, random.one_of(kCharacters))
                                    : random.one_of(literals_));
    }
    done.insert(example.source.units[at].text);
  }
}

}  // namespace nlpt::train
