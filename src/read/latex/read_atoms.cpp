#include <algorithm>
#include <utility>

#include "latex/atom_reader.h"

namespace nlpt::latex {
namespace {

bool is_underscore(const Token& token) {
  return token.is_command("_") || (token.is("_") && !token.math);
}

std::size_t count_while(TokenSpan tokens, bool (*holds)(const Token&)) {
  return std::ranges::find_if_not(tokens, holds) - tokens.begin();
}

bool is_alphanumeric(const Token& token) { return is_letter(token) || is_digit(token); }

bool is_bar(const Atom& atom) {
  return atom.kind == Atom::Kind::sign && (atom.text == "|" || atom.text == "‖");
}

}  // namespace

Atom& AtomReader::add(Atom atom, const Token& at) {
  atom.origin = at.origin;
  atom.math = at.math;
  atom.gap = std::exchange(gap_, Atom::Gap::none);
  atom.width = std::exchange(width_, 0);
  joins_ = false;
  return atoms_.emplace_back(std::move(atom));
}

Atom& AtomReader::add(Atom::Kind kind, std::string_view text, const Token& at) {
  return add({.kind = kind, .text = std::string(text)}, at);
}

void AtomReader::add_all(AtomSpan atoms, const Token& at) {
  if (atoms.empty()) return;
  add(atoms.front(), at);
  atoms_.insert(atoms_.end(), atoms.begin() + 1, atoms.end());
}

void AtomReader::add_space(Atom::Gap gap, double width) {
  gap_ = std::max(gap_, gap);
  width_ += width;
  joins_ = false;
}

bool AtomReader::touches_operand() const {
  return gap_ == Atom::Gap::none && !atoms_.empty() && atoms_.back().ends_operand();
}

void AtomReader::read(TokenSpan tokens) {
  for (Cursor cursor(tokens); !cursor.done();) {
    const TokenSpan item = cursor.take();
    const Token& token = item.front();
    using enum Token::Kind;
    if (token.kind == character || is_underscore(token)) {
      read_character(token, cursor);
    } else if (token.kind == command) {
      read_command(token, cursor);
    } else if (token.kind == open) {
      read_group(contents(item));
    } else if (token.kind == begin) {
      read_table(item);
    } else if (token.kind == space || token.kind == paragraph) {
      add_space(token.math ? Atom::Gap::thin : Atom::Gap::wide);
    } else if ((token.kind == keyword || token.kind == verbatim) && !token.text.empty()) {
      add(token.kind == keyword ? Atom::Kind::keyword : Atom::Kind::typed, token.text, token);
    }
  }
}

void AtomReader::read_character(const Token& token, Cursor& cursor) {
  const std::string& text = token.text;
  if (is_letter(token) || is_underscore(token) || (joins_ && is_digit(token))) {
    read_word(token, cursor);
  } else if (is_digit(token)) {
    read_number(token, cursor);
  } else if (text == "_" ||
             (text == "^" && (token.math || cursor.ahead().kind == Token::Kind::open))) {
    read_script(token, cursor);
  } else if (text == "&" && in_table_) {
    add(Atom::Kind::cell, ",", token);
  } else if (text == "&" && cursor.ahead().is("&") && !token.math) {
    cursor.accept("&");
    add(Atom::Kind::sign, "&&", token);
  } else if (text == "~" || text == "&") {
    add_space(Atom::Gap::wide, text == "~" ? width_of(" ") : width_of("qquad"));
  } else if (text == "'" && touches_operand() && atoms_.back().kind == Atom::Kind::word) {
    atoms_.back().text +=
        token.math || !is_letter(cursor.ahead()) || cursor.rest().front().kind == Token::Kind::space
            ? "′"
            : "'";
    joins_ = !token.math;
  } else if (!is_listed(text, "` ' \" “ ‘") || !read_quotation(token, cursor)) {
    read_sign(token, cursor);
  }
}

void AtomReader::read_word(const Token& first, Cursor& cursor) {
  const bool underscore = is_underscore(first);
  const bool follows_word = touches_operand() && atoms_.back().kind == Atom::Kind::word;
  if (follows_word && underscore && first.is("_") && cursor.ahead().kind == Token::Kind::open) {
    read_script(first, cursor);
    return;
  }
  if (!joins_ && !(underscore && follows_word)) add(Atom::Kind::word, "", first);
  Atom& word = atoms_.back();
  word.text += first.text + characters_of(cursor.take(count_while(cursor.rest(), is_alphanumeric)));
  word.whole |= underscore || !first.math;
  joins_ = word.text.ends_with('_');
}

void AtomReader::read_number(const Token& first, Cursor& cursor) {
  std::string text = first.text;
  while (true) {
    text += characters_of(cursor.take(count_while(cursor.rest(), is_digit)));
    const TokenSpan rest = cursor.rest();
    const bool hexadecimal = text == "0" && !rest.empty() && rest[0].is("x");
    if (rest.size() > 2 && rest[0].is("e") && rest[1].is("-") && is_digit(rest[2]) && text == "1") {
      text += characters_of(cursor.take(2));
      continue;
    }
    if (rest.size() < 2 ||
        !(is_digit(rest[1]) ||
          (hexadecimal && is_listed(rest[1].text, "a b c d e f A B C D E F"))) ||
        !(rest[0].is(".") || rest[0].is("e") || hexadecimal)) {
      break;
    }
    text += characters_of(cursor.take(hexadecimal ? count_while(rest, is_alphanumeric) : 1));
  }
  add(Atom::Kind::number, text, first);
}

void AtomReader::read_sign(const Token& first, Cursor& cursor) {
  // The two halves of a sign are often in two formulas, or spaced: $!$=, `: =`.
  if (!atoms_.empty() && atoms_.back().kind == Atom::Kind::sign &&
      (gap_ == Atom::Gap::none || (gap_ == Atom::Gap::thin && first.is("="))) &&
      is_listed(atoms_.back().text + first.text,
                "== != := <= >= += -= *= /= <> << >> -> // .. ... <-") &&
      !(first.is("-") && first.math && !cursor.done() &&
        cursor.rest().front().kind != Token::Kind::space)) {
    atoms_.back().text += first.text;
    gap_ = Atom::Gap::none;
    return;
  }
  add(is_listed(first.text, "( [ ⌊ ⌈ ⟨")   ? Atom::Kind::open
      : is_listed(first.text, ") ] ⌋ ⌉ ⟩") ? Atom::Kind::close
                                           : Atom::Kind::sign,
      first.text == "⋅" || first.text == "·" ? "*" : first.text, first);
}

bool AtomReader::read_quotation(const Token& first, Cursor& cursor) {
  TokenSpan rest = cursor.rest();
  const bool doubled = !first.is("\"") && !rest.empty() && rest[0].is(first.text);
  const bool single = !doubled && is_listed(first.text, "` ' ‘");
  rest = rest.subspan(int{doubled}, std::min(kReach, rest.size() - int{doubled}));
  for (std::size_t i = 0; i < rest.size(); i += rest[i].length) {
    const bool pair = rest[i].is("'") && i + 1 < rest.size() && rest[i + 1].is("'");
    const bool closes =
        single ? rest[i].is("'") || rest[i].is("’") : pair || rest[i].is("\"") || rest[i].is("”");
    if (!closes) continue;
    std::string text = single ? "'" : "\"";
    for (const Token& token : rest.first(i)) {
      if (token.kind != Token::Kind::command) {
        text += token.is("~") ? " " : characters_of({&token, 1});
      } else if (const Atom symbol = symbol_of(token.text); !symbol.text.empty()) {
        text += symbol.text;
      } else if (width_of(token.text) > 0 || token.text == "textvisiblespace") {
        text += ' ';
      } else if (!is_font(token.text)) {
        text += '\\' + token.text;
      }
    }
    add(Atom::Kind::literal, text + text[0], first);
    cursor.take(int{doubled} + i + (pair && !single ? 2 : 1));
    return true;
  }
  if (!doubled || !first.is("'")) return false;
  add(Atom::Kind::literal, "''", first);
  cursor.take();
  return true;
}

void AtomReader::read_script(const Token& mark, Cursor& cursor) {
  if (atoms_.empty()) add(Atom::Kind::sign, mark.text, mark);
  const TokenSpan rest = cursor.rest();
  const std::size_t run = count_while(rest, is_alphanumeric);
  const std::size_t digits = count_while(rest, is_digit);
  Atom& base = atoms_.back();
  // TeX lowers only the v of max_value, but its writer means one name.
  if (mark.is("_") && base.kind == Atom::Kind::word && digits == 0 &&
      (run > 2 || (run == 2 && base.text.size() > 2))) {
    base.text += "_" + characters_of(cursor.take(run));
    base.whole = true;
    return;
  }
  AtomReader script;
  if (digits > 1) {
    script.read(cursor.take(digits));
  } else if (cursor.ahead().kind == Token::Kind::command && is_font(cursor.ahead().text)) {
    cursor.argument();
    cursor.argument();
    script.read(cursor.since(rest));
  } else {
    script.read(cursor.argument());
  }
  Atoms raised = script.finish();
  for (Atom& atom : raised) {
    if (atom.text == "'") atom.text = "′";
  }
  append(mark.is("_") ? base.sub : base.sup, raised, Atom::Gap::none);
  gap_ = Atom::Gap::none;
  joins_ = false;
}

Atoms AtomReader::finish() {
  std::size_t left = std::ranges::count_if(atoms_, is_bar);
  std::size_t unclosed = 0;
  for (std::size_t i = 0; i < atoms_.size(); ++i) {
    Atom& bar = atoms_[i];
    if (!is_bar(bar)) continue;
    --left;
    const Atom* before = i > 0 ? &atoms_[i - 1] : nullptr;
    const bool after_operand = before != nullptr && before->ends_operand();
    const bool leads = !after_operand || !before->math || is_reserved(before->text) ||
                       (bar.gap == Atom::Gap::none && before->kind != Atom::Kind::word);
    if (unclosed > 0 && after_operand) {
      bar.kind = Atom::Kind::close;
      --unclosed;
    } else if (leads && left > unclosed &&
               !(before != nullptr && is_bar(*before) && bar.gap == Atom::Gap::none) &&
               !(after_operand && is_bar(atoms_[i + 1]))) {
      bar.kind = Atom::Kind::open;
      ++unclosed;
    }
  }
  return std::move(atoms_);
}

Atoms read_atoms(TokenSpan tokens) {
  AtomReader reader;
  reader.read(tokens);
  return reader.finish();
}

}  // namespace nlpt::latex
