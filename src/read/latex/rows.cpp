#include "latex/rows.h"

#include <algorithm>

#include "latex/typesetter.h"
#include "text/error.h"
#include "text/words.h"

namespace nlpt::latex {
namespace {

bool is_assignment(const Token& token) {
  return token.is("=") || token.is("←") || token.is_command("gets") ||
         token.is_command("leftarrow");
}

bool ends_statement(const Token& token) {
  if (token.kind != Token::Kind::character) return token.kind != Token::Kind::command;
  return is_digit(token) || is_letter(token) || token.is(")") || token.is("]");
}

}  // namespace

Typesetter::Typesetter(TokenSpan listing, const std::string& file)
    : dialect_(dialect_of(listing)), rows_(file) {
  for (const Token& token : listing) {
    if (token.kind == Token::Kind::open && token.length == 1)
      throw Error({file, token.origin.line}, "this '{' is never closed");
    const std::string name = lower_case(token.text);
    if (token.kind == Token::Kind::command && name.starts_with("end"))
      ended_.insert(name.substr(3));
  }
  by_source_line_ =
      dialect_ == Dialect::spaced && std::ranges::none_of(listing, [](const Token& token) {
        return token.is_command("\\") || token.is_command("item") || token.is_command("quad");
      });
  read(listing);
}

void Typesetter::read(TokenSpan tokens) {
  for (Cursor cursor(tokens); !cursor.done();) {
    if (starts_another_statement(cursor.rest())) rows_.end_row();
    const TokenSpan item = cursor.take();
    const Token& token = item.front();
    if (token.kind == Token::Kind::command) {
      read_command(token, cursor);
    } else if (token.kind == Token::Kind::begin) {
      read_environment(item, cursor);
    } else if (token.kind == Token::Kind::open && holds_lines(item)) {
      // In algorithm2e, lines in braces after \Name{x} are its body.
      const bool is_body = dialect_ == Dialect::braced && rows_.current() != nullptr &&
                           rows_.current()->kind == Kind::statement && last_ != nullptr &&
                           last_->kind == Token::Kind::close && item.back().line != token.line;
      if (is_body) rows_.open(token);
      read(contents(item));
      if (is_body) rows_.close();
    } else if (token.kind == Token::Kind::paragraph) {
      if (dialect_ != Dialect::tabbed) rows_.end_row();
    } else if (token.kind == Token::Kind::verbatim) {
      rows_.end_row();
      rows_.add(item);
      rows_.end_row();
    } else if (token.kind != Token::Kind::end && token.kind != Token::Kind::close) {
      rows_.add(item);
    }
    if (token.kind != Token::Kind::space) last_ = &item.back();
  }
}

// Two assignments on two lines of the file, where the mark between them is left out.
bool Typesetter::starts_another_statement(TokenSpan rest) const {
  const Row* row = rows_.current();
  const Token& next = rest.front();
  if (by_source_line_) return last_ != nullptr && last_->line != next.line;
  if (row == nullptr || row->kind != Kind::statement || last_ == nullptr || last_->math ||
      next.line == last_->line || next.kind == Token::Kind::space || last_->is(",")) {
    return false;
  }
  const auto found = std::ranges::find_if(
      rest, [&](const Token& token) { return token.line != next.line || is_assignment(token); });
  if (last_->is(";")) return true;
  if (found == rest.end() || found->line != next.line || next.is_command("textbf")) return false;
  const std::string start = characters_of({rest.begin(), found});
  return ends_statement(*last_) && std::ranges::any_of(row->tokens, is_assignment) &&
         !is_listed(split(start, ' ').front(), "and for if where with such");
}

bool Typesetter::breaks_line(const Token& token) const {
  if (token.is_command(";")) return dialect_ == Dialect::braced && !token.math;
  return token.is_command("\\") && (!token.math || aligned_ > 0 || dialect_ == Dialect::spaced);
}

bool Typesetter::holds_lines(TokenSpan group) const {
  const bool is_argument =
      rows_.current() != nullptr && last_ != nullptr && last_->kind == Token::Kind::close;
  return std::ranges::any_of(group, [&](const Token& token) {
    return (breaks_line(token) && !token.math && (!is_argument || token.text == ";")) ||
           token.kind == Token::Kind::begin || token.kind == Token::Kind::paragraph ||
           (token.kind == Token::Kind::command && find_construct(token.text) != nullptr);
  });
}

void Typesetter::read_environment(TokenSpan whole, Cursor& outside) {
  const Token& begin = whole.front();
  const std::string& name = begin.text;
  if (is_listed(name, "comment tikzpicture")) return;
  const Row* row = rows_.current();
  if (name.ends_with("cases") || name.ends_with("matrix") ||
      (name == "array" && row != nullptr && last_ != nullptr && !last_->is("&") &&
       std::ranges::any_of(row->tokens, is_assignment))) {
    rows_.add(whole);
    return;
  }
  Cursor inside(contents(whole));
  skip_environment_arguments(name, whole.size() == 1 ? outside : inside);
  const bool is_list = is_listed(name, "enumerate itemize description compactenum compactitem");
  const bool aligns = is_listed(name, "array align aligned alignat eqnarray gather");
  const bool nests = is_list && (lists_ > 0 || dialect_ != Dialect::spaced) &&
                     (row == nullptr || row->kind != Kind::heading);
  if (name == "algorithmic") rows_.end_row();
  if (nests) rows_.open(begin);
  lists_ += int{is_list};
  aligned_ += int{aligns};
  read(inside.rest());
  aligned_ -= int{aligns};
  lists_ -= int{is_list};
  if (nests) rows_.close();
  if (is_list || name == "algorithmic") rows_.end_row();
}

void Typesetter::read_command(const Token& command, Cursor& cursor) {
  const bool is_font = command.text == "li" && dialect_ != Dialect::tabbed;  // Outside clrscode.
  if (breaks_line(command)) {
    if (cursor.touches("[")) cursor.bracketed("[", "]");
    rows_.break_row();
    // The pseudo package moves its margin with \\+ and \\-.
    while (dialect_ == Dialect::spaced &&
           (cursor.touches("+") || (cursor.touches("-") && rows_.in_block())))
      read_tab(cursor.take().front());
  } else if (const Construct* construct = find_construct(command.text);
             construct != nullptr && !is_font) {
    read_construct(*construct, command, cursor);
  } else if (is_listed(command.text, "+ - kill")) {
    read_tab(command);
  } else if (is_font || !read_unknown_block(command, cursor)) {
    rows_.add({&command, 1});
  }
}

// In tabbing, \+ and \- move the margin from the next line on, and \kill takes a line back.
void Typesetter::read_tab(const Token& command) {
  if (command.text == "kill") {
    rows_.discard_row();
  } else if (dialect_ == Dialect::spaced && command.text == "+") {
    rows_.open(command);
  } else if (dialect_ == Dialect::spaced) {
    rows_.close();
  }
}

void Typesetter::read_construct(const Construct& construct, const Token& command, Cursor& cursor) {
  switch (construct.role) {
    case Role::label:
      return rows_.label(characters_of(cursor.argument()));
    case Role::statement:
      rows_.number_next(++items_);
      return rows_.end_row(command.text == "@start" ? Kind::opener : Kind::statement);
    case Role::unnumbered:
      return rows_.break_row();
    case Role::item:
      return read_item(command, cursor);
    case Role::heading:
    case Role::output:
      return read_heading(construct, command, cursor);
    case Role::caption:
      cursor.bracketed("[", "]");
      return set_caption(cursor.argument());
    case Role::procname:
      rows_.end_row(Kind::function);
      set_caption(cursor.argument());
      rows_.add(caption_);
      return rows_.open_for_good(command);
    case Role::comment:
      return read_comment(command, cursor);
    case Role::leading:
      if (last_ != nullptr && last_->line != command.line && rows_.current() != nullptr &&
          dialect_ != Dialect::spaced) {
        rows_.end_row();
      }
      if (is_listed(command.text, "RETURN PRINT") && rows_.current() == nullptr)
        rows_.number_next(++items_);
      return rows_.add(construct.before, command);
    case Role::include:
      rows_.end_row();
      rows_.add("import " + characters_of(cursor.argument()), command);
      return rows_.end_row();
    default:
      return read_block(construct, command, cursor);
  }
}

void Typesetter::set_caption(TokenSpan caption) { caption_.assign(caption.begin(), caption.end()); }

void Typesetter::read_item(const Token& command, Cursor& cursor) {
  const auto label = cursor.bracketed("[", "]");
  if (dialect_ != Dialect::spaced && label && !label->empty()) {
    rows_.end_row(Kind::heading);
  } else if (lists_ > 0 && dialect_ != Dialect::spaced) {
    rows_.break_row();
  } else {
    rows_.end_row();
  }
  if (lists_ == 1 && !label && dialect_ == Dialect::spaced) rows_.number_next(++items_);
  if (!label) return;
  rows_.add(*label);
  const Token space{Token::Kind::space, " ", command.origin};
  rows_.add({&space, 1});
}

void Typesetter::read_heading(const Construct& construct, const Token& command, Cursor& cursor) {
  if (construct.role == Role::output && rows_.has_statement()) {
    read_construct({.role = Role::leading, .before = "output"}, command, cursor);
    return;
  }
  rows_.end_row(Kind::heading);
  const std::string label =
      construct.role == Role::output ? "Output:" : characters_of(cursor.argument());
  rows_.add(trim(label), command);
  if (dialect_ == Dialect::ended || dialect_ == Dialect::tabbed) return;
  if (const auto text = cursor.group()) {
    read(*text);
    rows_.end_row();
  }
}

void Typesetter::read_comment(const Token& command, Cursor& cursor) {
  cursor.accept("*");
  if (Cursor after = cursor; after.bracketed("[", "]") && after.group()) cursor.bracketed("[", "]");
  auto text = cursor.group();
  // Of a file's own \CommentAt{7}{why}, the last argument is the text.
  while (text && !is_listed(lower_case(command.text), "comment tcp tcc") && !cursor.done() &&
         cursor.rest()[0].kind == Token::Kind::open) {
    text = cursor.group();
  }
  if (text) rows_.add_comment(*text, command);
  if (!text || dialect_ == Dialect::tabbed) {
    rows_.start_comment(command);
  } else if (dialect_ == Dialect::braced) {
    rows_.end_row();
  }
}

Layout lay_out(TokenSpan listing, const std::string& file) {
  return Typesetter(listing, file).take();
}

}  // namespace nlpt::latex
