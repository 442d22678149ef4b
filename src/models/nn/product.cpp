#include "nn/product.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "nn/dispatch.h"

namespace nlpt::nn {
namespace {

class ByteProduct : public Product {
 public:
  explicit ByteProduct(const Weights& weights)
      : fours_(round_up(weights.outputs(), kBlocksInPanel * kBlock) / kBlock,
               weights.inputs() / 4 * kBlock),
        scales_(3, weights.outputs()) {
    const size_t inputs = weights.inputs();
    packed_ = {fours_.row(0).data(),  inputs,
               weights.scale.size(),  scales_.row(0).data(),
               scales_.row(1).data(), scales_.row(2).data()};
    for (int block = weights.outputs() / kBlock; block < fours_.rows(); ++block)
      std::ranges::fill(fours_.row(block), 0);
    for (int o = 0; o < weights.outputs(); ++o) {
      const int8_t* from = &weights.values[o * inputs];
      int32_t* to = &fours_.row(o / kBlock)[o % kBlock];
      for (size_t i = 0; i < inputs; i += 4) std::memcpy(to + i * (kBlock / 4), from + i, 4);
    }
    scales_.fill(0);
    copy_row(weights.scale, scales_.row(0));
    // The scaled sums are what a row of ones gives, with no bias.
    const std::vector<uint8_t> ones(inputs, 1);
    const Range whole{.step = 1};
    multiply({ones.data(), 0, {&whole, 1}}, packed_, Store::kSet, scales_.row(1).data(), 0);
    copy_row(weights.bias, scales_.row(2));
  }

  int apply(const ByteRows& in, Store store, float* out, size_t stride) const override {
    const size_t rows = std::min<size_t>(kMostRows, in.ranges.size());
    multiply({in.bytes, in.stride, in.ranges.first(rows)}, packed_, store, out, stride);
    return static_cast<int>(rows);
  }

 private:
  Grid<int32_t> fours_;
  Matrix scales_;
  PackedWeights packed_;
};

}  // namespace

constinit const ProductKind kByteProduct{
    .row_bytes = [](int columns) { return columns; },
    .quantize = quantize,
    .pack = [](const Weights& weights) -> std::unique_ptr<Product> {
      return std::make_unique<ByteProduct>(weights);
    }};

const ProductKind& best_product() {
#ifdef __x86_64__
  static const bool sums_in_16_bits = vectors_in_use() >= Vectors::avx2 && !has_vnni();
  if (sums_in_16_bits) return kAvx2Product;
#endif
  return kByteProduct;
}

}  // namespace nlpt::nn
