#include <fmt/format.h>

#include <memory>
#include <set>

#include "commands.h"
#include "nlpt/search.h"
#include "text/files.h"
#include "text/lexer.h"
#include "text/line_reader.h"

namespace nlpt {
namespace {

struct Request {
  std::vector<std::filesystem::path> sources;
  std::filesystem::path index;
  std::string query;
  int top = 10;
  QueryOptions wanted;
  std::string format = "text";
  IndexOptions options{.warn = [](const std::string& text) { fmt::print(stderr, "{}\n", text); }};
};

std::shared_ptr<Request> add_common_options(CLI::App& command) {
  auto request = std::make_shared<Request>();
  command.add_option("--model", request->options.model,
                     "A search model, in place of the shipped one");
  add_threads_option(command, request->options.threads);
  return request;
}

void index(const Request& request) {
  const IndexSummary done = build_index(request.sources, request.index, request.options);
  fmt::print(stderr,
             "{}: {} statements and functions in {} files ({} read, {} unchanged); {} removed, {} "
             "skipped, {} others passed over\n",
             request.index.string(), done.snippets, done.files, done.read, done.files - done.read,
             done.removed, done.skipped, done.passed_over);
}

std::string to_text(const std::vector<Hit>& hits) {
  std::string text;
  for (const Hit& hit : hits) {
    text += fmt::format("{}:{}: {}", hit.file, hit.line, hit.code);
    if (!hit.function.empty() && hit.line > hit.function_line) text += "  // in " + hit.function;
    text += hit.stale ? "  // stale\n" : "\n";
    for (std::size_t line = hit.context_line; const std::string& code : hit.context) {
      text += fmt::format("{} {:5} | {}\n", line == hit.line ? '>' : ' ', line, code);
      ++line;
    }
  }
  return text;
}

void search(const Request& request) {
  const CodeIndex index(request.index, request.options);
  OutputFile output("-");
  std::set<std::string> stale;
  const bool json = request.format == "json";
  const auto answer = [&](const std::vector<Hit>& hits) {
    for (const Hit& hit : hits) {
      if (!hit.stale || !stale.insert(hit.file).second) continue;
      request.options.warn(
          at_place({hit.file}, "changed or gone since it was indexed: run `nlpt index` again"));
    }
    output.write(json ? to_json(hits) + '\n' : to_text(hits));
  };
  if (request.query != "-") return answer(index.search(request.query, request.top, request.wanted));
  LineReader queries("-");
  while (const auto query = queries.next()) {
    const bool is_blank = is_all_space(*query);
    answer(is_blank ? std::vector<Hit>() : index.search(*query, request.top, request.wanted));
    if (!json) output.write("\n");
  }
}

}  // namespace

void add_index_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("index", "Index C and C++ code for searching");
  const auto request = add_common_options(command);
  command.add_option("PATH", request->sources, "Folders, source files or SPoC tables")->required();
  command.add_option("-o,--output", request->index, "The index to write, or to bring up to date")
      ->required();
  command.callback([request] { index(*request); });
}

void add_search_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("search", "Find indexed code by saying what it does");
  const auto request = add_common_options(command);
  command.add_option("INDEX", request->index, "What nlpt index wrote")->required();
  command.add_option("QUERY", request->query, "English or pseudocode; - reads one query a line")
      ->type_name("TEXT")
      ->required();
  command.add_option("--top", request->top, "Hits to print")
      ->check(CLI::Range(1, INT32_MAX))
      ->capture_default_str();
  command
      .add_option("--path", request->wanted.paths,
                  "Search only this folder, file or pattern; may be repeated")
      ->allow_extra_args(false);
  command
      .add_option("--exclude", request->wanted.exclude,
                  "Leave out this folder, file or pattern; may be repeated")
      ->allow_extra_args(false);
  command.add_option("--only", request->wanted.only, "Rank one kind of hit alone")
      ->check(CLI::IsMember({"functions", "statements"}));
  command
      .add_option("-C,--context", request->wanted.context,
                  "Lines to print before and after each hit's")
      ->check(CLI::Range(0, INT32_MAX))
      ->capture_default_str();
  add_choice(command, "--format", request->format, {"text", "json"},
             "text: file:line: code; json: a list of objects");
  command.callback([request] { search(*request); });
}

}  // namespace nlpt
