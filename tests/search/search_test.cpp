#include "search/search.h"

#include <gmock/gmock.h>

#include "search/written_listing.h"

namespace nlpt {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const Compiler* installed_compiler() {
  static const Compiler compiler =
      Compiler::find({.cache = NLPT_BINARY_DIR "/test-cache/nlpt"}).value();
  return &compiler;
}

SearchResult search_for(std::string_view lines, const std::vector<TestCase>& tests,
                        SearchOptions options = {}, const Compiler* compiler = nullptr) {
  SearchSpace space{written_listing(lines)};
  options.budget = options.budget.value_or(100);
  options.comparison.exact = true;
  return search(space, tests, compiler, options);
}

constexpr std::string_view kSum = R"(
int n, sum = 0;
cin >> n;
for (int i = 1; i < n; i++) OR for (int i = 2; i < n; i++) OR for (int i = 1; i <= n; i++)
  sum += i; OR sum -= i; OR sum += 2 * i;
cout << sum << endl; OR cout << sum; OR cout << sum << " ";
)";

// Prints 2, by a call that only a compiler knows.
const std::string kForeign = "cout << __builtin_ctz(4);";

TEST(Search, ARightProgramCostsOneTrialAndNeedsNoCompiler) {
  const SearchResult result = search_for(kSum, {{"", "4", "6\n"}});
  EXPECT_EQ(result.checks.report.passed, 1);
  EXPECT_EQ(result.trials, 1);
  EXPECT_EQ(result.builds, 0);
  EXPECT_TRUE(result.checks.interpreted);
  EXPECT_FALSE(result.checks.build);
}

TEST(Search, MendsABoundAndASeparatorAndBuildsOnlyTheResult) {
  const SearchResult result =
      search_for(kSum, {{"", "4", "10 "}, {"", "5", "15 "}}, {}, installed_compiler());
  EXPECT_EQ(result.checks.report.passed, 2);
  EXPECT_THAT(result.draft.choices.readings, ElementsAre(0, 0, 2, 0, 2));
  EXPECT_LE(result.trials, 8);
  EXPECT_EQ(result.builds, 1);
  EXPECT_TRUE(result.checks.ran_compiled);
  EXPECT_FALSE(result.needed_compiler);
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
  EXPECT_EQ(result.checks.report.passed, 1);
  EXPECT_EQ(result.trials, 2);
}

TEST(Search, SpendsNoTrialOnAReadingThatDoesNotFitOrGivesTheSameCode) {
  const SearchResult result =
      search_for("cout << 1; OR frobnicate(); OR cout << (1); OR cout << 2;", {{"", "", "2"}});
  EXPECT_EQ(result.checks.report.passed, 1);
  EXPECT_EQ(result.trials, 2);
}

TEST(Search, CutsOffAnEndlessLoop) {
  const SearchResult result =
      search_for("int n = 3;\nwhile (n > 0)\n  n = n * 1; OR n--;\ncout << n;", {{"", "", "0"}});
  EXPECT_EQ(result.checks.report.passed, 1);
}

TEST(Search, ChangesTheTypeOfAnInputThatUseLeavesOpen) {
  const SearchResult result = search_for("cin >> x;\ncout << x * 2;", {{"", "1.25", "2.5"}});
  EXPECT_EQ(result.checks.report.passed, 1);
  EXPECT_THAT(result.draft.emitted.source, HasSubstr("double x"));
}

TEST(Search, RightOutputIsNoPassIfTheRunThenStops) {
  const SearchResult result =
      search_for("int n = 0;\ncout << 1;\nn = 1 / n;", {{"", "", "1"}}, {.budget = 1});
  EXPECT_EQ(result.checks.report.passed, 0);
  const Diagnostic error = result.checks.report.failure.value().error.value();
  EXPECT_EQ(error.problem, Problem::division_by_zero);
  EXPECT_EQ(error.line, 3);
}

TEST(Search, OnlySuggestsARepairUnlessItIsAllowed) {
  constexpr std::string_view kLines =
      "int a, b;\ncin >> a >> b;\ncout << a + b; OR REPAIR cout << a - b;";
  const std::vector<TestCase> tests = {{"", "7 2", "5"}};
  const SearchResult refused = search_for(kLines, tests);
  EXPECT_EQ(refused.checks.report.passed, 0);
  EXPECT_FALSE(refused.repairs.any());
  EXPECT_THAT(refused.draft.emitted.source, HasSubstr("a + b"));
  EXPECT_THAT(refused.suggestion.value().repairs.lines, ElementsAre(2));

  const SearchResult allowed = search_for(kLines, tests, {.repair = true});
  EXPECT_EQ(allowed.checks.report.passed, 1);
  EXPECT_THAT(allowed.repairs.lines, ElementsAre(2));
  EXPECT_FALSE(allowed.suggestion);
}

TEST(Search, TakesAnUnlikelyReadingBeforeItLooksAtARepair) {
  const SearchResult result =
      search_for("cout << 1; OR REPAIR cout << 1 + 1; OR cout << 2;", {{"", "", "2"}});
  EXPECT_THAT(result.draft.choices.readings, ElementsAre(2));
  EXPECT_EQ(result.trials, 2);
}

TEST(Search, LeavesAPinnedLineAlone) {
  SearchSpace space{written_listing("cout << 1; OR cout << 2;"), {{0, {}}}};
  const std::vector<TestCase> tests = {{"", "", "2"}};
  EXPECT_EQ(search(space, tests, nullptr, {.budget = 10}).trials, 1);
}

