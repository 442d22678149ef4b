#include "code/canonical.h"

#include <algorithm>

#include "code/parse.h"
#include "code/print.h"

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

}  // namespace nlpt
