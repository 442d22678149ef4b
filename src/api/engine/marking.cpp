#include "engine/marking.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/describe_checks.h"
#include "engine/run_record.h"
#include "mark/grade.h"
#include "nn/parallel.h"
#include "text/error.h"
#include "text/words.h"

namespace nlpt {
namespace {

using namespace std::string_view_literals;

// Reading more could hold up the class for many seconds.
constexpr std::size_t kMostLinesOfAnAnswer = 2000;

void test_answer(const Pipeline& pipeline, const ir::Program& program, const MarkOptions& options,
                 RunRecord& record, Mark& mark) {
  std::set<std::string> warnings;
  const std::optional<AnswerGrade> graded =
      grade(program, options.tests,
            {.comparison = {.exact = options.exact},
             .stop = {options.cancel},
             .compiler = program.foreign_line() ? pipeline.find_compiler() : nullptr,
             .warn = [&](const Diagnostic& warning) {
               if (warnings.insert(warning.message).second) record.say(warning);
             }});
  if (!graded) return record.say(why_it_cannot_run(program));
  mark.status = graded->failure ? MarkStatus::failed : MarkStatus::passed;
  mark.passed = graded->passed;
  if (graded->failure) mark.failure = describe_failure(*graded->failure, options.tests);
  for (const int line : graded->suspects) mark.suspects.push_back(program.lines[line].number);
}

Mark mark_answer(const Pipeline& pipeline, const Submission& answer, const MarkOptions& options) {
  Mark mark{.name = answer.name, .tests = options.tests.size()};
  // White space in UTF-8 or UTF-16, and their byte order marks.
  if (answer.pseudocode.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv) == std::string::npos) {
    mark.status = MarkStatus::empty;
    mark.passed = 0;
    return mark;
  }
  const Document document = read_document(answer.name, answer.pseudocode);
  const std::size_t lines = std::ranges::count_if(
      document.lines, [](const DocumentLine& line) { return !trim(line.text).empty(); });
  if (lines > kMostLinesOfAnAnswer) {
    throw Error({answer.name}, fmt::format("the answer is longer than the limit of {} lines",
                                           kMostLinesOfAnAnswer));
  }
  const RunOptions as_run{
      .name = answer.name, .notation = options.notation, .cancel = options.cancel};
  const std::optional<Translated> whole = translate_to_run(pipeline, document, as_run);
  if (!whole) throw Error("cancelled");
  const Translated& translated = *whole;
  const std::vector<TranslatedLine>& read = translated.translation.lines;
  RunRecord record(as_run);
  record.tell_about(translated.translation);
  if (translated.translation.untranslated_lines() == 0 && translated.program.has_main) {
    test_answer(pipeline, translated.program, options, record, mark);
  } else if (std::ranges::count(read, LineStatus::untranslated, &TranslatedLine::status) > 0) {
    mark.status = MarkStatus::not_read;
  } else if (translated.translation.untranslated_lines() > 0) {
    mark.status = MarkStatus::error;
    mark.passed = 0;
  } else {
    record.refuse("nlpt finds no main program in it");
  }
  mark.messages = std::move(record.report.messages);
  return mark;
}

}  // namespace

Mark unread_mark(const std::string& name, const std::string& why, std::size_t tests) {
  const RunOptions options{.name = name};
  RunRecord record(options);
  record.say(MessageKind::error, why);
  return {.name = name, .tests = tests, .messages = std::move(record.report.messages)};
}

std::vector<Mark> mark_answers(const Pipeline& pipeline, std::span<const Submission> answers,
                               const MarkOptions& options) {
  if (options.tests.empty()) throw Error("marking needs at least one test");
  recognise({}, options.notation);  // Refuses an unknown name once, and not for each answer.
  std::vector<Mark> marks(answers.size());
  nn::parallel_for(answers.size(), pipeline.threads(), [&](std::size_t at) {
    try {
      marks[at] = mark_answer(pipeline, answers[at], options);
    } catch (const std::exception& error) {
      marks[at] = unread_mark(answers[at].name, error.what(), options.tests.size());
    }
    if (Stop{options.cancel}.requested()) throw Error("the marking was cancelled");
  });
  return marks;
}

}  // namespace nlpt
