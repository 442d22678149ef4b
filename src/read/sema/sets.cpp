// Set operations and keys, on collections for which the table has no row.
#include "sema/builder.h"

namespace nlpt::sema {

std::optional<Node> Builder::on_collections(Op op, Nodes& operands, Span span) {
  if (unit_.semantics.is_cpp || operands.empty() || !ir::is_container(kind(operands[0])))
    return std::nullopt;
  const TypeId type = operands[0].type;
  const TypeId item_type = types_.item(type);
  if (op == Op::keys && kind(operands[0]) == Kind::list) {
    const std::int64_t first = types_[type].first;
    return call(Op::numbers, span, at(span, ir::make_integer(first)),
                shifted(call(Op::length, span, std::move(operands[0])), first - 1));
  }
  if (op == Op::subtract) op = Op::difference;
  if (op == Op::add && kind(operands[0]) == Kind::set) op = Op::union_;
  if ((op != Op::union_ && op != Op::difference && op != Op::intersection) ||
      (kind(operands[0]) != Kind::list && kind(operands[0]) != Kind::set))
    return std::nullopt;
  Node& other = operands[1];
  if (kind(other) == Kind::map) other = call(Op::keys, span, std::move(other));
  if (other.type == item_type || !ir::is_container(kind(other)))
    other = typed(Op::make, type, span, convert(std::move(other), item_type));
  if (kind(operands[0]) == Kind::set) {
    other = convert(std::move(other), type);
    return std::nullopt;
  }
  // A list keeps its order.
  const bool unites = op == Op::union_;
  other = convert(std::move(other), unites ? type : types_.intern({Kind::set, {item_type}}));
  return call_own(
      unites                 ? "united"
      : op == Op::difference ? "without"
                             : "shared_with",
      type, std::move(operands), {"items", "others"},
      [&](const Nodes& parameters) {
        const Node result = new_variable("result", type, {});
        const Node item = new_variable("item", item_type, {});
        Node test = call(Op::contains, {}, unites ? result : parameters[1], item);
        test = negated_if(op != Op::intersection, std::move(test), {});
        Node step =
            make(Op::branch, std::move(test), make(Op::block, call(Op::append, {}, result, item)));
        return Nodes{
            unites ? define(result, parameters[0]) : define(result),
            make(Op::each_loop, item, parameters[unites ? 1 : 0], make(Op::block, std::move(step))),
            make(Op::return_, result)};
      },
      span);
}

}  // namespace nlpt::sema
