// The things that a text has spoken of so far, and which of them a noun phrase means.
//
//   Ask the user for their hourly rate   ->  add
//   Multiply the rate by 40              ->  find gives that one
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "names/noun_phrase.h"

namespace nlpt::names {

inline constexpr int kNoThing = -1;

struct Thing {
  enum class Origin : std::uint8_t { declared, read, constant, computed, counter };

  std::string name;
  std::vector<NounPhrase> descriptions;  // None for a result that has no name yet.
  Origin origin = Origin::declared;      // Of its latest value.
  int line = 0;                          // Where it got that value.
  int mentioned = 0;                     // When it was last spoken of, on a clock of mentions.
  int routine = -1;                      // The header of the routine that last spoke of it.
  int owner = -1;                        // And that of the one that brought it in.
  bool is_list = false;
  bool is_used = false;  // Since it got that value.
  bool was_ever_used = false;
  bool is_input = false;          // It has been read.
  bool is_unnamed = false;        // The text has given it no name.
  bool is_quoted = false;         // The text wrote its name in quotes.
  bool is_named_by_text = false;  // Not merely described, as `a number` is.
  // A step such as `multiply the hours by the rate` changed it, and may prove to have a result of
  // its own.
  bool awaits_a_name = false;
  bool is_named_since = false;  // A mention has used its name since it got that value.
  bool is_accumulator = false;  // It started from a constant, and steps have changed it.
  bool is_live = true;          // An unnamed counter ends with its loop.
  // What the step that gave the value makes, such as `sum` and `total`; empty if it calculated
  // nothing.
  Stems kinds;
  Stems last_words;  // Of the latest mention that called it the current one.

  // The words that brought it in.
  const NounPhrase& introduction() const {
    static const NounPhrase kNone;
    return descriptions.empty() ? kNone : descriptions[0];
  }
};

struct Reference {
  enum class By : std::uint8_t { nothing, name, pronoun, kind, result, group, element };

  By by = By::nothing;
  std::vector<int> things;  // One, but for a group.
  int distance = 0;         // A Likeness: 0 for the very words that introduced it.
  std::vector<int> rivals;  // Others that fit as well.

  bool is_found() const { return by != By::nothing; }
  bool is_within(int likeness) const { return is_found() && distance <= likeness; }
  bool is_loose() const;  // The user should check it.
};

class Things {
 public:
  Reference find(const NounPhrase& phrase) const;
  Reference find_by_name(const NounPhrase& phrase) const;  // By its words alone.
  // The thing that a statement gives a value, where it is no new one.
  int find_target(const NounPhrase& phrase, bool is_read) const;
  int list_of_each(const NounPhrase& phrase) const;  // That `each score` goes through.
  int named(const std::string& name) const;
  // The latest things read, all of them if `count` is 0.
  std::vector<int> inputs(int count = 0) const;
  bool has_word(const std::string& stem) const { return by_word_.contains(stem); }

  Stems recent_words() const;  // Of the latest things.

  int add(const NounPhrase& phrase);  // Under a name that no other has.
  int add_result();                   // One that no words describe yet.
  void describe(int thing, const NounPhrase& phrase);
  void rename(int thing, const std::string& name);
  void mention(int thing);
  void forget(int thing);
  void give_value(int thing, Thing::Origin origin, int line, Stems kinds = {});

  Thing& operator[](int thing) { return things_[static_cast<std::size_t>(thing)]; }
  const Thing& operator[](int thing) const { return things_[static_cast<std::size_t>(thing)]; }
  int size() const { return static_cast<int>(things_.size()); }

  int topic = kNoThing;           // What `it` means.
  std::vector<int> several;       // What `them` means.
  int counter = kNoThing;         // The innermost loop's.
  int result = kNoThing;          // Of the latest calculation.
  int routine = -1;               // The header of the one that the line is in.
  bool has_quoted_names = false;  // Some line has set a name that it wrote in quotes.

 private:
  // Of the things that share a word, and of the inputs and results: this bounds a line's work.
  static constexpr std::size_t kMostRecent = 32;

  static std::span<const int> latest(const std::vector<int>& things);
  static void move_to_end(std::vector<int>& things, int thing);
  std::vector<int> candidates(const NounPhrase& phrase) const;

  Reference by_pronoun(const NounPhrase& phrase) const;
  Reference as_group(const NounPhrase& phrase) const;
  Reference as_list(const NounPhrase& phrase) const;
  Reference by_kind(const NounPhrase& phrase) const;
  Reference as_abbreviation(const NounPhrase& phrase) const;
  Reference as_misspelling(const NounPhrase& phrase) const;
  int latest_where(const std::function<bool(const Thing&)>& test) const;
  Reference as_result(const NounPhrase& phrase) const;

  std::vector<Thing> things_;
  std::unordered_map<std::string, int> by_name_;
  std::unordered_map<std::string, std::vector<int>> by_word_;
  std::vector<int> inputs_;
  std::vector<int> results_;
  int clock_ = 0;
};

}  // namespace nlpt::names
