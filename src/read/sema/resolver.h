// The walk behind resolve(): resolve.cpp has its statements, resolve_names.cpp its variables, and
// resolve_calls.cpp its calls and members.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "sema/mentions.h"

namespace nlpt::sema {

inline bool is_self(const Node& node) {
  return node.is(Op::name) && (same_name(node.text, "this") || same_name(node.text, "self"));
}

class Resolver {
 public:
  explicit Resolver(Unit& unit);
  void run();

 private:
  // The symbols of each name, the latest last. Where letter case does not count, they are also
  // under '~' and the name in lower case.
  using Names = std::unordered_map<std::string, std::vector<int>>;

  // resolve.cpp
  void function(int id);
  void parameters(int id, Nodes& prologue);
  void node(Node& node, Access access = Access::read, bool may_be_text = false);
  void block(Node& block);
  void loop(Node& loop);
  void declaration(Node& single, bool is_counter);
  void type(Node& type);
  void jump(Node& jump);
  void close_scope(std::size_t depth);

  // resolve_names.cpp
  void name(Node& name, Access access, bool may_be_text);
  bool known_word(Node& name);
  void stray(Node& name, Access access, bool may_be_text);
  int find(const Names& names, const std::string& name) const;
  int find_beyond_scope(const Node& name, Access access);
  int declare(const Node& name, bool implied);
  int global(const std::string& name, int line);
  int redeclared(const Node& single, bool is_counter);
  void use(Node& name, int symbol, Access access);

  // resolve_calls.cpp
  void find_implied_fields();
  void call(Node& call);
  void method(Node& call);
  void member(Node& member, Access access);
  int find_function(const std::string& name, std::size_t arguments) const;
  void bind_call(Node& call, int function);
  Node self(Span span) const;

  bool by_blocks() const { return unit_.semantics.scope == ir::Semantics::Scope::blocks; }
  int owner() const { return program_.functions[function_].owner; }

  Unit& unit_;
  ir::Program& program_;
  Mentions mentions_;
  std::unordered_multimap<std::string, int> functions_;  // By name in lower case; no methods.
  int function_ = ir::kMain;
  int self_ = -1;
  Names visible_;
  std::vector<int> scope_;       // The visible symbols, in order.
  std::size_t block_start_ = 0;  // In scope_.
  Names closed_;                 // The function's own, whose blocks have ended.
  Names mains_;                  // What the main program has outside its loops and branches,
  Names mains_closed_;           // and the rest.
  std::vector<int> same_as_;     // By symbol: another that it has been made one with, or -1.
  std::vector<Node> types_;      // By symbol: as declared.
  std::unordered_map<std::string, int> labels_;
  int loops_ = 0;
  int depth_ = 0;
};

}  // namespace nlpt::sema
