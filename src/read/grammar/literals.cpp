#include <charconv>

#include "grammar/tokens.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

std::optional<std::int64_t> whole_number(const std::string& digits, int base = 10) {
  std::int64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
  return stop == end && error == std::errc{} ? std::optional(value) : std::nullopt;
}

std::string unescaped(std::string_view content) {
  constexpr std::string_view kEscapes = "nt\\\"'";
  constexpr std::string_view kMeanings = "\n\t\\\"'";
  std::string text;
  for (std::size_t i = 0; i < content.size(); ++i) {
    const std::size_t escape = content[i] == '\\' && i + 1 < content.size()
                                   ? kEscapes.find(content[i + 1])
                                   : std::string_view::npos;
    text += escape == std::string_view::npos ? content[i] : kMeanings[escape];
    if (escape != std::string_view::npos) ++i;
  }
  return text;
}

}  // namespace

bool names_a_file(const Token& token) {
  const std::size_t dot = token.text.rfind('.');
  if (!token.is_literal() || dot == std::string::npos || dot < 2) return false;
  const std::string ending = lower_case(token.text.substr(dot + 1, token.text.size() - dot - 2));
  return token.text.find(' ') == std::string::npos &&
         is_one_of(ending, {"txt", "dat", "csv", "doc", "log", "bin", "data", "text", "in", "out"});
}

ir::Node literal_of(const Token& token, bool has_escapes) {
  std::string_view content = std::string_view(token.text).substr(1, token.text.size() - 2);
  std::string line_ends;
  for (; !has_escapes && content.ends_with("\\n"); content.remove_suffix(2)) line_ends += '\n';
  std::string text = has_escapes ? unescaped(content) : std::string(content) + line_ends;
  if (token.kind == TokenKind::character && content == "\\0") text.assign(1, '\0');
  if (token.kind != TokenKind::character || count_characters(text) != 1)
    return ir::make_text(std::move(text));
  return {.op = ir::Op::character, .text = std::move(text)};
}

std::optional<ir::Node> number_of(const std::string& text) {
  if (const std::vector<std::string_view> parts = split(text, '/'); parts.size() == 3) {
    ir::Node date{ir::Op::make_date};
    for (const std::string_view part : parts)
      date.operands.push_back(ir::make_integer(whole_number(std::string(part)).value_or(0)));
    return date;
  }
  const std::string lower = lower_case(text);
  const int base = lower.starts_with("0x") ? 16 : lower.starts_with("0b") ? 2 : 10;
  std::optional<std::int64_t> whole = whole_number(lower.substr(base == 10 ? 0 : 2), base);
  // 1e9 is a count more often than a real.
  constexpr int kMostZeros = 18;
  if (const std::size_t e = lower.find('e'); !whole && e != std::string::npos) {
    const std::int64_t zeros = whole_number(lower.substr(e + 1)).value_or(-1);
    if (zeros >= 0 && zeros <= kMostZeros)
      whole = whole_number(lower.substr(0, e).append(zeros, '0'));
  }
  if (whole) return ir::make_integer(*whole);
  double real = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, real);
  const bool is_read = stop == end || (stop + 1 == end && lower.back() == 'f' &&
                                       lower.find('.') != std::string::npos);  // As in C.
  return is_read && error == std::errc{} ? std::optional(ir::make_real(real)) : std::nullopt;
}

}  // namespace nlpt::grammar
