#include "outline/labels.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "outline/block_words.h"
#include "outline/token_cues.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kMostNameTokens = 12;

struct LabelRow {
  HeadingLabel::Kind kind;
  std::string_view keys;  // As name_key gives them, in the singular.
};

constexpr auto kLabelRows = std::to_array<LabelRow>({
    {HeadingLabel::Kind::input,
     "input data given require parameter param argument inputparameter inputdata inputvariable "
     "inputsandoutput inputandoutput"},
    {HeadingLabel::Kind::output, "output result ensure find return outputparameter returnvalue"},
    {HeadingLabel::Kind::note,
     "note comment pre precondition precond post postcondition postcond purpose description author "
     "assume assumption invariant loopinvariant complexity timecomplexity spacecomplexity goal aim "
     "runningtime runtime objective idea remark effect sideeffect problem problemdescription"},
    {HeadingLabel::Kind::section,
     "method step procedure pseudocode body process initialization initialisation initialize "
     "initialise init mainloop iteration basecase recursivecase recursivestep "
     "definevariable declarevariable localvariable"},
});

HeadingLabel::Kind label_kind(std::string_view key) {
  const std::string_view singular = key.substr(0, key.size() - (key.ends_with('s') ? 1 : 0));
  for (const auto& [kind, keys] : kLabelRows) {
    const std::vector<std::string_view> words = split_words(keys);
    if (std::ranges::count(words, key) + std::ranges::count(words, singular) > 0) return kind;
  }
  return HeadingLabel::Kind::none;
}

std::string_view between(std::string_view text, const Token& open, const Token& close) {
  return trim(text.substr(open.span.end, close.span.begin - open.span.end));
}

// The bracket that closes the one at `open`; past the end if none does.
std::size_t partner_of(const std::vector<Token>& tokens, std::size_t open) {
  int depth = 0;
  std::size_t at = open;
  while (at < tokens.size() && (depth += bracket_step(tokens[at].text)) > 0) ++at;
  return at;
}

std::string_view without_lead(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  const auto first = std::ranges::find_if(tokens, [](const Token& token) {
    return !is_one_of(token.text, {":", ".", "-", "--", ";", ","});
  });
  return first == tokens.end() ? std::string_view() : text.substr(first->span.begin);
}

bool is_dots(const Token& token) { return is_one_of(token.text, {"..", "...", "⋯", ":"}); }

}  // namespace

HeadingLabel heading_label(std::string_view text) {
  constexpr std::size_t kLongestLabel = 24;
  const std::string_view start = text.substr(0, kLongestLabel);
  std::size_t end = std::min({start.find_first_of(":."), start.find(" - "), start.find(" − "),
                              start.find(" – "), start.find(" — ")});
  const bool is_bare = end == std::string_view::npos;
  if (is_bare) end = start.size();
  std::string head(text.substr(0, end));
  if (head.ends_with("(s)")) head.resize(head.size() - 3);
  const auto is_letter = [](unsigned char c) { return std::isalpha(c) || c == ' ' || c == '-'; };
  const std::string_view rest = text.substr(end);
  if (!std::ranges::all_of(head, is_letter) || rest.starts_with(":=") || rest.starts_with("::") ||
      (rest.size() > 1 && rest[0] == '.' && rest[1] != ' ') || (is_bare && !rest.empty())) {
    return {};
  }
  const std::string key = name_key(head);
  const HeadingLabel::Kind kind = label_kind(key);
  const std::string_view prose = without_lead(rest);
  // `return`, `Output - x` and `Initialize.` are statements.
  const bool is_label =
      rest.starts_with(':') ||
      (is_one_of(key, {"method", "steps", "pseudocode", "inputs", "outputs"}) &&
       !lower_case(head).ends_with(" s")) ||
      (is_one_of(key, {"input", "output"}) &&
       (rest.starts_with('.') || (is_bare && key == "input") || is_prose(lex_pseudocode(prose))));
  if (!is_label) return {};
  return {kind, prose};
}

std::optional<std::string> caption_of(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  if (tokens.empty()) return std::nullopt;
  const auto word = [&](std::size_t at) {
    return at < tokens.size() ? lower_case(tokens[at].text) : "";
  };
  std::size_t at = word(1) == "name" && word(2) == ":" ? 2 : 1;
  if (word(at) == "-" && at + 1 < tokens.size() && tokens[at + 1].kind == TokenKind::number) ++at;
  const std::size_t number_at = at;
  while (at < tokens.size() && tokens[at].kind == TokenKind::number) ++at;
  const bool announced = is_one_of(word(0), {"algorithm", "algo", "pseudocode"}) ||
                         (at > number_at && is_one_of(word(0), {"procedure", "function", "listing",
                                                                "subroutine", "program"}));
  const bool is_hyphenated = word(1) == "-" && at == 1 && tokens.size() > 2 &&
                             tokens[0].span.end + 1 == tokens[2].span.begin;
  if (!announced || is_hyphenated || is_one_of(word(1), {"=", "<-", ":=", "[", "(", "++", "+="}) ||
      (word(1) == "." && tokens.size() > 2 && touch(tokens[1], tokens[2])) ||
      (word(1) == ":" && tokens.size() == 3 && is_type_word(word(2)))) {
    return std::nullopt;
  }
  return std::string(without_lead(text.substr(tokens[at - 1].span.end)));
}

