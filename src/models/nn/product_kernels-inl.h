// The product of unsigned and signed bytes, four to a lane. kernels.cpp includes this after
// row_kernels-inl.h, once for each instruction set, so it has no include guard.

HWY_BEFORE_NAMESPACE();
namespace nlpt::nn::HWY_NAMESPACE {

using Sum = hn::Vec<Ints>;

// A tile's sums fill most of the registers.
constexpr size_t kLanes = hn::MaxLanes(Ints());
constexpr size_t kTileVectors = kLanes == kBlock ? kBlocksInPanel : 2;
constexpr size_t kTileRows = kLanes >= 8 ? 6 : 4;

// Adds to each lane the products of its four inputs and weights.
template <bool kVnni>
HWY_INLINE void add_products(Sum& sum, Sum inputs, Sum weights) {
  // Highway 1.0.3 lacks this instruction, and from the intrinsic g++ 12 copies each sum.
  if constexpr (kVnni) {
#if HWY_TARGET == HWY_AVX3
    asm("vpdpbusd %2, %1, %0" : "+v"(sum.raw) : "v"(inputs.raw), "v"(weights.raw));
    return;
#elif HWY_TARGET == HWY_AVX2
    asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sum.raw) : "x"(inputs.raw), "x"(weights.raw));
    return;
#endif
  }
#if HWY_TARGET == HWY_SCALAR
  for (int shift = 0; shift < 32; shift += 8)
    sum.raw +=
        static_cast<uint8_t>(inputs.raw >> shift) * static_cast<int8_t>(weights.raw >> shift);
#else
  const hn::Repartition<int16_t, Ints> words;
  const auto low = hn::Set(words, UINT8_MAX);
  const auto in = hn::BitCast(words, inputs);
  const auto by = hn::BitCast(words, weights);
  Sum other = hn::Zero(Ints());
  Sum one = hn::ReorderWidenMulAccumulate(Ints(), hn::And(in, low),
                                          hn::ShiftRight<8>(hn::ShiftLeft<8>(by)), other, other);
  one = hn::ReorderWidenMulAccumulate(Ints(), hn::And(hn::ShiftRight<8>(in), low),
                                      hn::ShiftRight<8>(by), one, other);
  sum = hn::Add(sum, hn::RearrangeToOddPlusEven(one, other));
#endif
}

// kRows rows by kTileVectors vectors of outputs from `first`.
template <bool kVnni, size_t kRows>
HWY_NOINLINE void multiply_tile(ByteRows in, const PackedWeights& weights, size_t first, Store how,
                                float* out, size_t stride) {
  Sum sums[kRows][kTileVectors];
  const int32_t* columns[kTileVectors];
  HWY_UNROLL(4)
  for (size_t v = 0; v < kTileVectors; ++v) {
    const size_t o = first + v * kLanes;
    columns[v] = weights.fours + o / kBlock * weights.inputs / 4 * kBlock + o % kBlock;
    HWY_UNROLL(6)
    for (size_t r = 0; r < kRows; ++r) sums[r][v] = hn::Zero(Ints());
  }
  for (size_t i = 0; i < weights.inputs; i += 4) {
    HWY_UNROLL(6)
    for (size_t r = 0; r < kRows; ++r) {
      const Sum inputs = hn::Set(Ints(), four_bytes(in.bytes + r * in.stride + i));
      HWY_UNROLL(4)
      for (size_t v = 0; v < kTileVectors; ++v)
        add_products<kVnni>(sums[r][v], inputs, hn::Load(Ints(), columns[v] + i * (kBlock / 4)));
    }
  }
  const Vector floor = splat(how == Store::kAddRelu ? 0 : kLowest);
  HWY_UNROLL(4)
  for (size_t v = 0; v < kTileVectors; ++v) {
    const size_t o = first + v * kLanes;
    if (o >= weights.outputs) break;
    const Vector scale = load(weights.scale + o);
    const Vector weight_sum = load(weights.scaled_sum + o);
    const Vector bias = load(weights.bias + o);
    HWY_UNROLL(6)
    for (size_t r = 0; r < kRows; ++r) {
      const Vector offset = hn::MulAdd(weight_sum, splat(in.ranges[r].lowest), bias);
      const Vector step = hn::Mul(scale, splat(in.ranges[r].step));
      const Vector value = hn::MulAdd(hn::ConvertTo(Floats(), sums[r][v]), step, offset);
      float* to = out + r * stride + o;
      store(how == Store::kSet ? value : hn::Add(hn::Max(value, floor), load(to)), to);
    }
  }
}

template <bool kVnni, size_t... kFewer>
constexpr auto tiles_by_rows(std::index_sequence<kFewer...> /*rows*/) {
  return std::array{&multiply_tile<kVnni, kFewer + 1>...};
}

inline void Multiply(const ByteRows& in, const PackedWeights& weights, Store how, float* out,
                     size_t stride) {
  constexpr std::make_index_sequence<kTileRows> kCounts;
  const auto tiles =
      has_vnni() ? tiles_by_rows<(kLanes >= 8)>(kCounts) : tiles_by_rows<false>(kCounts);
  // Some outputs' weights stay in the nearest cache for all the rows.
  for (size_t first = 0; first < weights.outputs; first += kTileVectors * kLanes) {
    for (size_t row = 0; row < in.ranges.size();) {
      const size_t taken = rows_in_tile(in.ranges.size() - row, kTileRows);
      tiles[taken - 1]({in.bytes + row * in.stride, in.stride, in.ranges.subspan(row)}, weights,
                       first, how, out + row * stride, stride);
      row += taken;
    }
  }
}

}  // namespace nlpt::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
