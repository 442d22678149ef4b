#include "cpp/fragment.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "text/words.h"

namespace nlpt::cpp {
namespace {

constexpr std::pair<std::string_view, Level> kOperators[] = {
    {"+", Level::sum},       {"-", Level::sum},          {"*", Level::product},
    {"/", Level::product},   {"%", Level::product},      {"<", Level::relation},
    {"<=", Level::relation}, {">", Level::relation},     {">=", Level::relation},
    {"==", Level::equality}, {"!=", Level::equality},    {"<<", Level::shift},
    {">>", Level::shift},    {"&", Level::bit_and},      {"^", Level::bit_xor},
    {"|", Level::bit_or},    {"&&", Level::logical_and}, {"||", Level::logical_or},
    {",", Level::comma},
};

Level level_of(std::string_view symbol) {
  const auto* row = std::ranges::find(kOperators, symbol, [](const auto& r) { return r.first; });
  return row == std::end(kOperators) ? Level::assignment : row->second;
}

Level tighter(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

// That of the loosest operator outside brackets; or a looser one, where the text leaves doubt.
Level level_of_pattern(std::string_view code) {
  constexpr std::string_view kSymbols = "+-*/%<>=!&|^~?,";
  Level level = code.starts_with('(') ? Level::unary : Level::postfix;
  int depth = 0;
  for (std::size_t at = 0; at < code.size();) {
    std::size_t end = skip_quoted(code, at);
    if (end == at && depth == 0 && kSymbols.find(code[at]) != std::string_view::npos) {
      end = std::min(code.find_first_not_of(kSymbols, at), code.size());
      const std::string_view symbol = code.substr(at, end - at);
      if (symbol != "->") level = std::min(level, at == 0 ? Level::unary : level_of(symbol));
    } else if (end == at) {
      const char c = code[end++];
      if (c == '(' || c == '[' || c == '{') ++depth;
      if (c == ')' || c == ']' || c == '}') --depth;
      if (c == ' ' && depth == 0) level = std::min(level, Level::unary);
    }
    at = end;
  }
  return level;
}

// How tightly an operand must bind to stand between these.
Level level_between(std::string_view before, std::string_view after) {
  if (after.starts_with("->") || after.starts_with("++") || after.starts_with("--") ||
      after.find_first_of(".[(") == 0 || before.ends_with('-') || before.ends_with('+')) {
    return Level::postfix;
  }
  before = trim(before);
  const bool opens = before.empty() || std::string_view("([{,").find(before.back()) != before.npos;
  const bool closes = after.empty() || after.find_first_of(")]},;") == 0;
  return opens && closes ? Level::assignment : Level::unary;
}

// Of the well-formed character beyond ASCII that starts the text, or 0.
std::size_t wide_size(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0xC2 || first > 0xF4) return 0;
  std::size_t size = 2;
  if (first >= 0xE0) size = first >= 0xF0 ? 4 : 3;
  return text.size() >= size && std::ranges::all_of(text.substr(1, size - 1), continues_character)
             ? size
             : 0;
}

void escape(char c, char quote, std::string& out) {
  constexpr std::string_view kEscaped = "\n\t\r\\";
  if (const std::size_t at = kEscaped.find(c); at != std::string_view::npos) {
    out += {'\\', "ntr\\"[at]};
  } else if (c == quote || (c == '?' && out.ends_with('?'))) {
    out += {'\\', c};
  } else if (c < ' ' || c > '~') {
    out += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  } else {
    out += c;
  }
}

}  // namespace

Fragment infix(Fragment left, std::string_view symbol, const Fragment& right) {
  const Level level = level_of(symbol);
  Level first = level;
  Level second = tighter(level);
  if (level == Level::assignment) {
    std::swap(first, second);
  } else if (level == Level::logical_or) {
    // Readers and compilers both doubt these mixtures, and the next ones, without parentheses.
    second = Level::bit_or;
    if (left.level != level) first = second;
  } else if (level == Level::equality || level == Level::relation) {
    first = second = Level::shift;
  } else if (level >= Level::bit_or && level <= Level::shift) {
    second = Level::product;
    if (left.level != level) first = second;
  }
  // A long chain grows in place.
  std::string text = left.level < first ? left.at(first) : std::move(left.text);
  if (level != Level::comma) text += ' ';
  text.append(symbol).append(" ").append(right.at(second));
  return {std::move(text), level};
}

Fragment prefix(std::string_view symbol, const Fragment& operand) {
  const bool would_join = symbol != "*" && symbol != "!" && operand.text.starts_with(symbol.back());
  return {std::string(symbol) + operand.at(would_join ? Level::postfix : Level::unary),
          Level::unary};
}

std::string listed(std::span<const Fragment> items) {
  std::string text;
  for (const Fragment& item : items) {
    if (!text.empty()) text += ", ";
    text += item.at(Level::assignment);
  }
  return text;
}

Fragment called(std::string_view function, std::span<const Fragment> arguments) {
  return {std::string(function) + '(' + listed(arguments) + ')'};
}

Fragment called(std::string_view function, const Fragment& argument) {
  return called(function, std::span(&argument, 1));
}

Fragment pasted(std::string_view pattern, std::span<const Fragment> operands) {
  if (pattern == "$0" && !operands.empty()) return operands[0];
  Fragment result{.level = level_of_pattern(pattern)};
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '$') {
      result.text += pattern[at];
      continue;
    }
    std::size_t end = at + 1;
    std::size_t index = 0;
    for (; end < pattern.size() && pattern[end] >= '0' && pattern[end] <= '9'; ++end) {
      index = index * 10 + (pattern[end] - '0');
    }
    if (end > at + 1 && index < operands.size()) {
      result.text += operands[index].at(level_between(pattern.substr(0, at), pattern.substr(end)));
      at = end - 1;
    } else {
      result.text += '$';
      if (pattern.substr(at).starts_with("$$")) ++at;
    }
  }
  return result;
}

