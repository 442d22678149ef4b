// Texts that have places for values, as Python, C, Ruby and JavaScript write them.
#include <algorithm>
#include <set>

#include "grammar/rules.h"
#include "grammar/tokens.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using Tokens = std::vector<Token>;

// A place in a text.
struct Gap {
  std::size_t begin;
  std::size_t end;
  Tokens value;        // Empty where it is given after the text.
  std::string places;  // Decimal places, if it has a number of them.
};

// The `2` of `.2f`; empty for an empty format, or `d`; nothing for any other.
std::optional<std::string> places_of(std::string_view format) {
  if (is_one_of(format, {"", "d", "i", "s", "c", "f", "lf", "ld"})) return "";
  if (format.starts_with('0') || format.starts_with(',')) format.remove_prefix(1);
  if (!format.starts_with('.') || format.size() < 3 || format[1] < '0' || format[1] > '9' ||
      !is_one_of(format.substr(2), {"f", "lf"})) {
    return std::nullopt;
  }
  return std::string(format.substr(1, 1));
}

std::vector<Gap> bracketed_gaps(std::string_view text, char open, char close) {
  std::vector<Gap> gaps;
  for (std::size_t at = 0; (at = text.find(open, at)) != std::string_view::npos;) {
    const std::size_t end = text.find(close, at);
    if (end == std::string_view::npos) break;
    std::string_view inside = text.substr(at + 1, end - at - 1);
    const std::size_t colon = inside.rfind(':');
    const std::optional<std::string> places =
        colon == std::string_view::npos ? std::nullopt : places_of(inside.substr(colon + 1));
    if (places) inside = inside.substr(0, colon);
    gaps.push_back({at, end + 1, lex_pseudocode(inside), places.value_or("")});
    at = end + 1;
  }
  return gaps;
}

std::vector<Gap> percent_gaps(std::string_view text) {
  std::vector<Gap> gaps;
  for (std::size_t at = 0; (at = text.find('%', at)) != std::string_view::npos; ++at) {
    const std::size_t last = text.find_first_not_of("0123456789.l", at + 1);
    if (last == std::string_view::npos) break;
    if (const std::optional<std::string> places = places_of(text.substr(at + 1, last - at)))
      gaps.push_back({at, last + 1, {}, *places});
  }
  return gaps;
}

// Gives each gap one of the values that start at `first`, and returns the token after the last.
// Returns 0 if their numbers differ.
std::size_t fill_gaps(std::vector<Gap>& gaps, const Tokens& tokens, std::size_t first) {
  std::vector<Tokens> values(1);
  int depth = 0;
  for (; first < tokens.size() && (depth += bracket_step(tokens[first].text)) >= 0; ++first) {
    if (depth == 0 && tokens[first].text == ";") break;
    if (depth == 0 && tokens[first].text == ",") {
      values.emplace_back();
    } else {
      values.back().push_back(tokens[first]);
    }
  }
  if (values.size() != gaps.size() || values.back().empty()) return 0;
  for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i].value = std::move(values[i]);
  return first;
}

// The gaps that hold only the program's own names. A lone letter in square brackets is a key to
// press.
std::vector<Gap> named_gaps(std::string_view text, const std::set<std::string>& names) {
  const auto is_strange = [&](const Token& token) {
    return token.kind == TokenKind::word && !names.contains(token.text);
  };
  for (const std::string_view marks : {"{}", "[]", "<>"}) {
    std::vector<Gap> gaps = bracketed_gaps(text, marks[0], marks[1]);
    std::erase_if(gaps, [&](const Gap& gap) {
      return !is_word_at(gap.value, 0) || std::ranges::any_of(gap.value, is_strange) ||
             is_word_at(gap.value, 1) || text_at(gap.value, 1) == "," ||
             (marks != "{}" &&
              (gap.value.size() > 1 || gap.value[0].text.size() == 1 ||
               (gap.begin > 0 && is_name(lower_case(text.substr(gap.begin - 1, 1))))));
    });
    for (Gap& gap : gaps) gap.begin -= gap.begin > 0 && text[gap.begin - 1] == '#' ? 1 : 0;
    if (!gaps.empty()) return gaps;
  }
  return {};
}

