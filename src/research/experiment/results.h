// The finished runs' scores, pooled over seeds and tested against each setting's baseline.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "experiment/plan.h"

namespace nlpt::experiment {

inline constexpr BootstrapOptions kBootstrap{.samples = 2000};
inline constexpr double kSignificance = 0.05;

struct Contrast {
  PairedDifference items;         // Of the means over seeds: would other test items show it?
  std::optional<double> seeds_p;  // Would other seeds? None unless both arms have two or more.
  double p = 1;                   // The larger of the two, corrected for the column's many tests.

  bool is_significant() const { return seeds_p && p < kSignificance; }
  std::string_view verdict() const;
};

// One arm's score in one metric.
struct Cell {
  std::size_t arm = 0;
  std::vector<const Run*> runs;
  std::vector<double> values;  // One for each run.
  Estimate mean;
  std::optional<Contrast> contrast;  // None for a baseline, or while that has no finished run.

  bool is_starred() const { return contrast && contrast->is_significant(); }
  std::string text() const;  // "90.12 ± 0.31"
};

struct Column {
  Metric metric;
  std::vector<Cell> cells;  // One for each arm with a finished run, in the plan's order.
};

struct TestResults {
  const TestSet* test = nullptr;
  std::vector<Column> columns;  // The headline first.
};

// A column's cells, split where the architecture or the share changes.
std::vector<std::span<const Cell>> by_setting(const Plan& plan, const Column& column);

// Leaves out any test set that no run has answered.
std::vector<TestResults> gather_results(const Plan& plan, int threads);

}  // namespace nlpt::experiment
