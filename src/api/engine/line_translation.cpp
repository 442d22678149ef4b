#include "engine/line_translation.h"

#include <algorithm>

#include "code/parse.h"
#include "code/print.h"
#include "engine/line_list.h"
#include "metrics/exact_line.h"
#include "nn/parallel.h"
#include "text/shipped_model.h"

namespace nlpt {
namespace {

// Many lines make even batches and share their duplicates.
constexpr int kPrefixesAtOnce = 40960;

std::string respaced(const std::string& code) {
  const std::optional<Code> parsed = parse_code(code);
  if (!parsed) return code;
  const std::string printed = print(*parsed);
  return printed == code || is_exact_line(printed, code) ? printed : code;
}

}  // namespace

std::filesystem::path translator_path(const EngineOptions& options) {
  return options.model.empty() ? shipped_model("translator") : options.model;
}

Translator load_translator(const EngineOptions& options) {
  return {translator_path(options), shipped_model("parser"), options.threads};
}

std::vector<LineTranslations> translate_queries(const Translator& translator,
                                                std::span<const LineQuery> lines,
                                                const BeamOptions& beam) {
  const std::vector<Hypotheses> found = translator.translate(lines, beam);
  std::vector<LineTranslations> translations(found.size());
  nn::parallel_for(found.size(), beam.threads, [&](std::size_t at) {
    for (const auto& [code, score] : found[at]) translations[at].push_back({respaced(code), score});
  });
  return translations;
}

std::vector<LineTranslations> translate_lines(const Translator& translator,
                                              std::span<const std::string> lines,
                                              const LineOptions& options, int threads) {
  const BeamOptions beam{options.beam, options.n_best, options.margin, threads};
  const int size = kPrefixesAtOnce / std::clamp(std::max(beam.beam, beam.n_best), 1, kMaxBeam);
  std::vector<LineTranslations> translations(lines.size());
  for_each_batch(lines, size, 1, options.cancel, [&](auto batch, std::size_t first) {
    std::vector<LineQuery> queries;
    queries.reserve(batch.size());
    for (const std::string& text : batch) queries.push_back({text});
    std::ranges::move(translate_queries(translator, queries, beam), &translations[first]);
  });
  return translations;
}

}  // namespace nlpt
