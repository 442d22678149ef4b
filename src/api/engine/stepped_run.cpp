#include "engine/stepped_run.h"

#include <utility>

#include "engine/time_limit.h"
#include "text/plain_locale.h"

namespace nlpt {

SteppedRun::SteppedRun(const Pipeline& pipeline, const Document& document, RunOptions options,
                       std::size_t rows, bool ends_when_cut)
    : options_(std::move(options)) {
  std::optional<Translated> translated = translate_to_run(pipeline, document, options_);
  if (!translated) {
    record_.report.status = RunStatus::stopped;
    return;
  }
  record_.tell_about(translated->translation);
  if (!record_.admit(*translated)) return;
  program_ = std::move(translated->program);
  if (const std::optional<int> line = program_.foreign_line()) {
    record_.say(program_.diagnostic(Severity::error, Problem::unsupported, {*line},
                                    "only a compiler can run this line, so it cannot be traced"));
    return;
  }
  Stop stop;
  if (options_.time_limit) stop.deadline = deadline_after(*options_.time_limit);
  stepper_.emplace(program_, record_.environment(stop), rows, ends_when_cut);
}

RunState SteppedRun::resume(ResumeOptions options) {
  RunState state;
  if (stepper_) {
    options.input.insert(0, std::exchange(options_.input, {}));
    Stepped stepped = stepper_->resume(options);
    state = std::move(stepped.state);
    if (state.pause == Pause::ended) {
      record_.end(stepped.execution, options.cancel);
      stepper_.reset();
    }
  }
  state.report.status = record_.report.status;
  state.report.messages = std::exchange(record_.report.messages, {});
  if (state.pause != Pause::running) state.report.files = record_.report.files;
  return state;
}

Trace trace_document(const Pipeline& pipeline, const Document& document, const RunOptions& options,
                     std::size_t rows) {
  RunState state = SteppedRun(pipeline, document, options, rows, /*ends_when_cut=*/true)
                       .resume({.end_input = true, .cancel = options.cancel});
  return {std::move(state.table), std::move(state.report)};
}

Debugger::Debugger(std::unique_ptr<SteppedRun> run) : run_(std::move(run)) {}
Debugger::Debugger(Debugger&&) noexcept = default;
Debugger& Debugger::operator=(Debugger&&) noexcept = default;
Debugger::~Debugger() = default;

RunState Debugger::resume(const ResumeOptions& options) {
  const PlainLocale plain;
  return run_->resume(options);
}

}  // namespace nlpt
