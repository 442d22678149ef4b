#include "lift/variants.h"

#include <algorithm>

#include "lift/meaning.h"
#include "lift/variant_rules.h"

namespace nlpt::lifting {
namespace {

using ir::Node;
using ir::Op;

// Every cost in this file is in nats, and is taken from the score of the reading that is varied.
constexpr std::size_t kReadingsToVary = 3;
constexpr float kFarthestToVary = 5;
constexpr float kModulo = 1;
constexpr std::int64_t kLargestToVary = 1'000'000;

template <class Part>
struct Swap {
  Part from, to;
  float cost;
};

// clang-format off
constexpr Swap<Op> kOpSwaps[] = {
    {Op::less, Op::at_most, 6.5F},     {Op::at_most, Op::less, 6.5F},
    {Op::greater, Op::at_least, 6.5F}, {Op::at_least, Op::greater, 6.5F},
    {Op::less, Op::greater, 7},        {Op::greater, Op::less, 7},
    {Op::at_most, Op::at_least, 7},    {Op::at_least, Op::at_most, 7},
    {Op::equal, Op::unequal, 7},       {Op::unequal, Op::equal, 7},
    {Op::and_, Op::or_, 7},            {Op::or_, Op::and_, 7},
    {Op::add, Op::subtract, 8.5F},     {Op::subtract, Op::add, 8.5F},
    {Op::quotient, Op::remainder, 8},  {Op::remainder, Op::quotient, 8},
    {Op::div, Op::mod, 8},             {Op::mod, Op::div, 8},
    {Op::bit_and, Op::and_, 7},        {Op::and_, Op::bit_and, 8},
    {Op::multiply, Op::add, 9.5F},     {Op::add, Op::multiply, 9.5F},
    {Op::min, Op::max, 6.5F},          {Op::max, Op::min, 6.5F},
    {Op::ceil, Op::floor, 7},          {Op::floor, Op::ceil, 7},
    {Op::upper, Op::lower, 7},         {Op::lower, Op::upper, 7},
    {Op::break_, Op::continue_, 7},    {Op::continue_, Op::break_, 7},
    {Op::break_, Op::return_, 7},      {Op::xor_, Op::real_power, 3},
    {Op::add_to, Op::assign, 7.5F}};

// Names, and the relations of `compare` and `chain`.
constexpr Swap<std::string_view> kTextSwaps[] = {
    {"i", "j", 7.5F},  {"j", "i", 7},     {"k", "i", 8},     {"n", "m", 8},     {"m", "n", 8},
    {"<", "<=", 6.5F}, {"<=", "<", 6.5F}, {">", ">=", 6.5F}, {">=", ">", 6.5F}, {"<", ">", 7},
    {">", "<", 7},     {"<=", ">=", 7},   {">=", "<=", 7},   {"==", "!=", 7},   {"!=", "==", 7}};
// clang-format on

bool is_relation(const Node& node) { return node.is(Op::compare) || node.is(Op::chain); }

bool is_arithmetic(const Node& node) {
  constexpr Op kOps[] = {Op::add, Op::subtract,  Op::multiply, Op::quotient, Op::div,
                         Op::mod, Op::remainder, Op::bit_and,  Op::bit_or,   Op::xor_};
  return node.size() == 2 && std::ranges::find(kOps, node.op) != std::end(kOps);
}

bool is_logical(const Node& node) {
  return node.size() == 2 && (node.is(Op::and_) || node.is(Op::or_));
}

Node with_operand(Node node, std::size_t place, Node operand) {
  node[place] = std::move(operand);
  return node;
}

// Such a text is the IR's own word, as "sum" or "append" is, and none of the writer's.
bool is_keyword(const Node& node, std::size_t operand) {
  constexpr std::pair<Op, std::size_t> kPlaces[] = {{Op::gather, 0},
                                                    {Op::unsupported, 0},
                                                    {Op::fail, 0},
                                                    {Op::open_file, 1},
                                                    {Op::open_handle, 1}};
  return node[operand].is(Op::text) && std::ranges::count(kPlaces, std::pair(node.op, operand)) > 0;
}

// Operands first.
void for_each_written_part(Node& node, const auto& visit) {
  for (std::size_t operand = 0; operand < node.size(); ++operand) {
    if (!is_keyword(node, operand)) for_each_written_part(node[operand], visit);
  }
  visit(node);
}

void swap_spelling(const Node& node, const Offer& offer) {
  for (const auto& [from, to, cost] : kOpSwaps) {
    if (node.is(from) && takes(to, node.size())) offer({to, node.operands}, cost);
  }
  for (const auto& [from, to, cost] : kTextSwaps) {
    if (node.is(Op::name) && node.text == from) offer(ir::make_name(std::string(to)), cost);
    if (is_relation(node) && node[1].text == from)
      offer(with_operand(node, 1, ir::make_text(std::string(to))), cost);
  }
  if (node.is(Op::boolean)) offer(ir::make_boolean(node.number == 0), 8);
}

// Pseudocode seldom tells the digit from the number.
void vary_digits(const Node& node, const Offer& offer) {
  const auto is_digit = [](const Node& part) {
    return part.is(Op::integer) && part.number >= 0 && part.number <= 9;
  };
  const auto character_for = [](const Node& digit) {
    return Node{.op = Op::byte, .number = '0' + digit.number};
  };
  const bool sums = node.is(Op::add) || node.is(Op::subtract);
  if (!sums && !is_comparison(node.op) && !is_relation(node) && !node.is(Op::assign)) return;
  const std::size_t last = node.size() - 1;
  const Node& right = node[last];
  const bool is_number = node[0].is(Op::remainder) || node[0].is(Op::mod) || node[0].is(Op::length);
  if (sums ? right.is_integer(0) : is_digit(right) && !is_number)
    offer(with_operand(node, last, character_for(right)), sums ? 1 : 3);
  if (sums && (node[0].is_integer(0) || node[0].is_integer(9)))
    offer(with_operand(node, 0, character_for(node[0])), 3);
  if (!sums && right.is(Op::byte) && right.number >= '0' && right.number <= '9')
    offer(with_operand(node, last, ir::make_integer(right.number - '0')), 4);
}

void vary_assignment(const Node& node, const Offer& offer) {
  const auto is_place = [](const Node& part) { return part.is(Op::name) || part.is(Op::index); };
  if (node.is(Op::assign)) {
    if (is_place(node[1])) offer(make(Op::assign, node[1], node[0]), 5.5F);
    offer(make(Op::update, Node{Op::add, node.operands}), 7.5F);
  }
  if (!node.is(Op::update) || !is_arithmetic(node[0])) return;
  const Node& change = node[0];
  if (is_place(change[1])) offer(make(Op::update, make(change.op, change[1], change[0])), 5.5F);
  if (change.is(Op::add) && node.number == 0) offer({Op::assign, change.operands}, 7.5F);
}

// Words have no brackets, so `a + b / c` may have been `(a + b) / c`.
void vary_grouping(const Node& node, const Offer& offer) {
  if (!is_arithmetic(node) && !is_logical(node)) return;
  const auto is_alike = is_logical(node) ? is_logical : is_arithmetic;
  const Node& left = node[0];
  const Node& right = node[1];
  if (is_alike(right)) offer(make(right.op, make(node.op, left, right[0]), right[1]), 7);
  const bool associates =
      left.is(node.op) && (is_logical(node) || node.is(Op::add) || node.is(Op::multiply));
  if (is_alike(left) && !associates)
    offer(make(left.op, left[0], make(node.op, left[1], right)), 7.5F);
}

void vary_test(const Node& node, const Offer& offer) {
  if ((node.is(Op::if_) || node.is(Op::while_)) && !is_comparison(node[0].op) &&
      !is_relation(node[0]))
    offer(make(node.op, make(Op::not_, node[0])), 7.5F);
}

// Null unless the loop starts by giving its counter a value.
Node* first_value(Node& loop) {
  if (loop.is(Op::for_)) return &loop[1];
  Node& start = loop[0].is(Op::declare) ? loop[0][1] : loop[0];
  return start.is(Op::assign) || start.is(Op::initial) ? &start[1] : nullptr;
}

void vary_loop(const Node& loop, const Offer& offer) {
  std::vector<Node> loops = {loop};
  bool descends = false;
  if (loop.is(Op::for_)) {
    descends = loop[4].is(Op::downwards);
    for (const Op bound : {Op::through, Op::before}) {
      if (!loop[3].is(bound)) loops.push_back(with_operand(loop, 3, {bound}));
    }
  } else if (loop.is(Op::c_for) && is_comparison(loop[1].op) && loop[1].op >= Op::less) {
    descends = loop[1].op >= Op::greater;
    const bool is_strict = loop[1].is(Op::less) || loop[1].is(Op::greater);
    loops.emplace_back(loop)[1].op =
        descends ? (is_strict ? Op::at_least : Op::greater) : (is_strict ? Op::at_most : Op::less);
  } else {
    return;
  }
  for (Node& other : loops) {
    offer(other, 3.5F);
    Node* first = first_value(other);
    if (first == nullptr) continue;
    if (first->is_integer(0) || first->is_integer(1)) {
      first->number = 1 - first->number;
    } else if (descends) {
      *first = make(Op::subtract, std::move(*first), ir::make_integer(1));
    } else {
      continue;
    }
    offer(other, 6);
  }
}

// The translator's beam has other constants; the grammar has only the one that is written.
void vary_constant(const Node& node, const Offer& offer) {
  if (!node.is(Op::integer) || node.number < -kLargestToVary || node.number > kLargestToVary)
    return;
  for (const int change : {-1, 1}) offer(ir::make_integer(node.number + change), 9);
}

// What C++ gives is negative where the writer seldom wants it to be.
void vary_remainder(const Node& node, const Offer& offer) {
  if ((node.is(Op::remainder) || node.is(Op::mod)) && node[0].is(Op::subtract))
    offer({Op::modulo, node.operands}, kModulo);
}

// An update's operation must keep the place as its first operand.
bool is_well_formed(const ir::Nodes& code) {
  return std::ranges::none_of(code, [](const Node& statement) {
    return any_node(statement, [](const Node& node) {
      return node.is(Op::update) && node[0].size() > 0 &&
             (is_arithmetic(node[0][0]) || node[0][0].is(Op::convert));
    });
  });
}

}  // namespace

void add_variants(Line& line, float most_cost, bool is_cpp) {
  std::vector<Reading>& readings = line.readings;
  const std::size_t given = readings.size();
  const bool says_modulo = is_cpp && line.says({"mod", "modulo"});
  for (std::size_t i = 0; i < std::min(given, kReadingsToVary); ++i) {
    if (readings[i].score < readings[0].score - kFarthestToVary) break;
    Reading base = readings[i];
    const auto vary = [&](Node& node) {
      const Node original = node;
      // Puts `other` in the place of `node` just long enough to copy the whole.
      const Offer offer = [&](Node other, float cost) {
        if (cost > most_cost || other == original) return;
        std::swap(node, other);
        if (is_well_formed(base.code)) {
          Reading& variant = readings.emplace_back(base);
          variant.score -= cost;
          variant.name = to_string(variant.code);
          variant.repair = true;
        }
        std::swap(node, other);
      };
      for (const auto rule : {swap_spelling, vary_assignment, vary_grouping, vary_test, vary_loop,
                              vary_input, vary_letter_case})
        rule(original, offer);
      vary_output(original, is_cpp, offer);
      if (is_cpp) vary_digits(original, offer);
      if (is_cpp && original.is(Op::quotient))
        offer(with_operand(original, 0, make(Op::convert, Node{Op::real_type}, original[0])), 6);
      if (says_modulo) vary_remainder(original, offer);
      if (!is_cpp && base.from_grammar) vary_constant(original, offer);
    };
    for (Node& statement : base.code) for_each_written_part(statement, vary);
  }
  if (readings.size() > given) merge_readings(readings, is_cpp);
}

}  // namespace nlpt::lifting
