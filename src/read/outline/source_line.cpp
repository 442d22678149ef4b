#include "outline/source_line.h"

#include <algorithm>
#include <utility>

#include "outline/token_cues.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr int kTabWidth = 4;

// The last token of a name such as `PRINT-PATH` that starts the line and is called; else 0.
std::size_t end_of_called_name(const std::vector<Token>& tokens) {
  std::size_t last = 0;
  while (last + 3 < tokens.size() && tokens[last].kind == TokenKind::word &&
         tokens[last + 1].text == "-" && tokens[last + 2].kind == TokenKind::word &&
         touch(tokens[last], tokens[last + 1]) && touch(tokens[last + 1], tokens[last + 2])) {
    last += 2;
  }
  if (last == 0 || tokens[last + 1].text != "(") return 0;
  const bool is_keyword = last == 2 && is_one_of(lower_case(tokens[2].text),
                                                 {"if", "each", "all", "for", "while", "until"});
  return is_keyword ? 0 : last;
}

}  // namespace

void SourceLine::set_text(std::string_view new_text) {
  const std::vector<Token> tokens = lex_pseudocode(new_text);
  words.clear();
  for (const Token& token : tokens) words.push_back(lower_case(token.text));
  if (const std::size_t last = end_of_called_name(tokens)) {
    words[0] = lower_case(
        new_text.substr(tokens[0].span.begin, tokens[last].span.end - tokens[0].span.begin));
  }
  if (!tokens.empty()) column += count_characters(new_text.substr(0, tokens[0].span.begin));
  text = tokens.empty() ? std::string()
                        : std::string(new_text.substr(
                              tokens[0].span.begin, tokens.back().span.end - tokens[0].span.begin));
}

void SourceLine::add_comment(std::string_view more) {
  more = trim(more.substr(leading_space(more)));
  if (!comment.empty() && !more.empty()) comment += ' ';
  comment += more;
}

void SourceLine::become_comment() {
  const std::string beside = std::exchange(comment, text);
  add_comment(beside);
  set_text("");
}

void SourceLine::comment_out_start(std::size_t count) {
  const SourceLine rest = split_after(count);
  become_comment();
  column = rest.column;
  set_text(rest.text);
}

SourceLine SourceLine::split_after(std::size_t count) {
  const std::string whole = text;
  const std::vector<Token> tokens = lex_pseudocode(whole);
  // A part of a line may pair its quotes otherwise than the whole did, and have fewer words.
  const std::size_t offset = count < tokens.size() ? tokens[count].span.begin : whole.size();
  const std::size_t width = count_characters(whole.substr(0, offset));
  SourceLine rest{
      .number = number, .column = column + width, .indent = indent + static_cast<int>(width)};
  rest.set_text(whole.substr(offset));
  set_text(whole.substr(0, offset));
  return rest;
}

std::size_t SourceLine::find(std::string_view wanted) const {
  return static_cast<std::size_t>(std::ranges::find(words, wanted) - words.begin());
}

bool SourceLine::has_any(std::initializer_list<std::string_view> wanted) const {
  return std::ranges::find_first_of(words, wanted) != words.end();
}

bool SourceLine::has_literal() const {
  return std::ranges::any_of(words, [](const std::string& word) {
    return word.size() > 1 && (word[0] == '"' || word[0] == '\'');
  });
}

bool SourceLine::defines_by_formula() const {
  const auto close = std::ranges::find(words, ")");
  return words.end() - close > 2 && close[1] == "=" &&
         !is_one_of(words.back(), {"{", "begin", "then", "do"});
}

bool SourceLine::is_shouted() const {
  return word(0).size() > 1 && std::ranges::all_of(text.substr(0, word(0).size()),
                                                   [](char c) { return c >= 'A' && c <= 'Z'; });
}

Mentions::Mentions(const SourceLines& lines) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const std::string& word : lines[i].words) last_[word] = i;
  }
}

bool Mentions::after(std::string_view word, std::size_t line) const {
  const auto found = last_.find(lower_case(word));
  return found != last_.end() && found->second > line;
}

std::vector<std::size_t> statement_indexes(const SourceLines& lines) {
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!lines[i].text.empty()) indexes.push_back(i);
  }
  return indexes;
}

std::vector<std::size_t> next_statements(const SourceLines& lines) {
  std::vector<std::size_t> next(lines.size(), lines.size());
  for (std::size_t i = lines.size(); i-- > 1;) next[i - 1] = lines[i].text.empty() ? next[i] : i;
  return next;
}

void unindent_below(SourceLines& lines, std::size_t heading) {
  const int indent = lines[heading].indent;
  const int step = heading + 1 < lines.size() ? lines[heading + 1].indent - indent : 0;
  for (std::size_t i = heading + 1; step > 0 && i < lines.size() && lines[i].indent > indent; ++i)
    lines[i].indent = std::max(lines[i].indent - step, indent);
}

void take_as_heading(SourceLines& lines, std::size_t heading, Outline& outline) {
  SourceLine& line = lines[heading];
  outline.warn(line.number, "'" + line.text + "' is taken as a heading for the steps below it");
  line.become_comment();
  unindent_below(lines, heading);
}

std::string guessed_end_message(const SourceLine& last) {
  return "nothing is indented below it, so its block is taken to end on line " +
         std::to_string(last.number);
}

int column_after_space(std::string_view text, int column) {
  for (const unsigned char byte : text.substr(0, leading_space(text))) {
    if (byte == '\t') {
      column += kTabWidth - column % kTabWidth;
    } else if (!continues_character(byte)) {
      ++column;
    }
  }
  return column;
}

bool is_rule(std::string_view text) {
  return text.size() >= 3 && text.find_first_not_of("-=_*~") == std::string_view::npos;
}

}  // namespace nlpt
