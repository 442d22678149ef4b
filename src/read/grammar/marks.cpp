#include "grammar/marks.h"

#include <algorithm>

#include "grammar/tokens.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

bool is_shouted(std::string_view word) { return word.size() > 1 && is_in_capitals(word); }

// The mark for a word that only one notation has, or else the word.
std::string_view mark_of(const Token& token) {
  const std::string& word = token.text;
  if (token.is_literal())
    return token.kind == TokenKind::character && count_characters(word) > 4 ? "QUOTED" : "TEXT";
  if (is_one_of(word, {"MID", "UCASE", "LCASE", "NUM_TO_STR", "STR_TO_NUM", "TO_UPPER", "TO_LOWER",
                       "IS_NUM", "OPENFILE", "READFILE", "WRITEFILE", "INHERITS", "ONECHAR"})) {
    return "CAMBRIDGE";
  }
  if (is_one_of(word, {"STRING_TO_INT", "INT_TO_STRING", "STRING_TO_REAL", "REAL_TO_STRING",
                       "CHAR_TO_CODE", "CODE_TO_CHAR", "RANDOM_INT", "POSITION"})) {
    return "AQA";
  }
  if (is_one_of(word, {"openRead", "openWrite", "newFile", "endOfFile", "writeLine", "inherits",
                       "byRef", "byVal", "subString"})) {
    return "OCR";
  }
  if (is_one_of(word, {"resetNext", "hasNext", "getNext", "addItem"})) return "IB";
  if (is_one_of(word, {"∈", "∉", "∞", "∅", "∀", "∪", "√", "⌈", "↔", "≡"})) return "MATHEMATICS";
  return word;
}

// AQA's SUBSTRING(2, 4, word) has its text last.
bool has_text_last(const std::vector<Token>& tokens) {
  const auto call = std::ranges::find(tokens, "SUBSTRING", &Token::text);
  return tokens.end() - call > 2 && call[2].kind == TokenKind::number;
}

// `declare n : integer`, in any letter case.
bool declares_as_cambridge(const std::vector<Token>& tokens) {
  return tokens.size() > 3 && lower_case(tokens[0].text) == "declare" && tokens[2].text == ":";
}

// Gaddis's `Declare Real pay` and `Module main()`, Venit's `Declare Pay As Float` and Farrell's
// `num pay`. SPoC's writers put their types in lower case.
bool follows_a_course_book(const OutlineLine& line, const std::vector<Token>& tokens) {
  const auto is_type = [&](std::size_t at) {
    return at < tokens.size() &&
           is_one_of(tokens[at].text, {"Integer", "Real", "real", "String", "Float", "Boolean",
                                       "Character", "InputFile", "OutputFile"});
  };
  if (tokens.size() < 2) return tokens[0].text == "Declarations";
  const std::string first = lower_case(tokens[0].text);
  if (is_one_of(first, {"declare", "constant"}) && !is_shouted(tokens[0].text))
    return is_type(1) || (is_type(tokens.size() - 1) && tokens.end()[-2].text == "As");
  return (tokens[0].text == "Module" && line.opens_block) ||
         (first == "num" && tokens[1].kind == TokenKind::word && tokens.size() == 2);
}

// IB writes its keywords in lower case and its variables in capitals.
std::string ib_marks(const std::vector<Token>& tokens) {
  if (tokens.size() < 2 || tokens[1].kind != TokenKind::word) return "";
  if (tokens[0].text == "loop" && tokens.size() > 2 && tokens[2].text == "from")
    return tokens[1].text == lower_case(tokens[1].text) ? "^ loop while " : "^ LOOP_FROM ";
  const bool is_variable = !is_one_of(tokens[1].text, {"NOT", "YES", "NO"}) &&
                           (tokens.size() == 2 || tokens[2].text != "(");
  return is_one_of(tokens[0].text, {"input", "output", "if"}) && is_variable &&
                 is_shouted(tokens[1].text)
             ? "^ CAPITALS "
             : "";
}

}  // namespace

