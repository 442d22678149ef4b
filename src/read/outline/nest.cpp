// Depths, from terminators where a block has one and from indentation where it has none.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "outline/pairing.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

struct Level {
  int indent;
  std::size_t end;  // As in Paired.
  bool is_case = false;
  bool is_label = false;  // Its block runs to the next label.
  bool is_routine = false;
  bool is_choice = false;
  std::size_t number = 0;   // Of its header's line.
  int body_indent = 0;      // The least of its statements; 0 before the first.
  bool ends_in_if = false;  // Its last statement is one, which an `else` may follow.
};

// Settles a line that is indented less than the statements of the innermost block, but more than
// that block's header. It goes with the nearer, unless it is a usual step from the header.
void settle_dedent(const SourceLine& line, const BlockRole& role, std::vector<Level>& levels,
                   Outline& outline) {
  constexpr int kLeastUsualStep = 3;
  if (levels.empty()) return;
  const Level level = levels.back();
  const int to_header = line.indent - level.indent;
  const int to_body = level.body_indent - line.indent;
  if (level.end > 0 || level.is_label || level.is_case || level.is_routine || to_body <= 0) return;
  const bool is_branch = role.kind == BlockRole::Kind::branch;
  const bool leaves = is_branch && level.is_choice != level.ends_in_if
                          ? level.is_choice
                          : to_body >= to_header * (to_header < kLeastUsualStep ? 1 : 2);
  if (leaves) levels.pop_back();
  if (is_branch || (!leaves && to_body == 1 && to_header >= kLeastUsualStep)) return;
  outline.warn(line.number, fmt::format("its indentation matches no line above, so it is taken to "
                                        "be {} the block of line {}",
                                        leaves ? "outside" : "inside", level.number));
}

// Whether the line is plainly a whole statement, under which a deeper line is only untidy.
bool is_whole_statement(const SourceLine& line, const BlockRole& role) {
  if (role.kind == BlockRole::Kind::until || is_one_of(line.word(1), {"=", "[", "."})) return true;
  if (line.word(2) == "=" && line.words.size() > 3 && !line.has("to") && !line.has(",") &&
      !line.has(";"))
    return true;
  if (line.word(1) == ":") return line.words.size() == 3;
  if (line.word(1) == "(" && line.has_literal()) return true;
  // `int twice(n)` is a header.
  if (is_type_word(line.word(0)) || is_one_of(line.word(0), {"public", "private", "type"})) {
    return line.words.size() > 1 && (!line.has("(") || line.has("="));
  }
  return line.words.size() > 1 && !line.has("following") &&
         is_one_of(line.word(0), {"declare", "constant", "const", "input", "output", "print", "let",
                                  "display", "send", "receive", "set", "call", "return", "openfile",
                                  "readfile", "writefile", "closefile", "global"});
}

// Whether it is a whole statement in any notation. In SPoC's, `read n` may head a loop.
bool is_simple_step(const SourceLine& line) {
  const std::string_view verb = line.word(0);
  if (is_reading_verb(verb) && line.has("user") && line.has("from") && !line.has("until"))
    return true;
  if (line.words.size() < 2 ||
      line.has_any({"each",    "every",     "all",        "times",     "until",    "while",  "if",
                    "when",    "following", "repeatedly", "loop",      "function", "method", "from",
                    "through", "long",      "based",      "depending", "whether",  "menu"})) {
    return false;
  }
  if (line.word(1) == "=") {
    return !line.has("to") && (line.has("+") || line.has("-") || line.has("%") || line.has("*") ||
                               line.has("/") || line.has_literal());
  }
  if (line.has("for")) return is_one_of(verb, {"prompt", "ask"});
  if (is_one_of(verb, {"calculate", "compute"})) return line.has("=");
  return is_printing_verb(verb) || (is_reading_verb(verb) && line.text[0] < 'a') ||
         is_one_of(verb, {"prompt", "ask", "request", "set", "store", "add", "subtract"}) ||
         (line.text[0] < 'a' && is_one_of(verb, {"declare", "constant", "call", "initialize"}));
}

bool may_open(const SourceLine& line, const BlockRole& role, const SourceLine& next,
              bool has_ends) {
  if (role.kind == BlockRole::Kind::header || role.kind == BlockRole::Kind::branch) return true;
  if (line.words.back() == ":" || is_one_of(line.word(0), {"iterate", "traverse"})) return true;
  if (line.words.size() == 1 && line.word(0) == "stop") return false;
  // A listing may be indented as a whole, and labels differ in width.
  if ((line.before_blank && !line.is_header &&
       (is_whole_statement(line, role) || is_reading_verb(line.word(0)))) ||
      (line.numbered && next.numbered && next.indent == line.indent + 1)) {
    return false;
  }
  if ((has_ends || line.is_shouted()) && is_whole_statement(line, role)) return false;
  if (line.assigns_with_arrow() || (is_simple_step(line) && !line.is_header) ||
      (line.numbered && !next.numbered) || (next.numbered && line.defines_by_formula()))
    return false;
  // What looks like indentation before a numbered line may be only its number.
  return line.numbered || !next.numbered || next.indent > line.indent + 2 || line.has("(");
}

bool ends_loop(const BlockRole& role) {
  return role.kind == BlockRole::Kind::end && (role.block & ~Blocks::loop) == 0;
}

// The word at which the block of a header starts, where that is on its own line; otherwise 0.
std::size_t first_of_block(const SourceLine& line, const BlockRole& role) {
  if (const std::size_t at = else_body(line)) return at;
  return role.body_at > 0 && is_one_of(line.word(role.body_at - 1), {"then", "do"}) ? role.body_at
                                                                                    : 0;
}

