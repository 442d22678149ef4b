// What a step in words leaves to be understood: where a search runs, and which stack is meant.
#include <algorithm>
#include <set>

#include "grammar/listing_idioms.h"
#include "grammar/parsed_blocks.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Node;
using ir::Op;
using Lines = std::vector<ParsedLine>;

// The first and last values of `counter` for which every element that it picks exists.
class Reach {
 public:
  explicit Reach(Node counter) : counter_(std::move(counter)) {}

  void learn(const Node& node) {
    constexpr std::size_t kMostLimits = 8;
    if (!node.is(Op::index) || node.size() < 2 || !node[0].is(Op::name)) return;
    const Node& at = node[1];
    const bool is_shifted = (at.is(Op::add) || at.is(Op::subtract)) && at.size() == 2 &&
                            at[0] == counter_ && at[1].is(Op::integer);
    if ((at != counter_ && !is_shifted) || firsts_.size() == kMostLimits) return;
    const auto limit = [&](std::string_view pattern) {
      Node end = filled(pattern, node.span, {node[0]});
      if (!is_shifted) return end;
      return filled(at.is(Op::add) ? "subtract($1, $2)" : "add($1, $2)", node.span, {end, at[1]});
    };
    Node first = limit("position($1, 0)");
    if (std::ranges::find(firsts_, first) != firsts_.end()) return;
    firsts_.push_back(std::move(first));
    lasts_.push_back(limit("position($1, subtract(length($1), 1))"));
  }

  // False if no element shows where the loop's open ends are.
  bool close(Node& loop) const {
    if (firsts_.empty()) return false;
    const auto tightest = [&](Op op, const ir::Nodes& ends) {
      return ends.size() == 1 ? ends[0] : Node{.op = op, .operands = ends, .span = loop.span};
    };
    if (loop[1].is(Op::unsaid)) loop[1] = tightest(Op::max, firsts_);
    if (loop[2].is(Op::unsaid)) loop[2] = tightest(Op::min, lasts_);
    return true;
  }

 private:
  Node counter_;
  ir::Nodes firsts_;
  ir::Nodes lasts_;
};

bool is_open_loop(const Node& node) {
  return node.is(Op::for_) && (node[1].is(Op::unsaid) || node[2].is(Op::unsaid));
}

bool settle_search(Node& search, Parse& parse) {
  Node& loop = search[1];
  if (search[2].is(Op::unsaid)) search[2] = loop[0];
  if (!is_open_loop(loop)) return true;
  Reach reach(loop[0]);
  for (std::size_t i = 2; i < search.size(); ++i)
    ir::for_each_node(search[i], [&](const Node& node) { reach.learn(node); });
  if (reach.close(loop)) return true;
  if (loop[2].is(Op::unsaid) && search[0].text != "first") return false;
  if (loop[2].is(Op::unsaid)) loop[2] = ir::make_integer(INT32_MAX);
  if (loop[1].is(Op::unsaid)) {
    loop[1] = ir::make_integer(1);
    parse.doubt = "the search is taken to start at 1";
  }
  return true;
}

bool settle_open_loop(Lines& lines, std::size_t at, Node& loop) {
  Reach reach(loop[0]);
  block_has(lines, at, [&](const Node& node) {
    reach.learn(node);
    return false;
  });
  lines[at].parse->doubt = "it is taken to run over the positions of the arrays that it indexes";
  return reach.close(loop);
}

// `let ⟨b_k, ..., b_0⟩ be the binary representation of b` makes a second `b`, which has subscripts.
void set_bits_apart(Lines& lines, std::size_t at, const std::string& number) {
  const int parent = lines[at].parent;
  const std::size_t end = parent < 0 ? lines.size() : end_of_block(lines, parent);
  for (; at < end; ++at) {
    for_each_node_of(lines[at], [&](Node& node) {
      if (node.is(Op::index) && node[0].is(Op::name) && node[0].text == number)
        node[0].text += "_bits";
    });
  }
}

bool is_bit_of_itself(const Node& node) {
  return node.is(Op::assign) && node[0].is(Op::index) && node[0].size() == 2 &&
         node[0][1].text == "bit_at" && node[1].is(Op::mod) && node[1][0].is(Op::shift_right) &&
         node[1][0][0] == node[0][0];
}

// `push(x)` and `the stack` mean the one that the program makes, whatever its name.
void name_only_container(Lines& lines, const std::string& word, Op type) {
  const auto is_it = [&](const Node& node) { return node.is(Op::name) && node.text == word; };
  const auto uses_it = [&](const ParsedLine& line) { return line_has(line, is_it); };
  if (std::ranges::none_of(lines, uses_it)) return;
  std::set<std::string> made;
  bool is_own_name = false;
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](const Node& node) {
      if (!node.is(Op::declare) && !node.is(Op::assign) && !node.is(Op::parameter)) return;
      const bool has_type = ir::any_node(node, [&](const Node& part) { return part.is(type); });
      for (const std::string& name : written_names(node)) {
        is_own_name |= name == word;
        if (has_type) made.insert(name);
      }
    });
  }
  if (is_own_name || made.empty()) return;
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](Node& node) {
      if (!is_it(node)) return;
      node.text = *made.begin();
      if (made.size() > 1) line.parse->doubt = "the " + word + " is taken to be " + node.text;
    });
  }
}

// A test for the edges that remain asks whether each is removed, which none is if no line removes.
void forget_removals(Lines& lines) {
  const auto is_removal = [](const Node& node) {
    return node.is(Op::marked) && node[1].text == "removed";
  };
  bool removes = false;
  for (ParsedLine& line : lines) {
    for_each_node_of(
        line, [&](const Node& node) { removes |= node.is(Op::assign) && is_removal(node[0]); });
  }
  if (removes) return;
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](Node& node) {
      if (is_removal(node)) node = filled("false", node.span, {});
    });
  }
}

// `Relax all edges` fills no list called Relax.
bool declares_its_verb(const ParsedLine& line, const Names& names) {
  return line.parse && line.parse->code[0].is(Op::declare) && line.tokens.size() > 1 &&
         is_one_of(lower_case(line.tokens[1].text), {"all", "each", "every"}) &&
         line.parse->code[0][1].text == line.tokens[0].text &&
         names.is_on_one_line(line.tokens[0].text);
}

}  // namespace

void settle_searches(Lines& lines, const Names& names) {
  for (std::size_t at = 0; at < lines.size(); ++at) {
    bool is_sound = !declares_its_verb(lines[at], names);
    std::string number;
    for_each_node_of(lines[at], [&](Node& node) {
      if (node.is(Op::gather)) is_sound &= settle_search(node, *lines[at].parse);
      if (node.is(Op::assign) && node[0].is(Op::unsaid)) node[0] = node[1][1][0];
      if (is_bit_of_itself(node)) number = node[0][0].text;
    });
    for_each_node_of(lines[at], [&](Node& node) {
      if (is_sound && is_open_loop(node)) is_sound = settle_open_loop(lines, at, node);
    });
    if (!number.empty()) set_bits_apart(lines, at, number);
    if (!is_sound) lines[at].parse.reset();
  }
  forget_removals(lines);
  name_only_container(lines, "stack", Op::stack_of);
  name_only_container(lines, "queue", Op::queue_of);
}

}  // namespace nlpt::grammar
