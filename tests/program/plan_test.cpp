#include <gmock/gmock.h>

#include "program/compile_check.h"
#include "program/doubt.h"
#include "program/written_listing.h"

namespace nlpt {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string source_of(std::string_view lines) {
  return make_draft(written_listing(lines), {}).emitted.source;
}

// What the program prints, once the user's compiler has built it.
std::string output_of(std::string_view lines, std::string_view input = "") {
  const std::string source = source_of(lines);
  EXPECT_THAT(source, Not(HasSubstr("TODO")));
  BuildResult build = Compiler::find().value().build(source);
  return build.program ? build.program->run({}, input).output
                       : build.errors.at(0).message + "\n" + source;
}

TEST(Emit, SuppliesMainAndOnlyTheHeadersUsed) {
  EXPECT_EQ(source_of(R"(
string s;
cin >> s;
if (s == "a") cout << 1;
else
  cout << abs(-2);
)"),
            R"(#include <cmath>
#include <iostream>
#include <string>

int main() {
    std::string s;
    std::cin >> s;
    if (s == "a") {
        std::cout << 1;
    } else {
        std::cout << std::abs(-2);
    }
    return 0;
}
)");
}

TEST(Emit, FunctionsAloneGetNoMain) {
  EXPECT_EQ(source_of("auto twice(auto n)\n  return 2 * n;"),
            "long long twice(long long n) {\n    return 2 * n;\n}\n");
}

TEST(Emit, AnUntranslatedLineStaysAsAMarkedCommentThatCannotSwallowTheNext) {
  const Draft draft = make_draft(written_listing("frobnicate it \\\ncout << 1;"), {});
  EXPECT_THAT(draft.emitted.source,
              HasSubstr("// TODO(nlpt): not translated: frobnicate it \\ .\n    std::cout << 1;"));
  EXPECT_NE(draft.plan.lines[0].fault, "");
}

TEST(Emit, NamesChangeOnlyWhereCppForbidsThem) {
  EXPECT_EQ(output_of(R"(
int y1, count;
int sum(int class)
  return class + y1;
int main()
  int max = 4, left = 1;
  y1 = max(max, left);
  int sum = sum(2);
  cout << sum << count;
)"),
            "60");
  EXPECT_THAT(source_of("int max = 1;\ncout << max(max, 2);"), HasSubstr("(max, 2)"));
}

TEST(Emit, ALabelMayShareALibraryName) {
  EXPECT_EQ(output_of("goto end;\ncout << 1;\nend:\n__float128 x = 2.5;\ncout << x;"), "2.5");
}

TEST(Plan, DeclaresEachNameOnce) {
  EXPECT_EQ(output_of("int n = 1;\nint n = 2;\nm = 3; OR int m = 3;\ncout << n << m;"), "23");
}

TEST(Plan, MovesAVariableUsedOutsideItsBlock) {
  EXPECT_EQ(output_of(R"(
cin >> n;
if (n > 0)
  word = "up";
else
  word = "down";
for (int i = 0; i < 3; i++)
  total += i;
cout << word << total << i;
)",
                      "-1"),
            "down33");
}

TEST(Plan, PlacesFunctionsAndTheGlobalsThatTheyUse) {
  EXPECT_EQ(output_of(R"(
int n;
cin >> n;
int table[n];
calls = 0;
cout << even(n) << calls << table[0];
bool even(int k)
  calls = calls + 1;
  table[0] = n;
  return k == 0 || odd(k - 1);
bool odd(int k)
  return k != 0 && even(k - 1);
)",
                      "4"),
            "134");
}

TEST(Plan, AFunctionThatSetsANameFirstHasItsOwn) {
  EXPECT_EQ(output_of("x = 1;\nvoid f()\n  x = 5;\nf();\ncout << x;"), "1");
}

TEST(Plan, InfersTypesFromUsesAcrossFunctions) {
  EXPECT_EQ(output_of(R"(
auto mean(auto xs)
  total = 0;
  for (auto x : xs)
    total += x;
  return total / xs.size();
cin >> s;
values.push_back(0.5);
values.push_back(s.size());
seen[s] = s[0];
cout << mean(values) << seen["abc"];
)",
                      "abc"),
            "1.75a");
}

TEST(Plan, ChoosesTheDeclarationThatLaterLinesAgreeWith) {
  EXPECT_EQ(output_of("int s; OR string s;\ncin >> s;\ncout << s[1];", "xyz"), "y");
  EXPECT_EQ(output_of("int s;\ncin >> s;\nif (s == \"no\") cout << 1;", "no"), "1");
}

TEST(Plan, AnUnquotedWordThatNamesAVariableIsTheVariable) {
  Listing listing = written_listing("int at = 7;\ncout << \"at\";\ncout << \"at\";");
  listing.lines[1].text = "print at";
  EXPECT_THAT(make_draft(listing, {}).emitted.source,
              HasSubstr("std::cout << at;\n    std::cout << \"at\";"));
}

TEST(Plan, RepairsWhatTheTypesSettle) {
  EXPECT_EQ(output_of(R"(
string s = 'ab';
int n = 3;
int a[n];
set<int> seen;
memset(a, -1, sizeof(a));
a[1] = -5;
sort(a, a + n);
seen.push_back(7);
if (s[0] == "a") cout << strlen(s) << a[0] << seen.size() << max(n, s.size(), 2.5);
)"),
            "2-513");
}

