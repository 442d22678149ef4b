// Holds the int8 runtime to the trainer's float forward pass. The trainer runs in a process of its
// own, so that this test builds without LibTorch.
#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/process.h"
#include "nn/decoder.h"
#include "nn/each_width.h"
#include "nn/encoder.h"
#include "nn/lstm.h"
#include "syntax/parser.h"
#include "syntax/parser_vocabulary.h"
#include "syntax/role_label.h"
#include "syntax/role_tagger.h"
#include "text/files.h"
#include "translate/translator.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;
using Rows = std::vector<std::vector<float>>;

// Above what rounding to bytes gives, and below what a wrong scale or distance does.
constexpr float kMemoryTolerance = 0.15F;
constexpr float kLogitTolerance = 0.15F;

nlohmann::json read_cases(const fs::path& path) { return nlohmann::json::parse(read_bytes(path)); }

void expect_same_memory(const nn::Matrix& memory, const Rows& expected) {
  ASSERT_EQ(memory.rows(), expected.size());
  for (int r = 0; r < memory.rows(); ++r) {
    for (int c = 0; c < memory.columns(); ++c) {
      ASSERT_NEAR(memory.row(r)[c], expected[r][c], kMemoryTolerance) << "position " << r;
    }
  }
}

// `separate` has the vocabulary's entries, then one for each source position.
void expect_same_units(std::span<const float> merged, const std::vector<float>& separate,
                       const nn::Copies& copies) {
  std::vector<float> expected(separate.begin(), separate.end() - std::ssize(copies));
  const size_t vocabulary = expected.size();
  expected.resize(merged.size());
  for (size_t i = 0; i < copies.size(); ++i) expected[copies[i]] += separate[vocabulary + i];
  for (size_t unit = 0; unit < merged.size(); ++unit) {
    ASSERT_NEAR(std::log(merged[unit] + 1e-9F), std::log(expected[unit] + 1e-9F), kLogitTolerance)
        << "unit " << unit;
  }
}

void expect_translator_parity(const fs::path& folder) {
  const nn::ModelFile file(folder / "translator.safetensors", "translator");
  const nn::Encoder encoder(file);
  const nn::Decoder decoder(file);
  const nlohmann::json cases = read_cases(folder / "translator.json");
  ASSERT_FALSE(cases.empty());
  nn::with_each_width([&] {
    for (const nlohmann::json& line : cases) {
      const nn::Features features{line.at("per_token"), line.at("ids")};
      const nn::Copies copies = line.at("copies");
      nn::Matrix memory = encoder.encode({&features, 1});
      expect_same_memory(memory, line.at("memory"));
      nn::Decoding decoding;
      decoding.start(decoder, std::move(memory), {copies});
      nn::Prefix prefix;
      for (size_t time = 0; time < line.at("units").size(); ++time) {
        expect_same_units(decoding.step({&prefix, 1}).row(0), line.at("probabilities")[time],
                          copies);
        prefix.unit = line.at("units")[time];
      }
    }
  });
}

// The stored probabilities are by time, and then by line while its target lasts. The prefixes are
// put in the opposite order at each step, so that each must find its parent.
void expect_lstm_steps(nn::Stepper& decoding, const nlohmann::json& stored) {
  std::vector<nn::Prefix> prefixes;
  prefixes.reserve(stored.at("targets").size());
  for (int line = 0; line < std::ssize(stored.at("targets")); ++line) prefixes.push_back({line});
  for (size_t time = 0; !prefixes.empty(); ++time) {
    const nn::Matrix& probabilities = decoding.step(prefixes);
    std::vector<nn::Prefix> next;
    for (int row = probabilities.rows() - 1; row >= 0; --row) {
      const int line = prefixes[row].line;
      const std::vector<float> expected = stored.at("probabilities").at(time).at(line);
      ASSERT_EQ(probabilities.columns(), expected.size());
      for (size_t unit = 0; unit < expected.size(); ++unit) {
        ASSERT_NEAR(std::log(probabilities.row(row)[unit]), std::log(expected[unit]),
                    kLogitTolerance);
      }
      const int32_t unit = stored.at("targets").at(line).at(time);
      if (unit != nn::kEndUnit) next.push_back({line, row, unit});
    }
    prefixes = next;
  }
}

void expect_lstm_parity(const fs::path& folder) {
  const nn::ModelFile file(folder / "lstm.safetensors", "translator");
  const nn::Lstm lstm(file);
  const nlohmann::json stored = read_cases(folder / "lstm.json");
  std::vector<nn::Features> sources;
  for (const nlohmann::json& ids : stored.at("sources")) sources.push_back({2, ids});
  nn::with_each_width([&] {
    nn::LstmDecoding decoding;
    decoding.start(lstm, sources);
    expect_lstm_steps(decoding, stored);
    expect_lstm_steps(decoding, stored);  // A search may start the same sources afresh.
  });
}

