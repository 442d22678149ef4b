// Which of Highway's builds of a function runs. Its own choice needs its shared library, which in
// 1.0.3 takes 3 ms to load.
#pragma once

#include <array>
#include <cstdint>

namespace nlpt::nn {

enum class Vectors : std::uint8_t { baseline, sse4, avx2, avx512 };

// `DNNL_MAX_CPU_ISA=AVX2` hides AVX-512 and VNNI.
Vectors widest_vectors();
// The widest, unless a test has set narrower ones.
Vectors& vectors_in_use();
// Whether those in use can sum four byte products in one instruction.
bool has_vnni();

// Highway leaves out, as null, the builds that are no wider than the compiler's baseline.
template <typename Function>
Function pick_build(const std::array<Function, 4>& builds) {
  const Function build = builds[static_cast<int>(vectors_in_use())];
  return build != nullptr ? build : builds[0];
}

}  // namespace nlpt::nn

#ifdef __x86_64__
#define NLPT_DISPATCH(name)                                                      \
  ::nlpt::nn::pick_build<decltype(&HWY_STATIC_DISPATCH(name))>(                  \
      {&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), \
       HWY_CHOOSE_AVX3(name)})
#else
#define NLPT_DISPATCH(name) HWY_STATIC_DISPATCH(name)
#endif
