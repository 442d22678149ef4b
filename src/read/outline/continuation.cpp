// A statement that goes on in the next line. English lines may end in a comma or leave a bracket
// open and still be whole, so the next line has to look like the rest of one.
#include <algorithm>

#include "outline/block_words.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

int open_brackets(const SourceLine& line) {
  int open = 0;
  for (const std::string& word : line.words) open += bracket_step(word);
  return open;
}

bool is_operator(std::string_view word) {
  return is_one_of(word, {",", "+", "-", "*", "/", "&", "&&", "||", "and", "or"});
}

bool is_marked_as_continued(const SourceLine& line) {
  return line.words.size() > 1 && is_one_of(line.words.back(), {"\\", "_", "↵"});
}

// In Markdown, a backslash at the end only breaks the line.
bool is_hard_break(const SourceLine& line, const SourceLine& next) {
  if (line.words.size() < 2 || line.words.back() != "\\" || open_brackets(line) != 0 ||
      is_operator(line.words.end()[-2]) ||
      is_one_of(line.words.end()[-2], {"=", "<-", ":=", "then"})) {
    return false;
  }
  return next.assigns_with_arrow() || next.word(1) == "=" ||
         role_of(next).kind != BlockRole::Kind::plain ||
         is_one_of(next.word(0), {"return", "print", "read", "swap", "let", "set"});
}

bool ends_in_block_brace(const SourceLine& line) {
  return line.words.back() == "{" &&
         !is_one_of(line.word(line.words.size() - 2),
                    {"=", "<-", ":=", ",", "{", "[", "(", "initially", "to", "is", "with"});
}

// Whether the word at `open` is a bracket with a remark in it.
bool opens_remark(const SourceLine& line, std::size_t open) {
  const std::string_view first = line.word(open + 1);
  const std::string_view second = line.word(open + 2);
  return line.word(open) == "(" && is_name(first) && is_name(second) &&
         (!starts_statement(first) || line.has("we")) &&
         !is_one_of(second, {"and", "or", "mod", "div", "is", "in"}) &&
         !is_one_of(first, {"not", "otherwise"});
}

bool ends_in_open_remark(const SourceLine& line) {
  const auto open = std::ranges::find(line.words.rbegin(), line.words.rend(), "(");
  return open != line.words.rend() && std::ranges::find(line.words.rbegin(), open, ")") == open &&
         opens_remark(line, static_cast<std::size_t>(line.words.rend() - open) - 1);
}

// The line that closes a list or a call which the line `at` leaves open, or else `at`.
std::size_t end_of_brackets(const SourceLines& lines, std::size_t at) {
  const SourceLine& line = lines[at];
  int open = open_brackets(line);
  if (open <= 0 || ends_in_block_brace(line) ||
      (line.words.back() != "," && bracket_step(line.words.back()) <= 0 &&
       !ends_in_open_remark(line))) {
    return at;
  }
  std::size_t length = line.text.size();
  for (std::size_t i = at + 1; i < lines.size(); ++i) {
    const BlockRole role = role_of(lines[i]);
    length += lines[i].text.size() + 1;
    if (length > kMaxLineCharacters || lines[i].assigns_with_arrow() ||
        (role.kind != BlockRole::Kind::plain && role.block != Blocks::bracket)) {
      break;
    }
    open += open_brackets(lines[i]);
    if (open <= 0) return i;
  }
  return at;
}

// The rest of a header or a declaration, as exam papers wrap them.
bool ends_declaration(const SourceLine& line, const BlockRole& role, const SourceLine& next) {
  if (next.word(0) == "of") return line.has("array") && line.words.back() == "]";
  return next.word(0) == "returns" && role.kind == BlockRole::Kind::header &&
         !line.has("returns") && !line.has("return") && is_name(next.word(1)) &&
         (next.is_shouted() || is_type_word(next.word(1)));
}

// Whether the numbered steps are sentences, with full stops.
bool has_sentences(const SourceLines& lines) {
  int balance = 0;
  bool in_step = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    in_step |= lines[i].numbered;
    const bool goes_on = i + 1 < lines.size() && !lines[i + 1].numbered && !lines[i].before_blank;
    if (!in_step || goes_on || lines[i].text.empty()) continue;
    balance += lines[i].text.ends_with('.') ? 1 : lines[i].text.ends_with(':') ? 0 : -1;
    in_step = false;
  }
  return balance > 0;
}

// A step's sentence, wrapped at the margin.
bool is_wrapped(const SourceLine& line, const SourceLine& next, bool sentences) {
  constexpr std::size_t kShortestWrapped = 40;
  if (line.text.empty() || next.text.empty() || !line.numbered || next.numbered ||
      line.before_blank || is_one_of(line.words.back(), {".", ":", ";", "do"}) ||
      role_of(next).kind != BlockRole::Kind::plain) {
    return false;
  }
  const bool starts_midway = next.text[0] >= 'a' && !next.has("=") && !next.assigns_with_arrow() &&
                             is_one_of(next.word(0), {"the", "of", "into", "in", "to", "with", "by",
                                                      "from", "than", "it", "as"}) &&
                             !next.has("is") && role_of(line).kind == BlockRole::Kind::plain;
  return starts_midway ||
         is_one_of(line.words.back(), {"the", "of", "into", "to", "with", "by", "from", "than"}) ||
         (sentences &&
          (line.text.size() >= kShortestWrapped ||
           is_one_of(line.words.back(), {"return", "and", "set"})) &&
          (next.text[0] < 'A' || next.text[0] > 'Z' || !starts_statement(next.word(0))));
}

