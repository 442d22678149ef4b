#include "mark/prompts.h"

#include <algorithm>
#include <functional>

#include "text/words.h"

namespace nlpt {
namespace {

using ir::Node;
using ir::Op;

constexpr int kDeepestCallFollowed = 3;

bool is_read(const Node& node) {
  return node.is(Op::input) || (node.op >= Op::read_integer && node.op <= Op::skip_space);
}

bool is_idle(const Node& node) {
  return node.is(Op::note) || node.is(Op::label) || (node.is(Op::define) && node.size() == 0);
}

// Its longest quoted words; empty if it has none.
std::string_view words_of(const Node& output) {
  std::string_view longest;
  ir::for_each_node(output, [&](const Node& part) {
    if (!part.is(Op::text) && !part.is(Op::character)) return;
    if (trim(part.text).size() > longest.size()) longest = trim(part.text);
  });
  return longest;
}

// Making one takes the prompts out of `program`, but for those whose words it `keeps`.
class Prompts {
 public:
  Prompts(ir::Program& program, std::function<bool(std::string_view)> keeps)
      : program_(program), keeps_(std::move(keeps)) {
    for (ir::Function& function : program.functions) {
      ir::for_each_node(function.body, [&](Node& node) {
        if (node.is(Op::block)) drop_from(node.operands);
        if (asks(node) && !is_kept(node[0])) node[0] = {.op = Op::fresh, .type = node[0].type};
      });
    }
  }

  bool kept_any() const { return kept_any_; }

 private:
  bool is_kept(const Node& prompt) {
    const std::string_view words = words_of(prompt);
    const bool keeps = !words.empty() && keeps_(words);
    kept_any_ |= keeps;
    return keeps;
  }

  // `input("Name? ")` calls a function of nlpt's own, which prints its argument and reads.
  bool asks(const Node& node) const {
    if (!node.is(Op::call_function) || node.size() != 1 || !is_pure(node[0])) return false;
    const ir::Function& callee = program_.functions[node.id];
    return callee.line == ir::kNoLine && callee.body.size() > 0 && callee.body[0].is(Op::output) &&
           begins_by_reading(callee.body, 0);
  }

  bool is_message(const Node& node) const { return node.is(Op::output) && is_pure(node); }

  // Leaving it out changes nothing but the output.
  bool is_pure(const Node& node) const {
    return !ir::any_node(node, [&](const Node& part) {
      const bool calls = part.op >= Op::new_object && part.op <= Op::call_method && part.id >= 0 &&
                         program_.functions[part.id].line != ir::kNoLine;
      return calls || is_read(part) || part.is(Op::assign) || part.is(Op::update) ||
             part.is(Op::foreign) || part.is(Op::random) ||
             (part.op >= Op::append && part.op <= Op::pop_max);
    });
  }

  // Whether it reads before it prints anything but a prompt.
  bool begins_by_reading(const Node& node, int depth) const {
    if (is_read(node)) return true;
    if (node.is(Op::block)) {
      const auto first = std::ranges::find_if_not(
          node.operands, [&](const Node& each) { return is_idle(each) || is_message(each); });
      return first != node.operands.end() && begins_by_reading(*first, depth);
    }
    if (node.is(Op::branch) || node.is(Op::do_loop)) return begins_by_reading(node[0], depth);
    if (node.is(Op::call_function) && depth < kDeepestCallFollowed &&
        begins_by_reading(program_.functions[node.id].body, depth + 1))
      return true;
    return std::ranges::any_of(node.operands,
                               [&](const Node& each) { return begins_by_reading(each, depth); });
  }

  // A menu is several messages, of which only the last may show a value.
  void drop_from(ir::Nodes& block) {
    bool is_before_read = false;
    bool is_last = true;
    for (std::size_t at = block.size(); at-- > 0;) {
      Node& node = block[at];
      if (is_idle(node)) continue;
      const bool shows_a_value =
          ir::any_node(node, [](const Node& part) { return part.is(Op::variable); });
      const bool is_prompt = is_before_read && is_message(node) &&
                             (!shows_a_value || (is_last && !words_of(node).empty()));
      is_last = !is_prompt;
      if (!is_prompt) is_before_read = begins_by_reading(node, 0);
      if (is_prompt && !is_kept(node)) node = {.op = Op::note, .span = node.span};
    }
  }

  const ir::Program& program_;
  std::function<bool(std::string_view)> keeps_;
  bool kept_any_ = false;
};

}  // namespace

bool is_expected(std::string_view words, std::span<const TestCase> tests) {
  return std::ranges::any_of(
      tests, [&](const TestCase& test) { return test.expected.find(words) != std::string::npos; });
}

std::vector<ir::Program> without_prompts(const ir::Program& program,
                                         std::span<const TestCase> tests) {
  const auto keeps = [&](std::string_view words) { return is_expected(words, tests); };
  std::vector<ir::Program> programs{program};
  if (Prompts(programs[0], keeps).kept_any())
    Prompts(programs.emplace_back(program), [](std::string_view) { return false; });
  return programs;
}

}  // namespace nlpt
