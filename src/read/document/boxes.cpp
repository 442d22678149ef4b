#include "document/boxes.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "document/line_edits.h"
#include "document/line_kind.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool is_border(const PlainLine& line) {
  const std::u32string text = to_characters(trim(line.text));
  return text.size() > 3 && text.find_first_not_of(U"+-=|: ─═┌┐└┘├┤┬┴┼╔╗╚╝╭╮╰╯") == text.npos &&
         text.find_first_of(U"-=─═") != text.npos;
}

// The line without its side bars, or the bar after a column of numbers.
std::optional<PlainLine> row_inside(PlainLine line) {
  const std::string_view text = line.text;
  for (const std::string_view bar : {"|", "│", "║"}) {
    const std::string_view row = trim(text);
    if (!row.starts_with(bar) || !row.ends_with(bar) || row.size() < 2 * bar.size()) continue;
    const std::size_t first = text.find(bar) + bar.size();
    const std::size_t last = text.rfind(bar);
    const std::size_t inner = text.find_first_not_of(" 0123456789.:", first);
    std::vector<LineEdit> edits{{0, first, ""}};
    if (inner < last && text.substr(inner).starts_with(bar) &&
        text.find_first_of("0123456789") < inner)
      edits.push_back({inner, inner + bar.size(), " "});
    edits.push_back({last, text.size(), ""});
    apply_edits(line, edits);
    return line;
  }
  return std::nullopt;
}

void strip_box(std::span<PlainLine> box) {
  std::vector<PlainLine> rows;
  std::size_t statements = 0;
  bool has_keyword = false;
  for (std::size_t i = 0; i < box.size(); ++i) {
    // A table's first row names its columns.
    if (is_border(box[i]) || (i == 0 && is_border(box[1]))) continue;
    rows.push_back(*row_inside(box[i]));
    if (rows.back().text.find(" | ") != std::string::npos) return;
    const LineSketch line = sketch_line(rows.back().text);
    statements += std::size_t{line.kind == LineKind::statement};
    has_keyword |= is_keyword(line.word(0));
  }
  if (!has_keyword || statements < 2 || 2 * statements < rows.size()) return;
  trim_lines(rows);
  for (std::size_t i = 0; i < box.size(); ++i)
    box[i] = i < rows.size() ? std::move(rows[i]) : PlainLine{.number = box.back().number};
}

}  // namespace

void strip_boxes(std::vector<PlainLine>& lines) {
  const auto is_boxed = [](const PlainLine& line) {
    // A quick test comes first: every box-drawing character starts with the byte E2.
    return line.text.find_first_of("|+\xE2") != std::string::npos &&
           (is_border(line) || row_inside(line));
  };
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if_not(first, lines.end(), is_boxed);
    if (end - first > 2 && std::any_of(first, end, is_border)) strip_box({first, end});
    first = end == lines.end() ? end : end + 1;
  }
}

}  // namespace nlpt
