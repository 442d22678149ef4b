// Rewrites that need neither names nor types.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sema/cases.h"
#include "sema/definitions.h"

namespace nlpt::sema {
namespace {

constexpr std::size_t kMostNodes = 20'000;  // Ten for each character of the longest line.

constexpr std::array<std::string_view, 6> kRelations = {"==", "!=", "<", "<=", ">", ">="};
constexpr std::array kOpposites = {Op::unequal, Op::equal,   Op::at_least,
                                   Op::greater, Op::at_most, Op::less};

int rank_of(Op comparison) { return static_cast<int>(comparison) - static_cast<int>(Op::equal); }

Node negated(Node test) {
  const Span span = test.span;
  if (test.is(Op::not_) && test[0].op >= Op::and_ && test[0].op <= Op::at_least)
    return std::move(test[0]);
  if (!is_comparison(test.op)) return at(span, make(Op::not_, std::move(test)));
  test.op = kOpposites.at(rank_of(test.op));
  return test;
}

Node folded(Op op, Nodes parts, Span span) {
  Node whole = std::move(parts[0]);
  for (std::size_t i = 1; i < parts.size(); ++i)
    whole = at(span, make(op, std::move(whole), std::move(parts[i])));
  return whole;
}

class Simplifier {
 public:
  explicit Simplifier(Unit& unit) : unit_(unit) {}

  void statements(Nodes& list) {
    Nodes done;
    done.reserve(list.size());
    for (Node& next : list) statement(std::move(next), done);
    list = std::move(done);
  }

 private:
  void statement(Node node, Nodes& out) {
    const Span span = node.span;
    if (node.is(Op::declare) || node.is(Op::constant)) return declaration(std::move(node), out);
    if (node.is(Op::global)) return global(std::move(node), out);
    if (node.is(Op::hidden)) {
      for (Node& inner : node.operands) statement(std::move(inner), out);
      return;
    }
    if (node.is(Op::c_for)) {
      for (Node* part : {&node[0], &node[2]}) {
        if (!part->is(Op::block)) *part = at(span, make(Op::block, std::move(*part)));
      }
      node.op = Op::c_loop;
    }
    value(node);
    switch (node.op) {
      case Op::assign:
        return assign(std::move(node[0]), std::move(node[1]), span, out);
      case Op::assign_each:
        for (Node& place : node[0].operands) assign(std::move(place), node[1], span, out);
        return;
      case Op::assign_together:
        return assign_together(std::move(node), out);
      case Op::each:
        // `for i in s.length` goes through the positions.
        if (node[1].is(Op::length)) {
          const int first = unit_.semantics.first_index.value_or(0);
          node[1] = at(span, make(Op::range, at(span, ir::make_integer(first)),
                                  shifted(node[1], first - 1)));
        }
        return out.push_back(std::move(node));
      case Op::read_each:
        for (std::size_t i = 1; i < node.size(); ++i)
          out.push_back(at(span, make(Op::read, std::move(node[i]), node[0])));
        return;
      case Op::sequence:
        for (Node& part : node.operands) statement(std::move(part), out);
        return;
      default:
        out.push_back(std::move(node));
    }
  }

  void declaration(Node node, Nodes& out) {
    Nodes singles;
    split_declaration(std::move(node), singles);
    for (Node& single : singles) {
      for (Node& part : single.operands) value(part);
      if (!single[0].is(Op::name)) {
        unit_.fault(single.span, Problem::wording, "only a name can be declared");
        continue;
      }
      if (single.size() < 3 || !reads(single[2])) {
        out.push_back(std::move(single));
        continue;
      }
      Node source = std::move(single[2]);
      single.operands.pop_back();
      single.number = 0;
      out.push_back(single);
      assign(std::move(single[0]), std::move(source), single.span, out);
    }
  }

  // The node keeps only the names.
  void global(Node node, Nodes& out) {
    Node declared = at(node.span, make(Op::declare, Node{Op::any_type}));
    for (Node& declarator : node.operands) {
      if (declarator.is(Op::name)) continue;
      declared.operands.push_back(declarator);
      declarator = Node(root_of(declarator));
    }
    out.push_back(std::move(node));
    if (declared.size() > 1) declaration(std::move(declared), out);
  }

  static bool converts(const Node& source) {
    return source.op >= Op::to_integer && source.op <= Op::to_text && source[0].is(Op::user_input);
  }
  static bool reads(const Node& source) { return source.is(Op::user_input) || converts(source); }

