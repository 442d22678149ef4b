#include "engine/call_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <set>

#include "text/lexer.h"
#include "text/line_reader.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kMostCallQuoted = 200;  // Characters.

// Nothing if it is not text, or is longer than a line may be.
std::optional<std::string> as_one_line(std::string_view call) {
  std::string line(call);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  if (trim(line).empty()) return "";
  try {
    return LineReader::of_text("", line).next();
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string bare_name(std::string_view name) {
  std::string bare;
  for (const Token& token : lex_pseudocode(name))
    bare += is_one_of(token.text, {"'", "′"}) ? "prime" : lower_case(token.text);
  std::erase_if(bare, [](char c) { return c == '-' || c == '_'; });
  return bare;
}

// The IR has MERGE_SORT for MERGE-SORT.
std::string as_written_in(const std::string& header, const std::string& name) {
  std::string joined = header;
  std::ranges::replace(joined, '-', '_');
  const std::size_t at = joined.find(name);
  return at == std::string::npos ? name : header.substr(at, name.size());
}

// Empty where no value is obvious.
std::string sample_of(const ir::Types& types, ir::TypeId type) {
  const ir::Kind kind = types.kind(type);
  if (ir::is_number(kind)) return "3";
  if (kind == ir::Kind::boolean) return "true";
  if (kind == ir::Kind::character || kind == ir::Kind::byte) return "\"a\"";
  if (ir::is_string(kind)) return "\"abc\"";
  if (kind == ir::Kind::reference) return "NIL";
  if (kind != ir::Kind::list && kind != ir::Kind::set) return "";
  const std::string item = sample_of(types, types.item(type));
  if (item.empty()) return "";
  const std::string items = item == "3" ? "5, 2, 9" : fmt::format("{0}, {0}, {0}", item);
  return kind == ir::Kind::set ? '{' + items + '}' : '[' + items + ']';
}

}  // namespace

CallText split_call(std::string_view call) {
  const std::optional<std::string> line = as_one_line(call);
  if (!line)
    return {.fault = fmt::format("it is not text of up to {} characters", kMaxLineCharacters)};
  const std::vector<Token> tokens = lex_pseudocode(*line);
  const auto open = std::ranges::find(tokens, "(", &Token::text);
  const auto between = [&](std::size_t begin, std::size_t end) {
    return std::string(trim(std::string_view(*line).substr(begin, end - begin)));
  };
  CallText parts{between(0, open == tokens.end() ? line->size() : open->span.begin)};
  if (parts.name.empty()) return {.fault = "it names no function"};
  int depth = 0;
  std::size_t start = open == tokens.end() ? 0 : open->span.end;
  for (auto token = open; token != tokens.end(); ++token) {
    depth += int{is_one_of(token->text, {"(", "[", "{", "⟨"})} -
             int{is_one_of(token->text, {")", "]", "}", "⟩"})};
    if (depth > 1 || (depth == 1 && token->text != ",")) continue;
    parts.arguments.push_back(between(start, token->span.begin));
    start = token->span.end;
    if (depth == 1) continue;
    if (token->text != ")") break;
    if (token + 1 != tokens.end()) parts.fault = "something follows its closing bracket";
    if (parts.arguments == std::vector<std::string>{""}) parts.arguments.clear();
    return parts;
  }
  if (open != tokens.end()) parts.fault = "its brackets do not match";
  return parts;
}

std::string about_call(std::string_view call, std::string_view message) {
  const std::string line = as_one_line(call).value_or("...");
  return fmt::format("in the call '{:.{}}{}': {}", line, kMostCallQuoted,
                     count_characters(line) > kMostCallQuoted ? "..." : "", message);
}

bool Callable::is_called(std::string_view typed) const {
  return bare_name(typed) == bare_name(name);
}

std::string Callable::text() const {
  return fmt::format("{}({})", written, fmt::join(parameters, ", "));
}

Callable signature_of(const ir::Node& header, const Line& line) {
  Callable signature{header[1].text, as_written_in(line.text, header[1].text)};
  for (std::size_t i = 2; i < header.size(); ++i) {
    const ir::Node* declarator = &header[i].operands.back();
    if (!declarator->is(ir::Op::initial)) signature.needed = i - 1;
    while (declarator->size() > 0) declarator = declarator->operands.data();
    signature.parameters.push_back(as_written_in(line.text, declarator->text));
  }
  return signature;
}

std::string example_call(const ir::Program& program) {
  std::set<int> called;
  std::vector<int> functions;
  for (int id = 1; id < std::ssize(program.functions); ++id) {
    const ir::Function& function = program.functions[id];
    if (function.line != ir::kNoLine && function.owner < 0) functions.push_back(id);
    ir::for_each_node(function.body, [&](const ir::Node& node) {
      if (node.is(ir::Op::call_function) && node.id != id) called.insert(node.id);
    });
  }
  if (functions.empty()) return "";
  const ir::Function& function = program.functions[*std::ranges::min_element(
      functions, {}, [&](int id) { return called.contains(id); })];
  std::vector<std::string> arguments;
  std::vector<std::size_t> numbers_after_list;
  std::optional<std::int64_t> first;
  for (const int parameter : function.parameters) {
    const ir::Symbol& symbol = program.symbols[parameter];
    const ir::Type& type = program.types[symbol.type];
    if (type.kind == ir::Kind::list) first = type.first;
    if (type.kind == ir::Kind::integer && first) numbers_after_list.push_back(arguments.size());
    const std::string sample = sample_of(program.types, symbol.type);
    arguments.push_back(sample.empty() ? symbol.name : sample);
  }
  // Two numbers after a list are most often its ends. The sample list has three items.
  if (first && numbers_after_list.size() > 1) {
    arguments[numbers_after_list[0]] = std::to_string(*first);
    arguments[numbers_after_list[1]] = std::to_string(*first + 2);
  }
  return fmt::format("{}({})", as_written_in(program.lines[function.line].text, function.name),
                     fmt::join(arguments, ", "));
}

}  // namespace nlpt
