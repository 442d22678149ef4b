#include "latex/constructs.h"

#include <algorithm>
#include <array>
#include <string>

#include "text/words.h"

namespace nlpt::latex {
namespace {

constexpr auto kConstructs = std::to_array<Construct>({
    {"state stmt li @start", Role::statement},
    {"statex zi blankline", Role::unnumbered},
    {"item", Role::item},
    {"@heading", Role::heading},
    {"output", Role::output},
    {"caption", Role::caption},
    {"label nllabel", Role::label},
    {"procname", Role::procname},
    {"comment tcp tcc", Role::comment},
    {"return kwret kwreturn ret", Role::leading, "return"},
    {"print", Role::leading, "print"},
    {"break kwbreak", Role::leading, "break"},
    {"continue kwcontinue", Role::leading, "continue"},
    {"if uif lif iif", Role::block, "if", "then"},
    {"eif leif", Role::either, "if", "then"},
    {"elsif elseif elif uelseif lelseif", Role::branch, "else if", "then"},
    {"else uelse lelse elsenoif", Role::otherwise, "else"},
    {"@continue", Role::otherwise},
    {"for lfor", Role::block, "for", "do"},
    {"forall lforall", Role::block, "for all", "do"},
    {"foreach lforeach", Role::block, "for each", "do"},
    {"parfor forpar", Role::block, "parallel for", "do"},
    {"while lwhile", Role::block, "while", "do"},
    {"@for", Role::block},
    {"switch", Role::block, "switch"},
    {"case ucase lcase", Role::block, "case", ":"},
    {"other uother lother otherwise default", Role::bare, "otherwise:"},
    {"loop", Role::bare, "loop"},
    {"@block", Role::bare},
    {"repeat lrepeat", Role::repeat, "repeat", "until"},
    {"do", Role::repeat, "do", "while"},
    {"@repeat", Role::repeat},
    {"until", Role::until, "until"},
    {"dowhile enddowhile", Role::until, "while"},
    {"function fn func", Role::function, "function"},
    {"procedure proc", Role::function, "procedure"},
    {"@program", Role::function},
    {"begin", Role::body},
    {"then", Role::deeper, "then"},
    {"indp indent indentmore @deeper", Role::deeper},
    {"end indm @finish", Role::finish},
    {"input include", Role::include},
});

const Construct* construct_named(std::string_view name) {
  const auto found = std::ranges::find_if(
      kConstructs, [&](const Construct& construct) { return is_listed(name, construct.names); });
  return found == kConstructs.end() ? nullptr : &*found;
}

}  // namespace

const Construct* find_construct(std::string_view command) {
  const std::string name = lower_case(command);
  if (name.find("comment") != std::string::npos && !name.starts_with("set"))
    return construct_named("comment");
  // In lower case these are TeX's own commands, or a writer's symbols.
  const bool is_lower = is_listed(name, "li zi item label nllabel caption tcp tcc input include");
  if (!name.starts_with('@') && (name == command) != is_lower) return nullptr;
  const Construct* found = construct_named(name);
  return found == nullptr && name.starts_with("end") ? construct_named("end") : found;
}

Dialect dialect_of(TokenSpan listing) {
  Dialect dialect = Dialect::spaced;
  for (std::size_t i = 0; i < listing.size(); ++i) {
    const Token& token = listing[i];
    if (token.kind == Token::Kind::begin && token.text == "algorithmic") return Dialect::ended;
    if (token.kind != Token::Kind::command) continue;
    const Token next = Cursor(listing.subspan(i + 1)).ahead();
    if (token.text == ";" && !token.math && next.line != token.line) dialect = Dialect::braced;
    const Construct* construct = find_construct(token.text);
    if (construct == nullptr) continue;
    if (token.text == "li" || construct->role == Role::procname) return Dialect::tabbed;
    if (construct->role == Role::finish && token.text.size() > 4 && !token.math)
      return Dialect::ended;
    if (construct->role == Role::statement && dialect == Dialect::spaced) dialect = Dialect::ended;
    if (construct->role >= Role::block && construct->role <= Role::body &&
        (next.kind == Token::Kind::open || next.is("("))) {
      dialect = Dialect::braced;
    }
  }
  return dialect;
}

void skip_environment_arguments(std::string_view name, Cursor& cursor) {
  if (!cursor.done() && !name.ends_with("matrix") && !name.ends_with("cases") &&
      cursor.ahead().line == cursor.rest().front().line) {
    cursor.bracketed("[", "]");
  }
  if (name == "pseudo") cursor.accept("*");
  if (is_listed(name, "tabularx list")) cursor.group();
  if (is_listed(name,
                "array tabular tabularx longtable list minipage varwidth multicols alignat "
                "alignedat adjustbox spacing subfigure minted")) {
    cursor.group();
  }
}

}  // namespace nlpt::latex
