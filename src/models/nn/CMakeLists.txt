nlpt_library(parallel SOURCES parallel.cpp task_queue.cpp USES Threads::Threads)
nlpt_library(model_file
  SOURCES model_file.cpp
  USES nlpt_text nlohmann_json::nlohmann_json ${XXHASH_LIBRARY})

# The kernels keep vectors in arrays, which SVE's have no size for. SSSE3 is never chosen.
add_library(nlpt_highway INTERFACE)
target_link_libraries(nlpt_highway INTERFACE hwy::hwy)
target_compile_definitions(nlpt_highway
  INTERFACE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

nlpt_library(nn
  SOURCES avx2_product.cpp decoder.cpp dispatch.cpp encoder.cpp kernels.cpp layers.cpp linear.cpp
          lstm.cpp product.cpp
  USES nlpt_model_file nlpt_parallel nlpt_highway)
