// The binder's work with what only the first reading of the later lines can tell.
#include <algorithm>

#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "names/likeness.h"

namespace nlpt::grammar {

using ir::Node;
using ir::Op;
using names::kNoThing;

void Binder::note_unset(const Phrase& phrase) {
  constexpr std::size_t kMostUnset = 8;
  const auto is_it = [&](const PhraseAt& other) { return other.phrase.name == phrase.name; };
  if (unset_.size() < kMostUnset && std::ranges::none_of(unset_, is_it))
    unset_.push_back({phrase, index_});
}

// Inputs that no line uses are the names that no line sets, if there are as many of each.
void Binder::match_unset_names() {
  std::vector<PhraseAt> wanted = first_->unset_;
  const names::Things& known = first_->things_;
  std::erase_if(wanted,
                [&](const PhraseAt& one) { return first_->times_set_.contains(one.phrase.name); });
  std::vector<int> idle;
  for (int thing = 0; thing < known.size(); ++thing) {
    const names::Thing& one = known[thing];
    if (one.is_live && one.is_input && !one.was_ever_used && !one.introduction().is_identifier)
      idle.push_back(thing);
  }
  if (idle.size() != wanted.size()) return;
  for (std::size_t i = 0; i < idle.size(); ++i) {
    if (first_->value_lines_.at(idle[i]) >= wanted[i].line) return;
  }
  for (std::size_t i = 0; i < idle.size(); ++i) {
    // A letter goes with the words that start with it.
    const auto starts_so = [&](const PhraseAt& one) {
      return one.phrase.words[0][0] == known[idle[i]].introduction().head[0];
    };
    auto meant = std::ranges::find_if(wanted, starts_so);
    if (meant == wanted.end() || std::ranges::count_if(wanted, starts_so) > 1)
      meant = wanted.begin();
    meant_by_.emplace(known[idle[i]].name, meant->phrase);
    wanted.erase(meant);
  }
}

void Binder::give_unset_name(int thing) {
  const auto meant = meant_by_.extract(things_[thing].name);
  if (meant.empty()) return;
  doubt("no line sets '" + meant.mapped().name + "', so it is taken to be what this reads");
  rename(thing, meant.mapped().name);
  things_.describe(thing, meant.mapped());
}

void Binder::note_first_input(int thing) {
  const int loop = loop_around(index_);
  if (loop >= 0 && loop != index_ && things_.inputs().size() == 1 && value_lines_[thing] == index_)
    first_input_ = {things_[thing].introduction(), loop};
}

// `Loop until the user enters 0` speaks of what its body is the first to read.
void Binder::foresee_input() {
  if (first_ == nullptr || first_->first_input_.line != index_ || !things_.inputs().empty() ||
      !written().says({"while", "until", "till"}))
    return;
  foreseen_ = things_.add(first_->first_input_.phrase);
  value_lines_[foreseen_] = index_;
  things_.give_value(foreseen_, Origin::read, index_);
  things_[foreseen_].is_used = true;
}

void Binder::test_after_first_pass(Node& loop) {
  const auto is_it = [&](const Node& node) {
    return node.is(Op::name) && node.text == things_[foreseen_].name;
  };
  if (foreseen_ == kNoThing || first_->first_input_.line != index_ || !ir::any_node(loop, is_it))
    return;
  doubt("nothing has been read yet, so the test is taken to come after the first pass");
  loop = filled("c_for(assign(@first_pass, true), or(@first_pass, $1), assign(@first_pass, false))",
                loop.span, {loop[0]});
}

// "inputs below" and "outputs below": the next lines are bare names, one to a line.
void Binder::announce_list(Node& cue) {
  if (first_ != nullptr && !first_->announced_.contains(index_)) return;
  expected_ = cue[0].text == "inputs below" ? "listed_input" : "listed_output";
  announcer_ = index_;
  cue = {.op = written().opens_block ? Op::scope : Op::block, .span = cue.span};
}

// "listed", a statement
void Binder::take_listed(Node& cue) {
  announced_.insert(announcer_);
  cue = Node(std::move(cue[1]));
  bind(cue);
}

}  // namespace nlpt::grammar
