// The binder's work on a mention that is given a value: an old thing, or a new one.
#include <algorithm>
#include <utility>
#include <vector>

#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {

using ir::Node;
using ir::Op;
using names::kNoThing;
using By = names::Reference::By;

// This line runs whenever that one does.
bool Binder::follows_on(int earlier) {
  const int block = lines_[static_cast<std::size_t>(earlier)].parent;
  return block == line().parent ||
         (line().parent == earlier && !is_in_a_branch(index_) && loop_around(earlier) != earlier);
}

// `Store it in n` only names what was just read or worked out. `Store the input in n` reads, if
// nothing has.
bool Binder::names_its_source(Node& assignment) {
  Node& source = assignment[1];
  if (!is_mention(source)) return false;
  const Phrase phrase = phrase_of(source);
  const names::Reference found = things_.find(phrase);
  // `Get a = the first number` says what `a` is.
  if (is_reading_verb(lower_case(line().tokens[0].text)) && assignment[0].is(Op::name) &&
      (!found.is_found() || found.is_loose() || phrase.ordinal() > std::ssize(things_.inputs()))) {
    assignment = filled("read(call(\"also\", $1, $2))", assignment.span, assignment.operands);
    line().parse->is_guess = false;
    bind_read(assignment);
    return true;
  }
  int thing = found.things.size() == 1 && found.by != By::element ? found.things[0] : kNoThing;
  const bool is_fresh = thing != kNoThing && !things_[thing].is_used;
  const bool is_unstored = thing != kNoThing && unstored_.erase(thing) > 0;
  // After `a = input`, `b = input` reads again.
  const bool is_at_hand =
      is_fresh && !(phrase.is_bare && things_[thing].is_input &&
                    things_[thing].introduction().is_bare && things_[thing].name != phrase.name);
  if (!is_at_hand && !is_unstored && !phrase.is_pronoun &&
      (found.by != By::name || !things_[thing].is_named_by_text) &&
      is_one_of(phrase.head, {"input", "response", "reply"})) {
    assignment = filled("read($1)", assignment.span, {assignment[0]});
    bind_read(assignment);
    return true;
  }
  const bool stores = written().says({"store", "storing", "save", "keep", "assign", "put", "call",
                                      "name", "record", "this", "that"});
  if (!is_fresh || !stores || !is_mention(assignment[0])) return false;
  const Phrase target = phrase_of(assignment[0]);
  if (target.is_pronoun) return false;
  const int old = things_.find_target(target, false);
  const bool is_free = old == kNoThing || old == thing || things_[old].origin == Origin::declared;
  const std::string name = old == kNoThing ? target.name : things_[old].name;
  if (found.by == By::result || (found.by == By::pronoun && things_[thing].awaits_a_name))
    thing = take_result(thing, phrase_of("the result"));
  const bool is_input =
      things_[thing].origin == Origin::read && !things_[thing].introduction().is_identifier;
  ++times_set_[name];
  const bool is_set_again =
      first_ != nullptr && first_->times_set_.contains(name) && first_->times_set_.at(name) > 1;
  if (!is_free || !(things_[thing].is_unnamed || (is_input && !is_set_again) || old == thing) ||
      !follows_on(things_[thing].line)) {
    --times_set_[name];
    source = name_of(thing, source.span);
    return false;
  }
  used_lines_.insert(things_[thing].line);
  if (old != kNoThing) {
    for (const Phrase& known : std::vector(things_[old].descriptions))
      things_.describe(thing, known);
  }
  rename(thing, name);
  things_.describe(thing, target);
  things_[thing].is_named_by_text = true;
  things_[thing].is_quoted = is_in_quotes(assignment[0]);
  things_[thing].is_used = things_[thing].was_ever_used = is_input;
  std::erase(asked_, thing);
  assignment = {.op = Op::block, .span = assignment.span};
  return true;
}

