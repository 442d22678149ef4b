// Small operations on words and lines of UTF-8 text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace nlpt {

std::string lower_case(std::string_view text);  // ASCII letters only.

std::string_view trim(std::string_view text);

// Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

// The runs between ASCII white space.
std::vector<std::string_view> split_words(std::string_view text);

inline bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::size_t count_characters(std::string_view text);

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b);

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace nlpt
