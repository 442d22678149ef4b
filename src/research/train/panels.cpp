#include "train/panels.h"

#include <algorithm>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/panels.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/cache_control.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace nlpt::train::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> kFloats;
constexpr size_t kLanes = hn::MaxLanes(kFloats);
constexpr size_t kWidth = 2 * kLanes;
constexpr size_t kMostLines = 6;  // Their sums fill twelve of AVX2's sixteen registers.

size_t PanelWidth() { return kWidth; }

void FillPanel(const Strip& strip, std::span<float> panel) {
  if (strip.columns < kWidth) std::ranges::fill(panel, 0.0F);
  const bool whole = strip.columns == kWidth && strip.column_stride == 1;
  for (size_t row = 0; row < panel.size() / kWidth; ++row) {
    const float* from = strip.values + row * strip.row_stride;
    float* to = &panel[row * kWidth];
    if (whole) {
      hwy::CopyBytes<kWidth * sizeof(float)>(from, to);
      continue;
    }
    for (size_t at = 0; at < strip.columns; ++at) to[at] = from[at * strip.column_stride];
  }
}

struct Tile {
  const float* x;
  const float* panel;
  size_t depth;
  const float* ahead;  // This tile fetches a part of the next panel, a step for each row.
  size_t ahead_step;
  float* out;
  size_t out_stride;
};

template <size_t kLines>
void MultiplyTile(const Tile& tile, size_t lines) {
  if constexpr (kLines > 1) {
    if (lines < kLines) return MultiplyTile<kLines - 1>(tile, lines);
  }
  hn::Vec<decltype(kFloats)> sums[kLines][2];
  // Unless every loop over the sums is unrolled, GCC keeps them in memory.
#pragma GCC unroll 6
  for (size_t line = 0; line < kLines; ++line) sums[line][0] = sums[line][1] = hn::Zero(kFloats);
  for (size_t row = 0; row < tile.depth; ++row) {
    hwy::Prefetch(tile.ahead + row * tile.ahead_step);
    const auto left = hn::LoadU(kFloats, tile.panel + row * kWidth);
    const auto right = hn::LoadU(kFloats, tile.panel + row * kWidth + kLanes);
#pragma GCC unroll 6
    for (size_t line = 0; line < kLines; ++line) {
      const auto value = hn::Set(kFloats, tile.x[line * tile.depth + row]);
      sums[line][0] = hn::MulAdd(value, left, sums[line][0]);
      sums[line][1] = hn::MulAdd(value, right, sums[line][1]);
    }
  }
#pragma GCC unroll 6
  for (size_t line = 0; line < kLines; ++line) {
    hn::StoreU(sums[line][0], kFloats, tile.out + line * tile.out_stride);
    hn::StoreU(sums[line][1], kFloats, tile.out + line * tile.out_stride + kLanes);
  }
}

void MultiplyPanel(std::span<const float> x, std::span<const float> panel, const float* next,
                   float* out, size_t out_stride) {
  const size_t depth = panel.size() / kWidth;
  const size_t lines = x.size() / depth;
  const size_t tiles = hwy::DivCeil(lines, kMostLines);
  for (size_t tile = 0; tile < tiles; ++tile) {
    const size_t first = lines * tile / tiles;
    const size_t step = hwy::DivCeil(kWidth, tiles);
    const float* ahead = next + std::min(tile * step, kWidth - step) * depth;
    MultiplyTile<kMostLines>(
        {&x[first * depth], panel.data(), depth, ahead, step, out + first * out_stride, out_stride},
        lines * (tile + 1) / tiles - first);
  }
}

}  // namespace nlpt::train::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nlpt::train {

HWY_EXPORT(PanelWidth);
size_t panel_width() { return HWY_DYNAMIC_DISPATCH(PanelWidth)(); }

HWY_EXPORT(FillPanel);
void fill_panel(const Strip& strip, std::span<float> panel) {
  HWY_DYNAMIC_DISPATCH(FillPanel)(strip, panel);
}

HWY_EXPORT(MultiplyPanel);
void multiply_panel(std::span<const float> x, std::span<const float> panel, const float* next,
                    float* out, size_t out_stride) {
  HWY_DYNAMIC_DISPATCH(MultiplyPanel)(x, panel, next, out, out_stride);
}

}  // namespace nlpt::train
#endif
