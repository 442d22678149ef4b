// `nlpt translate --lines`: a line of C++ out for each line in, as the lines come.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/line_translation.h"
#include "engine/translation_json.h"
#include "line_stream.h"
#include "nn/parallel.h"
#include "text/files.h"
#include "text/lexer.h"
#include "translate_request.h"

namespace nlpt {
namespace {

// Many lines make even batches and share their duplicates; this many bound the memory.
constexpr std::size_t kHypothesesAtOnce = 4096;

// A tab parts candidates, so one inside a literal is written as its escape.
std::string without_tabs(std::string text) {
  for (std::size_t at = 0; (at = text.find('\t', at)) != text.npos;) text.replace(at, 1, "\\t");
  return text;
}

bool is_untranslated(const std::string& text, const LineTranslations& found) {
  return found.empty() && !is_all_space(text);
}

std::string as_cpp(const std::string& text, const LineTranslations& found) {
  // The closing quote keeps a final backslash from joining the next line to the comment.
  if (is_untranslated(text, found)) return "// not translated: \"" + without_tabs(text) + '"';
  std::string line;
  for (const ScoredLine& translation : found) {
    if (!line.empty()) line += '\t';
    line += without_tabs(translation.code);
  }
  return line;
}

std::vector<LineQuery> queries_of(LineBatch& batch) {
  std::vector<LineQuery> lines(batch.texts.size());
  for (std::size_t at = 0; at < lines.size(); ++at) {
    lines[at].text = std::move(batch.texts[at]);
    if (!batch.trees.empty()) lines[at].tree = std::move(batch.trees[at]);
  }
  return lines;
}

}  // namespace

int translate_each_line(const TranslateRequest& request, BeamOptions beam,
                        const std::filesystem::path& trees) {
  beam.threads = request.engine.threads;
  const Translator translator = load_translator(request.engine);
  LineStream input(request.input);
  if (!trees.empty()) input.import_trees(trees, Tokenization::kLexer, true);
  OutputFile output(request.output);
  int status = 0;
  // One batch at a time: the translator spreads it over the threads, having found its duplicates.
  input.run(kHypothesesAtOnce / beam.n_best, 1, [&](LineBatch batch) {
    const std::vector<LineQuery> lines = queries_of(batch);
    const std::vector<LineTranslations> found = translate_queries(translator, lines, beam);
    std::vector<std::string> answers(lines.size());
    nn::parallel_for(lines.size(), beam.threads, [&](std::size_t at) {
      answers[at] = request.json ? to_json(batch.numbers[at], lines[at].text, found[at])
                                 : as_cpp(lines[at].text, found[at]);
    });
    std::string notes;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (is_untranslated(lines[at].text, found[at]))
        notes += at_place({input.file(), batch.numbers[at]}, "not translated\n");
    }
    if (!notes.empty()) status = 1;
    return [&output, text = fmt::format("{}\n", fmt::join(answers, "\n")), notes] {
      output.write(text);
      fmt::print(stderr, "{}", notes);
    };
  });
  output.commit();
  return status;
}

}  // namespace nlpt
