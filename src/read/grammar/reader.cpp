#include "grammar/reader.h"

#include <algorithm>
#include <array>
#include <memory>

#include "grammar/files.h"
#include "grammar/rules.h"
#include "grammar/tokens.h"
#include "names/lexicon.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Op;

// The words in which a slip is mended.
constexpr auto kKeywords = std::to_array<std::string_view>(
    {"declare",    "constant",  "output",    "input",      "print",     "display",   "return",
     "returns",    "function",  "procedure", "subroutine", "while",     "until",     "repeat",
     "then",       "otherwise", "integer",   "string",     "boolean",   "array",     "real",
     "char",       "call",      "userinput", "receive",    "keyboard",  "openfile",  "readfile",
     "writefile",  "closefile", "length",    "substring",  "remainder", "increment", "decrement",
     "initialize", "false",     "true",      "calculate",  "byref",     "byval",     "step",
     "read",       "write",     "prompt",    "convert",    "multiply",  "subtract",  "divide",
     "divisible",  "variable",  "greater",   "compute",    "request",   "store",     "assign",
     "equal",      "enter",     "result",    "number",     "average"});

// One letter is wrong, missing, extra or out of its place.
bool is_slip_for(const std::string& word, std::string_view keyword) {
  if (word.size() < 4 || word.size() > keyword.size() + 1) return false;
  const std::size_t distance = edit_distance(word, keyword);
  return distance == 1 ||
         (distance == 2 && word.size() > 5 && std::ranges::is_permutation(word, keyword));
}

}  // namespace

Reader::Reader(const Outline& outline, const Notation& notation)
    : outline_(outline), notation_(notation), grammar_(&grammar_of(notation)) {
  std::vector<int> above;  // The latest line at each depth.
  for (std::vector<Token>& tokens : tokenize(outline, notation)) {
    const auto index = static_cast<int>(lines_.size());
    const auto depth = static_cast<std::size_t>(outline.lines[index].depth);
    ParsedLine& line = lines_.emplace_back(ParsedLine{std::move(tokens)});
    if (line.tokens.empty()) continue;
    names_.learn(line.tokens);
    line.previous = depth < above.size() ? above[depth] : -1;
    if (line.previous >= 0) lines_[line.previous].is_last = false;
    above.resize(depth, -1);
    line.parent = depth > 0 ? above.back() : -1;
    above.push_back(index);
  }
}

void Reader::read_lines(auto is_wanted) {
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (!lines_[i].tokens.empty() && is_wanted(i)) read_line(i);
  }
}

// Types come first, then procedures, then variables.
Readings Reader::read_all(const Translate& translate, const names::FindHints& find_hints) {
  read_lines([&](std::size_t i) {
    return outline_.lines[i].opens_block ||
           is_one_of(lower_case(lines_[i].tokens[0].text), {"type", "enum", "record"});
  });
  learn_names({});
  // A header that uses one of those types can be read only now.
  read_lines([&](std::size_t i) { return outline_.lines[i].opens_block && !lines_[i].is_sure(); });
  learn_names({});
  read_lines([](std::size_t) { return true; });
  learn_names({});
  names_.complete = true;
  read_lines([](std::size_t) { return true; });
  if (!notation_.semantics.is_cpp) read_prose(find_hints);
  std::vector<bool> wanted;
  wanted.reserve(lines_.size());
  for (const ParsedLine& line : lines_)
    wanted.push_back((notation_.style == Style::english && !line.is_described) || !line.is_sure());
  Readings readings = translate(wanted);
  readings.resize(wanted.size());
  learn_names(readings);
  if (!is_prose_) read_lines([&](std::size_t i) { return !lines_[i].is_sure(); });
  return readings;
}

Readings Reader::read_where_unsure(const Translate& translate) {
  constexpr float kSure = -0.1F;
  Readings readings = translate(std::vector<bool>(lines_.size(), true));
  readings.resize(lines_.size());
  learn_names(readings);
  names_.complete = true;
  read_lines([&](std::size_t i) { return readings[i].empty() || readings[i][0].score < kSure; });
  return readings;
}

void Reader::read_line(std::size_t index) {
  ParsedLine& line = lines_[index];
  line.parse = parse_line(index, line.tokens);
  if (notation_.semantics.is_cpp) return;
  if (!line.is_sure()) mend_slip(index);
  if (!line.parse && reads_listings(notation_)) mend_brackets(index);
  if (!line.parse) return;
  if (is_about_a_file(line.tokens, names_) && mistakes_file(line.parse->code)) {
    line.parse.reset();
  } else if (line.is_last && line.parse->code.back().is(Op::break_) &&
             lower_case(line.tokens.back().text) == "break" && ends_with(line.parent, Op::case_)) {
    line.parse->code.back().op = Op::block;  // It ends the case, which ends here anyway.
  }
}

