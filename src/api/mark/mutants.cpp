#include "mark/mutants.h"

#include <algorithm>
#include <set>

#include "ir/operations.h"

namespace nlpt {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

// Any of a row may have been written for another.
const std::vector<std::vector<Op>> kConfusable = {
    {Op::equal, Op::unequal, Op::less, Op::at_most, Op::greater, Op::at_least},
    {Op::and_, Op::or_},
    {Op::add, Op::subtract, Op::multiply, Op::divide, Op::floor_divide, Op::truncated_divide,
     Op::modulo, Op::remainder},
    {Op::min, Op::max},
    {Op::floor, Op::ceil, Op::truncate},
    {Op::upper, Op::lower},
    {Op::break_, Op::continue_}};

constexpr Op kOrdered[] = {Op::subtract, Op::divide,    Op::floor_divide, Op::truncated_divide,
                           Op::modulo,   Op::remainder, Op::power,        Op::concat};

// The cost of undoing each kind of slip.
constexpr float kWrongSign = 0;
constexpr float kWrongLiteral = 0.1F;
constexpr float kStrayNegation = 0.1F;
constexpr float kBoundOffByOne = 0.1F;
constexpr float kSwappedOperands = 0.2F;
constexpr float kWrongVariable = 0.2F;
constexpr float kOppositeTest = 0.3F;
constexpr float kWrongBlock = 0.3F;
constexpr float kValueOffByOne = 0.4F;
constexpr float kSwappedStatements = 0.4F;
constexpr float kStrayStatement = 0.5F;

enum class Pass : std::uint8_t { signs, variables, statements };

std::optional<int> row_like(Op op, std::string_view signature) {
  for (const ir::Operation& row : ir::operations_of(op)) {
    if (row.signature == signature && row.how != ir::Operation::How::rewrite) return row.id;
  }
  return std::nullopt;
}

bool is_simple(const Node& statement) {
  return statement.is(Op::assign) || statement.is(Op::update) || statement.is(Op::output) ||
         statement.is(Op::swap) || statement.is(Op::call_function) || is_operation(statement.op);
}

// The block that ends a loop or a branch, if it is one.
Node* last_block(Node& statement) {
  if (statement.op < Op::branch || statement.op > Op::c_loop) return nullptr;
  Node& last = statement.is(Op::do_loop) ? statement[0] : statement.operands.back();
  return last.is(Op::block) ? &last : last_block(last);
}

class Mutator {
 public:
  Mutator(ir::Program& program, const std::function<bool(int)>& is_open,
          const std::function<bool(const Mutant&)>& visit)
      : program_(program), is_open_(is_open), visit_(visit) {}

  void mutate(Pass pass) {
    pass_ = pass;
    for (function_ = 0; function_ < std::ssize(program_.functions); ++function_) {
      ir::Function& function = program_.functions[function_];
      walk(function.body, function.line, false);
    }
  }

 private:
  void walk(Node& node, int line, bool is_place) {
    if (!goes_on_) return;
    if (node.span.line != ir::kNoLine) line = node.span.line;
    if (node.is(Op::block)) {
      if (pass_ == Pass::statements) rearrange(node.operands);
    } else if (line != ir::kNoLine && is_open_(line)) {
      line_ = line;
      if (pass_ == Pass::signs) change_signs(node);
      if (pass_ == Pass::variables && node.is(Op::variable)) change_variable(node, is_place);
      if (pass_ == Pass::statements) change_numbers(node);
    }
    const bool sets = node.is(Op::assign) || node.is(Op::update) || node.is(Op::count_loop);
    for (std::size_t at = 0; at < node.size(); ++at)
      walk(node[at], line, node.is(Op::swap) || node.is(Op::input) || (sets && at == 0));
  }

  void try_as(Node& node, Node other, float cost) {
    if (!goes_on_) return;
    std::swap(node, other);
    goes_on_ = visit_({line_, cost});
    std::swap(node, other);
  }

  void change_signs(Node& node) {
    for (const std::vector<Op>& row : kConfusable) {
      if (std::ranges::count(row, node.op) == 0) continue;
      for (const Op op : row) {
        if (op != node.op) change_op(node, op);
      }
    }
    if (std::ranges::count(kOrdered, node.op) > 0 && node[0].type == node[1].type) {
      Node other = node;
      std::swap(other[0], other[1]);
      try_as(node, std::move(other), kSwappedOperands);
    }
    if (node.is(Op::not_) || node.is(Op::negate)) try_as(node, node[0], kStrayNegation);
    if (node.is(Op::boolean)) try_as(node, ir::make_boolean(node.number == 0), kWrongSign);
    if (node.is(Op::integer) && std::abs(node.number / 2) < INT64_MAX / 2) {
      for (const std::int64_t number :
           std::set<std::int64_t>{0, 1, node.number - 1, node.number + 1}) {
        if (number != node.number) try_as(node, ir::make_integer(number), kWrongLiteral);
      }
    }
    if (node.is(Op::real)) {
      for (const double real : {node.real - 1, node.real + 1})
        try_as(node, ir::make_real(real), kWrongLiteral);
    }
  }

