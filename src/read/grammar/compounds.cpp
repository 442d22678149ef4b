#include "grammar/compounds.h"

#include "grammar/rules.h"
#include "grammar/tokens.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using Tokens = Compounds::Tokens;

constexpr std::size_t kMostParts = 6;

// The last token of the next part of a name that has reached `at`; `at` itself if there is none.
std::size_t next_part(const Tokens& tokens, std::size_t at, bool spaces) {
  if (lower_at(tokens, at + 1) == "-" && touches_next(tokens, at) && touches_next(tokens, at + 1) &&
      (is_word_at(tokens, at + 2) ||
       (lower_at(tokens, at + 3) == "(" && tokens[at + 2].kind == TokenKind::number &&
        touches_next(tokens, at + 2) && tokens[at].text.size() > 2))) {
    return at + 2;
  }
  return spaces && is_word_at(tokens, at + 1) ? at + 1 : at;
}

}  // namespace

std::string joined_name(const Tokens& tokens, std::size_t first, std::size_t last) {
  std::string name = tokens[first].text;
  for (std::size_t i = first + 1; i <= last; ++i) {
    if (tokens[i].text != "-") name += "_" + tokens[i].text;
  }
  return name;
}

Compounds::Compounds(const Outline& outline, const std::vector<Tokens>& lines,
                     const Notation& notation)
    : is_listing_(reads_listings(notation)) {
  if (!notation.semantics.is_cpp) {
    for (const Tokens& tokens : lines) count_words(tokens);
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_header =
        outline.lines[i].opens_block && outline.lines[i].depth == 0 &&
        !is_one_of(lower_at(lines[i], 0), {"if", "while", "for", "else", "repeat", "elseif", "elif",
                                           "foreach", "forall", "until", "do", "loop"});
    find_hyphenated(lines[i], is_header);
    find_set_phrase(lines[i]);
    find_assigned_phrase(lines[i]);
    if (is_listing_ && is_header) find_header_phrases(lines[i]);
  }
}

std::size_t Compounds::last_of_name(const Tokens& tokens, std::size_t first) const {
  std::size_t best = first;
  for (std::size_t last = first, parts = 1; is_word_at(tokens, first) && parts < kMostParts;
       ++parts) {
    const std::size_t next = next_part(tokens, last, !spaced_.empty());
    if (next == last) break;
    const std::string name = lower_case(joined_name(tokens, first, next));
    if (spaced_.contains(name) || (next == last + 2 && hyphenated_.contains(name))) best = next;
    last = next;
  }
  return best;
}

void Compounds::count_words(const Tokens& tokens) {
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    for (std::size_t last = first; last < first + kMostParts && is_word_at(tokens, last); ++last) {
      const std::string run = lower_case(joined_name(tokens, first, last));
      ++uses_[run];
      if (first > 0 && last > first) inner_.insert(run);
    }
    const bool follows = first > 1 && next_part(tokens, first - 2, false) == first;
    if (!is_listing_ || !is_word_at(tokens, first) || follows) continue;
    unhyphened_.insert(tokens[first].text);
    if (next_part(tokens, first, false) == first) alone_.insert(tokens[first].text);
  }
}

int Compounds::uses(const Tokens& tokens, std::size_t first, std::size_t last) const {
  const auto found = uses_.find(lower_case(joined_name(tokens, first, last)));
  return found == uses_.end() ? 0 : found->second;
}

// In `Node root` and `int Find(...)` the last word is also used without the others.
bool Compounds::is_inseparable(const Tokens& tokens, std::size_t first, std::size_t last) const {
  return uses(tokens, last, last) == uses(tokens, first, last);
}

// No variable is called Max, so `Max-Heapify(A, i)` subtracts nothing.
bool Compounds::is_no_difference(const Tokens& tokens, std::size_t first, std::size_t last) const {
  const std::string after = lower_at(tokens, last + 1);
  const bool starts_as_value = stands_alone(tokens[first].text);
  const bool ends_as_value = !is_word_at(tokens, last) || unhyphened_.contains(tokens[last].text);
  if (is_one_of(after, {"<-", ":="})) return true;
  if (is_in_capitals(joined_name(tokens, first, last)) && tokens[first].text.size() > 1 &&
      !starts_as_value && !ends_as_value) {
    return true;
  }
  if (first > 0 && tokens[first - 1].text == ".") return after != "(" && !ends_as_value;
  return is_one_of(after, {"(", "["}) && !starts_as_value;
}

