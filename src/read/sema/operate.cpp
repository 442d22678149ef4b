// Operations on typed operands.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "sema/builder.h"

namespace nlpt::sema {
namespace {

using Role = ir::Pattern::Role;

constexpr int kDeepestRewrite = 40;
constexpr std::size_t kMostRepeatedNodes = 5000;

}  // namespace

TypeId Builder::leaf_of(TypeId type) const {
  while (types_.kind(type) == Kind::list) type = types_.item(type);
  return type;
}

Shape Builder::shape_of(const Node& node) const {
  return {kind(node), types_.kind(types_.item(node.type)), types_.kind(types_.key(node.type)),
          types_.kind(leaf_of(node.type))};
}

// `c - 0`, `0 + d` and `9 - c` are about digits.
void Builder::weigh_digits(Op op, const Nodes& operands, Span span) {
  if (op != Op::add && op != Op::subtract) return;
  const Node& a = operands[0];
  const Node& b = operands[1];
  const bool adds = op == Op::add;
  if ((b.is_integer(0) && (adds || a.type == kByte)) || (adds && a.is_integer(0)) ||
      (!adds && a.is_integer(9) && b.type == kByte && !b.is(Op::byte)))
    unit_.guess(span, kWildGuess);
  if (adds && (a.type == kBytes) != (b.type == kBytes) &&
      (ir::is_number(kind(a)) || ir::is_number(kind(b))))
    unit_.guess(span, kFairGuess);
}

// What the table has no row for, since it turns on more than the operands' kinds.
std::optional<Node> Builder::adapt(Op op, Nodes& operands, Span span) {
  const auto is_list = [&](const Node& node) { return kind(node) == Kind::list; };
  if (operands.empty()) return std::nullopt;
  Node& first = operands[0];
  // Counted with, as in a hash, a character is its digit or else its code.
  if ((op == Op::multiply || (op == Op::add && first.type == kInteger)) && !unit_.is_exam() &&
      operands.size() == 2 && first.type != operands[1].type &&
      std::ranges::all_of(operands, [](const Node& side) {
        return side.type == kInteger || (side.type == kCharacter && !is_literal(side.op));
      })) {
    Node& character = operands[first.type == kCharacter ? 0 : 1];
    character = call_own(
        "digit_or_code", kInteger, nodes_of(std::move(character)), {"character"},
        [&](const Nodes& given) {
          return Nodes{
              make(Op::return_,
                   typed(Op::choose, kInteger, {}, call(Op::is_digit, {}, given[0]),
                         call(Op::to_integer, {}, given[0]), call(Op::code, {}, given[0])))};
        },
        span);
  }
  switch (op) {
    case Op::add:
    case Op::subtract:
      if (first.is(Op::integer) && operands[1].is(Op::integer) && !unit_.semantics.is_cpp &&
          std::abs(operands[1].number) == 1)
        return shifted(std::move(first), op == Op::add ? operands[1].number : -operands[1].number);
      if (kind(first) == Kind::enumeration && operands[1].type == kInteger) {
        const TypeId type = first.type;
        return cast(call(op, span, cast(std::move(first), kInteger), std::move(operands[1])), type);
      }
      if (!unit_.semantics.is_cpp || !is_list(first) || !is_arithmetic(kind(operands[1]))) break;
      if (is_c_text(first.type) && op == Op::add)
        return call(Op::slice, span, call(Op::c_text, span, std::move(first)),
                    std::move(operands[1]));
      return foreign(op == Op::add ? "$0.begin() + $1" : "$0.begin() - $1", std::move(operands),
                     unknown_type(), span);
    case Op::index_of:
      if (!unit_.semantics.is_cpp ||
          (kind(first) != Kind::set && kind(first) != Kind::map && kind(first) != Kind::heap))
        break;
      return foreign_operation(op, std::move(operands), span);
    case Op::append:
      if (kind(first) != Kind::map || kind(operands[1]) != Kind::tuple) break;
      return foreign("$0.insert($1)", std::move(operands), kNothing, span);
    case Op::front:
    case Op::back:
      if (kind(first) != Kind::map || !unit_.semantics.is_cpp) break;
      return foreign(op == Op::front ? "*$0.begin()" : "*$0.rbegin()", std::move(operands),
                     unknown_type(), span);
    case Op::multiply:
    case Op::repeat:
      if (op == Op::repeat && unit_.semantics.is_cpp && first.type == kInteger)
        first = convert(std::move(first), kByte);
      if (!is_list(first)) break;
      operands[1] = convert(std::move(operands[1]), kInteger);
      return call_own(
          "repeated_list", first.type, operands, {"items", "times"},
          [&](const Nodes& parameters) {
            const Node all = new_variable("all", parameters[0].type, {});
            Node more = assign(all, call(Op::concat, {}, all, parameters[0]), {});
            return Nodes{define(all),
                         make(Op::count_loop, new_variable("i", kInteger, {}), ir::make_integer(1),
                              parameters[1], ir::make_integer(1), make(Op::block, std::move(more))),
                         make(Op::return_, all)};
          },
          span);
    case Op::concat:
      if (is_list(operands[1]) && first.type == types_.item(operands[1].type) &&
          !unit_.semantics.is_cpp && !ir::is_string(kind(first)))
        first = typed(Op::make, operands[1].type, span, std::move(first));
      if (is_list(first) && !is_c_text(first.type)) {
        if (operands[1].type == types_.item(first.type) ||
            (!is_list(operands[1]) && !ir::is_string(kind(operands[1]))))
          operands[1] = typed(Op::make, first.type, span,
                              convert(std::move(operands[1]), types_.item(first.type)));
        if (is_list(operands[1])) break;
      }
      for (Node& part : operands) {
        if (!ir::is_string(kind(part)) && (part.type != kByte || first.type == operands[1].type))
          part = show(std::move(part));
        if (part.type != kByte) part = convert(std::move(part), text_type());
      }
      break;
    case Op::to_text:
      if (first.type == kBoolean || !ir::is_plain(kind(first))) return show(std::move(first));
      break;
    case Op::join:
      if (ir::is_container(kind(first)) &&
          (!is_list(first) || !ir::is_string(types_.kind(types_.item(first.type)))))
        return show_items(std::move(first), std::move(operands[1]));
      break;
    case Op::length:
      if (is_c_text(first.type)) first = call(Op::c_text, span, std::move(first));
      if (kind(first) == Kind::tuple)
        return at(span, ir::make_integer(std::ssize(types_[first.type].parts)));
      if (unit_.semantics.is_cpp && is_arithmetic(kind(first)))
        return fault(first, kInteger, "has no length");
      break;
    case Op::empty:
      if (kind(first) != Kind::reference) break;
      return typed(Op::not_, kBoolean, span, truth(std::move(first)));
    case Op::truncate:
      if (ir::is_string(kind(first))) return call(Op::to_integer, span, std::move(first));
      break;
    case Op::sum:
      if (ir::is_container(kind(first)) && !ir::is_number(types_.kind(types_.item(first.type))))
        return fault(first, kInteger, "does not hold numbers");
      break;
    default:
      break;
  }
  return std::nullopt;
}

// A node of a rewrite's template, whose operands are in `it` nodes.
Node Builder::build(Node node, std::int64_t first) {
  const Span span = node.span;
  if (node.is(Op::it)) return std::move(node[0]);
  if (node.is(Op::text)) return text(std::move(node.text), span);
  if (is_literal(node.op)) return node;
  if (node.is(Op::update)) {
    return update(
        std::move(node[0][0][0]),
        [&](Node old) {
          node[0][0][0] = std::move(old);
          return build(std::move(node[0]), first);
        },
        span);
  }
  if (node.is(Op::concat) && node.size() == 3)
    node = at(span,
              make(Op::concat, at(span, make(Op::concat, std::move(node[0]), std::move(node[1]))),
                   std::move(node[2])));
  for (Node& operand : node.operands) operand = build(std::move(operand), first);
  if (is_comparison(node.op)) return compare(node.op, std::move(node[0]), std::move(node[1]), span);
  if (node.is(Op::assign)) return assign(std::move(node[0]), std::move(node[1]), span);
  if (is_operation(node.op)) return apply(node.op, std::move(node.operands), span, first);
  node.type = kBoolean;
  return node;
}

Node Builder::rewrite(const ir::Operation& row, const Nodes& operands, Span span,
                      std::int64_t first) {
  std::vector<int> uses(operands.size());
  Nodes made;
  bool tangled = depth_ > kDeepestRewrite;
  row.rewrite.fill(
      [&](int hole, Nodes& nodes) {
        tangled |= uses[hole]++ > 0 && count_nodes(operands[hole]) > kMostRepeatedNodes;
        nodes.push_back(make(Op::it, operands[hole]));
      },
      span, made);
  if (tangled) return fault(operands[0], operands[0].type, "is too tangled");
  ++depth_;
  Node built = build(std::move(made[0]), first);
  --depth_;
  return built;
}

Node Builder::apply(Op op, Nodes operands, Span span, std::int64_t first) {
  const bool is_cpp = unit_.semantics.is_cpp;
  if (std::ranges::any_of(operands, [&](const Node& operand) { return is_foreign(operand); }) &&
      (is_foreign(operands[0]) || op <= Op::shift_right))
    return foreign_operation(op, std::move(operands), span);
  if (is_cpp && depth_ == 0) weigh_digits(op, operands, span);
  if (std::optional<Node> adapted = adapt(op, operands, span)) return std::move(*adapted);
  if (std::optional<Node> made = on_collections(op, operands, span)) return std::move(*made);
  std::array<Shape, kMostOperands> shapes;
  const std::size_t count = std::min(operands.size(), kMostOperands);
  for (std::size_t i = 0; i < count; ++i)
    shapes[i] = is_foreign(operands[i]) ? Shape() : shape_of(operands[i]);
  const ir::Operation* row =
      count == operands.size() ? best_row(op, std::span(shapes).first(count), is_cpp) : nullptr;
  if (row == nullptr) {
    std::string name(name_of(op));
    std::ranges::replace(name, '_', ' ');
    if (operands.empty())
      return fault(at(span, {op}), kInteger, "lacks a value for '" + name + "'");
    for (const Node& operand : operands) unit_.blame_root(operand);
    return fault(operands[0], kInteger,
                 fmt::format("is {}, which '{}' cannot take{}", spell(program_, operands[0].type),
                             name, count > 1 ? " with " + spell(program_, operands[1].type) : ""));
  }
  if (row->changes_first && !is_place(operands[0])) {
    const TypeId type = operands[0].type;
    if (row->result.has(Kind::nothing) || op == Op::get_line)
      return fault(operands[0], kNothing, "cannot be changed");
    operands[0] = typed(Op::temporary, type, span, std::move(operands[0]));
  }
  ++depth_;
  for (std::size_t i = 0; i < count; ++i) {
    const ir::Pattern& pattern = row->operands[i];
    const TypeId whole = operands[0].type;
    TypeId wanted = operands[i].type;
    if (pattern.role == Role::kinds && !pattern.has(shapes[i].kind))
      wanted = ir::type_of(nearest_kind(pattern, shapes[i], is_cpp));
    if (pattern.role == Role::same) wanted = whole;
    if (pattern.role == Role::item) wanted = types_.item(whole);
    if (pattern.role == Role::key) wanted = types_.key(whole);
    if (pattern.role == Role::leaf) wanted = leaf_of(whole);
    if (is_cpp && operands[i].type == kReal && wanted == kInteger && op <= Op::shift_right)
      unit_.guess(span, kSmallGuess);
    operands[i] = convert(std::move(operands[i]), wanted);
  }
  --depth_;
  if (row->how == ir::Operation::How::rewrite) return rewrite(*row, operands, span, first);
  const TypeId whole = operands.empty() ? kNothing : operands[0].type;
  const auto list_of = [&](TypeId item) {
    return types_.list_of(item, unit_.semantics.first_index.value_or(0));
  };
  const Role role = row->result.role;
  const TypeId result = role == Role::kinds   ? ir::type_of(row->result.kinds[0])
                        : role == Role::same  ? whole
                        : role == Role::item  ? types_.item(whole)
                        : role == Role::items ? list_of(types_.item(whole))
                        : role == Role::keys  ? list_of(types_.key(whole))
                                              : list_of(role == Role::texts ? kText : kInteger);
  Node made{.op = op,
            .operands = std::move(operands),
            .number = first,
            .id = row->id,
            .type = result,
            .span = span};
  if (is_cpp && result == kText) return cast(std::move(made), kBytes);
  return made;
}

}  // namespace nlpt::sema
