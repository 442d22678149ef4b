// Prints statement trees as C++ on one line, spaced as a person would. An open header is printed
// without its `{`. parse_code(print(code)) == code for any code that was parsed.
#pragma once

#include <string>

#include "code/statement.h"

namespace nlpt {

std::string print(const Type& type);
std::string print(const Expression& expression);
std::string print(const Statement& statement);
std::string print(const Code& code);

}  // namespace nlpt
