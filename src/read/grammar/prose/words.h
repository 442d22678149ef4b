// A line of prose as the grammar sees it: a name may be a run of words that describes a thing.
#pragma once

#include <map>

#include "grammar/line_words.h"
#include "names/syntax_hints.h"
#include "names/things.h"

namespace nlpt::grammar {

// As a name's `number`: its text is the words of a mention, between spaces, and is not yet bound.
inline constexpr std::int64_t kMention = 1;

struct Discourse {
  const names::Things* so_far = nullptr;
  const names::Things* whole_text = nullptr;  // Null on the first reading.
  std::string_view expected;                  // A phrase to try before any other.
  const names::SyntaxHints* hints = nullptr;  // Of this line; null without trees.
};

// The thing whose name a literal spells, in any letter case.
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

  const std::vector<Run>& runs_from(std::size_t position, bool loose) const;
  std::optional<Match> quoted(std::size_t position, bool may_be_new) const;
  std::string_view text_after(std::size_t position) const {
    return position + 1 < tokens().size() ? std::string_view(tokens()[position + 1].text) : "";
  }
  bool is_a_symbol(std::size_t position) const;  // A name, and no word of English.
  bool is_never_set(int thing) const;
  std::optional<Match> unit(std::size_t position) const;
  std::vector<Match> messages(std::size_t position) const;
  std::vector<Match> plain_messages(std::size_t position) const;
  std::vector<Match> described_steps(std::size_t position) const;
  std::vector<Match> conclusions(std::size_t position) const;

  Discourse discourse_;
  mutable std::map<std::pair<std::size_t, bool>, std::vector<Run>> runs_;
};

}  // namespace nlpt::grammar
