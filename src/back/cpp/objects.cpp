// Containers, records, objects and calls.
#include <algorithm>
#include <utility>

#include "cpp/values.h"

namespace nlpt::cpp {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

// The library's templates that would take a call from the user's function of the same name. Sorted.
constexpr std::string_view kGreedyNames[] = {
    "apply", "begin", "data", "end",  "exchange", "forward", "invoke", "make_pair", "max",
    "min",   "move",  "next", "prev", "quoted",   "ref",     "tie",    "visit",
};

}  // namespace

Fragment Values::offset(const Node& node, std::int64_t added) {
  const auto [base, rest] = ir::add_offset(node, added);
  if (base == nullptr) return integer_literal(rest);
  if (rest == 0) return write(*base, Use::operand);
  const bool subtracts = rest < 0 && rest != INT64_MIN;
  return infix(write(*base, Use::operand), subtracts ? "-" : "+",
               integer_literal(subtracts ? -rest : rest));
}

Fragment Values::item(const Node& node) {
  const Fragment whole = operand(node, 0, Use::exact);
  const Fragment key = key_of(node);
  if (!moves_place(node, 1, 0)) return item_of(node, whole, key);
  return item_of(node, whole, kept(key, unit_.type(node[1].type), "key"));
}

Fragment Values::key_of(const Node& node) {
  const ir::Type& type = program_.types[node[0].type];
  return type.kind == Kind::list ? offset(node[1], -type.first) : write(node[1], Use::operand);
}

Fragment Values::settled(const Node& place, const Effect& meanwhile) {
  if (place.is(Op::index) || place.is(Op::element)) {
    const Fragment whole = settled(place[0], meanwhile);
    Fragment key = key_of(place);
    if (!unit_.effects.is_steady(place[1], meanwhile))
      key = kept(key, unit_.type(place[1].type), "key");
    return item_of(place, whole, key);
  }
  if (place.is(Op::field) && is_projection(program_, place) && is_projection(program_, place[0])) {
    return {settled(place[0], meanwhile).at(Level::postfix) + '.' +
            unit_.names.fields[program_.types[place[0].type].definition][place.id]};
  }
  const Effect finding = unit_.effects.of_finding(place);
  const Fragment found = write(place, Use::exact);
  const bool may_move = finding.writes != 0 || finding.calls || finding.clashes(meanwhile);
  return may_move ? kept(found, "auto&&", "place") : found;
}

Fragment Values::item_of(const Node& node, const Fragment& whole, const Fragment& key) {
  if (node.is(Op::element)) {
    const Fragment arguments[] = {whole, key};
    return called(unit_.support.use("element_at"), arguments);
  }
  if (program_.kind(node[0]) != Kind::list || !program_.checked) {
    return {whole.at(Level::postfix) + '[' + key.at(Level::assignment) + ']'};
  }
  unit_.may_throw = true;
  return called(whole.at(Level::postfix) + ".at", key);
}

std::vector<Fragment> Values::list_arguments(const Node& node) {
  std::vector<Fragment> arguments;
  if (!program_.checked) {
    arguments.push_back(offset(node[0], node.number));
  } else {
    const Fragment size = operand(node, 0, Use::operand);
    const double known = literal_number(node[0]).value_or(-1);
    constexpr double kMostItems = 1e9;  // That checked_size allows.
    arguments.push_back(known >= 0 && known <= kMostItems ? size : checked("checked_size", size));
  }
  // Copies of one record are not the same as records that each work out their own fields.
  const bool has_records = !program_.records.empty() && !unit_.is_scalar(node[1].type) &&
                           !ir::is_plain(program_.kind(node[1])) &&
                           program_.kind(node[1]) != Kind::reference;
  if (!is_default(node[1]) || has_records) arguments.push_back(write(node[1], Use::operand));
  return arguments;
}

