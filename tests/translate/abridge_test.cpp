#include "translate/abridge.h"

#include <gmock/gmock.h>

#include "code/canonical.h"
#include "code/parse.h"
#include "code/print.h"
#include "text/shipped_model.h"
#include "translate/coverage.h"
#include "translate/misspelling.h"

namespace nlpt {
namespace {

const Translator& shipped() {
  static const Translator translator(shipped_model("translator"), shipped_model("parser"));
  return translator;
}

LineQuery after_declarations(const std::string& text, Block block = Block::no) {
  ContextTracker tracker;
  tracker.next("let a, b, c, d, e, f, g, h, k, m, n, p be integers", 0, Block::no);
  return {text, tracker.next(text, 0, block)};
}

std::string meaning_of(const std::string& code) { return print(tidied(parse_code(code).value())); }

std::string best_meaning(const LineQuery& line) {
  const Hypotheses hypotheses = translate_abridged(shipped(), {line}, {.n_best = 5}).at(0);
  return meaning_of(std::ranges::max(hypotheses, {}, &Hypothesis::score).code);
}

TEST(Abridge, CopiesAnExpressionTooLongForTheNetwork) {
  std::string sum = "a";
  for (int i = 2; i < 60; ++i) sum += " + b * " + std::to_string(i);
  EXPECT_EQ(best_meaning(after_declarations("increase n by " + sum)),
            meaning_of("n += " + sum + ";"));
}

TEST(Abridge, KeepsEveryItemOfALongList) {
  EXPECT_EQ(best_meaning(after_declarations("read p, a, n, b, m, c, k, d, h, e, g, f")),
            meaning_of("cin >> p >> a >> n >> b >> m >> c >> k >> d >> h >> e >> g >> f;"));
}

TEST(Abridge, KeepsEveryClauseOfALongCondition) {
  EXPECT_EQ(
      best_meaning(after_declarations(
          "if a is greater than or equal to b and c is less than d and e is 3 and f is 4 or g is 5",
          Block::yes)),
      meaning_of("if (a >= b && c < d && e == 3 && f == 4 || g == 5)"));
}

TEST(Abridge, RespellsKeywordsButNotNamesOrOtherFormsOfThem) {
  EXPECT_EQ(with_keywords_respelt({"delcare integers and raed them"}),
            "declare integers and read them");
  ContextTracker tracker;
  tracker.next("let reed be an integer", 0, Block::no);
  EXPECT_EQ(with_keywords_respelt({"print reed", tracker.next("print reed", 0, Block::no)}),
            "print reed");
}

TEST(Coverage, LowersWhatLeavesOutANameAndDropsWhatPassesOverUnknownWords) {
  Hypotheses reads = {{"cin >> b;", -0.5F}, {"cin >> b >> c;", -1}};
  weigh_coverage(reads, after_declarations("read b and c"), shipped());
  EXPECT_LT(reads.at(0).score, reads.at(1).score);
  Hypotheses guesses = {{"n++;", -0.1F}};
  weigh_coverage(guesses, after_declarations("frobnicate n wibblingly"), shipped());
  EXPECT_THAT(guesses, testing::IsEmpty());
}

}  // namespace
}  // namespace nlpt
