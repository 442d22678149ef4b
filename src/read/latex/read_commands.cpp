#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "latex/atom_reader.h"
#include "text/words.h"

namespace nlpt::latex {
namespace {

constexpr std::string_view kScriptFonts = "mathcal mathscr mathfrak";
constexpr std::string_view kNameFonts =
    "text textbf textit textsc textrm texttt textsf textsl textup textmd textnormal emph mbox hbox "
    "mathit mathrm mathsf mathtt operatorname var Var KwSty FuncSty DataSty ArgSty ProcNameSty "
    "li code inlinecode keyword Keyword variable Variable varname uppercase";
constexpr std::string_view kOtherFonts =
    "mathbf mathbb boldsymbol bm pmb vec vv vb overrightarrow underline uline ensuremath mathop "
    "mathrel mathbin mathord mathinner mathnormal boxed fbox smash mathclap substack underbrace "
    "textul ul alert hl red blue multiline overbrace";
constexpr std::string_view kFunctions =
    "max min arg argmax argmin log lg ln exp sin cos tan gcd lcm deg det dim sup inf";

std::string with_accent(const std::string& letter, char32_t accent) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* composer = icu::Normalizer2::getNFCInstance(status);
  std::string result;
  if (U_FAILURE(status)) return letter;
  composer->normalize(icu::UnicodeString::fromUTF8(letter).append(UChar32(accent)), status)
      .toUTF8String(result);
  return result;
}

// `Binary Search` and `heap-size` are each one name.
Atoms as_one_name(Atoms atoms) {
  Atoms name;
  for (Atom& atom : atoms) {
    atom.whole = true;
    const bool part = atom.kind == Atom::Kind::word || atom.kind == Atom::Kind::number;
    if (!name.empty() && name.back().kind == Atom::Kind::word && name.back().sub.empty() &&
        (part || atom.text == "-") && !is_listed(name.back().text, "not new")) {
      const bool spaced = part && atom.gap != Atom::Gap::none && !name.back().text.ends_with('-');
      name.back().text += (spaced ? "_" : "") + atom.text;
      name.back().sub = std::move(atom.sub);
    } else {
      name.push_back(std::move(atom));
    }
  }
  return name;
}

bool is_called_after_group(Cursor cursor) {
  cursor.group();
  while (!cursor.done() && cursor.rest()[0].kind == Token::Kind::shift) cursor.take();
  return cursor.touches("(");
}

}  // namespace

bool is_font(std::string_view command) {
  return is_listed(command, kNameFonts) || is_listed(command, kScriptFonts) ||
         is_listed(command, kOtherFonts);
}

void AtomReader::read_command(const Token& command, Cursor& cursor) {
  const std::string& name = command.text;
  if (read_accent(command, cursor) || read_spacing(command, cursor) || read_font(command, cursor) ||
      read_construction(command, cursor)) {
    return;
  }
  if (is_listed(name, "@name @data @array Call")) return read_name(command, cursor);
  if (name == "@heading") {
    // Inside a line, \KwIn is the word that it looks like.
    const std::string label = lower_case(split(characters_of(cursor.argument()), ':').front());
    add(Atom::Kind::keyword,
        label == "input" && !atoms_.empty() && atoms_.back().ends_operand() ? "in" : label,
        command);
  } else if (name == "not") {
    const Token& next = cursor.ahead();
    const std::string sign =
        next.kind == Token::Kind::command ? symbol_of(next.text).text : next.text;
    const bool strikes = is_listed(sign, "= ∈ ≡ ∣ |");
    if (strikes) cursor.argument();
    add(Atom::Kind::sign,
        !strikes      ? "¬"
        : sign == "=" ? "≠"
        : sign == "∈" ? "∉"
        : sign == "≡" ? "≢"
                      : "∤",
        command);
  } else if (Atom symbol = symbol_of(name); !symbol.text.empty()) {
    // Δx is one name.
    const bool joins = symbol.text == "Δ" && is_letter(cursor.ahead());
    if (joins) symbol.text += cursor.argument().front().text;
    add(std::move(symbol), command);
  } else if (is_listed(name, kFunctions)) {
    add(Atom::Kind::word, name, command).whole = true;
  } else {
    read_unknown(command, cursor);
  }
}

bool AtomReader::read_spacing(const Token& command, Cursor& cursor) {
  const std::string& name = command.text;
  if (name == "\\" && in_table_) {
    if (cursor.touches("[")) cursor.bracketed("[", "]");
    add(Atom::Kind::row, ";", command);
  } else if (const double width = width_of(name); width > 0) {
    add_space(name == "," ? Atom::Gap::thin : Atom::Gap::wide, width);
  } else if (is_listed(name, "hspace mspace")) {
    cursor.accept("*");
    add_space(Atom::Gap::wide, width_of_length(characters_of(cursor.argument())));
  } else if (is_listed(name, "phantom hphantom")) {
    add_space(Atom::Gap::wide, 0.5 * static_cast<double>(cursor.argument().size()));
  } else if (is_listed(name, "hskip kern mkern")) {
    std::string length;
    while (length.size() < 12 &&
           (cursor.ahead().kind == Token::Kind::character ||
            (length.empty() && cursor.ahead().kind == Token::Kind::command))) {
      const Token& token = cursor.argument().front();
      length += token.text;
      if (length.size() > 1 && is_listed(length.substr(length.size() - 2), "em ex pt mm cm in mu"))
        break;
    }
    add_space(Atom::Gap::wide, width_of_length(length));
  } else if (is_listed(name, "label nllabel")) {
    cursor.argument();
  } else if (is_listed(name, "left right")) {
    cursor.accept(".");
  } else {
    return false;
  }
  return true;
}