int Binder::target_of(const Node& mention, const Phrase& phrase, bool is_read) {
  if (phrase.is_pronoun) return things_.topic;
  things_.has_quoted_names |= is_in_quotes(mention);
  int thing = mention.number == kMention ? things_.find_target(phrase, is_read)
                                         : things_.named(mention.text);
  if (thing == kNoThing) {
    Phrase fresh = phrase;
    if (mention.number != kMention) fresh.name = mention.text;
    // An earlier line may have used it, as the text goes on to name it.
    if (const std::string* known =
            phrase.is_bare && phrase.name.size() > 1 ? names_.variables.find(phrase.name) : nullptr)
      fresh.name = *known;
    const names::Reference alike = things_.find_by_name(phrase);
    thing = things_.add(fresh);
    // `a price` and `another price` are the first and the second.
    if (is_read && alike.distance == names::kSameWords && !phrase.is_bare &&
        phrase.ordinal() == 0) {
      const int place = things_[alike.things[0]].descriptions.back().ordinal();
      if (place == 0) things_.describe(alike.things[0], phrase_of(phrase.head + " 1"));
      things_.describe(thing,
                       phrase_of(phrase.head + " " + std::to_string(std::max(place, 1) + 1)));
    }
    value_lines_[thing] = index_;
    things_[thing].is_list = names_.subscripted.contains(fresh.name);
    things_[thing].is_named_by_text = !is_read || !names::is_generic(phrase) || phrase.is_bare;
    things_[thing].is_quoted = is_in_quotes(mention);
  } else if (is_read && things_[thing].origin != Origin::declared && phrase.ordinal() == 0 &&
             things_[thing].introduction().ordinal() == 1 &&
             !things_[thing].introduction().is_bare) {
    // `the first score` and `the next score` are both the score.
    if (things_.named(phrase.head) == kNoThing) rename(thing, phrase.head);
  }
  things_.describe(thing, phrase);
  return thing;
}

int Binder::define(Node& place, Origin origin, names::Stems kinds) {
  if (is_cue(place, "also")) {
    const Phrase other = phrase_of(place[2]);
    place = Node(std::move(place[1]));
    const int thing = define(place, origin, std::move(kinds));
    if (thing != kNoThing) things_.describe(thing, other);
    return thing;
  }
  if (is_cue(place, "one of")) {  // `numbers`, read one at a time
    const Phrase several = phrase_of(place[1]);
    place = make_mention("a " + several.head, place.span);
  }
  if (place.is(Op::tuple)) {
    std::vector<int> parts;
    parts.reserve(place.size());
    for (Node& part : place.operands) parts.push_back(define(part, origin));
    if (std::ranges::count(parts, kNoThing) == 0) things_.several = parts;
    return kNoThing;
  }
  if (place.is(Op::initial) || place.is(Op::by_reference))
    return place.size() > 0 ? define(place[0], origin) : kNoThing;
  if (place.is(Op::index)) {
    bind_operands(place, 1);
    Node& list = place[0];
    const bool is_known = list.is(Op::name) && origin != Origin::declared &&
                          things_.find(phrase_of(list)).is_within(names::kShortened);
    const int thing =
        is_known ? refer(list) : define(list, origin == Origin::read ? origin : Origin::declared);
    if (thing != kNoThing) things_[thing].is_list = true;
    return thing;
  }
  if (!place.is(Op::name)) {
    bind(place);
    return kNoThing;
  }
  const int thing = target_of(place, phrase_of(place), origin == Origin::read);
  if (thing == kNoThing) return refer(place);
  place = name_of(thing, place.span);
  if (origin != Origin::declared) ++times_set_[place.text];
  const int topic = things_.topic;
  things_.give_value(thing, origin, index_, std::move(kinds));
  if (origin == Origin::constant && topic != kNoThing && things_[topic].origin == Origin::counter)
    things_.topic = topic;
  return thing;
}

}  // namespace nlpt::grammar
