#include "judge/trial_program.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <stdexcept>

#include "judge/fork_server.h"
#include "judge/system_calls.h"
#include "text/environment.h"
#include "text/error.h"

namespace nlpt {
namespace {

using std::chrono::microseconds;

static_assert(kMaxSlots == runner::kSlots);

// The server itself and the system's libraries.
constexpr std::size_t kRuntimeBytes = std::size_t{16} << 20;

std::size_t address_space(std::size_t memory_bytes) {
  return memory_bytes + runner::kStackBytes + kRuntimeBytes;
}

// A program that is denied what the sandbox allows it has not failed.
void refuse_tighter_caps(std::size_t memory_bytes, std::size_t file_bytes) {
  const std::string cap = caps_below(memory_bytes, file_bytes);
  if (!cap.empty()) throw std::runtime_error("the program needs more room than " + cap + " leaves");
}

void start_run(ForkServer& server, std::size_t slots, const RunLimits& limits, microseconds wall) {
  runner::Board& board = server.board();
  board.work_left = limits.ticks * runner::kTick;
  board.last_slot = -1;
  board.signal = board.system_call = board.out_of_memory = 0;
  std::fill_n(board.ran, slots, 0);
  // One byte past the limit of output shows that it was passed.
  server.start_run({std::max<std::int64_t>(microseconds(limits.cpu).count(), 1), wall.count(),
                    address_space(limits.memory_bytes), limits.output_bytes + 1});
}

RunResult ending_of(const runner::Board& board, int status) {
  if (board.signal == SIGSYS) {
    return {.outcome = Outcome::forbidden, .forbidden = kind_of_system_call(board.system_call)};
  }
  if (board.work_left < 0) return {.outcome = Outcome::endless};
  if (board.out_of_memory != 0) return {.outcome = Outcome::out_of_memory};
  switch (const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : board.signal) {
    case 0:
      return {.exit_status = WEXITSTATUS(status)};
    case SIGPROF:
    case SIGALRM:
    case SIGXCPU:
    case SIGKILL:  // From RLIMIT_CPU.
      return {.outcome = Outcome::timed_out};
    case SIGXFSZ:
      return {.outcome = Outcome::too_much_output};
    case SIGSYS:  // How the filter ends abort().
      return {.outcome = Outcome::crashed, .signal = SIGABRT};
    default:
      return {.outcome = Outcome::crashed, .signal = signal};
  }
}

RunResult result_of(ForkServer& server, std::size_t slots, const RunLimits& limits) {
  const int status = server.wait_status();
  const runner::Board& board = server.board();
  RunResult result = ending_of(board, status);
  result.ran.assign(board.ran, board.ran + slots);
  const bool is_slot = board.last_slot >= 0 && static_cast<std::size_t>(board.last_slot) < slots;
  result.last_slot = is_slot ? board.last_slot : -1;
  const std::int64_t work = limits.ticks * runner::kTick;
  result.ticks = (work - std::clamp<std::int64_t>(board.work_left, 0, work)) / runner::kTick;
  return result;
}

// Copies one block from a pipe, within what is `left` of the limit; false once that is passed.
bool relay(int from, int to, std::size_t& left) {
  char block[4096];
  const auto count =
      static_cast<std::size_t>(std::max<ssize_t>(read(from, block, sizeof block), 0));
  const bool fits = count <= left;
  const std::string_view bytes(block, std::min(count, left));
  left -= bytes.size();
  write_all(to, bytes, to == STDOUT_FILENO ? "<stdout>" : "<stderr>");
  return fits;
}

// A fork server, and the files that its runs use.
struct Sandbox {
  Sandbox(std::string_view library, const LibraryLayout& layout)
      : server(MemoryFile(library), layout,
               {input.descriptor(), output.descriptor(), discard.get()}, false) {}

  MemoryFile input;
  MemoryFile output;
  Descriptor discard{open("/dev/null", O_WRONLY | O_CLOEXEC)};
  ForkServer server;
};

}  // namespace

struct TrialProgram::State {
  std::string library;
  LibraryLayout layout;
  std::optional<Sandbox> sandbox;
  std::string load_error;

