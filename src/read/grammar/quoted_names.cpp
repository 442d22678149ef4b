// Names that a program writes in quotes, as if they were texts.
#include <cctype>
#include <set>

#include "grammar/tokens.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using Tokens = std::vector<Token>;

std::string inside_quotes(const Token& literal) {
  return literal.text.substr(1, literal.text.size() - 2);
}

// `literals` have their quotes.
void turn_into_words(const std::set<std::string>& literals, std::vector<Tokens>& lines) {
  for (Tokens& tokens : lines) {
    for (Token& token : tokens) {
      if (literals.contains(token.text))
        token = {TokenKind::word, inside_quotes(token), token.span};
    }
  }
}

// Whether a literal stands where only a name can.
bool stands_for_a_name(const Tokens& tokens, std::size_t at) {
  if (at == 0 || !tokens[at].is_literal()) return false;
  const std::string& text = tokens[at].text;
  const std::string verb = lower_at(tokens, 0);
  const std::string before = lower_at(tokens, at - 1);
  const std::string after = lower_at(tokens, at + 1);
  const bool is_letter =
      text.size() == 3 && text[0] == '\'' && std::isalpha(static_cast<unsigned char>(text[1])) != 0;
  const bool is_read = is_reading_verb(verb) && is_letter &&
                       !is_one_of(before, {"or", "is", "=", "==", "("}) &&
                       is_one_of(after, {"", "and", ",", "from"});
  const bool counts = text[0] == '\'' && after == "times" && !is_printing_verb(verb);
  return is_read || counts || (before == "let" && after == "be") ||
         (verb == "for" && is_word_at(tokens, at - 1) && is_one_of(after, {"in", "of"}));
}

}  // namespace

void unquote_stored_names(std::vector<Tokens>& lines) {
  std::set<std::string> names;
  for (const Tokens& tokens : lines) {
    const std::size_t at = lower_at(tokens, 1) == "and" ? 3 : 1;  // `READ AND STORE "width"`
    const bool stores = at == 3 ? lower_at(tokens, 0) == "read" && tokens.size() > 3
                                : is_one_of(lower_at(tokens, 0), {"store", "set", "create"}) &&
                                      is_one_of(lower_at(tokens, 2), {"with", "without", "="});
    if (!stores || !tokens[at].is_literal()) continue;
    const Tokens inside = lex_pseudocode(inside_quotes(tokens[at]));
    if (inside.size() == 1 && is_word_at(inside, 0)) names.insert(tokens[at].text);
  }
  turn_into_words(names, lines);
}

void unquote_names(std::vector<Tokens>& lines) {
  bool quotes_names = false;
  for (const Tokens& tokens : lines) {
    for (std::size_t i = 0; i < tokens.size(); ++i) quotes_names |= stands_for_a_name(tokens, i);
  }
  if (!quotes_names) return;
  std::set<std::string> names;
  for (const Tokens& tokens : lines) {
    for (const Token& token : tokens) {
      if (token.kind == TokenKind::word) names.insert("'" + token.text + "'");
    }
  }
  turn_into_words(names, lines);
}

}  // namespace nlpt::grammar
