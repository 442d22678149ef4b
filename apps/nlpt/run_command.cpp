// `nlpt run FILE`: pseudocode, run at once. `nlpt trace FILE`: the same, as a trace table.
#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <memory>

#include "commands.h"
#include "engine/call_text.h"
#include "engine/run.h"
#include "engine/run_json.h"
#include "engine/sheets.h"
#include "engine/stepped_run.h"
#include "terminal_run.h"
#include "text/files.h"

namespace nlpt {
namespace {

constexpr std::size_t kMostRowsAskedFor = 100'000;

struct RunArguments {
  std::filesystem::path input;
  EngineOptions engine;
  RunOptions options;
  std::string format = "text";
  std::size_t rows = kTraceRows;

  Document document() {
    Document read = read_document(input, options.listing, split_call(options.call).name);
    options.name = read.file;
    return read;
  }
};

int run(RunArguments arguments) {
  const Document document = arguments.document();
  const Pipeline pipeline(arguments.engine);
  return run_on_terminal(arguments.options, [&](const RunOptions& options) {
    return run_document(pipeline, document, options, SandboxStreams::of_this_process);
  });
}

int trace(RunArguments arguments) {
  const Document document = arguments.document();
  const Pipeline pipeline(arguments.engine);
  return run_on_terminal(arguments.options, [&](RunOptions options) {
    // Someone who types the input needs to see the prompts.
    options.output_stream = isatty(STDIN_FILENO) != 0 ? &std::cerr : nullptr;
    Trace made = trace_document(pipeline, document, options, arguments.rows);
    if (arguments.format == "json") {
      write_all(STDOUT_FILENO, json_line(json_of(made)) + '\n', "<stdout>");
    } else if (!made.table.columns.empty()) {
      const auto as_text = arguments.format == "csv" ? to_csv : to_columns;
      write_all(STDOUT_FILENO, as_text(to_grid(made.table)), "<stdout>");
    }
    if (made.table.limit.empty()) return made.run;
    fmt::print(stderr, "{}: {}{}\n", options.name, made.table.limit,
               made.table.rows.size() == arguments.rows ? "; --rows sets it" : "");
    made.run.status = RunStatus::failed;
    return made.run;
  });
}

std::shared_ptr<RunArguments> add_run_options(CLI::App& command) {
  auto arguments = std::make_shared<RunArguments>();
  command
      .add_option("FILE", arguments->input,
                  "Pseudocode as text, LaTeX, Markdown, HTML or .docx; - for standard input")
      ->required();
  command
      .add_option("--call", arguments->options.call,
                  "Run this call in place of the main program; print its result and the arguments "
                  "that it changed")
      ->type_name("EXPRESSION")
      ->check([](const std::string& call) { return call.empty() ? "the call is empty" : ""; });
  add_listing_option(command, arguments->options.listing);
  command
      .add_option("--seed", arguments->options.seed,
                  "Draw the same random numbers in each run (default: other ones each time)")
      ->check(CLI::Range(std::int64_t{0}, std::numeric_limits<std::int64_t>::max()));
  command
      .add_option("--notation", arguments->options.notation,
                  "Read it as this (default: recognised from the file)")
      ->check(CLI::IsMember(notation_names()));
  add_translator_option(command, arguments->engine.model);
  add_names_option(command, arguments->engine.names_from_trees);
  add_threads_option(command, arguments->engine.threads);
  return arguments;
}

}  // namespace

void add_run_command(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("run", "Run pseudocode, checking every step");
  command.callback([arguments = add_run_options(command), &status] { status = run(*arguments); });
}

void add_trace_command(CLI::App& app, int& status) {
  CLI::App& command = *app.add_subcommand("trace", "Run pseudocode, and print its trace table");
  const std::shared_ptr<RunArguments> arguments = add_run_options(command);
  add_sheet_format(command, arguments->format);
  command.add_option("--rows", arguments->rows, "Stop once the table has so many")
      ->check(CLI::Range(std::size_t{1}, kMostRowsAskedFor))
      ->capture_default_str();
  command.callback([arguments, &status] { status = trace(*arguments); });
}

}  // namespace nlpt
