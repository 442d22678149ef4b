// Homework in sentences: what its mentions mean, and how its steps hang together.
#include <gmock/gmock.h>

#include <array>

#include "programs/built.h"
#include "programs/story.h"

namespace nlpt {
namespace {

using testing::HasSubstr;
using testing::Not;

// clang-format off
constexpr auto kStories = std::to_array<Story>({
    {"APromptAndItsReadAreOneInput",
     "Prompt the user for the number of nights booked\nGet the nights booked\n"
     "Prompt for the room's nightly price\nRead p\nPrint the nights times p", "3\n50", "150"},
    {"AnEmptyStringIsNotTheInputOfThatName",
     "Ask the user for a string\nInitialize empty string\nAdd \"x\" to the new string\n"
     "Print the new string\nPrint string", "abc", "x abc"},
    {"ANewWordNamesTheLastResult",
     "Get the wall's height\nGet its width\nMultiply the height by the width\n"
     "Show the area\nShow the height", "3\n4", "12 3"},
    {"AChainOfStepsCarriesItsResult",
     "Ask for a weight in stones\nMultiply it by 14\nAdd 2 to the result\nDivide by 4\n"
     "Print the answer", "3", "11"},
    {"APluralIsReadOneByOne",
     "Ask the user for three lap times\nAdd them up\nDivide the total by 3\nPrint the average\n"
     "Print the second lap time", "4\n5\n9", "6 5"},
    {"ACalculationMayBeOnlyNamed",
     "Read two numbers\nCalculate the sum, difference and product\n"
     "Print the sum, the difference and the product", "7\n2", "9 5 14"},
    {"AnotherIsANewThingUnlessTheOldOneWasUsed",
     "Get a price\nGet another price\nPrint the first price minus the second price", "9\n4", "5"},
    {"TheNextOneIsTheSameVariable",
     "Start with a total of 0\nRead the first bill\nWhile the bill is not 0\n"
     "  Add this bill to the running total\n  Read the next bill\nShow the total", "4\n5\n0", "9"},
    {"StoringAnInputNamesIt",
     "Request input from the user\nStore the input in a variable called \"age\"\n"
     "Convert it to an integer\nPrint age + 1", "20", "21"},
    {"ARemainderComesFromTheDivisionBeforeIt",
     "Ask for the number of sweets\nDivide the sweets by 4\nPrint the quotient\n"
     "Print the remainder", "11", "2 3"},
    {"BranchesShareOneResult",
     "Read two numbers\nRead a sign\nIf the sign is \"-\", subtract the second from the first\n"
     "If the sign is \"+\", add the two numbers\nPrint the result", "7\n2\n-", "5"},
    {"ASkippedStepLeavesTheResultAsItWas",
     "Get the fare\nIf the fare is over 50, subtract 5 from the fare\nPrint the result", "30", "30"},
    {"SoDoesAChoiceWithNoLastResort",
     "Get the fare\nIf the fare is over 50\n  Subtract 5 from the fare\n"
     "Else if the fare is over 40\n  Subtract 2 from the fare\nShow the charge\nShow the charge",
     "30", "30 30"},
    {"AStepInALoopLeavesItsCounterAlone",
     "Set k to 1\nWhile k is at most 3\n  Multiply k by 5 and print the result\n  Add 1 to k",
     "", "5 10 15"},
    {"AResultThatNothingWantsChangesItsOperand",
     "Read code\nMultiply code by 10 and add 7\nPrint code", "4", "47"},
    {"YesAndNoAnswerACheck",
     "1. Read n\n2. Check whether n is above 5\n3. If no, print \"small\"\n4. If yes, print \"big\"",
     "9", "big"},
    {"YesMayBeTheUsersAnswer",
     "1. Get a side\n2. Print its square\n3. Ask whether they want another go\n"
     "4. If yes, go to step 1", "2\nY\n3\nno", "4 9"},
    {"AskingAgainReadsWhatWasTested",
     "Ask for a mark\nKeep asking until the mark is at most 10\nPrint the mark", "12\n7", "7"},
    {"ASentinelEndsTheAsking",
     "Set the sum to 0\nKeep asking for weights until they enter -1\n  Add each weight to the sum\n"
     "Print the sum", "2\n3\n-1", "5"},
    {"ANarratedLoopEndsWhereTheTextSays",
     "Read a limit\nSet sum to 0\nUse a loop to count from 1 to the limit\n"
     "Add the current number to sum\nAfter the loop, print sum", "4", "10"},
    {"StepsAfterAWhileAreItsBody",
     "1. Read n\n2. While n > 0, repeat steps 3 to 4.\n3. Print n\n4. Subtract 1 from n\n5. Print 9",
     "2", "2 1 9"},
    {"ACountMakesAListOfAPlural",
     "Ask for the number of parcels\nRead the parcels\nFor each parcel\n  Print the parcel times 2",
     "2\n4\n5", "8 10"},
    {"ACountAloneIsALoop",
     "Ask for the number of guests\nFor each guest\n  Print \"cup\"", "2", "cup cup"},
    {"AlikeTestsWithNoIndentationEachHaveTheirSteps",
     "Read day\nIf day = 1\nPrint \"Mon\"\nIf day = 2\nPrint \"Tue\"\nPrint \"end\"", "1", "Mon end"},
    {"TheProgramMayBeTheSubject",
     "The user enters a fare\nThe program adds $1.50 to the fare\nThe program displays the fare",
     "2", "3.5"},
    {"AUnitThatTheTextHasChangesNothing",
     "Ask how many miles they drove\nIf they drove more than 100 miles, print \"far\"", "150", "far"},
    {"ParametersMayHaveSeveralWords",
     "function cost(unit price, bulk price, number of items):\n"
     "  return the number of items times the bulk price plus the unit price\n"
     "Call cost with 1, 2 and 3\nPrint the result", "", "7"},
    {"TheModuleThatNothingCallsIsTheProgram",
     "BEGIN Doubler\n  READ n\n  PRINT n * 2\nEND Doubler", "4", "8"},
    {"NamesThatMeanTheSameAreStillTwoVariables",
     "Ask the user for a number\nSet num to the number\nAdd 1 to num\nPrint number and num",
     "4", "4 5"},
    {"AWordForATypeIsNoDeclaration",
     "Ask the user for a number\nDeclare twin as an integer\nSet twin to 2\nPrint the twin times the number", "1.5", "3"},
    {"AWordMayEndTheNumbers",
     "Set the total to 0\nAsk for a weight\nWhile the weight is not \"done\"\n"
     "  Add the weight to the total\n  Ask for another weight\nPrint the total",
     "4\n5\ndone", "9"},
    {"AnInputIsCheckedForBeingANumber",
     "Ask for the age\nWhile the age is not a number\n  Ask again\nPrint the age times 2",
     "abc\n7", "14"},
    {"AListOfInputsMayStandBelowItsVerb",
     "Ask the user for the following:\n  lap_one\n  lap_two\n"
     "Set both_laps to lap_one + lap_two\nDisplay the following:\n  - both_laps\n  - lap_one",
     "2\n3", "5 2"},
    {"AVerdictIsPrinted",
     "Read a number\nDisplay whether the number is even or odd",
     "7", "odd"},
    {"AVerdictOrNot",
     "Read a number\nDisplay whether the number is prime or not",
     "8", "not prime"},
    {"OwnersTellThingsApart",
     "Get the mother's age\nGet the daughter's age\n"
     "Print the mother's age minus the daughter's age",
     "40\n12", "28"},
    {"EveryOtherItem",
     "read n\nread marks[0..n-1]\nGo through every other mark in the marks\n"
     "  Print the current mark",
     "5\n1 2 3 4 5", "1 3 5"},
    {"TheIndexOfAnItem",
     "read n\nread marks[0..n-1]\nGo through the marks one by one\n"
     "  If the index is odd, print the current item",
     "3\n7 8 9", "8"},
    {"AStringIsBuiltUp",
     "read n\nread parts[0..n-1]\nGo through the parts and add each element to a new string\n"
     "Print the new string",
     "2\nab cd", "abcd"},
    {"AQuotedNameIsItsThing",
     "Ask for a name and store it in a variable called \"guest name\"\nPrint \"guest name\"",
     "Ada", "Ada"},
    {"StoredTogether",
     "Ask for three numbers\nStore them in a list called values\nSort values\n"
     "Print all the items in values separated by spaces",
     "3\n1\n2", "1 2 3"},
});

constexpr auto kGuesses = std::to_array<GuessedStory>({
    {{"AnAsideIsLeftOut",
     "Get the width\nGet the depth\n"
     "Multiply the width by the depth so we know how much carpet to buy\nPrint the result",
     "3\n4", "12"},
     "'so we know how much carpet to buy' is not used"},
    {{"AThingKeepsItsValueBesideItsProduct",
     "Get the weight\nGet the price\nMultiply the weight by the price\n"
     "If the weight is over 10, subtract 5 from the result\nShow the cost", "4\n6", "24"},
     "'weight' is taken not to be changed"},
    {{"ASumMayLackItsLastPart", "Read n\nOUTPUT n +", "4", "4"}, "nothing follows the last '+'"},
    {{"ALoopMayTestWhatItsBodyFirstReads",
     "Set the sum to 0\nLoop until the user enters 0\n  Ask for a number\n  Add it to the sum\n"
     "Print the sum",
     "2\n3\n0", "5"},
     "after the first pass"},
    {{"UnusedInputsAreTheNamesThatNothingSets",
     "Ask for two numbers\ngap = p - q\nPrint gap",
     "9\n4", "5"},
     "no line sets 'p'"},
    {{"AnOperatorMayBeRead",
     "Ask for the first number\nAsk for the operator\nAsk for the second number\n"
     "If the operator is +, print \"plus\"\n"
     "Perform the operator on the first number and the second number\nPrint the result",
     "6\n*\n7", "42"},
     "taken to divide"},
    {{"ASlipInAName",
     "Set total to 3\nDisplay totla",
     "x", "3"},
     "'totla' is taken to mean 'total'"},
    {{"ASentenceMayDescribeItsFormula",
     "Get the celsius\nApply the usual rule for changing the scale\n"
     "fahrenheit = celsius * 9 / 5 + 32\nShow fahrenheit",
     "10", "50"},
     "describe what follows"},
    {{"ComparedWithBoth",
     "read a, b and c\nif a is greater than b and c\n  print \"yes\"\nelse\n  print \"no\"",
     "5\n3\n9", "no"},
     "compared with both"},
    {{"AConclusionIsAMessage",
     "Read number\nIf number mod 2 is 0\n  Display number even",
     "4", "number even"},
     "taken as a message"},
});
// clang-format on

class Stories : public testing::TestWithParam<Story> {};

TEST_P(Stories, DoWhatTheySayWithNoDoubt) { expect_with_no_doubt(GetParam()); }

INSTANTIATE_TEST_SUITE_P(English, Stories, testing::ValuesIn(kStories),
                         testing::PrintToStringParamName());

Translation translated(std::string_view text) { return engine().translate(text, {.check = false}); }

TEST(English, WhatIsGuessedRunsAndIsNamed) {
  std::ranges::for_each(kGuesses, expect_with_its_note);
}

TEST(English, ANegationOrANumberIsNeverLeftOutAsAnAside) {
  for (const std::string ending : {"so that it is not negative", "to the nearest 5"}) {
    const Translation result = translated("Ask for the fare\nHalve the fare " + ending);
    EXPECT_NE(result.lines[1].status, LineStatus::translated) << ending;
    EXPECT_THAT(result.lines[1].note, Not(HasSubstr("'" + ending + "' is not used")));
  }
}

TEST(English, TheCppIsNamedAfterTheDescriptions) {
  EXPECT_THAT(translated("Get the old reading\nGet the new reading\n"
                         "Subtract the old reading from the new reading\nPrint the units used")
                  .source,
              HasSubstr("units_used = new_reading - old_reading;"));
}

TEST(English, AnUnclearMentionIsNamedWithItsCandidates) {
  const Translation result = translated(
      "Get the day rate\nGet the night rate\nGet the hours\nPrint the hours times the rate");
  EXPECT_EQ(result.lines.back().note,
            "'the rate' is taken to mean 'night rate', but it may mean 'day rate'");
}

TEST(English, AnInputOrAResultThatNothingUsesIsNamed) {
  const Translation result = translated("Get the tax rate\nRead a, b\nAdd a and b\nPrint a");
  EXPECT_THAT(result.lines[0].note, HasSubstr("'tax rate'"));
  EXPECT_THAT(result.lines[2].note, HasSubstr("no later line uses"));
}

TEST(English, AFormulaThatTheTextDoesNotGiveIsNotSupplied) {
  const Translation result = translated("Get the radius\nCalculate the area\nPrint the area");
  EXPECT_NE(result.lines[1].status, LineStatus::translated);
  EXPECT_THAT(result.source, Not(HasSubstr("3.14")));
}

TEST(English, GoingToTheNextIterationStepsTheCounterAndSaysSo) {
  constexpr std::string_view kText =
      "SET k = 1\nWHILE k <= 3\n  IF k == 2\n    go to the next iteration\n  PRINT k\n  k = k + 1";
  EXPECT_EQ(engine().run(kText).output, "1\n3\n");
  EXPECT_THAT(translated(kText).lines[3].note, HasSubstr("'k' is taken to be stepped"));
}

TEST(English, TreesMayHelpToFindTheNames) {
  const Engine with_trees({.names_from_trees = true});
  EXPECT_EQ(with_trees.run("Get the box weight\n// in kg\nPrint the weight plus 1", {.input = "2"})
                .output,
            "3\n");
}

}  // namespace
}  // namespace nlpt
