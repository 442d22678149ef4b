// A graph's vertices, edges and neighbours, in whichever of their spellings the program fills. A
// part that it does not fill is worked out from one that it does.
#include <algorithm>

#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

// By the op that asks for the part.
bool names_part(const std::string& name, Op part) {
  if (part == Op::vertices) return name == "V" || is_spelt(name, {"vertices", "vertexes", "nodes"});
  if (part == Op::edges) return name == "E" || is_spelt(name, {"edges", "edgelist", "arcs"});
  return name == "N" || name == "Γ" ||
         is_spelt(name, {"adj", "adjacency", "adjlist", "adjacencylist", "adjacent", "neighbors",
                         "neighbours", "neighbor", "neighbour", "successors", "getneighbors",
                         "adjacentvertices", "outneighbors"});
}

bool names_graph(const Node& node) {
  return node.is(Op::name) && (node.text == "G" || is_spelt(node.text, {"graph", "digraph"}));
}

// Where the program keeps a part.
struct Source {
  enum class Form : std::uint8_t { none, function, of_graph, of_vertex, variable, graph_itself };
  Form form = Form::none;
  std::string name;
  std::string graph = "G";  // As it is called where it is filled.
  bool is_weighted = false;

  explicit operator bool() const { return form != Form::none; }
};

class Graphs {
 public:
  explicit Graphs(Rewriter& rewriter) : rewriter_(rewriter), unit_(rewriter.unit) {}

  void run() {
    const auto is_about_graphs = [](const Node& node) {
      return (node.op >= Op::vertices && node.op <= Op::edges_from) ||
             (node.is(Op::name) &&
              (names_part(node.text, Op::vertices) || names_part(node.text, Op::edges) ||
               (names_part(node.text, Op::neighbours) && node.text != "N") || names_graph(node)));
    };
    if (!unit_.program.any(is_about_graphs)) return;
    for (const Op part : {Op::vertices, Op::edges, Op::neighbours})
      sources_[part] = find_source(part);
    if (std::ranges::any_of(sources_,
                            [](const auto& entry) { return static_cast<bool>(entry.second); }))
      rewriter_.rewrite_bodies([&](Node& body) { recognise(body); });
    rewriter_.rewrite_bodies([&](Node& body) {
      std::vector<std::string> bound;
      for (const Node& parameter : unit_.headers[rewriter_.function].parameters)
        bound.push_back(parameter_name(parameter));
      fix_ends(body, bound);
    });
    if (!sources_[Op::edges] && sources_[Op::neighbours]) {
      rewriter_.rewrite([&](Node& node) {
        if (node.is(Op::contains) && node[0].is(Op::edges) && node[1].is(Op::tuple) &&
            node[1].size() == 2)
          node = rewriter_.one("contains(neighbours($1), $2)", node.span, node[1][0], node[1][1]);
      });
    }
    rewriter_.rewrite([&](Node& node) {
      if (node.op >= Op::vertices && node.op <= Op::edges_from) node = spelt(node);
    });
  }

 private:
  using Form = Source::Form;

  Source find_source(Op part) {
    const Usage& usage = rewriter_.usage();
    for (const ir::Function& function : unit_.program.functions) {
      if (function.owner < 0 && names_part(function.name, part))
        return {Form::function, function.name};
    }
    Source found;
    unit_.program.any([&](const Node& node) {
      if (!node.is(Op::member) || !names_part(node[1].text, part)) return false;
      const NameUse& use = usage.of_attribute(node[1].text);
      if (!use.is_given()) return false;
      found = {part == Op::neighbours && use.indexed == 0 ? Form::of_vertex : Form::of_graph,
               node[1].text, node[0].is(Op::name) ? node[0].text : "G", use.holds_tuples};
      return true;  // The main program's comes first.
    });
    if (found) return found;
    for (const auto& [name, use] : usage.names()) {
      const bool is_filled = use.is_assigned || use.is_changed;
      if (names_part(name, part) && is_filled &&
          (part == Op::neighbours ? use.indexed > 0 : !use.is_owner))
        return {Form::variable, name, "G", use.holds_tuples};
    }
    for (const auto& [name, use] : usage.names()) {
      if (!names_graph(ir::make_name(name))) continue;
      const bool is_list = use.is_appended && use.indexed == 0;
      if (part == Op::vertices && is_list && !use.holds_tuples)
        return {Form::graph_itself, name, name};
      if (part == Op::edges && is_list && use.holds_tuples) return {Form::graph_itself, name, name};
      if (part == Op::neighbours &&
          ((use.is_appended && use.indexed > 0) || is_given_literal(name)))
        return {Form::graph_itself, name, name, use.holds_tuples};
    }
    return {};
  }

