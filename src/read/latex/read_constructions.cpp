#include <algorithm>
#include <array>

#include "latex/atom_reader.h"
#include "latex/constructs.h"

namespace nlpt::latex {
namespace {

struct Delimiters {
  std::string_view commands, open, close;
};

// So many files define these alike that they are known without their definitions.
const Delimiters* delimiters_of(std::string_view command) {
  static constexpr auto kPairs = std::to_array<Delimiters>({{"floor Floor flr", "⌊", "⌋"},
                                                            {"ceil Ceil ceiling", "⌈", "⌉"},
                                                            {"abs card Abs size", "|", "|"},
                                                            {"norm", "‖", "‖"},
                                                            {"set", "{", "}"}});
  const auto* found = std::ranges::find_if(
      kPairs, [&](const Delimiters& pair) { return is_listed(command, pair.commands); });
  return found == kPairs.end() ? nullptr : found;
}

bool takes_group(Cursor cursor) {
  cursor.accept("*");
  return cursor.group() && !cursor.group();
}

}  // namespace

void AtomReader::read_group(TokenSpan group) {
  for (std::size_t i = 0; i < group.size(); i += group[i].length) {
    if (group[i].is_command("over"))
      return add_fraction(group.first(i), group.subspan(i + 1), group[i]);
    if (group[i].is_command("choose"))
      return add_call("binomial", {group.first(i), group.subspan(i + 1)}, group[i]);
  }
  read(group);
}

bool AtomReader::read_construction(const Token& command, Cursor& cursor) {
  const std::string& name = command.text;
  if (name.ends_with("frac") || name.ends_with("binom")) {
    const TokenSpan above = cursor.argument();
    const TokenSpan below = cursor.argument();
    name.ends_with("frac") ? add_fraction(above, below, command)
                           : add_call("binomial", {above, below}, command);
  } else if (name == "sqrt") {
    const auto degree = cursor.bracketed("[", "]");
    if (!degree) add(Atom::Kind::sign, "√", command);
    const Atom at = add(Atom::Kind::open, "(", command);
    append(atoms_, read_atoms(cursor.argument()), Atom::Gap::none);
    Atom close = made(Atom::Kind::close, ")", at);
    if (degree) {
      close.sup = {made(Atom::Kind::number, "1", at), made(Atom::Kind::sign, "/", at)};
      append_bracketed(close.sup, read_atoms(*degree), at, true);
    }
    atoms_.push_back(std::move(close));
  } else if (const auto* pair = delimiters_of(name); pair != nullptr && takes_group(cursor)) {
    cursor.accept("*");
    const Atom at = add(Atom::Kind::open, pair->open, command);
    append(atoms_, read_atoms(cursor.argument()), Atom::Gap::none);
    atoms_.push_back(made(Atom::Kind::close, pair->close, at));
  } else if (is_listed(name, "ref eqref autoref cref Cref lineref")) {
    add(Atom::Kind::reference, characters_of(cursor.argument()), command);
  } else if (is_listed(name, "mhyphen hyphen") && !atoms_.empty()) {
    atoms_.back().text += '-';
    cursor.skip_spaces();
    gap_ = Atom::Gap::none;
    joins_ = true;
  } else if (is_listed(name, "pmod pod")) {
    const Atom at = add(Atom::Kind::keyword, "pmod", command);
    append_bracketed(atoms_, read_atoms(cursor.argument()), at, true);
  } else {
    return false;
  }
  return true;
}

void AtomReader::add_fraction(TokenSpan above, TokenSpan below, const Token& at) {
  Atom& open = add(Atom::Kind::open, "(", at);
  open.spare = true;
  const Atom place = open;
  append_bracketed(atoms_, read_atoms(above), place, true);
  atoms_.push_back(made(Atom::Kind::sign, "/", place));
  append_bracketed(atoms_, read_atoms(below), place, true);
  atoms_.emplace_back(made(Atom::Kind::close, ")", place)).spare = true;
}

void AtomReader::add_call(std::string_view name, std::initializer_list<TokenSpan> arguments,
                          const Token& at) {
  add(Atom::Kind::word, name, at).whole = true;
  for (const TokenSpan& argument : arguments) {
    const bool first = &argument == arguments.begin();
    add(first ? Atom::Kind::open : Atom::Kind::sign, first ? "(" : ",", at);
    append(atoms_, read_atoms(argument), Atom::Gap::none);
  }
  add(Atom::Kind::close, ")", at);
}

// Cases keep their cells. A matrix is a list of rows, or one list if it is a row or a column.
void AtomReader::read_table(TokenSpan whole) {
  const Token& begin = whole.front();
  Cursor inside(contents(whole));
  skip_environment_arguments(begin.text, inside);
  const bool braced = !atoms_.empty() && atoms_.back().text == "{" && begin.text != "cases";
  const bool is_cases = braced || begin.text.ends_with("cases");
  if (!is_cases && begin.text != "array" && !begin.text.ends_with("matrix"))
    return read(inside.rest());
  AtomReader reader;
  reader.in_table_ = true;
  reader.read(inside.rest());
  Atoms cells = reader.finish();
  while (!cells.empty() && cells.back().kind == Atom::Kind::row) cells.pop_back();
  if (braced) atoms_.pop_back();
  const auto has = [&](Atom::Kind kind) {
    return std::ranges::count(cells, kind, &Atom::kind) > 0;
  };
  const bool nested = !is_cases && has(Atom::Kind::row) && has(Atom::Kind::cell);
  const Atom at = is_cases ? add(Atom::Kind::cases, "{", begin) : add(Atom::Kind::open, "[", begin);
  if (nested) add(Atom::Kind::open, "[", begin);
  for (Atom& atom : cells) {
    const bool ends_row = atom.kind == Atom::Kind::row;
    if (nested && ends_row) add(Atom::Kind::close, "]", begin);
    const bool separates = !is_cases && (ends_row || atom.kind == Atom::Kind::cell);
    atoms_.push_back(separates ? made(Atom::Kind::sign, ",", atom) : std::move(atom));
    if (nested && ends_row) add(Atom::Kind::open, "[", begin);
  }
  if (nested) add(Atom::Kind::close, "]", begin);
  atoms_.push_back(made(Atom::Kind::close, is_cases ? "}" : "]", at));
}

}  // namespace nlpt::latex
