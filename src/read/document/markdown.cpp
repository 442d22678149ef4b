#include "document/markdown.h"

#include <md4c.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "document/line_edits.h"
#include "document/line_kind.h"
#include "text/lexer.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

// A stretch of what md4c reports as text. What it leaves out is markup.
struct MarkdownText {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t fence = 0;   // Differs for each fence; 0 outside them.
  std::size_t indent = 0;  // Of a fence's line, within the fence.
};

std::vector<MarkdownText> parse_markdown(std::string_view source) {
  struct State {
    std::string_view source;
    std::vector<MarkdownText> texts;
    std::size_t edges = 0;  // Of fences, so it is odd inside one.
    std::size_t indent = 0;
  } state{source};
  const auto ignore = [](auto /*type*/, void* /*detail*/, void* /*state*/) { return 0; };
  const auto count_edge = [](MD_BLOCKTYPE type, void* /*detail*/, void* data) {
    static_cast<State*>(data)->edges += type == MD_BLOCK_CODE ? 1 : 0;
    return 0;
  };
  const MD_PARSER parser{
      .flags = MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTML,
      .enter_block = count_edge,
      .leave_block = count_edge,
      .enter_span = ignore,
      .leave_span = ignore,
      .text = [](MD_TEXTTYPE /*type*/, const MD_CHAR* text, MD_SIZE size, void* data) {
        State& own = *static_cast<State*>(data);
        const std::less<> before;
        // Indentation and line ends come from md4c's own strings.
        if (before(text, own.source.begin()) || !before(text, own.source.end())) {
          own.indent = *text == ' ' ? own.indent + size : 0;
          return 0;
        }
        const std::size_t begin = text - own.source.data();
        own.texts.push_back({begin, begin + size, own.edges % 2 == 1 ? own.edges : 0,
                             std::exchange(own.indent, 0)});
        return 0;
      }};
  if (md_parse(source.data(), source.size(), &parser, &state) != 0) throw std::bad_alloc();
  return std::move(state.texts);
}

// Where the words after a fence's marks start, if the line is one.
std::optional<std::size_t> after_fence_marks(std::string_view line) {
  const std::size_t start = line.find_first_not_of(" \t>-+*.)0123456789");
  if (start == line.npos ||
      (line.compare(start, 3, "```") != 0 && line.compare(start, 3, "~~~") != 0))
    return std::nullopt;
  const std::size_t end = std::min(line.find_first_not_of(line[start], start), line.size());
  // In LaTeX, tildes indent.
  if (line.find_first_of(line[start] == '`' ? "`" : "~\\$", end) != line.npos) return std::nullopt;
  return end;
}

// "python" of `python`, `{.python}` and `python title="a"`.
std::string fence_language(std::string_view words) {
  words.remove_prefix(std::min(words.find_first_not_of(" \t{."), words.size()));
  return lower_case(words.substr(0, words.find_first_of(" \t{},:")));
}

bool is_word_byte(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || (c & 0x80) != 0;
}

bool is_among(char c, std::string_view some) { return some.find(c) != some.npos; }

// Of any width.
bool ends_in_space(std::string_view text) {
  std::size_t last = text.size() - 1;
  while (last > 0 && continues_character(text[last])) --last;
  return leading_space(text.substr(last)) > 0;
}

// Whether the run of `*` or `_` from `begin` to `end` belongs to the pseudocode.
bool is_typed_run(std::string_view line, std::size_t begin, std::size_t end) {
  const char before = begin == 0 || ends_in_space(line.substr(0, begin)) ? ' ' : line[begin - 1];
  const char after = end == line.size() || leading_space(line.substr(end)) > 0 ? ' ' : line[end];
  if (is_word_byte(before) && is_word_byte(after)) return true;
  if (is_among(before, ")]}")) return is_word_byte(after) || is_among(after, "({-");
  return before == '/' && (begin < 2 || line[begin - 2] == ' ') &&
         line.find("*/", end) != line.npos;
}

// `pi *r* r`: the stars at `at` and after it both stand between operands of an expression.
bool is_untidy_product(const std::vector<Token>& tokens, std::size_t at) {
  if (at < 2 || tokens[at].text != "*" ||
      !is_one_of(tokens[at - 2].text, {"=", "<-", ":=", "+", "-", "/", "("}) ||
      tokens[at - 1].kind == TokenKind::symbol || is_keyword(lower_case(tokens[at - 1].text)))
    return false;
  const auto close = std::ranges::find(tokens.begin() + at + 1, tokens.end(), "*", &Token::text);
  return tokens.end() - close > 1 && tokens[at - 1].span.end < tokens[at].span.begin &&
         (close[1].text == "(" ||
          (close[1].kind != TokenKind::symbol && !is_keyword(lower_case(close[1].text))));
}

// `__init__`, unlike a bold `__while__`.
bool is_special_name(std::string_view word) {
  if (word.size() <= 4 || !word.starts_with("__") || !word.ends_with("__")) return false;
  const std::string bare = lower_case(word.substr(2, word.size() - 4));
  return !is_keyword(bare) && (bare == "init" || !starts_a_statement(bare)) &&
         !is_one_of(bare, {"returns", "inputs", "outputs", "persistent", "static", "local", "of",
                           "is", "from", "by", "with", "all", "nil", "null"});
}