  // As in `BFS({1: [2], 2: []}, 1)`, or through a variable.
  bool is_given_literal(const std::string& graph) {
    const auto is_literal_graph = [](const Node& node) {
      return node.is(Op::dictionary) ||
             (node.is(Op::list) && node.size() > 0 && node[0].is(Op::list));
    };
    std::set<std::string> holders;
    unit_.program.any([&](const Node& node) {
      if ((node.is(Op::assign) || node.is(Op::declare)) && is_literal_graph(node.operands.back()))
        holders.insert(node[0].text);
      return false;
    });
    if (holders.contains(graph)) return true;
    return unit_.program.any([&](const Node& call) {
      const int callee = call.is(Op::call) ? rewriter_.function_named(call[0].text) : -1;
      if (callee < 0) return false;
      const Nodes& parameters = unit_.headers[callee].parameters;
      for (std::size_t i = 1; i < std::min(call.size(), parameters.size() + 1); ++i) {
        if (parameter_name(parameters[i - 1]) == graph &&
            (is_literal_graph(call[i]) || (call[i].is(Op::name) && holders.contains(call[i].text))))
          return true;
      }
      return false;
    });
  }

  // Whether it names a part in a spelling that nothing fills.
  bool is_unfilled(const Node& node, Op part) {
    if (node.is(Op::member))
      return names_part(node[1].text, part) &&
             !rewriter_.usage().of_attribute(node[1].text).is_given();
    return node.is(Op::name) && names_part(node.text, part) &&
           rewriter_.function_named(node.text) < 0 &&
           !rewriter_.usage().of(rewriter_.function, node.text).is_parameter &&
           !rewriter_.usage().of(node.text).is_assigned &&
           !rewriter_.usage().of(node.text).is_changed;
  }

  // Whether the variable of a loop over lists of neighbours stands for their vertex.
  bool stands_for_vertex(const Node& name) {
    return name.is(Op::name) && is_spelt(name.text, {"u", "v", "node", "vertex"}) &&
           rewriter_.usage().of(rewriter_.function, name.text).indexed == 0;
  }

  // Such spellings become the ops that ask for a part. It goes from the top, to see `G.Adj[u]`
  // whole.
  void recognise(Node& node) {
    if (node.is(Op::method) && !rewriter_.is_method(node[1].text)) {
      for (const Op part : {Op::vertices, Op::edges, Op::neighbours}) {
        if (!names_part(node[1].text, part) || node.size() > (part == Op::neighbours ? 3U : 2U))
          continue;
        node = node.size() == 3 ? at(node.span, make(part, node[2], node[0]))
                                : at(node.span, make(part, node[0]));
        break;
      }
    }
    // `G.weight(u, v)` is an entry of the table that the program fills.
    if (node.is(Op::method) && !rewriter_.is_method(node[1].text) && node.size() > 2 &&
        rewriter_.usage().of_attribute(node[1].text).depth == std::ssize(node.operands) - 2) {
      Node entry = at(node.span, make(Op::member, node[0], node[1]));
      for (std::size_t i = 2; i < node.size(); ++i)
        entry = at(node.span, make(Op::index, std::move(entry), node[i]));
      node = std::move(entry);
    }
    const bool applies = (node.is(Op::index) || node.is(Op::call)) &&
                         (node.size() == 2 || (node.size() == 3 && names_graph(node[1])));
    if (applies && is_unfilled(node[0], Op::neighbours)) {
      Node asked = at(node.span, make(Op::neighbours, node.operands.back()));
      if (node[0].is(Op::member) || node.size() == 3)
        asked.operands.push_back(node.size() == 3 ? node[1] : node[0][0]);
      node = std::move(asked);
    } else if (node.is(Op::member) && is_unfilled(node, Op::neighbours)) {
      node = at(node.span, make(Op::neighbours, node[0]));
    } else if (node.is(Op::each) && names_graph(node[1]) &&
               sources_[Op::neighbours].form != Form::graph_itself) {
      const Op part = node[0].is(Op::tuple) ? Op::edges : Op::vertices;
      node[1] = at(node[1].span, make(part, node[1]));
    } else if (node.is(Op::each) && names_graph(node[1]) && stands_for_vertex(node[0])) {
      node[1] = at(node[1].span, make(Op::keys, node[1]));
    }
    for (const Op part : {Op::vertices, Op::edges}) {
      if (applies && node.size() == 2 && names_graph(node[1]) && is_unfilled(node[0], part)) {
        node = at(node.span, make(part, node[1]));
      } else if (is_unfilled(node, part)) {
        node = node.is(Op::member) ? at(node.span, make(part, node[0])) : at(node.span, {part});
      }
    }
    for (std::size_t i = 0; i < node.size(); ++i) {
      if (!is_word(node, i)) recognise(node[i]);
    }
  }

