#include "grammar/prose/binder.h"

#include <algorithm>

#include "grammar/has_node.h"
#include "grammar/parsed_blocks.h"
#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Node;
using ir::Op;
using names::kNoThing;

// A list that holds the things of a plural mention.
bool is_group(const Node& node) { return node.is(Op::list) && node.number == kMention; }

bool makes_a_list(const Node& node) {
  return ir::any_node(node, [](const Node& part) {
    return part.is(Op::list) || (part.op >= Op::list_of && part.op <= Op::max_heap_of);
  });
}

bool is_about_text(const names::NounPhrase& phrase) {
  return !phrase.is_plural && names::names_a_text(phrase.head);
}

void splice(ir::Nodes& nodes, auto is_spliced) {
  ir::Nodes flat;
  for (Node& node : nodes) {
    if (is_spliced(node)) {
      std::ranges::move(node.operands, std::back_inserter(flat));
    } else {
      flat.push_back(std::move(node));
    }
  }
  nodes = std::move(flat);
}

// One sentence may become several statements.
void flatten(ir::Nodes& code) {
  for (Node& node : code) {
    if (node.is(Op::within) || node.is(Op::block)) flatten(node.operands);
  }
  splice(code, [](const Node& node) { return node.is(Op::block) && node.size() > 0; });
}

// `the largest of the three numbers` needs no list.
void spread_group(Node& node) {
  if (node.size() == 1 && is_group(node[0])) {
    if (node.is(Op::length)) node = ir::make_integer(std::ssize(node[0].operands));
    if (node.is(Op::sum)) node.op = Op::add;
  }
  constexpr std::array kTakeSeveral{Op::print, Op::write, Op::add,  Op::min,
                                    Op::max,   Op::mean,  Op::call, Op::assign_together};
  if (std::ranges::count(kTakeSeveral, node.op) > 0) splice(node.operands, is_group);
}

}  // namespace

Binder::Binder(const Outline& outline, std::vector<ParsedLine>& lines, const Names& names,
               const Binder* first)
    : outline_(outline), lines_(lines), names_(names), first_(first) {
  if (first_ != nullptr) match_unset_names();
}

bool Binder::is_inside(int header, int line) const {
  while (line > header) line = lines_[static_cast<std::size_t>(line)].parent;
  return line == header;
}

void Binder::enter(std::size_t line) {
  index_ = static_cast<int>(line);
  const auto has_ended = [&](int counter) { return !is_inside(value_lines_[counter], index_); };
  for (; !counters_.empty() && has_ended(counters_.back()); counters_.pop_back()) {
    names::Thing& counter = things_[counters_.back()];
    counter.is_live = !counter.is_unnamed;
    if (things_.topic == counters_.back()) things_.topic = things_.result;
  }
  things_.counter = counters_.empty() ? kNoThing : counters_.back();
  if (things_.routine >= 0 && !is_inside(things_.routine, index_)) things_.routine = -1;
  const ParsedLine& own = lines_[line];
  const auto subject = subjects_.find(own.previous);
  if (subject != subjects_.end() && outline_.lines[line].says({"if", "else", "otherwise"}))
    things_.topic = subject->second;
  foresee_input();
}

bool Binder::gives_a_value(const std::string& routine) const {
  return (first_ != nullptr ? first_ : this)->functions_.contains(routine);
}

void Binder::bind_line() {
  if (!line().parse || !is_cue(line().parse->code[0], "listed")) expected_ = {};
  if (!line().parse) return;
  ir::Nodes& code = line().parse->code;
  // `the result` may next be what a function gives.
  if (Node& last = code.back(); last.is(Op::call) && !is_cue(last) && gives_a_value(last[0].text))
    last = filled("call(\"result\", $1)", last.span, {last});
  // `Display`, by itself, after a result that no line uses.
  if (code[0].is(Op::print) && line().tokens.size() == 1 && things_.result != kNoThing &&
      first_ != nullptr && !first_->used_lines_.contains(things_[things_.result].line) &&
      !things_[things_.result].is_used)
    code[0].operands = {filled("call(\"results\")", code[0].span, {})};
  // `Ask for the name and print`
  if (code.size() > 1 && code.back().is(Op::print) && code.back().size() == 0 &&
      is_one_of(lower_case(line().tokens.back().text), {"print", "display", "output"}))
    code.back().operands = {filled("call(\"it\")", code.back().span, {})};
  imply_loop(code);
  for (Node& statement : code) bind(statement);
  confirm_loop(code);
  flatten(code);
  for_each_node_of(line(), [](Node& node) {
    if (node.is(Op::name) || node.is(Op::list)) node.number = 0;
  });
  if (written().says({"iteration"}) && code.back().is(Op::continue_)) skips_.push_back(index_);
  const auto is_part_of_asking = [](const Node& node) {
    return node.is(Op::read) || node.is(Op::prompt) || node.is(Op::print) || node.is(Op::block) ||
           node.is(Op::declare);
  };
  if (!std::ranges::all_of(code, is_part_of_asking)) asked_.clear();
  if (!is_in_a_branch(index_)) branch_results_.clear();
  if (code.back().is(Op::if_) && answer_ != index_) {
    question_ = index_;
    question_test_ = code.back()[0];
  }
  if (has(code, [](const Node& node) { return is_cue(node); })) line().parse.reset();
}

