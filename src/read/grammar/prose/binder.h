// Ties each mention in a line of prose to a thing, and gives the things their names.
//
//   Get the old reading          read(old_reading)
//   Multiply it by 3             assign(cost, multiply(old_reading, 3))
//   Print the cost               print(cost)
//
// Lines are bound in order, and a later one may change an earlier one's code. A rule leaves work
// for the binder as a cue: a call whose first operand is a text. None is left afterwards.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "grammar/reader.h"
#include "names/things.h"

namespace nlpt::grammar {

class Binder {
 public:
  // `first` has been through the same lines, and so knows what is to come. It may be null.
  Binder(const Outline& outline, std::vector<ParsedLine>& lines, const Names& names,
         const Binder* first);

  void enter(std::size_t line);  // Before it is parsed.
  void bind_line();
  void finish();  // After the last line.
  const names::Things& things() const { return things_; }
  // The phrase that the next line may be, where a line above has announced a list.
  std::string_view expected() const { return expected_; }

 private:
  using Origin = names::Thing::Origin;
  using Phrase = names::NounPhrase;

  struct PhraseAt {
    Phrase phrase;
    int line = -1;
  };

  // binder.cpp: statements.
  void bind(ir::Node& node);
  void bind_operands(ir::Node& node, std::size_t from = 0);
  void bind_assignment(ir::Node& node);
  void bind_change(ir::Node& node);
  void bind_declaration(ir::Node& node);
  bool is_just_read(const ir::Node& place) const;
  void bind_function(ir::Node& node);
  bool gives_a_value(const std::string& routine) const;
  bool is_inside(int header, int line) const;

  // mentions.cpp. `refer` and `define` give the thing, where the mention becomes one variable.
  int refer(ir::Node& mention);
  const std::string* later_name(const Phrase& phrase, const names::Reference& found) const;
  std::optional<ir::Node> calculation_for(const Phrase& phrase, const names::Reference& found,
                                          ir::Span span);
  ir::Node unknown(const Phrase& phrase, ir::Span span);
  void doubt_if_loose(const ir::Node& mention, const names::Reference& found);
  void use(int thing);
  void rename(int thing, const std::string& name);
  void doubt(std::string message);
  ir::Node name_of(int thing, ir::Span span) const;
  ir::Node* last_node(int line, const std::function<bool(const ir::Node&)>& test);
  std::string_view words_of(const ir::Node& node) const;
  static Phrase phrase_of(const ir::Node& mention);
  static Phrase phrase_of(std::string_view words);
  static std::string spoken(const names::Thing& thing);  // Its name in quotes, for a message.

  // targets.cpp.
  int define(ir::Node& place, Origin origin, names::Stems kinds = {});
  int target_of(const ir::Node& mention, const Phrase& phrase, bool is_read);
  bool follows_on(int earlier);
  bool names_its_source(ir::Node& assignment);

  // asking.cpp.
  void bind_read(ir::Node& node);
  int answered_question(const Phrase& phrase);
  void read_several(ir::Node& node, const Phrase& phrase);
  bool has_just_declared() const;
  void ask(ir::Node& cue);
  void ask_again(ir::Node& cue);
  void ask_whether(ir::Node& cue);
  void take_as_given(ir::Node& cue);
  void retype(ir::Node& cue);

  // lists.cpp.
  int count_of(const Phrase& phrase) const;
  void name_list(ir::Node& mention) const;
  bool only_restates_input(const Phrase& phrase);
  bool read_list(ir::Node& node, const Phrase& phrase);
  void imply_loop(ir::Nodes& code);
  void confirm_loop(ir::Nodes& code) const;
  void merge_loops(const ir::Node& inner);

  // results.cpp.
  void keep_result(ir::Node& cue);
  int branch_of(int at);
  bool may_be_skipped(int thing);
  int take_result(int thing, const Phrase& phrase);
  bool set_apart(int changed, int at, int result);
  void join_branches(int result);
  std::optional<ir::Node> remainder_of(int thing);
  bool is_in_a_branch(int at);

