// Declarations as people write them, with parts of a type on both sides of the name.
#include "sema/definitions.h"

namespace nlpt::sema {
namespace {

bool is_open_type(const Node& type) { return type.is(Op::any_type) || type.is(Op::no_type); }

// `array of integers` with the bounds that were written after the name, or after the type.
Node refined(Node general, Node detail) {
  if (general.is(Op::refine)) general = refined(std::move(general[0]), std::move(general[1]));
  if (is_open_type(detail)) return general;
  if (detail.is(Op::filled)) {
    detail[0] = refined(std::move(general), std::move(detail[0]));
    return detail;
  }
  if (general.is(Op::filled)) {
    general[0] = refined(std::move(general[0]), std::move(detail));
    return general;
  }
  if (detail.is(Op::list_of) && general.size() == 1) {
    general[0] = std::move(detail[0]);
    return general;
  }
  if (!detail.is(Op::array_of) || !is_open_type(detail[0])) return detail;
  const Node* item = &general;
  for (std::size_t depth = 1; depth < detail.size() && item->is(Op::list_of); ++depth)
    item = &(*item)[0];
  detail[0] = *item;
  return detail;
}

}  // namespace

Node with_bounds(Node type, const Node& declarator) {
  if (type.is(Op::refine)) type = refined(std::move(type[0]), std::move(type[1]));
  if (declarator.is(Op::initial) || (declarator.is(Op::by_reference) && declarator.size() == 1))
    return with_bounds(std::move(type), declarator[0]);
  Node array = at(declarator.span, {Op::array_of});
  std::size_t unsized = 0;
  for (const Node* part = &declarator; part->is(Op::index); part = &(*part)[0]) {
    unsized += part->size() == 1 ? 1 : 0;
    array.operands.insert(array.operands.begin(), part->operands.begin() + 1, part->operands.end());
  }
  // In C++, `vector<int> a[5]` is five lists.
  const bool wraps = type.number == kCppType;
  if (unsized > 0) {
    for (std::size_t i = type.is(Op::list_of) && !wraps ? 1 : 0; i < unsized + array.size(); ++i)
      type = at(declarator.span, make(Op::list_of, std::move(type)));
    return type;
  }
  if (array.operands.empty()) return type;
  array.operands.insert(array.operands.begin(), Node{Op::any_type});
  if (!wraps) return refined(std::move(type), std::move(array));
  array[0] = std::move(type);
  return array;
}

void split_declaration(Node declaration, Nodes& out) {
  const Span span = declaration.span;
  if (declaration.is(Op::constant)) {
    Node type = declaration.size() > 2 ? std::move(declaration[2]) : Node{Op::any_type};
    Node single =
        at(span, make(Op::declare, root_of(declaration[0]),
                      with_bounds(std::move(type), declaration[0]), std::move(declaration[1])));
    single.number = kConstant;
    return out.push_back(std::move(single));
  }
  for (std::size_t i = 1; i < declaration.size(); ++i) {
    Node& declarator = declaration[i];
    Node single =
        at(span, make(Op::declare, root_of(declarator), with_bounds(declaration[0], declarator)));
    Node* valued =
        declarator.is(Op::by_reference) && declarator.size() == 1 ? &declarator[0] : &declarator;
    if (valued != &declarator || (valued->is(Op::initial) && (*valued)[0].is(Op::by_reference)))
      single.number = kReference;
    Node& type = single[1];
    if (valued->is(Op::initial)) {
      Node& value = (*valued)[1];
      if (type.is(Op::array_of) && type.size() == 2 && type[0].is(Op::character_type) &&
          value.is(Op::braces) && value.size() == 1 && value[0].is(Op::text))
        value = Node(std::move(value[0]));
      // `{0}` clears a whole table.
      if (type.is(Op::array_of) && type.size() > 2 &&
          (value.is(Op::braces) || value.is(Op::list)) && value.size() == 1 &&
          value[0].is_integer(0))
        value = Node(std::move(value[0]));
      if (type.is(Op::array_of) && (is_literal(value.op) || value.is(Op::infinity)) &&
          !(value.is(Op::text) && type[0].is(Op::character_type))) {
        type = at(span, make(Op::filled, std::move(type), std::move(value)));
      } else {
        single.operands.push_back(std::move(value));
      }
    } else if (type.is(Op::filled) && (type[0].op < Op::list_of || type[0].is(Op::name))) {
      Node value = std::move(type[1]);
      type = Node(std::move(type[0]));
      single.operands.push_back(std::move(value));
    }
    out.push_back(std::move(single));
  }
}

}  // namespace nlpt::sema
