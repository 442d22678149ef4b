#include "grammar/listing_idioms.h"

#include <algorithm>
#include <cstdlib>

#include "grammar/parsed_blocks.h"

namespace nlpt::grammar {
namespace {

using ir::Node;
using ir::Op;
using Lines = std::vector<ParsedLine>;

// The rules write `i++` as one less than `++i`. An update whose `number` is 1 gives the old value.
void fold_old_value(Node& node) {
  if ((!node.is(Op::add) && !node.is(Op::subtract)) || node.size() != 2 ||
      !node[0].is(Op::update) || node[0].number == 1 || !node[1].is_integer(1) ||
      node[0][0].op == node.op) {
    return;
  }
  node = Node(std::move(node[0]));
  node.number = 1;
}

void read_bar_as_divides(Node& test, Parse& parse) {
  if (test.is(Op::and_) || test.is(Op::or_) || test.is(Op::not_)) {
    for (Node& part : test.operands) read_bar_as_divides(part, parse);
  } else if (test.is(Op::bit_or)) {
    test = filled("equal(remainder($2, $1), 0)", test.span, test.operands);
    parse.doubt = "'|' is taken to mean 'divides'";
  }
}

// The step of `for i = a, b, c, ..., n` is at first the list of its three terms. False if they
// follow no plain rule.
bool settle_progression(Node& loop) {
  const ir::Nodes terms = std::move(loop[4].operands);
  loop[4] = filled("gap($1, $2)", loop.span, terms);
  const auto is_small = [](const Node& term) {
    return term.is(Op::integer) && term.number > INT32_MIN && term.number < INT32_MAX;
  };
  if (!std::ranges::all_of(terms, is_small))
    return !terms[2].is(Op::quotient) && !terms[2].is(Op::power);
  const std::int64_t first = terms[0].number;
  const std::int64_t second = terms[1].number;
  if (second - first == terms[2].number - second) return true;
  if (first <= 0 || second <= first || second % first != 0 ||
      second * second != first * terms[2].number) {
    return false;
  }
  loop = filled("c_for(assign($1, $2), at_most($1, $3), update(multiply($1, $4)))", loop.span,
                {loop[0], loop[1], loop[2], ir::make_integer(second / first)});
  return true;
}

// `n, n - 1, ..., 1` steps by -1.
void settle_gap(Node& step) {
  const auto split = [](const Node& term) {
    const bool is_shifted = (term.is(Op::add) || term.is(Op::subtract)) && term.size() == 2 &&
                            term[1].is(Op::integer) && std::abs(term[1].number / 2) < INT32_MAX;
    if (!is_shifted) return std::pair(&term, std::int64_t{0});
    return std::pair(term.operands.data(), term.is(Op::add) ? term[1].number : -term[1].number);
  };
  const auto [first, first_shift] = split(step[0]);
  const auto [second, second_shift] = split(step[1]);
  if (*first != *second) return;
  const ir::Span span = step.span;
  step = ir::make_integer(second_shift - first_shift);
  step.span = span;
}

// A table of prefixes has a row for each length from 0 up to the whole, and the text's own
// positions stop one short of that.
void settle_loop_to_length(const Lines& lines, std::size_t at, Node& loop) {
  if (!loop[3].is(Op::unsaid) || !loop[1].is_integer(0)) return;
  if (loop[2].is(Op::magnitude)) loop[2].op = Op::length;
  if (!loop[2].is(Op::length)) return;
  const auto looks_at = [&](const Node& position) {
    return block_has(lines, at, [&](const Node& node) {
      return node.is(Op::index) && node.size() == 2 && node[0] == loop[2][0] && node[1] == position;
    });
  };
  const auto is_border = [&](const Node& node) {
    const auto has_operand = [&](const Node& wanted) {
      return std::ranges::find(node.operands, wanted) != node.operands.end();
    };
    const bool is_cell =
        node.is(Op::index) && node[0] != loop[2][0] &&
        (has_operand(ir::make_integer(0)) || (node[0].is(Op::index) && node[0][1].is_integer(0)));
    return is_cell && ir::any_node(node, [&](const Node& part) { return part == loop[0]; });
  };
  const Node previous = filled("subtract($1, 1)", loop.span, {loop[0]});
  if (!looks_at(loop[0]) && (looks_at(previous) || block_has(lines, at, is_border)))
    loop[3].op = Op::through;
}

// `for i in n` counts from 1 if the loop looks one place back, and otherwise as positions do.
void settle_loop_over_count(Lines& lines, std::size_t at, Node& loop, const Names& names) {
  const bool is_number = loop[1].is(Op::name) && names.quantities.contains(loop[1].text) &&
                         !names.sequences.contains(loop[1].text) &&
                         !names.containers.contains(loop[1].text);
  if (!loop[0].is(Op::name) || (!is_number && !loop[1].is(Op::length))) return;
  const Node previous = filled("subtract($1, 1)", loop.span, {loop[0]});
  const bool looks_back = block_has(lines, at, [&](const Node& node) {
    return node.is(Op::index) && std::ranges::find(node.operands, previous) != node.operands.end();
  });
  if (!looks_back) return;
  loop = filled("for($1, 1, $2, through, 1)", loop.span, loop.operands);
  lines[at].parse->doubt = "it is taken to count from 1";
}

// Sema turns a loop round if it ends at 0 or 1. A heap's or a selection's last turn is at 2.
void settle_loop_to_two(Node& loop, Parse& parse) {
  if (!loop[4].is(Op::unsaid) || !loop[2].is_integer(2) || ir::is_literal(loop[1].op)) return;
  loop[4] = filled("-1", loop.span, {});
  parse.doubt = "it is taken to count down";
}

// `for each a_i in A` gives `i` too, if the loop uses an `i` that nothing else sets.
void give_subscript(const Lines& lines, std::size_t at, Node& loop, const Names& names) {
  const std::size_t bar = loop[0].text.rfind('_');
  if (bar == std::string::npos) return;
  Node subscript = loop[0];
  subscript.text.erase(0, bar + 1);
  if (names.variables.contains(subscript.text) ||
      !block_has(lines, at, [&](const Node& node) { return node == subscript; })) {
    return;
  }
  loop.op = Op::each_at;
  loop.operands.push_back(std::move(subscript));
}

void rename_bare(Node& node, const std::string& name, const std::string& renamed) {
  if (node.is(Op::name) && node.text == name) node.text = renamed;
  for (std::size_t i = 0; i < node.size(); ++i) {
    const bool is_other =
        node.is(Op::member) ? i == 1 : i == 0 && (node.is(Op::index) || node.is(Op::call));
    if (!is_other || !node[i].is(Op::name)) rename_bare(node[i], name, renamed);
  }
}

// Mathematics tells the counter `w` from the weights `w[i]` by the subscript.
void set_counter_apart(Lines& lines, std::size_t at, const std::string& name) {
  for (std::size_t line = at, end = end_of_block(lines, at); line < end; ++line) {
    if (!lines[line].parse) continue;
    for (Node& statement : lines[line].parse->code) rename_bare(statement, name, name + "_value");
  }
}

}  // namespace

void settle_idioms(Lines& lines, const Names& names) {
  for (std::size_t at = 0; at < lines.size(); ++at) {
    ParsedLine& line = lines[at];
    bool is_sound = true;
    for_each_node_of(line, [&](Node& node) {
      fold_old_value(node);
      if (node.is(Op::if_) || node.is(Op::while_)) read_bar_as_divides(node[0], *line.parse);
      if (node.is(Op::each)) give_subscript(lines, at, node, names);
      if (node.is(Op::each)) settle_loop_over_count(lines, at, node, names);
      if (node.is(Op::for_) && node[4].is(Op::list)) is_sound &= settle_progression(node);
      if (!node.is(Op::for_)) return;
      if (node[4].is(Op::gap)) settle_gap(node[4]);
      settle_loop_to_length(lines, at, node);
      settle_loop_to_two(node, *line.parse);
      if (names.subscripted.contains(node[0].text))
        set_counter_apart(lines, at, std::string(node[0].text));
    });
    if (!is_sound) line.parse.reset();
  }
}

}  // namespace nlpt::grammar
