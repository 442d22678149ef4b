#include <memory>

#include "commands.h"
#include "engine/time_limit.h"
#include "grammar/notation.h"
#include "text/command_files.h"
#include "translate_request.h"

namespace nlpt {
namespace {

struct TranslateArguments {
  TranslateRequest request;
  BeamOptions beam;
  std::filesystem::path trees;
  std::string format = "cpp";
  std::string language = "cpp";
  bool lines = false;
  bool no_check = false;
  std::optional<double> seconds;
};

int translate(TranslateArguments arguments) {
  TranslateRequest& request = arguments.request;
  request.json = arguments.format == "json";
  if (arguments.language == "python") request.options.to = Language::python;
  if (request.options.to == Language::python && !arguments.lines && is_table(request.input))
    throw Error({request.input.string()}, "a table of programs is translated only to C++");
  request.options.check = !arguments.no_check;
  if (arguments.seconds) request.options.time_limit = time_limit_of(*arguments.seconds);
  for (const auto& input : {request.input, arguments.trees, request.tests, request.engine.model})
    refuse_to_replace(input, request.output);
  refuse_shared_input({request.input, arguments.trees});
  if (arguments.lines) return translate_each_line(request, arguments.beam, arguments.trees);
  return (is_table(request.input) ? translate_corpus : translate_program)(std::move(request));
}

}  // namespace

void add_translate_command(CLI::App& app, int& status) {
  const auto arguments = std::make_shared<TranslateArguments>();
  TranslateRequest& request = arguments->request;
  CLI::App& command = *app.add_subcommand("translate", "Turn pseudocode into C++ or Python");
  command
      .add_option("FILE", request.input,
                  "Pseudocode as text, LaTeX, Markdown, HTML or .docx; - for standard input; or a "
                  "SPoC table (.tsv, .csv, .jsonl)")
      ->required();
  command.add_option("-o,--output", request.output,
                     "File to write; for a table, a folder (default: standard output)");
  add_choice(command, "--format", arguments->format, {"cpp", "json"},
             "cpp for the source alone, or json with each line's candidates and scores");
  add_translator_option(command, request.engine.model);
  add_names_option(command, request.engine.names_from_trees);
  add_threads_option(command, request.engine.threads);

  auto* lines = command.add_flag("--lines", arguments->lines, "Translate each line on its own");
  add_choice(command, "--to", arguments->language, {"cpp", "python"}, "The language to write")
      ->excludes(lines);
  command.add_option("--beam", arguments->beam.beam, "Prefixes kept at each step")
      ->check(CLI::Range(1, kMaxBeam))
      ->capture_default_str()
      ->needs(lines);
  command.add_option("--n-best", arguments->beam.n_best, "Translations to give for each line")
      ->check(CLI::Range(1, kMaxBeam))
      ->capture_default_str()
      ->needs(lines);
  command
      .add_option("--margin", arguments->beam.margin,
                  "Drop a prefix this far below the best, in nats")
      ->check(CLI::Range(0.0F, std::numeric_limits<float>::infinity()))
      ->capture_default_str()
      ->needs(lines);
  command
      .add_option("--trees", arguments->trees, "Penn trees from another parser, one for each line")
      ->needs(lines);

  auto* tests =
      command
          .add_option(
              "--tests", request.tests,
              "Search for a program that passes these: a SPoC test file, a folder of "
              "NAME.in and NAME.out, a judge's package, or for a table its testcases folder")
          ->excludes(lines);
  command
      .add_flag("--exact", request.options.exact, "Compare output byte for byte, not word by word")
      ->needs(tests);
  command
      .add_flag("--repair", request.options.repair,
                "Let the tests overrule what a line says, and list each such repair")
      ->needs(tests);
  command
      .add_option("--budget", request.options.budget, "Most trials; the search is then repeatable")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()))
      ->needs(tests);
  command
      .add_option("--time-limit", arguments->seconds,
                  "Seconds to search for (default: 5, unless there is a budget)")
      ->check(CLI::Range(0.0, kMostSeconds))
      ->needs(tests);
  command.add_flag("--no-check", arguments->no_check, "Do not have the compiler check the result")
      ->excludes(lines)
      ->excludes(tests);
  command
      .add_flag("--annotate", request.options.annotate,
                "Put each line of pseudocode above its code")
      ->excludes(lines);
  command
      .add_option("--notation", request.options.notation,
                  "Read it as this (default: recognised from the file)")
      ->check(CLI::IsMember(notation_names()))
      ->excludes(lines);
  add_listing_option(command, request.options.listing)->excludes(lines);
  command.add_flag("--run", request.run, "Then run the program, as nlpt run does")->excludes(lines);
  command.callback([arguments, &status] { status = translate(*arguments); });
}

}  // namespace nlpt
