// The product for processors with AVX2 but no VNNI. To widen each pair of byte products
// to 32 bits would take a second multiplication. Here a 16-bit lane sums 16 products first.
//
// The sums are still exact. A lane's inputs are scaled to a length of at most 90, and its weights
// have one of at most 364, so their dot product fits (Cauchy and Schwarz). Weights are stored plus
// 128, since the instruction wants one side unsigned; a lane starts at -128 times the sum of its
// inputs, and may wrap round on its way.
//
// Highway 1.0.3 has no such instruction, so this file uses intrinsics.
#ifdef __x86_64__
#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

#include "nn/product.h"

#define NLPT_AVX2 [[gnu::target("avx2,fma")]]
#define NLPT_UNROLL _Pragma("GCC unroll 12")

namespace nlpt::nn {
namespace {

// Of each four inputs in a run, the first two go to one lane and the others to a second.
constexpr int kRun = 32;
constexpr int kRunBytes = kRun + 4;  // The inputs, and where their two lanes start.
constexpr int kPanel = 16;           // Outputs in two vectors.
constexpr int kTileRows = 6;

// Rounding 16 values lengthens them by at most 2.
constexpr float kInputLength = 88;
constexpr float kWeightLength = 362;
static_assert((kInputLength + 2) * (kWeightLength + 2) <= INT16_MAX);
// Nor does one pair of products saturate.
static_assert(1.415F * (kInputLength + 2) * UINT8_MAX <= INT16_MAX);

NLPT_AVX2 inline __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

NLPT_AVX2 inline __m256i repeat_four_bytes(const uint8_t* from) {
  return _mm256_set1_epi32(four_bytes(from));
}

// The greatest squared length of a lane.
NLPT_AVX2 inline float longest_lane(std::span<const float> values) {
  __m128 longest = _mm_setzero_ps();
  for (size_t first = 0; first < values.size(); first += size_t{2} * kRun) {
    __m256 one = _mm256_setzero_ps();
    __m256 other = one;
    NLPT_UNROLL
    for (size_t i = 0; i < kRun; i += 8) {
      const __m256 left = _mm256_loadu_ps(&values[first + i]);
      const __m256 right = _mm256_loadu_ps(&values[first + kRun + i]);
      one = _mm256_fmadd_ps(left, left, one);
      other = _mm256_fmadd_ps(right, right, other);
    }
    const __m256 halves = _mm256_add_ps(_mm256_shuffle_ps(one, other, 0b10'00'10'00),
                                        _mm256_shuffle_ps(one, other, 0b11'01'11'01));
    longest = _mm_max_ps(
        longest, _mm_add_ps(_mm256_castps256_ps128(halves), _mm256_extractf128_ps(halves, 1)));
  }
  longest = _mm_max_ps(longest, _mm_movehl_ps(longest, longest));
  return _mm_cvtss_f32(_mm_max_ss(longest, _mm_movehdup_ps(longest)));
}

// Rounds a run of values to signed bytes.
NLPT_AVX2 inline __m256i to_bytes(const float* values, __m256 scale) {
  __m256i whole[4];
  NLPT_UNROLL
  for (size_t i = 0; i < 4; ++i) {
    whole[i] = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(values + 8 * i), scale));
  }
  const __m256i mixed = _mm256_packs_epi16(_mm256_packs_epi32(whole[0], whole[1]),
                                           _mm256_packs_epi32(whole[2], whole[3]));
  return _mm256_permutevar8x32_epi32(mixed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

NLPT_AVX2 Range quantize_runs(std::span<const float> values, uint8_t* out) {
  const float length = std::sqrt(std::max(longest_lane(values), 1e-30F));
  const __m256 scale = _mm256_set1_ps(kInputLength / length);
  for (size_t first = 0; first < values.size(); first += kRun, out += kRunBytes) {
    const __m256i bytes = to_bytes(&values[first], scale);
    const __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi8(INT8_MIN), bytes);
    __m128i sum = _mm_add_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    sum = _mm_add_epi16(sum, _mm_unpackhi_epi64(sum, sum));
    sum = _mm_add_epi16(sum, _mm_srli_epi64(sum, 32));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), bytes);
    _mm_storeu_si32(out + kRun, _mm_sub_epi16(_mm_setzero_si128(), sum));
  }
  return {.step = length / kInputLength};
}

// Copies one output's weights, shrunk if a lane of them is too long. Returns what they lost in
// size.
NLPT_AVX2 float fit_lanes(std::span<const int8_t> weights, std::span<float> room, int8_t* out) {
  for (size_t i = 0; i < weights.size(); i += 8) {
    const __m256i whole = _mm256_cvtepi8_epi32(_mm_loadu_si64(&weights[i]));
    _mm256_storeu_ps(&room[i], _mm256_cvtepi32_ps(whole));
  }
  const float length = std::sqrt(longest_lane(room));
  if (length <= kWeightLength) {
    std::copy_n(weights.data(), weights.size(), out);
    return 1;
  }
  const float factor = std::floor(INT8_MAX * kWeightLength / length) / INT8_MAX;
  for (size_t i = 0; i < weights.size(); ++i) out[i] = std::lrint(room[i] * factor);
  return 1 / factor;
}

class Avx2Product : public Product {
 public:
  explicit Avx2Product(const Weights& weights)
      : runs_(weights.inputs() / kRun),
        panels_(round_up(weights.outputs(), kPanel) / kPanel, weights.inputs() * kPanel),
        scales_(2, panels_.rows() * kPanel) {
    scales_.fill(0);
    copy_row(weights.bias, scales_.row(1));
    std::ranges::fill(panels_.row(panels_.rows() - 1), 0);
    const size_t inputs = weights.inputs();
    std::vector<float> room(inputs);
    std::vector<int8_t> fitted(inputs);
    for (int o = 0; o < weights.outputs(); ++o) {
      const auto values = weights.values.subspan(o * inputs, inputs);
      scales_.row(0)[o] = weights.scale[o] * fit_lanes(values, room, fitted.data());
      uint8_t* to = &panels_.row(o / kPanel)[size_t{4} * (o % kPanel)];
      for (size_t i = 0; i < inputs; i += 4) {
        uint32_t four = 0;
        std::memcpy(&four, &fitted[i], sizeof four);
        four ^= 0x80808080;  // Adds 128 to each.
        std::memcpy(to + i * kPanel, &four, sizeof four);
      }
    }
  }

