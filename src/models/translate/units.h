// The units that the translator reads and writes. They are tokens, but a quoted literal is opened
// up, so that its content can be copied from the source or put together from the source's words.
//
//   source: print "a b" and x    ->  print  "  a b  "  and  x
//   target: cout << "a b\n";     ->  cout  <<  "  a b  \n  "  ;
//
// Joining a line's target units gives back its C++ tokens.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/augment.h"
#include "text/lexer.h"
#include "translate/context.h"

namespace nlpt {

// The first ids of the target vocabulary. The first three are never produced.
enum TargetId : int { kPadId, kUnknownId, kStartId, kEndId, kFirstUnitId };

struct SourceUnit {
  std::string text;
  // A literal's kind marks its content; its quotes are symbols.
  TokenKind kind = TokenKind::symbol;
  bool spaced = false;                // White space, or the start of the line, comes before it.
  std::vector<std::string> features;  // Its word's labels, where they are not interleaved.
  std::optional<NameHint> seen;
  bool is_label = false;  // An interleaved label, which counts as a symbol.
};

struct Source {
  std::vector<SourceUnit> units;
  bool in_program = false;
  Block block = Block::unknown;
};

// `tokens` come from lex_pseudocode. `augmented` has them as its words, or is empty.
Source read_source(std::span<const Token> tokens, const Augmented& augmented,
                   const LineContext& context);

// `code` is C++ tokens. A word in a literal is spelled out unless the source or the vocabulary
// has it.
std::vector<std::string> target_units(std::span<const std::string> code, const Source& source,
                                      const std::function<bool(const std::string&)>& in_vocabulary);

// C++ text, spaced as a person would. A literal that is left open gets closed.
std::string join_units(std::span<const std::string_view> units);

}  // namespace nlpt
