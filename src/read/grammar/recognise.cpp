// Tells the notation from the marks that each one leaves.
#include <algorithm>
#include <array>
#include <unordered_set>

#include "grammar/files.h"
#include "grammar/marks.h"
#include "grammar/notation.h"
#include "grammar/rules.h"
#include "grammar/tokens.h"
#include "text/lexer.h"
#include "text/line_reader.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kStyleCount = static_cast<std::size_t>(Style::course) + 1;

struct Mark {
  // Tokens as written, between spaces; ^ is the start of a line, $ its end, and $$ the start of its
  // block's terminator. Each counts once.
  std::string_view tokens;
  std::array<int, kStyleCount - 1> weights;
};

// clang-format off
constexpr auto kMarks = std::to_array<Mark>({
    // cambridge, ocr, aqa, ap, ib, edexcel, clrs, wiki, course
    {" <- ",                 {2, 0, 2, 2, 0, 0, 2, 2, 0}},
    {" := ",                 {0, 0, 0, 0, 0, 0, 0, 5, 0}},
    {" : INTEGER ",          {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" : REAL ",             {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" : STRING ",           {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" : CHAR ",             {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" : BOOLEAN ",          {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" : DATE ",             {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" : ARRAY ",            {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {"^ DECLARE ",           {2, 0, 0, 0, 0, 1, 0, 0, 1}},
    {"^ TYPE ",              {3, 0, 0, 0, 0, 0, 0, 0, 0}},
    {"^ CONSTANT ",          {2, 0, 2, 0, 0, 0, 0, 0, 0}},
    {"^ INPUT ",             {4, 0, 0, 0, 0, 0, 0, 0, 1}},
    {"^ OUTPUT ",            {3, 0, 3, 0, 0, 0, 0, 0, 1}},
    {"^ Input ",             {1, 0, 0, 0, 0, 0, 0, 0, 0}},
    {"^ Output ",            {1, 0, 1, 0, 0, 0, 0, 0, 0}},
    {"^ CASE OF ",           {3, 0, 0, 0, 0, 0, 0, 0, 0}},
    {"^ CALL ",              {2, 0, 0, 0, 0, 0, 0, 0, 1}},
    {" BYREF ",              {3, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" RETURNS ",            {2, 0, 0, 0, 0, 1, 0, 0, 0}},
    {" CAMBRIDGE ",          {5, 0, 0, 0, 0, 0, 0, 0, 0}},
    {" LENGTH ( ",           {2, 0, 0, 2, 0, 2, 0, 0, 1}},
    {" SUBSTRING ( ",        {2, 0, 2, 0, 0, 0, 0, 0, 0}},
    {" THEN $",              {1, 0, 1, 0, 0, 1, 0, 0, 0}},
    {" USERINPUT ",          {2, 0, 4, 0, 0, 0, 0, 0, 0}},
    {" <- USERINPUT ",       {0, 0, 7, 0, 0, 0, 0, 0, 0}},
    {"^ SUBROUTINE ",        {0, 0, 6, 0, 0, 0, 0, 0, 0}},
    {"^ RECORD ",            {0, 0, 4, 0, 0, 2, 0, 0, 0}},
    {" LEN ( ",              {0, 0, 3, 0, 0, 0, 0, 0, 0}},
    {" AQA ",                {0, 0, 5, 0, 0, 0, 0, 0, 0}},
    {" QUOTED ",             {0, 0, 2, 0, 0, 1, 0, 0, 0}},
    {" <- [ ",               {0, 0, 1, 1, 0, 0, 0, 1, 0}},
    {"^ DISPLAY ( ",         {0, 0, 0, 7, 0, 0, 0, 0, 1}},
    {" <- INPUT ( ",         {0, 0, 0, 8, 0, 0, 0, 0, 0}},
    {"^ RETURN ( ",          {0, 0, 0, 2, 0, 0, 0, 0, 0}},
    {"^ APPEND ( ",          {0, 0, 0, 3, 0, 0, 0, 0, 0}},
    {"^ INSERT ( ",          {0, 0, 0, 1, 0, 0, 0, 0, 0}},
    {"^ REPEAT UNTIL ( ",    {0, 0, 0, 3, 0, 0, 0, 0, 0}},
    {"^ FOR EACH ",          {0, 0, 0, 1, 0, 1, 0, 0, 1}},
    {" TIMES $",             {0, 0, 0, 1, 0, 1, 0, 0, 1}},
    {"^ IF ( ",              {0, 0, 0, 1, 0, 0, 0, 0, 0}},
    {" = input ( ",          {0, 5, 0, 0, 2, 0, 0, 0, 0}},
    {" ( input ( ",          {0, 5, 0, 0, 0, 0, 0, 0, 0}},
    {"^ print ( ",           {0, 3, 0, 0, 0, 0, 0, 1, 0}},
    {"^ array ",             {0, 2, 0, 0, 0, 0, 0, 0, 0}},
    {" OCR ",                {0, 4, 0, 0, 0, 0, 0, 0, 0}},
    {" . substring ( ",      {0, 3, 0, 0, 1, 0, 0, 0, 0}},
    {" . length ",           {0, 1, 0, 0, 1, 0, 1, 0, 0}},
    {" MOD ",                {1, 1, 1, 1, 0, 1, 0, 0, 1}},
    {" DIV ",                {1, 1, 1, 0, 0, 1, 0, 0, 1}},
    {"^ loop while ",        {0, 0, 0, 0, 2, 0, 0, 0, 0}},
    {"^ loop until ",        {0, 0, 0, 0, 2, 0, 0, 0, 0}},
    {"^ LOOP_FROM ",         {0, 0, 0, 0, 7, 0, 0, 0, 0}},
    {"^ output ",            {0, 0, 0, 0, 2, 0, 0, 0, 0}},
    {"^ CAPITALS ",          {0, 0, 0, 0, 4, 0, 0, 0, 0}},
    {"^ method ",            {0, 0, 0, 0, 3, 0, 0, 0, 0}},
    {" IB ",                 {0, 0, 0, 0, 6, 0, 0, 0, 0}},
    {"$$ NEXT ",             {2, 0, -2, 0, 0, 0, 0, 0, 0}},
    {"$$ endfunction ",      {0, 2, 0, 0, 0, 0, 0, 0, 0}},
    {"$$ endprocedure ",     {0, 2, 0, 0, 0, 0, 0, 0, 0}},
    {"$$ next ",             {0, 2, 0, 0, 0, 0, 0, 0, 0}},
    {" TO DISPLAY $",        {0, 0, 0, 0, 0, 15, 0, 0, 0}},
    {" KEYBOARD $",          {0, 0, 0, 0, 0, 9, 0, 0, 0}},
    {"^ RECEIVE ",           {0, 0, 0, 0, 0, 6, 0, 0, 0}},
    {" INITIALLY ",          {0, 0, 0, 0, 0, 9, 0, 0, 0}},
    {" then $",              {0, 2, 0, 0, 2, 0, 0, 3, 0}},
    {" do $",                {0, 0, 0, 0, 0, 0, 0, 3, 0}},
    {"^ do $",               {0, 2, 0, 0, 0, 0, 0, -3, 0}},
    {"^ function ",          {0, 1, 0, 0, 0, 0, 0, 1, 0}},
    {"^ procedure ",         {0, 2, 0, 0, 0, 0, 0, 3, 0}},
    {"^ algorithm ",         {0, 0, 0, 0, 0, 0, 0, 4, 0}},
    {" downto ",             {0, 0, 0, 0, 0, 0, 2, 1, 0}},
    {"^ exchange ",          {0, 0, 0, 0, 0, 0, 3, 0, 0}},
    {" be a new ",           {0, 0, 0, 0, 0, 0, 2, 0, 0}},
    {" [ 1 .. ",             {0, 0, 0, 0, 0, 0, 2, 1, 0}},
    {" [ 1 : ",              {0, 0, -3, 0, 0, 0, 0, 0, 0}},
    {" ⌊ ",                  {0, 0, 0, 0, 0, 0, 2, 2, 0}},
    {" NIL ",                {0, 0, 0, 0, 0, 0, 2, 0, 0}},
    {"^ HEADER ",            {0, 0, 0, 0, 0, 0, 6, 0, 0}},
    {"^ Header ",            {0, 0, 0, 0, 0, 0, 3, 1, 0}},
    {"^ subalgorithm ",      {0, 0, 0, 0, 0, 0, 0, 4, 0}},
    {"^ ROUTINE ",           {0, 0, 0, 0, 0, 0, 0, 2, 0}},
    {"^ def ",               {0, 0, 0, 0, 0, 0, 0, 2, 0}},
    {"^ Algorithm ",         {0, 0, 0, 0, 0, 0, 0, 4, 0}},
    {"^ ALGORITHM ",         {0, 0, 0, 0, 0, 0, 0, 4, 2}},
    {" [ 0 .. ",             {0, 0, 0, 0, 0, 0, 1, 2, 0}},
    {" MATHEMATICS ",        {0, 0, 0, 0, 0, 0, 4, 4, 0}},
    {"^ read ",              {-4, -4, -4, -4, -4, -4, 0, 0, 0}},
    {" do Steps ",           {0, 0, 0, 0, 0, 0, 0, 9, 0}},
    {" do Step ",            {0, 0, 0, 0, 0, 0, 0, 9, 0}},
    {" ) ; ( ",              {-6, 0, -6, 0, 0, 0, 0, 0, 0}},
    {"^ STOP . ",            {-4, 0, -4, 0, 0, 0, 0, 0, 0}},
    {"^ SET ",               {0, 0, 0, 0, 0, 3, 0, 0, 4}},
    {"^ READ ",              {0, 0, 0, 0, 0, 0, 0, 0, 3}},
    {"^ GET ",               {0, 0, 0, 0, 0, 0, 0, 0, 3}},
    {"^ PRINT ",             {2, 0, 0, 0, 0, 0, 0, 0, 3}},
    {"^ DISPLAY ",           {0, 0, 0, 1, 0, 0, 0, 0, 3}},
    {"^ WRITE ",             {0, 0, 0, 0, 0, 0, 0, 0, 3}},
    {"^ Display ",           {0, 0, 0, 0, 0, 0, 0, 0, 2}},
    {"^ COURSE_BOOK ",       {0, 0, 0, 0, 0, 0, 0, 0, 6}},
    {"^ KEYWORD ",           {1, 0, 1, 1, 0, 1, 0, 0, 3}},
});
// clang-format on

constexpr std::size_t kArrow = 0;  // Rows of kMarks.
constexpr std::size_t kColonEquals = 1;
constexpr int kLeastWeight = 3;

// SPoC's dialect has no files.
bool uses_a_file(const std::vector<Token>& tokens) {
  const auto names_one = [](const Token& token) {
    return grammar::names_a_file(token) || lower_case(token.text) == "file";
  };
  return std::ranges::any_of(tokens, names_one) && grammar::is_about_a_file(tokens, {});
}

// As in `let n be an integer` and `create vector v`; not `read an integer n`, or a header.
bool declares_variable(const OutlineLine& line, const std::vector<Token>& tokens) {
  if (line.opens_block ||
      is_one_of(lower_case(tokens[0].text),
                {"read",    "get",    "ask",    "input",     "prompt",  "print",       "if",
                 "convert", "divide", "given",  "request",   "iterate", "take",        "accept",
                 "enter",   "check",  "verify", "add",       "append",  "concatenate", "return",
                 "loop",    "go",     "output", "display",   "puts",    "put",         "join",
                 "combine", "save",   "else",   "otherwise", "after",   "once",        "when"})) {
    return false;
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string next = grammar::lower_at(tokens, i + 1);
    if (is_one_of(
            lower_case(tokens[i].text),
            {"int", "ints", "integer", "integers", "long", "longs", "bool", "boolean", "booleans",
             "char", "doubles", "float", "floats", "string", "strings", "double"}) &&
        !is_one_of(next, {"(", "part", "division", "value", "quotient"}) &&
        (i > 0 || tokens.size() > 2 || lower_case(tokens[0].text) != "double") &&
        (i == 0 || !is_one_of(lower_case(tokens[i - 1].text),
                              {"empty", "nearest", "random", "null", "blank", "the"}))) {
      return true;
    }
  }
  return false;
}

// What homework has, and those who describe C++ line by line do not.
bool is_like_homework(const OutlineLine& line, const std::vector<Token>& tokens) {
  return !line.steps.empty() ||
         is_one_of(lower_case(tokens[0].text), {"given", "prompt", "ask", "request", "var"}) ||
         is_one_of(tokens[0].text,
                   {"Display", "Input", "Output", "Write", "Put", "Get", "Enter"}) ||
         line.says({"user", "user's"}) || lower_case(line.text).ends_with("get next input");
}

bool opens_board_brackets(const Token& token, const Token& next) {
  return next.text == "[" ||
         (next.text == "(" && token.kind == TokenKind::word && token.span.end == next.span.begin &&
          token.text.size() > 2 && !is_one_of(token.text, {"OUTPUT", "INPUT", "PRINT", "WHILE"}));
}

// The name that a line plainly sets or reads.
std::string target_of(const std::vector<Token>& tokens) {
  if (tokens.size() < 2) return "";
  if (is_one_of(tokens[1].text, {"=", "<-", ":="})) return tokens[0].text;
  const std::string verb = lower_case(tokens[0].text);
  if (is_one_of(verb, {"set", "let", "initialize", "initialise", "start"})) return tokens[1].text;
  if (!is_one_of(verb, {"read", "get", "input", "ask"})) return "";
  const auto last =
      std::ranges::find(tokens.rbegin(), tokens.rend(), TokenKind::word, &Token::kind);
  return last->text;
}

// Cambridge and AQA look alike, and count from different places.
std::optional<Style> rival_of(Style style, const std::array<int, kStyleCount>& weights) {
  if (style != Style::cambridge && style != Style::aqa) return std::nullopt;
  const Style other = style == Style::aqa ? Style::cambridge : Style::aqa;
  const int lead = weights[static_cast<int>(style)] - weights[static_cast<int>(other)];
  return lead < kLeastWeight ? std::optional(other) : std::nullopt;
}

}  // namespace

std::vector<std::string> notation_names() {
  std::vector<std::string> names;
  names.reserve(kStyleCount);
  for (std::size_t i = 0; i < kStyleCount; ++i)
    names.emplace_back(grammar::row_of(static_cast<Style>(i)).name);
  return names;
}

Notation recognise(const Outline& outline, std::string_view name) {
  std::array<bool, kMarks.size()> seen{};
  std::unordered_set<std::string> mentioned;
  std::size_t undeclared = 0;
  bool names_main = false;  // As C++ must.
  std::size_t declarations = 0;
  bool has_files = false;
  bool is_homework = false;
  bool has_exam_word = false;
  bool is_listing = false;
  bool has_board_meaning = false;
  bool inputs_several = false;  // The boards take a line for each text, and others a word.
  bool has_text = false;
  bool inputs = false;
  bool displays = false;
  bool follows_book = false;
  grammar::IndexMarks indexes;
  for (const OutlineLine& line : outline.lines) {
    if (!line.code.empty() && name.empty()) return {Style::english, grammar::kDialect};
    const std::vector<Token> tokens = lex_pseudocode(line.text);
    if (tokens.empty()) continue;
    names_main |= line.text == "function main";
    const bool declaration =
        declares_variable(line, tokens) || (names_main && tokens[0].text == "create");
    declarations += declaration ? 1 : 0;
    const std::string target = declaration ? "" : target_of(tokens);
    undeclared += !target.empty() && !mentioned.contains(target) ? 1 : 0;
    for (const Token& token : tokens) mentioned.insert(token.text);
    const std::string text = grammar::marked(line, tokens) + "$$ " + line.terminator + " ";
    const auto has_mark = [&](std::string_view mark) {
      return text.find(mark) != std::string::npos;
    };
    const bool is_cambridge = line.terminator.starts_with("NEXT") || has_mark(" CAMBRIDGE ");
    has_files |= uses_a_file(tokens);
    has_exam_word |= is_one_of(tokens[0].text, {"OUTPUT", "DECLARE", "TYPE", "CASE", "PROCEDURE",
                                                "FUNCTION", "CLASS", "OPENFILE"}) ||
                     is_cambridge;
    // With no list and no library routine, nothing in a program depends on the board.
    has_board_meaning |=
        std::ranges::adjacent_find(tokens, opens_board_brackets) != tokens.end() ||
        line.says({"div", "userinput", "type", "class", "openfile", "byref", "procedure"}) ||
        tokens[0].text == "CASE" || is_cambridge;
    inputs_several |= tokens[0].text == "INPUT" && line.says({","});
    has_text |= line.text.find("= \"") != std::string::npos;
    inputs |= is_one_of(tokens[0].text, {"input", "get"});
    displays |= is_one_of(tokens[0].text, {"display", "output"});
    is_homework |= is_like_homework(line, tokens) || (inputs && displays);
    follows_book |= has_mark("^ COURSE_BOOK ");
    is_listing |=
        has_mark(" MATHEMATICS ") || line.text.find("←") != std::string::npos ||
        (line.terminator.starts_with("end") && line.depth == 0 && line.text.ends_with(')'));
    indexes.learn(text, tokens);
    for (std::size_t i = 0; i < kMarks.size(); ++i) seen[i] = seen[i] || has_mark(kMarks[i].tokens);
  }
  const bool declares = declarations > 0 && declarations * (names_main ? 4 : 1) >= undeclared;
  std::array<int, kStyleCount> weights{kLeastWeight - 1};  // English's, which another must beat.
  for (std::size_t i = 0; i < kMarks.size(); ++i) {
    for (std::size_t style = 1; style < kStyleCount && seen[i]; ++style)
      weights[style] += kMarks[i].weights[style - 1];
  }
  // Declarations in words are the mark of English, and count against the lower-case notations.
  if (declares && !seen[kArrow] && !seen[kColonEquals]) {
    for (const Style style : {Style::ocr, Style::ib, Style::clrs, Style::wiki})
      weights[static_cast<int>(style)] -= 2 * kLeastWeight;
  }
  auto style = static_cast<Style>(std::ranges::max_element(weights) - weights.begin());
  // INPUT and PRINT, with `=` for assignment, are as much any course's.
  const bool needs_board = has_board_meaning || (inputs_several && has_text);
  if (style == Style::cambridge && !seen[kArrow] &&
      (!needs_board || (!has_exam_word && (outline.is_framed || is_homework))))
    style = Style::course;
  if (style == Style::english && seen[kArrow] && !declares) style = Style::wiki;
  const auto weight_of = [&](Style one) { return weights[static_cast<int>(one)]; };
  if (outline.is_typeset || (style == Style::english && declares && is_listing))
    style = weight_of(Style::clrs) > weight_of(Style::wiki) ? Style::clrs : Style::wiki;
  if (!name.empty()) {
    const std::vector<std::string> names = notation_names();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw Error("no notation is called '" + std::string(name) + "'");
    style = static_cast<Style>(found - names.begin());
  }
  if (style == Style::english && declares && !has_files &&
      (names_main || !(is_homework || outline.is_framed)))
    return {style, grammar::kDialect};
  Notation notation{style, grammar::row_of(style).semantics};
  if (name.empty()) notation.rival = rival_of(style, weights);
  if (name.empty() && indexes.go_against(style)) notation.semantics.first_index.reset();
  if (follows_book && style == Style::course && !indexes.may_count_from_one())
    notation.semantics.first_index = 0;
  if (name.empty() && outline.is_typeset && !indexes.go_against(Style::clrs))
    notation.semantics.first_index = 1;
  return notation;
}

}  // namespace nlpt
