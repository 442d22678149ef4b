// Makes core nodes from core nodes: picks an operation's row, and converts what does not fit it.
// What cannot be made is a fault on its line, and a stand-in of the type wanted.
#pragma once

#include <map>

#include "sema/rows.h"
#include "sema/unit.h"

namespace nlpt::sema {

inline constexpr TypeId kNothing = ir::type_of(Kind::nothing);
inline constexpr TypeId kInteger = ir::type_of(Kind::integer);
inline constexpr TypeId kReal = ir::type_of(Kind::real);
inline constexpr TypeId kBoolean = ir::type_of(Kind::boolean);
inline constexpr TypeId kCharacter = ir::type_of(Kind::character);
inline constexpr TypeId kText = ir::type_of(Kind::text);
inline constexpr TypeId kByte = ir::type_of(Kind::byte);
inline constexpr TypeId kBytes = ir::type_of(Kind::bytes);

template <class... Operands>
Node typed(Op op, TypeId type, Span span, Operands&&... operands) {
  Node node = make(op, std::forward<Operands>(operands)...);
  node.type = type;
  node.span = span;
  return node;
}

inline Node negated_if(bool negates, Node test, Span span) {
  if (negates) return typed(Op::not_, kBoolean, span, std::move(test));
  return test;
}

inline bool is_one_digit(const Node& node) {
  return node.is(Op::integer) && node.number >= 0 && node.number <= 9;
}

class Builder {
 public:
  explicit Builder(Unit& unit) : unit_(unit), program_(unit.program), types_(unit.program.types) {}

  int function = ir::kMain;     // That owns new variables.
  bool shows_infinity = false;  // The numbers that are now shown may be infinite.

  // builder.cpp
  Kind kind(const Node& node) const { return types_.kind(node.type); }
  // An array of C++'s `char`, which holds a string up to its first 0.
  bool is_c_text(TypeId type) const {
    return types_.kind(type) == Kind::list && types_.item(type) == kByte;
  }
  TypeId text_type() const { return unit_.semantics.is_cpp ? kBytes : kText; }
  Node variable(int symbol, Span span) const;
  Node text(std::string text, Span span) const;
  Node new_variable(std::string name, TypeId type, Span span);
  Node define(const Node& variable, std::optional<Node> value = {}) const;
  Node field(Node object, int field) const;
  // A global constant, such as INF, made when it is first asked for.
  Node constant(const std::string& name, Node value);
  // A function of nlpt's own, made when it is first asked for. `write` gets the parameters'
  // variables and gives the body's statements.
  Node call_own(const std::string& name, TypeId result, Nodes arguments,
                const std::vector<std::string>& parameters,
                const std::function<Nodes(const Nodes&)>& write, Span span);
  Node fault(const Node& about, TypeId wanted, const std::string& predicate);

  // operate.cpp
  Node apply(Op op, Nodes operands, Span span, std::int64_t first = 0);
  template <class... Operands>
  Node call(Op op, Span span, Operands&&... operands) {
    return apply(op, nodes_of(std::forward<Operands>(operands)...), span);
  }

  // sets.cpp
  std::optional<Node> on_collections(Op op, Nodes& operands, Span span);

  // compare.cpp
  Node compare(Op op, Node left, Node right, Span span);

  // assign.cpp
  Node assign(Node place, Node value, Span span);
  // `change` gets the place's old value, and gives the new.
  Node update(Node place, const std::function<Node(Node)>& change, Span span);

  // convert.cpp
  Node convert(Node value, TypeId to);
  Node truth(Node value);

  // show.cpp
  Node show(Node value);  // As text.
  Node show_items(Node collection, Node separator);

  // literal_text.cpp
  Node as_literal(Node value, bool is_result);

  // foreign.cpp
  bool is_foreign(const Node& node) const { return kind(node) == Kind::foreign; }
  Node foreign(std::string code, Nodes operands, TypeId type, Span span);
  Node foreign_operation(Op op, Nodes operands, Span span);
  TypeId unknown_type() { return types_.intern({Kind::foreign}); }

 private:
  // operate.cpp
  Shape shape_of(const Node& node) const;
  TypeId leaf_of(TypeId type) const;
  std::optional<Node> adapt(Op op, Nodes& operands, Span span);
  Node rewrite(const ir::Operation& row, const Nodes& operands, Span span, std::int64_t first);
  Node build(Node node, std::int64_t first);
  void weigh_digits(Op op, const Nodes& operands, Span span);

  // assign.cpp
  void weigh_lost_fraction(const Node& place, const Node& value);
  void check_stated_type(const Node& place, const Node& value, Span span);

  // compare.cpp
  void make_comparable(Node& variable, Node& other);

  // literal_text.cpp
  Node literal_of(Node value);
  Nodes literal_body(const Node& value);
  Nodes literal_items(Node collection);
  Node literal_parts(const Node& whole, const char* separator);

  // convert.cpp
  std::optional<Node> convert_plain(Node& value, TypeId to);
  std::optional<Node> convert_structured(Node& value, TypeId to);
  Node cast(Node value, TypeId to) const;

  Unit& unit_;
  ir::Program& program_;
  ir::Types& types_;
  std::map<std::pair<std::string, std::vector<TypeId>>, int> own_;  // Functions, and constants.
  int depth_ = 0;
};

}  // namespace nlpt::sema