std::string marked(const OutlineLine& line, const std::vector<Token>& tokens) {
  std::string text = "^ ";
  if (declares_as_cambridge(tokens)) text = " CAMBRIDGE " + text;
  if (has_text_last(tokens)) text = " AQA " + text;
  if (follows_a_course_book(line, tokens)) text = "^ COURSE_BOOK " + text;
  text = ib_marks(tokens) + text;
  for (const Token& token : tokens) text.append(mark_of(token)).append(" ");
  text += tokens[0].text == lower_case(tokens[0].text) || is_shouted(tokens[0].text) ? "$" : ".";
  const std::string first = lower_case(tokens[0].text);
  const std::size_t bracket = line.text.find('(');
  const bool heads = line.opens_block && line.depth == 0 && bracket != std::string::npos;
  if (heads && !is_shouted(tokens[0].text) && is_one_of(first, {"function", "procedure", "def"}))
    text += "^ ROUTINE ";
  if (is_one_of(first, {"if", "for", "while", "repeat", "else", "return", "function", "procedure",
                        "declare", "switch"})) {
    return is_shouted(tokens[0].text) ? text + "^ KEYWORD " : text;
  }
  const std::string_view name = trim(std::string_view(line.text).substr(0, bracket));
  if (!heads || name.find(' ') != std::string_view::npos) return text;
  // A colon after a header is Python's habit, and not the textbook's.
  if (line.text.ends_with(':') && !is_shouted(name)) return text + "^ ROUTINE ^ def ";
  text += is_shouted(name) ? "^ HEADER " : "^ Header ";
  return text;
}

void IndexMarks::learn(std::string_view marked_line, const std::vector<Token>& tokens) {
  const auto has = [&](std::string_view part) {
    return marked_line.find(part) != std::string::npos;
  };
  const std::size_t array = marked_line.find(" ARRAY [ ");
  has_bounds_ |= array != std::string::npos &&
                 marked_line.find_first_of(":.", array) < marked_line.find(']', array);
  uses_zero_ |= has(" [ 0 ") || has(" 0 TO ");
  counts_from_one_ |= has(" 1 TO ") || has(" 1 To ") || has(" 1 to ") || has(" 2 to ");
  starts_at_one_ |= has(" = 1 ") || has(" [ 1 ] ") || has(" to 1 ");
  counts_to_length_ |= has(" 1 TO LEN ( ") && tokens.back().text == ")";
  if (tokens.size() == 3 && tokens[2].text == "0" && is_one_of(tokens[1].text, {"=", "<-", ":="}))
    zeroed_.insert(tokens[0].text);
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    if (tokens[i - 1].text == "[" && tokens[i + 1].text == "]") indexes_.insert(tokens[i].text);
    if (is_one_of(tokens[i + 1].text, {"<", "<="})) bounded_.insert(tokens[i].text);
  }
  const bool starts_at_zero = has(" 0 to ") || has(" 0 , ") || has(" 0 ; ") || has(" 0 .. ") ||
                              has(" 0 ... ") || has(" 0 -> ") || has(" 0 : ");
  const bool stops_short = (starts_at_zero && (has(" - ") || has(" < "))) || has(" in range ( ");
  const auto sign = std::ranges::find_if(tokens, [](const Token& token) {
    return is_one_of(token.text, {"=", "<-", ":=", "from", "in", "∈"});
  });
  if (stops_short && lower_case(tokens[0].text) == "for" && sign != tokens.end())
    short_counters_.insert(std::prev(sign)->text);
  looks_back_ |= has("^ if ") && has(" [ i - 1 ] ") && has(" [ j - 1 ] ");
}

bool IndexMarks::go_against(Style style) const {
  const auto is_index = [&](const std::string& name) { return indexes_.contains(name); };
  const bool indexes_from_zero = !counts_from_one_ && std::ranges::any_of(zeroed_, is_index);
  const bool from_zero = uses_zero_ || indexes_from_zero;
  const auto is_bounded = [&](const std::string& name) { return bounded_.contains(name); };
  if (style == Style::clrs) {
    return looks_back_ || indexes_from_zero || std::ranges::any_of(short_counters_, is_index) ||
           std::ranges::any_of(zeroed_, is_bounded);
  }
  if (style == Style::aqa) return counts_to_length_ && !from_zero;
  return style == Style::cambridge && from_zero && !has_bounds_;
}

}  // namespace nlpt::grammar
