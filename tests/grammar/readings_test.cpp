#include <gmock/gmock.h>

#include "grammar/reading.h"
#include "ir/template.h"

namespace nlpt {
namespace {

// The last line's readings, where the translator reads that line as `code`.
std::vector<Reading> with_translator(std::string_view text, std::string_view code) {
  const Outline outline = outline_of_text(text);
  return read_lines(outline, recognise(outline),
                    [&](const std::vector<bool>& wanted) {
                      Readings readings(wanted.size());
                      Reading reading{.score = -0.5F, .name = "translator"};
                      ir::Template(code).fill({}, {}, reading.code);
                      if (wanted.back()) readings.back().push_back(reading);
                      return readings;
                    })
      .back();
}

TEST(Readings, TheTranslatorOnlyRepairsALineThatTheGrammarReads) {
  const auto readings = with_translator("read a\nprint a plus 1", "print(subtract(@a, 1))");
  ASSERT_EQ(readings.size(), 2);
  EXPECT_EQ(readings[0].name, "print(add(a, 1))");
  EXPECT_TRUE(readings[0].from_grammar);
  EXPECT_TRUE(readings[1].repair);
  EXPECT_FLOAT_EQ(readings[1].score, -8.5F);
}

TEST(Readings, AGuessCompetesWithTheTranslator) {
  const auto readings = with_translator("read a\nprint b", "print(@a)");
  ASSERT_EQ(readings.size(), 2);
  EXPECT_FALSE(readings[0].from_grammar || readings[0].repair);
  EXPECT_FLOAT_EQ(readings[1].score, -1);
}

TEST(Readings, InItsOwnDialectTheTranslatorLeadsExceptOnPlainLines) {
  EXPECT_FALSE(with_translator("let a be an integer\nprint a", "stream(@a)")[0].from_grammar);
  EXPECT_TRUE(with_translator("let a be an integer\nadd 2 to a", "stream(@a)")[0].from_grammar);
}

TEST(Readings, AFileStatementIsNeverAPrint) {
  EXPECT_THAT(with_translator("read a\nscribble a neatly to the file", "stream(@a)"),
              testing::IsEmpty());
  EXPECT_THAT(last_line("read a\nwrite a to the file"), testing::StartsWith("unsupported"));
}

TEST(Readings, AConditionIsNotDropped) {
  EXPECT_THAT(with_translator("read a\nshout a if it pleases the court", "stream(@a)"),
              testing::IsEmpty());
}

TEST(Readings, InAListingTheTranslatorIsDoubtedAndKeepsEveryVariable) {
  const std::string text = "a := 1\nb := 2\njiggle a beside b";
  EXPECT_THAT(with_translator(text, "print(@a)"), testing::IsEmpty());
  EXPECT_THAT(with_translator(text, "print(@a, @b)").at(0).doubt, testing::HasSubstr("guess"));
}

TEST(Readings, AKeywordWithASlipGetsADoubt) {
  const Reading reading = grammar_readings("DECLEAR N : INTEGER")[0][0];
  EXPECT_EQ(reading.name, "declare(integer_type(), N)");
  EXPECT_THAT(reading.doubt, testing::HasSubstr("DECLEAR"));
}

TEST(Readings, AnIfForAnIsMakesOneTestAndIsDoubted) {
  for (const std::string subject : {"n", "the n", "n > 0 and n"}) {
    const auto reading_with = [&](const std::string& verb) {
      return grammar_readings("read n\nif " + subject + verb + "even\n  print 1")[1].at(0);
    };
    EXPECT_EQ(reading_with(" if ").name, reading_with(" is ").name);
    EXPECT_THAT(reading_with(" if ").doubt, testing::HasSubstr("taken as 'is'"));
  }
}

TEST(Readings, LiteralsHaveTheirValues) {
  EXPECT_EQ(last_line("print 1e9, -2, 'a', 'ab'"), "print(1000000000, -2, 'a', \"ab\")");
  EXPECT_TRUE(grammar_readings("print 99999999999999999999")[0][0].code[0][0].is(ir::Op::real));
  EXPECT_EQ(grammar_readings(R"(OUTPUT "C:\new\table\n")", "cambridge")[0][0].code[0][0].text,
            "C:\\new\\table\n");
}

TEST(Readings, EnglishKnowsWhichFileIsMeant) {
  const std::string opened = "open \"in.txt\" for reading\nopen \"out.txt\" for writing\n";
  EXPECT_EQ(last_line(opened + "read a line from the file into s"), "read_from(\"in.txt\", s)");
  EXPECT_EQ(last_line(opened + "write 3 to the file"), "write_to(\"out.txt\", 3)");
}

TEST(Readings, AReadKeepsTheKindThatItStates) {
  EXPECT_EQ(last_line("read the word w"), "read(w, word_type())");
  EXPECT_EQ(last_line("read string s"), "read(s, text_type())");
}

TEST(Readings, AListOfVariablesLosesNone) {
  EXPECT_EQ(last_line("read word, count"), "read(word), read(count)");
  EXPECT_EQ(last_line("read name, age"), "read(name), read(age)");
}

}  // namespace
}  // namespace nlpt
