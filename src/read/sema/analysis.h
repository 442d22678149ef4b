// Sema: from one reading of each line to a typed program.
//
//   Choices choices;
//   const Analysis analysis = choose(listing, choices);   // The readings that fit together best.
//   choices.readings[3] = 2;
//   analyse(listing, choices).program                     // The same, but for one line.
//
// An analysis depends on nothing but its arguments, and takes time in proportion to the program.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "ir/program.h"
#include "sema/listing.h"
#include "text/stop.h"

namespace nlpt::sema {

inline constexpr int kNoReading = -1;

// A place where one reading of a line could go either way.
enum class Fork : std::uint8_t {
  either,
  division,
  sign_of_mod,
  bound,
  direction,
  first_index,
  item_or_copy,
  word_or_line,
  space,
  case_of_truth,
  prompt,
  sum_in_text,
  exit_loop,
  name,  // A name that is not in scope, and the nearest that is.
  second_name,
};

// A variable, by the header line of its function (ir::kNoLine for the main program) and its name.
struct VariableKey {
  int function = ir::kNoLine;
  std::string name;

  auto operator<=>(const VariableKey&) const = default;
};

struct Choices {
  std::vector<int> readings;             // For each line, an index or kNoReading.
  std::set<std::pair<int, Fork>> forks;  // Those, by line, that go the less likely way.
  // A plain kind in place of the stated or inferred one; `unknown` leaves it to inference.
  std::map<VariableKey, ir::Kind> retyped;
  bool roomy = false;  // Arrays are larger than the text says.

  auto operator<=>(const Choices&) const = default;
};

// A step from one program to another, other than taking another reading.
struct Turn {
  Fork fork;
  float cost = 0;       // In nats.
  bool repair = false;  // As in Reading.
  bool way = false;     // The one that the line goes now. engine/spoken.cpp has each in words.
};

struct Retyping {
  VariableKey variable;
  ir::Kind kind;
  int line = 0;  // That declares it, or first mentions it.
  float cost = 0;
  bool repair = false;  // The text states another type.
};

struct LineReport {
  float cost = 0;  // Of its reading, and of the guesses that made it fit. In nats.
  // Why it is left out of the program: its severity is `untranslated` or `error`.
  std::optional<Diagnostic> fault;
  std::string doubt;  // A guess that the user should look at.
  // Where it calls a function that is never defined, which `doubt` names. The line is kept.
  std::optional<ir::Span> undefined_call;
  std::vector<Turn> turns;
};

struct Analysis {
  ir::Program program;  // A line with a fault is a `missing` node.
  std::vector<LineReport> lines;
  std::vector<Retyping> retypings;
  std::vector<Diagnostic> warnings;
  // The declarations that a line with a fault or a guess disagrees with, and their variables.
  std::vector<int> blamed_lines;
  std::vector<VariableKey> blamed;
  std::vector<int> inferred_inputs;  // Symbols that are read in, with no stated type.
  float cost = 0;

  std::size_t faults() const;
};

// `choices.readings` has an entry for each line.
Analysis analyse(const Listing& listing, const Choices& choices);

// Fills in `choices` with the cheapest program that it finds. It takes no repair. A line with one
// reading keeps it, or is left out.
Analysis choose(const Listing& listing, Choices& choices, const Stop& stop = {});

// Another way to take a line that fits the program.
struct Rival {
  int reading = 0;
  std::optional<Fork> fork;
  float cost = 0;  // As in LineReport, with what it adds to the other lines'.
  bool repair = false;
};

// Calls `visit(line, rival, analysis)` for each rival within `margin` nats of its line's chosen
// reading. In a long program, one analysis holds the rivals of many lines.
using RivalVisitor = std::function<void(int, const Rival&, const Analysis&)>;
void for_each_rival(const Listing& listing, const Choices& choices, const Analysis& chosen,
                    float margin, const RivalVisitor& visit, const Stop& stop = {});

}  // namespace nlpt::sema
