#include "document/docx_styles.h"

#include <algorithm>
#include <vector>

#include "document/line_edits.h"
#include "text/words.h"

namespace nlpt {
namespace {

pugi::xml_attribute value_of(pugi::xml_node node, const char* child) {
  return node.child(child).attribute("val");
}

// A twip is a twentieth of a point, and Word's default tab is 720 of them.
std::size_t to_columns(long twips) {
  constexpr long kColumn = 720 / kListIndent;
  constexpr long kDeepest = 400;
  return std::clamp((twips + kColumn / 2) / kColumn, 0L, kDeepest);
}

bool names_code(std::string name) {
  std::erase(name, ' ');
  return is_one_of(name, {"sourcecode", "code", "codeblock", "codelisting", "listing", "pseudocode",
                          "htmlpreformatted", "preformattedtext"});
}

}  // namespace

WordStyles::WordStyles(const Archive& archive)
    : styles_(archive.read_xml("word/styles.xml")),
      numbering_(archive.read_xml("word/numbering.xml")) {
  for (const pugi::xml_node style : styles_.child("styles").children("style"))
    styles_by_id_[style.attribute("styleId").value()] = style;
  const auto level_of = [](pugi::xml_node node) {
    return std::clamp(node.attribute("ilvl").as_int(), 0, kLevels - 1);
  };
  std::map<std::string_view, List> designs;
  for (const pugi::xml_node design : numbering_.child("numbering").children("abstractNum")) {
    List& list = designs[design.attribute("abstractNumId").value()];
    list.counted_as = design;
    for (const pugi::xml_node level : design.children("lvl")) list.levels[level_of(level)] = level;
  }
  for (const pugi::xml_node use : numbering_.child("numbering").children("num")) {
    List list = designs[value_of(use, "abstractNumId").value()];
    for (const pugi::xml_node change : use.children("lvlOverride")) {
      if (change.child("lvl")) list.levels[level_of(change)] = change.child("lvl");
      list.restarts[level_of(change)] = change.child("startOverride");
      list.counted_as = use;
    }
    lists_[use.attribute("numId").value()] = list;
  }
}

// Indentation alone says what an inner level's label does, unless it is a step's number: `2.1`.
std::string WordStyles::count_item(const List& list, int level) {
  std::array<long, kLevels>& counts = counts_[list.counted_as];
  ++counts[level];
  std::fill(counts.begin() + level + 1, counts.end(), 0);
  constexpr std::size_t kLongestLabel = 40;
  const std::string_view pattern =
      std::string_view(value_of(list.levels[level], "lvlText").value()).substr(0, kLongestLabel);
  const std::string_view format = value_of(list.levels[level], "numFmt").as_string("decimal");
  if (format == "none" || (level > 0 && std::ranges::count(pattern, '%') < 2)) return "";
  if (!format.starts_with("decimal")) return level == 0 ? "•" : "";
  std::string label;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const int shown = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '1' : -1;
    if (shown < 0 || shown >= kLevels) {
      label += pattern[at];
      continue;
    }
    const int start = list.restarts[shown].attribute("val").as_int(
        value_of(list.levels[shown], "start").as_int(1));
    label += std::to_string(start + std::max(counts[shown], 1L) - 1);
    ++at;
  }
  return printable(label);
}

ParagraphLook WordStyles::look_of(pugi::xml_node paragraph) {
  constexpr std::size_t kLongestChain = 12;
  ParagraphLook look;
  bool is_heading = false;
  std::vector<pugi::xml_node> sources{paragraph.child("pPr")};  // The first that says wins.
  for (auto style = styles_by_id_.find(value_of(sources[0], "pStyle").value());
       style != styles_by_id_.end() && sources.size() < kLongestChain;
       style = styles_by_id_.find(value_of(style->second, "basedOn").value())) {
    sources.push_back(style->second.child("pPr"));
    const std::string name = lower_case(value_of(style->second, "name").value());
    is_heading |= name.starts_with("heading") || is_one_of(name, {"title", "subtitle", "caption"});
    look.is_code |= names_code(name);
  }
  if (is_heading) return {.label = "##"};
  const auto numbered =
      std::ranges::find_if(sources, [](auto node) { return node.child("numPr"); });
  if (numbered != sources.end()) {
    const pugi::xml_node item = numbered->child("numPr");
    if (const auto list = lists_.find(value_of(item, "numId").value()); list != lists_.end()) {
      const int level = std::clamp(value_of(item, "ilvl").as_int(), 0, kLevels - 1);
      look.label = count_item(list->second, level);
      sources.insert(numbered + 1, list->second.levels[level].child("pPr"));
    }
  }
  const auto twips = [&](const char* name, const char* rival, int sign) -> long {
    for (const pugi::xml_node source : sources) {
      if (const auto own = source.child("ind").attribute(name)) return own.as_int();
      if (const auto own = source.child("ind").attribute(rival)) return sign * long{own.as_int()};
    }
    return 0;
  };
  const long left = twips("left", "start", 1);
  look.indent = to_columns(left);
  // In a list it is the label that hangs, and not the text.
  look.first_indent = numbered != sources.end()
                          ? look.indent
                          : to_columns(left + twips("firstLine", "hanging", -1));
  return look;
}

}  // namespace nlpt
