// One analysis on its way through the passes, which are declared here in their order.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sema/analysis.h"
#include "sema/slots.h"

namespace nlpt::sema {

using ir::Kind;
using ir::make;
using ir::Node;
using ir::Nodes;
using ir::Op;
using ir::Span;
using ir::TypeId;

// What a guess costs, in nats.
inline constexpr float kSmallGuess = 0.5F;  // The types leave no other reading.
inline constexpr float kFairGuess = 1.5F;
inline constexpr float kWildGuess = 4;
inline constexpr float kLeftOut = 22;  // A reading that costs more is worse than none.
inline constexpr float kRetyping = 3;
// Of the less likely way at a fork.
inline constexpr float kClose = 0.7F;  // The line is doubtful.
inline constexpr float kRemote = 5;    // Only failing tests would prefer it.

// As the `number` of a written node.
inline constexpr int kFunctionName = 2;  // A foreign node that only names a function.
inline constexpr int kNoBlock = 1;       // A function whose header has no lines under it.
inline constexpr int kMainBody = 1;      // The block of a function called `main`.
inline constexpr int kCppType = 1;       // A type in a C++ declaration.

// What sema knows of a symbol, beyond what a back end needs.
struct Facts {
  bool declared = false;  // By a line, or as a parameter.
  bool is_counter = false;
  bool read = false;
  bool starts_at_zero = false;  // So reading it unset is no slip.
  bool changed_in_part = false;
  int assignments = 0;  // Of the whole variable.
  Op passing = Op::unsaid;
  std::optional<std::int64_t> integer;  // Its first value, if that is a literal.
  int slot = -1;
  int cursor = -1;  // The symbol that says where get_next has got to.
};

struct Header {
  Node result;
  Nodes parameters;   // Once resolved, the first operand of each is its variable.
  int original = -1;  // The function that it is a copy of, for arguments of other types.
  int slot = -1;      // Of the result.
  int outer = -1;     // The function in which it is defined.
};

// What `x.colour` is when no record declares it: a field if x is an object, and else a table.
struct Attribute {
  int table = -1;   // A slot, of a map from the owners that are no objects.
  int symbol = -1;  // Of that table.
  int single = -1;  // The symbol for an owner that is a collection.
  bool is_written = false;
};

struct WrittenField {
  Node declaration;  // declare(name, type, any value)
  bool hidden = false;
  int owner = -1;
  int slot = -1;
};

class Unit {
 public:
  Unit(const Listing& listing, const Choices& choices, Analysis& analysis)
      : listing(listing),
        choices(choices),
        semantics(listing.semantics),
        analysis(analysis),
        program(analysis.program) {}

  // Each line keeps its first fault and its first doubt.
  void fault(Span span, Problem problem, std::string message);
  void error(Span span, Problem problem, std::string message);
  void guess(Span span, float cost, std::string doubt = {});
  void warn(Span span, std::string message);
  // Offers the less likely way. Gives `usual` unless that way is taken, and otherwise its opposite.
  bool fork(Span span, Fork fork, float cost, bool repair = false, bool usual = false);
  bool has_fault(Span span) const {
    return span.line != ir::kNoLine && analysis.lines[span.line].fault;
  }
  // Notes that another declaration of the variable might mend a line.
  void blame(int symbol);
  void blame_root(const Node& place);

  int add_symbol(ir::Symbol symbol);
  // A name that is no user's, since it has a '#'. Its symbol is called `stem`: add_symbol() cuts
  // any name at its '#', and marks the symbol as nlpt's own.
  Node new_name(std::string_view stem);
  VariableKey key_of(int symbol) const;

  // These give -1 if there is none.
  int record_named(std::string_view name) const;
  int field_named(int record, std::string_view name) const;
  int method_named(int record, std::string_view name) const;  // Its own, or an ancestor's.
  bool inherits(int record, int ancestor) const;
  std::string attribute_key(const std::string& name) const;

  // The chosen one, of a line that has one.
  const Reading& reading(int line) const {
    return listing.lines[line].readings[choices.readings[line]];
  }
  bool is_exam() const { return semantics.division == ir::Semantics::Division::real; }

  const Listing& listing;
  const Choices& choices;
  const ir::Semantics& semantics;
  Analysis& analysis;
  ir::Program& program;

  std::vector<Facts> facts;                       // By symbol.
  std::vector<Header> headers;                    // By function.
  std::vector<std::vector<WrittenField>> fields;  // By record, as in the program.
  std::map<std::string, Node> aliases;
  std::map<std::string, Attribute> attributes;  // By attribute_key.
  Nodes fillings;
  Slots slots;
  std::optional<std::int64_t> usual_first;  // Where a comment, or else most lists, count from.
  bool first_is_stated = false;

 private:
  int names_ = 0;
};

inline Node at(Span span, Node node) {
  node.span = span;
  return node;
}

// Moves its arguments, which a list in braces would copy.
template <class... Parts>
Nodes nodes_of(Parts&&... parts) {
  return make(Op::block, std::forward<Parts>(parts)...).operands;
}

inline bool is_note(const Node& node) { return node.is(Op::note); }

inline bool has_name(const Node& tree, std::string_view name) {
  return any_node(tree, [&](const Node& part) { return part.is(Op::name) && part.text == name; });
}

// The variable that a place is, or is part of: `a` in `a[i].x`.
const Node& root_of(const Node& place);
bool is_place(const Node& node);
bool is_written_loop(const Node& node);
// Whether it is the top, front or back of a collection.
bool looks_in(const Node& node);
// Whether working it out does anything but give its value.
bool has_effect(const Node& node);
// Whether a node of an operation changes its first operand.
bool changes_first(const Node& node);
// Whether it is written like `"Next year: " + age + 1`.
bool is_sum_after_text(const Node& node);
bool spells_a_number(const Node& node);                  // Whether it is a literal text that does.
bool same_name(std::string_view a, std::string_view b);  // But for letter case.
// `node + amount`, folded into a literal that it is or ends with. Typed or not, as it is.
Node shifted(Node node, std::int64_t amount);

// The lines' readings into the bodies of functions, with records and classes set apart.
void nest(Unit& unit);
// Rewrites what needs neither names nor types, so that later passes meet fewer kinds of node.
void simplify(Unit& unit, Nodes& statements);
// Spells out what textbooks take for granted, by names alone.
void desugar(Unit& unit);
// Names into symbols, functions and fields.
void resolve(Unit& unit);
// Gives every node a slot, and every slot a kind. False if some slot was given both numbers and
// text.
bool infer(Unit& unit);
// Ways out of such a clash: a copy of a function for each call, and a symbol for each stretch of a
// variable's life. They say whether they changed anything.
bool copy_functions(Unit& unit);
bool split_variables(Unit& unit);
// Gives a record or a class to what has attributes and is nothing else.
void imply_records(Unit& unit);
// Written nodes into core ones.
void lower(Unit& unit);
// Drops the copies of a function that came out alike.
void merge_copies(Unit& unit);
// Gives each local its one `define`.
void place_definitions(Unit& unit);
// Finds which symbols are changed, pointed to, or may be read unset.
void trace_symbols(Unit& unit);
// Marks each line on which a run could call a function that the text does not define.
void find_undefined_calls(Unit& unit);

}  // namespace nlpt::sema
