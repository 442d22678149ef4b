// What `nlpt translate` was asked to do, and its three ways of doing it.
#pragma once

#include <filesystem>

#include "nlpt/nlpt.h"
#include "translate/beam_options.h"

namespace nlpt {

struct TranslateRequest {
  std::filesystem::path input;
  std::filesystem::path output = "-";
  std::filesystem::path tests;
  bool json = false;
  bool run = false;
  EngineOptions engine;
  TranslateOptions options;
};

// Each returns the exit status.
int translate_program(TranslateRequest request);
int translate_corpus(TranslateRequest request);
// If `trees` is empty, the translator's parser makes them.
int translate_each_line(const TranslateRequest& request, BeamOptions beam,
                        const std::filesystem::path& trees);

}  // namespace nlpt
