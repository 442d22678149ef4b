// Numbered steps that say `until` for `while`.
#include <algorithm>
#include <set>

#include "grammar/course_idioms.h"
#include "grammar/parsed_blocks.h"

namespace nlpt::grammar {
namespace {

using ir::Node;
using ir::Op;

enum class Drift : std::uint8_t { up, down, other };

// Which way a test's name must go for the test to fail.
Drift way_out_of(const Node& test) {
  if (!test.is(Op::compare) || !test[0].is(Op::name)) return Drift::other;
  const std::string& sign = test[1].text;
  if (sign == "<" || sign == "<=") return Drift::up;
  const bool is_not_zero = sign == "!=" && test[2].is_integer(0);
  return sign == ">" || sign == ">=" || is_not_zero ? Drift::down : Drift::other;
}

Drift drift_of(const Node& value, const std::string& name) {
  if (value.size() != 2 || value[0].text != name || !value[1].is(Op::integer) ||
      value[1].number < 1)
    return Drift::other;
  if (value.is(Op::add) || value.is(Op::add_to)) return Drift::up;
  const bool falls = value.is(Op::subtract) || value.is(Op::quotient) || value.is(Op::div);
  return falls ? Drift::down : Drift::other;
}

std::set<Drift> drifts_in(std::span<ParsedLine> lines, const std::string& name) {
  std::set<Drift> drifts;
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](const Node& node) {
      if (node.is(Op::update) && node[0].size() > 0 && node[0][0].text == name) {
        drifts.insert(drift_of(node[0], name));
      } else if (node.is(Op::add_to) && node[0].text == name) {
        drifts.insert(drift_of(node, name));
      } else if ((node.is(Op::assign) || node.is(Op::read)) && node[0].text == name) {
        drifts.insert(node.is(Op::assign) ? drift_of(node[1], name) : Drift::other);
      }
    });
  }
  return drifts;
}

// The steps from the one that a jump names up to the jump's own line.
std::span<ParsedLine> steps_before(std::vector<ParsedLine>& lines, const Outline& outline,
                                   std::size_t jump, const std::string& step) {
  constexpr std::size_t kMostSteps = 40;
  for (std::size_t back = 1; back <= jump && back < kMostSteps; ++back) {
    const std::size_t first = jump - back;
    if (std::ranges::count(outline.lines[first].steps, step) > 0)
      return std::span(lines).subspan(first, jump + 1 - first);
  }
  return {};
}

}  // namespace

void settle_untils(std::vector<ParsedLine>& lines, const Outline& outline) {
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!lines[at].parse || !outline.lines[at].says({"step", "steps"})) continue;
    for_each_node_of(lines[at], [&](Node& node) {
      const bool jumps = node.is(Op::within) && node.size() == 2 && node[0].is(Op::if_) &&
                         node[1].is(Op::go_to) && outline.lines[at].says({"until", "till"});
      if (!jumps && !node.is(Op::while_)) return;
      Node& test = jumps ? node[0][0] : node[0];
      if (!test.is(Op::not_) || way_out_of(test[0]) == Drift::other) return;
      const std::span<ParsedLine> body =
          jumps ? steps_before(lines, outline, at, node[1][0].text)
                : std::span(lines).subspan(at, end_of_block(lines, at) - at);
      if (drifts_in(body, test[0][0].text) != std::set{way_out_of(test[0])}) return;
      test = Node(std::move(test[0]));
      lines[at].parse->doubt =
          "its steps can never make this test true, so 'until' is taken as 'while'";
    });
  }
}

}  // namespace nlpt::grammar
