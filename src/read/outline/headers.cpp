// Which lines head a procedure, though they have no keyword, no indented body or an end by name.
#include <algorithm>
#include <map>
#include <set>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

// A line that starts with one of these is a call, unless a description of its inputs follows.
bool is_built_in_verb(std::string_view key) {
  return is_printing_verb(key) || key.starts_with("read") || key.starts_with("input") ||
         key.starts_with("scan") ||
         is_one_of(key, {"get", "swap", "exchange", "push", "pop", "enqueue", "dequeue", "append",
                         "return", "exit"});
}

class Headers {
 public:
  explicit Headers(SourceLines& lines)
      : lines_(lines), next_(next_statements(lines)), returns_(lines.size() + 1) {
    for (std::size_t i = lines.size(); i-- > 0;) {
      const SourceLine& line = lines[i];
      returns_[i] = line.has("return") || (!line.before_blank && returns_[i + 1]);
      for (const WrittenCall& call : calls_in(line.text)) ++mentions_[name_key(call.name)];
    }
  }

  void run() {
    for (std::size_t i = 0; i < lines_.size(); ++i) mark_plain_header(i);
    std::optional<std::size_t> above;  // The last statement.
    const std::size_t none = lines_.size();
    std::size_t header = none;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      SourceLine& line = lines_[i];
      if (line.text.empty()) continue;
      if (!line.is_header && is_flat_header(i, above)) {
        line.is_header = line.is_flat = true;
        defined_.insert(name_key(signature_of(line.text)->name));
      }
      if (line.is_header && (header == none || line.indent <= lines_[header].indent)) {
        header = i;
      } else if (header != none && end_body(header, i)) {
        header = none;
      }
      if (!line.text.empty()) above = i;
    }
  }

 private:
  bool has_body(std::size_t at) const {
    return next_[at] < lines_.size() && (lines_[next_[at]].indent > lines_[at].indent ||
                                         role_of(lines_[next_[at]]).kind == BlockRole::Kind::begin);
  }

  static bool may_head(const SourceLine& line) {
    const std::optional<Signature> signature = signature_of(line.text);
    if (!signature || role_of(line).kind != BlockRole::Kind::plain) return false;
    const bool is_one_word = signature->name.find(' ') == std::string::npos;
    return (is_one_word || is_type_word(line.word(0)) || !starts_statement(line.word(0))) &&
           (signature->remark.empty() || is_name(lower_case(signature->remark)));
  }

  void mark_plain_header(std::size_t at) {
    SourceLine& line = lines_[at];
    const BlockRole role = role_of(line);
    const bool has_keyword = role.kind == BlockRole::Kind::header && role.block == Blocks::routine;
    line.is_header = has_keyword || (has_body(at) && may_head(line) && !line.has_literal());
    if (!line.is_header) return;
    defined_.insert(routine_key(line.text));
    line.is_flat = has_keyword && !has_body(at) && line.has("(") &&
                   (line.word(0) == "algorithm" || !line.before_blank || is_described(at) ||
                    (returns_[next_[at]] && next_[at] < lines_.size() &&
                     role_of(lines_[next_[at]]).block != Blocks::routine));
  }

  bool is_described(std::size_t at) const {
    return std::any_of(lines_.begin() + static_cast<std::ptrdiff_t>(at),
                       lines_.begin() + static_cast<std::ptrdiff_t>(next_[at]),
                       [](const SourceLine& line) {
                         return heading_label(line.comment).kind == HeadingLabel::Kind::input ||
                                lower_case(line.comment).starts_with("pre");
                       });
  }

  bool is_flat_header(std::size_t at, std::optional<std::size_t> above) const {
    const SourceLine& line = lines_[at];
    if (next_[at] == lines_.size() || line.text.ends_with(';') || !may_head(line)) return false;
    const Signature signature = *signature_of(line.text);
    const std::string key = name_key(signature.name);
    if (!signature.is_plain || defined_.contains(key)) return false;
    if (above) {
      const SourceLine& last = lines_[*above];
      const bool is_set_apart = last.before_blank || lines_[at - 1].before_blank;
      if (!is_set_apart || last.is_header) return false;
    }
    if (is_described(at) || line.text.ends_with(':')) return true;
    const bool follows_end =
        !above || lines_[*above].ends_passage || lines_[*above].word(0) == "return" ||
        lines_[*above].indent > line.indent || role_of(lines_[*above]).kind == BlockRole::Kind::end;
    const bool is_called = mentions_.contains(key) && mentions_.at(key) > 1;
    const bool starts_listing = above && lines_[*above].ends_passage && !line.before_blank &&
                                signature.name != lower_case(signature.name);
    return follows_end && !is_built_in_verb(key) &&
           (above ? is_called && (returns_[at] || starts_listing) : is_called || returns_[at]);
  }

  // Gives `end Sort` a form that pairs with its header. True if the line is past the body.
  bool end_body(std::size_t header, std::size_t at) {
    const SourceLine& head = lines_[header];
    SourceLine& line = lines_[at];
    const bool is_outside = line.indent <= head.indent;
    if (!line.word(0).starts_with("end")) return false;
    const std::string_view rest =
        line.word(0) == "end" ? without_routine_word(trim(std::string_view(line.text).substr(3)))
                              : trim(std::string_view(line.text).substr(line.word(0).size()));
    std::string key = name_key(rest.substr(0, rest.find('(')));
    const std::string name = routine_key(head.text);
    const bool by_name =
        (key == name || key == "of" + name) && (role_of(line).kind != BlockRole::Kind::end ||
                                                (role_of(line).block & Blocks::routine) != 0);
    const bool has_keyword = role_of(head).kind == BlockRole::Kind::header;
    const bool is_bracketed = role_of(lines_[next_[header]]).kind == BlockRole::Kind::begin;
    if (is_bracketed) {
      if (by_name) line.set_text("end");
      return by_name;
    }
    if (has_keyword || head.is_flat) {
      if (by_name) line.set_text("end procedure");
      return by_name;
    }
    const bool ends_any = (role_of(line).block & Blocks::routine) != 0 && key.empty();
    if (!by_name && !(ends_any && is_outside && is_last_of_body(header, at))) return false;
    line.set_text("");
    return true;
  }

  bool is_last_of_body(std::size_t header, std::size_t at) const {
    std::size_t i = at - 1;
    while (i > header && (lines_[i].text.empty() || lines_[i].indent > lines_[header].indent)) --i;
    return i == header;
  }

  SourceLines& lines_;
  std::vector<std::size_t> next_;
  std::vector<bool> returns_;  // The rest of the line's paragraph has a return.
  std::map<std::string, int> mentions_;
  std::set<std::string> defined_;
};

}  // namespace

void mark_headers(SourceLines& lines) { Headers(lines).run(); }

}  // namespace nlpt
