// Where each variable is defined: as late and as deep as all its uses allow.
#include <algorithm>

#include "ir/effects.h"
#include "sema/builder.h"

namespace nlpt::sema {
namespace {

using Storage = ir::Symbol::Storage;

bool is_loop_over(const Node& node) { return node.is(Op::count_loop) || node.is(Op::each_loop); }

// A counter that lives only in its loops becomes a symbol for each of them.
class Counters {
 public:
  explicit Counters(Unit& unit)
      : unit_(unit),
        build_(unit),
        inside_(unit.facts.size()),
        escapes_(unit.facts.size()),
        own_(unit.facts.size(), -1) {}

  void run(int function, bool jumps) {
    build_.function = function;
    jumps_ = jumps;
    Node& body = unit_.program.functions[function].body;
    survey(body);
    split(body);
  }

 private:
  void survey(const Node& node) {
    if ((node.is(Op::variable) || node.is(Op::define)) && inside_[node.id] == 0)
      escapes_[node.id] = true;
    if (!is_loop_over(node)) {
      for (const Node& part : node.operands) survey(part);
      return;
    }
    for (std::size_t i = 1; i + 1 < node.size(); ++i) survey(node[i]);
    if (inside_[node[0].id]++ > 0 || unit_.program.symbols[node[0].id].storage != Storage::local ||
        (jumps_ && node.is(Op::count_loop)))
      escapes_[node[0].id] = true;
    survey(node.operands.back());
    --inside_[node[0].id];
  }

  void split(Node& node) {
    if (node.is(Op::variable) && own_[node.id] >= 0) node.id = own_[node.id];
    if (!is_loop_over(node)) {
      for (Node& part : node.operands) split(part);
      return;
    }
    for (std::size_t i = 1; i + 1 < node.size(); ++i) split(node[i]);
    const Node counter = node[0];
    const std::string name = unit_.program.symbols[counter.id].name;
    Node& body = node.operands.back();
    if (escapes_[counter.id] && node.is(Op::count_loop)) return split(body);
    const Node own =
        build_.new_variable(escapes_[counter.id] ? "item" : name, counter.type, counter.span);
    if (!escapes_[counter.id]) {
      own_[counter.id] = own.id;
      unit_.program.symbols[own.id].is_own = unit_.program.symbols[counter.id].is_own;
    }
    split(body);
    own_[counter.id] = -1;
    if (node.is(Op::each_loop))
      unit_.program.symbols[own.id].by_reference = std::exchange(node.number, 0) == 1;
    if (escapes_[counter.id]) {
      body.operands.insert(body.operands.begin(),
                           typed(Op::assign, counter.type, node.span, counter, own));
      if (unit_.program.symbols[own.id].by_reference)
        body.operands.push_back(typed(Op::assign, counter.type, node.span, own, counter));
    }
    node[0] = build_.define(own);
  }

  Unit& unit_;
  Builder build_;
  bool jumps_ = false;
  std::vector<int> inside_;
  std::vector<bool> escapes_;
  std::vector<int> own_;
};

class Placer {
 public:
  explicit Placer(Unit& unit)
      : unit_(unit), symbols_(unit.program.symbols), lives_(symbols_.size()) {}

  void survey(int function, bool jumps) {
    jumps_ = jumps;
    walk(unit_.program.functions[function].body, false);
  }

  void place(int function) {
    Node& body = unit_.program.functions[function].body;
    hoisted_.clear();
    rewrite(body);
    const auto start = std::ranges::find_if_not(body.operands, is_note);
    body.operands.insert(start, hoisted_.begin(), hoisted_.end());
  }

  void drop_unused() {
    for (std::size_t id = 0; id < symbols_.size(); ++id) {
      if (symbols_[id].storage == Storage::local && lives_[id].first == nullptr)
        symbols_[id].type = kNothing;
    }
  }

 private:
  struct Life {
    const Node* first = nullptr;  // The statement, if it is one that could define the variable.
    int block = 0;                // That holds `first`.
    int defines = 0;
    bool fits = false;  // Its first mention can define it for all the others.
    bool hoisted = false;
  };

  void mention(const Node& node, const Node* statement) {
    Life& life = lives_[node.id];
    life.defines += node.is(Op::define) ? 1 : 0;
    if (life.first == nullptr) {
      life = {statement != nullptr ? statement : &node, blocks_.back(), life.defines,
              statement != nullptr && !jumps_};
    } else if (!open_[life.block] || node.is(Op::define)) {
      life.fits = false;
    }
  }

