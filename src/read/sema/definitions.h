// Takes functions, records, classes and other types out of the statements that they stand among.
#pragma once

#include "sema/unit.h"

namespace nlpt::sema {

// What is left of `script` becomes the main program. A header's last operand is its block.
void set_apart_definitions(Unit& unit, Nodes script);

// declare(type, declarators...) as one declare(name, type, any value) for each name, with any
// bounds moved into the type. Its `number` is 0 or one of those below.
void split_declaration(Node declaration, Nodes& out);
inline constexpr int kConstant = 1;
inline constexpr int kReference = 2;

// The type of the name in `a[n][m]`, given the type that was written apart from it.
Node with_bounds(Node type, const Node& declarator);

}  // namespace nlpt::sema
