#include "latex/math_packages.h"

#include <algorithm>

#include "text/limits.h"

namespace nlpt::latex {
namespace {

// A statement or a condition ends before any of these.
constexpr std::string_view kDividers =
    "\\ IF THEN CTHEN ELSE ELSEIF FOR FOREACH FORALL WHILE DO ADO REPEAT UNTIL BEGIN END PROCEDURE "
    "ENDPROCEDURE MAIN ENDMAIN";

bool is_among(const Token& token, std::string_view commands) {
  return token.kind == Token::Kind::command && is_listed(token.text, commands);
}

bool is_block_environment(const Token& token) {
  return token.kind == Token::Kind::begin && is_listed(token.text, "IF FOR WHILE REPEAT");
}

bool is_space(const Token& token) {
  return token.kind == Token::Kind::space || token.kind == Token::Kind::paragraph;
}

// The next token that shows, after taking any line breaks before it; null at the end.
const Token* next_shown(Cursor& cursor) {
  while (!cursor.done() && (is_space(cursor.rest()[0]) || cursor.rest()[0].is_command("\\"))) {
    const bool breaks = !is_space(cursor.take()[0]);
    if (breaks && cursor.touches("[")) cursor.bracketed("[", "]");
  }
  return cursor.done() ? nullptr : cursor.rest().data();
}

const Token* accept_command(Cursor& cursor, std::string_view commands) {
  const Token* next = next_shown(cursor);
  return next != nullptr && is_among(*next, commands) ? cursor.take().data() : nullptr;
}

TokenSpan take_formula(Cursor& cursor) {
  const TokenSpan start = cursor.rest();
  while (!cursor.done() && !is_among(cursor.rest()[0], kDividers) &&
         !is_block_environment(cursor.rest()[0])) {
    cursor.take();
  }
  return cursor.since(start);
}

class Respeller {
 public:
  explicit Respeller(const std::string& file) : file_(file) {}

  Tokens run(TokenSpan tokens) && {
    while (!tokens.empty()) {
      const TokenSpan whole = tokens.first(std::min<std::size_t>(tokens[0].length, tokens.size()));
      const bool is_read = whole[0].kind == Token::Kind::begin && read_listing(whole);
      if (!is_read) result_.push_back(whole[0]);
      tokens = tokens.subspan(is_read ? whole.size() : 1);
    }
    return std::move(result_);
  }

 private:
  void add(Token::Kind kind, std::string_view text, const Token& at) {
    result_.push_back({kind, std::string(text), at.origin, at.line});
  }

  void add_command(std::string_view name, const Token& at) { add(Token::Kind::command, name, at); }

  void add_group(TokenSpan tokens, const Token& at, bool is_math) {
    add(Token::Kind::open, "{", at);
    is_math ? add_formula(tokens, at) : add_as_typed(tokens);
    add(Token::Kind::close, "}", at);
  }

  void add_as_typed(TokenSpan tokens) {
    result_.insert(result_.end(), tokens.begin(), tokens.end());
  }

  void add_formula(TokenSpan tokens, const Token& at) {
    const bool has_own_dollars = Cursor(tokens).ahead().kind == Token::Kind::shift;
    if (!has_own_dollars) add(Token::Kind::shift, "", at);
    for (Cursor cursor(tokens); !cursor.done();) {
      const Token& token = cursor.take(1)[0];
      if (token.is_command("STMTNUM")) {
        cursor.argument();
        cursor.argument();
      } else if (token.is_command("ERROR")) {
        add(Token::Kind::keyword, "error \"" + characters_of(cursor.argument()) + '"', token);
      } else if (is_among(token, "= OUTPUT LOCAL EXTERNAL algkey")) {
        add_command(token.text == "="        ? "gets"
                    : token.text == "OUTPUT" ? "Print"
                    : token.text == "algkey" ? "textbf"
                                             : "Comment",
                    token);
      } else {
        is_space(token) ? add(Token::Kind::space, " ", token) : result_.push_back(token);
      }
    }
    if (!has_own_dollars) add(Token::Kind::shift, "", tokens.empty() ? at : tokens.back());
  }

  void add_header(TokenSpan name, TokenSpan parameters, const Token& at) {
    add_command("Function", at);
    add_group(name, at, false);
    add_group(parameters, at, true);
  }

