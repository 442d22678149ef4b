// A fuzz target: a check that must hold for any bytes, and some inputs that reach deep into it.
//
// libFuzzer (entry.cpp) and the property tests (tests/fuzz) run the same checks. A check fails by
// throwing. A reader may refuse its input with an Error, but nothing that uses the result may.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "text/error.h"

namespace nlpt::fuzz {

using Inputs = std::vector<std::string>;

struct Target {
  std::string_view name;
  void (*check)(std::string_view input);
  Inputs (*project_seeds)();  // From the project's examples and test data.

  // Those, and each file in fuzz/seeds/NAME.
  Inputs seeds() const;
};

extern const Target lexers, document, latex, outline, grammar, lift, interpreter, folders, trees,
    tables, test_files, models, indexes;

// Throws std::logic_error unless `holds`.
void require(bool holds, std::string_view property, std::string_view subject = "");

template <typename Read>
std::optional<std::invoke_result_t<Read>> unless_refused(Read read) {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Writes `name` in a folder that lasts as long as the process, and returns its path.
std::filesystem::path scratch_file(const std::filesystem::path& name, std::string_view bytes);

// Paths start at the checkout's root. Files come in the order of their names.
std::string project_file(const std::filesystem::path& path);
Inputs project_files(const std::filesystem::path& folder, std::string_view extension = "");

// The first `count` runs of `lines` lines.
Inputs cut_up(std::string_view text, std::size_t lines, std::size_t count);

}  // namespace nlpt::fuzz
