// What a notation means by the things that all of them write alike.
#pragma once

#include <cstdint>
#include <optional>

namespace nlpt::ir {

struct Semantics {
  enum class Division : std::uint8_t {
    real,   // `/` keeps the fraction, unless it gives an index.
    shown,  // The same, unless the program shows otherwise; where that matters, the line is named.
    declared,  // As `shown`, but it truncates between what the text calls integers.
    typed,     // It truncates between integers.
  };
  enum class Scope : std::uint8_t {
    blocks,  // As in C++.
    shared,  // A procedure shares a main program's variable, unless it declares it or has its own
             // use for it.
    local,   // The same, but a procedure that assigns a name has its own.
  };

  std::optional<int> first_index;  // Of lists and text; none: as the program shows.
  bool first_index_adapts = true;  // A list that is used at 0 counts from 0.
  Division division = Division::shown;
  bool div_floors = true;  // Otherwise `div` truncates. `mod` always has the divisor's sign.
  bool lists_by_reference = true;  // Unless a parameter says otherwise.
  bool passing_carries = false;    // BYREF holds for later parameters, and a type for earlier ones.
  bool assignment_aliases = false;  // After `B = A`, both name one list.
  // A `for each` whose last act changes its item changes the list.
  bool each_changes_items = false;
  Scope scope = Scope::shared;
  bool caseless = false;      // `Total` and `total` are one name.
  bool reads_lines = true;    // Input into text takes a line, not a word.
  bool spaces_values = true;  // Two values that are printed side by side get a space.
  bool shouts_truth = false;  // TRUE, not true.
  bool loose_loops = true;    // `5 to 1` counts down, and `0 to length` stops short.

  // SPoC's dialect means what C++ does: text is bytes, numbers and truth values mix, `%` has the
  // dividend's sign, and the emitted file checks nothing.
  bool is_cpp = false;
};

}  // namespace nlpt::ir
