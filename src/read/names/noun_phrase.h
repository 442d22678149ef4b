// A run of words taken as the description of one thing.
//
//   noun_phrase({"their", "hourly", "rate"})  ->  words {hour, rate}, head rate, name hourly_rate
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "names/lexicon.h"

namespace nlpt::names {

using Stems = std::vector<std::string>;

struct NounPhrase {
  Stems words;           // What tells it from other things, in order. `first` is 1.
  std::size_t lead = 0;  // How many of them stand before its first preposition.
  Stems shades;          // Such as `next` and `current`, which a later mention may leave out.
  std::string head;      // The stem of its main noun.
  std::string name;      // As an identifier.
  int count = 0;         // In `three scores`.
  int length = 0;        // Its words, but for those before its first noun or adjective.
  int prepositions = 0;
  bool is_plural = false;
  bool is_pronoun = false;
  bool is_bare = false;        // One word, with no article.
  bool is_identifier = false;  // Its one word is no English: `num1`, `payRate`, `x`.
  bool is_another = false;
  bool is_each = false;
  bool is_entered = false;  // It speaks of input: `the number entered`.

  bool has_word(std::string_view stem) const;
  bool has_shade(std::string_view shade) const;
  int ordinal() const;  // 0 if it has none.
};

// Nothing if the words are no such phrase. A `loose` one may hold a clause, as what a user is asked
// for does: `how many hours they worked`.
std::optional<NounPhrase> noun_phrase(std::span<const std::string_view> words, bool loose);

}  // namespace nlpt::names
