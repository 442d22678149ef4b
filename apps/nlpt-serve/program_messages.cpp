#include "program_messages.h"

#include <string_view>

#include "engine/run_json.h"
#include "engine/sheets.h"
#include "engine/time_limit.h"
#include "fields.h"

namespace nlpt::serve {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMostPseudocodeBytes = 128 << 10;
constexpr std::size_t kMostTests = 200;
constexpr std::size_t kMostPins = 1000;
constexpr std::size_t kMostAnswers = 200;
constexpr std::size_t kMostBreakpoints = 10'000;
constexpr int kMostSeconds = 30;
constexpr int kMostRows = 10'000;
constexpr std::size_t kMemoryOfARun = std::size_t{64} << 20;
constexpr std::size_t kOutputOfARun = std::size_t{1} << 20;
constexpr std::chrono::milliseconds kUsualRunTime = 5s;
constexpr std::chrono::milliseconds kSlice = 50ms;

// Boost.Beast has a decoder, but the static site builds this file without Boost.
std::string from_base64(std::string text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::erase_if(text, [](char c) { return c == '\n' || c == '\r'; });  // As `base64` wraps it.
  text.erase(text.find_last_not_of('=') + 1);
  std::string bytes;
  std::size_t bits = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t digit = kDigits.find(text[at]);
    if (digit == kDigits.npos) throw Refusal(Status::bad_request, "document must be in base64");
    bits = bits << 6 | digit;
    // Each digit of four but the first completes a byte.
    if (at % 4 != 0) bytes += static_cast<char>(bits >> (6 - 2 * (at % 4)));
  }
  return bytes;
}

std::string bytes_of_text(Fields& fields) {
  const bool is_document = fields.has("document");
  if (is_document && fields.has("pseudocode"))
    throw Refusal(Status::bad_request, "give either pseudocode or document, not both");
  return is_document ? from_base64(fields.text("document")) : fields.text("pseudocode");
}

// Gives the text. The options are those of a translation or of a run.
std::string read_program(Fields& fields, auto& options) {
  std::string pseudocode = bytes_of_text(fields);
  if (pseudocode.size() > kMostPseudocodeBytes) {
    throw Refusal(Status::too_large, fmt::format("the pseudocode is over the limit of {} bytes",
                                                 kMostPseudocodeBytes));
  }
  options.name = "pseudocode";
  options.notation = fields.text("notation", "");
  options.listing = fields.number<std::size_t>("listing", 1, kLargestCount).value_or(0);
  for (Fields& pin : fields.objects("pins", kMostPins)) {
    options.pins.push_back({*pin.number<std::size_t>("line", 1, kLargestCount, true),
                            pin.text("reading"),
                            pin.number<std::size_t>("statement", 0, kLargestCount).value_or(0)});
    pin.finish();
  }
  return pseudocode;
}

std::vector<TestCase> tests_of(Fields& fields) {
  std::vector<TestCase> tests;
  for (Fields& test : fields.objects("tests", kMostTests)) {
    const std::string name = fmt::format("test {}", tests.size() + 1);
    tests.push_back({test.text("name", name.c_str()), test.text("input"), test.text("expected")});
    test.finish();
  }
  return tests;
}

RunRequest run_of(Fields& fields) {
  RunRequest message{.options = {.memory_bytes = kMemoryOfARun, .output_bytes = kOutputOfARun}};
  RunOptions& options = message.options;
  message.pseudocode = read_program(fields, options);
  options.call = fields.text("call", "");
  options.seed = fields.number<std::uint64_t>("seed", 0, kLargestCount);
  options.files = fields.named_texts("files");
  return message;
}

RunRequest whole_run_of(Fields& fields) {
  RunRequest message = run_of(fields);
  message.options.input = fields.text("input", "");
  const std::optional<double> seconds = fields.number<double>("time_limit", 0, kMostSeconds);
  message.options.time_limit = seconds ? time_limit_of(*seconds) : kUsualRunTime;
  return message;
}

}  // namespace

TranslateMessage read_translate_message(const std::string& body) {
  Fields fields = Fields::of_body(body);
  TranslateMessage message{.is_document = fields.has("document")};
  TranslateOptions& options = message.options;
  message.pseudocode = read_program(fields, options);
  options.to = static_cast<Language>(fields.choice("to", {"cpp", "python"}));
  fields.flag("check", options.check);
  fields.flag("annotate", options.annotate);
  fields.flag("all_candidates", options.all_candidates);
  fields.flag("exact", options.exact);
  fields.flag("repair", options.repair);
  options.tests = tests_of(fields);
  options.budget = fields.number<int>("budget", 1, kLargestCount);
  const std::optional<double> seconds = fields.number<double>("time_limit", 0, kMostSeconds);
  if (seconds || options.budget) options.time_limit = time_limit_of(seconds.value_or(kMostSeconds));
  fields.finish();
  return message;
}

RunRequest read_run_message(const std::string& body) {
  Fields fields = Fields::of_body(body);
  RunRequest message = whole_run_of(fields);
  fields.finish();
  return message;
}

RunRequest read_trace_message(const std::string& body) {
  Fields fields = Fields::of_body(body);
  RunRequest message = whole_run_of(fields);
  message.rows = fields.number<std::size_t>("rows", 1, kMostRows).value_or(message.rows);
  fields.finish();
  return message;
}

RunRequest read_debug_message(const std::string& body) {
  Fields fields = Fields::of_body(body);
  RunRequest message = run_of(fields);
  fields.finish();
  return message;
}

ResumeMessage read_resume_message(const std::string& body) {
  Fields fields = Fields::of_body(body);
  ResumeMessage message{fields.text("id"), {.slice = kSlice}};
  ResumeOptions& options = message.options;
  options.until = static_cast<Until>(fields.choice("until", {"end", "line", "next", "out"}));
  options.breakpoints = fields.counts("breakpoints", kMostBreakpoints);
  options.input = fields.text("input", "");
  fields.flag("end_input", options.end_input);
  fields.finish();
  return message;
}

MarkMessage read_mark_message(const std::string& body) {
  Fields fields = Fields::of_body(body);
  MarkMessage message;
  for (Fields& answer : fields.objects("answers", kMostAnswers)) {
    message.answers.push_back({answer.text("name"), bytes_of_text(answer)});
    answer.finish();
  }
  message.options.tests = tests_of(fields);
  message.options.notation = fields.text("notation", "");
  fields.flag("exact", message.options.exact);
  fields.finish();
  return message;
}

std::string id_message(const std::string& id) { return json_line({{"id", id}}); }

std::string marks_message(const std::vector<Mark>& marks) {
  Json json = json_of(marks);
  json["csv"] = to_csv(to_grid(marks));
  return json_line(json);
}

}  // namespace nlpt::serve
