// Lines whose indentation is wrong or lost, where their words show which block they belong to.
#include <algorithm>

#include "outline/block_words.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = BlockRole::Kind;

// What a comment such as `[End of Step 2 loop.]` says that it ends.
std::uint16_t block_ended_by(const SourceLine& line) {
  if (!line.text.empty()) return Blocks::none;
  SourceLine remark;
  remark.set_text(line.comment);
  if (remark.word(0) != "end") return Blocks::none;
  if (remark.has("if")) return Blocks::if_;
  return remark.has("loop") || remark.has("for") || remark.has("while") ? Blocks::loop
                                                                        : Blocks::none;
}

// Such comments are terminators, if each block has one and some block has nothing else.
void end_blocks_at_remarks(SourceLines& lines) {
  const std::vector<std::size_t> next = next_statements(lines);
  std::vector<std::uint16_t> open;
  bool has_flat_block = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const BlockRole role = role_of(lines[i]);
    if (role.kind == Kind::end && !role.is_english) return;
    if (role.kind == Kind::header && role.body_at == 0 &&
        (role.block & (Blocks::if_ | Blocks::loop)) != 0) {
      open.push_back(role.block);
      has_flat_block |= next[i] < lines.size() && lines[next[i]].indent <= lines[i].indent;
    } else if (const std::uint16_t ended = block_ended_by(lines[i])) {
      if (open.empty() || (open.back() & ended) == 0) return;
      open.pop_back();
    }
  }
  if (!open.empty() || !has_flat_block) return;
  for (SourceLine& line : lines) {
    if (const std::uint16_t ended = block_ended_by(line))
      line.set_text(ended == Blocks::if_ ? "END IF" : "END LOOP");
  }
}

// `while (x < n);` as the last line under a `do`.
bool is_test_of(const SourceLine& header, const SourceLine& line, const SourceLine* next) {
  return header.words.size() == 1 && header.word(0) == "do" && line.word(0) == "while" &&
         role_of(line).body_at == 0 && line.words.back() != "do" &&
         (next == nullptr ||
          (next->indent <= header.indent && !is_one_of(next->word(0), {"while", "until", "loop"})));
}

// `else b`, below `if c then a` and in line with a loop.
bool is_else_of(const SourceLine& above, const SourceLine& line, const SourceLine& beside) {
  const BlockRole role = role_of(above);
  return else_body(line) > 0 && role.block == Blocks::if_ && role.body_at > 0 &&
         !above.has("break") && (role_of(beside).block & Blocks::loop) != 0 &&
         role_of(beside).kind == Kind::header && beside.indent == line.indent;
}

// Some words go on with, or end, the indented block that they stand in line with: `False:` after an
// `If`, `REPEAT` after a `WHILE`, and `Do x < n` after a `Loop`.
void respell_beside(const SourceLine& header, SourceLine& line, bool deeper_follows) {
  const bool is_alone = line.words.size() == (line.has(":") ? 2 : 1);
  if (header.word(0) == "if" && line.word(0) == "false" && is_alone && deeper_follows) {
    line.set_text("Else");
  } else if (header.word(0) == "while" && line.words.size() == 1 && !deeper_follows &&
             is_one_of(line.word(0), {"repeat", "loop"})) {
    line.set_text("END WHILE");
  } else if (header.text == "Loop" && line.word(0) == "do" && line.words.size() > 1 &&
             !deeper_follows && role_of(line).kind == Kind::plain) {
    line.set_text("Loop While" + line.text.substr(2));
  }
}

void align_else(SourceLine& line, const SourceLine& its_if, Outline& outline) {
  line.indent = its_if.indent;
  outline.warn(line.number, "this 'else' is taken to belong to the 'if' on line " +
                                std::to_string(its_if.number));
}

// An `else` that is indented under an `if` whose block has nothing else to own it.
void align_deep_elses(SourceLines& lines, Outline& outline) {
  struct Outer {
    const SourceLine* line;
    bool has_owner = false;  // Among the lines of its block.
    int body_indent = 0;     // Of the last of them.
  };
  std::vector<Outer> outer;
  for (SourceLine& line : lines) {
    if (line.text.empty()) continue;
    while (!outer.empty() && outer.back().line->indent >= line.indent) outer.pop_back();
    const BlockRole role = role_of(line);
    if (role.kind == Kind::branch && !outer.empty() && !outer.back().has_owner &&
        line.indent >= outer.back().body_indent && outer.back().line->has("if") &&
        role_of(*outer.back().line).block == Blocks::if_ &&
        role_of(*outer.back().line).kind != Kind::end) {
      align_else(line, *outer.back().line, outline);
      outer.pop_back();
    }
    const bool may_own = role.kind != Kind::plain || line.has("if") || line.has("?") ||
                         is_one_of(line.word(0), {"then", "when", "check", "yes", "unless"});
    if (!outer.empty())
      outer.back() = {outer.back().line, outer.back().has_owner || may_own, line.indent};
    outer.push_back({&line});
  }
}

}  // namespace

void place_stray_lines(SourceLines& lines, Outline& outline) {
  end_blocks_at_remarks(lines);
  const std::vector<std::size_t> next = next_statements(lines);
  std::vector<const SourceLine*> outer;  // Statements, each deeper than the one before.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    if (line.text.empty()) continue;
    if (outer.size() > 1 && is_else_of(*outer.back(), line, *outer.end()[-2]))
      align_else(line, *outer.back(), outline);
    const bool ends_block = !outer.empty() && outer.back()->indent > line.indent;
    for (; !outer.empty() && outer.back()->indent >= line.indent; outer.pop_back()) {
      if (ends_block && outer.back()->indent == line.indent)
        respell_beside(*outer.back(), line,
                       next[i] < lines.size() && lines[next[i]].indent > line.indent);
    }
    if (!outer.empty() &&
        is_test_of(*outer.back(), line, next[i] < lines.size() ? &lines[next[i]] : nullptr)) {
      line.indent = outer.back()->indent;
      outer.pop_back();
    }
    outer.push_back(&line);
  }
  const bool has_ends = std::ranges::any_of(lines, [](const SourceLine& line) {
    const BlockRole role = role_of(line);
    return role.kind == Kind::end && role.block == Blocks::if_;
  });
  if (!has_ends) align_deep_elses(lines, outline);
}

}  // namespace nlpt