bool AtomReader::read_font(const Token& command, Cursor& cursor) {
  const std::string& name = command.text;
  if (name == "@keyword") {
    if (const std::string words = text_of(read_atoms(cursor.argument())); !words.empty())
      add(Atom::Kind::keyword, words, command);
    return true;
  }
  if (!is_font(name)) return false;
  if (name == "operatorname") cursor.accept("*");
  const std::size_t first = atoms_.size();
  const bool in_table = std::exchange(in_table_, in_table_ || name == "substack");
  if (cursor.ahead().kind == Token::Kind::open || is_letter(cursor.ahead()))
    read_group(cursor.argument());
  in_table_ = in_table;
  for (Atom& atom : std::span(atoms_).subspan(first)) {
    atom.whole |= is_listed(name, kNameFonts) || name == "mathbf";
    if (name == "uppercase")
      std::ranges::transform(atom.text, atom.text.begin(),
                             [](unsigned char c) { return std::toupper(c); });
    atom.fancy |= is_listed(name, kScriptFonts);
    // A name in a text font is still a factor of the formula round it.
    atom.math |= command.math && atoms_.size() == first + 1;
    if (atom.kind == Atom::Kind::row && name == "substack")
      atom = made(Atom::Kind::sign, ",", atom);
    if (const auto set = std::string_view("NZQR").find(atom.text);
        name == "mathbb" && atom.text.size() == 1 && set != std::string_view::npos) {
      atom.text = std::string_view("ℕℤℚℝ").substr(3 * set, 3);
    }
  }
  return true;
}

bool AtomReader::read_accent(const Token& command, Cursor& cursor) {
  if (const char32_t accent = text_accent(command.text); accent != 0 && !command.math) {
    Cursor after = cursor;
    const TokenSpan letter = after.argument();
    if (letter.size() != 1 || !is_listed(letter[0].text, "a c e i n o u A C E I O U") ||
        cursor.rest().front().kind == Token::Kind::space) {
      return false;
    }
    cursor = after;
    if (!touches_operand() || atoms_.back().kind != Atom::Kind::word)
      add(Atom::Kind::word, "", command).whole = true;
    atoms_.back().text += with_accent(letter[0].text, accent);
    joins_ = true;
    return true;
  }
  const std::string_view accent = math_accent(command.text);
  if (accent.empty()) return false;
  const TokenSpan argument = cursor.argument();
  Atoms under = read_atoms(argument);
  if (under.size() == 1 && under[0].kind == Atom::Kind::word) {
    under[0].text += "_" + std::string(accent);
    add(std::move(under[0]), command).whole = true;
  } else {
    add(Atom::Kind::word, command.text, command).whole = true;
    append_bracketed(atoms_, under, Atom(atoms_.back()), false);
  }
  return true;
}

void AtomReader::read_name(const Token& command, Cursor& cursor) {
  Atoms name = as_one_name(read_atoms(cursor.argument()));
  if (joins_ && name.size() == 1) {
    atoms_.back().text += name[0].text;
  } else {
    add_all(name, command);
  }
  const auto argument = command.text == "@name" ? std::nullopt : cursor.group();
  if (!argument) return;
  const Atoms arguments = read_atoms(*argument);
  const bool has_brackets = cursor.ahead().is("(") || (!name.empty() && name.back().text == ")");
  if (arguments.empty() && (command.text != "Call" || has_brackets)) return;
  add(Atom::Kind::open, command.text == "@array" ? "[" : "(", command);
  append(atoms_, arguments, Atom::Gap::none);
  add(Atom::Kind::close, command.text == "@array" ? "]" : ")", command);
}

void AtomReader::read_unknown(const Token& command, Cursor& cursor) {
  Atom atom = unknown_command(command.text);
  const bool phrase = atom.kind == Atom::Kind::keyword && atom.text.find(' ') != std::string::npos;
  const auto has_argument = [&] {
    return cursor.rest().size() > 2 && cursor.rest()[0].kind == Token::Kind::open &&
           cursor.rest()[0].length > 2;
  };
  if (phrase && (has_argument() || cursor.touches("(")))
    atom = {.kind = Atom::Kind::word, .text = command.text, .whole = true};
  const Token& next = cursor.ahead();
  // What hangs on a name, as in A\inv, makes another name.
  if (command.math && atom.kind == Atom::Kind::word && touches_operand() &&
      atoms_.back().kind == Atom::Kind::word && !is_letter(next) && !is_digit(next) &&
      next.kind != Token::Kind::open && !next.is("(")) {
    atoms_.back().text += "_" + atom.text;
    return;
  }
  // Round a name that is called, it is a font.
  if ((atom.kind == Atom::Kind::word || is_listed(atom.text, "procedure function")) &&
      has_argument() && is_called_after_group(cursor)) {
    add_all(as_one_name(read_atoms(cursor.argument())), command);
    return;
  }
  if (add(std::move(atom), command).kind == Atom::Kind::keyword || !has_argument()) return;
  for (bool first = true; has_argument(); first = false) {
    add(first ? Atom::Kind::open : Atom::Kind::sign, first ? "(" : ",", command);
    append(atoms_, read_atoms(cursor.argument()), Atom::Gap::none);
  }
  add(Atom::Kind::close, ")", command);
}

}  // namespace nlpt::latex
