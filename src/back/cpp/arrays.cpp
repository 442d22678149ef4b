#include "cpp/arrays.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "ir/effects.h"

namespace nlpt::cpp {
namespace {

using ir::Node;
using ir::Op;

constexpr std::int64_t kMostOnStack = 2048;  // Items.
constexpr std::int64_t kMostInRecursion = 32;
constexpr double kMostBytes = 1 << 29;  // In all of a program's arrays.

class Finder {
 public:
  explicit Finder(const ir::Program& program) : program_(program), uses_(program.symbols.size()) {}

  std::unordered_map<int, CArray> run() {
    for (std::size_t id = 0; id < program_.functions.size(); ++id) {
      const Node& body = program_.functions[id].body;
      may_recur_ = id != ir::kMain &&
                   (ir::contains(body, Op::call_function) || ir::contains(body, Op::call_method));
      const bool runs_once = id == ir::kMain && !ir::contains(body, Op::label);
      for (const Node& statement : body.operands) visit_statement(statement, runs_once);
    }
    for (const ir::Record& record : program_.records) {
      for (const ir::Field& field : record.fields) {
        if (field.initial) visit(*field.initial, 0);
      }
    }
    std::erase_if(arrays_, [&](const auto& entry) {
      const Uses& uses = uses_[entry.first];
      return uses.makings != 1 || uses.least_depth < uses.rank;
    });
    return std::move(arrays_);
  }

 private:
  struct Uses {
    int makings = 0;
    int rank = 0;
    int least_depth = INT32_MAX;  // Of indexing.
  };

  void visit_statement(const Node& node, bool runs_once) {
    const bool sets_global = node.is(Op::assign) && node[0].is(Op::variable) &&
                             program_.symbols[node[0].id].storage == ir::Symbol::Storage::global;
    if ((!sets_global && !node.is(Op::define)) || node.size() == 0) return visit(node, 0);
    const int symbol = sets_global ? node[0].id : node.id;
    ++uses_[symbol].makings;
    if (node.operands.back().is(Op::new_list)) consider(symbol, node.operands.back(), runs_once);
    visit(node.operands.back(), 0);
  }

  void visit(const Node& node, int depth) {
    if (node.is(Op::variable)) {
      uses_[node.id].least_depth = std::min(uses_[node.id].least_depth, depth);
    }
    for (std::size_t i = 0; i < node.size(); ++i) {
      if (node.is(Op::block)) {
        visit_statement(node[i], false);
      } else {
        visit(node[i], node.is(Op::index) && i == 0 ? depth + 1 : 0);
      }
    }
  }

  std::optional<double> known(const Node& node) const {
    if (node.is(Op::integer)) return static_cast<double>(node.number);
    if (node.is(Op::variable)) {
      const ir::Symbol& symbol = program_.symbols[node.id];
      return symbol.value && !symbol.changed ? known(*symbol.value) : std::nullopt;
    }
    if (!node.is(Op::add) && !node.is(Op::multiply)) return std::nullopt;
    const std::optional<double> left = known(node[0]);
    const std::optional<double> right = known(node[1]);
    if (!left || !right) return std::nullopt;
    return node.is(Op::add) ? *left + *right : *left * *right;
  }

  void consider(int symbol, const Node& made, bool runs_once) {
    CArray array{.is_made_once = runs_once};
    double count = 1;
    int rank = 0;
    const Node* part = &made;
    for (; part->is(Op::new_list); part = &(*part)[1], ++rank) {
      const double size = known((*part)[0]).value_or(0);
      if (size < 1 || size > kMostBytes) return;
      count *= size + static_cast<double>(part->number);
      array.dimensions += '[' + std::to_string(std::llround(size) + part->number) + ']';
    }
    const ir::Kind kind = program_.kind(*part);
    const bool is_small = kind == ir::Kind::boolean || kind == ir::Kind::byte;
    if (!is_default(*part) || (!is_small && !ir::is_number(kind))) return;
    array.item = part->type;
    array.is_large = count > kMostOnStack;
    const double bytes = count * (is_small ? 1 : 8);
    const bool is_local = program_.symbols[symbol].storage != ir::Symbol::Storage::global;
    if (bytes_ + bytes > kMostBytes || (is_local && may_recur_ && count > kMostInRecursion)) return;
    bytes_ += bytes;
    uses_[symbol].rank = rank;
    arrays_[symbol] = std::move(array);
  }

  const ir::Program& program_;
  std::vector<Uses> uses_;
  std::unordered_map<int, CArray> arrays_;
  double bytes_ = 0;
  bool may_recur_ = false;
};

}  // namespace

std::unordered_map<int, CArray> find_c_arrays(const ir::Program& program) {
  if (program.checked) return {};
  return Finder(program).run();
}

bool is_default(const Node& node) {
  if (node.is(Op::cast)) return is_default(node[0]);
  return node.is(Op::fresh) || (ir::is_literal(node.op) && node.number == 0 && node.real == 0 &&
                                !std::signbit(node.real) && node.text.empty());
}

}  // namespace nlpt::cpp
