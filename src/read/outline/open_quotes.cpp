// A message that has only one of its quotes.
#include <algorithm>
#include <set>

#include "outline/block_words.h"
#include "outline/outline.h"
#include "outline/source_line.h"
#include "text/lexer.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool is_lone_quote(const Token& token) {
  return token.kind == TokenKind::symbol && is_one_of(token.text, {"\"", "“", "”"});
}

bool ends_message(const SourceLine& line) {
  const std::vector<Token> tokens = lex_pseudocode(line.text);
  const bool starts_anew = (is_printing_verb(line.word(0)) || line.word(0) == "prompt") &&
                           tokens.size() > 1 && is_lone_quote(tokens[1]);
  return !starts_anew && std::ranges::count_if(tokens, is_lone_quote) == 1;
}

// Where the message that opens at `quote` ends: before `, total` or the bracket of `print(`.
std::size_t end_of_message(const SourceLine& line, const std::vector<Token>& tokens,
                           std::size_t quote, const std::set<std::string>& names) {
  const std::size_t count = tokens.size();
  if (count > quote + 3 && is_one_of(tokens[count - 2].text, {",", "+", "&"}) &&
      names.contains(line.words.back()))
    return tokens[count - 2].span.begin;
  if (tokens[quote - 1].text == "(" && tokens.back().text == ")") return tokens.back().span.begin;
  return line.text.size();
}

}  // namespace

void close_open_quotes(SourceLines& lines, Outline& outline) {
  std::set<std::string> names;  // Of the variables so far.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    if (is_assigning_sign(line.word(1))) names.emplace(line.word(0));
    if (is_reading_verb(line.word(0)) || is_one_of(line.word(0), {"set", "declare"}))
      names.insert(line.words.begin() + 1, line.words.end());
    if (!is_printing_verb(line.word(0)) && line.word(0) != "prompt") continue;
    const std::vector<Token> tokens = lex_pseudocode(line.text);
    const auto quote =
        static_cast<std::size_t>(std::ranges::find_if(tokens, is_lone_quote) - tokens.begin());
    const std::size_t first = is_one_of(line.word(1), {"(", ":"}) ? 2 : 1;
    if (quote == tokens.size() || line.has_literal() || tokens.size() < first + 2) continue;
    std::string text = line.text;
    if (quote == first && i + 1 < lines.size() && !line.before_blank && !lines[i + 1].numbered &&
        ends_message(lines[i + 1]) && text.size() + lines[i + 1].text.size() < kMaxLineCharacters) {
      line.set_text(text + " " + lines[i + 1].text);
      lines[i + 1].set_text("");
    } else if (quote == first) {
      line.set_text(text.insert(end_of_message(line, tokens, quote, names), "\""));
      outline.warn(line.number, "a quote is not closed, so the line is taken as " + line.text);
    } else if (quote + 1 == tokens.size() && line.word(1) != "(") {
      line.set_text(text.insert(tokens[first].span.begin, "\""));
      outline.warn(line.number, "a quote is not opened, so the line is taken as " + line.text);
    }
  }
}

}  // namespace nlpt
