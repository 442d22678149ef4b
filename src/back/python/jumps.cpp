// Labels and jumps, as statements.h describes them.
#include <fmt/format.h>

#include "python/statements.h"

namespace nlpt::python {

using ir::Node;
using ir::Op;

void Statements::dispatch(const Node& node) {
  NameSet taken{"start"};
  for_each_node(node, [&](const Node& part) {
    if (!part.is(Op::label)) return;
    std::string name = part.text;
    while (name.empty() || !taken.insert(name).second) name += '_';
    labels_[part.id] = text_literal(name).text;
  });
  step_ = unit_.names.fresh("step");
  script_.aside(step_ + " = \"start\"");
  script_.open("while True", ir::kNoLine);
  script_.open(fmt::format("if {} == \"start\"", step_), ir::kNoLine);
  block(node);
  script_.close();
  script_.aside("break");
  script_.close();
}

std::string Statements::new_label() { return std::to_string(++own_labels_); }

void Statements::label(const std::string& name, int line) {
  const Script::Line& last = script_.lines.back();
  if (last.text != "continue" || last.depth != script_.depth) script_.aside(step_ + " = " + name);
  script_.close();
  script_.aside(fmt::format("if {} == {}:", step_, name), line);
  ++script_.depth;
}

void Statements::jump(const std::string& name, int line) {
  script_.add(step_ + " = " + name, line);
  script_.aside("continue", line);
}

void Statements::branch_by_jumps(const Node& node) {
  const std::string otherwise = new_label();
  script_.open("if " + values_.opposite(node[0]).text, node.span.line);
  jump(otherwise, ir::kNoLine);
  script_.close();
  block(node[1]);
  if (node.size() < 3) return label(otherwise, ir::kNoLine);
  const std::string end = new_label();
  jump(end, ir::kNoLine);
  label(otherwise, ir::kNoLine);
  statement(node[2]);
  label(end, ir::kNoLine);
}

void Statements::run_by_jumps(Loop loop, const Node& body) {
  const int line = loop.line;
  const std::string top = new_label();
  loop.next_label = new_label();
  loop.end_label = new_label();
  const std::string rest = loop.target.empty() ? "" : unit_.names.fresh("rest");
  if (!rest.empty()) script_.add(rest + " = " + called("iter", {loop.items}).text, line);
  label(top, ir::kNoLine);
  if (rest.empty()) {
    script_.open("if " + negation(loop.test).text, line);
  } else {
    script_.open(fmt::format("for {} in {}", loop.target, rest), line);
    script_.aside("break");
    script_.close();
    script_.open("else", ir::kNoLine);
  }
  jump(loop.end_label, ir::kNoLine);
  script_.close();
  loops_.push_back(loop);
  if (loop.start_turn) loop.start_turn();
  block(body);
  label(loop.next_label, ir::kNoLine);
  if (loop.end_turn) loop.end_turn();
  loops_.pop_back();
  jump(top, ir::kNoLine);
  label(loop.end_label, ir::kNoLine);
}

}  // namespace nlpt::python