  int apply(const ByteRows& in, Store store, float* out, size_t stride) const override {
    static constexpr std::array kTiles{&Avx2Product::tile<1>, &Avx2Product::tile<2>,
                                       &Avx2Product::tile<3>, &Avx2Product::tile<4>,
                                       &Avx2Product::tile<5>, &Avx2Product::tile<kTileRows>};
    const size_t rows = rows_in_tile(in.ranges.size(), kTileRows);
    (this->*kTiles[rows - 1])(in, store, out, stride);
    return static_cast<int>(rows);
  }

 private:
  // Adds one run of each row, times a panel's weights for that run, to `totals`.
  template <size_t kRows>
  NLPT_AVX2 static void add_run(const uint8_t* run, size_t stride, const uint8_t* weights,
                                volatile __m256i (&totals)[kRows][2]) {
    __m256i lanes[kRows][2];
    NLPT_UNROLL
    for (size_t r = 0; r < kRows; ++r) {
      lanes[r][0] = lanes[r][1] = repeat_four_bytes(run + r * stride + kRun);
    }
    NLPT_UNROLL
    for (size_t i = 0; i < kRun; i += 4) {
      NLPT_UNROLL
      for (size_t r = 0; r < kRows; ++r) {
        const __m256i inputs = repeat_four_bytes(run + r * stride + i);
        NLPT_UNROLL
        for (size_t v = 0; v < 2; ++v) {
          const __m256i pairs = _mm256_maddubs_epi16(load(weights + i * kPanel + 32 * v), inputs);
          lanes[r][v] = _mm256_add_epi16(lanes[r][v], pairs);
          asm volatile("" : "+x"(lanes[r][v]));  // Regrouped, these sums outgrow the registers.
        }
      }
    }
    NLPT_UNROLL
    for (size_t r = 0; r < kRows; ++r) {
      NLPT_UNROLL
      for (size_t v = 0; v < 2; ++v) {
        const __m256i both = _mm256_madd_epi16(lanes[r][v], _mm256_set1_epi16(1));
        totals[r][v] = _mm256_add_epi32(totals[r][v], both);
      }
    }
  }

  template <size_t kRows>
  NLPT_AVX2 void tile(ByteRows in, Store store, float* out, size_t stride) const {
    const float* scales = scales_.row(0).data();
    const float* biases = scales_.row(1).data();
    const __m256 floor =
        _mm256_set1_ps(store == Store::kAddRelu ? 0 : -std::numeric_limits<float>::infinity());
    for (int panel = 0; panel < panels_.rows(); ++panel) {
      volatile __m256i totals[kRows][2];  // In memory, since the lanes need the registers.
      NLPT_UNROLL
      for (size_t i = 0; i < 2 * kRows; ++i) totals[i / 2][i % 2] = _mm256_setzero_si256();
      const uint8_t* weights = panels_.row(panel).data();
      for (size_t run = 0; run < runs_; ++run) {
        add_run(in.bytes + run * kRunBytes, in.stride, weights + run * kRun * kPanel, totals);
      }
      NLPT_UNROLL
      for (size_t v = 0; v < 2; ++v) {
        const size_t o = static_cast<size_t>(panel) * kPanel + 8 * v;
        const __m256 scale = _mm256_loadu_ps(scales + o);
        const __m256 bias = _mm256_loadu_ps(biases + o);
        NLPT_UNROLL
        for (size_t r = 0; r < kRows; ++r) {
          const __m256 step = _mm256_mul_ps(scale, _mm256_set1_ps(in.ranges[r].step));
          __m256 value = _mm256_fmadd_ps(_mm256_cvtepi32_ps(totals[r][v]), step, bias);
          value = _mm256_max_ps(value, floor);
          float* to = out + r * stride + o;
          _mm256_storeu_ps(
              to, store == Store::kSet ? value : _mm256_add_ps(value, _mm256_loadu_ps(to)));
        }
      }
    }
  }

  size_t runs_;
  Grid<uint8_t> panels_;  // For each four inputs in turn, the four weights of each output.
  Matrix scales_;         // Each output's scale, and its bias.
};

}  // namespace

constinit const ProductKind kAvx2Product{
    .row_bytes = [](int columns) { return columns / kRun * kRunBytes; },
    .quantize = quantize_runs,
    .pack = [](const Weights& weights) -> std::unique_ptr<Product> {
      return std::make_unique<Avx2Product>(weights);
    }};

}  // namespace nlpt::nn
#endif
