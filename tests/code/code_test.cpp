#include <gtest/gtest.h>

#include <random>

#include "code/canonical.h"
#include "code/parse.h"
#include "code/print.h"

namespace nlpt {
namespace {

Code parsed(std::string_view line) { return parse_code(line).value(); }

TEST(Code, PrintsWhatItParsed) {
  for (const char* line : {
           "long long a[N][2] = {{1, 2}}, *p, b = (int)1e9 + 7;",
           "map<string, vector<pair<int, int>>> m;",
           "for (set<int>::iterator it = s.begin(); it != s.end(); ++it) cout << *it << \" \";",
           "for (auto &x : v) { cin >> x; n -= -x; }",
           "else if (a < b && c > (d >> 1)) x = y ? 1 : 2;",
           "int gcd(int a, const vector<int> &b, int c[][3])",
           "vector<int> v(n, 0);",
           "priority_queue<int, vector<int>, greater<int>> q;",
           "sort(a, a + n, [](int x, int y) { return x > y; });",
           "int *a = new int[n];",
           "memset(a, 0, sizeof(a));",
           "x = max<long long>(a, numeric_limits<int>::max());",
           "set = list < map;",
           "case 'a':",
           "while (n--);",
       }) {
    EXPECT_EQ(print(parsed(line)), line);
  }
}

TEST(Code, LeavesABlocksBracesToTheOutline) {
  const Code code = parsed("} else if (std::abs(x) > 0) {");
  EXPECT_TRUE(opens_block(code));
  EXPECT_TRUE(code.at(0).body.at(0).is(Statement::Kind::if_));
  EXPECT_EQ(print(code), "else if (abs(x) > 0)");
}

TEST(Code, TellsAFunctionFromAVariable) {
  EXPECT_TRUE(parsed("int f(int x);")[0].is(Statement::Kind::function));
  EXPECT_TRUE(parsed("int f(x);")[0].is(Statement::Kind::declaration));
}

TEST(Code, LabelsAndJumpsAreStatementsOfTheirOwn) {
  const Code code = parsed("again: goto done;");
  EXPECT_TRUE(code.at(0).is(Statement::Kind::label));
  EXPECT_TRUE(code.at(1).is(Statement::Kind::goto_));
  EXPECT_EQ(print(code), "again:; goto done;");
}

TEST(Code, GroupsByPrecedence) {
  const Expression sum = parse_expression("a - b - c * d").value();
  EXPECT_EQ(print(sum.operands[0]), "a - b");
  EXPECT_EQ(print(sum.operands[1]), "c * d");
  EXPECT_EQ(
      print(Expression::binary(sum, "*", Expression::prefix("-", Expression::prefix("-", sum)))),
      "(a - b - c * d) * - -(a - b - c * d)");
}

TEST(Code, RefusesWhatIsNotWholeStatements) {
  for (const char* line : {"cout << x", "if (a", "int 3;", "f(a,);", "#include <x>", "x = \"a;"}) {
    EXPECT_FALSE(parse_code(line)) << line;
  }
  EXPECT_FALSE(parse_code("x = " + std::string(5000, '(') + "1" + std::string(5000, ')') + ";"));
}

TEST(Code, NestedTemplateArgumentsAreNotReadExponentiallyOften) {
  std::string opening;
  for (int depth = 0; depth < 60; ++depth) opening += "pair<int, ";
  EXPECT_FALSE(parse_code(opening + "x;"));
  const std::string whole = opening + "int" + std::string(60, '>') + " x;";
  EXPECT_EQ(print(parse_code(whole).value()), whole);
}

TEST(Code, RandomTokensThatParseSurviveARoundTrip) {
  const std::vector<std::string> words = {
      "a", "1", "int", "(", ")", "[",  "]",    "{",   "}",      ";", ";", ",",      "=",
      "-", "*", "++",  "<", ">", "if", "else", "for", "vector", "?", ":", "return", "."};
  std::mt19937 random(2);
  int parsed_count = 0;
  for (int round = 0; round < 40000; ++round) {
    std::string line;
    for (std::size_t length = 1 + random() % 7; length > 0; --length)
      line += words[random() % words.size()] + " ";
    const std::optional<Code> code = parse_code(line + ";");
    if (!code) continue;
    ++parsed_count;
    ASSERT_EQ(parse_code(print(*code)), code) << line;
  }
  EXPECT_GT(parsed_count, 500);
}

TEST(Canonical, TrainingFormDropsHabitsThatPseudocodeCannotShow) {
  EXPECT_EQ(training_form("for (i = 0; i < n; ++i) { puts(\"NO\"); }"),
            "for (i = 0; i < n; i++) cout << \"NO\" << endl;");
  EXPECT_EQ(training_form("x = ++i;"), "x = ++i;");
  EXPECT_EQ(training_form("<< endl;"), "<< endl;");
}

}  // namespace
}  // namespace nlpt
