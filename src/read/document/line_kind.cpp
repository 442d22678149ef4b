#include "document/line_kind.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "document/line_edits.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::string_view kStartingWords =
    "accept add append array ask assert assign begin bool boolean break calculate call case char "
    "class clear close closefile compute const constant continue create declare decrease decrement "
    "def define delete dequeue determine dim display divide do double elif else elseif elsif end "
    "endcase endfor endfunction endif endprocedure endwhile enqueue enter error exchange exit "
    "float for forall foreach func function get global go goto if increase increment init "
    "initialise initialize input insert int integer let loop make mark multiply new next open "
    "openfile otherwise output pop print println proc procedure prompt push put read readfile real "
    "receive record remove repeat request return say send set show sort start stop store string "
    "struct subroutine subtract swap switch take then type until update var void while write "
    "writefile yield";

bool touches_next(const std::vector<Token>& tokens, std::size_t at) {
  return at + 1 < tokens.size() && tokens[at].span.end == tokens[at + 1].span.begin;
}

// How many tokens number the line, or are its bullet.
std::size_t marker_length(const std::vector<Token>& tokens) {
  const auto text = [&](std::size_t at) {
    return at < tokens.size() ? lower_case(tokens[at].text) : "";
  };
  const auto is_number = [&](std::size_t at) {
    return at < tokens.size() && tokens[at].kind == TokenKind::number;
  };
  if (tokens.size() < 2) return 0;
  if (is_one_of(text(0), {"-", "*", "+", "•", "◦", "▪", "‣", "●", "○"}))
    return touches_next(tokens, 0) ? 0 : 1;
  std::size_t at = is_one_of(text(0), {"step", "line", "("}) ? 1 : 0;
  const bool is_letter = text(at).size() == 1 && std::islower(tokens[at].text[0] & 0x7F) != 0;
  if (!is_number(at) && !is_letter) return 0;
  const std::size_t first = at;
  while (touches_next(tokens, at) &&
         (is_number(at + 1) || is_one_of(text(at + 1), {".", ")", ":"})))
    ++at;
  if (touches_next(tokens, at) || at + 1 == tokens.size() ||
      (is_letter && (at == first || text(at) == ":")))
    return 0;
  return at + 1;
}

// In columns, of which a tab has four.
std::size_t width_of(std::string_view text) {
  return count_characters(text) + 3 * std::ranges::count(text, '\t');
}

// The most words that stand side by side.
std::size_t longest_phrase(const std::vector<Token>& tokens) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const Token& token : tokens) {
    run = token.kind == TokenKind::word ? run + 1 : token.text == "," ? run : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

bool states_complexity(const LineSketch& line) {
  for (std::size_t at = 0; at < line.tokens.size(); ++at) {
    if (is_one_of(line.tokens[at].text, {"O", "Θ", "Ω"}) && line.word(at + 1) == "(") return true;
  }
  return false;
}

bool is_label_line(const LineSketch& line) {
  if (line.word(0) == "algorithm") return line.words.size() > 1 && !line.has("(");
  return line.word(1) == ":" && is_one_of(line.word(0), {"input", "inputs", "output", "outputs",
                                                         "require", "ensure", "data", "result"});
}

LineKind kind_after_keyword(const LineSketch& line) {
  const std::string& first = line.tokens[0].text;
  const std::string_view last = line.words.back();
  const std::size_t phrase = longest_phrase(line.tokens);
  if (is_one_of(line.word(1), {"example", "instance", "us", "more", "here"}) || line.has("http") ||
      line.has("https"))
    return LineKind::sentence;
  const bool is_capitalised =
      first.size() > 1 && first != line.words[0] && std::islower(first[1] & 0x7F) != 0;
  // `Output` alone is a heading, and `Enter a number: 5` is what a run showed.
  if (is_one_of(line.word(0), {"input", "output", "procedure", "function"}) &&
      line.words.size() == 1)
    return LineKind::other;
  if (!is_capitalised) return phrase < 8 || last != "." ? LineKind::statement : LineKind::command;
  if (line.word(0) == "enter" && line.has(":")) return LineKind::other;
  if (last == ".") {
    return phrase <= 6 && is_one_of(line.word(0), {"read", "input", "print", "output", "display"})
               ? LineKind::statement
               : LineKind::command;
  }
  return phrase <= 6 && last != ":" ? LineKind::statement : LineKind::command;
}

LineKind kind_of_words(const LineSketch& line) {
  constexpr std::size_t kSentenceWords = 8;
  const std::string_view last = line.words.back();
  const std::size_t phrase = longest_phrase(line.tokens);
  if (states_complexity(line)) return LineKind::sentence;
  if (is_label_line(line)) return LineKind::label;
  if ((line.assignment_sign() > 0 && (phrase < kSentenceWords || last != ".")) || line.is_call() ||
      (line.word(0) == "algorithm" && line.words.size() > 1))
    return LineKind::statement;
  if (starts_a_statement(line.word(0))) return kind_after_keyword(line);
  if ((line.has("<-") || line.has(":=")) && phrase < 4) return LineKind::statement;
  const bool is_closed = is_one_of(last, {".", "!", "?", "。"}) ||
                         (last == ":" && line.tokens[0].text != line.words[0]);
  return is_closed || phrase >= kSentenceWords ? LineKind::sentence : LineKind::other;
}

bool is_decoration(std::string_view text) {
  return text.find_first_not_of("-=_*~$|:> ") == text.npos || text.starts_with('\\') ||
         text.starts_with('!') || text.starts_with("$$") ||
         (text.starts_with("| ") && text.ends_with('|'));
}

}  // namespace

