// A line of the user's file on its way to the outline, and the passes that it goes through.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outline/outline.h"

namespace nlpt {

struct SourceLine {
  std::string text;  // Empty on a line that is only a comment.
  std::string comment;
  std::string doubt;
  std::optional<std::string> caption;  // Where the comment is one: `Sort` of `Algorithm 1: Sort`.
  // The tokens of `text`, in lower case. The first of `PRINT-PATH(s)` is the whole name, and no
  // keyword.
  std::vector<std::string> words;
  std::size_t number = 0;
  std::size_t column = 1;  // Where `text` starts, in characters.
  std::string step;        // Such as "4" or "4.1".
  int indent = 0;
  bool numbered = false;  // It had a line number, step number or bullet.
  bool before_blank = false;
  bool ends_passage = false;  // Markup sets what follows apart from it.
  bool is_header = false;     // Of a procedure, with or without a keyword.
  bool is_flat = false;       // It is a header whose body is neither indented nor bracketed.
  bool is_value = false;      // It is a CASE's label, whatever its word: `Start :`.
  bool was_ended = false;     // Its own terminator stood at its end: `IF a THEN b ENDIF`.

  void set_text(std::string_view new_text);  // Which starts at `column`.
  void add_comment(std::string_view more);
  void become_comment();
  void comment_out_start(std::size_t count);  // Of words.
  // Keeps the first `count` words, and returns the others as a line at their own column.
  SourceLine split_after(std::size_t count);

  // Empty past the end.
  std::string_view word(std::size_t index) const {
    return index < words.size() ? std::string_view(words[index]) : std::string_view();
  }
  std::size_t find(std::string_view wanted) const;  // The number of words, if it is none of them.
  bool has(std::string_view wanted) const { return find(wanted) < words.size(); }
  bool has_any(std::initializer_list<std::string_view> wanted) const;
  bool has_literal() const;
  bool defines_by_formula() const;  // `f(x) = x * x`
  bool is_shouted() const;  // Its first word is in capitals, as an exam board's keywords are.
  bool assigns_with_arrow() const { return has("<-") || has(":="); }
};

using SourceLines = std::vector<SourceLine>;

// Where each word is last met.
class Mentions {
 public:
  explicit Mentions(const SourceLines& lines);
  bool after(std::string_view word, std::size_t line) const;  // In any letter case.

 private:
  std::map<std::string, std::size_t> last_;
};

// The indexes of the lines that have text.
std::vector<std::size_t> statement_indexes(const SourceLines& lines);

// For each line, the next one that has text; past the end if none has.
std::vector<std::size_t> next_statements(const SourceLines& lines);

// Moves the deeper lines below a heading out to its indent.
void unindent_below(SourceLines& lines, std::size_t heading);

// Makes the line a comment, moves the lines below it out, and warns.
void take_as_heading(SourceLines& lines, std::size_t heading, Outline& outline);

// For a header whose block is not indented, and is taken to end with `last`.
std::string guessed_end_message(const SourceLine& last);

bool is_rule(std::string_view text);  // As `-----` is.

// The column that the white space at the start of `text` reaches from `column`.
int column_after_space(std::string_view text, int column);

// The passes, in order. Those that take the outline add their warnings to it, and the last its
// lines.
void strip_numbering(SourceLines& lines);
void indent_repeated_steps(SourceLines& lines);
void close_open_quotes(SourceLines& lines, Outline& outline);
void separate_comments(SourceLines& lines, Outline& outline);
void comment_out_front_matter(SourceLines& lines);
void comment_out_sections(SourceLines& lines);
void respell_modules(SourceLines& lines);
void comment_out_titles(SourceLines& lines, Outline& outline);
void comment_out_headings(SourceLines& lines, Outline& outline);
void comment_out_descriptions(SourceLines& lines, Outline& outline);
void separate_braces(SourceLines& lines);
void join_continued_lines(SourceLines& lines);
void separate_terminators(SourceLines& lines);
void respell_block_words(SourceLines& lines, Outline& outline);
void place_stray_lines(SourceLines& lines, Outline& outline);
void indent_narrated_loops(SourceLines& lines, Outline& outline);
void mark_headers(SourceLines& lines);
void separate_block_words(SourceLines& lines);
void nest_listings(SourceLines& lines, bool is_called, Outline& outline);

// Adds the lines of one listing, or of what stands between two.
void nest(SourceLines& lines, Outline& outline);

}  // namespace nlpt