// Near ties may fall either way, so each role is judged by the trainer's logits.
void expect_tagger_parity(const fs::path& folder) {
  const fs::path model = folder / "roles.safetensors";
  const std::vector<std::string> labels = nn::ModelFile(model, "role tagger").vocabulary("tags");
  const nlohmann::json cases = read_cases(folder / "roles.json");
  const std::vector<std::vector<std::string>> lines = cases.at("lines");
  const Rows logits = cases.at("logits");
  const std::vector<std::vector<Role>> roles = RoleTagger(model).roles(lines);
  std::size_t row = 0;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t at = 0; at < lines[line].size(); ++at, ++row) {
      const auto label = std::ranges::find(labels, to_label(roles[line][at], lines[line][at]));
      EXPECT_NEAR(logits[row].at(label - labels.begin()), std::ranges::max(logits[row]),
                  kLogitTolerance);
    }
  }
  EXPECT_EQ(row, logits.size());
}

// The fixture is never rewritten: a new format gets a folder of its own.
TEST(FormatOne, StillOpensAndGivesWhatItsTrainerGave) {
  const fs::path folder = NLPT_SOURCE_DIR "/tests/data/format-1";
  expect_translator_parity(folder);
  expect_lstm_parity(folder);
  EXPECT_NO_THROW(Translator(folder / "translator.safetensors", ""));
}

class Parity : public testing::Test {
 protected:
  void SetUp() override {
    const std::string trainer = NLPT_BINARY_DIR "/forward_pass";
    if (!fs::exists(trainer)) GTEST_SKIP() << "the trainer is not built: it needs LibTorch";
    const ProcessResult run = run_process({.arguments = {trainer, folder_.path()}});
    ASSERT_TRUE(run.succeeded()) << run.errors;
  }

  TemporaryFolder folder_;
};

TEST_F(Parity, TheTranslatorGivesTheTrainersProbabilities) {
  expect_translator_parity(folder_.path());
}

TEST_F(Parity, TheLstmGivesTheTrainersProbabilities) { expect_lstm_parity(folder_.path()); }

// The trainer works out its recurrent weights' gradients by itself, outside the time loop.
TEST_F(Parity, TheLstmsGradientsAreTheSlopesOfItsLoss) {
  const nlohmann::json slopes = read_cases(folder_.path() / "lstm-slopes.json");
  ASSERT_FALSE(slopes.empty());
  for (const auto& [name, pair] : slopes.items()) {
    const double by_trial = pair[1];
    EXPECT_NE(by_trial, 0) << name;
    EXPECT_NEAR(pair[0], by_trial, 1e-4 * std::abs(by_trial)) << name;
  }
}

TEST_F(Parity, TheTaggersRolesAreAsGoodAsTheTrainersBest) { expect_tagger_parity(folder_.path()); }

// Near ties may fall either way, so the tree is judged by the trainer's logits.
TEST_F(Parity, TheParsersTreeIsAsGoodAsTheTrainersBest) {
  const fs::path model = folder_.path() / "parser.safetensors";
  const nn::ModelFile file(model, "parser");
  const ParserVocabulary vocabulary(file.vocabulary("words"), file.vocabulary("tags"),
                                    file.vocabulary("labels"));
  const nlohmann::json line = read_cases(folder_.path() / "parser.json").at(0);
  const std::vector<std::string> words = line.at("words");
  const Rows tags = line.at("tags");
  const Rows labels = line.at("labels");
  const ParserExample ours = vocabulary.example(Parser(model).parse({words})[0]);

  const int count = static_cast<int>(words.size());
  Chart chart(count);
  std::vector<Rows> logits(count, Rows(count));
  for (int first = 0, span = 0; first < count; ++first) {
    EXPECT_NEAR(tags[first][ours.tags[first]], std::ranges::max(tags[first]), kLogitTolerance);
    for (int last = first; last < count; ++last) {
      chart.score(first, last, logits[first][last] = labels.at(span++));
    }
  }
  const auto worth = [&](const std::vector<Phrase>& phrases) {
    float sum = 0;
    for (const auto [first, last, label] : phrases) {
      sum += logits[first][last][label] - logits[first][last][0];
    }
    return sum;
  };
  EXPECT_NEAR(worth(ours.phrases), worth(chart.best_phrases()), kLogitTolerance);
}

}  // namespace
}  // namespace nlpt