  static void assign(Node place, Node source, Span span, Nodes& out) {
    if (!reads(source))
      return out.push_back(at(span, make(Op::assign, std::move(place), std::move(source))));
    constexpr std::array kTypes = {Op::integer_type, Op::real_type, Op::number_type,
                                   Op::boolean_type, Op::text_type};
    Node read = at(span, make(Op::read, std::move(place)));
    if (converts(source)) {
      read.operands.push_back(
          {kTypes.at(static_cast<int>(source.op) - static_cast<int>(Op::to_integer))});
      source = Node(std::move(source[0]));
    }
    if (source.size() == 1) out.push_back(at(span, make(Op::prompt, std::move(source[0]))));
    out.push_back(std::move(read));
  }

  // Every value is worked out before any place changes.
  void assign_together(Node node, Nodes& out) {
    const Span span = node.span;
    Nodes places = std::move(node[0].operands);
    Nodes sources(node.operands.begin() + 1, node.operands.end());
    if (sources.size() == 1 && (sources[0].is(Op::tuple) || sources[0].is(Op::list)))
      sources = Nodes(std::move(sources[0].operands));
    const auto keep = [&](Node& source, const std::string& stem) {
      const Node kept = at(span, unit_.new_name(stem));
      out.push_back(at(span, make(Op::declare, kept, Node{Op::any_type}, std::move(source))));
      source = kept;
    };
    const Op only = sources[0].op;
    if (sources.size() == 1 && (is_literal(only) || reads(sources[0]) || only == Op::infinity ||
                                only == Op::empty_set || only == Op::new_)) {
      sources.resize(places.size(), sources[0]);
    } else if (sources.size() == 1 &&
               ((only >= Op::add && only <= Op::negate) || only == Op::quotient)) {
      keep(sources[0], "value");
      sources.resize(places.size(), sources[0]);
    } else if (sources.size() == 1 && places.size() > 1) {
      Node whole = std::move(sources[0]);
      keep(whole, root_of(places[0]).text + "_and_" + root_of(places[1]).text);
      sources.clear();
      for (std::size_t i = 0; i < places.size(); ++i)
        sources.push_back(at(span, make(Op::part_of, whole, ir::make_integer(i))));
    }
    if (sources.size() != places.size())
      return unit_.fault(span, Problem::wording, "it has not as many values as places");
    if (places.size() == 2 && places[0] == sources[1] && places[1] == sources[0])
      return out.push_back(at(span, {Op::swap, std::move(places)}));
    for (std::size_t i = 1; i < places.size(); ++i) {
      const bool is_changed = std::any_of(
          places.begin(), places.begin() + i,
          [&](const Node& earlier) { return has_name(sources[i], root_of(earlier).text); });
      if (is_changed) keep(sources[i], "next_" + root_of(places[i]).text);
    }
    for (std::size_t i = 0; i < places.size(); ++i)
      assign(std::move(places[i]), std::move(sources[i]), span, out);
  }

  // Whether `times` copies of it are few enough to make.
  bool may_repeat(const Node& node, std::size_t times) {
    if (count_nodes(node) * times <= kMostNodes) return true;
    unit_.fault(node.span, Problem::unsupported, "it is too tangled");
    return false;
  }

  Node one_of(Node subject, Nodes choices, Span span) {
    if (choices.empty() || !may_repeat(subject, choices.size())) return ir::make_boolean(false);
    if (has_effect(subject))
      return at(span,
                make(Op::contains, at(span, {Op::list, std::move(choices)}), std::move(subject)));
    for (Node& choice : choices) choice = at(span, make(Op::equal, subject, std::move(choice)));
    return folded(Op::or_, std::move(choices), span);
  }

  void value(Node& node) {
    const Span span = node.span;
    if (node.is(Op::block)) return statements(node.operands);
    if (node.is(Op::either))
      node = Node(std::move(node[unit_.fork(span, Fork::either, kClose) ? 1 : 0]));
    if (node.is(Op::is)) {
      value(node[0]);
      if (may_repeat(node[0], 4)) give_subject(node[1], node[0]);
      node = Node(std::move(node[1]));
      return value(node);
    }
    if (node.is(Op::unsupported)) {
      return unit_.fault(span, Problem::unsupported,
                         fmt::format("nlpt does not support {}", node[0].text));
    }
    for (Node& operand : node.operands) value(operand);
    if (std::optional<Node> simpler = rewritten(node)) node = std::move(*simpler);
    if (is_comparison(node.op)) comparison(node);
  }

