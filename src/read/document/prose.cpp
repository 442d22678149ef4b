#include "document/prose.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>

#include "document/line_edits.h"
#include "document/line_kind.h"
#include "document/listing_nature.h"
#include "text/error.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kLongestStep = 14;  // In tokens, of a step that starts with no verb.

// What classifying one line needs. A document's tokens would take far more room than its text.
struct ClassifiedLine {
  LineKind kind = LineKind::blank;
  bool is_item = false;
  bool is_short = false;
  bool starts_small = false;  // In lower case.
  bool is_open = false;       // It has no full stop, so a sentence goes on in the next line.
  std::size_t margin = 0;
  bool is_code = false;

  bool does_something() const { return kind == LineKind::statement || kind == LineKind::command; }
  bool may_be_step() const {
    return does_something() || (kind == LineKind::other && starts_small && is_short);
  }
};

// `Program:`, `Sample output`: the parts of a report, which are seldom styled as headings.
bool names_section(const LineSketch& line) {
  return !line.is_item && line.words.size() <= 4 && line.word(0) != ":" &&
         (line.word(1) != ":" || line.words.size() == 2 || line.word(2) == "-") &&
         std::ranges::all_of(line.words,
                             [](const std::string& word) {
                               return is_one_of(
                                   word, {":", "-", "aim", "program", "source", "code", "sample",
                                          "output", "result", "flowchart", "explanation", "example",
                                          "solution", "conclusion"});
                             }) &&
         (line.words.size() == 1 || line.kind != LineKind::statement);
}

ClassifiedLine classify_line(const PlainLine& plain) {
  const LineSketch line = sketch_line(plain.text);
  // A single `#` may start a comment.
  if (line.words.empty())
    return {.kind = line.kind, .is_short = plain.text.starts_with("# "), .margin = line.margin};
  if (names_section(line)) return {.kind = LineKind::decoration, .margin = line.margin};
  return {.kind = line.kind,
          .is_item = line.is_item,
          .is_short = line.words.size() <= kLongestStep &&
                      !is_one_of(line.word(0),
                                 {"this", "these", "we", "it", "here", "note", "now", "figure"}),
          .starts_small = std::islower(static_cast<unsigned char>(line.tokens[0].text[0])) != 0,
          .is_open = !is_one_of(line.words.back(), {".", ":", "!", "?"}),
          .margin = line.margin};
}

// A list, with the lines under its items, is steps if enough of it does something.
void classify_list(std::span<ClassifiedLine> list, bool has_listings) {
  const auto count = [&](auto test) { return std::ranges::count_if(list, test); };
  const auto all = count([](const ClassifiedLine& line) { return line.kind != LineKind::blank; });
  const auto statements = count([](const ClassifiedLine& line) {
    return line.kind == LineKind::statement && (line.starts_small || line.is_open);
  });
  const auto active = count([](const ClassifiedLine& line) { return line.does_something(); });
  // Beside a listing, steps in sentences more often explain it than add to it.
  const bool is_steps = has_listings ? 4 * statements > 3 * all : 5 * active >= 2 * all;
  for (ClassifiedLine& line : list) line.is_code = is_steps;
}

// Lines with no blank line between them.
void classify_paragraph(std::span<ClassifiedLine> lines, bool has_listings) {
  bool in_sentence = false;
  for (ClassifiedLine& line : lines) {
    const bool is_wrapped = in_sentence && (line.kind != LineKind::statement || !line.is_short);
    if (is_wrapped && line.starts_small) line.kind = LineKind::sentence;
    in_sentence = line.is_open && (line.kind == LineKind::sentence ||
                                   (line.kind == LineKind::command && !line.is_short));
    line.is_code = line.kind == LineKind::statement || (!has_listings && line.may_be_step());
  }
  // What stands with statements is taken for more of them, so that a fault in it is named.
  for (std::size_t i = 1; i < lines.size(); ++i) {
    ClassifiedLine& line = lines[i];
    if (!lines[i - 1].is_code || line.is_code) continue;
    const bool is_inside = line.is_short && i + 1 < lines.size() && lines[i + 1].is_code;
    line.is_code = line.kind == LineKind::sentence || line.kind == LineKind::heading
                       ? is_inside
                       : line.kind != LineKind::decoration;
  }
  for (std::size_t i = lines.size() - 1; i-- > 0;) {
    const LineKind kind = lines[i].kind;
    // With no markup, it is more likely a title.
    const bool is_step =
        kind == LineKind::other && (has_listings || lines[i + 1].margin > lines[i].margin);
    lines[i].is_code |=
        lines[i + 1].is_code && (is_step || kind == LineKind::label || kind == LineKind::command ||
                                 kind == LineKind::comment);
  }
}

