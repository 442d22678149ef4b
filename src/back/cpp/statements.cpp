#include "cpp/statements.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace nlpt::cpp {
namespace {

using ir::Kind;
using ir::Node;
using ir::Op;

// Whether working it out can neither fail nor do anything.
bool is_inert(const Node& node) {
  return !any_node(node, [](const Node& part) {
    return !ir::is_literal(part.op) && !part.is(Op::variable) && !part.is(Op::cast) &&
           !part.is(Op::to_text) && !part.is(Op::concat) && !part.is(Op::add) &&
           !part.is(Op::subtract) && !part.is(Op::part);
  });
}

// The stream joins texts and spells integers by itself.
void gather_items(const ir::Program& program, const Node& node, std::vector<const Node*>& items,
                  bool within_inert = false) {
  if (node.is(Op::concat) && (within_inert || is_inert(node))) {
    for (const Node& part : node.operands) gather_items(program, part, items, true);
  } else if ((node.is(Op::cast) && ir::is_string(program.kind(node))) ||
             (node.is(Op::to_text) &&
              (program.kind(node[0]) == Kind::integer || program.kind(node[0]) == Kind::byte))) {
    gather_items(program, node[0], items, within_inert);
  } else {
    items.push_back(&node);
  }
}

}  // namespace

void Statements::function() {
  const ir::Function& entry = program_.functions[function_];
  page_.gap();
  if (entry.is_undefined) {
    page_.aside(comment("TODO(nlpt): the pseudocode does not define " + entry.name), entry.line);
    return page_.aside(unit_.signature(function_, false) + ';', entry.line);
  }
  for (const int note : entry.notes) unit_.introduce(page_, note);
  unit_.introduce(page_, entry.line);
  std::string header = unit_.signature(function_, false);
  if (entry.is_constructor && unit_.survey.has_real_constructors) {
    skipped_ = opening_construction(program_, entry);
  }
  if (skipped_ != nullptr) {
    std::vector<Fragment> arguments;
    for (std::size_t i = 1; i < skipped_->size(); ++i) {
      const Node& argument = (*skipped_)[i];
      const bool is_renamed = argument.is(Op::variable) && unit_.passed.contains(argument.id);
      arguments.push_back(is_renamed ? Fragment{unit_.passed[argument.id]}
                                     : values_.write(argument, Use::operand));
    }
    header +=
        " : " + called(unit_.names.records[program_.functions[skipped_->id].owner], arguments).text;
  }
  page_.open(header, entry.line);
  tick();
  begin(entry.line);
  for (const int id : entry.parameters) {
    if (unit_.passed.contains(id)) make_lasting(id, unit_.passed[id]);
  }
  block(entry.body);
  if (entry.result != ir::type_of(Kind::nothing) && can_end(entry.body)) {
    const Fragment message = text_literal(entry.name + " ends without returning a value");
    page_.aside(program_.checked ? called(unit_.support.use("fail"), message).text + ';'
                                 : "return " + unit_.default_of(entry.result).text + ';',
                entry.line);
  }
  page_.close(entry.line);
}

void Statements::main_program() {
  const Node& body = program_.functions[ir::kMain].body;
  if (program_.has_main) {
    block(body);
    if (body.size() == 0 || !body.operands.back().is(Op::stop)) page_.aside("return 0;");
    return;
  }
  for (const Node& node : body.operands) {
    unit_.introduce(page_, node.span.line, false);
    if (node.is(Op::missing)) missing({.op = Op::missing, .span = node.span});
  }
}

void Statements::block(const Node& node) {
  ++depth_;
  for (std::size_t i = 0; i < node.size();) {
    if (node[i].is(Op::define)) {
      begin(node[i].span.line);
      i += definitions(std::span(node.operands).subspan(i));
    } else {
      statement(node[i++]);
    }
  }
  --depth_;
}

void Statements::begin(int line, bool with_text) {
  unit_.introduce(page_, line, with_text);
  if (unit_.options.instrumented && line != ir::kNoLine &&
      std::exchange(marked_line_, line) != line) {
    page_.aside("nlpt_ran(" + std::to_string(line) + ");", line);
  }
}

bool Statements::flush(int line) {
  const bool opens = !values_.pending.empty() && unit_.survey.has_labels[function_];
  if (opens) page_.open("", line);
  for (const std::string& definition : values_.pending) page_.line(definition, line);
  values_.pending.clear();
  return opens;
}

void Statements::simple(const std::string& code, int line) {
  const bool opened = flush(line);
  page_.line(code, line);
  if (opened) page_.close(line);
}

