#include "translate/translator.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <unordered_set>

#include "nn/parallel.h"
#include "syntax/augmenter.h"
#include "text/error.h"
#include "translate/line_model.h"

namespace nlpt {
namespace {

// Source tokens in a batch: enough to fill tiles, few enough that its keys stay in the cache.
constexpr int kBatchTokens = 256;
// Each prefix has its own keys, so a wide beam takes fewer.
constexpr int kBatchTokensTimesBeam = 1024;
// Near enough for batching, which lets the threads do the lexing.
constexpr size_t kBytesInAToken = 3;

// For each line, the first that is equal to it.
std::vector<size_t> first_occurrences(std::span<const LineQuery> lines) {
  const auto hash = [&](size_t i) { return std::hash<std::string>()(lines[i].text); };
  const auto equal = [&](size_t a, size_t b) { return lines[a] == lines[b]; };
  std::unordered_set<size_t, decltype(hash), decltype(equal)> seen(lines.size(), hash, equal);
  std::vector<size_t> firsts(lines.size());
  for (size_t i = 0; i < lines.size(); ++i) firsts[i] = *seen.insert(i).first;
  return firsts;
}

std::unique_ptr<LineModel> load_model(const nn::ModelFile& file, int threads) {
  if (!file.info().properties.contains("architecture")) return transformer_model(file, threads);
  const std::string& architecture = file.property("architecture");
  if (architecture == "lstm") return lstm_model(file);
  file.refuse(fmt::format("the model's architecture, '{}', needs a newer nlpt", architecture));
}

}  // namespace

class Translator::Networks {
 public:
  Networks(const std::filesystem::path& model, const std::filesystem::path& parser, int threads)
      : file_(model, "translator") {
    // Packing weights is most of the start-up time.
    const std::array<std::function<void()>, 2> parts{
        [&] { augmenter_.emplace(Augmenter::of(file_, parser)); },
        [&] { model_ = load_model(file_, threads); }};
    nn::parallel_for(parts.size(), threads, [&](size_t i) { parts[i](); });
  }

  const LineModel& model() const { return *model_; }

  std::vector<Hypotheses> translate(std::span<const LineQuery* const> lines,
                                    const BeamOptions& options) const {
    std::vector<std::vector<Token>> tokens;
    for (const LineQuery* line : lines) tokens.push_back(lex_pseudocode(line->text));
    std::vector<Augmented> augmented = augment(lines, tokens);
    std::vector<PreparedLine> batch;
    batch.reserve(lines.size());
    for (size_t i = 0; i < lines.size(); ++i) {
      batch.push_back({std::move(tokens[i]), std::move(augmented[i]), &lines[i]->context});
    }
    return model_->translate(batch, options);
  }

 private:
  std::vector<Augmented> augment(std::span<const LineQuery* const> lines,
                                 const std::vector<std::vector<Token>>& tokens) const {
    if (lines.front()->tree) {
      std::vector<Tree> trees;
      for (const LineQuery* line : lines) trees.push_back(line->tree.value());
      return augmenter_->augment_trees(std::move(trees));
    }
    std::vector<std::vector<std::string>> words(tokens.size());
    for (size_t i = 0; i < tokens.size(); ++i) {
      for (const Token& token : tokens[i]) words[i].push_back(token.text);
    }
    return augmenter_->augment(words);
  }

  nn::ModelFile file_;
  std::optional<Augmenter> augmenter_;
  std::unique_ptr<LineModel> model_;
};

Translator::Translator(const std::filesystem::path& model, const std::filesystem::path& parser,
                       int threads)
    : networks_(std::make_shared<Networks>(model, parser, threads)) {}

bool Translator::knows(const std::string& word) const { return networks_->model().knows(word); }

std::vector<Hypotheses> Translator::translate(std::span<const LineQuery> lines,
                                              const BeamOptions& options) const {
  const int beam = std::max(options.beam, options.n_best);
  if (std::min(options.beam, options.n_best) < 1 || beam > kMaxBeam) {
    throw Error(fmt::format("the beam and the n-best list must hold from 1 to {}", kMaxBeam));
  }
  if (!(options.margin > 0)) throw Error("the beam's margin must be above 0");

  const std::vector<size_t> firsts = first_occurrences(lines);
  std::vector<size_t> distinct;
  std::vector<int> lengths;
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string& text = lines[i].text;
    if (firsts[i] != i || is_all_space(text)) continue;
    distinct.push_back(i);
    lengths.push_back(1 + static_cast<int>(text.size() / kBytesInAToken));
  }

  std::vector<Hypotheses> results(lines.size());
  const auto batches = nn::batches_by_length(
      lengths, std::min(kBatchTokens, kBatchTokensTimesBeam / beam), options.threads);
  nn::parallel_for(batches.size(), options.threads, [&](size_t b) {
    std::vector<const LineQuery*> batch;
    for (const size_t i : batches[b]) batch.push_back(&lines[distinct[i]]);
    std::vector<Hypotheses> found = networks_->translate(batch, options);
    for (size_t i = 0; i < batch.size(); ++i)
      results[batch[i] - lines.data()] = std::move(found[i]);
  });
  for (size_t i = 0; i < lines.size(); ++i) {
    if (firsts[i] != i) results[i] = results[firsts[i]];
  }
  return results;
}

}  // namespace nlpt
