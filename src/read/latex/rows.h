// A listing's tokens, sorted into the lines and blocks that its package sets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "latex/constructs.h"
#include "latex/tokens.h"
#include "text/error.h"

namespace nlpt::latex {

struct Row {
  enum class Kind : std::uint8_t {
    statement,
    heading,
    continuation,  // Of a heading.
    opener,
    function,
    ending,  // With no tokens, it is whatever ends its opener.
  };
  Kind kind = Kind::statement;
  std::size_t depth = 0;
  Origin origin;
  Tokens tokens;
  Tokens comment;
  std::size_t opener = 0;  // The row that an ending closes.
  std::size_t number = 0;  // As it is printed, or 0.
  std::string label;
};

struct Layout {
  Dialect dialect = Dialect::spaced;
  bool by_source_line = false;  // Nothing marks its lines, so they are as they are typed.
  Tokens caption;
  std::vector<Row> rows;
};

[[noreturn]] void refuse_long_statement(const Place& place);

// Throws Error if a brace is never closed, or blocks nest too deeply.
Layout lay_out(TokenSpan listing, const std::string& file);

}  // namespace nlpt::latex
