#include "ir/node.h"

#include <fmt/format.h>

#include <limits>
#include <unordered_map>

namespace nlpt::ir {
namespace {

struct Shape {
  std::string_view name;
  std::size_t fewest;
  std::size_t most;
};

constexpr std::size_t N = std::numeric_limits<std::size_t>::max();

constexpr Shape kShapes[] = {
#define OP(name, fewest, most) {#name, fewest, most},
#include "ir/ops.inc"
#undef OP
};

std::string in_quotes(std::string_view text, char quote) {
  std::string result(1, quote);
  for (const char c : text) {
    if (c == quote || c == '\\' || c == '\n' || c == '\t') result += '\\';
    result += c == '\n' ? 'n' : c == '\t' ? 't' : c;
  }
  return result + quote;
}

}  // namespace

std::string_view name_of(Op op) {
  const std::string_view name = kShapes[static_cast<std::size_t>(op)].name;
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

std::optional<Op> op_named(std::string_view name) {
  static const auto ops = [] {
    std::unordered_map<std::string_view, Op> all;
    for (std::size_t i = 0; i < std::size(kShapes); ++i)
      all[name_of(static_cast<Op>(i))] = static_cast<Op>(i);
    return all;
  }();
  const auto found = ops.find(name);
  return found == ops.end() ? std::nullopt : std::optional(found->second);
}

bool takes(Op op, std::size_t operands) {
  const Shape& shape = kShapes[static_cast<std::size_t>(op)];
  return operands >= shape.fewest && operands <= shape.most;
}

bool Node::operator==(const Node& other) const {
  return op == other.op && number == other.number && real == other.real && id == other.id &&
         text == other.text && operands == other.operands;
}

std::size_t count_nodes(const Node& node) {
  std::size_t count = 0;
  for_each_node(node, [&](const Node&) { ++count; });
  return count;
}

std::string to_string(const Node& node) {
  switch (node.op) {
    case Op::name:
      return node.text;
    case Op::integer:
      return std::to_string(node.number);
    case Op::real:
      return fmt::format("{:#}", node.real);
    case Op::boolean:
      return node.number != 0 ? "true" : "false";
    case Op::text:
      return in_quotes(node.text, '"');
    case Op::character:
      return in_quotes(node.text, '\'');
    default:
      break;
  }
  std::string text(name_of(node.op));
  if (!node.text.empty()) text += '<' + node.text + '>';
  if (node.id >= 0) text += fmt::format("#{}", node.id);
  if (node.number != 0) text += fmt::format(":{}", node.number);
  return text + '(' + to_string(node.operands) + ')';
}

std::string to_string(const Nodes& nodes) {
  std::string text;
  for (const Node& node : nodes) text += (text.empty() ? "" : ", ") + to_string(node);
  return text;
}

}  // namespace nlpt::ir
