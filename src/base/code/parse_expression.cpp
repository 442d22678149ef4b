#include "code/expression_parser.h"
#include "code/library.h"
#include "code/parse.h"
#include "code/print.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = Expression::Kind;

constexpr int kMaxDepth = 400;
// What may be a type is read again if it is none, which doubles with each nested `<`.
constexpr std::size_t kMaxDescentsAToken = 100;

bool is_builtin_type_word(std::string_view word) {
  return is_one_of(word, {"int", "long", "short", "unsigned", "signed", "char", "bool", "float",
                          "double", "void", "auto", "__int128"});
}

// Keywords that a user may also choose as a name, such as `class`, parse as names.
bool shapes_statements(std::string_view word) {
  return is_one_of(word, {"if", "else", "for", "while", "do", "return", "const", "break",
                          "continue", "goto", "sizeof", "and", "or", "not", "xor"});
}

}  // namespace

ExpressionParser::Descent::Descent(ExpressionParser& parser) : parser_(parser) {
  const std::size_t allowed = kMaxDescentsAToken * parser_.tokens_.size();
  if (++parser_.depth_ > kMaxDepth || ++parser_.descents_ > allowed) parser_.fail();
}

// `>>` is kept as two tokens, so that it can close two template argument lists.
ExpressionParser::ExpressionParser(std::string_view code) : code_(code) {
  for (Token& token : lex_cpp(code)) {
    if (token.text == "::" && !tokens_.empty() && tokens_.back().text == "std") {
      tokens_.pop_back();
    } else if (token.text == ">>") {
      tokens_.push_back({token.kind, ">", {token.span.begin, token.span.begin + 1}});
      tokens_.push_back({token.kind, ">", {token.span.begin + 1, token.span.end}});
    } else {
      tokens_.push_back(std::move(token));
    }
  }
}

std::string_view ExpressionParser::peek(std::size_t ahead) const {
  return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead].text : std::string_view();
}

bool ExpressionParser::at_name(std::size_t ahead) const {
  return !peek(ahead).empty() && tokens_[next_ + ahead].kind == TokenKind::word &&
         !shapes_statements(peek(ahead)) && !is_builtin_type_word(peek(ahead));
}

bool ExpressionParser::accept(std::string_view text) {
  if (peek() != text) return false;
  ++next_;
  return true;
}

void ExpressionParser::expect(std::string_view text) {
  if (!accept(text)) fail();
}

std::string ExpressionParser::take_name() {
  if (at_name()) return tokens_[next_++].text;
  fail();
  return {};
}

void ExpressionParser::fail() {
  failed_ = true;
  next_ = tokens_.size();
}

std::optional<Type> ExpressionParser::type() {
  const Descent descent(*this);
  if (peek(1) == "(" && is_one_of(peek(), {"decltype", "__typeof"})) {
    ++next_;
    skip_brackets();
    return Type{"auto"};
  }
  // Some of the C++ that SPoC gives has `ulong long`, which is no standard type.
  if (peek() == "ulong" && peek(1) == "long") tokens_[next_].text = "unsigned";
  if (accept("__float128")) return Type{"long double"};  // The widest that a stream can print.
  Type result;
  while (is_builtin_type_word(peek())) {
    result.name += (result.name.empty() ? "" : " ") + tokens_[next_++].text;
  }
  if (!result.name.empty()) return result;
  const LibraryName* entry = find_in_library(peek());
  if (entry == nullptr || !entry->is_type()) return std::nullopt;
  const std::size_t start = next_;
  result.name = tokens_[next_++].text;
  if (entry->role == LibraryName::Role::class_template) {
    std::optional<std::vector<Type>> arguments = template_arguments();
    if (!arguments) {
      if (!failed_) next_ = start;
      return std::nullopt;
    }
    result.arguments = std::move(*arguments);
  }
  if (peek() == "::" && (peek(1).ends_with("iterator") || peek(1) == "size_type")) {
    result.member = peek(1);
    next_ += 2;
  }
  return result;
}

std::optional<Type> ExpressionParser::type_with_pointers() {
  std::optional<Type> result = type();
  while (result && accept("*")) result = Type::pointer_to(std::move(*result));
  return result;
}

// Consumes nothing unless there is a whole list, of which the first is a type or a constant.
std::optional<std::vector<Type>> ExpressionParser::template_arguments() {
  const std::size_t start = next_;
  if (!accept("<")) return std::nullopt;
  std::vector<Type> arguments;
  while (peek() != ">" && !at_end() && (arguments.empty() || accept(","))) {
    if (std::optional<Type> argument = type_with_pointers()) {
      arguments.push_back(std::move(*argument));
    } else if (!arguments.empty() || tokens_[start - 1].text == "bitset") {
      arguments.push_back({print(expression(kAdditiveLevel))});
    } else {
      break;
    }
  }
  if (accept(">")) return arguments;
  if (!failed_) next_ = start;
  return std::nullopt;
}

