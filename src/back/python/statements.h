// The statements of one function.
//
// Python has no `goto`. A function with labels is a loop over parts, each run if `step` names it; a
// jump sets `step` and goes round again. A block that holds a label, and a loop that holds a jump,
// are taken apart in the same way.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "python/values.h"

namespace nlpt::python {

class Statements {
 public:
  Statements(Unit& unit, Script& script, int function)
      : unit_(unit),
        program_(unit.program),
        script_(script),
        function_(function),
        values_(unit, function) {}

  void body();
  // `fields` writes what a constructor starts with.
  void function(const std::function<void(Values&)>& fields = {});

 private:
  // A loop goes through `items`, or else goes on while `test` holds.
  struct Loop {
    int line = ir::kNoLine;
    std::string target;
    Phrase items;
    Phrase test{"True"};
    std::function<void()> start_turn;
    std::function<void()> end_turn;  // Also comes before each `continue`.
    std::string next_label;          // If it is taken apart.
    std::string end_label;
  };

  // statements.cpp
  void block(const ir::Node& node);
  void statement(const ir::Node& node);
  void add(const Steps& steps, int line);
  void evaluate(const ir::Node& node, int line);
  void define(const ir::Node& node, const ir::Node* next);
  void bind(int symbol, const Phrase& value, int line);
  void give_back(const ir::Node* value, int line);
  void branch(const ir::Node& node);
  void missing(const ir::Node& node);

  // output.cpp
  void output(const ir::Node& node);

  // loops.cpp
  void run(Loop loop, const ir::Node& body);
  void leave(bool goes_on, int line);
  void while_loop(const ir::Node& node);
  void do_loop(const ir::Node& node);
  void c_loop(const ir::Node& node);
  void count_loop(const ir::Node& node);
  bool is_range(const ir::Node& node);
  void each_loop(const ir::Node& node);

  // jumps.cpp
  void dispatch(const ir::Node& node);
  std::string new_label();
  void label(const std::string& name, int line);
  void jump(const std::string& name, int line);
  void branch_by_jumps(const ir::Node& node);
  void run_by_jumps(Loop loop, const ir::Node& body);

  Unit& unit_;
  const ir::Program& program_;
  Script& script_;
  int function_;
  Values values_;
  std::vector<Loop> loops_;
  std::string step_;
  std::map<int, std::string> labels_;
  int own_labels_ = 0;
};

}  // namespace nlpt::python
