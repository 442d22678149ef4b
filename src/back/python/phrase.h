// Pieces of Python: expressions that know how tightly they bind, and literals.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nlpt::python {

// The loosest first.
enum class Binding : std::uint8_t {
  choice,
  either,
  both,
  negation,
  comparison,
  bit_or,
  bit_xor,
  bit_and,
  shift,
  sum,
  product,
  sign,
  power,
  atom,
};

struct Phrase {
  std::string text;
  Binding binding = Binding::atom;

  // In parentheses if it binds less tightly than that.
  std::string at(Binding least) const { return binding < least ? '(' + text + ')' : text; }
  Phrase dot(std::string_view name) const { return {at(Binding::atom).append(".").append(name)}; }
  Phrase item(std::string_view key) const {
    return {at(Binding::atom).append("[").append(key).append("]")};
  }
};

using Phrases = std::vector<Phrase>;

Phrase infix(const Phrase& left, std::string_view symbol, const Phrase& right);
Phrase negation(const Phrase& test);
std::string listed(const Phrases& items);
Phrase called(std::string_view function, const Phrases& arguments);
Phrase tuple_of(const Phrases& parts);
// Python in which $0, $1, ... are the operands. It is an operator between two of them, or starts
// with a sign or a `not`, or is an atom.
Phrase pasted(std::string_view pattern, const Phrases& operands);

Phrase integer_literal(std::int64_t number);
Phrase real_literal(double number);
Phrase text_literal(std::string_view text);
// Stays a comment whatever the text holds.
std::string comment(std::string_view text);

}  // namespace nlpt::python
