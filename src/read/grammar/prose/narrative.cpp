// The binder's work on loops and tests, which later lines speak of.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "grammar/tokens.h"

namespace nlpt::grammar {
namespace {

bool is_only_some(const names::NounPhrase& item) {
  return !item.is_bare && item.words.size() > 1 && names::picks_some(item.words[0]);
}

}  // namespace

using ir::Node;
using ir::Op;
using names::kNoThing;

int Binder::loop_around(int line) {
  const auto is_loop = [](const Node& node) {
    constexpr std::array kLoops{Op::while_, Op::for_, Op::each, Op::each_at,
                                Op::c_for,  Op::do_,  Op::times};
    return std::ranges::count(kLoops, node.op) > 0;
  };
  while (line >= 0 && lines_[line].parse && last_node(line, is_loop) == nullptr)
    line = lines_[line].parent;
  return line;
}

void Binder::bind_loop(Node& node) {
  if (is_cue(node[1], "all")) loop_over(node);
  bind(node[1]);
  merge_loops(node);
  // `each odd position` is not every one, so the line is not understood.
  const Node& item = is_cue(node[0], "counter") && node[0].size() > 1 ? node[0][1] : node[0];
  if (is_mention(item) && is_only_some(phrase_of(item))) {
    node[0] = filled("call(\"only some\")", node.span, {});
    return;
  }
  if (node.is(Op::for_)) bind_operands(node, 2);
  if (node.is(Op::each_at)) define(node[2], Origin::counter);
  int counter = kNoThing;
  if (is_cue(node[0], "counter")) {
    // It answers to whatever the text may call it.
    const int list = node[1].is(Op::name) ? things_.named(node[1].text) : kNoThing;
    Phrase own = phrase_of(node.is(Op::for_) ? "i" : "item");
    if (node[0].size() > 1) own = phrase_of(node[0][1]);
    if (node[0].size() == 1 && node.is(Op::each) && list != kNoThing &&
        things_[list].introduction().is_plural)
      own = phrase_of(things_[list].introduction().head);
    own.shades = {"current"};
    if (own.is_plural) own.name = own.head;
    own.is_plural = false;
    counter = things_.add(own);
    for (const char* other : node.is(Op::for_) ? std::vector{"the loop counter", "the loop index"}
                                               : std::vector{"current item", "current element"})
      things_.describe(counter, phrase_of(other));
    things_[counter].is_unnamed = true;
    things_.give_value(counter, Origin::counter, index_);
    node[0] = name_of(counter, node[0].span);
  } else {
    counter = define(node[0], Origin::counter);
  }
  if (counter == kNoThing) return;
  value_lines_[counter] = index_;
  counters_.push_back(things_.counter = counter);
}

// `For each score` goes through the scores, or else counts up to the number of them.
void Binder::loop_over(Node& loop) {
  Phrase whole = phrase_of(loop[1][1]);
  const int size = count_of(whole);
  whole.is_plural = true;
  whole.length = 2;
  const names::Reference found = things_.find(whole);
  Node all{.op = Op::list, .span = loop.span};
  for (const int thing : found.things) all.operands.push_back(name_of(thing, loop.span));
  if (found.is_found() && !found.is_loose() &&
      (all.size() > 1 || things_[found.things[0]].is_list)) {
    loop[1] = all.size() > 1 ? all : all[0];
  } else if (size != kNoThing) {
    if (is_cue(loop[0])) loop[0].operands.resize(1);
    loop = filled("for($1, 1, $2, through, 1)", loop.span, {loop[0], name_of(size, loop.span)});
  }
}

// `the index`, in a loop that goes through a list: the loop then counts its items too.
int Binder::add_loop_position() {
  const int header = loop_around(index_);
  Node* loop =
      header < 0 ? nullptr : last_node(header, [](const Node& node) { return node.is(Op::each); });
  if (loop == nullptr) return kNoThing;
  const int topic = things_.topic;
  const int position = things_.add(phrase_of("index"));
  things_.describe(position, phrase_of("position"));
  things_.give_value(position, Origin::counter, header);
  things_.topic = topic;
  value_lines_[position] = header;
  loop->op = Op::each_at;
  loop->operands.push_back(name_of(position, loop->span));
  return position;
}

// The next iteration of a loop whose last line steps its counter has the next value of it.
void Binder::step_before_skips() {
  for (const int skip : skips_) {
    const int loop = loop_around(skip);
    const Node* header =
        loop < 0 ? nullptr : last_node(loop, [](const Node& node) { return node.is(Op::while_); });
    if (header == nullptr) continue;
    std::size_t last = end_of_block(lines_, static_cast<std::size_t>(loop)) - 1;
    while (lines_[last].tokens.empty()) --last;
    if (lines_[last].parent != loop || !lines_[last].parse) continue;
    Node step = lines_[last].parse->code.back();
    const std::vector<std::string> stepped = written_names(step);
    const auto is_stepped = [&](const Node& node) {
      return node.is(Op::name) && node.text == stepped[0];
    };
    const auto steps_it = [&](const ParsedLine& other) {
      return other.parse &&
             std::ranges::count(written_names({Op::block, other.parse->code}), stepped[0]) > 0;
    };
    if (stepped.size() != 1 || step.is(Op::read) || !ir::any_node(*header, is_stepped) ||
        std::any_of(lines_.begin() + loop, lines_.begin() + skip, steps_it))
      continue;
    Parse& parse = *lines_[skip].parse;
    ir::for_each_node(step, [&](Node& node) { node.span = parse.code.back().span; });
    parse.code.insert(parse.code.end() - 1, std::move(step));
    parse.doubt = "'" + stepped[0] + "' is taken to be stepped here too, as on line " +
                  std::to_string(outline_.lines[last].number);
  }
}

void Binder::bind_test(Node& node) {
  answer(node);
  if (answer_ == index_ || node.size() == 0) return;
  bind(node[0]);
  // `Check if n is even`, with `If n is even` under it, only asks.
  if (node.is(Op::if_) && question_ >= 0 && line().parent == question_ && line().previous < 0 &&
      ir::to_string({node[0]}) == ir::to_string({question_test_})) {
    Node& question = lines_[static_cast<std::size_t>(question_)].parse->code.back();
    question = {.op = Op::scope, .span = question.span};
  }
  if (node[0].is(Op::compare)) note_comparison({node[0][0], node[0][2]});
  const Node* subject = &node[0];
  while (subject->size() > 0 && !subject->is(Op::index))
    subject = &(*subject)[subject->is(Op::call) && subject->size() > 1 ? 1 : 0];
  const int thing = subject->is(Op::name) ? things_.named(subject->text) : kNoThing;
  if (thing != kNoThing) things_.topic = subjects_[index_] = thing;
  if (node.is(Op::while_)) test_after_first_pass(node);
}

// `Verify that it is a number`, where no line says what follows from that.
void Binder::drop_idle_checks() {
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    std::optional<Parse>& parse = lines_[at].parse;
    if (!parse || outline_.lines[at].opens_block || parse->code.size() != 1 ||
        !parse->code[0].is(Op::if_) || !outline_.lines[at].says({"verify", "check"}))
      continue;
    parse->code[0] = {.op = Op::block, .span = parse->code[0].span};
    const bool only_asks = at + 1 < lines_.size() && lower_at(lines_[at + 1].tokens, 0) == "if";
    if (!only_asks) parse->doubt = "no line says what follows from this check, so it does nothing";
  }
}

