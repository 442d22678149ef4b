#include "target.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <stdexcept>

#include "text/files.h"
#include "text/words.h"

namespace nlpt::fuzz {

namespace fs = std::filesystem;

Inputs Target::seeds() const {
  Inputs inputs = project_files(fs::path("fuzz/seeds") / name);
  std::ranges::move(project_seeds(), std::back_inserter(inputs));
  return inputs;
}

void require(bool holds, std::string_view property, std::string_view subject) {
  if (holds) return;
  throw std::logic_error("not true: " + std::string(property) + '\n' + std::string(subject));
}

fs::path scratch_file(const fs::path& name, std::string_view bytes) {
  static const TemporaryFolder folder;
  fs::path path = folder.path() / name;
  fs::create_directories(path.parent_path());
  // Some file systems flush a file that is overwritten, as write_atomically always does.
  fs::remove(path);
  require(static_cast<bool>(std::ofstream(path, std::ios::binary) << bytes << std::flush),
          "the scratch folder has room");
  return path;
}

std::string project_file(const fs::path& path) { return read_bytes(NLPT_SOURCE_DIR / path); }

Inputs project_files(const fs::path& folder, std::string_view extension) {
  std::error_code absent;
  const std::set<fs::path> paths(fs::directory_iterator(NLPT_SOURCE_DIR / folder, absent), {});
  Inputs inputs;
  for (const fs::path& path : paths) {
    if (path.string().ends_with(extension)) inputs.push_back(read_bytes(path));
  }
  return inputs;
}

Inputs cut_up(std::string_view text, std::size_t lines, std::size_t count) {
  Inputs runs;
  for (std::size_t at = 0; const std::string_view line : split(text, '\n')) {
    if (at == lines * count) break;
    if (at++ % lines == 0) runs.emplace_back();
    runs.back().append(line).append("\n");
  }
  return runs;
}

}  // namespace nlpt::fuzz
