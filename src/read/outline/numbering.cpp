// Line numbers, step numbers and bullets, and the indentation that is left without them.
#include <algorithm>
#include <charconv>
#include <climits>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "outline/block_words.h"
#include "outline/markers.h"
#include "outline/source_line.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kLongestBullet = 8;  // In bytes, with a space.

using Markers = std::vector<std::optional<Marker>>;

// Takes the first bytes off the line, and returns the column that its text then starts at.
int strip_start(SourceLine& line, std::size_t length) {
  int column = line.indent;
  const std::string_view text = line.text;
  for (std::size_t at = 0; at < length;) {
    const std::size_t space = leading_space(text.substr(at, length - at));
    column = space > 0 ? column_after_space(text.substr(at, space), column)
                       : column + int{!continues_character(text[at])};
    at += std::max<std::size_t>(space, 1);
  }
  line.column += count_characters(text.substr(0, length));
  line.set_text(std::string(text.substr(length)));
  return column;
}

// Arrows, bars and dots stand for indentation, except below a CASE, where `> 9 :` is a label.
void strip_indent_marks(SourceLines& lines) {
  bool among_labels = false;
  const bool has_dotted_remarks =
      std::ranges::find(lines, "Function Main", &SourceLine::text) != lines.end();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    among_labels |= role_of(line).block == Blocks::case_;
    // Flowgorithm starts a remark with dots.
    if (has_dotted_remarks && line.text.starts_with("... ")) line.become_comment();
    const std::size_t length = among_labels ? 0 : indent_marks(line.text);
    if (length == 0) continue;
    line.indent = strip_start(line, length);
    if (line.text.empty() && i > 0) lines[i - 1].before_blank = true;
  }
}

// `- 1: Start` needs only its number, where most lines are so.
void strip_bullets_before_numbers(SourceLines& lines) {
  const auto bullet_length = [](const SourceLine& line) -> std::size_t {
    const std::optional<Marker> bullet = marker_of(line.text, 0);
    if (!bullet || !bullet->is_bullet()) return 0;
    const std::size_t length = bullet->length + leading_space(line.text.substr(bullet->length));
    const std::optional<Marker> number = marker_of(line.text.substr(length), 0);
    return number && number->is_number() && length + number->length < line.text.size() &&
                   number->length > number->label.size()
               ? length
               : 0;
  };
  if (2 * std::ranges::count_if(lines, bullet_length) <= std::ssize(lines)) return;
  for (SourceLine& line : lines) strip_start(line, bullet_length(line));
}

// `### Step 2:` is that step's label, and no comment.
void strip_heading_marks(SourceLines& lines) {
  for (SourceLine& line : lines) {
    const std::size_t length = std::min(line.text.find_first_not_of("# "), line.text.size());
    const std::string_view rest = std::string_view(line.text).substr(length);
    const std::optional<Marker> marker = length > 2 ? marker_of(rest, 0) : std::nullopt;
    if (marker && marker->style == Marker::Style::named && marker->length == rest.size())
      strip_start(line, length);
  }
}

// `done:`, where some line goes to it.
void strip_jump_labels(SourceLines& lines) {
  std::set<std::string, std::less<>> targets;
  for (const SourceLine& line : lines) {
    for (std::size_t i = 1; i < line.words.size(); ++i) {
      if (line.word(i - 1) == "goto" ||
          (is_one_of(line.word(i - 1), {"to", "label"}) &&
           is_one_of(line.word(i - 2), {"go", "jump", "back", "to", "goto"}))) {
        targets.emplace(line.word(i));
      }
    }
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    if (line.word(1) != ":" || !is_name(line.word(0)) || !targets.contains(line.word(0))) continue;
    line.step = line.text.substr(0, line.word(0).size());
    strip_start(line, line.text.find(':') == std::string::npos ? line.text.size()
                                                               : line.text.find(':') + 1);
    if (line.text.empty()) unindent_below(lines, i);
  }
}

// `Go back to step 1` needs no numbers.
void number_first_step(SourceLines& lines) {
  const auto names_it = [](const SourceLine& line) {
    const std::size_t step = line.find("step");
    return line.word(step - 1) == "to" && is_one_of(line.word(step + 1), {"1", "one"});
  };
  if (std::ranges::any_of(lines, names_it) &&
      std::ranges::all_of(lines, &std::string::empty, &SourceLine::step))
    lines[0].step = "1";
}

