// The walk behind infer(). Each node's `type` is its slot until it is lowered.
#pragma once

#include <optional>
#include <vector>

#include "sema/rows.h"
#include "sema/unit.h"

namespace nlpt::sema {

class Inference {
 public:
  explicit Inference(Unit& unit);
  void run();

 private:
  // A variable's values: from `least` up to some length plus `greatest`.
  struct Range {
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> greatest;
    bool is_loop = false;
    bool is_still_zero = false;  // On the first turn of a `while`.
  };

  // infer.cpp: statements.
  void start();
  void walk();
  void statement(Node& node);
  void declaration(Node& variable, Node& type);
  void assignment(Node& place, Node& value);
  void written(Node& place);
  void read(Node& place, Node* stated);
  void counted_loop(Node& loop);
  void each_loop(Node& loop);
  void print(Node& item);
  void note_index(int object, const Node& key);
  void note_first_turn(std::span<const Node> before, const Node& loop);
  void share_evidence(int a, int b);

  // infer_defaults.cpp: what the evidence leaves open.
  void come_to_rest();
  void default_literals();
  void default_inputs();
  void default_sequences();
  void default_the_rest();

  // infer_types.cpp: written types.
  int type(Node& type);
  void bound(int slot, Node& dimension);
  void note_filling(int slot, const Node& filling);

  // infer_values.cpp
  int value(Node& node) { return node.type = slot_of(node); }
  int slot_of(Node& node);
  int own(Node& node, Kind kind = Kind::unknown);  // A slot of its own, kept from walk to walk.
  int literal(Node& node);
  int index(Node& node);
  void note_asked(const Node& place);
  void compare(int a, int b, bool orders);

  // infer_calls.cpp
  int member(Node& node);
  int attribute(Node& node);
  int call(Node& node, int function, std::size_t first_argument);
  int method(Node& node);
  int construct(Node& node);

  // infer_operations.cpp
  int operation(Node& node);
  void hint_operands(Node& node, std::span<const Shape> shapes);
  int arithmetic(Node& node);
  int finite_arithmetic(Node& node);
  int joined_with(int whole, int more, Uses uses);
  int sum_with_text(Node& node);
  int quotient(Node& node);
  Shape shape_of(int slot);

  int plain(Kind kind) const;  // In C++'s dialect, text is bytes.

  Unit& unit_;
  ir::Program& program_;
  Slots& slots_;
  const bool is_cpp_;
  int function_ = ir::kMain;
  int loops_ = 0;
  // What turns on evidence that may never come, such as whether a quotient is whole, waits until
  // the inputs and the lists have their types.
  bool waits_ = false;
  bool is_late_ = false;
  bool backwards_ = false;
  std::size_t walks_left_;
  std::vector<Range> ranges_;  // By symbol.
  std::vector<bool> ignored_;  // By symbol: its stated type does not count.
  std::vector<bool> returns_;  // By function: it returns a value.
};

// Marks each quotient that the program's own arithmetic shows to be whole, or that may be.
void find_whole_quotients(Unit& unit);
inline constexpr std::int64_t kShownWhole = 1;
inline constexpr std::int64_t kMayBeWhole = 2;

}  // namespace nlpt::sema
