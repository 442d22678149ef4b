// An input that may be a word such as "done", and is otherwise calculated with, is read as text and
// converted where it is used.

#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

struct Input {
  bool is_read = false;
  bool is_whole = false;
  bool may_be_a_word = false;
  bool is_calculated_with = false;
  bool has_a_type = false;  // A declaration or an update fixes what it holds.
};

bool is_a_word(const Node& node) {
  return node.is(Op::text) && node.text.find_first_of("0123456789") == std::string::npos;
}

bool is_input(const Node& value) { return value.is(Op::user_input); }

// Whether that operand is taken as it was typed.
bool tests_as_text(const Node& node, std::size_t at) {
  const bool compares = node.is(Op::equal) || node.is(Op::unequal);
  return node.is(Op::is_numeric) || node.is(Op::upper) || node.is(Op::lower) ||
         (compares && is_a_word(node[1 - at]));
}

bool calculates(const Node& node, std::size_t at) {
  const bool orders = node.op >= Op::less && node.op <= Op::at_least;
  const bool compares = node.is(Op::equal) || node.is(Op::unequal);
  if (orders || compares) return node[1 - at].is(Op::integer) || node[1 - at].is(Op::real);
  return node.is(Op::subtract) || node.is(Op::multiply) || node.is(Op::quotient) ||
         node.is(Op::divide) || node.is(Op::mod) || node.is(Op::remainder);
}

std::map<std::string, Input> inputs_of(const ir::Program& program) {
  std::map<std::string, Input> inputs;
  std::set<std::string> totals;  // They start at a number.
  program.any([&](const Node& node) {
    if (node.is(Op::assign) && node[1].is(Op::integer)) totals.insert(node[0].text);
    const bool adds_up = (node.is(Op::add) || node.is(Op::add_to)) && totals.contains(node[0].text);
    if (node.is(Op::update)) inputs[root_of(node[0]).text].has_a_type = true;
    for (std::size_t at = 0; at < node.size(); ++at) {
      if (!node[at].is(Op::name)) continue;
      Input& input = inputs[node[at].text];
      const bool reads = at == 0 && node.is(Op::read);
      const bool is_a_number =
          reads && node.size() > 1 && (node[1].is(Op::integer_type) || node[1].is(Op::real_type));
      input.is_read |= reads || (at == 0 && node.is(Op::assign) && is_input(node[1]));
      input.is_whole |= is_a_number && node[1].is(Op::integer_type);
      input.may_be_a_word |= tests_as_text(node, at);
      input.is_calculated_with |= is_a_number || calculates(node, at) || (adds_up && at == 1);
      input.has_a_type |= at == 0 && (node.is(Op::add_to) || node.is(Op::index) ||
                                      (node.is(Op::declare) && !node[1].is(Op::any_type)));
    }
    return false;
  });
  std::erase_if(inputs, [](const auto& entry) {
    const Input& input = entry.second;
    return !input.is_read || !input.may_be_a_word || !input.is_calculated_with || input.has_a_type;
  });
  return inputs;
}

}  // namespace

void read_sentinels_as_text(Rewriter& rewriter) {
  const std::map<std::string, Input> inputs = inputs_of(rewriter.program);
  if (inputs.empty()) return;
  rewriter.rewrite([&](Node& node) {
    for (std::size_t i = 0; i < node.size(); ++i) {
      const auto input = node[i].is(Op::name) ? inputs.find(node[i].text) : inputs.end();
      if (input == inputs.end() || node.is(Op::declare) || node.is(Op::print) ||
          tests_as_text(node, i))
        continue;
      if (i == 0 && node.is(Op::read)) {
        node.operands = {node[0], at(node.span, {Op::word_type})};
      } else if (i == 0 && node.is(Op::assign)) {
        if (!is_input(node[1])) node[1] = rewriter.one("to_text($1)", node[1].span, node[1]);
      } else {
        node[i] = rewriter.one(input->second.is_whole ? "to_integer($1)" : "to_real($1)",
                               node[i].span, node[i]);
      }
    }
  });
}

}  // namespace nlpt::sema
