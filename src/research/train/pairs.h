// A translator's examples, read from every source of a recipe.
#pragma once

#include <string>
#include <vector>

#include "train/recipe.h"
#include "translate/units.h"

namespace nlpt::train {

struct Pair {
  std::string text;
  std::string code;     // As its source has it.
  Augmented augmented;  // The text, by the recipe's strategy.
  Source source;
  double weight = 1;  // A pair that occurs n times weighs sqrt(n) in all.
  bool generated = false;
};

struct DevelopmentSet {
  std::string name;
  std::vector<Pair> pairs;
};

struct Pairs {
  std::vector<Pair> training;
  std::vector<DevelopmentSet> development;
};

// Labels come from the runtime's own parser and tagger: a model learns from the very trees that it
// will be given.
Pairs read_pairs(const Recipe& recipe);

// Records how the lines were augmented, which the runtime then repeats.
void describe_source(const Recipe& recipe, nn::ModelInfo& info);

}  // namespace nlpt::train