void Binder::finish() {
  step_before_skips();
  drop_idle_checks();
  // An input that nothing uses may be what a later line means by other words.
  for (int id = 0; id < things_.size(); ++id) {
    const names::Thing& thing = things_[id];
    if (!thing.is_live || thing.origin != Origin::read || thing.was_ever_used ||
        thing.introduction().is_bare)
      continue;
    std::optional<Parse>& parse = lines_[static_cast<std::size_t>(thing.line)].parse;
    if (parse && parse->doubt.empty())
      parse->doubt = "no line uses the " + spoken(thing) + " that this reads";
  }
}

void Binder::bind_operands(Node& node, std::size_t from) {
  for (std::size_t i = from; i < node.size(); ++i) bind(node[i]);
}

void Binder::bind(Node& node) {
  switch (node.op) {
    case Op::name:
      refer(node);
      return;
    case Op::call:
      if (is_cue(node)) return follow_cue(node);
      if (node[0].number == kMention)
        node[0] = {.op = Op::name, .text = phrase_of(node[0]).name, .span = node[0].span};
      bind_operands(node, 1);
      break;
    case Op::member:
      return bind(node[0]);
    case Op::method:
      bind(node[0]);
      return bind_operands(node, 2);
    case Op::assign:
    case Op::assign_each:
    case Op::assign_together:
    case Op::constant:
      return bind_assignment(node);
    case Op::update:
    case Op::add_to:
    case Op::append:
    case Op::prepend:
    case Op::put:
      return bind_change(node);
    case Op::read:
    case Op::read_each:
    case Op::read_array:
      return bind_read(node);
    case Op::declare:
      return bind_declaration(node);
    case Op::for_:
    case Op::each:
    case Op::each_at:
      return bind_loop(node);
    case Op::if_:
    case Op::else_:
    case Op::while_:
      return bind_test(node);
    case Op::function:
      return bind_function(node);
    case Op::continue_:
      // `otherwise continue`, outside any loop, goes on to the next step.
      if (loop_around(index_) < 0 && !written().says({"next"})) node.op = Op::block;
      return;
    case Op::return_:
      if (node.size() > 0 && things_.routine >= 0) functions_.insert(routine_);
      return bind_operands(node);
    default:
      bind_operands(node);
  }
  spread_group(node);
}

void Binder::bind_assignment(Node& node) {
  if (node.is(Op::assign) && (names_its_source(node) || concludes(node))) return;
  // `Set the total to the total plus x` changes what its own value speaks of.
  const bool is_unbound = is_mention(node[0]);
  const Phrase target = is_unbound ? phrase_of(node[0]) : Phrase();
  const bool speaks_of_itself =
      is_unbound && ir::any_node(node[1], [&](const Node& part) {
        return is_mention(part) && (target.is_pronoun || phrase_of(part).name == target.name);
      });
  const bool is_read =
      node[1].is(Op::user_input) ||
      (ir::is_operation(node[1].op) && node[1].size() == 1 && node[1][0].is(Op::user_input));
  const int topic = things_.topic;
  bind_operands(node, 1);
  spread_group(node);
  if (speaks_of_itself && things_.find(target).distance <= names::kLengthened) {
    things_.topic = topic;
    if (things_.find(target).is_found()) refer(node[0]);
  }
  const bool is_fixed = ir::is_literal(node[1].op) || node[1].is(Op::new_);
  const Origin origin = is_read ? Origin::read : is_fixed ? Origin::constant : Origin::computed;
  if (is_read && !asked_.empty() && is_unbound) {
    if (const int asked = answered_question(target); asked != kNoThing)
      node[0] = name_of(asked, node[0].span);
  }
  const int thing = define(node[0], origin, kinds_of(node[1]));
  if (thing != kNoThing) first_set_.try_emplace(index_, thing);
  if (thing != kNoThing && node[0].is(Op::name))
    things_[thing].is_list |=
        makes_a_list(node[1]) && !node[1].is(Op::index) && !ir::is_operation(node[1].op);
}