  void change_op(Node& node, Op op) {
    Node other = node;
    other.op = op;
    if (is_operation(op)) {
      const std::optional<int> row = row_like(op, ir::operations()[node.id].signature);
      if (!row) return;
      other.id = *row;
    }
    try_as(node, std::move(other), kWrongSign);
  }

  void change_variable(Node& node, bool is_place) {
    if (!is_plain(program_.kind(node))) return;
    for (int id = 0; id < std::ssize(program_.symbols); ++id) {
      const ir::Symbol& symbol = program_.symbols[id];
      const bool is_in_reach =
          symbol.function == function_ || symbol.storage == ir::Symbol::Storage::global;
      if (id == node.id || symbol.type != node.type || !is_in_reach || symbol.is_own ||
          (is_place && symbol.constant))
        continue;
      Node other = node;
      other.id = id;
      try_as(node, std::move(other), kWrongVariable);
    }
  }

  // One more or one less in a bound, an index or a value; a test the other way round.
  void change_numbers(Node& node) {
    const bool tests = node.is(Op::branch) || node.is(Op::while_loop) || node.is(Op::do_loop);
    if (tests) {
      Node& test = node[node.is(Op::do_loop) ? 1 : 0];
      if (test.span.line != ir::kNoLine) line_ = test.span.line;
      Node opposite = ir::make(Op::not_, test);
      opposite.type = test.type;
      return try_as(test, std::move(opposite), kOppositeTest);
    }
    const bool takes_numbers = node.is(Op::count_loop) || node.is(Op::index) ||
                               node.is(Op::assign) || node.is(Op::define) || node.is(Op::return_) ||
                               node.is(Op::slice) || node.is(Op::character_at);
    if (!takes_numbers) return;
    const std::size_t first = node.is(Op::define) || node.is(Op::return_) ? 0 : 1;
    if (node.is(Op::define) && program_.symbols[node.id].by_reference) return;
    for (std::size_t at = first; at < node.size(); ++at) {
      if (program_.kind(node[at]) != Kind::integer || node[at].is(Op::integer)) continue;
      for (const int step : {1, -1}) {
        Node sum = ir::make(Op::add, node[at], ir::make_integer(step));
        sum.id = ir::operations_of(Op::add)[0].id;
        sum.type = node[at].type;
        try_as(node[at], std::move(sum), node.is(Op::count_loop) ? kBoundOffByOne : kValueOffByOne);
      }
    }
  }

  // A statement that should not be there, or should be a line lower, or inside or outside a block.
  void rearrange(ir::Nodes& block) {
    for (std::size_t at = 0; at < block.size() && goes_on_; ++at) {
      const int line = block[at].span.line;
      if (line == ir::kNoLine || !is_open_(line)) continue;
      line_ = line;
      if (is_simple(block[at])) {
        try_as(block[at], {.op = Op::note}, kStrayStatement);
        if (at + 1 < block.size() && !block[at + 1].is(Op::define)) {
          std::swap(block[at], block[at + 1]);
          goes_on_ = goes_on_ && visit_({line, kSwappedStatements});
          std::swap(block[at], block[at + 1]);
        }
      }
      if (Node* inner = last_block(block[at])) move_across(block, at, inner->operands);
    }
  }

  void move_across(ir::Nodes& outer, std::size_t at, ir::Nodes& inner) {
    const Node whole = outer[at];
    const auto try_outside = [&](std::size_t from, bool is_before) {
      if (!is_simple(inner[from]) || inner[from].span.line == ir::kNoLine) return;
      Node moved = inner[from];
      Node shorter = whole;
      last_block(shorter)->operands[from] = {.op = Op::note};
      line_ = moved.span.line;
      try_as(outer[at],
             is_before ? ir::make(Op::block, moved, shorter) : ir::make(Op::block, shorter, moved),
             kWrongBlock);
    };
    if (!inner.empty()) try_outside(0, true);
    if (!inner.empty()) try_outside(inner.size() - 1, false);
    if (at + 1 == outer.size() || !is_simple(outer[at + 1])) return;
    Node moved = std::exchange(outer[at + 1], {.op = Op::note});
    Node longer = whole;
    last_block(longer)->operands.push_back(moved);
    line_ = moved.span.line;
    if (line_ != ir::kNoLine) try_as(outer[at], std::move(longer), kWrongBlock);
    outer[at + 1] = std::move(moved);
  }

  ir::Program& program_;
  const std::function<bool(int)>& is_open_;
  const std::function<bool(const Mutant&)>& visit_;
  Pass pass_ = Pass::signs;
  int function_ = 0;
  int line_ = ir::kNoLine;
  bool goes_on_ = true;
};

}  // namespace

void for_each_mutant(ir::Program& program, const std::function<bool(int line)>& is_open,
                     const std::function<bool(const Mutant&)>& visit) {
  Mutator mutator(program, is_open, visit);
  for (const Pass pass : {Pass::signs, Pass::variables, Pass::statements}) mutator.mutate(pass);
}

}  // namespace nlpt
