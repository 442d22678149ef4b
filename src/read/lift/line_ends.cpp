#include "lift/line_ends.h"

#include <algorithm>

#include "lift/meaning.h"

namespace nlpt::lifting {
namespace {

using ir::Node;
using ir::Op;

// In nats: what ending its line costs a print, or for the last gains it.
constexpr float kBeforeANewline = 5;          // A line that only prints a newline comes next.
constexpr float kUnlikeTheOthers = 2.5F;      // The writer says so wherever else a line ends.
constexpr float kLastOutput = 4;              // A program's output ends with a newline.
constexpr std::size_t kFarthestNewline = 12;  // In lines.

bool is_print_with_newline(const Node& node) {
  return node.is(Op::print) ||
         (node.is(Op::stream) && literal_text(node.operands.back()).value_or("").ends_with('\n'));
}

bool ends_a_line(const Reading& reading) {
  return std::ranges::any_of(reading.code, [](const Node& statement) {
    return any_node(statement, is_print_with_newline);
  });
}

bool only_ends_a_line(const Line& line) {
  if (line.readings.empty() || line.readings[0].code.size() != 1) return false;
  const std::optional<ir::Nodes> items = printed_items(line.readings[0].code[0]);
  return items && items->size() == 1 && literal_text(items->front()) == "\n";
}

bool mentions_a_newline(const Line& line) {
  return line.text.find("\\n") != std::string::npos ||
         line.says({"newline", "newlines", "line", "lines", "endl", "endline", "println"});
}

// Whether its last statement is a header that takes the lines under it.
bool is_open(const ir::Nodes& code) {
  if (code.empty()) return false;
  const Node& last = code.back();
  if (last.is(Op::within)) return last.size() > 1 && is_open(last.operands);
  return last.op > Op::within && last.op <= Op::scope;
}

// Whether the first statement after the line, or after a block that it is in, only ends a line.
bool is_before_a_newline(const std::vector<Line>& lines, std::size_t index) {
  int depth = lines[index].depth;
  for (std::size_t next = index + 1; next < std::min(lines.size(), index + kFarthestNewline);
       ++next) {
    const Line& line = lines[next];
    // SPoC indents the rest of a long statement.
    if (line.depth > depth && (next > index + 1 || is_open(lines[index].readings[0].code)))
      continue;
    if (only_ends_a_line(line)) return true;
    depth = line.depth;
    if (line.readings.empty() || line.readings[0].code.empty()) continue;
    const Node& first = line.readings[0].code[0];
    if (first.is(Op::return_) || first.is(Op::function) ||
        (ends_a_line(line.readings[0]) && mentions_a_newline(line)))
      break;
  }
  return false;
}

const Node& innermost(const Node& node) {
  return node.is(Op::within) ? innermost(node.operands.back()) : node;
}

bool prints(const Line& line) {
  return !line.readings.empty() && std::ranges::any_of(line.readings[0].code, [](const Node& node) {
    return any_node(node, [](const Node& part) { return printed_items(part).has_value(); });
  });
}

const Node& start_of(const Line& line) {
  const Node& first = line.readings[0].code[0];
  return first.is(Op::within) ? first[0] : first;
}

bool starts_with(const Line& line, std::initializer_list<Op> ops) {
  return !line.readings.empty() && !line.readings[0].code.empty() &&
         std::ranges::count(ops, start_of(line).op) > 0;
}

bool loops(const Line& line) {
  return starts_with(line, {Op::for_, Op::c_for, Op::while_, Op::do_, Op::each, Op::times});
}

// What the lines after one do, leaving out the other branches of the choices that it is in.
struct Sequel {
  bool returns = false;   // Its own block returns or stops before it may print.
  bool is_silent = true;  // None of them prints or opens a block.
};

std::vector<Sequel> find_sequels(const std::vector<Line>& lines) {
  std::vector<Sequel> sequels(lines.size());
  std::vector<Sequel> by_depth(1);  // For a line just above those that have been seen.
  for (std::size_t i = lines.size(); i-- > 0;) {
    const Line& line = lines[i];
    if (line.readings.empty()) continue;
    by_depth.resize(static_cast<std::size_t>(line.depth) + 1,
                    {.is_silent = by_depth.back().is_silent});
    Sequel& sequel = by_depth.back();
    sequels[i] = sequel;
    if (!starts_with(line, {Op::else_}) && (line.opens_block || prints(line)))
      sequel = {.is_silent = false};
    sequel.returns |= starts_with(line, {Op::return_, Op::stop});
  }
  return sequels;
}

// Whether the main program can print nothing more once a line has run. `path` is the headers of the
// blocks that the line is in, outermost first, and then the line.
bool prints_last(const std::vector<const Line*>& path, const Sequel& sequel) {
  const Line& top = *path.front();
  const bool is_in_another_function = path.size() > 1 && top.depth == 0 &&
                                      starts_with(top, {Op::function}) &&
                                      start_of(top)[1].text != "main";
  if (is_in_another_function || loops(*path.back())) return false;
  return sequel.returns ||
         (sequel.is_silent && std::ranges::none_of(path, [](auto* line) { return loops(*line); }));
}

bool ends_with_a_space(const Reading& reading) {
  const std::optional<ir::Nodes> items =
      reading.code.empty() ? std::nullopt : printed_items(innermost(reading.code.back()));
  return items && items->size() > 1 && literal_text(items->end()[-2]).value_or("").ends_with(' ');
}

// Takes `cost` from the readings that end a line, or gives it to them if it is negative.
void reweigh(std::vector<Reading>& readings, float cost) {
  const float best = readings[0].score;
  for (Reading& reading : readings) reading.score -= ends_a_line(reading) ? cost : 0;
  std::ranges::stable_sort(readings, std::greater(), &Reading::score);
  const float lost = best - readings[0].score;
  for (Reading& reading : readings) reading.score += lost;
}

}  // namespace

void weigh_line_ends(std::vector<Line>& lines) {
  const bool writer_says = std::ranges::any_of(lines, [](const Line& line) {
    return !line.readings.empty() && ends_a_line(line.readings[0]) && mentions_a_newline(line) &&
           !only_ends_a_line(line);
  });
  const std::vector<Sequel> sequels = find_sequels(lines);
  std::vector<const Line*> path;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    while (!path.empty() && path.back()->depth >= lines[i].depth) path.pop_back();
    path.push_back(&lines[i]);
    std::vector<Reading>& readings = lines[i].readings;
    if (!prints(lines[i]) || mentions_a_newline(lines[i])) continue;
    if (prints_last(path, sequels[i])) {
      reweigh(readings, -kLastOutput);
    } else if (ends_a_line(readings[0])) {
      reweigh(readings, is_before_a_newline(lines, i)                   ? kBeforeANewline
                        : writer_says || ends_with_a_space(readings[0]) ? kUnlikeTheOthers
                                                                        : 0);
    }
  }
}

}  // namespace nlpt::lifting
