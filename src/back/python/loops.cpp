// The loops.
#include <fmt/format.h>

#include <algorithm>

#include "python/statements.h"

namespace nlpt::python {
namespace {

using ir::Effect;
using ir::Kind;
using ir::Node;
using ir::Op;

constexpr std::size_t kMostNestedLoops = 19;  // Python compiles 20, and labels take one.

// Whether a value of the variable is used anywhere but in a loop that counts with it.
bool outlives_its_loops(const Node& node, int symbol) {
  if (node.is(Op::variable)) return node.id == symbol;
  const bool counts = node.is(Op::count_loop) && node[0].id == symbol;
  for (std::size_t i = 0; i < node.size(); ++i) {
    if (!(counts && (i == 0 || i == 4)) && outlives_its_loops(node[i], symbol)) return true;
  }
  return false;
}

// 0 if only a run can tell.
double known_number(const ir::Program& program, const Node& node) {
  if (node.is(Op::negate)) return -known_number(program, node[0]);
  if (node.is(Op::variable)) {
    const ir::Symbol& symbol = program.symbols[node.id];
    return symbol.constant && !symbol.changed && symbol.value ? known_number(program, *symbol.value)
                                                              : 0;
  }
  return node.is(Op::integer) ? static_cast<double>(node.number)
         : node.is(Op::real)  ? node.real
                              : 0;
}

bool may_change(const ir::Program& program, const Node& body, int symbol) {
  return any_node(body, [&](const Node& node) {
    for (std::size_t i = 0; i < node.size(); ++i) {
      const bool is_place =
          ir::takes_place(program, node, i) || (node.is(Op::count_loop) && i == 0);
      if (is_place && node[i].is(Op::variable) && node[i].id == symbol) return true;
    }
    return false;
  });
}

}  // namespace

void Statements::run(Loop loop, const Node& body) {
  if (ir::contains(body, Op::label) || ir::contains(body, Op::go_to))
    return run_by_jumps(std::move(loop), body);
  const int line = loop.line;
  if (loops_.size() >= kMostNestedLoops) unit_.refuse(line, "nest so many loops");
  script_.open(loop.target.empty() ? "while " + loop.test.text
                                   : fmt::format("for {} in {}", loop.target, loop.items.text),
               line);
  loops_.push_back(loop);
  if (loop.start_turn) loop.start_turn();
  block(body);
  if (loop.end_turn) loop.end_turn();
  loops_.pop_back();
  script_.close();
}

void Statements::leave(bool goes_on, int line) {
  const Loop loop = loops_.back();
  if (!loop.end_label.empty()) return jump(goes_on ? loop.next_label : loop.end_label, line);
  if (goes_on && loop.end_turn) loop.end_turn();
  script_.add(goes_on ? "continue" : "break", line);
}

void Statements::while_loop(const Node& node) {
  run({.line = node.span.line, .test = values_.write(node[0])}, node[1]);
}

void Statements::do_loop(const Node& node) {
  const int line = node[1].span.line == ir::kNoLine ? node.span.line : node[1].span.line;
  const auto test = [&] {
    unit_.introduce(script_, line);
    script_.open("if " + values_.opposite(node[1]).text, line);
    leave(false, line);
    script_.close();
  };
  run({.line = node.span.line, .end_turn = test}, node[0]);
}

void Statements::c_loop(const Node& node) {
  block(node[0]);
  const auto step = [&] {
    for (const Node& part : node[2].operands) evaluate(part, node.span.line);
  };
  run({.line = node.span.line, .test = values_.write(node[1]), .end_turn = step}, node[3]);
}

// `range` leaves its variable at the last value, not past it, and does not see it change.
bool Statements::is_range(const Node& node) {
  const int id = node[0].id;
  const ir::Symbol& symbol = program_.symbols[id];
  if (program_.kind(node[1]) != Kind::integer || symbol.by_reference || symbol.addressed ||
      unit_.sharing.is_boxed(id) || may_change(program_, node[4], id) ||
      ir::contains(node[4], Op::label)) {
    return false;
  }
  if (known_number(program_, node[3]) == 0 && node.number != 1) return false;
  if (symbol.storage != ir::Symbol::Storage::global)
    return !unit_.sharing.is_returned(id) &&
           !outlives_its_loops(program_.functions[function_].body, id);
  return (unit_.effects.of(node[4]).writes & unit_.effects.bits_of(node[0])) == 0 &&
         std::ranges::none_of(program_.functions, [&](const ir::Function& function) {
           return outlives_its_loops(function.body, id);
         });
}

void Statements::count_loop(const Node& node) {
  const int line = node.span.line;
  const int id = node[0].id;
  const bool stops_short = node.number == 1;
  const double direction = known_number(program_, node[3]);
  if (is_range(node)) {
    Phrases bounds{values_.write(node[1])};
    bounds.push_back(values_.offset(node[2], stops_short ? 0 : direction > 0 ? 1 : -1));
    if (direction != 1) bounds.push_back(values_.write(node[3]));
    if (direction == 1 && node[1].is_integer(0)) bounds.erase(bounds.begin());
    const std::string& name = unit_.names.symbols[id];
    if (program_.symbols[id].storage == ir::Symbol::Storage::global)
      values_.globals_set.insert(name);
    return run({.line = node.span.line, .target = name, .items = called("range", bounds)}, node[4]);
  }

  Effect meanwhile = unit_.effects.of(node);
  meanwhile.writes |= unit_.effects.bits_of(node[0]);
  Steps steps;
  Phrase first = values_.write(node[1]);
  const auto once = [&](const Node& bound, std::string_view name) {
    const Phrase value = values_.write(bound);
    return unit_.effects.is_steady(bound, meanwhile) ? value : values_.keep(value, name, steps);
  };
  ir::Effect later = unit_.effects.of(node[2]);
  later |= unit_.effects.of(node[3]);
  if (unit_.effects.of(node[1]).clashes(later)) first = values_.keep(first, "first", steps);
  const Phrase last = once(node[2], "last");
  const Phrase step = once(node[3], "step");
  if (!node[0].is(Op::define)) values_.store(values_.named(id), first, steps);
  add(steps, line);
  if (node[0].is(Op::define)) bind(id, first, line);
  const Location counter = values_.named(id);
  const Phrase test =
      direction == 0
          ? unit_.call(stops_short ? "short_of" : "up_to", {last, step, counter.value})
          : infix(counter.value,
                  direction > 0 ? (stops_short ? "<" : "<=") : (stops_short ? ">" : ">="), last);
  const auto count = [&] {
    Steps next;
    values_.store(counter, infix(counter.value, "+", step), next);
    if (counter.form == Location::Form::name)
      next[0].statement = counter.value.text + " += " + step.text;
    add(next, line);
  };
  run({.line = node.span.line, .test = test, .end_turn = count}, node[4]);
}

void Statements::each_loop(const Node& node) {
  const int line = node.span.line;
  const int id = node[0].id;
  const ir::Symbol& symbol = program_.symbols[id];
  const Kind kind = program_.kind(node[1]);
  const bool body_changes =
      (unit_.effects.of(node[2]).writes & unit_.effects.of(node[1]).reads) != 0;
  const bool is_indexed = kind == Kind::list || kind == Kind::bytes || kind == Kind::map;
  if (symbol.by_reference && is_indexed && (symbol.changed || symbol.addressed || body_changes)) {
    Steps steps;
    const Effect meanwhile = unit_.effects.of(node[2]);
    const auto whole = std::make_shared<Location>(values_.locate(node[1], steps, &meanwhile));
    add(steps, line);
    const Phrase key{unit_.names.fresh(unit_.names.symbols[id] + "_at")};
    const Phrase item = whole->value.item(key.text);
    values_.aliases[id] = {.form = kind == Kind::map     ? Location::Form::entry
                                   : kind == Kind::bytes ? Location::Form::byte
                                                         : Location::Form::item,
                           .value = kind == Kind::map ? tuple_of({key, item}) : item,
                           .holder = whole->value,
                           .key = key,
                           .type = symbol.type,
                           .outer = whole};
    const std::string_view keys = kind == Kind::map ? "sorted($0)" : "range(len($0))";
    return run({.line = node.span.line, .target = key.text, .items = pasted(keys, {whole->value})},
               node[2]);
  }
  const Phrase whole = values_.write(node[1]);
  const Phrase items = kind == Kind::map        ? pasted("sorted($0.items())", {whole})
                       : kind == Kind::set      ? called("sorted", {whole})
                       : kind == Kind::max_heap ? whole.item("::-1")
                                                : whole;
  const Phrase name{unit_.names.symbols[id]};
  const bool is_copied = symbol.changed || symbol.addressed || body_changes;
  const Phrase value = is_copied ? values_.copied(name, symbol.type) : name;
  const auto own = [&] {
    if (value.text != name.text || unit_.sharing.is_boxed(id)) bind(id, value, ir::kNoLine);
  };
  if (symbol.storage == ir::Symbol::Storage::global) values_.globals_set.insert(name.text);
  run({.line = node.span.line, .target = name.text, .items = items, .start_turn = own}, node[2]);
}

}  // namespace nlpt::python
