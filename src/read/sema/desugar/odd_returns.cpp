// A function that returns a collection or a tuple, and elsewhere `false` or "no such path".

#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

bool is_collection(const Node& node) {
  return node.is(Op::tuple) || node.is(Op::list) || node.is(Op::braces) || node.is(Op::empty_set) ||
         (node.op >= Op::list_of && node.op <= Op::filled) ||
         (node.is(Op::new_) && !node[0].is(Op::object_type));
}

bool returns_collection(Rewriter& rewriter, int function) {
  const Node& body = rewriter.program.functions[function].body;
  return any_node(body, [&](const Node& node) {
    if (!node.is(Op::return_) || node.size() == 0) return false;
    const Node& given = node[0];
    if (!given.is(Op::name)) return is_collection(given);
    const NameUse& use = rewriter.usage().of(function, given.text);
    return (use.is_changed && use.indexed > 0 && !use.is_assigned && !use.is_parameter) ||
           any_node(body, [&](const Node& other) {
             return (other.is(Op::assign) || other.is(Op::declare)) && other[0] == given &&
                    is_collection(other[1]);
           });
  });
}

bool is_odd_return(const Node& node) {
  return node.is(Op::return_) && node.size() > 0 &&
         ((node[0].is(Op::text) && !node[0].text.empty()) ||
          (node[0].is(Op::boolean) && node[0].number == 0) || node[0].is_integer(-1));
}

}  // namespace

void settle_odd_returns(Rewriter& rewriter) {
  std::set<int> mixed;
  for (int id = 1; id < std::ssize(rewriter.program.functions); ++id) {
    if (any_node(rewriter.program.functions[id].body, is_odd_return) &&
        returns_collection(rewriter, id))
      mixed.insert(id);
  }
  if (mixed.empty()) return;
  rewriter.rewrite([&](Node& node) {
    if (!mixed.contains(rewriter.function) || !is_odd_return(node)) return;
    const bool is_message = node[0].is(Op::text);
    rewriter.unit.guess(
        node.span, 0,
        is_message ? "the function's result is no text, so this is printed and the program ends"
                   : "the function's result is a collection, so this is taken as an empty one");
    node = rewriter.one(is_message ? "print($1), stop" : "return(null)", node.span, node[0]);
  });
}

}  // namespace nlpt::sema
