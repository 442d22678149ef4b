// A compiled program: typed instructions over the registers of a frame.
//
// A frame is its parameters, then its variables and constants, then temporaries. The main
// program's frame starts with the globals.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "interpreter/value.h"
#include "ir/program.h"

namespace nlpt::vm {

enum class Code : std::int32_t {
#define CODE(name) name,
#include "interpreter/codes.inc"
#undef CODE
};

enum Outcomes : int { kBelow = 1, kSame = 2, kAbove = 4, kUnordered = 8, kAnyOutcome = 15 };
enum CountFlags : int { kStopsShort = 1, kCountsReals = 2 };

struct Call;
using Routine = Word (*)(const Call&);

struct Instruction {
  Code code = Code::halt;
  std::int32_t a = 0;
  std::int32_t b = 0;
  std::int32_t c = 0;
  std::int32_t d = 0;
  std::int32_t e = 0;
  union {
    Word first = 0;
    const Shape* shape;  // Of the container, or of what is made or compared.
    Routine routine;
  };
};

// What an instruction came from.
struct Site {
  const ir::Node* node;
  ir::Span span;
};

struct Procedure {
  int entry = 0;
  int parameters = 0;
  int registers = 0;
  std::vector<Word> image;   // What its variables and constants start as.
  std::vector<int> counted;  // The registers that it releases as it ends.
};

// Where a variable is in its function's frame.
struct Register {
  int number = 0;
  bool boxed = false;  // It holds a Place.
};

struct Image {
  const ir::Program& program;
  std::vector<Shape> shapes;  // By type.
  std::vector<Instruction> code;
  std::vector<Site> sites;
  std::vector<Procedure> procedures;  // The functions, then one to make each record.
  std::vector<const std::string*> texts;
  std::vector<std::vector<int>> methods;  // For each class, its own version of each function.
  std::vector<Register> registers;        // By symbol, if it is watched.
};

// What a run reports: nothing, the lines that it has run, or every Event.
enum class Marking : std::uint8_t { none, lines, watched };

void compile(Image& image, Marking marking);
void fuse(Image& image);  // The last step of `compile`.

}  // namespace nlpt::vm
