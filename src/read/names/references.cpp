// Which thing a noun phrase means.
#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "names/likeness.h"
#include "names/things.h"
#include "text/words.h"

namespace nlpt::names {
namespace {

using By = Reference::By;
using Origin = Thing::Origin;

bool speaks_of_a_loop(const NounPhrase& phrase) {
  return phrase.has_shade("current") || std::ranges::any_of(phrase.words, [](const auto& word) {
           return is_one_of(word, {"loop", "iteration", "iterator"});
         });
}

bool means_a_result(const NounPhrase& phrase) {
  return is_one_of(phrase.head, {"result", "answer", "output", "outcome"});
}

}  // namespace

bool Reference::is_loose() const { return distance >= kOtherNumber || !rivals.empty(); }

std::vector<int> Things::candidates(const NounPhrase& phrase) const {
  std::vector<int> found;
  for (const std::string& word : phrase.words) {
    const auto sharing = by_word_.find(word);
    if (sharing == by_word_.end()) continue;
    std::ranges::copy_if(latest(sharing->second), std::back_inserter(found),
                         [&](int thing) { return (*this)[thing].is_live; });
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

Reference Things::find_by_name(const NounPhrase& phrase) const {
  Reference best{.distance = kUnlike};
  // Of those that it adds words to, the one that has the most of its words.
  const auto shared_words = [&](int thing) {
    return best.distance >= kLengthened ? (*this)[thing].introduction().words.size() : 0;
  };
  const auto standing = [&](int id) {
    const Thing& thing = (*this)[id];
    return std::tuple(shared_words(id), thing.routine == routine, thing.origin != Origin::declared,
                      thing.mentioned);
  };
  for (const int thing : candidates(phrase)) {
    const int distance = likeness(phrase, (*this)[thing]);
    if (distance < best.distance) best = {By::name, {}, distance};
    if (distance == best.distance && best.is_found()) best.rivals.push_back(thing);
  }
  if (!best.is_found()) return best;
  const int chosen = *std::ranges::max_element(best.rivals, {}, standing);
  best.things = {chosen};
  // What has just been read or worked out is what the next step speaks of.
  const bool is_at_hand = chosen == topic || chosen == counter || best.distance == kSameWords;
  std::erase_if(best.rivals, [&](int other) {
    return other == chosen || is_at_hand || shared_words(other) < shared_words(chosen) ||
           (*this)[other].origin == Origin::declared ||
           (*this)[other].routine != (*this)[chosen].routine;
  });
  return best;
}

Reference Things::by_pronoun(const NounPhrase& phrase) const {
  if (!phrase.is_plural) return topic == kNoThing ? Reference() : Reference{By::pronoun, {topic}};
  if (phrase.count == 0 && topic != kNoThing && (*this)[topic].is_list)
    return {By::pronoun, {topic}};
  const bool fits =
      several.size() > 1 && (phrase.count == 0 || phrase.count == std::ssize(several));
  const std::vector<int> group = fits ? several : inputs(phrase.count);
  if (group.size() > 1) return {By::group, group};
  // `both`, where there are no two inputs, is the last result and what came before it.
  const int other = latest_where([&](const Thing& thing) {
    return result != kNoThing && &thing != &(*this)[result] &&
           (thing.origin == Origin::read || thing.origin == Origin::computed);
  });
  return phrase.count == 2 && other != kNoThing ? Reference{By::group, {other, result}}
                                                : Reference();
}

// `the array` is the one that was given, and `the new array` one that is being built.
Reference Things::as_list(const NounPhrase& phrase) const {
  if (!speaks_of_a_list(phrase) && !(phrase.lead == 1 && phrase.head == "list")) return {};
  const bool is_built = !phrase.shades.empty() && is_one_of(phrase.shades[0], {"new", "final"});
  int list =
      latest_where([&](const Thing& thing) { return thing.is_list && thing.is_input != is_built; });
  if (list == kNoThing && !phrase.has_shade("new")) list = latest_where(&Thing::is_list);
  return list == kNoThing ? Reference() : Reference{By::kind, {list}, kByKind};
}

int Things::list_of_each(const NounPhrase& phrase) const {
  if (!phrase.is_each) return kNoThing;
  NounPhrase whole = phrase;
  whole.is_plural = true;
  whole.is_each = false;
  whole.shades.clear();
  whole.length = 2;
  const Reference found = find(whole);
  return found.is_found() && !found.is_loose() && (*this)[found.things[0]].is_list ? found.things[0]
                                                                                   : kNoThing;
}

Reference Things::as_group(const NounPhrase& phrase) const {
  if (const Reference list = as_list(phrase); list.is_found()) return list;
  NounPhrase one = phrase;
  one.is_plural = false;
  std::vector<int> group;
  std::ranges::copy_if(candidates(phrase), std::back_inserter(group), [&](int id) {
    const Thing& thing = (*this)[id];
    return !thing.is_list && thing.origin != Origin::declared && thing.origin != Origin::counter &&
           likeness(one, thing) <= kPartOfIt;
  });
  const auto is_computed = [&](int thing) { return !(*this)[thing].is_input; };
  if (std::ssize(group) - std::ranges::count_if(group, is_computed) > 1)
    std::erase_if(group, is_computed);
  if (group.size() > 1 && (phrase.count == 0 || phrase.count == std::ssize(group)))
    return {By::group, group, kShortened};
  const auto is_unused = [&](int thing) { return !(*this)[thing].is_used; };
  group.clear();
  std::ranges::copy_if(latest(results_), std::back_inserter(group), is_unused);
  const bool are_results =
      means_a_result(phrase) ||
      (phrase.head == "value" && !phrase.is_entered && std::ranges::none_of(inputs(), is_unused));
  if (are_results && group.size() > 1) return {By::group, group, kByKind};
  if (means_a_result(phrase)) return as_result(phrase);
  group = inputs(phrase.count);
  if (const int list = latest_where(&Thing::is_list);
      phrase.count == 0 && list != kNoThing && is_generic(phrase))
    return {By::kind, {list}, kByKind};
  if (group.size() < 2) return {};
  if (is_generic(phrase)) return {By::group, group, kByKind};
  // `the expenses`, after several amounts that nothing has used.
  const auto is_like_the_last = [&](int thing) {
    return is_unused(thing) && !(*this)[thing].introduction().words.empty() &&
           ((*this)[thing].introduction().head == (*this)[group.back()].introduction().head);
  };
  if (phrase.count == 0)
    group.erase(group.begin(),
                std::find_if_not(group.rbegin(), group.rend(), is_like_the_last).base());
  return group.size() > 1 ? Reference{By::group, group, kSharesAWord} : Reference();
}

Reference Things::by_kind(const NounPhrase& phrase) const {
  const bool is_counter = speaks_of_a_loop(phrase) && phrase.ordinal() == 0;
  if (counter != kNoThing && is_counter) return {By::kind, {counter}, kByKind};
  if (const Reference list = as_list(phrase); list.is_found()) return list;
  // `the new variable` and `the final string` are what the steps build.
  if (is_generic(phrase) && is_one_of(phrase.head, {"string", "variable"}) &&
      (phrase.has_shade("new") || phrase.has_shade("final") || phrase.head == "variable")) {
    const int built = latest_where([](const Thing& thing) {
      return !thing.is_input && !thing.is_list && thing.origin != Origin::counter;
    });
    if (built != kNoThing) return {By::kind, {built}, kByKind};
  }
  if (!is_generic(phrase) || inputs_.empty()) return {};
  const std::vector<int> read = inputs();
  if (const int place = phrase.ordinal(); place > 0) {
    const std::vector<int>& group = place <= std::ssize(several) ? several : read;
    if (place > std::ssize(group)) return {};
    return {By::kind, {group[static_cast<std::size_t>(place) - 1]}, kByKind};
  }
  // `the value`, straight after `get the value at ...`
  if (result != kNoThing && result == topic &&
      ((*this)[result].is_unnamed || phrase.head == "value") && !(*this)[result].is_used &&
      !phrase.is_entered)
    return {By::result, {result}, kByKind};
  const bool is_item = counter != kNoThing && !phrase.is_entered &&
                       (*this)[counter].line > (*this)[inputs_.back()].line &&
                       !is_one_of(phrase.head, {"input", "answer", "response"}) &&
                       ((*this)[counter].is_unnamed || (*this)[inputs_.back()].is_list);
  if (is_item) return {By::kind, {counter}, kByKind};
  Reference found{By::kind, {inputs_.back()}, kByKind};
  if (inputs_.back() != topic)
    found.rivals.assign(read.begin(), read.end() - (read.empty() ? 0 : 1));
  return found;
}

int Things::latest_where(const std::function<bool(const Thing&)>& test) const {
  for (int thing = size() - 1; thing >= std::max(0, size() - static_cast<int>(kMostRecent));
       --thing) {
    if ((*this)[thing].is_live && test((*this)[thing])) return thing;
  }
  return kNoThing;
}

// A formula may call `the radius` r, and `the temperature` temp.
Reference Things::as_abbreviation(const NounPhrase& phrase) const {
  if (!phrase.is_bare || phrase.words.size() != 1 || phrase.words[0].size() == 2) return {};
  const auto starts_so = [&](const Thing& thing) {
    const NounPhrase& own = thing.introduction();
    return thing.origin != Origin::declared && !own.is_identifier && !thing.is_unnamed &&
           (thing.is_input || !own.is_bare) &&
           !(own.is_bare && phrase.is_identifier && thing.is_used) &&
           std::ranges::any_of(own.words,
                               [&](const auto& word) { return word.starts_with(phrase.words[0]); });
  };
  const int thing = latest_where(starts_so);
  if (thing == kNoThing || latest_where([&](const Thing& other) {
                             return &other != &(*this)[thing] && starts_so(other);
                           }) != kNoThing)
    return {};
  return {By::name, {thing}, kOtherNumber};
}

// `totla` is `total`, and `hours_worked` may be the `hours`.
Reference Things::as_misspelling(const NounPhrase& phrase) const {
  constexpr std::size_t kShortestMended = 5;
  if (!phrase.is_bare || phrase.name.size() < kShortestMended) return {};
  const std::string own = lower_case(phrase.name);
  const auto is_meant = [&](const Thing& thing) {
    if (thing.origin == Origin::declared || thing.is_unnamed) return false;
    const Stems& words = thing.introduction().words;
    const auto is_own = [&](const std::string& word) { return phrase.has_word(word); };
    const auto says_little = [&](const std::string& word) {
      return thing.introduction().has_word(word) || is_participle(word);
    };
    return (std::ranges::none_of(own, [](char c) { return c >= '0' && c <= '9'; }) &&
            own[0] == lower_case(thing.name)[0] &&
            edit_distance(own, lower_case(thing.name)) == 1) ||
           (phrase.is_identifier && !words.empty() && std::ranges::all_of(words, is_own) &&
            std::ranges::all_of(phrase.words, says_little));
  };
  const int thing = latest_where(is_meant);
  return thing == kNoThing ? Reference() : Reference{By::name, {thing}, kOtherNumber};
}

Reference Things::as_result(const NounPhrase& phrase) const {
  for (const int thing : latest(results_) | std::views::reverse) {
    const Stems& kinds = (*this)[thing].kinds;
    const bool is_its_kind = std::ranges::any_of(phrase.words, [&](const std::string& word) {
      return (word == phrase.head || is_generic({.words = {phrase.head}}) ||
              means_a_result(phrase)) &&
             std::ranges::find(kinds, word) != kinds.end();
    });
    if (is_its_kind) return {By::result, {thing}, kByKind};
  }
  if (result == kNoThing) return {};
  const Thing& last = (*this)[result];
  if (means_a_result(phrase)) return {By::result, {result}, kByKind};
  // A new word, straight after a calculation that names nothing, is its name.
  const bool wants_a_name = last.is_unnamed || (last.awaits_a_name && !last.is_accumulator);
  if (wants_a_name && !last.is_used && !phrase.is_identifier && phrase.ordinal() == 0)
    return {By::result, {result}, kUnnamed};
  return {};
}

Reference Things::find(const NounPhrase& phrase) const {
  if (phrase.is_pronoun) return by_pronoun(phrase);
  const auto is_foreign = [&](int thing) {
    return (*this)[thing].owner >= 0 && (*this)[thing].owner != routine;
  };
  if (counter != kNoThing && !phrase.is_entered && !phrase.is_plural &&
      (*this)[counter].is_unnamed &&
      (phrase.words == (*this)[counter].introduction().words ||
       (topic == counter && !phrase.is_bare && phrase.words == (*this)[counter].last_words)))
    return {By::name, {counter}};
  if (const int exact = phrase.length == 1 && phrase.shades.empty() ? named(phrase.name) : kNoThing;
      exact != kNoThing && (*this)[exact].is_live && !(*this)[exact].descriptions.empty() &&
      phrase.count == 0 &&
      (((*this)[exact].origin != Origin::declared && !is_foreign(exact)) || phrase.is_bare)) {
    return {By::name, {exact}};
  }
  Reference best = find_by_name(phrase);
  if (best.is_found() && is_foreign(best.things[0]))
    best.distance = std::max<int>(best.distance, kLengthened);
  const bool is_unset = best.is_found() && (*this)[best.things[0]].origin == Origin::declared &&
                        !(*this)[best.things[0]].is_list;
  if (counter != kNoThing && speaks_of_a_loop(phrase) && best.distance > kSameWords &&
      (is_generic(phrase) || best.distance > kPartOfIt))
    return {By::kind, {counter}, kOtherShade};
  if (best.is_found() && speaks_of_a_list(phrase) && best.distance > kSameWords) {
    // `the array` is not `the size of the array`.
    if ((*this)[best.things[0]].is_list && best.distance <= kLengthened) return best;
    if (Reference list = as_list(phrase); list.is_found()) return list;
  }
  // `the final string` is not the last of the strings that a loop went through.
  if (best.is_found() && (*this)[best.things[0]].origin == Origin::counter &&
      best.things[0] != counter && (phrase.has_shade("final") || phrase.has_shade("new")))
    best = {.distance = kUnlike};
  if (best.distance <= kOtherShade && phrase.count == 0 && !is_unset) return best;
  // `the first score`, of a list of scores
  NounPhrase whole = phrase;
  whole.is_plural = true;
  std::erase_if(whole.words, [](const auto& word) { return word.size() == 1 || word == "last"; });
  whole.lead = std::min(whole.lead, whole.words.size());
  if (whole.words.size() < phrase.words.size() && !phrase.is_plural && !phrase.is_identifier &&
      best.distance > kPartOfIt) {
    Reference list = find_by_name(whole);
    if (list.distance > kPartOfIt && (is_generic(whole) || speaks_of_a_list(whole)) &&
        (whole.head == "element" || inputs().size() < 2))
      list = as_list({.words = {"list"}, .lead = 1, .head = "list"});
    if (list.is_within(kByKind) && (*this)[list.things[0]].is_list)
      return {By::element, list.things, kShortened};
  }
  const auto weigh = [&](Reference other) {
    const bool is_better = !best.is_found() || other.distance < best.distance ||
                           (other.by == By::group && best.distance > kOtherShade &&
                            !(*this)[best.things[0]].is_list && other.distance <= best.distance) ||
                           (is_unset && other.by == By::result && other.distance <= kByKind);
    if (other.is_found() && is_better) best = std::move(other);
  };
  const bool is_answer = means_a_result(phrase) && result != kNoThing &&
                         (inputs_.empty() || (*this)[result].line >= (*this)[inputs_.back()].line);
  if (phrase.is_plural) weigh(as_group(phrase));
  if (!phrase.is_plural && !is_answer) weigh(by_kind(phrase));
  if (phrase.has_shade("final") && best.distance > kOtherShade && result != kNoThing &&
      !(*this)[result].is_used)
    return {By::result, {result}, kByKind};
  Reference unnamed = as_result(phrase);
  // What nothing has used yet is more likely meant than a thing with part of these words.
  if (unnamed.is_found() && (*this)[unnamed.things[0]].is_unnamed &&
      !(*this)[unnamed.things[0]].is_used && best.by == By::name && best.distance == kLengthened)
    return unnamed;
  weigh(unnamed);
  // `number2` is the second one that was read.
  if (!best.is_found() && phrase.is_identifier && phrase.ordinal() > 0) {
    NounPhrase spoken = phrase;
    spoken.is_identifier = false;
    best = by_kind(spoken);
    best.distance = kOtherNumber;
  }
  if (!best.is_found()) best = as_abbreviation(phrase);
  return best.is_found() ? best : as_misspelling(phrase);
}

int Things::find_target(const NounPhrase& phrase, bool is_read) const {
  const Reference found = find_by_name(phrase);
  int exact = phrase.length == 1 ? named(phrase.name) : kNoThing;
  if (exact != kNoThing && (*this)[exact].descriptions.empty()) exact = kNoThing;
  const int id = exact != kNoThing ? exact : found.is_found() ? found.things[0] : kNoThing;
  if (id == kNoThing || !(*this)[id].is_live) return kNoThing;
  const Thing& thing = (*this)[id];
  const int distance = id == exact ? kSameWords : found.distance;
  if (phrase.is_bare && id == exact) return id;
  if (thing.origin == Origin::declared) {
    // Of several that are declared alike, the first that has no value yet.
    if (distance > kLengthened) return kNoThing;
    for (const int other : distance == kSameWords ? std::vector<int>() : candidates(phrase)) {
      if ((*this)[other].origin == Origin::declared && likeness(phrase, (*this)[other]) == distance)
        return other;
    }
    return id;
  }
  // `count` and `counter` are two variables.
  if (phrase.length == 1 && thing.introduction().length == 1 &&
      lower_case(phrase.name) != lower_case(thing.introduction().name) && id != exact &&
      std::ranges::none_of(thing.descriptions,
                           [&](const NounPhrase& known) { return known.name == phrase.name; }))
    return kNoThing;
  // So are `price` and `new_price`.
  if ((phrase.is_identifier || (phrase.is_bare && thing.introduction().is_identifier)) &&
      distance > kSameWords)
    return kNoThing;
  if (!is_read) {
    const bool is_letter = phrase.name.size() == 1;
    const bool contrasts =
        distance == kOtherShade && std::ranges::any_of(phrase.shades, [](const std::string& shade) {
          return is_one_of(shade, {"new", "final", "next", "other", "original"});
        });
    return distance <= kOtherShade && !contrasts && !(is_letter && distance > kSameWords)
               ? id
               : kNoThing;
  }
  // Nobody reads a value only to read over it.
  if (thing.origin == Origin::read && !thing.is_used) return kNoThing;
  if (phrase.name.size() == 1 && distance > kSameWords) return kNoThing;
  return distance <= kOtherShade || (distance <= kShortened && thing.is_input) ? id : kNoThing;
}

}  // namespace nlpt::names
