// The input is pseudocode, a line of C++ and a source file, all at once.
#include <algorithm>
#include <cstdint>

#include "code/canonical.h"
#include "code/parse.h"
#include "code/print.h"
#include "retrieve/snippets.h"
#include "retrieve/terms.h"
#include "target.h"
#include "text/lexer.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt::fuzz {
namespace {

void check_tokens(std::string_view text, const std::vector<Token>& tokens, bool has_comments) {
  std::size_t end = 0;
  const auto check_gap = [&](std::size_t next) {
    const std::string_view gap = text.substr(end, next - end);
    const std::string_view rest = gap.substr(leading_space(gap));
    require(rest.empty() || (has_comments && (rest.starts_with("//") || rest.starts_with("/*"))),
            "only white space and comments lie between tokens", gap);
  };
  for (const Token& token : tokens) {
    const auto [begin, next] = token.span;
    require(end <= begin && begin < next && next <= text.size(), "spans lie in order in the text");
    require(token.text.size() >= (token.is_literal() ? 2 : 1), "a token has text");
    check_gap(begin);
    end = next;
  }
  check_gap(text.size());
}

void check_statements(std::string_view line) {
  const std::optional<Code> code = parse_code(line);
  const std::string trained = training_form(line);
  if (!code) return;
  const std::string printed = print(*code);
  require(parse_code(printed) == code, "printed code parses as it was", printed);
  require(parse_code(trained).has_value(), "the training form parses", trained);
  const std::string tidy = print(tidied(*code));
  require(parse_code(tidy).has_value(), "tidied code parses", tidy);
}

void check_snippets(std::string_view source) {
  const std::size_t lines = std::ranges::count(source, '\n') + 1;
  for (const auto& [line, code, comment, name, body, last_line] :
       retrieve::cut_into_snippets(source)) {
    require(line >= 1 && line <= lines, "a snippet starts on a line of its source", code);
    require(name.empty() || (last_line >= line && last_line <= lines),
            "a function ends after it starts", code);
    require(!code.empty() && code.find('\n') == code.npos, "a snippet is one line", code);
    require(std::max({code.size(), comment.size(), name.size(), body.size()}) <= UINT16_MAX,
            "a snippet fits an index's record");
    for (const auto& term : retrieve::snippet_terms(retrieve::code_atoms(code), comment)) {
      require(term.weight >= 0 && term.weight <= 1, "a term weighs from 0 to 1", code);
    }
  }
}

void check(std::string_view input) {
  check_tokens(input, lex_pseudocode(input), false);
  check_tokens(input, lex_cpp(input), true);
  for (const std::string_view line : split(input, '\n')) {
    if (line.size() <= kMaxLineCharacters) check_statements(line);
  }
  check_snippets(input);
}

Inputs seeds() {
  Inputs inputs;
  const Inputs rows = cut_up(project_file("data/code-descriptions.tsv"), 1, 600);
  for (std::size_t at = 1; at < rows.size(); at += 4) {
    for (const std::string_view cell : split(rows[at], '\t')) inputs.emplace_back(cell);
  }
  return inputs;
}

}  // namespace

const Target lexers{"lexers", check, seeds};

}  // namespace nlpt::fuzz
