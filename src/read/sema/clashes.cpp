// A function that is used at two types, and a variable that holds first one and then another.
#include <algorithm>
#include <map>

#include "sema/unit.h"

namespace nlpt::sema {
namespace {

constexpr std::size_t kMostCopiedNodes = 50'000;

int copy_function(Unit& unit, int original) {
  ir::Program& program = unit.program;
  const int id = static_cast<int>(program.functions.size());
  ir::Function function = program.functions[original];
  Header header = unit.headers[original];
  if (header.original < 0) header.original = original;
  std::map<int, int> symbols;
  const auto rename = [&](int& symbol) {
    if (program.symbols[symbol].function != original) return;
    const auto [found, is_new] = symbols.try_emplace(symbol);
    if (is_new) {
      found->second = unit.add_symbol(program.symbols[symbol]);
      program.symbols.back().function = id;
      unit.facts.back() = unit.facts[symbol];
    }
    symbol = found->second;
  };
  const auto rename_in = [&](Node& tree) {
    for_each_node(tree, [&](Node& node) {
      if (node.is(Op::variable)) rename(node.id);
      if (node.is(Op::call_function) && node.id == original) node.id = id;
    });
  };
  std::ranges::for_each(function.parameters, rename);
  std::ranges::for_each(header.parameters, rename_in);
  rename_in(function.body);
  function.notes.clear();
  program.functions.push_back(std::move(function));
  unit.headers.push_back(std::move(header));
  return id;
}

// Where each mention of one variable stands.
class Lifetimes {
 public:
  Lifetimes(Node& body, int symbol) : symbol_(symbol) { walk(body, false); }

  // Gives a new symbol to each stretch that starts with an assignment which no earlier value
  // outlives.
  bool split(Unit& unit) {
    std::vector<std::size_t> cuts;
    std::size_t end = mentions_.size();
    for (std::size_t i = mentions_.size(); i-- > 1;) {
      const Mention& start = mentions_[i];
      const bool holds_the_rest = mentions_[end - 1].order <= ends_[start.block];
      // On the next turn of a loop, what comes above it must not want its value.
      const auto in_loop =
          std::ranges::lower_bound(mentions_, start.loop_start, {}, &Mention::order);
      if (!start.sets || !holds_the_rest || !in_loop->sets) continue;
      cuts.push_back(end = i);
    }
    end = mentions_.size();
    for (const std::size_t cut : cuts) {
      const int symbol = unit.add_symbol(unit.program.symbols[symbol_]);
      unit.program.symbols[symbol].storage = ir::Symbol::Storage::local;
      unit.facts[symbol].assignments = 2;
      for (std::size_t i = cut; i < end; ++i) mentions_[i].node->id = symbol;
      end = cut;
    }
    return !cuts.empty();
  }

 private:
  struct Mention {
    Node* node;
    bool sets;
    int order;
    std::size_t block;
    int loop_start;  // Of the outermost loop around it, or else its own order.
  };

  void walk(Node& node, bool sets) {
    ++order_;
    if (node.is(Op::variable) && node.id == symbol_)
      mentions_.push_back({&node, sets, order_, block_, loop_start_ < 0 ? order_ : loop_start_});
    const std::size_t outer = block_;
    const int outer_loop = loop_start_;
    if (node.is(Op::block)) block_ = ends_.size(), ends_.push_back(0);
    if (is_written_loop(node) && loop_start_ < 0) loop_start_ = order_;
    const bool assigns = node.is(Op::assign) || node.is(Op::read);
    if (node.is(Op::assign)) walk(node[1], false);
    for (std::size_t i = 0; i < (node.is(Op::assign) ? 1 : node.size()); ++i)
      walk(node[i], assigns && i == 0);
    if (node.is(Op::block)) ends_[block_] = order_;
    block_ = outer;
    loop_start_ = outer_loop;
  }

