// Titles and captions, which name a program or a listing and are no part of it.
#include <algorithm>
#include <span>
#include <utility>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool announces_title(const SourceLine& line) {
  return is_one_of(line.word(0), {"algorithm", "program", "pseudocode", "title", "exercise", "task",
                                  "question", "problem", "example"});
}

bool is_emphasised(const SourceLine& line, const SourceLine& next) {
  return is_rule(next.comment) || line.text.starts_with("**");
}

bool is_set_apart(const SourceLine& line, const SourceLine& next) {
  const BlockRole role = role_of(next);
  return line.before_blank || next.numbered || role.kind == BlockRole::Kind::begin ||
         role.block == Blocks::routine ||
         heading_label(next.text).kind == HeadingLabel::Kind::input;
}

// Whatever stands round it, such a line does something.
bool is_code(const SourceLine& line) {
  if (line.assigns_with_arrow() || line.has("=")) return true;
  const std::string_view first = line.word(0);
  if (announces_title(line)) {
    return is_one_of(line.word(1), {"[", "++"}) || (line.word(1) == "(" && line.word(2) == ")") ||
           (line.word(1) == ":" && line.words.size() == 3 && is_type_word(line.word(2)));
  }
  if (!is_name(first)) return false;
  const bool is_call = line.word(1) == "(" && line.words.back() == ")" && !is_name(line.word(2));
  return is_call || (line.has_literal() && line.words.size() > 1) ||
         is_one_of(first,
                   {"openfile", "closefile", "readfile", "writefile", "getrecord", "putrecord",
                    "send", "receive", "userinput", "dim", "println", "goto"}) ||
         (line.is_shouted() &&
          line.text.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos &&
          is_one_of(first, {"open", "close", "seek", "insert", "remove", "push", "pop", "enqueue",
                            "dequeue", "import", "include", "generate", "init"}));
}

bool is_title(const SourceLine& line, const SourceLine& next) {
  if (line.numbered || is_code(line) || line.words.back() == "{" ||
      heading_label(line.text).kind != HeadingLabel::Kind::none) {
    return false;
  }
  if (announces_title(line) || is_emphasised(line, next)) return true;
  const bool set_apart = is_set_apart(line, next);
  const bool plain = role_of(line).kind == BlockRole::Kind::plain ||
                     (line.before_blank && role_of(line).block == Blocks::record &&
                      next.indent <= line.indent && !next.has(":"));
  const bool is_a_step =
      is_reading_verb(line.word(0)) || is_one_of(line.word(0), {"given", "request"});
  if (!plain || starts_statement(line.word(0)) || (is_a_step && !next.numbered)) return false;
  const bool capital = line.text[0] >= 'A' && line.text[0] <= 'Z';
  if (!set_apart && (!capital || line.words.size() < 2 || next.indent > line.indent)) return false;
  if (line.word(1) == ":" && is_type_word(line.word(2))) return false;
  if (line.has("(") && line.text.find(" (") == std::string::npos) return false;
  return std::ranges::none_of(line.words, [&](const std::string& word) {
    return is_one_of(word, {"[", "++", "--", "+=", "is", "are", "be", "becomes", "gets", "starts",
                            "begins", "equals", "holds", "user"}) ||
           (!set_apart && (is_type_word(word) || word == ","));
  });
}

// Unlike `Sorting (a first try)`, its brackets hold names that the lines below use.
bool has_parameters(std::string_view text, std::size_t at, const Mentions& mentions) {
  const std::optional<Signature> signature = signature_of(text);
  if (!signature) return false;
  const auto used = std::ranges::count_if(
      signature->names, [&](const std::string& name) { return mentions.after(name, at); });
  return signature->parameters.empty() || (used > 0 && 2 * used >= std::ssize(signature->names));
}

// Whether an Input line and an Output line come next.
bool has_contract(const SourceLines& lines, std::size_t at) {
  const auto is = [&](std::size_t i, HeadingLabel::Kind kind) {
    return i < lines.size() && heading_label(lines[i].text).kind == kind;
  };
  return is(at + 1, HeadingLabel::Kind::input) && is(at + 2, HeadingLabel::Kind::output) &&
         !lines[at + 2].has_literal();
}

// `(Bubble sort) BUBBLE(A, n)` is named by its signature, and `(Bubble sort) Given A, ...` by the
// words in brackets.
std::string without_aside(const std::string& caption) {
  const std::size_t close = caption.find(')');
  if (!caption.starts_with('(') || close == std::string::npos) return caption;
  const std::string_view rest = trim(std::string_view(caption).substr(close + 1));
  const std::optional<Signature> signature = signature_of(rest);
  return signature && signature->name.find(' ') == std::string::npos ? std::string(rest)
                                                                     : caption.substr(1, close - 1);
}

// `Algorithm Sort(A)` is a header, and `Algorithm 2: Sort(A)` a caption.
void take_caption(SourceLines& lines, std::size_t at, const Mentions& mentions) {
  SourceLine& line = lines[at];
  std::optional<std::string> caption = caption_of(line.text);
  if (!caption && is_one_of(line.word(0), {"procedure", "function"}) && !line.has("(") &&
      has_contract(lines, at)) {
    caption = std::string(trim(line.text.substr(line.word(0).size())));
  }
  if (!caption) return;
  const bool opens = line.words.back() == "{" || lines[at + 1].text == "{";
  if (opens) return line.set_text("algorithm " + *caption);
  const bool is_direct =
      line.word(0) == "algorithm" && is_name(line.word(1)) && line.word(1) != "name";
  const bool is_tight = line.has("(") && line.text.find(" (") == std::string::npos;
  if (is_direct && (has_parameters(*caption, at, mentions) ||
                    (is_tight && (line.word(2) == "(" || !line.has(")"))))) {
    return;
  }
  line.caption = without_aside(*caption);
  line.become_comment();
}

