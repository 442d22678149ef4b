#include "engine/analyser.h"

#include "engine/line_list.h"
#include "syntax/augmenter.h"
#include "syntax/parse_lines.h"
#include "syntax/penn.h"
#include "syntax/role_text.h"
#include "syntax/tree_json.h"
#include "syntax/tree_svg.h"
#include "text/line_reader.h"
#include "text/shipped_model.h"

namespace nlpt {
namespace {

// Every labelling, and of one that takes a level, the two that the paper tries.
std::vector<std::string> strategy_names() {
  std::vector<std::string> names;
  for (const Labelling& labelling : labellings()) {
    std::string name(labelling.name);
    if (name.ends_with('K')) {
      name.pop_back();
      names.insert(names.end(), {name + '1', name + '2'});
    } else {
      names.push_back(name);
    }
  }
  return names;
}

std::string only_line(std::string_view text) {
  const Place place{"<text>"};
  LineReader reader = LineReader::of_text(place.file, text);
  std::string line = reader.next().value_or("");
  if (reader.next()) throw Error(place, "only one line can be analysed at a time");
  if (is_all_space(line)) throw Error(place, "the line has no words");
  return line;
}

Tokenization tokenization(bool tokenized) {
  return tokenized ? Tokenization::kSpaces : Tokenization::kLexer;
}

}  // namespace

struct Analyser::Models {
  Parser parser{shipped_model("parser")};
  RoleTagger tagger{shipped_model("roles")};
};

const Analyser::Models& Analyser::models() {
  const std::scoped_lock lock(mutex_);
  if (!models_) models_ = std::make_shared<Models>();
  return *models_;
}

std::vector<std::string> Analyser::parse(const std::vector<std::string>& lines,
                                         const ParseOptions& options) {
  const Models& loaded = models();
  std::vector<std::string> trees(lines.size());
  for_each_batch(lines, kParsedAtOnce, threads_, options.cancel, [&](auto batch, std::size_t at) {
    for (const auto& [sentence, tree] :
         parse_lines(batch, tokenization(options.tokenized), loaded.parser,
                     options.roles ? &loaded.tagger : nullptr)) {
      trees[at] = options.json ? to_json(at + 1, sentence, tree) : to_penn(tree);
      ++at;
    }
  });
  return trees;
}

std::vector<std::string> Analyser::augment(const std::vector<std::string>& lines,
                                           std::string_view strategy,
                                           const AugmentOptions& options) {
  const Models& loaded = models();
  const Augmenter augmenter(
      Strategy(strategy, options.features ? Weave::features : Weave::interleaved), loaded.parser,
      loaded.tagger);
  std::vector<std::string> augmented(lines.size());
  for_each_batch(lines, kParsedAtOnce, threads_, options.cancel, [&](auto batch, std::size_t at) {
    for (const Augmented& tokens : augmenter.augment_text(batch, tokenization(options.tokenized)))
      augmented[at++] = to_line(tokens);
  });
  return augmented;
}

Analysis Analyser::analyse(std::string_view line) {
  const std::vector<std::string> lines{only_line(line)};
  const Models& loaded = models();
  const Tree tree = parse_lines(lines, Tokenization::kLexer, loaded.parser, &loaded.tagger)[0].tree;

  SvgDrawing drawing;
  const std::string group = drawing.draw(tree);
  Analysis analysis{.tree = to_penn(tree),
                    .svg = drawing.opening() + group + '\n' + std::string(SvgDrawing::kClosing)};
  for (const Leaf& leaf : leaves_of(tree)) {
    analysis.words.push_back(
        {std::string(leaf.word), std::string(leaf.ancestor(1)), role_name(*leaf.role)});
  }
  for (const std::string& name : strategy_names())
    analysis.augmented.push_back({name, to_line(nlpt::augment(tree, Strategy(name)))});
  return analysis;
}

}  // namespace nlpt
