#include "document/html_tags.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr auto kElements = std::to_array<std::pair<HtmlRole, std::string_view>>({
    {HtmlRole::hidden,
     "script style title svg template noscript select iframe nav button del s strike xml"},
    {HtmlRole::span, "span"},
    {HtmlRole::line_break, "br"},
    {HtmlRole::picture, "img"},
    {HtmlRole::subscript, "sub"},
    {HtmlRole::superscript, "sup"},
    {HtmlRole::code, "code"},
    {HtmlRole::section,
     "article aside center details dl figure footer header hr main section table"},
    {HtmlRole::paragraph, "p div dt"},
    {HtmlRole::indented, "blockquote dd"},
    {HtmlRole::heading, "h1 h2 h3 h4 h5 h6 caption figcaption summary"},
    {HtmlRole::listing, "pre"},
    {HtmlRole::list, "ol ul"},
    {HtmlRole::item, "li"},
    {HtmlRole::row, "tr"},
    {HtmlRole::cell, "td th"},
});

constexpr std::size_t kMaxTags = 500000;
constexpr std::string_view kTagSpace = " \t\n";

struct HtmlTag {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string name;  // In lower case; "!" for a comment or a declaration.
  bool closes = false;
  bool has_attributes = false;
  bool in_literal = false;
};

bool needs_no_end_tag(std::string_view name) {
  return is_one_of(name, {"!", "br", "hr", "wbr", "img", "p", "li", "dd", "dt", "tr", "td", "th",
                          "tbody", "html", "head", "body"});
}

bool is_tag_name_byte(unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == ':'; }

std::string_view leading_tag_name(std::string_view text) {
  if (text.empty() || std::isalpha(static_cast<unsigned char>(text[0])) == 0) return {};
  return text.substr(0, std::ranges::find_if_not(text, is_tag_name_byte) - text.begin());
}

// What looks like a tag at the `<` at `begin`.
std::optional<HtmlTag> tag_at(std::string_view source, std::size_t begin) {
  HtmlTag tag{.begin = begin, .closes = source.substr(begin + 1, 1) == "/"};
  std::string_view rest = source.substr(begin + (tag.closes ? 2 : 1));
  if (rest.starts_with("!--") || lower_case(rest.substr(0, 8)) == "!doctype" ||
      rest.starts_with("?xml") || rest.starts_with("![if ") || rest.starts_with("![endif]")) {
    const std::string_view close = rest[1] == '-' ? "-->" : ">";
    const std::size_t end = source.find(close, begin);
    return HtmlTag{begin, end == source.npos ? source.size() : end + close.size(), "!"};
  }
  tag.name = lower_case(leading_tag_name(rest));
  if (tag.name.empty()) return std::nullopt;
  rest.remove_prefix(tag.name.size());
  rest.remove_prefix(std::min(rest.find_first_not_of(kTagSpace), rest.size()));
  if (!rest.starts_with('>') && !rest.starts_with("/>")) {
    const std::string_view attribute = leading_tag_name(rest);
    tag.has_attributes = !attribute.empty() && rest.substr(attribute.size(), 1) == "=";
    if (!tag.has_attributes && !attribute.starts_with("data-") &&
        !is_one_of(attribute, {"async", "defer", "open", "nowrap", "hidden", "reversed", "class",
                               "border", "itemscope", "disabled"}))
      return std::nullopt;
  }
  char quote = 0;
  for (std::size_t at = 0; at < rest.size() && rest[at] != '<'; ++at) {
    if (rest[at] == quote) {
      quote = 0;
    } else if (quote == 0 && at > 0 && rest[at - 1] == '=' &&
               (rest[at] == '"' || rest[at] == '\'')) {
      quote = rest[at];
    } else if (quote == 0 && rest[at] == '>') {
      tag.end = rest.data() + at + 1 - source.data();
      return tag;
    }
  }
  return std::nullopt;
}

struct HtmlScan {
  std::vector<HtmlTag> tags;
  bool has_entity = false;  // Outside a literal.
};

HtmlScan scan_html(std::string_view source, const std::string& file) {
  HtmlScan scan;
  char quote = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char c = source[at];
    if (c == '\n' || c == quote) {
      quote = 0;
    } else if (quote == 0 &&
               (c == '"' || (c == '\'' && at > 0 &&
                             std::string_view(" ([,=").find(source[at - 1]) != source.npos))) {
      quote = c;
    } else if (c == '&') {
      scan.has_entity |= quote == 0 && entity_length(source.substr(at)) > 0;
    } else if (c == '<') {
      // What is opened in a literal hides little.
      constexpr std::size_t kLongestInLiteral = 500;
      std::optional<HtmlTag> tag = tag_at(quote == 0 || source.substr(at, 2) != "<!"
                                              ? source
                                              : source.substr(0, at + kLongestInLiteral),
                                          at);
      if (!tag) continue;
      if (source[tag->end - 1] != '>' && quote == 0) break;  // A comment that nothing closes.
      if (source[tag->end - 1] != '>') continue;
      tag->in_literal = quote != 0;
      at = tag->end - 1;
      scan.tags.push_back(std::move(*tag));
      if (scan.tags.size() > kMaxTags)
        throw Error({file},
                    "the page has more than the limit of " + std::to_string(kMaxTags) + " tags");
    }
  }
  return scan;
}

