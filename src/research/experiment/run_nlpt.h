// A trained model is used through `nlpt` in a child process, so a figure is of the very
// command that a user would give.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process.h"
#include "text/sibling_program.h"

namespace nlpt::experiment {

inline ProcessResult run_nlpt(std::vector<std::string> arguments,
                              const std::filesystem::path& model, int threads,
                              std::string_view input) {
  arguments.insert(arguments.begin(), sibling_program("nlpt"));
  arguments.push_back("--model=" + model.string());
  arguments.push_back("--threads=" + std::to_string(threads));
  return run_process({std::move(arguments)}, input);
}

}  // namespace nlpt::experiment
