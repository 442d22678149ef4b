// Results on disk: appended to as programs finish, so that a kill loses only those under way.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "evaluate/results.h"
#include "text/files.h"

namespace nlpt {

class ResultsFile {
 public:
  // Starts the file, or takes it up after its last whole line. Throws Error, and leaves the file
  // as it is, if it holds anything but results of these settings or if another run is using it.
  ResultsFile(const std::filesystem::path& path, const Settings& settings, const Shard& shard);

  // Those in the file so far, in the order in which they finished.
  const Results& results() const { return results_; }

  // `line` is what program_line gives for the program.
  void add(std::string_view line);

 private:
  void append(std::string_view bytes);

  std::filesystem::path path_;
  Descriptor descriptor_;
  Results results_;
};

// The results of a whole table, in its order, from a results file or a JSON report of each shard.
// Throws Error unless their settings agree and they hold every program exactly once.
Results merge_results(std::span<const std::filesystem::path> files);

}  // namespace nlpt
