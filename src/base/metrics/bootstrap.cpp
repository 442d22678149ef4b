#include "metrics/bootstrap.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace nlpt {

void Tally::add(std::span<const double> counts) {
  const auto [kind, fresh] = kind_of_.try_emplace({counts.begin(), counts.end()}, kind_of_.size());
  if (fresh) counts_.insert(counts_.end(), counts.begin(), counts.end());
  kinds_.push_back(kind->second);
}

std::vector<double> Tally::weighted_sums(std::span<const std::uint32_t> times) const {
  std::vector<double> sums(counts_.size() / times.size());
  const double* count = counts_.data();
  for (const double weight : times) {
    for (double& sum : sums) sum += weight * *count++;
  }
  return sums;
}

std::vector<double> Tally::sums() const {
  std::vector<std::uint32_t> times(kind_of_.size());
  for (const std::uint32_t kind : kinds_) ++times[kind];
  return weighted_sums(times);
}

std::vector<Estimate> Tally::estimate(std::span<const Metric> metrics,
                                      const BootstrapOptions& options) const {
  std::vector<Estimate> estimates;
  const std::vector<double> whole = sums();
  for (const Metric& metric : metrics) estimates.push_back({metric.of(whole)});

  std::mt19937_64 engine(options.seed);
  std::vector<std::uint32_t> times(kind_of_.size());
  for (int sample = 0; sample < options.samples; ++sample) {
    std::ranges::fill(times, 0);
    // Each half of a random word is one draw. The standard distributions differ between libraries.
    std::uint64_t bits = 0;
    for (std::size_t draw = 0; draw < items(); ++draw) {
      bits = draw % 2 == 0 ? engine() : bits << 32;
      ++times[kinds_[(bits >> 32) * items() >> 32]];
    }
    const std::vector<double> drawn = weighted_sums(times);
    for (std::size_t at = 0; at < metrics.size(); ++at) {
      estimates[at].resampled.push_back(metrics[at].of(drawn));
    }
  }
  return estimates;
}

PairedDifference paired_difference(const Estimate& system, const Estimate& baseline) {
  constexpr double kRounding = 1e-9;  // Shares of lines tie often, and a tie must count.
  const double observed = system.value - baseline.value;
  std::vector<double> differences(system.resampled.size());
  std::ranges::transform(system.resampled, baseline.resampled, differences.begin(), std::minus());
  std::ranges::sort(differences);
  const auto as_far = std::ranges::count_if(differences, [&](double difference) {
    return std::abs(difference - observed) >= std::abs(observed) - kRounding;
  });
  const std::size_t tail = differences.size() / 40;  // 2.5% at each end.
  return {observed, differences[tail], differences[differences.size() - 1 - tail],
          (as_far + 1.0) / (differences.size() + 1.0)};
}

}  // namespace nlpt
