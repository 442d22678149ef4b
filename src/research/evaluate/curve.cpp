#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "evaluate/summary.h"
#include "text/svg.h"

namespace nlpt {
namespace {

using svg::kInk;
using svg::label;
using svg::line;

// In pixels.
constexpr int kWidth = 720;
constexpr int kHeight = 440;
constexpr int kLeft = 70;
constexpr int kRight = 680;
constexpr int kTop = 56;
constexpr int kBottom = 356;

// Trials run along a logarithmic axis, from 1 to `last`.
struct Axes {
  int last;

  double x(double trials) const {
    return kLeft + (kRight - kLeft) * std::log(trials) / std::log(std::max(last, 10));
  }
  static double y(double percent) { return kBottom - (kBottom - kTop) * percent / 100; }
};

std::string grid(const Axes& axes) {
  std::string drawing;
  for (int percent = 0; percent <= 100; percent += 20) {
    const double y = Axes::y(percent);
    drawing += line(kLeft, y, kRight, y, "#ddd") +
               label(kLeft - 10, y + 4, "end", fmt::format("{}%", percent));
  }
  for (std::int64_t trials = 1; trials <= std::max(axes.last, 10); trials *= 10) {
    const double x = axes.x(trials);
    drawing += line(x, kTop, x, kBottom, "#ddd") +
               label(x, kBottom + 20, "middle", std::to_string(trials));
  }
  return drawing + label((kLeft + kRight) / 2.0, kBottom + 42, "middle", "Trials");
}

// The staircase of success, inside the band of its confidence interval.
std::string steps(const Results& results, const Axes& axes) {
  std::set<int> corners{1, axes.last};
  for (const ProgramResult& program : results.programs) {
    if (program.grade == Grade::success) corners.insert(std::max(1, program.effort.trials));
  }
  std::string middle;
  std::string upper;
  std::string lower_backwards;
  for (const int trials : corners) {
    const Share success = success_within(results, trials);
    const auto [low, high] = success.interval();
    const double x = axes.x(trials);
    const auto step = fmt::runtime(trials == 1 ? "M{:.1f} {:.1f}" : "H{:.1f}V{:.1f}");
    middle += fmt::format(step, x, Axes::y(success.percent()));
    upper += fmt::format(step, x, Axes::y(high));
    lower_backwards.insert(0, fmt::format("V{:.1f}H{:.1f}", Axes::y(low), x));
  }
  return fmt::format(
      "<path d='{}{}Z' fill='{}' fill-opacity='0.15'/>\n"
      "<path d='{}' fill='none' stroke='{}' stroke-width='2'/>\n",
      upper, lower_backwards, kInk, middle, kInk);
}

std::string point(const BudgetFigures& figures, const Axes& axes) {
  const int trials = figures.budget.value_or(axes.last);
  const double x = axes.x(trials);
  const auto [low, high] = figures.success.interval();
  const bool room_above = high <= 92;
  const double label_y = room_above ? Axes::y(high) - 8 : Axes::y(low) + 17;
  return line(x, Axes::y(low), x, Axes::y(high), kInk) +
         svg::dot(x, Axes::y(figures.success.percent())) +
         label(trials == 1 ? x + 4 : x, label_y, trials == 1 ? "start" : "middle",
               fmt::format("{:.1f}%", figures.success.percent()), "font-weight='bold'");
}

}  // namespace

std::string to_curve(const Results& results) {
  Axes axes{results.settings.method.budget.value_or(1)};
  for (const ProgramResult& program : results.programs)
    axes.last = std::max(axes.last, program.effort.trials);
  std::string drawing = label(kLeft, 24, "start", "Success on the hidden tests, with 95% intervals",
                              "font-size='16' font-weight='bold'") +
                        label(kLeft, 43, "start", describe(results)) + grid(axes) +
                        steps(results, axes);
  for (const BudgetFigures& figures : summarise(results).budgets) drawing += point(figures, axes);
  if (results.settings.method.search)
    drawing += label(kWidth / 2.0, kHeight - 16, "middle", kCountingNote, "font-size='10'");
  return svg::document(kWidth, kHeight, drawing);
}

}  // namespace nlpt