  void walk(const Node& node, bool is_statement) {
    const bool scopes = node.is(Op::block) || node.is(Op::c_loop) || is_loop_over(node);
    if (scopes) blocks_.push_back(static_cast<int>(open_.size())), open_.push_back(true);
    if (node.is(Op::variable)) {
      mention(node, nullptr);
    } else if (node.is(Op::assign) && node[0].is(Op::variable)) {
      walk(node[1], false);
      mention(node[0], is_statement ? &node : nullptr);
    } else if (node.is(Op::c_loop)) {
      for (const Node& start : node[0].operands) walk(start, start.is(Op::define));
      walk(node[1], false);
      walk(node[3], false);
      for (const Node& step : node[2].operands) walk(step, false);
    } else {
      for (const Node& part : node.operands) walk(part, node.is(Op::block));
      if (node.is(Op::define)) mention(node, &node);
      if (is_loop_over(node) && node[0].is(Op::define)) lives_[node[0].id].fits = true;
    }
    if (scopes) open_[blocks_.back()] = false, blocks_.pop_back();
  }

  void hoist(int id) {
    if (symbols_[id].storage != Storage::local || lives_[id].fits ||
        std::exchange(lives_[id].hoisted, true))
      return;
    symbols_[id].by_reference = symbols_[id].constant = false;
    start_at_zero(hoisted_.emplace_back(Node{.op = Op::define, .id = id}));
  }

  void start_at_zero(Node& define) const {
    const TypeId type = symbols_[define.id].type;
    if (define.size() == 0 && unit_.facts[define.id].starts_at_zero &&
        ir::is_plain(unit_.program.types.kind(type)) && type != kBytes)
      define.operands.push_back(typed(Op::fresh, type, define.span));
  }

  void rewrite(Node& node) {
    const int id = node.is(Op::assign) && node[0].is(Op::variable) ? node[0].id : node.id;
    const bool defines_here =
        node.is(Op::assign) && node[0].is(Op::variable) && lives_[id].first == &node;
    for (Node& part : node.operands) rewrite(part);
    if (node.is(Op::variable)) hoist(id);
    if (defines_here && lives_[id].fits && symbols_[id].storage == Storage::local) {
      node.operands.erase(node.operands.begin());
      if (node[0].is(Op::fresh) && !ir::is_plain(unit_.program.kind(node[0])))
        node.operands.clear();
      node = {.op = Op::define, .operands = std::move(node.operands), .id = id, .span = node.span};
    } else if (node.is(Op::define) &&
               !(lives_[id].fits && symbols_[id].storage == Storage::local)) {
      hoist(id);
      undefine(node);
    }
    if (node.is(Op::define)) start_at_zero(node);
    // A loop starts with declarations, or with none.
    if (node.is(Op::c_loop) && std::ranges::any_of(node[0].operands, [](const Node& part) {
          return !part.is(Op::define);
        })) {
      for (Node& start : node[0].operands) {
        if (!start.is(Op::define)) continue;
        lives_[start.id].fits = false;
        hoist(start.id);
        undefine(start);
      }
      std::erase_if(node[0].operands, is_note);
    }
  }

  // What a declaration does to a variable that is already there.
  void undefine(Node& node) {
    ir::Symbol& symbol = symbols_[node.id];
    const Span span = node.span;
    if (symbol.storage == Storage::global && symbol.constant && node.size() == 1 &&
        is_literal(node[0].op) && lives_[node.id].defines == 1) {
      symbol.value = std::move(node[0]);
      node = at(span, {Op::note});
      return;
    }
    symbol.constant = false;
    if (symbol.storage == Storage::global) symbol.by_reference = false;
    const bool is_idle = ir::is_plain(unit_.program.types.kind(symbol.type)) ||
                         symbol.storage == Storage::parameter ||
                         (lives_[node.id].defines == 1 && lives_[node.id].block == 0);
    if (node.size() == 0 && is_idle) {
      node = at(span, {Op::note});
      return;
    }
    Node value = node.size() == 1 ? std::move(node[0]) : typed(Op::fresh, symbol.type, span);
    node = typed(Op::assign, symbol.type, span,
                 Node{.op = Op::variable, .id = node.id, .type = symbol.type, .span = span},
                 std::move(value));
  }

  Unit& unit_;
  std::vector<ir::Symbol>& symbols_;
  std::vector<Life> lives_;
  std::vector<int> blocks_;
  std::vector<bool> open_;
  Nodes hoisted_;
  bool jumps_ = false;
};

}  // namespace

void place_definitions(Unit& unit) {
  const int count = static_cast<int>(unit.program.functions.size());
  std::vector<bool> jumps;
  Counters counters(unit);
  for (int id = 0; id < count; ++id) {
    jumps.push_back(ir::contains(unit.program.functions[id].body, Op::go_to));
    counters.run(id, jumps[id]);
  }
  Placer placer(unit);
  for (int id = 0; id < count; ++id) placer.survey(id, jumps[id]);
  placer.drop_unused();
  for (int id = 0; id < count; ++id) placer.place(id);
}

}  // namespace nlpt::sema
