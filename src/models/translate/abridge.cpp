#include "translate/abridge.h"

#include <algorithm>
#include <numbers>

#include "code/parse.h"
#include "code/print.h"
#include "text/lexer.h"
#include "text/words.h"
#include "translate/misspelling.h"

namespace nlpt {
namespace {

constexpr std::size_t kShortestExpression = 7;  // In tokens.
constexpr std::size_t kLongestLine = 150;  // No longer one comes out right, and it takes seconds.
constexpr std::size_t kShortestList = 6;
constexpr std::size_t kFewestClauses = 3;
constexpr float kShare = std::numbers::ln2_v<float>;  // Each way gets half the probability.

using Tokens = std::vector<Token>;

// Tokens [first, last) as they are written, but in ASCII.
std::string spelling(const Tokens& tokens, std::size_t first, std::size_t last) {
  std::string text;
  for (std::size_t i = first; i < last; ++i) {
    if (i > first && tokens[i].span.begin > tokens[i - 1].span.end) text += ' ';
    text += tokens[i].text;
  }
  return text;
}

int nesting_step(const Token& token) {
  return is_one_of(token.text, {"(", "[", "{"})   ? 1
         : is_one_of(token.text, {")", "]", "}"}) ? -1
                                                  : 0;
}

// Where the longest run of arithmetic on known names that starts at `first` ends.
std::size_t expression_end(const Tokens& tokens, std::size_t first, const LineContext& context) {
  std::size_t end = first;
  int depth = 0;
  bool after_value = false;
  for (std::size_t i = first; i < tokens.size() && depth >= 0; ++i) {
    const Token& token = tokens[i];
    const bool touches_call = i + 1 < tokens.size() && tokens[i + 1].text == "(" &&
                              tokens[i + 1].span.begin == token.span.end;
    if (token.kind != TokenKind::symbol) {
      const bool known = token.kind != TokenKind::word || context.find(token.text) ||
                         (i > first && tokens[i - 1].text == ".") ||
                         (touches_call && is_one_of(token.text, {"min", "max", "abs", "sqrt", "pow",
                                                                 "ceil", "floor"}));
      if (after_value || !known || token.kind == TokenKind::string) break;
    } else if (!is_one_of(token.text, {"+", "-", "*", "/", "%", "(", ")", "[", "]", "."}) &&
               !(token.text == "," && depth > 0)) {
      break;
    }
    depth += nesting_step(token);
    after_value = token.kind != TokenKind::symbol || nesting_step(token) < 0;
    if (depth == 0 && after_value) end = i + 1;
  }
  return end;
}

// Where `x`, `-1` or `x = -1` ends, if one starts at `at`.
std::size_t item_end(const Tokens& tokens, std::size_t at) {
  const auto value_end = [&](std::size_t start) {
    const std::size_t last = start < tokens.size() && tokens[start].text == "-" ? start + 1 : start;
    return last < tokens.size() && tokens[last].kind != TokenKind::symbol ? last + 1 : at;
  };
  const std::size_t end = value_end(at);
  const bool has_value = end == at + 1 && end + 1 < tokens.size() && tokens[end].text == "=" &&
                         tokens[end + 1].kind != TokenKind::word;
  return has_value ? value_end(end + 1) : end;
}

bool compares(const Token& token) {
  return is_one_of(lower_case(token.text),
                   {"is", "equals", "equal", "than", "=", "==", "!=", "<", ">", "<=", ">="});
}

// Puts the items where `name` is, parted as `name` is from the item after it.
std::optional<std::string> with_list(const std::string& code, const std::string& name,
                                     const std::vector<std::string>& items,
                                     const std::string& next_item) {
  const Tokens tokens = lex_cpp(code);
  const auto at = std::ranges::find(tokens, name, &Token::text);
  if (std::ranges::count(tokens, name, &Token::text) != 1) return std::nullopt;
  const auto next = std::ranges::find(at + 1, tokens.end(), next_item, &Token::text);
  if (next == tokens.end()) return std::nullopt;
  const std::string separator = code.substr(at->span.end, next->span.begin - at->span.end);
  std::string whole = code.substr(0, at->span.begin);
  for (const std::string& item : items) whole += item + separator;
  return whole + code.substr(next->span.begin);
}

std::optional<std::string> with_expression(const std::string& line, const std::string& name,
                                           const Expression& value) {
  std::optional<Code> code = parse_code(line);
  bool found = false;
  if (!code) return std::nullopt;
  for_each_expression(*code, [&](Expression& part) {
    if (!part.is(Expression::Kind::name, name)) return;
    part = value.bare();
    found = true;
  });
  return found ? std::optional(print(*code)) : std::nullopt;
}

class Abridgement {
 public:
  explicit Abridgement(const LineQuery& line);

