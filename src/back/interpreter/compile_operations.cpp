// The rows of operations.inc, and everything else that changes a place.
#include <algorithm>

#include "interpreter/compiler.h"
#include "interpreter/routines.h"
#include "ir/operations.h"

namespace nlpt::vm {
namespace {

using ir::Kind;
using ir::Op;

// The rows that have an instruction, by their first operand. The others call a routine.
struct Direct {
  Op op;
  Kind first;
  std::size_t operands;
  Code code;
};

constexpr Direct kDirect[] = {
    {Op::add, Kind::integer, 2, Code::add},
    {Op::subtract, Kind::integer, 2, Code::subtract},
    {Op::multiply, Kind::integer, 2, Code::multiply},
    {Op::negate, Kind::integer, 1, Code::negate},
    {Op::truncated_divide, Kind::integer, 2, Code::quotient},
    {Op::remainder, Kind::integer, 2, Code::remainder},
    {Op::floor_divide, Kind::integer, 2, Code::floor_quotient},
    {Op::modulo, Kind::integer, 2, Code::modulo},
    {Op::bit_and, Kind::integer, 2, Code::bit_and},
    {Op::bit_or, Kind::integer, 2, Code::bit_or},
    {Op::xor_, Kind::integer, 2, Code::bit_xor},
    {Op::shift_left, Kind::integer, 2, Code::shift_left},
    {Op::shift_right, Kind::integer, 2, Code::shift_right},
    {Op::min, Kind::integer, 2, Code::least},
    {Op::max, Kind::integer, 2, Code::greatest},
    {Op::add, Kind::real, 2, Code::add_real},
    {Op::subtract, Kind::real, 2, Code::subtract_real},
    {Op::multiply, Kind::real, 2, Code::multiply_real},
    {Op::divide, Kind::real, 2, Code::divide_real},
    {Op::negate, Kind::real, 1, Code::negate_real},
    {Op::length, Kind::list, 1, Code::list_size},
    {Op::length, Kind::bytes, 1, Code::byte_size},
    {Op::length, Kind::text, 1, Code::text_length},
    {Op::character_at, Kind::text, 2, Code::character_at},
    {Op::slice, Kind::text, 3, Code::substring},
    {Op::contains, Kind::map, 2, Code::has_key},
    {Op::contains, Kind::set, 2, Code::has_key},
    {Op::lookup, Kind::map, 2, Code::look_up},
};

Code code_for(const ir::Node& node, Kind first) {
  for (const Direct& row : kDirect) {
    if (row.op == node.op && row.first == first && row.operands == node.size()) return row.code;
  }
  return Code::routine;
}

}  // namespace

Compiler::Value Compiler::operation(const Node& node) {
  if (ir::operations()[node.id].changes_first) return change(node);
  if (node.is(Op::copy)) return value(node[0]);
  const Operands given = operands(node);
  const Kind first = node.size() > 0 ? kind(node[0]) : Kind::nothing;
  const int result = temp();
  emit_result(code_for(node, first), result, given[0].reg, given[1].reg, given[2].reg, given[3].reg)
      .routine = routine_for(node.id, first);
  for (const Value each : given) drop(each);
  return {result, counted(node.type)};
}

Compiler::Value Compiler::run_routine(Routine routine, TypeId result, int b, int c, int d) {
  Instruction& made = emit_result(Code::routine, temp(), b, c, d);
  made.routine = routine;
  return {made.a, counted(result)};
}

// The other operands are held, since any of them may be a part of what is changed.
Compiler::Value Compiler::change(const Node& node) {
  const TypeId type = node[0].type;
  const bool grows = node.is(Op::resize) && node.size() == 2;
  const TypeId item = program_.types.item(type);
  const bool effects =
      (grows && needs_making(item)) ||
      std::ranges::any_of(node.operands, [&](const Node& each) { return has_effects(each); });
  const Path place = path(node[0], effects);
  Operands given;
  for (std::size_t at = 1; at < node.size(); ++at)
    given.at(at) = operand(node[at], effects || counted(node[at].type));
  if (grows) given[2] = fresh(item);
  if (!node.is(Op::get_line) && !node.is(Op::clear)) check_set(place);
  Value result{constant(0)};
  if (node.is(Op::clear)) {
    store(place, type, constant(0));
  } else if (const int container = own_part(place, place.steps.size(), temp());
             node.is(Op::append)) {
    append(type, container, node[1], take(given[1], node[1].type));
  } else {
    emit(Code::own, container, 0, 0, 0, type);
    result = {temp(), counted(node.type)};
    emit(Code::routine, result.reg, container, given[1].reg, given[2].reg, given[3].reg).routine =
        routine_for(node.id, kind(node[0]));
    for (const Value each : given) drop(each);
  }
  changed(place);
  finish(place);
  return result;
}

// Takes over the value.
void Compiler::append(TypeId type, int container, const Node& item, Value value) {
  const Kind whole = program_.types.kind(type);
  if (shape(type).form == Form::list && whole != Kind::max_heap) {
    emit(Code::push, container, value.reg, 0, 0, type);
    return;
  }
  if (is_string(whole)) {
    emit(counted(item.type) ? Code::append_text : Code::append_byte, container, value.reg, 0, 0,
         type);
  } else {
    emit(Code::own, container, 0, 0, 0, type);
    run_routine(whole == Kind::max_heap ? push_on_heap : add_to_table, type, container, value.reg);
  }
  drop(value);
}

Compiler::Value Compiler::assign(const Node& node, bool wanted) {
  if (!wanted && append_in_place(node)) return {constant(0)};
  const TypeId type = node[0].type;
  const Value given = take(operand(node[1], has_effects(node[0])), type);
  Value result{constant(0)};
  if (wanted)
    result = {emit(counted(type) ? Code::retain : Code::move, temp(), given.reg).a, counted(type)};
  const Path place = path(node[0], false);
  store(place, type, given.reg);
  changed(place, &node[1]);
  finish(place);
  return result;
}

Compiler::Value Compiler::update(const Node& node, bool wanted) {
  if (!wanted && append_in_place(node)) return {constant(0)};
  const TypeId type = node[0].type;
  const Code copy = counted(type) ? Code::retain : Code::move;
  const Path place = path(node[0], has_effects(node[0]) || has_effects(node[1]));
  const Value result = wanted ? Value{temp(), counted(type)} : Value{constant(0)};
  if (wanted && node.number == 1) emit(copy, result.reg, read(place));
  currents_.push_back(&place);
  const Value given = take(value(node[1]), type);
  currents_.pop_back();
  if (wanted && node.number != 1) emit(copy, result.reg, given.reg);
  store(place, type, given.reg);
  changed(place);
  finish(place);
  return result;
}

// `s = s + a + b`, or the same as an update, without copying `s`.
bool Compiler::append_in_place(const Node& node) {
  std::vector<const Node*> pieces;
  const Node* start = &uncast(program_, node[1]);
  for (; start->is(Op::concat); start = &uncast(program_, (*start)[0]))
    pieces.insert(pieces.begin(), &(*start)[1]);
  if (pieces.empty() || !counted(start->type)) return false;
  const Node& target = uncast(program_, node[0]);
  const bool effects =
      std::ranges::any_of(pieces, [&](const Node* piece) { return has_effects(*piece); });
  const bool is_update = node.is(Op::update);
  if (is_update ? !start->is(Op::current) : *start != target || has_effects(target)) return false;
  if (effects && (program_.checked || !is_update)) {
    // The old value is read before the pieces, so they must have no way to change it.
    const bool is_private = target.is(Op::variable) && !variables_[target.id].boxed &&
                            variables_[target.id].collection == nullptr &&
                            program_.symbols[target.id].storage != ir::Symbol::Storage::global;
    const auto names = [&](const Node* piece) {
      return any_node(*piece, [&](const Node& part) { return part == target; });
    };
    if (!is_private || std::ranges::any_of(pieces, names)) return false;
  }

  const Path place = path(target, effects || has_effects(target));
  check_set(place);
  if (is_update) currents_.push_back(&place);
  const bool is_list = kind(target) == Kind::list;
  std::vector<Value> values;
  values.reserve(pieces.size());
  for (const Node* piece : pieces)
    values.push_back(operand(*piece, pieces.size() > 1 || is_list || place.grows()));
  if (is_update) currents_.pop_back();
  const int container = own_part(place, place.steps.size(), temp());
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (is_list) {
      emit(Code::own, container, 0, 0, 0, target.type);
      run_routine(extend_list, target.type, container, values[at].reg);
      drop(values[at]);
    } else {
      append(target.type, container, *pieces[at], values[at]);
    }
  }
  changed(place);
  finish(place);
  return true;
}

void Compiler::swap(const Node& node) {
  const TypeId type = node[0].type;
  const Path places[] = {path(node[0], true), path(node[1], true)};
  int values[2];
  for (const int at : {0, 1}) {
    check_set(places[at]);
    values[at] = hold({read(places[at])}, type).reg;
  }
  last_result_ = 0;
  for (const int at : {0, 1}) {
    store(places[at], type, values[1 - at]);
    changed(places[at]);
  }
  for (const Path& place : places) finish(place);
}

Compiler::Value Compiler::input(const Node& node, bool wanted) {
  const Site site = site_;
  const int mark = top_;
  for (const Node& target : node.operands) {
    const Path place = path(target, false);
    const int old = read(place);
    site_.node = &target;
    store(place, target.type, run_routine(read_into, target.type, old, constant(wanted)).reg);
    changed(place);
    finish(place);
    site_ = site;
    top_ = mark;
  }
  return wanted ? run_routine(input_is_good, node.type) : Value{constant(0)};
}

}  // namespace nlpt::vm