  // narrative.cpp.
  void bind_loop(ir::Node& node);
  void loop_over(ir::Node& loop);
  int add_loop_position();  // The thing that holds it; kNoThing outside a loop over items.
  void step_before_skips();
  int loop_around(int line);  // Its header, or a line that is not understood; -1 if there is none.
  void bind_test(ir::Node& node);
  void answer(ir::Node& header);
  void drop_idle_checks();
  void note_comparison(ir::Nodes sides);
  bool has_just_compared();
  bool concludes(ir::Node& assignment);

  // foresight.cpp.
  void note_unset(const Phrase& phrase);
  void match_unset_names();
  void give_unset_name(int thing);
  void note_first_input(int thing);
  void foresee_input();
  void test_after_first_pass(ir::Node& loop);
  void announce_list(ir::Node& cue);
  void take_listed(ir::Node& cue);

  // cues.cpp.
  void follow_cue(ir::Node& cue);
  void refer_by_cue(ir::Node& cue);
  void refer_by_name(ir::Node& cue);
  void refer_to_count(ir::Node& cue);
  void refer_to_position(ir::Node& cue);
  void refer_to_everything(ir::Node& cue);
  void refer_to_results(ir::Node& cue);
  void refer_to_last_input(ir::Node& cue);
  void change_topic(ir::Node& cue);
  void work_out(ir::Node& cue);
  void fold(ir::Node& cue);
  void sort_each(ir::Node& cue);
  void say_which(ir::Node& cue);
  void compare_several(ir::Node& cue);
  std::optional<ir::Node> of_inputs(const Phrase& phrase, ir::Span span);

  // The line that is being bound.
  ParsedLine& line() { return lines_[static_cast<std::size_t>(index_)]; }
  const OutlineLine& written() const { return outline_.lines[static_cast<std::size_t>(index_)]; }

  const Outline& outline_;
  std::vector<ParsedLine>& lines_;
  const Names& names_;
  const Binder* first_;
  names::Things things_;
  int index_ = 0;

  std::string routine_;             // The latest header's name.
  std::vector<int> counters_;       // Of the loops that the line is in.
  std::vector<int> skips_;          // Lines that go to the next iteration.
  std::map<int, int> value_lines_;  // For each thing, the first line that speaks of it.
  std::map<int, int> subjects_;     // For a line with a test, what `it` means in its other branch.
  std::vector<std::pair<int, int>> branch_results_;  // A thing, and the line that works it out.
  std::vector<int> asked_;  // Things that were asked for, which a read may yet fetch.
  std::set<int> unstored_;  // The latest of them, until a line stores it.
  bool is_asking_ = false;  // The reads being bound are those of a prompt.
  int question_ = -1;       // The latest line that asks what `if yes` may answer.
  ir::Node question_test_;
  int answer_ = -1;    // The latest line that answers it.
  int comparer_ = -1;  // The latest line that compares two values, which `them` may then mean.
  ir::Nodes compared_;

  std::string_view expected_;
  int announcer_ = -1;  // The line that announces that list.

  int foreseen_ = names::kNoThing;  // The input that a loop's test speaks of before it is read.
  std::map<std::string, Phrase> meant_by_;  // For an input that no line uses, its other name.

  // What a second reading asks of the first.
  std::vector<PhraseAt> unset_;  // Names that are used without a value, and where first.
  PhraseAt first_input_;         // If a loop's body reads it; with that loop's line.
  std::set<int> announced_;      // Lines that a list does follow.
  std::set<int> used_lines_;     // Those whose value some line uses.
  std::map<std::string, int> times_set_;
  std::map<std::string, int> changes_;  // Those of them that start from its old value.
  std::map<int, int> first_set_;        // For a line, the first thing that it assigns to.
  std::set<std::string> functions_;     // The routines that return a value.
};

// The words for what an operation makes: `sum` and `total` for an addition.
names::Stems kinds_of(const ir::Node& value);

inline bool is_cue(const ir::Node& node, std::string_view name = {}) {
  return node.is(ir::Op::call) && node[0].is(ir::Op::text) &&
         (name.empty() || node[0].text == name);
}

}  // namespace nlpt::grammar