std::optional<Signature> signature_of(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  std::size_t open = 0;
  while (open < tokens.size() &&
         (tokens[open].kind == TokenKind::word ||
          (open > 0 && (tokens[open].text == "-" || tokens[open].kind == TokenKind::number)))) {
    ++open;
  }
  if (open == 0 || open > kMostNameTokens || open == tokens.size() || tokens[open].text != "(" ||
      tokens[open - 1].text == "-") {
    return std::nullopt;
  }
  const std::size_t close = partner_of(tokens, open);
  if (close == tokens.size()) return std::nullopt;
  Signature signature{.name = std::string(trim(text.substr(0, tokens[open].span.begin))),
                      .parameters = std::string(between(text, tokens[open], tokens[close])),
                      .remark = std::string(without_lead(text.substr(tokens[close].span.end)))};
  int depth = 0;
  for (std::size_t i = open + 1; i < close; ++i) {
    const Token& token = tokens[i];
    const bool starts = i == open + 1 || (depth == 0 && tokens[i - 1].text == ",");
    if (token.kind == TokenKind::word) signature.names.push_back(token.text);
    if (starts) signature.leading_names.push_back(token.text);
    if ((starts && token.kind != TokenKind::word && !is_dots(token)) ||
        (depth == 0 && is_one_of(token.text, {"+", "-", "*", "/", ".", "(", "<", ">"}))) {
      signature.is_plain = false;
    }
    depth += bracket_step(token.text);
  }
  return signature;
}

std::string_view without_routine_word(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of(" :\t"), text.size());
  return is_routine_word(lower_case(text.substr(0, end))) ? without_lead(text.substr(end)) : text;
}

std::vector<WrittenCall> calls_in(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  std::vector<WrittenCall> calls;
  std::vector<std::vector<std::string>> arguments(tokens.size());  // Of each opening bracket.
  std::vector<std::pair<std::size_t, std::size_t>> open;  // With where its argument starts.
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const int step = bracket_step(tokens[i].text);
    if (step > 0) open.emplace_back(i, i);
    if (open.empty() || (step >= 0 && tokens[i].text != ",")) continue;
    auto& [bracket, start] = open.back();
    if (i > start + 1) arguments[bracket].emplace_back(i == start + 2 ? tokens[i - 1].text : "");
    start = i;
    if (step < 0) open.pop_back();
  }
  const bool is_announced = !tokens.empty() && lower_case(tokens[0].text) == "call";
  for (std::size_t end = 1; end <= tokens.size(); ++end) {
    if (end < tokens.size() ? tokens[end].text != "(" : !is_announced) continue;
    const std::size_t earliest = end - std::min(end, kMostNameTokens);
    for (std::size_t first = end; first-- > earliest;) {
      const Token& token = tokens[first];
      if (token.text == "-" && first + 1 < end && touch(token, tokens[first + 1])) continue;
      if (token.kind != TokenKind::word || (first > 0 && tokens[first - 1].text == ".")) break;
      calls.push_back(
          {std::string(text.substr(token.span.begin, tokens[end - 1].span.end - token.span.begin)),
           token.span.begin, end < tokens.size() ? arguments[end] : std::vector<std::string>(),
           first == (is_announced ? 1 : 0)});
    }
  }
  return calls;
}

std::string name_key(std::string_view name) {
  std::string key = lower_case(name);
  std::erase_if(key, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return key;
}

std::string routine_key(std::string_view header) {
  const std::string_view text = without_routine_word(header);
  return name_key(text.substr(0, text.find('(')));
}

std::string with_plain_bounds(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  const auto is = [&](std::size_t at, std::string_view wanted) {
    return at < tokens.size() && tokens[at].text == wanted;
  };
  std::string plain;
  std::size_t copied = 0;
  const auto replace = [&](std::size_t first, std::size_t last) {
    plain.append(text.substr(copied, tokens[first].span.end - copied)).append("..");
    copied = tokens[last].span.begin;
  };
  std::size_t first_end = 0;  // The last token of the first index in a row of `a[1], a[2], `.
  std::string_view array;
  int depth = 0;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    depth += int{is(i, "[")} - int{is(i, "]")};
    if (is(i, "[") && depth == 1 && tokens[i - 1].text != array) {
      array = tokens[i - 1].text;
      first_end = std::min(partner_of(tokens, i), tokens.size()) - 1;
    }
    if (!is_dots(tokens[i]) || tokens[i - 1].span.begin < copied) continue;
    const std::size_t after = i + (is(i + 1, ",") ? 2 : 1);
    if (depth > 0 && after < tokens.size() && i > 1) {
      replace(i - (is(i - 1, ",") ? 2 : 1), after);
    } else if (!is(i, ":") && is(after, array) && is(after + 1, "[") && after + 2 < tokens.size() &&
               first_end < i && tokens[first_end].span.begin >= copied) {
      replace(first_end, after + 2);
    }
  }
  return plain.append(text.substr(std::min(copied, text.size())));
}

bool is_prose(const std::vector<Token>& tokens, std::size_t from) {
  const auto is_plain_word = [](const Token& token) {
    return token.kind == TokenKind::word &&
           !is_one_of(lower_case(token.text), {"and", "or", "not", "mod", "div", "xor"});
  };
  for (std::size_t i = from + 1; i < tokens.size(); ++i) {
    if (is_plain_word(tokens[i - 1]) && is_plain_word(tokens[i])) return true;
  }
  return false;
}

}  // namespace nlpt