  // The short line and then its clauses; none if nothing could be taken out.
  const std::vector<LineQuery>& queries() const { return queries_; }

  // The whole line's hypotheses, from those of queries().
  Hypotheses restore(std::span<const Hypotheses> answers) const;

 private:
  struct Part {
    std::string name;                // What stands for it.
    std::vector<std::string> items;  // One expression, or the middle of a list.
    std::string next_item;           // A list's last item starts with this.
    std::size_t query = 0;           // Of a clause, whose one item is yet to be translated.
  };

  std::string stand_in(Part part, bool is_number = false);
  std::string without_expressions(const std::string& text);
  std::string without_lists(const std::string& text);
  std::string without_clauses(const std::string& text);

  LineQuery line_;
  std::vector<Part> parts_;
  std::vector<LineQuery> queries_;
};

Abridgement::Abridgement(const LineQuery& line) : line_(line), queries_(1) {
  const std::string respelt = with_keywords_respelt(line);
  queries_[0].text = without_clauses(without_lists(without_expressions(respelt)));
  queries_[0].context = line_.context;
  if (parts_.empty() && respelt == line.text) queries_.clear();
}

// Names the part e1, e2 and so on, or among numbers 731, 732: anything that the line does not hold.
std::string Abridgement::stand_in(Part part, bool is_number) {
  for (std::size_t serial = parts_.size() + 1;
       part.name.empty() || line_.text.find(part.name) != std::string::npos; serial += 100) {
    part.name = (is_number ? "73" : "e") + std::to_string(serial);
  }
  return parts_.emplace_back(std::move(part)).name;
}

std::string Abridgement::without_expressions(const std::string& text) {
  Tokens tokens = lex_pseudocode(text);
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    // Straight after an operator, an index or a call, it is only part of something larger.
    const bool continues =
        first > 0 &&
        (is_one_of(tokens[first - 1].text, {"+", "-", "*", "/", "%", "^", ".", "]"}) ||
         (tokens[first].kind == TokenKind::symbol && tokens[first - 1].kind != TokenKind::symbol &&
          tokens[first].span.begin == tokens[first - 1].span.end));
    const std::size_t end = continues ? first : expression_end(tokens, first, line_.context);
    if (end - first < kShortestExpression) continue;
    const std::string written = spelling(tokens, first, end);
    const std::optional<Expression> parsed = parse_expression(written);
    // An element keeps its name, which says what type it has.
    if (!parsed || parsed->is(Expression::Kind::index)) continue;
    // The narrower span makes `spelling` put a space on each side.
    tokens[first] = {TokenKind::word,
                     stand_in({.items = {written}}),
                     {tokens[first].span.begin + 1, tokens[end - 1].span.end - 1}};
    tokens.erase(tokens.begin() + first + 1, tokens.begin() + end);
    line_.context.seen.emplace_back(tokens[first].text, NameHint{});
  }
  return spelling(tokens, 0, tokens.size());
}

std::string Abridgement::without_lists(const std::string& text) {
  Tokens tokens = lex_pseudocode(text);
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    std::vector<std::size_t> starts = {first};
    for (std::size_t end = item_end(tokens, first);
         end > starts.back() && end + 1 < tokens.size() && tokens[end].text == ",";
         end = item_end(tokens, starts.back())) {
      starts.push_back(end + 1);
    }
    if (starts.size() > 1 && lower_case(tokens[starts.back()].text) == "and") starts.pop_back();
    if (starts.size() < kShortestList) continue;
    Part part{.next_item = tokens[starts.back()].text};
    for (std::size_t i = 1; i + 1 < starts.size(); ++i)
      part.items.push_back(spelling(tokens, starts[i], starts[i + 1] - 1));
    Token& middle = tokens[starts[1]];
    const bool was_seen = line_.context.find(middle.text).has_value();
    middle.text = stand_in(std::move(part), middle.kind != TokenKind::word);
    if (was_seen) line_.context.seen.emplace_back(middle.text, NameHint{});
    tokens.erase(tokens.begin() + starts[1] + 1, tokens.begin() + starts.back() - 1);
  }
  return spelling(tokens, 0, tokens.size());
}

