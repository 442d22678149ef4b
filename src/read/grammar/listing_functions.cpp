// What a listing's functions take and give.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "grammar/listing_idioms.h"
#include "grammar/parsed_blocks.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Node;
using ir::Op;
using Lines = std::vector<ParsedLine>;

// For each function, which of its parameters come with bounds, as in `Sort(A[l..r])`.
using Bounded = std::map<std::string, std::set<std::size_t>>;

void take_bounds(Node& function, Bounded& bounded) {
  ir::Nodes parameters;
  for (std::size_t i = 0; i < function.size(); ++i) {
    parameters.push_back(function[i]);
    if (i < 2 || !function[i][2].is(Op::index) || function[i][2].size() != 2) continue;
    const Node& bounds = function[i][2][1];
    const auto is_free = [&](const Node& end) {
      return end.is(Op::name) && std::ranges::none_of(function.operands, [&](const Node& other) {
               return other.is(Op::parameter) && other[2] == end;
             });
    };
    if (!bounds.is(Op::range) || !std::ranges::all_of(bounds.operands, is_free)) continue;
    parameters.back()[2] = function[i][2][0];
    for (const Node& end : bounds.operands)
      parameters.push_back(filled("parameter(unsaid, integer_type, $1)", end.span, {end}));
    bounded[function[1].text].insert(i - 1);
  }
  function.operands = std::move(parameters);
}

void give_bounds(Node& call, const std::set<std::size_t>& places) {
  ir::Nodes arguments;
  for (std::size_t i = 0; i < call.size(); ++i) {
    const Node& given = call[i];
    if (!places.contains(i)) {
      arguments.push_back(given);
    } else if (given.is(Op::slice) && given.size() == 3 && given[1].is(Op::offset) &&
               given[2].is(Op::add) && given[2][0].is(Op::subtract)) {
      arguments.insert(arguments.end(), {given[0], given[1][1], given[2][0][0]});
    } else {
      arguments.insert(arguments.end(),
                       {given, filled("position($1, 0)", given.span, {given}),
                        filled("position($1, subtract(length($1), 1))", given.span, {given})});
    }
  }
  call.operands = std::move(arguments);
}

// The functions whose calls stand where a value is wanted.
std::set<std::string> find_valued(Lines& lines) {
  std::set<std::string> valued;
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](const Node& node) {
      for (const Node& operand : node.operands) {
        if (operand.is(Op::call) && !node.is(Op::within)) valued.insert(operand[0].text);
      }
    });
  }
  return valued;
}

// Whether nothing runs after the line but the end of the function.
bool ends_function(const Lines& lines, int at, int function) {
  for (; at != function; at = lines[at].parent) {
    const int parent = lines[at].parent;
    if (parent != function && !is_branch_line(lines[parent])) return false;
    for (int next = at; !lines[next].is_last;) {
      next = static_cast<int>(end_of_block(lines, next));
      if (next == std::ssize(lines) || !line_has_op(lines[next], Op::else_)) return false;
    }
  }
  return true;
}

// `return a and b` gives a pair, unless the function's other results are truth values.
void return_conjunctions(Lines& lines, std::size_t header) {
  const auto returns_truth = [](const Node& node) {
    return node.is(Op::return_) && node.size() == 1 &&
           (node[0].is(Op::boolean) || node[0].is(Op::compare));
  };
  if (!block_has(lines, header, returns_truth)) return;
  for (std::size_t at = header, end = end_of_block(lines, header); at < end; ++at) {
    const auto is_comma = [](const Token& token) { return token.text == ","; };
    for_each_node_of(lines[at], [&](Node& node) {
      if (!node.is(Op::return_) || node.size() != 1 || !node[0].is(Op::tuple)) return;
      const auto between = [&](const Token& token) {
        return token.span.begin >= node[0][0].span.end && token.span.end <= node[0][1].span.begin;
      };
      if (node[0].size() == 2 &&
          std::ranges::none_of(lines[at].tokens | std::views::filter(between), is_comma))
        node[0].op = Op::and_;
    });
  }
}

