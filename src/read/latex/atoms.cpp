#include "latex/atoms.h"

#include <cctype>

#include "text/words.h"

namespace nlpt::latex {
namespace {

bool is_wordy(const Atom& atom) {
  using enum Atom::Kind;
  return atom.kind == word || atom.kind == keyword || atom.kind == number || atom.kind == literal;
}

bool stands_apart(const Atom& atom) {
  return (atom.kind == Atom::Kind::keyword && atom.text != ":") ||
         (atom.kind == Atom::Kind::sign &&
          (is_relation(atom) || is_listed(atom.text, "// ∪ ∩ ∖ ⊕ ⇒")));
}

bool has_space_between(const Atom& left, const Atom& right) {
  if (left.kind == Atom::Kind::typed || right.kind == Atom::Kind::typed) {
    return (std::isalnum(static_cast<unsigned char>(left.text.back())) != 0 &&
            std::isalnum(static_cast<unsigned char>(right.text.front())) != 0) ||
           right.width > 0;
  }
  if (left.kind == Atom::Kind::open || right.kind == Atom::Kind::close ||
      is_listed(right.text, ", ;") || (right.kind == Atom::Kind::keyword && right.text == ":")) {
    return false;
  }
  // The space that ends a command is not shown.
  if (left.whole && left.gap == Atom::Gap::none && right.gap == Atom::Gap::thin &&
      is_listed(left.text, "* .. ... : ¬"))
    return false;
  return right.gap != Atom::Gap::none || stands_apart(left) || stands_apart(right) ||
         is_listed(left.text, ", ;") ||
         (is_wordy(left) && is_wordy(right) && left.kind != Atom::Kind::number);
}

}  // namespace

bool is_relation(const Atom& atom) {
  return atom.kind == Atom::Kind::sign &&
         is_listed(atom.text,
                   "← → ↔ = == != := <- <= >= += -= *= /= < > ≤ ≥ ≠ ≡ ≢ ∈ ∉ ⊆ ⊂ ⊇ ⊃ ∧ ∨");
}

std::string_view text_at(AtomSpan atoms, std::size_t at) {
  return at < atoms.size() ? std::string_view(atoms[at].text) : "";
}

Atom made(Atom::Kind kind, std::string_view text, const Atom& at, Atom::Gap gap) {
  return {.kind = kind,
          .text = std::string(text),
          .origin = at.origin,
          .gap = gap,
          .math = at.math,
          .whole = true};
}

void append(Atoms& atoms, AtomSpan more, Atom::Gap gap) {
  if (more.empty()) return;
  atoms.insert(atoms.end(), more.begin(), more.end())->gap = gap;
}

void append_bracketed(Atoms& atoms, AtomSpan more, const Atom& at, bool spare) {
  atoms.emplace_back(made(Atom::Kind::open, "(", at)).spare = spare;
  append(atoms, more, Atom::Gap::none);
  atoms.emplace_back(made(Atom::Kind::close, ")", more.empty() ? at : more.back())).spare = spare;
}

std::size_t past_brackets(AtomSpan atoms, std::size_t at) {
  int depth = 0;
  do {
    depth += int{atoms[at].opens()} - int{atoms[at].kind == Atom::Kind::close};
  } while (++at < atoms.size() && depth > 0);
  return at;
}

std::size_t past_operand(AtomSpan atoms, std::size_t at) {
  if (at >= atoms.size()) return atoms.size();
  const bool named = atoms[at].kind == Atom::Kind::word || atoms[at].text == "√";
  at = past_brackets(atoms, at);
  while (at < atoms.size() && atoms[at].gap != Atom::Gap::wide) {
    const Atom& next = atoms[at];
    if (next.text == "[" || (named && next.text == "(" && !next.spare)) {
      at = past_brackets(atoms, at);
    } else if (next.text == "." && at + 1 < atoms.size() &&
               atoms[at + 1].kind == Atom::Kind::word) {
      at += 2;
    } else {
      break;
    }
  }
  return at;
}

std::vector<AtomSpan> split_at(AtomSpan atoms, bool (*separator)(const Atom&)) {
  std::vector<AtomSpan> parts;
  std::size_t start = 0;
  for (std::size_t at = 0; at < atoms.size(); at = past_brackets(atoms, at)) {
    if (!separator(atoms[at])) continue;
    parts.push_back(atoms.subspan(start, at - start));
    start = at + 1;
  }
  parts.push_back(atoms.subspan(start));
  return parts;
}

void print(AtomSpan atoms, PlainLine& line) {
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    const Atom& atom = atoms[i];
    if (i > 0 && has_space_between(atoms[i - 1], atom)) {
      line.text += ' ';
      line.origins.push_back(atom.origin);
    }
    line.text += atom.text;
    const std::size_t count = count_characters(atom.text);
    for (std::uint32_t k = 0; k < count; ++k) {
      const std::uint32_t step = atom.kind == Atom::Kind::typed ? k : 0;
      line.origins.push_back({atom.origin.line, atom.origin.column + step});
    }
  }
}

std::string text_of(AtomSpan atoms) {
  PlainLine line;
  print(atoms, line);
  return std::move(line.text);
}

}  // namespace nlpt::latex
