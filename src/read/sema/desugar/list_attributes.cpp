// Where several lists have one attribute, as two stacks have a `top`, each gets a variable for it,
// which is passed wherever the list is.

#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

bool is_use_of(const Node& node, const std::string& attribute) {
  return node.is(Op::member) && node[1].text == attribute;
}

// Whether its owners are all plain names, some of a list, and two of them no parameters.
bool is_of_several_lists(Rewriter& rewriter, const std::string& attribute) {
  std::set<std::string> holders;
  bool is_of_list = false;
  bool is_of_other = false;
  for (int id = 0; id < std::ssize(rewriter.program.functions); ++id) {
    for_each_node(rewriter.program.functions[id].body, [&](const Node& node) {
      if (!is_use_of(node, attribute)) return;
      is_of_other |= !node[0].is(Op::name);
      is_of_list |= rewriter.usage().of(node[0].text).indexed > 0;
      if (!rewriter.usage().of(id, node[0].text).is_parameter) holders.insert(node[0].text);
    });
  }
  return is_of_list && !is_of_other && holders.size() > 1;
}

void separate(Rewriter& rewriter, const std::string& attribute) {
  const Parameters parameters =
      parameters_that(rewriter, [&](int function, const std::string& name) {
        return any_node(rewriter.program.functions[function].body, [&](const Node& node) {
          return is_use_of(node, attribute) && node[0].text == name;
        });
      });
  const auto variable_of = [&](const Node& list) {
    return named(list.text + '_' + attribute, list.span);
  };
  rewriter.rewrite([&](Node& node) {
    if (is_use_of(node, attribute)) node = at(node.span, variable_of(node[0]));
    const int callee = node.is(Op::call) ? rewriter.function_named(node[0].text) : -1;
    for (const auto& [function, position] : parameters) {
      if (function != callee || position + 1 >= node.size()) continue;
      if (!node[position + 1].is(Op::name))
        rewriter.unit.fault(node.span, Problem::unsupported,
                            "a list with a '" + attribute + "' must be passed by its name");
      node.operands.push_back(variable_of(node[position + 1]));
    }
  });
  for (const auto& [function, position] : parameters) {
    Nodes& own = rewriter.unit.headers[function].parameters;
    own.push_back(new_parameter(variable_of(root_of(own[position][2])), Op::by_reference));
  }
}

}  // namespace

void separate_list_attributes(Rewriter& rewriter) {
  std::set<std::string> written;
  rewriter.program.any([&](const Node& node) {
    if (node.is(Op::assign) && node[0].is(Op::member)) written.insert(node[0][1].text);
    return false;
  });
  for (const std::string& attribute : written) {
    if (rewriter.program.records.empty() && is_of_several_lists(rewriter, attribute))
      separate(rewriter, attribute);
  }
}

}  // namespace nlpt::sema
