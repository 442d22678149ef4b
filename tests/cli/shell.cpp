#include "cli/shell.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include "text/words.h"
#include "translate/random_translator.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;

// Reads until `cue` has come, or to the end if there is none.
void read_until(const Descriptor& source, std::string_view cue, std::string& text) {
  std::array<char, 4096> block{};
  while (cue.empty() || text.find(cue) == std::string::npos) {
    const ssize_t count = ::read(source.get(), block.data(), block.size());
    if (count <= 0) return;
    text.append(block.data(), count);
  }
}

// Descriptors that become readable when their processes end.
void watch_descendants(pid_t parent, std::vector<Descriptor>& watches) {
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
    std::string status;
    std::getline(std::ifstream(entry.path() / "stat"), status);
    const auto fields = split_words(std::string_view(status).substr(status.rfind(')') + 1));
    if (fields.size() < 2 || fields[1] != std::to_string(parent)) continue;
    const pid_t child = std::stoi(status);
    if (Descriptor watch(syscall(SYS_pidfd_open, child, 0)); watch)
      watches.push_back(std::move(watch));
    watch_descendants(child, watches);
  }
}

}  // namespace

void Shell::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories(path(name).parent_path());
  write_atomically(path(name), bytes);
}

void Shell::use_untrained_model() {
  fs::create_directory(path("models"));
  write_random_translator(path("models/translator.safetensors"));
  variables.push_back("NLPT_MODELS=" + path("models").string());
}

std::vector<std::string> Shell::in_folder() const {
  std::vector<std::string> words{"env", "-C", folder_.path()};
  words.insert(words.end(), variables.begin(), variables.end());
  return words;
}

std::vector<std::string> Shell::command(std::string_view arguments) const {
  std::vector<std::string> words = in_folder();
  words.emplace_back(NLPT_BINARY_DIR "/nlpt");
  for (const std::string_view word : split_words(arguments)) words.emplace_back(word);
  return words;
}

ProcessResult Shell::nlpt(std::string_view arguments, std::string_view input) const {
  return run_process({.arguments = command(arguments)}, input);
}

ProcessResult Shell::bash(const std::string& script) const {
  std::vector<std::string> words = in_folder();
  words.insert(words.end(), {"bash", "-c", "PATH=$0:$PATH; " + script, NLPT_BINARY_DIR});
  return run_process({.arguments = words});
}

ProcessResult Shell::nlpt_until(std::string_view arguments, std::string_view cue,
                                int signal) const {
  const Descriptor screen(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  unlockpt(screen.get());
  const auto open_terminal = [&] {
    return Descriptor(open(ptsname(screen.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
  };
  Descriptor terminal = open_terminal();
  Pipe output;
  std::vector<std::string> words = command(arguments);
  words.insert(words.begin(), {"sh", "-c", "echo $$; exec \"$@\"", "sh"});
  Process process({.arguments = words},
                  std::array{terminal.get(), output.writer.get(), terminal.get()});
  terminal.close();
  output.writer.close();

  std::string printed;
  std::string shown;
  read_until(output.reader, "\n", printed);
  read_until(screen, cue, shown);
  const pid_t id = std::stoi(printed);
  std::vector<Descriptor> watches;
  watch_descendants(id, watches);
  terminal = open_terminal();  // A terminal that hangs up may lose its last words.
  kill(id, signal);
  read_until(output.reader, "", printed);
  EXPECT_EQ(::write(terminal.get(), "$ ", 2), 2);
  read_until(screen, "$ ", shown);
  for (const Descriptor& watch : watches) {
    pollfd request{watch.get(), POLLIN, 0};
    EXPECT_EQ(poll(&request, 1, 20000), 1) << "a process outlives nlpt";
  }
  ProcessResult result = process.wait(std::nullopt, {});
  result.output = printed.substr(printed.find('\n') + 1);
  result.errors = shown;
  return result;
}

}  // namespace nlpt
