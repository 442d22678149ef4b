// One spelling for each meaning of a line of C++: for training, and for lifting.
#pragma once

#include <string>
#include <string_view>

#include "code/statement.h"

namespace nlpt {

// A line of C++ without the habits that pseudocode gives no sign of: `++i;` becomes `i++;`, puts
// becomes cout, and a lone statement loses its braces. A line that does not parse is unchanged.
std::string training_form(std::string_view line);

// The same, on a tree, with one spelling for each type and logical operator as well.
Code tidied(Code code);

}  // namespace nlpt
