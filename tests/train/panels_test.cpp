#include "train/panels.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <vector>

namespace nlpt::train {
namespace {

constexpr size_t kRows = 5;

// Small whole numbers, whose sums of products are exact.
std::vector<float> numbers(size_t count, size_t period) {
  std::vector<float> values(count);
  for (size_t at = 0; at < count; ++at) values[at] = static_cast<float>(at * at % period) - 3;
  return values;
}

void expect_the_plain_product(const Strip& strip, size_t lines) {
  const size_t width = panel_width();
  std::vector<float> panel(kRows * width, 99);
  fill_panel(strip, panel);
  const std::vector<float> x = numbers(lines * kRows, 11);
  const size_t stride = width + 1;
  std::vector<float> out(lines * stride);
  multiply_panel(x, panel, panel.data(), out.data(), stride);

  std::vector<float> expected(out.size());
  for (size_t line = 0; line < lines; ++line) {
    for (size_t column = 0; column < strip.columns; ++column) {
      for (size_t row = 0; row < kRows; ++row) {
        expected[line * stride + column] +=
            x[line * kRows + row] *
            strip.values[row * strip.row_stride + column * strip.column_stride];
      }
    }
  }
  EXPECT_EQ(out, expected) << lines << " lines, " << strip.columns << " columns";
}

TEST(Panels, GiveThePlainProductForAnyLinesLayoutAndInstructionSet) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    const size_t width = panel_width();
    const std::vector<float> matrix = numbers(kRows * width, 13);
    for (size_t lines = 1; lines <= 14; ++lines) {
      for (const size_t columns : {width, width - 1}) {
        expect_the_plain_product({matrix.data(), columns, width, 1}, lines);
        expect_the_plain_product({matrix.data(), columns, 1, kRows}, lines);
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace nlpt::train
