// Top-down parsing that remembers, for each phrase and position, its cheapest reading to each end.
#include <algorithm>
#include <array>
#include <memory>
#include <memory_resource>
#include <span>
#include <stdexcept>

#include "grammar/rule_set.h"
#include "text/cancellable.h"

namespace nlpt::grammar {
namespace {

// Steps allowed for each token, which keeps the time for a program linear in its size.
constexpr std::size_t kStepsPerToken = 20000;
constexpr int kMaxDepth = 600;
constexpr int kMostNodes = 40000;  // Of one line: rules that repeat a part could double it.
constexpr std::size_t kStepsToACheck = 4096;
constexpr std::size_t kUsualIds = 16;
constexpr std::size_t kUsualBytes = 32 << 10;
constexpr int kInflectedCost = 2;

// The lexer leaves the sign of -1 apart from it.
void fold_sign(ir::Node& negation) {
  ir::Node& value = negation[0];
  if (!value.is(ir::Op::integer) && !value.is(ir::Op::real)) return;
  value.span = negation.span;
  value.number = -value.number;
  value.real = value.is(ir::Op::real) ? -value.real : 0;
  negation = ir::Node(std::move(value));
}

class Chart {
 public:
  Chart(const RuleSet& grammar, const Words& words)
      : grammar_(grammar),
        words_(words),
        candidates_(grammar.phrases().size()),
        untried_(words.lower_case().size() + 1),
        steps_left_(kStepsPerToken * words.lower_case().size()) {
    give_up_if_cancelled();
    for (const std::string& word : words.lower_case()) ids_.push_back(grammar.word_id(word));
    for (std::size_t at = 0; at < ids_.size(); ++at) {
      int& base = base_ids_.emplace_back(-1);
      for (const std::string& form : words.base_forms(at)) {
        if (base < 0) base = grammar.word_id(form);
      }
      for (const int id : {ids_[at], base}) {
        if (id < 0) continue;
        word_bits_ |= RuleSet::bit_of(id);
        if (id >= std::ssize(after_last_)) after_last_.resize(static_cast<std::size_t>(id) + 1);
        after_last_[static_cast<std::size_t>(id)] = at + 1;
      }
    }
  }

  std::optional<Parse> best(int start) {
    const std::span<const int> found = readings(start, 0);
    if (found.empty() || nodes_[found.back()].end != ids_.size() || steps_left_ == 0)
      return std::nullopt;
    const Node& whole = nodes_[found.back()];
    parse_.is_guess = whole.guesses || whole.cost >= kGuessCost + 2 * static_cast<int>(ids_.size());
    build(whole, parse_.code);
    return parts_left_ > 0 ? std::optional(std::move(parse_)) : std::nullopt;
  }

 private:
  struct Node {
    std::size_t begin;
    std::size_t end;
    int cost;
    bool guesses;
    const RuleSet::Rule* rule;  // None for a single token, whose one part is in `leaves_`.
    std::size_t parts;          // Where they start in `parts_`.
    std::size_t part_count;
  };

  // A rule whose words are all in the line, if it starts before `limit`.
  struct Candidate {
    const RuleSet::Rule* rule;
    std::size_t limit;
  };

  using Ids = std::pmr::vector<int>;

  // A phrase's readings from one position.
  struct Found {
    enum class State : std::uint8_t { untried, unfinished, known };

    const int* ids = nullptr;
    std::uint32_t count = 0;
    State state = State::untried;
  };

  struct Candidates {
    std::span<const Candidate> rules;
    std::span<const Candidate> extensions;
    std::span<Found> found;  // By position.
  };

  struct Attempt {
    std::size_t begin;
    const RuleSet::Rule& rule;
    Ids& found;
    Ids& parts;
  };

  // Copies items to where they last as long as the chart.
  template <class Items>
  auto keep(const Items& items) {
    using Item = Items::value_type;
    Item* kept = std::pmr::polymorphic_allocator<Item>(&arena_).allocate(items.size());
    return std::span(kept, std::uninitialized_copy(items.begin(), items.end(), kept));
  }

  std::span<const int> readings(int id, std::size_t position) {
    Found& known = candidates_of(id).found[position];
    if (known.state != Found::State::known) find_readings(id, position, known);
    return {known.ids, known.count};
  }

