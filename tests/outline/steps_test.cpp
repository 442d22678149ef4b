#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "shape.h"

namespace nlpt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Steps, LabelsHaveManySpellings) {
  for (const auto& [first, second] : {std::pair<std::string, std::string>{"Step 1:", "Step 2:"},
                                      {"STEP-1", "STEP-2"},
                                      {"Step1 :", "Step2 :"},
                                      {"Step #1 -", "Step #2 -"},
                                      {"Step 1 →", "Step 2 →"},
                                      {"Step (1)", "Step (2)"},
                                      {"Step one:", "Step two:"},
                                      {"Step I.", "Step II."},
                                      {"01", "02"},
                                      {"1)", "2)"},
                                      {"1-", "2-"},
                                      {"[1]", "[2]"},
                                      {"1 :", "2 :"},
                                      {"E1.", "E2."},
                                      {"S1:", "S2:"},
                                      {"A.", "B."},
                                      {"(i)", "(ii)"}}) {
    EXPECT_EQ(shape(first + " read a\n" + second + " print a"), "read a|print a") << first;
  }
}

TEST(Steps, WhatOnlyLooksLikeALabelStays) {
  EXPECT_EQ(shape("step1 = 2\nstep_2 ← 3\nline1 = 4\nstep : INTEGER\nP1: Point\nP2: Point"),
            "step1 = 2|step_2 ← 3|line1 = 4|step : INTEGER|P1: Point|P2: Point");
}

TEST(Steps, AJumpKnowsALabelAsItIsWritten) {
  const Outline outline = read("K1. [Begin.] a ← 1\nK2. [Done?] If a = 1, go to out\nout: print a");
  EXPECT_THAT(outline.lines.at(1).steps, ElementsAre("K2"));
  EXPECT_EQ(outline.lines.at(1).comment, "Done?");
  EXPECT_THAT(outline.lines.at(2).steps, ElementsAre("out"));
}

TEST(Steps, AListInAnotherStyleIsNested) {
  EXPECT_EQ(shape("1. while a\nA. if b\ni. c\nii. d\nB. e\n2. f"), "while a|.if b|..c|..d|.e|f");
  EXPECT_EQ(shape("Step 1: while a\n1. b\n2. c\nStep 2: d"), "while a|.b|.c|d");
  EXPECT_EQ(shape("1. while a\n- b\n- c\n2. d"), "while a|.b|.c|d");
  EXPECT_EQ(shape("• while a\n◦ b\n• c"), "while a|.b|c");
  EXPECT_EQ(shape("1. while a\nh. b\ni. c\nj. d"), "while a|.b|.c|.d");
}

TEST(Steps, ArrowsAndBarsIndent) {
  for (const std::string mark : {"→ ", "-> ", "| ", "│  ", "....", "> "}) {
    EXPECT_EQ(shape("while a\n" + mark + "if b\n" + mark + mark + "c\nd"), "while a|.if b|..c|d")
        << mark;
  }
  EXPECT_EQ(shape("read a\n\n> if a\n>     b\n> c"), "read a|if a|.b|c");
}

TEST(Steps, AHeadingsStepsStandInItsPlace) {
  EXPECT_EQ(shape("Step 1: read a\nStep 2:\n\t- IF a\n\t\t- THEN b\n\t- ELSE-IF c\n\t\t- THEN "
                  "d\nStep 3: e"),
            "read a|IF a|.b|ELSE IF c|.d|e");
  const std::string text = "1. Update the totals:\n     a = 1\n     b = 2\n2. print a";
  EXPECT_EQ(shape(text), "#Update the totals:|a = 1|b = 2|print a");
  EXPECT_THAT(read(text).warnings, ElementsAre(HasSubstr("is taken as a heading")));
  EXPECT_EQ(shape("Initialization:\n  a = 1\nprint a"), "#Initialization:|a = 1|print a");
}

TEST(Steps, ASentenceMayBeWrapped) {
  EXPECT_EQ(shape("1. Copy the second half of the list A into\n   the list B.\n2. Print B."),
            "Copy the second half of the list A into the list B.|Print B.");
}