void Binder::note_comparison(ir::Nodes sides) {
  const auto is_a_place = [](const Node& side) { return side.is(Op::name) || side.is(Op::index); };
  if (!std::ranges::all_of(sides, is_a_place)) return;
  comparer_ = index_;
  compared_ = std::move(sides);
}

bool Binder::has_just_compared() {
  return comparer_ >= 0 && (is_inside(comparer_, index_) ||
                            (line().previous == comparer_ && branch_of(comparer_) != comparer_));
}

// `If it is below 0, the number is "negative"` says what was found out.
bool Binder::concludes(Node& assignment) {
  const int header = branch_of(index_);
  if (header < 0 || !assignment[0].is(Op::name) || !assignment[1].is(Op::text)) return false;
  const names::Reference found = things_.find(phrase_of(assignment[0]));
  if (!found.is_found() || !things_[found.things[0]].is_input ||
      words_of(assignment).find(" is ") == std::string_view::npos ||
      words_of(assignment).find(" set ") != std::string_view::npos)
    return false;
  doubt("this text is taken to be printed");
  assignment = filled("print($1)", assignment.span, {assignment[1]});
  return true;
}

// `If yes` and `If no`, after `Check whether ...`.
void Binder::answer(Node& header) {
  const bool says_yes = header.is(Op::if_) && is_cue(header[0], "so");
  if (question_ < 0 || (!says_yes && !header.is(Op::else_))) return;
  const bool is_under = line().parent == question_;
  const bool has_own_body =
      outline_.lines[static_cast<std::size_t>(question_)].opens_block && !is_under;
  const bool follows =
      (is_under ? line().previous < 0 : line().previous == question_) && answer_ < question_;
  if (!says_yes && (!follows || has_own_body)) return;
  if (says_yes && has_own_body) return;
  if (says_yes && answer_ > question_ && line().previous == answer_) {
    header = {.op = Op::else_, .span = header.span};
  } else {
    header = filled(says_yes ? "if($1)" : "if(not($1))", header.span, {question_test_});
    ir::for_each_node(header, [&](Node& node) { node.span = header.span; });
  }
  Node& question = lines_[static_cast<std::size_t>(question_)].parse->code.back();
  if (question.is(Op::if_))
    question = {.op = is_under ? Op::scope : Op::block, .span = question.span};
  if (subjects_.contains(question_)) things_.topic = subjects_[index_] = subjects_[question_];
  answer_ = index_;
}

}  // namespace nlpt::grammar
