// Words as search compares them: the parts of names, and their stems.
//
//   parts_of("readHTTPLines")  ->  read http lines        stem("lines")  ->  lin
#pragma once

#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace nlpt::retrieve {

// A letter, a digit, an underscore, or any byte beyond ASCII.
inline bool is_name_byte(unsigned char c) { return c >= 0x80 || c == '_' || std::isalnum(c) != 0; }

// The runs of those.
std::vector<std::string_view> names_in(std::string_view text);

inline std::string_view first_sentence(std::string_view prose) {
  return prose.substr(0, prose.find(". "));
}

// In lower case: `HTTPServer_v2` is http, server, v and 2.
std::vector<std::string> parts_of(std::string_view text);

// Equal for most forms of an English word: swaps, swapped; copy, copies; allocate, allocation.
std::string_view stem(std::string_view word);

}  // namespace nlpt::retrieve
