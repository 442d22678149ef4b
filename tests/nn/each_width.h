#pragma once

#include <gtest/gtest.h>

#include "nn/dispatch.h"

namespace nlpt::nn {

// Calls `check` with each build of the kernels that this processor can run, the widest last.
template <typename Check>
void with_each_width(Check check) {
  for (int width = 0; width <= static_cast<int>(widest_vectors()); ++width) {
    SCOPED_TRACE(testing::Message() << "Vectors " << width);
    vectors_in_use() = static_cast<Vectors>(width);
    check();
  }
}

}  // namespace nlpt::nn
