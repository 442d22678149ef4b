// The labels of a listing's heading, and the signature that a caption or a header may hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/lexer.h"

namespace nlpt {

struct HeadingLabel {
  enum class Kind : std::uint8_t {
    none,
    input,    // `Input:`, `Require:`
    output,   // `Output:`, `Ensure:`
    note,     // `Pre:`, `Complexity:`
    section,  // `Method.`, which heads statements.
  };
  Kind kind = Kind::none;
  std::string_view prose;  // What follows the label, in the text that was given.
};

HeadingLabel heading_label(std::string_view text);

// What follows the keyword and number of `Algorithm 3: Heap sort`.
std::optional<std::string> caption_of(std::string_view text);

// `Find Max(A[1..n], k) where A is sorted`
struct Signature {
  std::string name;
  std::string parameters;                  // Between the brackets.
  std::vector<std::string> names;          // In them.
  std::vector<std::string> leading_names;  // The first of each parameter.
  std::string remark;                      // After them, without a leading colon or dash.
  bool is_plain = true;                    // Each parameter starts with a name, and does no sums.
};

std::optional<Signature> signature_of(std::string_view text);

// The text from its second word on, if the first is `function` or the like.
std::string_view without_routine_word(std::string_view text);

struct WrittenCall {
  std::string name;  // As it is spelt.
  std::size_t offset = 0;
  std::vector<std::string> arguments;
  bool is_statement = false;  // Its value is not used.
};

// `a Merge-Sort(A)` has one for `Sort`, one for `Merge-Sort`, and one for all three words.
std::vector<WrittenCall> calls_in(std::string_view text);

// The same for `MERGE-SORT`, `MergeSort` and `merge sort`.
std::string name_key(std::string_view name);

// The name_key of the procedure that a header defines.
std::string routine_key(std::string_view header);

// With `A[1, ..., n]` and `A[1], ..., A[n]` as `A[1..n]`.
std::string with_plain_bounds(std::string_view text);

// Two words stand side by side, as they do in no expression.
bool is_prose(const std::vector<Token>& tokens, std::size_t from = 0);

}  // namespace nlpt
