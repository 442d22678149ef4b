// The modules of introductory courses, rewritten as the headers and bodies that others write.
#include <algorithm>
#include <map>
#include <set>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "outline/outline.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Statements = std::vector<SourceLine*>;

Statements statements_of(SourceLines& lines) {
  Statements statements;
  for (SourceLine& line : lines) {
    if (!line.text.empty()) statements.push_back(&line);
  }
  return statements;
}

bool is_only(const SourceLine& line, std::initializer_list<std::string_view> words) {
  return is_one_of(line.word(0), words) && is_one_of(line.word(1), {"", ".", ";"}) &&
         line.words.size() <= 2;
}

bool has_routine_word(const SourceLine& line) {
  const BlockRole role = role_of(line);
  return role.kind == BlockRole::Kind::header && role.block == Blocks::routine;
}

// `Find_total`, `findTotal()` or `num twice(num x)`.
bool is_bare_header(const SourceLine& line) {
  if (role_of(line).kind != BlockRole::Kind::plain || !is_name(line.word(0))) return false;
  const bool is_verb = is_reading_verb(line.word(0)) || is_printing_verb(line.word(0)) ||
                       starts_statement(line.word(0));
  if (line.words.size() == 1) return !is_verb;
  const std::optional<Signature> signature = signature_of(line.text);
  const bool is_typed = is_type_word(line.word(0)) || is_one_of(line.word(0), {"num", "void"});
  return signature && signature->is_plain && signature->remark.empty() &&
         (line.word(1) == "(" ? !is_verb : is_typed && line.word(2) == "(");
}

// Puts the statements after `header`, up to `end`, deeper than it.
void indent_body(const Statements& all, std::size_t header, std::size_t end) {
  int least = all[header]->indent + 1;
  for (std::size_t i = header + 1; i < end; ++i) least = std::min(least, all[i]->indent);
  const int shift = least > all[header]->indent ? 0 : all[header]->indent - least + 4;
  for (std::size_t i = header + 1; i < end; ++i) all[i]->indent += shift;
}

// Robertson's textbook puts a name above each module and END below it. The first name is the
// program's title.
void take_named_modules(SourceLines& lines) {
  const Statements all = statements_of(lines);
  std::map<std::string, int> uses;
  for (const SourceLine* line : all) {
    if (line->word(0) != "end")
      ++uses[line->words[line->word(0) == "call" ? line->words.size() > 1 : 0]];
  }
  std::vector<std::pair<std::size_t, std::size_t>> modules;  // Each one's name and END.
  for (std::size_t first = 0, i = 0; i < all.size(); ++i) {
    if (role_of(*all[i]).kind == BlockRole::Kind::begin || has_routine_word(*all[i])) return;
    if (!is_only(*all[i], {"end"}) || all[i]->indent > all[first]->indent + 1) continue;
    const bool is_called = uses[all[first]->words[0]] > 1;
    if (i == first || !is_bare_header(*all[first]) || is_called == modules.empty()) return;
    modules.emplace_back(std::exchange(first, i + 1), i);
  }
  if (modules.empty() || modules.back().second + 1 < all.size() || all[0]->words.size() > 1) return;
  for (const auto& [name, end] : modules) {
    if (name == 0) {
      all[name]->become_comment();
      all[end]->set_text("");
      continue;
    }
    all[name]->set_text("procedure " + all[name]->text);
    all[end]->set_text("end procedure");
    all[end]->indent = all[name]->indent;
    indent_body(all, name, end);
  }
  // The modules are outside whatever block the main program ends in.
  for (std::size_t i = modules[0].second + 1; i < all.size(); ++i) all[i]->indent -= 4;
}