  void find_readings(int id, std::size_t position, Found& known) {
    if (known.state == Found::State::unfinished) {
      throw std::logic_error("a rule for <" + std::string(grammar_.phrases()[id].name) +
                             "> starts with it through another");
    }
    known.state = Found::State::unfinished;
    std::array<int, kUsualIds> room;
    std::pmr::monotonic_buffer_resource scratch(room.data(), sizeof room);
    Ids found(&scratch);
    if (++depth_ > kMaxDepth) steps_left_ = 0;
    const RuleSet::Phrase& phrase = grammar_.phrases()[id];
    if (!phrase.rules.empty()) {
      apply_rules(*candidates_[id], position, found);
    } else if (position < ids_.size()) {
      const auto add_leaf = [&](Words::Match& match) {
        found.push_back(add({position, position + match.length, match.cost,
                             match.cost >= kGuessCost, nullptr, parts_.size(), 1}));
        parts_.push_back(static_cast<int>(leaves_.size()));
        leaves_.push_back(std::move(match.node));
      };
      if (std::optional<Words::Match> match = words_.match(phrase.name, position)) add_leaf(*match);
      for (Words::Match& run : words_.runs(phrase.name, position)) add_leaf(run);
    }
    --depth_;
    known = {found.empty() ? nullptr : keep(found).data(), static_cast<std::uint32_t>(found.size()),
             Found::State::known};
  }

  // In order of their ends, so that each reading is final before it is extended.
  void apply_rules(const Candidates& phrase, std::size_t position, Ids& found) {
    Ids parts(found.get_allocator());
    for (const Candidate& candidate : phrase.rules) {
      if (position >= candidate.limit) continue;
      const RuleSet::Rule& rule = *candidate.rule;
      Attempt attempt{position, rule, found, parts};
      advance(attempt, 0, position, rule.cost, rule.cost >= kGuessCost);
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
      const Node start = nodes_[found[i]];
      if (start.end == ids_.size()) break;
      parts = {found[i]};
      for (const Candidate& candidate : phrase.extensions) {
        if (start.end >= candidate.limit) continue;
        const RuleSet::Rule& rule = *candidate.rule;
        Attempt attempt{position, rule, found, parts};
        advance(attempt, 1, start.end, start.cost + rule.cost,
                start.guesses || rule.cost >= kGuessCost);
      }
    }
  }

  void advance(Attempt& attempt, std::size_t index, std::size_t position, int cost, bool guesses) {
    if (steps_left_ == 0) return;
    if (--steps_left_ % kStepsToACheck == 0) give_up_if_cancelled();
    if (index == attempt.rule.pattern.size()) return record(attempt, position, cost, guesses);
    const RuleSet::Element& element = attempt.rule.pattern[index];
    const auto go_on = [&](int part, std::size_t end, int more) {
      if (element.captured) attempt.parts.push_back(part);
      advance(attempt, index + 1, end, cost + more, guesses || (part >= 0 && nodes_[part].guesses));
      if (element.captured) attempt.parts.pop_back();
    };
    if (element.phrase >= 0) {
      for (const int id : readings(element.phrase, position)) {
        go_on(id, nodes_[id].end, nodes_[id].cost);
      }
    } else if (has_word(element, ids_, position)) {
      go_on(-1, position + 1, words_.word_cost(position));
    } else if (has_word(element, base_ids_, position)) {
      go_on(-1, position + 1, words_.word_cost(position) + kInflectedCost);
    }
    if (element.optional) go_on(-1, position, 0);
  }

  // Most rules need a word that the rest of the line lacks, which spares trying their phrases.
  Candidates& candidates_of(int id) {
    Candidates*& known = candidates_[id];
    if (known != nullptr) return *known;
    const RuleSet::Phrase& phrase = grammar_.phrases()[id];
    known = std::pmr::polymorphic_allocator<>(&arena_).new_object<Candidates>(
        Candidates{possible(phrase.rules), possible(phrase.extensions), keep(untried_)});
    return *known;
  }

