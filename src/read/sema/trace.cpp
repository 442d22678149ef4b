// What happens to each symbol: whether it is changed, pointed to, or may be read before it is set.
#include <algorithm>

#include "ir/effects.h"
#include "sema/unit.h"

namespace nlpt::sema {
namespace {

class Tracer {
 public:
  explicit Tracer(Unit& unit)
      : unit_(unit), program_(unit.program), set_(program_.symbols.size()) {}

  void run() {
    for (const ir::Function& function : program_.functions) {
      jumps_ = ir::contains(function.body, Op::go_to);
      const bool is_main = &function == program_.functions.data();
      for (const Node& statement : function.body.operands) {
        // The other functions can count on what the main program sets before it calls any.
        if (is_main && !calls_ && any_node(statement, [](const Node& node) {
              return node.op >= Op::new_object && node.op <= Op::call_method;
            })) {
          calls_ = true;
          before_calls_ = log_.size();
        }
        walk(statement);
      }
      forget_since(calls_ ? before_calls_ : 0);
    }
  }

 private:
  void forget_since(std::size_t count) {
    for (; log_.size() > count; log_.pop_back()) set_[log_.back()] = false;
  }

  void set(int symbol) {
    if (set_[symbol] || jumps_) return;
    set_[symbol] = true;
    log_.push_back(symbol);
  }

  // A field behind a reference is no part of the variable.
  void change(const Node& place) {
    const Node* part = &place;
    while (&root_of(*part) != part &&
           !(part->is(Op::field) && program_.kind((*part)[0]) == Kind::reference))
      part = &(*part)[0];
    if (part->is(Op::variable)) program_.symbols[part->id].changed = true;
  }

  void write(const Node& place) {
    change(place);
    place.is(Op::variable) ? set(place.id) : walk(place);
  }

  void lend(const Node& node, std::size_t first_parameter) {
    for (std::size_t i = 0; i < node.size(); ++i) {
      if (node.id >= 0 &&
          program_.symbols[program_.functions[node.id].parameters[i + first_parameter]]
              .by_reference)
        change(node[i]);
      walk(node[i]);
    }
  }

  void walk(const Node& node) {
    const std::size_t before = log_.size();
    switch (node.op) {
      case Op::variable: {
        ir::Symbol& symbol = program_.symbols[node.id];
        symbol.maybe_unset |=
            !set_[node.id] && symbol.storage != ir::Symbol::Storage::parameter && !symbol.value &&
            !symbol.by_reference && ir::is_plain(program_.kind(node)) &&
            symbol.type != ir::type_of(Kind::bytes) && !unit_.facts[node.id].starts_at_zero;
        return;
      }
      case Op::define:
        if (node.size() == 0) return;
        walk(node[0]);
        if (program_.symbols[node.id].by_reference) change(node[0]);
        return set(node.id);
      case Op::assign:
        walk(node[1]);
        return write(node[0]);
      case Op::input:
        for (const Node& place : node.operands) write(place);
        return;
      case Op::count_loop:
      case Op::each_loop:
        for (std::size_t i = 1; i + 1 < node.size(); ++i) walk(node[i]);
        if (program_.symbols[node[0].id].by_reference && node.is(Op::each_loop)) change(node[1]);
        node[0].is(Op::define) ? set(node[0].id) : write(node[0]);
        return walk(node.operands.back());
      case Op::c_loop:
        for (const Node& start : node[0].operands) walk(start);
        for (const std::size_t i : {1, 3, 2}) walk(node[i]);
        return;
      case Op::do_loop:
        if (any_node(node[0], [](const Node& part) {
              return part.is(Op::break_) || part.is(Op::continue_);
            }))
          break;
        for (const Node& statement : node[0].operands) walk(statement);
        return walk(node[1]);
      case Op::call_function:
      case Op::call_method:
      case Op::new_object:
        return lend(node, node.is(Op::new_object) ? 1 : 0);
      case Op::address:
        if (const Node& root = root_of(node[0]); root.is(Op::variable))
          program_.symbols[root.id].addressed = true;
        change(node[0]);
        break;
      case Op::swap:
      case Op::foreign:
        std::ranges::for_each(node.operands, [&](const Node& place) { change(place); });
        break;
      case Op::index:
        // Looking a key up adds it.
        if (program_.kind(node[0]) == Kind::map) change(node[0]);
        break;
      case Op::and_:
      case Op::or_:
      case Op::choose: {
        walk(node[0]);
        const std::size_t sure = log_.size();
        for (std::size_t i = 1; i < node.size(); ++i) walk(node[i]), forget_since(sure);
        return;
      }
      default:
        if (node.is(Op::update) || node.is(Op::element) || changes_first(node)) change(node[0]);
    }
    for (const Node& part : node.operands) walk(part);
    if (node.is(Op::block)) forget_since(before);
  }

  Unit& unit_;
  ir::Program& program_;
  std::vector<bool> set_;
  std::vector<int> log_;  // The symbols that are set, in order.
  std::size_t before_calls_ = 0;
  bool calls_ = false;
  bool jumps_ = false;
};

}  // namespace

void trace_symbols(Unit& unit) {
  Tracer(unit).run();
  for (ir::Symbol& symbol : unit.program.symbols) symbol.constant &= !symbol.changed;
}

}  // namespace nlpt::sema