void return_results(Lines& lines, std::size_t header, const std::string& name) {
  const auto returns = [](const Node& node) { return node.is(Op::return_) && node.size() > 0; };
  const bool has_return = block_has(lines, header, returns);
  const std::size_t end = end_of_block(lines, header);
  for (std::size_t at = header + 1; at < end; ++at) {
    ParsedLine& line = lines[at];
    const bool outputs = std::ranges::any_of(line.tokens, [](const Token& token) {
      return is_one_of(lower_case(token.text), {"output", "report"});
    });
    for_each_node_of(line, [&](Node& node) {
      const bool is_output = node.is(Op::print) && node.size() > 0 && outputs && !has_return;
      const bool is_result = node.is(Op::assign) && node[0].is(Op::name) && node[0].text == name;
      if (!is_output && (!is_result || has_return)) return;
      if (!ends_function(lines, static_cast<int>(at), static_cast<int>(header))) {
        if (is_result) return;
        line.parse->doubt = "this is taken to return its value";
      }
      Node value = is_result || node.size() == 1
                       ? node.operands.back()
                       : Node{.op = Op::tuple, .operands = node.operands, .span = node.span};
      node = filled("return($1)", node.span, {std::move(value)});
    });
  }
}

// A module whose value is used, and which has no `return`, gives what its last line works out.
void return_last_value(Lines& lines, std::size_t header) {
  ParsedLine* last = nullptr;
  for (std::size_t at = header + 1, end = end_of_block(lines, header); at < end; ++at) {
    if (!lines[at].tokens.empty()) last = &lines[at];
  }
  if (last == nullptr || !last->parse || last->parent != static_cast<int>(header) ||
      block_has(lines, header, [](const Node& node) { return node.is(Op::return_); })) {
    return;
  }
  const Node& step = last->parse->code.back();
  if (!step.is(Op::assign) || !step[0].is(Op::name) ||
      step[0].text == lines[header].parse->code.back()[1].text)
    return;
  last->parse->doubt = "the module is taken to return '" + step[0].text + "'";
  last->parse->code.push_back(filled("return($1)", step.span, {step[0]}));
}

// Only a whole number is even or odd, or comes down to exactly 0 when it is halved.
void halve_wholly(Lines& lines, std::size_t header, const std::string& function) {
  std::set<std::string> whole;
  std::set<std::string> ends_at_zero;
  const std::size_t end = end_of_block(lines, header);
  for (std::size_t at = header; at < end; ++at) {
    for_each_node_of(lines[at], [&](const Node& node) {
      const auto divides = [](const Node& part) {
        return part.is(Op::mod) || part.is(Op::remainder);
      };
      if (divides(node) || (node.is(Op::is) && ir::any_node(node[1], divides)))
        whole.insert(node[0].text);
      if (node.is(Op::compare) && node[1].text == "==" && node[2].is_integer(0))
        ends_at_zero.insert(node[0].text);
    });
  }
  for (std::size_t at = header; at < end; ++at) {
    for_each_node_of(lines[at], [&](Node& node) {
      if (!node.is(Op::call) || node[0].text != function) return;
      for (Node& part : node.operands) {
        if (part.is(Op::quotient) && part[0].is(Op::name) && part[1].is(Op::integer) &&
            (whole.contains(part[0].text) || ends_at_zero.contains(part[0].text))) {
          part.number = kAsInCpp;
        }
      }
    });
  }
}

}  // namespace

void settle_functions(Lines& lines) {
  const std::set<std::string> valued = find_valued(lines);
  Bounded bounded;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!lines[at].parse || !lines[at].parse->code.back().is(Op::function)) continue;
    Node& function = lines[at].parse->code.back();
    take_bounds(function, bounded);
    return_conjunctions(lines, at);
    halve_wholly(lines, at, function[1].text);
    if (!valued.contains(function[1].text)) continue;
    return_results(lines, at, function[1].text);
    return_last_value(lines, at);
  }
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](Node& node) {
      const auto found = node.is(Op::call) ? bounded.find(node[0].text) : bounded.end();
      if (found != bounded.end()) give_bounds(node, found->second);
    });
  }
}

}  // namespace nlpt::grammar
