// What a line's keywords say about blocks.
#pragma once

#include <cstdint>
#include <string_view>

#include "outline/source_line.h"

namespace nlpt {

// A set of kinds of block: `end loop` closes any loop, and `end` anything.
struct Blocks {
  enum : std::uint16_t {
    none = 0,
    if_ = 1,
    for_ = 2,
    while_ = 4,
    repeat = 8,
    routine = 16,
    case_ = 32,
    record = 64,
    program = 128,
    bracket = 256,  // begin or {
    loop = for_ | while_ | repeat,
    any = 511,
  };
};

struct BlockRole {
  enum class Kind : std::uint8_t {
    plain,
    header,
    branch,  // else, else if
    begin,   // begin, start or {
    end,
    until,  // Ends a block, and is a statement too.
  };

  Kind kind = Kind::plain;
  std::uint16_t block = Blocks::none;  // What it opens, or may close.
  std::size_t body_at = 0;             // The word where a body on the same line starts; 0 if none.
  bool is_english = false;  // An end that may be a statement instead: `end loop`, `stop`.
};

BlockRole role_of(const SourceLine& line);

// `DO i = 1 to n`
bool is_counted_do(const SourceLine& line);

// The word at which the statement in `ELSE x <- 1` starts; 0 if there is none, or it is an IF.
std::size_t else_body(const SourceLine& line);

// The number of words in a CASE label (`1, 2 :`, `case 'a':`, `OTHERWISE`); 0 if there is none.
std::size_t label_length(const SourceLine& line);

bool is_name(std::string_view word);
bool is_numeral(std::string_view word);  // It starts with a digit.
bool is_assigning_sign(std::string_view word);
bool is_routine_word(std::string_view word);
bool is_reading_verb(std::string_view word);
bool is_printing_verb(std::string_view word);
bool starts_statement(std::string_view word);
bool is_type_word(std::string_view word);

// 1 for an opening bracket of any shape, -1 for a closing one, and otherwise 0.
int bracket_step(std::string_view word);

}  // namespace nlpt
