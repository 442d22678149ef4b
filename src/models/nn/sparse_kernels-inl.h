// A product with a row that is mostly zeros. kernels.cpp includes this after row_kernels-inl.h,
// once for each instruction set, so it has no include guard.
//
// Each value becomes its share of the row's total, in 15 bits. An output is then a weighted mean of
// weights, so its 16-bit sum cannot overflow.

HWY_BEFORE_NAMESPACE();
namespace nlpt::nn::HWY_NAMESPACE {

using Words = hn::CappedTag<int16_t, kSparseGroup / 2>;

// The most values that share out one total. Each adds its rounding to the sums.
constexpr size_t kMostValues = 512;

// The positive ones among some values.
struct Shares {
  size_t count = 0;
  float unit = 0;                                     // What a sum of 1 stands for.
  std::array<int32_t, kMostValues + kBlock> offsets;  // Of each one's weights.
  std::array<int32_t, kMostValues + kBlock> shares;   // Twice each, so that a load fills a vector.
};

// Leaves the places of the positive values in `offsets`, and returns their sum.
HWY_INLINE float find_positive(std::span<const float> values, Shares& found) {
  // Highway 1.0.3's Compress copies a table like this one at every call.
  static constexpr auto kSetBits = [] {
    std::array<std::array<uint8_t, 8>, 256> table{};
    for (size_t bits = 0; bits < table.size(); ++bits) {
      for (size_t bit = 0, count = 0; bit < 8; ++bit) {
        if ((bits >> bit & 1) != 0) table[bits][count++] = bit;
      }
    }
    return table;
  }();
  const hn::CappedTag<float, 8> floats;
  const hn::RebindToSigned<decltype(floats)> ints;
  const hn::Rebind<uint8_t, decltype(floats)> bytes;
  auto sum = hn::Zero(floats);
  auto first = hn::Zero(ints);
  size_t count = 0;
  for (size_t i = 0; i < values.size(); i += hn::Lanes(floats)) {
    const auto here = hn::LoadU(floats, &values[i]);
    const auto positive = hn::Gt(here, hn::Zero(floats));
    std::array<uint8_t, 8> bits;
    hn::StoreMaskBits(floats, positive, bits.data());
    const auto places = hn::PromoteTo(ints, hn::LoadU(bytes, kSetBits[bits[0]].data()));
    hn::StoreU(hn::Add(first, places), ints, &found.offsets[count]);
    count += hn::CountTrue(floats, positive);
    sum = hn::Add(sum, hn::IfThenElseZero(positive, here));
    first = hn::Add(first, hn::Set(ints, static_cast<int32_t>(hn::Lanes(floats))));
  }
  found.count = count;
  return hn::GetLane(hn::SumOfLanes(floats, sum));
}

HWY_INLINE void share_out(std::span<const float> values, size_t stride, Shares& found) {
  const float sum = std::max(find_positive(values, found), 1e-20F);
  // Rounding adds up to half to each share, and half to each product.
  const float scale = static_cast<float>(INT16_MAX - found.count) / sum;
  found.unit = (1 << 15) / (256 * scale);
  hn::StoreU(hn::Zero(Ints()), Ints(), &found.offsets[found.count]);
  for (size_t i = 0; i < found.count; i += lanes()) {
    const auto places = hn::LoadU(Ints(), &found.offsets[i]);
    const Vector kept = hn::GatherIndex(Floats(), values.data(), places);
    const auto share = hn::NearestInt(hn::Mul(kept, splat(scale)));
    hn::StoreU(hn::Or(share, hn::ShiftLeft<16>(share)), Ints(), &found.shares[i]);
    hn::StoreU(hn::Mul(places, hn::Set(Ints(), static_cast<int32_t>(stride))), Ints(),
               &found.offsets[i]);
  }
}

HWY_INLINE hn::Vec<Words> repeat(int32_t twice) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(Words(), static_cast<int16_t>(twice));
#else
  return hn::BitCast(Words(), hn::Set(hn::Repartition<int32_t, Words>(), twice));
#endif
}

// Sums kCount vectors of words from `first`, and of their low bytes moved to the top.
template <size_t kCount>
HWY_INLINE void weigh(const Shares& in, const int16_t* first, int16_t* words, int16_t* lows) {
  const size_t width = hn::Lanes(Words());
  hn::Vec<Words> word_sums[kCount];
  hn::Vec<Words> low_sums[kCount];
  HWY_UNROLL(6)
  for (size_t v = 0; v < kCount; ++v) word_sums[v] = low_sums[v] = hn::Zero(Words());
  for (size_t i = 0; i < in.count; ++i) {
    const int16_t* weights = first + in.offsets[i];
    const auto share = repeat(in.shares[i]);
    HWY_UNROLL(6)
    for (size_t v = 0; v < kCount; ++v) {
      const auto word = hn::Load(Words(), weights + v * width);
      word_sums[v] = hn::Add(word_sums[v], hn::MulFixedPoint15(word, share));
      low_sums[v] = hn::Add(low_sums[v], hn::MulFixedPoint15(hn::ShiftLeft<8>(word), share));
    }
  }
  HWY_UNROLL(6)
  for (size_t v = 0; v < kCount; ++v) {
    hn::StoreU(word_sums[v], Words(), words + v * width);
    hn::StoreU(low_sums[v], Words(), lows + v * width);
  }
}

// `first` is where the offsets of `in` count from.
HWY_INLINE void add_weighed(const Shares& in, const int16_t* first, std::span<const float> scales,
                            float* out) {
  const size_t size = scales.size() / 2;
  thread_local Grid<int16_t> sums;
  sums.resize(2, static_cast<int>(size));
  int16_t* words = sums.row(0).data();
  int16_t* lows = sums.row(1).data();

  // As many sums at a time as there are registers for.
  size_t done = 0;
  const auto weigh_by = [&]<size_t kCount>() HWY_ATTR {
    for (const size_t step = kCount * hn::Lanes(Words()); done + step <= size; done += step) {
      weigh<kCount>(in, first + done, words + done, lows + done);
    }
  };
  weigh_by.template operator()<6>();
  weigh_by.template operator()<4>();
  weigh_by.template operator()<3>();
  weigh_by.template operator()<2>();
  weigh_by.template operator()<1>();

  const auto widen = [](const int16_t* from) HWY_ATTR {
    const auto whole = hn::PromoteTo(Ints(), hn::LoadU(hn::Rebind<int16_t, Floats>(), from));
    return hn::ConvertTo(Floats(), whole);
  };
  const auto add_to = [&](size_t o, Vector sum) HWY_ATTR {
    store(hn::MulAdd(sum, hn::Mul(load(&scales[o]), splat(in.unit)), load(out + o)), out + o);
  };
  constexpr size_t kHalf = kSparseGroup / 2;
  for (size_t i = 0; i < size; i += lanes()) {
    const size_t o = i / kHalf * kSparseGroup + i % kHalf;
    const Vector low = widen(lows + i);
    add_to(o, hn::NegMulAdd(low, splat(1.0F / 256), widen(words + i)));
    add_to(o + kHalf, low);
  }
}

inline void AddSparseProduct(std::span<const float> values, const SparseWeights& weights,
                             float* out) {
  Shares shares;
  for (size_t first = 0; first < values.size(); first += kMostValues) {
    share_out(values.subspan(first, std::min(kMostValues, values.size() - first)), weights.stride,
              shares);
    add_weighed(shares, weights.words + first * weights.stride, weights.scale, out);
  }
  Add({out, weights.bias.size()}, weights.bias);
}

}  // namespace nlpt::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
