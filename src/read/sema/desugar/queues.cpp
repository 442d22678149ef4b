// Priority queues whose items are not their own keys. A queue takes one of three forms:
//
// - pairs: each item comes with a priority, which stays. It is a heap of (priority, item).
// - changing: a priority can change, or an item is looked for. It is a map to the priority, beside
//   such a heap.
// - live: items come alone, and are ordered by an attribute or a table as that stands when one is
//   taken out. It is any collection, which is searched.
#include <fmt/format.h>

#include <algorithm>

#include "sema/desugar/rewriter.h"

namespace nlpt::sema {
namespace {

// The likeliest first.
constexpr std::string_view kKeyNames[] = {"key",  "priority", "fscore",   "freq",      "frequency",
                                          "f",    "dist",     "distance", "distances", "d",
                                          "cost", "weight",   "shortest"};

struct Queue {
  bool is_ranked = false;  // It is declared or used as only a priority queue is.
  bool takes_greatest = false;
  bool changes_keys = false;
  bool is_searched = false;
  bool has_pairs = false;
  bool gives_pairs = false;
  bool gives_owners = false;
  int item_first = 0;  // Signs that a pair is (item, priority), less those that it is the reverse.
  std::string key;
  Node insert;  // The functions and the heap of the changing form, once they are made.
  Node extract;
};

bool takes_out(const Node& node) { return node.op >= Op::pop && node.op <= Op::pop_max; }
bool looks_at_end(const Node& node) {
  return node.is(Op::top) || node.is(Op::front) ||
         ((node.is(Op::min) || node.is(Op::max)) && node.size() == 1);
}

// How much a value looks like a priority, and not like an item.
int weight_as_key(const Node& node) {
  if (!node.is(Op::name))
    return node.is(Op::text) || node.is(Op::construct)  ? -1
           : node.is_integer(0) || !is_literal(node.op) ? 2
                                                        : 0;
  const std::string name = plain_name(node.text);
  const auto is_in_it = [&](std::string_view word) { return name.find(word) != std::string::npos; };
  return is_spelt(name, {"d", "k", "c", "p", "w", "f", "alt", "nd"}) ||
                 std::ranges::any_of(Spellings{"dist", "key", "prio", "cost", "weight", "freq"},
                                     is_in_it)
             ? 1
             : 0;
}

// The two values that a statement puts in, if it puts in two.
std::optional<std::pair<Node, Node>> pair_put(const Node& node) {
  if (node.is(Op::insert_keyed)) return std::pair(node[1], node[2]);
  if (node.is(Op::insert_at) && node[1].is(Op::offset)) return std::pair(node[1][1], node[2]);
  if ((node.is(Op::append) || node.is(Op::add_to) || node.is(Op::put)) && node[1].is(Op::tuple) &&
      node[1].size() == 2)
    return std::pair(node[1][0], node[1][1]);
  return std::nullopt;
}

const Node* heap_type(const Node& node) {
  const Node* type = node.is(Op::declare)                          ? &node[1]
                     : node.is(Op::assign) && node[1].is(Op::new_) ? &node[1][0]
                                                                   : nullptr;
  return type != nullptr && (type->is(Op::heap_of) || type->is(Op::max_heap_of)) ? type : nullptr;
}

class Queues {
 public:
  explicit Queues(Rewriter& rewriter) : rewriter_(rewriter), unit_(rewriter.unit) {}

  void run() {
    if (!rewriter_.has({Op::pop_min, Op::pop_max, Op::heap_of, Op::max_heap_of, Op::keyed,
                        Op::insert_keyed, Op::change_key}))
      return;
    for (const ir::Function& function : unit_.program.functions)
      for_each_node(function.body, [&](const Node& node) { survey(node); });
    rewriter_.rewrite([&](Node& node) {
      Queue* queue = queue_of(node);
      if (queue == nullptr || !queue->is_ranked) return;
      if (node.is(Op::keyed)) {
        node = at(node.span, {Op::note});
      } else if (!queue->has_pairs) {
        live(*queue, node);
      } else {
        queue->changes_keys || (queue->is_searched && !queue->gives_pairs) ? changing(*queue, node)
                                                                           : pairs(*queue, node);
      }
    });
  }

