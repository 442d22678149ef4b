// Block words that are misspelt, and those that a notation asks for but that mark nothing.
#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "outline/block_words.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

struct Spelling {
  std::string_view word;
  std::uint16_t block;  // One of these must be open.
  bool stands_alone = true;
};

constexpr auto kSpellings = std::to_array<Spelling>({
    {"ENDIF", Blocks::if_},
    {"ENDWHILE", Blocks::while_},
    {"ENDFOR", Blocks::for_},
    {"ENDLOOP", Blocks::loop},
    {"ENDCASE", Blocks::case_},
    {"ENDSWITCH", Blocks::case_},
    {"ENDFUNCTION", Blocks::routine},
    {"ENDPROCEDURE", Blocks::routine},
    {"ENDSUBROUTINE", Blocks::routine},
    {"ENDTYPE", Blocks::record},
    {"ENDRECORD", Blocks::record},
    {"ENDCLASS", Blocks::record},
    {"ELSE", Blocks::if_},
    {"THEN", Blocks::if_},
    {"UNTIL", Blocks::repeat, false},
    {"OTHERWISE", Blocks::case_, false},
});

bool is_near(std::string_view written, std::string_view word) {
  constexpr std::size_t kLong = 10;
  if (written.size() < 4 || written.size() > word.size() + 2) return false;
  const std::size_t distance = edit_distance(written, lower_case(word));
  return distance == 1 || (distance == 2 && word.size() >= kLong);
}

// The words that the program uses inside lines, and so means as they are written.
std::set<std::string, std::less<>> find_names(const SourceLines& lines) {
  // These are English, though each is one letter from THEN or ELSE.
  std::set<std::string, std::less<>> names{"when", "them", "than", "ease"};
  for (const SourceLine& line : lines) {
    if (line.words.size() > 1 && line.word(0) != "end")
      names.insert(line.words.begin() + 1, line.words.end());
  }
  return names;
}

void respell(SourceLine& line, std::uint16_t opened, Outline& outline) {
  const bool two_words = line.words.size() == 2 && line.word(0) == "end";
  const std::string written = line.words[0] + (two_words ? line.words[1] : "");
  const bool alone = two_words || line.words.size() == 1;
  if (is_one_of(line.word(1), {"=", "<-", ":=", "[", "."})) return;
  const auto found = std::ranges::find_if(kSpellings, [&](const Spelling& spelling) {
    return (spelling.block & opened) != 0 && (alone || !spelling.stands_alone) &&
           is_near(written, spelling.word);
  });
  if (found == kSpellings.end()) return;
  const std::size_t length = alone ? line.text.size() : written.size();
  outline.warn(line.number, "'" + line.text.substr(0, length) + "' is taken as '" +
                                std::string(found->word) + "'");
  line.set_text(std::string(found->word) + line.text.substr(length));
}

// `BEGIN WHILE n > 0` and `START LOOP` need only their second word.
bool has_spare_opening(const SourceLine& line) {
  if (!is_one_of(line.word(0), {"begin", "start"})) return false;
  if (line.words.size() == 2) return line.is_shouted() && is_one_of(line.word(1), {"loop", "do"});
  if (is_one_of(line.word(1), {"module", "function", "procedure"})) return line.word(3) == "(";
  return is_one_of(line.word(1), {"while", "if", "for", "switch"}) && line.word(2) != "loop" &&
         line.has_any({"=", "==", "!=", "<", ">", "<=", ">=", "<>", "<-", "("});
}

// `START Payroll` and `BEGIN PROGRAM Payroll` name the program that they open.
void drop_program_name(SourceLines& lines) {
  const auto first =
      std::ranges::find_if(lines, [](const auto& line) { return !line.text.empty(); });
  if (first == lines.end() || !std::ranges::all_of(first->words, is_name)) return;
  const bool is_named =
      first->words.size() == 3
          ? is_one_of(first->word(0), {"start", "begin"}) && first->word(1) == "program"
          : first->words.size() == 2 && first->word(0) == "start" && first->is_shouted() &&
                role_of(*first).kind == BlockRole::Kind::plain && !has_spare_opening(*first);
  if (is_named) first->add_comment(first->split_after(1).text);
}

// `Use a switch statement to test the sign`
void respell_narrated_switch(SourceLine& line, std::span<SourceLine> below) {
  if (!is_one_of(line.word(0), {"use", "using"}) || line.word(2) != "switch") return;
  std::size_t at = 3;
  while (is_one_of(line.word(at), {"-", "case", "statement", "on", "for", "based", "with", "to",
                                   "check", "test", "evaluate", "examine"}))
    ++at;
  if (at == line.words.size()) return;
  line.set_text("switch " + line.split_after(at).text);
  for (SourceLine& label : below) {
    if (label.indent != line.indent || !is_one_of(label.word(0), {"case", "default"})) break;
    label.indent += 2;
  }
}

// `n % 2 == 0 then` lacks only its `if`.
bool is_a_bare_test(const SourceLine& line) {
  return line.words.back() == "then" && role_of(line).kind == BlockRole::Kind::plain &&
         !line.has("if") && !starts_statement(line.word(0)) && line.numbered &&
         line.has_any({"==", "!=", "<", ">", "<=", ">="});
}

