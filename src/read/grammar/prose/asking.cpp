// The binder's work on input. `Prompt for the age` reads, unless a later line fetches the answer.
#include <algorithm>
#include <ranges>

#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

// `Read three numbers` makes three variables, but more than this many go into a list.
constexpr int kMostSeparateInputs = 5;

auto reads(const std::string& name) {
  return [&name](const ir::Node& node) { return node.is(ir::Op::read) && node[0].text == name; };
}

// The kind of value that the words ask for, where they say.
std::optional<ir::Op> stated_type(const names::NounPhrase& phrase) {
  const auto says = [&](std::string_view word) {
    return phrase.has_word(word) || phrase.has_shade(word);
  };
  if (phrase.is_bare) return std::nullopt;
  if (phrase.head == "integer" || (says("whole") && says("number"))) return ir::Op::integer_type;
  if (phrase.head == "word" && !phrase.is_plural) return ir::Op::word_type;
  if (names::names_a_text(phrase.head)) return ir::Op::text_type;
  return std::nullopt;
}

bool is_vague(const names::NounPhrase& phrase) {
  return phrase.words.size() == 1 && is_one_of(phrase.head, {"input", "answer", "value"});
}

}  // namespace

using ir::Node;
using ir::Op;
using names::kNoThing;

void Binder::bind_read(Node& node) {
  if (node.is(Op::read_array)) {
    bind_operands(node, 1);
    if (is_cue(node[0], "new list")) {
      node[0] = make_mention("the elements", node.span);
      name_list(node[0]);
    }
    const int thing = define(node[0], Origin::read);
    if (thing != kNoThing) things_[thing].is_list = true;
    return;
  }
  if (node.is(Op::read_each)) {
    ir::Nodes each;
    for (std::size_t i = 1; i < node.size(); ++i) {
      bind_read(each.emplace_back(filled("read($1, $2)", node.span, {node[i], node[0]})));
      node[i] = each.back().is(Op::read) ? each.back()[0] : node[i];
    }
    return;
  }
  const bool has_two_names = is_cue(node[0], "also");
  Node& mention = has_two_names ? node[0][1] : node[0];
  if (!mention.is(Op::name)) {
    define(node[0], Origin::read);
    return;
  }
  const Phrase phrase = phrase_of(mention);
  const Phrase described = has_two_names ? phrase_of(node[0][2]) : phrase;
  const names::Reference found = things_.find(phrase);
  const auto is_waiting = [&](int thing) { return std::ranges::count(asked_, thing) > 0; };
  if (found.by == names::Reference::By::group && !is_asking_ && !has_two_names &&
      std::ranges::all_of(found.things, is_waiting)) {
    std::erase_if(asked_, [&](int thing) { return std::ranges::count(found.things, thing) > 0; });
    node = {.op = Op::block, .span = node.span};  // The asking has read them.
    return;
  }
  if (described.count > 1) return read_several(node, described);
  if (only_restates_input(described)) {
    node = {.op = Op::block, .span = node.span};
    return;
  }
  if (read_list(node, described)) return;
  if (const int asked = is_asking_ ? kNoThing : answered_question(phrase); asked != kNoThing)
    mention = name_of(asked, mention.span);
  const int earlier = things_.topic;
  if (!has_two_names && is_vague(phrase) && has_just_declared())
    mention = name_of(earlier, mention.span);
  const int thing = define(node[0], Origin::read);
  if (thing == kNoThing) return;
  give_unset_name(thing);
  note_first_input(thing);
  if (const std::optional<Op> type = stated_type(described); type && node.size() == 1)
    node.operands.push_back({.op = *type, .span = node.span});
  if (earlier == kNoThing || things_[earlier].line != index_) things_.several.clear();
  things_.several.push_back(thing);
  if (!is_asking_) return;
  asked_.push_back(thing);
  unstored_ = {thing};
}

// `Ask whether they want to go on`: a later `if yes` tests the answer.
void Binder::ask_whether(Node& cue) {
  cue = filled("read($1, text_type)", cue.span, {make_mention("answer")});
  bind_read(cue);
  question_ = index_;
  question_test_ = filled("one_of(lower($1), \"y\", \"yes\")", cue.span, {cue[0]});
}

