// Which of a text's angle brackets are HTML. Pseudocode is full of those that are not, and a parser
// for browsers takes `a<b and c>d` for a tag.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nlpt {

// What an element does to the lines of a listing.
enum class HtmlRole : std::uint8_t {
  none,    // Nothing, as emphasis or a link.
  hidden,  // Its content is no text of the page.
  span,    // Its style may indent it.
  line_break,
  picture,
  subscript,
  superscript,
  code,
  // The others start a new line.
  section,
  paragraph,  // The line ends in its source are only spaces.
  indented,
  heading,
  listing,
  list,
  item,
  row,
  cell,
};

HtmlRole role_of_element(std::string_view name);

// Each has a byte for each of the source's.
struct SiftedHtml {
  std::string parsed;  // For the parser: only the tags that have a role.
  std::string shown;   // With 0 for each byte of markup.
  bool has_blocks = false;
};

// The length of the entity that `text` starts with, such as `&lt;`, or 0. Its name may be unknown.
std::size_t entity_length(std::string_view text);

// Nothing if no tag or entity stands outside a text literal. Throws Error past a limit.
std::optional<SiftedHtml> sift_html(std::string_view source, const std::string& file);

}  // namespace nlpt
