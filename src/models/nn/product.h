// The int8 matrix product under Linear. Each way to compute it has its own bytes for rows and for
// weights. Sums are exact in each, so a row's result does not depend on the rows beside it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "nn/kernels.h"
#include "nn/matrix.h"

namespace nlpt::nn {

// A linear layer as the model file has it.
struct Weights {
  std::span<const int8_t> values;  // Outputs by inputs.
  std::span<const float> scale;    // One for each output, as is the bias.
  std::span<const float> bias;

  int outputs() const { return static_cast<int>(scale.size()); }
  int inputs() const { return static_cast<int>(values.size() / scale.size()); }
};

// One layer's packed weights. Any number of threads may use them at once.
class Product {
 public:
  static constexpr int kMostRows = 48;

  virtual ~Product() = default;
  // Takes from 1 to kMostRows rows from the start of `in`, and returns how many.
  virtual int apply(const ByteRows& in, Store store, float* out, size_t stride) const = 0;
};

struct ProductKind {
  int (*row_bytes)(int columns);
  Range (*quantize)(std::span<const float> values, uint8_t* out);
  std::unique_ptr<Product> (*pack)(const Weights& weights);
};

extern const ProductKind kByteProduct;
#ifdef __x86_64__
extern const ProductKind kAvx2Product;
#endif

// The fastest on this processor.
const ProductKind& best_product();

}  // namespace nlpt::nn