void Compounds::find_hyphenated(const Tokens& tokens, bool is_header) {
  int brackets = 0;
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    brackets += int{tokens[first].text == "["} - int{tokens[first].text == "]"};
    std::size_t last = first;
    while (is_word_at(tokens, first) && next_part(tokens, last, false) != last) last += 2;
    if (last == first) continue;
    const std::string before = first > 0 ? lower_at(tokens, first - 1) : "";
    const std::string after = lower_at(tokens, last + 1);
    const std::string name = joined_name(tokens, first, last);
    const bool starts = is_one_of(before, {"", "set", "let", "for", "call", "read", "input", "get",
                                           "function", "procedure", "algorithm", "declare"});
    const bool capitals = tokens[first].text.size() > 2 && after == "(" && is_in_capitals(name);
    const bool listed = before == "," && is_one_of(lower_at(tokens, 0), {"read", "input", "("});
    // CLRS's `A.heap-size` and `heap-size[A]` are names even beside a variable `size` or `heap`.
    const bool attribute = (before == "." || after == "[") && lower_case(name).ends_with("_size");
    const bool defines = (starts || listed || (is_header && is_one_of(before, {"(", ","})) ||
                          (before == "(" && first == 1));
    const bool is_whole =
        is_listing_ && ((is_header && after == "(") || is_no_difference(tokens, first, last));
    if ((brackets == 0 && defines) || capitals || attribute || is_whole)
      hyphenated_.insert(lower_case(name));
    first = last;
  }
}

// `set the total price to 0`
void Compounds::find_set_phrase(const Tokens& tokens) {
  if (!is_one_of(lower_at(tokens, 0), {"set", "initialize", "initialise"})) return;
  const std::size_t first = lower_at(tokens, 1) == "the" ? 2 : 1;
  std::size_t end = first;
  for (; is_word_at(tokens, end) && lower_at(tokens, end) != "to"; ++end) {
    if (is_one_of(lower_at(tokens, end),
                  {"and",   "of",   "in",   "at",      "equal",    "as",      "a",    "an",
                   "all",   "both", "each", "every",   "variable", "integer", "int",  "string",
                   "array", "list", "real", "boolean", "long",     "double",  "back", "up",
                   "new",   "be",   "with", "is",      "the",      "value",   "bool", "char"})) {
      return;
    }
  }
  if (lower_at(tokens, end) == "to" && end > first + 1 && end <= first + 3) {
    spaced_.insert(lower_case(joined_name(tokens, first, end - 1)));
  }
}

// `Total Score <- 0`, where another line uses those words inside it.
void Compounds::find_assigned_phrase(const Tokens& tokens) {
  std::size_t end = 0;
  while (is_word_at(tokens, end) && !starts_statement(lower_at(tokens, end))) ++end;
  if (end < 2 || !is_one_of(lower_at(tokens, end), {"<-", ":="})) return;
  const std::string name = lower_case(joined_name(tokens, 0, end - 1));
  if (inner_.contains(name) && (!is_listing_ || is_inseparable(tokens, 0, end - 1)))
    spaced_.insert(name);
}

// `function Binary Search(list, wanted value)`: the name, and each parameter whose words come
// together again on another line.
void Compounds::find_header_phrases(const Tokens& header) {
  const bool is_announced =
      is_one_of(lower_at(header, 0), {"function", "procedure", "algorithm", "def"});
  std::size_t first = is_announced ? 1 : 0;
  while (first < header.size() && !is_word_at(header, first)) ++first;  // `Algorithm 2:`
  for (bool is_name = true; first < header.size(); is_name = false) {
    std::size_t end = first;
    while (is_word_at(header, end)) ++end;
    const std::string after = lower_at(header, end);
    if (is_name && after != "(") return;
    if (end > first + 1 && end <= first + kMostParts && is_one_of(after, {"(", ",", ")"})) {
      const bool recurs = uses(header, first, end - 1) > 1;
      const bool is_whole = is_inseparable(header, first, end - 1);
      const bool is_title = is_announced && is_whole && !is_type_word(lower_at(header, first));
      if (is_name ? recurs || is_title : recurs && is_whole)
        spaced_.insert(lower_case(joined_name(header, first, end - 1)));
    }
    first = end + 1;
  }
}

}  // namespace nlpt::grammar
