#include "sema/definitions.h"

#include <fmt/format.h>

#include <algorithm>

#include "ir/effects.h"

namespace nlpt::sema {
namespace {

bool is_main(const Node& function) {
  return function.size() == 3 &&
         (same_name(function[1].text, "main") || same_name(function[1].text, "mainprogram"));
}

// As in Pascal and Visual Basic, a function that returns no value may assign one to its own name.
void return_own_name(Node& body, const Node& name) {
  const auto assigns = [&](const Node& node) {
    return node.is(Op::assign) && node[0].is(Op::name) && same_name(node[0].text, name.text);
  };
  const auto returns = [](const Node& node) { return node.is(Op::return_) && node.size() > 0; };
  if (!any_node(body, assigns) || any_node(body, returns)) return;
  for_each_node(body, [&](Node& node) {
    if (assigns(node)) node[0].text = name.text;
    if (node.is(Op::return_)) node.operands.push_back(at(node.span, name));
  });
  body.operands.push_back(at(name.span, make(Op::return_, name)));
}

class Separator {
 public:
  explicit Separator(Unit& unit) : unit_(unit), program_(unit.program) {}

  void run(Nodes script) {
    program_.functions.push_back({"main"});
    unit_.headers.push_back({{Op::nothing_type}});
    Node body{Op::block, std::move(script)};
    for_each_node(body, [&](const Node& node) {
      if (node.is(Op::function) && node.number == 0) defined_.insert(node[1].text);
      calls_main_ |=
          !unit_.semantics.is_cpp && node.is(Op::call) && same_name(node[0].text, "main");
    });
    if (!unit_.semantics.is_cpp) call_the_outer_module(body);
    take_from(body, true);
    states_.resize(records_.size());
    for (std::size_t i = 0; i < records_.size(); ++i) add_record(i);
    const bool acts = !std::ranges::all_of(body.operands, is_note);
    program_.has_main = acts || main_ || program_.functions.size() == 1;
    if (main_) body.operands.push_back(std::move(*main_));
    if (unit_.semantics.is_cpp) mark_cpp_types(body);
    simplify(unit_, body.operands);
    program_.functions[ir::kMain].body = std::move(body);
  }

 private:
  struct WrittenRecord {
    Node node;
    std::vector<int> notes;
  };
  enum class State : std::uint8_t { waiting, started, done };

  // A file of modules, of which all but one are called, is a program if that one needs nothing and
  // they read and print.
  void call_the_outer_module(Node& body) const {
    std::set<std::string> called;
    for_each_node(body, [&](const Node& node) {
      if (node.is(Op::call)) called.insert(node[0].text);
    });
    const Node* outer = nullptr;
    for (const Node& statement : body.operands) {
      if (statement.is(Op::note) ||
          (statement.is(Op::function) && called.contains(statement[1].text)))
        continue;
      if (outer != nullptr || !statement.is(Op::function) || statement.size() != 3 ||
          is_main(statement))
        return;
      outer = &statement;
    }
    const auto has = [&](Op op) { return ir::contains(body, op); };
    if (outer != nullptr && has(Op::print) && (has(Op::read) || has(Op::user_input)) &&
        std::ranges::all_of(called,
                            [&](const std::string& name) { return defined_.contains(name); }))
      body.operands.push_back(at(outer->span, make(Op::call, (*outer)[1])));
  }

  static void mark_cpp_types(Node& body) {
    for_each_node(body, [](Node& node) {
      if (node.is(Op::declare)) node[0].number = kCppType;
      if (node.is(Op::parameter)) node[1].number = kCppType;
    });
  }

  // The comments just above a definition go with it.
  static std::vector<int> take_notes(Nodes& kept) {
    std::vector<int> notes;
    for (; !kept.empty() && kept.back().is(Op::note); kept.pop_back())
      notes.insert(notes.begin(), kept.back().span.line);
    return notes;
  }

