// Norms, quantisation and searches over one row. kernels.cpp includes this once for each
// instruction set, so it has no include guard.

HWY_BEFORE_NAMESPACE();
namespace nlpt::nn::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kBlock>;
using Ints = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;

constexpr float kLowest = std::numeric_limits<float>::lowest();

HWY_INLINE size_t lanes() { return hn::Lanes(Floats()); }
HWY_INLINE Vector splat(float value) { return hn::Set(Floats(), value); }
HWY_INLINE Vector load(const float* from) { return hn::LoadU(Floats(), from); }
HWY_INLINE void store(Vector values, float* to) { hn::StoreU(values, Floats(), to); }
HWY_INLINE float total(Vector values) { return hn::GetLane(hn::SumOfLanes(Floats(), values)); }
HWY_INLINE float largest(Vector values) { return hn::GetLane(hn::MaxOfLanes(Floats(), values)); }

inline void Add(std::span<float> to, std::span<const float> values) {
  size_t i = 0;
  for (; i + lanes() <= to.size(); i += lanes()) {
    store(hn::Add(load(&to[i]), load(&values[i])), &to[i]);
  }
  for (; i < to.size(); ++i) to[i] += values[i];
}

inline size_t FindAbove(std::span<const float> values, size_t start, float floor) {
  size_t i = start;
  for (; i + lanes() <= values.size(); i += lanes()) {
    const auto above = hn::Gt(load(&values[i]), splat(floor));
    if (!hn::AllFalse(Floats(), above)) return i + hn::FindFirstTrue(Floats(), above);
  }
  while (i < values.size() && !(values[i] > floor)) ++i;
  return i;
}

inline int Argmax(std::span<const float> values) {
  if (values.size() < lanes()) {
    return static_cast<int>(std::ranges::max_element(values) - values.begin());
  }
  // The last vector overlaps the one before it.
  const size_t last = values.size() - lanes();
  Vector top = load(&values[last]);
  for (size_t i = 0; i < last; i += lanes()) top = hn::Max(top, load(&values[i]));
  top = hn::MaxOfLanes(Floats(), top);
  for (size_t i = 0; i < values.size(); i += lanes()) {
    const size_t start = std::min(i, last);
    const intptr_t lane = hn::FindFirstTrue(Floats(), hn::Eq(load(&values[start]), top));
    if (lane >= 0) return static_cast<int>(start + lane);
  }
  return 0;
}

// e^x for x <= 0, to five digits. Lower exponents than -50 count for nothing, and would lead to
// denormal numbers, which are slow.
HWY_INLINE Vector exponential(Vector x) {
  constexpr float kRounder = 3 << 22;  // Adding it leaves the nearest whole number in the low bits.
  constexpr int kMantissaBits = 23;
  const Vector power = hn::Mul(hn::Max(x, splat(-50)), splat(std::numbers::log2e_v<float>));
  const Vector whole = hn::Add(power, splat(kRounder));
  const Vector part = hn::Sub(power, hn::Sub(whole, splat(kRounder)));
  // The Chebyshev series of 2^part on [-1/2, 1/2].
  Vector series = hn::MulAdd(part, splat(0.0096663685F), splat(0.055921976F));
  series = hn::MulAdd(part, series, splat(0.24022349F));
  series = hn::MulAdd(part, series, splat(0.69312105F));
  series = hn::MulAdd(part, series, splat(1));
  const auto exponent = hn::ShiftLeft<kMantissaBits>(hn::BitCast(Ints(), whole));
  return hn::BitCast(Floats(), hn::Add(hn::BitCast(Ints(), series), exponent));
}

// Replaces the values with weights in proportion to their exponentials. Returns the lanes' sums.
HWY_INLINE Vector exponentiate(std::span<float> values) {
  const size_t last = (values.size() - 1) / lanes() * lanes();
  const auto in_row = hn::FirstN(Floats(), values.size() - last);
  const Vector tail = hn::IfThenElse(in_row, load(&values[last]), splat(kLowest));
  Vector top = tail;
  for (size_t i = 0; i < last; i += lanes()) top = hn::Max(top, load(&values[i]));
  top = hn::MaxOfLanes(Floats(), top);
  Vector sum = hn::IfThenElseZero(in_row, exponential(hn::Sub(tail, top)));
  store(sum, &values[last]);
  for (size_t i = 0; i < last; i += lanes()) {
    const Vector weights = exponential(hn::Sub(load(&values[i]), top));
    store(weights, &values[i]);
    sum = hn::Add(sum, weights);
  }
  return sum;
}

