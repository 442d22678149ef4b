#include "nlpt/score.h"

#include <fmt/format.h>

#include "engine/line_list.h"
#include "metrics/line_scorer.h"
#include "text/error.h"
#include "text/plain_locale.h"

namespace nlpt {
namespace {

using Lines = std::vector<std::string>;

Lines checked_list(const std::string& name, const Lines& lines, std::size_t wanted) {
  if (lines.size() != wanted)
    throw Error({name}, fmt::format("has {} lines, and the references {}", lines.size(), wanted));
  return checked_lines(name, lines, kMaxScoredCharacters);
}

// Each line's references.
std::vector<Lines> checked_references(const Lines& references, const ScoreOptions& options) {
  if (references.empty()) throw Error({"references"}, "there are no lines");
  std::vector<Lines> by_line(references.size());
  const auto add = [&](const std::string& name, const Lines& list) {
    Lines lines = checked_list(name, list, references.size());
    for (std::size_t at = 0; at < lines.size(); ++at) by_line[at].push_back(std::move(lines[at]));
  };
  add("references", references);
  for (std::size_t at = 0; at < options.more_references.size(); ++at)
    add(fmt::format("more_references[{}]", at), options.more_references[at]);
  return by_line;
}

LineScorer scorer_of(const ScoreOptions& options) {
  return {.references = 1 + options.more_references.size(),
          .tokenize = options.tokenized     ? Tokenize::none
                      : options.keep_braces ? Tokenize::cpp_with_braces
                                            : Tokenize::cpp,
          .chrf = options.chrf};
}

Tally count_lines(const std::string& name, const Lines& system,
                  const std::vector<Lines>& references, const LineScorer& scorer) {
  const PlainLocale plain;
  Tally tally;
  for (const std::string& line : checked_list(name, system, references.size()))
    tally.add(scorer.count(line, references[tally.items()]));
  return tally;
}

Scores scores_of(const Tally& tally, const LineScorer& scorer) {
  const std::vector<double> sums = tally.sums();
  Scores scores{.bleu = corpus_bleu(sums),
                .sentence_bleu = mean_sentence_bleu(sums),
                .exact = exact_lines(sums),
                .signature = scorer.bleu_signature()};
  if (scorer.chrf) {
    scores.chrf = scorer.metrics().back().of(sums);
    scores.chrf_signature = scorer.chrf_signature();
  }
  return scores;
}

}  // namespace

Scores score(const Lines& hypotheses, const Lines& references, const ScoreOptions& options) {
  const LineScorer scorer = scorer_of(options);
  const std::vector<Lines> checked = checked_references(references, options);
  return scores_of(count_lines("hypotheses", hypotheses, checked, scorer), scorer);
}

ScoreComparison compare_scores(const Lines& hypotheses, const Lines& others,
                               const Lines& references, const ScoreOptions& options) {
  if (options.samples < kFewestSamples || options.samples > kMostSamples)
    throw Error(fmt::format("samples must be from {} to {}", kFewestSamples, kMostSamples));
  const BootstrapOptions bootstrap{.samples = options.samples, .seed = options.seed};
  LineScorer scorer = scorer_of(options);
  scorer.bootstrap = bootstrap;
  const std::vector<Lines> checked = checked_references(references, options);
  const Tally ours = count_lines("hypotheses", hypotheses, checked, scorer);
  const Tally theirs = count_lines("others", others, checked, scorer);
  const std::vector<Estimate> our_estimates = ours.estimate(scorer.metrics(), bootstrap);
  const std::vector<Estimate> their_estimates = theirs.estimate(scorer.metrics(), bootstrap);
  const auto difference = [&](std::size_t metric) {
    const auto [value, low, high, p] =
        paired_difference(our_estimates[metric], their_estimates[metric]);
    return ScoreDifference{value, low, high, p};
  };
  return {.hypotheses = scores_of(ours, scorer),
          .others = scores_of(theirs, scorer),
          .bleu = difference(0),
          .sentence_bleu = difference(1),
          .exact = difference(2),
          .chrf = options.chrf ? std::optional(difference(3)) : std::nullopt};
}

}  // namespace nlpt