Fragment integer_literal(std::int64_t number) {
  if (number == std::numeric_limits<std::int64_t>::min()) {
    return {"-9223372036854775807LL - 1", Level::sum};
  }
  const double size = std::abs(static_cast<double>(number));
  const bool is_int = size <= std::numeric_limits<int>::max();
  return {std::to_string(number) + (is_int ? "" : "LL"), number < 0 ? Level::unary : Level::postfix,
          is_int, size};
}

Fragment real_literal(double number) {
  if (std::isnan(number)) return {"std::numeric_limits<double>::quiet_NaN()"};
  if (std::signbit(number)) return prefix("-", real_literal(-number));
  if (std::isinf(number)) return {"std::numeric_limits<double>::infinity()"};
  return {ir::real_digits(number)};
}

Fragment byte_literal(char byte) {
  if (byte == 0) return {"'\\0'"};
  std::string text = "'";
  escape(byte, '\'', text);
  return {text + '\''};
}

Fragment text_literal(std::string_view text) {
  std::string out = "\"";
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t wide = wide_size(text.substr(at));
    out += text.substr(at, wide);
    at += wide;
    if (wide == 0) escape(text[at++], '"', out);
  }
  out += '"';
  if (text.find('\0') == std::string_view::npos) return {.text = std::move(out), .loose = true};
  return {fmt::format("std::string({}, {})", out, text.size())};
}

// A backslash at its end would take in the next line, and so, to an older compiler, would the
// trigraph for one.
std::string comment(std::string_view text) {
  std::string line = ir::on_one_line(text);
  if (line.ends_with('\\') || line.ends_with("?\?/")) line += " .";
  return line.empty() ? "//" : "// " + line;
}

std::size_t skip_quoted(std::string_view code, std::size_t at) {
  if (code.substr(at).starts_with("//")) return std::min(code.find('\n', at), code.size());
  const char quote = code[at];
  if (quote != '"' && quote != '\'') return at;
  for (++at; at < code.size() && code[at] != quote; ++at) {
    if (code[at] == '\\') ++at;
  }
  return std::min(at + 1, code.size());
}

bool is_qualified(std::string_view code, std::size_t offset) {
  const std::string_view before = code.substr(0, offset);
  return before.ends_with('.') || before.ends_with("->") || before.ends_with("::");
}

}  // namespace nlpt::cpp