// Copied from a page, the numbers 1, 2, 3 may each have a line of their own.
void strip_lone_numbers(SourceLines& lines) {
  constexpr std::size_t kFewest = 3;
  std::vector<std::size_t> found;
  std::size_t count = 0;
  int open = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const SourceLine& line = lines[i];
    if (role_of(line).block == Blocks::case_) return;
    for (const std::string& word : line.words)
      open += bracket_step(word) * int{word != "{" && word != "}"};
    if (line.words.size() != 1 || open > 0) continue;
    if (line.text == "1") count = 0;
    if (line.text != std::to_string(count + 1)) continue;
    ++count;
    found.push_back(i);
  }
  if (found.size() < kFewest) return;
  for (std::size_t k = 0; k < found.size(); ++k) {
    const std::size_t at = found[k];
    const bool is_in_column =
        (k > 0 && found[k - 1] + 1 == at) || (k + 1 < found.size() && found[k + 1] == at + 1);
    if (!is_in_column) lines[at].step = lines[at].text;
    lines[at].set_text("");
  }
}

Markers find_markers(const SourceLines& lines) {
  Markers markers;
  char letter = 0;
  std::size_t statements = 0;
  std::size_t marked = 0;
  bool among_labels = false;      // After an unnumbered CASE, `1:` is one of its values.
  bool in_numbered_case = false;  // There it is one too, if the CASE's own number has no colon.
  bool among_items = false;       // The line above leaves a list open.
  for (const SourceLine& line : lines) {
    std::optional<Marker> marker = marker_of(line.text, letter);
    if (marker &&
        (marker->style == Marker::Style::letter || marker->style == Marker::Style::capital))
      letter = marker->label[0];
    const BlockRole role = role_of(line);
    const bool has_colon = marker && line.text[marker->length - 1] == ':';
    if (marker && marker->is_number() && !has_colon &&
        is_one_of(line.word(1), {"case", "casewhere"}))
      in_numbered_case = true;
    among_labels |= role.block == Blocks::case_ && role.kind != BlockRole::Kind::end;
    among_labels |= line.word(0) == "case";
    if (role.block == Blocks::case_ && role.kind == BlockRole::Kind::end) in_numbered_case = false;
    const bool is_value =
        marker && marker->is_number() &&
        ((in_numbered_case && has_colon) ||
         (among_labels &&
          (marker->needs_company || (marker->level == 1 && line.has(":") &&
                                     (!is_name(line.word(1)) || line.word(1) == "to")))) ||
         (among_items && line.words.size() <= 2 && is_one_of(line.word(1), {"", ")", "]"})));
    if (is_value) marker.reset();
    // Nothing else starts a program with `1:`, or has it for a whole line.
    if (marker && marker->is_number() && has_colon &&
        (statements == 0 || marker->length == line.text.size()))
      marker->needs_company = false;
    among_items = line.text.ends_with(',') || line.text.ends_with('[');
    statements += !line.text.empty();
    marked += marker && marker->length < line.text.size();
    markers.push_back(marker);
  }
  constexpr std::size_t kMostLinesPerMarker = 8;  // In a program that counts as numbered.
  if (marked < 2 || marked * kMostLinesPerMarker < statements) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const bool first_of_procedure = i > 0 && is_one_of(lines[i].word(0), {"1", "01"}) &&
                                      lines[i].word(1) != ":" && lines[i - 1].has(")") &&
                                      !lines[i - 1].text.ends_with(',');
      const bool counts_on = i > 0 && markers[i - 1] && markers[i] && markers[i]->is_number();
      if (markers[i] && markers[i]->needs_company && !first_of_procedure && !counts_on) {
        markers[i].reset();
      }
    }
  }
  return markers;
}

// A list in another style than the one above it is a part of that one's last item. Returns which
// markers start or go on with such a list, and adds its depth to their levels.
std::vector<bool> nest_lists(const SourceLines& lines, Markers& markers) {
  struct List {
    Marker::Style style;
    int base;
    int level;  // Of its last item.
    int indent;
    std::string label;
  };
  std::vector<List> open;
  std::vector<bool> is_part(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!markers[i]) {
      if (i > 0 && lines[i - 1].before_blank && !open.empty() && lines[i].indent <= open[0].indent)
        open.clear();
      continue;
    }
    Marker& marker = *markers[i];
    const int indent = lines[i].indent;
    auto own = std::ranges::find_if(open.rbegin(), open.rend(), [&](const List& list) {
      // Writers go from `Step 1` to `2.` within one list.
      const bool counts_on = marker.is_number() && list.style <= Marker::Style::named &&
                             marker.label != "1" &&
                             std::ranges::count(open, marker.style, &List::style) == 0;
      return (list.style == marker.style || counts_on) &&
             (indent + 2 >= list.indent || &list == open.data());
    });
    if (own != open.rend() && own != open.rbegin() && indent > open.back().indent + 1)
      own = open.rend();
    if (own != open.rend()) {
      open.erase(own.base(), open.end());
    } else {
      while (!open.empty() && (open.back().indent > indent + 1 || open.size() > kMaxNesting))
        open.pop_back();
      open.push_back({marker.style, open.empty() ? 0 : open.back().level + 1});
    }
    List& list = open.back();
    is_part[i] = open.size() > 1 && (!marker.is_number() || !open.end()[-2].label.empty());
    if (is_part[i] && !marker.is_number() && !marker.is_bullet())
      marker.label = open.end()[-2].label + marker.label;
    list.level = marker.level += list.base;
    list.indent = indent;
    list.label = marker.label;
  }
  return is_part;
}

