#include "sema/unit.h"

#include <algorithm>
#include <cctype>

#include "ir/effects.h"
#include "ir/operations.h"
#include "text/words.h"

namespace nlpt::sema {
namespace {

template <class Items>
int find_named(const Items& items, std::string_view name, auto is_wanted) {
  int alike = -1;
  for (int i = 0; i < std::ssize(items); ++i) {
    if (!is_wanted(items[i]) || !same_name(items[i].name, name)) continue;
    if (items[i].name == name) return i;
    if (alike < 0) alike = i;
  }
  return alike;
}

}  // namespace

void Unit::fault(Span span, Problem problem, std::string message) {
  if (span.line == ir::kNoLine || analysis.lines[span.line].fault) return;
  analysis.lines[span.line].fault =
      program.diagnostic(Severity::untranslated, problem, span, std::move(message));
}

// Only the grammar's reading is sure enough to put the fault down to the writer.
void Unit::error(Span span, Problem problem, std::string message) {
  if (span.line == ir::kNoLine || analysis.lines[span.line].fault) return;
  fault(span, problem, std::move(message));
  const int reading = choices.readings[span.line];
  if (reading != kNoReading && listing.lines[span.line].readings[reading].from_grammar)
    analysis.lines[span.line].fault->severity = Severity::error;
}

void Unit::guess(Span span, float cost, std::string doubt) {
  if (span.line == ir::kNoLine) return;
  LineReport& line = analysis.lines[span.line];
  line.cost += cost;
  if (line.doubt.empty()) line.doubt = std::move(doubt);
}

void Unit::warn(Span span, std::string message) {
  span.end = 0;
  Diagnostic warning =
      program.diagnostic(Severity::warning, Problem::ambiguous, span, std::move(message));
  if (analysis.warnings.empty() || analysis.warnings.back().message != warning.message)
    analysis.warnings.push_back(std::move(warning));
}

bool Unit::fork(Span span, Fork fork, float cost, bool repair, bool usual) {
  if (span.line == ir::kNoLine) return usual;
  LineReport& line = analysis.lines[span.line];
  const bool taken = choices.forks.contains({span.line, fork});
  if (std::ranges::find(line.turns, fork, &Turn::fork) == line.turns.end()) {
    line.turns.push_back({fork, cost, repair, usual != taken});
    if (taken) line.cost += cost;
  }
  return usual != taken;
}

void Unit::blame(int symbol) {
  if (!facts[symbol].declared || program.symbols[symbol].line == ir::kNoLine) return;
  analysis.blamed_lines.push_back(program.symbols[symbol].line);
  analysis.blamed.push_back(key_of(symbol));
}

void Unit::blame_root(const Node& place) {
  if (const Node& root = root_of(place); root.is(Op::variable)) blame(root.id);
}

int Unit::add_symbol(ir::Symbol symbol) {
  if (const std::size_t mark = symbol.name.find('#'); mark != std::string::npos) {
    symbol.name.erase(mark);
    symbol.is_own = true;
  }
  program.symbols.push_back(std::move(symbol));
  facts.emplace_back();
  return static_cast<int>(facts.size()) - 1;
}

Node Unit::new_name(std::string_view stem) {
  return ir::make_name(std::string(stem) + '#' + std::to_string(names_++));
}

VariableKey Unit::key_of(int symbol) const {
  const ir::Symbol& known = program.symbols[symbol];
  return {known.function == ir::kMain ? ir::kNoLine : program.functions[known.function].line,
          known.name};
}

int Unit::record_named(std::string_view name) const {
  return find_named(program.records, name, [](const ir::Record&) { return true; });
}

int Unit::field_named(int record, std::string_view name) const {
  return find_named(program.records[record].fields, name, [](const ir::Field&) { return true; });
}

int Unit::method_named(int record, std::string_view name) const {
  for (; record >= 0; record = program.records[record].parent) {
    const int found = find_named(program.functions, name, [&](const ir::Function& method) {
      return method.owner == record;
    });
    if (found >= 0) return found;
  }
  return -1;
}

bool Unit::inherits(int record, int ancestor) const {
  while (record >= 0 && record != ancestor) record = program.records[record].parent;
  return record >= 0;
}

std::string Unit::attribute_key(const std::string& name) const {
  return semantics.caseless || name.size() > 1 ? lower_case(name) : name;
}

const Node& root_of(const Node& place) {
  switch (place.op) {
    case Op::index:
    case Op::element:
    case Op::member:
    case Op::field:
    case Op::part:
    case Op::part_of:
    case Op::initial:
    case Op::top:
    case Op::front:
    case Op::back:
      return root_of(place[0]);
    case Op::by_reference:
      return place.operands.empty() ? place : root_of(place[0]);
    default:
      return place;
  }
}

bool is_place(const Node& node) {
  const Node& root = root_of(node);
  return root.is(Op::name) || root.is(Op::variable) || root.is(Op::pointee);
}

bool is_written_loop(const Node& node) {
  return node.is(Op::while_loop) || node.is(Op::do_loop) || node.is(Op::c_loop) ||
         (node.op >= Op::for_ && node.op <= Op::each_at);
}

bool looks_in(const Node& node) {
  return node.is(Op::top) || node.is(Op::front) || node.is(Op::back);
}

bool changes_first(const Node& node) {
  switch (node.op) {
    case Op::add_to:
    case Op::put:
    case Op::read:
    case Op::read_array:
    case Op::fill_range:
    case Op::assign:
      return true;
    default:
      break;
  }
  if (!is_operation(node.op)) return false;
  const std::span<const ir::Operation> rows = ir::operations_of(node.op);
  return !rows.empty() && rows[0].changes_first;
}

bool has_effect(const Node& node) {
  return any_node(node, [](const Node& part) {
    switch (part.op) {
      case Op::update:
      case Op::swap:
      case Op::call:
      case Op::method:
      case Op::call_function:
      case Op::call_method:
      case Op::new_object:
      case Op::input:
      case Op::user_input:
      case Op::get_next:
      case Op::random:
      case Op::foreign:
        return true;
      default:
        return changes_first(part) || (part.op >= Op::read_integer && !part.is(Op::more_input));
    }
  });
}

bool is_sum_after_text(const Node& node) {
  return node.is(Op::add) && node[1].is(Op::integer) && node[0].is(Op::add) &&
         ir::contains(node[0][0], Op::text);
}

bool spells_a_number(const Node& node) {
  return (node.is(Op::text) || node.is(Op::character)) &&
         node.text.find_first_of("0123456789") != std::string::npos &&
         node.text.find_first_not_of("0123456789.-") == std::string::npos;
}

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(
      a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

Node shifted(Node node, std::int64_t amount) {
  constexpr std::int64_t kFoldable = std::int64_t{1} << 61;
  const auto is_small = [](const Node& part) {
    return part.is(Op::integer) && part.number > -kFoldable && part.number < kFoldable;
  };
  if (amount == 0) return node;
  const Span span = node.span;
  if (is_small(node)) return at(span, ir::make_integer(node.number + amount));
  if ((node.is(Op::add) || node.is(Op::subtract)) && node.size() == 2 && is_small(node[1]))
    return shifted(std::move(node[0]), amount + (node.is(Op::add) ? 1 : -1) * node[1].number);
  const Op op = amount > 0 ? Op::add : Op::subtract;
  Node sum = at(span, make(op, std::move(node), at(span, ir::make_integer(std::abs(amount)))));
  sum.type = ir::type_of(Kind::integer);
  sum.id = ir::operations_of(op)[0].id;
  return sum;
}

}  // namespace nlpt::sema
