// Operators, the rows of operations.inc, and foreign C++.
#include <algorithm>
#include <limits>
#include <utility>

#include "cpp/values.h"

namespace nlpt::cpp {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;
using How = ir::Operation::How;

constexpr Op kNeedEquality[] = {Op::contains,   Op::index_of, Op::count,  Op::remove,
                                Op::remove_all, Op::pop_min,  Op::pop_max};
// Their C++ takes its type from all its operands.
constexpr Op kGeneric[] = {Op::min, Op::max, Op::abs, Op::gcd, Op::lcm, Op::negate, Op::bit_not};

// A function whose result is not wanted, and the C++ that does the rest where nothing is checked.
constexpr std::pair<std::string_view, std::string_view> kDiscarded[] = {
    {"pop_top", "$0.pop()"},
    {"dequeue", "$0.pop()"},
    {"take_first", "$0.erase($0.begin())"},
    {"take_last", "$0.pop_back()"},
};

constexpr std::string_view kFound = " > 0";  // Ends the test for a key.

bool among(std::span<const Op> ops, Op op) { return std::ranges::find(ops, op) != ops.end(); }

}  // namespace

bool Values::is_plain(const Node& node) const {
  const How how = ir::operations()[node.id].how;
  if (how != How::guarded) return how == How::native;
  return !program_.checked || (ir::is_number(program_.kind(node)) &&
                               literal_number(node.operands.back()).value_or(0) > 0);
}

std::string_view Values::symbol_of(const Node& node) const {
  if (!ir::is_operation(node.op) || !is_plain(node) || unit_.growing.contains(&node)) return {};
  const std::string_view code = ir::operations()[node.id].code;
  return code.starts_with("$0 ") && code.ends_with(" $1") ? code.substr(3, code.size() - 6) : "";
}

Fragment Values::operation(const Node& node, Use use) {
  if (const std::string_view symbol = symbol_of(node); !symbol.empty())
    return arithmetic(node, symbol);
  if (unit_.growing.contains(&node)) {
    return called(unit_.support.use(node.is(Op::add) ? "plus" : "times"),
                  operands(node, Use::operand));
  }
  if (node.is(Op::get_byte)) return {.text = "std::cin.get()", .loose = true, .bound = 1 << 8};
  if (node.is(Op::negate) && node[0].is(Op::integer) && node[0].number >= 0) {
    return integer_literal(-node[0].number);
  }
  const ir::Operation& row = ir::operations()[node.id];
  if (among(kNeedEquality, node.op) && program_.kind(node[0]) == Kind::list) {
    unit_.compare(node[0].type, Comparison::equality);
  }
  if (node.is(Op::remove) && program_.kind(node[0]) == Kind::heap) {
    unit_.compare(node[0].type, Comparison::equality);
  }
  if (ir::orders_its_operand(node.op)) unit_.compare(node[0].type, Comparison::order);

  std::string_view code = is_plain(node) ? row.code : "";
  for (const auto& [function, plain] : kDiscarded) {
    if (use != Use::discarded || program_.checked || row.function != function) continue;
    const Kind kind = program_.kind(node[0]);
    const bool is_sorted = node.is(Op::pop_back) && (kind == Kind::set || kind == Kind::heap);
    code = is_sorted ? "$0.erase(std::prev($0.end()))" : plain;
  }
  if (code.empty()) return routine(node, row);

  const bool measures_c_text = node.is(Op::length) && node[0].is(Op::c_text);
  if (measures_c_text) code = "(long long)std::strlen($0.data())";
  const Node& applied = measures_c_text ? node[0] : node;
  std::vector<Fragment> arguments;
  for (std::size_t i = 0; i < applied.size(); ++i) {
    const bool is_exact = among(kGeneric, node.op) || (i == 0 && code.find("$0.") != code.npos);
    arguments.push_back(operand(applied, i, is_exact ? Use::exact : Use::operand));
  }
  if (code.find("$0") != code.rfind("$0") && unit_.effects.of_finding(node[0]).writes != 0) {
    arguments[0] = kept(arguments[0], "auto&&", "place");
  }
  if (node.is(Op::resize)) arguments[1] = checked("checked_size", arguments[1]);
  if (program_.checked && (node.is(Op::slice) || node.is(Op::erase) || node.is(Op::insert_at))) {
    unit_.may_throw = true;
  }
  // What takes the result converts it in the same way.
  const bool drops_cast = (is_size(node) && (use == Use::stored || use == Use::test)) ||
                          (node.is(Op::get_line) && use == Use::test) || use == Use::discarded;
  if (drops_cast && code.starts_with('(')) code.remove_prefix(code.find(')') + 1);
  return pasted(code, arguments);
}

