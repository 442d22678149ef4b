// How far a noun phrase is from the words that a thing is known by.
#pragma once

#include "names/things.h"

namespace nlpt::names {

// The distances, from the nearest.
enum Likeness : std::uint8_t {
  kSameWords,
  kOtherShade,   // `the running total` for `total`
  kShortened,    // `the rate` for `hourly rate`
  kPartOfIt,     // `celsius` for `celsius temperature`
  kByKind,       // `the number` for what was last read
  kLengthened,   // `the area of the room` for `area`
  kUnnamed,      // `the pay` for a result that has no name
  kOtherNumber,  // `scores` for `score`
  kAddsAWord,    // `the hours owed` for `hours`
  kSharesAWord,  // `the pay rate` for `hourly rate`
  kUnlike,
};

Likeness likeness(const NounPhrase& phrase, const Thing& thing);

// Whether its words could stand for any input: `the second number`, `user input`.
bool is_generic(const NounPhrase& phrase);

// Whether they could stand for any list: `the sorted array`, `the elements of the list`.
bool speaks_of_a_list(const NounPhrase& phrase);

}  // namespace nlpt::names
