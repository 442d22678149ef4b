// A parser's vocabulary and its batches, as plain numbers.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "syntax/parser_vocabulary.h"
#include "train/packing.h"
#include "train/random.h"
#include "train/rank.h"
#include "train/recipe.h"

namespace nlpt::train {

// Places are counted through the rows. A line's spans are in order of first word, then of last.
struct ParserBatch {
  Packing packing;
  Ids word_places;
  Ids tags;  // One for each word.
  Ids first_places;
  Ids last_places;
  Ids labels;  // One for each span.
};

ParserBatch parser_batch(std::span<const ParserExample> examples);

nn::ModelInfo parser_info(const nn::Settings& settings, const ParserVocabulary& vocabulary);
nn::ModelInfo tagger_info(const nn::Settings& settings, const ParserVocabulary& vocabulary);

class ParserData {
 public:
  struct Development {
    std::string name;
    std::vector<Tree> trees;
  };

  struct Trees {
    std::vector<Tree> training;
    std::vector<double> weights;  // One for each training tree.
    std::vector<Development> development;
  };

  // From the recipe's treebanks and grammars.
  explicit ParserData(const Recipe& recipe);
  ParserData(const Recipe& recipe, Trees given);

  const ParserVocabulary& vocabulary() const { return *vocabulary_; }
  const std::vector<Development>& development() const { return development_; }

  // The rank's share of examples drawn at random, some of their words made unknown. Safe to call
  // from several threads.
  ParserBatch batch(int step, Rank rank) const;

  // Passes the trees to `score` a few at a time, with their batch.
  using Scorer = std::function<void(std::span<const Tree>, const ParserBatch&)>;
  void in_batches(std::span<const Tree> trees, const Scorer& score) const;

 private:
  const Recipe& recipe_;
  std::optional<ParserVocabulary> vocabulary_;
  std::vector<ParserExample> examples_;
  Sampler sampler_;
  std::vector<double> word_weights_;  // How often each row of the embedding is a token's word.
  std::vector<Development> development_;
};

}  // namespace nlpt::train
