#include "latex/listing.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "latex/operators.h"
#include "latex/rows.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt::latex {
namespace {

constexpr std::size_t kIndent = 4;
constexpr double kLeastIndent = 0.4;  // In ems.

constexpr std::string_view kOpeningWords =
    "if else elseif for foreach while repeat do loop function procedure case";

constexpr auto kLabels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"input inputs require requires data in eingabe entrada entrée entrées données 输入 输入：",
     "Input:"},
    {"output outputs ensure ensures result results out ausgabe salida saída sortie 输出 输出：",
     "Output:"},
    {"method", "// Method"},
});

struct Line {
  Row::Kind kind = Row::Kind::statement;
  std::size_t depth = 0;
  Origin origin;
  std::string number;
  double width = 0;
  Atoms atoms;
  Atoms comment;
};

std::string first_word(const Line& line) {
  return line.atoms.empty() ? "" : lower_case(split(line.atoms[0].text, ' ').front());
}

// A line number in the first column stands before the indentation.
void take_number(Line& line) {
  Atoms& atoms = line.atoms;
  if (atoms.empty() || atoms[0].kind != Atom::Kind::number) return;
  const std::size_t length = atoms.size() > 1 && is_listed(atoms[1].text, ". : )") ? 2 : 1;
  if (length < atoms.size() &&
      (atoms[length].gap != Atom::Gap::wide || is_relation(atoms[length]))) {
    return;
  }
  line.number = atoms[0].text;
  atoms.erase(atoms.begin(), atoms.begin() + length);
}

// `Require:` and `\textbf{Input.}` are one heading.
void spell_label(Line& line, bool heads) {
  Atoms& atoms = line.atoms;
  if (atoms.empty()) return;
  std::string word = lower_case(atoms[0].text);
  const bool marked =
      atoms.size() > 1 && is_listed(atoms[1].text, ": .") &&
      (atoms.size() == 2 || atoms[2].gap != Atom::Gap::none || atoms[1].text == ":");
  if (!marked && line.kind != Row::Kind::heading && !(heads && is_listed(word, "input output")))
    return;
  std::erase_if(word, [](char c) { return c == ':' || c == ' '; });
  for (const auto& [words, label] : kLabels) {
    if (!is_listed(word, words) || (label.starts_with("//") && atoms.size() > 2)) continue;
    atoms[0].kind = Atom::Kind::keyword;
    atoms[0].text = label;
    if (marked) atoms.erase(atoms.begin() + 1);
    line.kind = Row::Kind::heading;
  }
}

// In `for i = 1 \to n` the arrow is a word, and a `do` that the writer adds is not said twice.
void spell_header(Line& line) {
  Atoms& atoms = line.atoms;
  if (first_word(line) == "for" && std::ranges::count(atoms, "to", &Atom::text) == 0 &&
      std::ranges::any_of(atoms, [](const Atom& atom) { return is_listed(atom.text, "← = :="); })) {
    const auto arrow = std::ranges::find(atoms, "→", &Atom::text);
    if (arrow != atoms.end()) *arrow = made(Atom::Kind::keyword, "to", *arrow);
  }
  if (atoms.size() > 2 && is_listed(atoms.back().text, "do then") &&
      is_listed(atoms[atoms.size() - 2].text, "do then :")) {
    atoms.erase(atoms.end() - 2);
  }
}

// A heading goes on after \\ or \Statex, or at a tab, unless what follows is a statement.
bool continues(const Line& heading, const Line& line, Dialect dialect) {
  if (heading.kind != Row::Kind::heading || heading.atoms.empty() ||
      line.kind == Row::Kind::heading)
    return false;
  const auto acts = [](const Atom& atom) { return is_listed(atom.text, "← := ("); };
  if (line.kind == Row::Kind::continuation)
    return line.atoms.size() < 2 || !acts(line.atoms[1]) || heading.atoms.size() == 1;
  return dialect == Dialect::spaced && line.width > heading.width + kLeastIndent &&
         line.number.empty() && !is_listed(first_word(line), kOpeningWords) &&
         heading.atoms.back().text != "." && !is_listed(first_word(line), "return print") &&
         std::ranges::none_of(line.atoms,
                              [&](const Atom& atom) { return acts(atom) || atom.text == "="; });
}

