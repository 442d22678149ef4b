// What the names stage knows of single words. All are in lower case, unless it says otherwise.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nlpt::names {

enum class WordClass : std::uint8_t {
  content,  // Any word that is in no other class.
  determiner,
  preposition,  // One that a name may hold.
  neutral,      // It says nothing beside another word.
  shade,        // An adjective that a later mention may leave out: `current`, `running`.
  clause,       // Only a loose phrase holds it.
  command,      // It starts a statement, and so no phrase of several words.
  boundary,     // No phrase holds it.
};

WordClass class_of(std::string_view word);
bool is_command(std::string_view word);
bool is_determiner(std::string_view word);
bool is_participle(std::string_view word);
bool is_plural_noun(std::string_view word);
bool is_digits(std::string_view word);
int count_in(std::string_view word);  // Of `3` or `three`; otherwise 0.

// One spelling for all that mean the same: `num`, `numbers` and `number`. `first` is 1.
std::string stem_of(std::string_view word);
bool are_synonyms(std::string_view word, std::string_view other);
std::vector<std::string> verbs_of_gerund(std::string_view word);  // It may be of any of them.
std::string_view measure_of(std::string_view adjective);          // `age`, for `how old`.

// These take a stem.
bool names_a_size(std::string_view stem);
bool names_a_list(std::string_view stem);
bool names_a_text(std::string_view stem);
bool picks_some(std::string_view stem);  // `odd` and `unique` leave some of the items out.

// These take a word as it is written.
std::vector<std::string> parts_of(std::string_view word);  // `payRate2` is pay, rate and 2.
bool looks_like_an_identifier(std::string_view word);

}  // namespace nlpt::names
