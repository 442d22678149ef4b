// The input is a judge's folder: for each file a line `%% PATH`, and then what it holds.
#include <algorithm>
#include <cctype>

#include "nlpt/nlpt.h"
#include "target.h"

namespace nlpt::fuzz {
namespace {

namespace fs = std::filesystem;

// It stays inside the folder, and takes the place of nothing that is there.
bool may_be_written(const fs::path& folder, const std::string& name) {
  constexpr std::size_t kLongestName = 80;
  const auto is_plain = [](unsigned char c) { return std::isgraph(c) != 0; };
  if (name.empty() || name.size() > kLongestName || !std::ranges::all_of(name, is_plain) ||
      name.starts_with('/') || name.ends_with('/') || name.ends_with('.') ||
      name.find("..") != std::string::npos)
    return false;
  fs::path path = folder;
  for (const fs::path& part : fs::path(name)) {
    if (fs::is_regular_file(path)) return false;
    path /= part;
  }
  return !fs::exists(path);
}

void check(std::string_view input) {
  const fs::path folder = scratch_file("marker", "").parent_path() / "package";
  fs::remove_all(folder);
  fs::create_directory(folder);
  for (std::size_t at = input.find("%% "); at != input.npos;) {
    const std::size_t next = input.find("%% ", at + 1);
    const std::string_view file = input.substr(at + 3, next - std::min(next, at + 3));
    const std::string name(file.substr(0, file.find('\n')));
    if (may_be_written(folder, name))
      scratch_file(fs::path("package") / name, file.substr(std::min(file.size(), name.size() + 1)));
    at = next;
  }
  const std::optional<TestSuite> suite = unless_refused([&] { return read_tests(folder); });
  if (!suite) return;
  require(!suite->tests.empty(), "a suite has a test");
  for (const TestCase& test : suite->tests)
    require(test.name.starts_with(folder.string()), "a test is named by its file", test.name);
}

}  // namespace

const Target folders{"folders", check, [] { return Inputs(); }};

}  // namespace nlpt::fuzz
