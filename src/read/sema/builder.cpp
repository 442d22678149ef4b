#include "sema/builder.h"

#include <fmt/format.h>

namespace nlpt::sema {

Node Builder::variable(int symbol, Span span) const {
  return {.op = Op::variable, .id = symbol, .type = program_.symbols[symbol].type, .span = span};
}

Node Builder::text(std::string text, Span span) const {
  return {.op = Op::text, .text = std::move(text), .type = text_type(), .span = span};
}

Node Builder::new_variable(std::string name, TypeId type, Span span) {
  return variable(
      unit_.add_symbol(
          {.name = std::move(name) + '#', .type = type, .function = function, .line = span.line}),
      {span.line});
}

Node Builder::define(const Node& variable, std::optional<Node> value) const {
  Node made{.op = Op::define, .id = variable.id, .span = variable.span};
  if (value) made.operands.push_back(std::move(*value));
  return made;
}

Node Builder::field(Node object, int field) const {
  const TypeId type = program_.records[types_[object.type].definition].fields[field].type;
  const Span span = object.span;
  Node made = typed(Op::field, type, span, std::move(object));
  made.id = field;
  return made;
}

Node Builder::constant(const std::string& name, Node value) {
  const Span span = value.span;
  const auto [found, is_new] = own_.try_emplace({name, {value.type}});
  if (is_new) {
    found->second = unit_.add_symbol({.name = name,
                                      .type = value.type,
                                      .storage = ir::Symbol::Storage::global,
                                      .constant = true,
                                      .value = at({}, std::move(value))});
  }
  return variable(found->second, span);
}

Node Builder::call_own(const std::string& name, TypeId result, Nodes arguments,
                       const std::vector<std::string>& parameters,
                       const std::function<Nodes(const Nodes&)>& write, Span span) {
  std::vector<TypeId> key{result};
  for (const Node& argument : arguments) key.push_back(argument.type);
  const auto [found, is_new] = own_.try_emplace({name, key}, program_.functions.size());
  const int id = found->second;
  if (is_new) {
    program_.functions.push_back({.name = name, .result = result});
    const int outer = std::exchange(function, id);
    Nodes variables;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      variables.push_back(new_variable(parameters[i], arguments[i].type, {}));
      program_.symbols.back().storage = ir::Symbol::Storage::parameter;
      program_.functions[id].parameters.push_back(variables.back().id);
    }
    Nodes body = write(variables);
    program_.functions[id].body = {Op::block, std::move(body)};
    function = outer;
  }
  return {.op = Op::call_function,
          .operands = std::move(arguments),
          .id = id,
          .type = result,
          .span = span};
}

Node Builder::fault(const Node& about, TypeId wanted, const std::string& predicate) {
  unit_.blame_root(about);
  if (about.is(Op::call_function) && program_.functions[about.id].line != ir::kNoLine) {
    unit_.analysis.blamed_lines.push_back(program_.functions[about.id].line);
    unit_.analysis.blamed.push_back({program_.functions[about.id].line, "return"});
  }
  const std::string name = spell(program_, about);
  unit_.error(about.span, Problem::wrong_type,
              is_literal(about.op) || name == "the value"
                  ? fmt::format("{} {}", name, predicate)
                  : fmt::format("'{}' {}", name, predicate));
  return typed(Op::fresh, wanted, about.span);
}

}  // namespace nlpt::sema
