// The paired bootstrap, for any score that is a function of counts summed over test items.
//
//   Tally ours, theirs;
//   for each item:  ours.add(...); theirs.add(...);
//   paired_difference(ours.estimate(metrics, {})[0], theirs.estimate(metrics, {})[0]).p
//
// The draws depend on the seed and the number of items alone, which is what pairs two tallies.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace nlpt {

struct Metric {
  std::string_view key;    // In JSON and CSV.
  std::string_view title;  // For people.
  double (*of)(std::span<const double> sums);
};

inline constexpr int kFewestSamples = 100;
inline constexpr int kMostSamples = 1'000'000;

struct BootstrapOptions {
  int samples = 1000;
  std::uint32_t seed = 1;
};

struct Estimate {
  double value = 0;
  std::vector<double> resampled;  // The value on each resample of the items.
};

// One system's counts, item by item. It needs an item before it has sums.
class Tally {
 public:
  void add(std::span<const double> counts);

  std::size_t items() const { return kinds_.size(); }
  std::vector<double> sums() const;

  // One estimate for each metric.
  std::vector<Estimate> estimate(std::span<const Metric> metrics,
                                 const BootstrapOptions& options) const;

 private:
  std::vector<double> weighted_sums(std::span<const std::uint32_t> times) const;

  // Most lines have the same counts as some other, so each kind is kept, and summed, once.
  std::map<std::vector<double>, std::uint32_t> kind_of_;
  std::vector<double> counts_;        // A row for each kind.
  std::vector<std::uint32_t> kinds_;  // Of each item.
};

struct PairedDifference {
  double value = 0;
  double low = 0;  // This and `high` bound the middle 95% of the resampled differences.
  double high = 0;
  double p = 1;  // Two-sided: how often resampling moves the difference by its own size or more.
};

PairedDifference paired_difference(const Estimate& system, const Estimate& baseline);

}  // namespace nlpt
