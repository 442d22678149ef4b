// `T[i, 0] ← i for all i`: the values of i are those at which the function's loops use that index.
#include <fmt/format.h>

#include <algorithm>

#include "ir/effects.h"
#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

// The indexes of `T[a][b]`, from the left.
std::vector<const Node*> indexes_of(const Node& place) {
  if (!place.is(Op::index) || place.size() != 2) return {};
  std::vector<const Node*> found = indexes_of(place[0]);
  found.push_back(&place[1]);
  return found;
}

std::optional<std::int64_t> offset_from(const Node& index, const Node& counter) {
  if (index == counter) return 0;
  if ((!index.is(Op::add) && !index.is(Op::subtract)) || index[0] != counter ||
      !index[1].is(Op::integer) || index[1].number == INT64_MIN)
    return std::nullopt;
  return index.is(Op::add) ? index[1].number : -index[1].number;
}

// The header of a loop over what the first such loop after `line` reaches in one dimension.
std::optional<Node> loop_over(const Node& tree, int line, const Node& table,
                              std::size_t dimension) {
  if ((tree.is(Op::for_) || tree.is(Op::each)) && tree.span.line > line &&
      tree.operands.back().is(Op::block)) {
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> greatest;
    for_each_node(tree.operands.back(), [&](const Node& node) {
      const std::vector<const Node*> indexes = indexes_of(node);
      if (indexes.size() != dimension + 1 || root_of(node) != table) return;
      lower_to(least, offset_from(*indexes[dimension], tree[0]));
      raise_to(greatest, offset_from(*indexes[dimension], tree[0]));
    });
    if (least) {
      Node header = at({line}, {tree.op, {tree.operands.begin(), tree.operands.end() - 1}});
      if (tree.is(Op::each)) return header;
      if (header[4].is(Op::downwards) || header[4].number < 0) std::swap(header[1], header[2]);
      return at(
          {line},
          make(Op::for_, tree[0], shifted(header[1], *least), shifted(header[2], *greatest),
               Node{header[3].is(Op::before) ? Op::before : Op::through}, ir::make_integer(1)));
    }
  }
  for (const Node& part : tree.operands) {
    if (std::optional<Node> found = loop_over(part, line, table, dimension)) return found;
  }
  return std::nullopt;
}

void bound(Rewriter& rewriter, Node& node) {
  const Span span = node.span;
  Node statement = std::move(node[0]);
  const Node target = statement.is(Op::assign) ? statement[0] : Node{};
  const std::vector<const Node*> indexes = indexes_of(target);
  const bool is_constant = statement.is(Op::assign) && !ir::contains(statement[1], Op::name);
  if (is_constant && node.size() == 2 && indexes.size() == 1 && *indexes[0] == node[1]) {
    node = at(span, make(Op::fill, target[0], std::move(statement[1])));
    return;
  }
  for (std::size_t i = node.size() - 1; i > 0; --i) {
    const auto index =
        std::ranges::find_if(indexes, [&](const Node* own) { return *own == node[i]; });
    std::optional<Node> loop = index == indexes.end()
                                   ? std::nullopt
                                   : loop_over(rewriter.program.functions[rewriter.function].body,
                                               span.line, root_of(target), index - indexes.begin());
    if (!loop) {
      rewriter.unit.fault(span, Problem::wording,
                          fmt::format("it does not say which values '{}' takes", node[i].text));
      node = at(span, {Op::note});
      return;
    }
    (*loop)[0] = node[i];
    for_each_node(*loop, [&](Node& part) { part.span = {span.line}; });
    loop->operands.push_back(at(span, make(Op::block, std::move(statement))));
    statement = std::move(*loop);
  }
  node = std::move(statement);
}

}  // namespace

void bound_for_alls(Rewriter& rewriter) {
  if (!rewriter.has({Op::for_all})) return;
  rewriter.rewrite([&](Node& node) {
    if (node.is(Op::for_all)) bound(rewriter, node);
  });
}

}  // namespace nlpt::sema
