// Walks a listing's tokens. rows.cpp reads its lines, and blocks.cpp its blocks.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_set>

#include "latex/row_builder.h"

namespace nlpt::latex {

class Typesetter {
 public:
  Typesetter(TokenSpan listing, const std::string& file);

  Layout take() { return {dialect_, by_source_line_, std::move(caption_), rows_.take()}; }

 private:
  using Kind = Row::Kind;

  void read(TokenSpan tokens);
  bool starts_another_statement(TokenSpan rest) const;
  bool breaks_line(const Token& token) const;
  bool holds_lines(TokenSpan group) const;
  void read_environment(TokenSpan whole, Cursor& outside);
  void read_command(const Token& command, Cursor& cursor);
  void read_tab(const Token& command);
  void read_construct(const Construct& construct, const Token& command, Cursor& cursor);
  void set_caption(TokenSpan caption);
  void read_item(const Token& command, Cursor& cursor);
  void read_heading(const Construct& construct, const Token& command, Cursor& cursor);
  void read_comment(const Token& command, Cursor& cursor);

  bool read_unknown_block(const Token& command, Cursor& cursor);
  void read_block(const Construct& construct, const Token& command, Cursor& cursor);
  void read_tabbed(const Construct& construct, const Token& command);
  void read_ending(const Token& command);
  void close_case();
  void read_headed(const Construct& construct, const Token& command, Cursor& cursor);
  void read_loose_condition(const Token& command, Cursor& cursor);
  void read_condition(TokenSpan condition, const Token& command);
  void read_side_comment(const Token& command, Cursor& cursor);
  void read_body(const Token& command, Cursor& cursor);
  void read_function(const Construct& construct, const Token& command, Cursor& cursor);

  Dialect dialect_;
  RowBuilder rows_;
  Tokens caption_;
  std::unordered_set<std::string> ended_;  // What follows \End in some command.
  const Token* last_ = nullptr;            // The last that was not a space.
  bool by_source_line_ = false;
  int lists_ = 0;          // The list environments that are open.
  int aligned_ = 0;        // The same for those that align formulas.
  std::size_t items_ = 0;  // The last line number that was given.
};

}  // namespace nlpt::latex