// The lines below a label that stands alone are the step's own.
void align_with_label(SourceLines& lines, const Markers& markers, std::size_t label) {
  if (label + 1 == lines.size()) return;
  const int first = lines[label + 1].indent;
  for (std::size_t i = label + 1;
       i < lines.size() && lines[i].indent >= first &&
       !(markers[i] && markers[i]->is_number() && markers[i]->level <= markers[label]->level);
       ++i) {
    if (first < lines[label].indent && lines[i - 1].before_blank && i > label + 1) break;
    lines[i].indent += lines[label].indent - first;
  }
}

// `3.1` is inside `Step 3`, though its label is the narrower.
void indent_sub_steps(SourceLines& lines, const Markers& markers) {
  const SourceLine* step = nullptr;
  int shift = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!markers[i] || !markers[i]->is_number() || lines[i].text.empty()) continue;
    if (markers[i]->level == 0) {
      step = &lines[i];
      shift = 0;
    } else if (step != nullptr && lines[i].step.starts_with(step->step + ".")) {
      shift = std::max(shift, step->indent + 2 - lines[i].indent);
      lines[i].indent += shift;
    }
  }
}

// The unnumbered lines between a step that opens a block and the next step are that block, even at
// the margin.
void take_lines_into_step(SourceLines& lines, const Markers& markers, std::size_t step) {
  const BlockRole role = role_of(lines[step]);
  const bool opens = role.kind == BlockRole::Kind::header || role.kind == BlockRole::Kind::branch;
  if (!opens || role.body_at > 0 || else_body(lines[step]) > 0 ||
      (role.block & (Blocks::if_ | Blocks::loop)) == 0)
    return;
  std::size_t end = step + 1;
  int least = INT_MAX;
  for (; end < lines.size() && !markers[end]; ++end) least = std::min(least, lines[end].indent);
  if (end == step + 1 || end == lines.size() || markers[end]->label == "1" ||
      lines[step + 1].indent > lines[step].indent)
    return;
  bool has_inner_if = false;
  for (SourceLine& line : std::span(lines).subspan(step + 1, end - step - 1)) {
    const BlockRole::Kind kind = role_of(line).kind;
    has_inner_if |= line.word(0) == "if" && line.indent == least;
    const bool is_beside = line.indent == least && !has_inner_if &&
                           kind != BlockRole::Kind::plain && kind != BlockRole::Kind::header;
    line.indent += lines[step].indent - least + (is_beside ? 0 : 2);
    line.numbered |= is_beside && kind == BlockRole::Kind::branch;
  }
}

// 0 if there is none, or it is too large.
int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

// `Step 2: Read n Step 3: Set i = 1` has lost a line break.
void separate_run_on_steps(SourceLines& lines) {
  SourceLines separate;
  for (SourceLine& line : lines) {
    for (std::size_t at = 3; line.word(0) == "step" && at + 3 < line.words.size(); ++at) {
      if (line.word(at) != "step" || line.word(at + 2) != ":" ||
          leading_number(line.word(at + 1)) - 1 != leading_number(line.word(1)) ||
          is_one_of(line.word(at - 1), {"to", "goto", "repeat", "from", "in", "and"})) {
        continue;
      }
      SourceLine rest = line.split_after(at);
      rest.indent = line.indent;
      std::swap(rest.before_blank, line.before_blank);
      std::swap(rest.ends_passage, line.ends_passage);
      separate.push_back(std::exchange(line, std::move(rest)));
      at = 2;
    }
    separate.push_back(std::move(line));
  }
  lines = std::move(separate);
}

}  // namespace

