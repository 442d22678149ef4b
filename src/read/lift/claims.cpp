#include "lift/claims.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

#include "lift/meaning.h"
#include "text/words.h"

namespace nlpt::lifting {
namespace {

using ir::Node;
using ir::Op;
using ClaimKind = Claim::Kind;

// Where words put an operation's term, among those of its operands.
enum class Place : std::uint8_t { before, between };

struct ClaimRow {
  std::string_view ops;
  std::string_view term;  // None for what only arranges or converts its operands.
  Place place = Place::before;
  ClaimKind kind = ClaimKind::value;
  std::string_view detail;  // A further claim, if the line states it.
};

// Any other operation claims its own name.
// clang-format off
constexpr ClaimRow kClaimRows[] = {
    {"add concat", "+", Place::between}, {"subtract", "-", Place::between}, {"negate opposite", "-"},
    {"multiply", "*", Place::between}, {"quotient divide", "/", Place::between},
    {"div truncated_divide floor_divide", "/", Place::between, ClaimKind::value, "#floor"},
    {"ceil_divide", "/", Place::between, ClaimKind::value, "#ceil"},
    {"remainder mod modulo", "%", Place::between},
    {"power real_power", "#power", Place::between, ClaimKind::value, "#raise"},
    {"xor", "#power", Place::between, ClaimKind::value, "#xor"},
    {"bit_and ampersand", "&", Place::between}, {"bit_or", "|", Place::between},
    {"shift_left", "<<", Place::between}, {"shift_right", ">>", Place::between},
    {"and", "#and", Place::between}, {"or", "#or", Place::between},
    {"not", "#not", Place::before, ClaimKind::statement},
    {"equal", "==", Place::between, ClaimKind::comparison}, {"unequal", "!=", Place::between, ClaimKind::comparison},
    {"less", "<", Place::between, ClaimKind::comparison}, {"at_most", "<=", Place::between, ClaimKind::comparison},
    {"greater", ">", Place::between, ClaimKind::comparison}, {"at_least", ">=", Place::between, ClaimKind::comparison},
    {"stream print write", "#print", Place::before, ClaimKind::statement},
    {"prompt", "#prompt", Place::before, ClaimKind::statement},
    {"input read read_each read_array get_line get_byte user_input", "#read", Place::before, ClaimKind::statement},
    {"if choose", "#if", Place::before, ClaimKind::statement}, {"else", "#else", Place::before, ClaimKind::statement},
    {"while do times each each_at", "#loop", Place::before, ClaimKind::statement},
    {"break", "#break", Place::before, ClaimKind::statement},
    {"continue", "#continue", Place::before, ClaimKind::statement},
    {"return stop", "#return", Place::before, ClaimKind::statement},
    {"swap", "#swap"}, {"length size", "#length"}, {"sorted", "#sort"}, {"reversed", "#reverse"},
    {"pop pop_front pop_back remove remove_all remove_at erase", "#remove"},
    {"contains count index_of", "#find"},
    {"top front", "", Place::before, ClaimKind::value, "#front"},
    {"back", "", Place::before, ClaimKind::value, "#back"},
    {"floor truncate", "", Place::before, ClaimKind::value, "#floor"},
    {"integer_type", "", Place::before, ClaimKind::value, "#integer"},
    {"real_type", "", Place::before, ClaimKind::value, "#real"},
    {"to_integer to_real to_number to_text code character_of skip_space fill", ""},
};
// clang-format on

const ClaimRow* row_of(Op op) {
  static const auto table = [] {
    std::unordered_map<Op, const ClaimRow*> rows;
    for (const ClaimRow& row : kClaimRows) {
      for (const std::string_view name : split_words(row.ops))
        rows[ir::op_named(name).value()] = &row;
    }
    return rows;
  }();
  const auto found = table.find(op);
  return found == table.end() ? nullptr : found->second;
}

// `c - '0'` and `1.0 * x` only convert.
bool only_converts(const Node& operation, const Node& operand) {
  if (operation.is(Op::multiply))
    return operand.is_integer(1) || (operand.is(Op::real) && operand.real == 1);
  return (operation.is(Op::add) || (operation.is(Op::subtract) && &operand != &operation[0])) &&
         (operand.is_integer(0) || literal_text(operand) == "0");
}

// "is true" and "is odd" are as well said by `x` and `x % 2` as by comparing those with 1.
void shorten_truth(Node& node) {
  const bool is_equality = node.is(Op::equal) || (node.is(Op::compare) && node[1].text == "==");
  if (!is_equality) return;
  const Node& right = node.operands.back();
  const bool is_parity =
      (node[0].is(Op::remainder) || node[0].is(Op::mod)) && node[0][1].is_integer(2);
  if ((right.is(Op::boolean) || is_parity) && right.number == 1 && is_literal(right.op))
    node = Node(std::move(node[0]));
}

class ClaimFinder {
 public:
  ClaimFinder(const Wording& wording, bool loose_bounds)
      : wording_(wording), loose_bounds_(loose_bounds && !wording.states_bound()) {}

