#include "mutator.h"

#include <cctype>
#include <random>

namespace nlpt::fuzz {
namespace {

struct Piece {
  std::size_t start;
  std::size_t size;
};

// A line, or up to four words and marks.
Piece draw_piece(std::string_view text, bool whole_line, std::mt19937& random) {
  const auto is_inner = [&](std::size_t at) {
    const auto is_word = [](unsigned char c) { return std::isalnum(c) != 0 || c >= 0x80; };
    return at > 0 && at < text.size() &&
           (whole_line ? text[at - 1] != '\n' : is_word(text[at - 1]) && is_word(text[at]));
  };
  std::size_t start = random() % (text.size() + 1);
  while (is_inner(start)) --start;
  std::size_t end = start;
  for (auto parts = whole_line ? 1 : 1 + random() % 4; parts > 0 && end < text.size(); --parts) {
    while (is_inner(++end)) {
    }
  }
  return {start, end - start};
}

void edit(std::string& input, std::string_view donor, std::mt19937& random) {
  const bool whole_line = random() % 4 == 0;
  const auto [start, size] = draw_piece(input, whole_line, random);
  const Piece given = draw_piece(donor, whole_line, random);
  const auto choice = random() % 16;
  if (choice < 3) {
    input.erase(start, size);
  } else if (choice < 13) {
    input.replace(start, choice < 7 ? 0 : size, donor.substr(given.start, given.size));
  } else if (choice < 15) {
    input.replace(start, 1, 1, static_cast<char>(random()));
  } else {
    const std::string own = input.substr(start, size);
    for (auto times = random() % (whole_line ? 4 : 64); times > 0; --times)
      input.insert(start, own);
  }
}

}  // namespace

std::string mutated(std::string input, const Inputs& donors, std::uint32_t seed) {
  std::mt19937 random(seed);
  for (auto edits = 1 + random() % 2; edits > 0; --edits) {
    edit(input, donors[random() % donors.size()], random);
  }
  return input;
}

}  // namespace nlpt::fuzz
