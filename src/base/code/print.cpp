#include "code/print.h"

#include <cctype>
#include <span>

namespace nlpt {
namespace {

int level_of(const Expression& expression) {
  switch (expression.kind) {
    case Expression::Kind::binary:
      return binary_level(expression.text);
    case Expression::Kind::conditional:
      return kAssignmentLevel;
    case Expression::Kind::prefix:
    case Expression::Kind::cast:
      return kPrefixLevel;
    default:
      return kPostfixLevel;
  }
}

std::string print_at(const Expression& expression, int level) {
  return level_of(expression) < level ? "(" + print(expression) + ")" : print(expression);
}

template <class Items, class Print>
std::string joined(const Items& items, const char* separator, Print print_item) {
  std::string text;
  for (const auto& item : items) {
    if (&item != items.data()) text += separator;
    text += print_item(item);
  }
  return text;
}

std::string print_list(std::span<const Expression> items) {
  return joined(items, ", ",
                [](const Expression& item) { return print_at(item, kAssignmentLevel); });
}

std::string print_arguments(const Type& type) {
  return "<" + joined(type.arguments, ", ", [](const Type& item) { return print(item); }) + ">";
}

std::string print_prefix(const Expression& expression) {
  const std::string operand = print_at(expression.operands[0], kPrefixLevel);
  const char last = expression.text.back();
  const bool would_merge = std::isalpha(last) != 0
                               ? !(expression.text == "sizeof" && operand.starts_with('('))
                               : operand.starts_with(last) && last != '!' && last != '*';
  return expression.text + (would_merge ? " " : "") + operand;
}

std::string print_binary(const Expression& expression) {
  const int level = level_of(expression);
  const int from_right = level == kAssignmentLevel ? 1 : 0;
  return print_at(expression.operands[0], level + from_right) + (level == kCommaLevel ? "" : " ") +
         expression.text + " " + print_at(expression.operands[1], level + 1 - from_right);
}

std::string print_declarator(const Declarator& declarator) {
  std::string text(declarator.pointers, '*');
  text += (declarator.reference ? "&" : "") + declarator.name;
  for (const auto& extent : declarator.extents) text += "[" + (extent ? print(*extent) : "") + "]";
  switch (declarator.style) {
    case Declarator::Style::equals:
      return text + " = " + print_list(declarator.initial);
    case Declarator::Style::parentheses:
      return text + "(" + print_list(declarator.initial) + ")";
    case Declarator::Style::braces:
      return text + "{" + print_list(declarator.initial) + "}";
    default:
      return text;
  }
}

std::string print_specifiers(const Statement& statement) {
  return std::string(statement.is_static ? "static " : "") +
         (statement.is_inline ? "inline " : "") + (statement.is_const ? "const " : "") +
         print(statement.type);
}

std::string print_declaration(const Statement& statement) {
  const std::string declarators = joined(statement.declarators, ", ", print_declarator);
  return print_specifiers(statement) + (declarators.empty() ? "" : " ") + declarators;
}

std::string after_space(const std::optional<Expression>& value) {
  return value ? " " + print(*value) : "";
}

// A statement that has a body, without the body: `if (a < b)`.
std::string print_header(const Statement& statement) {
  using Kind = Statement::Kind;
  switch (statement.kind) {
    case Kind::function:
      return print_specifiers(statement) + " " + statement.text + "(" +
             joined(statement.head, ", ", print_declaration) + ")";
    case Kind::if_:
      return "if (" + print(*statement.value) + ")";
    case Kind::while_:
      return "while (" + print(*statement.value) + ")";
    case Kind::switch_:
      return "switch (" + print(*statement.value) + ")";
    case Kind::for_:
      return "for (" + print(statement.head[0]) + after_space(statement.value) + ";" +
             after_space(statement.step) + ")";
    case Kind::for_each:
      return "for (" + print_declaration(statement.head[0]) + " : " + print(*statement.value) + ")";
    case Kind::else_:
      return "else";
    case Kind::do_:
      return "do";
    default:
      return "";
  }
}

}  // namespace

std::string print(const Type& type) {
  if (type.is_array_or_pointer()) return print(type.argument(0)) + "*";
  const bool is_template = !type.arguments.empty() || type.name.ends_with("greater");
  return type.name + (is_template ? print_arguments(type) : "") +
         (type.member.empty() ? "" : "::" + type.member);
}

std::string print(const Expression& expression) {
  using Kind = Expression::Kind;
  const std::vector<Expression>& operands = expression.operands;
  const auto object = [&] { return print_at(operands[0], kPostfixLevel); };
  switch (expression.kind) {
    case Kind::name:
      return expression.text +
             (expression.type.arguments.empty() ? "" : print_arguments(expression.type));
    case Kind::prefix:
      return print_prefix(expression);
    case Kind::postfix:
      return object() + expression.text;
    case Kind::binary:
      return print_binary(expression);
    case Kind::conditional:
      return print_at(operands[0], kAssignmentLevel + 1) + " ? " + print(operands[1]) + " : " +
             print_at(operands[2], kAssignmentLevel);
    case Kind::call:
      return object() + "(" + print_list(std::span(operands).subspan(1)) + ")";
    case Kind::index:
      return object() + "[" + print(operands[1]) + "]";
    case Kind::member:
      return object() + "." + expression.text;
    case Kind::arrow:
      return object() + "->" + expression.text;
    case Kind::cast:
      return "(" + print(expression.type) + ")" + print_at(operands[0], kPrefixLevel);
    case Kind::type:
      return print(expression.type) + (expression.text.empty() ? "" : "::" + expression.text);
    case Kind::group:
      return "(" + print(operands[0]) + ")";
    case Kind::list:
      return print(expression.type) + "{" + print_list(operands) + "}";
    default:
      return expression.text;
  }
}

std::string print(const Statement& statement) {
  using Kind = Statement::Kind;
  switch (statement.kind) {
    case Kind::empty:
      return ";";
    case Kind::expression:
      return print(*statement.value) + ";";
    case Kind::declaration:
      return print_declaration(statement) + ";";
    case Kind::case_:
      return statement.value ? "case " + print(*statement.value) + ":" : "default:";
    case Kind::return_:
      return "return" + after_space(statement.value) + ";";
    case Kind::break_:
      return "break;";
    case Kind::continue_:
      return "continue;";
    case Kind::label:
      return statement.text + ":;";  // A label needs a statement, and a declaration is none.
    case Kind::goto_:
      return "goto " + statement.text + ";";
    case Kind::opaque:
      return statement.text;
    default:
      break;
  }
  const std::string header = print_header(statement);
  if (statement.open) return header.empty() ? "{" : header;
  const std::string lead = header.empty() ? "" : header + " ";
  if (statement.body.empty()) return statement.braced ? lead + "{}" : header + ";";
  if (statement.body.size() == 1 && !statement.braced) return lead + print(statement.body[0]);
  return lead + "{ " + print(statement.body) + " }";
}

std::string print(const Code& code) {
  return joined(code, " ", [](const Statement& statement) { return print(statement); });
}

}  // namespace nlpt
