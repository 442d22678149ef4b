// Collects rows, and keeps count of the blocks that are open.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "latex/rows.h"

namespace nlpt::latex {

class RowBuilder {
 public:
  explicit RowBuilder(std::string file) : file_(std::move(file)) {}

  // The row that is being filled; null between rows.
  const Row* current() const { return filling_ ? &rows_.back() : nullptr; }
  bool has_statement() const { return has_statement_; }
  bool in_block() const { return blocks_.size() > floor_; }
  // Whether the innermost block's first words are these.
  bool in_block(std::string_view keyword) const;

  // Ends the row. The next one starts with its first token that shows.
  void end_row(Row::Kind next = Row::Kind::statement);
  // The same, where the next row goes on with a heading.
  void break_row();
  void discard_row();
  void number_next(std::size_t number) { number_ = number; }
  // Names the last row, or the next one if it has a number already.
  void label(std::string name);
  void add(TokenSpan tokens);
  void add(std::string_view words, const Token& at);
  // To the row on the same line of the file, or else to a row of its own.
  void add_comment(TokenSpan tokens, const Token& at);
  // Until the row ends, whatever is added is comment.
  void start_comment(const Token& at);

  // The rows after the last one are its block.
  void open(const Token& at);
  // The same, for an outermost block that nothing closes.
  void open_for_good(const Token& at);
  void close();
  // Closes the block with a row that says so.
  void finish(const Token& at, std::string_view words = {});
  // Takes back the ending of the block before, so that an else goes on with it.
  void reopen();

  std::vector<Row> take() { return std::move(rows_); }

 private:
  void start_row(const Token& at);

  std::string file_;
  std::vector<Row> rows_;
  std::vector<std::size_t> blocks_;  // Their openers.
  std::size_t floor_ = 0;            // How many of them nothing closes.
  Row::Kind next_ = Row::Kind::statement;
  std::size_t number_ = 0;
  std::string label_;
  std::uint32_t last_line_ = 0;  // In the file, of the last token that was added.
  bool filling_ = false;
  bool commenting_ = false;
  bool has_statement_ = false;
};

}  // namespace nlpt::latex
