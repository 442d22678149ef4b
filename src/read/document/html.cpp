#include "document/html.h"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <new>
#include <utility>

#include "document/html_tags.h"
#include "document/line_edits.h"
#include "document/scripts.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

// Before the source, so that the parser keeps the first line's indentation.
constexpr std::string_view kBodyTag = "<body>";

// Gumbo uses what its allocator gives without a check. The part of a tree built so far is leaked.
void* allocate_or_throw(void* /*userdata*/, std::size_t size) {
  void* memory = std::malloc(size);
  if (memory == nullptr && size > 0) throw std::bad_alloc();
  return memory;
}

class HtmlTree {
 public:
  explicit HtmlTree(std::string_view html) : source_(std::string(kBodyTag).append(html)) {
    options_.allocator = allocate_or_throw;
    options_.max_errors = 0;
    output_ = gumbo_parse_with_options(&options_, source_.data(), source_.size());
  }
  HtmlTree(const HtmlTree&) = delete;
  HtmlTree& operator=(const HtmlTree&) = delete;
  ~HtmlTree() { gumbo_destroy_output(&options_, output_); }

  static std::span<GumboNode* const> children(const GumboNode& node) {
    const GumboVector& all = node.v.element.children;
    return {reinterpret_cast<GumboNode* const*>(all.data), all.length};
  }

  const GumboNode& body() const { return *children(*output_->root).back(); }

  // Where a text node starts in `html`.
  std::size_t offset_of(const GumboNode& text) const {
    return text.v.text.original_text.data - source_.data() - kBodyTag.size();
  }

 private:
  std::string source_;
  GumboOptions options_ = kGumboDefaultOptions;
  GumboOutput* output_ = nullptr;
};

std::string attribute_of(const GumboNode& node, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&node.v.element.attributes, name);
  return found == nullptr ? "" : lower_case(found->value);
}

// Without spaces.
std::string style_of(const GumboNode& node) {
  std::string style = attribute_of(node, "style");
  std::erase(style, ' ');
  return style;
}

// In columns.
std::size_t indent_in(std::string_view style) {
  constexpr auto kUnits = std::to_array<std::pair<std::string_view, double>>(
      {{"px", 0.2}, {"pt", 0.27}, {"em", 3.2}, {"rem", 3.2}, {"ch", 1}, {"in", 19.2}, {"cm", 7.6}});
  double columns = 0;
  for (const std::string_view rule : split(style, ';')) {
    const std::size_t colon = rule.find(':');
    if (colon == rule.npos ||
        !is_one_of(rule.substr(0, colon), {"margin-left", "padding-left", "text-indent"}))
      continue;
    double length = 0;
    const std::string_view unit(
        std::from_chars(rule.begin() + colon + 1, rule.end(), length, std::chars_format::fixed).ptr,
        rule.end());
    for (const auto& [name, width] : kUnits) columns += unit == name ? length * width : 0;
  }
  return columns > 0 ? static_cast<std::size_t>(std::min(columns + 0.5, 200.0)) : 0;
}

std::string language_of(const GumboNode& node) {
  const std::string classes = attribute_of(node, "class");
  for (const std::string_view name : split_words(classes)) {
    for (const std::string_view prefix :
         {"language-", "lang-", "highlight-source-", "mw-highlight-lang-"}) {
      if (name.starts_with(prefix)) return std::string(name.substr(prefix.size()));
    }
  }
  return classes.starts_with("sourcecode ") ? std::string(split_words(classes).back()) : "";
}

bool has_line_break(const GumboNode& node) {
  return std::ranges::any_of(HtmlTree::children(node), [](const GumboNode* child) {
    return child->type == GUMBO_NODE_ELEMENT && child->v.element.tag == GUMBO_TAG_BR;
  });
}

class HtmlReader {
 public:
  HtmlReader(const SiftedHtml& sifted, const std::vector<Origin>& origins, const std::string& file)
      : tree_(sifted.parsed), shown_(sifted.shown), origins_(origins), file_(file) {}

  std::vector<Passage> read() && {
    read_children(tree_.body(), {});
    end_line();
    return std::move(passages_);
  }

