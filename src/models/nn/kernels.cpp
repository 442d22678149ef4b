#include "nn/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>
#include <utility>

#include "nn/dispatch.h"
#include "nn/matrix.h"
#include "nn/model_file.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include "nn/row_kernels-inl.h"
#include "nn/attention_kernels-inl.h"
#include "nn/lstm_kernels-inl.h"
#include "nn/product_kernels-inl.h"
#include "nn/sparse_kernels-inl.h"
// clang-format on

#if HWY_ONCE
namespace nlpt::nn {

void add(std::span<float> to, std::span<const float> values) { NLPT_DISPATCH(Add)(to, values); }

int argmax(std::span<const float> values) { return NLPT_DISPATCH(Argmax)(values); }

size_t find_above(std::span<const float> values, size_t start, float floor) {
  return NLPT_DISPATCH(FindAbove)(values, start, floor);
}

void softmax(std::span<float> values) { NLPT_DISPATCH(Softmax)(values); }

void add_scaled(std::span<float> to, std::span<const float> values, float scale) {
  NLPT_DISPATCH(AddScaledFloats)(to, values, scale);
}

void add_scaled(std::span<float> to, std::span<const int8_t> values, float scale) {
  NLPT_DISPATCH(AddScaledBytes)(to, values, scale);
}

void normalize(std::span<const float> values, const Norm& norm, float* out) {
  NLPT_DISPATCH(Normalize)(values, norm, out);
}

Range quantize(std::span<const float> values, uint8_t* out) {
  return NLPT_DISPATCH(Quantize)(values, out);
}

void relu_sum(std::span<const float> left, std::span<const float> right, float* out) {
  NLPT_DISPATCH(ReluSum)(left, right, out);
}

void add_sparse_product(std::span<const float> values, const SparseWeights& weights, float* out) {
  NLPT_DISPATCH(AddSparseProduct)(values, weights, out);
}

void multiply(const ByteRows& in, const PackedWeights& weights, Store store, float* out,
              size_t stride) {
  NLPT_DISPATCH(Multiply)(in, weights, store, out, stride);
}

void dot_rows(std::span<const float> query, RowList rows, float scale, float* out) {
  NLPT_DISPATCH(DotRows)(query, rows, scale, out);
}

void attend(const Query& query, RowList rows, float* out) {
  NLPT_DISPATCH(Attend)(query, rows, out);
}

void apply_tanh(std::span<float> values) { NLPT_DISPATCH(ApplyTanh)(values); }

void lstm_cell(std::span<const float> gates, std::span<float> cell, float* hidden) {
  NLPT_DISPATCH(LstmCell)(gates, cell, hidden);
}

}  // namespace nlpt::nn
#endif
