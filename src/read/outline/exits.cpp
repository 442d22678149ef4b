#include "outline/exits.h"

#include <algorithm>
#include <climits>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/token_cues.h"
#include "text/words.h"

namespace nlpt {
namespace {

BlockRole role_of_text(std::string_view text) {
  SourceLine line;
  line.set_text(text);
  return role_of(line);
}

// Knuth's `the algorithm terminates; n is the answer`, as `return n`.
std::string with_plain_return(const std::string& text) {
  const std::string lower = lower_case(text);
  for (const std::string_view ending :
       {"the algorithm terminates", "terminate the algorithm", "terminate"}) {
    const std::size_t start = lower.find(ending);
    const std::size_t value = lower.find_first_of(";,", start);
    const std::size_t end = lower.find(" is the answer", value);
    if (end != std::string::npos && value == start + ending.size())
      return text.substr(0, start) + "return" + text.substr(value + 1, end - value - 1) +
             text.substr(lower.find("answer", end) + 6);
  }
  return text;
}

void rewrite_line(OutlineLine& line, bool is_last,
                  const std::function<std::string(const Exit&)>& rewrite) {
  const std::string written = with_plain_return(line.text);
  const std::vector<Token> tokens = lex_pseudocode(written);
  const auto word = [&](std::size_t at) {
    return at < tokens.size() ? lower_case(tokens[at].text) : "";
  };
  std::string text;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool returns = word(at) == "return";
    const bool starts_a_name = word(at + 1) == "-" && !word(at + 2).empty() &&
                               tokens[at + 2].kind == TokenKind::word &&
                               touch(tokens[at], tokens[at + 1]);
    if (starts_a_name || (!returns && !is_one_of(word(at), {"stop", "exit", "halt"}))) continue;
    std::size_t end = at + 1;
    while (end < tokens.size() && !is_one_of(word(end), {"else", "otherwise", ";", "if"})) ++end;
    const bool is_conditional = word(end) == "if";
    while (end > at + 1 && is_one_of(word(end - 1), {".", ","})) --end;
    const bool starts =
        at == 0 || returns || is_one_of(word(at - 1), {"then", "else", "and", ",", ":", ";"});
    if (!starts || is_conditional || word(at + 1) == "to" || (!returns && end > at + 1)) continue;
    const std::size_t begin = tokens[at].span.end;
    const std::string value(trim(written.substr(begin, tokens[end - 1].span.end - begin)));
    const std::string other = rewrite({value.starts_with(':') ? value.substr(1) : value, is_last});
    if (other.empty()) continue;
    text += written.substr(copied, tokens[at].span.begin - copied) + other;
    copied = tokens[end - 1].span.end;
    at = end - 1;
  }
  if (copied > 0) line.text = text + written.substr(copied);
}

}  // namespace

bool defines(const OutlineLine& line) {
  if (!line.opens_block) return false;
  const BlockRole role = role_of_text(line.text);
  return role.kind == BlockRole::Kind::plain
             ? signature_of(line.text).has_value()
             : (role.block & (Blocks::routine | Blocks::record)) != 0;
}

void rewrite_exits(std::vector<OutlineLine>& lines,
                   const std::function<std::string(const Exit&)>& rewrite) {
  const auto last = std::ranges::find_if(
      lines.rbegin(), lines.rend(), [](const OutlineLine& line) { return !line.text.empty(); });
  int unknown = INT_MAX;  // The depth of a header above that is no plain choice or loop.
  for (OutlineLine& line : lines) {
    if (line.text.empty() || line.depth > unknown) continue;
    unknown = INT_MAX;
    const BlockRole role = role_of_text(line.text);
    const bool is_narrated = line.says({"iterate", "traverse", "loop", "through", "each", "check"});
    if (line.opens_block && (role.block & (Blocks::if_ | Blocks::loop | Blocks::case_)) == 0 &&
        (!is_narrated || line.says({"method", "function"}) || defines(line)) &&
        (line.depth == 0 || defines(line))) {
      unknown = line.depth;
    } else {
      rewrite_line(line, &line == &*last && line.depth == 0 && role.body_at == 0, rewrite);
    }
  }
}

}  // namespace nlpt