Fragment Values::routine(const Node& node, const ir::Operation& row) {
  std::vector<Fragment> arguments;
  if (row.how == How::hosted) {
    if (node.is(Op::random) || node.op >= Op::open_file) {
      arguments.push_back(
          {unit_.support.use(node.is(Op::random) ? "random_numbers" : "open_files")});
    } else {
      arguments.push_back({node.is(Op::today) ? "std::chrono::system_clock::now()" : "std::cin"});
    }
  }
  for (std::size_t i = 0; i < node.size(); ++i) {
    // A template takes its type from the first.
    const bool is_generic = i == 0 && (program_.kind(node[0]) == Kind::bytes || node.is(Op::copy));
    arguments.push_back(operand(node, i, is_generic ? Use::exact : Use::operand));
  }
  Fragment result = called(unit_.support.use(row.function), arguments);
  const bool gives_vector = node.is(Op::keys) || node.is(Op::values);
  if (gives_vector && program_.types.item(node.type) == ir::type_of(Kind::boolean)) {
    return called(unit_.support.use("truth_list"), result);
  }
  return result;
}

// One operand of the right type is enough, and none is needed where an int holds the result.
Fragment Values::arithmetic(const Node& node, std::string_view symbol) {
  Fragment left = operand(node, 0, Use::operand);
  const Fragment right = operand(node, 1, Use::operand);
  const bool shifts = node.is(Op::shift_left) || node.is(Op::shift_right);
  if (node.is(Op::concat)) {
    const auto is_string = [&](const Fragment& part, std::size_t i) {
      return !part.loose && program_.kind(node[i]) != Kind::byte;
    };
    if (is_string(left, 0) || is_string(right, 1)) return infix(std::move(left), symbol, right);
    if (!left.loose) return infix(left, symbol, exact(right, node.type));
  }
  if (left.loose && right.loose && !shifts && program_.kind(node) == Kind::integer) {
    const double bound =
        node.is(Op::multiply) ? left.bound * right.bound : 2 * std::max(left.bound, right.bound);
    if (bound < std::numeric_limits<int>::max()) {
      Fragment result = infix(std::move(left), symbol, right);
      return {std::move(result.text), result.level, true, bound};
    }
  }
  if (right.loose || shifts || node.is(Op::concat)) left = exact(std::move(left), node.type);
  return infix(std::move(left), symbol, right);
}

Fragment Values::comparison(const Node& node, Op op) {
  Fragment left = operand(node, 0, Use::operand);
  const Fragment right = operand(node, 1, Use::operand);
  const Kind kind = program_.kind(node[0]);
  if (ir::is_string(kind) && right.loose) left = exact(std::move(left), node[0].type);
  const bool is_equality = op == Op::equal || op == Op::unequal;
  unit_.compare(node[0].type, is_equality ? Comparison::equality : Comparison::order);
  if (kind != Kind::record || op == Op::equal || op == Op::less) {
    return infix(left, ir::comparison_symbol(op), right);
  }
  // A record has only those two operators.
  const bool is_mirrored = op == Op::greater || op == Op::at_most;
  const Fragment basic =
      infix(is_mirrored ? right : left, is_equality ? "==" : "<", is_mirrored ? left : right);
  return op == Op::greater ? basic : prefix("!", basic);
}

Fragment Values::logic(const Node& node) {
  if (node.is(Op::not_)) {
    const Node& test = node[0];
    if (const auto op = ir::opposite_comparison(program_, test)) return comparison(test, *op);
    Fragment holds = write(test, Use::test);
    if (!test.is(Op::contains) || !holds.text.ends_with(kFound)) return prefix("!", holds);
    holds.text.resize(holds.text.size() - kFound.size());
    return {holds.text + " == 0", Level::equality};
  }
  Fragment result = write(node[0], Use::test);
  for (std::size_t i = 1; i < node.size(); ++i) {
    result =
        infix(std::move(result), node.is(Op::and_) ? "&&" : "||", isolated(node[i], Use::test));
  }
  return result;
}

// Its operands may be in any order, or in a lambda, so each stays where it is.
Fragment Values::foreign(const Node& node) {
  std::vector<Fragment> arguments;
  arguments.reserve(node.size());
  for (const Node& part : node.operands) {
    unit_.compare(part.type, Comparison::order);
    arguments.push_back(
        isolated(part, part.is(Op::text) || part.is(Op::null) ? Use::operand : Use::exact));
  }
  Fragment result = pasted(unit_.support.qualified(node.text), arguments);
  // The library's integers are of many types.
  if (node.number != 1 && program_.kind(node) == Kind::integer) {
    result.loose = true;
    result.bound = std::numeric_limits<int>::max();
  }
  return result;
}

}  // namespace nlpt::cpp
