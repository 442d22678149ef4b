// Loops that count, and loops over a collection.

#include "sema/lowering.h"
#include "sema/mentions.h"

namespace nlpt::sema {
namespace {

// Whether a written statement may change the variable.
bool changes(const Node& node, int symbol, Access access = Access::read) {
  if (node.is(Op::variable)) return node.id == symbol && access != Access::read;
  for (std::size_t i = 0; i < node.size(); ++i) {
    if (changes(node[i], symbol, access_to(node, i, access))) return true;
  }
  return false;
}

// `n` of `n - 1`.
const Node& without_offset(const Node& bound) {
  const bool is_shifted = (bound.is(Op::add) || bound.is(Op::subtract)) && bound[1].is(Op::integer);
  return is_shifted ? without_offset(bound[0]) : bound;
}

}  // namespace

// As `for j = n to i + 1` does, inside `for i = 1 to n`.
bool Lowering::runs_back_to_counter(const Node& loop) const {
  const Node& last = without_offset(loop[2]);
  const auto outer = last.is(Op::variable) ? rising_.find(last.id) : rising_.end();
  return outer != rising_.end() && outer->second == without_offset(loop[1]);
}

Node Lowering::counter_step(Node& loop, bool& down) {
  Node& step = loop[4];
  const Span span = loop.span;
  if (step.is(Op::unsaid)) {
    if ((unit_.semantics.loose_loops || is_cpp()) && loop[2].is(Op::integer)) {
      down = loop[1].is(Op::integer)
                 ? loop[1].number > loop[2].number
                 : loop[2].number <= 1 && !unit_.fork(span, Fork::direction, kClose);
    } else if (unit_.semantics.loose_loops && !is_cpp() && runs_back_to_counter(loop)) {
      down = !unit_.fork(span, Fork::direction, kClose);
    }
    return at(span, ir::make_integer(down ? -1 : 1));
  }
  if (step.is(Op::gap)) {
    const Node& second = step[1];
    if (second.is(Op::add) && second[0] == step[0]) return value(step[1][1]);
    if (second.is(Op::integer) && step[0].is(Op::integer))
      return shifted(value(step[1]), -step[0].number);
    return build_.call(Op::subtract, span, value(step[1]), value(step[0]));
  }
  Node size = value(step.is(Op::downwards) ? step[0] : step);
  down = step.is(Op::downwards) || (size.is(Op::integer) && size.number < 0);
  if (!step.is(Op::downwards) || (size.is(Op::integer) && size.number < 0)) return size;
  return size.is(Op::integer) ? at(span, ir::make_integer(-size.number))
                              : build_.call(Op::negate, span, std::move(size));
}

void Lowering::counted_loop(Node& loop, Nodes& out) {
  const Span span = loop.span;
  bool down = false;
  Node step = counter_step(loop, down);
  bool inclusive = !loop[3].is(Op::before);
  if (loop[3].is(Op::unsaid) && !down) {
    const bool to_length = loop[1].is_integer(0) && loop[2].is(Op::length);
    const bool is_english = unit_.semantics.division == ir::Semantics::Division::declared;
    const bool open = loop[1].is_integer(0) && is_english && !loop[2].is(Op::subtract);
    const bool close = open || is_cpp() || (to_length && !unit_.is_exam());
    inclusive = unit_.fork(span, Fork::bound, close ? kClose : kRemote, !close,
                           !(to_length && unit_.semantics.loose_loops));
  }
  const bool rises = !down && loop[0].is(Op::variable) && !loop[2].is(Op::integer);
  if (rises) rising_[loop[0].id] = without_offset(loop[2]);
  Node counter = place(loop[0]);
  Node first = value(loop[1]);
  Node last = value(loop[2]);
  const TypeId type =
      counter.type == kReal && (first.type == kReal || step.type == kReal) ? kReal : kInteger;
  Node body = block(loop.operands.back());
  if (rises) rising_.erase(counter.id);
  // Letters and the values of an enumeration are counted by their numbers.
  if (counter.type != type || !counter.is(Op::variable)) {
    const Node number =
        build_.new_variable(counter.type == kCharacter ? "code" : "turn", type, span);
    Node current = number;
    if (ir::is_string(kind(counter)) && ir::is_string(kind(first))) {
      first = build_.call(Op::code, span, std::move(first));
      last = build_.call(Op::code, span, std::move(last));
      current = build_.call(Op::character_of, span, number);
    }
    const bool is_changed = counter.is(Op::variable) && counter.type == kReal && type == kInteger;
    if (!is_changed) {
      body.operands.insert(body.operands.begin(),
                           build_.assign(std::move(counter), std::move(current), span));
      counter = number;
    }
  }
  const TypeId as = counter.type;
  if (as == kInteger && last.type == kReal)
    last = build_.call(down == inclusive ? Op::ceil : Op::floor, span, std::move(last));
  Node made =
      at(span, make(Op::count_loop, std::move(counter), build_.convert(std::move(first), as),
                    build_.convert(std::move(last), as), build_.convert(std::move(step), as),
                    std::move(body)));
  made.number = inclusive ? 0 : 1;
  out.push_back(std::move(made));
}

// A block likely means to change the collection if changing its item is its last act, which would
// otherwise be lost.
bool Lowering::changes_items(const Node& loop) {
  if (loop[0].is(Op::by_reference)) return true;
  const Node& body = loop.operands.back();
  if (!loop[0].is(Op::variable) || is_cpp() || !changes(body, loop[0].id)) return false;
  // A row or a record that is changed in part is the collection's own, wherever lists are shared.
  if (!ir::is_plain(unit_.slots.kind(loop[0].type)))
    return unit_.facts[loop[0].id].changed_in_part && unit_.semantics.lists_by_reference;
  if (!unit_.semantics.each_changes_items) return false;
  const Node* last = &body;
  while ((last->is(Op::block) || last->is(Op::branch)) && last->size() > 0)
    last = &last->operands.back();
  const bool is_last_act = (last->is(Op::assign) || last->is(Op::update) || last->is(Op::add_to)) &&
                           changes(*last, loop[0].id);
  return unit_.fork(loop.span, Fork::item_or_copy, is_last_act ? kClose : kRemote, false,
                    is_last_act);
}

void Lowering::each_loop(Node& loop, Nodes& out) {
  const Span span = loop.span;
  if (loop[1].is(Op::range) && loop.is(Op::each)) {
    Node counted =
        at(span, make(Op::for_, std::move(loop[0]), std::move(loop[1][0]), std::move(loop[1][1]),
                      Node{Op::through}, at(span, ir::make_integer(1)), std::move(loop[2])));
    return counted_loop(counted, out);
  }
  bool by_reference = changes_items(loop);
  Node& bound = loop[0].is(Op::by_reference) ? loop[0][0] : loop[0];
  const Node& root = root_of(loop[1]);
  const bool calls = any_node(loop.operands.back(), [](const Node& node) {
    return node.is(Op::call_function) || node.is(Op::method);
  });
  // Looking a key up may add it.
  const bool looks_up = unit_.slots.kind(loop[1].type) == Kind::map &&
                        any_node(loop.operands.back(), [&](const Node& node) {
                          return node.is(Op::index) && node[0] == loop[1];
                        });
  // Any call, or a change through another name, may reach an attribute.
  const auto is_member = [](const Node& node) { return node.is(Op::member); };
  const auto resizes = [&](const Node& node) {
    return changes_first(node) && !ir::is_plain(unit_.slots.kind(node[0].type)) &&
           any_node(node[0], is_member);
  };
  const bool is_reached =
      any_node(loop[1], is_member) && (calls || any_node(loop.operands.back(), resizes));
  const bool may_change =
      is_reached ? true
      : !root.is(Op::variable)
          ? root.is(Op::pointee)
          : looks_up || changes(loop.operands.back(), root.id) ||
                (calls && program_.symbols[root.id].storage != ir::Symbol::Storage::local);
  const std::int64_t first = layout_of(unit_, loop[1].type).first;
  Node whole = by_reference ? place(loop[1]) : value(loop[1]);
  const Kind kind = this->kind(whole);
  if (kind == Kind::map && !bound.is(Op::tuple) && !is_cpp())
    whole = build_.call(Op::keys, span, std::move(whole));
  if (kind == Kind::stack || kind == Kind::queue || kind == Kind::max_heap)
    whole = build_.call(Op::values, span, std::move(whole));
  if (kind == Kind::character) whole = build_.convert(std::move(whole), kText);
  if (!ir::is_container(kind) && !ir::is_string(kind))
    whole = build_.fault(whole, types_.list_of(kInteger), "has no items to go through");
  by_reference &= is_place(whole) && (kind == Kind::list || kind == Kind::bytes);
  const TypeId type = whole.type;
  if (may_change && (is_place(whole) || root_of(whole).is(Op::lookup)) && !by_reference &&
      !is_cpp())
    whole = build_.call(Op::copy, span, std::move(whole));
  const TypeId item_type = types_.kind(type) == Kind::map
                               ? types_.intern({Kind::tuple, types_[type].parts})
                               : types_.item(type);
  Nodes start;
  Node item = bound.is(Op::tuple) ? Node() : value(bound);
  if (item.type != item_type || !item.is(Op::variable)) {
    const Node own = build_.new_variable(bound.is(Op::tuple) ? "entry" : "item", item_type, span);
    if (!bound.is(Op::tuple)) start.push_back(build_.assign(std::move(item), own, span));
    for (std::size_t i = 0; bound.is(Op::tuple) && i < bound.size(); ++i) {
      Node part = at(span, make(Op::part_of, make(Op::it, own),
                                ir::make_integer(static_cast<std::int64_t>(i))));
      start.push_back(build_.assign(value(bound[i]), value(part), span));
    }
    item = own;
  }
  if (loop.is(Op::each_at)) {
    const Node position = value(loop[2]);
    out.push_back(build_.assign(position, at(span, ir::make_integer(first - 1)), span));
    start.push_back(
        build_.update(position, [](Node old) { return shifted(std::move(old), 1); }, span));
  }
  Node body = block(loop.operands.back());
  body.operands.insert(body.operands.begin(), start.begin(), start.end());
  out.push_back(at(span, make(Op::each_loop, std::move(item), std::move(whole), std::move(body))));
  out.back().number = by_reference ? 1 : 0;
}

// Reads or sets each element of an array, which gets its size here if no line gives it one.
void Lowering::each_element(Node& node, Nodes& out) {
  const Span span = node.span;
  int slot = node[0].type;
  const bool is_made =
      unit_.slots[slot].has(kAllocated) && !(node[0].is(Op::variable) && starts_empty(node[0], 1));
  Node element = place(node[0]);
  if (!is_made && kind(element) == Kind::list) {
    Node type = at(span, {Op::array_of, {node.operands.begin() + 1, node.operands.end()}});
    type[0] = {Op::any_type};
    out.push_back(build_.assign(element, created(type, element.type, slot), span));
  }
  Nodes* body = &out;
  for (std::size_t i = 2; i < node.size(); ++i) {
    if (kind(element) != Kind::list && kind(element) != Kind::map)
      element = build_.fault(element, types_.list_of(kInteger), "is no array");
    const bool ranged = node[i].is(Op::range);
    const std::int64_t first = types_[element.type].first;
    const Node counter =
        build_.new_variable(std::string(1, static_cast<char>('i' + (i - 2) % 8)), kInteger, span);
    body->push_back(
        at(span, make(Op::count_loop, counter,
                      ranged ? whole_number(value(node[i][0])) : at(span, ir::make_integer(first)),
                      ranged ? whole_number(value(node[i][1]))
                             : shifted(whole_number(value(node[i])), first - 1),
                      at(span, ir::make_integer(1)), at(span, {Op::block}))));
    body = &body->back()[4].operands;
    const TypeId item = types_.item(element.type);
    Node key =
        build_.convert(counter, kind(element) == Kind::map ? types_.key(element.type) : kInteger);
    element = typed(Op::index, item, span, std::move(element), std::move(key));
  }
  if (node.is(Op::fill_range))
    return body->push_back(build_.assign(std::move(element), value(node[1]), span));
  read(std::move(element), node[1].is(Op::line_type) ? Op::line_type : Op::word_type, *body);
}

}  // namespace nlpt::sema
