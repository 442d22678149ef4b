// Which of the binder's functions follows each cue, and those for references and calculations.
#include <algorithm>
#include <array>

#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

struct Calculation {
  std::string_view word;
  ir::Op op;
  bool takes_two;
};

constexpr auto kCalculations = std::to_array<Calculation>({
    {"sum", ir::Op::add, false},
    {"total", ir::Op::add, false},
    {"addition", ir::Op::add, false},
    {"product", ir::Op::multiply, false},
    {"multiplication", ir::Op::multiply, false},
    {"average", ir::Op::mean, false},
    {"largest", ir::Op::max, false},
    {"smallest", ir::Op::min, false},
    {"difference", ir::Op::subtract, true},
    {"subtraction", ir::Op::subtract, true},
    {"quotient", ir::Op::quotient, true},
    {"division", ir::Op::quotient, true},
    {"remainder", ir::Op::mod, true},
    {"swap", ir::Op::swap, true},
});

const Calculation* calculation_named(std::string_view word) {
  const auto* found = std::ranges::find(kCalculations, word, &Calculation::word);
  return found == kCalculations.end() ? nullptr : found;
}

// Of a group, or of a list. Nothing if it has no meaning for them.
std::optional<ir::Node> calculate(const Calculation& calculation, ir::Node values, ir::Span span) {
  using ir::Op;
  if (values.is(Op::list) && values.size() > 1) {
    if (calculation.takes_two && values.size() != 2) return std::nullopt;
    return ir::Node{.op = calculation.op, .operands = std::move(values.operands), .span = span};
  }
  if (!values.is(Op::name)) return std::nullopt;
  if (calculation.op == Op::mean) return filled("divide(sum($1), length($1))", span, {values});
  if (calculation.takes_two || calculation.op == Op::multiply) return std::nullopt;
  return ir::Node{.op = calculation.op == Op::add ? Op::sum : calculation.op,
                  .operands = {std::move(values)},
                  .span = span};
}

}  // namespace

using ir::Node;
using ir::Op;
using names::kNoThing;

void Binder::follow_cue(Node& cue) {
  using Follow = void (Binder::*)(Node&);
  static constexpr auto kCues = std::to_array<std::pair<std::string_view, Follow>>({
      {"asked", &Binder::ask},
      {"prompted", &Binder::ask},
      {"whether", &Binder::ask_whether},
      {"again", &Binder::ask_again},
      {"given", &Binder::take_as_given},
      {"retype", &Binder::retype},
      {"result", &Binder::keep_result},
      {"work out", &Binder::work_out},
      {"which", &Binder::say_which},
      {"sort", &Binder::sort_each},
      {"change", &Binder::change_topic},
      {"compare", &Binder::compare_several},
      {"all equal", &Binder::compare_several},
      {"any equal", &Binder::compare_several},
      {"other", &Binder::compare_several},
      {"also", &Binder::refer_by_name},
      {"number of", &Binder::refer_to_count},
      {"inputs below", &Binder::announce_list},
      {"outputs below", &Binder::announce_list},
      {"listed", &Binder::take_listed},
      {"position", &Binder::refer_to_position},
      {"everything", &Binder::refer_to_everything},
      {"results", &Binder::refer_to_results},
      {"last input", &Binder::refer_to_last_input},
      {"it", &Binder::refer_by_cue},
      {"them", &Binder::refer_by_cue},
      {"the list", &Binder::refer_by_cue},
      {"the result", &Binder::refer_by_cue},
  });
  const auto* found =
      std::ranges::find(kCues, cue[0].text, &std::pair<std::string_view, Follow>::first);
  if (found != kCues.end()) {
    (this->*found->second)(cue);
  } else if (calculation_named(cue[0].text) != nullptr) {
    fold(cue);
  }
}

// The cue's own text is the mention, which the line leaves unsaid.
void Binder::refer_by_cue(Node& cue) {
  Node mention = make_mention(cue[0].text, cue.span);
  if (!things_.find(phrase_of(mention)).is_found() &&
      !(mention.text == "them" && has_just_compared()))
    return;
  cue = std::move(mention);
  bind(cue);
}