// `opener` is the first word of the row that an ending closes.
Line line_of(const Row& row, const Layout& layout, const std::string& opener) {
  Line line{.kind = row.kind,
            .depth = row.depth,
            .origin = row.origin,
            .number = row.number > 0 ? std::to_string(row.number) : "",
            .atoms = read_atoms(row.tokens),
            .comment = read_atoms(row.comment)};
  if (layout.dialect == Dialect::spaced) take_number(line);
  if (row.kind == Row::Kind::ending && line.atoms.empty() &&
      is_listed(opener, "if else for while loop function procedure switch")) {
    line.atoms = {{Atom::Kind::keyword, "end " + (opener == "else" ? "if" : opener), row.origin}};
  }
  if (line.atoms.size() == 1 && is_listed(line.atoms[0].text, ". ;")) line.atoms.clear();
  if (!line.atoms.empty()) line.width = line.atoms[0].width;
  if (layout.by_source_line && line.width == 0) line.width = line.origin.column;
  if (line.comment.size() > 1 && line.comment[0].text == "//")
    line.comment.erase(line.comment.begin());
  spell_header(line);
  return line;
}

// Where endings are switched off, a writer may type one out.
bool repeats(const Line& ending, const Line& line) {
  return ending.kind == Row::Kind::ending && line.kind == Row::Kind::statement &&
         line.comment.empty() && lower_case(text_of(line.atoms)) == text_of(ending.atoms);
}

void add_line(Line line, Dialect dialect, std::vector<Line>& lines) {
  // Above the first \State, a label needs no colon, and its text may go on.
  const bool heads = dialect == Dialect::ended && line.kind == Row::Kind::statement &&
                     line.number.empty() &&
                     (lines.empty() || lines.back().kind == Row::Kind::heading);
  spell_label(line, heads);
  if (heads && !lines.empty() && line.kind == Row::Kind::statement)
    line.kind = Row::Kind::continuation;
  if (!lines.empty() && repeats(lines.back(), line)) return;
  if (!lines.empty() && continues(lines.back(), line, dialect)) {
    Atoms& heading = lines.back().atoms;
    if (line.kind == Row::Kind::continuation && heading.size() > 1 && !line.atoms.empty() &&
        !is_listed(heading.back().text, ", ; : and")) {
      heading.push_back(made(Atom::Kind::sign, ";", heading.back()));
    }
    append(heading, line.atoms, Atom::Gap::wide);
    append(lines.back().comment, line.comment, Atom::Gap::wide);
    return;
  }
  for (Branch& branch : spell_cases(std::exchange(line.atoms, {}))) {
    Line& added = lines.emplace_back(line);
    added.depth += branch.depth;
    added.atoms = std::move(branch.atoms);
    line.comment.clear();
    line.number.clear();
  }
}

std::vector<Line> lines_of(const Layout& layout, const Endings& endings) {
  std::vector<Line> lines;
  std::vector<std::string> first_words(layout.rows.size());
  std::unordered_map<std::string, std::string> labels;
  std::size_t count = 0;
  std::size_t hidden = 0;
  for (std::size_t i = 0; i < layout.rows.size(); ++i) {
    const Row& row = layout.rows[i];
    Line line = line_of(row, layout, first_words[row.opener]);
    first_words[i] = first_word(line);
    if (line.atoms.empty() && line.comment.empty()) continue;
    const bool is_braced = layout.dialect == Dialect::braced;
    const bool counts = is_braced && row.kind != Row::Kind::heading && !line.atoms.empty();
    const std::size_t number = counts ? ++count : is_braced ? 0 : row.number;
    if (number > 0 && row.kind == Row::Kind::ending && endings.hides(text_of(line.atoms))) {
      ++hidden;
      line.number.clear();
    } else if (number > hidden && layout.dialect != Dialect::spaced) {
      line.number = std::to_string(number - hidden);
    }
    if (!row.label.empty()) labels[row.label] = line.number;
    add_line(std::move(line), layout.dialect, lines);
  }
  for (Line& line : lines) {
    for (Atom& atom : line.atoms) {
      if (atom.kind == Atom::Kind::reference && !labels[atom.text].empty())
        atom.text = labels[atom.text];
    }
  }
  return lines;
}

// Spacing is indentation under a line that opens a block of no package's; elsewhere it aligns.
void indent_by_spacing(std::vector<Line>& lines, Dialect dialect) {
  std::vector<double> widths;
  bool opens = false;
  for (Line& line : lines) {
    if (line.kind != Row::Kind::heading && !line.atoms.empty()) {
      while (widths.size() > 1 && line.width < widths.back() - kLeastIndent / 2) widths.pop_back();
      if (widths.empty() ||
          (line.width > widths.back() + kLeastIndent && (opens || dialect == Dialect::spaced)))
        widths.push_back(line.width);
      widths.back() = std::min(widths.back(), line.width);
      opens = line.kind == Row::Kind::statement && is_listed(first_word(line), kOpeningWords) &&
              (&line == &lines.back() || (&line + 1)->depth == line.depth);
    }
    if (!widths.empty() && line.kind != Row::Kind::heading) line.depth += widths.size() - 1;
  }
}