  static bool are_edges(const Node& node) {
    return node.is(Op::edges) || names_part((node.is(Op::member) ? node[1] : node).text, Op::edges);
  }

  // In `for each (u, v) ∈ E`, a u that already has a value picks the edges that leave it.
  void fix_ends(Node& node, std::vector<std::string>& bound) {
    const std::size_t outer = bound.size();
    const auto is_bound = [&](const Node& name) {
      return name.is(Op::name) && std::ranges::count(bound, name.text) > 0;
    };
    if (node.is(Op::each) && node.size() == 3 && node[0].is(Op::tuple) && node[0].size() > 1) {
      Node& from = node[1];
      const bool repeats_start = (from.is(Op::neighbours) || from.is(Op::edges_from) ||
                                  (from.is(Op::index) && from.size() == 2)) &&
                                 from[from.is(Op::index) ? 1 : 0] == node[0][0];
      const bool starts = are_edges(from) && is_bound(node[0][0]) && !is_bound(node[0][1]);
      const bool ends = are_edges(from) && is_bound(node[0][1]) && !is_bound(node[0][0]);
      if (repeats_start || (starts && !sources_[Op::edges] && sources_[Op::neighbours])) {
        if (!from.is(Op::index))
          from = at(from.span, repeats_start ? Node{Op::neighbours, from.operands}
                                             : make(Op::neighbours, node[0][0]));
        node[0].operands.erase(node[0].operands.begin());
        if (node[0].size() == 1) node[0] = Node(node[0][0]);
      } else if (starts || ends) {
        Node& end = node[0][starts ? 0 : 1];
        const Node own = at(end.span, unit_.new_name(starts ? "from" : "to"));
        node[2] = at(
            node[2].span,
            make(Op::block,
                 at(node.span, make(Op::branch, rewriter_.one("equal($1, $2)", node.span, own, end),
                                    node[2]))));
        end = own;
      }
    }
    if (node.is(Op::each) && node[0].is(Op::tuple) && node[1].is(Op::neighbours))
      node[1].number = 1;  // With the weights.
    if (node.is(Op::each) || node.is(Op::for_))
      for_each_node(node[0], [&](const Node& name) { bound.push_back(name.text); });
    for (Node& part : node.operands) {
      fix_ends(part, bound);
      if (node.is(Op::block) && part.is(Op::assign) && part[0].is(Op::name))
        bound.push_back(part[0].text);
    }
    bound.resize(outer);
  }

  Node graph_for(const Source& source, const Node* given, Span span) {
    if (given != nullptr &&
        (source.form != Form::graph_itself || rewriter_.is_variable(given->text)))
      return *given;
    for (const Node& parameter : unit_.headers[rewriter_.function].parameters) {
      if (names_graph(root_of(parameter[2]))) return named(parameter_name(parameter), span);
    }
    return named(source.graph, span);
  }

  // The part as the program keeps it; for neighbours, those of `vertex`.
  Node kept(Op part, const Node* vertex, const Node* given, Span span) {
    Source source = sources_[part];
    for (const Node& parameter : unit_.headers[rewriter_.function].parameters) {
      if (names_part(parameter_name(parameter), part))
        source = {Form::variable, parameter_name(parameter)};
    }
    const Node graph = graph_for(source, given, span);
    if (!source) {
      source = {rewriter_.usage().of(rewriter_.function, graph.text).is_parameter ? Form::of_graph
                                                                                  : Form::variable,
                part == Op::vertices ? "V"
                : part == Op::edges  ? "E"
                                     : "Adj"};
    }
    const Node name = named(source.name, span);
    if (source.form == Form::of_vertex) return rewriter_.one("member($1, $2)", span, *vertex, name);
    if (source.form == Form::function) {
      Node call = at(span, make(Op::call, name));
      if (unit_.headers[rewriter_.function_named(source.name)].parameters.size() >
          (vertex != nullptr ? 1U : 0U))
        call.operands.push_back(graph);
      if (vertex != nullptr) call.operands.push_back(*vertex);
      return call;
    }
    const Node whole = source.form == Form::of_graph
                           ? rewriter_.one("member($1, $2)", span, graph, name)
                       : source.form == Form::graph_itself ? graph
                                                           : name;
    return vertex != nullptr ? rewriter_.one("index($1, $2)", span, whole, *vertex) : whole;
  }

