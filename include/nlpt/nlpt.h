// nlpt turns pseudocode into a C++ program.
//
//   const nlpt::Engine engine;
//   const nlpt::Translation result = engine.translate("read n\nprint n * n\n");
//   std::cout << result.source;
//
// Bad input throws std::runtime_error, whose message names the place and the cause. A line that
// cannot be translated is no error: it is marked in the source and in the result.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nlpt {

struct TestCase {
  std::string name;  // For messages: "tests/3.in", or "gcd.tests:12" with the input's first line.
  std::string input;
  std::string expected;
};

struct SearchProgress {
  int trials = 0;          // Whole programs run, and builds that failed.
  int builds = 0;          // Runs of a compiler.
  std::size_t passed = 0;  // Tests that the best program passes.
  std::size_t tests = 0;
};

// The user's choice of what a line means. The other lines, the compiler and the search work round
// it; only a type that the line does not state may still be inferred.
struct Pin {
  std::size_t line = 0;       // In the pseudocode, from 1.
  std::string reading;        // A candidate's `reading`, or a line of C++ without its block.
  std::size_t statement = 0;  // Which of the line's statements, from 0.
};

struct TranslateOptions {
  std::string name = "<text>";  // What messages call the pseudocode.
  std::string notation;         // Empty: recognised from the text.
  bool check = true;            // Have the user's compiler check the result, and steer the choice.
  bool annotate = false;        // Put each line of pseudocode above its code.

  std::vector<Pin> pins;        // One that cannot be applied gets a warning.
  bool all_candidates = false;  // List the unlikely ones too, and those that a pin rules out.

  std::vector<TestCase> tests;  // If there are any, search for a program that passes them.
  bool exact = false;           // Compare output byte for byte, not word by word.
  std::optional<int> budget;    // Most trials; the result is then repeatable.
  std::optional<std::chrono::milliseconds> time_limit;  // 5 s if there is no budget either.

  const std::atomic<bool>* cancel = nullptr;  // Once set, the best program so far is returned.
  std::function<void(const SearchProgress&)> progress;  // Called after each trial.
};

struct ScoredCode {
  std::string code;
  float score = 0;      // A log-probability, less the cost of any repair.
  std::string reading;  // The code before it was fitted to the program: what a Pin names.
};

enum class LineStatus : std::uint8_t { translated, doubtful, untranslated };

struct TranslatedLine {
  std::size_t number = 0;  // In the pseudocode, from 1.
  std::string text;
  LineStatus status = LineStatus::translated;
  std::string note;                    // Why it is doubtful or untranslated.
  float confidence = 0;                // The chosen reading's share of the probability.
  std::vector<ScoredCode> candidates;  // Those that fit the program, the chosen one first.
  std::vector<int> source_lines;       // The lines of C++ that it became, from 1.
  bool pinned = false;
};

enum class Check : std::uint8_t { not_checked, compiles, fails };

struct FailedTest {
  TestCase test;
  std::string output;
  std::string cause;  // Completes "the program ...": "printed something else".
};

struct TestResult : SearchProgress {
  std::size_t not_run = 0;            // Tests left out after one took too long, or on cancelling.
  std::optional<FailedTest> failure;  // The first, in the tests' order.
  std::vector<std::size_t> suspects;  // The lines most likely to be at fault, most likely first.

  bool passes() const { return passed == tests; }
};

struct Translation {
  std::string source;
  std::vector<TranslatedLine> lines;
  std::string notation;               // Which one it was read as, and what that implies.
  std::vector<std::string> warnings;  // Each as "name:line: message".
  Check check = Check::not_checked;
  std::string compiler;             // That checked it.
  std::vector<std::string> errors;  // The compiler's, when the check fails.
  std::optional<TestResult> tests;

  std::size_t untranslated_lines() const;

  // Every line is translated, and no check or test is known to fail.
  bool sound() const;
};

struct LineOptions {
  int beam = 5;       // Prefixes kept at each step, up to 100; `n_best` if that is more.
  int n_best = 1;     // Most translations of a line.
  float margin = 15;  // A prefix whose log-probability is this far below the best is dropped.
  const std::atomic<bool>* cancel = nullptr;  // Once set, the call throws.
};

struct ScoredLine {
  std::string code;
  float score = 0;  // A log-probability.
};

// Best first. Empty if the line is blank or has no translation.
using LineTranslations = std::vector<ScoredLine>;

struct ParseOptions {
  bool tokenized = false;  // Take space-separated tokens as they are.
  bool roles = false;      // Give each word its role in the code.
  bool json = false;       // An object with byte spans, in place of Penn brackets.
  const std::atomic<bool>* cancel = nullptr;  // Once set, the call throws.
};

struct AugmentOptions {
  bool tokenized = false;
  bool features = false;  // Labels are features of their word, and not tokens between the words.
  const std::atomic<bool>* cancel = nullptr;  // Once set, the call throws.
};

struct AnalysedWord {
  std::string text;
  std::string tag;   // Its Penn part of speech.
  std::string role;  // What it does in the code.
};

struct AugmentedForm {
  std::string strategy;
  std::string text;  // As `nlpt augment` prints it.
};

// The syntax of one line.
struct Analysis {
  std::vector<AnalysedWord> words;
  std::string tree;  // With roles, in Penn brackets.
  std::string svg;   // The same, as a picture.
  std::vector<AugmentedForm> augmented;
};

struct EngineOptions {
  std::filesystem::path model;  // Empty: the translator that comes with nlpt.
  int threads = 0;              // For one call; 0: one for each core.
};

// Any number of threads may use one Engine at once.
class Engine {
 public:
  explicit Engine(const EngineOptions& options = {});

  Translation translate(std::string_view pseudocode, const TranslateOptions& options = {}) const;

  // These three give an item for each of `lines`, which have no line ends, as do the commands
  // `nlpt translate --lines`, `nlpt parse` and `nlpt augment`.
  std::vector<LineTranslations> translate_lines(const std::vector<std::string>& lines,
                                                const LineOptions& options = {}) const;
  std::vector<std::string> parse(const std::vector<std::string>& lines,
                                 const ParseOptions& options = {}) const;
  std::vector<std::string> augment(const std::vector<std::string>& lines, std::string_view strategy,
                                   const AugmentOptions& options = {}) const;

  Analysis analyse(std::string_view line) const;

 private:
  std::shared_ptr<const class Pipeline> pipeline_;
  std::shared_ptr<class Analyser> analyser_;
};

}  // namespace nlpt
