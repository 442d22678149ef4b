#include "sema/desugar/rewriter.h"

#include <algorithm>

#include "ir/template.h"
#include "text/words.h"

namespace nlpt::sema {
namespace {

constexpr int kAddedBlock = 0;  // As the `id` of a block that a pass has put for one statement.

void splice_blocks(Node& block) {
  const auto is_added = [](const Node& node) {
    return node.is(Op::block) && node.id == kAddedBlock;
  };
  if (std::ranges::none_of(block.operands, is_added)) return;
  Nodes statements;
  for (Node& statement : block.operands) {
    if (is_added(statement)) {
      std::ranges::move(statement.operands, std::back_inserter(statements));
    } else {
      statements.push_back(std::move(statement));
    }
  }
  block.operands = std::move(statements);
}

// within(header, statements...) as nest() leaves it.
void give_block(Node& node) {
  Node header = std::move(node[0]);
  node.operands.erase(node.operands.begin());
  node.op = Op::block;
  if (header.is(Op::if_)) header.op = Op::branch;
  if (header.is(Op::while_)) header.op = Op::while_loop;
  header.operands.push_back(std::move(node));
  node = std::move(header);
}

}  // namespace

const Usage& Rewriter::usage() {
  if (!usage_) usage_.emplace(unit);
  return *usage_;
}

void Rewriter::rewrite_bodies(const std::function<void(Node&)>& visit) {
  usage();
  for (function = 0; function < std::ssize(program.functions); ++function)
    visit(program.functions[function].body);
  for (auto& [made, header] : std::exchange(waiting_, {})) {
    program.functions.push_back(std::move(made));
    unit.headers.push_back(std::move(header));
  }
  forget_usage();
}

void Rewriter::rewrite(const std::function<void(Node&)>& visit) {
  rewrite_bodies([&](Node& body) {
    for_each_node(body, [&](Node& node) {
      if (node.is(Op::block)) return splice_blocks(node);
      visit(node);
      if (node.is(Op::block)) node.id = kAddedBlock;
    });
  });
}

bool Rewriter::has(std::initializer_list<Op> ops) const {
  return program.any(
      [&](const Node& node) { return std::ranges::find(ops, node.op) != ops.end(); });
}

Nodes Rewriter::fill(std::string_view pattern, Span span, const Nodes& holes) const {
  Nodes made;
  const auto keep_apart = [&](int hole, Nodes& nodes) {
    nodes.push_back({.op = Op::current, .id = hole});
  };
  ir::Template(pattern).fill(keep_apart, span, made);
  for (Node& statement : made) {
    for_each_node(statement, [&](Node& node) {
      if (node.is(Op::name)) node.text += '#';
      if (node.is(Op::within)) give_block(node);
      if (node.is(Op::current)) node = holes.at(node.id - 1);
    });
  }
  return made;
}

void Rewriter::add_function(const Node& name, const Nodes& parameters, Nodes body,
                            bool is_undefined) {
  Header header{{Op::any_type}};
  for (const Node& parameter : parameters)
    header.parameters.push_back(parameter.is(Op::by_reference)
                                    ? new_parameter(parameter[0], Op::by_reference)
                                    : new_parameter(parameter, Op::unsaid));
  waiting_.emplace_back(ir::Function{.name = name.text,
                                     .body = at({name.span.line}, {Op::block, std::move(body)}),
                                     .line = name.span.line,
                                     .is_undefined = is_undefined},
                        std::move(header));
}

void Rewriter::add_function(const Node& name, std::string_view pattern, const Nodes& holes) {
  Nodes body = fill(pattern, {name.span.line}, holes);
  const Nodes parameters = std::move(body[0].operands);
  body.erase(body.begin());
  add_function(name, parameters, std::move(body));
}

Node Rewriter::call_new(std::string_view stem, Span span, std::string_view pattern, Nodes arguments,
                        const Nodes& holes) {
  const Node name = at(span, unit.new_name(stem));
  add_function(name, pattern, holes);
  arguments.insert(arguments.begin(), name);
  return at(span, {Op::call, std::move(arguments)});
}

int Rewriter::function_named(const std::string& name) const {
  for (int id = 1; id < std::ssize(program.functions); ++id) {
    if (program.functions[id].owner < 0 && same_name(program.functions[id].name, name)) return id;
  }
  return -1;
}

bool Rewriter::is_method(const std::string& name) const {
  return std::ranges::any_of(program.functions, [&](const ir::Function& method) {
    return method.owner >= 0 && same_name(method.name, name);
  });
}

std::string plain_name(std::string_view name) {
  std::string plain = lower_case(name);
  std::erase(plain, '_');
  return plain;
}

bool is_spelt(std::string_view name, Spellings plain_names) {
  return is_one_of(plain_name(name), plain_names);
}

bool returns_value(const ir::Function& function) {
  return any_node(function.body,
                  [](const Node& node) { return node.is(Op::return_) && node.size() > 0; });
}

Node new_parameter(const Node& name, Op passing) {
  return at(name.span, make(Op::parameter, Node{passing}, Node{Op::any_type}, name));
}

Parameters parameters_that(Rewriter& rewriter,
                           const std::function<bool(int, const std::string&)>& holds) {
  using Parameter = Parameters::value_type;
  std::multimap<Parameter, Parameter> sources;
  std::vector<Parameter> waiting;
  for (int id = 1; id < std::ssize(rewriter.unit.headers); ++id) {
    const Nodes& own = rewriter.unit.headers[id].parameters;
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (holds(id, parameter_name(own[i]))) waiting.emplace_back(id, i);
    }
    for_each_node(rewriter.program.functions[id].body, [&](const Node& call) {
      const int callee = call.is(Op::call) ? rewriter.function_named(call[0].text) : -1;
      for (std::size_t at = 1; callee >= 0 && at < call.size(); ++at) {
        const Node& whole =
            call[at].is(Op::slice) || call[at].is(Op::loose_slice) ? call[at][0] : call[at];
        const auto passed = std::ranges::find(own, whole.text, parameter_name);
        if (passed != own.end())
          sources.emplace(Parameter(callee, at - 1), Parameter(id, passed - own.begin()));
      }
    });
  }
  Parameters found;
  while (!waiting.empty()) {
    const auto [added, is_new] = found.insert(waiting.back());
    waiting.pop_back();
    for (auto [next, end] = sources.equal_range(*added); is_new && next != end; ++next)
      waiting.push_back(next->second);
  }
  return found;
}

void desugar(Unit& unit) {
  Rewriter rewriter(unit);
  for (const auto pass :
       {bind_function_arguments, spell_attributes, spell_graphs, spell_sections, bound_for_alls,
        order_queues, sort_by_keys, make_objects, name_states, read_sentinels_as_text, lift_gathers,
        store_slices, separate_list_attributes, supply_functions, find_out_parameters,
        lend_variables, settle_odd_returns})
    pass(rewriter);
}

}  // namespace nlpt::sema