HWY_INLINE void Softmax(std::span<float> values) {
  const Vector scale = splat(1 / total(exponentiate(values)));
  for (size_t i = 0; i < values.size(); i += lanes()) {
    store(hn::Mul(load(&values[i]), scale), &values[i]);
  }
}

inline void ReluSum(std::span<const float> left, std::span<const float> right, float* out) {
  for (size_t i = 0; i < left.size(); i += lanes()) {
    store(hn::Max(hn::Add(load(&left[i]), load(&right[i])), splat(0)), out + i);
  }
}

inline void AddScaledFloats(std::span<float> to, std::span<const float> values, float scale) {
  for (size_t i = 0; i < to.size(); i += lanes()) {
    store(hn::MulAdd(load(&values[i]), splat(scale), load(&to[i])), &to[i]);
  }
}

inline void AddScaledBytes(std::span<float> to, std::span<const int8_t> values, float scale) {
  for (size_t i = 0; i < to.size(); i += lanes()) {
    const auto whole = hn::PromoteTo(Ints(), hn::LoadU(hn::Rebind<int8_t, Floats>(), &values[i]));
    store(hn::MulAdd(hn::ConvertTo(Floats(), whole), splat(scale), load(&to[i])), &to[i]);
  }
}

inline void Normalize(std::span<const float> values, const Norm& norm, float* out) {
  constexpr float kEpsilon = 1e-5F;
  const float share = 1 / static_cast<float>(values.size());
  // Measuring from one of the values keeps the variance exact enough in one pass.
  const Vector origin = splat(values[0]);
  Vector sum = splat(0);
  Vector squares = sum;
  for (size_t i = 0; i < values.size(); i += 2 * lanes()) {
    const Vector even = hn::Sub(load(&values[i]), origin);
    const Vector odd = hn::Sub(load(&values[i + lanes()]), origin);
    sum = hn::Add(sum, hn::Add(even, odd));
    squares = hn::Add(squares, hn::MulAdd(even, even, hn::Mul(odd, odd)));
  }
  const float shift = total(sum) * share;
  const Vector mean = splat(values[0] + shift);
  const Vector scale = splat(1 / std::sqrt(total(squares) * share - shift * shift + kEpsilon));
  const float* weight = norm.weight.data();
  const float* bias = norm.bias.data();
  for (size_t i = 0; i < values.size(); i += lanes()) {
    const Vector standard = hn::Mul(hn::Sub(load(&values[i]), mean), scale);
    store(hn::MulAdd(standard, load(weight + i), load(bias + i)), out + i);
  }
}

inline Range Quantize(std::span<const float> values, uint8_t* out) {
  const size_t size = values.size();
  constexpr float kNarrowest = 1e-20F;
  Vector low = load(values.data());
  Vector high = low;
  for (size_t i = 0; i < size; i += 2 * lanes()) {
    const Vector even = load(&values[i]);
    const Vector odd = load(&values[i + lanes()]);
    low = hn::Min(low, hn::Min(even, odd));
    high = hn::Max(high, hn::Max(even, odd));
  }
  const float lowest = hn::GetLane(hn::MinOfLanes(Floats(), low));
  const float extent = std::max(largest(high) - lowest, kNarrowest);
  const Vector scale = splat(UINT8_MAX / extent);
  // Adding 2^23 rounds to a whole number, and leaves it in the low bits.
  const Vector shift = splat(1 << 23);
  const hn::Rebind<uint8_t, Floats> bytes;
  const size_t count = lanes();
  HWY_UNROLL(4)
  for (size_t i = 0; i < size; i += count) {
    const Vector level = hn::MulAdd(hn::Sub(load(&values[i]), splat(lowest)), scale, shift);
    const auto bits = hn::BitCast(hn::RebindToUnsigned<Floats>(), level);
    hn::StoreU(hn::TruncateTo(bytes, bits), bytes, out + i);
  }
  return {.lowest = lowest, .step = extent / UINT8_MAX};
}

}  // namespace nlpt::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