bool jumps(const Line& line) {
  const std::string text = " " + lower_case(text_of(line.atoms));
  return std::ranges::any_of(
      std::array{" goto ", " go to ", " go back to ", " steps ", " to step "},
      [&](const char* words) { return text.find(words) != std::string::npos; });
}

// A typed number that lies past an `end` line means another line where those are hidden.
void warn_of_typed_jumps(const std::vector<Line>& lines, const Setting& setting) {
  const auto ending = std::ranges::find_if(lines, [](const Line& line) {
    return line.kind == Row::Kind::ending && !line.number.empty();
  });
  if (setting.endings.are_known || ending == lines.end()) return;
  for (const Line& line : lines) {
    const auto to = std::ranges::find_if(line.atoms, [](const Atom& atom) {
      return is_listed(lower_case(atom.text), "goto go") ||
             lower_case(atom.text).starts_with("go ");
    });
    const auto target = std::ranges::find(to, line.atoms.end(), Atom::Kind::number, &Atom::kind);
    if (target == line.atoms.end() || std::pair(target->text.size(), target->text) <
                                          std::pair(ending->number.size(), ending->number)) {
      continue;
    }
    setting.warnings.push_back(at_place(
        {setting.file, line.origin.line},
        "line " + target->text +
            " is counted with the 'end' lines; if those are hidden, add the \\usepackage line "
            "that says so, or use \\label and \\ref"));
  }
}

PlainLine plain_line(const Line& line, const std::string& margin, const std::string& file) {
  PlainLine plain{.text = margin + std::string(kIndent * line.depth, ' '),
                  .number = line.origin.line};
  if (line.atoms.size() == 1 && line.atoms[0].kind == Atom::Kind::typed) plain.text.clear();
  plain.origins.assign(plain.text.size(), line.origin);
  Atoms atoms = line.atoms;
  if (!line.comment.empty()) {
    // Before anything but prose, two slashes might divide.
    const Atom& first = line.comment[0];
    const bool is_formula =
        !atoms.empty() && (line.comment.size() < 2 || first.kind != Atom::Kind::word ||
                           line.comment[1].kind != Atom::Kind::word);
    atoms.push_back(made(Atom::Kind::sign, is_formula ? "▷" : "//", first, Atom::Gap::wide));
    append(atoms, line.comment, Atom::Gap::wide);
  }
  print(atoms, plain);
  if (plain.origins.size() > kMaxLineCharacters) refuse_long_statement({file, plain.number});
  return plain;
}

}  // namespace

Passage read_listing(TokenSpan tokens, const Setting& setting) {
  const std::string& file = setting.file;
  const Layout layout = lay_out(tokens, file);
  std::vector<Line> lines = lines_of(layout, setting.endings);
  Passage passage{.kind = Passage::Kind::listing};
  if (lines.empty()) return passage;
  warn_of_typed_jumps(lines, setting);
  indent_by_spacing(lines, layout.dialect);
  const bool has_function = std::ranges::any_of(lines, [](const Line& line) {
    return line.kind == Row::Kind::function || is_listed(first_word(line), "function procedure");
  });
  Line caption{.kind = Row::Kind::function,
               .origin = layout.caption.empty() ? Origin{} : layout.caption[0].origin,
               .atoms = read_atoms(layout.caption)};
  lines.insert(lines.begin(), std::move(caption));
  const auto is_header = [](const Line& line) {
    return line.kind == Row::Kind::function || line.kind == Row::Kind::heading;
  };
  Names names(&setting.typed);
  for (Line& line : lines) {
    if (line.atoms.size() + line.comment.size() > kMaxLineCharacters)
      refuse_long_statement({file, line.origin.line});
    spell_operators(line.atoms);
    names.note(line.atoms, is_header(line));
  }
  for (const Line& line : lines) names.note_subscripts(line.atoms);
  for (Line& line : lines) {
    line.atoms = names.resolve(line.atoms);
    line.comment = names.resolve(line.comment);
    gather_lists(line.atoms, is_header(line));
  }
  Atoms& title = lines[0].atoms;
  passage.title = text_of(title);
  if (has_function || title.empty()) {
    lines.erase(lines.begin());
  } else {
    title.insert(title.begin(), made(Atom::Kind::keyword, "Algorithm:", title[0]));
  }
  // The numbers are kept only where something refers to them.
  const bool numbered = std::ranges::any_of(lines, jumps) &&
                        !std::ranges::all_of(lines, &std::string::empty, &Line::number);
  for (const Line& line : lines) {
    std::string margin = numbered && !line.number.empty() ? line.number + "." : "";
    if (numbered && !is_header(line)) margin.resize(std::max(kIndent, margin.size() + 1), ' ');
    passage.lines.push_back(plain_line(line, margin, file));
  }
  return passage;
}

}  // namespace nlpt::latex
