#include <fmt/format.h>

#include <memory>

#include "augment_file.h"
#include "commands.h"
#include "sentence_input.h"

namespace nlpt {
namespace {

struct AugmentArguments {
  SentenceInput input;
  AugmentRequest request;
  std::string strategy;
  std::string labels = "interleaved";
  std::string format = "text";
};

std::string describe_strategies() {
  std::string text = "original: the words alone";
  for (const Labelling& labelling : labellings()) {
    text += fmt::format("\n{}: {}", labelling.name, labelling.summary);
  }
  return text + "\nJoin several with +";
}

void augment_as_asked(const AugmentArguments& arguments) {
  AugmentRequest request = arguments.request;
  request.input = arguments.input.file;
  request.tokenization = arguments.input.tokenization;
  if (request.trees.empty()) request.parser = arguments.input.model;
  request.threads = arguments.input.threads;
  request.json = arguments.format == "jsonl";
  augment_file(Strategy(arguments.strategy, find_weave(arguments.labels)), request);
}

}  // namespace

void add_augment_command(CLI::App& app) {
  const auto arguments = std::make_shared<AugmentArguments>();
  AugmentRequest& request = arguments->request;
  CLI::App& command = *app.add_subcommand("augment", "Weave tree labels into each line's words");
  command.add_option("--strategy", arguments->strategy, describe_strategies())
      ->type_name("NAME")
      ->required();
  add_choice(command, "--labels", arguments->labels, {"interleaved", "features"},
             "interleaved with the words, or as features of each word");
  arguments->input.add_options(command);
  command.get_option("FILE")->description(
      "A statement a line, - for standard input, or a table (.tsv, .csv, .jsonl) with text "
      "and code columns");
  auto* trees =
      command
          .add_option("--trees", request.trees, "Penn trees from another parser, one for each line")
          ->excludes("--model");
  command.add_flag("--retokenize", request.retokenize, "Label nlpt's tokens, not the trees' words")
      ->needs(trees);
  command.add_option("--code", request.code, "A file with a line of C++ for each line of FILE");
  add_choice(command, "--format", arguments->format, {"text", "jsonl"},
             "text, or jsonl with the code beside each line");
  command.add_option("-o,--output", request.output,
                     "File to write; a corpus as text goes to OUTPUT.src and OUTPUT.tgt "
                     "(default: standard output)");
  command.callback([arguments] { augment_as_asked(*arguments); });
}

}  // namespace nlpt