// `Repeat steps 5 to 7 while ...` heads the steps after it.
void indent_repeated_steps(SourceLines& lines) {
  constexpr int kLevel = 4;
  std::vector<int> last_steps;
  for (SourceLine& line : lines) {
    const int step = leading_number(line.step);
    while (!last_steps.empty() && step > last_steps.back()) last_steps.pop_back();
    line.indent += kLevel * static_cast<int>(last_steps.size());
    // `Repeat steps 5 to 7 while ...`, or `While ..., repeat steps 5 to 7`
    std::size_t at = 0;
    while (is_one_of(line.word(0), {"while", "until", "for", "if"}) &&
           !is_one_of(line.word(at), {"repeat", "do", "perform", ""}))
      ++at;
    if (!is_one_of(line.word(at), {"repeat", "do", "perform"})) continue;
    if (is_one_of(line.word(at + 1), {"through", "thru"})) ++at;
    if (!is_one_of(line.word(at + 1), {"step", "steps"})) continue;
    int last = 0;
    for (const std::string& word : std::span(line.words).subspan(at + 2)) {
      if (is_numeral(word)) {
        last = leading_number(word);
      } else if (!is_one_of(word, {",", "-", "&", "and", "to", "through", "thru", "step"})) {
        break;
      }
    }
    if (step == 0 || last <= step || last_steps.size() > kMaxNesting) continue;
    const auto other = std::ranges::find_if(
        line.words, [](const std::string& word) { return is_one_of(word, {"else", "otherwise"}); });
    if (other != line.words.end()) {
      // Going on to the step after them is what happens anyway.
      if (leading_number(line.words.end()[line.words.back() == "." ? -2 : -1]) - 1 != last)
        continue;
      line.add_comment(line.split_after(static_cast<std::size_t>(other - line.words.begin())).text);
    }
    last_steps.push_back(last);
  }
}

void strip_numbering(SourceLines& lines) {
  strip_heading_marks(lines);
  separate_run_on_steps(lines);
  strip_lone_numbers(lines);
  strip_indent_marks(lines);
  strip_bullets_before_numbers(lines);
  Markers markers = find_markers(lines);
  const std::vector<bool> is_part = nest_lists(lines, markers);
  const auto is_counted = [&](std::size_t i) { return markers[i]->is_number() && !is_part[i]; };
  // The text of `9.` and `10.` may be aligned, or may follow each at the same distance.
  std::vector<int> columns(lines.size());
  std::vector<int> distances(lines.size());
  std::set<int> distinct_columns;
  std::set<int> distinct_distances;
  int margin = INT_MAX;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!markers[i]) continue;
    SourceLine& line = lines[i];
    // A header may be aligned with the text of its numbered lines.
    if (i > 0 && !markers[i - 1] && markers[i]->label == "1" && lines[i - 1].has("(") &&
        (i == 1 || lines[i - 2].before_blank)) {
      lines[i - 1].indent = std::min(lines[i - 1].indent, line.indent);
    }
    std::size_t length = markers[i]->length;
    const int width = static_cast<int>(count_characters(line.text.substr(0, length)));
    length += leading_space(line.text.substr(length));
    // A second bullet, or an arrow, indents the text.
    for (std::size_t more = 1; more > 0;
         length += more + leading_space(line.text.substr(length + more))) {
      const std::string_view rest = std::string_view(line.text).substr(length);
      const std::optional<Marker> inner = marker_of(rest.substr(0, kLongestBullet), 0);
      more = inner && inner->is_bullet() ? inner->length : indent_marks(rest);
    }
    columns[i] = strip_start(line, length);
    distances[i] = columns[i] - width;
    line.step = markers[i]->label;
    line.numbered = true;
    if (line.text.empty() || !is_counted(i)) continue;
    distinct_columns.insert(columns[i]);
    distinct_distances.insert(distances[i]);
    margin = std::min(margin, line.indent);
  }
  const bool aligned = distinct_columns.size() <= distinct_distances.size();
  const std::set<int>& levels = aligned ? distinct_columns : distinct_distances;
  std::optional<std::size_t> step;  // The latest marked line.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    // An `Else` may be aligned with the text of its step's `If`.
    if (!markers[i] && step && std::abs(lines[i].indent - columns[*step]) <= 1 &&
        is_one_of(lines[i].word(0), {"else", "otherwise", "elseif"}) &&
        lines[*step].word(0) == "if" && lines[*step + 1].indent > lines[i].indent) {
      lines[i].indent = lines[*step].indent;
      lines[i].numbered = true;
    }
    if (!markers[i]) continue;
    if (!lines[i].text.empty()) step = i;
    if (is_counted(i) && step == i) {
      lines[i].indent = margin + (aligned ? columns[i] : distances[i]) - *levels.begin();
    } else if (markers[i]->is_bullet() && distances[i] > lines[i].indent + 2) {
      lines[i].indent = distances[i] - 1;
    }
    // Marked lines are inside an unmarked line above them, and outside any that is indented.
    lines[i].indent += 1 + 2 * markers[i]->level;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (markers[i] && markers[i]->style == Marker::Style::named && lines[i].text.empty())
      align_with_label(lines, markers, i);
  }
  indent_sub_steps(lines, markers);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (markers[i] && markers[i]->is_number() && !markers[i]->needs_company)
      take_lines_into_step(lines, markers, i);
  }
  strip_jump_labels(lines);
  number_first_step(lines);
}

}  // namespace nlpt
