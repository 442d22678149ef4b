// An augmented line as one line of JSON. docs/parsing.md lists its keys.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "syntax/augment.h"

namespace nlpt {

struct AugmentedLine {
  std::size_t number = 0;  // In its file.
  std::string text;
  Augmented tokens;
  std::optional<std::string> code;    // As the corpus has it.
  std::optional<std::string> target;  // Its tokens.
};

std::string to_json(const AugmentedLine& line);

}  // namespace nlpt
