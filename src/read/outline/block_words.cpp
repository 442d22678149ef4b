#include "outline/block_words.h"

#include <algorithm>
#include <array>
#include <span>

#include "text/words.h"

namespace nlpt {
namespace {

struct Keyword {
  std::string_view word;
  std::uint16_t block;
};

// Each opens its block, and closes it after `end`.
constexpr auto kHeaders = std::to_array<Keyword>({
    {"if", Blocks::if_},
    {"for", Blocks::for_},
    {"foreach", Blocks::for_},
    {"while", Blocks::while_},
    {"dowhile", Blocks::while_},
    {"repeat", Blocks::repeat},
    {"do", Blocks::loop},
    {"loop", Blocks::loop},
    {"function", Blocks::routine},
    {"procedure", Blocks::routine},
    {"subroutine", Blocks::routine},
    {"sub", Blocks::routine},
    {"proc", Blocks::routine},
    {"func", Blocks::routine},
    {"def", Blocks::routine},
    {"method", Blocks::routine},
    {"constructor", Blocks::routine},
    {"subprogram", Blocks::routine},
    {"module", Blocks::routine},
    {"algorithm", Blocks::routine},
    {"subalgorithm", Blocks::routine},
    {"case", Blocks::case_},
    {"casewhere", Blocks::case_},
    {"switch", Blocks::case_},
    {"select", Blocks::case_},
    {"type", Blocks::record},
    {"record", Blocks::record},
    {"struct", Blocks::record},
    {"structure", Blocks::record},
    {"class", Blocks::record},
});

constexpr auto kEnds = std::to_array<Keyword>(
    {{"fi", Blocks::if_}, {"od", Blocks::loop}, {"wend", Blocks::while_}, {"esac", Blocks::case_}});

constexpr auto kEnglishEnds = std::to_array<Keyword>({{"end", Blocks::any},
                                                      {"done", Blocks::loop},
                                                      {"next", Blocks::for_},
                                                      {"stop", Blocks::program},
                                                      {"finish", Blocks::program},
                                                      {"}", Blocks::bracket}});

std::uint16_t look_up(const auto& table, std::string_view word) {
  const auto found = std::ranges::find(table, word, &Keyword::word);
  return found == table.end() ? std::uint16_t{Blocks::none} : found->block;
}

BlockRole ending(std::uint16_t block, bool is_english) {
  return {.kind = block ? BlockRole::Kind::end : BlockRole::Kind::plain,
          .block = block,
          .is_english = is_english};
}

BlockRole end_role(const SourceLine& line) {
  std::vector<std::string_view> words(line.words.begin(), line.words.end());
  while (words.size() > 1 && is_one_of(words.back(), {".", ";"})) words.pop_back();
  const std::string_view first = words[0];
  if (words.size() == 1 && look_up(kEnds, first)) return ending(look_up(kEnds, first), false);
  if (words.size() == 1 && look_up(kEnglishEnds, first)) {
    return ending(look_up(kEnglishEnds, first), first != "}");
  }
  if (first == "next" && words.size() == 4 && words[1] == "(" && line.is_shouted())
    return ending(Blocks::for_, false);
  if (first == "next" && words.size() == 2 && is_name(words[1])) {
    return ending(Blocks::for_, is_one_of(words[1], {"iteration", "loop", "line"}));
  }
  if (!first.starts_with("end")) return {};
  if (words.size() > 3 && words.back() == ")" && words.end()[-2] == "(") {
    words.resize(words.size() - 2);
  }
  // `end of the outer while loop`, `end for each`
  std::erase_if(
      words, [](auto word) { return is_one_of(word, {"-", "_", "of", "the", "inner", "outer"}); });
  if (words.size() > 3 && is_one_of(words[1], {"for", "while", "if"}) &&
      is_one_of(words[2], {"each", "all", "("}))
    words.resize(2);
  if (words.size() == 2 && words[0] == "end" && words[1] == "else") words[1] = "if";
  if (words.size() > 3 || !std::ranges::all_of(words, is_name)) return {};
  const bool fused = first != "end";
  if (!fused && words.size() == 1) return {};
  const std::string_view what = fused ? first.substr(first[3] == '_' ? 4 : 3) : words[1];
  if (is_one_of(what, {"program", "main", "algorithm"})) {
    return ending(Blocks::program | Blocks::routine, true);
  }
  if (const std::uint16_t block = look_up(kHeaders, what)) {
    return ending(block, !fused && (block == Blocks::loop || block == Blocks::routine));
  }
  // `END Average` names what it ends.
  return ending(!fused && words.size() == 2 ? Blocks::routine | Blocks::program : Blocks::none,
                true);
}

// `if n > 1: n ← 2`, unlike `for i = 1 : n` and `for i : integer ← 1 to n`.
bool acts_after_colon(const SourceLine& line, std::size_t colon) {
  if (!is_name(line.word(colon + 1))) return false;
  if (!line.has("for") && line.word(colon + 2) == "(") return true;
  return std::ranges::any_of(std::span(line.words).subspan(colon),
                             [](const std::string& word) {
                               return is_one_of(
                                   word, {"<-", ":=", "=", "+=", "-=", "*=", "/=", "++", "--"});
                             }) &&
         !is_one_of(line.words.back(), {"then", "do", ":"});
}

// `if n > 0 print n` has no mark between its test, which ends at `last`, and its body.
bool follows_test(const SourceLine& line, std::size_t last) {
  const std::string_view verb = line.word(last + 1);
  const bool acts = is_one_of(verb, {"goto", "print", "display", "output"}) ||
                    (verb == "go" && line.word(last + 2) == "to");
  return acts && last > 1 && line.has("if") &&
         !is_one_of(line.word(last + 2), {"", "then", "=", "==", "is", ":", "<", ">", "!="}) &&
         is_one_of(line.word(last - 1), {"=", "==", "!=", "<>", "<", ">", "<=", ">=", "is"}) &&
         !is_one_of(line.word(last), {"the", "not", "to"});
}

// Where the statement after `then` or `do` starts.
std::size_t inline_body(const SourceLine& line) {
  int depth = 0;
  for (std::size_t i = 1; i + 1 < line.words.size(); ++i) {
    const std::string_view next = line.word(i + 1);
    depth += bracket_step(line.word(i));
    if (is_one_of(line.word(i), {"then", "do"}) &&
        !is_one_of(next, {":", "{", "do", "the", "begin", ".", ";"})) {
      return i + 1;
    }
    const bool after_comma = (is_one_of(line.word(i), {",", ":", ")"}) && starts_statement(next)) ||
                             (line.word(i) == ":" && depth <= 0 && acts_after_colon(line, i));
    if (depth <= 0 && follows_test(line, i)) return i + 1;
    if (after_comma && depth <= 0 && !is_type_word(next) &&
        !is_one_of(next, {"do", "then", "repeat", "to", "in"})) {
      return i + 1;
    }
  }
  return 0;
}

// `SELECT(A, k)` chooses by no one value.
bool has_several_arguments(const SourceLine& line) {
  int depth = 0;
  for (const std::string& word : std::span(line.words).subspan(1)) {
    depth += bracket_step(word);
    if (depth <= 1 && (depth == 0 || word == ",")) return depth == 1;
  }
  return false;
}

// Whether the first word, though it may be a keyword, is a variable, a field or a routine here.
bool starts_with_name(const SourceLine& line) {
  const std::string_view first = line.word(0);
  const std::string_view second = line.word(1);
  if (is_one_of(second, {"=", "<-", ":=", "+=", "-=", "*=", "/=", "[", "++"})) return true;
  if (is_one_of(first, {"if", "while", "until", "for", "else", "otherwise", "repeat", "do"})) {
    return false;
  }
  if (second == "(") {
    if (is_one_of(first, {"select", "switch"}) && has_several_arguments(line)) return true;
    return is_one_of(first, {"sub", "proc", "func", "method", "module"}) ||
           (line.word(2) == ")" && first != "constructor");
  }
  if (second == ".") return is_name(line.word(2)) && line.text[first.size() + 1] != ' ';
  if (second == ":")
    return line.words.size() == 3 || line.word(2) == "^" || line.word(2) == "array";
  return second == "," || (second == "^" && first != "case");
}

// `TYPE Day = (Mon, Tue)` and `RECORD Car IS {...}` are whole in one line.
bool heads_members(const SourceLine& line, std::size_t at) {
  const std::size_t count = line.words.size() - at;
  if (count <= 3 && !line.has("(")) return true;
  if (line.word(at) != "class")
    return line.word(at) == "type" && count == 4 && line.words.back() == "record";
  return is_one_of(line.word(at + 2), {"inherits", "extends", ":", "("}) ||
         (line.word(at + 2) == "is" && line.word(at + 3) == "{");
}

BlockRole header_role(const SourceLine& line, bool alone) {
  const std::string_view first = line.word(0);
  std::size_t at = 0;
  while (is_one_of(line.word(at),
                   {"public", "private", "protected", "static", "override", "virtual", "define"})) {
    ++at;
  }
  if (is_type_word(line.word(at)) && line.word(at + 3) == "(" &&
      look_up(kHeaders, line.word(at + 1)) == Blocks::routine) {
    ++at;
  }
  const std::uint16_t block = look_up(kHeaders, line.word(at));
  const bool stands_alone = block == Blocks::repeat || block == Blocks::loop;
  if (block == Blocks::none || (line.words.size() == at + 1 && !stands_alone)) return {};
  // `PRIVATE Type : STRING` is a field.
  if (at > 0 && (block & (Blocks::routine | Blocks::record)) == 0) return {};
  if (at > 0 && is_one_of(line.word(at + 1), {":", ",", "=", "<-", "["})) return {};
  if (block == Blocks::record && !heads_members(line, at)) return {};
  if (block == Blocks::case_ && first == "case" && line.has(":") && !line.has("of")) return {};
  if (block == Blocks::routine && line.defines_by_formula()) return {};
  if (block == Blocks::routine || block == Blocks::record) return {BlockRole::Kind::header, block};
  if (first == "do" && !alone && !is_counted_do(line) &&
      !is_one_of(line.word(1), {"while", "until", "the", "{"}))
    return {};
  const bool counted = block == Blocks::repeat && !alone;  // REPEAT n TIMES, REPEAT WHILE c
  return {BlockRole::Kind::header, counted ? std::uint16_t{Blocks::loop} : block,
          inline_body(line)};
}

bool is_literal(std::string_view word) {
  return is_numeral(word) || (word.size() > 1 && word.find_first_of("\"'") == 0);
}

bool starts_body(std::string_view word) { return word != "to" && starts_statement(word); }

}  // namespace

BlockRole role_of(const SourceLine& line) {
  if (line.words.empty() || line.is_value) return {};
  const std::string_view first = line.word(0);
  const std::string_view second = line.word(1);
  if (starts_with_name(line)) return {};
  if (const BlockRole end = end_role(line); end.kind == BlockRole::Kind::end) return end;
  const bool alone =
      line.words.size() == 1 || (line.words.size() == 2 && is_one_of(second, {":", "."}));
  if (first == "{" && alone) return {BlockRole::Kind::begin, Blocks::bracket};
  if (is_one_of(first, {"begin", "start"}) &&
      (alone ||
       (line.words.size() == 2 && is_one_of(second, {"program", "main", "mainprogram"})))) {
    return {BlockRole::Kind::begin, Blocks::bracket | Blocks::program};
  }
  if (line.text == "MAIN") return {BlockRole::Kind::header, Blocks::routine};
  if (first == "begin" && is_name(second) && (line.words.size() == 2 || line.word(2) == "(") &&
      second != "loop") {
    return {BlockRole::Kind::header, Blocks::routine};
  }
  if (first == "until") return {BlockRole::Kind::until, Blocks::repeat};
  if (is_one_of(first, {"else", "otherwise", "elseif", "elif", "elsif"})) {
    return {BlockRole::Kind::branch, Blocks::if_, inline_body(line)};
  }
  return header_role(line, alone);
}

bool is_counted_do(const SourceLine& line) {
  return line.word(0) == "do" && line.text[0] == 'D' && line.word(2) == "=" && line.has("to");
}

std::size_t else_body(const SourceLine& line) {
  const std::size_t at = is_one_of(line.word(1), {":", ","}) ? 2 : 1;
  const bool has_body = !is_one_of(line.word(at), {"", "if", "{", "begin", "do", "then", ";", "."});
  return line.word(0) == "else" && has_body ? at : 0;
}

std::size_t label_length(const SourceLine& line) {
  const std::string_view first = line.word(0);
  if (is_one_of(line.word(1), {"<-", ":=", "["})) return 0;
  if (is_one_of(first, {"otherwise", "default", "others"}) && line.word(1) != "=") {
    return is_one_of(line.word(1), {":", "->"}) ? 2 : 1;
  }
  const bool announced = is_one_of(first, {"case", "when"}) && line.word(1) != "=";
  if (announced && line.has("of")) return 0;
  // An enumeration's values may be called Start or Add.
  if (line.word(1) == ":" &&
      !is_one_of(first, {"else", "do", "repeat", "output", "print", "input"})) {
    return 2;
  }
  // A value needs no colon after it: `1 OUTPUT x`, `'a' -> OUTPUT x`.
  if (is_literal(first) && (line.words.size() == 1 || starts_body(line.word(1)))) return 1;
  if (is_literal(first) && line.word(1) == "->") return 2;
  if (line.word(1) == "=" && line.word(3) == ":") return 4;
  if (!announced && (starts_statement(first) || role_of(line).kind != BlockRole::Kind::plain))
    return 0;
  for (std::size_t i = 1; i < line.words.size(); ++i) {
    if (line.word(i) == ":" || (announced && is_one_of(line.word(i), {"then", "->"}))) return i + 1;
    if (!announced && is_one_of(line.word(i), {"<-", ":=", "=", "(", "["})) return 0;
  }
  return announced ? line.words.size() : 0;
}

bool is_name(std::string_view word) {
  return !word.empty() &&
         ((word[0] >= 'a' && word[0] <= 'z') || word[0] == '_' || (word[0] & 0x80));
}

bool is_numeral(std::string_view word) { return !word.empty() && word[0] >= '0' && word[0] <= '9'; }

bool is_assigning_sign(std::string_view word) { return is_one_of(word, {"=", "<-", ":="}); }

int bracket_step(std::string_view word) {
  return int{is_one_of(word, {"(", "[", "{"})} - int{is_one_of(word, {")", "]", "}"})};
}

bool is_routine_word(std::string_view word) { return look_up(kHeaders, word) == Blocks::routine; }

bool is_reading_verb(std::string_view word) {
  return is_one_of(word,
                   {"read", "input", "get", "accept", "enter", "ask", "receive", "scan", "obtain"});
}

bool is_printing_verb(std::string_view word) {
  return is_one_of(word, {"print", "output", "display", "write", "show", "println", "printf",
                          "report", "cout", "send", "say", "writeln"});
}

bool starts_statement(std::string_view word) {
  return is_type_word(word) ||
         is_one_of(word, {"read",   "input",    "get",      "print",      "output",     "display",
                          "write",  "show",     "say",      "set",        "let",        "declare",
                          "create", "make",     "define",   "initialize", "initialise", "assign",
                          "return", "call",     "if",       "else",       "for",        "while",
                          "repeat", "do",       "then",     "break",      "continue",   "exit",
                          "add",    "subtract", "increase", "decrease",   "increment",  "decrement",
                          "swap",   "exchange", "append",   "ask",        "prompt",     "enter",
                          "accept", "const",    "constant", "var",        "global",     "start",
                          "take",   "store",    "new",      "in",         "to",         "void"});
}

bool is_type_word(std::string_view word) {
  if (word.ends_with('s')) word.remove_suffix(1);
  return is_one_of(word, {"int", "integer", "long", "real", "float", "double", "string", "char",
                          "character", "bool", "boolean", "array", "vector"});
}

}  // namespace nlpt