  // A header with no block only announces its function. But below the function, and with nothing
  // but names in it, it is a call.
  Node announcement(const Node& header) {
    const Span span = header.span;
    const Node& name = header[1];
    if (unit_.semantics.is_cpp || !unit_.listing.lines[span.line].text.starts_with(name.text))
      return at(span, {Op::note});
    Node call = at(span, make(Op::call, name));
    for (std::size_t i = 2; i + 1 < header.size(); ++i) {
      if (!header[i][1].is(Op::no_type)) return at(span, {Op::note});
      call.operands.push_back(header[i][2]);
    }
    if (std::ranges::count(program_.functions, name.text, &ir::Function::name) > 0) return call;
    unit_.guess(span, 2 * kWildGuess, "it is taken to announce the procedure, not to call it");
    return at(span, {Op::note});
  }

  void take_from(Node& block, bool at_top) {
    Nodes kept;
    for (Node& statement : block.operands) {
      const Span span = statement.span;
      if (statement.is(Op::hidden) && statement.size() == 1)
        statement = Node(std::move(statement[0]));
      if (statement.is(Op::function) && statement.number == kNoBlock &&
          defined_.contains(statement[1].text)) {
        kept.push_back(announcement(statement));
      } else if (statement.is(Op::function)) {
        if (!at_top && unit_.semantics.is_cpp)
          unit_.fault(span, Problem::layout, "a function cannot be defined here");
        take_function(std::move(statement), kept);
      } else if (statement.is(Op::record) || statement.is(Op::class_)) {
        records_.push_back({std::move(statement), take_notes(kept)});
      } else if (statement.is(Op::enumeration)) {
        ir::Enumeration& made = program_.enumerations.emplace_back(statement[0].text);
        made.line = span.line;
        for (std::size_t i = 1; i < statement.size(); ++i) made.values.push_back(statement[i].text);
      } else if (statement.is(Op::alias)) {
        unit_.aliases[statement[0].text] = std::move(statement[1]);
        kept.push_back(at(span, {Op::note}));
      } else {
        take_from_inside(statement);
        kept.push_back(std::move(statement));
      }
    }
    block.operands = std::move(kept);
  }

  void take_from_inside(Node& statement) {
    if (statement.is(Op::block)) return take_from(statement, false);
    for (Node& operand : statement.operands) {
      if (operand.is(Op::block) || operand.is(Op::branch)) take_from_inside(operand);
    }
  }

  void take_function(Node function, Nodes& kept) {
    if (!(is_main(function) || (unit_.semantics.is_cpp && function[1].text == "main")) || main_ ||
        calls_main_) {
      return add_function(std::move(function), -1, take_notes(kept));
    }
    program_.functions[ir::kMain].line = function.span.line;
    main_.emplace();
    Node body = std::move(function.operands.back());
    take_from(body, true);
    // With no block, the lines after it are the program.
    body.number = function.number == 0 ? kMainBody : 0;
    main_ = std::move(body);
  }

  void add_function(Node function, int owner, std::vector<int> notes) {
    if (function.number == kNoBlock) {
      unit_.guess(function.span, 2 * kWildGuess,
                  "no lines are indented under it, so its block is empty");
    }
    if (unit_.semantics.is_cpp) mark_cpp_types(function);
    Node body = std::move(function.operands.back());
    const std::size_t first_inner = unit_.headers.size();
    take_from(body, true);
    for (Header& inner : std::span(unit_.headers).subspan(first_inner)) {
      if (inner.outer < 0) inner.outer = static_cast<int>(unit_.headers.size());
    }
    const std::string& name = function[1].text;
    const bool constructs =
        owner >= 0 && (same_name(name, "new") || same_name(name, "constructor") ||
                       name == "__init__" || name == program_.records[owner].name);
    Header header{std::move(function[0]),
                  {function.operands.begin() + 2, function.operands.end() - 1}};
    if (owner >= 0 && !header.parameters.empty() && root_of(header.parameters[0][2]).text == "self")
      header.parameters.erase(header.parameters.begin());
    simplify(unit_, body.operands);
    if (!constructs && !unit_.semantics.is_cpp && !header.result.is(Op::nothing_type))
      return_own_name(body, function[1]);
    program_.functions.push_back({.name = constructs ? "new" : name,
                                  .body = std::move(body),
                                  .line = function.span.line,
                                  .owner = owner,
                                  .is_constructor = constructs,
                                  .notes = std::move(notes)});
    unit_.headers.push_back(std::move(header));
  }

