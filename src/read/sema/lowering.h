// The walk behind lower(). It takes written nodes, whose `type` is a slot, and gives core ones.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "sema/builder.h"
#include "sema/layout.h"

namespace nlpt::sema {

class Lowering {
 public:
  explicit Lowering(Unit& unit)
      : unit_(unit), program_(unit.program), types_(unit.program.types), build_(unit) {}
  void run();

 private:
  // lower.cpp: functions and statements.
  void function(int id);
  void make_implied_objects(const Node& written, Nodes& out);
  void finish_results();
  Node block(Node& block);
  void statement(Node& node, Nodes& out);
  void effect(Node& node, Nodes& out);
  void declaration(Node& node, Nodes& out);
  bool aliases(const Node& place, const Node& source) const;
  void result(Node& node, Nodes& out);

  // lower_types.cpp: types, and new values of them.
  void settle_types();
  TypeId type_of(int slot, int depth = 0);
  Node created(Node& type, TypeId as, int slot);
  Node array(Node& type, std::size_t dimension, TypeId as, int slot, Node* filling);
  Node initial_value(Node& declaration, TypeId as, int slot);
  Node literal(Node& node, std::size_t first_item);
  void offer_retypings();

  // lower_loops.cpp
  void counted_loop(Node& loop, Nodes& out);
  bool runs_back_to_counter(const Node& loop) const;
  Node counter_step(Node& loop, bool& down);
  void each_loop(Node& loop, Nodes& out);
  bool changes_items(const Node& loop);
  void each_element(Node& node, Nodes& out);

  // lower_values.cpp
  Node value(Node& node);
  Node test(Node& node);
  Node whole_number(Node value);
  Node null(Node& node);
  Node is_not_nil(Node number);
  Node choice(Node& node);

  // lower_places.cpp
  Node place(Node& node);
  bool starts_empty(const Node& place, int assignments) const;
  Node index(Node& node, bool writes);
  Node offset(Node& node);
  Node member(Node& node, bool writes);
  Node attribute(Node& node, Node owner, bool writes);
  Node entry(Node table, Node key, int slot, bool writes);
  Node is_set(Node& place);
  Node is_there(Node& place);
  Node update(Node& node);
  Node swap(Node& node);
  Node cursor(Node& node);

  // lower_operations.cpp
  Node operation(Node& node);
  Node quotient(Node& node);
  void include_end(Node& slice);
  void reduce_powers(Node& value, const Node& modulus);
  bool changes_set(Node& assignment, Nodes& out);
  bool is_loose(const Node& node);  // See kLoose.
  Node on_loose(Op op, Nodes operands, Span span);

  // lower_calls.cpp
  Node call(Node& node, int function, Nodes arguments, std::size_t first);
  Node method(Node& node);
  Node construct(Node& node);
  Node foreign(Node& node);

  // lower_output.cpp
  void print(Node& node, Nodes& out);
  Nodes pieces(std::span<Node> items, const Node* separator);
  void add_pieces(Node& item, Nodes& pieces);
  void find_talkers();
  void output(Nodes pieces, Span span, Nodes& out);
  void records(Node& node, Nodes& out);
  void transfer(const Node& file, Node place, bool stores, Nodes& out);

  // lower_input.cpp
  Node next_input(TypeId type, Op stated, Span span);
  void read(Node place, Op stated, Nodes& out);
  Node user_input(Node& node);
  Node stream_input(Node& node, bool is_statement);
  Node parsed(Node text, TypeId type);

  bool is_cpp() const { return unit_.semantics.is_cpp; }
  Kind kind(const Node& node) const { return types_.kind(node.type); }

  Unit& unit_;
  ir::Program& program_;
  ir::Types& types_;
  Builder build_;
  std::map<int, TypeId> slot_types_;
  std::vector<bool> result_used_;  // By function.
  std::map<int, Node> rising_;     // By the counter of each loop that is open: where it ends.
  int function_ = ir::kMain;
  int loops_ = 0;
  int in_index_ = 0;
  bool in_effect_ = false;
  bool in_foreign_ = false;       // The next value is a whole argument of foreign C++.
  bool formats_output_ = false;   // Foreign C++ sets how numbers print.
  bool spaces_its_text_ = false;  // Some literal starts or ends with a space.
  bool seeks_spaces_ = false;
  std::set<std::string> talkers_;  // The functions that may print or read, in lower case.
};

}  // namespace nlpt::sema
