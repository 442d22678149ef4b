// Two trainers on loopback. Rank 1 works in a folder of its own, as on a machine that shares none.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <array>
#include <cmath>
#include <cstring>
#include <future>

#include "judge/process.h"
#include "train/workspace.h"

namespace nlpt::train {
namespace {

namespace fs = std::filesystem;
using namespace ::testing;
using Results = std::array<ProcessResult, 2>;

constexpr const char* kNlpt = NLPT_BINARY_DIR "/nlpt";
constexpr const char* kCheckpoint = "runs/r/checkpoint";
constexpr const char* kModel = "r.safetensors";

// An odd batch, with dropout, variation and two passes.
std::string transformer(const std::string& task, const std::string& batch = "7") {
  return "task = '" + task + "'\n[network]\nwidth = 64\nffn = 64\nencoder_layers = 1\n" +
         "[training]\nsteps = 4\ncheckpoint_every = 2\nconsistency = 1\nbatch = " + batch + "\n";
}

// The weights and the optimiser's state, which follow the header.
std::vector<float> checkpoint_values() {
  const std::string bytes = read_bytes(kCheckpoint).substr(24);
  std::vector<float> values(bytes.size() / sizeof(float));
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

// Other masks or lines give 1e-3, and rounding 1e-8. The limit leaves room for a ReLU that rounding
// tips over.
void expect_equal_within_rounding(const std::vector<float>& one, const std::vector<float>& other) {
  ASSERT_EQ(one.size(), other.size());
  double squares = 0;
  for (std::size_t at = 0; at < one.size(); ++at) squares += std::pow(one[at] - other[at], 2);
  EXPECT_LT(std::sqrt(squares / one.size()), 5e-5);
}

double last_loss(const ProcessResult& result) {
  return std::stod(result.errors.substr(result.errors.rfind("  loss ") + 7));
}

class Ranks : public Workspace {
 protected:
  void SetUp() override {
    Workspace::SetUp();
    fs::create_directory("apart");
    fs::copy_symlink("grammar", "apart/grammar");
    // Bound and not listening, it keeps the port free for rank 0.
    const int yes = 1;
    setsockopt(port_keeper_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(port_keeper_.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    getsockname(port_keeper_.get(), reinterpret_cast<sockaddr*>(&address), &size);
    port_ = std::to_string(ntohs(address.sin_port));
  }

  static void write_recipe(const std::string& settings,
                           std::initializer_list<fs::path> folders = {".", "apart"}) {
    for (const fs::path& folder : folders) {
      write_atomically(folder / "r.toml", "model = 'r.safetensors'\ndevice = 'cpu'\n" + settings +
                                              "[[data]]\ngrammar = 'grammar'\nlines = 15\n");
    }
  }

  Command command(int rank, int count = 2, int timeout = 120) const {
    return {{"env", "-C", rank == 0 ? "." : "apart", "OMP_NUM_THREADS=1",
             "RANK=" + std::to_string(rank), "WORLD_SIZE=" + std::to_string(count),
             "MASTER_ADDR=127.0.0.1", "MASTER_PORT=" + port_,
             "NLPT_RANK_TIMEOUT=" + std::to_string(timeout), kNlpt, "train", "r.toml"}};
  }

  std::future<ProcessResult> start(int rank, int count = 2) const {
    return std::async(std::launch::async, [=, this] { return run_process(command(rank, count)); });
  }

  Results run_both() const {
    std::future<ProcessResult> second = start(1);
    return {start(0).get(), second.get()};
  }

  // Returns what the other rank did. Rank 0 is by then busy for good: it waits to write the model
  // of the first checkpoint to a pipe.
  ProcessResult kill_after_a_checkpoint(int victim) const {
    fs::remove_all("runs");
    fs::remove(kModel);
    fs::create_directories("runs/r");
    EXPECT_EQ(mkfifo("runs/r/latest.safetensors", 0600), 0);
    std::future<ProcessResult> survivor = start(1 - victim);
    {
      const Descriptor nothing(open("/dev/null", O_RDWR));
      const Process killed(command(victim),
                           std::array{nothing.get(), nothing.get(), nothing.get()});
      while (!fs::exists(kCheckpoint) &&
             survivor.wait_for(std::chrono::milliseconds(5)) == std::future_status::timeout) {
      }
    }
    ProcessResult result = survivor.get();
    fs::remove("runs/r/latest.safetensors");
    return result;
  }

 private:
  Descriptor port_keeper_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  std::string port_;
};

struct Case {
  std::string name;
  std::string settings;

  friend std::ostream& operator<<(std::ostream& out, const Case& one) { return out << one.name; }
};

class EachTask : public Ranks, public WithParamInterface<Case> {};

TEST_P(EachTask, TwoRanksLearnWhatOneProcessDoesAndOnlyTheFirstWrites) {
  write_recipe(GetParam().settings);
  const ProcessResult alone = start(0, 1).get();
  ASSERT_TRUE(alone.succeeded()) << alone.errors;
  const std::vector<float> values = checkpoint_values();
  fs::remove_all("runs");

  const auto [first, second] = run_both();
  ASSERT_TRUE(first.succeeded()) << first.errors;
  EXPECT_THAT(first.errors, HasSubstr("2 processes over Gloo"));
  expect_equal_within_rounding(checkpoint_values(), values);
  EXPECT_NEAR(last_loss(first), last_loss(alone), 0.01);
  EXPECT_TRUE(second.succeeded());
  EXPECT_EQ(second.output + second.errors, "");
  EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator("apart"), {}),
              UnorderedElementsAre("apart/grammar", "apart/r.toml"));
}

INSTANTIATE_TEST_SUITE_P(
    Ranks, EachTask,
    Values(Case{"translator", transformer("translator")}, Case{"parser", transformer("parser")},
           Case{"roles_with_an_idle_rank", transformer("roles", "1")},
           Case{"search", transformer("search")},
           // Its epoch's last batch has one line.
           Case{"lstm",
                "task = 'translator'\narchitecture = 'lstm'\n[network]\nwidth = 30\n"
                "[training]\nsteps = 4\nbatch = 7\nmax_length = 200\n"}),
    PrintToStringParamName());

TEST_F(Ranks, WhenOneIsKilledTheOtherExitsAndTheRunResumes) {
  write_recipe(transformer("translator"));
  ASSERT_TRUE(run_both()[0].succeeded());
  const std::string model = read_bytes(kModel);
  const std::vector<float> values = checkpoint_values();

  for (const int victim : {0, 1}) {
    const ProcessResult survivor = kill_after_a_checkpoint(victim);
    EXPECT_EQ(survivor.ending, Ending::exited);
    EXPECT_EQ(survivor.status, 2);
    EXPECT_THAT(survivor.errors, HasSubstr("lost contact with another rank"));

    const bool as_before = victim == 0;
    const ProcessResult resumed = as_before ? run_both()[0] : start(0, 1).get();
    EXPECT_THAT(resumed.errors, HasSubstr("resuming after step 2\n"));
    expect_equal_within_rounding(checkpoint_values(), values);
    EXPECT_TRUE(!as_before || read_bytes(kModel) == model);
  }
}

TEST_F(Ranks, DifferentRecipesAreRefused) {
  write_recipe(transformer("parser"), {"."});
  write_recipe(transformer("parser", "8"), {"apart"});
  for (const ProcessResult& result : run_both()) {
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors,
                EndsWith("ranks 0 and 1 have different recipes or different data\n"));
  }
  EXPECT_FALSE(fs::exists("runs"));
}

TEST_F(Ranks, EachHearsWhyAnotherStopped) {
  write_recipe(transformer("parser"), {"."});
  const auto [first, second] = run_both();
  EXPECT_THAT(second.errors, StartsWith("r.toml: "));
  EXPECT_EQ(first.errors, "rank 1 stopped: " + second.errors);
  EXPECT_EQ(first.status, 2);
}

TEST_F(Ranks, OneThatNoOtherJoinsGivesUp) {
  const ProcessResult result = run_process(command(1, 2, /*timeout=*/1));
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, ContainsRegex("meet .*at 127.0.0.1:"));
}

}  // namespace
}  // namespace nlpt::train
