#include "nn/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>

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
#include "nn/sparse_kernels-inl.h"
// clang-format on

#if HWY_ONCE
namespace nlpt::nn {

HWY_EXPORT(Add);
void add(std::span<float> to, std::span<const float> values) {
  HWY_DYNAMIC_DISPATCH(Add)(to, values);
}

HWY_EXPORT(Argmax);
int argmax(std::span<const float> values) { return HWY_DYNAMIC_DISPATCH(Argmax)(values); }

HWY_EXPORT(FindAbove);
size_t find_above(std::span<const float> values, size_t start, float floor) {
  return HWY_DYNAMIC_DISPATCH(FindAbove)(values, start, floor);
}

HWY_EXPORT(Softmax);
void softmax(std::span<float> values) { HWY_DYNAMIC_DISPATCH(Softmax)(values); }

HWY_EXPORT(AddScaledFloats);
void add_scaled(std::span<float> to, std::span<const float> values, float scale) {
  HWY_DYNAMIC_DISPATCH(AddScaledFloats)(to, values, scale);
}

HWY_EXPORT(AddScaledBytes);
void add_scaled(std::span<float> to, std::span<const int8_t> values, float scale) {
  HWY_DYNAMIC_DISPATCH(AddScaledBytes)(to, values, scale);
}

HWY_EXPORT(Normalize);
void normalize(std::span<const float> values, const Norm& norm, float* out) {
  HWY_DYNAMIC_DISPATCH(Normalize)(values, norm, out);
}

HWY_EXPORT(Quantize);
Range quantize(std::span<const float> values, int levels, uint8_t* out) {
  return HWY_DYNAMIC_DISPATCH(Quantize)(values, levels, out);
}

HWY_EXPORT(ReluSum);
void relu_sum(std::span<const float> left, std::span<const float> right, float* out) {
  HWY_DYNAMIC_DISPATCH(ReluSum)(left, right, out);
}

HWY_EXPORT(AddSparseProduct);
void add_sparse_product(std::span<const float> values, const SparseWeights& weights, float* out) {
  HWY_DYNAMIC_DISPATCH(AddSparseProduct)(values, weights, out);
}

HWY_EXPORT(Dequantize);
void dequantize(const Sums& sums, const OutputScales& scales, Store store, float* out,
                size_t stride) {
  HWY_DYNAMIC_DISPATCH(Dequantize)(sums, scales, store, out, stride);
}

HWY_EXPORT(DotRows);
void dot_rows(std::span<const float> query, RowList rows, float scale, float* out) {
  HWY_DYNAMIC_DISPATCH(DotRows)(query, rows, scale, out);
}

HWY_EXPORT(Attend);
void attend(const Query& query, RowList rows, float* out) {
  HWY_DYNAMIC_DISPATCH(Attend)(query, rows, out);
}

HWY_EXPORT(ApplyTanh);
void apply_tanh(std::span<float> values) { HWY_DYNAMIC_DISPATCH(ApplyTanh)(values); }

HWY_EXPORT(LstmCell);
void lstm_cell(std::span<const float> gates, std::span<float> cell, float* hidden) {
  HWY_DYNAMIC_DISPATCH(LstmCell)(gates, cell, hidden);
}

}  // namespace nlpt::nn
#endif
