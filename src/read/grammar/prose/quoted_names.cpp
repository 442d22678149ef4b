// Literals that prose means as names, as in `a variable called "age"`.
#include <algorithm>
#include <cctype>

#include "grammar/prose/words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

std::string with_underscores(std::string_view words) {
  std::string name(trim(words));
  std::ranges::replace(name, ' ', '_');
  return name;
}

bool lexes_as_a_word(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  return tokens.size() == 1 && tokens[0].kind == TokenKind::word;
}

}  // namespace

int thing_spelt(std::string_view words, const names::Things& things) {
  std::string name = with_underscores(words);
  if (name.empty()) return names::kNoThing;
  const int written = static_cast<unsigned char>(name[0]);
  for (const int first : {written, std::toupper(written), std::tolower(written)}) {
    name[0] = static_cast<char>(first);
    if (const int thing = things.named(name); thing != names::kNoThing) return thing;
  }
  return names::kNoThing;
}

int thing_in_quotes(const Token& literal, const names::Things& things) {
  if (literal.text.size() < 3) return names::kNoThing;
  return thing_spelt(literal.text.substr(1, literal.text.size() - 2), things);
}

std::optional<Words::Match> ProseWords::quoted(std::size_t position, bool may_be_new) const {
  const Token& token = tokens()[position];
  if (!token.is_literal() || token.text.size() < 3) return std::nullopt;
  const std::string written = token.text.substr(1, token.text.size() - 2);
  const std::string name = with_underscores(written);
  const int thing = thing_in_quotes(token, *discourse_.so_far);
  const bool is_named_so =
      thing != names::kNoThing
          ? (*discourse_.so_far)[thing].is_quoted
          : position > 0 && is_one_of(lower_case()[position - 1], {"called", "named", "variable"});
  if (!lexes_as_a_word(name) || (name != written && !is_named_so)) return std::nullopt;
  ir::Node node = make_mention(thing == names::kNoThing ? name : (*discourse_.so_far)[thing].name);
  node.real = kInQuotes;
  if (thing == names::kNoThing) {
    const int cost = is_a_word_elsewhere(name) && position + 1 == tokens().size() ? -4 : 8;
    return may_be_new ? std::optional(Match{node, cost}) : std::nullopt;
  }
  // A word that the line prints is a label if the line has the thing as well.
  const auto is_it = [&](const Token& other) { return other.text == node.text; };
  const bool is_tested =
      position > 0 && is_one_of(lower_case()[position - 1], {"if", "while", "of"});
  const bool is_the_habit =
      discourse_.so_far->has_quoted_names && token.kind == TokenKind::character && name.size() > 1;
  const bool is_meant = (*discourse_.so_far)[thing].is_quoted || is_the_habit || is_tested ||
                        name.find('_') != std::string::npos;
  return Match{node, is_meant && std::ranges::none_of(tokens(), is_it) ? -3 : 4};
}

}  // namespace nlpt::grammar
