// The verbs that nlpt hands over, having checked their options.
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "experiment/experiment.h"
#include "text/error.h"
#include "text/run_main.h"
#include "train/trainer.h"

namespace nlpt {
namespace {

// Ranks take whole runs from the experiment's folder, as any commands that share one do.
int experiment_command(experiment::Options options) {
  const train::Launch launch = train::read_launch();
  train::keep_children_alone(launch);
  options.report = options.report && launch.rank.leads();
  return run_experiment(options) ? 0 : 1;
}

// The recipe is read once the ranks have met, so that all hear of a fault that only one has.
void train_command(const char* recipe) {
  const auto abandon = [](const std::string& cause) {
    std::fprintf(stderr, "%s\n", cause.c_str());
    std::fflush(stdout);
    std::_Exit(kBadUsageOrInput);
  };
  train::Group::run(train::read_launch(), abandon,
                    [&](train::Group& group) { train::train(train::read_recipe(recipe), group); });
}

}  // namespace
}  // namespace nlpt

int main(int argc, char** argv) {
  return nlpt::run_main([&] {
    const std::span arguments(argv, argc);
    const std::string_view verb = argc > 1 ? argv[1] : "";
    if (verb == "experiment" && argc == 2 + nlpt::experiment::kArgumentCount) {
      return nlpt::experiment_command(nlpt::experiment::from_arguments(arguments.subspan(2)));
    }
    if (verb != "train" || argc != 3) {
      throw nlpt::Error("usage: nlpt train RECIPE.toml, or nlpt experiment RECIPE.toml");
    }
    nlpt::train_command(argv[2]);
    return 0;
  });
}
