#include "python/statements.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace nlpt::python {

using ir::Kind;
using ir::Node;
using ir::Op;
using Storage = ir::Symbol::Storage;

void Statements::body() {
  const Node& body = program_.functions[function_].body;
  if (function_ == ir::kMain && !program_.has_main) {
    for (const Node& node : body.operands) {
      unit_.introduce(script_, node.span.line, false);
      if (node.is(Op::missing)) unit_.mark_missing(script_, node.span.line);
    }
  } else if (ir::contains(body, Op::label)) {
    dispatch(body);
  } else {
    block(body);
  }
}

void Statements::function(const std::function<void(Values&)>& fields) {
  const ir::Function& entry = program_.functions[function_];
  for (const int note : entry.notes) unit_.introduce(script_, note);
  unit_.introduce(script_, entry.line);
  Phrases parameters;
  for (const int id : entry.parameters) parameters.push_back({unit_.names.symbols[id]});
  script_.open("def " + called(unit_.names.functions[function_], parameters).text, entry.line);
  const auto start = std::ssize(script_.lines);
  if (entry.is_undefined) {
    const Phrase cause = text_literal("the pseudocode does not define " + entry.name);
    script_.aside("raise " + called("NotImplementedError", {cause}).text, entry.line);
    return script_.close();
  }
  if (fields) fields(values_);
  // A copy is needless if nothing can change either it or the original during the call.
  const bool changes = (unit_.effects.of_function(function_).writes & ir::Effect::kAnyData) != 0;
  for (const int id : entry.parameters) {
    const ir::Symbol& symbol = program_.symbols[id];
    const Phrase name{unit_.names.symbols[id]};
    if (symbol.by_reference && !unit_.sharing.is_returned(id)) continue;
    const bool is_copied = !symbol.by_reference && (changes || symbol.changed || symbol.addressed);
    const Phrase value = is_copied ? values_.copied(name, symbol.type) : name;
    if (value.text != name.text || unit_.sharing.is_boxed(id)) bind(id, value, ir::kNoLine);
  }
  body();
  if (ir::can_end(entry.body)) {
    if (entry.result == ir::type_of(Kind::nothing)) {
      const auto is_returned = [&](int id) { return unit_.sharing.is_returned(id); };
      if (std::ranges::any_of(entry.parameters, is_returned)) give_back(nullptr, ir::kNoLine);
    } else if (program_.checked) {
      const Phrase cause = text_literal(entry.name + " ends without returning a value");
      script_.aside(unit_.call("sys.exit", {cause}).text, entry.line);
    } else {
      script_.aside("return " + unit_.default_of(entry.result).text, entry.line);
    }
  }
  if (!values_.globals_set.empty()) {
    script_.lines.insert(script_.lines.begin() + start,
                         {fmt::format("global {}", fmt::join(values_.globals_set, ", ")),
                          script_.depth, entry.line, false});
  }
  script_.close();
}

void Statements::block(const Node& node) {
  for (std::size_t i = 0; i < node.size(); ++i) {
    if (!node[i].is(Op::define)) {
      const bool is_needless = node[i].is(Op::stop) && i + 1 == node.size() &&
                               &node == &program_.functions[ir::kMain].body;
      if (is_needless) return unit_.introduce(script_, node[i].span.line);
      statement(node[i]);
      continue;
    }
    const auto next =
        std::find_if(node.operands.begin() + static_cast<std::ptrdiff_t>(i), node.operands.end(),
                     [](const Node& other) { return !other.is(Op::define) || other.size() > 0; });
    unit_.introduce(script_, node[i].span.line);
    define(node[i], next == node.operands.end() ? nullptr : &*next);
  }
}

void Statements::statement(const Node& node) {
  const int line = node.span.line;
  unit_.introduce(script_, line, !node.is(Op::missing));
  switch (node.op) {
    case Op::block:
      return block(node);
    case Op::break_:
    case Op::continue_:
      return leave(node.is(Op::continue_), line);
    case Op::return_:
      return give_back(node.size() > 0 ? &node[0] : nullptr, line);
    case Op::stop:
      return script_.add(unit_.call("sys.exit", {}).text, line);
    case Op::label:
      return label(labels_.at(node.id), line);
    case Op::go_to:
      return jump(labels_.at(node.id), line);
    case Op::output:
      return output(node);
    case Op::branch:
      return ir::contains(node, Op::label) ? branch_by_jumps(node) : branch(node);
    case Op::while_loop:
      return while_loop(node);
    case Op::do_loop:
      return do_loop(node);
    case Op::count_loop:
      return count_loop(node);
    case Op::each_loop:
      return each_loop(node);
    case Op::c_loop:
      return c_loop(node);
    case Op::missing:
      return missing(node);
    default:
      return evaluate(node, line);
  }
}

