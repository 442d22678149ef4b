// A function that the text only calls is declared for it (desugar/supplied.cpp), so the line stays
// in the program. The call is an error only if the main program or a method can reach it.
#include <algorithm>

#include "sema/unit.h"

namespace nlpt::sema {

void find_undefined_calls(Unit& unit) {
  const std::vector<ir::Function>& functions = unit.program.functions;
  if (std::ranges::none_of(functions, &ir::Function::is_undefined)) return;
  std::vector<bool> reached(functions.size());
  std::vector<int> waiting;
  for (int id = 0; id < std::ssize(functions) && unit.program.has_main; ++id) {
    if (id == ir::kMain || functions[id].owner >= 0) waiting.push_back(id);
  }
  while (!waiting.empty()) {
    const int caller = waiting.back();
    waiting.pop_back();
    for_each_node(functions[caller].body, [&](const Node& node) {
      if (!node.is(Op::call_function)) return;
      if (functions[node.id].is_undefined)
        unit.analysis.lines[node.span.line].undefined_call = node.span;
      if (!reached[node.id]) waiting.push_back(node.id);
      reached[node.id] = true;
    });
  }
}

}  // namespace nlpt::sema
