#include "experiment/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "experiment/task.h"
#include "metrics/seed_statistics.h"
#include "text/files.h"

namespace nlpt::experiment {
namespace {

namespace fs = std::filesystem;

std::string method() {
  return fmt::format(
      "A score is the mean over seeds, ± their standard deviation. Each arm is compared with the "
      "first of its setting in two ways. A paired bootstrap of {} samples asks whether other test "
      "items would show the difference, and gives its interval; Welch's t test asks whether other "
      "seeds would. The adjusted p is the larger of the two, with Holm's correction for the "
      "comparisons of one score on one test set. A star marks one below {}. One seed earns no "
      "star, since two seeds of one arm can differ by more than the test items explain. Where no "
      "difference is shown, a small one may still exist.",
      kBootstrap.samples, kSignificance);
}

std::string p_text(std::optional<double> p) {
  return !p ? "none" : *p < 0.001 ? "<0.001" : fmt::format("{:.3f}", *p);
}

Table score_table(const Plan& plan, const TestResults& results) {
  Table table{"Scores on " + results.test->name + ".", 2, {"Setting", "Strategy", "Seeds"}};
  for (const Cell& cell : results.columns[0].cells) {
    const Arm& arm = plan.arms[cell.arm];
    table.rows.push_back({arm.setting(), arm.name(), std::to_string(cell.runs.size())});
  }
  for (const auto& [metric, cells] : results.columns) {
    table.header.emplace_back(metric.title);
    for (std::size_t at = 0; at < cells.size(); ++at) {
      table.rows[at].push_back((cells[at].is_starred() ? "* " : "") + cells[at].text());
    }
  }
  return table;
}

Table contrast_table(const Plan& plan, const TestResults& results) {
  const auto& [metric, cells] = results.columns[0];
  Table table{
      fmt::format("{} on {}, against {}.", metric.title, results.test->name, plan.arms[0].name()),
      3,
      {"Setting", "Strategy", "Verdict", "Difference", "95% interval", "p, items", "p, seeds",
       "p, adjusted"}};
  for (const Cell& cell : cells) {
    if (!cell.contrast) continue;
    const auto& [items, seeds_p, p] = *cell.contrast;
    table.rows.push_back({plan.arms[cell.arm].setting(), plan.arms[cell.arm].name(),
                          std::string(cell.contrast->verdict()),
                          fmt::format("{:+.2f}", items.value),
                          fmt::format("{:+.2f} to {:+.2f}", items.low, items.high), p_text(items.p),
                          p_text(seeds_p), p_text(p)});
  }
  return table;
}

std::string quoted(const Disagreement& example, std::span<const std::string> names) {
  std::size_t width = std::string_view("reference").size();
  for (const std::string& name : names) width = std::max(width, name.size());
  std::string lines = fmt::format("{0:<{1}}  {2}\n{3:<{1}}  {4}\n", "input", width, example.input,
                                  "reference", example.reference);
  for (std::size_t at = 0; at < names.size(); ++at) {
    lines += fmt::format("{:<{}}  {}\n", names[at], width, example.answers[at]);
  }
  return lines;
}

// Between the arms of one setting, each at its first seed.
void add_disagreements(const Plan& plan, const TestSet& test, std::span<const Cell> cells,
                       Document& report) {
  std::vector<fs::path> outputs;
  std::vector<std::string> names;
  for (const Cell& cell : cells) {
    outputs.push_back(cell.runs[0]->output(test));
    names.push_back(plan.arms[cell.arm].name());
  }
  const std::vector<Disagreement> all = test.disagreements(outputs);
  const auto count_against_first = [&](const Run* run) {
    return test.disagreements(std::array{outputs[0], run->output(test)}).size();
  };
  std::vector<std::string> counts;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    counts.push_back(fmt::format("{} on {}", names[at], count_against_first(cells[at].runs[0])));
  }
  if (cells[0].runs.size() > 1) {
    counts.push_back(fmt::format("its own next seed on {}", count_against_first(cells[0].runs[1])));
  }
  report.heading(3, fmt::format("{}: {}", test.name, plan.arms[cells[0].arm].setting()));
  report.paragraph(fmt::format("At their first seeds the arms differ on {} lines. From {}: {}.",
                               all.size(), names[0], fmt::join(counts, ", ")));
  const std::size_t shown = std::min<std::size_t>(test.examples, all.size());
  for (std::size_t at = 0; at < shown; ++at) {
    report.verbatim(quoted(all[at * all.size() / shown], names));
  }
}

void add_unfinished(const Plan& plan, Document& report) {
  std::vector<std::string> names;
  for (const Run& run : plan.runs) {
    if (!plan.is_finished(run)) names.push_back(plan.name_of(run));
  }
  report.paragraph(fmt::format("{} of {} runs are finished.{}", plan.runs.size() - names.size(),
                               plan.runs.size(), names.empty() ? "" : " These are not:"));
  if (!names.empty()) report.list(names);
}

Document to_document(const Plan& plan, std::span<const TestResults> results) {
  Document report;
  report.heading(1, "Experiment " + plan.file.stem().string());
  add_unfinished(plan, report);
  report.paragraph(method());
  report.image("report.svg", "Each arm's score");
  for (const TestResults& one : results) {
    report.heading(2, "Test set " + one.test->name);
    report.paragraph(one.test->describe());
    report.table(score_table(plan, one));
    if (const Table table = contrast_table(plan, one); !table.rows.empty()) report.table(table);
  }
  if (plan.task->add_published != nullptr) plan.task->add_published(plan, results, report);
  bool first = true;
  for (const TestResults& one : results) {
    for (const std::span<const Cell> cells : by_setting(plan, one.columns[0])) {
      if (cells.size() < 2) continue;
      if (std::exchange(first, false)) report.heading(2, "Lines on which the systems differ");
      add_disagreements(plan, *one.test, cells, report);
    }
  }
  return report;
}

std::string number(std::optional<double> value) { return value ? fmt::format("{:g}", *value) : ""; }

std::string contrast_fields(const std::optional<Contrast>& contrast) {
  if (!contrast) return ",,,,,,";
  const auto& [items, seeds_p, p] = *contrast;
  return fmt::format("{:g},{:g},{:g},{:g},{},{:g},{}", items.value, items.low, items.high, items.p,
                     number(seeds_p), p, contrast->verdict());
}

// report.csv and runs.csv. No field needs quotes: a plan's names are plain.
std::pair<std::string, std::string> to_tables(const Plan& plan,
                                              std::span<const TestResults> results) {
  const std::string keys = "test,metric,architecture,share,strategy,labels,";
  std::string arms =
      keys + "seeds,mean,deviation,difference,low,high,p_items,p_seeds,p_adjusted,verdict\n";
  std::string runs = keys + "seed,value,folder\n";
  for (const auto& [test, columns] : results) {
    for (const auto& [metric, cells] : columns) {
      for (const Cell& cell : cells) {
        const Arm& arm = plan.arms[cell.arm];
        const std::string key = fmt::format("{},{},{},{:g},{},{}", test->name, metric.key,
                                            arm.architecture, arm.share, arm.strategy, arm.labels);
        arms += fmt::format("{},{},{:g},{},{}\n", key, cell.runs.size(), cell.mean.value,
                            number(deviation_of(cell.values)), contrast_fields(cell.contrast));
        for (std::size_t at = 0; at < cell.runs.size(); ++at) {
          const train::Recipe& recipe = cell.runs[at]->recipe;
          runs += fmt::format("{},{},{:g},{}\n", key, recipe.seed, cell.values[at],
                              recipe.run.filename().string());
        }
      }
    }
  }
  return {arms, runs};
}

}  // namespace

void write_report(const Plan& plan, std::span<const TestResults> results) {
  const Document report = to_document(plan, results);
  const auto [arms, runs] = to_tables(plan, results);
  write_together({{plan.folder / "report.csv", arms},
                  {plan.folder / "runs.csv", runs},
                  {plan.folder / "report.svg", to_plot(plan, results)},
                  {plan.folder / "report.tex", report.latex()},
                  {plan.folder / "report.md", report.markdown()}});
}

}  // namespace nlpt::experiment