// `END DO WHILE` may carry the loop's test, or follow the line that has it.
void respell_end_of_do(SourceLine& line, const SourceLine* above) {
  const std::size_t test = line.word(0) == "end" ? 2 : 1;
  if ((test == 2 ? !is_one_of(line.word(1), {"do", "loop"}) : line.word(0) != "enddo") ||
      !is_one_of(line.word(test), {"while", "until"})) {
    return;
  }
  if (line.words.size() > test + 1 && line.word(test + 1) != "loop") {
    line.set_text("LOOP " + line.split_after(test).text);
  } else if (above != nullptr && above->word(0) == line.word(test) &&
             above->indent >= line.indent) {
    line.set_text("");
  }
}

// An `END IF` straight above the `ELSE` that could belong to nothing else.
void drop_early_ends(SourceLines& lines, Outline& outline) {
  const std::vector<std::size_t> next = next_statements(lines);
  // With blocks between BEGIN and END, `END ELSE` is two words of its own.
  const bool has_brackets =
      std::ranges::count_if(lines, [](const auto& line) { return line.has("begin"); }) > 1;
  int open = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!has_brackets && lower_case(lines[i].text) == "end else" && next[i] < lines.size() &&
        lines[next[i]].indent <= lines[i].indent && lines[i].is_shouted())
      lines[i].set_text("END IF");
    const BlockRole role = role_of(lines[i]);
    if (role.block == Blocks::case_) return;
    if (role.kind != BlockRole::Kind::end || role.block != Blocks::if_) {
      open += int{lines[i].has("if") && role.kind != BlockRole::Kind::branch};
    } else if (open == 1 && next[i] < lines.size() && lines[next[i]].word(0) == "else" &&
               lines[next[i]].indent == lines[i].indent && !lines[i].before_blank) {
      outline.warn(lines[i].number,
                   "'" + lines[i].text + "' comes before an 'else', and is passed over");
      lines[i].set_text("");
    } else {
      open = std::max(open - 1, 0);
    }
  }
}

}  // namespace

void respell_block_words(SourceLines& lines, Outline& outline) {
  drop_program_name(lines);
  drop_early_ends(lines, outline);
  const SourceLine* above = nullptr;
  const auto names = find_names(lines);
  std::uint16_t opened = Blocks::none;  // The kinds of block that have begun so far.
  bool after_routine = false;
  for (SourceLine& line : lines) {
    if (line.text.empty()) continue;
    respell_end_of_do(line, std::exchange(above, &line));
    if (line.text.empty()) continue;
    respell_narrated_switch(line, std::span(lines).subspan(&line - lines.data() + 1));
    if (is_a_bare_test(line)) line.set_text("if " + line.text);
    if (line.word(0) == "else_if" ||
        (line.word(0) == "else" && line.word(1) == "-" && line.word(2) == "if"))
      line.set_text(line.text.substr(0, 4) + " " +
                    line.text.substr(lower_case(line.text).find("if")));
    if (line.word(0) == "end" && line.word(1) == "if" && line.words.size() > 4 &&
        line.words.back() == "then") {
      outline.warn(line.number, "an 'END IF' with a test is taken as 'ELSE IF'");
      line.set_text("ELSE" + line.text.substr(3));
    }
    if (line.words.size() == 3 && is_one_of(line.word(0), {"(", "<"}) &&
        is_one_of(line.word(2), {")", ">"}) &&
        is_one_of(line.word(1), {"start", "begin", "end", "stop"}))
      line.set_text(line.text.substr(1, line.text.size() - 2));
    // Only a test can stand between ELSE and THEN.
    if (line.word(0) == "else" && line.words.size() > 3 && line.words.back() == "then" &&
        !line.has("if") && !starts_statement(line.word(1)))
      line.set_text(line.text.substr(0, 4) + " if" + line.text.substr(4));
    const bool begins =
        line.word(0) == "begin" &&
        is_one_of(line.word(1), {"procedure", "function", "subroutine", "subprogram"});
    const bool declares = line.text.starts_with("DECLARE ") && line.word(3) == "(" &&
                          is_one_of(line.word(1), {"procedure", "function"});
    if (declares || has_spare_opening(line) || (begins && line.words.size() > 2)) {
      line.column += line.word(0).size();
      line.set_text(line.text.substr(line.word(0).size()));
    } else if ((begins && after_routine) ||
               (line.text == "METHODS" && (opened & Blocks::record) != 0)) {
      line.set_text("");
      continue;
    }
    const BlockRole role = role_of(line);
    const bool is_unknown = role.kind == BlockRole::Kind::plain ||
                            (role.is_english && (role.block & Blocks::program) != 0);
    if (is_unknown && !names.contains(line.word(line.word(0) == "end" ? 1 : 0))) {
      respell(line, opened, outline);
    }
    if (role.kind == BlockRole::Kind::header) opened |= role.block;
    after_routine = role.kind == BlockRole::Kind::header && role.block == Blocks::routine;
  }
}

}  // namespace nlpt
