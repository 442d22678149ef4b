#include <gmock/gmock.h>

#include <cmath>

#include "metrics/exact_line.h"
#include "text/error.h"
#include "text/words.h"
#include "train/checkpoint.h"
#include "train/guess.h"
#include "train/translator_data.h"
#include "train/workspace.h"

namespace nlpt::train {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

using Recipes = Workspace;
using Checkpoints = Workspace;
using Corpora = Workspace;

// `rest` starts on line 5, in the [training] table.
Recipe recipe_with(const std::string& rest) {
  write_atomically("r.toml", "task = 'translator'\nmodel = 'm'\n[training]\nsteps = 1\n" + rest);
  return read_recipe("r.toml");
}

const std::string kGenerated = "[[data]]\ngrammar = 'grammar'\nlines = 5\n";

Example example_of(std::string_view text, std::string_view code) {
  Source source = read_source(lex_pseudocode(text), {}, {});
  auto target = target_units(scored_tokens(code), source, [](auto&) { return false; });
  return {std::move(source), std::move(target)};
}

TEST_F(Recipes, AFaultIsNamedWithItsLine) {
  for (const auto& [rest, message] : std::vector<std::pair<std::string, std::string>>{
           {"dropuot = 0.1\n" + kGenerated, "r.toml:5: 'dropuot' is an unknown key"},
           {"batch = 2.5\n" + kGenerated, "r.toml:5: 'batch' must be a whole number from 1"},
           {"dropout = nan\n" + kGenerated, "r.toml:5: 'dropout' must be a number from 0"},
           {"[network]\nwidth = 100\n" + kGenerated, "r.toml:6: 'width' must be a multiple of 64"},
           {"[[data]]\nspoc = 'no.tsv'\n", "r.toml:6: 'spoc' names no.tsv, which does not exist"},
           {"[[data]]\nsource = 'r.toml'\n", "r.toml:5: 'target' is missing"},
           {"[[data]]\ntreebank = 'r.toml'\n", "r.toml:6: 'treebank' is an unknown key"},
           {kGenerated + "use = 'development'\n", "r.toml:5: 'data' has nothing to train on"},
           {"", "r.toml:1: 'data' is missing"},
           {"batch = \n", "r.toml:5: "},
       }) {
    const std::string& text = rest;
    EXPECT_THAT([&] { recipe_with(text); }, ThrowsMessage<Error>(StartsWith(message)));
  }
}

TEST_F(Checkpoints, OnlyTheSameRecipeAndDataMayResume) {
  write_atomically("p.tsv", "text\tcode\nread n\tcin >> n;\n");
  const std::string data = "[[data]]\npairs = 'p.tsv'\n";
  const Recipe recipe = recipe_with(data);
  std::filesystem::create_directories(recipe.run);
  EXPECT_FALSE(read_checkpoint(recipe));
  write_checkpoint(recipe, {7, {1, 2}});
  EXPECT_THAT(read_checkpoint(recipe_with("# A comment.\n" + data))->state, ElementsAre(1, 2));

  const auto refused = ThrowsMessage<Error>(HasSubstr("different recipe"));
  EXPECT_THAT([&] { read_checkpoint(recipe_with("batch = 3\n" + data)); }, refused);
  write_atomically("p.tsv", "text\tcode\nread m\tcin >> m;\n");
  EXPECT_THAT([&] { read_checkpoint(recipe_with(data)); }, refused);
}

TEST_F(Checkpoints, ACutShortOneIsRefused) {
  const Recipe recipe = recipe_with(kGenerated);
  std::filesystem::create_directories(recipe.run);
  for (const int size : {28, 3, 0}) {
    write_checkpoint(recipe, {7, {1, 2}});
    std::filesystem::resize_file(checkpoint_path(recipe), size);
    EXPECT_THAT([&] { read_checkpoint(recipe); }, ThrowsMessage<Error>(HasSubstr("damaged")));
  }
}

TEST_F(Corpora, ASpocTableGivesContextAndHoldsOutProblemsAndWriters) {
  write_atomically("s.tsv",
                   "text\tcode\tworkerid\tprobid\tsubid\tline\tindent\n"
                   "\tint main() {\t01\t1A\t1\t0\t0\n"
                   "n = string\tstring n;\t01\t1A\t1\t1\t1\n"
                   "read n\tcin >> n;\t01\t1A\t1\t2\t1\n"
                   "read n\tcin >> n;\t01\t1A\t1\t3\t1\n"
                   "read p\tcin >> p;\t01\t2B\t2\t0\t0\n"
                   "read w\tcin >> w;\t07\t1A\t3\t0\t0\n");
  const Pairs pairs = read_pairs(
      recipe_with("[[data]]\nspoc = 's.tsv'\n[hold_out]\nproblems = ['2B']\nwriters = ['07']\n"));
  ASSERT_EQ(pairs.training.size(), 3);
  EXPECT_EQ(pairs.training[1].source.units[1].seen, NameHint{Element::string});
  EXPECT_DOUBLE_EQ(pairs.training[1].weight + pairs.training[2].weight, std::sqrt(2));
  ASSERT_EQ(pairs.development.size(), 2);
  EXPECT_EQ(pairs.development[0].pairs.at(0).text, "read p");
  EXPECT_EQ(pairs.development[1].pairs.at(0).text, "read w");
}

TEST_F(Corpora, EachLineGetsItsOwnTreeFromTheFileOrAFaultAtItsRow) {
  std::string table = "text\tcode\n";
  std::string trees;
  for (int line = 0; line < 70; ++line) {  // More than one batch.
    table += "read n\tcin >> n;\n";
    trees += "(VP (VB read) (T" + std::to_string(line) + " n))\n";
  }
  write_atomically("p.tsv", table);
  write_atomically("t.ptb", trees);
  Recipe recipe = recipe_with("[[data]]\npairs = 'p.tsv'\ntrees = 't.ptb'\n");
  recipe.strategy = Strategy("aug-1");
  EXPECT_EQ(to_line(read_pairs(recipe).training.at(69).augmented), "VB read T69 n");

  write_atomically("t.ptb", "(VP (VB read) (NN n))\n");
  EXPECT_THAT([&] { read_pairs(recipe); }, ThrowsMessage<Error>(StartsWith("p.tsv:3: no tree")));
}

TEST_F(Corpora, ParallelFilesMustHaveAsManyLines) {
  write_atomically("a.txt", "read n\nprint n\n");
  write_atomically("b.txt", "cin >> n;\n");
  EXPECT_THAT([] { read_pairs(recipe_with("[[data]]\nsource = 'a.txt'\ntarget = 'b.txt'\n")); },
              ThrowsMessage<Error>("a.txt:2: b.txt has no line for this one"));
}

TEST(Renaming, ChangesBothSidesAlikeAndLeavesEnglishAndCppAlone) {
  const Example original =
      example_of("let a be a string , max ( total , 35 ) , v . size ( ) , \"hi\"",
                 "string a = max(total, 35) + v.size() + \"hi\";");
  const Renamer renamer(std::vector{original, example_of("print a newline", "cout << endl;")});
  Random random(1);
  int renamed = 0;
  for (int trial = 0; trial < 50; ++trial) {
    Example example = original;
    renamer.rename(example, random);
    const auto unit = [&](int at) { return example.source.units[at].text; };
    EXPECT_THAT(example.target,
                ElementsAre("string", "a", "=", "max", "(", unit(8), ",", unit(10), ")", "+",
                            unit(13), ".", "size", "(", ")", "+", "\"", unit(20), "\"", ";"));
    renamed += unit(8) != "total" && unit(10) != "35" ? 1 : 0;
  }
  EXPECT_GT(renamed, 10);
}

TEST(Guess, RejoinsTheReferenceAfterASlip) {
  const Units reference = {"a", "[", "i", "]", "=", "b", "[", "j", "]", ";"};
  Units replaced = {"a", "[", "k"};
  append_guess(replaced, reference, 99);
  EXPECT_THAT(replaced, ElementsAre("a", "[", "k", "]", "=", "b", "[", "j", "]", ";"));
  Units skipped = {"a", "="};
  append_guess(skipped, reference, 99);
  EXPECT_THAT(skipped, ElementsAre("a", "=", "b", "[", "j", "]", ";"));
}

TEST(Guess, RepeatsALineThatHasOutrunItsReferenceUpToTheLimit) {
  Units looping = {"int", "a", ",", "a"};
  append_guess(looping, {"int", "a", ";"}, 7);
  EXPECT_THAT(looping, ElementsAre("int", "a", ",", "a", ",", "a", ","));
}

TEST(Batches, AUnitOutsideTheVocabularyIsKeyedByItsFirstPlace) {
  const TargetVocabulary target({"<pad>", "<unk>", "<s>", "</s>", "="});
  const std::vector examples = {example_of("x = x + y", "x = y z"), example_of("w", "w")};
  const SourceEncoding encoding({}, {}, 0);
  const TranslatorBatch batch = target.batch(
      examples, {{encoding.encode(examples[0].source), encoding.encode(examples[1].source)}});
  EXPECT_THAT(std::span(batch.packing.source_lines).first(8),
              ElementsAre(0, 0, 0, 0, 0, kPadding, 1, kPadding));
  EXPECT_THAT(std::span(batch.source_keys).first(7), ElementsAre(5, 4, 5, 8, 9, kPadId, 11));
  EXPECT_THAT(std::span(batch.next_keys).first(7),
              ElementsAre(5, 4, 9, kUnknownId, kEndId, 11, kEndId));
  EXPECT_THAT(std::span(batch.previous_keys).first(7),
              ElementsAre(kStartId, 5, 4, 9, kUnknownId, kStartId, 11));
}

}  // namespace
}  // namespace nlpt::train
