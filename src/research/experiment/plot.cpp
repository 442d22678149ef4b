#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiment/report.h"
#include "text/svg.h"

namespace nlpt::experiment {
namespace {

// In pixels.
constexpr int kMargin = 20;
constexpr int kLetter = 8;  // Wide enough for any name's mean letter.
constexpr int kAxisWidth = 300;
constexpr int kValueWidth = 80;
constexpr int kRowHeight = 24;
constexpr int kHeadHeight = 72;
constexpr std::string_view kSeedInk = "#d9730d";

struct Panel {
  std::string title;
  std::span<const Cell> cells;
};

// From one round number to another, around all that a panel shows.
struct Axis {
  double low;
  double step;
  int steps;

  double x(double value) const { return kAxisWidth * (value - low) / (step * steps); }
};

// The interval of the difference, set against the baseline's mean.
std::array<double, 2> bar_of(const Cell& cell) {
  const PairedDifference difference = cell.contrast ? cell.contrast->items : PairedDifference();
  const double baseline = cell.mean.value - difference.value;
  return {baseline + difference.low, baseline + difference.high};
}

Axis axis_of(std::span<const Cell> cells) {
  std::vector<double> values;
  for (const Cell& cell : cells) {
    std::ranges::copy(cell.values, std::back_inserter(values));
    std::ranges::copy(bar_of(cell), std::back_inserter(values));
  }
  const auto [least, most] = std::ranges::minmax(values);
  const double rough = std::max(most - least, 0.05) / 5;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
  const double low = step * std::floor(least / step);
  return {low, step, std::max(1, static_cast<int>(std::ceil((most - low) / step)))};
}

// The axis starts at x = 0, and the first row at y = 0.
std::string draw(const Plan& plan, const Panel& panel, int names_width) {
  const Axis axis = axis_of(panel.cells);
  const int bottom = kRowHeight * std::ssize(panel.cells);
  std::string drawing = svg::label(-names_width, -10, "start", panel.title, "font-weight='bold'");
  for (int at = 0; at <= axis.steps; ++at) {
    const double value = axis.low + at * axis.step;
    drawing += svg::line(axis.x(value), 0, axis.x(value), bottom, "#ddd") +
               svg::label(axis.x(value), bottom + 16, "middle", fmt::format("{:g}", value));
  }
  double y = kRowHeight / 2.0;
  for (const Cell& cell : panel.cells) {
    const double x = axis.x(cell.mean.value);
    if (plan.arms[cell.arm].baseline == cell.arm) {
      drawing += svg::line(x, 0, x, bottom, "#555", "stroke-dasharray='4 3'");
    }
    const auto [low, high] = bar_of(cell);
    drawing += svg::label(-12, y + 4, "end", plan.arms[cell.arm].name()) +
               svg::line(axis.x(low), y, axis.x(high), y, svg::kInk, "stroke-width='2'");
    for (const double value : cell.values) {
      drawing +=
          svg::line(axis.x(value), y - 8, axis.x(value), y + 8, kSeedInk, "stroke-width='2'");
    }
    const std::string mean =
        fmt::format("{:.2f}{}", cell.mean.value, cell.is_starred() ? " *" : "");
    drawing += svg::dot(x, y) + svg::label(kAxisWidth + 12, y + 4, "start", mean);
    y += kRowHeight;
  }
  return drawing;
}

}  // namespace

std::string to_plot(const Plan& plan, std::span<const TestResults> results) {
  std::vector<Panel> panels;
  int rows = 0;
  int names_width = 0;
  int panel_width = 0;
  for (const Arm& arm : plan.arms) {
    names_width = std::max<int>(names_width, kLetter * (arm.name().size() + 2));
  }
  for (const auto& [test, columns] : results) {
    for (const std::span<const Cell> cells : by_setting(plan, columns[0])) {
      panels.push_back({test->name + ": " + plan.arms[cells[0].arm].setting(), cells});
      rows = std::max<int>(rows, cells.size());
      panel_width = std::max<int>({panel_width, names_width + kAxisWidth + kValueWidth,
                                   kLetter * static_cast<int>(panels.back().title.size())});
    }
  }
  const int panel_height = kRowHeight * (rows + 3);
  const int count = std::ssize(panels);
  const int across = std::min(count, 2);
  std::string drawing =
      svg::label(kMargin, 26, "start",
                 fmt::format("{} by strategy", results[0].columns[0].metric.title),
                 "font-size='16' font-weight='bold'") +
      svg::label(kMargin, 45, "start", "Dot: the mean. Ticks: the seeds. Dashes: the baseline.",
                 "font-size='12'") +
      svg::label(kMargin, 61, "start", "Bar: the difference's 95% interval over test items.",
                 "font-size='12'");
  for (int at = 0; at < count; ++at) {
    drawing += fmt::format("<g transform='translate({} {})'>\n{}</g>\n",
                           kMargin + names_width + at % across * panel_width,
                           kHeadHeight + 32 + at / across * panel_height,
                           draw(plan, panels[at], names_width));
  }
  return svg::document(kMargin + across * panel_width,
                       kHeadHeight + (count + across - 1) / across * panel_height, drawing);
}

}  // namespace nlpt::experiment
