// A search model's vocabulary and its batches, as plain numbers.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "retrieve/encoding.h"
#include "train/packing.h"
#include "train/pairs.h"
#include "train/random.h"

namespace nlpt::train {

struct SearchExample {
  nn::Features query;
  nn::Features code;
};

// Line i of each side is that of example i.
struct SearchBatch {
  Packing queries;
  Packing code;
};

SearchBatch search_batch(std::span<const SearchExample> examples);

class SearchData {
 public:
  SearchData(const Recipe& recipe, std::span<const Pair> pairs);

  const retrieve::SearchVocabulary& vocabulary() const { return vocabulary_; }
  const retrieve::SearchEncoding& encoding() const { return encoding_; }

  SearchExample example(const Pair& pair) const;

  // Each query's negatives are the other code in its batch, so examples are drawn in small groups
  // of look-alikes. Safe to call from several threads.
  std::vector<SearchExample> batch(int step) const;

 private:
  // The examples sorted by their code, so that neighbours look alike.
  struct Order {
    std::vector<std::size_t> examples;
    Sampler sampler;
  };

  void forget_words(nn::Features& features, Random& random) const;

  const Recipe& recipe_;
  retrieve::SearchVocabulary vocabulary_;
  retrieve::SearchEncoding encoding_;
  std::vector<SearchExample> examples_;
  std::array<Order, 3> orders_;
};

}  // namespace nlpt::train
