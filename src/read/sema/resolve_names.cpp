// Which variable each name means.
#include <fmt/format.h>

#include <algorithm>

#include "sema/resolver.h"
#include "sema/respell.h"
#include "text/words.h"

namespace nlpt::sema {
namespace {

constexpr std::size_t kMostNamesConsidered = 48;

// One way to take a name that is not in scope.
struct Meaning {
  enum : int { kNew = -1, kText = -2, kTrue = -3, kFalse = -4 };

  float cost;
  int symbol;
  std::string doubt;
};

bool are_alike(const Node& a, const Node& b) {
  const auto is_numeric = [](const Node& type) {
    return type.op >= Op::integer_type && type.op <= Op::character_type;
  };
  return a.op == b.op || a.is(Op::any_type) || b.is(Op::any_type) ||
         (is_numeric(a) && is_numeric(b));
}

}  // namespace

int Resolver::find(const Names& names, const std::string& name) const {
  if (const auto found = names.find(name); found != names.end() && !found->second.empty())
    return found->second.back();
  if (!unit_.semantics.caseless) return -1;
  const auto alike = names.find('~' + lower_case(name));
  return alike == names.end() || alike->second.empty() ? -1 : alike->second.back();
}

int Resolver::declare(const Node& name, bool implied) {
  const int symbol =
      unit_.add_symbol({.name = name.text, .function = function_, .line = name.span.line});
  unit_.facts[symbol].declared = !implied;
  same_as_.push_back(-1);
  types_.push_back({Op::any_type});
  visible_[name.text].push_back(symbol);
  if (unit_.semantics.caseless) visible_['~' + lower_case(name.text)].push_back(symbol);
  scope_.push_back(symbol);
  return symbol;
}

// A variable of the main program, which a function may be the first to mention.
int Resolver::global(const std::string& name, int line) {
  int symbol = function_ == ir::kMain ? find(visible_, name) : -1;
  if (symbol < 0) symbol = find(mains_, name);
  if (symbol < 0) {
    symbol = unit_.add_symbol({.name = name, .line = line});
    same_as_.push_back(-1);
    types_.push_back({Op::any_type});
    mains_[name].push_back(symbol);
    if (unit_.semantics.caseless) mains_['~' + lower_case(name)].push_back(symbol);
  }
  program_.symbols[symbol].storage = ir::Symbol::Storage::global;
  return symbol;
}

void Resolver::use(Node& name, int symbol, Access access) {
  ir::Symbol& known = program_.symbols[symbol];
  Facts& facts = unit_.facts[symbol];
  if (known.function != function_) known.storage = ir::Symbol::Storage::global;
  if (known.constant && access != Access::read && access != Access::lend) {
    if (unit_.semantics.is_cpp) {
      unit_.guess(name.span, kWildGuess, fmt::format("it changes the constant '{}'", known.name));
      known.constant = false;
    } else {
      unit_.error(name.span, Problem::constant_changed,
                  fmt::format("'{}' is a constant, so it cannot be changed", known.name));
    }
  }
  facts.changed_in_part |= access == Access::change;
  facts.read |= access != Access::set;
  facts.assignments += access == Access::set || access == Access::update ? 1 : 0;
  name = {.op = Op::variable, .id = symbol, .span = name.span};
}

int Resolver::find_beyond_scope(const Node& name, Access access) {
  const std::string& text = name.text;
  if (!by_blocks()) {
    const bool shared =
        function_ == ir::kMain ? find(mains_, text) >= 0 : mentions_.is_shared(function_, text);
    return shared && (find(mains_, text) >= 0 || mentions_.is_written(text))
               ? global(text, name.span.line)
               : -1;
  }
  const int mains = function_ == ir::kMain ? -1 : find(mains_, text);
  const int main_line = program_.functions[ir::kMain].line;
  const int own_line = program_.functions[function_].line;
  // A function that starts by setting a name has its own, unless the name was declared above it.
  if (mains >= 0) {
    const int line = program_.symbols[mains].line;
    if (main_line != ir::kNoLine ? line < main_line
                                 : line < own_line && unit_.facts[mains].declared)
      return mains;
  }
  if (access == Access::set) return -1;
  if (const int closed = find(closed_, text);
      closed >= 0 && !program_.symbols[closed].by_reference) {
    const Facts& facts = unit_.facts[closed];
    unit_.guess(name.span, facts.declared ? kFairGuess : kSmallGuess);
    if (facts.is_counter)
      unit_.guess(name.span, kFairGuess, fmt::format("'{}' is used after its loop", text));
    for (const int other : std::exchange(closed_[text], {})) {
      if (other != closed && are_alike(types_[other], types_[closed])) same_as_[other] = closed;
    }
    visible_[text].insert(visible_[text].begin(), closed);
    return closed;
  }
  if (mains < 0) return -1;
  if (main_line != ir::kNoLine)
    unit_.guess(name.span, unit_.facts[mains].read ? kFairGuess : 2 * kFairGuess);
  // What it has read of the main program's, it sets there too.
  visible_[text].insert(visible_[text].begin(), mains);
  return mains;
}

void Resolver::name(Node& name, Access access, bool may_be_text) {
  int symbol = find(visible_, name.text);
  const bool is_exact = symbol >= 0 && program_.symbols[symbol].name == name.text;
  if (self_ >= 0 && !is_exact) {
    if (is_self(name)) {
      name = self(name.span);
      return;
    }
    const int field = unit_.field_named(owner(), name.text);
    if (field >= 0 && (symbol < 0 || program_.records[owner()].fields[field].name == name.text)) {
      name = at(name.span, make(Op::member, self(name.span), name));
      return;
    }
  }
  if (symbol < 0) symbol = find_beyond_scope(name, access);
  if (symbol >= 0) return use(name, symbol, access);
  if (access == Access::set || access == Access::change || !known_word(name))
    stray(name, access, may_be_text);
}

// A value of an enumeration, or a function that is named without brackets.
bool Resolver::known_word(Node& name) {
  for (int id = 0; id < std::ssize(program_.enumerations); ++id) {
    const std::vector<std::string>& values = program_.enumerations[id].values;
    const auto found =
        std::ranges::find_if(values, [&](const std::string& v) { return same_name(v, name.text); });
    if (found == values.end()) continue;
    name = {.op = Op::enumerator, .number = found - values.begin(), .id = id, .span = name.span};
    return true;
  }
  if (find_function(name.text, 0) >= 0 ||
      (self_ >= 0 && unit_.method_named(owner(), name.text) >= 0)) {
    unit_.guess(name.span, by_blocks() ? kSmallGuess : 0);
    name = at(name.span, make(Op::call, name));
    call(name);
    return true;
  }
  if (!unit_.semantics.is_cpp || !functions_.contains(lower_case(name.text))) return false;
  // As a comparison is handed to a sort.
  name = {.op = Op::foreign,
          .operands = {{Op::foreign_type}},
          .text = name.text,
          .number = kFunctionName,
          .span = name.span};
  return true;
}

void Resolver::stray(Node& name, Access access, bool may_be_text) {
  const std::string text = name.text;
  const bool sets = access == Access::set;
  const int mentions = mentions_.times(text);
  std::vector<Meaning> meanings;
  if (sets || (access == Access::change && !by_blocks())) {
    meanings.push_back({by_blocks() ? kSmallGuess : 0, Meaning::kNew});
  } else if (mentions_.is_written(text) || (!program_.has_main && !by_blocks())) {
    meanings.push_back(by_blocks()
                           ? Meaning{kFairGuess, Meaning::kNew,
                                     fmt::format("'{}' has no value yet, so it starts at 0", text)}
                           : Meaning{0, Meaning::kNew});
  } else if (access == Access::lend && mentions > 1) {
    meanings.push_back(
        {kWildGuess, Meaning::kNew, fmt::format("'{}' is never given a value", text)});
  }
  const auto offer = [&](int symbol) {
    const std::string& other = program_.symbols[symbol].name;
    const Facts& facts = unit_.facts[symbol];
    // A variable that was declared and has waited since is likely to be the one meant.
    const bool waiting = !facts.read && (!sets || facts.assignments == 0);
    // One letter is easily put for another, but a whole word is not.
    float cost = slip_cost(text, other);
    if (other == text ||
        (cost == kUnrelated && (text.size() > 3 || !by_blocks() || (sets && !waiting))))
      return;
    if (sets && are_numbered_alike(text, other) && !(waiting && mentions == 1)) return;
    if (waiting) cost *= 0.6F;
    if (mentions > 1 && mentions_.is_written(text)) cost += waiting ? 1 : 3;
    meanings.push_back({cost, symbol, fmt::format("'{}' is taken to mean '{}'", text, other)});
  };
  if (!sets || by_blocks() || mentions == 1) {
    for (std::size_t i = 0; i < std::min(scope_.size(), kMostNamesConsidered); ++i)
      offer(scope_[scope_.size() - 1 - i]);
  }
  if (!sets && function_ != ir::kMain && mains_.size() <= 2 * kMostNamesConsidered) {
    for (const auto& [other, symbols] : mains_) {
      if (other[0] != '~' && find(visible_, other) < 0) offer(symbols.back());
    }
  }
  if (!sets && text.size() > 3) {
    for (const auto& [word, meaning] :
         {std::pair{"true", Meaning::kTrue}, {"false", Meaning::kFalse}}) {
      if (const float cost = slip_cost(text, word); cost <= 2)
        meanings.push_back({cost, meaning, fmt::format("'{}' is taken to mean '{}'", text, word)});
    }
  }
  if (may_be_text) {
    const bool plain = text == lower_case(text) || unit_.is_exam();
    meanings.push_back(
        {plain ? kWildGuess : kFairGuess, Meaning::kText,
         plain ? fmt::format("'{}' is no variable, so it is taken as text", text) : ""});
  }
  if (meanings.empty()) {
    unit_.fault(name.span, Problem::unknown_name, fmt::format("'{}' is never given a value", text));
    meanings.push_back({0, Meaning::kNew});
  }
  std::ranges::sort(meanings, {}, [](const Meaning& m) { return std::pair(m.cost, -m.symbol); });
  std::size_t taken = 0;
  for (std::size_t i = 1; i < std::min<std::size_t>(meanings.size(), 3); ++i) {
    // Outside C++'s dialect a name that gets a value needs no declaration, and is no slip.
    const bool is_new = !by_blocks() && meanings[0].symbol == Meaning::kNew;
    // But a word that is never used again, and is nearly another name, may well be one.
    const bool close = is_new && mentions == 1 && text.size() > 3 && meanings[i].cost <= 2 &&
                       meanings[i].symbol >= 0 &&
                       !are_numbered_alike(text, program_.symbols[meanings[i].symbol].name);
    const float cost =
        close ? kClose : meanings[i].cost - meanings[0].cost + (is_new ? kWildGuess : 0);
    if (unit_.fork(name.span, i == 1 ? Fork::name : Fork::second_name, cost, is_new && !close))
      taken = i;
  }
  Meaning& meaning = meanings[taken];
  unit_.guess(name.span, meanings[0].cost, std::move(meaning.doubt));
  if (meaning.symbol == Meaning::kText) {
    name.op = text.size() == 1 ? Op::character : Op::text;
  } else if (meaning.symbol == Meaning::kTrue || meaning.symbol == Meaning::kFalse) {
    name = at(name.span, ir::make_boolean(meaning.symbol == Meaning::kTrue));
  } else if (meaning.symbol != Meaning::kNew) {
    use(name, meaning.symbol, access);
  } else {
    if (sets && function_ != ir::kMain && !by_blocks() && mentions_.sets_in_vain(function_, text)) {
      unit_.guess(
          name.span, 0,
          fmt::format("this '{}' is the procedure's own, so the main program's does not change",
                      text));
    }
    const int symbol = declare(name, true);
    // One that has no value yet must keep what it gets, from one turn of a loop to the next.
    if (!sets && by_blocks()) scope_.pop_back();
    use(name, symbol, access);
  }
}

// The variable that this declaration only repeats.
int Resolver::redeclared(const Node& single, bool is_counter) {
  const std::string& text = single[0].text;
  const int old = find(visible_, text);
  if (old < 0 || program_.symbols[old].name != text) return -1;
  const Facts& facts = unit_.facts[old];
  const ir::Symbol& symbol = program_.symbols[old];
  const bool alike = are_alike(single[1], types_[old]);
  const bool is_parameter = symbol.storage == ir::Symbol::Storage::parameter;
  const bool states = unit_.reading(single.span.line).states_types;
  if (!by_blocks())
    return alike && (types_[old].op == single[1].op || !states || !facts.declared || is_parameter ||
                     single[1].is(Op::any_type))
               ? old
               : -1;
  const bool same_block =
      std::find(scope_.begin() + block_start_, scope_.end(), old) != scope_.end();
  if (is_counter && !same_block) {
    // The counter of an enclosing loop, or a variable with a value of its own, must be kept.
    return alike && !facts.is_counter && facts.assignments == 0 ? old : -1;
  }
  if (!states && single.size() > 2 && !symbol.constant && (same_block || alike)) {
    unit_.guess(single.span, kSmallGuess);
    return old;
  }
  if (!same_block) {
    unit_.guess(single.span, states ? 0 : kFairGuess);
    return -1;
  }
  if (!alike || single[1].is(Op::array_of))
    unit_.fault(single.span, Problem::wording, fmt::format("'{}' is already declared", text));
  unit_.guess(single.span, facts.declared ? kWildGuess : kFairGuess);
  return old;
}

}  // namespace nlpt::sema
