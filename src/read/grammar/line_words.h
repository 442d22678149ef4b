// A line's tokens as the grammar sees them, given the names that the whole program has.
#pragma once

#include <string>
#include <vector>

#include "grammar/names.h"
#include "grammar/rule_set.h"

namespace nlpt::grammar {

class LineWords : public Words {
 public:
  struct Setting {
    std::span<const Token> line_above;  // Where an "it" may find what it stands for.
    bool in_class = false;              // Fields and methods need no object.
    bool has_escapes = true;
    bool is_exam = false;          // A variable's name is seldom also a word of English.
    bool is_mathematical = false;  // `V` and `v` are two things.
    bool is_outermost = false;     // It is in no block.
    std::string_view routine;      // The one that the line is in.
  };

  LineWords(const std::vector<Token>& tokens, const Names& names, Setting setting);

  std::span<const Token> tokens() const override { return tokens_; }
  std::span<const std::string> lower_case() const override { return lower_case_; }
  int word_cost(std::size_t position) const override;
  std::optional<Match> match(std::string_view token_class, std::size_t position) const override;

 protected:
  void respell(std::size_t position, std::string word) { lower_case_[position] = std::move(word); }
  bool is_variable(std::size_t position) const {
    return names_.variables.contains(tokens_[position].text);
  }
  bool is_subscripted(std::size_t position) const {
    return names_.subscripted.contains(tokens_[position].text);
  }
  bool is_a_word_elsewhere(const std::string& text) const {
    return names_.lines_with.contains(text);
  }

 private:
  std::optional<Match> idle(std::size_t position) const;
  std::optional<Match> pronoun(std::size_t position) const;
  std::optional<Match> defined(const NameSet& set, std::size_t position) const;
  std::optional<Match> match_word(std::string_view token_class, std::size_t position) const;
  std::optional<Match> match_listing_word(std::string_view token_class, std::size_t position) const;
  bool is_formula(std::size_t position) const;
  bool is_table(std::size_t position) const;
  std::optional<Match> product(const std::string& word) const;
  std::optional<Match> variable(std::size_t position, bool may_be_new) const;

  const std::vector<Token>& tokens_;
  const Names& names_;
  Setting setting_;
  std::vector<std::string> lower_case_;
};

}  // namespace nlpt::grammar
