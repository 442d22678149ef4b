// What a course's book means by lines that stand apart from each other.
#pragma once

#include <vector>

#include "grammar/reader.h"

namespace nlpt::grammar {

// `Open f "a.txt"` takes its mode from `Declare OutputFile f`.
void settle_file_modes(std::vector<ParsedLine>& lines);

// `v.size = n` sets the length of a list that is declared with none, as `array(?)` is in Coral.
// A table that is declared with a flat list of values takes them row by row.
void settle_arrays(std::vector<ParsedLine>& lines);

// `Print "sum"` shows the variable, if the program works that out and never uses it.
void settle_quoted_names(std::vector<ParsedLine>& lines);

// In a branch, `Print n is even` shows those words with the value of `n`, and tests nothing.
void settle_messages(std::vector<ParsedLine>& lines, const Names& names);

// `Go to end` stops the program, unless a line has that label.
void settle_jumps_to_the_end(std::vector<ParsedLine>& lines, const Outline& outline);

// `Repeat steps 4 to 6 until i < n`, where those steps raise `i`, can only mean `while`.
void settle_untils(std::vector<ParsedLine>& lines, const Outline& outline);

// Where a loop reads at the end of each turn, `eof` means that the last read found nothing.
void settle_priming_reads(std::vector<ParsedLine>& lines);

}  // namespace nlpt::grammar
