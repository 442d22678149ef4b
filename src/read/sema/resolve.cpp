// Statements, blocks and declarations, as far as names go.
#include <fmt/format.h>

#include <algorithm>

#include "sema/definitions.h"
#include "sema/resolver.h"
#include "text/words.h"

namespace nlpt::sema {
namespace {

constexpr int kDeepestAlias = 120;  // Counting the aliases, types and blocks around it.

bool is_type(const Node& node) { return node.op >= Op::any_type && node.op <= Op::refine; }

// As `for (i = n; i < 0; i++)` does, whose writer meant to count down.
bool climbs_to_nothing(const Node& loop) {
  if (loop[0].size() != 1 || loop[2].size() != 1 || loop[0][0].size() < 2) return false;
  const Node& start = loop[0][0].operands.back();
  const Node& test = loop[1];
  const Node& step = loop[2][0];
  return !start.is(Op::integer) && !start.is(Op::negate) &&
         (test.is(Op::less) || test.is(Op::at_most)) && test[0] == loop[0][0][0] &&
         (test[1].is_integer(0) || test[1].is_integer(1)) && step.is(Op::update) &&
         step[0].is(Op::add);
}

}  // namespace

Resolver::Resolver(Unit& unit) : unit_(unit), program_(unit.program), mentions_(unit) {
  for (int id = 1; id < std::ssize(program_.functions); ++id) {
    if (program_.functions[id].owner < 0)
      functions_.emplace(lower_case(program_.functions[id].name), id);
  }
}

void Resolver::run() {
  find_implied_fields();
  for (int id = 0; id < std::ssize(program_.functions); ++id) function(id);
  // A field's size or first value may use the main program's names.
  function_ = static_cast<int>(program_.functions.size()) - 1;
  self_ = -1;
  for (std::vector<WrittenField>& fields : unit_.fields) {
    for (WrittenField& field : fields) {
      for_each_node(field.declaration, [&](Node& part) {
        const int symbol =
            part.is(Op::name) && &part != &field.declaration[0] ? find(mains_, part.text) : -1;
        if (symbol < 0 || unit_.record_named(part.text) >= 0) return;
        use(part, symbol, Access::read);
        program_.symbols[symbol].storage = ir::Symbol::Storage::global;
      });
      type(field.declaration[1]);
      if (field.declaration.size() > 2) node(field.declaration[2]);
    }
  }
  for (ir::Function& next : program_.functions) {
    next.name.erase(std::min(next.name.find('#'), next.name.size()));
    for_each_node(next.body, [&](Node& part) {
      if (part.is(Op::variable) && same_as_[part.id] >= 0) part.id = same_as_[part.id];
    });
  }
}

void Resolver::function(int id) {
  function_ = id;
  self_ = -1;
  labels_.clear();
  Node& body = program_.functions[id].body;
  for_each_node(body, [&](const Node& part) {
    if (part.is(Op::label) && part.size() == 1) labels_.try_emplace(part[0].text, labels_.size());
  });
  Nodes prologue;
  parameters(id, prologue);
  body.operands.insert(body.operands.begin(), prologue.begin(), prologue.end());
  for (Node& statement : body.operands) node(statement);
  if (id == ir::kMain) {
    for (auto& [name, symbols] : visible_) {
      if (!symbols.empty()) mains_[name].push_back(symbols.back());
    }
    mains_closed_ = std::move(closed_);
  }
  visible_.clear();
  closed_.clear();
  scope_.clear();
}

void Resolver::parameters(int id, Nodes& prologue) {
  ir::Function& function = program_.functions[id];
  Header& header = unit_.headers[id];
  Nodes& written = header.parameters;
  const Span span{function.line};
  const auto add = [&](const Node& name) {
    const int symbol = declare(name, false);
    program_.symbols[symbol].storage = ir::Symbol::Storage::parameter;
    unit_.facts[symbol].assignments = 1;
    function.parameters.push_back(symbol);
    return symbol;
  };
  type(header.result);
  if (function.owner >= 0) self_ = add(at(span, ir::make_name("this")));
  // In `a, b : INTEGER` both are integers.
  for (std::size_t i = written.size(); unit_.semantics.passing_carries && i-- > 1;) {
    if (written[i - 1][1].is(Op::no_type) &&
        program_.lines[span.line].text.find(':') != std::string::npos)
      written[i - 1][1] = written[i][1];
  }
  Op carried = Op::unsaid;
  for (Node& parameter : written) {
    const Node& name = root_of(parameter[2]);
    if (const int twin = find(visible_, name.text);
        twin >= 0 && program_.symbols[twin].name == name.text)
      unit_.fault(span, Problem::wording, fmt::format("two parameters are called '{}'", name.text));
    const int symbol = add(name);
    Op passing = parameter[2].is(Op::by_reference) ? Op::by_reference : parameter[0].op;
    // The translator's `auto` is a parameter of which the text says nothing.
    if (passing == Op::by_value && parameter[1].is(Op::any_type) && unit_.semantics.is_cpp)
      passing = Op::unsaid;
    if (passing != Op::unsaid) carried = passing;
    if (unit_.semantics.passing_carries) passing = carried;
    unit_.facts[symbol].passing = passing;
    Node& stated = parameter[1] = with_bounds(std::move(parameter[1]), parameter[2]);
    // A[1..n] gives n, unless n is a parameter itself.
    Node level = name;
    for (std::size_t i = 1; stated.is(Op::array_of) && i < stated.size(); ++i) {
      if (!stated[i].is(Op::range) || !stated[i][0].is(Op::integer)) break;
      // The bound is the name, or it plus or less a number.
      const Node& last = stated[i][1];
      const bool is_shifted =
          (last.is(Op::add) || last.is(Op::subtract)) && last[1].is(Op::integer);
      const Node count = is_shifted ? last[0] : last;
      const std::int64_t more = !is_shifted        ? 0
                                : last.is(Op::add) ? last[1].number
                                                   : -last[1].number;
      const auto gives_it = [&](const Node& other) { return root_of(other[2]).text == count.text; };
      const auto declares_it = [&](const Node& other) { return other[0].text == count.text; };
      // A main program's n may be the size of the array, of which this list fills only a part.
      const bool is_mains = unit_.is_exam() && find(mains_, count.text) >= 0;
      if (count.is(Op::name) && !is_mains && std::ranges::none_of(written, gives_it) &&
          std::ranges::none_of(prologue, declares_it)) {
        prologue.push_back(at(span, make(Op::declare, count, Node{Op::integer_type},
                                         shifted(at(span, make(Op::length, level)),
                                                 stated[i][0].number - 1 - more))));
      }
      level = at(span, make(Op::index, std::move(level), stated[i][0]));
    }
    // Only a lower bound says anything of an argument.
    for_each_node(stated, [&](Node& part) {
      for (std::size_t i = 1; part.is(Op::array_of) && i < part.size(); ++i) {
        Node& size = part[i].is(Op::range) && part[i][0].is(Op::integer) ? part[i][1] : part[i];
        size = ir::make_integer(0);
      }
    });
    type(stated);
    parameter[0] = {.op = Op::variable, .id = symbol, .span = span};
  }
}

void Resolver::close_scope(std::size_t depth) {
  for (; by_blocks() && scope_.size() > depth; scope_.pop_back()) {
    const int symbol = scope_.back();
    const std::string& name = program_.symbols[symbol].name;
    if (std::erase(visible_[name], symbol) > 0) closed_[name].push_back(symbol);
  }
}

void Resolver::block(Node& block) {
  const bool is_main = block.number == kMainBody;
  const std::size_t outer = std::exchange(block_start_, scope_.size());
  depth_ += is_main ? 0 : 1;
  for (Node& statement : block.operands) node(statement);
  depth_ -= is_main ? 0 : 1;
  if (!is_main) close_scope(block_start_);
  block_start_ = outer;
}

void Resolver::loop(Node& loop) {
  const std::size_t outer = std::exchange(block_start_, scope_.size());
  const auto bind = [&](Node& counter) {
    if (!counter.is(Op::name)) return node(counter, Access::set);
    int symbol = by_blocks() && !loop.is(Op::for_) ? -1 : find(visible_, counter.text);
    if (symbol < 0 && function_ != ir::kMain && mentions_.is_global(counter.text))
      symbol = global(counter.text, counter.span.line);
    if (symbol < 0) unit_.facts[symbol = declare(counter, !by_blocks())].is_counter = true;
    use(counter, symbol, Access::set);
  };
  if (loop.is(Op::c_loop)) {
    for (Node& start : loop[0].operands) {
      if (start.is(Op::assign) && start[0].is(Op::name) && by_blocks() &&
          find(visible_, start[0].text) < 0 && find_beyond_scope(start[0], Access::set) < 0) {
        start = at(start.span,
                   make(Op::declare, std::move(start[0]), Node{Op::any_type}, std::move(start[1])));
      }
      start.is(Op::declare) ? declaration(start, true) : node(start);
    }
    node(loop[1]);
    for (Node& step : loop[2].operands) node(step);
    if (climbs_to_nothing(loop))
      unit_.guess(loop.span, kWildGuess, "it counts up to 1 or less, so it may never run");
    // A counter that the header neither tests nor steps is a slip for another name.
    for (const Node& start : loop[0].operands) {
      const auto is_it = [&](const Node& part) {
        return part.is(Op::variable) && part.id == start[0].id;
      };
      if (start.is(Op::declare) && !any_node(loop[1], is_it) && !any_node(loop[2], is_it))
        unit_.guess(loop.span, kFairGuess);
    }
  } else if (loop.is(Op::for_) || loop.is(Op::each) || loop.is(Op::each_at)) {
    const std::size_t values = loop.is(Op::for_) ? 5 : 2;
    for (std::size_t i = 1; i < values; ++i) node(loop[i]);
    if (loop[0].is(Op::tuple) || loop[0].is(Op::by_reference)) {
      std::ranges::for_each(loop[0].operands, bind);
    } else {
      bind(loop[0]);
    }
    if (loop.is(Op::each_at)) bind(loop[2]);
  } else if (!loop.is(Op::do_loop)) {
    node(loop[0]);
  }
  ++loops_;
  block(loop.is(Op::do_loop) ? loop[0] : loop.operands.back());
  --loops_;
  if (loop.is(Op::do_loop)) node(loop[1]);
  close_scope(block_start_);
  block_start_ = outer;
}

void Resolver::declaration(Node& single, bool is_counter) {
  type(single[1]);
  if (single.size() > 2) node(single[2], single.number == kReference ? Access::lend : Access::read);
  int symbol = redeclared(single, is_counter);
  if (symbol >= 0 && single.size() > 2 && unit_.facts[symbol].declared &&
      single[1].op < Op::list_of) {
    use(single[0], symbol, Access::set);
    single = at(single.span, make(Op::assign, std::move(single[0]), std::move(single[2])));
    return;
  }
  if (symbol < 0) {
    symbol = function_ != ir::kMain && mentions_.is_global(single[0].text)
                 ? global(single[0].text, single.span.line)
                 : declare(single[0], false);
    unit_.facts[symbol].is_counter = is_counter;
  }
  Facts& facts = unit_.facts[symbol];
  facts.declared = true;
  types_[symbol] = {single[1].op};
  if (single.size() > 2) {
    if (facts.assignments == 0 && single[2].is(Op::integer)) facts.integer = single[2].number;
    use(single[0], symbol, Access::set);
    program_.symbols[symbol].constant = single.number == kConstant;
    program_.symbols[symbol].by_reference = single.number == kReference && is_place(single[2]);
  } else {
    single[0] = {.op = Op::variable, .id = symbol, .span = single[0].span};
    // C++ clears what stands outside main.
    facts.starts_at_zero = by_blocks() && function_ == ir::kMain && depth_ == 0 &&
                           single.span.line < program_.functions[ir::kMain].line;
  }
}

// A name becomes a record, a class_ or an enumeration, with its `id`.
void Resolver::type(Node& written) {
  for (int steps = 0; written.is(Op::name); ++steps) {
    const auto is_it = [&](const auto& named) { return same_name(named.name, written.text); };
    const auto enumeration = std::ranges::find_if(program_.enumerations, is_it);
    const auto alias = std::ranges::find_if(
        unit_.aliases, [&](const auto& entry) { return same_name(entry.first, written.text); });
    if (const int record = unit_.record_named(written.text); record >= 0) {
      written.op = program_.records[record].is_class ? Op::class_ : Op::record;
      written.id = record;
    } else if (enumeration != program_.enumerations.end()) {
      written.op = Op::enumeration;
      written.id = static_cast<int>(enumeration - program_.enumerations.begin());
    } else if (alias != unit_.aliases.end() && steps + depth_ < kDeepestAlias) {
      const Span span = written.span;
      written = alias->second;
      for_each_node(written, [&](Node& part) { part.span = span; });
    } else {
      unit_.fault(written.span, Problem::unknown_name,
                  fmt::format("no type is called '{}'", written.text));
      written = {Op::any_type};
    }
  }
  if (written.is(Op::refine)) written = with_bounds(std::move(written), {});
  ++depth_;
  for (std::size_t i = 0; i < written.size(); ++i)
    is_word(written, i) ? type(written[i]) : node(written[i]);
  --depth_;
}

void Resolver::jump(Node& jump) {
  if (jump.size() == 0) return unit_.fault(jump.span, Problem::wording, "it names no step");
  const bool is_step = !jump[0].is(Op::name);
  std::string name = jump[0].text;
  const auto found = labels_.find(name);
  if (found == labels_.end())
    return unit_.fault(jump.span, Problem::unknown_name,
                       fmt::format("no line is marked '{}'", name));
  if (jump.is(Op::label) && !is_step && name.find('#') == std::string::npos)
    unit_.guess(jump.span, kWildGuess);  // Labels are rare.
  std::ranges::replace(name, '.', '_');
  std::ranges::replace(name, '#', '_');
  jump = {.op = jump.op,
          .text = is_step ? "step_" + name : name,
          .id = found->second,
          .span = jump.span};
}

void Resolver::node(Node& node, Access access, bool may_be_text) {
  if (is_type(node)) return type(node);
  switch (node.op) {
    case Op::name:
      return name(node, access, may_be_text);
    case Op::block:
      return block(node);
    case Op::while_loop:
    case Op::do_loop:
    case Op::c_loop:
    case Op::for_:
    case Op::times:
    case Op::each:
    case Op::each_at:
      return loop(node);
    case Op::declare:
      return declaration(node, false);
    case Op::global:
      node = at(node.span, {Op::note});
      return;
    case Op::label:
    case Op::go_to:
      return jump(node);
    case Op::break_:
    case Op::continue_:
      if (loops_ == 0) unit_.fault(node.span, Problem::layout, "it is in no loop");
      return;
    case Op::stop: {
      const Line& line = unit_.listing.lines[node.span.line];
      if (loops_ > 0 && !by_blocks() && line.says({"exit"}) &&
          !line.says({"program", "algorithm"}) && unit_.fork(node.span, Fork::exit_loop, kClose))
        node.op = Op::break_;
      return;
    }
    case Op::call:
      return call(node);
    case Op::method:
      return method(node);
    case Op::member:
      return member(node, access);
    case Op::assign:
      this->node(node[1]);
      this->node(node[0], Access::set);
      if (node[0].is(Op::variable) && node[1].is(Op::integer) &&
          unit_.facts[node[0].id].assignments == 1)
        unit_.facts[node[0].id].integer = node[1].number;
      return;
    default:
      break;
  }
  // The program's own function wins over the library's.
  if ((is_operation(node.op) || node.is(Op::swap)) && !node.text.empty()) {
    const std::string called = std::exchange(node.text, {});
    if (const int own = find_function(called, node.size());
        own >= 0 && program_.functions[own].name == called)
      return bind_call(node, own);
    Nodes simpler = nodes_of(std::move(node));
    simplify(unit_, simpler);
    node = std::move(simpler[0]);
  }
  const bool shows = node.is(Op::print) || node.is(Op::write) || node.is(Op::stream) ||
                     node.is(Op::separated) || node.is(Op::equal) || node.is(Op::unequal);
  for (std::size_t i = 0; i < node.size(); ++i) {
    Node& operand = node[i];
    // An unquoted word that names a variable means the variable.
    if (node.is(Op::stream) && operand.is(Op::text) && find(visible_, operand.text) >= 0) {
      const Line& line = unit_.listing.lines[node.span.line];
      if (line.code.empty() && line.text.find_first_of("\"'") == std::string::npos) {
        operand.op = Op::name;
        unit_.guess(node.span, kSmallGuess);
      }
    }
    if (is_word(node, i)) {
      type(operand);
    } else {
      this->node(operand, access_to(node, i, access), shows && (i > 0 || !is_comparison(node.op)));
    }
  }
}

void resolve(Unit& unit) { Resolver(unit).run(); }

}  // namespace nlpt::sema
