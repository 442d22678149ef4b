// The input is a whole program and, after a line `%%`, what is typed to it. It runs in a folder
// whose links lead to a file outside.
#include "interpreter/interpreter.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "programs.h"
#include "target.h"
#include "text/files.h"

namespace nlpt::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSecret = "\x01 not the program's \x02\n";
constexpr std::size_t kMostBytes = 1 << 16;

fs::path fresh_folder(const fs::path& secret) {
  fs::path folder = secret.parent_path() / "own";
  fs::remove_all(folder);
  fs::create_directory(folder);
  fs::create_symlink(secret, folder / "link.txt");
  fs::create_directory_symlink("..", folder / "up");
  return folder;
}

void check(std::string_view input) {
  const std::size_t cut = std::min(input.find("\n%%\n"), input.size());
  const std::optional<SearchSpace> space = read_program(input.substr(0, cut));
  if (!space) return;
  const Draft draft = choose_draft(*space);
  if (draft.needs_compiler()) return;
  const ir::Program& program = draft.analysis.program;
  const fs::path secret = scratch_file("outside/secret.txt", kSecret);
  std::istringstream typed(cut < input.size() ? std::string(input.substr(cut + 4))
                                              : "3\n1\n2\n4\n");
  std::ostringstream output;
  const Execution run = Bytecode(program).run({.input = &typed,
                                               .output = &output,
                                               .folder = fresh_folder(secret),
                                               .steps = 100'000,
                                               .memory_bytes = 1 << 24,
                                               .output_bytes = kMostBytes,
                                               .file_bytes = kMostBytes,
                                               .forgiving = !program.checked,
                                               .marks_lines = true});
  require(!run.error || !run.error->message.empty(), "an error says why");
  require(output.view().size() <= kMostBytes, "output is held to its limit");
  require(input.find(kSecret.substr(2, 7)) != input.npos ||
              output.view().find(kSecret.substr(2, 7)) == input.npos,
          "nothing outside the folder is read");
  require(read_bytes(secret) == kSecret &&
              std::distance(fs::directory_iterator(secret.parent_path()), {}) == 2,
          "nothing outside the folder is written");
}

Inputs seeds() {
  Inputs inputs = project_files("tests/data/exams", ".txt");
  for (const char* folder : {"tests/data/structures", "tests/data/faults/stops"})
    std::ranges::move(project_files(folder, ".txt"), std::back_inserter(inputs));
  return inputs;
}

}  // namespace

const Target interpreter{"interpreter", check, seeds};

}  // namespace nlpt::fuzz
