// The verbs of nlpt. Each adds its options to the command line, and a callback that does the work
// and sets `status`: 0 done; 1 the result is known to be incomplete. Bad input throws an Error.
#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <string>
#include <vector>

namespace nlpt {

inline constexpr double kMostSeconds = 1e6;  // Of a --time-limit.

void add_augment_command(CLI::App& app);
void add_evaluate_command(CLI::App& app, int& status);
void add_experiment_command(CLI::App& app);
void add_index_command(CLI::App& app);
void add_mark_command(CLI::App& app, int& status);
void add_parse_command(CLI::App& app);
void add_run_command(CLI::App& app, int& status);
void add_search_command(CLI::App& app);
void add_score_command(CLI::App& app);
void add_serve_command(CLI::App& app);
void add_trace_command(CLI::App& app, int& status);
void add_train_command(CLI::App& app);
void add_translate_command(CLI::App& app, int& status);

inline CLI::Option* add_listing_option(CLI::App& command, std::size_t& listing) {
  return command
      .add_option("--listing", listing,
                  "Take only this one of a document's listings, counting from 1")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()));
}

// What `value` holds now is the default.
inline CLI::Option* add_choice(CLI::App& command, const std::string& name, std::string& value,
                               const std::vector<std::string>& choices,
                               const std::string& description) {
  return command.add_option(name, value, description)
      ->check(CLI::IsMember(choices))
      ->capture_default_str();
}

inline void add_sheet_format(CLI::App& command, std::string& format) {
  add_choice(command, "--format", format, {"text", "csv", "json"},
             "text, csv for a spreadsheet, or json");
}

inline void add_translator_option(CLI::App& command, std::filesystem::path& model) {
  command.add_option("--model", model, "A translator other than the shipped one");
}

inline void add_threads_option(CLI::App& command, int& threads) {
  constexpr int kMaxThreads = 1024;
  command.add_option("--threads", threads, "Threads to use (default: one for each core)")
      ->check(CLI::Range(1, kMaxThreads));
}

inline void add_names_option(CLI::App& command, bool& names_from_trees) {
  command.add_flag("--names-from-trees", names_from_trees,
                   "Let parse trees and roles help to find the names in English");
}

}  // namespace nlpt
