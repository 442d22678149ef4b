// A procedure that has no result, and sets a parameter to no end, means to set its argument.
#include <algorithm>

#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

// Follows one parameter backwards through a function.
class Liveness {
 public:
  Liveness(const std::string& function, std::size_t position, const std::string& name)
      : function_(function), position_(position), name_(name) {}

  // Whether the value before `node` may be read, given whether the one after it may be.
  bool is_live(const Node& node, bool after) {
    if (node.is(Op::block)) {
      for (std::size_t i = node.size(); i-- > 0;) after = is_live(node[i], after);
      return after;
    }
    if (node.is(Op::branch)) {
      const bool in_then = is_live(node[1], after);
      return (node.size() == 3 ? is_live(node[2], after) : after) || in_then || mentions(node[0]);
    }
    if (node.is(Op::assign) && node[0].is(Op::name) && node[0].text == name_) {
      if (!after) wasted = node.span;
      set = node.span;
      return mentions(node[1]);
    }
    if (node.is(Op::assign) && node[1].is(Op::assign) && !mentions(node[0]))
      return is_live(node[1], after);
    if (node.is(Op::call) && same_name(node[0].text, function_) && position_ + 1 < node.size() &&
        std::ranges::count_if(node.operands, [&](const Node& part) { return mentions(part); }) ==
            1 &&
        node[position_ + 1] == ir::make_name(name_))
      return false;  // It is read there only if it is read here.
    if (node.is(Op::swap) && !after && std::ranges::count(node.operands, ir::make_name(name_)) > 0)
      wasted = node.span;
    return mentions(node) || (after && !node.is(Op::return_));
  }

  Span set;                    // The first assignment.
  std::optional<Span> wasted;  // An assignment whose value nothing reads.

 private:
  bool mentions(const Node& node) const { return has_name(node, name_); }

  const std::string& function_;
  std::size_t position_;
  const std::string& name_;
};

}  // namespace

void find_out_parameters(Rewriter& rewriter) {
  for (int id = 1; id < std::ssize(rewriter.unit.headers) && !rewriter.unit.is_exam(); ++id) {
    const ir::Function& function = rewriter.program.functions[id];
    if (function.owner >= 0 || returns_value(function)) continue;
    Nodes& parameters = rewriter.unit.headers[id].parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      Node& passing = parameters[i][0];
      const std::string& name = parameter_name(parameters[i]);
      const NameUse& use = rewriter.usage().of(id, name);
      if (passing.is(Op::by_value) || !use.is_assigned || use.indexed > 0) continue;
      Liveness liveness(function.name, i, name);
      const bool only_sets = !liveness.is_live(function.body, false) &&
                             liveness.set.line != ir::kNoLine &&
                             !use.is_owner;  // That is more likely to walk along some nodes.
      if (only_sets) passing.number = kOnlySet;
      if (passing.is(Op::by_reference) || (!only_sets && !liveness.wasted)) continue;
      passing.op = Op::by_reference;
      rewriter.unit.guess(only_sets ? liveness.set : *liveness.wasted, 0,
                          (only_sets ? "nothing reads what '" + name + "' is passed"
                                     : "nothing here reads this '" + name + "'") +
                              ", so it is taken to change the caller's");
    }
  }
}

}  // namespace nlpt::sema
