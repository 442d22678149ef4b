#include "nn/dispatch.h"

#include <cstdlib>
#include <string_view>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace nlpt::nn {

#ifdef __x86_64__
namespace {

bool is_held_to_avx2() {
  const char* limit = std::getenv("DNNL_MAX_CPU_ISA");
  return limit != nullptr && std::string_view(limit) == "AVX2";
}

// Older compilers' __builtin_cpu_supports lacks it.
bool has_avx_vnni() {
  unsigned features = 0;
  unsigned unused = 0;
  __get_cpuid_count(7, 1, &features, &unused, &unused, &unused);
  return (features & bit_AVXVNNI) != 0;
}

}  // namespace

Vectors widest_vectors() {
  if (!__builtin_cpu_supports("sse4.2")) return Vectors::baseline;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") ||
      !__builtin_cpu_supports("fma"))
    return Vectors::sse4;
  // Every processor with AVX-512BW has the other parts that Highway uses.
  return __builtin_cpu_supports("avx512bw") && !is_held_to_avx2() ? Vectors::avx512 : Vectors::avx2;
}

bool has_vnni() {
  static const bool at_512_bits = __builtin_cpu_supports("avx512vnni");
  static const bool at_256_bits = !is_held_to_avx2() && has_avx_vnni();
  return vectors_in_use() == Vectors::avx512 ? at_512_bits
                                             : vectors_in_use() == Vectors::avx2 && at_256_bits;
}
#else
Vectors widest_vectors() { return Vectors::baseline; }
bool has_vnni() { return false; }
#endif

Vectors& vectors_in_use() {
  static Vectors in_use = widest_vectors();
  return in_use;
}

}  // namespace nlpt::nn