  std::optional<Node> rewritten(Node& node) {
    const Span span = node.span;
    switch (node.op) {
      case Op::not_:
        return at(span, negated(std::move(node[0])));
      case Op::negate:
        if (node[0].is(Op::integer) && node[0].number != INT64_MIN)
          return at(span, ir::make_integer(-node[0].number));
        if (node[0].is(Op::real)) return at(span, ir::make_real(-node[0].real));
        return {};
      case Op::compare:
        return at(span, make(relation(node[1]), std::move(node[0]), std::move(node[2])));
      case Op::chain: {
        const Node& last = node[0].is(Op::and_) ? node[0][1] : node[0];
        if (!is_comparison(last.op) || !may_repeat(last[1], 2))
          return at(span, make(relation(node[1]), std::move(node[0]), std::move(node[2])));
        Node next = at(span, make(relation(node[1]), last[1], std::move(node[2])));
        return at(span, make(Op::and_, std::move(node[0]), std::move(next)));
      }
      case Op::one_of:
        return one_of(node[0], {node.operands.begin() + 1, node.operands.end()}, span);
      case Op::contains:
        if (node[0].is(Op::range) && may_repeat(node[1], 2)) {
          return at(span, make(Op::and_, at(span, make(Op::at_least, node[1], node[0][0])),
                               at(span, make(Op::at_most, node[1], node[0][1]))));
        }
        if ((node[0].is(Op::list) || node[0].is(Op::braces)) && !has_effect(node[1]))
          return one_of(std::move(node[1]), std::move(node[0].operands), span);
        return {};
      case Op::mean: {
        if (node.size() == 1) {
          if (!may_repeat(node[0], 2)) return {};
          return at(span, make(Op::divide, at(span, make(Op::sum, node[0])),
                               at(span, make(Op::length, node[0]))));
        }
        Node count = at(span, ir::make_integer(std::ssize(node.operands)));
        return at(span, make(Op::divide, folded(Op::add, std::move(node.operands), span), count));
      }
      case Op::ampersand:
        if (unit_.is_exam() && !is_comparison(node[0].op)) node.op = Op::concat;
        return {};
      case Op::floor:
      case Op::ceil:
      case Op::truncate:
      case Op::to_integer:
        if (!node[0].is(Op::quotient) || !node.text.empty() ||
            (unit_.semantics.is_cpp && !node.is(Op::ceil)))
          return {};
        return at(span, {node.is(Op::floor)  ? Op::floor_divide
                         : node.is(Op::ceil) ? Op::ceil_divide
                                             : Op::truncated_divide,
                         std::move(node[0].operands)});
      case Op::div:
        node.op = unit_.semantics.div_floors ? Op::floor_divide : Op::truncated_divide;
        return {};
      case Op::index:
        if (node.size() <= 2) return {};
        return folded(Op::index, std::move(node.operands), span);
      case Op::min:
      case Op::max:
        if (node.size() == 1 && node[0].is(Op::braces) && node[0].size() > 1)
          node.operands = Nodes(std::move(node[0].operands));
        [[fallthrough]];
      case Op::add:
      case Op::multiply:
      case Op::concat:
      case Op::and_:
      case Op::or_:
        if (node.size() <= 2 || !node.text.empty()) return {};
        return folded(node.op, std::move(node.operands), span);
      default:
        return {};
    }
  }

  static Op relation(const Node& text) {
    const auto rank = std::ranges::find(kRelations, text.text) - kRelations.begin();
    return static_cast<Op>(static_cast<int>(Op::equal) + rank % kRelations.size());
  }

  static void comparison(Node& node) {
    if (!node.is(Op::equal) && !node.is(Op::unequal)) return;
    // A remainder is zero or not whatever its sign.
    if (node[0].is(Op::mod) && node[1].is_integer(0)) node[0].op = Op::remainder;
    const bool with_nothing =
        node[1].is(Op::new_) ||
        ((node[1].is(Op::list) || node[1].is(Op::braces)) && node[1].size() == 0);
    if (!with_nothing) return;
    Node empty = at(node.span, make(Op::empty, std::move(node[0])));
    node = node.is(Op::equal) ? std::move(empty) : negated(std::move(empty));
  }

  Unit& unit_;
};

}  // namespace

void simplify(Unit& unit, Nodes& statements) { Simplifier(unit).statements(statements); }

}  // namespace nlpt::sema