 private:
  Queue* queue_of(const Node& node) {
    if (node.size() == 0 || node.is(Op::call)) return nullptr;
    const Node& place = node[0];
    return place.is(Op::name) || place.is(Op::member)
               ? &queues_[(place.is(Op::member) ? place[1] : place).text]
               : nullptr;
  }

  void survey(const Node& node) {
    const bool keeps = (node.is(Op::assign) || node.is(Op::declare)) &&
                       (takes_out(node.operands.back()) || looks_at_end(node.operands.back()));
    if (Queue* source = keeps ? queue_of(node.operands.back()) : nullptr) {
      const auto takes_apart = [&](const Node& other) {
        return (other.is(Op::part_of) ||
                (other.is(Op::index) && other.size() == 2 && other[1].is(Op::integer))) &&
               other[0] == node[0];
      };
      source->gives_pairs |= unit_.program.any(takes_apart);
      source->gives_owners |= !node[0].is(Op::name) || rewriter_.usage().of(node[0].text).is_owner;
    }
    Queue* queue = queue_of(node);
    if (queue == nullptr) return;
    const Node* type = heap_type(node);
    queue->is_ranked |= type != nullptr || node.is(Op::pop_min) || node.is(Op::pop_max) ||
                        (node.op >= Op::keyed && node.op <= Op::change_key);
    queue->takes_greatest |= node.is(Op::pop_max) || (type != nullptr && type->is(Op::max_heap_of));
    queue->changes_keys |= node.is(Op::change_key);
    queue->is_searched |= node.is(Op::contains) || node.is(Op::remove);
    if (node.is(Op::keyed)) queue->key = node[1].text;
    if (node.is(Op::change_key) && node.size() == 3 && queue->key.empty() && node[2].size() == 2)
      queue->key = node[2].is(Op::member)  ? node[2][1].text
                   : node[2].is(Op::index) ? node[2][0].text
                                           : "";
    if (const auto pair = pair_put(node)) {
      queue->has_pairs = true;
      // A tuple in brackets of its own is one item.
      queue->gives_pairs |= node[1].is(Op::tuple) && node[1].span.begin != node.span.begin;
      queue->item_first +=
          node.is(Op::insert_keyed) && weight_as_key(pair->first) <= weight_as_key(pair->second)
              ? 2
              : weight_as_key(pair->second) - weight_as_key(pair->first);
    }
  }

  // (priority, item)
  Node entry_for(const Queue& queue, const Node& node, std::pair<Node, Node> pair) {
    if (queue.item_first == 0 && !queue.gives_pairs && pair.first != pair.second)
      unit_.guess(node.span, 0,
                  "the first value is taken as the priority, and the second as the item");
    if (queue.item_first > 0 && node[1].is(Op::tuple) && queue.gives_pairs)
      unit_.guess(node.span, 0, "the second value is taken as the priority");
    if (queue.item_first > 0) std::swap(pair.first, pair.second);
    return at(node.span, make(Op::tuple, std::move(pair.first), std::move(pair.second)));
  }

  // From (priority, item), what the text expects.
  Node result_of(const Queue& queue, Node entry) {
    const Span span = entry.span;
    if (!queue.gives_pairs) return rewriter_.one("part_of($1, 1)", span, entry);
    if (queue.item_first <= 0) return entry;
    return rewriter_.call_new(
        "item_first", span, "tuple(@entry), return(tuple(part_of(@entry, 1), part_of(@entry, 0)))",
        nodes_of(std::move(entry)));
  }

  void pairs(const Queue& queue, Node& node) {
    if (auto pair = pair_put(node)) {
      node = at(node.span, make(Op::append, node[0], entry_for(queue, node, std::move(*pair))));
    } else if (takes_out(node) || looks_at_end(node)) {
      if (node.is(Op::pop) || node.is(Op::pop_front))
        node.op = queue.takes_greatest ? Op::pop_max : Op::pop_min;
      node = result_of(queue, node);
    }
  }

