#include "document/wikitext.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "document/line_edits.h"
#include "document/line_kind.h"
#include "document/scripts.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

// What is shown before and after the argument.
struct WikiTemplate {
  std::string_view names, before, after;
};

constexpr auto kWikiTemplates = std::to_array<WikiTemplate>({
    {"nowrap nobr math mvar var code mono tt samp kbd sc smallcaps small bold em nobold"},
    {"tmath", "$", "$"},
    {"sub", kSubscript, kEndScript},
    {"sup", kSuperscript, kEndScript},
    {"abs mabs", "|", "|"},
    {"floor", "⌊", "⌋"},
    {"ceil", "⌈", "⌉"},
    {"sqrt radic", "√(", ")"},
    {"mset", "{", "}"},
    {"=", "="},
    {"!", "|"},
    {"pi", "π"},
    {"nbsp", " "},
    {"pre frame-footer framebox"},
});

class WikiLine {
 public:
  explicit WikiLine(std::string_view text) : text_(text) {}

  std::vector<LineEdit> edits() && {
    while (at_ < text_.size()) {
      if (!read_quotes() && !read_tag() && !read_template() && !read_link()) ++at_;
    }
    return std::move(edits_);
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }

  bool put(std::size_t length, std::string_view shown = {}) {
    edits_.push_back({at_, at_ + length, std::string(shown)});
    at_ += length;
    return true;
  }

  // Of four, the first is a prime. A pair that no other one answers is an empty text.
  bool read_quotes() {
    const std::size_t run = std::min(rest().find_first_not_of('\''), rest().size());
    if (run < 2 || (run == 2 && !has_quotes_ && rest().find("''", run) == text_.npos)) return false;
    const bool is_prime =
        run == 4 || (run == 3 && in_italics_ && !in_bold_ && rest().find("'''", run) == text_.npos);
    has_quotes_ = true;
    const std::size_t marks = run - std::size_t{is_prime};
    in_italics_ ^= marks != 3;
    in_bold_ ^= marks != 2;
    return put(run, is_prime ? "′" : "");
  }

  bool read_tag() {
    constexpr std::string_view kEndMath = "</math>";
    constexpr std::string_view kEndRef = "</ref>";
    if (rest().starts_with("<math") && rest().find(kEndMath, rest().find('>')) != text_.npos) {
      put(rest().find_first_not_of(' ', rest().find('>') + 1), "$");
      const std::size_t end = text_.find(kEndMath, at_);
      at_ = std::max(at_, text_.find_last_not_of(' ', end - 1) + 1);
      return put(end + kEndMath.size() - at_, "$");
    }
    if (!rest().starts_with("<ref>") && !rest().starts_with("<ref ")) return false;
    const std::size_t end = rest().find('>');
    if (end != text_.npos && rest()[end - 1] == '/') return put(end + 1);
    const std::size_t close = rest().find(kEndRef);
    return close != text_.npos && put(close + kEndRef.size());
  }

  bool read_template() {
    if (rest().starts_with("}}") && !open_.empty()) {
      const std::string_view after = open_.back();
      open_.pop_back();
      return put(2, after);
    }
    if (!rest().starts_with("{{")) return false;
    const std::size_t end = rest().find_first_of("|}");
    if (end == text_.npos) return false;
    const std::string name = lower_case(trim(rest().substr(2, end - 2)));
    const auto* found = std::ranges::find_if(kWikiTemplates, [&](const WikiTemplate& own) {
      return std::ranges::count(split_words(own.names), name) > 0;
    });
    if (found == kWikiTemplates.end()) return false;
    open_.push_back(found->after);
    const std::size_t mark = rest().substr(end, 3) == "|1=" ? 3 : rest()[end] == '|' ? 1 : 0;
    return put(end + mark, found->before);
  }

  // `[[Queue (data type)|queue]]`, unlike `[[1, 2], [3, 4]]` and `a[[i]]`.
  bool read_link() {
    const std::size_t end = rest().starts_with("[[") ? rest().find("]]") : text_.npos;
    if (end == text_.npos) return false;
    const std::string_view inside = rest().substr(2, end - 2);
    const std::size_t bar = inside.find('|');
    if (inside.find_first_of("[]") != text_.npos ||
        (bar == text_.npos && (inside.size() < 3 || inside.find(',') != text_.npos))) {
      return false;
    }
    const std::size_t close = at_ + end;
    put(bar == text_.npos ? 2 : bar + 3);
    while (at_ < close) {
      if (!read_quotes()) ++at_;
    }
    return put(2);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<LineEdit> edits_;
  std::vector<std::string_view> open_;  // What each open template shows at its end.
  bool has_quotes_ = false;
  bool in_italics_ = false;
  bool in_bold_ = false;
};

bool is_set_in(const PlainLine& line) {
  return line.text.starts_with(' ') || line.text.starts_with(':') || line.text.starts_with('#');
}

// Colons and a list's marks indent, and `== Title ==` is a heading.
void read_line_start(PlainLine& line) {
  const std::string_view text = line.text;
  const std::size_t marks = std::min(text.find_first_not_of(":#*"), text.size());
  if (text.starts_with("==") && text.ends_with("==") && text.find_first_not_of('=') != text.npos) {
    apply_edits(line, {{{0, text.find_first_not_of('='), "## "},
                        {text.find_last_not_of('=') + 1, text.size(), ""}}});
  } else if (marks > 0 && is_set_in(line)) {
    const std::size_t end = std::min(text.find_first_not_of(' ', marks), text.size());
    apply_edits(line, {{{0, end, std::string(4 * marks, ' ')}}});
  }
}

}  // namespace

bool has_wikitext(std::span<const PlainLine> lines) {
  return std::ranges::any_of(lines, [](const PlainLine& line) {
    const std::size_t open = line.text.find("'''");
    if (open == std::string::npos) return false;
    const std::string_view rest = std::string_view(line.text).substr(open + 3);
    const std::string_view bold = rest.substr(0, rest.find("'''"));
    return bold.size() < rest.size() && std::ranges::count(bold, ' ') < 3 &&
           is_keyword(lower_case(bold.substr(0, bold.find_first_of(" :"))));
  });
}

std::vector<Passage> read_wikitext(std::vector<PlainLine> lines) {
  std::vector<Passage> passages;
  for (auto first = lines.begin(); first != lines.end();) {
    const bool starts_set_in = is_set_in(*first);
    const auto end = std::find_if(first + 1, lines.end(), [&](const PlainLine& line) {
      return !is_blank(line) && is_set_in(line) != starts_set_in;
    });
    // Under a header in the margin, the lines are its body.
    const bool is_body = !passages.empty() && !is_blank(passages.back().lines.back()) &&
                         sketch_line(passages.back().lines.back().text).kind == LineKind::statement;
    const bool is_listing = starts_set_in && !is_body && has_wikitext({first, end});
    if (is_listing || passages.empty() || passages.back().kind == Passage::Kind::listing)
      passages.push_back({.kind = is_listing ? Passage::Kind::listing : Passage::Kind::unmarked});
    for (; first != end; ++first) {
      if (first->text.size() <= kMaxLineCharacters)
        apply_edits(*first, WikiLine(first->text).edits());
      if (is_listing || !first->text.starts_with('#')) read_line_start(*first);
      passages.back().lines.push_back(std::move(*first));
    }
  }
  return passages;
}

}  // namespace nlpt