  Sandbox& awake() { return sandbox ? *sandbox : sandbox.emplace(library, layout); }

  void require_loaded() const {
    if (!load_error.empty()) throw Error(load_error);
  }
};

TrialProgram::TrialProgram(std::string library) : state_(std::make_unique<State>()) {
  state_->layout = disarm_library(library);
  state_->library = std::move(library);
  state_->load_error = state_->layout.refusal;
  if (state_->load_error.empty()) state_->load_error = state_->awake().server.load_error();
  if (const std::size_t globals = state_->layout.memory_bytes;
      !state_->load_error.empty() && globals <= RunLimits().memory_bytes) {
    refuse_tighter_caps(address_space(globals), 0);
  }
}

TrialProgram::TrialProgram(TrialProgram&& other) noexcept = default;
TrialProgram& TrialProgram::operator=(TrialProgram&& other) noexcept = default;
TrialProgram::~TrialProgram() = default;

const std::string& TrialProgram::load_error() const { return state_->load_error; }

RunResult TrialProgram::run(std::size_t slots, std::string_view input, const RunLimits& limits) {
  if (slots > kMaxSlots) throw std::length_error("too many slots for one program");
  state_->require_loaded();
  const auto unfinished = [&](Outcome outcome) {
    return RunResult{.outcome = outcome, .ran = std::vector<bool>(slots)};
  };
  if (limits.stop.requested()) return unfinished(Outcome::stopped);
  if (state_->layout.memory_bytes > limits.memory_bytes) return unfinished(Outcome::out_of_memory);

  auto& [input_file, output_file, discard, server] = state_->awake();
  input_file.assign(input);
  output_file.assign({});
  start_run(server, slots, limits, limits.wall);
  pollfd request{server.control(), POLLIN, 0};
  if (const auto gave_up =
          await_events({&request, 1}, limits.wall + std::chrono::seconds(1), limits.stop)) {
    state_->sandbox.reset();  // The dying run may still use these files.
    return unfinished(*gave_up == Ending::stopped ? Outcome::stopped : Outcome::timed_out);
  }
  RunResult result = result_of(server, slots, limits);
  result.output = output_file.read();
  if (result.output.size() > limits.output_bytes) {
    result.output.resize(limits.output_bytes);
    result.outcome = Outcome::too_much_output;
  }
  if (slots > 0) return result;  // A search has other readings to try.
  if (result.outcome == Outcome::out_of_memory)
    refuse_tighter_caps(address_space(limits.memory_bytes), 0);
  if (result.outcome == Outcome::too_much_output) refuse_tighter_caps(0, limits.output_bytes + 1);
  return result;
}

RunResult TrialProgram::run_interactively(const RunLimits& limits) {
  state_->require_loaded();
  if (state_->layout.memory_bytes > limits.memory_bytes) return {.outcome = Outcome::out_of_memory};
  const Pipe output;
  const Pipe errors;
  ForkServer server(MemoryFile(state_->library), state_->layout,
                    {STDIN_FILENO, output.writer.get(), errors.writer.get()}, true);
  start_run(server, 0, limits, microseconds(0));
  pollfd requests[] = {{output.reader.get(), POLLIN, 0},
                       {errors.reader.get(), POLLIN, 0},
                       {server.control(), POLLIN, 0}};
  std::size_t left = limits.output_bytes;
  bool ended = false;  // Output written just before the end needs one more look at the pipes.
  while (!await_events(requests, std::nullopt, limits.stop)) {
    if (requests[0].revents != 0 || requests[1].revents != 0) {
      const int stream = requests[0].revents != 0 ? 0 : 1;
      if (!relay(requests[stream].fd, STDOUT_FILENO + stream, left)) {
        return {.outcome = Outcome::too_much_output};
      }
    } else if (std::exchange(ended, true)) {
      return result_of(server, 0, limits);
    }
  }
  return {.outcome = Outcome::stopped};
}

}  // namespace nlpt
