// The binder's work on one mention: what it means, or the new thing that it brings in.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {

using ir::Node;
using ir::Op;
using names::kNoThing;
using By = names::Reference::By;

names::NounPhrase Binder::phrase_of(std::string_view words) {
  const std::vector<std::string_view> parts = split_words(words);
  for (const bool loose : {false, true}) {
    if (std::optional<Phrase> phrase = names::noun_phrase(parts, loose)) return std::move(*phrase);
  }
  // A keyword that the program uses as a name.
  const std::string word(words);
  const std::string stem = lower_case(word);
  return {.words = {stem}, .lead = 1, .head = stem, .name = word, .length = 1, .is_bare = true};
}

names::NounPhrase Binder::phrase_of(const Node& mention) { return phrase_of(mention.text); }

Node Binder::name_of(int thing, ir::Span span) const {
  return {.op = Op::name, .text = things_[thing].name, .span = span};
}

std::string_view Binder::words_of(const Node& node) const {
  const std::string_view text = written().text;
  return node.span.end <= text.size()
             ? text.substr(node.span.begin, node.span.end - node.span.begin)
             : std::string_view();
}

std::string Binder::spoken(const names::Thing& thing) {
  std::string name = thing.name;
  if (!thing.introduction().is_bare) std::ranges::replace(name, '_', ' ');
  return "'" + name + "'";
}

void Binder::use(int thing) {
  things_.mention(thing);
  things_[thing].is_used = things_[thing].was_ever_used = true;
  used_lines_.insert(things_[thing].line);
}

void Binder::doubt(std::string message) {
  if (line().parse->doubt.empty()) line().parse->doubt = std::move(message);
}

Node* Binder::last_node(int line, const std::function<bool(const Node&)>& test) {
  Node* found = nullptr;
  for_each_node_of(lines_[static_cast<std::size_t>(line)], [&](Node& node) {
    if (test(node)) found = &node;
  });
  return found;
}

void Binder::rename(int thing, const std::string& name) {
  const std::string old = things_[thing].name;
  for (int at = value_lines_[thing]; at <= index_; ++at) {
    for_each_node_of(lines_[static_cast<std::size_t>(at)], [&](Node& node) {
      if (node.is(Op::name) && node.number != kMention && node.text == old) node.text = name;
    });
  }
  things_.rename(thing, name);
}

// What a later line sets under these very words is no other thing. Null if there is none.
const std::string* Binder::later_name(const Phrase& phrase, const names::Reference& found) const {
  const bool is_weak = !found.is_found() ||
                       (found.distance > names::kPartOfIt && found.by == By::name) ||
                       (phrase.is_bare && found.distance > names::kOtherShade);
  if (first_ == nullptr || phrase.is_pronoun || !is_weak) return nullptr;
  const names::Reference later = first_->things_.find_by_name(phrase);
  if (!later.is_found() || later.distance != names::kSameWords) return nullptr;
  const names::Thing& thing = first_->things_[later.things[0]];
  return thing.is_named_by_text && things_.named(thing.name) == kNoThing ? &thing.name : nullptr;
}

// A mention that is no variable's, such as `the average` or `the remainder`.
std::optional<Node> Binder::calculation_for(const Phrase& phrase, const names::Reference& found,
                                            ir::Span span) {
  // `Check if n is divisible by 2`, and then `the remainder`.
  if (phrase.head == "remainder" && found.by != By::name && question_ >= 0 &&
      (found.by != By::result || things_[found.things[0]].line < question_) &&
      question_test_.is(Op::is) && question_test_[1].size() == 2 &&
      question_test_[1][0].is(Op::remainder))
    return filled("mod($1, $2)", span, {question_test_[0], question_test_[1][0][1]});
  if (found.by == By::result)
    return phrase.head == "remainder" ? remainder_of(found.things[0]) : std::nullopt;
  const bool is_unset = found.by == By::name &&
                        things_[found.things[0]].origin == Origin::declared &&
                        !things_[found.things[0]].is_list;
  if (found.is_found() && (phrase.is_bare || (!is_unset && found.distance < names::kUnnamed)))
    return std::nullopt;
  std::optional<Node> value = of_inputs(phrase, span);
  if (value && is_unset)
    doubt(fmt::format("no line sets {}, so it is worked out from the inputs",
                      spoken(things_[found.things[0]])));
  return value;
}