Expression ExpressionParser::expression(int lowest_level) {
  Expression left = unary();
  while (true) {
    const Descent descent(*this);
    if (lowest_level <= kAssignmentLevel && accept("?")) {
      Expression choice{Kind::conditional};
      choice.operands.push_back(std::move(left));
      choice.operands.push_back(expression());
      expect(":");
      choice.operands.push_back(expression(kAssignmentLevel));
      left = std::move(choice);
      continue;
    }
    const bool shift = peek() == ">" && peek(1) == ">";
    std::string op(shift ? ">>" : peek());
    const int level = binary_level(op);
    if (level < lowest_level) return left;
    next_ += shift ? 2 : 1;
    Expression right = expression(level == kAssignmentLevel ? level : level + 1);
    left = Expression::binary(std::move(left), std::move(op), std::move(right));
  }
}

Expression ExpressionParser::unary() {
  const Descent descent(*this);
  if (is_one_of(peek(), {"-", "+", "!", "not", "~", "*", "&", "++", "--", "sizeof"})) {
    std::string op = tokens_[next_++].text;
    return Expression::prefix(std::move(op), unary());
  }
  return postfix(primary());
}

Expression ExpressionParser::postfix(Expression operand) {
  while (true) {
    Expression outer;
    if (accept("(")) {
      outer = {Kind::call, "", arguments(")")};
    } else if (accept("[")) {
      outer = {Kind::index, "", {expression()}};
      expect("]");
    } else if (!operand.is(Kind::number) && accept(".")) {
      outer = {Kind::member, take_name()};
    } else if (accept("->")) {
      outer = {Kind::arrow, take_name()};
    } else if (peek() == "++" || peek() == "--") {
      outer = {Kind::postfix, tokens_[next_++].text};
    } else {
      return operand;
    }
    outer.operands.insert(outer.operands.begin(), std::move(operand));
    operand = std::move(outer);
  }
}

Expression ExpressionParser::primary() {
  if (accept("(")) return parenthesised();
  if (accept("{")) return {Kind::list, "", arguments("}")};
  if (peek() == "[") return lambda();
  if (peek() == "new" && (at_name(1) || is_builtin_type_word(peek(1)))) return allocation();
  if (at_end() || tokens_[next_].kind == TokenKind::word ||
      tokens_[next_].kind == TokenKind::symbol) {
    return named();
  }
  const Token& token = tokens_[next_++];
  if (token.kind == TokenKind::number) return Expression::number(token.text);
  return {token.kind == TokenKind::string ? Kind::string : Kind::character, token.text};
}

Expression ExpressionParser::named() {
  const std::size_t start = next_;
  if (std::optional<Type> written = type()) {
    if (accept("::")) return {Kind::type, take_name(), {}, std::move(*written)};
    if (peek() == "(") return {Kind::type, "", {}, std::move(*written)};
    next_ = start;
  }
  Expression result = Expression::name(accept("::") ? "::" : "");
  result.text += take_name();
  if (is_one_of(result.text, {"max", "min", "static_cast", "accumulate"})) {
    result.type.arguments = template_arguments().value_or(std::vector<Type>());
  }
  return result;
}

Expression ExpressionParser::parenthesised() {
  const std::size_t start = next_;
  if (std::optional<Type> written = type_with_pointers(); written && accept(")")) {
    if (start >= 2 && tokens_[start - 2].text == "sizeof") {
      return {Kind::group, "", {{Kind::type, "", {}, std::move(*written)}}};
    }
    // `(string)` alone is a variable in parentheses.
    if (written->is_number() || at_name() || peek() == "(" || peek().starts_with('"')) {
      return Expression::cast(std::move(*written), unary());
    }
  }
  if (!failed_) next_ = start;
  Expression group{Kind::group};
  group.operands.push_back(expression());
  expect(")");
  return group;
}

// `new T[n]` is a prefix operator on T[n].
Expression ExpressionParser::allocation() {
  ++next_;
  std::optional<Type> written = type_with_pointers();
  if (!written) fail();
  return Expression::prefix("new", postfix({Kind::type, "", {}, written.value_or(Type())}));
}

Expression ExpressionParser::lambda() {
  const std::size_t start = next_;
  skip_brackets();
  if (peek() != "(") fail();
  while (!at_end() && peek() != "{") ++next_;
  skip_brackets();
  return {Kind::opaque, text_since(start)};
}

std::vector<Expression> ExpressionParser::arguments(std::string_view close) {
  std::vector<Expression> list;
  while (peek() != close && !at_end()) {
    list.push_back(expression(kAssignmentLevel));
    if (!accept(",")) break;
    if (peek() == ")") fail();
  }
  expect(close);
  return list;
}

void ExpressionParser::skip_brackets() {
  for (int open = 0; !at_end();) {
    open += is_one_of(peek(), {"(", "[", "{"}) ? 1 : is_one_of(peek(), {")", "]", "}"}) ? -1 : 0;
    if (is_one_of(peek(), {"#", "\\", "\"", "'"})) break;
    ++next_;
    if (open == 0) return;
  }
  fail();
}

std::string ExpressionParser::text_since(std::size_t first_token) const {
  if (failed_) return {};
  const std::size_t begin = tokens_[first_token].span.begin;
  return std::string(code_.substr(begin, tokens_[next_ - 1].span.end - begin));
}

std::optional<Expression> parse_expression(std::string_view text) {
  ExpressionParser parser(text);
  Expression result = parser.expression();
  if (parser.failed() || !parser.at_end()) return std::nullopt;
  return result;
}

}  // namespace nlpt
