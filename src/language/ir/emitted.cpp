#include "ir/emitted.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/words.h"

namespace nlpt::ir {
namespace {

struct Relation {
  std::string_view symbol;
  Op opposite;
};

// From Op::equal on.
constexpr Relation kRelations[] = {
    {"==", Op::unequal}, {"!=", Op::equal},  {"<", Op::at_least},
    {"<=", Op::greater}, {">", Op::at_most}, {">=", Op::less},
};

const Relation& relation_of(Op op) {
  return kRelations[static_cast<int>(op) - static_cast<int>(Op::equal)];
}

constexpr Op kOrdering[] = {
    Op::min,          Op::max,    Op::lower_bound, Op::upper_bound,     Op::index_of_min,
    Op::index_of_max, Op::sorted, Op::sort,        Op::sort_descending, Op::next_permutation,
    Op::pop_min,      Op::pop_max};

}  // namespace

std::string ascii_name(std::string_view name) {
  constexpr std::string_view kLatin =
      "AAAAAAACEEEEIIIIDNOOOOO_OUUUUYTsaaaaaaaceeeeiiiidnooooo_ouuuuyty";
  std::string text;
  for (std::size_t at = 0; at < name.size(); ++at) {
    char c = name[at];
    if (c == '\xC3' && at + 1 < name.size()) c = kLatin[name[++at] & 0x3F];
    if (!is_name_character(c)) c = '_';
    if (c != '_' || (!text.empty() && text.back() != '_')) text += c;
  }
  return text.empty() || (text[0] >= '0' && text[0] <= '9') ? 'v' + text : text;
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  return std::string(trim(line));
}

std::string real_digits(double number) {
  std::string text = fmt::format("{}", number);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return text;
}

std::string_view comparison_symbol(Op comparison) { return relation_of(comparison).symbol; }

std::optional<Op> opposite_comparison(const Program& program, const Node& test) {
  if (!is_comparison(test.op)) return std::nullopt;
  // A real that is not a number is neither less than another nor at least as great.
  if (test.op > Op::unequal && program.kind(test[0]) != Kind::integer) return std::nullopt;
  return relation_of(test.op).opposite;
}

bool orders_its_operand(Op op) { return std::ranges::count(kOrdering, op) > 0; }

OffsetSum add_offset(const Node& integer, std::int64_t added) {
  if (added == 0) return {&integer};
  std::int64_t total = 0;
  if (integer.is(Op::integer) && !__builtin_add_overflow(integer.number, added, &total))
    return {nullptr, total};
  if ((integer.is(Op::add) || integer.is(Op::subtract)) && integer[1].is(Op::integer)) {
    const std::int64_t last = integer[1].number;
    const bool overflows = integer.is(Op::add) ? __builtin_add_overflow(added, last, &total)
                                               : __builtin_sub_overflow(added, last, &total);
    if (!overflows) return add_offset(integer[0], total);
  }
  return {&integer, added};
}

bool has_else_line(const Node& branch, const Node& otherwise) {
  const int line = otherwise.span.line;
  return line != branch.span.line && (otherwise.size() == 0 || line != otherwise[0].span.line);
}

}  // namespace nlpt::ir
