// Gives braces, begin and CASE labels lines of their own, and folds a `THEN` or `DO` that has its
// own line into the header above, so that nesting sees one role in each line.
#include <algorithm>
#include <utility>

#include "outline/block_words.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

class Separator {
 public:
  explicit Separator(const SourceLines& lines)
      : formal_(std::ranges::any_of(lines, [](const SourceLine& line) {
          return line.numbered || line.assigns_with_arrow();
        })) {}

  // `has_sibling` is for a `do`: whether a line that could be its test follows its block.
  void add(SourceLine line, int next_indent, bool has_sibling) {
    if (line.text.empty()) return lines_.push_back(std::move(line));
    const int typed_indent = line.indent;
    if (fold_into_header(line, has_sibling && (next_indent > line.indent || !line.is_shouted())))
      return;
    // The lines below `do x ← 1` may stand under the `do`.
    if (next_indent >= typed_indent && thens_.empty())
      line.indent = std::min(line.indent, next_indent);
    while (!thens_.empty() && thens_.back().column > line.indent) thens_.pop_back();
    const bool ends_else =
        line.word(0) == "end" &&
        (line.word(2) == "." || (line.words.size() == 2 && next_indent < line.indent));
    if (line.words.size() > 1 && !ends_else && (line.word(0) == "}" || line.word(0) == "end") &&
        (is_one_of(line.word(1), {"else", "elseif", "until"}) ||
         (line.word(0) == "}" && line.word(1) == "while"))) {
      SourceLine rest = line.split_after(1);
      rest.indent = line.indent;
      keep(std::exchange(line, std::move(rest)));
    }
    drop_terminator(line);
    line.is_value = open_cases_ > 0 && is_one_of(line.word(0), {"start", "begin", "loop"}) &&
                    line.word(1) == ":";
    const BlockRole role = role_of(line);
    count_cases(line, role);
    const int column = line.indent;
    if (role.kind == BlockRole::Kind::branch && !thens_.empty() && thens_.back().column == column) {
      line.indent = thens_.back().header_indent;
      thens_.pop_back();
    }
    if (const std::size_t count = body_start(line, role, next_indent > column)) {
      SourceLine body = line.split_after(count);
      body.indent += column - line.indent;
      if (next_indent > column) body.indent = std::min(body.indent, next_indent);
      keep(std::move(line));
      // A header that starts a body is outside its own block, however that is indented.
      if (role_of(body).kind == BlockRole::Kind::header && body.indent == next_indent)
        --body.indent;
      line = std::move(body);
      count_cases(line, role_of(line));
      drop_terminator(line);
    }
    drop_break(line);
    if (line.words.size() > 1 && is_one_of(line.words.back(), {"{", "begin"}) &&
        (role_of(line).kind != BlockRole::Kind::plain ||
         (line.words.back() == "{" && is_one_of(line.word(line.words.size() - 2), {")", ":"})))) {
      SourceLine opening = line.split_after(line.words.size() - 1);
      opening.indent = line.indent;
      keep(std::exchange(line, std::move(opening)));
    }
    keep(std::move(line));
  }

  SourceLine& last() { return lines_.back(); }
  SourceLines take() { return std::move(lines_); }

 private:
  struct Then {
    int column;
    int header_indent;
  };

  void keep(SourceLine line) {
    while (!dos_.empty() && dos_.back() > line.indent) dos_.pop_back();
    const bool is_beside_do = !dos_.empty() && dos_.back() == line.indent;
    ends_do_ = is_beside_do && line.word(0) == "while" && lines_[last_].indent > line.indent;
    if (is_beside_do) dos_.pop_back();
    if (line.words.size() == 1 && line.word(0) == "do") dos_.push_back(line.indent);
    last_ = lines_.size();
    lines_.push_back(std::move(line));
  }

  void count_cases(const SourceLine& line, const BlockRole& role) {
    if (role.block != Blocks::case_) return;
    if (role.kind == BlockRole::Kind::end) {
      open_cases_ = std::max(open_cases_ - 1, 0);
    } else if (open_cases_ == 0 || label_length(line) == 0) {
      ++open_cases_;
    }
  }

  // A case ends where the next begins, so the last word of `1 : x <- 2 BREAK` adds nothing.
  void drop_break(SourceLine& line) const {
    if (open_cases_ > 0 && line.text.ends_with(" BREAK") &&
        role_of(line).kind == BlockRole::Kind::plain &&
        !is_one_of(line.words.end()[-2], {";", "<-", "=", ","})) {
      line.split_after(line.words.size() - 1);
    }
  }

