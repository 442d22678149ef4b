// The binder's work on lists that a text speaks of without a name, and on loops that it implies.
#include <algorithm>
#include <ranges>
#include <utility>

#include "grammar/has_node.h"
#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "names/likeness.h"
#include "text/words.h"

namespace nlpt::grammar {

using ir::Node;
using ir::Op;
using names::kNoThing;

// The input that says how many of these there are.
int Binder::count_of(const Phrase& phrase) const {
  const std::vector<int> read = things_.inputs();
  const bool is_any = names::is_generic(phrase) || names::speaks_of_a_list(phrase);
  for (const int thing : read | std::views::reverse) {
    for (const Phrase& known : things_[thing].descriptions) {
      // `the number of scores`, or `the size of the array`
      if ((known.has_word("number") && known.is_plural && (known.head == phrase.head || is_any)) ||
          (is_any && (known.has_word("size") || known.has_word("length")) &&
           known.has_word("list")))
        return thing;
    }
  }
  if (read.empty() || !names::speaks_of_a_list(phrase)) return kNoThing;
  const bool is_a_size =
      std::ranges::any_of(things_[read.back()].descriptions, names::names_a_size, &Phrase::head);
  return is_a_size ? read.back() : kNoThing;
}

// What `the elements of the array` are read into: the list that was declared for them, or the one
// that later lines index.
void Binder::name_list(Node& mention) const {
  for (int thing = things_.size() - 1; thing >= 0; --thing) {
    const names::Thing& list = things_[thing];
    if (!list.is_live || !list.is_list || list.is_input || list.was_ever_used) continue;
    mention = name_of(thing, mention.span);
    return;
  }
  constexpr std::size_t kLinesForeseen = 40;
  std::set<std::string> indexed;
  for (const ParsedLine& later :
       std::span(lines_).subspan(index_).first(std::min(kLinesForeseen, lines_.size() - index_))) {
    for (const Token& token : later.tokens) {
      if (names_.subscripted.contains(token.text) && things_.named(token.text) == kNoThing)
        indexed.insert(token.text);
    }
  }
  if (indexed.size() == 1) {
    mention = {.op = Op::name, .text = *indexed.begin(), .span = mention.span};
  } else if (phrase_of(mention).head != "list") {
    mention.text = "the elements";
  }
}

// `Take a list of words`, when one has been read and not yet used.
bool Binder::only_restates_input(const Phrase& phrase) {
  const int list = things_.topic;
  return phrase.head == "list" && !phrase.is_another && phrase.ordinal() == 0 && list != kNoThing &&
         things_[list].is_list && things_[list].is_input && !things_[list].is_used &&
         things_[list].introduction().is_bare && !phrase.is_bare &&
         is_one_of(lower_case(line().tokens[0].text), {"take", "accept", "receive"});
}

// `the scores`, after `the number of scores`; or `a list of scores`, which ends with the input.
bool Binder::read_list(Node& node, const Phrase& phrase) {
  const bool is_unnamed = names::speaks_of_a_list(phrase);
  const bool is_a_list = is_unnamed || (phrase.lead == 1 && phrase.words.size() > 1 &&
                                        names::names_a_list(phrase.head));
  Phrase items = phrase;
  if (is_a_list) items = phrase_of(phrase.words.back() == "list" ? "element" : phrase.words.back());
  const int size = is_a_list || (phrase.is_plural && phrase.words[0] != "number") ||
                           (phrase.is_plural && phrase.words.size() == 1)
                       ? count_of(is_unnamed ? phrase : items)
                       : kNoThing;
  // `the hours` may be only another name for `the number of hours`.
  const auto goes_through_them = [](const OutlineLine& line) {
    return line.says({"each", "every", "all", "list", "array", "elements"});
  };
  if ((size == kNoThing && !is_a_list) || loop_around(index_) >= 0 ||
      (!is_a_list && std::ranges::none_of(outline_.lines, goes_through_them)))
    return false;
  if (is_unnamed && !phrase.is_bare && node[0].is(Op::name)) name_list(node[0]);
  const int thing = define(node[0], Origin::read);
  if (thing == kNoThing) return false;
  things_[thing].is_list = true;
  items.is_plural = true;
  things_.describe(thing, items);
  if (size != kNoThing) {
    node = filled("read_array($1, any_type, $2)", node.span, {node[0], name_of(size, node.span)});
    refer(node[2]);
  } else {
    doubt("the list is taken to end where the input does");
    node = filled(
        "block(assign($1, new(list_of(any_type))), within(while(more_input), read(@next_item), "
        "append($1, @next_item)))",
        node.span, {node[0]});
  }
  return true;
}

// `Add each score to the total`, outside any loop, is one.
void Binder::imply_loop(ir::Nodes& code) {
  if (loop_around(index_) >= 0) return;
  std::optional<Node> item;
  for_each_node_of(line(), [&](const Node& node) {
    if (!item && is_mention(node) && things_.list_of_each(phrase_of(node)) != kNoThing) item = node;
  });
  if (!item || has(code, [](const Node& node) { return node.is(Op::read) || is_cue(node, "all"); }))
    return;
  const int list = things_.list_of_each(phrase_of(*item));
  item->text = phrase_of(*item).head;
  Node loop = filled("within(each(call(\"counter\", $1), $2))", item->span,
                     {*item, name_of(list, item->span)});
  std::ranges::move(code, std::back_inserter(loop.operands));
  code = {std::move(loop)};
}

// "looping" stands for `Use a loop to`, which the rest of the line must bear out.
void Binder::confirm_loop(ir::Nodes& code) const {
  const auto repeats = [&](const Node& node) {
    const int thing = node.is(Op::name) ? things_.named(node.text) : kNoThing;
    return node.is(Op::each) || node.is(Op::gather) ||
           (thing != kNoThing && things_[thing].is_list);
  };
  if (!has(code, repeats)) return;
  for (Node& statement : code) {
    ir::for_each_node(statement, [](Node& node) {
      std::erase_if(node.operands, [](const Node& part) { return is_cue(part, "looping"); });
    });
  }
  std::erase_if(code, [](const Node& node) { return is_cue(node, "looping"); });
}

// `Go through the words`, with only `For each word in the words` under it, is one loop.
void Binder::merge_loops(const Node& inner) {
  if (line().parent < 0 || line().previous >= 0 || !line().is_last || counters_.empty() ||
      !things_[counters_.back()].is_unnamed || !inner.is(Op::each) || !inner[1].is(Op::name))
    return;
  Node* outer = last_node(line().parent, [](const Node& node) { return node.is(Op::each); });
  if (outer == nullptr || (*outer)[1].text != inner[1].text ||
      outline_.lines[static_cast<std::size_t>(line().parent)].says({"each", "every"}))
    return;
  *outer = {.op = Op::scope, .span = outer->span};
  things_.forget(counters_.back());
  counters_.pop_back();
}

}  // namespace nlpt::grammar
