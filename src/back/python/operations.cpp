// The operations: their rows, and the shorter Python that some have for some operands.
#include "ir/operations.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "python/values.h"
#include "text/words.h"

namespace nlpt::python {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

struct Row {
  Op op;
  std::string_view kinds;
  int count;
  std::string_view pattern;
};

constexpr Row kRows[] = {
#define ROW(op, kinds, count, pattern) {Op::op, kinds, count, pattern},
#include "python/rows.inc"
#undef ROW
};

// Files that are only read, written or added to are Python's own.
constexpr Row kTextFileRows[] = {
    {Op::open_file, "", -1, "open_text($0, $1)"},
    {Op::open_handle, "", -1, "open_text_again($0, $1)"},
    {Op::close_file, "", -1, "text_files.pop($0).close()"},
    {Op::end_of_file, "", -1, "end_of_file($0)"},
    {Op::line_from, "", -1, "line_from($0)"},
    {Op::line_to, "", -1, "print($1, file=text_files[$0], flush=True)"},
};

std::string_view pattern_of(const Node& node, Kind first, bool has_text_files) {
  const auto* for_text = std::ranges::find(kTextFileRows, node.op, &Row::op);
  if (has_text_files && for_text != std::end(kTextFileRows)) return for_text->pattern;
  for (const Row& row : kRows) {
    if (row.op != node.op || (row.count >= 0 && row.count != std::ssize(node))) continue;
    if (row.kinds.empty() || std::ranges::count(split_words(row.kinds), name_of(first)) > 0)
      return row.pattern;
  }
  throw std::logic_error("no Python for " + std::string(name_of(node.op)));
}

// Whether it has each operand once, and in order.
bool keeps_order(std::string_view pattern) {
  char last = 0;
  for (std::size_t at = pattern.find('$'); at != pattern.npos; at = pattern.find('$', at + 1)) {
    if (pattern[at + 1] <= std::exchange(last, pattern[at + 1])) return false;
  }
  return true;
}

bool is_never_negative(const Node& node) {
  switch (node.op) {
    case Op::integer:
      return node.number >= 0;
    case Op::length:
    case Op::abs:
      return true;
    case Op::add:
    case Op::multiply:
    case Op::truncated_divide:
    case Op::remainder:
      return std::ranges::all_of(node.operands, is_never_negative);
    default:
      return false;
  }
}

bool is_some_text(const Node& node) {
  return node.is(Op::cast) ? is_some_text(node[0])
                           : (node.is(Op::text) || node.is(Op::character)) && !node.text.empty();
}

}  // namespace

// Python makes a real of an integer by itself, where it meets a real or a function of reals.
Phrases Values::operands_of_row(const Node& node) {
  const auto is_widened = [&](const Node& part) {
    return part.is(Op::cast) && program_.kind(part) == Kind::real &&
           program_.kind(part[0]) == Kind::integer;
  };
  const bool gives_real = node.is(Op::divide) || node.is(Op::real_power) ||
                          (node.op >= Op::sqrt && node.op <= Op::hypot);
  const bool is_mixed =
      ((node.op >= Op::add && node.op <= Op::multiply) || ir::is_comparison(node.op)) &&
      !std::ranges::all_of(node.operands, is_widened);
  const Kind first = node.size() > 0 ? program_.kind(node[0]) : Kind::nothing;
  const bool is_keyed = (first == Kind::set || first == Kind::map) && ir::is_operation(node.op);
  Phrases all;
  for (std::size_t i = 0; i < node.size(); ++i) {
    const bool is_kept = (node.is(Op::append) || node.is(Op::insert_at)) && i + 1 == node.size();
    if (is_widened(node[i]) && (gives_real || is_mixed)) {
      all.push_back(write(node[i][0]));
    } else if (is_keyed && i == 1 && node[1].type != node[0].type) {
      all.push_back(as_key(node[i]));
    } else {
      all.push_back(is_kept ? stored(node[i]) : operand(node, i));
    }
  }
  return all;
}

Phrase Values::apply_row(const Node& node, Kind first, Phrases arguments) {
  const std::string pattern = unit_.support.use(pattern_of(node, first, unit_.has_text_files));
  if (node.is(Op::fill) && node.size() == 2) {
    int depth = 0;
    for (ir::TypeId type = node[0].type; type != node[1].type; type = program_.types.item(type))
      ++depth;
    arguments.push_back(integer_literal(depth));
  } else if (node.is(Op::lookup) || (node.is(Op::resize) && node.size() == 2)) {
    arguments.push_back(unit_.default_of(program_.types.item(node[0].type)));
  }
  const bool operands_act = std::ranges::any_of(
      node.operands, [&](const Node& part) { return unit_.effects.of(part).writes != 0; });
  if (!operands_act || keeps_order(pattern)) return pasted(pattern, arguments);
  Phrases names;
  for (std::size_t i = 0; i < arguments.size(); ++i) names.push_back({fmt::format("_{}", i)});
  return called(fmt::format("(lambda {}: {})", listed(names), pasted(pattern, names).text),
                arguments);
}

