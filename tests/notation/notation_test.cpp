// The grammar alone, with no translator, from text to a program that runs.
#include "notation/notation.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "code/parse.h"
#include "judge/compiler.h"
#include "judge/run_tests.h"
#include "program/compile_check.h"
#include "program/doubt.h"
#include "text/files.h"
#include "text/words.h"

namespace nlpt {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::filesystem::path kPrograms = NLPT_SOURCE_DIR "/tests/data/notations";

Outline outline_of_text(std::string_view text) {
  LineReader reader = LineReader::of_text("p.txt", text);
  return read_outline(reader);
}

Readings no_readings(const std::vector<bool>& /*wanted*/) { return {}; }

Draft draft_of(std::string_view text, std::string_view name = {},
               const Translate& translate = no_readings) {
  const Outline outline = outline_of_text(text);
  const Notation notation = recognise(outline, name);
  const Readings readings = read_lines(outline, notation, translate);
  Listing listing{.formal = !notation.declares};
  for (std::size_t i = 0; i < readings.size(); ++i)
    listing.lines.push_back({outline.lines[i], readings[i]});
  return make_draft(listing, {});
}

std::string cpp_of(std::string_view text, std::string_view name = {},
                   const Translate& translate = no_readings) {
  return draft_of(text, name, translate).emitted.source;
}

void expect_to_pass(const std::string& source, std::span<const TestCase> tests) {
  static const Compiler compiler = Compiler::find().value();
  ASSERT_THAT(source, Not(HasSubstr("TODO")));
  BuildResult build = compiler.build_trial(tests.empty() ? source + "int main() {}\n" : source);
  ASSERT_TRUE(build.program) << build.errors.at(0).message << "\n" << source;
  const TestReport report = run_tests(*build.program, tests);
  EXPECT_FALSE(report.failure) << "It printed:\n" << report.failure->run.output << source;
}

// `plain` programs are in the translator's own dialect, and need it.
std::vector<std::string> program_names() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(kPrograms)) {
    const std::string name = file.path().stem().string();
    if (file.path().extension() == ".txt" && !name.starts_with("plain")) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

class NotationProgram : public testing::TestWithParam<std::string> {};

// One with no tests is only procedures, which must compile.
TEST_P(NotationProgram, PassesItsTestsOnTheFirstReading) {
  const std::filesystem::path tests = kPrograms / (GetParam() + ".tests");
  expect_to_pass(cpp_of(read_bytes(kPrograms / (GetParam() + ".txt"))),
                 exists(tests) ? read_test_cases(tests) : std::vector<TestCase>());
}

INSTANTIATE_TEST_SUITE_P(All, NotationProgram, testing::ValuesIn(program_names()),
                         [](const auto& program) {
                           std::string name = program.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

// Each is a fence named for its notation, and then "With input `...` it prints `...`".
TEST(Notation, TheManualsExamplesRun) {
  const std::string page = read_bytes(NLPT_SOURCE_DIR "/docs/notations.md");
  for (const std::string& name : notation_names()) {
    const std::size_t start = page.find("```" + name + "\n");
    ASSERT_NE(start, std::string::npos) << name;
    const std::size_t first = page.find('\n', start);
    const std::size_t end = page.find("```\n", first);
    const std::string program = page.substr(first, end - first);
    const std::vector<std::string_view> quoted = split(std::string_view(page).substr(end + 3), '`');
    EXPECT_EQ(notation_names()[static_cast<int>(recognise(outline_of_text(program)).style)], name);
    const TestCase test{name, std::string(quoted[1]), std::string(quoted[3])};
    expect_to_pass(cpp_of(program), std::span(&test, 1));
  }
}

TEST(Notation, DeclarationsInWordsMarkTheTranslatorsDialect) {
  EXPECT_TRUE(
      recognise(outline_of_text("let a, b be integers\nread a and b\nprint a / b")).declares);
  EXPECT_FALSE(recognise(outline_of_text("read an integer a\nset b to 2\nprint a / b")).declares);
}

TEST(Notation, ANameOverridesWhatIsRecognised) {
  const std::string_view program = "xs ← [4, 5]\nOUTPUT xs[1]";
  EXPECT_THAT(cpp_of(program, "ap"), HasSubstr("xs[0]"));
  EXPECT_THAT(cpp_of(program, "aqa"), HasSubstr("xs[1]"));
  EXPECT_THROW(cpp_of(program, "latin"), Error);
}

TEST(Notation, ALineThatCouldGoEitherWayHasTwoCloseReadings) {
  for (const std::string line : {"set b to n / 2", "for i from 0 to n, print i"}) {
    const std::vector<Candidate> readings =
        read_lines(outline_of_text("read n\n" + line), {}, no_readings)[1];
    ASSERT_GE(readings.size(), 2) << line;
    EXPECT_LT(readings[0].score - readings[1].score, 1) << line;
  }
}

TEST(Notation, TheTranslatorsLinesGetTheNotationsOperatorsAndIndexes) {
  const auto translate = [](const std::vector<bool>& wanted) {
    EXPECT_THAT(wanted, testing::ElementsAre(false, true));
    return Readings{{}, {{*parse_code("cout << A[2] / 2;")}}};
  };
  EXPECT_THAT(cpp_of("A = [3, 5]\nreveal how much half the second is", "clrs", translate),
              HasSubstr("A[1] / 2.0"));
}

TEST(Notation, AHyphenSubtractsUnlessItIsPartOfAName) {
  EXPECT_THAT(cpp_of("read a, b\nbest-sum := a-b\nprint best-sum"),
              HasSubstr("long long best_sum = a - b;"));
}

TEST(Notation, SupportIsWrittenOnlyWhereUsedAndGivesWayToTheUsersNames) {
  EXPECT_THAT(cpp_of("read n\nprint n ^ 2", "wiki"), Not(HasSubstr("power")));
  EXPECT_THAT(cpp_of("read power\nprint 2 ^ power", "wiki"), HasSubstr("power_(2, power)"));
}

TEST(Notation, TheUsersNamesAreNeverTakenForIntrinsics) {
  EXPECT_THAT(cpp_of("nlpt_index := 1\nprint nlpt_index + 1"), HasSubstr("nlpt_index = 1;"));
}

TEST(Notation, ALineTooTangledToReadIsMarkedAndNotGuessed) {
  const std::string line = "x := " + std::string(900, '(') + "1" + std::string(900, ')');
  EXPECT_THAT(cpp_of(line), HasSubstr("not translated"));
}

TEST(Notation, ALineWhoseCodeWouldDoubleWithEachLevelIsMarked) {
  std::string test = "x";
  for (int level = 0; level < 40; ++level) test = "(" + test + " in [1, 2])";
  EXPECT_THAT(cpp_of("x := 1\nprint " + test), HasSubstr("not translated"));
}

TEST(Notation, ARealRemainderStatesEachOperandOnce) {
  std::string line = "print (x - 1)";
  for (int level = 0; level < 12; ++level) line += " mod 2.5";
  EXPECT_LT(cpp_of("x := 1.5\n" + line).size(), 1000);
}

TEST(Notation, TooManyLabelsForOneBlockAreMarked) {
  std::string program = "x ← 1\nCASE OF x\n";
  for (int label = 0; label < 12; ++label) {
    for (int value = 0; value < 100; ++value) program += value == 0 ? "  1" : ", 1";
    program += " :\n";
  }
  EXPECT_THAT(cpp_of(program + "    OUTPUT x\nENDCASE"), HasSubstr("not translated"));
}

TEST(Notation, ALineThatMayNotMeanWhatItBecomesIsNamed) {
  for (const std::string last : {"if n > 0", "if n > 0 then print n\nelse", "print the total cost",
                                 "while n > 0\n  exit", "print \"Next: \" + n + 1"}) {
    EXPECT_NE(doubt_of(draft_of("read n\n" + last).plan.lines.back(), false).note, "") << last;
  }
}

TEST(Notation, AJumpToNoStepIsMarked) {
  EXPECT_EQ(draft_of("1. read n\n2. go to step 9").plan.lines[1].fault,
            "no line is marked 'step_9'");
}

TEST(Notation, TheTranslatorMayNeitherInventAVariableNorDropACondition) {
  const auto second_line = [](const std::string& program, const char* code) {
    const auto translate = [&](const std::vector<bool>& /*wanted*/) {
      return Readings{{}, {{*parse_code(code), -2}}};
    };
    return read_lines(outline_of_text("read n\n" + program), {}, translate)[1];
  };
  EXPECT_TRUE(second_line("frobnicate the widget", "widget = 0;").empty());
  EXPECT_TRUE(second_line("feed the cat", "cin >> cat;").empty());
  EXPECT_FALSE(second_line("wipe the widget\nprint widget", "widget = 0;").empty());
  EXPECT_TRUE(second_line("reveal n if the moon is up", "cout << n;").empty());
}

}  // namespace
}  // namespace nlpt
