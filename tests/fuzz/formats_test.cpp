// Files that an earlier nlpt wrote, which every later one must read. They are never rewritten: a
// new format gets a folder of its own. docs/testing.md lists the tests of the other fixtures.
#include <gmock/gmock.h>

#include <algorithm>

#include "evaluate/results_file.h"
#include "evaluate/summary.h"
#include "judge/process.h"
#include "retrieve/embedder.h"
#include "retrieve/index_file.h"
#include "syntax/parser.h"
#include "syntax/penn.h"
#include "syntax/role_tagger.h"
#include "syntax/role_text.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const fs::path kFolder = NLPT_SOURCE_DIR "/tests/data/format-1";

// These two were trained on a few lines, among them those that they are given here.
TEST(FormatOne, AParserGivesTheTreeThatItLearnt) {
  EXPECT_EQ(to_penn(Parser(kFolder / "parser.safetensors").parse({{"add", "x", "to", "total"}})[0]),
            "(ROOT (S (VP (VB add) (NP (NN x)) (PP (IN to) (NP (NN total))))))");
}

TEST(FormatOne, ARoleTaggerGivesTheRolesThatItLearnt) {
  const auto roles = RoleTagger(kFolder / "roles.safetensors").roles({{"read", "n"}})[0];
  EXPECT_EQ(to_text(roles.at(0)), "cue:input|out|cin");
  EXPECT_EQ(to_text(roles.at(1)), "variable|in|n");
}

TEST(FormatOne, ASearchModelGivesTheVectorsOfItsIndex) {
  const retrieve::Embedder embedder(kFolder / "search.safetensors");
  const retrieve::IndexFile index(kFolder / "search.index");
  index.verify();
  const auto& tables = index.tables();
  ASSERT_EQ(tables.entries.size(), 5);
  for (std::size_t entry = 0; entry < tables.entries.size(); ++entry) {
    const auto code = embedder.encoding().code(retrieve::code_atoms(index.snippet(entry).code));
    const nn::Matrix vector = embedder.embed({&code, 1});
    for (std::size_t at = 64 * tables.entry_shapes[entry]; const float value : vector.row(0)) {
      EXPECT_NEAR(value * retrieve::kVectorScale, tables.vectors[at++], 3);
    }
  }
}

TEST(FormatOne, ResultsAndReportsMerge) {
  for (const fs::path& file : {kFolder / "results.jsonl", kFolder / "report.json"}) {
    const Results results = merge_results({&file, 1});
    EXPECT_EQ(describe(results), "2 programs, budget 2");
    EXPECT_THAT(results.programs, ElementsAre(Field(&ProgramResult::grade, Grade::success),
                                              Field(&ProgramResult::grade, Grade::wrong_output)));
    EXPECT_EQ(results.programs.at(1).effort.builds, 3);
    EXPECT_EQ(results.programs.at(1).marks.at(0).seconds, 0.6549);
  }
}

// The checkpoint is of the run's last step, so resuming has only to write the model.
TEST(FormatOne, ACheckpointResumesToTheModelOfItsRun) {
  const std::string trainer = NLPT_BINARY_DIR "/nlpt-train";
  if (!fs::exists(trainer)) GTEST_SKIP() << "the trainer is not built: it needs LibTorch";
  const TemporaryFolder copy;
  fs::copy(kFolder / "training", copy.path(), fs::copy_options::recursive);
  const std::string nlpt = NLPT_BINARY_DIR "/nlpt";
  const ProcessResult run = run_process({{"env", "-C", copy.path(), nlpt, "train", "search.toml"}});
  ASSERT_TRUE(run.succeeded()) << run.errors;
  EXPECT_THAT(run.errors, HasSubstr("resuming after step 60"));
  const nn::ModelFile resumed(copy.path() / "search.safetensors", "search");
  const nn::ModelFile original(kFolder / "search.safetensors", "search");
  const auto weights = [](const nn::ModelFile& file) {
    return file.int8s("encoder.conv.weight", {64, 192});
  };
  EXPECT_TRUE(std::ranges::equal(weights(resumed), weights(original)));
}

}  // namespace
}  // namespace nlpt
