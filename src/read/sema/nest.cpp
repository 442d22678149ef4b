// From lines to a tree: each header gets its block, each `else` its `if`, and each `do` its test.

#include <algorithm>

#include "sema/cases.h"
#include "sema/definitions.h"

namespace nlpt::sema {
namespace {

bool is_header(const Node& node) { return node.op >= Op::if_ && node.op <= Op::scope; }

bool is_open(const Node& node) {
  return is_header(node) ||
         (node.is(Op::within) && node.size() > 1 && is_open(node.operands.back())) ||
         (node.is(Op::hidden) && is_open(node.operands.back()));
}

void append(Nodes& to, Nodes from) { std::ranges::move(from, std::back_inserter(to)); }

Node& open_header(Node& node) { return is_header(node) ? node : open_header(node.operands.back()); }

// The step's label is `text`, to tell it from a name.
Node label_of(const std::string& step, Span span) {
  return at(span, make(Op::label, at(span, ir::make_text(step))));
}

class Nester {
 public:
  explicit Nester(Unit& unit)
      : unit_(unit), lines_(unit.listing.lines), readings_(unit.choices.readings) {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (readings_[i] == kNoReading) continue;
      for (const Node& statement : lines_[i].readings[readings_[i]].code) {
        for_each_node(statement, [&](const Node& node) {
          if (node.is(Op::go_to) && node.size() == 1) jumped_to_.insert(node[0].text);
        });
      }
    }
  }

  void run() {
    Nodes script = structured(block(0));
    for (const std::string& step : unit_.listing.closing_steps) {
      if (jumped_to_.contains(step)) script.push_back(label_of(step, {}));
    }
    set_apart_definitions(unit_, std::move(script));
  }

 private:
  // The statements of the lines from next_ on that are at least `depth` deep.
  Nodes block(int depth) {
    Nodes statements;
    while (next_ < std::ssize(lines_) && lines_[next_].depth >= depth) {
      const int index = next_++;
      const Line& line = lines_[index];
      const Span span{index};
      for (const std::string& step : line.steps) {
        if (jumped_to_.contains(step)) statements.push_back(label_of(step, span));
      }
      Nodes code = code_of(index);
      Nodes inner = line.opens_block ? block(line.depth + 1) : Nodes();
      if (line.opens_block) {
        attach(code, std::move(inner), span);
      } else if (is_open(code.back()) && !may_be_bare(code.back(), statements)) {
        unit_.guess(span, kWildGuess, "no lines are indented under it, so its block is empty");
      }
      append(statements, std::move(code));
    }
    return statements;
  }

  Nodes code_of(int index) {
    const Span span{index};
    const Line& line = lines_[index];
    if (line.is_comment()) return {at(span, {Op::note})};
    if (readings_[index] == kNoReading) return {at(span, {Op::missing})};
    Nodes code = line.readings[readings_[index]].code;
    for (Node& statement : code)
      for_each_node(statement, [&](Node& node) { node.span.line = index; });
    std::erase_if(code, [](const Node& node) { return node.is(Op::block) && node.size() == 0; });
    if (code.empty()) code.push_back(at(span, {Op::note}));
    return code;
  }

  static bool may_be_bare(const Node& header, const Nodes& before) {
    const auto last = std::find_if_not(before.rbegin(), before.rend(), is_note);
    const bool after_do = last != before.rend() && last->is(Op::within) && (*last)[0].is(Op::do_);
    return (header.is(Op::while_) && after_do) || header.is(Op::case_) || header.is(Op::function);
  }

  void attach(Nodes& code, Nodes inner, Span span) {
    Node& last = code.back();
    if (is_open(last)) {
      Node& header = open_header(last);
      header = at(span, make(Op::within, std::move(header)));
      return append(header.operands, std::move(inner));
    }
    if (last.is(Op::missing)) return last.operands.push_back(block_of(std::move(inner), span));
    if (last.is(Op::within)) {
      if (last.size() > 1 && !last[0].is(Op::case_) && !inner.empty())
        unit_.guess(span, kWildGuess);
      return append(last.operands, std::move(inner));
    }
    const bool acts = !std::ranges::all_of(inner, is_note);
    if (acts && !last.is(Op::label) && !last.is(Op::note))
      unit_.guess(span, 2 * kWildGuess, "lines are indented under a plain statement");
    append(code, std::move(inner));
  }

  Node block_of(Nodes statements, Span span) {
    return at({span.line}, {Op::block, structured(std::move(statements))});
  }

