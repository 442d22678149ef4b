// What is tried on a sentence that the rules cannot read as it stands. Each result names the line.
#include <algorithm>

#include "grammar/has_node.h"
#include "grammar/prose/asides.h"
#include "grammar/reader.h"
#include "grammar/tokens.h"
#include "names/lexicon.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

constexpr std::string_view kDescribesWhatFollows =
    "this is taken to describe what follows, and does nothing";

// Empty if their words cannot be shown.
std::string not_used(const std::vector<Aside>& asides, const std::vector<Token>& tokens,
                     const std::string& text) {
  std::string listed;
  for (const Aside aside : asides) {
    const std::size_t begin = tokens[aside.first].span.begin;
    const std::size_t end = tokens[aside.first + aside.count - 1].span.end;
    if (end > text.size() || begin >= end) return "";
    listed.insert(0, "'" + text.substr(begin, end - begin) + (listed.empty() ? "'" : "' and "));
  }
  return listed + (asides.size() > 1 ? " are not used" : " is not used");
}

// It gives nothing a value, and a variable needs no declaration.
bool only_declares(const std::vector<Token>& tokens) {
  const auto may_give_a_value = [](const Token& token) {
    const std::string word = lower_case(token.text);
    return token.is_literal() || token.kind == TokenKind::number || word.starts_with("initiali") ||
           is_one_of(word, {"=", "<-", "[", "zero", "one", "set", "assign", "read", "input", "get",
                            "function", "method", "class", "structure", "constant"});
  };
  return is_one_of(lower_at(tokens, 0), {"declare", "declaring"}) &&
         std::ranges::none_of(tokens, may_give_a_value);
}

// What was left out is then the very thing that the line does.
bool is_hollow(const Parse& parse, bool opens_block) {
  const ir::Node& last = *last_of(parse.code);
  return (!opens_block && (last.is(ir::Op::if_) || last.is(ir::Op::while_))) ||
         has(parse.code, [](const ir::Node& node) {
           return node.is(ir::Op::words) || (node.is(ir::Op::print) && node.size() == 0);
         });
}

// `Use an if statement to test the age`
bool announces_a_block(const std::vector<Token>& tokens, const std::vector<Token>& next,
                       bool opens_block) {
  const auto names_it = [](const Token& token) {
    return is_one_of(
        names::stem_of(lower_case(token.text)),
        {"statement", "conditional", "condition", "expression", "structure", "ladder"});
  };
  const auto is_word = [](const Token& token) {
    return token.kind == TokenKind::word || is_one_of(token.text, {"-", "/", ":", "."});
  };
  const bool has_a_test = std::ranges::count(next, "->", &Token::text) > 0 ||
                          is_one_of(lower_at(next, 0), {"if", "while", "for", "switch"});
  return (has_a_test || opens_block) &&
         is_one_of(lower_at(tokens, 0), {"use", "using", "create", "write", "make", "then"}) &&
         std::ranges::any_of(tokens, names_it) && std::ranges::all_of(tokens, is_word);
}

bool announces_a_step(const std::vector<Token>& tokens) {
  return is_one_of(
             names::stem_of(lower_at(tokens, 0)),
             {"calculate", "compute",    "convert",    "use",     "do",      "apply", "set",
              "find",      "then",       "determine",  "perform", "process", "work",  "evaluate",
              "define",    "initialize", "initialise", "declare", "create",  "make"}) &&
         std::ranges::all_of(tokens, [](const Token& token) {
           return (token.kind == TokenKind::word &&
                   !is_one_of(lower_case(token.text),
                              {"if", "while", "until", "each", "loop", "print", "display"})) ||
                  is_one_of(token.text, {",", ":", ".", "(", ")", "-"});
         });
}

}  // namespace

bool is_a_formula(const std::vector<Token>& tokens) {
  const auto sign = std::ranges::find_if(
      tokens, [](const Token& token) { return token.kind != TokenKind::word; });
  return sign != tokens.begin() && sign != tokens.end() &&
         is_one_of(sign->text, {"=", "<-", ":="}) &&
         !is_one_of(lower_at(tokens, 0), {"if", "while", "for", "else", "until"});
}

void Reader::mend_sentence(std::size_t index) {
  ParsedLine& line = lines_[index];
  const OutlineLine& written = outline_.lines[index];
  std::size_t next = index + 1;
  while (next < lines_.size() && lines_[next].tokens.empty()) ++next;
  if (next < lines_.size() &&
      ((announces_a_step(line.tokens) && is_a_formula(lines_[next].tokens)) ||
       announces_a_block(line.tokens, lines_[next].tokens, written.opens_block))) {
    line.parse = {.code = {{written.opens_block ? ir::Op::scope : ir::Op::block}},
                  .doubt = std::string(kDescribesWhatFollows)};
    return;
  }
  const auto is_strange = [&](const Token& token) {
    const std::string word = lower_case(token.text);
    return token.kind == TokenKind::word && !names::looks_like_an_identifier(token.text) &&
           (grammar_->word_id(word) < 0 || word == "only") &&
           !discourse_.so_far->has_word(names::stem_of(word));
  };
  for (const std::vector<Aside>& asides : asides_of(line.tokens, is_strange)) {
    std::vector<Token> rest = line.tokens;
    for (const Aside aside : asides) replace_tokens(rest, aside.first, aside.count, {});
    std::optional<Parse> found = parse_line(index, rest);
    if (!found || found->is_guess || !found->doubt.empty() ||
        is_hollow(*found, written.opens_block))
      continue;
    found->doubt = not_used(asides, line.tokens, written.text);
    if (found->doubt.empty()) continue;
    line.parse = std::move(found);
    return;
  }
  if (line.is_sure()) return;
  if (written.opens_block && announces_a_step(line.tokens)) {
    line.parse = {.code = {{ir::Op::scope}}, .doubt = std::string(kDescribesWhatFollows)};
  } else if (only_declares(line.tokens)) {
    line.parse = {.code = {{written.opens_block ? ir::Op::scope : ir::Op::block}},
                  .doubt = "this is taken only to announce variables, and does nothing"};
  }
}

}  // namespace nlpt::grammar
