// The verbs that nlpt hands over, having checked their options.
#include <string_view>

#include "experiment/experiment.h"
#include "text/error.h"
#include "text/run_main.h"
#include "train/trainer.h"

int main(int argc, char** argv) {
  return nlpt::run_main([&] {
    const std::span arguments(argv, argc);
    const std::string_view verb = argc > 1 ? argv[1] : "";
    if (verb == "experiment" && argc == 2 + nlpt::experiment::kArgumentCount) {
      return run_experiment(nlpt::experiment::from_arguments(arguments.subspan(2))) ? 0 : 1;
    }
    if (verb != "train" || argc != 3) {
      throw nlpt::Error("usage: nlpt train RECIPE.toml, or nlpt experiment RECIPE.toml");
    }
    nlpt::train::train(nlpt::train::read_recipe(argv[2]));
    return 0;
  });
}
