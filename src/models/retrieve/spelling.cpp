#include "retrieve/spelling.h"

#include <algorithm>
#include <cctype>
#include <cstdint>

#include "text/words.h"

namespace nlpt::retrieve {

std::vector<std::string_view> names_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (auto end = text.begin();;) {
    const auto start = std::find_if(end, text.end(), is_name_byte);
    if (start == text.end()) return names;
    end = std::find_if_not(start, text.end(), is_name_byte);
    names.emplace_back(start, end);
  }
}

std::vector<std::string> parts_of(std::string_view text) {
  enum Class : std::uint8_t { other, small, capital, digit };
  const auto class_at = [&](std::size_t at) {
    const unsigned char c = at < text.size() ? text[at] : ' ';
    if (std::isdigit(c) != 0) return digit;
    return std::isupper(c) != 0 ? capital : std::islower(c) != 0 || c >= 0x80 ? small : other;
  };
  std::vector<std::string> parts;
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    const Class last = class_at(end - 1);
    const Class next = class_at(end);
    const bool continues = last == capital && next == capital
                               ? class_at(end + 1) != small
                               : last == next || (last == capital && next == small);
    if (continues && last != other) continue;
    if (last != other) parts.push_back(lower_case(text.substr(start, end - start)));
    start = end;
  }
  return parts;
}

std::string_view stem(std::string_view word) {
  constexpr std::size_t kShortest = 3;
  constexpr std::size_t kLongest = 6;
  if (word.empty() || std::isdigit(static_cast<unsigned char>(word[0])) != 0) return word;
  for (const std::string_view ending : {"s", "ing", "ed", "e", "y", "i"}) {
    if (word.ends_with(ending) && word.size() >= ending.size() + kShortest) {
      word.remove_suffix(ending.size());
    }
  }
  if (word.size() > kShortest && word.back() == word[word.size() - 2]) word.remove_suffix(1);
  return word.substr(0, kLongest);
}

}  // namespace nlpt::retrieve
