#include "names/likeness.h"

#include <algorithm>

#include "text/words.h"

namespace nlpt::names {
namespace {

using Words = std::span<const std::string>;

bool holds(Words words, const std::string& word) {
  constexpr std::size_t kLongEnoughForASlip = 7;
  return std::ranges::any_of(words, [&](const std::string& other) {
    return other == word || (std::min(other.size(), word.size()) >= kLongEnoughForASlip &&
                             other[0] == word[0] && edit_distance(other, word) == 1);
  });
}

bool is_within(Words part, Words whole) {
  return std::ranges::all_of(part, [&](const std::string& word) { return holds(whole, word); });
}

bool is_same(Words a, Words b) { return is_within(a, b) && is_within(b, a); }

// Beside a thing's own name these only say what sort of thing it is.
bool names_a_sort(const std::string& word) {
  return is_participle(word) ||
         is_one_of(word, {"amount",     "number",  "result", "list",   "array",       "string",
                          "collection", "integer", "count",  "total",  "temperature", "degree",
                          "value",      "input",   "empty",  "sorted", "positive",    "loop",
                          "output",     "local",   "saved",  "element"});
}

// `the number of vowels` is `the vowel count`.
Stems in_common_words(Stems words) {
  for (std::string& word : words) {
    if (word == "count") word = "number";
    if (word == "sum") word = "total";
    if (word == "cost") word = "price";
  }
  return words;
}

Likeness likeness_to(const NounPhrase& phrase, const NounPhrase& known, Words all_words) {
  const Words lead = Words(phrase.words).first(phrase.lead);
  const bool same_head = phrase.head == known.head;
  const bool same_number = phrase.is_plural == known.is_plural;
  if (phrase.has_shade("original") && known.has_shade("new")) return kUnlike;
  if (is_same(phrase.words, known.words)) {
    if (!same_number && same_head) return kOtherNumber;
    return is_same(phrase.shades, known.shades) ? kSameWords : kOtherShade;
  }
  if (phrase.words.size() > 1 && !phrase.is_identifier &&
      is_same(in_common_words(phrase.words), in_common_words(known.words)))
    return kPartOfIt;
  const int ordinal = phrase.ordinal();
  // `input_price` is the price that was read.
  if (phrase.is_identifier && !known.is_identifier && phrase.words.size() > 1 &&
      is_one_of(phrase.words[0], {"input", "user"}) &&
      is_within(Words(phrase.words).subspan(1), all_words))
    return kPartOfIt;
  if (phrase.is_identifier && phrase.words.size() > 1)
    return is_within(phrase.words, all_words) && phrase.words.size() == all_words.size()
               ? kShortened
               : kUnlike;
  if (is_within(phrase.words, all_words)) {
    // `count` is not plainly `word_count`, and `k` is not `a_k`.
    if (phrase.is_bare && known.is_identifier && is_within(phrase.words, known.words))
      return phrase.is_identifier ? kUnlike : kOtherNumber;
    if (same_head && !same_number) return phrase.is_bare ? kOtherNumber : kUnlike;
    return same_head ? kShortened : kPartOfIt;
  }
  if (phrase.is_identifier || (ordinal != 0 && ordinal != std::max(known.ordinal(), 1)))
    return kUnlike;
  const bool has_own_tail = known.lead < known.words.size();
  if (lead.size() < phrase.words.size() && same_head && same_number && !has_own_tail &&
      is_within(lead, all_words))
    return kLengthened;
  if (is_within(known.words, phrase.words)) {
    const bool only_sorts = std::ranges::all_of(phrase.words, [&](const std::string& word) {
      return holds(all_words, word) || names_a_sort(word) || word == "1";
    });
    return only_sorts ? kLengthened : kAddsAWord;
  }
  return same_head && same_number && !has_own_tail && !names_a_sort(phrase.head) ? kSharesAWord
                                                                                 : kUnlike;
}

}  // namespace

Likeness likeness(const NounPhrase& phrase, const Thing& thing) {
  Stems all_words;
  for (const NounPhrase& known : thing.descriptions)
    all_words.insert(all_words.end(), known.words.begin(), known.words.end());
  if (phrase.is_entered && !thing.is_input && thing.origin != Thing::Origin::declared &&
      std::ranges::none_of(thing.descriptions, &NounPhrase::is_entered))
    return kUnlike;
  Likeness best = kUnlike;
  for (const NounPhrase& known : thing.descriptions) {
    // One letter is no word: `N` and `n` may be two things.
    const bool is_letter = phrase.is_bare && phrase.name.size() == 1;
    if (is_letter && known.is_bare && known.name != phrase.name && best > kOtherShade) {
      if (lower_case(known.name) == lower_case(phrase.name)) best = kOtherShade;
      continue;
    }
    best = std::min(best, likeness_to(phrase, known, all_words));
  }
  return best;
}

bool is_generic(const NounPhrase& phrase) {
  return !phrase.is_identifier && phrase.head != "positive" &&
         std::ranges::all_of(phrase.words, [&](const std::string& word) {
           return (word.size() == 1 && word[0] >= '1' && word[0] <= '9') ||
                  (word != phrase.head && is_participle(word)) ||
                  is_one_of(word,
                            {"number",  "value",     "integer",  "input",   "string", "text",
                             "answer",  "response",  "choice",   "entry",   "data",   "variable",
                             "reply",   "selection", "one",      "element", "item",   "positive",
                             "operand", "argument",  "parameter"});
         });
}

bool speaks_of_a_list(const NounPhrase& phrase) {
  return !phrase.is_identifier &&
         (phrase.is_plural ? phrase.has_word("list") || phrase.head == "element"
                           : phrase.head == "list") &&
         std::ranges::all_of(
             phrase.words,
             [](const std::string& word) {
               return is_participle(word) ||
                      is_one_of(word, {"list", "element", "item", "value", "number", "integer"});
             }) &&
         !(phrase.words[0] == "number" && phrase.lead > 1);  // `the number of elements`
}

}  // namespace nlpt::names