bool LineSketch::has(std::string_view wanted) const {
  return std::ranges::find(words, wanted) != words.end();
}

std::size_t LineSketch::after_name(std::size_t at) const {
  if (at >= tokens.size() || tokens[at].kind != TokenKind::word) return at;
  constexpr std::size_t kLongest = 16;
  const std::size_t last = at + kLongest;
  while (at < last && word(at + 1) == "-" && touches_next(tokens, at) &&
         touches_next(tokens, at + 1) && tokens[at + 2].kind != TokenKind::symbol)
    at += 2;
  return at + 1;
}

std::size_t LineSketch::after_brackets(std::size_t at) const {
  int depth = 0;
  do {
    depth += int{is_one_of(word(at), {"(", "["})} - int{is_one_of(word(at), {")", "]"})};
  } while (++at < words.size() && depth > 0);
  return at;
}

std::size_t LineSketch::assignment_sign() const {
  std::size_t at = after_name(0);
  while (at > 0 && at < words.size()) {
    if (is_one_of(word(at), {"<-", ":=", "=", "+=", "-=", "*=", "/=", "++", "↔"})) return at;
    if (word(at) == "[") {
      at = after_brackets(at);
    } else {
      at = is_one_of(word(at), {".", ",", "->"}) ? after_name(at + 1) : 0;
    }
  }
  return 0;
}

bool LineSketch::is_call() const {
  std::size_t at = after_name(0);
  while (at > 0 && word(at) == ".") at = after_name(at + 1);
  if (at == 0 || word(at) != "(") return false;
  const std::size_t end = after_brackets(at);
  const bool is_aside = !touches_next(tokens, at - 1) && longest_phrase(tokens) > 1 && !has(",");
  return !is_aside && (end == words.size() ||
                       (end + 1 == words.size() && is_one_of(word(end), {":", ";", "{"})));
}

LineSketch sketch_line(std::string_view text) {
  LineSketch line;
  const std::size_t start = leading_space(text);
  const std::string_view bare = trim(text.substr(start));
  line.margin = line.indent = width_of(text.substr(0, start));
  if (bare.empty()) return line;
  line.kind = count_characters(text) > kMaxLineCharacters || bare == kPicture ? LineKind::sentence
              : is_decoration(bare)                                           ? LineKind::decoration
              : text.starts_with("# ") || text.starts_with("##")              ? LineKind::heading
                                                                              : LineKind::comment;
  if (line.kind != LineKind::comment) return line;
  line.tokens = lex_pseudocode(text);
  const std::size_t marker = marker_length(line.tokens);
  line.is_item = marker > 0;
  line.tokens.erase(line.tokens.begin(), line.tokens.begin() + marker);
  if (line.is_item) line.indent = width_of(text.substr(0, line.tokens[0].span.begin));
  for (const Token& token : line.tokens) {
    const std::string_view rest = text.substr(token.span.begin);
    if (rest.starts_with("//") || rest.starts_with("/*") ||
        is_one_of(token.text, {"#", "▷", "▹"}) ||
        (line.words.empty() && is_one_of(token.text, {"%", "--"})))
      break;
    line.words.push_back(lower_case(token.text));
  }
  line.tokens.resize(line.words.size());
  if (!line.words.empty()) line.kind = kind_of_words(line);
  return line;
}

bool starts_a_statement(std::string_view word) {
  static const std::set<std::string_view> kWords = [] {
    const std::vector<std::string_view> words = split_words(kStartingWords);
    return std::set<std::string_view>(words.begin(), words.end());
  }();
  return kWords.contains(word);
}

bool is_keyword(std::string_view word) {
  return is_one_of(word,
                   {"if",        "then",      "else",     "end",    "for",   "each",   "foreach",
                    "in",        "to",        "downto",   "do",     "while", "repeat", "until",
                    "return",    "and",       "or",       "not",    "mod",   "div",    "function",
                    "procedure", "algorithm", "input",    "output", "print", "read",   "let",
                    "begin",     "break",     "continue", "true",   "false", "swap"});
}

}  // namespace nlpt