// Farrell's textbook ends a module with a `return` in line with its header.
void take_returning_modules(SourceLines& lines) {
  const Statements all = statements_of(lines);
  const auto heads = [&](std::size_t at) {
    return has_routine_word(*all[at]) || (at > 0 && all[at]->has("(") && is_bare_header(*all[at]));
  };
  std::size_t header = 0;
  bool is_open = false;
  bool follows_stop = false;
  bool may_start = true;
  for (std::size_t i = 0; i < all.size(); ++i) {
    SourceLine& line = *all[i];
    if (has_routine_word(line) || (may_start && follows_stop && heads(i))) {
      header = i;
      is_open = true;
    } else if (is_open && line.word(0) == "return" && line.indent <= all[header]->indent &&
               (i + 1 == all.size() || heads(i + 1))) {
      const bool is_indented = i > header + 1 && all[header + 1]->indent > line.indent;
      const bool calls_it = line.has(all[header]->word(1)) && line.has("(");
      if (follows_stop || (is_indented && !calls_it)) {
        if (is_indented) line.indent = all[header + 1]->indent;
        indent_body(all, header, i + 1);
      }
      is_open = false;
    } else if (is_open && !follows_stop && line.indent <= all[header]->indent) {
      is_open = false;
    }
    may_start = !is_open && (line.word(0) == "return" || is_only(line, {"stop"}));
    follows_stop |= !is_open && is_only(line, {"stop"}) && line.indent <= all[0]->indent;
  }
}

// The words of `Input Data module` or `Call Input Data module`, as one name.
std::string module_name(const SourceLine& line, std::size_t first) {
  std::string name;
  for (const std::string& word : std::span(line.words).subspan(first)) {
    if (is_one_of(word, {"module", "submodule", "the", ":"})) continue;
    if (!is_name(word)) return "";
    name += (name.empty() ? "" : "_") + word;
  }
  return name;
}

// Venit's textbook names a module in words. One that nothing calls only heads its lines.
void take_worded_modules(SourceLines& lines) {
  const Statements all = statements_of(lines);
  const auto heads = [](const SourceLine& line) {
    const std::size_t count = line.words.size() - (line.words.back() == ":" ? 1 : 0);
    return count > 1 && count < 6 && is_one_of(line.word(count - 1), {"module", "submodule"}) &&
           role_of(line).kind == BlockRole::Kind::plain && !line.has("the") && !line.has("each") &&
           !is_one_of(line.word(0), {"call", "end"}) && !module_name(line, 0).empty();
  };
  std::set<std::string> headed;
  std::set<std::string> called;
  for (const SourceLine* line : all) {
    if (heads(*line)) headed.insert(module_name(*line, 0));
  }
  for (SourceLine* line : all) {
    if (line->word(0) != "call" || !headed.contains(module_name(*line, 1))) continue;
    line->set_text("Call " + *called.insert(module_name(*line, 1)).first + "()");
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!heads(*all[i])) continue;
    const std::string name = module_name(*all[i], 0);
    const bool is_main = name == "main" && !called.empty();
    if (!is_main && !called.contains(name)) {
      all[i]->become_comment();
      unindent_below(lines, static_cast<std::size_t>(all[i] - lines.data()));
      continue;
    }
    all[i]->set_text("module " + name + "()");
    std::size_t end = i + 1;
    while (end < all.size() && !heads(*all[end]) &&
           (role_of(*all[end]).kind != BlockRole::Kind::end ||
            (role_of(*all[end]).block & Blocks::routine) == 0))
      ++end;
    indent_body(all, i, end);
  }
}

// `PARAM x` and `Pass In: x` belong to the header above, and `PROGRAM Pay` after a module is a
// title.
void take_parameter_lines(SourceLines& lines) {
  SourceLine* header = nullptr;
  bool has_module = false;
  for (SourceLine* line : statements_of(lines)) {
    const bool passes = line->word(0) == "pass" && line->word(2) == ":" && line->words.size() > 3;
    const bool lists = is_one_of(line->word(0), {"param", "params", "parameter", "parameters"}) &&
                       is_name(line->word(1));
    // `Pass Out: zero to the operating system` is an exit status, and no result.
    if (passes && has_module &&
        (is_one_of(line->word(3), {"nothing", "none"}) || line->has("operating"))) {
      line->become_comment();
    } else if (passes && has_module && line->word(1) == "out") {
      line->set_text("return " + line->split_after(3).text);
    } else if (header != nullptr && (lists || passes)) {
      const std::string names = line->split_after(passes ? 3 : 1).text;
      const std::string& text = header->text;
      header->set_text(text.ends_with(')') ? text.substr(0, text.size() - 1) + ", " + names + ")"
                                           : text + "(" + names + ")");
      line->set_text("");
      continue;
    }
    has_module |= has_routine_word(*line);
    header = has_routine_word(*line) && line->words.size() == 2 ? line : nullptr;
    if (has_module && line->word(0) == "program" && line->words.size() == 2 &&
        is_name(line->word(1))) {
      line->become_comment();
      unindent_below(lines, static_cast<std::size_t>(line - lines.data()));
    }
  }
}