  // A name that is only declared comes last, since the order of declarations says nothing.
  std::vector<Claim> take() {
    for (const std::string& name : declared_) {
      if (std::ranges::count(claims_, name, &Claim::term) == 0) claim(name, ClaimKind::name);
    }
    return std::move(claims_);
  }

  void add(const Node& node) {
    if (const std::optional<std::string> text = literal_text(node)) return add_text(*text);
    switch (node.op) {
      case Op::name:
        return claim(lower_case(node.text), ClaimKind::name);
      case Op::integer:
      case Op::real: {
        const double number = node.real + static_cast<double>(node.number);
        if (number < 0) claim("-");
        return claim(term_of_number(std::abs(number)));
      }
      case Op::function:
        return;
      case Op::convert:
        return add(node[1]);
      case Op::declare:
        return add_declaration(node);
      case Op::constant:
        return add(make(Op::declare, node.size() > 2 ? node[2] : Node{Op::any_type},
                        make(Op::initial, node[0], node[1])));
      case Op::within:
        // An empty body would cut off the lines under it. After a `do`, a `while` has none.
        if (node.size() == 1 && !node[0].is(Op::while_)) claim("#empty", ClaimKind::statement);
        return add_all(node.operands);
      case Op::c_for:
        return add_loop(node);
      case Op::append:  // As `x = x + item`.
        add(node[0]);
        return add({Op::add, node.operands});
      case Op::foreign:
        claim(node.text);
        return add_all(node.operands);
      default:
        return add_operation(node);
    }
  }

 private:
  void claim(std::string term, ClaimKind kind = ClaimKind::value) {
    if (term.empty() || (only_stated_ && !wording_.states(term))) return;
    // Two prints in a row are one, as are two reads.
    if (kind == ClaimKind::statement && std::exchange(statement_, term) == term &&
        is_one_of(term, {"#print", "#read"}))
      return;
    claims_.push_back({std::move(term), kind});
  }

  void add_all(std::span<const Node> nodes) {
    for (const Node& node : nodes) add(node);
  }

  // For sizes, ranges and types, which a reading must supply whether or not the line does.
  void add_if_stated(std::span<const Node> nodes) {
    const bool outer = std::exchange(only_stated_, true);
    add_all(nodes);
    only_stated_ = outer;
  }

  void add_text(const std::string& text) {
    for (std::string& term : wording_.terms_of_text(text)) {
      const bool is_spacing = is_one_of(term, {"#space", "#newline"});
      // A word with no quotes round it may as well be a name.
      const ClaimKind kind = std::isalpha(static_cast<unsigned char>(term[0])) != 0
                                 ? ClaimKind::name
                                 : ClaimKind::value;
      if (!is_spacing || wording_.states(term))
        claim(std::move(term), is_spacing ? ClaimKind::spacing : kind);
    }
  }