  // False if it is among those still being added, and so would hold itself.
  bool add_needed(const std::string& name, bool as_parent) {
    for (std::size_t i = 0; i < records_.size(); ++i) {
      if (!same_name(records_[i].node[0].text, name)) continue;
      if (!as_parent && records_[i].node.is(Op::class_)) return true;
      add_record(i);
      return states_[i] == State::done;
    }
    return true;
  }

  void add_record(std::size_t index) {
    if (states_[index] != State::waiting) return;
    states_[index] = State::started;
    Node& node = records_[index].node;
    ir::Record record{.name = node[0].text,
                      .is_class = node.is(Op::class_),
                      .line = node.span.line,
                      .notes = std::move(records_[index].notes)};
    std::vector<WrittenField> fields;
    if (node.size() == 3) {
      if (add_needed(node[1].text, true)) record.parent = unit_.record_named(node[1].text);
      if (record.parent < 0 || !program_.records[record.parent].is_class) {
        record.parent = -1;
        unit_.error(node.span, Problem::unknown_name,
                    fmt::format("no class is called '{}'", node[1].text));
      } else {
        fields = unit_.fields[record.parent];
      }
    }
    Nodes methods;
    for (Node& member : node.operands.back().operands)
      add_member(std::move(member), false, record, fields, methods);
    const int id = static_cast<int>(program_.records.size());
    record.is_class |= !methods.empty();
    for (WrittenField& field : fields) {
      if (field.owner < 0) field.owner = id;
      record.fields.push_back(
          {.name = field.declaration[0].text, .line = field.declaration.span.line});
    }
    program_.records.push_back(std::move(record));
    unit_.fields.push_back(std::move(fields));
    states_[index] = State::done;
    for (Node& method : methods) add_function(std::move(method), id, {});
  }

  void add_member(Node member, bool hidden, ir::Record& record, std::vector<WrittenField>& fields,
                  Nodes& methods) {
    const Span span = member.span;
    if (member.is(Op::hidden) || member.is(Op::block)) {
      for (Node& inner : member.operands)
        add_member(std::move(inner), hidden || member.is(Op::hidden), record, fields, methods);
      return;
    }
    if (member.is(Op::missing)) record.missing.push_back(span.line);
    if (member.is(Op::note) || member.is(Op::missing)) return record.notes.push_back(span.line);
    if (member.is(Op::function)) return methods.push_back(std::move(member));
    if (member.is(Op::assign)) member.op = Op::initial;
    if (member.is(Op::name) || member.is(Op::initial))
      member = at(span, make(Op::declare, Node{Op::any_type}, std::move(member)));
    if (!member.is(Op::declare) && !member.is(Op::constant))
      return unit_.fault(span, Problem::layout, "it is neither a field nor a method");
    Nodes singles = nodes_of(std::move(member));
    simplify(unit_, singles);
    for (Node& single : singles) {
      if (!single.is(Op::declare) || std::ranges::any_of(fields, [&](const WrittenField& other) {
            return other.declaration[0].text == single[0].text;
          })) {
        continue;
      }
      const Node* held = &single[1];
      while (held->is(Op::array_of) || held->is(Op::filled)) held = &(*held)[0];
      if (held->is(Op::name) && !add_needed(held->text, false)) {
        unit_.error(span, Problem::wrong_type,
                    fmt::format("a {} cannot hold itself: use a pointer or a class", held->text));
        continue;
      }
      fields.push_back({std::move(single), hidden});
    }
  }

  Unit& unit_;
  ir::Program& program_;
  std::set<std::string> defined_;  // A header without a block only announces one of these.
  bool calls_main_ = false;
  std::optional<Node> main_;  // The block of the function called `main`.
  std::vector<WrittenRecord> records_;
  std::vector<State> states_;
};

}  // namespace

void set_apart_definitions(Unit& unit, Nodes script) { Separator(unit).run(std::move(script)); }

}  // namespace nlpt::sema