Node Binder::unknown(const Phrase& phrase, ir::Span span) {
  // These are no variables. A cue that nothing follows leaves the line not understood.
  if (is_one_of(phrase.head, {"user", "no", "found", "given"}))
    return filled("call(\"no name\")", span, {});
  const std::string* known = phrase.is_bare ? names_.variables.find(phrase.name) : nullptr;
  if (known == nullptr && phrase.is_bare && !phrase.is_pronoun) note_unset(phrase);
  line().parse->is_guess |= known == nullptr && names_.records.find(phrase.name) == nullptr;
  return {.op = Op::name,
          .text = known != nullptr    ? *known
                  : phrase.is_pronoun ? "it"
                                      : phrase.name,
          .span = span};
}

void Binder::doubt_if_loose(const Node& mention, const names::Reference& found) {
  if (!found.is_loose()) return;
  if (found.by == By::group) {
    if (found.distance >= names::kSharesAWord)
      doubt(fmt::format("'{}' is taken to mean the last {} inputs", words_of(mention),
                        found.things.size()));
    return;
  }
  std::string message =
      fmt::format("'{}' is taken to mean {}", words_of(mention), spoken(things_[found.things[0]]));
  for (const int rival : found.rivals)
    message += (rival == found.rivals[0] ? ", but it may mean " : " or ") + spoken(things_[rival]);
  doubt(std::move(message));
}

int Binder::refer(Node& mention) {
  if (mention.number != kMention) {
    const int thing = things_.named(mention.text);
    if (thing != kNoThing) use(thing);
    return thing;
  }
  const Phrase phrase = phrase_of(mention);
  const ir::Span span = mention.span;
  names::Reference found = things_.find(phrase);
  const bool is_a_position =
      phrase.words.size() == 1 && is_one_of(phrase.head, {"index", "position"});
  if (is_a_position && found.by != By::name && add_loop_position() != kNoThing)
    found = things_.find(phrase);
  const auto become = [&](Node value) {
    mention = std::move(value);
    ir::for_each_node(mention, [&](Node& node) { node.span = span; });
    return kNoThing;
  };
  if (phrase.is_pronoun && phrase.is_plural && phrase.count <= 2 && has_just_compared())
    return become({.op = Op::list, .operands = compared_, .number = kMention});
  if (const std::string* name = later_name(phrase, found)) return become(ir::make_name(*name));
  if (std::optional<Node> value = calculation_for(phrase, found, span))
    return become(std::move(*value));
  if (!found.is_found()) return become(unknown(phrase, span));
  if (found.by == By::result) found.things[0] = take_result(found.things[0], phrase);
  doubt_if_loose(mention, found);
  ir::Nodes named;
  for (const int thing : found.things) {
    if (things_[thing].origin == Origin::declared && !things_[thing].is_list)
      note_unset(things_[thing].introduction());
    use(thing);
    things_[thing].is_named_since |= found.by == By::name;
    if (phrase.has_shade("current")) things_[thing].last_words = phrase.words;
    named.push_back(name_of(thing, span));
  }
  if (found.by == By::group) {
    things_.several = found.things;
    return become({.op = Op::list, .operands = std::move(named), .number = kMention});
  }
  if (found.by == By::element) {
    named.push_back(ir::make_integer(phrase.ordinal() - 1));
    return become(
        filled(phrase.ordinal() == 0 ? "back($1)" : "index($1, position($1, $2))", span, named));
  }
  const bool counts_them = phrase.words.size() > 1 && phrase.words[0] == "number" &&
                           phrase.is_plural && found.distance > names::kOtherShade &&
                           things_[found.things[0]].is_list;
  if (counts_them) return become(filled("length($1)", span, named));
  mention = std::move(named[0]);
  return found.things[0];
}

}  // namespace nlpt::grammar