TEST(Search, ANeighbourThatNeedsABuildWaitsAndWithoutACompilerIsSkipped) {
  const std::vector<TestCase> tests = {{"", "", "2"}};
  const std::string lines = "cout << 1; OR " + kForeign;
  EXPECT_EQ(search_for(lines + " OR cout << 2;", tests, {}, installed_compiler()).trials, 2);
  EXPECT_EQ(search_for(lines, tests).trials, 1);

  const SearchResult built = search_for(lines, tests, {}, installed_compiler());
  EXPECT_EQ(built.checks.report.passed, 1);
  EXPECT_FALSE(built.checks.interpreted);
  EXPECT_TRUE(built.needed_compiler);
}

TEST(Search, AFirstProgramThatNeedsAnAbsentCompilerIsNotTested) {
  const SearchResult result = search_for(kForeign, {{"", "", "2"}});
  EXPECT_TRUE(result.untestable);
  EXPECT_EQ(result.checks.report.tried, 0);
}

TEST(Search, AReadingThatDoesNotBuildCostsATrialAndIsDropped) {
  const SearchResult result = search_for("cout << __builtin_ctz(\"four\"); OR cout << 2;",
                                         {{"", "", "2"}}, {}, installed_compiler());
  EXPECT_EQ(result.checks.report.passed, 1);
  EXPECT_EQ(result.trials, 2);
}

TEST(Search, StopsAtItsBudgetWithTheFirstFailureAndSuspects) {
  const std::vector<TestCase> tests = {{"", "4", "6\n"}, {"", "3", "no such output\n"}};
  const SearchResult result = search_for(kSum, tests, {.budget = 6});
  EXPECT_EQ(result.trials, 6);
  EXPECT_EQ(result.checks.report.passed, 1);
  EXPECT_EQ(result.checks.report.failure.value().index, 1);
  EXPECT_THAT(result.suspects, Contains(2));
  EXPECT_EQ(search_for(kSum, tests, {.budget = 6}).draft.choices, result.draft.choices);
}

TEST(Search, ASmallerBudgetStopsEarlierOnTheSamePath) {
  const std::vector<TestCase> tests = {{"", "4", "20 "}, {"", "5", "30 "}};
  const int needed = search_for(kSum, tests, {.repair = true}).trials;
  EXPECT_EQ(search_for(kSum, tests, {.budget = needed, .repair = true}).checks.report.passed, 2);
  EXPECT_EQ(search_for(kSum, tests, {.budget = needed - 1, .repair = true}).checks.report.passed,
            0);
}

TEST(Search, ThreadsChangeNeitherItsTrialsNorItsResult) {
  std::string lines = "int sum = 0;\n";
  for (const int digit : {1, 10, 100, 1000}) {
    for (int times = 1; times <= 5; ++times)
      lines += "sum += " + std::to_string(digit * times) + (times < 5 ? "; OR " : ";\n");
  }
  lines += "cout << sum;";
  const std::vector<TestCase> tests{{"", "", "4253"}};
  const SearchResult alone = search_for(lines, tests, {.budget = 700, .threads = 1});
  const SearchResult shared = search_for(lines, tests, {.budget = 700, .threads = 3});
  EXPECT_THAT(alone.draft.choices.readings, ElementsAre(0, 2, 4, 1, 3, 0));
  EXPECT_GT(alone.trials, 50);
  EXPECT_EQ(shared.trials, alone.trials);
  EXPECT_EQ(shared.draft.choices, alone.draft.choices);
}

TEST(Search, OfReadingsThatAreOneInCppOneIsAlwaysKept) {
  std::string lines = "int sum = 0;\n";
  for (const std::string digit : {"1", "10", "100", "1000", "10000"}) {
    const std::string twins = " OR sum += 2 * " + digit + "; OR sum += (2 * " + digit + ");";
    lines += "sum += " + digit + ";" + twins + twins + " OR sum -= " + digit + ";\n";
  }
  lines += "cout << sum;";
  EXPECT_EQ(search_for(lines, {{"", "", "22222"}}, {.budget = 1000}).checks.report.passed, 1);
  // There are three programs for each line, and each has one trial.
  EXPECT_EQ(search_for(lines, {{"", "", "no"}}, {.budget = 243}).trials, 243);
}

TEST(Draft, ToBeRunItTakesACloseReadingThatNeedsNoCompiler) {
  const SearchSpace space{written_listing(kForeign + " OR cout << 2;")};
  Draft draft = make_draft(space.listing, {{0}});
  ASSERT_TRUE(draft.needs_compiler());
  prefer_interpretable(draft, space, {});
  EXPECT_THAT(draft.choices.readings, ElementsAre(1));
}

TEST(TrialRuns, AfterManyQuickProgramsALongRunIsTakenForEndless) {
  const Listing listing =
      written_listing("int n = 0;\nwhile (n < 5) OR while (n < 200000)\n  n++;\ncout << n;");
  const Draft brief = make_draft(listing, {{0, 0, 0, 0}});
  const Draft lengthy = make_draft(listing, {{0, 1, 0, 0}});
  const std::vector<TestCase> tests = {{"", "", "0"}};
  const auto outcome_after = [&](int quick, int long_ones) {
    TrialRuns runs(tests, {}, nullptr);
    const auto trial = [&](const Draft& draft) {
      const std::optional<Verdict> verdict = runs.judge(draft, runs.terms(), {});
      runs.learn_from(draft, verdict);
      return verdict.value().failure.value().run.outcome;
    };
    trial(brief);
    for (int i = 0; i < long_ones; ++i) trial(lengthy);
    for (int i = 1; i < quick; ++i) trial(brief);
    return trial(lengthy);
  };
  EXPECT_EQ(outcome_after(99, 0), Outcome::finished);
  EXPECT_EQ(outcome_after(100, 0), Outcome::endless);
  EXPECT_EQ(outcome_after(100, 1), Outcome::finished);
}

}  // namespace
}  // namespace nlpt
