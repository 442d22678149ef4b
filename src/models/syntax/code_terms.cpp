#include "syntax/code_terms.h"

#include <set>

#include "code/library.h"
#include "code/parse.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = RoleKind;

// What only the statement tree can tell: `v(n)` is a call in one line and a variable in another.
struct ParsedCode {
  std::set<std::string> variables, functions, types, facts;

  explicit ParsedCode(Code code) {
    for_each_statement(code, [&](const Statement& statement) { add(statement); });
    for_each_expression(code, [&](const Expression& expression) { add(expression); });
    for_each_type(code, [&](const Type& type) { types.insert(type.name); });
  }

  void add(const Statement& statement) {
    using enum Statement::Kind;
    for (const Declarator& declarator : statement.declarators) {
      variables.insert(declarator.name);
      if (!declarator.initial.empty()) facts.insert("@assignment");
    }
    if (statement.is(declaration)) facts.insert("@declaration");
    if (statement.is(if_) || statement.is_loop()) facts.insert("@test");
    if (statement.is(function)) {
      functions.insert(statement.text);
      facts.insert("@definition");
    }
  }

  void add(const Expression& expression) {
    using enum Expression::Kind;
    if (expression.is_comparison() || expression.is(conditional)) facts.insert("@test");
    if (expression.is(cast) || expression.is(type)) facts.insert("@cast");
    if (expression.is(call)) add_call(expression);
    if (!expression.is_assignment() && !expression.is_step()) return;
    facts.insert("@assignment");
    if (!expression.operands[0].is(name)) facts.insert("@element");
  }

  void add_call(const Expression& call) {
    facts.insert("@call");
    const LibraryName* callee = find_in_library(call.operands[0].text);
    if (callee == nullptr || !callee->parameters.ends_with("|f")) return;
    // The comparison in sort(a, a + n, by_age).
    if (call.operands.size() == callee->parameters.size() && callee->parameters.starts_with("pp")) {
      functions.insert(call.operands.back().text);
    }
  }
};

bool is_type_keyword(std::string_view word) {
  return is_one_of(word, {"int", "long", "short", "signed", "unsigned", "char", "bool", "float",
                          "double", "void", "auto", "const", "static", "inline", "register",
                          "struct", "class", "constexpr"});
}

bool is_statement_keyword(std::string_view word) {
  return is_one_of(
      word, {"if",      "else",    "for",      "while",     "do",     "switch",   "case",
             "default", "break",   "continue", "goto",      "return", "cin",      "cout",
             "cerr",    "typedef", "using",    "namespace", "std",    "template", "typename"});
}

CodeTerm term_of_word(const std::vector<Token>& tokens, std::size_t at, const ParsedCode& parsed) {
  const std::string& word = tokens[at].text;
  const std::string_view next = at + 1 < tokens.size() ? tokens[at + 1].text : std::string_view();
  const bool member = at > 0 && is_one_of(tokens[at - 1].text, {".", "->", "::"});
  const LibraryName* library = find_in_library(word);
  if (is_statement_keyword(word)) return {word, Kind::filler};
  if (is_type_keyword(word)) return {word, Kind::type};
  if (is_one_of(word, {"and", "or", "not", "xor", "new", "delete"})) return {word, Kind::operation};
  if (parsed.functions.contains(word)) return {word, Kind::function, true};
  if (parsed.variables.contains(word) && !member) return {word, Kind::variable, true};
  if (parsed.types.contains(word) || word.ends_with("iterator")) {
    return {word, Kind::type, library == nullptr && !member};
  }
  if (next == "(" || word == "sizeof") return {word, Kind::function, !member && library == nullptr};
  if (library != nullptr && library->is_type() && is_one_of(next, {"<", "::"})) {
    return {word, Kind::type};
  }
  const bool constant = library != nullptr && library->role == LibraryName::Role::value;
  if (word == "npos" || (constant && !is_one_of(word, {"left", "right", "dec", "ws"}))) {
    return {word,
            is_one_of(word, {"fixed", "flush", "showpoint"}) ? Kind::function : Kind::literal};
  }
  return {word, Kind::variable, true};
}

void note_neighbours(std::vector<CodeTerm>& terms) {
  for (std::string value; CodeTerm& term : terms) {
    term.before = value;
    if (term.is_value()) value = term.text;
  }
  std::string value;
  for (auto term = terms.rbegin(); term != terms.rend(); ++term) {
    term->after = value;
    if (term->is_value()) value = term->text;
  }
}

// Pseudocode says `x = x + y` for `x += y`, and `print -1` for `cout << "-1"`.
std::vector<CodeTerm> implied_by(const CodeTerm& term) {
  const std::string& text = term.text;
  std::vector<CodeTerm> implied;
  const auto imply = [&](std::string other, Kind kind) {
    implied.push_back({std::move(other), kind, false, term.before, term.after});
  };
  if (is_one_of(text, {"+=", "-=", "*=", "/=", "%=", "^=", "|=", "&=", "<<=", ">>=", "++", "--"})) {
    imply(text.substr(0, text.size() - 1), Kind::operation);
    imply("=", Kind::operation);
  } else if (text == "[") {
    imply("[]", Kind::operation);
  } else if (term.kind == Kind::literal && (text[0] == '"' || text[0] == '\'')) {
    for (const Token& token : lex_pseudocode(text.substr(1, text.size() - 2))) {
      if (token.kind == TokenKind::number) imply(token.text, Kind::literal);
    }
    if (text.size() > 3 && text[1] == '-') imply("-", Kind::operation);
    if (text.find("\\n") != std::string::npos) imply(R"("\n")", Kind::literal);
    if (text.find(' ') != std::string::npos) imply(R"(" ")", Kind::literal);
  }
  return implied;
}

}  // namespace

std::vector<CodeTerm> terms_of(std::string_view code) {
  const std::vector<Token> tokens = lex_cpp(code);
  ParsedCode parsed(parse_code(code).value_or(Code()));
  std::vector<CodeTerm> terms;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    terms.push_back(token.kind == TokenKind::word     ? term_of_word(tokens, at, parsed)
                    : token.kind == TokenKind::symbol ? CodeTerm{token.text, Kind::operation}
                                                      : CodeTerm{token.text, Kind::literal});
  }
  note_neighbours(terms);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    for (CodeTerm& term : implied_by(terms[at])) terms.push_back(std::move(term));
    if (at > 0 && tokens[at].text == "long" && tokens[at - 1].text == "long") {
      terms.push_back({"long long", Kind::type});
    }
  }
  parsed.facts.insert("@any");
  if (code.find_first_not_of("{}; ") == std::string_view::npos) parsed.facts.insert("@nothing");
  for (const std::string& fact : parsed.facts) terms.push_back({.text = fact});
  return terms;
}

}  // namespace nlpt
