// The headings that divide homework into sections, such as `Input` and `Processing`.
#include <algorithm>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/outline.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

enum class Section : std::uint8_t { none, input, work, output, declarations, other };

constexpr std::size_t kMostWords = 3;  // In a heading.

// As name_key gives them, in the singular.
constexpr auto kSections = std::to_array<std::pair<Section, std::string_view>>({
    {Section::input, "input inputsection userinput"},
    {Section::work,
     "process processing processes calculation computation processingsection logic calculate "
     "compute formula"},
    {Section::output, "output outputsection"},
    {Section::declarations, "declaration dictionary variable constant variabledeclaration"},
    {Section::other,
     "declarevariable definevariable declareconstant defineconstant initializevariable "
     "initialisevariable declarethevariable globalconstant globalvariable localvariable "
     "namedconstant housekeeping mainline mainlinelogic"},
});

// The number of words before a colon, or of all.
std::size_t heading_length(const SourceLine& line) { return line.find(":"); }

std::string heading_key(const SourceLine& line) {
  const auto words = std::span(line.words).first(heading_length(line));
  const auto is_word = [](const std::string& word) { return is_name(word) && word.size() > 1; };
  if (words.size() > kMostWords || !std::ranges::all_of(words, is_word)) return "";
  std::string key;
  for (const std::string& word : words) key += word;
  return key;
}

Section section_of(const SourceLine& line) {
  const std::string key = heading_key(line);
  if (key.empty()) return Section::none;
  for (const auto& [section, keys] : kSections) {
    for (const std::string_view one : split_words(keys)) {
      if (key == one || key == std::string(one) + "s") return section;
    }
  }
  return Section::none;
}

bool acts_under(Section section, const SourceLine& line, std::size_t at) {
  const std::string_view verb = line.word(at);
  const bool speaks = is_printing_verb(verb) || is_one_of(verb, {"prompt", "set"});
  return (speaks || (section == Section::input && is_reading_verb(verb)) ||
          (at == 0 && section == Section::output &&
           role_of(line).kind == BlockRole::Kind::header)) &&
         !is_one_of(line.word(at + 1), {"", ":"});
}

// `Input` and `Output` above the steps are the listing's contract, and none of its steps.
bool has_steps_after_output(const SourceLines& lines) {
  bool after_output = false;
  for (const SourceLine& line : lines) {
    const Section section = section_of(line);
    if (after_output && (section == Section::work || caption_of(line.text) ||
                         heading_label(line.text).kind == HeadingLabel::Kind::section ||
                         role_of(line).kind == BlockRole::Kind::begin || line.step == "1"))
      return true;
    after_output |= section == Section::output;
  }
  return false;
}

// Whether the headings are Input, Process and Output, in that order.
bool is_chart(const SourceLines& lines) {
  Section reached = Section::none;
  for (const SourceLine& line : lines) {
    const Section section = section_of(line);
    if (section == Section::none || section > Section::output) continue;
    if (static_cast<int>(section) != static_cast<int>(reached) + 1) return false;
    reached = section;
  }
  return reached == Section::output;
}

// Whether it needs the verb above it: `width, height`, or for output `"Area", area` too.
bool is_listed(const SourceLine& line, bool is_output) {
  if (is_output && line.has_literal() && !is_name(line.word(0))) return true;
  return role_of(line).kind == BlockRole::Kind::plain && section_of(line) == Section::none &&
         is_name(line.word(0)) && !starts_statement(line.word(0)) &&
         !is_printing_verb(line.word(0)) && line.words.size() < 2 * (kMostWords + 1) &&
         std::ranges::all_of(
             line.words, [](const auto& word) { return is_name(word) || word == ","; });
}

// A verb that stands alone goes with each line that is listed below it.
void spread_verbs(SourceLines& lines) {
  const auto has_own = [&](auto is_verb) {
    return std::ranges::any_of(lines, [&](const SourceLine& line) {
      return is_verb(line.word(0)) && !is_one_of(line.word(1), {"", ":"});
    });
  };
  const bool charts = is_chart(lines);
  const bool lists_inputs = charts && !has_own(is_reading_verb);
  const bool lists_outputs = charts && !has_own(is_printing_verb);
  bool has_started = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    has_started |= role_of(line).kind == BlockRole::Kind::begin;
    if (line.words.size() != (line.has(":") ? 2 : 1) && section_of(line) == Section::none) continue;
    if (heading_length(line) + 1 < line.words.size()) continue;
    const Section section = section_of(line);
    const bool declares = line.word(0) == "declare" || section == Section::declarations;
    const bool prints = section == Section::output || is_printing_verb(line.word(0));
    const bool reads = section == Section::input || is_reading_verb(line.word(0));
    const bool is_flat = (reads && lists_inputs) || (prints && lists_outputs);
    const bool acts = section == Section::none ? prints || reads : has_started && (prints || reads);
    if (!declares && !is_flat && !acts) continue;
    std::size_t end = i + 1;
    for (; end < lines.size() && is_listed(lines[end], prints) &&
           (is_flat || lines[end].indent > line.indent);
         ++end) {
      if (declares && is_name(lines[end].word(1))) break;
      lines[end].set_text((declares ? "Declare "
                           : prints ? "Display "
                                    : "Read ") +
                          lines[end].text);
    }
    if (end == i + 1) continue;
    line.become_comment();
    unindent_below(lines, i);
  }
}

}  // namespace

void comment_out_sections(SourceLines& lines) {
  spread_verbs(lines);
  const std::vector<std::size_t> next = next_statements(lines);
  const Mentions mentions(lines);
  const bool has_contract = has_steps_after_output(lines);
  bool has_sections = false;
  bool has_declarations = false;
  bool describes_input = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine& line = lines[i];
    // A CASE's label, or a call, may be any word.
    if (role_of(line).block == Blocks::case_ && !has_sections) return;
    // After the declarations, these head the steps and describe nothing.
    const bool heads_steps = has_declarations &&
                             line.words.size() == heading_length(line) + (line.has(":") ? 1 : 0) &&
                             is_one_of(heading_key(line), {"description", "algorithm"});
    const Section section = heads_steps ? Section::work : section_of(line);
    if (section == Section::none) continue;
    has_declarations |= section == Section::declarations;
    const std::size_t rest = heading_length(line) + 1;
    const bool is_alone = rest >= line.words.size();
    const bool talks = section == Section::input || section == Section::output;
    if (is_alone && next[i] == lines.size()) continue;
    const SourceLine& first = is_alone ? lines[next[i]] : line;
    const bool is_deeper = first.indent > line.indent;
    bool heads = false;
    if (talks) {
      heads = !has_contract && acts_under(section, first, is_alone ? 0 : rest) &&
              (section == Section::input || has_sections ||
               (!describes_input && (is_deeper || line.has(":"))));
      describes_input |= !heads && section == Section::input;
    } else if (is_alone) {
      heads = (section != Section::declarations || !is_deeper ||
               is_one_of(line.word(0), {"declaration", "dictionary"})) &&
              (line.words.size() > 1 || !mentions.after(line.word(0), i));
    } else {
      heads = section == Section::work && (line.has("=") || starts_statement(line.word(rest))) &&
              !is_type_word(line.word(rest));
    }
    if (!heads) continue;
    has_sections |= section <= Section::work;
    if (is_alone) {
      line.become_comment();
    } else {
      line.comment_out_start(rest);
    }
    if (is_alone || role_of(line).kind == BlockRole::Kind::plain) unindent_below(lines, i);
  }
}

}  // namespace nlpt
