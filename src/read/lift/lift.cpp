// Statements.
#include "lift/lift.h"

#include <algorithm>

#include "lift/lifter.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace lifting {
namespace {

using StatementKind = Statement::Kind;

Node one_statement(Nodes nodes) {
  return nodes.size() == 1 ? std::move(nodes[0]) : Node{Op::block, std::move(nodes)};
}

}  // namespace

Lifter::Lifter(Lifting lifting, std::string_view words)
    : as_written_(lifting == Lifting::as_written) {
  if (!as_written_) return;
  for (const Token& token : lex_pseudocode(words)) {
    truncates_ |= is_one_of(lower_case(token.text), {"div", "floor", "down", "whole", "integer",
                                                     "quotient", "remainder", "digit", "⌊"});
    raises_ |= token.text == "^";
  }
}

void Lifter::statements(const Code& code, Nodes& nodes) const {
  for (const Statement& written : code) statement(written, nodes);
}

void Lifter::statement(const Statement& written, Nodes& nodes) const {
  switch (written.kind) {
    case StatementKind::empty:
      return;
    case StatementKind::expression:
      return effects(*written.value, nodes);
    case StatementKind::declaration:
      return declaration(written, nodes);
    case StatementKind::case_:
      return nodes.push_back(
          written.value ? make(Op::case_, make(Op::equal, Node{Op::it}, value(*written.value)))
                        : Node{Op::case_});
    case StatementKind::return_:
      return nodes.push_back(written.value ? make(Op::return_, value(*written.value))
                                           : Node{Op::return_});
    case StatementKind::break_:
      return nodes.push_back({Op::break_});
    case StatementKind::continue_:
      return nodes.push_back({Op::continue_});
    case StatementKind::label:
      return nodes.push_back(make(Op::label, ir::make_name(written.text)));
    case StatementKind::goto_:
      return nodes.push_back(make(Op::go_to, ir::make_name(written.text)));
    case StatementKind::opaque:
      // What `new` makes is a list, which frees itself.
      if (written.text.starts_with("delete")) return;
      return nodes.push_back(foreign_text(
          std::string_view(written.text).substr(0, written.text.rfind(';')), {Op::nothing_type}));
    default:
      break;
  }
  if (written.is(StatementKind::function) && !written.open && !written.braced)
    return;  // A prototype.
  if (written.open) return nodes.push_back(header(written));
  Node whole = make(Op::within, header(written));
  statements(written.body, whole.operands);
  nodes.push_back(std::move(whole));
}

void Lifter::effects(const Expression& written, Nodes& nodes) const {
  if (written.bare().is_binary(",")) {
    for (const Expression& part : written.bare().operands) effects(part, nodes);
    return;
  }
  Node effect = as_statement(value(written));
  if (!effect.is(Op::block) || effect.size() > 0) nodes.push_back(std::move(effect));
}

Node Lifter::header(const Statement& written) const {
  switch (written.kind) {
    case StatementKind::function: {
      Node function = make(Op::function, type(written.type), ir::make_name(written.text));
      for (std::size_t i = 0; written.text != "main" && i < written.head.size(); ++i)
        function.operands.push_back(parameter(written.head[i], i));
      return function;
    }
    case StatementKind::for_: {
      Nodes start;
      Nodes step;
      statements(written.head, start);
      if (written.step) effects(*written.step, step);
      return make(Op::c_for, one_statement(std::move(start)),
                  written.value ? value(*written.value) : ir::make_boolean(true),
                  one_statement(std::move(step)));
    }
    case StatementKind::for_each: {
      const Declarator& item = written.head[0].declarators[0];
      Node name = ir::make_name(item.name);
      if (item.reference && !written.head[0].is_const)
        name = make(Op::by_reference, std::move(name));
      return make(Op::each, std::move(name), value(*written.value));
    }
    case StatementKind::if_:
      return make(Op::if_, value(*written.value));
    case StatementKind::while_:
      return make(Op::while_, value(*written.value));
    case StatementKind::switch_:
      return make(Op::c_switch, value(*written.value));
    case StatementKind::else_:
      return {Op::else_};
    case StatementKind::do_:
      return {Op::do_};
    default:
      return {Op::scope};
  }
}

}  // namespace lifting

ir::Nodes lift(const Code& code, Lifting lifting, std::string_view words) {
  ir::Nodes nodes;
  lifting::Lifter(lifting, words).statements(code, nodes);
  if (nodes.empty()) nodes.push_back({ir::Op::block});
  return nodes;
}

}  // namespace nlpt