  void add_declaration(const Node& node) {
    add_if_stated({&node[0], 1});
    for (const Node& declarator : std::span(node.operands).subspan(1)) {
      const Node& declared = declarator.is(Op::initial) ? declarator[0] : declarator;
      if (declared.is(Op::index)) add_if_stated(std::span(declared.operands).subspan(1));
      const Node* name = &declared;
      while (name->size() > 0) name = name->operands.data();
      declared_.insert(lower_case(name->text));
      if (!declarator.is(Op::initial)) continue;
      if (declared.is(Op::name) && (!declarator[1].is_integer(0) || wording_.states("0"))) {
        add_all(declarator.operands);
      } else {
        add_if_stated({&declarator[1], 1});
      }
    }
  }

  void add_loop(const Node& loop) {
    claim("#loop", ClaimKind::statement);
    const Node& start = loop[0];
    add(start.is(Op::declare) && start.size() == 2 ? start[1] : start);
    const Node& test = loop[1];
    const bool is_ordered = is_comparison(test.op) && test.op >= Op::less;
    if (!is_ordered && !test.is(Op::unsaid)) return add_all(std::span(loop.operands).subspan(1));
    add_all(test.operands);
    if (is_ordered && !loose_bounds_) {
      claim(test.is(Op::less) || test.is(Op::greater) ? "#before" : "#through",
            ClaimKind::comparison);
    }
    const Node& step = loop[2];
    const bool is_unit = step.is(Op::assign) && step[1].size() == 2 && step[1][1].is_integer(1);
    if (is_unit && is_ordered && step[1].is(Op::subtract) != (test.op >= Op::greater))
      claim("#contrary", ClaimKind::statement);
    // "from n to 1" does not say which way it counts, but "from 1 to n" does.
    const bool starts_low = any_node(start, [](const Node& part) {
      return (part.is(Op::initial) || part.is(Op::assign)) &&
             (part[1].is_integer(0) || part[1].is_integer(1));
    });
    if (is_unit && !starts_low) return add_if_stated({&step, 1});
    add(step);
  }

  void add_operation(const Node& node) {
    const ClaimRow* row = row_of(node.op);
    if (row != nullptr && wording_.states(std::string(row->detail)))
      claim(std::string(row->detail));
    if (row != nullptr && row->place == Place::between) return add_between(node, *row);
    if (row != nullptr) {
      claim(std::string(row->term), row->kind);
    } else if (is_operation(node.op)) {
      claim('#' + std::string(name_of(node.op)));
    }
    const bool has_range = node.size() >= 3 && (node.is(Op::sort) || node.is(Op::sort_descending) ||
                                                node.is(Op::reverse) || node.is(Op::fill) ||
                                                node.is(Op::sum) || node.is(Op::count));
    if (!has_range) return add_all(node.operands);
    add(node[0]);
    add_if_stated(std::span(node.operands).subspan(1, 2));
    add_all(std::span(node.operands).subspan(3));
  }

  void add_between(const Node& node, const ClaimRow& row) {
    bool follows = false;
    for (const Node& operand : node.operands) {
      if (only_converts(node, operand)) continue;
      if (std::exchange(follows, true)) claim(std::string(row.term), row.kind);
      const ClaimRow* inner = row_of(operand.op);
      const bool is_group =
          wording_.states_grouping() && inner != nullptr && inner->place == Place::between;
      if (is_group) claim("(");
      add(operand);
      if (is_group) claim(")");
    }
  }

  const Wording& wording_;
  bool loose_bounds_;
  bool only_stated_ = false;
  std::string statement_;  // The last that was claimed.
  std::vector<Claim> claims_;
  std::set<std::string> declared_;
};

}  // namespace

std::vector<Claim> claims_of(ir::Nodes code, const Wording& wording, bool loose_bounds) {
  ClaimFinder claims(wording, loose_bounds);
  for (Node& statement : code) ir::for_each_node(statement, shorten_truth);
  for (const Node& statement : normal_form(std::move(code), true)) claims.add(statement);
  return claims.take();
}

}  // namespace nlpt::lifting