  int symbol_;
  int order_ = 0;
  int loop_start_ = -1;
  std::size_t block_ = 0;
  std::vector<int> ends_;  // By block.
  std::vector<Mention> mentions_;
};

}  // namespace

bool copy_functions(Unit& unit) {
  ir::Program& program = unit.program;
  const std::size_t count = program.functions.size();
  std::vector<int> calls(count);
  std::size_t copied = 0;
  for (std::size_t caller = 0; caller < count; ++caller) {
    Node body = std::move(program.functions[caller].body);
    std::vector<Node*> sites;
    for_each_node(body, [&](Node& node) {
      if (node.is(Op::call_function) && node.id != static_cast<int>(caller) &&
          node.id < static_cast<int>(count))
        sites.push_back(&node);
    });
    for (Node* site : sites) {
      const ir::Function& callee = program.functions[site->id];
      const auto clashes = [&](int symbol) {
        return unit.slots.has_within(unit.facts[symbol].slot, kClash);
      };
      if (callee.owner >= 0 || std::ranges::none_of(callee.parameters, clashes) ||
          calls[site->id]++ == 0 || copied > kMostCopiedNodes)
        continue;
      copied += count_nodes(callee.body);
      site->id = copy_function(unit, site->id);
    }
    program.functions[caller].body = std::move(body);
  }
  return copied > 0;
}

bool split_variables(Unit& unit) {
  constexpr int kMostSplit = 50;
  int split = 0;
  int tried = 0;
  const bool jumps = unit.program.any([](const Node& node) { return node.is(Op::go_to); });
  for (int symbol = 0, count = static_cast<int>(unit.facts.size()); symbol < count && !jumps;
       ++symbol) {
    const ir::Symbol& known = unit.program.symbols[symbol];
    const Facts& facts = unit.facts[symbol];
    const bool is_parameter = known.storage == ir::Symbol::Storage::parameter;
    if (known.storage == ir::Symbol::Storage::global || (facts.declared && !is_parameter) ||
        facts.passing == Op::by_reference || facts.slot < 0 || unit.slots[facts.slot].stated ||
        !unit.slots.has_within(facts.slot, kClash) || ++tried > kMostSplit)
      continue;
    split += Lifetimes(unit.program.functions[known.function].body, symbol).split(unit) ? 1 : 0;
  }
  return split > 0;
}

void merge_copies(Unit& unit) {
  ir::Program& program = unit.program;
  const auto signature = [&](const ir::Function& function) {
    const std::size_t id = &function - program.functions.data();
    const int original = id < unit.headers.size() ? unit.headers[id].original : -1;
    std::vector<TypeId> types{original < 0 ? static_cast<int>(id) : original, function.result};
    for (const int symbol : function.parameters) types.push_back(program.symbols[symbol].type);
    return types;
  };
  if (std::ranges::none_of(unit.headers, [](const Header& header) { return header.original >= 0; }))
    return;
  std::map<std::vector<TypeId>, int> seen;
  std::vector<int> new_id;
  std::vector<bool> dropped;
  std::vector<ir::Function> kept;
  for (ir::Function& function : program.functions) {
    const std::size_t id = new_id.size();
    const int twin = seen.try_emplace(signature(function), kept.size()).first->second;
    dropped.push_back(id < unit.headers.size() && unit.headers[id].original >= 0 &&
                      twin < std::ssize(kept));
    new_id.push_back(dropped.back() ? twin : static_cast<int>(kept.size()));
    if (!dropped.back()) kept.push_back(std::move(function));
  }
  program.functions = std::move(kept);
  for (ir::Symbol& symbol : program.symbols) {
    if (dropped[symbol.function]) symbol.type = ir::type_of(Kind::nothing);
    symbol.function = new_id[symbol.function];
  }
  for (ir::Function& function : program.functions) {
    for_each_node(function.body, [&](Node& node) {
      if (node.is(Op::call_function)) node.id = new_id[node.id];
    });
  }
}

}  // namespace nlpt::sema
