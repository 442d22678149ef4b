#include "code/canonical.h"

#include <algorithm>

#include "code/parse.h"
#include "code/print.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = Expression::Kind;

// Applies `change` to the parts of an expression whose value nothing uses.
template <class Change>
void for_each_effect(Code& code, Change change) {
  const auto descend = [&](const auto& self, Expression& effect) -> void {
    if (!effect.is_binary(",")) return change(effect);
    for (Expression& part : effect.operands) self(self, part);
  };
  for_each_statement(code, [&](Statement& statement) {
    if (statement.is(Statement::Kind::expression)) descend(descend, *statement.value);
    if (statement.step) descend(descend, *statement.step);
  });
}

void drop_habits(Code& code) {
  for_each_effect(code, [](Expression& effect) {
    if (effect.is_step()) effect.kind = Kind::postfix;
    if (effect.is_call_of("puts") && effect.operands.size() == 2) {
      std::vector parts = {Expression::name("cout"), effect.operands[1], Expression::name("endl")};
      if (parts[1].text == "\"\"") parts.erase(parts.begin() + 1);
      effect = chain(std::move(parts), "<<");
    }
  });
  const auto is_empty = [](const Statement& inner) { return inner.is(Statement::Kind::empty); };
  for_each_statement(code, [&](Statement& statement) {
    std::erase_if(statement.body, is_empty);
    // Braces round an `if` keep a later `else` from it.
    if (statement.body.size() == 1 && !statement.is(Statement::Kind::function) &&
        !statement.is(Statement::Kind::block) &&
        (statement.is_loop() || !statement.body[0].is(Statement::Kind::if_))) {
      statement.braced = false;
    }
  });
  if (!std::ranges::all_of(code, is_empty)) std::erase_if(code, is_empty);
}

void shorten_update(Expression& effect) {
  if (effect.is_binary("=")) {
    const Expression& value = effect.operands[1];
    if (value.is(Kind::binary) && is_one_of(value.text, {"+", "-", "*", "/", "%"}) &&
        value.operands[0] == effect.operands[0]) {
      effect = Expression::binary(effect.operands[0], value.text + "=", value.operands[1]);
    }
  }
  if ((effect.is_binary("+=") || effect.is_binary("-=")) && effect.operands[1].text == "1") {
    effect = {Kind::postfix, std::string(2, effect.text[0]), {effect.operands[0]}};
  }
}

// `int a; int b = 1;` as `int a, b = 1;`.
void merge_declarations(Code& code) {
  Code merged;
  for (Statement& next : code) {
    Statement* last = merged.empty() ? nullptr : &merged.back();
    if (last != nullptr && last->is(Statement::Kind::declaration) && next.kind == last->kind &&
        next.type == last->type && next.type.known() && next.is_const == last->is_const &&
        next.is_static == last->is_static) {
      std::ranges::move(next.declarators, std::back_inserter(last->declarators));
    } else {
      merged.push_back(std::move(next));
    }
  }
  code = std::move(merged);
}

// `a = 1; b = 2;` as `a = 1, b = 2;`, and declarations likewise.
void join_statements(Code& code) {
  merge_declarations(code);
  Code joined;
  for (Statement& next : code) {
    if (!joined.empty() && next.is(Statement::Kind::expression) &&
        joined.back().kind == next.kind) {
      std::optional<Expression>& last = joined.back().value;
      last = Expression::binary(std::move(*last), ",", std::move(*next.value));
    } else {
      joined.push_back(std::move(next));
    }
  }
  code = std::move(joined);
}

// Joins the fixed text that an output statement writes.
void merge_output(Expression& effect) {
  if (!is_output(effect)) return;
  std::vector<Expression> parts;
  for (Expression& part : unchain(std::move(effect), "<<")) {
    const std::string printed = print(part);
    const bool whole_number = printed.find_first_not_of("-0123456789") == std::string::npos;
    if (part.is_name("endl")) part = Expression::string("\\n");
    if (whole_number) part = Expression::string(printed);
    if (!part.is_literal()) {
      parts.push_back(std::move(part));
    } else if (parts.back().is_literal()) {
      parts.back() = Expression::string(parts.back().content() + part.content());
    } else {
      parts.push_back(Expression::string(part.content()));
    }
  }
  effect = chain(std::move(parts), "<<");
}

}  // namespace

std::string training_form(std::string_view line) {
  std::optional<Code> code = parse_code(line);
  if (!code) return std::string(line);
  drop_habits(*code);
  return print(*code);
}

Code tidied(Code code) {
  drop_habits(code);
  for_each_statement(code, [](Statement& statement) { statement.is_inline = false; });
  for_each_type(code, [](Type& type) { type = normalised(std::move(type)); });
  for_each_expression(code, [](Expression& expression) {
    if (expression.is_binary("and")) expression.text = "&&";
    if (expression.is_binary("or")) expression.text = "||";
    if (expression.is_binary("xor")) expression.text = "^";
    if (expression.is(Kind::prefix, "not")) expression.text = "!";
  });
  return code;
}

std::string meaning_key(Code code) {
  code = tidied(std::move(code));
  for_each_expression(code, [](Expression& expression) {
    if (expression.is(Kind::group)) expression = Expression(std::move(expression.operands[0]));
    if (expression.is(Kind::member, "length")) expression.text = "size";
    if (expression.is(Kind::name, "true")) expression = Expression::number("1");
    if (expression.is(Kind::name, "false")) expression = Expression::number("0");
    if (expression.is(Kind::prefix, "!")) {
      expression = Expression::binary(expression.operands[0], "==", Expression::number("0"));
    }
  });
  join_statements(code);
  for_each_statement(code, [](Statement& statement) {
    join_statements(statement.body);
    statement.braced = statement.is(Statement::Kind::function) && statement.braced;
  });
  for_each_effect(code, [](Expression& effect) {
    shorten_update(effect);
    merge_output(effect);
  });
  for_each_statement(code, [](Statement& statement) {
    const bool tests = statement.is(Statement::Kind::if_) || statement.is(Statement::Kind::while_);
    if (tests && statement.value->is_binary("!=") && statement.value->operands[1].text == "0") {
      statement.value = Expression(statement.value->operands[0]);
    }
    // Neither the order of names without a value, nor a value of zero, changes what is declared.
    for (Declarator& declarator : statement.declarators) {
      if (declarator.style == Declarator::Style::equals &&
          is_one_of(print(declarator.initial[0]), {"0", "{}", "{0}", "\"\""}) &&
          !statement.type.is("auto")) {
        declarator.style = Declarator::Style::none;
        declarator.initial.clear();
      }
    }
    std::ranges::sort(statement.declarators, {}, &Declarator::name);
  });
  return print(code);
}

}  // namespace nlpt
