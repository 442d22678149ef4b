// Functions and statements.

#include <algorithm>

#include "sema/lowering.h"

namespace nlpt::sema {
namespace {

Node* last_act(Node& block) {
  const auto last = std::find_if_not(block.operands.rbegin(), block.operands.rend(), is_note);
  return last == block.operands.rend() ? nullptr : &*last;
}

// A call of the function itself, as its last act, is meant as its result.
void return_last_calls(Node& node, int function) {
  if (node.is(Op::call_function) && node.id == function) {
    const Span span = node.span;
    node = at(span, make(Op::return_, std::move(node)));
  } else if (Node* last = node.is(Op::block) ? last_act(node) : nullptr) {
    return_last_calls(*last, function);
  } else if (node.is(Op::branch)) {
    for (Node& way : std::span(node.operands).subspan(1)) return_last_calls(way, function);
  }
}

// As a `return` that is indented too far makes it.
bool ends_on_first_turn(Node& loop) {
  const Node* last = loop.operands.back().is(Op::block) ? last_act(loop.operands.back()) : nullptr;
  return last != nullptr && last->is(Op::return_) && last->span.line != loop.span.line &&
         !any_node(loop,
                   [](const Node& node) { return node.is(Op::continue_) || node.is(Op::go_to); });
}

bool has_idle_part(const Node& node) {
  if (node.is(Op::sequence))
    return has_idle_part(node[0]) || (has_idle_part(node[1]) && !is_literal(node[1].op));
  if (node.is(Op::and_) || node.is(Op::or_) || node.is(Op::choose)) return !has_effect(node);
  const Node shallow{node.op};
  return node.type != kNothing && !has_effect(shallow) && !(node.is(Op::cast) && has_effect(node));
}

}  // namespace

void Lowering::run() {
  program_.checked = !is_cpp();
  for (std::size_t id = 0; id < program_.functions.size(); ++id) {
    for_each_node(program_.functions[id].body, [&](const Node& node) {
      formats_output_ |= node.is(Op::foreign) && node.text.starts_with("cout");
      const bool is_text = node.is(Op::text) || node.is(Op::character);
      spaces_its_text_ |= is_text && node.text.size() > 1 &&
                          (node.text.starts_with(' ') || node.text.ends_with(' '));
      seeks_spaces_ |=
          node.is(Op::split) || node.is(Op::is_space) ||
          ((is_comparison(node.op) || node.is(Op::contains) || node.is(Op::index_of)) &&
           node[1].text == " ");
    });
  }
  find_talkers();
  settle_types();
  const int count = static_cast<int>(program_.functions.size());
  result_used_.resize(count);
  for (int id = 0; id < count; ++id) function(id);
  finish_results();
  offer_retypings();
}

void Lowering::function(int id) {
  function_ = build_.function = id;
  Node written = std::move(program_.functions[id].body);
  if (!unit_.is_exam() && program_.functions[id].result != kNothing) return_last_calls(written, id);
  Nodes objects;
  make_implied_objects(written, objects);
  Node body = block(written);
  body.operands.insert(body.operands.begin(), objects.begin(), objects.end());
  if (Node* last = last_act(body); id == ir::kMain && last != nullptr && last->is(Op::stop))
    last->op = Op::note;
  program_.functions[id].body = std::move(body);
}

// A variable that is given attributes outside any loop, and never an object, has one of its own.
void Lowering::make_implied_objects(const Node& written, Nodes& out) {
  if (is_written_loop(written) || is_cpp()) return;
  for (const Node& part : written.operands) make_implied_objects(part, out);
  if (!changes_first(written) || !written[0].is(Op::member) || !starts_empty(written[0], 0)) return;
  const Node holder = build_.variable(root_of(written[0]).id, written.span);
  const auto is_made = [&](const Node& made) { return made[0].id == holder.id; };
  if (kind(holder) == Kind::reference && program_.symbols[holder.id].function == function_ &&
      program_.records[types_[holder.type].definition].line == ir::kNoLine &&
      std::ranges::none_of(out, is_made))
    out.push_back(
        build_.assign(holder, typed(Op::new_object, holder.type, holder.span), holder.span));
}

// A function whose result nothing uses may end without one.
void Lowering::finish_results() {
  for (std::size_t id = 1; id < result_used_.size(); ++id) {
    ir::Function& function = program_.functions[id];
    const bool stated = unit_.slots[unit_.headers[id].slot].stated;
    if (function.result == kNothing || result_used_[id] || stated || function.owner >= 0 ||
        !program_.has_main)
      continue;
    if (const Node* last = last_act(function.body); last == nullptr || !last->is(Op::return_))
      function.body.operands.push_back(make(Op::return_, typed(Op::fresh, function.result, {})));
  }
}

Node Lowering::block(Node& written) {
  Node made = at(written.span, {Op::block});
  made.operands.reserve(written.size());
  for (Node& next : written.operands) statement(next, made.operands);
  return made;
}

void Lowering::statement(Node& node, Nodes& out) {
  const Span span = node.span;
  const auto add = [&](Op op, auto... operands) {
    out.push_back(at(span, make(op, std::move(operands)...)));
  };
  const bool is_loop = is_written_loop(node);
  loops_ += is_loop ? 1 : 0;
  if (is_loop && !is_cpp() && ends_on_first_turn(node))
    unit_.guess(last_act(node.operands.back())->span, 0,
                "it is inside the loop, which therefore ends on its first turn");
  switch (node.op) {
    case Op::block:
      // Each variable is a symbol of its own by now, so a bare block holds nothing in.
      out.push_back(at(span, {Op::note}));
      for (Node& inner : node.operands) statement(inner, out);
      break;
    case Op::note:
    case Op::label:
    case Op::go_to:
    case Op::break_:
    case Op::continue_:
    case Op::stop:
      node.type = kNothing;
      out.push_back(std::move(node));
      break;
    case Op::missing:
      node.size() == 0 ? add(Op::missing) : add(Op::missing, block(node[0]));
      break;
    case Op::branch: {
      Node made = at(span, make(Op::branch, test(node[0])));
      made.operands.push_back(block(node[1]));
      if (node.size() == 3)
        node[2].is(Op::block) ? made.operands.push_back(block(node[2]))
                              : statement(node[2], made.operands);
      out.push_back(std::move(made));
      break;
    }
    case Op::while_loop:
      add(Op::while_loop, test(node[0]), block(node[1]));
      break;
    case Op::do_loop:
      if (node[1].is(Op::boolean) && node[1].number == 1) {
        add(Op::while_loop, test(node[1]), block(node[0]));
      } else {
        add(Op::do_loop, block(node[0]), test(node[1]));
      }
      break;
    case Op::c_loop: {
      Node start = block(node[0]);
      // A loop starts with declarations of one type, or with none.
      const auto is_alike = [&](const Node& part) {
        return part.is(Op::define) &&
               program_.symbols[part.id].type == program_.symbols[start[0].id].type;
      };
      const bool any_define =
          std::ranges::any_of(start.operands, [](const Node& part) { return part.is(Op::define); });
      if (any_define && !(start[0].is(Op::define) && std::ranges::all_of(start.operands, is_alike)))
        std::ranges::move(std::exchange(start.operands, {}), std::back_inserter(out));
      add(Op::c_loop, std::move(start), test(node[1]), block(node[2]), block(node[3]));
      break;
    }
    case Op::for_:
      counted_loop(node, out);
      break;
    case Op::times: {
      Node one = at(span, ir::make_integer(1));
      add(Op::count_loop, build_.new_variable("i", kInteger, span), one,
          whole_number(value(node[0])), one, block(node[1]));
      break;
    }
    case Op::each:
    case Op::each_at:
      each_loop(node, out);
      break;
    case Op::read_array:
    case Op::fill_range:
      each_element(node, out);
      break;
    case Op::declare:
      declaration(node, out);
      break;
    case Op::return_:
      result(node, out);
      break;
    case Op::print:
    case Op::write:
    case Op::stream:
    case Op::prompt:
    case Op::write_to:
      print(node, out);
      break;
    case Op::read:
      read(place(node[0]), node.size() > 1 ? node[1].op : Op::any_type, out);
      break;
    case Op::read_from:
    case Op::get_record:
    case Op::put_record:
      records(node, out);
      break;
    case Op::input:
      out.push_back(stream_input(node, true));
      break;
    default:
      effect(node, out);
  }
  loops_ -= is_loop ? 1 : 0;
}

void Lowering::effect(Node& node, Nodes& out) {
  const Span span = node.span;
  if (node.is(Op::assign) && aliases(node[0], node[1])) {
    const Node target = value(node[0]);
    program_.symbols[target.id].by_reference = true;
    return out.push_back(build_.define(target, build_.convert(place(node[1]), target.type)));
  }
  if (node.is(Op::assign) && changes_set(node, out)) return;
  const int callee = node.is(Op::call_function) ? node.id : -1;
  const bool was_used = callee >= 0 && result_used_[callee];
  // As a statement, `a && (b = 1)` does assign.
  const bool was_effect = std::exchange(in_effect_, node.is(Op::and_) || node.is(Op::or_));
  Node made = value(node);
  in_effect_ = was_effect;
  if (callee >= 0) result_used_[callee] = was_used;
  if (made.is(Op::foreign)) made.number = 1;
  if (has_idle_part(made)) {
    if (is_cpp() || is_place(made) || is_literal(made.op) || is_comparison(made.op)) {
      unit_.fault(span, Problem::wording, "it does nothing");
    } else {
      unit_.guess(span, kWildGuess, "its value is not used");
    }
  }
  // A swap that needs a variable of its own is a block.
  if (made.is(Op::block)) return void(std::ranges::move(made.operands, std::back_inserter(out)));
  out.push_back(std::move(made));
}

// A name that is given one list for good, where a change through either name would show.
bool Lowering::aliases(const Node& place, const Node& source) const {
  if (!unit_.semantics.assignment_aliases || !place.is(Op::variable) ||
      !root_of(source).is(Op::variable) || !(source.is(Op::variable) || source.is(Op::index)))
    return false;
  const ir::Symbol& symbol = program_.symbols[place.id];
  const Facts& own = unit_.facts[place.id];
  const Facts& other = unit_.facts[root_of(source).id];
  return ir::is_container(types_.kind(symbol.type)) &&
         symbol.storage == ir::Symbol::Storage::local && !own.declared && own.assignments == 1 &&
         other.assignments <= 1 &&
         (source.is(Op::variable) ? loops_ == 0 && (own.changed_in_part || other.changed_in_part) &&
                                        !unit_.slots[place.type].has(kSetLike | kRanked | kSearched)
                                  : own.changed_in_part);
}

void Lowering::declaration(Node& node, Nodes& out) {
  const int slot = node[0].type;
  const Node variable = value(node[0]);
  ir::Symbol& symbol = program_.symbols[variable.id];
  if (variable.type == kNothing)
    return void(build_.fault(variable, kNothing, "cannot hold a value"));
  if (symbol.by_reference && symbol.storage != ir::Symbol::Storage::parameter) {
    Node source = place(node[2]);
    program_.symbols[variable.id].by_reference = source.type == variable.type && is_place(source);
    return out.push_back(build_.define(variable, build_.convert(std::move(source), variable.type)));
  }
  const bool is_c_text = build_.is_c_text(variable.type) && node.size() > 2 &&
                         unit_.slots.kind(node[2].type) == Kind::bytes;
  const bool was_sound = !unit_.has_fault(node.span);
  Node start =
      is_c_text ? created(node[1], variable.type, slot) : initial_value(node, variable.type, slot);
  if (was_sound && unit_.has_fault(node.span)) unit_.blame(variable.id);
  Node made =
      start.is(Op::fresh) ? build_.define(variable) : build_.define(variable, std::move(start));
  made.span = node.span;
  out.push_back(std::move(made));
  if (is_c_text) {
    program_.symbols[variable.id].constant = false;
    out.push_back(build_.assign(variable, value(node[2]), node.span));
  }
}

void Lowering::result(Node& node, Nodes& out) {
  const Span span = node.span;
  const TypeId wanted = program_.functions[function_].result;
  std::optional<Node> given;
  if (node.size() > 0) given = value(node[0]);
  if (wanted != kNothing) {
    if (!given)
      unit_.guess(span, kFairGuess,
                  is_cpp() || !unit_.slots[unit_.headers[function_].slot].stated
                      ? ""
                      : "it returns no value");
    const bool was_sound = !unit_.has_fault(span);
    if (given && given->type == kNothing && has_effect(*given))
      out.push_back(*std::exchange(given, {}));
    out.push_back(at(span, make(Op::return_, given ? build_.convert(std::move(*given), wanted)
                                                   : typed(Op::fresh, wanted, span))));
    if (was_sound && unit_.has_fault(span))
      build_.fault({.op = Op::call_function, .id = function_, .span = span}, wanted, "");
    return;
  }
  if (given && function_ != ir::kMain && given->type != kNothing) {
    unit_.guess(span, kSmallGuess);
    if (!given->is_integer(0)) {
      unit_.fault(span, Problem::wrong_type, "its function returns nothing");
      build_.fault({.op = Op::call_function, .id = function_, .span = span}, wanted, "");
    }
  } else if (given && given->type != kNothing && !is_literal(given->op) &&
             !given->is(Op::sequence) && !given->is(Op::foreign)) {
    unit_.guess(span, kSmallGuess,
                "outside a function, 'return' ends the program and prints nothing");
  } else if (given && (given->is(Op::text) || given->is(Op::character))) {
    unit_.guess(span, kWildGuess,
                "outside a function, 'return' ends the program and prints nothing");
  }
  if (given && has_effect(*given)) out.push_back(std::move(*given));
  out.push_back(at(span, {function_ == ir::kMain ? Op::stop : Op::return_}));
}

void lower(Unit& unit) { Lowering(unit).run(); }

}  // namespace nlpt::sema
