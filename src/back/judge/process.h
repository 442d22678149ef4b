// Child processes that cannot outlive this one.
//
//   run_process({.arguments = {"sort"}}, "b\na\n").output  ->  "a\nb\n"
//
// A child leads a session of its own, so a terminal's Ctrl-C reaches only this process. The kernel
// kills the child and its descendants when this process ends, however it ends. Any thread may
// start one, and the child may outlive that thread.
#pragma once

#include <poll.h>
#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/files.h"
#include "text/stop.h"

namespace nlpt {

// Each cap holds for the child and for each of its descendants; zero is no cap.
struct ProcessCaps {
  std::chrono::seconds cpu{0};
  std::size_t memory_bytes = 0;
  std::size_t file_bytes = 0;  // Captured output counts as a file.
};

struct Command {
  std::vector<std::string> arguments;  // The first names the program, looked up in PATH.
  std::optional<std::vector<std::string>> environment = std::nullopt;  // NAME=VALUE; none: ours.
  ProcessCaps caps = {};
  std::optional<std::chrono::milliseconds> time_limit = std::nullopt;  // For run_process.
  bool fixed_addresses = false;  // Turns address randomisation off, where the system lets us.
  int file_rules = -1;           // A Landlock rule set that the child is held to.
};

enum class Ending : std::uint8_t { exited, signalled, timed_out, stopped };

struct ProcessResult {
  Ending ending = Ending::exited;
  int status = 0;  // The exit status, or the signal.
  std::string output;
  std::string errors;

  static ProcessResult of_status(int wait_status);

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && status == 0; }
};

// Runs a command to its end on `input`. Throws Error if it cannot be started.
ProcessResult run_process(const Command& command, std::string_view input = {},
                          const Stop& stop = {});

// NAME=VALUE for each of the variables that is set.
std::vector<std::string> our_environment(const std::vector<const char*>& names);

// The folders in an environment variable such as PATH.
std::vector<std::string> search_path(const char* variable);

// The executable that `name` stands for in a shell.
std::optional<std::string> find_program(std::string_view name);

// A running child. Destroying it kills the child and its descendants.
class Process {
 public:
  // The child's descriptor i is our `descriptors[i]`. Throws Error if it cannot be started.
  Process(const Command& command, std::span<const int> descriptors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Waits for the end, or brings it about. Leaves the result's two streams empty.
  ProcessResult wait(std::optional<std::chrono::milliseconds> time_limit, const Stop& stop);

 private:
  std::optional<int> kill_and_reap();

  pid_t id_ = 0;
  Descriptor lifeline_;
};

struct Pipe {
  Pipe();
  Descriptor reader;
  Descriptor writer;
};

// Waits until one of the requests is met; otherwise says why it gave up.
std::optional<Ending> await_events(std::span<pollfd> requests,
                                   std::optional<std::chrono::milliseconds> time_limit,
                                   const Stop& stop);

}  // namespace nlpt
