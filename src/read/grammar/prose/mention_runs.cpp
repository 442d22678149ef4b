// The runs of words that may mention a thing, and what each costs.
#include <algorithm>
#include <array>
#include <utility>

#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

constexpr std::size_t kLongestMention = 8;
constexpr std::size_t kLongestLooseMention = 16;

// Of a mention, by its Likeness.
constexpr std::array<int, names::kUnlike> kMentionCosts{1, 2, 2, 3, 3, 5, 7, 9, 14, 16};
constexpr int kLaterCost = 6;        // Of a thing that a later line brings in.
constexpr int kNewCost = 3;          // Of one that this line does.
constexpr int kBareMisfitCost = 32;  // Added where words with no article fit a thing badly.
constexpr int kNeverSetCost = 42;    // Added where the thing is declared, and never gets a value.

int cost_as_new(const names::NounPhrase& phrase) {
  return kNewCost + phrase.length - 1 + (2 * phrase.prepositions);
}

}  // namespace

const std::vector<ProseWords::Run>& ProseWords::runs_from(std::size_t position, bool loose) const {
  const auto [entry, is_new] = runs_.try_emplace({position, loose});
  if (!is_new) return entry->second;
  const std::span<const Token> all = tokens();
  std::vector<std::string_view> words;
  // An article that a rule has taken still says that this is no bare name.
  if (position > 0 && names::is_determiner(lower_case()[position - 1]) &&
      !names::is_determiner(lower_case()[position]) && !is_variable(position - 1)) {
    words.push_back(all[position - 1].text);
  }
  const std::size_t end =
      std::min(all.size(), position + (loose ? kLongestLooseMention : kLongestMention));
  for (std::size_t at = position; at < end; ++at) {
    const bool is_hyphen = all[at].text == "-" && at > position && at + 1 < end &&
                           all[at - 1].span.end == all[at].span.begin &&
                           all[at].span.end == all[at + 1].span.begin &&
                           all[at + 1].kind == TokenKind::word && !is_variable(at - 1);
    if (is_hyphen) continue;
    if (all[at].kind != TokenKind::word && all[at].kind != TokenKind::number) break;
    words.push_back(all[at].text);
    std::optional<names::NounPhrase> phrase = names::noun_phrase(words, loose);
    if (!phrase) continue;
    Run run{.length = at + 1 - position, .phrase = std::move(*phrase)};
    for (const std::string_view word : words)
      run.text.append(run.text.empty() ? "" : " ").append(word);
    run.reference = discourse_.so_far->find(run.phrase);
    run.comes_later = run.reference.distance > names::kPartOfIt || !run.reference.is_found();
    run.comes_later &=
        discourse_.whole_text != nullptr && !run.phrase.is_pronoun &&
        discourse_.whole_text->find_by_name(run.phrase).distance <= names::kShortened;
    entry->second.push_back(std::move(run));
  }
  return entry->second;
}

// What a class asks of a run, beyond being a noun phrase.
bool ProseWords::is_of_class(const Run& run, std::string_view token_class) const {
  const names::NounPhrase& phrase = run.phrase;
  const bool is_found = run.reference.is_found();
  if (token_class == "group") return phrase.is_plural && (is_found || phrase.is_pronoun);
  if (token_class == "two_things") return phrase.count == 2;
  if (token_class == "list_place")
    return is_found && (*discourse_.so_far)[run.reference.things[0]].is_list;
  if (token_class == "noun_words") return !phrase.is_identifier && !phrase.is_pronoun;
  if (token_class == "wordy") return !phrase.is_bare && !phrase.is_pronoun && !phrase.is_plural;
  if (token_class == "counted_words")
    return phrase.count > 1 || (phrase.is_plural && names::is_generic(phrase));
  return true;
}

