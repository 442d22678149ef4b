#include "engine/sheets.h"

#include <fmt/ranges.h>

#include <array>

#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::array kMarkStatuses = {"passed", "failed", "error", "empty", "not read"};
constexpr std::size_t kMostNotes = 8;
constexpr std::size_t kLongestQuoted = 60;  // Bytes.
constexpr std::size_t kLongestNote = 400;

std::string cut_to(std::string text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && continues_character(text[bytes])) --bytes;
  return text.replace(bytes, text.npos, "...");
}

// From a few words before the first that differs from `other`'s.
std::string excerpt_of(std::string_view text, std::string_view other) {
  constexpr std::ptrdiff_t kWordsBefore = 3;
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty()) return "nothing";
  const std::ptrdiff_t same = std::ranges::mismatch(words, split_words(other)).in1 - words.begin();
  const std::ptrdiff_t skipped =
      text.size() > kLongestQuoted ? std::max<std::ptrdiff_t>(0, same - kWordsBefore) : 0;
  const std::string rest = fmt::format("{}", fmt::join(words.begin() + skipped, words.end(), " "));
  return fmt::format("'{}{}'", skipped > 0 ? "..." : "", cut_to(rest, kLongestQuoted));
}

// "a.txt:3:5: error: ..." as "line 3: error: ...".
std::string without_file(const RunMessage& message, const std::string& name) {
  std::string_view text = message.text;
  if (!text.starts_with(name + ':')) return message.text;
  text.remove_prefix(std::min(text.find(' ', name.size()) + 1, text.size()));
  return message.line == 0 ? std::string(text) : fmt::format("line {}: {}", message.line, text);
}

}  // namespace

const char* name_of(MarkStatus status) {
  return kMarkStatuses.at(static_cast<std::size_t>(status));
}

std::string notes_of(const Mark& mark) {
  std::vector<std::string> notes;
  if (mark.status == MarkStatus::not_read) notes.emplace_back("nlpt could not read this");
  if (mark.status == MarkStatus::empty) notes.emplace_back("there is nothing in it");
  if (const std::optional<FailedTest>& failure = mark.failure) {
    const std::string& expected = failure->test.expected;
    notes.push_back(fmt::format("{}: the program {}", failure->test.name, failure->cause));
    if (failure->line == 0) {
      notes.back() +=
          fmt::format(": {}, where {} is expected", excerpt_of(failure->output, expected),
                      excerpt_of(expected, failure->output));
    }
  }
  if (!mark.suspects.empty()) {
    notes.push_back(fmt::format("look at line{} {}", mark.suspects.size() > 1 ? "s" : "",
                                fmt::join(mark.suspects, ", ")));
  }
  std::vector<RunMessage> messages = mark.messages;
  std::ranges::stable_sort(messages, std::greater(), &RunMessage::kind);
  for (const RunMessage& message : messages)
    notes.push_back(cut_to(without_file(message, mark.name), kLongestNote));
  if (const std::size_t count = notes.size(); count > kMostNotes) {
    notes.resize(kMostNotes);
    notes.push_back(fmt::format("and {} more", count - kMostNotes));
  }
  return fmt::format("{}", fmt::join(notes, "; "));
}

Grid to_grid(const TraceTable& table) {
  Grid grid{{"Line number"}};
  grid[0].insert(grid[0].end(), table.columns.begin(), table.columns.end());
  for (const TraceRow& row : table.rows) {
    grid.push_back({row.line == 0 ? "" : std::to_string(row.line)});
    for (const std::string& column : table.columns) {
      const auto value = row.values.find(column);
      grid.back().push_back(value == row.values.end() ? "" : value->second);
    }
  }
  return grid;
}

Grid to_grid(std::span<const Mark> marks) {
  Grid grid{{"file", "passed", "total", "status", "notes"}};
  for (const Mark& mark : marks) {
    grid.push_back({mark.name, mark.passed ? std::to_string(*mark.passed) : "",
                    std::to_string(mark.tests), name_of(mark.status), notes_of(mark)});
  }
  return grid;
}

}  // namespace nlpt
