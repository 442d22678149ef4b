// Times the loaded translator on a file of lines, with its parser and without, and prints JSON.
//
//   lines_bench LINES_FILE BEAM THREADS
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <limits>

#include "syntax/parser.h"
#include "text/lexer.h"
#include "text/shipped_model.h"
#include "translate/translator.h"

namespace nlpt {
namespace {

constexpr int kRuns = 3;
constexpr std::size_t kSingleLines = 200;

template <typename Work>
double best_seconds(int runs, Work work) {
  double best = std::numeric_limits<double>::infinity();
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    best = std::min(best, took.count());
  }
  return best;
}

std::vector<LineQuery> with_trees(std::vector<LineQuery> lines) {
  std::vector<std::vector<std::string>> words;
  for (const LineQuery& line : lines) {
    words.emplace_back();
    for (const Token& token : lex_pseudocode(line.text)) words.back().push_back(token.text);
  }
  std::vector<Tree> trees = Parser(shipped_model("parser")).parse(words);
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i].tree = std::move(trees[i]);
  return lines;
}

void report(const std::vector<LineQuery>& lines, const BeamOptions& options) {
  const Translator translator(shipped_model("translator"), shipped_model("parser"));
  const auto together = [&](std::span<const LineQuery> all) {
    return best_seconds(kRuns, [&] { translator.translate(all, options); });
  };
  const auto singly = [&](std::span<const LineQuery> all) {
    const std::size_t count = std::min(all.size(), kSingleLines);
    const auto each = [&] {
      for (std::size_t i = 0; i < count; ++i) translator.translate(all.subspan(i, 1), options);
    };
    return best_seconds(kRuns, each) / static_cast<double>(count);
  };
  const std::vector<LineQuery> parsed = with_trees(lines);

  fmt::print(R"({{"translator_seconds": {}, )", together(parsed));
  fmt::print(R"("with_parser_seconds": {}, )", together(lines));
  fmt::print(R"("one_line_translator_seconds": {}, )", singly(parsed));
  fmt::print("\"one_line_with_parser_seconds\": {}}}\n", singly(lines));
}

}  // namespace
}  // namespace nlpt

int main(int argc, char** argv) {
  std::vector<nlpt::LineQuery> lines;
  if (argc == 4) {
    std::ifstream file(argv[1]);
    for (std::string line; std::getline(file, line);) lines.push_back({.text = line});
  }
  if (lines.empty()) {
    fmt::print(stderr, "usage: lines_bench LINES_FILE BEAM THREADS\n");
    return 2;
  }
  nlpt::report(lines, {.beam = std::stoi(argv[2]),
                       .margin = std::numeric_limits<float>::infinity(),
                       .threads = std::stoi(argv[3])});
}
