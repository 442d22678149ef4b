#include "judge/process.h"

#include <fcntl.h>
#include <linux/close_range.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "judge/memory_file.h"
#include "text/environment.h"
#include "text/error.h"
#include "text/words.h"

namespace nlpt {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

// All that a new child needs, made beforehand: it borrows our memory and must not allocate.
struct Launch {
  const Command& command;
  std::string program;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  std::vector<int> descriptors;  // The last is the lifeline.
  int failure;                   // Takes errno if the program does not start.
};

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::ranges::transform(strings, pointers.begin(),
                         [](const std::string& s) { return const_cast<char*>(s.c_str()); });
  return pointers;
}

bool cap(int resource, rlim_t most) {
  rlimit limit{};
  if (most == 0) return true;
  if (getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = std::min(most, limit.rlim_cur);
  // With a second to spare, time runs out by SIGXCPU, and SIGKILL is always someone else's doing.
  limit.rlim_max = std::min(most + (resource == RLIMIT_CPU ? 1 : 0), limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

// Ignoring a signal first discards one sent to our old process group, such as a Ctrl-C.
void reset_signals() {
  for (int number = 1; number < NSIG; ++number) {
    signal(number, SIG_IGN);
    signal(number, SIG_DFL);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

// When the pipe's last writer (the parent) goes, the kernel sends the whole group SIGKILL.
// PR_SET_PDEATHSIG would reach no grandchild, and would fire when the spawning thread ends.
bool tie_group_to(int lifeline) {
  return fcntl(lifeline, F_SETOWN, -getpid()) == 0 && fcntl(lifeline, F_SETSIG, SIGKILL) == 0 &&
         fcntl(lifeline, F_SETFL, O_ASYNC) == 0;
}

bool renumber_descriptors(Launch& launch) {
  const int count = static_cast<int>(launch.descriptors.size());
  launch.failure = fcntl(launch.failure, F_DUPFD_CLOEXEC, count);
  for (int& descriptor : launch.descriptors) descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, count);
  for (int i = 0; i < count; ++i) {
    if (dup2(launch.descriptors[i], i) < 0) return false;
  }
  return true;
}

// Our host may hold sockets and files that it did not mark close-on-exec.
void withhold_descriptors(int first) {
  if (syscall(SYS_close_range, first, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;
  constexpr long kMostTried = 1 << 16;  // Before Linux 5.11, each costs a call.
  const long end = std::min(sysconf(_SC_OPEN_MAX), kMostTried);
  for (int descriptor = first; descriptor < end; ++descriptor)
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

bool obey_file_rules(int rules) {
  return rules < 0 || (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                       syscall(SYS_landlock_restrict_self, rules, 0) == 0);
}

[[noreturn]] void become(Launch& launch) {
  const Command& command = launch.command;
  const rlimit no_core{0, 0};
  if (command.fixed_addresses) personality(ADDR_NO_RANDOMIZE);  // Containers often refuse.
  if (setsid() >= 0 && tie_group_to(launch.descriptors.back()) &&
      obey_file_rules(command.file_rules) && renumber_descriptors(launch) &&
      setrlimit(RLIMIT_CORE, &no_core) == 0 && cap(RLIMIT_CPU, command.caps.cpu.count()) &&
      cap(RLIMIT_FSIZE, command.caps.file_bytes) && cap(RLIMIT_AS, command.caps.memory_bytes)) {
    withhold_descriptors(static_cast<int>(launch.descriptors.size()));
    reset_signals();
    execve(launch.program.c_str(), launch.arguments.data(),
           command.environment ? launch.environment.data() : environ);
  }
  const int cause = errno;
  _exit(write(launch.failure, &cause, sizeof cause) < 0 ? 126 : 127);
}

// Signals stay blocked until the child has dropped our handlers.
[[gnu::noinline]] pid_t start(Launch& launch) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  // NOLINTNEXTLINE(bugprone-unsafe-functions): posix_spawn can set neither caps nor file rules.
  const pid_t id = vfork();
  if (id == 0) become(launch);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return id;
}

}  // namespace

Pipe::Pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) throw system_error("pipe", "cannot be made");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

std::vector<std::string> our_environment(const std::vector<const char*>& names) {
  std::vector<std::string> settings;
  for (const char* name : names) {
    if (const char* value = std::getenv(name)) settings.push_back(std::string(name) + '=' + value);
  }
  return settings;
}

std::vector<std::string> search_path(const char* variable) {
  const std::string value = environment(variable);
  std::vector<std::string> folders;
  for (const std::string_view folder : split(value, ':')) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  return folders;
}

std::optional<std::string> find_program(std::string_view name) {
  const bool is_path = name.find('/') != std::string_view::npos;
  for (const std::string& folder : is_path ? std::vector<std::string>{""} : search_path("PATH")) {
    auto path = std::filesystem::path(folder) / name;
    if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path)) return path;
  }
  return std::nullopt;
}

Process::Process(const Command& command, std::span<const int> descriptors) {
  const std::string& name = command.arguments.at(0);
  Pipe lifeline;
  Pipe failure;
  Launch launch{command,
                find_program(name).value_or(name.find('/') != std::string::npos ? name : ""),
                c_strings(command.arguments),
                command.environment ? c_strings(*command.environment) : std::vector<char*>{},
                {descriptors.begin(), descriptors.end()},
                failure.writer.get()};
  launch.descriptors.push_back(lifeline.reader.get());
  id_ = start(launch);
  if (id_ < 0) throw system_error(name, "cannot start");
  lifeline_ = std::move(lifeline.writer);
  failure.writer.close();
  int cause = 0;
  if (TEMP_FAILURE_RETRY(read(failure.reader.get(), &cause, sizeof cause)) > 0) {
    kill_and_reap();
    errno = cause;
    throw system_error(name, "cannot start");
  }
}

Process::~Process() {
  if (id_ > 0) kill_and_reap();
}

// The group's id cannot be reused until its leader is reaped, so the kill comes first.
std::optional<int> Process::kill_and_reap() {
  kill(-id_, SIGKILL);
  int status = 0;
  const bool reaped = TEMP_FAILURE_RETRY(waitpid(id_, &status, 0)) == id_;
  id_ = 0;
  return reaped ? std::optional(status) : std::nullopt;
}

ProcessResult Process::wait(std::optional<milliseconds> time_limit, const Stop& stop) {
  constexpr const char* kReapedElsewhere =
      "cannot learn how a process ended: this program ignores SIGCHLD, or reaps all its children";
  const Descriptor handle(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
  if (!handle && errno == ESRCH) throw Error(kReapedElsewhere);
  if (!handle) throw system_error("pidfd_open", "cannot watch a process (needs Linux 5.3)");
  pollfd request{handle.get(), POLLIN, 0};
  const auto gave_up = await_events({&request, 1}, time_limit, stop);
  const auto status = kill_and_reap();
  if (!status) throw Error(kReapedElsewhere);
  if (gave_up) return {.ending = *gave_up};
  return ProcessResult::of_status(*status);
}

ProcessResult ProcessResult::of_status(int wait_status) {
  if (WIFEXITED(wait_status)) return {.status = WEXITSTATUS(wait_status)};
  return {.ending = Ending::signalled, .status = WTERMSIG(wait_status)};
}

std::optional<Ending> await_events(std::span<pollfd> requests,
                                   std::optional<milliseconds> time_limit, const Stop& stop) {
  constexpr int kMillisecondsBetweenLooks = 10;
  const auto start = steady_clock::now();
  while (!stop.requested()) {
    if (poll(requests.data(), requests.size(), kMillisecondsBetweenLooks) > 0) return std::nullopt;
    if (time_limit && steady_clock::now() - start >= *time_limit) return Ending::timed_out;
  }
  return Ending::stopped;
}

ProcessResult run_process(const Command& command, std::string_view input, const Stop& stop) {
  const MemoryFile in(input);
  const MemoryFile out;
  const MemoryFile errors;
  const int streams[] = {in.descriptor(), out.descriptor(), errors.descriptor()};
  ProcessResult result = Process(command, streams).wait(command.time_limit, stop);
  result.output = out.read();
  result.errors = errors.read();
  return result;
}

}  // namespace nlpt
