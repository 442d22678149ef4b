// The forward passes of the Transformers, with gradients: parser, role tagger, translator and code
// search. The runtime in src/models/nn computes the same functions in int8.
#pragma once

#include "train/dropout.h"
#include "train/parameters.h"
#include "train/parser_data.h"
#include "train/translator_data.h"

namespace nlpt::train {

// `stack` is "encoder" or "decoder".
std::string layer_name(const std::string& stack, int layer);

Parameters parser_parameters(const nn::Settings& settings, int embedding_rows, int tags,
                             int labels);
Parameters tagger_parameters(const nn::Settings& settings, int embedding_rows, int tags);
Parameters translator_parameters(const nn::Settings& settings, int embedding_rows,
                                 int target_units);
Parameters search_parameters(const nn::Settings& settings, int embedding_rows);

struct ParserScores {
  at::Tensor tags;    // Logits: passes x words x tags.
  at::Tensor labels;  // Logits: passes x spans x labels.
};

struct TranslatorScores {
  at::Tensor memory;  // (passes x rows) x source_length x width.
  // passes x rows x target_length x columns: the vocabulary, then the row's source places.
  at::Tensor log_probabilities;
  at::Tensor keys;  // rows x 1 x columns.
};

class Network {
 public:
  // Computes in the type of `weights`.
  Network(const nn::Settings& settings, Weights weights, Dropout dropout = {});

  ParserScores parse(const ParserBatch& batch) const;
  at::Tensor tag(const ParserBatch& batch) const;  // Logits: passes x words x tags.
  TranslatorScores translate(const TranslatorBatch& batch) const;
  at::Tensor embed(const Packing& packing) const;  // Unit vectors: passes x lines x width, floats.

  // Copies to the weights' device without waiting for it.
  at::Tensor upload(const Ids& ids) const;

  // What any architecture's pass is made of.
  const nn::Settings& settings() const { return settings_; }
  const at::Tensor& weight(const std::string& name) const { return weights_.at(name); }
  at::Tensor linear(const std::string& name, const at::Tensor& x) const;
  // The next dropout masks: (passes x tokens) x width. Undefined if nothing is dropped.
  at::Tensor masks(const TokenPlaces& tokens) const;
  at::Tensor drop(const at::Tensor& x, const TokenPlaces& tokens) const;
  int passes() const { return dropout_.passes(); }
  at::Device device() const { return device_; }

 private:
  // What self-attention needs to know of the places in a row.
  struct Places {
    at::Tensor mask;       // Added to the scores: rows x 1 x length x length.
    at::Tensor distances;  // One-hot: distances x (length x length).
  };

  at::Tensor rows_of(const Ids& ids, const Packing& packing) const;
  at::Tensor mask_of(const at::Tensor& allowed) const;
  Places places(const at::Tensor& lines, bool causal) const;
  at::Tensor norm(const std::string& name, const at::Tensor& x) const;
  std::vector<at::Tensor> heads(const at::Tensor& x) const;
  at::Tensor attend(const at::Tensor& queries, const at::Tensor& keys, const at::Tensor& values,
                    const at::Tensor& bias) const;
  at::Tensor self_attention(const std::string& layer, const at::Tensor& x,
                            const Places& places) const;
  at::Tensor feed_forward(const std::string& layer, const at::Tensor& x) const;
  at::Tensor encode(const Packing& packing, const at::Tensor& lines) const;

  nn::Settings settings_;
  Weights weights_;
  mutable Dropout dropout_;
  at::Device device_;
  at::ScalarType type_;
};

// The cross-entropy of passes x items x classes against each item's class, as `schedule` asks.
at::Tensor summed_loss(const at::Tensor& logits, const at::Tensor& gold, const Schedule& schedule);

// The symmetric divergence between two passes' distributions over the last dimension.
at::Tensor disagreement(const at::Tensor& log_probabilities);

}  // namespace nlpt::train
