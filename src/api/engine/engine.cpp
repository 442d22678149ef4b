#include <algorithm>

#include "engine/analyser.h"
#include "engine/call_text.h"
#include "engine/line_translation.h"
#include "engine/marking.h"
#include "engine/pipeline.h"
#include "engine/run.h"
#include "engine/stepped_run.h"
#include "text/plain_locale.h"

namespace nlpt {
namespace {

Document document_to_run(std::string_view pseudocode, const RunOptions& options) {
  return read_document(options.name, pseudocode, options.listing, split_call(options.call).name);
}

}  // namespace

std::size_t Translation::untranslated_lines() const {
  return std::ranges::count_if(lines, &TranslatedLine::is_left_out);
}

bool Translation::sound() const {
  return check != Check::fails && (!tests || tests->passes()) && untranslated_lines() == 0;
}

Engine::Engine(const EngineOptions& options)
    : pipeline_(std::make_shared<Pipeline>(options)),
      analyser_(std::make_shared<Analyser>(options.threads)) {}

Translation Engine::translate(std::string_view pseudocode, const TranslateOptions& options) const {
  const PlainLocale plain;
  const Document document = read_document(options.name, pseudocode, options.listing);
  return pipeline_->translate(read_outline(document), options);
}

RunReport Engine::run(std::string_view pseudocode, const RunOptions& options) const {
  const PlainLocale plain;
  return run_document(*pipeline_, document_to_run(pseudocode, options), options,
                      SandboxStreams::from_options);
}

Trace Engine::trace(std::string_view pseudocode, const RunOptions& options,
                    std::size_t rows) const {
  const PlainLocale plain;
  return trace_document(*pipeline_, document_to_run(pseudocode, options), options, rows);
}

Debugger Engine::debug(std::string_view pseudocode, const RunOptions& options) const {
  const PlainLocale plain;
  RunOptions own = options;
  own.input_stream = nullptr;
  own.output_stream = nullptr;
  own.time_limit.reset();
  own.on_message = nullptr;
  return Debugger(std::make_unique<SteppedRun>(*pipeline_, document_to_run(pseudocode, options),
                                               std::move(own), kTraceRows,
                                               /*ends_when_cut=*/false));
}

std::vector<Mark> Engine::mark(const std::vector<Submission>& answers,
                               const MarkOptions& options) const {
  const PlainLocale plain;
  return mark_answers(*pipeline_, answers, options);
}

std::vector<LineTranslations> Engine::translate_lines(const std::vector<std::string>& lines,
                                                      const LineOptions& options) const {
  const PlainLocale plain;
  return nlpt::translate_lines(pipeline_->translator(), lines, options, pipeline_->threads());
}

std::vector<std::string> Engine::parse(const std::vector<std::string>& lines,
                                       const ParseOptions& options) const {
  const PlainLocale plain;
  return analyser_->parse(lines, options);
}

std::vector<std::string> Engine::augment(const std::vector<std::string>& lines,
                                         std::string_view strategy,
                                         const AugmentOptions& options) const {
  const PlainLocale plain;
  return analyser_->augment(lines, strategy, options);
}

Analysis Engine::analyse(std::string_view line) const {
  const PlainLocale plain;
  return analyser_->analyse(line);
}

}  // namespace nlpt
