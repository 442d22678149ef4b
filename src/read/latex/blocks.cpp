#include <string>

#include "latex/typesetter.h"
#include "text/words.h"

namespace nlpt::latex {

// A block that is defined in another file shows itself by its ending, or by its body.
bool Typesetter::read_unknown_block(const Token& command, Cursor& cursor) {
  const std::string name = lower_case(command.text);
  if (dialect_ == Dialect::ended && ended_.contains(name)) {
    rows_.end_row(Kind::opener);
    rows_.add(name, command);
    while (const auto argument = cursor.group()) rows_.add(*argument);
    rows_.open(command);
    return true;
  }
  Cursor after = cursor;
  after.group();
  const auto body = after.group();
  if (dialect_ != Dialect::braced || rows_.current() != nullptr || !body || !holds_lines(*body) ||
      is_listed(name, "call @data")) {
    return false;
  }
  read_function(*find_construct("Function"), command, cursor);
  return true;
}

void Typesetter::read_block(const Construct& construct, const Token& command, Cursor& cursor) {
  if (dialect_ == Dialect::ended && construct.role != Role::deeper) rows_.number_next(++items_);
  if (dialect_ == Dialect::spaced) {
    rows_.add(construct.before, command);
  } else if (dialect_ == Dialect::tabbed) {
    read_tabbed(construct, command);
  } else if (construct.role == Role::function) {
    read_function(construct, command, cursor);
  } else if (construct.role == Role::finish) {
    read_ending(command);
  } else if (construct.role == Role::deeper) {
    if (construct.before.empty()) return rows_.open(command);
    if (rows_.current() != nullptr) rows_.add(construct.before, command);
  } else if (construct.role == Role::body) {
    rows_.end_row();
    cursor.bracketed("(", ")");
  } else {
    read_headed(construct, command, cursor);
  }
}

// clrscode indents by \Do, \Then and \End alone.
void Typesetter::read_tabbed(const Construct& construct, const Token& command) {
  const Role role = construct.role;
  const bool nested = rows_.in_block();
  if (role == Role::deeper || construct.before == "do") return rows_.open(command);
  if (role == Role::finish || role == Role::branch || role == Role::otherwise ||
      role == Role::until) {
    rows_.close();
  }
  rows_.add(construct.before, command);
  if (role == Role::repeat || (role == Role::otherwise && nested)) rows_.open(command);
}

void Typesetter::read_ending(const Token& command) {
  const std::string name = lower_case(command.text);
  if (name == "indm") return rows_.close();
  if (name == "endswitch") close_case();
  const std::string block = name.substr(3);
  rows_.finish(command, is_listed(block, "if for while") ? "end " + block : "");
}

void Typesetter::close_case() {
  if (rows_.in_block("case") || rows_.in_block("otherwise:")) rows_.close();
}

// A block's words are the table's, or those of the file's own definition.
void Typesetter::read_headed(const Construct& construct, const Token& command, Cursor& cursor) {
  const Role role = construct.role;
  const bool braced = dialect_ == Dialect::braced;
  const bool defined = is_listed(command.text, "@for @repeat @block");
  const std::string before(defined ? trim(characters_of(cursor.argument())) : construct.before);
  const std::string after(defined && role != Role::bare ? trim(characters_of(cursor.argument()))
                                                        : construct.after);
  if (role == Role::branch || role == Role::otherwise || role == Role::until)
    braced ? rows_.reopen() : rows_.close();
  if (!braced && is_listed(before, "case otherwise:")) close_case();
  rows_.end_row(role == Role::until ? Kind::statement : Kind::opener);
  rows_.add(before, command);
  if (command.text == "@continue") return;
  read_side_comment(command, cursor);
  const bool tests =
      role != Role::bare && role != Role::otherwise && (braced || role != Role::repeat);
  const auto condition = tests ? cursor.group() : std::nullopt;
  if (condition && role != Role::repeat) {
    read_condition(*condition, command);
    rows_.add(after, command);
  }
  if (role == Role::until) return;
  if (tests && !condition) return read_loose_condition(command, cursor);
  rows_.open(command);
  if (!braced) return;
  read_body(command, cursor);
  if (role == Role::either && cursor.ahead().kind != Token::Kind::command) {
    rows_.close();
    rows_.end_row(Kind::opener);
    rows_.add("else", command);
    rows_.open(command);
    read_body(command, cursor);
  }
  if (role != Role::repeat) return rows_.finish(command);
  rows_.close();
  rows_.add(after, condition->empty() ? command : condition->front());
  read_condition(*condition, command);
  rows_.end_row();
}

// \If $c$, with no braces: the condition is the rest of the line.
void Typesetter::read_loose_condition(const Token& command, Cursor& cursor) {
  while (!cursor.done() && cursor.rest().front().line == command.line &&
         (cursor.rest().front().kind != Token::Kind::command ||
          find_construct(cursor.rest().front().text) == nullptr)) {
    rows_.add(cursor.take());
  }
  if (dialect_ == Dialect::ended) rows_.open(command);
}

void Typesetter::read_condition(TokenSpan condition, const Token& command) {
  for (Cursor cursor(condition); !cursor.done();) {
    const TokenSpan item = cursor.take();
    const Construct* construct =
        item[0].kind == Token::Kind::command ? find_construct(item[0].text) : nullptr;
    if (construct == nullptr || construct->role != Role::comment) {
      rows_.add(item);
      continue;
    }
    cursor.accept("*");
    cursor.bracketed("[", "]");
    rows_.add_comment(cursor.argument(), command);
  }
}

// algorithm2e's is in parentheses, and algorithmic's in brackets.
void Typesetter::read_side_comment(const Token& command, Cursor& cursor) {
  if (dialect_ == Dialect::braced) cursor.accept("*");
  Cursor after = cursor;
  const auto side =
      dialect_ == Dialect::braced ? after.bracketed("(", ")") : after.bracketed("[", "]");
  if (!side || (dialect_ == Dialect::braced && after.ahead().kind != Token::Kind::open)) return;
  cursor = after;
  Cursor inside(*side);
  if (inside.ahead().kind == Token::Kind::command && find_construct(inside.ahead().text)) {
    inside.argument();
    inside.accept("*");
    inside.bracketed("[", "]");
  }
  rows_.add_comment(inside.rest(), command);
}

void Typesetter::read_body(const Token& command, Cursor& cursor) {
  read_side_comment(command, cursor);
  while (cursor.ahead().kind == Token::Kind::paragraph && !cursor.done()) cursor.take();
  if (const auto body = cursor.group()) read(*body);
}

void Typesetter::read_function(const Construct& construct, const Token& command, Cursor& cursor) {
  std::string word(construct.before);
  if (command.text == "@program") {
    word = lower_case(trim(characters_of(cursor.argument())));
    std::erase(word, ':');
    if (word != "procedure" && !is_listed(word, "try catch class struct upon on when"))
      word = "function";
  }
  rows_.end_row(Kind::function);
  rows_.add(word, command);
  read_side_comment(command, cursor);
  const TokenSpan start = cursor.rest();
  const auto name = cursor.group();
  if (!name) return read_loose_condition(command, cursor);
  Cursor after = cursor;
  if (after.group() &&
      (dialect_ == Dialect::ended || (after.ahead().kind == Token::Kind::open &&
                                      is_listed(command.text, "Function Procedure")))) {
    cursor.group();
    const Token call{Token::Kind::command, "Call", command.origin};
    rows_.add({&call, 1});
    rows_.add(cursor.since(start));
  } else {
    read_condition(*name, command);
  }
  rows_.open(command);
  if (dialect_ != Dialect::braced) return;
  read_body(command, cursor);
  rows_.finish(command);
}

}  // namespace nlpt::latex