// Whether the words only name a purpose. `is_loose` lets them mention variables.
bool is_purpose(std::span<const std::string> words, std::size_t at, const Mentions& mentions,
                bool is_loose) {
  static const std::vector<std::string_view> kControlWords = split_words(
      "each every all times until while if when unless for loop otherwise repeat case through over "
      "long from whether else iterate forever return define main traverse check default repeatedly "
      "switch whenever again keep function procedure to then do declare let var const < > <= >= == "
      "!=");
  return is_name(words[0]) && !is_reading_verb(words[0]) && !is_printing_verb(words[0]) &&
         std::ranges::none_of(words, [&](const std::string& word) {
           return std::ranges::count(kControlWords, word) > 0 ||
                  (!is_loose && word != "the" &&
                   (!is_name(word) || word.size() == 1 || mentions.after(word, at)));
         });
}

// `Calculate the root as follows:`, or `Read the points:` over the steps that read them.
bool announces_steps(const SourceLines& lines, std::size_t at) {
  const SourceLine& line = lines[at];
  if (at + 1 == lines.size() || line.assigns_with_arrow() || line.has_literal() ||
      !is_name(line.word(1)) ||
      line.has_any({"each", "every", "all", "times", "until", "while", "if", "when", "unless",
                    "for", "repeat", "otherwise", "else", "recursively"})) {
    return false;
  }
  const SourceLine& next = lines[at + 1];
  const bool is_marked = is_one_of(line.words.back(), {":", ","});
  const std::string_view last = line.words.end()[is_marked ? -2 : -1];
  const bool is_control = role_of(next).kind == BlockRole::Kind::header;
  const bool is_step =
      is_control || (is_name(next.word(0)) && (next.has("=") || next.assigns_with_arrow()));
  const bool is_deeper = next.indent > line.indent + 1;
  if (is_reading_verb(line.word(0)) || is_printing_verb(line.word(0))) {
    const auto does_so = [&](std::size_t i) {
      return i < lines.size() && lines[i].word(0) == line.word(0);
    };
    return is_marked && is_deeper && is_control && (does_so(at + 2) || does_so(at + 3));
  }
  if (!is_step ||
      !is_one_of(line.word(0), {"calculate", "compute", "find", "determine", "evaluate", "update",
                                "obtain", "estimate", "initialize", "initialise"})) {
    return false;
  }
  // An equation may only be mentioned: `Find a and b of y = a + bx`.
  const auto sign = std::ranges::find(line.words, "=");
  if (sign != line.words.end() && !is_one_of(sign[-2], {"of", "in"})) return false;
  return is_one_of(last, {"as", "below", "follows", "using", "formula", "by"}) ||
         (is_deeper && (line.numbered || is_marked) && !line.word(0).starts_with("initiali"));
}

// `Step 2: Update the totals:` with its own steps below it, or `Update the total: t ← t + 1`.
void take_purpose(SourceLines& lines, std::size_t at, const Mentions& mentions, Outline& outline) {
  SourceLine& line = lines[at];
  if (caption_of(line.text) || role_of(line).kind != BlockRole::Kind::plain ||
      heading_label(line.text).kind != HeadingLabel::Kind::none)
    return;
  const std::size_t colon = line.find(":");
  if (colon > 1 && line.assigns_with_arrow() &&
      is_one_of(line.word(colon + 2), {"<-", ":=", "["}) && !is_type_word(line.word(colon + 1)) &&
      is_purpose(std::span(line.words).first(colon), at, mentions, false)) {
    line.comment_out_start(colon + 1);
    outline.warn(line.number, "the words before the colon are taken as a comment");
  } else if (announces_steps(lines, at) ||
             (line.numbered && at + 1 < lines.size() && lines[at + 1].indent > line.indent + 1 &&
              !line.before_blank && !is_code(line) && line.word(1) != "(" &&
              is_purpose(line.words, at, mentions, line.words.back() == ":"))) {
    take_as_heading(lines, at, outline);
  }
}

// `Author : Person` is a field, and `RECORD Car` heads some where the file ends records.
bool is_field_or_record(const SourceLine& line, const SourceLines& lines) {
  if (line.word(1) == ":" && is_type_word(line.word(2))) return true;
  return role_of(line).block == Blocks::record &&
         std::ranges::any_of(lines, [](const SourceLine& other) {
           const BlockRole role = role_of(other);
           return role.kind == BlockRole::Kind::end && role.block == Blocks::record;
         });
}

}  // namespace

void comment_out_titles(SourceLines& lines, Outline& outline) {
  const Mentions mentions(lines);
  bool first = true;
  bool among_labels = false;  // Of a CASE.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    if (line.text.empty()) {
      if (line.comment.find(':') != std::string::npos) line.caption = caption_of(line.comment);
      continue;
    }
    among_labels |= role_of(line).block == Blocks::case_;
    if (!among_labels) take_purpose(lines, i, mentions, outline);
    if (i + 1 == lines.size()) break;
    take_caption(lines, i, mentions);
    const SourceLine& next = lines[i + 1];
    if (!std::exchange(first, false) || line.text.empty() || caption_of(line.text) ||
        !is_title(line, next) || is_field_or_record(line, lines) ||
        (!announces_title(line) && has_parameters(line.text, i, mentions))) {
      continue;
    }
    if (!announces_title(line) && !is_emphasised(line, next) && !is_set_apart(line, next))
      outline.warn(line.number, "'" + line.text + "' is taken as a title, and not translated");
    if (has_contract(lines, i)) line.caption = line.text;
    line.become_comment();
    first = next.word(0) == "program";
  }
}

}  // namespace nlpt
