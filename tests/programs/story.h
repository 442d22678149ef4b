// A listing in English, with an input and what it then prints.
#pragma once

#include <ostream>

namespace nlpt {

struct Story {
  const char* name;
  const char* text;
  const char* input;
  const char* output;

  friend std::ostream& operator<<(std::ostream& out, const Story& one) { return out << one.name; }
};

struct GuessedStory {
  Story story;
  const char* note;  // Some line's note holds these words.
};

void expect_with_no_doubt(const Story& story);
void expect_with_its_note(const GuessedStory& guess);

}  // namespace nlpt