// If this read fetches what was asked for, the asking reads nothing.
int Binder::answered_question(const Phrase& phrase) {
  std::erase_if(asked_, [&](int thing) { return things_[thing].is_used; });
  if (asked_.empty()) return kNoThing;
  auto asked = std::ranges::min_element(
      asked_, {}, [&](int thing) { return names::likeness(phrase, things_[thing]); });
  if (names::likeness(phrase, things_[*asked]) > names::kAddsAWord) {
    asked = asked_.begin();
    const int line = things_[asked_.back()].line;
    while (things_[*asked].line != line) ++asked;
    const Phrase& question = things_[*asked].introduction();
    const bool is_any = names::is_generic(phrase) && phrase.ordinal() == 0 && !phrase.is_another;
    const bool is_never_used =
        first_ != nullptr && !first_->used_lines_.contains(line) && !question.is_identifier;
    if (!is_any && !is_never_used && !(phrase.is_identifier && !question.is_identifier))
      return kNoThing;
  }
  const int thing = *asked;
  asked_.erase(asked);
  if (Node* read = last_node(things_[thing].line, reads(things_[thing].name)))
    *read = {.op = Op::block, .span = read->span};
  const int declared = things_.find_target(phrase, true);
  if (declared != kNoThing && declared != thing) {
    for (const Phrase& known : std::vector(things_[thing].descriptions))
      things_.describe(declared, known);
    things_.forget(thing);
    return declared;
  }
  if (phrase.is_bare && phrase.head != "input" && !phrase.is_pronoun) rename(thing, phrase.name);
  if (!names::is_generic(phrase) || phrase.is_bare) things_.describe(thing, phrase);
  return thing;
}

void Binder::read_several(Node& node, const Phrase& phrase) {
  const ir::Span span = node.span;
  const std::optional<Op> type = stated_type(phrase);
  if (phrase.count > kMostSeparateInputs || is_cue(node[0])) {
    node = filled("read_array($1, $2, $3)", span,
                  {node[0], {.op = type.value_or(Op::any_type)}, ir::make_integer(phrase.count)});
    return bind_read(node);
  }
  Node all{.op = Op::block, .span = span};
  things_.several.clear();
  for (int place = 1; place <= phrase.count; ++place) {
    Phrase one = phrase;
    one.count = 0;
    one.length = 2;
    one.is_plural = false;
    one.words.push_back(std::to_string(place));
    one.name = phrase.head + one.words.back();
    // The variables may have been declared for them.
    int thing = things_.find_target(one, true);
    if (thing == kNoThing) value_lines_[thing = things_.add(one)] = index_;
    things_.give_value(thing, Origin::read, index_);
    give_unset_name(thing);
    things_.several.push_back(thing);
    if (is_asking_) asked_.push_back(thing);
    all.operands.push_back(filled("read($1)", span, {name_of(thing, span)}));
    if (type) all.operands.back().operands.push_back({.op = *type, .span = span});
  }
  node = std::move(all);
}

// The line above has made one variable, and left it without a value.
bool Binder::has_just_declared() const {
  const int topic = things_.topic;
  return topic != kNoThing && things_[topic].origin == Origin::declared &&
         !things_[topic].is_list && things_[topic].line == lines_[index_].previous &&
         (topic == 0 || things_[topic - 1].line != things_[topic].line);
}

// "asked", reads...; or "prompted", a read that is wanted only if some line uses the answer.
void Binder::ask(Node& cue) {
  const bool is_idle =
      cue[0].text == "prompted" && first_ != nullptr && !first_->used_lines_.contains(index_);
  cue.op = Op::block;
  cue.operands.erase(cue.operands.begin(), is_idle ? cue.operands.end() : cue.operands.begin() + 1);
  is_asking_ = true;
  bind_operands(cue);
  is_asking_ = false;
}

// "given", reads...: they describe what has been read, and otherwise are read here.
void Binder::take_as_given(Node& cue) {
  if (std::ranges::none_of(std::views::iota(0, things_.size()),
                           [&](int thing) { return things_[thing].is_input; })) {
    if (cue.size() == 1) return;
    doubt("what is given is taken to be read from the input");
    cue.op = Op::block;
    cue.operands.erase(cue.operands.begin());
    return bind_operands(cue);
  }
  cue = {.op = Op::block, .span = cue.span};
}

void Binder::ask_again(Node& cue) {
  const std::vector<int> read = things_.inputs();
  if (read.empty()) return;
  const bool is_tested = things_.topic != kNoThing && things_[things_.topic].is_input;
  const int thing = is_tested ? things_.topic : read.back();
  cue = filled("read($1)", cue.span, {name_of(thing, cue.span)});
  things_.give_value(thing, Origin::read, index_);
}

// "retype", place, type, conversion: an input is simply read as that type.
void Binder::retype(Node& cue) {
  if (is_cue(cue[1], "it")) cue[1] = make_mention("it", cue.span);
  const std::vector<int> meant =
      cue[1].is(Op::name) ? things_.find(phrase_of(cue[1])).things : std::vector<int>();
  if (meant.empty() || things_[meant[0]].origin != Origin::read || things_[meant[0]].is_used) {
    cue = filled("assign($1, $2)", cue.span, {cue[1], cue[3]});
    return bind(cue);
  }
  for (const int one : meant) {
    Node* read = last_node(things_[one].line, reads(things_[one].name));
    if (read == nullptr) return;
    read->operands.resize(1);
    read->operands.push_back(cue[2]);
    used_lines_.insert(things_[one].line);
  }
  cue = {.op = Op::block, .span = cue.span};
}

}  // namespace nlpt::grammar