// `"a {b}"` becomes `("a " & (b) & "")`.
Tokens concatenation(const std::string& text, const std::vector<Gap>& gaps, Span span) {
  Tokens parts;
  const auto add = [&](const Tokens& more) { parts.insert(parts.end(), more.begin(), more.end()); };
  std::size_t start = 0;
  add(lex_pseudocode("("));
  for (const Gap& gap : gaps) {
    parts.push_back({TokenKind::string, '"' + text.substr(start, gap.begin - start) + '"'});
    add(lex_pseudocode("& ("));
    add(gap.value);
    add(lex_pseudocode(gap.places.empty() ? ") &" : ").toFixed(" + gap.places + ") &"));
    start = gap.end;
  }
  parts.push_back({TokenKind::string, '"' + text.substr(start) + '"'});
  add(lex_pseudocode(")"));
  for (Token& part : parts) part.span = span;
  return parts;
}

// Returns the last token of what the text at `at` has become.
std::size_t expand_text(Tokens& tokens, std::size_t at, const std::set<std::string>& names) {
  const std::string text = tokens[at].text.substr(1, tokens[at].text.size() - 2);
  const std::string verb = lower_at(tokens, 0);
  const bool is_marked =
      at > 0 && is_one_of(tokens[at - 1].text, {"f", "$"}) && touches_next(tokens, at - 1);
  std::size_t end = at + 1;
  std::vector<Gap> gaps = bracketed_gaps(text, '{', '}');
  if (text_at(tokens, at + 1) == "." && text_at(tokens, at + 2) == "format") {
    if (!std::ranges::all_of(gaps, [](const Gap& gap) { return gap.value.empty(); })) return at;
    end = fill_gaps(gaps, tokens, at + 4) + 1;
  } else if (!is_marked) {
    // C#'s `{0} and {1}`
    const auto is_in_order = [&](const Gap& gap) {
      return gap.value.size() == 1 && gap.value[0].text == std::to_string(&gap - gaps.data());
    };
    if (gaps.empty() || !std::ranges::all_of(gaps, is_in_order)) gaps = percent_gaps(text);
    if (!gaps.empty() && is_printing_verb(verb) && text_at(tokens, at + 1) == ",") {
      end = fill_gaps(gaps, tokens, at + 2);
    } else {
      gaps = named_gaps(text, names);
    }
    if (gaps.empty()) return at;
  }
  if (end <= at || end > tokens.size()) return at;
  const std::size_t first = is_marked ? at - 1 : at;
  const Tokens parts =
      concatenation(text, gaps, {tokens[first].span.begin, tokens[end - 1].span.end});
  replace_tokens(tokens, first, end - first, parts);
  return first + parts.size() - 1;
}

}  // namespace

void expand_formats(std::vector<Tokens>& lines, Style style) {
  std::set<std::string> names;
  for (const Tokens& tokens : lines) {
    for (std::size_t i = 0; i < tokens.size() && !is_exam(style); ++i) {
      const bool is_set =
          is_one_of(lower_at(tokens, i + 1), {"=", "<-", ":=", "to", "as", "in", "from"}) ||
          (i > 0 && (is_reading_verb(lower_at(tokens, 0)) || lower_at(tokens, 0) == "declare")) ||
          is_one_of(lower_at(tokens, i - 1), {"(", ",", "as", "in", "into"});
      if (is_set && is_word_at(tokens, i)) names.insert(tokens[i].text);
    }
  }
  for (Tokens& tokens : lines) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].is_literal()) i = expand_text(tokens, i, names);
    }
  }
}

}  // namespace nlpt::grammar