// There `\*` starts a comment, since no product can.
bool follows_block_word(std::string_view before) {
  return before.ends_with(" do ") || before.ends_with(" then ") || before.ends_with(" else ");
}

// The line with a stand-in for each character that md4c must not take for markup.
std::string hide_typed_marks(std::string_view line) {
  std::string hidden(line);
  const bool has_link = line.find("](http") != line.npos || line.find("](#") != line.npos;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '*' || c == '_') {
      const std::size_t end = std::min(line.find_first_not_of(c, at), line.size());
      if (is_typed_run(line, at, end)) hidden.replace(at, end - at, end - at, '.');
      at = end - 1;
    } else if (c == '`') {  // TeX's quotes: `a'.
      const std::size_t end = line.find_first_of("`' ", at + 1);
      if (end != line.npos && end > at + 1 && line[end] == '\'' && line.substr(end + 1, 1) != "`")
        hidden[at] = '.';
    } else if (c == '\\' ? at + 1 == line.size() || !is_among(line[at + 1], "*_[]<>-+.#|=") ||
                               follows_block_word(line.substr(0, at))
                         : is_among(c, has_link ? "<&!" : "<&![]")) {
      hidden[at] = '.';
    }
  }
  const std::vector<Token> tokens = lex_pseudocode(line);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const std::size_t size = token.span.end - token.span.begin;
    if (token.is_literal() || is_untidy_product(tokens, at))
      hidden.replace(token.span.begin, size, size, '.');
    if (is_special_name(token.text)) hidden.replace(token.span.begin, size, size, 'x');
  }
  return hidden;
}

}  // namespace

std::vector<Passage> split_at_fences(std::vector<PlainLine> lines, Document& document) {
  std::vector<Passage> passages(1);
  if (std::ranges::none_of(lines,
                           [](auto& line) { return after_fence_marks(line.text).has_value(); })) {
    passages[0].lines = std::move(lines);
    return passages;
  }
  std::string source;
  for (const PlainLine& line : lines) {
    // Only the start of a line bears on fences, and md4c is slow on some long runs of marks.
    constexpr std::size_t kStart = 200;
    std::string start = line.text.substr(0, kStart);
    std::ranges::replace_if(
        start, [](char c) { return is_among(c, "[<&_") || (c & 0x80) != 0; }, 'x');
    source += start + '\n';
  }
  std::vector<MarkdownText> texts = parse_markdown(source);
  std::erase_if(texts,
                [](const MarkdownText& text) { return text.fence == 0 || text.begin == text.end; });
  auto text = texts.begin();
  std::size_t fence = 0;
  std::string language;
  for (std::size_t begin = 0; PlainLine& line : lines) {
    const std::size_t end = source.find('\n', begin);
    if (text != texts.end() && text->begin < end) {
      if (std::exchange(fence, text->fence) != text->fence)
        passages.push_back({.kind = Passage::Kind::listing, .language = language});
      if (text->begin - begin > leading_space(line.text))
        apply_edits(line, {{{0, text->begin - begin, std::string(text->indent, ' ')}}});
      while (text != texts.end() && text->begin < end) ++text;
      passages.back().lines.push_back(std::move(line));
    } else if (const auto marks = after_fence_marks(line.text)) {
      apply_edits(line, {{{0, *marks, ""}}});
      language = fence_language(line.text);
      if (split_words(line.text).size() > 1 && sketch_line(line.text).does_something()) {
        document.warnings.push_back(at_place({document.file, line.number},
                                             "the words after the fence are taken as a comment"));
        passages.push_back({.kind = Passage::Kind::prose, .lines = {std::move(line)}});
      }
      if (passages.back().kind != Passage::Kind::unmarked) passages.emplace_back();
    } else if (line.text.find_first_not_of(" \t>") == std::string::npos) {
      passages.back().lines.push_back({.number = line.number});
    } else {
      if (passages.back().kind != Passage::Kind::unmarked) passages.emplace_back();
      passages.back().lines.push_back(std::move(line));
    }
    begin = end + 1;
  }
  return passages;
}

void strip_inline_marks(PlainLine& line) {
  const std::string_view text = line.text;
  const bool may_have_marks =
      std::ranges::count(text, '*') > 1 || std::ranges::count(text, '_') > 1 ||
      text.find_first_of("`\\") != text.npos || text.find("](") != text.npos;
  if (!may_have_marks || text.size() > kMaxLineCharacters) return;
  // After a word, nothing starts a list, a heading or a quotation.
  constexpr std::string_view kWord = "x ";
  std::vector<MarkdownText> texts = parse_markdown(std::string(kWord) + hide_typed_marks(text));
  texts.push_back({kWord.size() + text.size(), kWord.size() + text.size()});
  std::vector<LineEdit> edits;
  std::size_t at = kWord.size();
  for (const MarkdownText& kept : texts) {
    for (; at < kept.begin; ++at) {
      const std::size_t byte = at - kWord.size();
      if (text[byte] != ' ' && text[byte] != '\t') edits.push_back({byte, byte + 1, ""});
    }
    at = std::max(at, kept.end);
  }
  apply_edits(line, edits);
}

}  // namespace nlpt
