// What a listing gives to the others and takes from them, as far as its lines show at a glance.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "document/plain_line.h"

namespace nlpt {

// Functions go by their keys.
struct ListingNames {
  // Those that it defines, and how many parameters each has.
  std::map<std::string, std::size_t> functions;
  std::set<std::string> calls;
  std::set<std::string> sets;   // Variables, outside its functions.
  std::set<std::string> needs;  // Words that it uses before it sets them.
  std::string caption;   // As a function's name, where it has an `Algorithm:` line and no header.
  bool is_main = false;  // It has steps outside its functions.
  bool prints = false;   // One of them does.
};

// In lower case, without hyphens, underscores or spaces.
std::string function_key(std::string_view name);

ListingNames names_in(const Passage& listing);

}  // namespace nlpt
