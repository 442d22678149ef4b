#include "program/search.h"

#include <gmock/gmock.h>

#include "program/trial_runs.h"
#include "program/variants.h"
#include "program/written_listing.h"

namespace nlpt {
namespace {

using testing::Contains;
using testing::HasSubstr;

SearchResult search_for(std::string_view lines, const std::vector<TestCase>& tests,
                        int budget = 100) {
  Listing listing = written_listing(lines);
  for (Line& line : listing.lines) add_variants(line.candidates, 10);
  return search(listing, {}, tests, Compiler::find().value(),
                {.budget = budget, .comparison = {.exact = true}});
}

constexpr std::string_view kSum = R"(
int n, sum = 0;
cin >> n;
for (int i = 1; i < n; i++)
  sum += i;
cout << sum << endl;
)";

TEST(Search, ARightProgramCostsOneTrialAndOneBuild) {
  const SearchResult result = search_for(kSum, {{"", "4", "6\n"}});
  EXPECT_EQ(result.report.passed, 1);
  EXPECT_EQ(result.trials, 1);
  EXPECT_EQ(result.builds, 1);
}

TEST(Search, MendsABoundAndASeparatorInOneSharedBuild) {
  const SearchResult result = search_for(kSum, {{"", "4", "10 "}, {"", "5", "15 "}});
  EXPECT_EQ(result.report.passed, 2);
  EXPECT_THAT(result.draft.emitted.source, HasSubstr("i <= n"));
  EXPECT_THAT(result.draft.emitted.source, HasSubstr("<< sum << \" \";"));
  EXPECT_LE(result.trials, 5);
  EXPECT_EQ(result.builds, 3);
}

TEST(Search, SpendsNoTrialOnALineThatNoFailingTestRuns) {
  const SearchResult result = search_for(R"(
int n;
cin >> n;
if (n > 100)
  cout << 1; OR cout << 2; OR cout << 3; OR cout << 4;
else
  cout << 5; OR cout << 6;
)",
                                         {{"", "1", "6"}});
  EXPECT_EQ(result.report.passed, 1);
  EXPECT_EQ(result.trials, 2);
}

TEST(Search, CutsOffAnEndlessLoop) {
  const SearchResult result =
      search_for("int n = 3;\nwhile (n > 0)\n  n = n * 1; OR n--;\ncout << n;", {{"", "", "0"}});
  EXPECT_EQ(result.report.passed, 1);
}

TEST(Search, ChangesTheTypeOfAnInputThatUseLeavesOpen) {
  const SearchResult result = search_for("cin >> x;\ncout << x * 2;", {{"", "1.25", "2.5"}});
  EXPECT_EQ(result.report.passed, 1);
  EXPECT_THAT(result.draft.emitted.source, HasSubstr("double x"));
}

TEST(Search, AReadingThatDoesNotBuildCostsATrialAndIsDropped) {
  const SearchResult result = search_for(
      "cout << 1; OR cout << [](int x) { return y; }(1); OR cout << 2;", {{"", "", "2"}});
  EXPECT_EQ(result.report.passed, 1);
  EXPECT_EQ(result.trials, 3);
}

TEST(Search, StopsAtItsBudgetWithTheFirstFailureAndSuspects) {
  const std::vector<TestCase> tests = {{"", "4", "6\n"}, {"", "3", "no such output\n"}};
  const SearchResult result = search_for(kSum, tests, 6);
  EXPECT_EQ(result.trials, 6);
  EXPECT_EQ(result.report.passed, 1);
  EXPECT_EQ(result.report.failure.value().index, 1);
  EXPECT_THAT(result.suspects, Contains(2));
  EXPECT_EQ(search_for(kSum, tests, 6).draft.emitted.source, result.draft.emitted.source);
}

// One build of the lines as they are written, with reading i of a line being its ith.
struct OneBuild {
  explicit OneBuild(std::string_view lines) : listing(written_listing(lines)) {}

  Listing listing;
  Compiler compiler = Compiler::find().value();
  Scaffolds scaffolds{listing, compiler, {}, [] { return false; }};
  Scaffold& scaffold = *scaffolds.add({}, {.failure = TestFailure{}, .worst = Difference::content},
                                      &Scaffold::readings);
};

TEST(TrialRuns, RunsATestAgainOnlyIfItReachesTheChangedLine) {
  OneBuild built(
      "int n;\ncin >> n;\nif (n > 0)\n  cout << 1; OR cout << 2;\nelse\n  cout << 3; OR cout << "
      "4;");
  const std::vector<TestCase> tests = {{"", "5", "2"}};
  std::atomic<bool> no_more_runs = false;
  TrialRuns runs(tests, {}, {&no_more_runs});
  EXPECT_EQ(runs.judge(built.scaffold, {}).failure.value().run.output, "1");
  EXPECT_TRUE(runs.judge(built.scaffold, {{3, 1}}).passes());
  no_more_runs = true;
  EXPECT_EQ(runs.judge(built.scaffold, {{5, 1}}).failure.value().run.output, "1");
  EXPECT_TRUE(runs.judge(built.scaffold, {{3, 1}, {5, 1}}).passes());
}

TEST(TrialRuns, ALoopThatCrashesAsItStartsHasBeenReached) {
  OneBuild built(
      "int zero = 0;\nfor (int i = 1 / zero; i < 2; i++) OR for (int i = 1; i < 2; i++)\n"
      "  cout << i;");
  const std::vector<TestCase> tests = {{"", "", "1"}};
  TrialRuns runs(tests, {}, {});
  runs.judge(built.scaffold, {});
  EXPECT_TRUE(runs.judge(built.scaffold, {{1, 1}}).passes());
}

TEST(TrialRuns, AfterManyQuickProgramsALongRunIsTakenForEndless) {
  OneBuild built("int n = 0;\nwhile (n < 5) OR while (n < 500000)\n  n++;\ncout << n;");
  const std::vector<TestCase> tests = {{"", "", "0"}};
  const auto outcome_after = [&](int quick, int long_ones) {
    TrialRuns runs(tests, {}, {});
    runs.judge(built.scaffold, {});
    for (int i = 0; i < long_ones; ++i) runs.judge(built.scaffold, {{1, 1}});
    for (int i = 1; i < quick; ++i) runs.judge(built.scaffold, {});
    return runs.judge(built.scaffold, {{1, 1}}).failure.value().run.outcome;
  };
  EXPECT_EQ(outcome_after(99, 0), Outcome::finished);
  EXPECT_EQ(outcome_after(100, 0), Outcome::endless);
  EXPECT_EQ(outcome_after(100, 1), Outcome::finished);
}

}  // namespace
}  // namespace nlpt