std::optional<Fragment> Values::braced(const Node& node) {
  const Kind kind = program_.kind(node);
  const bool is_adaptor = kind == Kind::stack || kind == Kind::queue || kind == Kind::max_heap;
  if (!node.is(Op::make) || is_adaptor || unit_.type(node.type) == "auto") return std::nullopt;
  const bool is_inert = unit_.effects.of(node).writes == 0;
  std::vector<Fragment> items;
  for (std::size_t i = 0; i < node.size(); ++i) {
    const Use use =
        ir::is_literal(node[i].op) || literal_number(node[i]) ? Use::operand : Use::exact;
    std::optional<Fragment> inner;
    // One item in two pairs of braces could also be taken for a copy.
    if (is_inert && (node.size() > 1 || kind == Kind::map)) inner = braced(node[i]);
    if (!inner) inner = is_inert ? write(node[i], use) : operand(node, i, use);
    items.push_back(std::move(*inner));
  }
  return Fragment{'{' + listed(items) + '}'};
}

Fragment Values::made(const Node& node) {
  const Kind kind = program_.kind(node);
  if (kind == Kind::tuple) {
    return called(node.size() == 2 ? "std::make_pair" : "std::make_tuple",
                  operands(node, Use::exact));
  }
  const std::string& type = unit_.type(node.type);
  if (node.size() == 0) return {type + "()"};
  if (const std::optional<Fragment> items = braced(node)) return {type + items->text};
  const std::string item = '<' + unit_.type(node[0].type) + '>';
  const std::string items = item + '{' + listed(operands(node, Use::exact)) + '}';
  if (kind == Kind::max_heap) return {type + "(std::less" + item + "(), std::vector" + items + ')'};
  return {type + "(std::deque" + items + ')'};
}

// The node's first operand, ready for a member's name.
std::string Values::member_of(const Node& node) {
  const Node* object = &node[0];
  if (is_this(program_, *object)) return "this->";
  const bool is_pointed = object->is(Op::pointee) && program_.kind(*object) == Kind::record;
  if (is_pointed)
    return checked("not_null", write((*object)[0], Use::exact)).at(Level::postfix) + "->";
  const Fragment whole = operand(node, 0, object->is(Op::cast) ? Use::operand : Use::exact);
  if (program_.kind(*object) != Kind::reference) return whole.at(Level::postfix) + '.';
  return checked("not_null", whole).at(Level::postfix) + "->";
}

Fragment Values::call(const Node& node) {
  const ir::Function& callee = program_.functions[node.id];
  const std::string& name = unit_.names.functions[node.id];
  if (callee.owner >= 0) {
    std::string target = member_of(node);
    if (callee.is_constructor || (node.is(Op::call_function) && unit_.survey.is_virtual[node.id])) {
      target += unit_.names.records[callee.owner] + "::";
    }
    return called(target + name, operands(node, Use::operand, 1));
  }
  if (function_ != ir::kMain && node.id > function_) unit_.needs_prototype[node.id] = true;
  const auto is_object = [&](const Node& argument) { return !unit_.is_scalar(argument.type); };
  const bool is_hidden =
      (program_.functions[function_].owner >= 0 && unit_.names.is_member(name)) ||
      (std::ranges::binary_search(kGreedyNames, name) &&
       std::ranges::any_of(node.operands, is_object));
  return called(is_hidden ? "::" + name : name, operands(node, Use::stored));
}

Fragment Values::new_object(const Node& node) {
  const bool is_direct = node.id < 0 || unit_.survey.has_real_constructors;
  const std::string maker = unit_.survey.pools_objects
                                ? unit_.support.use(is_direct ? "make" : "construct_new")
                            : is_direct ? "std::make_shared"
                                        : unit_.support.use("create");
  const std::string& name = unit_.names.records[program_.types[node.type].definition];
  return called(maker + '<' + name + '>', operands(node, Use::operand));
}

}  // namespace nlpt::cpp