TEST(Plan, IntegersHave64BitsAndStartAtZero) {
  EXPECT_EQ(output_of("int a = 100000, c, t[2];\nc++;\ncout << a * a + c + t[1];"), "10000000001");
}

TEST(Plan, ASizeMinusMoreIsNegative) {
  EXPECT_EQ(output_of("string s;\ncout << s.size() - 1;"), "-1");
}

TEST(Plan, ARecursiveCallInLastPlaceIsTheResult) {
  EXPECT_THAT(source_of("int g(int a, int b)\n  if (b == 0) return a;\n  else g(b, a % b);"),
              HasSubstr("return g(b, a % b);"));
}

TEST(Plan, DoTakesTheWhileAfterIt) {
  EXPECT_EQ(output_of("int n = 0;\ndo\n  n++;\nwhile (n < 3)\ncout << n;"), "3");
}

TEST(Plan, AMisspeltNameIsMendedAndNamedAsDoubtful) {
  const Draft draft = make_draft(written_listing("int total = 2;\ncout << totla;"), {});
  EXPECT_THAT(draft.emitted.source, HasSubstr("std::cout << total;"));
  EXPECT_EQ(doubt_of(draft.plan.lines[1], false).note, "'totla' is taken to mean 'total'");
  EXPECT_EQ(doubt_of(draft.plan.lines[0], false).note, "");
}

TEST(Plan, ANumberedNameIsNoMisspellingOfItsNeighbour) {
  const Draft draft = make_draft(written_listing("side1 = 2;\nside2 = 3;\ncout << side1;"), {});
  EXPECT_THAT(draft.emitted.source, HasSubstr("long long side2 = 3;"));
  EXPECT_EQ(doubt_of(draft.plan.lines[1], false).note, "");
}

TEST(Plan, AJumpNeedsItsLabelInTheSameFunction) {
  const Draft draft = make_draft(written_listing("void f()\n  there:\ngoto there;"), {});
  EXPECT_EQ(draft.plan.lines[2].fault, "no line is marked 'there'");
}

TEST(Plan, AnUntranslatedLineKeepsItsLabel) {
  EXPECT_THAT(source_of("goto there;\nthere: missing();"), HasSubstr("there:;"));
}

TEST(Plan, AVectorThatStandsForAnArrayHasRoomUnlessItsLengthMatters) {
  const std::string start = "int n;\ncin >> n;\nint a[n][n], b[n];\n";
  EXPECT_EQ(
      output_of(start + "a[n][n] = b[n] = 7;\nsort(b, b + n);\ncout << a[n][n] << b[0];", "3"),
      "70");
  EXPECT_EQ(output_of(start + "for (int x : a[0]) cout << x;\ncout << b.size();", "3"), "0003");
}

TEST(Plan, ATypeTravelsUpALongChainOfCalls) {
  std::string lines = "cout << f0();\n";
  for (int i = 0; i < 30; ++i) {
    lines += "auto f" + std::to_string(i) + "()\n  return f" + std::to_string(i + 1) + "() + 1;\n";
  }
  EXPECT_THAT(source_of(lines + "auto f30()\n  return 0.5;"), HasSubstr("double f0()"));
}

TEST(Plan, WhatCompilesButCannotBeMeantIsNamed) {
  const Draft draft = make_draft(written_listing(R"(
int a[3], x = 1;
cout << a[-1];
if (x > 5 || 6) x++;
if (x > best) best = x;
cout << 99999999999999999999;
)"),
                                 {});
  EXPECT_EQ(doubt_of(draft.plan.lines[1], false).note, "'a' has no element -1");
  EXPECT_EQ(doubt_of(draft.plan.lines[2], false).note, "'6' is compared with nothing");
  EXPECT_EQ(doubt_of(draft.plan.lines[3], false).note,
            "'best' has no value yet, so it starts at 0");
  EXPECT_THAT(draft.plan.lines[4].fault, HasSubstr("does not fit in 64 bits"));
}

TEST(Plan, AReadingThatIsStillToBeLoweredSharesNoBuild) {
  const Plan plan =
      make_plan(written_listing("x = 1;\nx++; OR nlpt_append(x, 2);"), {}, Breadth::all);
  ASSERT_EQ(plan.lines[1].readings.size(), 2);
  EXPECT_FALSE(plan.lines[1].readings[1].switchable);
}

TEST(Plan, AnIntrinsicWithoutItsArgumentsIsAFault) {
  EXPECT_NE(make_draft(written_listing("nlpt_element() = 1;"), {}).plan.lines[0].fault, "");
}

TEST(CompileCheck, AnErrorRulesOutItsReading) {
  const Listing listing =
      written_listing("int a[2] = {1, 2, 3}; OR int a[3] = {1, 2, 3};\ncout << a[2];");
  Draft draft = make_draft(listing, {});
  EXPECT_TRUE(steer_by_compiler(draft, listing, Compiler::find().value(), {}).passed());
  EXPECT_THAT(draft.emitted.source, HasSubstr("a[3]"));
}

}  // namespace
}  // namespace nlpt
