#include "latex/markup.h"

#include <algorithm>
#include <cctype>

#include "latex/constructs.h"
#include "latex/latex.h"
#include "text/words.h"

namespace nlpt {
namespace latex {
namespace {

// The command that a line starts with, after any dollars and braces.
std::string_view first_command(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t${"), text.size()));
  if (!text.starts_with('\\')) return {};
  text.remove_prefix(1);
  const auto end = std::ranges::find_if(text, [](unsigned char c) { return std::isalpha(c) == 0; });
  return {text.begin(), end};
}

bool ends_with_break(std::string_view text) {
  return (text.ends_with("\\\\") || text.ends_with("\\;")) &&
         (contains(text, "$") || contains(text, "\\text") || contains(text, "\\gets"));
}

bool starts_document(const Token& token) {
  return (token.text == "document" &&
          (token.kind == Token::Kind::begin || token.kind == Token::Kind::end)) ||
         (token.kind == Token::Kind::command &&
          is_listed(token.text, "documentclass chapter section subsection subsubsection"));
}

bool is_markup(const PlainLine& line) {
  const std::string_view text = trim(line.text);
  return (!first_command(text).empty() && (text[0] != '$' || contains(text, "\\begin{"))) ||
         text.starts_with('%') || text.starts_with("$$") || contains(text, "\\begin{") ||
         is_one_of(text, {"$", "\\[", "\\]"}) || text.ends_with("\\;") || ends_with_break(text);
}

// After a chapter's last markup comes more prose, or the lines that try its algorithm.
bool is_typed_statement(const PlainLine& line) {
  const auto words = split_words(line.text);
  return !words.empty() && !contains(line.text, "$") && !words.back().ends_with('.') &&
         (is_listed(lower_case(words[0]), "read input print output call") ||
          is_listed(words[0], "for while let function procedure") || contains(words[0], "(") ||
          (words.size() > 2 && is_listed(words[1], "= ← := <-")));
}

}  // namespace

bool is_whole_document(TokenSpan tokens) { return std::ranges::any_of(tokens, starts_document); }

std::vector<bool> find_markup(std::span<const PlainLine> lines, const Tokens& tokens, bool whole) {
  std::vector<bool> markup(lines.size());
  std::transform(lines.begin(), lines.end(), markup.begin(), is_markup);
  std::size_t reached = 0;
  bool in_formula = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!markup[tokens[i].line] && !(in_formula && contains(lines[tokens[i].line].text, "$"))) {
      in_formula = false;
      continue;
    }
    if (tokens[i].kind == Token::Kind::paragraph) in_formula = false;
    if (tokens[i].kind == Token::Kind::shift) in_formula = !in_formula;
    const std::size_t last = tokens[i + tokens[i].length - 1].line;
    for (reached = std::max<std::size_t>(reached, tokens[i].line); reached <= last; ++reached)
      markup[reached] = true;
  }
  const auto first = std::ranges::find(markup, true);
  const auto last = std::find(markup.rbegin(), markup.rend(), true).base();
  if (whole && first < last) std::fill(first, last, true);
  // A statement may be wrapped over several lines, and blank ones do not end a listing.
  for (auto start = first; start < last;) {
    start = std::find(start, last, false);
    const auto end = std::find(start, last, true);
    if (end == last) break;
    const auto between = lines.subspan(start - markup.begin(), end - start);
    const auto blanks =
        std::ranges::count_if(between, [](auto& line) { return trim(line.text).empty(); });
    const bool wrapped = blanks == 0 && !contains((between.data() - 1)->text, "\\end{") &&
                         !contains((between.data() + between.size())->text, "\\begin{");
    if (wrapped || blanks == std::ssize(between)) std::fill(start, end, true);
    start = end;
  }
  // Each end of a document is prose up to the first statement that is typed there.
  for (std::size_t i = 0, typed = 0; whole && i < lines.size(); ++i) {
    typed = markup[i] ? 0 : typed + int{is_typed_statement(lines[i])};
    markup[i] = typed == 0;
  }
  return markup;
}

}  // namespace latex

bool has_latex(std::span<const PlainLine> lines) {
  return std::ranges::any_of(lines, [](const PlainLine& line) {
    using namespace latex;
    const std::string_view text = trim(line.text);
    const std::string_view command = first_command(text);
    if (ends_with_break(text) && (contains(text, "\\gets") || contains(text, "\\leftarrow") ||
                                  contains(text, "\\textbf{"))) {
      return true;
    }
    if (command.empty()) return false;
    const std::string_view after = text.substr(command.data() + command.size() - text.data());
    if (contains(text, "\\begin{") || is_listed(command, "documentclass section")) return true;
    const Construct* construct = find_construct(command);
    return text[0] == '\\' && (construct != nullptr || is_listed(command, "KwIn KwData")) &&
           (after.empty() || after[0] == ' ' || after[0] == '{' || after[0] == '$');
  });
}

}  // namespace nlpt
