// Each fuzz target's check, on its seeds and on seeded mutations of them.
#include <gtest/gtest.h>

#include "mutator.h"

namespace nlpt::fuzz {
namespace {

void expect_to_hold(const Target& target, std::size_t mutations) {
  const Inputs seeds = target.seeds();
  ASSERT_FALSE(seeds.empty());
  Inputs inputs = seeds;
  for (std::size_t i = 0; i < mutations; ++i) {
    inputs.push_back(mutated(seeds[i % seeds.size()], seeds, i));
  }
  for (const std::string& input : inputs) {
    ASSERT_NO_THROW(target.check(input)) << testing::PrintToString(input);
  }
}

TEST(Properties, TokensCoverTheirTextAndCodeReadsBack) { expect_to_hold(lexers, 3000); }
TEST(Properties, ADocumentsLinesLeadBackToItsFile) { expect_to_hold(document, 300); }
TEST(Properties, LatexIsRefusedOrLeadsBackToItsFile) { expect_to_hold(latex, 300); }
TEST(Properties, AnOutlineNestsAndDropsNothing) { expect_to_hold(outline, 1000); }
TEST(Properties, AnyOutlineBecomesAWholeFile) { expect_to_hold(grammar, 150); }
TEST(Properties, AnyLiftedCodeBecomesAWholeFile) { expect_to_hold(lift, 150); }
TEST(Properties, ARunKeepsToItsLimitsAndItsFolder) { expect_to_hold(interpreter, 100); }
TEST(Properties, AJudgesFolderIsRefusedOrHasTests) { expect_to_hold(folders, 200); }
TEST(Properties, TreesReadBackAndKeepTheirWords) { expect_to_hold(trees, 1000); }
TEST(Properties, TablesAndResultsLoseNoRow) { expect_to_hold(tables, 1000); }
TEST(Properties, TestFilesReadBack) { expect_to_hold(test_files, 1000); }
TEST(Properties, AModelIsRefusedOrRuns) { expect_to_hold(models, 300); }
TEST(Properties, AnIndexIsRefusedOrAnswers) { expect_to_hold(indexes, 1000); }

}  // namespace
}  // namespace nlpt::fuzz
