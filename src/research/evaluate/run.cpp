#include "evaluate/run.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <mutex>
#include <set>

#include "corpus/spoc_tests.h"
#include "engine/corpus_run.h"
#include "engine/line_translation.h"
#include "evaluate/results_file.h"
#include "evaluate/results_json.h"
#include "judge/cache_folder.h"
#include "text/shipped_model.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;

class Digest {
 public:
  Digest& add(std::string_view bytes) {
    state_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), state_);
    return *this;
  }
  std::string text() const { return fmt::format("{:016x}", state_); }

 private:
  std::uint64_t state_ = 0;
};

// Reads the whole table and its tests, so that a fault in them shows now and not hours later.
Settings read_settings(const EvaluateOptions& options) {
  if (options.corpus == "-" || fs::is_other(options.corpus))
    throw Error({options.corpus}, "the table is read twice, so it must be a regular file");
  Settings settings{options.method};
  Digest corpus;
  Digest tests;
  std::set<std::string> problems;
  SpocReader reader(options.corpus);
  while (const std::optional<SpocProgram> program = reader.next()) {
    ++settings.programs;
    corpus.add(program->name());
    for (const SpocRow& row : program->rows)
      corpus.add(row.text).add(row.code).add(std::to_string(row.indent));
    if (!problems.insert(program->problem).second) continue;
    for (const std::string_view kind : {"public", "hidden"}) {
      if (kind == "public" && !options.method.search) continue;
      for (const TestCase& test : read_spoc_tests(options.tests, program->problem, kind))
        tests.add(kind).add(test.input).add(test.expected);
    }
  }
  settings.corpus = corpus.text();
  settings.tests = tests.text();
  // A translator holds its parser's checksum.
  const fs::path model = translator_path(options.engine);
  const std::optional<std::string_view> built_in = built_in_model(model);
  settings.model = Digest().add(built_in ? std::string(*built_in) : read_bytes(model)).text();
  settings.build = Digest().add(read_bytes("/proc/self/exe")).text();
  return settings;
}

fs::path results_in_cache(const Settings& settings, const Shard& shard) {
  fs::path folder = cache_folder();
  try {
    prepare_cache(folder.empty() ? folder : folder /= "evaluate");
  } catch (const Error&) {
    folder = spare_cache_folder();
  }
  return folder / (Digest().add(heading_line(settings, shard)).text() + ".jsonl");
}

}  // namespace

Results evaluate(const EvaluateOptions& options) {
  Settings settings = read_settings(options);
  const Pipeline pipeline({options.engine.model, 1});
  const Compiler& compiler = pipeline.compiler("evaluate");
  settings.compiler = compiler.version();
  const fs::path path =
      options.results.empty() ? results_in_cache(settings, options.shard) : options.results;
  ResultsFile file(path, settings, options.shard);
  std::set<std::size_t> done;
  for (const ProgramResult& program : file.results().programs) done.insert(program.position);
  if (options.progress) options.progress(file.results());
  if (options.method.search) compiler.prepare_trials({options.cancel});

  std::mutex mutex;
  for_each_program(options.corpus, options.engine.threads, options.cancel,
                   [&](const SpocProgram& program, std::size_t position) {
                     if (!options.shard.holds(position) || done.contains(position)) return;
                     ScoredProgram scored = score_program(pipeline, program, options);
                     if (Stop{options.cancel}.requested()) return;
                     scored.result.position = position;
                     const std::lock_guard lock(mutex);
                     file.add(program_line(scored));
                     if (options.progress) options.progress(file.results());
                   });
  Results results = file.results();
  std::ranges::sort(results.programs, {}, &ProgramResult::position);
  if (!results.finished()) return results;
  if (options.report) options.report(results);
  if (options.results.empty()) fs::remove(path);
  return results;
}

}  // namespace nlpt
