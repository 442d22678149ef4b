#include "train/pairs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "outline/outline.h"
#include "syntax/augmenter.h"
#include "syntax/imported_trees.h"
#include "syntax/parse_lines.h"
#include "text/shipped_model.h"
#include "train/generated.h"
#include "train/notes.h"
#include "train/selection.h"

namespace nlpt::train {
namespace {

struct Line {
  std::string text;
  std::string code;
  std::size_t number = 0;  // In its file.
  LineContext context;
  std::string held_out;  // The development set that it belongs to, if any.
  bool unused = false;   // Outside the recipe's share, or held out for a test.
};

std::vector<Line> read_spoc(const DataSource& data, const HoldOut& hold_out) {
  std::vector<Line> lines;
  SpocReader reader(data.path);
  while (const auto program = reader.next()) {
    ContextTracker tracker;
    for (const OutlineLine& line : outline_of(*program, data.path.string()).lines) {
      const LineContext context =
          tracker.next(line.text, line.depth, line.opens_block ? Block::yes : Block::no);
      if (line.text.empty()) continue;
      const auto row = std::ranges::find(program->rows, line.number, &SpocRow::file_line);
      lines.push_back(
          {line.text, row->code, line.number, context, held_out_as(*program, hold_out)});
    }
  }
  return lines;
}

std::vector<Line> read_plain(const DataSource& data) {
  std::vector<Line> lines;
  for_each_pair(data, [&](TextAndCode pair, const Place& place) {
    lines.push_back({std::move(pair.text), std::move(pair.code), place.line});
  });
  return lines;
}

std::vector<Line> read_grammar(const DataSource& data, int seed) {
  std::vector<Line> lines(data.lines);
  generate(data, seed, [&](std::size_t at, GeneratedLine line) {
    ContextTracker tracker;
    for (const std::string& earlier : line.earlier_lines) tracker.next(earlier, 0, Block::unknown);
    lines[at].context = tracker.next(line.text, 0, line.opens_block ? Block::yes : Block::no);
    lines[at].text = std::move(line.text);
    lines[at].code = std::move(line.code);
  });
  return lines;
}

std::vector<Line> read_lines(const DataSource& data, const Recipe& recipe) {
  std::vector<Line> lines = data.format == Format::spoc      ? read_spoc(data, recipe.hold_out)
                            : data.format == Format::grammar ? read_grammar(data, recipe.seed)
                                                             : read_plain(data);
  note("{}: {} pairs\n", data.path.string(), lines.size());
  return lines;
}

// Each has its line's own tokens as its leaves. None if the source has no file of trees.
std::vector<Tree> import_trees(const std::vector<Line>& lines, const DataSource& data) {
  std::vector<Tree> trees;
  if (data.trees.empty()) return trees;
  ImportedTrees file(data.trees);
  for (const Line& line : lines) {
    const Sentence sentence = read_sentence(line.text, Tokenization::kLexer);
    trees.push_back(over_words(file.take(sentence, {data.path, line.number}), sentence.words));
  }
  file.finish();
  return trees;
}

std::vector<Pair> make_pairs(const std::vector<Line>& lines, const DataSource& data,
                             const Augmenter& augmenter) {
  std::vector<Tree> trees = import_trees(lines, data);
  std::vector<Pair> pairs(lines.size());
  nn::parallel_for((lines.size() + kParsedAtOnce - 1) / kParsedAtOnce, 0, [&](std::size_t batch) {
    const std::size_t first = batch * kParsedAtOnce;
    std::vector<std::string> texts;
    std::vector<Tree> imported;
    for (std::size_t at = first; at < std::min(first + kParsedAtOnce, lines.size()); ++at) {
      texts.push_back(lines[at].text);
      if (!trees.empty()) imported.push_back(std::move(trees[at]));
    }
    std::vector<Augmented> augmented = trees.empty()
                                           ? augmenter.augment_text(texts, Tokenization::kLexer)
                                           : augmenter.augment_trees(std::move(imported));
    for (std::size_t at = first; Augmented& tokens : augmented) {
      const Line& line = lines[at];
      Source source = read_source(lex_pseudocode(line.text), tokens, line.context);
      pairs[at++] = {line.text,         line.code,   std::move(tokens),
                     std::move(source), data.weight, data.format == Format::grammar};
    }
  });
  return pairs;
}

void damp_repeats(std::vector<Pair>& pairs) {
  const auto key = [](const Pair& pair) {
    return fmt::format("{}\n{}\n{}", pair.generated, pair.text, pair.code);
  };
  std::unordered_map<std::string, int> counts;
  for (const Pair& pair : pairs) ++counts[key(pair)];
  for (Pair& pair : pairs) pair.weight /= std::sqrt(counts[key(pair)]);
}

}  // namespace

Pairs read_pairs(const Recipe& recipe) {
  const Augmenter augmenter(recipe.strategy, recipe.parser);
  Pairs all;
  std::map<std::string, std::vector<Pair>> development;
  std::size_t place = 0;
  for (const DataSource& data : recipe.data) {
    std::vector<Line> lines = read_lines(data, recipe);
    for (Line& line : lines) {
      if (data.development) break;
      line.unused =
          line.held_out.empty() ? !is_in_share(place++, recipe.share) : !recipe.hold_out.scored;
    }
    // A file of trees has one for every line, used or not.
    if (data.trees.empty()) std::erase_if(lines, [](const Line& line) { return line.unused; });
    if (lines.empty()) continue;
    std::vector<Pair> pairs = make_pairs(lines, data, augmenter);
    for (std::size_t at = 0; at < pairs.size(); ++at) {
      if (lines[at].unused) continue;
      const std::string set = data.development ? data.path.stem().string() : lines[at].held_out;
      (set.empty() ? all.training : development[set]).push_back(std::move(pairs[at]));
    }
  }
  damp_repeats(all.training);
  for (auto& [name, pairs] : development) all.development.push_back({name, std::move(pairs)});
  return all;
}

void describe_source(const Recipe& recipe, nn::ModelInfo& info) {
  recipe.strategy.record(info.properties);
  if (recipe.strategy.reads(Reads::roles)) {
    info.properties["roles_checksum"] =
        nn::ModelFile(shipped_model("roles"), "role tagger").checksum();
  }
  if (!recipe.parser.empty())
    info.parser_checksum = nn::ModelFile(recipe.parser, "parser").checksum();
}

}  // namespace nlpt::train
