// Reads a program's lines by the grammar, in passes that each know more of its names.
#pragma once

#include <optional>
#include <vector>

#include "grammar/line_words.h"
#include "grammar/notation.h"
#include "grammar/prose/words.h"

namespace nlpt::grammar {

struct ParsedLine {
  std::vector<Token> tokens;
  std::optional<Parse> parse;  // None where the grammar cannot read it.
  int parent = -1;             // The line whose block it is in.
  int previous = -1;           // The line before it in that block.
  bool is_described = false;   // Prose has given it another reading than the formal rules did.
  bool is_last = true;         // Of that block.

  bool is_sure() const { return parse && !parse->is_guess; }
};

// It starts with a name and a sign of assignment.
bool is_a_formula(const std::vector<Token>& tokens);

class Reader {
 public:
  Reader(const Outline& outline, const Notation& notation);

  // Both give the translator's readings, which say what names the other lines define.
  Readings read_all(const Translate& translate, const names::FindHints& find_hints);
  // In the translator's own dialect the grammar is a second opinion, asked only where one is
  // needed.
  Readings read_where_unsure(const Translate& translate);

  std::vector<ParsedLine>& lines() { return lines_; }
  const Names& names() const { return names_; }
  bool is_prose() const { return is_prose_; }  // Its names are those of the things it speaks of.

 private:
  void read_lines(auto is_wanted);
  void read_line(std::size_t index);
  void read_prose(const names::FindHints& find_hints);
  bool is_member(std::size_t index) const;
  std::optional<Parse> parse_line(std::size_t index, const std::vector<Token>& tokens) const;
  bool is_unknown(const Token& token) const;
  bool has_unknown_constants();
  void mend_slip(std::size_t index);
  std::vector<std::string> meant_by(const std::string& word) const;
  void mend_brackets(std::size_t index);
  void mend_sentence(std::size_t index);
  void learn_names(const Readings& readings);
  const ir::Node* header_of(int line, ir::Op op) const;  // Null unless the line ends with one.
  bool ends_with(int line, ir::Op op) const { return header_of(line, op) != nullptr; }
  const ir::Node* enclosing(std::size_t index, ir::Op op) const;  // Null if there is none.

  const Outline& outline_;
  const Notation& notation_;
  const RuleSet* grammar_;
  std::vector<ParsedLine> lines_;
  Names names_;
  Discourse discourse_;  // While prose is being read.
  bool is_prose_ = false;
  std::optional<bool> has_unknown_constants_;
};

}  // namespace nlpt::grammar
