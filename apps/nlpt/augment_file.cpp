#include "augment_file.h"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <utility>

#include "corpus/pair_reader.h"
#include "metrics/exact_line.h"
#include "nn/parallel.h"
#include "syntax/augmented_json.h"
#include "syntax/imported_trees.h"
#include "text/command_files.h"
#include "text/files.h"
#include "text/line_batches.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBatchLines = 2048;

std::string target_of(std::string_view code) {
  Augmented tokens;
  for (std::string& token : scored_tokens(code)) tokens.push_back({std::move(token)});
  return to_line(tokens);
}

class Writer {
 public:
  Writer(const Augmenter& augmenter, const AugmentRequest& request, bool corpus)
      : augmenter_(augmenter), request_(request) {
    if (!request.trees.empty()) trees_.emplace(request.trees);
    const bool parallel = corpus && !request.json && request.output != "-";
    sources_.emplace(output(parallel ? ".src" : ""));
    if (parallel) targets_.emplace(output(".tgt"));
  }

  // `file` is where the lines are from.
  void write(std::vector<AugmentedLine> lines, const std::string& file) {
    std::vector<Augmented> tokens = augmented(lines, file);
    std::vector<std::string> written(lines.size());
    nn::parallel_for(lines.size(), request_.threads, [&](std::size_t at) {
      AugmentedLine& line = lines[at];
      line.tokens = std::move(tokens[at]);
      if (line.code) line.target = target_of(*line.code);
      written[at] = request_.json ? to_json(line) : to_line(line.tokens);
    });
    std::string sources, targets;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      sources.append(written[at]).append("\n");
      if (targets_) targets.append(*lines[at].target).append("\n");
    }
    sources_->write(sources);
    if (targets_) targets_->write(targets);
  }

  void finish() {
    if (trees_) trees_->finish();
    if (!targets_) return sources_->commit();
    OutputFile::commit_together(std::array{&*sources_, &*targets_});
  }

 private:
  fs::path output(std::string_view ending) const {
    fs::path path = fs::path(request_.output) += ending;
    for (const fs::path& input : {request_.input, request_.code, request_.trees}) {
      refuse_to_replace(input, path);
    }
    return path;
  }

  std::vector<Augmented> augmented(const std::vector<AugmentedLine>& lines,
                                   const std::string& file) {
    std::vector<std::vector<std::string>> words;
    std::vector<Tree> trees;
    for (const AugmentedLine& line : lines) {
      Sentence sentence = read_sentence(line.text, request_.tokenization);
      if (!trees_) {
        words.push_back(std::move(sentence.words));
        continue;
      }
      Tree tree = trees_->take(sentence, {file, line.number});
      trees.push_back(request_.retokenize ? over_words(tree, sentence.words) : std::move(tree));
    }
    return trees_ ? augmenter_.augment_trees(std::move(trees), request_.threads)
                  : augmenter_.augment(words, request_.threads);
  }

  const Augmenter& augmenter_;
  const AugmentRequest& request_;
  std::optional<ImportedTrees> trees_;
  std::optional<OutputFile> sources_, targets_;
};

void augment_corpus(const Augmenter& augmenter, const AugmentRequest& request) {
  PairReader pairs =
      request.code.empty() ? PairReader(request.input) : PairReader(request.input, request.code);
  Writer writer(augmenter, request, true);
  std::vector<AugmentedLine> batch;
  while (std::optional<TextAndCode> pair = pairs.next()) {
    batch.push_back({pairs.place().line, std::move(pair->text), {}, std::move(pair->code)});
    if (batch.size() == kBatchLines) writer.write(std::exchange(batch, {}), pairs.place().file);
  }
  writer.write(std::move(batch), pairs.place().file);
  writer.finish();
  if (pairs.skipped() == 0) return;
  fmt::print(stderr, "{}: {} rows have no pseudocode, and are left out\n", pairs.place().file,
             pairs.skipped());
}

void augment_lines(const Augmenter& augmenter, const AugmentRequest& request) {
  LineReader reader(request.input);
  Writer writer(augmenter, request, false);
  for_each_batch(reader, kBatchLines, [&](std::vector<std::string> texts, const Place& first) {
    std::vector<AugmentedLine> batch;
    batch.reserve(texts.size());
    for (std::string& text : texts) batch.push_back({first.line + batch.size(), std::move(text)});
    writer.write(std::move(batch), first.file);
  });
  writer.finish();
}

}  // namespace

void augment_file(const Augmenter& augmenter, const AugmentRequest& request) {
  refuse_shared_input({request.input, request.code, request.trees});
  if (!request.code.empty() && is_table(request.input)) {
    throw Error({request.input}, "a table has its own code column, and takes no --code");
  }
  const bool corpus = !request.code.empty() || is_table(request.input);
  (corpus ? augment_corpus : augment_lines)(augmenter, request);
}

}  // namespace nlpt