std::optional<Parse> Reader::parse_line(std::size_t index, const std::vector<Token>& tokens) const {
  const ParsedLine& line = lines_[index];
  const bool opens = outline_.lines[index].opens_block;
  const ir::Node* routine = enclosing(index, Op::function);
  const LineWords::Setting setting{
      .line_above = lines_[index > 0 ? index - 1 : 0].tokens,
      .in_class = enclosing(index, Op::class_) != nullptr,
      .has_escapes = notation_.style != Style::cambridge,
      .is_exam = is_exam(notation_.style),
      .is_mathematical = is_mathematical(notation_.style),
      .is_outermost = line.parent < 0,
      .routine = routine != nullptr ? std::string_view((*routine)[1].text) : ""};
  const std::unique_ptr<const Words> own =
      discourse_.so_far != nullptr
          ? std::make_unique<ProseWords>(tokens, names_, setting, discourse_)
          : std::make_unique<LineWords>(tokens, names_, setting);
  const Words& words = *own;
  if (!discourse_.expected.empty()) {
    std::optional<Parse> listed = parse(*grammar_, discourse_.expected, words);
    if (listed && !listed->is_guess) return listed;
  }
  for (const auto& [applies, start] :
       {std::pair{ends_with(line.parent, Op::select), "label"},
        {!opens && ends_with(line.previous, Op::do_), "closer"},
        {is_member(index) && !notation_.semantics.is_cpp, opens ? "method_header" : "member"},
        {opens, "opener"}}) {
    if (std::optional<Parse> found = applies ? parse(*grammar_, start, words) : std::nullopt)
      return found;
  }
  std::optional<Parse> found = parse(*grammar_, "line", words);
  // Sentences are often indented under the one that they go on from.
  if (found && opens && discourse_.so_far == nullptr) found->is_guess = true;
  if (found && !notation_.semantics.is_cpp && ends_with(line.parent, Op::select) &&
      line.previous < 0)
    found->doubt = "no value says which case this belongs to";
  return found;
}

// In prose a slip may be in any word of the rules, or of a thing that has been spoken of.
std::vector<std::string> Reader::meant_by(const std::string& word) const {
  constexpr std::size_t kShortestMended = 5;
  std::vector<std::string> meant;
  const auto consider = [&](std::string_view other) {
    if (is_slip_for(word, other) && std::ranges::count(meant, other) == 0)
      meant.emplace_back(other);
  };
  std::ranges::for_each(kKeywords, consider);
  if (discourse_.so_far == nullptr || word.size() < kShortestMended) return meant;
  std::ranges::for_each(discourse_.so_far->recent_words(), consider);
  const auto listed = std::ssize(meant);
  for (const std::string_view other : grammar_->words()) {
    if (other.size() >= kShortestMended && other[0] == word[0] &&
        names::stem_of(word) != names::stem_of(other))
      consider(other);
  }
  std::sort(meant.begin() + listed, meant.end());
  return meant;
}

bool Reader::is_unknown(const Token& token) const {
  const std::string word = lower_case(token.text);
  return token.kind == TokenKind::word && grammar_->word_id(word) < 0 &&
         word.find('_') == std::string::npos && names_.variables.find(word) == nullptr &&
         names_.routines.find(word) == nullptr;
}

// Beside WHITE, which nothing defines either, BLACK is a value and no slip for `blank`.
bool Reader::has_unknown_constants() {
  if (has_unknown_constants_) return *has_unknown_constants_;
  const auto may_be_keyword = [](const Token& token) {
    return std::ranges::any_of(kKeywords, [word = lower_case(token.text)](std::string_view other) {
      return is_slip_for(word, other);
    });
  };
  has_unknown_constants_ = std::ranges::any_of(lines_, [&](const ParsedLine& line) {
    return std::ranges::any_of(line.tokens, [&](const Token& token) {
      return token.text.size() > 2 && is_in_capitals(token.text) && is_unknown(token) &&
             !may_be_keyword(token);
    });
  });
  return *has_unknown_constants_;
}

void Reader::mend_slip(std::size_t index) {
  constexpr int kMostTries = 6;
  ParsedLine& line = lines_[index];
  if (line.parse && !names_.complete) return;
  int tries = 0;
  for (std::size_t i = 0; i < line.tokens.size(); ++i) {
    const std::string& written = line.tokens[i].text;
    if (!is_unknown(line.tokens[i])) continue;
    const bool is_last_value = line.parse && i > 0 && i + 1 == line.tokens.size();
    if (is_last_value && is_in_capitals(written) && has_unknown_constants()) continue;
    for (const std::string& keyword : meant_by(lower_case(written))) {
      if (++tries > kMostTries) return;
      std::vector<Token> mended = line.tokens;
      mended[i].text = keyword;
      std::optional<Parse> found = parse_line(index, mended);
      if (!found || found->is_guess) continue;
      const auto is_name = [&](const ir::Node& node) {
        return node.text == keyword &&
               (discourse_.so_far == nullptr || !discourse_.so_far->has_word(keyword));
      };
      if (ir::any_node({Op::block, found->code}, is_name)) continue;
      found->doubt = "'" + written + "' is taken as '" + keyword + "'";
      line.parse = std::move(found);
      return;
    }
  }
}

void Reader::mend_brackets(std::size_t index) {
  ParsedLine& line = lines_[index];
  const std::optional<std::vector<Token>> mended = with_brackets_balanced(line.tokens);
  if (!mended) return;
  line.parse = parse_line(index, *mended);
  if (!line.parse) return;
  line.parse->doubt = mended->size() > line.tokens.size()
                          ? "a bracket is not closed, and is taken to close as late as it can"
                          : "a bracket that closes nothing is left out";
}

void Reader::learn_names(const Readings& readings) {
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const ParsedLine& line = lines_[i];
    if (line.parse) names_.learn(line.parse->code, is_member(i));
    if (!line.is_sure() && i < readings.size() && !readings[i].empty())
      names_.learn(readings[i][0].code, false);
  }
}

bool Reader::is_member(std::size_t index) const {
  const int parent = lines_[index].parent;
  return ends_with(parent, Op::record) || ends_with(parent, Op::class_);
}

const ir::Node* Reader::header_of(int line, Op op) const {
  if (line < 0) return nullptr;
  const std::optional<Parse>& found = lines_[line].parse;
  const ir::Node* last = found ? last_of(found->code) : nullptr;
  return last != nullptr && last->is(op) ? last : nullptr;
}

const ir::Node* Reader::enclosing(std::size_t index, Op op) const {
  int line = lines_[index].parent;
  while (line >= 0 && !ends_with(line, op)) line = lines_[line].parent;
  return header_of(line, op);
}

}  // namespace nlpt::grammar
