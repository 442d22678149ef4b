#include "sema/mentions.h"

#include "text/lexer.h"
#include "text/words.h"

namespace nlpt::sema {

Access access_to(const Node& node, std::size_t operand, Access own) {
  switch (node.op) {
    case Op::assign:
    case Op::read:
    case Op::read_array:
    case Op::fill_range:
    case Op::put:
    case Op::get_line:
    case Op::for_:
    case Op::each:
    case Op::declare:
      return operand == 0 ? Access::set : Access::read;
    case Op::each_at:
      return operand == 0 || operand == 2 ? Access::set : Access::read;
    case Op::input:
      return Access::set;
    case Op::read_from:
    case Op::get_record:
      return operand > 0 ? Access::set : Access::read;
    case Op::tuple:
    case Op::by_reference:
      return own;
    case Op::swap:
    case Op::update:
      return Access::update;
    case Op::add_to:
      return operand == 0 ? Access::update : Access::read;
    case Op::call:
    case Op::call_function:
    case Op::foreign:
    case Op::address:
      return Access::lend;
    case Op::index:
    case Op::member:
    case Op::part_of:
      if (operand > 0 || own == Access::read || own == Access::lend) return Access::read;
      return Access::change;
    default:
      if (operand > 0) return Access::read;
      if (own == Access::update) return own;  // The op inside an update.
      return changes_first(node) ? Access::change : Access::read;
  }
}

bool is_word(const Node& node, std::size_t operand) {
  switch (node.op) {
    case Op::member:
    case Op::method:
    case Op::declare:
    case Op::read:
    case Op::read_array:
      return operand == 1;
    case Op::call:
    case Op::label:
    case Op::go_to:
    case Op::construct:
    case Op::new_:
    case Op::convert:
    case Op::array_of:
    case Op::filled:
      return operand == 0;
    default:
      return node.op >= Op::foreign_type && node.op <= Op::refine;
  }
}

Mentions::Mentions(const Unit& unit) : unit_(unit), uses_(unit.headers.size()) {
  for (std::size_t function = 0; function < uses_.size(); ++function) {
    const Nodes& parameters = unit.headers[function].parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (parameters[i][0].number == kOnlySet)
        results_.emplace(key(unit.program.functions[function].name), i + 1);
    }
  }
  for (int function = 0; function < std::ssize(uses_); ++function) {
    for (const Node& parameter : unit.headers[function].parameters) {
      for_each_node(parameter[2], [&](const Node& part) {
        if (part.is(Op::name)) note(part.text, Access::set, function).declared = true;
      });
    }
    walk(unit.program.functions[function].body, Access::read, function);
  }
  for (const auto& uses : uses_) {
    for (const auto& [name, use] : uses) {
      const Use* mains = use_of(ir::kMain, name);
      if (use.first != Access::set && use.first != Access::change && !use.set &&
          (mains == nullptr || !mains->set))
        needed_.insert(name);
    }
  }
}

std::string Mentions::key(const std::string& name) const {
  return unit_.semantics.caseless ? lower_case(name) : name;
}

Mentions::Use& Mentions::note(const std::string& name, Access access, int function) {
  const std::string known = key(name);
  ++times_[known];
  Use& use = uses_[function].try_emplace(known, Use{access}).first->second;
  use.read |= access != Access::set;
  use.set |= access == Access::set;
  if (access != Access::read && access != Access::lend) written_.insert(known);
  return use;
}

bool Mentions::only_sets(const Node& call, std::size_t operand) const {
  return call.is(Op::call) && !results_.empty() && results_.contains({key(call[0].text), operand});
}

void Mentions::walk(const Node& node, Access access, int function) {
  if (node.is(Op::name)) {
    note(node.text, access, function);
    return;
  }
  if (node.is(Op::missing) && node.span.line != ir::kNoLine) {
    // What it would have set is not a stranger on the other lines.
    for (const Token& token : lex_pseudocode(unit_.listing.lines[node.span.line].text))
      written_.insert(key(token.text));
  }
  if (node.is(Op::member)) members_[key(node[1].text)] |= access != Access::read;
  if (node.is(Op::global)) {
    for (const Node& name : node.operands) globals_.insert(key(name.text));
    return;
  }
  if ((node.is(Op::index) || node.is(Op::length)) && node[0].is(Op::name))
    sequences_.insert(key(node[0].text));
  const bool was_at_top = at_top_;
  at_top_ &= !(node.is(Op::block) && node.number == kMainBody);
  const bool value_first = node.is(Op::assign);
  // A declaration alone gives no value that another function could want.
  const bool stays_unset = node.is(Op::declare) && node.size() == 2 && node[0].is(Op::name) &&
                           function == ir::kMain && !is_mentioned(function, node[0].text);
  for (std::size_t step = 0; step < node.size(); ++step) {
    const std::size_t i = value_first ? node.size() - 1 - step : step;
    if (!is_word(node, i) || !node[i].is(Op::name))
      walk(node[i], only_sets(node, i) ? Access::set : access_to(node, i, access), function);
  }
  at_top_ = was_at_top;
  if (stays_unset) uses_[function][key(node[0].text)].set = false;
  const bool counts = (node.is(Op::for_) || node.is(Op::each)) && function != ir::kMain;
  if (((node.is(Op::declare) && (function != ir::kMain || at_top_)) || counts) &&
      node[0].is(Op::name)) {
    Use& use = uses_[function][key(node[0].text)];
    use.declared |= !counts || use.first == Access::set;
  }
}

const Mentions::Use* Mentions::use_of(int function, const std::string& name) const {
  const auto found = uses_[function].find(name);
  return found == uses_[function].end() ? nullptr : &found->second;
}

bool Mentions::is_shared(int function, const std::string& written) const {
  const std::string name = key(written);
  const Use* use = use_of(function, name);
  if (globals_.contains(name)) return true;
  if (use == nullptr || use->declared) return false;
  const Use* mains = use_of(ir::kMain, name);
  if (needed_.contains(name)) return written_.contains(name);
  if (mains == nullptr) return false;
  if (use->first != Access::set) return true;
  return unit_.semantics.scope == ir::Semantics::Scope::shared && (mains->declared || !use->read);
}

bool Mentions::sets_in_vain(int function, const std::string& name) const {
  const Use* use = use_of(function, key(name));
  return use != nullptr && !use->read && !use->declared && is_mentioned(ir::kMain, name);
}

bool Mentions::is_written_member(const std::string& name) const {
  const auto found = members_.find(key(name));
  return found != members_.end() && found->second;
}

bool Mentions::is_mentioned(int function, const std::string& name) const {
  return use_of(function, key(name)) != nullptr;
}

int Mentions::times(const std::string& name) const {
  const auto found = times_.find(key(name));
  return found == times_.end() ? 0 : found->second;
}

}  // namespace nlpt::sema
