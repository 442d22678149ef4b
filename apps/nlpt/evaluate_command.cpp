// `nlpt evaluate`: how well a SPoC table is translated.
#include <fmt/format.h>
#include <unistd.h>

#include <memory>

#include "commands.h"
#include "engine/time_limit.h"
#include "evaluate/results_file.h"
#include "evaluate/results_json.h"
#include "evaluate/run.h"
#include "evaluate/summary.h"
#include "shard_option.h"
#include "text/stop_signals.h"

namespace nlpt {
namespace {

struct EvaluateArguments {
  EvaluateOptions options;
  std::vector<std::filesystem::path> merge;
  std::string shard = "1/1";
  std::string format = "text";
  bool no_search = false;
};

void print(const Results& results, std::string_view format) {
  OutputFile("-").write(format == "json"  ? to_json(results)
                        : format == "svg" ? to_curve(results)
                                          : to_table(results));
}

int measure(EvaluateArguments arguments) {
  EvaluateOptions& options = arguments.options;
  if (options.corpus.empty())
    throw Error("evaluate needs CORPUS.tsv --tests TESTCASES_DIR, or --merge FILE...");
  options.shard = parse_shard(arguments.shard);
  Method& method = options.method;
  method.search = !arguments.no_search;
  if (method.search && !method.budget && !method.time_limit)
    method.budget = kStandardBudgets.back();
  // As the search will count it; a bad one is refused before a results file is started.
  if (method.time_limit) method.time_limit = time_limit_of(*method.time_limit).count() / 1000.0;
  options.cancel = catch_stop_signals();
  const bool on_terminal = isatty(STDERR_FILENO) != 0;
  bool started = false;
  options.progress = [&](const Results& results) {
    if (!std::exchange(started, true) && !results.programs.empty()) {
      fmt::print(stderr, "{}: resuming after {} of {} programs\n", options.corpus.string(),
                 results.programs.size(), results.due());
    }
    if (!on_terminal) return;
    fmt::print(stderr, "\r{} of {} programs; {} succeed", results.programs.size(), results.due(),
               success_within(results, std::nullopt).count);
  };
  options.report = [&](const Results& results) {
    if (on_terminal) fmt::print(stderr, "\n");
    print(results, arguments.format);
  };
  const Results results = evaluate(options);
  if (results.finished()) return 0;
  fmt::print(stderr, "{}{}: interrupted after {} of {} programs; the same command resumes\n",
             on_terminal ? "\n" : "", options.corpus.string(), results.programs.size(),
             results.due());
  return 1;
}

int evaluate_or_merge(const EvaluateArguments& arguments) {
  if (arguments.merge.empty()) return measure(arguments);
  print(merge_results(arguments.merge), arguments.format);
  return 0;
}

}  // namespace

void add_evaluate_command(CLI::App& app, int& status) {
  const auto arguments = std::make_shared<EvaluateArguments>();
  EvaluateOptions& options = arguments->options;
  CLI::App& command = *app.add_subcommand("evaluate", "Measure translation on a SPoC table");
  auto* corpus = command.add_option("CORPUS", options.corpus, "A SPoC table");
  auto* tests = command.add_option("--tests", options.tests, "SPoC's testcases folder");
  corpus->needs(tests);
  auto* budget = command
                     .add_option("--budget", options.method.budget,
                                 "Most trials a program (default: 1000, or none with --time-limit)")
                     ->check(CLI::Range(1, std::numeric_limits<int>::max()));
  auto* time_limit =
      command.add_option("--time-limit", options.method.time_limit, "Most seconds a program")
          ->check(CLI::Range(0.0, kMostSeconds));
  command.add_flag("--no-search", arguments->no_search, "Translate without the public tests")
      ->excludes(budget)
      ->excludes(time_limit);
  command.add_flag("--as-text", options.method.as_text, "Read each program as a plain text file");
  command.add_option("--shard", arguments->shard, "Take every Nth program, from the Ith on")
      ->type_name("I/N")
      ->capture_default_str();
  command.add_option("--results", options.results,
                     "Keep a JSON line for each program in this file, and resume from it");
  add_translator_option(command, options.engine.model);
  add_threads_option(command, options.engine.threads);

  auto* merge = command.add_option("--merge", arguments->merge,
                                   "Report on every shard's results file or JSON output");
  for (CLI::Option* option : command.get_options()) {
    if (option != merge && option != command.get_help_ptr()) merge->excludes(option);
  }
  add_choice(command, "--format", arguments->format, {"text", "json", "svg"},
             "A table, JSON, or the curve of success");
  command.callback([arguments, &status] { status = evaluate_or_merge(*arguments); });
}

}  // namespace nlpt