TEST(Steps, AnUnindentedBlockIsFoundWhereItsEndIsPlain) {
  EXPECT_EQ(shape("if a > b\nprint a\nelse\nprint b\nc = 1"),
            "if a > b|.print a|else|.print b|c = 1");
  const std::string loop = "for i = 1 to n\ns = s + i\nprint s";
  EXPECT_EQ(shape(loop), "for i = 1 to n|.s = s + i|print s");
  EXPECT_THAT(
      read(loop).warnings,
      ElementsAre("p.txt:1: nothing is indented below it, so its block is taken to end on line 2"));
}

TEST(Steps, AnUnindentedBlockThatNothingSettlesHasADoubt) {
  EXPECT_EQ(shape("if a > b\nc = 1\nd = 2"), "if a > b|.c = 1|d = 2");
  EXPECT_EQ(read("if a > b\nc = 1\nd = 2").lines[0].doubt,
            "nothing is indented below it, so its block is taken to end on line 2");
  EXPECT_EQ(shape("for i = 1 to n\nx = A[i]\ns = s + x\nprint s"),
            "for i = 1 to n|.x = A[i]|.s = s + x|print s");
  EXPECT_EQ(shape("if n is odd double it\nprint n"), "if n is odd double it|print n");
}

TEST(Steps, AStatementAfterAColonIsTheWholeBody) {
  for (const std::string line :
       {"if n > 1: n ← 2", "for i ← 1 to n: A[i] ← 0", "if a: f(b)", "if (a) b ← 1"}) {
    EXPECT_EQ(shape(line + "\nprint A[i]"), line + "|print A[i]");
  }
  EXPECT_EQ(shape("for i = 1 : n\na = i\nend for"), "for i = 1 : n|.a = i");
}

TEST(Steps, AnEndTooManyIsPassedOver) {
  const std::string text = "while a\n  b\nend\nend\nprint a";
  EXPECT_EQ(shape(text), "while a|.b|print a");
  EXPECT_THAT(read(text).warnings,
              ElementsAre("p.txt:4: 'end' closes nothing, and is passed over"));
}

TEST(Steps, ADoLoopMayFollowAnother) {
  EXPECT_EQ(shape("do\n  a := 1\nwhile b\ndo\n  c := 1\nwhile d"),
            "do|.a := 1|while b|do|.c := 1|while d");
}

TEST(Remarks, MayBeASentenceInBracketsOrAPurpose) {
  EXPECT_EQ(shape("Set a to 1. (It grows\n  from here.)\nClear totals: t ← 0"),
            "Set a to 1.#(It grows from here.)|t ← 0#Clear totals:");
}

TEST(Remarks, MayRestateAStatement) {
  EXPECT_EQ(shape("Halve n (i.e., drop a bit)"), "Halve n#i.e., drop a bit");
}

TEST(Remarks, StandBesideAStatement) {
  EXPECT_EQ(shape("a ← 1 % the first guess\nb ← 2 \\\\ why not\nc ← 3 {the third one}\nd = 4    ← "
                  "the last one"),
            "a ← 1#the first guess|b ← 2#why not|c ← 3#the third one|d = 4#the last one");
  EXPECT_EQ(shape("{start here}\nSet a := 1. [Start the count.]\nif a\n  b\nelse // a\n  c"),
            "#{start here}|Set a := 1.#Start the count.|if a|.b|else#a|.c");
}

TEST(Remarks, OperatorsAndSetsAreNone) {
  for (const std::string line :
       {"a ← b % m", "a ← b  %  m", "print a % size and a new line", "S ← S ∪ {v}",
        "T ← {x in S with x odd}", "a    ← new node", "m ← max {a, b}"}) {
    EXPECT_EQ(shape("print 1\n" + line), "print 1|" + line);
  }
}

TEST(Remarks, BannersAreComments) {
  EXPECT_EQ(shape("a\n──────\n== Main ==\n+------+\nb"), "a|#──────|#== Main ==|#+------+|b");
}

}  // namespace
}  // namespace nlpt
