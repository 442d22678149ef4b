// Words that only say what the lines below them, or the formula after them, go on to do.
#include <algorithm>
#include <set>
#include <span>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/outline.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

using WordSpan = std::span<const std::string>;

constexpr auto kVerbSigns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"add", "+"},
    {"increment", "+"},
    {"increase", "+"},
    {"subtract", "-"},
    {"decrement", "-"},
    {"decrease", "-"},
    {"multiply", "*"},
    {"divide", "/"},
});

bool holds_word(WordSpan words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

bool is_filler(std::string_view word) {
  return is_one_of(word, {"the",  "value", "values",   "of",     "to",      "and",    "by",
                          "from", "with",  "in",       "into",   "it",      "result", "assign",
                          "as",   "store", "variable", "number", "numbers", "two",    "one",
                          "1",    "using", "formula",  "them",   "counter", "an",     "their"});
}

// The word that `x = ...` or `Set x = ...` sets; empty for any other line.
std::string_view assigned_word(WordSpan words) {
  if (words.size() > 3 && is_one_of(words[0], {"set", "let", "compute", "calculate"}))
    words = words.subspan(1);
  return words.size() > 2 && is_name(words[0]) && is_assigning_sign(words[1]) ? words[0]
                                                                              : std::string_view();
}

// `Add a to b` and `b = b + a` have the same names, numbers and operation.
bool says_the_same(WordSpan sentence, WordSpan formula) {
  if (sentence.size() < 2 || assigned_word(formula).empty() || is_reading_verb(sentence[0]) ||
      is_printing_verb(sentence[0]) || is_one_of(sentence[0], {"declare", "prompt", "let", "for"}))
    return false;
  const auto sign = std::ranges::find(kVerbSigns, sentence[0], [](auto row) { return row.first; });
  if (sign != kVerbSigns.end() && !holds_word(formula, sign->second)) return false;
  const auto is_operand = [](const std::string& word) { return is_name(word) || is_numeral(word); };
  const auto is_in = [&](WordSpan other) {
    return [=](const std::string& word) {
      return !is_operand(word) || is_one_of(word, {"1", "set"}) || holds_word(other, word);
    };
  };
  return std::ranges::all_of(formula, is_in(sentence)) &&
         std::ranges::all_of(sentence.subspan(1), [&](const std::string& word) {
           return is_filler(word) || is_in(formula)(word);
         });
}

// `Define a method that takes two numbers`
bool wraps_the_steps(const SourceLine& line) {
  const std::size_t at = is_one_of(line.word(1), {"a", "the"}) ? 2 : 1;
  return is_one_of(line.word(0), {"create", "define", "write", "make", "declare"}) &&
         is_one_of(line.word(at), {"method", "function"}) &&
         is_one_of(line.word(at + 1), {"that", "which", "with", "w", "to", "taking", ""}) &&
         !line.has("called") && !line.has("named") && line.word(at + 2) != "(";
}

void keep_what_it_takes(SourceLine& line) {
  if (!is_one_of(line.word(4), {"takes", "accepts", "receives", "requires"}))
    return line.become_comment();
  line.comment_out_start(line.word(5) == "in" ? 6 : 5);
  const auto end = std::ranges::find_if(line.words, [](const std::string& word) {
    return is_one_of(word, {"as", "returns", "prints"});
  });
  if (end != line.words.begin() && end != line.words.end()) {
    const auto count = static_cast<std::size_t>(end - line.words.begin());
    line.add_comment(line.split_after(count - (line.word(count - 1) == "and" ? 1 : 0)).text);
  }
  line.set_text("Given " + line.text);
}

// `Increment i: i = i + 1`, or the same with a comma, a dash or brackets.
void take_inline_formula(SourceLine& line) {
  const auto sign = std::ranges::find_if(line.words, is_assigning_sign) - line.words.begin();
  if (sign < 4 || sign == std::ssize(line.words) || line.has_literal()) return;
  const auto mark = static_cast<std::size_t>(sign) - 2;
  const bool is_bracketed = line.word(mark) == "(" && line.words.back() == ")";
  const WordSpan words(line.words);
  if ((!is_bracketed && !is_one_of(line.word(mark), {":", ",", "-", "->"})) ||
      std::ranges::none_of(kVerbSigns, [&](auto row) { return row.first == words[0]; }) ||
      !says_the_same(words.first(mark), words.subspan(mark + 1))) {
    return;
  }
  if (is_bracketed) line.split_after(line.words.size() - 1);
  line.comment_out_start(mark + 1);
}

class Headings {
 public:
  explicit Headings(const SourceLines& lines) : lines_(lines), mentions_(lines) {
    for (const SourceLine& line : lines) {
      assigned_.emplace(assigned_word(line.words));
      if (line.word(0) == "set" && line.word(2) == "to") assigned_.emplace(line.word(1));
    }
  }

  bool heads(std::size_t at, std::size_t next) const {
    const SourceLine& line = lines_[at];
    const SourceLine& first = lines_[next];
    if (!is_only_words(line)) return false;
    const bool is_deeper = first.indent > line.indent + 1;
    const bool owns = is_deeper || line.words.back() == ":" ||
                      (line.numbered && !first.numbered && !line.before_blank);
    if (is_reading_verb(line.word(0)) || is_printing_verb(line.word(0)))
      return owns && names_no_value(at) && goes_on_talking(line, first);
    const bool assigns = !assigned_word(first.words).empty();
    if (is_one_of(line.word(0), {"swap", "exchange", "interchange"}))
      return owns && assigns && exchanges(next);
    if (owns && says_the_same(line.words, first.words)) return true;
    return (assigns || (is_deeper && role_of(first).kind == BlockRole::Kind::header)) &&
           names_a_purpose(at) && (owns || !line.has(assigned_word(first.words))) &&
           !line.before_blank;
  }

  void pass(const SourceLine& line) { earlier_.insert(line.words.begin(), line.words.end()); }

 private:
  static bool is_only_words(const SourceLine& line) {
    return line.words.size() > 1 && is_name(line.word(0)) && line.word(1) != "(" &&
           role_of(line).kind == BlockRole::Kind::plain && !line.has_literal() &&
           heading_label(line.text).kind == HeadingLabel::Kind::none &&
           std::ranges::none_of(line.words, [](const std::string& word) {
             return is_assigning_sign(word) ||
                    is_one_of(word, {"each", "every", "times", "until", "while", "if", "when",
                                     "whether", "unless", "repeat", "loop", "recursively", "["});
           });
  }

  // `Get the inputs`, where no line has such a thing.
  bool names_no_value(std::size_t at) const {
    const SourceLine& line = lines_[at];
    const std::string& last = line.words.end()[line.words.back() == ":" ? -2 : -1];
    return line.words.size() < 6 &&
           (is_one_of(last, {"input", "output", "following", "user"}) ||
            (is_one_of(last, {"inputs", "outputs", "data", "information", "details", "results",
                              "summary", "values"}) &&
             !mentions_.after(last, at) && !earlier_.contains(last)));
  }

  static bool goes_on_talking(const SourceLine& line, const SourceLine& first) {
    if (is_printing_verb(line.word(0))) {
      return is_printing_verb(first.word(0)) && !line.has("input") && !line.has("user");
    }
    return is_reading_verb(first.word(0)) || first.word(0) == "prompt";
  }

  // The three assignments that go through a spare variable.
  bool exchanges(std::size_t at) const {
    return at + 2 < lines_.size() && !assigned_word(lines_[at + 2].words).empty() &&
           lines_[at + 2].has(assigned_word(lines_[at].words));
  }

  // It says what to work out and not how, and no later line depends on it for a value.
  bool names_a_purpose(std::size_t at) const {
    const SourceLine& line = lines_[at];
    const bool has_formula = line.has("formula") || line.has("equation");
    const bool only_looks = line.word(0) == "check" && !line.has("is") && lines_[at + 1].has("if");
    if (!only_looks &&
        !is_one_of(line.word(0), {"calculate", "compute", "determine", "find", "evaluate"}) &&
        !(has_formula && is_one_of(line.word(0), {"apply", "use", "using", "convert"}))) {
      return false;
    }
    return std::ranges::all_of(WordSpan(line.words).subspan(1), [&](const std::string& word) {
      if (!is_name(word)) return is_one_of(word, {":", ".", ",", "-"});
      if (is_one_of(word, {"print", "display", "output", "store", "save", "assign", "as", "plus",
                           "minus", "divided", "multiplied"}) ||
          (word.ends_with("ing") && line.has("by"))) {
        return false;
      }
      return is_filler(word) || assigned_.contains(word) || earlier_.contains(word) ||
             !mentions_.after(word, at);
    });
  }

  const SourceLines& lines_;
  Mentions mentions_;
  std::set<std::string> assigned_;
  std::set<std::string> earlier_;  // The words of the statements above.
};

}  // namespace

void comment_out_headings(SourceLines& lines, Outline& outline) {
  const std::vector<std::size_t> next = next_statements(lines);
  Headings headings(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    take_inline_formula(line);
    if (next[i] < lines.size() && wraps_the_steps(line)) {
      outline.warn(line.number, "this function has no name, so its steps are run where they stand");
      keep_what_it_takes(line);
      unindent_below(lines, i);
      continue;
    }
    if (next[i] == lines.size() || !headings.heads(i, next[i])) {
      headings.pass(line);
      continue;
    }
    take_as_heading(lines, i, outline);
  }
}

}  // namespace nlpt
