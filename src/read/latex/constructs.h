// The commands that give an algorithm its lines and blocks, and how each package spells them.
#pragma once

#include <cstdint>
#include <string_view>

#include "latex/tokens.h"

namespace nlpt::latex {

enum class Role : std::uint8_t {
  statement,  // Starts a line.
  unnumbered,
  item,
  heading,  // Input: or Output:.
  output,   // A heading before the statements, and a statement among them.
  caption,
  label,
  procname,  // clrscode's header.
  comment,
  leading,  // A keyword that may stand first on a line without \State.
  block,    // Opens one, with a condition.
  bare,     // Opens one, with no condition.
  either,   // algorithm2e's if with an else.
  branch,   // Else if.
  otherwise,
  repeat,
  until,
  function,
  body,    // A block that adds nothing.
  deeper,  // Indents the lines after it.
  finish,  // Ends a block.
  include,
};

struct Construct {
  std::string_view names;  // In lower case.
  Role role;
  std::string_view before;  // The words round its condition.
  std::string_view after;
};

// Null if the command is none of them.
const Construct* find_construct(std::string_view command);

// How a listing marks its blocks, which goes by its package.
enum class Dialect : std::uint8_t {
  ended,   // algorithmic and algpseudocode: \If{c} ... \EndIf
  braced,  // algorithm2e: \If{c}{...}
  tabbed,  // clrscode: \If c \Then ... \End
  spaced,  // No package: indentation alone.
};

Dialect dialect_of(TokenSpan listing);

// Takes what follows \begin{name} and shows nothing: a placement, columns or a width.
void skip_environment_arguments(std::string_view name, Cursor& cursor);

}  // namespace nlpt::latex
