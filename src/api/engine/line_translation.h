// Lines translated each on its own, with no outline, grammar or search.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "nlpt/nlpt.h"
#include "translate/translator.h"

namespace nlpt {

std::filesystem::path translator_path(const EngineOptions& options);
Translator load_translator(const EngineOptions& options);

// Each translation is spaced as the printer would space it, unless that changes a token.
std::vector<LineTranslations> translate_queries(const Translator& translator,
                                                std::span<const LineQuery> lines,
                                                const BeamOptions& beam);

// The same for a caller's list, which is checked first and may be of any length.
std::vector<LineTranslations> translate_lines(const Translator& translator,
                                              std::span<const std::string> lines,
                                              const LineOptions& options, int threads);

}  // namespace nlpt
