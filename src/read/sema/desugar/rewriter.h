// Desugaring: what textbooks take for granted, spelt out in plainer written nodes.
//
// A pass sees names and no types. What it adds stands on the line that called for it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sema/desugar/usage.h"

namespace nlpt::sema {

using Spellings = std::initializer_list<std::string_view>;

class Rewriter {
 public:
  explicit Rewriter(Unit& unit) : unit(unit), program(unit.program) {}

  const Usage& usage();  // As the program stood when the last walk ended.
  void forget_usage() { usage_.reset(); }

  // Calls `visit` on each node of each function, operands first. A node that it makes a block
  // gives its statements to the block around it.
  void rewrite(const std::function<void(Node&)>& visit);
  // The same, for each function's whole body.
  void rewrite_bodies(const std::function<void(Node&)>& visit);
  bool has(std::initializer_list<Op> ops) const;

  // An ir::Template, with $1 for the first hole, in which `within` gives a header its block. Its
  // own names are none of the user's.
  Nodes fill(std::string_view pattern, Span span, const Nodes& holes) const;
  template <class... Holes>
  Node one(std::string_view pattern, Span span, const Holes&... holes) const {
    Nodes made = fill(pattern, span, {holes...});
    return made.size() == 1 ? std::move(made[0]) : at(span, {Op::block, std::move(made)});
  }

  // It joins the program when the walk ends. `pattern` is a tuple of its parameters, and then its
  // statements.
  void add_function(const Node& name, const Nodes& parameters, Nodes body,
                    bool is_undefined = false);
  void add_function(const Node& name, std::string_view pattern, const Nodes& holes = {});
  // Adds a function under a new name, and gives a call of it.
  Node call_new(std::string_view stem, Span span, std::string_view pattern, Nodes arguments,
                const Nodes& holes = {});

  int function_named(const std::string& name) const;  // -1 if there is none; never a method.
  bool is_method(const std::string& name) const;
  bool is_variable(const std::string& name) { return usage().of(name).is_given(); }

  Unit& unit;
  ir::Program& program;
  int function = ir::kMain;  // That is being rewritten.

 private:
  std::optional<Usage> usage_;
  std::vector<std::pair<ir::Function, Header>> waiting_;
};

// In lower case, without underscores.
std::string plain_name(std::string_view name);
bool is_spelt(std::string_view name, Spellings plain_names);
inline Node named(std::string name, Span span) { return at(span, ir::make_name(std::move(name))); }
inline const std::string& parameter_name(const Node& parameter) {
  return root_of(parameter[2]).text;
}
bool returns_value(const ir::Function& function);
Node new_parameter(const Node& name, Op passing = Op::unsaid);

using Parameters = std::set<std::pair<int, std::size_t>>;  // By function and position.
// Those of which `holds(function, name)`, and those that are passed on, whole or in part, as one.
Parameters parameters_that(Rewriter& rewriter,
                           const std::function<bool(int, const std::string&)>& holds);

// What `name` gives for an item: its attribute, a function's result or a table's entry.
Node measure(Rewriter& rewriter, const Node& item, const std::string& name);

// The passes, in order.
void bind_function_arguments(Rewriter& rewriter);
void spell_attributes(Rewriter& rewriter);
void spell_graphs(Rewriter& rewriter);
void spell_sections(Rewriter& rewriter);
void bound_for_alls(Rewriter& rewriter);
void order_queues(Rewriter& rewriter);
void sort_by_keys(Rewriter& rewriter);
void make_objects(Rewriter& rewriter);
void name_states(Rewriter& rewriter);
void read_sentinels_as_text(Rewriter& rewriter);
void lift_gathers(Rewriter& rewriter);
void store_slices(Rewriter& rewriter);
void separate_list_attributes(Rewriter& rewriter);
void supply_functions(Rewriter& rewriter);
void find_out_parameters(Rewriter& rewriter);
void lend_variables(Rewriter& rewriter);
void settle_odd_returns(Rewriter& rewriter);

}  // namespace nlpt::sema
