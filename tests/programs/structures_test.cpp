// What textbooks take for granted, where more than the output matters.
#include <gmock/gmock.h>

#include "programs/built.h"

namespace nlpt {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kCallsUndefined = R"(BEST(A, n)
    top = 0
    for i = 1 to n
        if IS-ALLOWED(A[i], "strict")
            top = max(top, A[i] + 1)
            NOTIFY(A)
    return top
)";

Translation translated(std::string_view text) { return engine().translate(text, {.check = false}); }

std::string last_error(std::string_view text, const std::string& input = {}) {
  const RunReport report = engine().run(text, {.input = input});
  EXPECT_EQ(report.status, RunStatus::failed);
  return report.messages.empty() ? "" : report.messages.back().text;
}

TEST(Structures, AnUndefinedProcedureIsNamedAndDeclaredAsItIsCalled) {
  const Translation result = translated(kCallsUndefined);
  EXPECT_TRUE(result.sound());
  EXPECT_EQ(result.lines[3].status, LineStatus::doubtful);
  EXPECT_EQ(result.lines[3].note, "'IS_ALLOWED' is never defined");
  EXPECT_THAT(result.source,
              HasSubstr("bool IS_ALLOWED(long long argument1, const std::string& argument2);"));
  EXPECT_THAT(result.source, HasSubstr("void NOTIFY(std::vector<long long>& A);"));
}

TEST(Structures, AMainProgramThatReachesAnUndefinedProcedureIsIncomplete) {
  const std::string text = std::string(kCallsUndefined) + "\nprint BEST([1, 2], 2)\n";
  const Translation result = translated(text);
  EXPECT_FALSE(result.sound());
  EXPECT_EQ(result.lines[3].status, LineStatus::error);
  EXPECT_THAT(result.source, HasSubstr("bool IS_ALLOWED("));
  EXPECT_EQ(engine().run(text).status, RunStatus::not_run);
}

TEST(Structures, AStateThatIsSpeltLikeAKeywordStaysAState) {
  const RunReport report = engine().run("x = WHITE\nx = BLACK\nprint x\n");
  EXPECT_EQ(report.output, "BLACK\n");
}

TEST(Structures, NodesThatLinkInACircleDoNotLeak) {
  const Translation result = translated(read_bytes(kTestData / "structures/sentinel-ring.txt"));
  EXPECT_THAT(result.source, HasSubstr("Node* next"));
  Built built(result.source, NLPT_CXX " -fsanitize=address");
  ASSERT_EQ(built.errors(), "");
  const Ran ran = built.run("2\n7 8\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.output, "8\n7\n");
}

TEST(Structures, AnAttributeOfNilStopsTheRun) {
  EXPECT_THAT(last_error("x ← new Node\nx.next ← NIL\nx.next.next ← x\n"),
              HasSubstr(":3:1: error: x.next is null"));
  EXPECT_THAT(last_error("for v ← 1 to 2 do\n    v.up ← v - 1\nv ← 1\nv.up ← NIL\nprint v.up.up\n"),
              HasSubstr("is NIL, which has no attributes"));
}

TEST(Structures, InfinityLessInfinityStopsTheRun) {
  EXPECT_THAT(last_error("a ← ∞\nb ← ∞\nprint a - b\n"), HasSubstr("infinity less infinity"));
}

TEST(Structures, AnErrorInAConversionNamesTheLineThatAskedForIt) {
  EXPECT_THAT(last_error("TYPE Colour = (Red, Green)\nDECLARE c : Colour\nINPUT c\nINPUT c\n",
                         "Red\nBlue\n"),
              HasSubstr(":4:"));
}

TEST(Structures, AQueueWithTwoLikelyKeysIsInDoubt) {
  const Translation result = translated(R"(Q ← [1, 2]
for each v ∈ Q do
    v.key ← v
    v.cost ← -v
u ← EXTRACT-MIN(Q)
print u.cost
)");
  EXPECT_EQ(result.lines[4].note, "the queue is taken to be ordered by 'key'");
}

TEST(Structures, AnUnknownConstantIsNotTakenForAWord) {
  const Translation result =
      translated("best ← LIMIT\nif 3 < best then\n    best ← LIMIT\nprint best\n");
  EXPECT_FALSE(result.sound());
  EXPECT_THAT(result.source, Not(HasSubstr("\"LIMIT\"")));
}

TEST(Structures, ForAllWithNoRangeInSightIsNamed) {
  EXPECT_THAT(translated("T[i] ← 2i for all i\nprint T[3]\n").lines[0].note,
              HasSubstr("which values 'i' takes"));
}

}  // namespace
}  // namespace nlpt
