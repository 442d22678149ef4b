// Mathematics among typed pseudocode.
#include <algorithm>
#include <cctype>
#include <utility>

#include "latex/latex.h"
#include "latex/macros.h"
#include "latex/names.h"
#include "latex/operators.h"
#include "text/words.h"

namespace nlpt {
namespace latex {
namespace {

constexpr auto kNone = std::string_view::npos;

bool is_name_character(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

// Just past the formula that starts at `at`; kNone if none does.
std::size_t past_formula(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("\\(") || rest.starts_with("$$")) {
    const std::size_t close = rest.find(rest[0] == '$' ? "$$" : "\\)", 3);
    return close == kNone ? kNone : at + close + 2;
  }
  if (rest[0] == '\\') {
    // A sign with no dollars round it, as in `x \gets 1`.
    const std::size_t end = std::min(rest.find(' '), rest.size());
    const Atom symbol = symbol_of(rest.substr(1, end - 1));
    const bool alone = (at == 0 || text[at - 1] == ' ') && end > 2;
    return alone && !symbol.text.empty() && symbol.kind != Atom::Kind::word ? at + end : kNone;
  }
  const std::size_t close = rest.find('$', 1);
  if (rest[0] != '$' || close == kNone) return kNone;
  const bool has_command = rest.substr(0, close).find('\\') != kNone;
  const bool tight = !is_name_character(text, at - 1) && !is_name_character(rest, close + 1) &&
                     (rest[1] == ' ') == (rest[close - 1] == ' ') &&
                     (rest[1] != ' ' || rest.substr(0, close).find_first_of("=<>+[") != kNone);
  return has_command || tight ? at + close + 1 : kNone;
}

// The line's formulas as TeX, and what lies between them as it is; nothing if it has no formula.
Tokens scan_formulas(const PlainLine& line) {
  const std::string_view text = line.text;
  Tokens tokens;
  std::size_t done = 0;
  std::uint32_t column = 0;
  const auto cut = [&](std::size_t end) {
    PlainLine piece{std::string(text.substr(done, end - done)), line.number};
    for (std::size_t left = count_characters(piece.text); left > 0; --left, ++column) {
      piece.origins.push_back(column < line.origins.size()
                                  ? line.origins[column]
                                  : Origin{static_cast<std::uint32_t>(line.number), column + 1});
    }
    done = end;
    return piece;
  };
  const auto add_typed = [&](std::size_t end) {
    const PlainLine piece = cut(end);
    if (!piece.text.empty())
      tokens.push_back({Token::Kind::verbatim, piece.text, piece.origins[0]});
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' || (text[at] == '\'' && !is_name_character(text, at - 1))) {
      if (const std::size_t close = text.find(text[at], at + 1); close != kNone) at = close;
    } else if (const std::size_t end = past_formula(text, at); end != kNone) {
      add_typed(at);
      const PlainLine formula = cut(end);
      const Tokens scanned = scan({&formula, 1});
      tokens.insert(tokens.end(), scanned.begin(), scanned.end());
      if (!tokens.empty() && tokens.back().kind == Token::Kind::space) tokens.pop_back();
      at = end - 1;
    }
  }
  if (!tokens.empty()) add_typed(text.size());
  return tokens;
}

// Spacing commands at the start of a line indent it.
void indent(Atoms& atoms) {
  const bool has_margin = atoms[0].kind == Atom::Kind::typed && atoms.size() > 1 &&
                          atoms[0].width == 0 &&
                          atoms[0].text.find_first_not_of(" \t0123456789.:") == kNone;
  Atom& first = atoms[has_margin ? 1 : 0];
  const auto spaces = static_cast<std::size_t>(std::min(2 * std::exchange(first.width, 0), 200.0));
  if (spaces == 0) return;
  if (first.kind == Atom::Kind::typed) first.text.erase(0, first.text.find_first_not_of(' '));
  if (has_margin) {
    atoms[0].text.append(spaces, ' ');
  } else {
    atoms.insert(atoms.begin(), made(Atom::Kind::typed, std::string(spaces, ' '), first));
  }
  std::erase_if(atoms, [](const Atom& atom) { return atom.text.empty(); });
}

}  // namespace
}  // namespace latex

void read_inline_math(std::span<PlainLine> lines, const std::string& file) {
  std::optional<latex::Macros> macros;
  std::vector<std::pair<PlainLine*, latex::Atoms>> formulas;
  for (PlainLine& line : lines) {
    if (line.text.find_first_of("$\\") == std::string::npos) continue;
    const latex::Tokens tokens = latex::scan_formulas(line);
    if (tokens.empty()) continue;
    if (!macros) macros.emplace(file);
    formulas.emplace_back(&line, latex::read_atoms(macros->expand(tokens)));
    line.text.clear();
    line.origins.clear();
  }
  if (formulas.empty()) return;
  latex::Names names;
  for (const PlainLine& line : lines) names.note_typed(line.text);
  for (auto& [line, atoms] : formulas) {
    if (!atoms.empty()) latex::indent(atoms);
    latex::spell_operators(atoms);
    names.note(atoms, false);
  }
  for (const auto& [line, atoms] : formulas) names.note_subscripts(atoms);
  for (const auto& [line, atoms] : formulas) latex::print(names.resolve(atoms), *line);
}

}  // namespace nlpt
