// Calls of functions, methods, constructors and foreign C++.
#include <fmt/format.h>

#include "sema/lowering.h"

namespace nlpt::sema {

// `arguments` are lowered already, and the node's operands from `first` on follow them.
Node Lowering::call(Node& node, int function, Nodes arguments, std::size_t first) {
  const std::vector<int> parameters = program_.functions[function].parameters;
  const std::string name = program_.functions[function].name;
  const bool constructs = node.is(Op::construct);
  const std::size_t skipped = constructs ? 1 : 0;
  const std::size_t count = node.size() - first;
  Node made = typed(Op::call_function, program_.functions[function].result, node.span);
  made.id = function;
  if (skipped + arguments.size() + count != parameters.size()) {
    unit_.error(
        node.span, Problem::wrong_type,
        fmt::format("'{}' does not take {} argument{}", name, count, count == 1 ? "" : "s"));
    return made;
  }
  for (std::size_t i = first; i < node.size(); ++i) {
    const int symbol = parameters[skipped + arguments.size()];
    const TypeId type = program_.symbols[symbol].type;
    const bool by_reference = program_.symbols[symbol].by_reference;
    const bool was_sound = !unit_.has_fault(node.span);
    Node given = by_reference ? place(node[i]) : value(node[i]);
    if (kind(given) == Kind::bytes && build_.is_c_text(type)) {
      given = build_.call_own(
          "c_string", type, nodes_of(std::move(given)), {"text"},
          [&](const Nodes& text) {
            const Node letters = build_.new_variable("letters", type, {});
            return Nodes{build_.define(letters), build_.assign(letters, text[0], {}),
                         make(Op::return_, letters)};
          },
          node.span);
    }
    if (by_reference && is_place(given) && given.type != type && ir::is_plain(types_.kind(type)) &&
        !(ir::is_string(kind(given)) && ir::is_string(types_.kind(type)))) {
      given = build_.fault(given, type,
                           fmt::format("is {}, and cannot be passed by reference as {}",
                                       spell(program_, given.type), spell(program_, type)));
    } else if (by_reference && is_place(given) && ir::is_string(kind(given))) {
      given.type = ir::is_string(types_.kind(type)) ? type : given.type;
    }
    given = build_.convert(std::move(given), type);
    if (was_sound && unit_.has_fault(node.span)) unit_.blame(symbol);
    const Node& root = root_of(given);
    const bool is_fixed = root.is(Op::variable) && program_.symbols[root.id].constant;
    if (by_reference && (!is_place(given) || is_fixed || looks_in(given)))
      given = typed(Op::temporary, type, node.span, std::move(given));
    arguments.push_back(std::move(given));
  }
  if (function < std::ssize(result_used_)) result_used_[function] = true;
  made.operands = std::move(arguments);
  return made;
}

Node Lowering::method(Node& node) {
  const Span span = node.span;
  const std::string& name = node[1].text;
  Node object = value(node[0]);
  if (kind(object) == Kind::pointer)
    object = typed(Op::pointee, types_.item(object.type), span, std::move(object));
  const int function = kind(object) == Kind::reference
                           ? unit_.method_named(types_[object.type].definition, name)
                           : -1;
  if (function < 0) return build_.fault(object, kInteger, fmt::format("has no '{}'", name));
  const TypeId owner = program_.symbols[program_.functions[function].parameters[0]].type;
  Node made = call(node, function, nodes_of(build_.convert(std::move(object), owner)), 2);
  if (!program_.functions[function].is_constructor && made.size() > 0) made.op = Op::call_method;
  return made;
}

Node Lowering::construct(Node& node) {
  const Span span = node.span;
  const TypeId type = type_of(node[0].type);
  if (types_.kind(type) == Kind::foreign) {
    node.type = node[0].type;
    if (node.size() == 1) return typed(Op::fresh, type, span);
    std::string code = "{";
    Nodes arguments;
    for (std::size_t i = 1; i < node.size(); ++i) {
      code += fmt::format("{}${}", i > 1 ? ", " : "", i - 1);
      arguments.push_back(value(node[i]));
    }
    return build_.foreign(code + '}', std::move(arguments), type, span);
  }
  if (types_.kind(type) != Kind::reference) {
    node.type = node[0].type;
    return literal(node, 1);
  }
  const int record = types_[type].definition;
  const int constructor = unit_.method_named(record, "new");
  if (constructor < 0 && node.size() > 1)
    unit_.error(span, Problem::wrong_type,
                fmt::format("{} has no constructor to take these", program_.records[record].name));
  Node made = constructor < 0 ? at(span, {}) : call(node, constructor, {}, 1);
  made.op = Op::new_object;
  made.id = constructor;
  made.type = type;
  return made;
}

Node Lowering::foreign(Node& node) {
  if (!is_cpp() && !unit_.listing.lines[node.span.line].readings.empty())
    unit_.guess(node.span, kFairGuess);  // Only a compiler could run it.
  if (node.number == kFunctionName && !std::exchange(in_foreign_, false))
    return build_.fault(at(node.span, ir::make_text(node.text)), kInteger,
                        "is a function, and is given no arguments");
  std::string code = node.text;
  Nodes operands;
  for (Node& operand : std::span(node.operands).first(node.size() - 1)) {
    in_foreign_ = operand.is(Op::foreign);
    // A position in an array.
    const bool is_position = operand.is(Op::add) && unit_.slots.kind(operand[0].type) == Kind::list;
    const bool of_bytes =
        is_position && unit_.slots.kind(unit_.slots.item(operand[0].type)) == Kind::byte;
    operands.push_back(of_bytes ? build_.foreign("$0.data() + $1",
                                                 {value(operand[0]), value(operand[1])},
                                                 build_.unknown_type(), node.span)
                                : value(operand));
  }
  // An array that is a whole argument stands for its start.
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const std::string hole = fmt::format("${}", i);
    const bool is_argument = (code.find(hole + ',') != std::string::npos ||
                              code.find(hole + ')') != std::string::npos) &&
                             code.find("sizeof") == std::string::npos;
    const bool of_bytes = types_.item(operands[i].type) == kByte;
    const bool has_end = i + 1 < operands.size() && build_.is_foreign(operands[i + 1]);
    if (kind(operands[i]) == Kind::list &&
        (of_bytes ? code.find(hole + '.') == std::string::npos : is_argument && has_end))
      operands[i] =
          build_.foreign(of_bytes ? "$0.data()" : "$0.begin()", nodes_of(std::move(operands[i])),
                         build_.unknown_type(), node.span);
  }
  return build_.foreign(std::move(code), std::move(operands), type_of(node.type), node.span);
}

}  // namespace nlpt::sema
