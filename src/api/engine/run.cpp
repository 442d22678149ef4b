#include "engine/run.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "engine/call_text.h"
#include "engine/describe_checks.h"
#include "engine/run_record.h"
#include "engine/time_limit.h"
#include "interpreter/interpreter.h"

namespace nlpt {
namespace {

constexpr std::chrono::seconds kSandboxTime{10};

// It has functions, but its main program calls none, and neither reads nor writes.
bool only_declares(const ir::Program& program) {
  using ir::Op;
  const auto acts = [](const ir::Node& node) {
    return (node.op >= Op::new_object && node.op <= Op::call_method) || node.is(Op::output) ||
           node.is(Op::input) || node.op >= Op::read_integer;
  };
  return !ir::any_node(program.functions[ir::kMain].body, acts) && !example_call(program).empty();
}

class Run {
 public:
  Run(const Pipeline& pipeline, const RunOptions& options, SandboxStreams streams)
      : pipeline_(pipeline), options_(options), streams_(streams), record_(options) {}

  RunRecord& record() { return record_; }

  RunReport run(const Translated& translated) {
    if (options_.time_limit) stop_.deadline = deadline_after(*options_.time_limit);
    if (stop_.requested()) {
      record_.report.status = RunStatus::stopped;
    } else if (record_.admit(translated)) {
      translated.program.foreign_line() ? run_compiled(translated) : interpret(translated.program);
    }
    return std::move(record_.report);
  }

 private:
  void interpret(const ir::Program& program) {
    std::istringstream input(options_.input);
    std::ostringstream output;
    Environment environment = record_.environment(stop_);
    if (environment.input == nullptr) environment.input = &input;
    if (environment.output == nullptr) environment.output = &output;
    const Execution execution = Bytecode(program).run(environment);
    environment.output->flush();
    record_.report.output = std::move(output).str();
    record_.end(execution, stop_.flag);
    if (record_.report.status == RunStatus::finished && only_declares(program)) {
      record_.say({.severity = Severity::warning,
                   .message = "its main program only sets variables" + advice_to_call(program)});
    }
  }

  void run_compiled(const Translated& translated) {
    const ir::Program& program = translated.program;
    const Compiler* compiler = pipeline_.find_compiler();
    if (compiler == nullptr || program.uses_files()) return record_.say(why_it_cannot_run(program));
    BuildResult build = compiler->build(translated.translation.source, stop_);
    if (build.stopped) record_.report.status = RunStatus::stopped;
    if (!build.errors.empty()) record_.refuse("it does not compile: " + build.errors[0].message);
    if (!build.program) return;
    const RunResult result = run_in_sandbox(*build.program);
    const bool ends_well =
        result.outcome == Outcome::finished && (result.exit_status == 0 || !program.checked);
    record_.report.status = result.outcome == Outcome::stopped ? RunStatus::stopped
                            : ends_well                        ? RunStatus::finished
                                                               : RunStatus::failed;
    if (record_.report.status == RunStatus::failed)
      record_.say({.message = "the program " + describe(result)});
  }

  RunResult run_in_sandbox(TrialProgram& program) {
    RunLimits limits{.cpu = kSandboxTime, .memory_bytes = options_.memory_bytes, .stop = stop_};
    limits.output_bytes = std::min(limits.output_bytes, options_.output_bytes);
    if (streams_ == SandboxStreams::of_this_process) return program.run_interactively(limits);
    std::string input = options_.input;
    if (options_.input_stream != nullptr)
      input.assign(std::istreambuf_iterator<char>(*options_.input_stream), {});
    RunResult result = program.run(0, input, limits);
    if (options_.output_stream != nullptr) {
      *options_.output_stream << result.output << std::flush;
    } else {
      record_.report.output = result.output;
    }
    return result;
  }

  const Pipeline& pipeline_;
  const RunOptions& options_;
  SandboxStreams streams_;
  Stop stop_{options_.cancel};
  RunRecord record_;
};

}  // namespace

RunReport run_document(const Pipeline& pipeline, const Document& document,
                       const RunOptions& options, SandboxStreams streams) {
  const std::optional<Translated> translated = translate_to_run(pipeline, document, options);
  if (!translated) return {.status = RunStatus::stopped, .files = options.files};
  Run run(pipeline, options, streams);
  run.record().tell_about(translated->translation);
  return run.run(*translated);
}

RunReport run_translated(const Pipeline& pipeline, const Translated& translated,
                         const RunOptions& options, SandboxStreams streams) {
  return Run(pipeline, options, streams).run(translated);
}

}  // namespace nlpt
