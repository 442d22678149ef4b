#include "retrieve/atoms.h"

#include <algorithm>
#include <span>

#include "code/own_name.h"
#include "retrieve/spelling.h"
#include "text/words.h"

namespace nlpt::retrieve {
namespace {

using Kind = Atom::Kind;

// Words, escapes and single characters. Spaces count only where there is nothing else.
void add_content(std::string_view content, std::vector<Atom>& atoms) {
  if (!content.empty() && trim(content).empty()) return atoms.push_back({" ", Kind::quoted});
  while (!content.empty()) {
    std::size_t length = std::ranges::find_if_not(content, is_name_byte) - content.begin();
    if (length == 0) length = std::min<std::size_t>(content[0] == '\\' ? 2 : 1, content.size());
    if (content[0] != ' ') atoms.push_back({std::string(content.substr(0, length)), Kind::quoted});
    content.remove_prefix(length);
  }
}

// Those that belongs_to_cpp() leaves to the statement parser.
bool is_basic_keyword(std::string_view word) {
  return is_one_of(word, {"if",       "else",  "for",    "while",  "do",       "return", "break",
                          "continue", "goto",  "int",    "long",   "short",    "char",   "bool",
                          "void",     "float", "double", "signed", "unsigned", "const",  "auto",
                          "sizeof",   "and",   "or",     "not",    "xor"});
}

Kind kind_of_word(std::string_view before, std::string_view word, std::string_view after) {
  if (is_one_of(before, {".", "->"})) {
    return after == "(" || is_one_of(word, {"first", "second"}) ? Kind::word : Kind::name;
  }
  if (before == "#" || is_basic_keyword(word) ||
      belongs_to_cpp(word, is_one_of(after, {"(", "<", "::"})))
    return Kind::word;
  return after == "(" ? Kind::call : Kind::name;
}

}  // namespace

void add_atoms(const Token& token, std::vector<Atom>& atoms) {
  if (token.is_literal()) {
    const Atom quote{token.text.substr(0, 1), Kind::symbol};
    atoms.push_back(quote);
    add_content(std::string_view(token.text).substr(1, token.text.size() - 2), atoms);
    atoms.push_back(quote);
  } else {
    atoms.push_back({token.text, token.kind == TokenKind::word     ? Kind::name
                                 : token.kind == TokenKind::number ? Kind::number
                                                                   : Kind::symbol});
  }
}

std::vector<Atom> code_atoms(std::string_view code) {
  const std::vector<Token> all = lex_cpp(code);
  std::span<const Token> tokens = all;
  if (!tokens.empty() && tokens.front().text == "}") tokens = tokens.subspan(1);
  if (!tokens.empty() && tokens.back().text == "{") tokens = tokens.first(tokens.size() - 1);
  const auto text = [&](std::size_t at) {
    return at < tokens.size() ? std::string_view(tokens[at].text) : "";
  };
  std::vector<Atom> atoms;
  atoms.reserve(tokens.size());
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (text(at) == "std" && text(at + 1) == "::") {
      ++at;
    } else if (tokens[at].kind == TokenKind::word) {
      atoms.push_back({tokens[at].text, kind_of_word(text(at - 1), text(at), text(at + 1))});
    } else {
      add_atoms(tokens[at], atoms);
    }
  }
  return atoms;
}

}  // namespace nlpt::retrieve
