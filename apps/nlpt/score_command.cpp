// `nlpt score`: how close translated lines are to their references.
#include <memory>

#include "commands.h"
#include "metrics/score_files.h"
#include "text/files.h"

namespace nlpt {
namespace {

struct ScoreArguments {
  ScoreRequest request;
  std::string tokenize = "cpp";
  std::string format = "text";
  bool keep_braces = false;
};

void score(ScoreArguments arguments) {
  if (arguments.keep_braces) arguments.request.tokenize = Tokenize::cpp_with_braces;
  if (arguments.tokenize == "none") arguments.request.tokenize = Tokenize::none;
  const FileScores scores = score_files(arguments.request);
  OutputFile("-").write(arguments.format == "json" ? to_json(scores) : to_text(scores));
}

}  // namespace

void add_score_command(CLI::App& app) {
  const auto arguments = std::make_shared<ScoreArguments>();
  ScoreRequest& request = arguments->request;
  CLI::App& command =
      *app.add_subcommand("score", "Score translated lines: BLEU, chrF and exact lines");
  command
      .add_option("HYPOTHESES", request.hypotheses, "A translation a line; - for standard input")
      ->required();
  command
      .add_option("REFERENCES", request.references,
                  "The right C++ for each line; with several files, any of their lines is right")
      ->required();
  add_choice(command, "--tokenize", arguments->tokenize, {"cpp", "none"},
             "Into C++ tokens, or none: the words as given, like sacreBLEU's -tok none");
  command.add_flag("--keep-braces", arguments->keep_braces,
                   "Count a leading } and a trailing { among the C++ tokens");
  command.add_flag("--chrf", request.chrf, "Also give chrF, the F-score of character n-grams");
  add_choice(command, "--format", arguments->format, {"text", "json"}, "A table, or JSON");
  auto* against = command
                      .add_option("--against", request.others,
                                  "Another system's lines, to compare by paired bootstrap")
                      ->allow_extra_args(false);
  command.add_option("--samples", request.bootstrap.samples, "Resamples of the lines")
      ->check(CLI::Range(kFewestSamples, kMostSamples))
      ->capture_default_str()
      ->needs(against);
  command.add_option("--seed", request.bootstrap.seed, "Decides the resamples")
      ->capture_default_str()
      ->needs(against);
  command.callback([arguments] { score(*arguments); });
}

}  // namespace nlpt
