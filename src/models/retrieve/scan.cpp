#include "retrieve/scan.h"

#include "nn/dispatch.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "retrieve/scan.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace nlpt::retrieve::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void Scan(std::span<const float> query, const std::int8_t* rows, std::span<float> scores) {
  using Floats = hn::CappedTag<float, 16>;
  const Floats floats;
  const std::size_t lanes = hn::Lanes(floats);
  const auto add = [&](hn::Vec<Floats> sum, std::size_t at) HWY_ATTR {
    const auto bytes = hn::LoadU(hn::Rebind<std::int8_t, Floats>(), rows + at);
    const auto values = hn::ConvertTo(floats, hn::PromoteTo(hn::RebindToSigned<Floats>(), bytes));
    return hn::MulAdd(values, hn::LoadU(floats, &query[at]), sum);
  };
  for (float& score : scores) {
    auto even = hn::Zero(floats);
    auto odd = even;
    for (std::size_t at = 0; at < query.size(); at += 2 * lanes) {
      even = add(even, at);
      odd = add(odd, at + lanes);
    }
    score = hn::GetLane(hn::SumOfLanes(floats, hn::Add(even, odd)));
    rows += query.size();
  }
}

float Dot(std::span<const float> a, std::span<const float> b) {
  const hn::CappedTag<float, 16> floats;
  auto sum = hn::Zero(floats);
  for (std::size_t at = 0; at < a.size(); at += hn::Lanes(floats)) {
    sum = hn::MulAdd(hn::LoadU(floats, &a[at]), hn::LoadU(floats, &b[at]), sum);
  }
  return hn::GetLane(hn::SumOfLanes(floats, sum));
}

}  // namespace nlpt::retrieve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nlpt::retrieve {

void scan(std::span<const float> query, const std::int8_t* rows, std::span<float> scores) {
  NLPT_DISPATCH(Scan)(query, rows, scores);
}

float dot(std::span<const float> a, std::span<const float> b) { return NLPT_DISPATCH(Dot)(a, b); }

}  // namespace nlpt::retrieve
#endif