std::vector<Words::Match> ProseWords::mentions(std::string_view token_class,
                                               std::size_t position) const {
  const bool loose =
      is_one_of(token_class, {"asked", "noun_words", "wordy", "counted_words", "two_things"});
  const bool may_be_new = loose || token_class == "name";
  const bool is_strict = is_one_of(token_class, {"known", "group", "list_place"});
  if (!may_be_new && !is_strict && token_class != "variable") return {};
  std::vector<Match> found;
  if (std::optional<Match> name = is_strict || loose ? std::nullopt : quoted(position, may_be_new))
    found.push_back(std::move(*name));
  // As a formal line would have it.
  std::optional<Match> plain =
      is_strict || (loose && token_class != "asked") || lower_case()[position] == "it"
          ? std::nullopt
          : LineWords::match(may_be_new ? "name" : "variable", position);
  const std::vector<Run>& all = runs_from(position, loose);
  // `No`, for a number.
  const bool is_abbreviated = lower_case()[position] == "no" && position + 1 == tokens().size();
  if (!is_variable(position) && !is_abbreviated && (all.empty() || all[0].length > 1))
    plain.reset();  // As `again` is.
  for (const Run& run : all) {
    if (!is_of_class(run, token_class)) continue;
    const bool is_found = run.reference.is_found();
    int cost = kGuessCost + (2 * run.phrase.length);
    if (is_found) cost = kMentionCosts[static_cast<std::size_t>(run.reference.distance)];
    // Bare words that fit badly are more likely a message.
    if (is_found && run.reference.distance >= names::kAddsAWord &&
        !names::is_determiner(nlpt::lower_case(split_words(run.text)[0])))
      cost += kBareMisfitCost;
    // The line's own first step may give it.
    if (!run.phrase.is_bare &&
        (run.phrase.head == "remainder" ||
         (position > 2 && is_one_of(run.phrase.head, {"result", "sum", "total", "product", "answer",
                                                      "difference", "quotient", "average"}))))
      cost = std::min(cost, kLaterCost + 4 + (6 * (run.phrase.length - 1)));
    if (run.comes_later || discourse_.so_far->list_of_each(run.phrase) != names::kNoThing)
      cost = std::min(cost, kLaterCost);
    if (run.phrase.is_pronoun)
      cost = is_found || position > 1 || run.phrase.is_plural ? 2 : kGuessCost;
    if (may_be_new && !run.phrase.is_pronoun) cost = std::min(cost, cost_as_new(run.phrase));
    if (is_strict && cost >= kGuessCost) continue;
    if (run.length == 1 && plain) {
      cost = std::min(cost, std::exchange(plain, {})->cost);
    } else if (run.length == 1 && !run.phrase.is_pronoun && !is_found) {
      cost += 2;  // It is also a keyword or a type.
    }
    if (is_found && !may_be_new && is_never_set(run.reference.things[0])) cost += kNeverSetCost;
    // `the number of terms n` has a name of its own, and `the pay (in dollars)` is no call.
    const std::size_t last = position + run.length - 1;
    if (run.phrase.length > 1 && (!is_found || run.reference.distance > names::kPartOfIt) &&
        ((is_a_symbol(last) && (may_be_new || !is_found)) || text_after(last) == "("))
      cost += 8;
    if (discourse_.hints != nullptr) cost += discourse_.hints->cost_of({position, last + 1});
    // The `a` of `a mod b` is no article.
    if (run.length > 1 && is_variable(position) && lower_case()[position] == "a") cost += 3;
    found.push_back({make_mention(run.text), cost, run.length});
  }
  if (plain) found.insert(found.begin(), std::move(*plain));
  return found;
}

bool ProseWords::is_never_set(int thing) const {
  const names::Thing& now = (*discourse_.so_far)[thing];
  if (discourse_.whole_text == nullptr || now.origin != names::Thing::Origin::declared ||
      now.is_list)
    return false;
  const int same = discourse_.whole_text->named(now.name);
  return same != names::kNoThing &&
         (*discourse_.whole_text)[same].origin == names::Thing::Origin::declared;
}

}  // namespace nlpt::grammar
