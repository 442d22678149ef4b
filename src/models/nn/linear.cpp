#include "nn/linear.h"

#include <algorithm>
#include <array>

namespace nlpt::nn {
namespace {

Weights read_weights(const ModelFile& file, const std::string& name, int inputs, int outputs) {
  const Weights weights{.values = file.int8s(name + ".weight", {outputs, inputs}),
                        .scale = file.floats(name + ".scale", {outputs}),
                        .bias = file.floats(name + ".bias", {outputs})};
  if (weights.values.empty()) file.refuse("the model's '" + name + "' is empty");
  return weights;
}

}  // namespace

void QuantizedRows::resize(int rows, int columns) {
  bytes_.resize(rows, best_product().row_bytes(columns));
  ranges_.resize(rows);
}

void QuantizedRows::set(int row, std::span<const float> values) {
  ranges_[row] = best_product().quantize(values, bytes_.row(row).data());
}

void QuantizedRows::set_relu_sum(int row, std::span<const float> left,
                                 std::span<const float> right) {
  thread_local Matrix sum;
  sum.resize(1, static_cast<int>(left.size()));
  relu_sum(left, right, sum.row(0).data());
  set(row, sum.row(0));
}

void QuantizedRows::assign(const Matrix& values) {
  resize(values.rows(), values.columns());
  for (int r = 0; r < rows(); ++r) set(r, values.row(r));
}

void QuantizedRows::assign_normalized(const Matrix& values, const Norm& norm) {
  resize(values.rows(), values.columns());
  // A few rows at a time: they stay in the cache, and their reductions overlap.
  constexpr int kAtOnce = 8;
  thread_local Matrix normalized;
  normalized.resize(kAtOnce, values.columns());
  for (int first = 0; first < rows(); first += kAtOnce) {
    const int count = std::min(kAtOnce, rows() - first);
    for (int r = 0; r < count; ++r)
      normalize(values.row(first + r), norm, normalized.row(r).data());
    for (int r = 0; r < count; ++r) set(first + r, normalized.row(r));
  }
}

Linear::Linear(const ModelFile& file, const std::string& name, int inputs, int outputs)
    : outputs_(outputs), product_(best_product().pack(read_weights(file, name, inputs, outputs))) {}

void Linear::apply(const QuantizedRows& in, Matrix& out, Store store) const {
  if (store == Store::kSet) out.resize(in.rows(), outputs_);
  for (int row = 0; row < in.rows();) {
    row += product_->apply(in.from(row), store, out.row(row).data(), out.stride());
  }
}

SparseLinear::SparseLinear(const ModelFile& file, const std::string& name, int inputs, int outputs)
    : weights_(read_weights(file, name, inputs, outputs)), words_(inputs, outputs / 2) {
  constexpr int kHalf = kSparseGroup / 2;
  // A square at a time, in loops of fixed length that the compiler can vectorise.
  for (int group = 0; group < outputs; group += kSparseGroup) {
    for (int first = 0; first < inputs; first += kHalf) {
      std::array<std::array<int16_t, kHalf>, kHalf> square;
      for (int o = 0; o < kHalf; ++o) {
        const int8_t* high = &weights_.values[static_cast<size_t>(group + o) * inputs + first];
        const int8_t* low = high + static_cast<size_t>(kHalf) * inputs;
        for (int i = 0; i < kHalf; ++i) square[o][i] = static_cast<int16_t>(256 * high[i] + low[i]);
      }
      for (int i = 0; i < kHalf; ++i) {
        int16_t* words = &words_.row(first + i)[group / 2];
        for (int o = 0; o < kHalf; ++o) words[o] = square[o][i];
      }
    }
  }
}

void SparseLinear::add(std::span<const float> in, std::span<float> out) const {
  const SparseWeights weights{words_.row(0).data(), words_.stride(), weights_.scale, weights_.bias};
  add_sparse_product(in, weights, out.data());
}

}  // namespace nlpt::nn
