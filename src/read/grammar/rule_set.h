// A grammar over pseudocode tokens whose rules each carry the IR that they stand for.
//
//   statement
//     increase|raise <place> by <value> => update(add($1, $2))
//
// A line at the margin names a phrase, and the indented ones under it are its rules. In a pattern,
// `a|b` is either word, in any letter case; `{a b|c}` is either run of words; `<x>` is a phrase,
// whose nodes are $1, $2 and so on, unless its name starts with `_`; `?` after any of them makes it
// optional; and `~n` adds to the rule's cost. BAR, BARS, BAR=, LBRACE, RBRACE and QUERY are
// | || |= { } ?.
// After `=>` comes an ir::Template, without which the rule passes on $1, and after `!!` a doubt.
// A rule may start with its own phrase. A phrase with no rules is a class of single tokens, which
// Words decides. Several tables may add rules to one phrase. A line that starts with `#` is a
// comment.
#pragma once

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/interner.h"
#include "ir/template.h"
#include "text/lexer.h"

namespace nlpt::grammar {

// A rule or token that costs this much is a guess, such as a name that no line gives a value.
inline constexpr int kGuessCost = 100;

class RuleSet {
 public:
  struct Element {
    std::uint32_t first_word = 0;
    std::uint32_t words = 0;  // Any one of so many; none for a phrase.
    int phrase = -1;
    bool optional = false;
    bool captured = false;
  };

  // A set of words as a Bloom filter: each bit stands for every word with that number modulo 64.
  using WordBits = std::uint64_t;
  static WordBits bit_of(int word) { return WordBits{1} << (word % 64); }

  struct Rule {
    std::span<const Element> pattern;
    WordBits needs = ~WordBits{};  // A line that it fits has one of these words.
    int output = -1;               // None passes on $1.
    int cost = 0;
    std::string_view doubt;
  };

  struct Phrase {
    std::string_view name;
    std::vector<Rule> rules;
    std::vector<Rule> extensions;  // The rules that start with the phrase itself.
  };

  // Where two readings cost the same, the rule that comes first wins. The tables outlive it.
  explicit RuleSet(std::span<const std::string_view> tables);

  std::span<const Phrase> phrases() const { return phrases_; }
  // -1 for one that no rule has.
  int phrase_id(std::string_view name) const { return phrase_ids_.find(name); }
  int word_id(std::string_view lower_case_word) const { return word_ids_.find(lower_case_word); }
  std::span<const std::string_view> words() const { return word_ids_.spellings(); }
  std::span<const int> words_of(const Element& element) const {
    return std::span(words_).subspan(element.first_word, element.words);
  }

  // A template is loaded when it is first wanted, since a program needs few of them. Throws
  // std::logic_error if it is wrong, or has a hole that the pattern does not fill.
  const ir::Template& output_of(const Rule& rule) const;

 private:
  struct Output {
    std::string_view text;
    std::once_flag once;
    ir::Template loaded;
  };

  void add_rule(int phrase, std::string_view text);
  Element element(std::string_view text);
  int phrase_named(std::string_view name);

  std::vector<Phrase> phrases_;
  std::vector<int> words_;
  mutable std::deque<Output> outputs_;
  std::pmr::monotonic_buffer_resource patterns_;
  Interner phrase_ids_;
  Interner word_ids_;
};

// The tokens of one line.
class Words {
 public:
  struct Match {
    ir::Node node;
    int cost = 0;
    std::size_t length = 1;  // In tokens.
  };

  virtual ~Words() = default;
  virtual std::span<const Token> tokens() const = 0;
  virtual std::span<const std::string> lower_case() const = 0;
  // What it costs to take that token for a rule's own word.
  virtual int word_cost(std::size_t position) const = 0;
  // What else a rule's word may be, the likeliest first: `store`, for `storing`.
  virtual std::vector<std::string> base_forms(std::size_t /*position*/) const { return {}; }
  virtual std::optional<Match> match(std::string_view token_class, std::size_t position) const = 0;
  // For a class whose members may be several tokens long: the shortest first.
  virtual std::vector<Match> runs(std::string_view /*token_class*/,
                                  std::size_t /*position*/) const {
    return {};
  }
};

struct Parse {
  ir::Nodes code;
  bool is_guess = false;
  std::string doubt;
};

// The cheapest reading of all the words as the phrase `start`. Every reading is weighed, within a
// bound on the work and the nodes for one line.
std::optional<Parse> parse(const RuleSet& grammar, std::string_view start, const Words& words);

}  // namespace nlpt::grammar