// "also", a name, a description
void Binder::refer_by_name(Node& cue) {
  cue = Node(std::move(cue[1]));
  bind(cue);
}

// "number of", a plural: `that many rows`.
void Binder::refer_to_count(Node& cue) {
  const int size = count_of(phrase_of(cue[1]));
  if (size == kNoThing) return;
  cue = name_of(size, cue.span);
  bind(cue);
}

void Binder::refer_to_position(Node& cue) {
  int position = things_.named("index");
  if (position == kNoThing) position = add_loop_position();
  if (position == kNoThing) return;
  cue = name_of(position, cue.span);
  bind(cue);
}

// `all the values`: what has been read or worked out, in that order.
void Binder::refer_to_everything(Node& cue) {
  constexpr int kMostThings = 32;
  Node all{.op = Op::list, .number = kMention, .span = cue.span};
  for (int thing = 0; thing < things_.size() && things_.size() <= kMostThings; ++thing) {
    const names::Thing& one = things_[thing];
    if (!one.is_live || one.owner != things_.routine || one.origin == Origin::declared ||
        one.origin == Origin::counter)
      continue;
    all.operands.push_back(name_of(thing, cue.span));
    use(thing);
  }
  if (all.size() == 0) return;
  doubt("it does not say which values, so all are printed");
  cue = std::move(all);
}

// What has been worked out and not yet used, or else the last result.
void Binder::refer_to_results(Node& cue) {
  Node mention = make_mention("the results", cue.span);
  if (!things_.find(phrase_of(mention)).is_found()) return;
  doubt("it does not say what to print, so the results so far are printed");
  cue = std::move(mention);
  bind(cue);
}

void Binder::refer_to_last_input(Node& cue) {
  if (things_.inputs().empty()) return;
  cue = name_of(things_.inputs().back(), cue.span);
  bind(cue);
}

// "change", an operation on "it": `Divide by 2`.
void Binder::change_topic(Node& cue) {
  bind(cue[1][0]);
  cue = filled("update($1)", cue.span, {cue[1]});
  bind(cue);
}

// "compare", values: it only brings them to mind. "all equal" and "any equal", values. "other", one
// of two that were compared.
void Binder::compare_several(Node& cue) {
  const std::string name = cue[0].text;
  const std::vector<int> before = things_.several;
  bind_operands(cue, 1);
  ir::Nodes values = cue.size() == 2 && cue[1].is(Op::list)
                         ? cue[1].operands
                         : ir::Nodes(cue.operands.begin() + 1, cue.operands.end());
  if (name == "other") {
    const auto own = std::ranges::find(before, things_.named(cue[1].text));
    if (before.size() == 2 && own != before.end())
      cue = name_of(before[own == before.begin() ? 1 : 0], cue.span);
    return;
  }
  if (values.size() < 2) return;
  if (name == "compare") {
    things_.several.clear();
    for (const Node& value : values) {
      if (value.is(Op::name) && things_.named(value.text) != kNoThing)
        things_.several.push_back(things_.named(value.text));
    }
    if (values.size() == 2) {
      comparer_ = index_;
      compared_ = values;
    } else if (things_.several.size() < values.size()) {
      return;
    }
    cue = {.op = Op::block, .span = cue.span};
    return;
  }
  Node test{.op = name == "all equal" ? Op::and_ : Op::or_, .span = cue.span};
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = i + 1;
         j < (test.is(Op::and_) ? std::min(i + 2, values.size()) : values.size()); ++j)
      test.operands.push_back(filled("equal($1, $2)", cue.span, {values[i], values[j]}));
  }
  cue = test.size() == 1 ? test[0] : test;
}

