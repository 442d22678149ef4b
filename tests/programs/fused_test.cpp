// Shapes of code that the interpreter fuses, at the edges where it must take the long way.
#include <gtest/gtest.h>

#include "programs/story.h"

namespace nlpt {
namespace {

TEST(Fused, ALetterIsTestedInAnyScriptAndAtAnyLength) {
  constexpr const char* kText = R"(DECLARE Word : STRING
DECLARE Size : INTEGER
INPUT Word
INPUT Size
FOR I ← 1 TO LENGTH(Word) - Size + 1
  IF MID(Word, I, Size) = "e" THEN
    OUTPUT I
  ENDIF
  IF Word[I] <> 'e' THEN
    OUTPUT 0
  ENDIF
NEXT I)";
  expect_with_no_doubt({"ASCII", kText, "eye\n1", "1 0 3"});
  expect_with_no_doubt({"Wider", kText, "éte\n1", "0 0 3"});
  expect_with_no_doubt({"Longer", kText, "eye\n2", "0"});
}

TEST(Fused, ALoopEndsAtItsBoundUnderEachComparison) {
  expect_with_no_doubt({"Loops", R"(N ← 0
WHILE N < 3
  N ← N + 1
ENDWHILE
OUTPUT N
WHILE N <= 6
  N ← N + 1
ENDWHILE
OUTPUT N
WHILE N <> 9
  N ← N + 1
ENDWHILE
OUTPUT N
WHILE N >= 4
  N ← N - 1
ENDWHILE
OUTPUT N)",
                        "", "3 7 9 3"});
}

TEST(Fused, ARecordInAListStartsAsZerosAndIsChangedApartFromItsCopy) {
  expect_with_no_doubt({"Records", R"(TYPE Cell
  DECLARE Load : INTEGER
ENDTYPE
DECLARE Cells : ARRAY[1:3] OF Cell
OUTPUT Cells[3].Load
Cells[1].Load ← 5
Cells[2] ← Cells[1]
Cells[1].Load ← 6
OUTPUT Cells[1].Load
OUTPUT Cells[2].Load)",
                        "", "0 6 5"});
}

}  // namespace
}  // namespace nlpt