  void changing(Queue& queue, Node& node) {
    const Span span = node.span;
    if (!queue.insert.is(Op::name)) {
      const Node order = at(span, unit_.new_name("by_priority"));
      queue.insert = at(span, unit_.new_name("set_priority"));
      queue.extract = at(span, unit_.new_name("take_next"));
      rewriter_.add_function(
          queue.insert,
          "tuple(by_reference(@queue), @entry), global($1), "
          "assign(index(@queue, part_of(@entry, 1)), part_of(@entry, 0)), append($1, @entry)",
          {order});
      // An entry is stale if its item has gone, or has another priority by now.
      rewriter_.add_function(
          queue.extract,
          "tuple(by_reference(@queue)), global($1), within(while(true), assign(@entry, $2), "
          "assign(@item, part_of(@entry, 1)), "
          "within(if(and(contains(@queue, @item), equal(index(@queue, @item), part_of(@entry, "
          "0)))), "
          "remove(@queue, @item), return(@entry)))",
          {order, at(span, make(queue.takes_greatest ? Op::pop_max : Op::pop_min, order))});
    }
    const auto call = [&](const Node& function, auto... rest) {
      return at(span, make(Op::call, at(span, function), node[0], std::move(rest)...));
    };
    const bool is_emptied =
        node.is(Op::assign) && (node[1].is(Op::new_) || node[1].is(Op::empty_set) ||
                                (node[1].is(Op::list) && node[1].size() == 0));
    if (is_emptied || node.is(Op::declare)) {
      node[1] = rewriter_.one(
          is_emptied ? "new(map_of(any_type, any_type))" : "map_of(any_type, any_type)", span);
    } else if (auto pair = pair_put(node)) {
      node = call(queue.insert, entry_for(queue, node, std::move(*pair)));
    } else if (node.is(Op::change_key) && node.size() == 3) {
      const bool key_first = weight_as_key(node[1]) > weight_as_key(node[2]);
      node = call(queue.insert,
                  at(span, make(Op::tuple, node[key_first ? 1 : 2], node[key_first ? 2 : 1])));
    } else if (takes_out(node)) {
      node = result_of(queue, call(queue.extract));
    } else if (node.is(Op::change_key) || looks_at_end(node) || node.is(Op::append)) {
      unit_.fault(span, Problem::unsupported,
                  "this queue's items come with priorities, and this line has none");
      node = at(span, ir::make_integer(0));
    }
  }

  void choose_key(Queue& queue, Span span) {
    const Usage& usage = rewriter_.usage();
    std::vector<std::string> found;
    for (const std::string_view word : kKeyNames) {
      for (const auto& [name, use] : usage.attributes()) {
        if (use.is_given() && plain_name(name) == word) found.push_back(name);
      }
      for (const auto& [name, use] : usage.names()) {
        if (use.is_changed && use.depth == 1 && plain_name(name) == word) found.push_back(name);
      }
    }
    if (!found.empty()) queue.key = found[0];
    if (found.size() != 1) {
      unit_.guess(span, 0,
                  found.empty()
                      ? "nothing says what orders the queue, so its items are compared themselves"
                      : fmt::format("the queue is taken to be ordered by '{}'", queue.key));
    }
  }

  void live(Queue& queue, Node& node) {
    const Span span = node.span;
    // The queue is built from the collection, which stays as it is.
    if (node.is(Op::assign) && is_place(node[1]))
      node[1] = at(span, make(Op::copy, std::move(node[1])));
    if (!takes_out(node) && !looks_at_end(node) && !node.is(Op::change_key)) return;
    if (queue.key.empty() && (queue.gives_owners || queue.changes_keys) && !queue.gives_pairs)
      choose_key(queue, span);
    if (node.is(Op::change_key)) {
      const Node key = queue.key.empty() ? Node() : measure(rewriter_, node[1], queue.key);
      if (queue.key.empty())
        unit_.fault(span, Problem::wording, "nothing says what the keys of this queue's items are");
      node = node.size() == 3 && key != node[2] && is_place(key)
                 ? at(span, make(Op::assign, key, node[2]))
                 : at(span, {Op::note});
    } else if (!queue.key.empty()) {
      const Node item = at(span, unit_.new_name("item"));
      const bool removes = takes_out(node);
      node = at(span,
                make(Op::gather, ir::make_text(queue.takes_greatest ? "argmax" : "argmin"),
                     at(span, make(Op::each, item, node[0])), measure(rewriter_, item, queue.key)));
      node.number = removes ? 1 : 0;
    }
  }

  Rewriter& rewriter_;
  Unit& unit_;
  std::map<std::string, Queue> queues_;
};

}  // namespace

void order_queues(Rewriter& rewriter) { Queues(rewriter).run(); }

}  // namespace nlpt::sema
