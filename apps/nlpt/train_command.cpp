// `nlpt train` and `nlpt experiment`. The trainer is a program of its own, so that this one never
// loads LibTorch.
#include <memory>

#include "commands.h"
#include "experiment/options.h"
#include "hand_over.h"
#include "shard_option.h"
#include "text/error.h"
#include "text/sibling_program.h"

namespace nlpt {
namespace {

[[noreturn]] void run_trainer(const char* verb, std::span<const std::string> arguments) {
  const std::filesystem::path trainer = sibling_program("nlpt-train");
  if (!std::filesystem::exists(trainer)) {
    throw Error({trainer}, "the trainer is not built: it needs LibTorch (see docs/training.md)");
  }
  std::vector<std::string> words{verb};
  words.insert(words.end(), arguments.begin(), arguments.end());
  hand_over(trainer, words);
}

struct ExperimentArguments {
  experiment::Options options;
  std::string shard = "1/1";
};

}  // namespace

void add_train_command(CLI::App& app) {
  const auto recipe = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("train", "Train a model from a recipe");
  command.add_option("RECIPE", *recipe, "A TOML file; see docs/training.md")->required();
  command.callback([recipe] { run_trainer("train", {recipe.get(), 1}); });
}

void add_experiment_command(CLI::App& app) {
  constexpr int kMostJobs = 256;
  const auto arguments = std::make_shared<ExperimentArguments>();
  experiment::Options& options = arguments->options;
  CLI::App& command =
      *app.add_subcommand("experiment", "Measure what parse trees add to a model, and report");
  command.add_option("RECIPE", options.recipe, "A TOML file; see docs/experiments.md")->required();
  command.add_option("-o,--output", options.folder,
                     "The folder for the runs and the report (default: the recipe's)");
  auto* jobs = command.add_option("--jobs", options.jobs, "Runs to train at once")
                   ->check(CLI::Range(1, kMostJobs))
                   ->capture_default_str();
  add_threads_option(command, options.threads);
  auto* shard = command
                    .add_option("--shard", arguments->shard,
                                "Take every Nth run, from the Ith on; a shard makes no report")
                    ->type_name("I/N")
                    ->capture_default_str();
  auto* no_report = command.add_flag_callback(
      "--no-report", [&options] { options.report = false; }, "Only train and translate");
  command
      .add_flag_callback(
          "--report-only", [&options] { options.train = false; },
          "Train nothing: report on the runs that are finished")
      ->excludes(jobs, shard, no_report);
  command.add_flag_callback(
      "--no-programs", [&options] { options.judge = false; },
      "Leave program success out of the report");
  command.callback([arguments] {
    arguments->options.shard = parse_shard(arguments->shard);
    run_trainer("experiment", to_arguments(arguments->options));
  });
}

}  // namespace nlpt
