// A line of prose as the grammar sees it: a name may be a run of words that describes a thing.
#pragma once

#include <map>
#include <utility>

#include "grammar/line_words.h"
#include "names/syntax_hints.h"
#include "names/things.h"

namespace nlpt::grammar {

// As a name's `number`: its text is the words of a mention, between spaces, and is not yet bound.
inline constexpr std::int64_t kMention = 1;
// As a name's `real`: the line has it in quotes.
inline constexpr double kInQuotes = 1;

inline ir::Node make_mention(std::string words, ir::Span span = {}) {
  return {.op = ir::Op::name, .text = std::move(words), .number = kMention, .span = span};
}
inline bool is_mention(const ir::Node& node) {
  return node.is(ir::Op::name) && node.number == kMention;
}
inline bool is_in_quotes(const ir::Node& name) { return name.real == kInQuotes; }

// What the other lines tell of this one.
struct Discourse {
  const names::Things* so_far = nullptr;
  const names::Things* whole_text = nullptr;  // Null on the first reading.
  std::string_view expected;                  // A phrase to try before any other.
  const names::SyntaxHints* hints = nullptr;  // Of this line; null without trees.
};

// The thing that has this name, with spaces for underscores, and its first letter in either case.
int thing_spelt(std::string_view words, const names::Things& things);
int thing_in_quotes(const Token& literal, const names::Things& things);

class ProseWords : public LineWords {
 public:
  ProseWords(const std::vector<Token>& tokens, const Names& names, Setting setting,
             Discourse discourse);

  int word_cost(std::size_t position) const override;
  std::vector<std::string> base_forms(std::size_t position) const override;
  std::optional<Match> match(std::string_view token_class, std::size_t position) const override;
  std::vector<Match> runs(std::string_view token_class, std::size_t position) const override;

 private:
  struct Run {
    std::size_t length;
    std::string text;
    names::NounPhrase phrase;
    names::Reference reference;
    bool comes_later;  // It describes a thing that a later line brings in.
  };

  std::string_view text_after(std::size_t position) const {
    return position + 1 < tokens().size() ? std::string_view(tokens()[position + 1].text) : "";
  }
  bool is_a_symbol(std::size_t position) const;  // A name, and no word of English.
  std::optional<Match> unit(std::size_t position) const;
  std::vector<Match> described_steps(std::size_t position) const;

  // mention_runs.cpp.
  const std::vector<Run>& runs_from(std::size_t position, bool loose) const;
  bool is_of_class(const Run& run, std::string_view token_class) const;
  std::vector<Match> mentions(std::string_view token_class, std::size_t position) const;
  bool is_never_set(int thing) const;

  // messages.cpp.
  std::vector<Match> messages(std::size_t position) const;
  std::vector<Match> plain_messages(std::size_t position) const;
  std::vector<Match> conclusions(std::size_t position) const;

  // quoted_names.cpp.
  std::optional<Match> quoted(std::size_t position, bool may_be_new) const;

  Discourse discourse_;
  mutable std::map<std::pair<std::size_t, bool>, std::vector<Run>> runs_;
};

}  // namespace nlpt::grammar
