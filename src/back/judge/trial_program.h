// A built program in its sandbox, behind a fork server: a run costs one fork.
//
// The program gets its standard streams and nothing else. Every run starts from the same memory,
// before any static initialiser, so equal input gives an equal result.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/stop.h"

namespace nlpt {

// A slot is a flag that a trial sets with `nlpt_ran(i)`: one for each line of its pseudocode.
inline constexpr std::size_t kMaxSlots = 32768;

struct RunLimits {
  std::chrono::milliseconds cpu{2000};
  std::chrono::milliseconds wall{20000};
  std::size_t memory_bytes = std::size_t{1} << 30;  // Globals and heap; the stack has 256 MB more.
  std::size_t output_bytes = std::size_t{16} << 20;
  // Calls of `nlpt_tick()`, and the library's work at about 128 ns to the tick. The default is
  // more than any run can reach.
  std::int64_t ticks = std::int64_t{1} << 55;
  Stop stop = {};
};

enum class Outcome : std::uint8_t {
  finished,
  failed,  // It found an error, and said so.
  crashed,
  endless,  // Past the limit of ticks.
  timed_out,
  too_much_output,
  out_of_memory,
  forbidden,
  stopped,  // By RunLimits::stop: says nothing about the program.
};

enum class Forbidden : std::uint8_t { file, network, process, other };

struct RunResult {
  Outcome outcome = Outcome::finished;
  int exit_status = 0;                     // When finished.
  int signal = 0;                          // When crashed.
  Forbidden forbidden = Forbidden::other;  // When forbidden.
  std::string output;
  std::vector<bool> ran;  // For each of the run's slots: whether `nlpt_ran` marked it.
  int last_slot = -1;     // The latest slot marked.
  std::int64_t ticks = 0;
};

// Completes "the program ...": "crashed (Segmentation fault)", "tried to use a file".
std::string describe(const RunResult& result);

// One thread at a time may use a program; different programs run in parallel.
class TrialProgram {
 public:
  // `library` is the bytes of a shared library that defines `main`, as Compiler::build makes it.
  // Throws Error if the sandbox cannot start.
  explicit TrialProgram(std::string library);
  TrialProgram(TrialProgram&& other) noexcept;
  TrialProgram& operator=(TrialProgram&& other) noexcept;
  ~TrialProgram();

  // Why the program cannot run, such as a function that is never defined; empty if it can.
  [[nodiscard]] const std::string& load_error() const;

  // Reports what `nlpt_ran` does to the first `slots`.
  RunResult run(std::size_t slots, std::string_view input, const RunLimits& limits = {});

  // Runs on this process's own standard streams, with no limit of wall time.
  RunResult run_interactively(const RunLimits& limits = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace nlpt