// `Main Program` is a header where a line ends it, and so is `show(Real x)` after a module's end.
void announce_headers(SourceLines& lines) {
  const Statements all = statements_of(lines);
  const auto ends_routine = [](const SourceLine* line) {
    const BlockRole role = role_of(*line);
    return role.kind == BlockRole::Kind::end && (role.block & Blocks::routine) != 0 &&
           line->words.size() > 1;
  };
  const auto first_end = std::ranges::find_if(all, ends_routine);
  if (first_end == all.end()) return;
  const auto first = std::find_if(all.begin(), first_end, [](const SourceLine* line) {
    return line->has("main") || has_routine_word(*line);
  });
  const auto only_names_main = [](const std::string& word) {
    return is_one_of(word, {"main", "module", "program", "function", "(", ")", ":"});
  };
  if (first != first_end && (*first)->word(0) == "main" && (*first)->text != "MAIN" &&
      std::ranges::all_of((*first)->words, only_names_main) &&
      std::none_of(first + 1, first_end,
                   [](const auto* line) { return has_routine_word(*line); }) &&
      is_one_of((*first_end)->word(1), {"main", "module", "program", "function"})) {
    (*first)->set_text("module main()");
    (*first_end)->set_text("End Module");
  }
  for (auto line = first_end + 1; line != all.end(); ++line) {
    if (ends_routine(line[-1]) && (*line)->word(1) == "(" && is_bare_header(**line) &&
        is_type_word((*line)->word(2)) && is_name((*line)->word(3)))
      (*line)->set_text("module " + (*line)->text);
  }
}

// A `stop` in line with the header of `main` ends that, and does not come before it.
void end_main_at_stop(SourceLines& lines) {
  const SourceLine* header = nullptr;
  for (SourceLine* line : statements_of(lines)) {
    if (header != nullptr && line->indent <= header->indent) {
      if (is_only(*line, {"stop"}) && line[-1].indent > header->indent)
        line->set_text("End Module");
      return;
    }
    if (line->word(0) == "module" && line->word(1) == "main") header = line;
  }
}

// Coral's `returns integer total` declares the variable that the function's end returns.
void return_named_results(SourceLines& lines) {
  SourceLines done;
  std::optional<SourceLine> result;
  int header_indent = 0;
  const auto finish = [&] {
    if (result) done.push_back(*std::exchange(result, std::nullopt));
  };
  const std::vector<std::size_t> next = next_statements(lines);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    SourceLine line = lines[i];
    if (!line.text.empty() && line.indent <= header_indent) finish();
    const std::size_t at = line.find("returns");
    if (line.word(0) != "function" || at + 3 != line.words.size() ||
        !is_one_of(line.word(at + 1), {"integer", "float"}) || !is_name(line.word(at + 2)) ||
        is_one_of(line.word(at + 2), {"array", "value", "number", "list", "is", "begin"}) ||
        next[i] == lines.size() || lines[next[i]].indent <= line.indent) {
      done.push_back(std::move(line));
      continue;
    }
    finish();
    SourceLine declaration = SourceLine(line).split_after(at + 1);
    result = line.split_after(at + 2);
    result->set_text("return " + result->text);
    result->indent = declaration.indent = lines[next[i]].indent;
    header_indent = line.indent;
    done.push_back(std::move(line));
    done.push_back(std::move(declaration));
  }
  finish();
  lines = std::move(done);
}

}  // namespace

void respell_modules(SourceLines& lines) {
  take_parameter_lines(lines);
  end_main_at_stop(lines);
  announce_headers(lines);
  take_worded_modules(lines);
  take_named_modules(lines);
  take_returning_modules(lines);
  return_named_results(lines);
}

}  // namespace nlpt
