// The runs of words that may be a message with no quotes round it.
#include <algorithm>
#include <cctype>

#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

constexpr int kZeroAsAWord = -42;  // `print zero` names a case, as `print negative` does.

}  // namespace

// Unquoted words to print, to the end of the line or of a clause. `the area of the room` is a
// value, and never a message.
std::vector<Words::Match> ProseWords::messages(std::size_t position) const {
  const std::span<const Token> all = tokens();
  std::vector<Match> found;
  ir::Node words{ir::Op::words};
  const auto names_the_screen = [&](std::size_t at) {
    return is_one_of(lower_case()[at], {"to", "on"}) && text_after(at) == "the" &&
           is_one_of(text_after(at + 1), {"console", "screen", "user", "terminal"});
  };
  for (std::size_t at = position; at < all.size(); ++at) {
    const bool is_mark = at > position && is_one_of(all[at].text, {"!", "?", ",", "-", "'"});
    if (all[at].is_literal() || (all[at].kind == TokenKind::symbol && !is_mark)) break;
    const bool starts_a_test =
        lower_case()[at] == "when" && at + 1 < all.size() && is_variable(at + 1);
    if (is_one_of(lower_case()[at], {"else", "otherwise"}) || names_the_screen(at) || starts_a_test)
      break;
    const bool ends =
        at + 1 == all.size() || names_the_screen(at + 1) ||
        is_one_of(lower_case()[at + 1], {"and", ",", ";", ".", "else", "if", "otherwise", "then"});
    const bool is_value =
        is_variable(at) && lower_case()[at] != "a" &&
        (names::looks_like_an_identifier(all[at].text) ||
         (ends && at > position && is_one_of(lower_case()[at - 1], {"is", "are"})));
    words.operands.push_back(is_value ? make_mention(all[at].text) : ir::make_text(all[at].text));
    const std::size_t length = at + 1 - position;
    const bool is_a_thing =
        is_one_of(lower_case()[position], {"the", "their", "its", "each"}) &&
        std::ranges::count(runs_from(position, false), length, &Run::length) > 0;
    const bool is_identifier = length == 1 && names::looks_like_an_identifier(all[at].text) &&
                               std::islower(static_cast<unsigned char>(all[at].text[0])) != 0;
    const bool is_a_slip = length == 1 && !runs_from(position, false).empty() &&
                           runs_from(position, false)[0].reference.distance == names::kOtherNumber;
    if (ends && !is_a_thing && !is_identifier && !is_a_slip)
      found.push_back(
          {words,
           length == 1 && lower_case()[at] == "zero" ? kZeroAsAWord : static_cast<int>(length),
           length});
  }
  return found;
}

// Those that could be nothing else: they name no value, and describe no message.
std::vector<Words::Match> ProseWords::plain_messages(std::size_t position) const {
  std::vector<Match> found = messages(position);
  std::erase_if(found, [&](const Match& match) {
    const auto words = lower_case().subspan(position, match.length);
    const auto describes = [](const std::string& word) {
      return is_one_of(names::stem_of(word),
                       {"message", "result", "menu", "instruction", "value", "what", "each", "all",
                        "with", "of", "which", "whether", "if", "how", "their", "line"});
    };
    const auto is_verdict = [](const std::string& word) {
      return is_one_of(
          word, {"even",    "odd",       "positive", "negative", "zero",  "yes",     "no",
                 "pass",    "passed",    "fail",     "failed",   "valid", "invalid", "hello",
                 "goodbye", "fizz",      "buzz",     "fizzbuzz", "error", "prime",   "correct",
                 "welcome", "incorrect", "thank",    "too",      "you",   "you're"});
    };
    return names::is_determiner(words[0]) || std::ranges::any_of(words, describes) ||
           std::ranges::none_of(words, is_verdict) ||
           std::ranges::any_of(match.node.operands,
                               [](const ir::Node& word) { return word.is(ir::Op::name); });
  });
  return found;
}

// `The number is even`, as the whole of a branch, is what the program has found out.
std::vector<Words::Match> ProseWords::conclusions(std::size_t position) const {
  const bool is_stated = std::ranges::any_of(runs_from(position, false), [&](const Run& run) {
    const std::size_t verb = position + run.length;
    return run.reference.is_found() && verb < tokens().size() &&
           (verb + 1 < tokens().size() ? lower_case()[verb] == "is"
                                       : is_one_of(lower_case()[verb], {"even", "odd", "prime"}));
  });
  if (!is_stated) return {};
  std::vector<Match> found = messages(position);
  std::erase_if(found, [&](const Match& match) {
    return !is_one_of(
        lower_case()[position + match.length - 1],
        {"even", "odd", "positive", "negative", "prime", "composite", "number", "year",
         "palindrome", "largest", "greatest", "smallest", "valid", "invalid"});
  });
  return found;
}

}  // namespace nlpt::grammar