// "sort", a plural mention: one list, each of several texts, or several numbers.
void Binder::sort_each(Node& cue) {
  const Phrase phrase = phrase_of(cue[1]);
  bind(cue[1]);
  if (cue[1].is(Op::list) && !is_one_of(phrase.head, {"string", "word", "list"})) {
    // Several numbers become a list, which the same words then mean.
    Node list = make_mention("the sorted list", cue.span);
    const int thing = define(list, Origin::computed);
    if (thing == kNoThing) return;
    things_[thing].is_list = true;
    things_.describe(thing, phrase);
    cue = filled("assign($1, sorted($2))", cue.span, {list, cue[1]});
    return;
  }
  Node all{.op = Op::block, .span = cue.span};
  for (const Node& one : cue[1].is(Op::list) ? cue[1].operands : ir::Nodes{cue[1]})
    all.operands.push_back(filled("sort($1)", cue.span, {one}));
  cue = std::move(all);
}

// "which", a value, and then for each answer its property and its words.
void Binder::say_which(Node& cue) {
  bind(cue[1]);
  Node all{.op = Op::block, .span = cue.span};
  for (std::size_t i = 2; i + 1 < cue.size(); i += 2) {
    Node branch =
        filled("within(if(is($1, $2)), print($3))", cue.span, {cue[1], cue[i], cue[i + 1]});
    if (cue[i].is(Op::unsaid)) {
      branch = filled("within(else, print($1, $2))", cue.span, {cue[i + 1], cue[i - 1]});
    } else if (i > 2) {
      branch = filled("within(else, $1)", cue.span, {branch});
    }
    all.operands.push_back(std::move(branch));
  }
  cue = std::move(all);
}

// A calculation's word, a plural mention.
void Binder::fold(Node& cue) {
  bind(cue[1]);
  if (std::optional<Node> value = calculate(*calculation_named(cue[0].text), cue[1], cue.span))
    cue = std::move(*value);
}

// `the average`, which no line works out, is that of what was read.
std::optional<Node> Binder::of_inputs(const Phrase& phrase, ir::Span span) {
  const auto word = std::ranges::find_if(phrase.words, calculation_named);
  if (phrase.is_identifier || word == phrase.words.end() || *word == "swap") return std::nullopt;
  Phrase rest = phrase;
  std::erase(rest.words, *word);
  std::erase(rest.words, "result");
  if (rest.words.empty()) rest.words = {"number"};
  rest.head = rest.words.back();
  rest.lead = rest.words.size();
  rest.is_plural = true;
  rest.length = 2;
  const names::Reference found = things_.find(rest);
  if (!found.is_found() || found.is_loose()) return std::nullopt;
  Node values{.op = Op::list, .span = span};
  for (const int thing : found.things) {
    if (found.things.size() == 1 && !things_[thing].is_list) return std::nullopt;
    values.operands.push_back(name_of(thing, span));
  }
  const Phrase& one = things_[found.things[0]].introduction();
  const bool are_alike = std::ranges::all_of(found.things, [&](int thing) {
    const Phrase& other = things_[thing].introduction();
    return things_[thing].line == things_[found.things[0]].line || other.head == one.head ||
           other.is_identifier;
  });
  std::optional<Node> value =
      calculate(*calculation_named(*word), values.size() > 1 ? values : values[0], span);
  if (!value) return std::nullopt;
  if (!are_alike) doubt("'" + *word + "' is taken to be that of all the inputs");
  for (const int thing : found.things) use(thing);
  return value;
}

// "work out", a mention: either its words say how, or the next line does.
void Binder::work_out(Node& cue) {
  const Phrase phrase = phrase_of(cue[1]);
  const bool opens = written().opens_block;
  if (first_ != nullptr) {
    const auto next = first_->first_set_.upper_bound(index_);
    const bool is_heading =
        next != first_->first_set_.end() && next->first <= index_ + 2 &&
        (opens || names::likeness(phrase, first_->things_[next->second]) < names::kUnlike ||
         (is_a_formula(lines_[next->first].tokens) && !of_inputs(phrase, cue.span)));
    if (is_heading) {
      cue = {.op = opens ? Op::scope : Op::block, .span = cue.span};
      return;
    }
  }
  std::optional<Node> value = of_inputs(phrase, cue.span);
  if (!value || first_ == nullptr) {
    if (value) define(cue[1], Origin::declared);
    return;
  }
  define(cue[1], Origin::computed, kinds_of(*value));
  cue = filled("assign($1, $2)", cue.span, {cue[1], *value});
}

}  // namespace nlpt::grammar
