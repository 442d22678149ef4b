#include "document/commented.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "document/line_edits.h"
#include "document/line_kind.h"
#include "text/error.h"
#include "text/words.h"

namespace nlpt {
namespace {

struct CommentStyle {
  std::string_view open;
  std::string_view close;  // Empty if the line's end does that.
  std::string_view more;   // Characters that may lengthen the opening mark: `///`, `/**`.
};

constexpr auto kCommentStyles = std::to_array<CommentStyle>({
    {"/*", "*/", "*!"},
    {"(*", "*)", "*"},
    {"{-", "-}"},
    {"<!--", "-->"},
    {R"(""")", R"(""")"},
    {"'''", "'''"},
    {"=begin", "=end"},
    {"//", "", "/!"},
    {"#", "", "#'"},
    {"--", "", "-"},
    {"%", "", "%"},
    {";", "", ";"},
    {"'"},
    {"!"},
    {"REM "},
});

// Spaces stand for the marks, so that the columns of the text stay as they were seen.
LineEdit blanked(std::size_t begin, std::size_t end) {
  return {begin, end, std::string(end - begin, ' ')};
}

// Takes the marks off each line in turn.
class Uncoverer {
 public:
  // False if some of the line is no comment.
  bool uncover(PlainLine& line) {
    const std::string_view text = line.text;
    const std::size_t start = leading_space(text);
    const std::string_view rest = text.substr(start);
    std::vector<LineEdit> edits;
    std::size_t body = start;
    if (close_.empty()) {
      const auto* style = std::ranges::find_if(
          kCommentStyles, [&](const CommentStyle& own) { return rest.starts_with(own.open); });
      if (style == kCommentStyles.end()) return false;
      close_ = style->close;
      body = std::min(text.find_first_not_of(style->more, start + style->open.size()), text.size());
      if (close_ == "*/" && text.substr(body - 1, 2) == close_) --body;
    } else if (close_.starts_with('*') && rest.starts_with('*')) {
      body = std::min(text.find_first_not_of('*', start), text.size());
      if (text.substr(body - 1, 2) == close_) --body;
    }
    if (body > start) edits.push_back(blanked(start, body));
    if (const std::size_t end = close_.empty() ? text.npos : text.find(close_, body);
        end != text.npos) {
      if (!trim(text.substr(end + close_.size())).empty()) return false;
      edits.push_back({end, text.size(), ""});
      close_ = {};
    }
    apply_edits(line, edits);
    return true;
  }

  bool is_open() const { return !close_.empty(); }

 private:
  std::string_view close_;
};

// Line numbers may take the place of the space after the mark: `//1  x = 0`.
void trim_beside_numbers(std::vector<PlainLine>& lines) {
  const auto is_numbered = [](const PlainLine& line) {
    return line.text.find_first_of("0123456789") == leading_space(line.text);
  };
  const auto is_other = [&](const PlainLine& line) {
    return !is_blank(line) && !is_numbered(line);
  };
  if (std::ranges::any_of(lines, [&](auto& line) { return is_other(line) && line.text[0] != ' '; }))
    return;
  for (PlainLine& line : lines) {
    if (is_other(line)) apply_edits(line, {{{0, 1, ""}}});
  }
}

// Each block of comments has its own margin, where the style changes from one to the next.
void trim_blocks(std::vector<PlainLine>& lines, const std::vector<std::size_t>& starts) {
  std::vector<PlainLine> trimmed;
  for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
    std::vector<PlainLine> block(lines.begin() + starts[i], lines.begin() + starts[i + 1]);
    trim_lines(block);
    trim_beside_numbers(block);
    if (!trimmed.empty()) trimmed.push_back({.number = trimmed.back().number});
    std::ranges::move(block, std::back_inserter(trimmed));
  }
  lines = std::move(trimmed);
}

// The name in `Sort(A)` or `procedure Sort(A)`, if the line `at` is that and may have a body.
std::string header_name(std::span<const PlainLine> lines, std::size_t at) {
  const LineSketch line = sketch_line(lines[at].text);
  const bool has_keyword = is_one_of(line.word(0), {"function", "procedure", "algorithm", "def"});
  const std::size_t first = has_keyword ? 1 : 0;
  const std::size_t end = line.after_name(first);
  if (end == first || line.word(end) != "(" || at + 1 == lines.size() ||
      (!has_keyword && !line.is_call())) {
    return "";
  }
  const LineSketch next = sketch_line(lines[at + 1].text);
  if (!has_keyword && next.indent <= line.indent && next.word(0) != "{") return "";
  const std::size_t begin = line.tokens[first].span.begin;
  return lines[at].text.substr(begin, line.tokens[end - 1].span.end - begin);
}

// Whether the comments define a procedure that the lines below call and do not define themselves.
bool defines_for(std::span<const PlainLine> comments, std::span<const PlainLine> below) {
  std::string name;
  for (std::size_t i = 0; i < comments.size() && name.empty(); ++i) name = header_name(comments, i);
  if (name.empty()) return false;
  bool is_called = false;
  for (std::size_t i = 0; i < below.size(); ++i) {
    if (below[i].text.find(name + '(') == std::string::npos) continue;
    const bool opens = i + 1 < below.size() && !is_blank(below[i + 1]) &&
                       leading_space(below[i + 1].text) > leading_space(below[i].text);
    const LineSketch line = sketch_line(below[i].text);
    const bool tests = is_one_of(line.word(0), {"if", "while", "for"});
    if (i == 0 || !header_name(below, i).empty() || (!tests && (opens || line.has("{"))))
      return false;
    is_called |= line.kind == LineKind::statement;
  }
  return is_called;
}

bool uncover(std::vector<PlainLine>& lines, bool is_whole_file, Document& document) {
  Uncoverer uncoverer;
  std::vector<PlainLine> bare;
  std::vector<std::size_t> starts{0};
  for (PlainLine line : lines) {
    const bool was_open = uncoverer.is_open();
    if (!is_blank(line) && !uncoverer.uncover(line)) break;
    bare.push_back(std::move(line));
    if (was_open && !uncoverer.is_open()) starts.push_back(bare.size());
  }
  const std::span<const PlainLine> below = std::span(lines).subspan(bare.size());
  const auto acts = [&](const PlainLine& line) {
    const LineKind kind = sketch_line(line.text).kind;
    return kind == LineKind::statement || (below.empty() && kind == LineKind::command) ||
           line.text.find("\\State") != line.text.npos;
  };
  if (uncoverer.is_open() || std::ranges::count_if(bare, acts) < 2 ||
      (!below.empty() && !(is_whole_file && defines_for(bare, below)))) {
    return false;
  }
  starts.push_back(bare.size());
  trim_blocks(bare, starts);
  document.warnings.push_back(
      at_place({document.file, bare.front().number},
               !is_whole_file  ? "every later line is a comment, so the comments are the program"
               : below.empty() ? "every line is a comment, so the comments are the program"
                               : "these comments define what is called below, so they are run"));
  bare.insert(bare.end(), below.begin(), below.end());
  lines = std::move(bare);
  return true;
}

}  // namespace

void uncover_commented_listing(std::vector<PlainLine>& lines, Document& document) {
  // Lines that only read are no program, so the comments below them are the rest of it.
  const auto rest = std::ranges::find_if(lines, [](const PlainLine& line) {
    return !is_blank(line) && !is_one_of(sketch_line(line.text).word(0), {"read", "input"});
  });
  if (!std::all_of(lines.begin(), rest, is_blank)) {
    std::vector<PlainLine> steps(rest, lines.end());
    if (steps.empty() || !uncover(steps, false, document)) return;
    lines.erase(rest, lines.end());
    std::ranges::move(steps, std::back_inserter(lines));
  } else {
    uncover(lines, true, document);
  }
}

}  // namespace nlpt
