// A linear layer as an int8 matrix product.
//
//   QuantizedRows rows;
//   rows.assign(memory);
//   Linear(file, "parser.tags", width, tags).apply(rows, logits);
//
// Each row is quantised by its own values, so a row's result is the same in any batch.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "nn/kernels.h"
#include "nn/matrix.h"
#include "nn/model_file.h"
#include "nn/product.h"

namespace nlpt::nn {

// A linear layer's input. Columns are a multiple of 64.
class QuantizedRows {
 public:
  void resize(int rows, int columns);
  void set(int row, std::span<const float> values);
  void set_relu_sum(int row, std::span<const float> left, std::span<const float> right);

  void assign(const Matrix& values);
  void assign_normalized(const Matrix& values, const Norm& norm);

  int rows() const { return static_cast<int>(ranges_.size()); }
  ByteRows from(int first) const {
    return {bytes_.row(first).data(), bytes_.stride(), std::span(ranges_).subspan(first)};
  }

 private:
  Grid<uint8_t> bytes_;
  std::vector<Range> ranges_;
};

// Any number of threads may apply one layer at once.
class Linear {
 public:
  Linear(const ModelFile& file, const std::string& name, int inputs, int outputs);

  // `out` is resized, unless `store` adds to it.
  void apply(const QuantizedRows& in, Matrix& out, Store store = Store::kSet) const;

  // Calls `use(row, outputs)` for each row, while its outputs are in the cache.
  template <typename Use>
  void for_each_row(const QuantizedRows& in, Use use) const {
    thread_local Matrix tile;
    tile.resize(Product::kMostRows, outputs_);
    for (int row = 0; row < in.rows();) {
      const int taken =
          product_->apply(in.from(row), Store::kSet, tile.row(0).data(), tile.stride());
      for (int r = 0; r < taken; ++r) use(row++, tile.row(r));
    }
  }

  int outputs() const { return outputs_; }

 private:
  int outputs_;
  std::shared_ptr<const Product> product_;
};

// The layer after a ReLU, five in six of whose inputs are zero. Its outputs are a multiple of 64.
class SparseLinear {
 public:
  SparseLinear(const ModelFile& file, const std::string& name, int inputs, int outputs);

  // out += layer(relu(in))
  void add(std::span<const float> in, std::span<float> out) const;

 private:
  Weights weights_;
  Grid<int16_t> words_;  // As SparseWeights has them.
};

}  // namespace nlpt::nn