bool continues(const SourceLine& line, const SourceLine& next) {
  if (line.text.empty() || next.text.empty() || line.ends_passage) return false;
  if (is_marked_as_continued(line)) return true;
  const std::string_view last = line.words.back();
  const BlockRole role = role_of(line);
  const bool header = role.kind != BlockRole::Kind::plain;
  if (ends_in_block_brace(line)) return false;
  if (ends_declaration(line, role, next)) return true;
  // A CASE's label may be negative.
  if (next.word(0) == "-" && next.has(":") && label_length(next) > 0 && open_brackets(line) == 0)
    return false;
  const bool unclosed = open_brackets(line) > 0;
  if (unclosed && (is_operator(last) || is_one_of(last, {"(", "[", "{"}))) {
    return !starts_statement(next.word(0)) || open_brackets(next) < 0;
  }
  if (unclosed && is_one_of(next.word(0), {")", "]", "}"})) return !header;
  if (last == "," && !header && is_one_of(next.word(0), {"initially", "where", "indexed", "with"}))
    return true;
  if (is_operator(next.word(0)))
    return unclosed || last == "," || next.indent > line.indent || (header && role.body_at == 0);
  if (starts_statement(next.word(0)) || role_of(next).kind != BlockRole::Kind::plain) return false;
  if (unclosed && open_brackets(next) < 0 && next.indent > line.indent) return true;
  if (!is_operator(last) && !is_assigning_sign(last)) return false;
  if (header) {
    return is_one_of(next.words.back(), {"then", "do"}) ||
           is_one_of(last, {"and", "or", "&&", "||"});
  }
  if (next.indent > line.indent || (last == "," && next.word(0).starts_with('"'))) return true;
  if (last == "," && is_name(next.word(0)) && is_one_of(next.word(1), {",", ""}) &&
      !next.has("=") && !next.assigns_with_arrow() && starts_statement(line.word(0)))
    return true;
  return (last == "<-" || last == "&" || bracket_step(next.word(0)) > 0) &&
         !next.assigns_with_arrow();
}

// A remark in brackets that is a line or a sentence of its own: `Halve n. (It is even here.)`
void comment_out_aside(SourceLine& line) {
  if (line.words.size() < 4 || line.words.back() != ")" || open_brackets(line) != 0) return;
  std::size_t open = line.words.size() - 1;
  for (int depth = -1; depth < 0 && open > 0;) depth += bracket_step(line.word(--open));
  if (!opens_remark(line, open) ||
      (open > 0 ? !is_one_of(line.word(open - 1), {".", ";"}) : line.assigns_with_arrow()))
    return;
  if (open == 0) return line.become_comment();
  line.add_comment(line.split_after(open).text);
}

// `Count = 0, Total = 0,` is whole, and so is `a = 1 and` above another assignment.
void drop_trailing_comma(SourceLine& line) {
  if (line.words.size() > 3 && is_one_of(line.words.back(), {",", "and"}) &&
      is_assigning_sign(line.word(1)) && open_brackets(line) == 0) {
    line.split_after(line.words.size() - 1);
  }
}

}  // namespace

void join_continued_lines(SourceLines& lines) {
  const bool sentences = has_sentences(lines);
  SourceLines joined;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::size_t last = end_of_brackets(lines, i);
    SourceLine line = std::move(lines[i]);
    if (last > i) {
      std::string text = line.text;
      for (; i < last; line.add_comment(lines[i].comment)) {
        if (!lines[++i].text.empty()) text += " " + lines[i].text;
      }
      line.set_text(text);
      line.before_blank = lines[last].before_blank;
      line.ends_passage = lines[last].ends_passage;
    }
    if (!joined.empty() && is_hard_break(joined.back(), line))
      joined.back().split_after(joined.back().words.size() - 1);
    // The limit on a line's length holds for a joined one too, which keeps this pass linear.
    if (joined.empty() || joined.back().text.size() + line.text.size() > kMaxLineCharacters ||
        !(continues(joined.back(), line) || is_wrapped(joined.back(), line, sentences))) {
      joined.push_back(std::move(line));
      continue;
    }
    SourceLine& first = joined.back();
    if (is_marked_as_continued(first)) first.split_after(first.words.size() - 1);
    first.set_text(first.text + " " + line.text);
    first.add_comment(line.comment);
    first.before_blank = line.before_blank;
    first.ends_passage = line.ends_passage;
  }
  for (std::size_t i = 0; i < joined.size(); ++i) {
    const bool assignment_follows =
        i + 1 < joined.size() && is_assigning_sign(joined[i + 1].word(1));
    if (assignment_follows || !joined[i].text.ends_with("and")) drop_trailing_comma(joined[i]);
  }
  std::ranges::for_each(joined, comment_out_aside);
  lines = std::move(joined);
}

}  // namespace nlpt
