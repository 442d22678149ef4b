// An operation on a value that only the compiler understands stays C++.
#include <algorithm>
#include <array>

#include "sema/builder.h"

namespace nlpt::sema {
namespace {

struct Spelling {
  Op op;
  std::size_t operands;
  std::string_view code;
  Kind result = Kind::foreign;
};

// clang-format off
constexpr auto kSpellings = std::to_array<Spelling>({
    {Op::add, 2, "$0 + $1"}, {Op::subtract, 2, "$0 - $1"}, {Op::multiply, 2, "$0 * $1"},
    {Op::quotient, 2, "$0 / $1"}, {Op::remainder, 2, "$0 % $1"}, {Op::negate, 1, "-$0"},
    {Op::bit_and, 2, "$0 & $1"}, {Op::bit_or, 2, "$0 | $1"}, {Op::xor_, 2, "$0 ^ $1"},
    {Op::bit_not, 1, "~$0"}, {Op::shift_left, 2, "$0 << $1"}, {Op::shift_right, 2, "$0 >> $1"},
    {Op::index, 2, "$0[$1]"}, {Op::pointee, 1, "*$0"}, {Op::abs, 1, "abs($0)"},
    {Op::min, 2, "min($0, $1)"}, {Op::max, 2, "max($0, $1)"},
    {Op::equal, 2, "$0 == $1", Kind::boolean}, {Op::unequal, 2, "$0 != $1", Kind::boolean},
    {Op::less, 2, "$0 < $1", Kind::boolean}, {Op::at_most, 2, "$0 <= $1", Kind::boolean},
    {Op::greater, 2, "$0 > $1", Kind::boolean}, {Op::at_least, 2, "$0 >= $1", Kind::boolean},
    {Op::length, 1, "(long long)$0.size()", Kind::integer}, {Op::empty, 1, "$0.empty()", Kind::boolean},
    {Op::count, 2, "(long long)$0.count($1)", Kind::integer}, {Op::contains, 2, "$0.count($1) > 0", Kind::boolean},
    {Op::top, 1, "$0.top()"}, {Op::front, 1, "$0.front()"}, {Op::back, 1, "$0.back()"},
    {Op::clear, 1, "$0.clear()", Kind::nothing}, {Op::pop, 1, "$0.pop()", Kind::nothing},
    {Op::append, 2, "$0.push($1)", Kind::nothing}, {Op::erase, 2, "$0.erase($1)", Kind::nothing},
    {Op::index_of, 2, "$0.find($1)"}, {Op::swap, 2, "swap($0, $1)", Kind::nothing},
    {Op::input, 1, "(bool)(cin >> $0)", Kind::boolean}, {Op::output, 1, "cout << $0", Kind::nothing},
});
// clang-format on

}  // namespace

Node Builder::foreign(std::string code, Nodes operands, TypeId type, Span span) {
  return {.op = Op::foreign,
          .operands = std::move(operands),
          .text = std::move(code),
          .type = type,
          .span = span};
}

Node Builder::foreign_operation(Op op, Nodes operands, Span span) {
  const auto* found = std::ranges::find_if(kSpellings, [&](const Spelling& row) {
    return row.op == op && row.operands == operands.size();
  });
  if (found == kSpellings.end()) {
    // It may be a number or a text, which the compiler will see to.
    const bool has_foreign =
        std::ranges::any_of(operands, [&](const Node& one) { return is_foreign(one); });
    for (const ir::Operation& row : ir::operations_of(op)) {
      if (!has_foreign || row.operands.size() != operands.size() || row.operands[0].kinds.empty() ||
          !ir::is_plain(row.operands[0].kinds[0]))
        continue;
      for (std::size_t i = 0; i < operands.size(); ++i) {
        const ir::Pattern& pattern = row.operands[row.operands[i].kinds.empty() ? 0 : i];
        const Kind wanted = ir::is_plain(pattern.kinds[0]) ? pattern.kinds[0] : Kind::integer;
        if (is_foreign(operands[i]))
          operands[i] = convert(std::move(operands[i]), ir::type_of(wanted));
      }
      return apply(op, std::move(operands), span);
    }
    return fault(operands[0], kInteger, "cannot be used in this way");
  }
  // An array stands for its first position.
  for (Node& operand : operands) {
    if (is_c_text(operand.type) && op != Op::subtract)
      operand = convert(std::move(operand), kBytes);
    if (kind(operand) == Kind::list && op != Op::index && op != Op::append)
      operand = foreign("$0.begin()", nodes_of(std::move(operand)), unknown_type(), span);
  }
  return foreign(std::string(found->code), std::move(operands),
                 found->result == Kind::foreign ? unknown_type() : ir::type_of(found->result),
                 span);
}

}  // namespace nlpt::sema
