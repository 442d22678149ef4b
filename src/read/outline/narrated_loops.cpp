// The body of a loop that sentences describe, with no indentation: `Use a loop from 1 to n`,
// `Inside it, ...`, `Once the loop is over, ...`.
#include <algorithm>
#include <span>
#include <utility>

#include "outline/block_words.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kLongestNarratedBody = 20;

bool speaks_of_the_loop(const SourceLine& line) {
  constexpr std::size_t kOpeningWords = 6;
  return std::ranges::any_of(
      std::span(line.words).first(std::min(kOpeningWords, line.words.size())),
      [](const std::string& word) {
        return is_one_of(word, {"loop", "looping", "iteration", "iterations", "iterating", "it"});
      });
}

bool starts_a_loop(const SourceLine& line, const SourceLine& next) {
  std::size_t at = 0;
  while (is_one_of(line.word(at), {"otherwise", "else", "then", "next", "now", ","})) ++at;
  const std::string_view verb = line.word(at);
  const bool is_loop =
      is_one_of(verb, {"loop", "iterate", "traverse"}) ||
      (verb == "repeat" && is_one_of(line.word(at + 2), {"steps", "following"}) &&
       !line.has("above") && !line.has("previous") && line.word(at + 1) == "the") ||
      (verb == "for" && line.word(at + 1) == "each" && line.word(at + 2) != "iteration") ||
      (is_one_of(verb, {"use", "using", "start", "create", "begin", "run", "make"}) &&
       line.has("loop"));
  if (!is_loop || line.words.size() < at + 3) return false;
  if (is_one_of(next.word(0), {"inside", "within"})) return true;
  // Its body may be on the line itself.
  for (std::size_t i = at + 2; i < line.words.size(); ++i) {
    if (is_one_of(line.word(i - 1), {"and", ",", "then", ":", "do", "to"}) &&
        starts_statement(line.word(i)) && !is_one_of(line.word(i), {"to", "in", "do", "repeat"}) &&
        (line.word(i - 1) != "to" || line.word(i - 2) == "loop"))
      return false;
  }
  return true;
}

// A marked line stands one column inside an unmarked one.
bool is_bullet_of(const SourceLine& line, const SourceLine& header) {
  return line.numbered && line.step.empty() && !header.numbered && line.indent == header.indent + 1;
}

bool is_after_the_loop(const SourceLine& line) {
  return is_one_of(line.word(0), {"after", "once", "when", "outside"}) &&
         (speaks_of_the_loop(line) || (line.word(3) == "no" && line.word(4) == "more"));
}

// `In any other case`, `If none of these`
bool is_a_last_resort(const SourceLine& line) {
  return (is_one_of(line.word(0), {"in", "for"}) && line.word(2) == "other") ||
         (line.word(0) == "if" && is_one_of(line.word(1), {"none", "neither", "not"}));
}

bool is_in_the_loop(const SourceLine& line) {
  return (is_one_of(line.word(0), {"inside", "within", "in", "on", "during"}) &&
          speaks_of_the_loop(line)) ||
         line.has_any({"current", "element", "item"}) ||
         (line.has_any({"each", "every"}) && line.word(0) != "for") ||
         (line.word(0) == "for" && line.word(2) == "iteration");
}

// Where no words say, the body is all but the lines that give the result and end the program.
std::size_t likeliest_last(const SourceLines& lines, const std::vector<std::size_t>& next,
                           std::size_t header) {
  // A header in symbols has its own rules.
  const SourceLine& own = lines[header];
  if (own.assigns_with_arrow() || role_of(own).body_at > 0 ||
      lines[next[header]].assigns_with_arrow() ||
      (role_of(own).kind == BlockRole::Kind::header && !own.has("the")))
    return header;
  std::size_t last = header;
  std::size_t count = 0;
  for (std::size_t i = next[header]; i < lines.size() && lines[i].indent >= lines[header].indent;
       i = next[i]) {
    const SourceLine& line = lines[i];
    const bool is_beside = line.indent == lines[header].indent;
    if (++count > kLongestNarratedBody) return header;
    if (is_beside && (role_of(line).kind == BlockRole::Kind::end ||
                      is_one_of(line.word(0), {"stop", "end", "return"})))
      break;
    if (!is_beside || last == header || !is_printing_verb(line.word(0))) last = i;
    if (line.before_blank && !line.numbered) break;
  }
  return last;
}

}  // namespace

void indent_narrated_loops(SourceLines& lines, Outline& outline) {
  const std::vector<std::size_t> next = next_statements(lines);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].text.empty() || next[at] >= lines.size() ||
        !starts_a_loop(lines[at], lines[next[at]]) ||
        (lines[next[at]].indent != lines[at].indent && !is_bullet_of(lines[next[at]], lines[at])))
      continue;
    std::size_t last = at;
    std::size_t before = at;
    std::size_t count = 0;
    bool is_stated = false;
    bool has_terminator = false;  // That says where it ends.
    for (std::size_t i = next[at]; i < lines.size() && lines[i].indent >= lines[at].indent &&
                                   !is_stated && ++count <= kLongestNarratedBody;
         before = std::exchange(i, next[i])) {
      const BlockRole role = role_of(lines[i]);
      if (role.kind == BlockRole::Kind::end) {
        has_terminator = (role.block & Blocks::program) == 0;
        if (has_terminator) last = at;
        break;
      }
      is_stated = is_after_the_loop(lines[i]);
      const bool goes_on = last == before && last != at &&
                           (lines[i].indent > lines[at].indent ||
                            role.kind == BlockRole::Kind::branch || is_a_last_resort(lines[i]));
      const bool is_its_bullet =
          last == before && is_bullet_of(lines[i], lines[at]) && !lines[before].before_blank;

      if (is_stated) {
        last = before;
      } else if (is_in_the_loop(lines[i]) || goes_on || is_its_bullet) {
        last = i;
      }
    }
    if (last == at && !has_terminator) {
      last = likeliest_last(lines, next, at);
      lines[at].doubt = last == at ? "" : guessed_end_message(lines[last]);
      is_stated = true;
    }
    if (last == at) continue;
    is_stated |= is_bullet_of(lines[next[at]], lines[at]);
    for (std::size_t i = at + 1; i <= last; ++i) lines[i].indent += 2;
    if (!is_stated) outline.warn(lines[at].number, guessed_end_message(lines[last]));
  }
}

}  // namespace nlpt