  // True if nothing is left of the line.
  bool fold_into_header(SourceLine& line, bool has_sibling) {
    if (lines_.empty() || !is_one_of(line.word(0), {"then", "do"}) || is_counted_do(line))
      return false;
    SourceLine& header = lines_[last_];
    const BlockRole role = role_of(header);
    if (role.body_at > 0 || header.has(line.word(0)) || ends_do_) return false;
    if (line.word(0) == "then") {
      if (role.block != Blocks::if_ || role.kind == BlockRole::Kind::end) return false;
      if (line.indent > header.indent) thens_.push_back({line.indent, header.indent});
    } else if (role.kind != BlockRole::Kind::header || (role.block & Blocks::loop) == 0 ||
               (line.words.size() == 1 ? has_sibling && line.indent > header.indent : !formal_)) {
      return false;
    }
    if (line.words.size() == 1) {
      header.add_comment(line.comment);
      return true;
    }
    SourceLine rest = line.split_after(1);
    rest.comment = line.comment;
    line = std::move(rest);
    return false;
  }

  // The word at which the line's block starts, where it starts on the line itself.
  std::size_t body_start(const SourceLine& line, const BlockRole& role, bool deeper_follows) const {
    const std::size_t label = open_cases_ > 0 ? label_length(line) : 0;
    if (label > 0) return label < line.words.size() ? label : 0;
    if (line.was_ended) return 0;
    if (const std::size_t at = inner_header(line, role)) return at;
    if (!deeper_follows || line.words.size() < 2) return 0;
    const bool assigns = line.has("=") || line.assigns_with_arrow();
    if (line.word(0) == "else" && !is_one_of(line.word(1), {"if", ":", ",", "{", "begin", "do"}) &&
        (formal_ || (assigns && !line.has("if")))) {
      return 1;
    }
    if (line.word(0) == "repeat" && formal_ && assigns && !line.has("for") && !line.has("to") &&
        !line.has("until") && !line.has("while"))
      return 1;
    const bool shouted = line.text.starts_with("IF");
    return (formal_ || shouted) && role.body_at > 0 && line.word(role.body_at - 1) == "then"
               ? role.body_at
               : 0;
  }

  // The word at which a second header starts, whose block is below: `IF a THEN WHILE b DO`.
  static std::size_t inner_header(const SourceLine& line, const BlockRole& role) {
    const std::size_t at = else_body(line) > 0 ? else_body(line) : role.body_at;
    if (at == 0 || !line.is_shouted()) return 0;
    const SourceLine body = SourceLine(line).split_after(at);
    const BlockRole inner = role_of(body);
    return body.is_shouted() && inner.kind == BlockRole::Kind::header && inner.body_at == 0 ? at
                                                                                            : 0;
  }

  // `IF a THEN b ENDIF` needs no terminator.
  static void drop_terminator(SourceLine& line) {
    const BlockRole role = role_of(line);
    if (role.body_at == 0 || line.was_ended) return;
    for (const std::size_t count : {2, 1}) {
      if (line.words.size() <= role.body_at + count) continue;
      SourceLine shorter = line;
      const BlockRole end = role_of(shorter.split_after(line.words.size() - count));
      if (role.kind == BlockRole::Kind::header && end.kind == BlockRole::Kind::end &&
          !end.is_english && (end.block & role.block) != 0) {
        line = std::move(shorter);
        line.was_ended = true;
        return;
      }
    }
  }

  bool formal_;
  SourceLines lines_;
  std::size_t last_ = 0;  // The last line that has text.
  std::vector<Then> thens_;
  std::vector<int> dos_;  // The indents of those that wait for a test.
  bool ends_do_ = false;  // The last line is such a test.
  int open_cases_ = 0;
};

// For each line, whether the next one that is no deeper is at its own indent.
std::vector<bool> find_siblings(const SourceLines& lines) {
  std::vector<bool> has_sibling(lines.size());
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].text.empty()) continue;
    for (; !open.empty() && lines[open.back()].indent >= lines[i].indent; open.pop_back()) {
      has_sibling[open.back()] = lines[open.back()].indent == lines[i].indent;
    }
    open.push_back(i);
  }
  return has_sibling;
}

}  // namespace

void separate_block_words(SourceLines& lines) {
  const std::vector<bool> has_sibling = find_siblings(lines);
  Separator separator(lines);
  const std::vector<std::size_t> next = next_statements(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool before_blank = lines[i].before_blank;
    const bool ends_passage = std::exchange(lines[i].ends_passage, false);
    separator.add(std::move(lines[i]), next[i] < lines.size() ? lines[next[i]].indent : -1,
                  has_sibling[i]);
    separator.last().before_blank |= before_blank;
    separator.last().ends_passage |= ends_passage;
  }
  lines = separator.take();
}

}  // namespace nlpt
