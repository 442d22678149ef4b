#include "programs/story.h"

#include <gmock/gmock.h>

#include "programs/built.h"

namespace nlpt {
namespace {

std::vector<TranslatedLine> expect_its_output(const Story& story) {
  EXPECT_PRED2(same_words, engine().run(story.text, {.input = story.input}).output, story.output)
      << story.name;
  return engine().translate(story.text, {.check = false}).lines;
}

}  // namespace

void expect_with_no_doubt(const Story& story) {
  for (const TranslatedLine& line : expect_its_output(story))
    EXPECT_EQ(line.status, LineStatus::translated) << story.name << ": " << line.note;
}

void expect_with_its_note(const GuessedStory& guess) {
  EXPECT_THAT(
      expect_its_output(guess.story),
      testing::Contains(testing::Field(&TranslatedLine::note, testing::HasSubstr(guess.note))))
      << guess.story.name;
}

}  // namespace nlpt