void Statements::statement(const Node& node) {
  const int line = node.span.line;
  if (node.is(Op::note) || &node == skipped_) return unit_.introduce(page_, line);
  begin(line, !node.is(Op::missing));
  switch (node.op) {
    case Op::block: {
      const bool is_scope =
          std::ranges::find(node.operands, Op::define, &Node::op) != node.operands.end();
      if (is_scope) page_.open("", line);
      block(node);
      if (is_scope) page_.close(line);
      return;
    }
    case Op::break_:
      return simple("break;", line);
    case Op::continue_:
      return simple("continue;", line);
    case Op::return_:
      if (node.size() == 0) return simple("return;", line);
      return simple("return " + values_.write(node[0], Use::stored).text + ';', line);
    case Op::stop:
      return simple(function_ == ir::kMain ? "return 0;" : "std::exit(0);", line);
    case Op::label:
      return simple(unit_.names.labels.at(node.id) + ":;", line);
    case Op::go_to:
      tick();
      return simple("goto " + unit_.names.labels.at(node.id) + ';', line);
    case Op::output:
      return output(node);
    case Op::branch:
      return branch(node);
    case Op::while_loop:
      return loop("while (" + values_.isolated(node[0], Use::test).text + ')', node[1], line);
    case Op::do_loop: {
      page_.open("do", line);
      tick();
      block(node[0]);
      const int last = node[1].span.line == ir::kNoLine ? line : node[1].span.line;
      begin(last);
      return page_.close(last, " while (" + values_.isolated(node[1], Use::test).text + ");");
    }
    case Op::count_loop:
      return count_loop(node);
    case Op::each_loop:
      return each_loop(node);
    case Op::c_loop:
      return c_loop(node);
    case Op::missing:
      return missing(node);
    default:
      return evaluate(node);
  }
}

void Statements::evaluate(const Node& node) {
  const int line = node.span.line;
  if (node.is(Op::sequence)) {
    for (const Node& part : node.operands) evaluate(part);
    return;
  }
  if (node.is(Op::cast) && node[0].is(Op::input)) return evaluate(node[0]);
  if (node.is(Op::assign) && node[0].is(Op::variable) && make_array(node[0].id, line)) return;
  Fragment code = values_.write(node, Use::discarded);
  if (node.is(Op::input) && program_.checked) {
    return simple("if (" + prefix("!", code).text + ") " + unit_.support.use("fail") +
                      "(\"the input has run out, or is of the wrong kind\");",
                  line);
  }
  if (node.is(Op::foreign) && node.number == 1 &&
      (code.text.ends_with(';') || code.text.ends_with('}'))) {
    return simple(code.text + (code.text.ends_with(';') ? "" : ";"), line);
  }
  // Alone, some values would read as declarations.
  if (node.is(Op::cast) || node.is(Op::new_list) || node.is(Op::c_text))
    code = prefix("(void)", code);
  simple(code.text + ';', line);
}

void Statements::branch(const Node& node) {
  const std::string test = values_.write(node[0], Use::test).text;
  const bool opened = flush(node.span.line);
  page_.open("if (" + test + ')', node.span.line);
  block(node[1]);
  for (const Node* last = &node; last->size() == 3 && last->is(Op::branch);) {
    last = &(*last)[2];
    const int line = last->span.line;
    if (last->is(Op::branch)) {
      Fragment next = values_.isolated((*last)[0], Use::test);
      if (unit_.options.instrumented && line != ir::kNoLine) {
        next = infix(called("nlpt_ran", {std::to_string(line)}), "&&", next);
      }
      page_.reopen("else if (" + next.text + ')', line);
      unit_.introduce(page_, line);
      block((*last)[1]);
    } else {
      const bool is_own = ir::has_else_line(node, *last);
      page_.reopen("else", is_own ? line : ir::kNoLine);
      if (is_own) begin(line);
      block(*last);
    }
  }
  page_.close(node.span.line);
  if (opened) page_.close(node.span.line);
}

void Statements::missing(const Node& node) {
  const int line = node.span.line;
  unit_.mark_missing(page_, line);
  if (node.size() == 0 || node[0].size() == 0) return;
  // A loop, so that a `break` or a `continue` in the block has one.
  const bool jumps = ir::contains(node[0], Op::break_) || ir::contains(node[0], Op::continue_);
  page_.open(jumps ? "while (false)" : "if (false)", ir::kNoLine);
  block(node[0]);
  page_.close(line);
}

void Statements::output(const Node& node) {
  std::vector<const Node*> items;
  for (const Node& item : node.operands) gather_items(program_, item, items);
  const auto is_written = [&](std::size_t i) {
    return i < items.size() && (items[i]->is(Op::text) || items[i]->is(Op::character));
  };
  std::string chain;
  for (std::size_t i = 0; i < items.size(); ++i) {
    std::vector<std::string> earlier = std::exchange(values_.pending, {});
    Fragment item;
    if (is_written(i)) {
      std::string text = items[i]->text;
      while (is_written(i + 1)) text += items[++i]->text;
      item = text_literal(text);
    } else {
      // A byte would be printed as a character.
      const bool is_byte = items[i]->is(Op::foreign) ||
                           (items[i]->is(Op::cast) && program_.kind((*items[i])[0]) == Kind::byte);
      const Use use = is_size(*items[i]) ? Use::stored : Use::operand;
      item = values_.write(*items[i], is_byte ? Use::exact : use);
    }
    // What this item needs worked out comes after the printing of those before it.
    std::swap(earlier, values_.pending);
    if (!earlier.empty()) {
      if (!chain.empty()) simple("std::cout" + std::exchange(chain, "") + ';', node.span.line);
      values_.pending = std::move(earlier);
    }
    chain += " << " + item.at(Level::sum);
  }
  simple("std::cout" + chain + ';', node.span.line);
}

}  // namespace nlpt::cpp