 private:
  struct Setting {
    bool keeps_lines = true;
    std::size_t indent = 0;
    std::size_t lists = 0;
    std::size_t depth = 0;
    int* counter = nullptr;  // Of the numbered list that the node is directly in.
    std::string language;
  };

  void read_children(const GumboNode& node, Setting setting) {
    check_markup_nesting(++setting.depth, {file_, here_.line});
    for (const GumboNode* child : HtmlTree::children(node)) {
      if (child->type == GUMBO_NODE_ELEMENT) read_element(*child, setting);
      if (child->type == GUMBO_NODE_TEXT || child->type == GUMBO_NODE_WHITESPACE)
        read_text(*child, setting);
    }
  }

  void read_text(const GumboNode& node, const Setting& setting) {
    std::size_t at = tree_.offset_of(node);
    const std::size_t end = std::min(at + node.v.text.original_text.length, shown_.size());
    for (; at < end; ++at) {
      char c = shown_[at];
      if (c == '\0') continue;
      here_ = origins_[at];
      const bool after_break = std::exchange(after_break_, false);
      std::string_view text(&c, 1);
      if (const std::size_t entity = c == '&' ? entity_length(shown_.substr(at)) : 0) {
        text = decode(shown_.substr(at, entity));
        c = text == "\n" ? '\n' : '&';
        at += entity - 1;
      }
      if (setting.keeps_lines && c == '\n') {
        if (!after_break) break_line();
      } else if (setting.keeps_lines || (c != ' ' && c != '\t' && c != '\n')) {
        put(text, setting);
      } else if (!line_.text.empty() && !after_space_) {
        put(" ", setting);
        after_space_ = true;
      }
    }
  }

  void read_element(const GumboNode& node, Setting setting) {
    const HtmlRole role = role_of_element(gumbo_normalized_tagname(node.v.element.tag));
    const std::string style = style_of(node);
    if (attribute_of(node, "aria-hidden") == "true") return;
    if (std::string language = language_of(node); !language.empty())
      setting.language = std::move(language);
    if (role >= HtmlRole::section) return read_block(node, role, style, std::move(setting));
    if (role == HtmlRole::line_break) {
      break_line();
      after_break_ = true;
    } else if (role == HtmlRole::picture) {
      put(kPicture, setting);
    } else if (role == HtmlRole::subscript || role == HtmlRole::superscript) {
      put(role == HtmlRole::subscript ? kSubscript : kSuperscript, setting);
      read_children(node, setting);
      put(kEndScript, setting);
    } else {
      if (role == HtmlRole::code && in_listing() && !setting.language.empty())
        passages_.back().language = setting.language;
      setting.keeps_lines |=
          style.find("white-space:pre") != style.npos ||
          (role == HtmlRole::code && line_.text.empty() && !has_line_break(node));
      if (const std::size_t width = indent_in(style)) put(std::string(width, ' '), setting);
      read_children(node, setting);
    }
  }

  void read_block(const GumboNode& node, HtmlRole role, std::string_view style, Setting setting) {
    end_line();
    const bool starts_listing = role == HtmlRole::listing && !in_listing();
    if (starts_listing)
      passages_.push_back({.kind = Passage::Kind::listing, .language = setting.language});
    if (role != HtmlRole::section)
      setting.keeps_lines = in_listing() || style.find("white-space:pre") != style.npos;
    setting.indent +=
        indent_in(style) + (role == HtmlRole::list || role == HtmlRole::indented ? kListIndent : 0);

    int counter = 1;
    if (role == HtmlRole::list) {
      const std::string start = attribute_of(node, "start").substr(0, 6);
      std::from_chars(start.data(), start.data() + start.size(), counter);
      setting.counter = node.v.element.tag == GUMBO_TAG_OL ? &counter : nullptr;
      ++setting.lists;
    }
    // Indentation alone says what the inner lists' labels do.
    if (role == HtmlRole::item && setting.lists == 1)
      label_ = setting.counter == nullptr ? "•" : std::to_string((*setting.counter)++) + '.';
    if (role == HtmlRole::heading) {
      label_ = "##";
      setting.indent = 0;
    }
    const bool stands_apart = role == HtmlRole::list && setting.lists == 1 && !in_listing();
    if (stands_apart) break_line();
    if (role == HtmlRole::row) {
      read_row(node, setting);
    } else {
      read_children(node, std::move(setting));
    }
    end_line();
    if (role == HtmlRole::item || role == HtmlRole::heading) label_.clear();
    if (stands_apart) break_line();
    if (starts_listing) passages_.emplace_back();
  }