// Where the list that starts at `at` ends.
std::size_t end_of_list(std::span<const ClassifiedLine> lines, std::size_t at) {
  const std::size_t margin = lines[at].margin;
  std::size_t end = at + 1;
  for (std::size_t i = end; i < lines.size(); ++i) {
    if (lines[i].kind == LineKind::blank) continue;
    if (!lines[i].is_item && lines[i].margin <= margin) break;
    end = i + 1;
  }
  return end;
}

// Whatever is indented under pseudocode is its body, and a comment does not cut it in two.
void attach_bodies(std::span<ClassifiedLine> lines) {
  std::optional<std::size_t> margin;  // The least of the pseudocode just above.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    ClassifiedLine& line = lines[i];
    if (line.kind == LineKind::blank || line.kind == LineKind::comment) continue;
    if (margin && line.kind == LineKind::heading) {
      line.is_code |=
          line.is_short && i + 1 < lines.size() && lines[i + 1].is_code && !lines[i + 1].is_item;
    } else if (margin && line.margin > *margin && line.kind != LineKind::decoration) {
      line.is_code |=
          line.kind != LineKind::sentence || line.is_short || lines[i - 1].margin == line.margin;
    }
    margin = line.is_code ? std::optional(std::min(margin.value_or(line.margin), line.margin))
                          : std::nullopt;
  }
}

// `Algorithm:`, `Input:` and `Output:` lines belong to the pseudocode straight after them.
void attach_labels(std::span<ClassifiedLine> lines, std::span<const PlainLine> text,
                   bool before_listing) {
  bool before_code = before_listing;
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (lines[i].kind == LineKind::blank) continue;
    if (lines[i].kind == LineKind::label && before_code && !trim(text[i].text).ends_with(':'))
      lines[i].is_code = true;
    before_code = lines[i].is_code;
  }
}

std::vector<ClassifiedLine> classify_lines(const Passage& passage, bool has_listings,
                                           bool before_listing) {
  std::vector<ClassifiedLine> lines;
  lines.reserve(passage.lines.size());
  for (const PlainLine& line : passage.lines) lines.push_back(classify_line(line));
  for (std::size_t at = 0; at < lines.size();) {
    std::size_t end = at + 1;
    if (lines[at].is_item) {
      end = end_of_list(lines, at);
      const bool has_header = at > 0 && lines[at - 1].kind == LineKind::statement;
      classify_list(std::span(lines).subspan(at, end - at), has_listings && !has_header);
    } else if (lines[at].kind != LineKind::blank) {
      while (end < lines.size() && lines[end].kind != LineKind::blank && !lines[end].is_item) ++end;
      classify_paragraph(std::span(lines).subspan(at, end - at), has_listings);
    }
    at = end;
  }
  attach_bodies(lines);
  attach_labels(lines, passage.lines, before_listing);
  return lines;
}

// With no markup to go by, any sentence might be a step. With it, one that touches a statement.
bool might_run(std::span<const ClassifiedLine> lines, std::size_t at, bool has_listings) {
  const ClassifiedLine& line = lines[at];
  if (line.may_be_step()) return true;
  if (line.kind != LineKind::sentence && line.kind != LineKind::other) return false;
  return !has_listings || (at > 0 && lines[at - 1].is_code) ||
         (at + 1 < lines.size() && lines[at + 1].is_code);
}

