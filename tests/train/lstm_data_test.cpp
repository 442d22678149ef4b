#include "train/lstm_data.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "text/error.h"
#include "text/words.h"
#include "train/workspace.h"

namespace nlpt::train {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

// Words in capitals are labels.
Pair pair_of(std::string_view tokens, const std::string& code) {
  Pair pair{.code = code};
  for (const std::string_view token : split_words(tokens)) {
    pair.augmented.push_back({.text = std::string(token), .is_label = lower_case(token) != token});
  }
  return pair;
}

TEST(Epochs, EachHasEveryExampleOnceInBatchesOfLikeLength) {
  std::vector<Epochs::Lengths> lengths(22);
  for (int at = 0; at < 22; ++at) lengths[at] = {at < 20 ? at % 5 : 9, 1};
  const Epochs epochs(lengths, 4, 1);
  std::set<std::vector<size_t>> orders;
  for (const int first_step : {13, 1, 7}) {
    std::vector<size_t> order;
    for (int step = first_step; step < first_step + 6; ++step) {
      const std::vector<size_t> batch = epochs.batch(step);
      EXPECT_EQ(batch, Epochs(lengths, 4, 1).batch(step));
      for (const size_t example : batch) EXPECT_EQ(lengths[example], lengths[batch[0]]);
      order.insert(order.end(), batch.begin(), batch.end());
    }
    EXPECT_EQ(order.size(), 22);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), 22);
    EXPECT_TRUE(orders.insert(order).second);
  }
}

TEST(LstmData, TheLengthFilterDoesNotCountLabels) {
  const Recipe recipe{.schedule = {.max_length = 3}};
  const LstmData data(recipe,
                      {pair_of("VB add NN x NN y", "y++;"), pair_of("one two too many", "a"),
                       pair_of("long", "b = c;"), pair_of("end", "}")});
  EXPECT_THAT(data.info().vocabularies.at("source"),
              UnorderedElementsAre("VB", "NN", "add", "x", "y"));
  EXPECT_THROW(LstmData(recipe, {pair_of("end", "}")}), Error);
}

TEST(LstmData, TargetsAreTokensAsWrittenWithoutBlockBraces) {
  const LstmData data({}, {pair_of("say", "} puts(\"a b\") {")});
  EXPECT_THAT(data.info().vocabularies.at("target"),
              ElementsAre("<pad>", "<unk>", "<s>", "</s>", "\"a b\"", "(", ")", "puts"));
  EXPECT_THAT(data.example(pair_of("say", "puts(x)")).target, ElementsAre(7, 5, 1, 6, 3));
}

TEST(LstmData, ALineLeavesTheBatchWhenItsTargetEnds) {
  const LstmExample brief{{1, {5, 6, 5}}, {3}};
  const LstmExample lengthy{{1, {6}}, {8, 9, 3}};
  const LstmBatch batch = lstm_batch({&brief, &lengthy});
  EXPECT_THAT(batch.live, ElementsAre(2, 1, 1));
  EXPECT_THAT(batch.next, ElementsAre(8, 3, 9, 3));
  EXPECT_THAT(batch.previous.rows, ElementsAre(2, 8, 9));
  EXPECT_THAT(batch.previous.places, ElementsAre(0, 0, 1, 2));
  EXPECT_THAT(batch.last_places, ElementsAre(0, 5));
}

TEST(LstmData, SourcesThatBeginAlikeShareTheirPrefixes) {
  const LstmExample first{{1, {5, 6, 7}}, {3}};
  const LstmExample second{{1, {8, 6, 7}}, {3}};
  const LstmExample third{{1, {5, 6, 8}}, {3}};
  const Prefixes prefixes = lstm_batch({&first, &second, &third}).source;
  EXPECT_THAT(prefixes.counts, ElementsAre(2, 2, 3));
  EXPECT_THAT(prefixes.last.rows, ElementsAre(5, 8, 6, 7));
  EXPECT_THAT(prefixes.last.places, ElementsAre(0, 1, 2, 2, 3, 3, 1));
  EXPECT_THAT(prefixes.parents, ElementsAre(0, 0, 0, 1, 0, 1, 0));
  EXPECT_THAT(prefixes.places, ElementsAre(0, 1, 0, 2, 3, 2, 4, 5, 6));
}

class LstmRecipe : public Workspace {
 protected:
  static Recipe read(const std::string& rest) {
    write_atomically("r.toml",
                     "task = 'translator'\narchitecture = 'lstm'\nmodel = 'm'\n"
                     "[[data]]\ngrammar = 'grammar'\nlines = 9\n" +
                         rest);
    return read_recipe("r.toml");
  }
};

TEST_F(LstmRecipe, TheDefaultsAreThePapers) {
  const Recipe recipe = read("");
  EXPECT_EQ(recipe.network.width, 500);
  EXPECT_EQ(recipe.network.encoder_layers, 2);
  EXPECT_EQ(recipe.network.decoder_layers, 2);
  EXPECT_EQ(recipe.schedule.steps, 10'000);
  EXPECT_EQ(recipe.schedule.batch, 64);
  EXPECT_EQ(recipe.schedule.learning_rate, 1);
  EXPECT_EQ(recipe.schedule.dropout, 0.3);
  EXPECT_EQ(recipe.schedule.max_length, 50);
}

TEST_F(LstmRecipe, ASettingThatItWouldIgnoreIsRefused) {
  for (const char* rest : {"weight = 2", "[network]\nffn = 64", "[training]\nwarmup = 0.1",
                           "[variation]\nrename = 0.5"}) {
    EXPECT_THAT([&] { read(rest); }, testing::ThrowsMessage<Error>(HasSubstr("unknown key")));
  }
}

}  // namespace
}  // namespace nlpt::train