  void read_row(const GumboNode& row, const Setting& setting) {
    const std::size_t passages = passages_.size();
    std::vector<std::size_t> starts;
    bool is_header = true;
    for (const GumboNode* cell : HtmlTree::children(row)) {
      if (cell->type != GUMBO_NODE_ELEMENT) continue;
      starts.push_back(passages_.back().lines.size());
      is_header &= cell->v.element.tag == GUMBO_TAG_TH;
      read_element(*cell, setting);
    }
    if (passages_.size() == passages) join_cells(passages_.back().lines, starts, is_header);
  }

  const std::string& decode(std::string_view entity) {
    const auto [found, is_new] = entities_.try_emplace(entity, entity);
    if (!is_new) return found->second;
    const HtmlTree tree(std::string(entity) + (entity.ends_with(';') ? "" : ";"));
    const auto children = HtmlTree::children(tree.body());
    const std::string_view text = children.empty() ? entity : children[0]->v.text.text;
    // An unknown name may start with a known one: `&notes;`.
    if (count_characters(text) <= 2 && (text == ";" || !text.ends_with(';')) &&
        (static_cast<unsigned char>(text[0]) >= ' ' || is_one_of(text, {"\t", "\n", "\r"})))
      found->second = text == "\u00A0" ? " " : text == "\r" ? "" : text;
    return found->second;
  }

  bool in_listing() const { return passages_.back().kind == Passage::Kind::listing; }

  void put(std::string_view text, const Setting& setting) {
    if (line_.text.empty()) indent_ = setting.indent;
    size_ += text.size() + (line_.text.empty() ? indent_ : 0);
    if (size_ > kMaxDocumentBytes) check_document_size(size_, {file_, here_.line});
    append_text(line_, text, here_);
    after_space_ = false;
  }

  void break_line() {
    check_document_length(++line_count_, {file_, here_.line});
    line_.number = here_.line;
    if (!is_blank(line_)) finish_line(line_, std::exchange(label_, {}), indent_);
    passages_.back().lines.push_back(std::exchange(line_, {}));
  }

  void end_line() {
    if (!is_blank(line_)) break_line();
    line_ = {};
  }

  HtmlTree tree_;
  std::string_view shown_;
  const std::vector<Origin>& origins_;  // Of each byte.
  const std::string& file_;
  std::map<std::string_view, std::string> entities_;
  std::vector<Passage> passages_{1};
  PlainLine line_;
  std::string label_;  // For the next line with text.
  std::size_t indent_ = 0;
  std::size_t line_count_ = 0;
  std::size_t size_ = 0;  // Of all the lines, which indentation can make larger than the page.
  Origin here_{1, 1};
  bool after_break_ = false;
  bool after_space_ = false;
};

}  // namespace

std::optional<HtmlPassages> read_html(std::span<const PlainLine> lines, const std::string& file) {
  std::string source;
  for (const PlainLine& line : lines) source.append(line.text).push_back('\n');
  const std::optional<SiftedHtml> sifted = sift_html(source, file);
  if (!sifted) return std::nullopt;
  std::vector<Origin> origins;
  origins.reserve(source.size());
  for (const PlainLine& line : lines) {
    const std::vector<Origin> own = origins_of(line);
    auto next = own.begin();
    for (const char byte : line.text)
      origins.push_back(continues_character(byte) ? next[-1] : *next++);
    origins.push_back(own.empty() ? Origin{std::uint32_t(line.number), 1} : own.back());
  }
  return HtmlPassages{HtmlReader(*sifted, origins, file).read(), sifted->has_blocks};
}

}  // namespace nlpt
