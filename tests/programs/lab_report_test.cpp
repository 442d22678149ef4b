// The wording of lab reports and course exercises: lists with no name, digits and numbered steps.
#include <gmock/gmock.h>

#include <array>

#include "programs/built.h"
#include "programs/story.h"

namespace nlpt {
namespace {

// clang-format off
constexpr auto kReports = std::to_array<Story>({
    {"WhereNamesAreQuotedOneIsNotComparedAsText",
     "lowest = 50\nRepeat 3 times\n  Read a number into 'mark'\n"
     "  If 'mark' is less than 'lowest', set 'lowest' to 'mark'\nPrint lowest",
     "9\n4\n12", "4"},
    {"TheElementsAreAsManyAsTheSize",
     "Read the size of the array\nRead the array elements\nSet low to the first element\n"
     "Loop through the rest of the array\n  If the current element is below low, set low to it\n"
     "Print low", "3\n5 1 4", "1"},
    {"EachImpliesALoop",
     "Read n\nUsing a for loop, read the elements\nSet total to 0\n"
     "Use another loop to add each element to total\nPrint total", "3\n4 9 2", "15"},
    {"ALoopThatOnlyRestatesItsParentIsTheSame",
     "read n\nread tags[1..n]\nSet out to \"\"\nIterate over the tags\n"
     "  For each tag in the tags, append it to out\nPrint out", "2\nab c", "abc"},
    {"AnAdjectiveChoosesAmongTheNumbers",
     "Read the top\nSet total to 0\nFor every odd number from 1 to the top, add it to the total\n"
     "Print the total", "6", "9"},
    {"EachIndexIsNoItem",
     "read n\nread tolls[0..n-1]\nFor each index of the tolls\n  Print the index", "2\n7 8", "0 1"},
    {"ThemIsWhatWasCompared",
     "read v[0..1]\nIf v[0] > v[1] then swap them\nPrint v[0]", "9 2", "2"},
    {"AGerundIsItsVerb",
     "Get the edge\nFind the volume by cubing the edge and multiplying it by 2\nShow the volume",
     "3", "54"},
    {"OneVerbServesTwoAssignments",
     "Read p, q, r\nAssign the value of q to p and r to q\nPrint p, q, r", "1 2 3", "2 3 3"},
    {"TheReversedNumberIsTheOneThatWasBuilt",
     "Get a number\nSet the reverse to the number plus 1\nPrint the reversed number", "12", "13"},
    {"TheNumberInALoopIsStillTheCurrentOne",
     "Ask for a number\nLoop from 1 to the entered number\n"
     "  If the current number is 2, print \"two\"\n  Otherwise print the number", "3", "1 two 3"},
    {"ABareInputReadsEachTime",
     "Display \"Ask twice\"\nnear = input\nfar = input\nDisplay \"{0} {1}\", near, far", "4\n6",
     "Ask twice 4 6"},
    {"AnItemLeavesTheSetThatIsNamed",
     "Set w to \"abc\"\nCreate empty set met\nAdd w[0] to met\nRemove w[0] from met\nPrint w", "",
     "abc"},
    {"AHeadingMayLabelAStep",
     "### Step 1:\n  Read k\n### Step 2:\n  If k > 2.5f, go to step 4\n### Step 3:\n  Print 0\n"
     "### Step 4:\n  Print k", "3", "3"},
    {"ASwitchMayBeNarrated",
     "1. Read the floor\n2. Use a switch statement on the floor:\n3. Case 1 -> print \"hall\"\n"
     "4. Default -> print \"roof\"", "1", "hall"},
    {"AFunctionWithNoNameRunsWhereItStands",
     "Read two integers\nDefine a method that takes two integers\n  Print the first integer\n  Return their product",
     "3\n4", "3 12"},
    {"AReturnInANarratedLoopPrints",
     "read n\nread pins[1..n]\nIterate through the pins\n  If the current pin is over 5, return it",
     "3\n2 8 9", "8"},
    {"SentencesInCommentsAreTheProgram",
     "# Request the fare from the user.\n# Calculate the change as 20 minus the fare.\n"
     "# Display the change to the user on the screen.", "7", "13"},
    {"SoAreCommentsBelowLinesThatOnlyRead", "read k\n# set k to k * 2\n# print k", "4", "8"},
    {"SeveralNumbersAreSortedAsAList",
     "Ask for three numbers\nSort the numbers in ascending order\nPrint the sorted list",
     "5\n1\n3", "1 3 5"},
    {"AStopEndsMainAndDoesNotComeFirst",
     "module main()\n  Display 1\n  Call more()\nstop\nmodule more()\n  Display 2\nreturn", "", "1 2"},
    {"ModulesShareWhatMainOnlyDeclares",
     "module main()\n  declare int k\n  fetch()\n  tell()\nmodule fetch()\n  input k\n"
     "  if k < 0 then\n    display 0\nmodule tell()\n  display k", "4", "4"},
    {"MarksAreCounted", "Get the width\nPrint width hashes", "3", "###"},
});

constexpr auto kReportGuesses = std::to_array<GuessedStory>({
    {{"APercentageOfNothing",
      "Ask for the bill\nCalculate the service as 10%\nDisplay the bill plus the service", "50",
      "50.1"},
     "what the percentage is of"},
    {{"UntilMayMeanWhile",
     "Step 1: Set k = 0\nStep 2: Repeat steps 3 & 4 until k < 2\nStep 3: Print k\nStep 4: k = k + 1",
     "", "0 1"},
     "'until' is taken as 'while'"},
    {{"AFormulaRestatesItsSentence",
     "Read m\nAppend a zero to m: m = m * 10\nPrint m", "4", "40"},
     "taken to describe it"},
    {{"ALoopWithNoIndentationHasAllButTheLastPrint",
     "Set k to 0\nLoop while k is below the number 3\nAdd 2 to k\nPrint k", "", "4"},
     "taken to end on line 3"},
    {{"ASentinelThatIsNotGiven",
     "Get a toll\nWhile the user has not entered the sentinel\n  Print the toll\n  Get the next toll",
     "5\n-1", "5"},
     "taken to be -1"},
    {{"AFindingIsPrinted",
     "Read a number\nIf it is below 0, then the number is \"cold\"", "-3", "cold"},
     "taken to be printed"},
    {{"ARemarkIsNoFactor",
     "Get the age\nSet f = 1 (age is not zero)\nPrint f + the age", "0", "1"},
     "not used"},
});
// clang-format on

TEST(LabReports, DoWhatTheySayWithNoDoubt) {
  std::ranges::for_each(kReports, expect_with_no_doubt);
}

TEST(LabReports, WhatIsGuessedRunsAndIsNamed) {
  std::ranges::for_each(kReportGuesses, expect_with_its_note);
}

TEST(LabReports, ALoopOverOnlySomeItemsIsNeverTakenForOneOverAll) {
  const Translation result = engine().translate(
      "Read the word\nFor each uppercase letter in the word\n  Print it", {.check = false});
  EXPECT_NE(result.lines[1].status, LineStatus::translated);
}

TEST(Dialect, TheLastPrintEndsItsLineAndSignsInARowAssign) {
  const std::string text =
      "create integers n, i, j\ncreate integer array a of size 9\nread n\nset i to 1\nset j to 2\n"
      "a[i] = a[j] = 7\nif n is 0\n  print a[i]\n  return 0\nprint a[j] and a newline";
  EXPECT_EQ(engine().run(text, {.input = "0"}).output, "7\n");
}

}  // namespace
}  // namespace nlpt
