// Experiments through the command line, with real training.
#include <fcntl.h>

#include <array>
#include <future>
#include <thread>

#include "experiment/bench.h"
#include "judge/process.h"

namespace nlpt::experiment {
namespace {

namespace fs = std::filesystem;
using namespace testing;
using Experiments = Bench;

Command command(std::vector<std::string> options = {}) {
  options.insert(options.begin(), {NLPT_BINARY_DIR "/nlpt", "experiment", "e.toml", "--threads=1"});
  return {std::move(options)};
}

std::string log_of(const Run& run) { return read_bytes(run.recipe.run / "log.txt"); }

TEST_F(Experiments, TwoCommandsTrainEachRunOnceAndANewSeedRepeatsNone) {
  write_atomically("t.ptb", "(S (VB read) (NN n))\n(S (VB add) (NN x) (TO to) (NN sum))\n");
  write_atomically("u.ptb", "(S (VB read) (NN m))\n(S (VB add) (NN y) (TO to) (NN k))\n");
  const std::string rest = "strategies = ['original', 'aug-1']\n" + kTiny + kNetwork + kData +
                           "trees = 't.ptb'\n" + kTest + "trees = 'u.ptb'\n";
  const Plan first = plan_of(rest);
  auto other = std::async(std::launch::async, [] { return run_process(command()); });
  for (const ProcessResult& result : {run_process(command({"--jobs=2"})), other.get()}) {
    ASSERT_TRUE(result.succeeded()) << result.errors;
    EXPECT_EQ(result.output, "runs/e/report.md\n");
  }
  for (const experiment::Run& run : first.runs) {
    EXPECT_EQ(log_of(run).find("wrote "), log_of(run).rfind("wrote "));
    ASSERT_TRUE(fs::remove(run.recipe.model));
  }

  fs::rename("runs/e", "moved");
  const Plan second = plan_of("run = 'moved'\nseeds = [1, 2]\n" + rest);
  ASSERT_TRUE(run_process(command({"--shard=1/2"})).succeeded());
  std::vector<bool> trained;
  trained.reserve(second.runs.size());
  for (const experiment::Run& run : second.runs) trained.push_back(fs::exists(run.recipe.model));
  EXPECT_THAT(trained, ElementsAre(false, false, true, false));
  EXPECT_EQ(run_process(command({"--report-only"})).status, 1);
  EXPECT_THAT(read_bytes("moved/report.md"), HasSubstr("3 of 4 runs are finished"));
}

TEST_F(Experiments, RanksShareOutWholeRunsAndOnlyTheFirstReports) {
  const Plan plan =
      plan_of("strategies = ['original']\nseeds = [1, 2, 3]\n" + kTiny + kNetwork + kData + kTest);
  const auto as_rank = [](const std::string& rank, std::vector<std::string> options) {
    std::vector<std::string> words = command(std::move(options)).arguments;
    words.insert(words.begin(), {"env", "RANK=" + rank, "WORLD_SIZE=2"});
    return run_process({std::move(words)});
  };
  const auto finished = [&] {
    return std::array{plan.is_finished(plan.runs[0]), plan.is_finished(plan.runs[1]),
                      plan.is_finished(plan.runs[2])};
  };
  EXPECT_TRUE(as_rank("0", {"--shard=2/2"}).succeeded());
  EXPECT_THAT(finished(), ElementsAre(false, true, false));
  EXPECT_TRUE(as_rank("1", {}).succeeded());
  EXPECT_THAT(finished(), Each(true));
  EXPECT_FALSE(fs::exists("runs/e/report.md"));
  EXPECT_EQ(as_rank("0", {}).output, "runs/e/report.md\n");
}

TEST_F(Experiments, AKilledRunResumesFromItsCheckpointAndAFailedOneStopsNoOther) {
  const Plan plan = plan_of(
      "strategies = ['original']\nseeds = [1, 2]\n[[architectures]]\nname = 'tiny'\n"
      "training = { steps = 60, batch = 2, checkpoint_every = 10 }\n" +
      kNetwork + kData + kTest);
  const fs::path broken = plan.runs[0].recipe.run / "checkpoint";
  fs::create_directories(broken.parent_path());
  write_atomically(broken, "not a checkpoint");
  {
    const Descriptor nothing(open("/dev/null", O_RDWR));
    Process killed(command(), std::array{nothing.get(), nothing.get(), nothing.get()});
    for (int wait = 0; wait < 60'000 && !fs::exists(plan.runs[1].recipe.run / "checkpoint");
         ++wait) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  ASSERT_FALSE(plan.is_finished(plan.runs[1]));
  const ProcessResult result = run_process(command());
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.errors, ContainsRegex("seed 1: failed: [^\n]*checkpoint is damaged"));
  EXPECT_THAT(log_of(plan.runs[1]), HasSubstr("resuming after step"));
  EXPECT_TRUE(plan.is_finished(plan.runs[1]));
}

}  // namespace
}  // namespace nlpt::experiment