std::optional<Phrase> Values::idiom(const Node& node) {
  const auto with = [&](std::string_view pattern) { return pasted(pattern, operands(node)); };
  switch (node.op) {
    case Op::copy:
      return stored(node[0]);
    case Op::read_line:
      if (!unit_.reads_words) return Phrase{"input()"};
      break;
    case Op::negate:
      if (node[0].is(Op::integer) && node[0].number >= 0) return integer_literal(-node[0].number);
      break;
    case Op::truncated_divide:
    case Op::remainder:
      if (is_never_negative(node)) return with(node.is(Op::remainder) ? "$0 % $1" : "$0 // $1");
      break;
    case Op::power:
      if (is_never_negative(node[1])) return with("$0 ** $1");
      break;
    case Op::split:
    case Op::replace:
      if (node.size() > 1 && is_some_text(node[1]))
        return with(node.is(Op::split) ? "$0.split($1)" : "$0.replace($1, $2)");
      break;
    case Op::code:
      if (node[0].is(Op::cast) && program_.kind(node[0][0]) == Kind::character)
        return with("ord($0)");
      break;
    case Op::with_places:
      if (node[1].is(Op::integer) && node[1].number >= 0)
        return called("format", {write(node[0]), {fmt::format("\".{}f\"", node[1].number)}});
      break;
    case Op::slice:
      if (node.size() < 3 || program_.kind(node[0]) == Kind::bytes ||
          unit_.effects.of(node).writes != 0 || unit_.effects.of(node[1]).calls) {
        break;
      }
      if (node[1].is_integer(0)) return with("$0[:$2]");
      return pasted("$0[$1:$2]",
                    {write(node[0]), write(node[1]),
                     node[2].is(Op::integer)   ? offset(node[1], node[2].number)
                     : node[1].is(Op::integer) ? offset(node[2], node[1].number)
                                               : infix(write(node[1]), "+", write(node[2]))});
    default:
      break;
  }
  return std::nullopt;
}

Phrase Values::operation(const Node& node) {
  if (std::optional<Phrase> shorter = idiom(node)) return std::move(*shorter);
  const Kind first = node.size() > 0 ? program_.kind(node[0]) : Kind::nothing;
  const bool is_keyed = first == Kind::set || first == Kind::map;
  if (first == Kind::heap || first == Kind::max_heap ||
      (!is_keyed && ir::orders_its_operand(node.op))) {
    unit_.order(node[0].type, node.span.line);
  }
  const Phrase result = apply_row(node, first, operands_of_row(node));
  // What leaves a set is no longer a key.
  const bool leaves_keys = is_keyed && (node.is(Op::pop_front) || node.is(Op::pop_back));
  return leaves_keys ? copied(result, node.type) : result;
}

// A string cannot change, so another takes its place.
Phrase Values::edit_text(const Node& node, Steps& steps, bool is_wanted) {
  ir::Effect meanwhile = unit_.effects.of(node);
  const Location place = locate(node[0], steps, &meanwhile);
  Phrases arguments{place.value};
  for (std::size_t i = 1; i < node.size(); ++i) {
    const Phrase value = write(node[i]);
    arguments.push_back(unit_.effects.of(node[i]).writes != 0 || unit_.effects.of(node[i]).calls
                            ? keep(value, "value", steps)
                            : value);
  }
  Phrase result{is_wanted ? "None" : ""};
  if (node.is(Op::append) || node.is(Op::clear) || node.is(Op::remove)) {
    store(place,
          pasted(node.is(Op::append)  ? "$0 + $1"
                 : node.is(Op::clear) ? "\"\""
                                      : "$0.replace($1, \"\", 1)",
                 arguments),
          steps);
    return result;
  }
  const Phrase letters = arguments[0] = keep(called("list", {place.value}), "letters", steps);
  const Phrase edit = apply_row(node, Kind::list, arguments);
  if (is_wanted) result = keep(edit, "result", steps);
  if (!is_wanted) steps.push_back({edit.text, edit});
  store(place, called("\"\".join", {letters}), steps);
  return result;
}

}  // namespace nlpt::python
