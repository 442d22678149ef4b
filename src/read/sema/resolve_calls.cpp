// Which function each call means, and what a member is.
#include <fmt/format.h>

#include <algorithm>

#include "sema/resolver.h"
#include "sema/respell.h"
#include "text/words.h"

namespace nlpt::sema {
namespace {

const Node* default_of(const Node& parameter) {
  return parameter[2].is(Op::initial) ? &parameter[2][1] : nullptr;
}

}  // namespace

// A class need not list a field that its methods set through `this`, or that its constructor sets
// for the others to use.
void Resolver::find_implied_fields() {
  for (int id = 1; id < std::ssize(program_.functions); ++id) {
    const ir::Function& method = program_.functions[id];
    if (method.owner < 0) continue;
    const auto is_used_elsewhere = [&](const std::string& name) {
      for (int other = 1; other < std::ssize(program_.functions); ++other) {
        if (other != id && unit_.inherits(program_.functions[other].owner, method.owner) &&
            !mentions_.is_global(name) && mentions_.is_mentioned(other, name))
          return true;
      }
      return mentions_.is_member(name);
    };
    for_each_node(method.body, [&](const Node& node) {
      if (!node.is(Op::assign)) return;
      const bool through_self = node[0].is(Op::member) && is_self(node[0][0]);
      const Node& name = through_self ? node[0][1] : node[0];
      const auto is_parameter = [&](const Node& parameter) {
        return root_of(parameter[2]).text == name.text;
      };
      if (!through_self &&
          (!method.is_constructor || !name.is(Op::name) || !is_used_elsewhere(name.text) ||
           std::ranges::any_of(unit_.headers[id].parameters, is_parameter)))
        return;
      if (unit_.field_named(method.owner, name.text) >= 0) return;
      const auto place = std::ssize(unit_.fields[method.owner]);
      for (int record = 0; record < std::ssize(program_.records); ++record) {
        if (!unit_.inherits(record, method.owner)) continue;
        std::vector<ir::Field>& fields = program_.records[record].fields;
        fields.insert(fields.begin() + place,
                      {.name = name.text, .line = program_.records[record].line});
        unit_.fields[record].insert(
            unit_.fields[record].begin() + place,
            {at(name.span, make(Op::declare, name, Node{Op::any_type})), false, method.owner});
      }
    });
  }
}

Node Resolver::self(Span span) const {
  return {.op = Op::variable, .id = self_, .span = {span.line}};
}

int Resolver::find_function(const std::string& name, std::size_t arguments) const {
  int best = -1;
  const auto rank = [&](int id) { return std::pair(program_.functions[id].name != name, id); };
  for (auto [next, end] = functions_.equal_range(lower_case(name)); next != end; ++next) {
    const Nodes& parameters = unit_.headers[next->second].parameters;
    const bool fits =
        arguments == parameters.size() ||
        (arguments < parameters.size() && default_of(parameters[arguments]) != nullptr);
    if (fits && (best < 0 || rank(next->second) < rank(best))) best = next->second;
  }
  return best;
}

// The operands are the arguments.
void Resolver::bind_call(Node& call, int function) {
  const Nodes& parameters = unit_.headers[function].parameters;
  for (std::size_t i = call.size(); i < parameters.size(); ++i) {
    const Node* value = default_of(parameters[i]);
    Nodes given{value != nullptr ? *value : Node{Op::null}};
    for_each_node(given[0], [&](Node& part) { part.span = {call.span.line}; });
    simplify(unit_, given);
    call.operands.push_back(std::move(given[0]));
  }
  call.op = Op::call_function;
  call.id = function;
  for (Node& argument : call.operands) node(argument, Access::lend);
}

void Resolver::call(Node& call) {
  const Node callee = std::move(call[0]);
  const std::string& name = callee.text;
  const std::size_t count = call.size() - 1;
  if (self_ >= 0 && (unit_.method_named(owner(), name) >= 0 || same_name(name, "super"))) {
    const bool is_super = same_name(name, "super");
    call[0] = is_super ? ir::make_name("new") : callee;
    call.operands.insert(call.operands.begin(), is_super ? callee : self(call.span));
    call.op = Op::method;
    return method(call);
  }
  if (unit_.record_named(name) >= 0 && find_function(name, count) < 0) {
    call[0] = callee;
    call.op = Op::construct;
    return node(call);
  }
  int function = find_function(name, count);
  if (function < 0 && count == 1 && (find(visible_, name) >= 0 || find(mains_, name) >= 0) &&
      mentions_.is_sequence(name)) {
    unit_.guess(call.span, kFairGuess);
    call[0] = callee;
    call.op = Op::index;
    return node(call);
  }
  call.operands.erase(call.operands.begin());
  if (function < 0 && name == "main" && program_.functions[ir::kMain].line != ir::kNoLine) {
    call = at(call.span, {Op::note});  // The program starts there anyway.
    return;
  }
  if (function < 0) {
    float least = kUnrelated;
    for (int id = 1; id < std::min<std::ptrdiff_t>(std::ssize(program_.functions), 100); ++id) {
      const std::string& other = program_.functions[id].name;
      const float cost = find_function(other, count) == id ? slip_cost(name, other) : kUnrelated;
      if (cost < least) std::tie(least, function) = std::pair(cost, id);
    }
    if (const auto other = functions_.find(lower_case(name));
        other != functions_.end() && (function < 0 || !by_blocks())) {
      unit_.analysis.blamed_lines.push_back(program_.functions[other->second].line);
      unit_.error(
          call.span, Problem::wrong_type,
          fmt::format("'{}' does not take {} argument{}", name, count, count == 1 ? "" : "s"));
    } else if (function < 0) {
      unit_.fault(call.span, Problem::unknown_name,
                  fmt::format("no function is called '{}'", name));
    } else {
      unit_.guess(
          call.span, least,
          fmt::format("'{}' is taken to mean '{}'", name, program_.functions[function].name));
    }
  }
  if (function >= 0) return bind_call(call, function);
  call = at(call.span, ir::make_integer(0));
}

void Resolver::method(Node& call) {
  if (self_ >= 0 && call[0].is(Op::name) && same_name(call[0].text, "super")) {
    const std::string name =
        same_name(call[1].text, "constructor") || call[1].text == "__init__" ? "new" : call[1].text;
    const int function = unit_.method_named(program_.records[owner()].parent, name);
    if (function < 0 || unit_.headers[function].parameters.size() != call.size() - 2) {
      if (function >= 0 || call.size() > 2 || !same_name(name, "new"))
        unit_.error(call.span, Problem::unknown_name,
                    fmt::format("the parent class has no such '{}'", name));
      call = at(call.span, {Op::note});
      return;
    }
    call.operands.erase(call.operands.begin());
    call[0] = self(call.span);
    return bind_call(call, function);
  }
  for (std::size_t i = 0; i < call.size(); ++i) {
    if (i != 1) node(call[i], i == 0 ? Access::read : Access::lend);
  }
}

void Resolver::member(Node& member, Access access) {
  const std::string name = member[1].text;
  bool is_field = false;
  bool is_method = false;
  for (int record = 0; record < std::ssize(program_.records); ++record) {
    is_field |= unit_.field_named(record, name) >= 0;
    is_method |= unit_.method_named(record, name) >= 0;
  }
  if (!is_field && is_method) {
    member.op = Op::method;
    return method(member);
  }
  if (!is_field && (name == "first" || name == "second") &&
      (by_blocks() || !mentions_.is_written_member(name))) {
    member.op = Op::part_of;
    member[1] = ir::make_integer(name == "first" ? 0 : 1);
  }
  if (!is_field && member.is(Op::member) && !by_blocks())
    unit_.attributes[unit_.attribute_key(name)].is_written |= mentions_.is_written_member(name);
  node(member[0], access_to(member, 0, access));
}

}  // namespace nlpt::sema