void Binder::bind_change(Node& node) {
  Node& step = node.is(Op::update) && node.size() == 1 && node[0].size() > 0 ? node[0] : node;
  const int topic = things_.topic;
  bind_operands(step, 1);
  if (step.size() == 2 && is_group(step[1]) && (step.is(Op::add_to) || step.is(Op::subtract))) {
    step[1].op = Op::add;
    step[1].number = 0;
  }
  Node& place = step[0];
  things_.topic = topic;
  // An accumulator that nothing has set is no name for some earlier result.
  const bool is_new = is_mention(place) && [&] {
    const names::Reference found = things_.find(phrase_of(place));
    return !found.is_found() ||
           (found.distance <= names::kShortened && !things_[found.things[0]].is_list &&
            things_[found.things[0]].origin == Origin::declared && node.is(Op::add_to)) ||
           (found.by == names::Reference::By::kind && found.things[0] == things_.counter &&
            is_about_text(phrase_of(place))) ||
           (found.distance >= names::kUnnamed && found.by == names::Reference::By::result);
  }();
  const int thing = is_new               ? define(place, Origin::constant)
                    : place.is(Op::name) ? refer(place)
                                         : kNoThing;
  if (!place.is(Op::name)) bind(place);
  if (thing == kNoThing) return;
  names::Thing& changed = things_[thing];
  const bool adds = node.is(Op::add_to) && node.size() == 2;
  if (adds && is_new && changed.introduction().head == "list") node.op = Op::append;
  changed.is_list |= node.is(Op::append) && (changed.origin == Origin::declared || is_new) &&
                     !is_about_text(changed.introduction());
  if ((adds || node.is(Op::append)) && !changed.is_list && is_about_text(changed.introduction())) {
    changed.is_accumulator = true;
    ++times_set_[changed.name];
    things_.give_value(thing, Origin::computed, index_);
    node = filled("assign($1, concat($1, $2))", node.span, {node[0], node[1]});
    return;
  }
  const std::string verb = lower_case(words_of(node).substr(0, words_of(node).find(' ')));
  const bool may_leave_it =
      changed.origin != Origin::declared && !is_new && !changed.is_list &&
      is_one_of(verb, {"add", "subtract", "multiply", "divide", "square", "deduct"});
  ++changes_[changed.name];
  changed.is_accumulator |=
      changed.origin == Origin::constant || changed.origin == Origin::declared;
  const bool is_counter = changed.origin == Origin::counter;
  if (is_counter && changed.is_unnamed && !may_leave_it)
    doubt("this is taken to change the loop's own item");
  ++times_set_[changed.name];
  things_.give_value(thing, Origin::computed, index_,
                     changed.is_list ? names::Stems() : kinds_of(step));
  changed.awaits_a_name = may_leave_it;
  if (may_leave_it && changed.is_input && is_in_a_branch(index_))
    branch_results_.emplace_back(thing, index_);
  if (is_counter && !may_leave_it) changed.origin = Origin::counter;
}

// `Create a variable to store the name`, after the line that asks for it.
bool Binder::is_just_read(const Node& place) const {
  if (!is_mention(place)) return false;
  const names::Reference found = things_.find_by_name(phrase_of(place));
  return found.is_within(names::kShortened) && things_[found.things[0]].origin == Origin::read &&
         !things_[found.things[0]].is_used && things_[found.things[0]].routine == things_.routine;
}

void Binder::bind_declaration(Node& node) {
  bind(node[0]);
  for (std::size_t i = 1; i < node.size(); ++i) {
    Node& declarator = node[i];
    const bool has_value = declarator.is(Op::initial);
    if (has_value) bind(declarator[1]);
    Node& place = has_value ? declarator[0] : declarator;
    const bool is_list = makes_a_list(node[0]) || place.is(Op::index);
    if (is_mention(place) && phrase_of(place).count > 1 && !is_list) {
      place = ir::make(Op::block);  // `two variables`, which get their names when they are read.
      continue;
    }
    if (!has_value && !is_list && node[0].is(Op::any_type) && is_just_read(place)) {
      place = ir::make(Op::block);
      continue;
    }
    const Origin origin = !has_value                         ? Origin::declared
                          : ir::is_literal(declarator[1].op) ? Origin::constant
                                                             : Origin::computed;
    const int thing = define(place, origin, has_value ? kinds_of(declarator[1]) : names::Stems());
    if (thing == kNoThing) continue;
    things_[thing].is_list |= is_list;
    if (node[0].is(Op::queue_of)) things_.describe(thing, phrase_of("queue"));
    if (node[0].is(Op::stack_of)) things_.describe(thing, phrase_of("stack"));
    if (first_ == nullptr || has_value || !node[0].is(Op::any_type) ||
        written().says({"variable", "variables", "declare", "declaring", "var", "dim", "local"}))
      continue;
    const int same = first_->things_.named(things_[thing].name);
    if (same != kNoThing && first_->things_[same].origin == Origin::declared &&
        !first_->things_[same].is_used)
      doubt("'" + std::string(words_of(place)) + "' is taken for a variable, but nothing uses it");
  }
  std::erase_if(node.operands, [](const Node& operand) { return operand.is(Op::block); });
  if (node.size() == 1) node = {.op = Op::block, .span = node.span};
}

void Binder::bind_function(Node& node) {
  things_.routine = index_;
  routine_ = node[1].text;
  things_.several.clear();
  for (std::size_t i = 2; i < node.size(); ++i) {
    Node& declarator = node[i][2];
    if (declarator.is(Op::initial)) bind(declarator[1]);
    const int thing = define(declarator, Origin::read);
    if (thing == kNoThing) continue;
    things_[thing].is_list |= makes_a_list(node[i][1]) || declarator.is(Op::index);
    use(thing);
    things_.several.push_back(thing);
  }
}

}  // namespace nlpt::grammar
