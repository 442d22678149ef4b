#include "corpus/spoc.h"

#include <gmock/gmock.h>

#include "outline/outline.h"
#include "text/files.h"

namespace nlpt {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string kHeader = "text\tcode\tworkerid\tprobid\tsubid\tline\tindent\n";

std::vector<SpocProgram> read_table(const std::string& bytes) {
  const TemporaryFolder folder;
  write_atomically(folder.path() / "t.tsv", bytes);
  SpocReader reader(folder.path() / "t.tsv");
  std::vector<SpocProgram> programs;
  while (auto program = reader.next()) programs.push_back(*program);
  return programs;
}

TEST(Spoc, StartsAProgramWhereLineIsZeroAndTakesQuotesAsTheyAre) {
  const auto programs = read_table(kHeader +
                                   "\tint main() {\t01\t1A\t7\t0\t0\r\n\"say\" "
                                   "hi\tf();\t01\t1A\t7\t1\t1\r\n\r\nx\ty;\t02\t2B\t8\t0\t0\r\n");
  ASSERT_EQ(programs.size(), 2);
  EXPECT_EQ(programs[0].name(), "1A-7-01");
  EXPECT_EQ(programs[0].rows.at(1).text, "\"say\" hi");
  EXPECT_EQ(programs[0].rows.at(1).indent, 1);
  EXPECT_EQ(programs[1].rows.at(0).file_line, 5);
}

TEST(Spoc, UndoesOnlyTheQuotingThatASpreadsheetAdds) {
  const std::pair<std::string, std::string> cells[] = {{R"("print ""a""")", R"(print "a")"},
                                                       {R"("a")", R"("a")"},
                                                       {R"("a" or "")", R"("a" or "")"},
                                                       {R"("a"")", R"("a"")"}};
  for (const auto& [saved, meant] : cells)
    EXPECT_EQ(read_table(kHeader + saved + "\t\t1\t1A\t7\t0\t0\n")[0].rows[0].text, meant);
}

TEST(Spoc, NamesThePlaceAndCauseOfABadTable) {
  const auto refused = [](const char* message) { return ThrowsMessage<Error>(HasSubstr(message)); };
  EXPECT_THAT([] { read_table(kHeader + "a\tb\t1\n"); }, refused("t.tsv:2: the row has 3 columns"));
  EXPECT_THAT([] { read_table("text,code\n"); }, refused("t.tsv:1: no column 'text'"));
  EXPECT_THAT([] { read_table(kHeader); }, refused("has no rows"));
  EXPECT_THAT([] { read_table(kHeader + "a\tb\t1\t1A\t7\t0\tx\n"); }, refused("t.tsv:2: 'indent'"));
  EXPECT_THAT([] { read_table(kHeader + "a\tb\t1\t../up\t7\t0\t0\n"); },
              refused("t.tsv:2: 'probid'"));
  EXPECT_THAT([] { read_table(kHeader + "a\tb\t1\t1A\t7\t3\t0\n"); }, refused("'line' is not 0"));
}

TEST(Spoc, OutlineTakesBlocksFromIndentsAndNeverAnAnnotatedRowsCode) {
  const SpocProgram program{.rows = {{"", "int main() {", 0},
                                     {"while x", "SECRET", 1},
                                     {"", "}", 1},
                                     {"if x", "SECRET", 1},
                                     {"", "{", 1},
                                     {"y", "SECRET", 2},
                                     {"", "}", 1},
                                     {"label end", "SECRET", 0},
                                     {"", "return 0;", 1},
                                     {"", "}", 0}}};
  std::string shown;
  for (const OutlineLine& line : outline_of(program, "t").lines) {
    shown += std::to_string(line.depth) + line.text + line.code + (line.opens_block ? ": " : " ");
  }
  EXPECT_EQ(shown, "0int main() {: 1while x: 1if x: 2y 1label end 1return 0; ");
}

}  // namespace
}  // namespace nlpt