  bool read_listing(TokenSpan whole) {
    if (!is_listed(whole[0].text, "pseudocode algorithm")) return false;
    Cursor cursor(contents(whole));
    cursor.bracketed("[", "]");
    if (cursor.ahead().line != whole[0].line) return false;
    const auto name = cursor.group();
    const auto parameters = cursor.group();
    if (!parameters) return false;
    add(Token::Kind::begin, "algorithmic", whole[0]);
    // A file's own environment of that name may hold another package's commands.
    const bool is_ended = std::ranges::any_of(
        cursor.rest(), [](const Token& token) { return is_among(token, "STATE State"); });
    while (const Token* at = is_ended ? nullptr : next_procedure(cursor))
      read_procedure(*at, cursor);
    if (next_shown(cursor) != nullptr) {
      add_header(*name, *parameters, whole[0]);
      if (is_ended) add_as_typed(cursor.take(cursor.rest().size()));
      read_statements(cursor, "", whole[0]);
      add_command("EndFunction", whole.back());
    }
    add(Token::Kind::end, "algorithmic", whole.back());
    return true;
  }

  // Comments may stand before it.
  const Token* next_procedure(Cursor& cursor) {
    while (const Token* comment = accept_command(cursor, "COMMENT")) {
      add_command("Statex", *comment);
      add_command("Comment", *comment);
      add_group(cursor.argument(), *comment, false);
    }
    return accept_command(cursor, "PROCEDURE");
  }

  void read_procedure(const Token& at, Cursor& cursor) {
    const TokenSpan name = cursor.argument();
    add_header(name, cursor.argument(), at);
    add_command("EndFunction", read_statements(cursor, "ENDPROCEDURE", at));
  }

  // Returns the command that ends them, or else `at`.
  const Token& read_statements(Cursor& cursor, std::string_view end, const Token& at) {
    while (next_shown(cursor) != nullptr) {
      if (const Token* last = accept_command(cursor, end)) return *last;
      read_statement(cursor);
    }
    return at;
  }

  void read_statement(Cursor& cursor) {
    const Token* first = next_shown(cursor);
    if (first == nullptr) return;
    check_nesting(++depth_, {file_, first->origin.line});
    if (is_block_environment(*first)) {
      read_environment(cursor.take(), cursor);
    } else if (is_among(*first, kDividers)) {
      read_block(cursor.take()[0], cursor);
    } else {
      add_command("State", *first);
      add_formula(take_formula(cursor), *first);
    }
    --depth_;
  }

  // newalg's.
  void read_environment(TokenSpan whole, Cursor& outside) {
    const Token& at = whole[0];
    Cursor inside(contents(whole));
    add_command(at.text, at);
    if (at.text != "REPEAT") add_group(inside.argument(), at, true);
    while (next_shown(inside) != nullptr) {
      const Token* branch = accept_command(inside, "ELSE");
      branch != nullptr ? add_command("Else", *branch) : read_statement(inside);
    }
    add_command(at.text == "REPEAT" ? "Until" : "END" + at.text, whole.back());
    if (at.text == "REPEAT") add_group(take_formula(outside), whole.back(), true);
  }

  // In pseudocode, a body is one statement, which \BEGIN and \END make of several.
  void read_block(const Token& at, Cursor& cursor) {
    if (is_among(at, "BEGIN MAIN")) {
      read_statements(cursor, "END ENDMAIN", at);
    } else if (at.text == "PROCEDURE") {
      read_procedure(at, cursor);
    } else if (at.text == "REPEAT") {
      add_command("Repeat", at);
      const Token& until = read_statements(cursor, "UNTIL", at);
      add_command("Until", until);
      add_group(take_formula(cursor), until, true);
    } else if (is_among(at, "IF FOR FOREACH FORALL WHILE")) {
      read_headed(at, cursor);
      while (const Token* branch = at.text == "IF" ? accept_command(cursor, "ELSEIF") : nullptr)
        read_headed(*branch, cursor);
      if (const Token* branch = at.text == "IF" ? accept_command(cursor, "ELSE") : nullptr) {
        add_command("Else", *branch);
        read_statement(cursor);
      }
      add_command(at.text.starts_with("FOR") ? "EndFor" : "END" + at.text, Token(result_.back()));
    } else {
      // It is out of place, and its line is reported.
      add_command("State", at);
      add(Token::Kind::keyword, '\\' + at.text, at);
    }
  }

  void read_headed(const Token& at, Cursor& cursor) {
    add_command(at.text, at);
    add_group(take_formula(cursor), at, true);
    accept_command(cursor, "THEN CTHEN DO ADO");
    read_statement(cursor);
  }

  const std::string& file_;
  Tokens result_;
  std::size_t depth_ = 0;
};

}  // namespace

Tokens respell_math_packages(TokenSpan tokens, const std::string& file) {
  return Respeller(file).run(tokens);
}

}  // namespace nlpt::latex