  std::span<const Candidate> possible(std::span<const RuleSet::Rule> rules) {
    possible_.clear();
    for (const RuleSet::Rule& rule : rules) {
      if ((rule.needs & word_bits_) == 0) continue;
      if (const std::size_t limit = limit_of(rule)) possible_.push_back({&rule, limit});
    }
    return keep(possible_);
  }

  std::size_t limit_of(const RuleSet::Rule& rule) const {
    std::size_t limit = ids_.size() + 1;
    for (const RuleSet::Element& element : rule.pattern) {
      if (element.words == 0 || element.optional) continue;
      std::size_t last = 0;
      for (const std::size_t id : grammar_.words_of(element))
        last = std::max(last, id < after_last_.size() ? after_last_[id] : 0);
      if (last == 0) return 0;
      limit = std::min(limit, last);
    }
    return limit;
  }

  bool has_word(const RuleSet::Element& element, const std::vector<int>& ids,
                std::size_t position) const {
    const std::span<const int> words = grammar_.words_of(element);
    return position < ids.size() && ids[position] >= 0 &&
           std::ranges::find(words, ids[position]) != words.end();
  }

  void record(Attempt& attempt, std::size_t end, int cost, bool guesses) {
    Ids& found = attempt.found;
    const auto slot =
        std::ranges::lower_bound(found, end, {}, [&](int id) { return nodes_[id].end; });
    const bool taken = slot != found.end() && nodes_[*slot].end == end;
    if (taken && nodes_[*slot].cost <= cost) return;
    Node node{attempt.begin,       end, cost, guesses, &attempt.rule, parts_.size(),
              attempt.parts.size()};
    parts_.insert(parts_.end(), attempt.parts.begin(), attempt.parts.end());
    if (taken) {
      nodes_[*slot] = node;
    } else {
      found.insert(slot, add(node));
    }
  }

  int add(const Node& node) {
    nodes_.push_back(node);
    return static_cast<int>(nodes_.size()) - 1;
  }

  ir::Span span_of(const Node& node) const {
    if (node.begin == node.end) return {};
    return {.begin = static_cast<std::uint16_t>(words_.tokens()[node.begin].span.begin),
            .end = static_cast<std::uint16_t>(words_.tokens()[node.end - 1].span.end)};
  }

  void build(const Node& node, ir::Nodes& code) {
    if (--parts_left_ <= 0) return;
    if (node.rule == nullptr) {
      ir::for_each_node(code.emplace_back(leaves_[parts_[node.parts]]),
                        [&](ir::Node& leaf) { leaf.span = span_of(node); });
      return;
    }
    if (!node.rule->doubt.empty()) parse_.doubt = node.rule->doubt;
    const auto fill = [&](int hole, ir::Nodes& nodes) {
      if (const int part = parts_[node.parts + hole - 1]; part >= 0) build(nodes_[part], nodes);
    };
    if (node.rule->output < 0) {
      if (node.part_count > 0) fill(1, code);
    } else if (!grammar_.output_of(*node.rule).fill(fill, span_of(node), code)) {
      parts_left_ = 0;
    } else if (!code.empty() && code.back().is(ir::Op::negate)) {
      fold_sign(code.back());
    }
  }

  const RuleSet& grammar_;
  const Words& words_;
  std::vector<int> ids_;
  std::vector<int> base_ids_;
  std::vector<std::size_t> after_last_;  // By word: the position after its last use.
  RuleSet::WordBits word_bits_ = 1;      // Never none, which no rule would meet.
  std::vector<Node> nodes_;
  std::vector<int> parts_;  // Of the nodes; -1 for one that is left out.
  std::pmr::monotonic_buffer_resource arena_{kUsualBytes};
  std::vector<Candidate> possible_;
  std::vector<Candidates*> candidates_;  // By phrase. Null until it is tried.
  std::vector<Found> untried_;           // One for each position.
  std::size_t steps_left_;
  int depth_ = 0;
  std::vector<ir::Node> leaves_;
  int parts_left_ = kMostNodes;
  Parse parse_;
};

}  // namespace

std::optional<Parse> parse(const RuleSet& grammar, std::string_view start, const Words& words) {
  return Chart(grammar, words).best(grammar.phrase_id(start));
}

}  // namespace nlpt::grammar
