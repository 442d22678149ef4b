// The Transformer reads a line's units with their context, and may copy any of them.
#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "nn/decoder.h"
#include "nn/encoder.h"
#include "nn/parallel.h"
#include "syntax/augmenter.h"
#include "translate/beam_search.h"
#include "translate/encoding.h"
#include "translate/line_model.h"
#include "translate/units.h"

namespace nlpt {
namespace {

static_assert(kEndId == nn::kEndUnit, "the trainer and the runtime must agree");

// The most units that a translation may have. Its keys and values are what a long line costs.
int max_units(const Source& source) {
  constexpr int kForAnyLine = 40;
  constexpr int kForEachUnit = 3;
  constexpr int kMost = 2100;
  return std::min(kForAnyLine + kForEachUnit * static_cast<int>(source.units.size()), kMost);
}

class TransformerModel : public LineModel {
 public:
  TransformerModel(const nn::ModelFile& file, int threads)
      : encoding_(file.vocabulary("source"), file.vocabulary("labels"),
                  strategy_of(file).feature_count()),
        target_(file.vocabulary("target")) {
    const std::array<std::function<void()>, 2> parts{[&] { encoder_.emplace(file); },
                                                     [&] { decoder_.emplace(file); }};
    nn::parallel_for(parts.size(), threads, [&](size_t i) { parts[i](); });
    if (encoder_->embedding_rows() != encoding_.rows() ||
        decoder_->vocabulary_size() != std::ssize(target_)) {
      file.refuse("the model's vocabularies do not fit its embeddings");
    }
    for (int32_t id = nn::kEndUnit + 1; id < std::ssize(target_); ++id) {
      target_ids_.emplace(target_[id], id);
    }
  }

  bool knows(const std::string& word) const override { return encoding_.has_word(word); }

  std::vector<std::vector<Hypothesis>> translate(std::span<const PreparedLine> lines,
                                                 const BeamOptions& options) const override {
    std::vector<Source> sources;
    std::vector<nn::Features> features;
    std::vector<nn::Copies> copies;
    std::vector<int> caps;
    for (const auto& [tokens, augmented, context] : lines) {
      const Source& source = sources.emplace_back(read_source(tokens, augmented, *context));
      features.push_back(encoding_.encode(source));
      copies.push_back(copies_of(source));
      caps.push_back(max_units(source));
    }
    thread_local nn::Decoding decoding;
    decoding.start(*decoder_, encoder_->encode(features), std::move(copies));
    return beam_search(
        decoding, caps,
        [&](int line, std::span<const int32_t> units) { return spell(units, sources[line]); },
        options);
  }

 private:
  nn::Copies copies_of(const Source& source) const {
    nn::Copies copies;
    copies.reserve(source.units.size());
    for (const SourceUnit& unit : source.units) {
      if (const auto known = target_ids_.find(unit.text); known != target_ids_.end()) {
        copies.push_back(known->second);
      } else {
        const auto first = std::ranges::find(source.units, unit.text, &SourceUnit::text);
        copies.push_back(
            static_cast<int32_t>(std::ssize(target_) + (first - source.units.begin())));
      }
    }
    return copies;
  }

  std::string spell(std::span<const int32_t> units, const Source& source) const {
    std::vector<std::string_view> texts;
    texts.reserve(units.size());
    for (const size_t unit : units) {
      texts.emplace_back(unit < target_.size() ? target_[unit]
                                               : source.units[unit - target_.size()].text);
    }
    return join_statement(texts);
  }

  SourceEncoding encoding_;
  const std::vector<std::string>& target_;
  std::unordered_map<std::string_view, int32_t> target_ids_;
  std::optional<nn::Encoder> encoder_;
  std::optional<nn::Decoder> decoder_;
};

}  // namespace

std::unique_ptr<LineModel> transformer_model(const nn::ModelFile& file, int threads) {
  return std::make_unique<TransformerModel>(file, threads);
}

}  // namespace nlpt