void Statements::add(const Steps& steps, int line) {
  for (const Step& step : steps) script_.add(step.statement, line);
}

void Statements::evaluate(const Node& node, int line) {
  Steps steps;
  Phrases targets;
  for (std::size_t i = 0; node.is(Op::call_function) && i < node.size(); ++i) {
    if (!unit_.sharing.is_returned(ir::parameter_for(program_, node, i))) continue;
    const Location place = values_.named(node[i].id);
    targets.push_back(place.value);
    if (program_.symbols[node[i].id].storage == Storage::global && place.symbol >= 0)
      values_.globals_set.insert(place.value.text);
  }
  if (!targets.empty())
    return script_.add(listed(targets) + " = " + values_.write(node).text, line);
  values_.perform(node, steps);
  add(steps, line);
}

void Statements::bind(int symbol, const Phrase& value, int line) {
  const bool is_boxed = unit_.sharing.is_boxed(symbol);
  if (program_.symbols[symbol].storage == Storage::global) {
    Steps steps;
    values_.store(values_.named(symbol), value, steps);
    return add(steps, line);
  }
  const Phrase held = is_boxed ? unit_.boxed(value) : value;
  script_.add(unit_.names.symbols[symbol] + " = " + held.text, line);
}

// `next` is the first statement after it that does anything.
void Statements::define(const Node& node, const Node* next) {
  const ir::Symbol& symbol = program_.symbols[node.id];
  const int line = node.span.line;
  if (symbol.by_reference && node.size() > 0 && !node[0].is(Op::temporary)) {
    Steps steps;
    const ir::Effect anything{.writes = ~std::uint64_t{0}, .resizes = ~std::uint64_t{0}};
    values_.aliases[node.id] = values_.locate(node[0], steps, &anything);
    return add(steps, line);
  }
  if (symbol.storage == Storage::global) {
    const bool is_top = function_ == ir::kMain && script_.depth == 0;
    if (node.size() == 0 ? is_top : symbol.value && symbol.constant && !symbol.changed) return;
  }
  if (node.size() > 0) return bind(node.id, values_.stored(node[0]), line);
  const auto is_own = [&](const Node& part) { return part.is(Op::variable) && part.id == node.id; };
  const bool is_set_next = next != nullptr && next->span.line == line &&
                           (next->is(Op::assign) || next->is(Op::input)) && is_own((*next)[0]) &&
                           !any_node(next->operands.back(), is_own) &&
                           symbol.storage == Storage::local;
  if (!is_set_next || unit_.sharing.is_boxed(node.id) || symbol.addressed)
    bind(node.id, unit_.default_of(symbol.type), line);
}

void Statements::give_back(const Node* value, int line) {
  Phrases values;
  for (const int id : program_.functions[function_].parameters) {
    if (unit_.sharing.is_returned(id)) values.push_back(values_.named(id).value);
  }
  if (value != nullptr) {
    const ir::Symbol* symbol = value->is(Op::variable) ? &program_.symbols[value->id] : nullptr;
    const bool ends_here = symbol != nullptr && symbol->storage == Storage::local &&
                           !symbol->by_reference && !symbol->addressed;
    values.push_back(ends_here ? values_.write(*value) : values_.stored(*value));
  }
  script_.add(values.empty() ? "return" : "return " + listed(values), line);
}

void Statements::branch(const Node& node) {
  script_.open("if " + values_.write(node[0]).text, node.span.line);
  block(node[1]);
  script_.close();
  for (const Node* last = &node; last->size() == 3 && last->is(Op::branch);) {
    last = &(*last)[2];
    const int line = last->span.line;
    if (last->is(Op::branch)) {
      unit_.introduce(script_, line);
      script_.open("elif " + values_.write((*last)[0]).text, line);
      block((*last)[1]);
    } else {
      const bool is_own = ir::has_else_line(node, *last);
      if (is_own) unit_.introduce(script_, line);
      script_.open("else", is_own ? line : ir::kNoLine);
      block(*last);
    }
    script_.close();
  }
}

void Statements::missing(const Node& node) {
  unit_.mark_missing(script_, node.span.line);
  if (node.size() == 0 || node[0].size() == 0) return;
  // A loop, so that a `break` or a `continue` in the block has one.
  run({.test = {"False"}}, node[0]);
}

}  // namespace nlpt::python
