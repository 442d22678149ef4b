#include "train/launch.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>
#include <string>
#include <tuple>

#include "text/error.h"

namespace nlpt::train {
namespace {

using namespace ::testing;
using Variables = std::map<std::string, std::string>;

class Launching : public Test {
 protected:
  void TearDown() override { set({}); }

  static void set(const Variables& variables) {
    for (const char* name : {"RANK", "WORLD_SIZE", "LOCAL_RANK", "MASTER_ADDR", "MASTER_PORT",
                             "NLPT_RANK_TIMEOUT", "TORCHELASTIC_USE_AGENT_STORE", "SLURM_PROCID",
                             "SLURM_NTASKS", "SLURM_LOCALID", "SLURM_JOB_ID", "SLURM_STEP_ID"}) {
      unsetenv(name);
    }
    for (const auto& [name, value] : variables) setenv(name.c_str(), value.c_str(), 1);
  }

  // The rank, how many there are, and the local rank.
  static std::tuple<int, int, int> place(const Variables& variables) {
    set(variables);
    const Launch launch = read_launch();
    return {launch.rank.index, launch.rank.count, launch.local_rank};
  }

  static std::optional<Venue> venue(const Variables& variables) {
    set(variables);
    return read_venue(read_launch());
  }
};

TEST_F(Launching, TorchrunsVariablesComeBeforeSlurms) {
  Variables variables = {{"SLURM_PROCID", "3"}, {"SLURM_NTASKS", "4"}, {"SLURM_LOCALID", "1"}};
  EXPECT_THAT(place(variables), FieldsAre(3, 4, 1));
  variables.insert({{"RANK", "6"}, {"WORLD_SIZE", "8"}, {"LOCAL_RANK", "0"}});
  EXPECT_THAT(place(variables), FieldsAre(6, 8, 0));
}

TEST_F(Launching, AProcessThatNoLauncherPutInAGroupTrainsAlone) {
  EXPECT_FALSE(venue({}));
  EXPECT_FALSE(venue({{"RANK", "0"}, {"WORLD_SIZE", "1"}, {"MASTER_ADDR", "head"}}));
  // A job's script, and a task that opts out.
  EXPECT_FALSE(venue({{"SLURM_JOB_ID", "7"}, {"SLURM_PROCID", "0"}, {"SLURM_NTASKS", "4"}}));
  EXPECT_FALSE(venue({{"WORLD_SIZE", "1"}, {"SLURM_PROCID", "3"}, {"SLURM_NTASKS", "4"}}));
}

TEST_F(Launching, ThePortIsTorchrunsUnlessGiven) {
  const auto at = [](const std::string& address, const std::string& port) {
    return venue(
        {{"RANK", "1"}, {"WORLD_SIZE", "2"}, {"MASTER_ADDR", address}, {"MASTER_PORT", port}});
  };
  EXPECT_THAT(at("head", ""), Optional(FieldsAre("head", 29500, false, false, _)));
  EXPECT_THAT(at("localhost", "99"), Optional(FieldsAre("127.0.0.1", 99, false, true, _)));
}

TEST_F(Launching, AWrongOrMissingVariableIsNamed) {
  const std::pair<Variables, const char*> cases[] = {
      {{{"RANK", "0"}}, "WORLD_SIZE: is not set"},
      {{{"WORLD_SIZE", "2"}}, "RANK: is not set"},
      {{{"RANK", "2"}, {"WORLD_SIZE", "2"}}, "RANK: '2' is not a whole number from 0 to 1"},
      {{{"RANK", "0"}, {"WORLD_SIZE", "2x"}}, "WORLD_SIZE: '2x' is not"},
      {{{"RANK", "0"}, {"WORLD_SIZE", "2"}}, "MASTER_ADDR: is not set"},
      {{{"RANK", "0"}, {"WORLD_SIZE", "2"}, {"MASTER_ADDR", "head"}, {"MASTER_PORT", "65536"}},
       "MASTER_PORT: '65536' is not"},
      {{{"SLURM_PROCID", "1"}}, "SLURM_NTASKS: is not set"},
      {{{"SLURM_JOB_ID", "7"},
        {"SLURM_STEP_ID", "0"},
        {"SLURM_PROCID", "0"},
        {"SLURM_NTASKS", "2"}},
       "MASTER_ADDR: is not set"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { venue(one.first); }, ThrowsMessage<Error>(StartsWith(one.second)));
  }
}

TEST_F(Launching, AChildTrainsAloneOnItsParentsGpu) {
  set({{"SLURM_PROCID", "3"},
       {"SLURM_NTASKS", "4"},
       {"SLURM_LOCALID", "1"},
       {"TORCHELASTIC_USE_AGENT_STORE", "True"}});
  keep_children_alone(read_launch());
  EXPECT_FALSE(read_venue(read_launch()));
  EXPECT_EQ(read_launch().local_rank, 1);
}

}  // namespace
}  // namespace nlpt::train