// One warning for all, since a paper has many.
void warn_of_prose(const std::vector<std::size_t>& numbers, Document& document) {
  constexpr std::size_t kMostNamed = 8;
  if (numbers.empty()) return;
  std::string message = "this line is taken as prose, and not translated";
  for (std::size_t i = 1; i < std::min(numbers.size(), kMostNamed); ++i) {
    const char* lead = numbers.size() == 2 ? "; so is line " : "; so are lines ";
    message += fmt::format("{}{}", i == 1 ? lead : ", ", numbers[i]);
  }
  if (numbers.size() > kMostNamed)
    message += fmt::format(" and {} more", numbers.size() - kMostNamed);
  document.warnings.push_back(at_place({document.file, numbers[0]}, message));
}

}  // namespace

bool is_markdown_page(std::span<const PlainLine> lines, std::string_view file) {
  const bool is_named = file.ends_with(".md") || file.ends_with(".markdown");
  if (!is_named && std::ranges::none_of(lines, [](const PlainLine& line) {
        return line.text.starts_with("# ") || line.text.starts_with("## ") ||
               line.text.starts_with("### ");
      }))
    return false;
  bool has_prose = false;
  for (const PlainLine& plain : lines) {
    const LineSketch line = sketch_line(plain.text);
    if (line.margin > 0 || line.is_item) continue;
    if (!is_named && line.kind == LineKind::statement) return false;
    has_prose |= line.kind == LineKind::sentence && line.words.size() > 3;
  }
  return has_prose;
}

void strip_quotation_marks(std::span<PlainLine> lines) {
  const auto is_quoted = [](const PlainLine& line) {
    return line.text == ">" || line.text.starts_with("> ") || line.text.starts_with(">\t");
  };
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if(first, lines.end(), is_blank);
    // Under a header that has none, `>` indents.
    if (end - first > 1 && std::all_of(first, end, is_quoted)) {
      for (PlainLine& line : std::span(first, end)) {
        const std::size_t marks = std::min(line.text.find_first_not_of("> "), line.text.size());
        std::string indent;
        for (std::size_t at = 2; at < marks; ++at) indent += line.text[at] == '>' ? "   " : " ";
        apply_edits(line, {{{0, marks, indent}}});
      }
    }
    first = std::find_if_not(end, lines.end(), is_blank);
  }
}

std::vector<Passage> separate_prose(std::vector<Passage> passages, bool has_listings,
                                    Document& document) {
  std::vector<Passage> parts;
  std::vector<std::size_t> doubtful;
  for (std::size_t p = 0; p < passages.size(); ++p) {
    Passage& passage = passages[p];
    if (passage.kind != Passage::Kind::unmarked) {
      parts.push_back(std::move(passage));
      continue;
    }
    const bool before_listing =
        p + 1 < passages.size() && passages[p + 1].kind == Passage::Kind::listing &&
        !passages[p + 1].is_typeset &&
        nature_of(passages[p + 1], "").kind == ListingNature::Kind::pseudocode;
    const std::vector<ClassifiedLine> lines = classify_lines(passage, has_listings, before_listing);
    const Passage::Kind code = has_listings ? Passage::Kind::unmarked : Passage::Kind::listing;
    const std::size_t first = parts.size();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const ClassifiedLine& line = lines[i];
      const bool goes_with_either =
          line.kind == LineKind::blank || (line.kind == LineKind::comment && !line.is_code);
      const Passage::Kind kind = line.is_code ? code : Passage::Kind::prose;
      if (parts.size() == first || (parts.back().kind != kind && !goes_with_either))
        parts.push_back({.kind = kind, .is_typeset = passage.is_typeset});
      if (!line.is_code && might_run(lines, i, has_listings))
        doubtful.push_back(passage.lines[i].number);
      parts.back().lines.push_back(std::move(passage.lines[i]));
    }
  }
  doubtful.erase(std::unique(doubtful.begin(), doubtful.end()), doubtful.end());
  warn_of_prose(doubtful, document);
  return parts;
}

}  // namespace nlpt
