#include "python/phrase.h"

#include <fmt/format.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "ir/emitted.h"
#include "text/words.h"

namespace nlpt::python {
namespace {

const std::map<std::string_view, Binding>& operators() {
  using enum Binding;
  static const std::map<std::string_view, Binding> all = {
      {"or", either},     {"and", both},
      {"==", comparison}, {"!=", comparison},
      {"<", comparison},  {"<=", comparison},
      {">", comparison},  {">=", comparison},
      {"in", comparison}, {"not in", comparison},
      {"is", comparison}, {"is not", comparison},
      {"|", bit_or},      {"^", bit_xor},
      {"&", bit_and},     {"<<", shift},
      {">>", shift},      {"+", sum},
      {"-", sum},         {"*", product},
      {"/", product},     {"//", product},
      {"%", product},     {"**", power}};
  return all;
}

bool is_operator(std::string_view symbol) { return operators().contains(symbol); }

Binding tighter(Binding binding) { return static_cast<Binding>(static_cast<int>(binding) + 1); }

// A pattern's own looseness: that of any operator outside its brackets.
Binding binding_of(std::string_view pattern) {
  Binding loosest = pattern.starts_with("not ")                            ? Binding::negation
                    : pattern.starts_with('-') || pattern.starts_with('~') ? Binding::sign
                                                                           : Binding::atom;
  std::ptrdiff_t depth = 0;
  for (const std::string_view word : split_words(pattern)) {
    if (depth == 0 && is_operator(word)) loosest = std::min(loosest, operators().at(word));
    depth += std::ranges::count_if(word, [](char c) { return c == '(' || c == '['; });
    depth -= std::ranges::count_if(word, [](char c) { return c == ')' || c == ']'; });
  }
  return loosest;
}

}  // namespace

// Comparisons would chain, and ** groups to the right.
Phrase infix(const Phrase& left, std::string_view symbol, const Phrase& right) {
  const Binding binding = operators().at(symbol);
  const bool groups_left = binding != Binding::comparison && binding != Binding::power;
  return {fmt::format("{} {} {}", left.at(groups_left ? binding : tighter(binding)), symbol,
                      right.at(binding <= Binding::both ? binding : tighter(binding))),
          binding};
}

Phrase negation(const Phrase& test) {
  return {"not " + test.at(Binding::bit_or), Binding::negation};
}

std::string listed(const Phrases& items) {
  std::string text;
  for (const Phrase& item : items) text.append(text.empty() ? "" : ", ").append(item.text);
  return text;
}

Phrase called(std::string_view function, const Phrases& arguments) {
  return {fmt::format("{}({})", function, listed(arguments))};
}

Phrase tuple_of(const Phrases& parts) {
  return {'(' + listed(parts) + (parts.size() == 1 ? ",)" : ")")};
}

Phrase pasted(std::string_view pattern, const Phrases& operands) {
  if (pattern.size() > 6 && pattern[0] == '$' && pattern[pattern.size() - 2] == '$') {
    const std::string_view symbol = pattern.substr(3, pattern.size() - 6);
    if (is_operator(symbol))
      return infix(operands[pattern[1] - '0'], symbol, operands[pattern.back() - '0']);
  }
  Phrase result{"", binding_of(pattern)};
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '$') {
      result.text += pattern[at];
      continue;
    }
    const std::string_view before = pattern.substr(0, at);
    const Phrase& operand = operands[pattern[++at] - '0'];
    const char after = at + 1 < pattern.size() ? pattern[at + 1] : ' ';
    const bool is_opened = before.ends_with('(') || before.ends_with('[') ||
                           before.ends_with(", ") || before.ends_with(':');
    const bool is_closed = after == ')' || after == ']' || after == ',' || after == ':';
    const Binding least = after == '.' || after == '[' ? Binding::atom : Binding::power;
    result.text += is_opened && is_closed ? operand.text : operand.at(least);
  }
  return result;
}

Phrase integer_literal(std::int64_t number) {
  return {std::to_string(number), number < 0 ? Binding::sign : Binding::atom};
}

Phrase real_literal(double number) {
  if (!std::isfinite(number)) return {fmt::format("float(\"{}\")", number)};
  return {ir::real_digits(number), std::signbit(number) ? Binding::sign : Binding::atom};
}

Phrase text_literal(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<int>(text.size()), &status);
  const bool is_text = status != U_INVALID_CHAR_FOUND;
  std::string quoted = "\"";
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') {
      quoted.append({'\\', c});
    } else if (c == '\n' || c == '\t') {
      quoted += c == '\n' ? "\\n" : "\\t";
    } else if (code < ' ' || code == 0x7F || (code > 0x7F && !is_text)) {
      quoted += fmt::format("\\x{:02x}", code);
    } else {
      quoted += c;
    }
  }
  return {quoted + '"'};
}

std::string comment(std::string_view text) {
  const std::string line = ir::on_one_line(text);
  return line.empty() ? "#" : "# " + line;
}

}  // namespace nlpt::python
