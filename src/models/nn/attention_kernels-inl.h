// Attention for one query. kernels.cpp includes this after row_kernels-inl.h, once for each
// instruction set, so it has no include guard.

HWY_BEFORE_NAMESPACE();
namespace nlpt::nn::HWY_NAMESPACE {

constexpr float kScoreScale = 0.17677669529663687F;  // 1 / sqrt(kHeadSize)
static_assert(kHeadSize == 2 * kBlock && kBiasReach >= kMaxDistance + kBlock);

using FourRows = std::array<const float*, 4>;

// Adds up the vector's blocks of four lanes.
template <typename Tag>
HWY_INLINE void store_folded(Tag tag, hn::Vec<Tag> values, float* out) {
  if constexpr (hn::MaxLanes(Tag()) <= 4) {
    hn::StoreU(values, tag, out);
  } else {
#if HWY_TARGET != HWY_SCALAR
    const hn::Half<Tag> half;
    store_folded(half, hn::Add(hn::LowerHalf(half, values), hn::UpperHalf(half, values)), out);
#endif
  }
}

// Stores the totals of four vectors.
HWY_INLINE void store_totals(Vector a, Vector b, Vector c, Vector d, float* out) {
#if HWY_TARGET == HWY_SCALAR
  for (const Vector one : {a, b, c, d}) *out++ = total(one);
#else
  const auto add_pairs = [](auto tag, Vector left, Vector right) HWY_ATTR {
    const auto one = hn::BitCast(tag, left);
    const auto other = hn::BitCast(tag, right);
    return hn::Add(hn::BitCast(Floats(), hn::InterleaveLower(tag, one, other)),
                   hn::BitCast(Floats(), hn::InterleaveUpper(tag, one, other)));
  };
  const Vector sums = add_pairs(hn::Repartition<uint64_t, Floats>(), add_pairs(Floats(), a, b),
                                add_pairs(Floats(), c, d));
  store_folded(Floats(), sums, out);
#endif
}

// The dot products of `query` with four rows, over `size` columns from `first`.
HWY_INLINE void four_dots(const float* query, const FourRows& rows, size_t first, size_t size,
                          float* out) {
  Vector sums[4];
  HWY_UNROLL(4)
  for (size_t r = 0; r < 4; ++r) sums[r] = hn::Mul(load(query + first), load(rows[r] + first));
  HWY_UNROLL(4)
  for (size_t i = lanes(); i < size; i += lanes()) {
    const Vector wanted = load(query + first + i);
    HWY_UNROLL(4)
    for (size_t r = 0; r < 4; ++r) sums[r] = hn::MulAdd(wanted, load(rows[r] + first + i), sums[r]);
  }
  store_totals(sums[0], sums[1], sums[2], sums[3], out);
}

// Those past the end repeat the last.
HWY_INLINE FourRows four_from(RowList rows, size_t first) {
  const auto row = [&](size_t r) { return rows[std::min(first + r, rows.size() - 1)]; };
  return {row(0), row(1), row(2), row(3)};
}

inline void DotRows(std::span<const float> query, RowList rows, float scale, float* out) {
  for (size_t r = 0; r < rows.size(); r += 4) {
    four_dots(query.data(), four_from(rows, r), 0, query.size(), out + r);
  }
  for (size_t r = 0; r < rows.size(); ++r) out[r] *= scale;
}

// Scales a vector of dot products that starts at `key`, and adds their distances' bias.
HWY_INLINE Vector score(Vector dots, const Query& query, size_t head, size_t key) {
  if (query.bias == nullptr) return hn::Mul(dots, splat(kScoreScale));
  const int distance =
      std::clamp(static_cast<int>(key) - query.position, -kBiasReach, kMaxDistance);
  return hn::MulAdd(dots, splat(kScoreScale),
                    load(query.bias + head * kBiasRow + kBiasReach + distance));
}

// Weighs two heads' values, which start at `column`: enough sums that none waits for another.
HWY_INLINE void mix(const float* first, const float* second, RowList rows, size_t column,
                    float* out) {
  constexpr size_t kVectors = kHeadSize / hn::MaxLanes(Floats());
  Vector sums[2][kVectors];
  HWY_UNROLL(8)
  for (size_t v = 0; v < kVectors; ++v) sums[0][v] = sums[1][v] = splat(0);
  for (size_t key = 0; key < rows.size(); ++key) {
    const float* value = rows[key] + column;
    HWY_UNROLL(8)
    for (size_t v = 0; v < kVectors; ++v) {
      sums[0][v] = hn::MulAdd(splat(first[key]), load(value + v * lanes()), sums[0][v]);
      sums[1][v] =
          hn::MulAdd(splat(second[key]), load(value + kHeadSize + v * lanes()), sums[1][v]);
    }
  }
  HWY_UNROLL(8)
  for (size_t v = 0; v < kVectors; ++v) {
    store(sums[0][v], out + v * lanes());
    store(sums[1][v], out + kHeadSize + v * lanes());
  }
}

inline void Attend(const Query& query, RowList rows, float* out) {
  const size_t width = query.heads.size();
  const size_t heads = width / kHeadSize;
  thread_local Matrix room;
  room.resize(static_cast<int>(heads), static_cast<int>(rows.size()));
  float* scores = room.row(0).data();
  const size_t stride = room.stride();
  const size_t last = (rows.size() - 1) / lanes() * lanes();

  for (size_t head = 0; head < heads; ++head) store(splat(0), scores + head * stride + last);
  for (size_t key = 0; key < rows.size(); key += 4) {
    const FourRows keys = four_from(rows, key);
    for (size_t head = 0; head < heads; ++head) {
      four_dots(query.heads.data(), keys, head * kHeadSize, kHeadSize,
                scores + head * stride + key);
    }
  }
  for (size_t head = 0; head < heads; ++head) {
    float* row = scores + head * stride;
    for (size_t key = 0; key <= last; key += lanes()) {
      store(score(load(row + key), query, head, key), row + key);
    }
  }
  for (size_t head = 0; head < heads; ++head) Softmax({scores + head * stride, rows.size()});
  for (size_t head = 0; head < heads; head += 2) {  // Widths are multiples of 64.
    mix(scores + head * stride, scores + (head + 1) * stride, rows, width + head * kHeadSize,
        out + head * kHeadSize);
  }
}

}  // namespace nlpt::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
