// Makes one token of each name, number and arrow that the lexer leaves in pieces.
#include <algorithm>
#include <cctype>

#include "grammar/compounds.h"
#include "grammar/rules.h"
#include "grammar/tokens.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using Tokens = std::vector<Token>;

bool is_digits(const Tokens& tokens, std::size_t at, std::size_t least, std::size_t most) {
  return at < tokens.size() && tokens[at].text.size() >= least && tokens[at].text.size() <= most &&
         tokens[at].text.find_first_not_of("0123456789") == std::string::npos;
}

// `500`, or the `500.25` that ends a sum of money.
bool is_group(const Tokens& tokens, std::size_t at) {
  const std::string_view text = text_at(tokens, at);
  return is_digits(tokens, at, 3, 3) ||
         (text.size() > 4 && text.find_first_not_of("0123456789") == 3 && text[3] == '.');
}

// The last token of a number written with commas; `first` if none starts there. Since `100,200` may
// be a list, it must have a group that is no number of its own, as `1,000` has, or be like `2,500`
// and hold the only comma on a line without brackets.
std::size_t end_of_thousands(const Tokens& tokens, std::size_t first) {
  if (!is_digits(tokens, first, 1, 3)) return first;
  std::size_t last = first;
  bool padded = false;
  for (; lower_at(tokens, last + 1) == "," && touches_next(tokens, last) &&
         touches_next(tokens, last + 1) && is_group(tokens, last + 2);
       last += 2) {
    padded |= tokens[last + 2].text[0] == '0';
  }
  if (last == first || padded) return last;
  const auto lists = [](const Token& token) { return is_one_of(token.text, {",", "(", "[", "{"}); };
  return is_digits(tokens, first, 1, 2) && std::ranges::count_if(tokens, lists) == 1 ? last : first;
}

// 2n is a product, and 2d and 1st are not; but a listing may have a `d`, and write 4ac.
bool is_product(const Token& token, std::size_t digits, const Compounds& names) {
  if (token.kind != TokenKind::number || digits == 0 || digits >= token.text.size()) return false;
  const std::string rest = token.text.substr(digits);
  const auto is_variable = [&](char letter) { return names.stands_alone(std::string(1, letter)); };
  if (rest.size() == 1 && !is_one_of(lower_case(token.text), {"1d", "2d", "3d", "0s", "1s"}))
    return true;
  return !number_of(token.text) && !is_one_of(rest, {"st", "nd", "rd", "th", "s"}) &&
         (names.stands_alone(rest) || std::ranges::all_of(rest, is_variable));
}

Tokens merged(const Tokens& tokens, const Compounds& names) {
  Tokens result;
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    Token token = tokens[first];
    if (token.text == "<" && lower_at(tokens, first + 1) == "--") {
      result.push_back({TokenKind::symbol, "<-", {token.span.begin, tokens[++first].span.end}});
      continue;
    }
    // The lexer takes `<--` for an arrow and a minus, and `<-->` for two arrows.
    if (!result.empty() && result.back().text == "<-" && first > 0 &&
        touches_next(tokens, first - 1) &&
        ((token.text == "-" && !touches_next(tokens, first)) || token.text == "->")) {
      if (token.text == "->") result.back().text = "↔";
      continue;
    }
    if (const std::size_t last = end_of_thousands(tokens, first); last != first) {
      for (; first < last; first += 2) token.text += tokens[first + 2].text;
      token.span.end = tokens[last].span.end;
      result.push_back(std::move(token));
      continue;
    }
    const std::size_t best = names.last_of_name(tokens, first);
    token.text = joined_name(tokens, first, best);
    for (first = best; is_word_at(tokens, best) && touches_next(tokens, first) &&
                       is_one_of(tokens[first + 1].text, {"'", "′", "’"});
         ++first) {
      token.text += "_prime";
    }
    token.span.end = tokens[first].span.end;
    const std::size_t digits = token.text.find_first_not_of("0123456789");
    const bool shapes =
        is_one_of(lower_at(tokens, first + 1), {"array", "table", "matrix", "list"});
    if (!shapes && is_product(token, digits, names)) {
      result.push_back({TokenKind::number, token.text.substr(0, digits), token.span});
      token = {TokenKind::word, token.text.substr(digits), token.span};
    }
    result.push_back(std::move(token));
  }
  while (result.size() > 1 && is_one_of(result.back().text, {".", ";", ":", ","}))
    result.pop_back();
  return result;
}

}  // namespace

std::vector<Tokens> tokenize(const Outline& outline, const Notation& notation) {
  const bool is_listing = reads_listings(notation);
  std::vector<Tokens> lines;
  lines.reserve(outline.lines.size());
  const auto lex = is_listing ? lex_mathematics : lex_pseudocode;
  for (const OutlineLine& line : outline.lines) {
    Tokens& tokens = lines.emplace_back(lex(line.text));
    std::string text;
    // The lexer takes `$20` for a name.
    for (const Token& token : tokens) {
      if (token.text.size() < 2 || token.text[0] != '$' ||
          std::isdigit(static_cast<unsigned char>(token.text[1])) == 0)
        continue;
      if (text.empty()) text = line.text;
      text[token.span.begin] = ' ';
    }
    if (!text.empty()) tokens = lex(text);
  }
  const Compounds names(outline, lines, notation);
  if (!notation.semantics.is_cpp) {
    mend_exam_tokens(lines, notation.style);
    expand_formats(lines, notation.style);
  }
  if (is_listing) {
    unquote_stored_names(lines);
    mend_course_tokens(outline, lines);
  }
  for (Tokens& tokens : lines) tokens = merged(tokens, names);
  if (!is_listing) return lines;
  unquote_names(lines);
  std::ranges::for_each(lines, respell_signs);
  index_subscripts(outline, lines);
  return lines;
}

}  // namespace nlpt::grammar
