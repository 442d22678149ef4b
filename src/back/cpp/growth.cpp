#include "cpp/growth.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ir/effects.h"
#include "ir/operations.h"

namespace nlpt::cpp {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;
using Edges = std::vector<std::vector<int>>;

constexpr int kNowhere = -1;

// Their results are no larger for a large operand.
constexpr Op kBounded[] = {Op::remainder,   Op::modulo,       Op::power_mod,   Op::bit_and,
                           Op::length,      Op::count,        Op::index_of,    Op::lower_bound,
                           Op::upper_bound, Op::index_of_min, Op::index_of_max};
constexpr Op kDivisions[] = {Op::truncated_divide, Op::floor_divide, Op::ceil_divide, Op::divide,
                             Op::shift_right};

bool among(std::span<const Op> ops, const Node& node) {
  return std::ranges::find(ops, node.op) != ops.end();
}

// Appends what can be reached from a vertex and is not yet marked, the last to be finished last.
void explore(const Edges& edges, int start, std::vector<int>& marks, std::vector<int>& finished) {
  if (marks[start] != kNowhere) return;
  marks[start] = start;
  for (std::vector<std::pair<int, std::size_t>> path = {{start, 0}}; !path.empty();) {
    const auto [vertex, taken] = path.back();
    ++path.back().second;
    if (taken == edges[vertex].size()) {
      finished.push_back(vertex);
      path.pop_back();
    } else if (const int next = edges[vertex][taken]; marks[next] == kNowhere) {
      marks[next] = start;
      path.emplace_back(next, 0);
    }
  }
}

// A graph of where numbers go. Its vertices are variables, results, fields and operations.
class Flow {
 public:
  explicit Flow(const ir::Program& program)
      : program_(program),
        forward_(program.symbols.size() + program.functions.size()),
        backward_(forward_.size()),
        is_repeated_(program.functions.size()) {
    for (function_ = 0; function_ < std::ssize(program.functions); ++function_) {
      const ir::Function& function = program.functions[function_];
      visit(function.body, ir::contains(function.body, Op::go_to));
      if (function.overrides >= 0) join(result_of(function_), result_of(function.overrides));
    }
  }

  std::unordered_set<const Node*> growing() const {
    const std::vector<int> cycles = components();
    // What serves as an index is checked already.
    std::unordered_set<int> checked;
    for (const int index : indexes_) checked.insert(cycles[index]);
    std::unordered_set<const Node*> found;
    for (const Step& step : steps_) {
      const int cycle = cycles[step.vertex];
      const auto returns = [&](int operand) {
        return operand != kNowhere && cycles[operand] == cycle;
      };
      const bool grows = step.node->is(Op::multiply) ? returns(step.left) || returns(step.right)
                                                     : returns(step.left) && returns(step.right);
      if (grows && (step.in_loop || is_repeated_[step.function]) && !checked.contains(cycle))
        found.insert(step.node);
    }
    return found;
  }

 private:
  struct Step {
    const Node* node;
    int vertex, left, right, function;
    bool in_loop;
  };

  // Kosaraju's algorithm.
  std::vector<int> components() const {
    std::vector<int> marks(forward_.size(), kNowhere);
    std::vector<int> order;
    for (int vertex = 0; vertex < std::ssize(marks); ++vertex)
      explore(forward_, vertex, marks, order);
    std::ranges::fill(marks, kNowhere);
    std::vector<int> members;
    for (std::size_t i = order.size(); i-- > 0;) explore(backward_, order[i], marks, members);
    return marks;
  }

  int result_of(int function) const { return static_cast<int>(program_.symbols.size()) + function; }

  int add_vertex() {
    forward_.emplace_back();
    backward_.emplace_back();
    return static_cast<int>(forward_.size()) - 1;
  }

  void join(int from, int to) {
    if (from == kNowhere || to == kNowhere) return;
    forward_[from].push_back(to);
    backward_[to].push_back(from);
  }

  int field_of(const Node& node) {
    const int record = program_.types[node[0].type].definition;
    const auto [entry, is_new] = fields_.try_emplace(program_.records[record].fields[node.id].name);
    if (is_new) entry->second = add_vertex();
    return entry->second;
  }

  int call(const Node& node, std::span<const int> arguments, bool in_loop) {
    if (node.id < 0) return kNowhere;
    if (in_loop || function_ != ir::kMain) is_repeated_[node.id] = true;
    const std::span parameters =
        std::span(program_.functions[node.id].parameters).last(arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      join(arguments[i], parameters[i]);
      if (program_.symbols[parameters[i]].by_reference) join(parameters[i], arguments[i]);
    }
    return result_of(node.id);
  }

  int operation(const Node& node, std::span<const int> sources, bool in_loop) {
    if (sources.empty() || among(kBounded, node)) return kNowhere;
    if (ir::is_operation(node.op) && ir::operations()[node.id].changes_first) {
      join(sources.back(), sources[0]);
      return sources[0];
    }
    if (among(kDivisions, node)) {
      // A mean is no larger than its parts.
      if (node[0].is(Op::add) && !steps_.empty() && steps_.back().node == &node[0])
        steps_.pop_back();
      return sources[0];
    }
    const Kind kind = program_.kind(node);
    if (kind == Kind::nothing || kind == Kind::boolean || ir::is_string(kind)) return kNowhere;
    const int vertex = add_vertex();
    for (const int source : sources) join(source, vertex);
    const bool sums = node.is(Op::add) && !among(kDivisions, node[1]);
    if (kind == Kind::integer && (sums || node.is(Op::multiply)))
      steps_.push_back({&node, vertex, sources[0], sources[1], function_, in_loop});
    return vertex;
  }

  // Gives the vertex that stands for the node's value, or for its place.
  int visit(const Node& node, bool in_loop) {
    in_loop |= node.op >= Op::while_loop && node.op <= Op::c_loop;
    const int outer = current_;
    std::vector<int> sources;
    for (const Node& operand : node.operands) {
      sources.push_back(visit(operand, in_loop));
      if (node.is(Op::update)) current_ = sources[0];
    }
    current_ = outer;
    switch (node.op) {
      case Op::define:
        if (!sources.empty()) join(sources[0], node.id);
        return node.id;
      case Op::variable:
        return node.id;
      case Op::current:
        return current_;
      case Op::field:
        return field_of(node);
      case Op::index:
      case Op::element:
        if (node[1].is(Op::variable) && program_.kind(node[0]) == Kind::list)
          indexes_.push_back(node[1].id);
        return sources[0];
      case Op::lookup:
      case Op::part:
      case Op::pointee:
      case Op::address:
        return sources[0];
      case Op::swap:
        join(sources[0], sources[1]);
        [[fallthrough]];
      case Op::assign:
      case Op::update:
      case Op::each_loop:
        join(sources[1], sources[0]);
        return sources[0];
      case Op::return_:
        if (!sources.empty()) join(sources[0], result_of(function_));
        return kNowhere;
      case Op::call_function:
      case Op::call_method:
      case Op::new_object:
        return call(node, sources, in_loop);
      default:
        return operation(node, sources, in_loop);
    }
  }

  const ir::Program& program_;
  Edges forward_;
  Edges backward_;
  std::vector<bool> is_repeated_;  // By function.
  std::map<std::string, int> fields_;
  std::vector<Step> steps_;
  std::vector<int> indexes_;
  int function_ = ir::kMain;
  int current_ = kNowhere;
};

}  // namespace

std::unordered_set<const Node*> find_growth(const ir::Program& program) {
  if (!program.checked) return {};
  return Flow(program).growing();
}

}  // namespace nlpt::cpp