  Nodes structured(Nodes statements) {
    Nodes done;
    int open_do = -1;  // In `done`, while it waits for its test.
    for (Node& statement : statements) {
      if (statement.is(Op::block)) {
        append(done, structured(std::move(statement.operands)));
        continue;
      }
      if (statement.is(Op::hidden)) statement.operands = structured(std::move(statement.operands));
      if (!statement.is(Op::within) && !is_header(statement)) {
        if (!statement.is(Op::note)) end_do(done, open_do, statement);
        done.push_back(std::move(statement));
        continue;
      }
      const bool bare = !statement.is(Op::within);
      Nodes body;
      if (!bare)
        std::move(statement.operands.begin() + 1, statement.operands.end(),
                  std::back_inserter(body));
      Node header = std::move(bare ? statement : statement[0]);
      if (open_do >= 0 && header.is(Op::while_) && body.empty()) {
        done[std::exchange(open_do, -1)][1] = std::move(header[0]);
        continue;
      }
      end_do(done, open_do, header);
      if (header.is(Op::do_)) open_do = static_cast<int>(done.size());
      header.number = bare ? kNoBlock : 0;
      add(done, std::move(header), std::move(body));
    }
    return done;
  }

  // With no test it goes on until something leaves it; but C++'s always has one.
  void end_do(Nodes& done, int& open_do, const Node& next) {
    if (open_do < 0) return;
    Node& loop = done[std::exchange(open_do, -1)];
    if (!unit_.semantics.is_cpp || next.is(Op::missing)) return;
    loop[1].number = 0;
    unit_.guess(next.span, 2 * kWildGuess, "the 'do' block above has no condition to repeat on");
  }

  void add(Nodes& done, Node header, Nodes body) {
    const Span span = header.span;
    if (header.is(Op::select) || header.is(Op::c_switch)) {
      return append(done, structured(cases_as_branches(unit_, std::move(header), std::move(body))));
    }
    if (header.is(Op::case_)) unit_.fault(span, Problem::layout, "this 'case' is in no 'switch'");
    Node inner = block_of(std::move(body), span);
    switch (header.op) {
      case Op::else_:
        return add_else(done, std::move(inner));
      case Op::scope:
      case Op::case_:
        return done.push_back(std::move(inner));
      case Op::do_:
        return done.push_back(
            at(span, make(Op::do_loop, std::move(inner), at(span, ir::make_boolean(true)))));
      case Op::if_:
        header.op = Op::branch;
        break;
      case Op::while_:
        header.op = Op::while_loop;
        break;
      default:
        break;
    }
    if (!header.is(Op::function)) header.number = 0;
    header.operands.push_back(std::move(inner));
    done.push_back(std::move(header));
  }

  void add_else(Nodes& done, Node inner) {
    const Span span = inner.span;
    const bool is_else_if =
        inner.size() == 1 && inner[0].is(Op::branch) && inner[0].span.line == span.line;
    const auto before = std::find_if_not(done.rbegin(), done.rend(), is_note);
    Node* tail = before == done.rend() ? nullptr : &*before;
    // The `if` may be the whole body of a loop on the same line.
    while (tail != nullptr && !tail->is(Op::branch) && tail->size() > 0 &&
           tail->operands.back().is(Op::block) && tail->operands.back().size() == 1 &&
           tail->operands.back()[0].span.line == tail->span.line) {
      tail = &tail->operands.back()[0];
    }
    while (tail != nullptr && tail->is(Op::branch) && tail->size() == 3) tail = &(*tail)[2];
    if (tail != nullptr && tail->is(Op::branch)) {
      Nodes& notes_home = is_else_if ? inner[0][1].operands : inner.operands;
      notes_home.insert(notes_home.begin(), before.base(), done.end());
      tail->operands.push_back(std::move(is_else_if ? inner[0] : inner));
      done.erase(before.base(), done.end());
      return;
    }
    const char* message = "no 'if' comes before this 'else'";
    if (before == done.rend() || !before->is(Op::missing)) {
      if (!is_else_if) unit_.fault(span, Problem::layout, message);
      unit_.guess(span, kWildGuess, message);
    }
    done.push_back(is_else_if ? std::move(inner[0])
                              : at(span, make(Op::branch, at(span, ir::make_boolean(false)),
                                              std::move(inner))));
  }

  Unit& unit_;
  const std::vector<Line>& lines_;
  const std::vector<int>& readings_;
  std::set<std::string> jumped_to_;
  int next_ = 0;
};

}  // namespace

void nest(Unit& unit) { Nester(unit).run(); }

}  // namespace nlpt::sema
