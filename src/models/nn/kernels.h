// The vector code around the matrix products, compiled for each instruction set and chosen at run
// time. Each call works on one row, so no result depends on what else is in a batch.
//
// Unless a function says "any length", lengths are multiples of kBlock.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace nlpt::nn {

inline constexpr int kBlock = 16;  // Floats in the widest vector.

// Any length.
void add(std::span<float> to, std::span<const float> values);
// The first of the largest. Any length but 0.
int argmax(std::span<const float> values);
// The first index from `start` whose value exceeds `floor`, or values.size(). Any length.
size_t find_above(std::span<const float> values, size_t start, float floor);
// Any length, in storage that is padded to a multiple of kBlock.
void softmax(std::span<float> values);

void relu_sum(std::span<const float> left, std::span<const float> right, float* out);
void add_scaled(std::span<float> to, std::span<const float> values, float scale);
void add_scaled(std::span<float> to, std::span<const int8_t> values, float scale);

// A layer norm's parameters.
struct Norm {
  std::span<const float> weight;
  std::span<const float> bias;
};
// The length is a multiple of 2 * kBlock.
void normalize(std::span<const float> values, const Norm& norm, float* out);

// The byte q stands for lowest + step * q.
struct Range {
  float lowest = 0;
  float step = 0;
};
// The length is a multiple of 2 * kBlock.
Range quantize(std::span<const float> values, uint8_t* out);

// Quantised rows, `stride` bytes apart.
struct ByteRows {
  const uint8_t* bytes = nullptr;
  size_t stride = 0;
  std::span<const Range> ranges;
};

inline int32_t four_bytes(const uint8_t* from) {
  int32_t four = 0;
  std::memcpy(&four, from, sizeof four);
  return four;
}

// A tile of one or two rows is slow, so the last two tiles share their rows evenly.
inline size_t rows_in_tile(size_t left, size_t most) {
  return left <= most ? left : std::min(most, (left + 1) / 2);
}

inline constexpr int kBlocksInPanel = 4;
struct PackedWeights {
  // For each block of outputs, up to a whole panel, and each four inputs: each output's weights.
  const int32_t* fours = nullptr;
  size_t inputs = 0;
  size_t outputs = 0;
  // For each output, padded to a whole block.
  const float* scale = nullptr;
  const float* scaled_sum = nullptr;  // Of its weights.
  const float* bias = nullptr;
};
enum class Store : uint8_t { kSet, kAdd, kAddRelu };
void multiply(const ByteRows& in, const PackedWeights& weights, Store store, float* out,
              size_t stride);

// A layer's weights by input. Each kSparseGroup outputs are half as many words: word i is 256 times
// weight i, plus weight i + kSparseGroup / 2.
inline constexpr int kSparseGroup = 64;
struct SparseWeights {
  const int16_t* words = nullptr;
  size_t stride = 0;
  std::span<const float> scale;
  std::span<const float> bias;
};
// out += layer(relu(values)), reading only the weights of positive values.
void add_sparse_product(std::span<const float> values, const SparseWeights& weights, float* out);

// Where each of some rows starts. There is at least one.
using RowList = std::span<const float* const>;
// out[r] = scale * (query . row r), in storage that is padded to a multiple of 4.
void dot_rows(std::span<const float> query, RowList rows, float scale, float* out);

// Each head's bias for the distances key - query in [-kBiasReach, kBiasReach]: further than
// the model tells apart, so that a vector of neighbouring keys is one load.
inline constexpr int kBiasReach = 32;
inline constexpr int kBiasRow = 2 * kBiasReach + 1;

struct Query {
  std::span<const float> heads;
  const float* bias = nullptr;  // heads x kBiasRow, or none.
  int position = 0;
};
// Multi-head attention. Each row is a key followed by its value.
void attend(const Query& query, RowList rows, float* out);

void apply_tanh(std::span<float> values);
// Updates `cell` from its input, forget, cell and output gates, which lie end to end.
inline constexpr int kLstmGates = 4;
void lstm_cell(std::span<const float> gates, std::span<float> cell, float* hidden);

}  // namespace nlpt::nn
