// The values that change a place.
#include <utility>

#include "cpp/values.h"

namespace nlpt::cpp {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

bool grows(const Node& place) { return ir::contains(place, Op::element); }

const Node& without_cast(const Node& node) { return node.is(Op::cast) ? node[0] : node; }

}  // namespace

Fragment Values::assignment(const Node& node) {
  const Node& target = node[0];
  const Node& source = node[1];
  // Adding to a text in place does not copy it.
  if (source.is(Op::concat) && target.is(Op::variable) && source[0].is(Op::variable) &&
      source[0].id == target.id && symbol_of(source) == "+" &&
      (unit_.effects.of(source[1]).writes & Effect::kAnyData) == 0) {
    return infix(variable(target), "+=", write(source[1], Use::operand));
  }
  std::optional<Fragment> stored;
  if (source.size() > 1) stored = braced(source);
  if (!stored) stored = write(source, Use::stored);
  // C++ also takes the value first, but only as far as a reference to it.
  const Effect finding = unit_.effects.of_finding(target);
  const bool is_disturbed =
      (program_.checked && finding.writes != 0 && finding.clashes(unit_.effects.of(source))) ||
      (is_projection(program_, source) && grows(target));
  if (is_disturbed) stored = kept(*stored, unit_.type(target.type));
  return infix(write(target, Use::exact), "=", *stored);
}

Fragment Values::update(const Node& node, Use use) {
  const Effect finding = unit_.effects.of_finding(node[0]);
  const std::uint64_t changed = unit_.effects.of(node[1]).writes;
  const bool is_disturbed =
      program_.checked && (changed & (unit_.effects.of(node[0]).reads | finding.writes)) != 0;
  if (!is_disturbed) {
    if (std::optional<Fragment> result = compound(node, use)) return *result;
  }
  const Fragment place = settled(node[0], {.writes = changed | finding.writes});
  const Fragment outer = std::exchange(current_, place);
  const Fragment stored = write(node[1], Use::stored);
  current_ = outer;
  if (node.number == 0 || use == Use::discarded) return infix(place, "=", stored);
  const Fragment arguments[] = {place, stored};
  return called("std::exchange", arguments);
}

// `x += v` or `x++`, which convert to and from the place's type as the casts here do.
std::optional<Fragment> Values::compound(const Node& node, Use use) {
  const Kind kind = program_.kind(node[0]);
  const Node& change = without_cast(node[1]);
  const std::string_view symbol = symbol_of(change);
  if (symbol.empty() || kind == Kind::boolean || kind == Kind::enumeration ||
      !without_cast(change[0]).is(Op::current) ||
      (kind == Kind::real && change.type != node[0].type) || ir::contains(change[1], Op::current)) {
    return std::nullopt;
  }
  // C++ would work out the value before it finds the place.
  if (program_.checked && unit_.effects.of_finding(node[0]).clashes(unit_.effects.of(change[1])))
    return std::nullopt;
  const bool gives_old = node.number == 1 && use != Use::discarded;
  const bool steps = (symbol == "+" || symbol == "-") && literal_number(change[1]) == 1.0;
  if (gives_old && !steps) return std::nullopt;
  const Fragment place = write(node[0], Use::exact);
  if (steps) {
    const std::string twice(2, symbol[0]);
    if (gives_old || use == Use::discarded) return Fragment{place.at(Level::postfix) + twice};
    return prefix(twice, place);
  }
  const bool widens = program_.kind(change) == Kind::real && kind != Kind::real;
  return infix(place, std::string(symbol) + '=',
               write(change[1], widens ? Use::exact : Use::operand));
}

Fragment Values::swap(const Node& node) {
  // A list that grows for one place would move the other.
  if (grows(node[1]) && !node[0].is(Op::variable)) {
    const Effect meanwhile = unit_.effects.of_finding(node[0]) |= unit_.effects.of_finding(node[1]);
    const Fragment places[] = {settled(node[0], meanwhile), settled(node[1], meanwhile)};
    for (const std::size_t i : {0, 1}) {
      if (grows(node[i])) pending.push_back(places[i].text + ';');
    }
    return called("std::swap", places);
  }
  return called("std::swap", operands(node, Use::exact));
}

Fragment Values::input(const Node& node, Use use) {
  Fragment chain{"std::cin"};
  for (const Node& place : node.operands) chain = infix(chain, ">>", write(place, Use::exact));
  return use == Use::test || use == Use::discarded ? chain : prefix("(bool)", chain);
}

}  // namespace nlpt::cpp
