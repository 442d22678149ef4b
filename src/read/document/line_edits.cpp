#include "document/line_edits.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>

#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool is_line_number(const PlainLine& line) {
  return line.text.find_first_not_of("0123456789.:) \t") == std::string::npos;
}

}  // namespace

std::u32string to_characters(std::string_view text) {
  const icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
  std::u32string characters;
  for (int at = 0; at < units.length(); at = units.moveIndex32(at, 1))
    characters += static_cast<char32_t>(units.char32At(at));
  return characters;
}

std::string to_utf8(char32_t character) {
  std::string text;
  return icu::UnicodeString(static_cast<UChar32>(character)).toUTF8String(text);
}

std::string printable(std::string_view bytes) {
  std::string text;
  icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' && c != '\t'; }, ' ');
  return text;
}

std::vector<Origin> origins_of(const PlainLine& line) {
  const std::size_t count = count_characters(line.text);
  std::vector<Origin> origins = line.origins;
  origins.reserve(count);
  while (origins.size() < count)
    origins.push_back({std::uint32_t(line.number), std::uint32_t(origins.size() + 1)});
  return origins;
}

void append_text(PlainLine& line, std::string_view text, Origin origin) {
  line.text += text;
  line.origins.insert(line.origins.end(), count_characters(text), origin);
}

void apply_edits(PlainLine& line, std::span<const LineEdit> edits) {
  if (edits.empty()) return;
  std::vector<Origin> origins = origins_of(line);
  origins.push_back(origins.empty() ? Origin{std::uint32_t(line.number), 1} : origins.back());
  const std::string_view text = line.text;
  PlainLine made{.number = line.number};
  std::size_t byte = 0;
  auto origin = origins.begin();
  const auto copy_to = [&](std::size_t end) {
    const std::string_view kept = text.substr(byte, end - byte);
    const auto first = origin;
    origin += count_characters(kept);
    made.text += kept;
    made.origins.insert(made.origins.end(), first, origin);
  };
  for (const LineEdit& edit : edits) {
    copy_to(edit.begin);
    append_text(made, edit.text, *origin);
    origin += count_characters(text.substr(edit.begin, edit.end - edit.begin));
    byte = edit.end;
  }
  copy_to(text.size());
  line = std::move(made);
}

void finish_line(PlainLine& line, std::string_view label, std::size_t indent) {
  if (is_blank(line)) return;
  line.number = line.origins[line.text.find_first_not_of(" \t")].line;
  std::string start(indent, ' ');
  if (label == "•") {
    start.replace(std::max<std::size_t>(indent, 2) - 2, 2, "• ");
  } else if (!label.empty()) {
    // Numbers stand in the margin, where their width moves no text.
    start.replace(0, label.size() + 1, std::string(label) + ' ');
  }
  apply_edits(line, {{{0, 0, start}}});
}

void join_cells(std::vector<PlainLine>& lines, std::span<const std::size_t> starts,
                bool is_header) {
  if (starts.size() < 2) return;
  std::vector<std::vector<PlainLine>> cells(starts.size());
  for (std::size_t i = starts.size(); i-- > 0; lines.resize(starts[i])) {
    std::move(lines.begin() + starts[i], lines.end(), std::back_inserter(cells[i]));
    std::erase_if(cells[i], is_blank);
  }
  if (std::ranges::any_of(cells, [](const auto& cell) { return cell.size() > 1; })) {
    for (std::vector<PlainLine>& cell : cells) {
      if (!std::ranges::all_of(cell, is_line_number))
        std::ranges::move(cell, std::back_inserter(lines));
    }
    return;
  }
  PlainLine row;
  std::string label;
  std::size_t indent = 0;
  for (const std::vector<PlainLine>& cell : cells) {
    if (cell.empty()) {
      if (row.text.empty()) indent += kListIndent;
    } else if (&cell == cells.data() && is_line_number(cell[0])) {
      label = trim(cell[0].text);
      indent += kListIndent;
    } else {
      const std::vector<Origin> origins = origins_of(cell[0]);
      if (!row.text.empty()) append_text(row, "  ", origins[0]);
      row.text += cell[0].text;
      row.origins.insert(row.origins.end(), origins.begin(), origins.end());
    }
  }
  finish_line(row, is_header ? "##" : label, indent);
  if (!row.text.empty()) lines.push_back(std::move(row));
}

bool is_blank(const PlainLine& line) { return is_all_space(line.text); }

void trim_lines(std::vector<PlainLine>& lines) {
  while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_blank));
  std::optional<std::string_view> shared;
  for (const PlainLine& line : lines) {
    if (is_blank(line)) continue;
    const std::string_view own(line.text.data(), line.text.find_first_not_of(" \t"));
    shared = own.substr(0, std::ranges::mismatch(own, shared.value_or(own)).in1 - own.begin());
  }
  const std::size_t width = shared.value_or("").size();
  for (PlainLine& line : lines) {
    if (width > 0 && !is_blank(line)) apply_edits(line, {{{0, width, ""}}});
  }
}

}  // namespace nlpt
