// What to tell the writer of a line that is not understood.
//
//   print n in binary  ->  'in binary' is not understood, though 'print n' is; a wording that
//                          works is 'print "Total: ", total'
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_set>

#include "grammar/reader.h"

namespace nlpt::grammar {

struct Example {
  std::string_view cues;  // Words in lower case, between spaces, of which the line has one.
  std::string_view wording;
};

// Each is read in every notation. The last is for a line with no cue.
std::span<const Example> examples();

// "a, b and c"
std::string listed_with_and(std::span<const std::string> items);

class Adviser {
 public:
  Adviser(const Outline& outline, const Notation& notation);

  // Whether the grammar has a reading of the line, so that its wording is not what is wrong.
  bool is_read(std::size_t line) { return reader_.lines()[line].parse.has_value(); }

  // Which of its words are not understood.
  std::string complaint(std::size_t line);
  std::string example(std::size_t line);

 private:
  bool reads(std::span<const Token> tokens) const;

  const Outline& outline_;
  const RuleSet& grammar_;
  Reader reader_;
  std::unordered_set<std::string> understood_;  // The words of the lines that are read.
};

}  // namespace nlpt::grammar
