#include "nn/linear.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <random>

#include "nn/each_width.h"
#include "text/files.h"

namespace nlpt::nn {
namespace {

using Draw = std::function<float()>;

// A layer, rows for it, and their product in doubles.
struct Case {
  Case(int rows, int inputs, int outputs, const Draw& weight, const Draw& input)
      : weights(outputs, std::vector<int8_t>(inputs)),
        scale(outputs, 1),
        bias(outputs),
        in(rows, inputs) {
    for (std::vector<int8_t>& row : weights) {
      std::ranges::generate(row, weight);
      row[0] = 127;  // So that a model file holds the others exactly.
      values.insert(values.end(), row.begin(), row.end());
    }
    std::iota(bias.begin(), bias.end(), 0.0F);
    for (int r = 0; r < rows; ++r) std::ranges::generate(in.row(r), input);
  }

  double exact(int row, int output) const {
    return std::inner_product(in.row(row).begin(), in.row(row).end(), weights[output].begin(),
                              double{bias[output]});
  }

  Matrix multiplied_by(const ProductKind& kind) const {
    Grid<uint8_t> bytes(in.rows(), kind.row_bytes(in.columns()));
    std::vector<Range> ranges(in.rows());
    for (int r = 0; r < in.rows(); ++r) ranges[r] = kind.quantize(in.row(r), bytes.row(r).data());
    const auto product = kind.pack({values, scale, bias});
    Matrix out(in.rows(), static_cast<int>(bias.size()));
    for (int r = 0; r < in.rows();) {
      r += product->apply({bytes.row(r).data(), bytes.stride(), std::span(ranges).subspan(r)},
                          Store::kSet, out.row(r).data(), out.stride());
    }
    return out;
  }

  void expect_near(const Matrix& out, double tolerance) const {
    for (int r = 0; r < out.rows(); ++r) {
      for (int o = 0; o < out.columns(); ++o) {
        ASSERT_NEAR(out.row(r)[o], exact(r, o), tolerance) << "row " << r << " of " << out.rows();
      }
    }
  }

  std::vector<std::vector<int8_t>> weights;
  std::vector<int8_t> values;
  std::vector<float> scale;
  std::vector<float> bias;
  Matrix in;
};

// Every kind that this processor can run, whichever is its best.
void expect_products_near(const Case& one, double tolerance) {
  with_each_width([&] { one.expect_near(one.multiplied_by(kByteProduct), tolerance); });
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) one.expect_near(one.multiplied_by(kAvx2Product), tolerance);
#endif
}

class Products : public testing::Test {
 protected:
  std::mt19937 random_{1};
  Draw any_weight_ = [this] { return static_cast<float>(random_() % 255) - 127; };
  Draw any_input_ = [this] { return std::uniform_real_distribution(-1.0F, 1.0F)(random_); };
};

TEST_F(Products, MatchTheFloatProductForEveryCutIntoTiles) {
  // The products have a spread of about 500.
  for (const int rows : {1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 40, 41, 48, 49, 120}) {
    expect_products_near({rows, 128, 37, any_weight_, any_input_}, 40);
  }
}

TEST_F(Products, TheLargestSumsDoNotOverflow) {
  for (const float input : {1.0F, -1.0F}) {
    expect_products_near({9, 128, 37, [] { return 127; }, [=] { return input; }}, 0.1);
    expect_products_near({9, 128, 37, [] { return -127; }, [=] { return input; }}, 0.1);
  }
}

// A dot product is largest when the inputs point the way that the weights do.
TEST_F(Products, InputsInLineWithTheWeightsDoNotOverflow) {
  for (const unsigned one_in : {1, 2, 8, 32}) {
    const Draw weight = [&] {
      return random_() % one_in != 0 ? 0 : random_() % 2 == 0 ? 127 : -127;
    };
    Case one(64, 64, 64, weight, any_input_);
    for (int r = 0; r < one.in.rows(); ++r) {
      std::ranges::transform(one.weights[r], one.in.row(r).begin(),
                             [](int8_t w) { return w / 127; });
    }
    expect_products_near(one, 0.03 * 64 * 127);
  }
}

TEST_F(Products, ARowOfZerosGivesTheBias) {
  expect_products_near({1, 64, 5, any_weight_, [] { return 0; }}, 1e-6);
}

void expect_sparse_near(Case one, double tolerance) {
  const TemporaryFolder folder;
  ModelWriter writer({.kind = "translator"});
  writer.add_linear("x", std::vector<float>(one.values.begin(), one.values.end()), one.bias);
  writer.write(folder.path() / "model");
  const ModelFile file(folder.path() / "model", "translator");
  Matrix out(one.in.rows(), static_cast<int>(one.bias.size()));
  const SparseLinear layer(file, "x", one.in.columns(), out.columns());

  Matrix signed_rows(one.in.rows(), one.in.columns());
  for (int r = 0; r < one.in.rows(); ++r) {
    copy_row(one.in.row(r), signed_rows.row(r));
    for (float& value : one.in.row(r)) value = std::max(value, 0.0F);
  }
  with_each_width([&] {
    out.fill(0);
    for (int r = 0; r < out.rows(); ++r) layer.add(signed_rows.row(r), out.row(r));
    one.expect_near(out, tolerance);
  });
}

TEST_F(Products, TheSparseOneTakesOnlyPositiveInputsAtAnySize) {
  for (const int outputs : {64, 128, 192, 320}) {
    expect_sparse_near({3, 64, outputs, any_weight_, any_input_}, 1);
  }
  expect_sparse_near({3, 1088, 64, any_weight_, any_input_}, 15);  // Of a spread of about 1,000.
  expect_sparse_near({1, 64, 64, any_weight_, [] { return -1; }}, 1e-6);
}

TEST_F(Products, TheSparseOnesLargestSumsDoNotOverflow) {
  for (const int weight : {127, -127}) {
    expect_sparse_near({1, 1024, 64, [=] { return weight; }, [] { return 1; }}, 0.01 * 1024 * 127);
  }
}

}  // namespace
}  // namespace nlpt::nn