  Node spelt(const Node& node) {
    const Span span = node.span;
    const bool has_vertex = node.is(Op::neighbours) || node.is(Op::edges_from);
    const Node* vertex = has_vertex ? &node[0] : nullptr;
    const Node* graph = node.size() > (has_vertex ? 1U : 0U) ? &node.operands.back() : nullptr;
    const Source& lists = sources_[Op::neighbours];
    const Node item = at(span, unit_.new_name(has_vertex ? "edge" : "vertex"));
    if (has_vertex && !lists && sources_[Op::edges]) {
      unit_.guess(span, 0, "only the edges are listed, and each is taken to lead one way");
      return rewriter_.one(
          node.is(Op::edges_from) ? "gather(\"list\", each($1, $2), $1, equal(part_of($1, 0), $3))"
          : node.number == 1
              ? "gather(\"list\", each($1, $2), tuple(part_of($1, 1), part_of($1, 2)), "
                "equal(part_of($1, 0), $3))"
              : "gather(\"list\", each($1, $2), part_of($1, 1), equal(part_of($1, 0), $3))",
          span, item, kept(Op::edges, nullptr, graph, span), *vertex);
    }
    if (has_vertex) {
      Node next = kept(Op::neighbours, vertex, graph, span);
      if (node.is(Op::neighbours) && (!lists.is_weighted || node.number == 1)) return next;
      return rewriter_.one(
          node.is(Op::neighbours) ? "gather(\"list\", each($1, $2), part_of($1, 0))"
          : lists.is_weighted
              ? "gather(\"list\", each($1, $2), tuple($3, part_of($1, 0), part_of($1, 1)))"
              : "gather(\"list\", each($1, $2), tuple($3, $1))",
          span, item, next, *vertex);
    }
    const bool can_list = lists.form == Form::of_graph || lists.form == Form::variable ||
                          lists.form == Form::graph_itself;
    if (sources_[node.op] || (!can_list && (node.is(Op::edges) || !sources_[Op::edges])))
      return kept(node.op, nullptr, graph, span);
    if (node.is(Op::vertices) && lists.form != Form::graph_itself)
      unit_.guess(span, 0,
                  "no line lists the vertices, so they are taken to be the ends of the edges");
    if (!can_list) {
      return rewriter_.call_new(
          "vertices_of", span,
          "tuple(@edges), assign(@all, new(set_of(any_type))), within(each(@edge, @edges), "
          "append(@all, part_of(@edge, 0)), append(@all, part_of(@edge, 1))), return(values(@all))",
          {kept(Op::edges, nullptr, graph, span)});
    }
    const Node end = rewriter_.one(lists.is_weighted ? "part_of(@next, 0)" : "@next", span);
    const Node edge = rewriter_.one(
        lists.is_weighted ? "tuple(@u, $1, part_of(@next, 1))" : "tuple(@u, $1)", span, end);
    return rewriter_.call_new(
        node.is(Op::edges) ? "edges_of" : "vertices_of", span,
        node.is(Op::edges)
            ? "tuple(@lists), assign(@all, new(list_of(any_type))), within(each(@u, keys(@lists)), "
              "within(each(@next, index(@lists, @u)), append(@all, $2))), return(@all)"
            : "tuple(@lists), assign(@all, new(set_of(any_type))), within(each(@u, keys(@lists)), "
              "append(@all, @u), "
              "within(each(@next, index(@lists, @u)), append(@all, $1))), return(values(@all))",
        {kept(Op::neighbours, nullptr, graph, span)}, {end, edge});
  }

  Rewriter& rewriter_;
  Unit& unit_;
  std::map<Op, Source> sources_;
};

}  // namespace

void spell_graphs(Rewriter& rewriter) { Graphs(rewriter).run(); }

}  // namespace nlpt::sema
