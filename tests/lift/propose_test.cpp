#include "lift/propose.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "lift/line_ends.h"
#include "lift/repairs.h"
#include "text/shipped_model.h"

namespace nlpt {
namespace {

const Translator& shipped() {
  static const Translator translator(shipped_model("translator"), shipped_model("parser"));
  return translator;
}

Listing listing_of(std::string_view text,
                   const std::function<const Translator&()>& translator = shipped) {
  const Outline outline = read_outline(read_document("program.txt", text));
  return propose(outline, recognise(outline), translator, 1, true);
}

// The IR of the line's readings that are, or are not, repairs.
std::string readings_of(const Line& line, bool repairs) {
  std::string all;
  for (const Reading& reading : line.readings) {
    if (reading.repair == repairs) all += to_string(reading.code) + '\n';
  }
  return all;
}

void expect_only_as_repair(const Line& line, std::string_view part) {
  EXPECT_NE(readings_of(line, true).find(part), std::string::npos) << readings_of(line, true);
  EXPECT_EQ(readings_of(line, false).find(part), std::string::npos) << readings_of(line, false);
}

// With `other` as likely as a second reading can be.
bool allows(std::string_view words, std::string_view best, std::string_view other) {
  Line line;
  line.text = words;
  line.readings = {reading_of_cpp(best).value(), reading_of_cpp(other).value()};
  lifting::mark_repairs(line, false);
  return !line.readings[1].repair;
}

TEST(Variants, RespellTheWritersTextsButNoWordOfTheIr) {
  const Listing listing =
      listing_of("A = [4, 9]\nfind the smallest i such that A[i] > 6\nopen \"log\" for append\n");
  const std::string search = readings_of(listing.lines[1], true);
  EXPECT_NE(search.find("gather(\"first\""), std::string::npos);
  EXPECT_EQ(search.find("gather(\"F"), std::string::npos);
  const std::string opening = readings_of(listing.lines[2], true);
  EXPECT_NE(opening.find("\"LOG\", \"append\""), std::string::npos) << opening;
  EXPECT_EQ(opening.find("\"log\", \"A"), std::string::npos);
}

TEST(LineEnds, TheLastPrintIsMainsEvenIfItsHeaderIsClosed) {
  const auto ends_its_line = [](std::string_view header) {
    std::vector<Line> lines(2);
    lines[0].readings = {reading_of_cpp(header).value()};
    lines[1].depth = 1;
    lines[1].readings = {reading_of_cpp("cout << n;").value(),
                         reading_of_cpp("cout << n << endl;").value()};
    const std::string ended = to_string(lines[1].readings[1].code);
    lifting::weigh_line_ends(lines);
    return to_string(lines[1].readings[0].code) == ended;
  };
  EXPECT_TRUE(ends_its_line("int main() {}"));
  EXPECT_FALSE(ends_its_line("void report() {}"));
}

TEST(LineEnds, OnlyTheLastPrintOfALongProgramIsMadeToEndItsLine) {
  Line print;
  print.readings = {reading_of_cpp("cout << n;").value(),
                    reading_of_cpp("cout << n << endl;").value()};
  std::vector<Line> lines(1000, print);
  lifting::weigh_line_ends(lines);
  EXPECT_EQ(lines[998].readings[0].name, print.readings[0].name);
  EXPECT_EQ(lines[999].readings[0].name, print.readings[1].name);
}

TEST(Repairs, AReadingThatContradictsAWordIsARepair) {
  EXPECT_FALSE(allows("print a plus b", "cout << a + b;", "cout << a - b;"));
  EXPECT_FALSE(allows("print a minus b", "cout << a - b;", "cout << b - a;"));
  EXPECT_FALSE(allows("print a", "cout << a;", "cout << a + 1;"));
  EXPECT_FALSE(allows("print a", "cout << a;", "cout << b;"));
  EXPECT_FALSE(allows("if n is even", "if (n % 2 == 0)", "if (n % 2 == 1)"));
  EXPECT_FALSE(allows("if n is even", "if (n % 2 == 0)", "if (n & 1)"));
  EXPECT_FALSE(allows("if a is greater than 18", "if (a > 18)", "if (a >= 18)"));
  EXPECT_FALSE(
      allows("for i = 1 to n inclusive", "for (i = 1; i <= n; i++)", "for (i = 1; i < n; i++)"));
  EXPECT_FALSE(allows("for i = 1 to n", "for (i = 1; i <= n; i++)", "for (i = 0; i <= n; i++)"));
  EXPECT_FALSE(allows("print \"YES\"", "cout << \"YES\";", "cout << \"Yes\";"));
  EXPECT_FALSE(allows("print a and a newline", "cout << a << endl;", "cout << a;"));
  EXPECT_FALSE(allows("x = (a + b) / c", "x = (a + b) / c;", "x = a + b / c;"));
  EXPECT_FALSE(allows("let a, b be integers", "int a, b;", "int a, k;"));
  EXPECT_FALSE(allows("if a", "if (a)", "if (a);"));
  EXPECT_FALSE(allows("for i = 1 to n", "for (i = 1; i <= n; i++)", "for (i = 1; i > n; i++)"));
  EXPECT_FALSE(allows("read n", "cin >> n;", "cin >> n; return 0;"));
  EXPECT_FALSE(allows("print \"Age?\" and read n", "cout << \"Age?\"; cin >> n;", "cin >> n;"));
}

TEST(Repairs, WhatTheWordsLeaveOpenIsAllowed) {
  EXPECT_TRUE(allows("print a and b", "cout << a << b << endl;", "cout << a << ' ' << b;"));
  EXPECT_TRUE(allows("if s[i] is 1", "if (s[i] == 1)", "if (s[i] == '1')"));
  EXPECT_TRUE(allows("x = 5", "x = 5;", "double x = 5;"));
  EXPECT_TRUE(allows("read s", "cin >> s;", "getline(cin, s);"));
  EXPECT_TRUE(allows("x = a plus b over c", "x = a + b / c;", "x = (a + b) / c;"));
  EXPECT_TRUE(allows("print yes", "cout << yes;", "cout << \"YES\";"));
  EXPECT_TRUE(allows("for i = 1 to n", "for (i = 1; i <= n; i++)", "for (int i = 1; i < n; i++)"));
  EXPECT_TRUE(allows("add x to v", "v += x;", "v.push_back(x);"));
  EXPECT_TRUE(allows("if ok is true", "if (ok == true)", "if (ok)"));
  EXPECT_TRUE(allows("sort a", "sort(a.begin(), a.end());", "sort(a, a + n);"));
}

TEST(Repairs, AReadingThatTheWordsBearOutBetterThanTheBestIsAllowed) {
  EXPECT_TRUE(allows("if a is at least 18", "if (a > 18)", "if (a >= 18)"));
}

TEST(Propose, AFormalProgramLoadsNoModelAndEveryOtherReadingIsARepair) {
  const Listing listing =
      listing_of("INPUT N\nTotal ← 0\nFOR i ← 1 TO N\n  Total ← Total + i\nNEXT i\nOUTPUT Total\n",
                 []() -> const Translator& { throw std::logic_error("the model is loaded"); });
  for (const Line& line : listing.lines)
    EXPECT_EQ(std::ranges::count(line.readings, false, &Reading::repair), 1) << line.text;
  expect_only_as_repair(listing.lines[2], "before");
}

TEST(Propose, TheBeamsContradictionsAreRepairs) {
  const Listing listing =
      listing_of("let a, b be integers\nread a and b\nif a is even\n  print a plus b\n");
  expect_only_as_repair(listing.lines[2], "equal(remainder(a, 2), 1)");
  expect_only_as_repair(listing.lines[3], "subtract(a, b)");
  for (const Line& line : listing.lines) {
    std::set<std::string> names;
    for (const Reading& reading : line.readings) EXPECT_TRUE(names.insert(reading.name).second);
  }
}

TEST(Propose, ModOfASubtractionMayBeModuloInTheTranslatorsDialect) {
  const Listing listing =
      listing_of("let a, b, m be integers\nread a, b and m\nset a to (a - b) modulo m\n");
  ASSERT_TRUE(listing.semantics.is_cpp);
  const Reading& second = listing.lines[2].readings.at(1);
  EXPECT_EQ(to_string(second.code), "assign(a, modulo(subtract(a, b), m))");
  EXPECT_FALSE(second.repair);
}

TEST(Propose, APinIsNamedByItsCppOrRefused) {
  EXPECT_EQ(reading_of_cpp("++ x ;").value().name, "x++;");
  EXPECT_FALSE(reading_of_cpp("x = ;"));
}

}  // namespace
}  // namespace nlpt