std::string Abridgement::without_clauses(const std::string& text) {
  const Tokens tokens = lex_pseudocode(text);
  const auto opener = std::ranges::find_if_not(tokens, [](const Token& token) {
    return is_one_of(lower_case(token.text), {"else", "otherwise"});
  });
  if (opener == tokens.end() || !is_one_of(lower_case(opener->text), {"if", "while"})) return text;
  std::vector<std::size_t> starts = {static_cast<std::size_t>(opener - tokens.begin()) + 1};
  int depth = 0;
  bool compared = false;
  for (std::size_t i = starts[0]; i + 2 < tokens.size(); ++i) {
    const std::string word = lower_case(tokens[i].text);
    depth += nesting_step(tokens[i]);
    if (depth == 0 && is_one_of(word, {",", "then", "set", "print", "return", "increment",
                                       "increase", "assign", "add"}))
      break;
    compared |= compares(tokens[i]);
    // A clause starts with what it is about, so `than or equal to` and `is 1 or 2` are not split.
    const bool has_subject = (line_.context.find(tokens[i + 1].text) || tokens[i + 1].text == "(" ||
                              tokens[i + 2].text == "of") &&
                             std::any_of(tokens.begin() + i + 2, tokens.end(), compares);
    if (depth != 0 || !compared || !has_subject || !is_one_of(word, {"and", "or", "&&", "||"}))
      continue;
    starts.push_back(i + 1);
    compared = false;
  }
  if (starts.size() < kFewestClauses) return text;
  std::string outer = spelling(tokens, 0, starts[0]);
  for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
    LineQuery clause{"if " + spelling(tokens, starts[i], starts[i + 1] - 1), line_.context};
    clause.context.block = Block::yes;
    queries_.push_back(std::move(clause));
    const std::string name = stand_in({.query = queries_.size() - 1});
    line_.context.seen.emplace_back(name, NameHint{Element::boolean});
    outer += " " + name + " " + tokens[starts[i + 1] - 1].text;
  }
  return outer + " " + spelling(tokens, starts.back(), tokens.size());
}

Hypotheses Abridgement::restore(std::span<const Hypotheses> answers) const {
  Hypotheses whole;
  for (Hypothesis hypothesis : answers[0]) {
    std::optional<std::string> code = hypothesis.code;
    // A later part may hold an earlier one's name.
    for (auto part = parts_.rbegin(); part != parts_.rend() && code; ++part) {
      if (!part->next_item.empty()) {
        code = with_list(*code, part->name, part->items, part->next_item);
      } else if (part->query == 0) {
        code = with_expression(*code, part->name, *parse_expression(part->items[0]));
      } else {
        const Hypotheses& readings = answers[part->query];
        const std::optional<Code> test =
            readings.empty() ? std::nullopt : parse_code(readings[0].code);
        if (!test || test->size() != 1 || !test->front().is(Statement::Kind::if_) ||
            !test->front().open)
          return {};
        code = with_expression(*code, part->name, *test->front().value);
        hypothesis.score += readings[0].score / 2;  // Much of its doubt is only over spelling.
      }
    }
    if (code) whole.push_back({std::move(*code), hypothesis.score});
  }
  return whole;
}

}  // namespace

std::vector<Hypotheses> translate_abridged(const Translator& translator,
                                           std::vector<LineQuery> lines, const BeamOptions& beam) {
  const std::vector<Abridgement> abridgements(lines.begin(), lines.end());
  for (const Abridgement& abridgement : abridgements)
    std::ranges::copy(abridgement.queries(), std::back_inserter(lines));
  for (LineQuery& line : lines) {
    if (lex_pseudocode(line.text).size() > kLongestLine) line.text.clear();
  }
  std::vector<Hypotheses> answers = translator.translate(lines, beam);
  std::size_t next = abridgements.size();
  for (std::size_t i = 0; i < abridgements.size(); ++i) {
    const std::size_t count = abridgements[i].queries().size();
    if (count == 0) continue;
    const Hypotheses restored = abridgements[i].restore(std::span(answers).subspan(next, count));
    next += count;
    if (restored.empty()) continue;
    const float share = answers[i].empty() ? 0 : kShare;
    for (Hypothesis& direct : answers[i]) direct.score -= share;
    for (const Hypothesis& other : restored)
      answers[i].push_back({other.code, other.score - share});
  }
  answers.resize(abridgements.size());
  return answers;
}

}  // namespace nlpt
