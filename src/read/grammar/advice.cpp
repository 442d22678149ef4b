#include "grammar/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "grammar/rules.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

// Each part of a line is one more parse, and no one wants a long list of words.
constexpr std::size_t kLongestToCut = 40;
constexpr std::size_t kLongestLead = 4;  // Of the words before a part that is understood.
constexpr std::size_t kMostWordsNamed = 4;

// clang-format off
constexpr auto kExamples = std::to_array<Example>({
    {"if when whenever unless check else otherwise elif", "if x is greater than 0 and x is less than 9"},
    {"while until repeat keep loop", "while x is less than 10"},
    {"each every iterate foreach", "for each score in scores"},
    {"for", "for i from 1 to x"},
    {"print display output show write say tell report", "print \"Total: \", total"},
    {"read input get ask prompt enter accept receive obtain", "read x"},
    {"add increase increment accumulate", "add x to total"},
    {"subtract decrease decrement deduct reduce", "subtract x from total"},
    {"multiply double triple", "multiply total by x"},
    {"divide halve", "divide total by x"},
    {"swap exchange", "swap x and total"},
    {"append push insert", "append x to scores"},
    {"remove delete pop erase", "remove x from scores"},
    {"sort order arrange", "sort scores"},
    {"declare create define make initialize initialise", "set count to 0"},
    {"function procedure method module subroutine def algorithm", "function twice(n)"},
    {"call invoke run execute", "call show(x)"},
    {"return returns", "return x + 1"},
    {"set let calculate compute assign store find convert = <- :=", "set total to total + 2 * x"},
});
// clang-format on

bool dangles(const Token& token) {
  return is_one_of(lower_case(token.text), {"is", "to", "of", "the", "and", "or", "in", "called"});
}

// The text from one token to another, as the writer has it.
std::string quoted_part(std::string_view text, const Token& first, const Token& last) {
  const std::size_t begin = std::min<std::size_t>(first.span.begin, text.size());
  const std::size_t end = std::max<std::size_t>(last.span.end, begin);
  return fmt::format("'{}'", text.substr(begin, end - begin));
}

}  // namespace

std::span<const Example> examples() { return kExamples; }

Adviser::Adviser(const Outline& outline, const Notation& notation)
    : outline_(outline), grammar_(grammar_of(notation)), reader_(outline, notation) {
  reader_.read_all([](const std::vector<bool>& wanted) { return Readings(wanted.size()); }, {});
  for (const ParsedLine& line : reader_.lines()) {
    if (!line.is_sure()) continue;
    for (const Token& token : line.tokens) understood_.insert(lower_case(token.text));
  }
}

bool Adviser::reads(std::span<const Token> tokens) const {
  const std::vector<Token> part(tokens.begin(), tokens.end());
  const LineWords words(part, reader_.names(), {});
  return std::ranges::any_of(std::array{"line", "opener"}, [&](std::string_view start) {
    const std::optional<Parse> found = parse(grammar_, start, words);
    return found && !found->is_guess && found->doubt.empty() &&
           (start == "line" || !found->code.back().is(ir::Op::function));
  });
}

std::string Adviser::complaint(std::size_t line) {
  const std::span<const Token> tokens = reader_.lines()[line].tokens;
  const std::string& text = outline_.lines[line].text;
  const auto quoted = [&](std::span<const Token> part) {
    return quoted_part(text, part.front(), part.back());
  };
  const std::size_t count = tokens.size();
  const auto but_for = [&](std::span<const Token> rest, std::span<const Token> part) {
    return fmt::format("{} is not understood, though {} is", quoted(rest), quoted(part));
  };
  // A short part of a long line is often read only by chance.
  for (std::size_t cut = 1; count <= kLongestToCut && cut + 2 <= count && 3 * cut <= 2 * count;
       ++cut) {
    const std::span<const Token> start = tokens.first(count - cut);
    const std::span<const Token> end = tokens.last(count - cut);
    if (!dangles(start.back()) && reads(start)) return but_for(tokens.last(cut), start);
    if (cut <= kLongestLead && !dangles(end.front()) && reads(end))
      return but_for(tokens.first(cut), end);
  }
  const Names& names = reader_.names();
  std::vector<std::string> strange;
  for (const Token& token : tokens) {
    const bool is_known =
        grammar_.word_id(lower_case(token.text)) >= 0 ||
        names.variables.find(token.text) != nullptr || names.routines.find(token.text) != nullptr ||
        names.fields.contains(token.text) || understood_.contains(lower_case(token.text));
    const std::string word = quoted_part(text, token, token);
    if (token.kind == TokenKind::word && !is_known && strange.size() < kMostWordsNamed &&
        std::ranges::count(strange, word) == 0)
      strange.push_back(word);
  }
  if (strange.empty()) return "its words are not understood in this order";
  return listed_with_and(strange) + (strange.size() == 1 ? " is" : " are") + " not understood";
}

std::string Adviser::example(std::size_t line) {
  const Example* found = &kExamples.back();
  for (const Token& token : reader_.lines()[line].tokens) {
    const std::string word = lower_case(token.text);
    const auto* cued = std::ranges::find_if(kExamples, [&](const Example& example) {
      return std::ranges::count(split_words(example.cues), word) > 0;
    });
    if (cued == kExamples.end()) continue;
    found = cued;
    break;
  }
  return fmt::format("a wording that works is '{}'", found->wording);
}

std::string listed_with_and(std::span<const std::string> items) {
  std::string listed;
  for (std::size_t i = 0; i < items.size(); ++i)
    listed += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
  return listed;
}

}  // namespace nlpt::grammar
