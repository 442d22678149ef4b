// A user's folder, and build/nlpt run in it.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process.h"

namespace nlpt {

class Shell : public testing::Test {
 protected:
  std::filesystem::path path(const std::string& name) const { return folder_.path() / name; }
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const { return read_bytes(path(name)); }

  // For tests that do not depend on what a line is translated into.
  void use_untrained_model();

  // `arguments` are split at spaces.
  ProcessResult nlpt(std::string_view arguments, std::string_view input = "") const;

  // For redirections and caps. In `script`, nlpt is on the PATH.
  ProcessResult bash(const std::string& script) const;

  // Runs with a terminal as standard error, and sends `signal` once `cue` shows there. Fails the
  // test if that leaves a process behind.
  ProcessResult nlpt_until(std::string_view arguments, std::string_view cue, int signal) const;

  std::vector<std::string> variables{"XDG_CACHE_HOME=" NLPT_BINARY_DIR "/test-cache"};

 private:
  std::vector<std::string> in_folder() const;
  std::vector<std::string> command(std::string_view arguments) const;

  TemporaryFolder folder_;
};

// One case in SPoC's format.
inline std::string spoc_case(const std::string& input, const std::string& output) {
  return input + "\n###ENDINPUT###\n" + output + "\n###ENDOUTPUT###\n";
}

inline const std::string kTableHeader = "text\tcode\tworkerid\tprobid\tsubid\tline\tindent\n";

}  // namespace nlpt