class HtmlSifter {
 public:
  HtmlSifter(std::string_view source, const std::string& file)
      : source_(source), file_(file), sifted_{std::string(source), std::string(source)} {
    std::ranges::replace_if(
        sifted_.parsed, [](char c) { return c == '<' || c == '&' || (c & 0x80) != 0; }, 'x');
  }

  SiftedHtml sift(std::vector<HtmlTag> tags) && {
    std::map<std::string, std::size_t> last_end;
    for (std::size_t i = 0; i < tags.size(); ++i) {
      if (tags[i].closes) last_end[tags[i].name] = i;
    }
    for (std::size_t i = 0; i < tags.size(); ++i) {
      const HtmlTag& tag = tags[i];
      const HtmlRole role = role_of_element(tag.name);
      if ((role != HtmlRole::hidden && tag.name != "math") || tag.closes ||
          last_end[tag.name] <= i) {
        take(tag, role);
        continue;
      }
      const std::size_t first = i;
      while (!tags[i].closes || tags[i].name != tag.name) ++i;
      blank(tag.begin, tags[i].end);
      if (tag.name == "math") show_formula(std::span(tags).subspan(first, i + 1 - first));
    }
    return std::move(sifted_);
  }

 private:
  void blank(std::size_t begin, std::size_t end) {
    sifted_.parsed.replace(begin, end - begin, end - begin, ' ');
    sifted_.shown.replace(begin, end - begin, end - begin, '\0');
  }

  void take(const HtmlTag& tag, HtmlRole role) {
    blank(tag.begin, tag.end);
    sifted_.has_blocks |= role >= HtmlRole::section || tag.name == "html";
    if (role <= HtmlRole::hidden) return;
    if (!needs_no_end_tag(tag.name)) {
      std::size_t& open = open_[tag.name];
      // The parser opens every unclosed <code> again in each paragraph.
      if (tag.closes ? open == 0 : role == HtmlRole::code && open > 0) return;
      open += tag.closes ? -1 : 1;
      depth_ += tag.closes ? -1 : 1;
      check_markup_nesting(depth_, {file_});
    }
    sifted_.parsed.replace(tag.begin, tag.end - tag.begin, source_, tag.begin, tag.end - tag.begin);
  }

  // MathML carries the TeX that it was made from. Without that it stays, and its line is named.
  void show_formula(std::span<const HtmlTag> tags) {
    const auto tex = std::ranges::find(tags, "annotation", &HtmlTag::name);
    const std::size_t begin = tex == tags.end() ? tags.front().begin : tex->end - 1;
    const std::size_t end = tex == tags.end() ? tags.back().end : tex[1].begin + 1;
    sifted_.parsed.replace(begin, end - begin, end - begin, 'x');
    sifted_.shown.replace(begin, end - begin, source_, begin, end - begin);
    std::replace(sifted_.shown.begin() + begin, sifted_.shown.begin() + end, '\n', ' ');
    if (tex != tags.end()) sifted_.shown[begin] = sifted_.shown[end - 1] = '$';
  }

  std::string_view source_;
  const std::string& file_;
  SiftedHtml sifted_;
  std::map<std::string, std::size_t> open_;
  std::size_t depth_ = 0;
};

}  // namespace

HtmlRole role_of_element(std::string_view name) {
  static const auto roles = [] {
    std::map<std::string_view, HtmlRole> all;
    for (const auto& [role, names] : kElements) {
      for (const std::string_view own : split_words(names)) all[own] = role;
    }
    return all;
  }();
  const auto found = roles.find(name);
  return found == roles.end() ? HtmlRole::none : found->second;
}

std::size_t entity_length(std::string_view text) {
  constexpr std::size_t kLongest = 32;
  const std::string_view rest = text.substr(text.starts_with("&#") ? 2 : 1, kLongest);
  const auto end = std::ranges::find_if(rest, [](unsigned char c) { return std::isalnum(c) == 0; });
  const std::size_t length = end - text.begin();
  if (end != rest.end() && *end == ';' && length > 2) return length + 1;
  return is_one_of(text.substr(0, 5), {"&nbsp", "&ensp", "&emsp"}) ? 5 : 0;
}

std::optional<SiftedHtml> sift_html(std::string_view source, const std::string& file) {
  auto [tags, is_html] = scan_html(source, file);
  std::set<std::string, std::less<>> opened, paired;
  for (const HtmlTag& tag : tags) {
    if (!tag.closes) opened.insert(tag.name);
    if (!tag.closes || (!opened.contains(tag.name) && !needs_no_end_tag(tag.name))) continue;
    paired.insert(tag.name);
  }
  // A bare `<name>` is a placeholder or a type's argument unless something closes it.
  std::erase_if(tags, [&](const HtmlTag& tag) {
    return !tag.closes && !tag.has_attributes && !paired.contains(tag.name) &&
           !needs_no_end_tag(tag.name) && source[tag.end - 2] != '/';
  });
  bool is_page = false;
  for (const HtmlTag& tag : tags) {
    if (tag.in_literal) continue;
    const bool is_sure =
        paired.contains(tag.name) || is_one_of(tag.name, {"!", "br", "html", "img"});
    is_html |= is_sure;
    is_page |= is_sure && role_of_element(tag.name) >= HtmlRole::section;
  }
  if (!is_html) return std::nullopt;
  if (!is_page) std::erase_if(tags, [](const HtmlTag& tag) { return tag.in_literal; });
  return HtmlSifter(source, file).sift(std::move(tags));
}

}  // namespace nlpt
