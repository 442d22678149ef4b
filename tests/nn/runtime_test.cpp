#include <gtest/gtest.h>

#include <random>

#include "nn/decoder.h"
#include "nn/each_width.h"
#include "nn/encoder.h"
#include "nn/parallel.h"
#include "nn/random_model.h"
#include "nn/task_queue.h"
#include "text/cancellable.h"
#include "text/error.h"
#include "text/files.h"

namespace nlpt::nn {
namespace {

constexpr int kVocabulary = 21;

std::vector<float> copy(std::span<const float> row) { return {row.begin(), row.end()}; }

ModelFile saved(const ModelWriter& writer) {
  const TemporaryFolder folder;
  writer.write(folder.path() / "model");
  return {folder.path() / "model", "translator"};
}

TEST(Kernels, SearchesFindTheFirstAtAnyLength) {
  with_each_width([&] {
    for (size_t size = 1; size < 40; ++size) {
      for (size_t at = 0; at < size; ++at) {
        std::vector<float> values(size, -2);
        values[at] = values.back() = -1;
        ASSERT_EQ(argmax(values), at);
        ASSERT_EQ(find_above(values, at / 2, -2), at);
        ASSERT_EQ(find_above(values, 0, -1), size);
      }
    }
  });
}

class Runtime : public testing::Test {
 protected:
  Runtime() {
    std::mt19937 random(2);
    for (const int length : {1, 5, 16, 17, 40, 3}) {
      Features& features = sources_.emplace_back(Features{.per_token = 2});
      Copies& copies = copies_.emplace_back();
      for (int i = 0; i < 2 * length; ++i) features.ids.push_back(random() % 50);
      for (int i = 0; i < length; ++i) copies.push_back(i % 3 == 0 ? kVocabulary : 4 + i % 5);
    }
  }

  // The distribution after `units`, with no other prefix in the batch.
  std::vector<float> alone(int line, const std::vector<int32_t>& units) const {
    Decoding decoding;
    decoding.start(decoder_, encoder_.encode({&sources_[line], 1}), {copies_[line]});
    const Matrix* last = &decoding.step(std::vector<Prefix>(1));
    for (const int32_t unit : units) last = &decoding.step(std::vector<Prefix>{{.unit = unit}});
    return copy(last->row(0).first(kVocabulary + copies_[line].size()));
  }

  ModelFile file_ = saved(RandomModel({.kind = "translator"}, 50, kVocabulary).writer());
  Encoder encoder_{file_};
  Decoder decoder_{file_};
  std::vector<Features> sources_;
  std::vector<Copies> copies_;
};

TEST_F(Runtime, AReorderedBatchGivesEachPrefixTheBitsThatItHasAlone) {
  Decoding decoding;
  decoding.start(decoder_, encoder_.encode(sources_), copies_);
  std::vector<Prefix> prefixes(sources_.size());
  for (int line = 0; line < std::ssize(sources_); ++line) prefixes[line].line = line;
  std::vector<std::vector<int32_t>> units(prefixes.size());
  std::mt19937 random(3);
  for (int time = 0; time < 20; ++time) {
    const Matrix& probabilities = decoding.step(prefixes);
    for (int row = 0; row < probabilities.rows(); ++row) {
      std::vector<float> expected = alone(prefixes[row].line, units[row]);
      expected.resize(probabilities.columns());
      ASSERT_EQ(copy(probabilities.row(row)), expected) << "step " << time;
    }
    std::vector<Prefix> next;
    std::vector<std::vector<int32_t>> next_units;
    for (size_t count = 5 + random() % 35; count > 0; --count) {
      const int parent = static_cast<int>(random() % prefixes.size());
      next.push_back({prefixes[parent].line, parent, static_cast<int32_t>(4 + random() % 18)});
      next_units.emplace_back(units[parent]).push_back(next.back().unit);
    }
    prefixes = next;
    units = next_units;
  }
}

TEST_F(Runtime, ThreadsThatShareTheWeightsGetTheSameBits) {
  const std::vector<float> expected = alone(4, {5, 6, kVocabulary});
  parallel_for(64, 4, [&](size_t) { EXPECT_EQ(alone(4, {5, 6, kVocabulary}), expected); });
}

TEST_F(Runtime, AnIdOutsideTheEmbeddingIsRefused) {
  sources_[0].ids[0] = 50;
  EXPECT_THROW(encoder_.encode(sources_), Error);
}

TEST(Parallel, RunsEachTaskOnceAndRethrows) {
  std::vector<int> runs(100);
  parallel_for(runs.size(), 3, [&](size_t i) { ++runs[i]; });
  EXPECT_EQ(runs, std::vector(100, 1));
  EXPECT_THROW(parallel_for(9, 3, [](size_t) { throw Error("failed"); }), Error);
}

TEST(Parallel, EveryThreadHeedsTheCallersCancelling) {
  const std::atomic<bool> cancel = true;
  std::atomic<int> finished = 0;
  const auto task = [&](size_t) {
    give_up_if_cancelled();
    ++finished;
  };
  {
    const Cancellable cancellable({&cancel});
    EXPECT_THROW(parallel_for(90, 3, task), Error);
    EXPECT_EQ(finished, 0);
  }
  parallel_for(90, 3, task);
  EXPECT_EQ(finished, 90);
}

TEST(TaskQueue, OnAnyThreadsTheOldestTaskIsDoneOrItsErrorIsRethrown) {
  for (const int threads : {1, 3}) {
    std::vector<int> runs(50);
    TaskQueue queue(threads);
    for (int& count : runs) queue.push([&count] { ++count; });
    queue.push([] { throw Error("failed"); });
    for (const int& count : runs) {
      queue.finish_oldest();
      EXPECT_EQ(count, 1);
    }
    EXPECT_THROW(queue.finish_oldest(), Error);
  }
}

TEST(TaskQueue, OneThreadDoesNoTaskBeforeItIsWanted) {
  int done = 0;
  {
    TaskQueue queue(1);
    for (int task = 0; task < 5; ++task) queue.push([&] { ++done; });
    queue.finish_oldest();
  }
  EXPECT_EQ(done, 1);
}

TEST(Parallel, BatchesGoLongestFirstAndGiveEachThreadOne) {
  using Batches = std::vector<std::vector<size_t>>;
  const std::vector<int> lengths{10, 90, 50, 60};
  EXPECT_EQ(batches_by_length(lengths, 80, 1), (Batches{{1}, {3, 2}, {0}}));
  EXPECT_EQ(batches_by_length(lengths, 1000, 1), (Batches{{1, 3, 2, 0}}));
  EXPECT_EQ(batches_by_length(lengths, 1000, 2), (Batches{{1, 3}, {2, 0}}));
}

}  // namespace
}  // namespace nlpt::nn
