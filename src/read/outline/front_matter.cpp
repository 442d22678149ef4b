// What stands above a piece of homework: the student's name, the course, the date and the task.
#include <algorithm>
#include <span>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

// `Name: Jo Smith`
bool is_field(const SourceLine& line) {
  const std::size_t colon = line.find(":");
  return colon + 1 < line.words.size() && !is_type_word(line.word(colon + 1)) &&
         lower_case(line.text) != line.text && line.word(colon + 1) != "date" &&
         is_one_of(name_key(line.text.substr(0, line.text.find(':'))),
                   {"name",       "student",     "studentname", "studentid", "programmer",
                    "date",       "duedate",     "course",      "class",     "section",
                    "instructor", "teacher",     "professor",   "lab",       "assignment",
                    "project",    "programname", "filename",    "rollno",    "subject"});
}

// `Lab 3 - Area`, `Module Two Assignment` or `CS 101`.
bool names_the_work(const SourceLine& line) {
  const std::string_view first = line.word(0);
  const std::string_view number = line.word(is_one_of(line.word(1), {"#", "-"}) ? 2 : 1);
  if (is_one_of(first, {"assignment", "lab", "homework", "project", "chapter", "week", "module",
                        "experiment", "activity", "practical"})) {
    return is_numeral(number) ||
           (line.words.size() > 2 && is_name(line.word(2)) &&
            is_one_of(number, {"one", "two", "three", "four", "five", "six", "seven"}));
  }
  return line.is_shouted() && is_numeral(number) && number.size() > 2 &&
         is_one_of(first, {"cs", "it", "cis", "csc", "csci", "cit", "cop", "comp", "cse", "itp"});
}

// `10/2/2020` or `May 3, 2020`.
bool is_date(const SourceLine& line) {
  const std::string& year = line.words.back();
  if (line.words.size() == 5 && is_one_of(line.word(1), {"/", "-"}) && line.word(3) == line.word(1))
    return is_numeral(line.word(0)) && is_numeral(line.word(2)) && is_numeral(year);
  return line.words.size() < 5 && year.size() == 4 && is_numeral(year) &&
         is_one_of(
             line.word(is_numeral(line.word(0)) ? 1 : 0).substr(0, 3),
             {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
}

bool is_detail(const SourceLine& line) {
  return !line.text.empty() && !line.numbered && !line.assigns_with_arrow() && !line.has("=") &&
         (is_field(line) || names_the_work(line) || is_date(line));
}

bool is_persons_name(const SourceLine& line) {
  const auto is_proper = [](std::string_view word) {
    return word[0] >= 'A' && word[0] <= 'Z' && (word.size() == 1 || word[1] < 'A' || word[1] > 'Z');
  };
  return line.words.size() > 1 && line.words.size() < 5 && !line.numbered &&
         role_of(line).kind == BlockRole::Kind::plain && !starts_statement(line.word(0)) &&
         std::ranges::all_of(split_words(line.text), is_proper);
}

// `Write a program that ...`, or `This program ...`
bool states_the_task(const SourceLine& line) {
  constexpr std::size_t kFewestWords = 6;
  if (line.words.size() < kFewestWords) return false;
  const auto is_work = [](std::string_view word) {
    return is_one_of(word, {"program", "algorithm", "pseudocode", "pseudo", "flowchart"});
  };
  if (line.word(0) == "this") return is_work(line.word(1));
  return is_one_of(line.word(0), {"write", "design", "create", "develop", "draw", "construct"}) &&
         std::ranges::any_of(std::span(line.words).subspan(1, 3), is_work) &&
         (is_one_of(line.word(1), {"a", "an", "the"}) || line.word(1).starts_with("pseudo"));
}

// The line that opens the program itself, if it is near the top; otherwise 0.
std::size_t find_start(const SourceLines& lines) {
  constexpr std::size_t kMostLines = 12;
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLines); ++i) {
    if (role_of(lines[i]).kind == BlockRole::Kind::begin || lines[i].step == "1") return i;
  }
  return 0;
}

}  // namespace

void comment_out_front_matter(SourceLines& lines) {
  const std::size_t start = find_start(lines);
  bool in_task = false;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    SourceLine& line = lines[i];
    if (line.text.empty()) continue;
    // A task may be wrapped.
    in_task = states_the_task(line) ||
              (in_task && i < start && !lines[i - 1].before_blank && line.words.size() > 1 &&
               !lines[i - 1].comment.ends_with('.') && line.text[0] >= 'a' && !line.has("="));
    if (!in_task && !is_detail(line) && !(is_persons_name(line) && is_detail(lines[i + 1]))) return;
    line.become_comment();
  }
}

}  // namespace nlpt