// A block with no terminator ends at its last statement.
void mark_last_lines(std::vector<OutlineLine>& lines) {
  std::vector<OutlineLine*> open;
  for (OutlineLine& line : lines) {
    if (line.text.empty()) continue;
    while (!open.empty() && open.back()->depth >= line.depth) open.pop_back();
    if (line.opens_block) open.push_back(&line);
    const std::size_t last = std::max(line.number, line.end_number);
    for (OutlineLine* header : open) header->end_number = std::max(header->end_number, last);
  }
}

// A comment goes with the statement below it, unless it is indented like the one above.
void place_comments(std::vector<OutlineLine>& lines, const std::vector<int>& indents) {
  int depth = 0;
  int indent = 0;
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (!lines[i].text.empty()) {
      depth = lines[i].depth;
      indent = indents[i];
    } else if (indents[i] <= indent || lines[i].depth < depth) {
      lines[i].depth = depth;
    } else {
      depth = lines[i].depth;
    }
  }
}

}  // namespace

void nest(SourceLines& lines, Outline& outline) {
  std::vector<Paired> paired = pair_blocks(lines, outline);
  indent_flat_blocks(lines, paired, outline);
  const bool has_ends =
      std::ranges::any_of(paired, [](const Paired& own) { return own.end > 0 && !own.silent; });
  std::vector<Level> levels;
  std::vector<int> indents;
  std::vector<std::string> steps;  // A jump to any of these arrives at the next statement.
  int steps_indent = 0;
  const std::vector<std::size_t> following = next_statements(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const SourceLine& line = lines[i];
    const Paired& own = paired[i];
    for (std::size_t k = 0; k < levels.size(); ++k) {
      if (levels[k].end == i && i > 0) levels.resize(k);
    }
    if (!line.text.empty() && (line.indent < steps_indent || ends_loop(own.role) ||
                               own.role.kind == BlockRole::Kind::branch)) {
      steps.clear();
    }
    if (!line.step.empty() && (!own.silent || !ends_loop(own.role))) {
      steps.push_back(line.step);
      steps_indent = line.indent;
    }
    const auto add = [&](std::string text, bool opens) {
      outline.lines.push_back({.text = std::move(text),
                               .comment = line.comment,
                               .number = line.number,
                               .column = line.column,
                               .depth = static_cast<int>(levels.size()),
                               .opens_block = opens});
      indents.push_back(line.indent);
    };
    if (line.text.empty() || (own.silent && own.role.kind == BlockRole::Kind::end)) {
      if (!line.comment.empty()) add("", false);
      continue;
    }
    bool is_label = label_length(line) > 0 || own.is_default;
    const bool own_begin = own.silent && i > 0 && own.end == 0;
    while (!own_begin && !levels.empty() && levels.back().end == 0 &&
           (levels.back().is_label ? is_label : levels.back().indent >= line.indent)) {
      levels.pop_back();
    }
    if (own.silent) {
      if (!line.comment.empty()) add("", false);
      continue;
    }
    if (!is_label) settle_dedent(line, own.role, levels, outline);
    if (!levels.empty()) {
      int& body_indent = levels.back().body_indent;
      body_indent = body_indent > 0 ? std::min(body_indent, line.indent) : line.indent;
      levels.back().ends_in_if = own.role.block == Blocks::if_;
    }
    is_label = is_label && !levels.empty() && levels.back().is_case;
    const std::size_t next = following[i];
    // An `end` too many would stop the program before the lines below it.
    if (levels.empty() && line.words.size() == 1 && line.word(0) == "end" && i > 0 &&
        paired[i - 1].silent && next < lines.size() && !lines[next].is_header &&
        lines[next].step.empty()) {
      outline.warn(line.number, "'" + line.text + "' closes nothing, and is passed over");
      continue;
    }
    const bool indented =
        next < lines.size() && lines[next].indent > line.indent &&
        !(paired[next].silent && paired[next].role.kind == BlockRole::Kind::end) &&
        may_open(line, own.role, lines[next], has_ends);
    const bool whole =
        own.end == next && (own.role.body_at > 0 ||
                            (line.word(0) == "else" && line.words.size() > 2 && !line.has("if")));
    const bool opens = is_label || indented || (own.end > 0 && !whole);
    add(line.text, opens);
    outline.lines.back().steps = std::exchange(steps, {});
    outline.lines.back().doubt = line.doubt;
    if (!opens) continue;
    if (own.end > 0 && paired[own.end].role.kind != BlockRole::Kind::branch) {
      outline.lines.back().end_number = lines[own.end].number;
      outline.lines.back().terminator = lines[own.end].text;
    }
    SourceLine head = line;
    const std::size_t body_at = own.end > 0 || own.is_default ? first_of_block(line, own.role) : 0;
    const SourceLine body = body_at > 0 ? head.split_after(body_at) : SourceLine();
    outline.lines.back().text = own.is_default ? "OTHERWISE" : head.text;
    const bool flat_label = is_label && levels.back().end > 0;
    levels.push_back({.indent = line.indent,
                      .end = is_label ? 0 : own.end,
                      .is_case = own.role.block == Blocks::case_ && !is_label,
                      .is_label = flat_label,
                      .is_routine = line.is_header,
                      .is_choice = own.role.block == Blocks::if_,
                      .number = line.number});
    check_nesting(levels.size(), {outline.file, line.number});
    if (body_at == 0) continue;
    outline.lines.push_back({.text = body.text,
                             .number = body.number,
                             .column = body.column,
                             .depth = static_cast<int>(levels.size())});
    indents.push_back(body.indent);
  }
  mark_last_lines(outline.lines);
  place_comments(outline.lines, indents);
  outline.closing_steps = std::move(steps);
}

}  // namespace nlpt
