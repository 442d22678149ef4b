// `nlpt translate --to python`.
#include "cli/shell.h"

namespace nlpt {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class ToPython : public Shell {
 protected:
  std::string python(std::string_view program) {
    write("p.txt", program);
    const ProcessResult result = nlpt("translate p.txt --to python -o p.py");
    EXPECT_EQ(result.status, 0) << result.errors;
    return read("p.py");
  }

  std::string printed(std::string_view program) {
    const std::string source = python(program);
    const ProcessResult result = bash("python3 -X utf8 p.py");
    EXPECT_EQ(result.errors, "") << source;
    return result.output;
  }
};

TEST_F(ToPython, AnExamAnswerReadsAsATeacherWouldWriteIt) {
  EXPECT_EQ(python("DECLARE Name : STRING\n// Greets thrice\nINPUT Name\nFOR Turn ← 1 TO 3\n"
                   "  IF Turn = 2 THEN\n    OUTPUT \"Hi \", Name\n  ELSE\n    OUTPUT Turn\n"
                   "  ENDIF\nNEXT Turn\n"),
            "Name = \"\"\n# Greets thrice\nName = input()\nfor Turn in range(1, 4):\n"
            "    if Turn == 2:\n        print(f\"Hi {Name}\")\n    else:\n        print(Turn)\n");
}

constexpr std::string_view kSwap =
    "PROCEDURE Swap(BYREF A : INTEGER, BYREF B : INTEGER)\n  DECLARE T : INTEGER\n  T ← A\n"
    "  A ← B\n  B ← T\nENDPROCEDURE\n";

TEST_F(ToPython, AProcedureReturnsWhatItChangesByReference) {
  const std::string program = std::string(kSwap) + "X ← 1\nY ← 2\nCALL Swap(X, Y)\nOUTPUT X, Y\n";
  EXPECT_THAT(python(program), HasSubstr("X, Y = Swap(X, Y)\n"));
  EXPECT_EQ(printed(program), "21\n");
}

TEST_F(ToPython, AReferenceMayNameAnItemOrTheSameVariableTwice) {
  EXPECT_EQ(
      printed("PROCEDURE Both(BYREF A : INTEGER, BYREF B : INTEGER)\n  A ← A + 1\n"
              "  B ← B * 10\nENDPROCEDURE\nDECLARE L : ARRAY[1:2] OF INTEGER\nX ← 1\n"
              "CALL Both(X, X)\nL[2] ← 4\nCALL Both(L[1], L[2])\nOUTPUT X, \" \", L[1], L[2]\n"),
      "20 140\n");
}

TEST_F(ToPython, AnArrayIsCopiedWhenItIsAssigned) {
  EXPECT_EQ(printed("DECLARE A, B : ARRAY[1:2, 1:2] OF INTEGER\nA[1, 1] ← 5\nB ← A\nB[1, 1] ← 6\n"
                    "OUTPUT A[1, 1], A[2, 1], B[1, 1]\n"),
            "506\n");
}

TEST_F(ToPython, AMapsEntriesAreWorkedOutInOrderAndAKeyKeepsItsFirst) {
  EXPECT_EQ(printed("function f(n)\n    print n\n    return n\nend function\n"
                    "d = {f(1): f(10), f(1): f(20)}\nprint d[1]\n"),
            "1\n10\n1\n20\n10\n");
}

TEST_F(ToPython, ACounterThatIsUsedAfterItsLoopHasPassedItsEnd) {
  EXPECT_EQ(printed("DECLARE I : INTEGER\nFOR I ← 1 TO 2\n  OUTPUT I\nNEXT I\nOUTPUT I\n"),
            "1\n2\n3\n");
}

TEST_F(ToPython, StepsMayJumpBackAndOutOfALoop) {
  EXPECT_EQ(printed("Step 1: Set n to 0\nStep 2: Add 1 to n\nStep 3: For i from 1 to 3\n"
                    "    If i * n = 6 then go to step 5\nStep 4: Go to step 2\nStep 5: Print n\n"),
            "2\n");
}

TEST_F(ToPython, NamesThatPythonHasAreChanged) {
  EXPECT_EQ(
      printed("lambda ← 2\nlen ← LENGTH(\"abc\")\nto_text ← 0.5\nOUTPUT lambda, len, to_text\n"),
      "230.5\n");
}

TEST_F(ToPython, TextStaysText) {
  EXPECT_EQ(printed("// coding: utf-7 +AAo-print(1)\nN ← 1\nOUTPUT \"{N} \\ é\", N\n"),
            "{N} \\ é1\n");
}

TEST_F(ToPython, TheLastMessageSaysThatOnlyTheInterpreterRanTheTests) {
  write("p.txt", "INPUT N\nOUTPUT N * 2\n");
  write("t.txt", spoc_case("4", "8"));
  const ProcessResult result = nlpt("translate p.txt --to python --tests t.txt");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.errors, EndsWith("in the interpreter; the Python was not run\n"));
}

TEST_F(ToPython, ALineThatNeedsACompilerIsRefusedAndNothingIsWritten) {
  write("p.txt", "let n be an integer\nread n\nprint __builtin_ctzll(n)\n");
  write("p.py", "kept");
  const ProcessResult result = nlpt("translate p.txt --to python -o p.py");
  EXPECT_NE(result.status, 0);
  EXPECT_THAT(result.errors, HasSubstr("p.txt:3: this line needs a C++ compiler"));
  EXPECT_EQ(read("p.py"), "kept");
}

}  // namespace
}  // namespace nlpt
