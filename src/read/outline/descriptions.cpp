// Lines such as `Output: the sum` and `Pre: n > 0`, which describe a listing and are not run.
#include <algorithm>
#include <set>
#include <utility>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

using LabelKind = HeadingLabel::Kind;

constexpr std::size_t kMostLabelLines = 30;

class Descriptions {
 public:
  Descriptions(SourceLines& lines, Outline& outline)
      : lines_(lines), outline_(outline), mentions_(lines) {
    for (const SourceLine& line : lines) {
      if (is_one_of(line.word(0), {"type", "class", "record"})) types_.emplace(line.word(1));
    }
  }

  void run() {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const SourceLine& line = lines_[i];
      if (line.caption) head_ = Head::caption;
      if (!line.text.empty() && !take_label(i)) keep(line);
      if (line.ends_passage && head_ == Head::none) head_ = Head::file;
    }
  }

 private:
  // What stands above, where no statement does yet.
  enum class Head : std::uint8_t { none, file, caption, header };

  void keep(const SourceLine& line) {
    const std::optional<Signature> signature = signature_of(line.text);
    const BlockRole role = role_of(line);
    const bool is_header = role.block == Blocks::routine
                               ? role.kind == BlockRole::Kind::header
                               : signature && signature->is_plain &&
                                     role.kind == BlockRole::Kind::plain &&
                                     (line.word(1) == "(" || !starts_statement(line.word(0)));
    if (role.kind != BlockRole::Kind::begin) {
      head_ = is_header ? Head::header : Head::none;
      parameters_ = is_header && signature ? signature->names : std::vector<std::string>();
      described_ = false;
    }
    after_end_ = role.kind == BlockRole::Kind::end && (role.block & Blocks::program) != 0;
    mentioned_.insert(line.words.begin(), line.words.end());
  }

  // `Author : Person` is a field.
  bool declares(const SourceLine& line) const {
    return line.word(1) == ":" && !is_one_of(line.word(0), {"input", "output"}) &&
           (head_ == Head::none || (head_ == Head::file && line.words.size() == 3) ||
            line.word(2) == "^" || line.text.find("ARRAY") != std::string::npos) &&
           (is_type_word(line.word(2)) || line.word(2) == "^" ||
            (line.words.size() == 3 && types_.contains(line.word(2))));
  }

  LabelKind kind_at(std::size_t at) const { return heading_label(lines_[at].text).kind; }

  // The line after the label's own and those that go on with it.
  std::size_t end_of_label(std::size_t at) const {
    const SourceLine& label = lines_[at];
    const bool is_empty = heading_label(label.text).prose.empty();
    std::size_t sure = at + 1;  // These go on with it, whatever follows.
    std::size_t end = at + 1;
    bool all_prose = true;
    for (; end < lines_.size() && end < at + kMostLabelLines && !lines_[end - 1].ends_passage;
         ++end) {
      const SourceLine& line = lines_[end];
      const SourceLine& above = lines_[end - 1];
      if (line.text.empty()) continue;
      if (kind_at(end) != LabelKind::none && line.indent <= label.indent + 1) {
        return all_prose || is_empty ? end : sure;
      }
      // Before step 1, sentences are not steps.
      if (!line.step.empty()) {
        const bool is_first = line.step.size() <= 2 && line.step.ends_with('1');
        return all_prose && is_first && !label.numbered ? end : sure;
      }
      const bool prose = is_prose(lex_pseudocode(line.text));
      const bool acts = starts_statement(line.word(0)) && !is_type_word(line.word(0)) &&
                        !is_one_of(line.word(0), {"to", "in"});
      const bool plain = role_of(line).kind == BlockRole::Kind::plain && !acts;
      const bool is_sentence =
          line.words.size() > 8 && prose && line.text.find(". ") != std::string::npos;
      if (line.assigns_with_arrow() || (!plain && !is_sentence && line.words.size() < 12)) break;
      const bool is_entry = line.word(1) == ":" || line.numbered;
      all_prose &= prose || is_entry || (!above.before_blank && line.text.ends_with('.'));
      const bool hangs = line.indent > label.indent + (is_empty ? 0 : 4) && !is_body_indent(end);
      const bool is_cut_off = is_one_of(above.words.empty() ? "" : above.words.back(),
                                        {"of", "the", "and", "that", "is", "in", "with", "an"});
      if (sure == end && plain && (!above.before_blank || (is_empty && end == at + 1)) &&
          ((hangs && (prose || is_entry || is_empty)) ||
           (is_cut_off && prose && !line.has("=") &&
            (line.indent <= label.indent || !is_body_indent(end))))) {
        ++sure;
      }
    }
    return sure;
  }

  // Whether a line that is plainly a statement follows at the same indent, before any shallower.
  bool is_body_indent(std::size_t at) const {
    for (std::size_t i = at; i < std::min(lines_.size(), at + kMostLabelLines); ++i) {
      const SourceLine& line = lines_[i];
      if (line.text.empty()) continue;
      if (line.indent < lines_[at].indent) break;
      if (line.indent == lines_[at].indent &&
          (line.assigns_with_arrow() || is_one_of(line.word(0), {"for", "while", "return"}))) {
        return true;
      }
    }
    return false;
  }

  bool output_follows(std::size_t at) const {
    constexpr int kMostLabels = 12;
    for (int count = 0; count < kMostLabels && at < lines_.size(); ++count) {
      if (kind_at(at) == LabelKind::output) return describes_output(at);
      if (kind_at(at) == LabelKind::none) break;
      at = end_of_label(at);
    }
    return false;
  }

  // `Output: n * 2` prints, unless the statements below it go on to work it out.
  bool describes_output(std::size_t at) const {
    const std::vector<Token> tokens = lex_pseudocode(heading_label(lines_[at].text).prose);
    const std::size_t end = end_of_label(at);
    if (end == lines_.size() || lines_[at].word(0) != "output") return end < lines_.size();
    if (is_prose(tokens) || tokens.empty()) return true;
    if (tokens[0].is_literal()) return lines_[at].has("or");
    return head_ == Head::caption || std::ranges::any_of(tokens, [&](const Token& token) {
             return token.kind == TokenKind::word &&
                    (mentions_.after(token.text, at) || !is_given(lower_case(token.text), at));
           });
  }

  bool is_given(const std::string& name, std::size_t at) const {
    return mentioned_.contains(name) || (at > 0 && lines_[at - 1].has(name));
  }

  // `Input: n` reads, unless n has its value from elsewhere.
  bool describes_input(std::size_t at) const {
    constexpr std::size_t kLongestRead = 4;
    if (described_ || head_ == Head::caption || output_follows(at)) return true;
    const std::vector<Token> tokens = lex_pseudocode(heading_label(lines_[at].text).prose);
    if (head_ == Head::none) return false;
    if (!is_one_of(lines_[at].word(0), {"input", "inputs"}) || tokens.empty()) return true;
    const auto states = [](const Token& token) {
      return is_one_of(token.text, {"∈", "∉", "⊆", "⊂", "!=", "=", "<", ">", "<=", ">="});
    };
    return (tokens.size() > kLongestRead && is_prose(tokens)) ||
           std::ranges::any_of(tokens, states) ||
           std::ranges::any_of(tokens, [&](const Token& token) {
             return token.kind == TokenKind::word &&
                    (head_ == Head::header ? std::ranges::count(parameters_, token.text) > 0
                                           : mentioned_.contains(lower_case(token.text)));
           });
  }

  // `A: an array of size n`, below a header that has an A.
  bool describes_parameter(const SourceLine& line) const {
    const std::vector<Token> tokens = lex_pseudocode(line.text);
    return head_ == Head::header && line.word(1) == ":" && tokens.size() > 4 &&
           std::ranges::count(parameters_, tokens[0].text) > 0 && is_prose(tokens, 2);
  }

  // A sentence between a header and its step 1.
  bool is_preface(std::size_t at) const {
    const SourceLine& line = lines_[at];
    // A long caption is wrapped, and its other lines hang.
    const bool hangs = at > 0 && lines_[at - 1].caption && !lines_[at - 1].before_blank &&
                       line.indent > lines_[at - 1].indent + 4 && !line.has("=") &&
                       !starts_statement(line.word(0));
    if (head_ < Head::caption || line.numbered || line.assigns_with_arrow() ||
        kind_at(at) != LabelKind::none ||
        !(hangs ||
          is_one_of(line.word(0), {"here", "given", "this", "the", "we", "it", "where"})) ||
        !is_prose(lex_pseudocode(line.text))) {
      return false;
    }
    const std::size_t end = end_of_label(at);
    return end < lines_.size() && !lines_[end].step.empty();
  }

  // `Output:` below the program's end heads what a run printed, and `Result:` a conclusion.
  bool take_sample(std::size_t at) {
    const SourceLine& line = lines_[at];
    const std::size_t word = is_one_of(line.word(0), {"sample", "expected", "example"}) ? 1 : 0;
    const bool is_sample =
        is_one_of(line.word(word), {"output", "outputs", "input", "run", "result"}) &&
        line.word(word + 1) == ":" &&
        (word > 0 || (line.words.size() == 2 && line.word(0) != "input"));
    const bool concludes = is_one_of(line.word(0), {"result", "conclusion", "flowchart"}) &&
                           line.word(1) == ":" && (line.words.size() == 2 || line.words.size() > 5);
    if (!after_end_ || !(is_sample || concludes)) return false;
    if (is_sample)
      outline_.warn(line.number, "this paragraph is taken as a sample of the output, and not run");
    for (std::size_t i = at; i < lines_.size() && (i == at || !lines_[i - 1].before_blank); ++i)
      lines_[i].become_comment();
    return true;
  }

  bool take_label(std::size_t at) {
    SourceLine& line = lines_[at];
    if (describes_parameter(line)) line.set_text("Input: " + line.text);
    if (is_preface(at))
      line.set_text((is_one_of(line.word(0), {"here", "given"}) ? "Input: " : "Note: ") +
                    line.text);
    if (take_sample(at)) return true;
    const HeadingLabel label = heading_label(line.text);
    if (label.kind == LabelKind::none || declares(line)) return false;
    if (label.kind == LabelKind::section) return take_section(at, label.prose.empty());
    const bool starts_paragraph =
        at > 0 && (lines_[at - 1].before_blank || lines_[at - 1].text.empty());
    const bool in_head = head_ != Head::none || described_;
    const bool is_contract = label.kind == LabelKind::note ||
                             is_one_of(line.word(0), {"require", "requires", "ensure", "ensures"});
    const bool describes =
        is_contract ||
        (label.kind == LabelKind::input ? (in_head || starts_paragraph) && describes_input(at)
                                        : in_head && describes_output(at));
    if (!describes) return false;
    const std::vector<Token> tokens = lex_pseudocode(label.prose);
    if (head_ == Head::file && line.word(0) == "output" && tokens.size() > 1 && !is_prose(tokens) &&
        line.word(3) != "(")
      outline_.warn(line.number,
                    "'" + line.text + "' is taken as a description, and prints nothing");
    described_ |= label.kind == LabelKind::input || in_head;
    const std::size_t end = end_of_label(at);
    line.become_comment();
    for (std::size_t i = at + 1; i < end; ++i) {
      const bool is_entry = lines_[i].word(1) == ":" || lines_[i].numbered;
      lines_[i].become_comment();
      if (is_entry && i > at + 1) line.comment += ';';
      line.add_comment(std::exchange(lines_[i].comment, {}));
    }
    return true;
  }

  bool take_section(std::size_t at, bool is_alone) {
    SourceLine& line = lines_[at];
    if (line.word(0).starts_with("initiali") && line.word(0).ends_with('e') && !is_alone &&
        !line.has("=") && !line.assigns_with_arrow()) {
      return false;
    }
    if (is_alone) {
      line.become_comment();
      unindent_below(lines_, at);
      return true;
    }
    if (is_one_of(line.word(0), {"procedure", "method"}) && line.has("(")) return false;
    if (line.has(":")) line.comment_out_start(line.find(":") + 1);
    return false;
  }

  SourceLines& lines_;
  Outline& outline_;
  Mentions mentions_;
  std::set<std::string, std::less<>> types_{"date"};
  std::set<std::string> mentioned_;      // By the statements so far.
  std::vector<std::string> parameters_;  // Of the header above.
  Head head_ = Head::file;
  bool after_end_ = false;  // The last statement ends the program.
  bool described_ = false;  // A description stands above, below the last statement.
};

}  // namespace

void comment_out_descriptions(SourceLines& lines, Outline& outline) {
  Descriptions(lines, outline).run();
}

}  // namespace nlpt
