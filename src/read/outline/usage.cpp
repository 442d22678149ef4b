#include "outline/usage.h"

#include <algorithm>

#include "outline/block_words.h"
#include "outline/token_cues.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool is_statement_word(std::string_view word) {
  return is_one_of(
      word, {"if",     "then",   "else",   "elseif",    "for",      "foreach", "to",       "do",
             "while",  "until",  "repeat", "and",       "or",       "not",     "mod",      "div",
             "return", "in",     "of",     "from",      "each",     "all",     "is",       "be",
             "with",   "by",     "step",   "downto",    "down",     "swap",    "exchange", "print",
             "output", "set",    "let",    "true",      "false",    "nil",     "null",     "none",
             "the",    "an",     "new",    "into",      "than",     "break",   "end",      "stop",
             "exit",   "empty",  "inf",    "infinity",  "continue", "even",    "odd",      "loop",
             "add",    "append", "as",     "otherwise", "read",     "display", "go"});
}

class LineUses {
 public:
  LineUses(std::string_view text, NameUses& uses) : tokens_(lex_names(text)), uses_(uses) {
    for (const Token& token : tokens_) words_.push_back(lower_case(token.text));
  }

  void run() {
    for (std::size_t at = 0; at < words_.size();) at = clause(at) + 1;
  }

 private:
  std::string_view word(std::size_t at) const {
    return at < words_.size() ? std::string_view(words_[at]) : std::string_view();
  }

  bool is_variable(std::size_t at) const {
    if (tokens_[at].kind != TokenKind::word || is_statement_word(word(at)) || word(at - 1) == "." ||
        is_article(tokens_, at)) {
      return false;
    }
    const auto stands_apart = [&](std::size_t i) {
      return i >= tokens_.size() || tokens_[i].kind != TokenKind::word ||
             is_statement_word(word(i)) || starts_statement(word(i));
    };
    return count_characters(word(at)) == 1 ||
           (stands_apart(at - 1) && stands_apart(at + 1) && !is_one_of(word(at + 1), {"of", "("}));
  }

  // A comma parts `a ← 1, b ← 2`, and not `a, b ← b, a`.
  bool ends_clause(std::size_t at, bool has_assigned) const {
    if (!is_one_of(word(at), {",", ":", "and"})) return false;
    return starts_statement(word(at + 1)) ||
           (has_assigned && is_one_of(word(at + 2), {"<-", ":=", "="})) || word(at + 2) == "<-";
  }

  // Returns the token that ends the clause.
  std::size_t clause(std::size_t first) {
    const std::string_view verb = word(first);
    const bool loops = is_one_of(verb, {"for", "foreach", "forall", "repeat", "loop"});
    const bool declares = is_one_of(verb, {"set", "let", "initialize", "initialise", "create",
                                           "declare", "allocate", "define", "var"});
    const bool tests = is_one_of(verb, {"if", "elseif", "elif", "while", "until", "return"}) ||
                       is_printing_verb(verb);
    uses_.reads |= is_reading_verb(verb);
    uses_.prints |= is_printing_verb(verb);
    uses_.returns |= verb == "return" && !is_one_of(word(first + 1), {"", ".", ";", "to"});
    std::size_t arrow = 0;  // What is set stands before it.
    std::size_t end = first;
    for (int depth = 0; end < words_.size(); ++end) {
      depth += bracket_step(word(end));
      if (depth > (loops ? 1 : 0)) continue;
      if (is_one_of(word(end), {";", "then", "do", "else"}) ||
          (end > first && (arrow > 0 || tests) && ends_clause(end, arrow > 0))) {
        break;
      }
      const bool assigns = is_one_of(word(end), {"<-", ":=", "=", "+=", "-=", "*=", "++", "--"}) ||
                           (loops && is_one_of(word(end), {"in", "∈", "from"})) ||
                           (declares && is_one_of(word(end), {"to", "be", "as", ":"}));
      if (assigns && arrow == 0 && !tests) arrow = end;
    }
    if (arrow == 0 && (declares || is_reading_verb(verb))) arrow = end;
    const bool updates = is_one_of(word(arrow), {"+=", "-=", "*=", "++", "--"});
    const bool swaps = is_one_of(verb, {"swap", "exchange"});
    for (std::size_t i = std::max(arrow, first); i < end; ++i) {
      if (NameUse* use = note(i, false); use && swaps && word(i + 1) == "[") use->is_changed = true;
    }
    int depth = 0;
    for (std::size_t i = first; i < arrow; ++i) {
      depth += int{word(i) == "["} - int{word(i) == "]"};
      const bool is_part =
          is_one_of(word(i + 1), {"[", "."}) && !is_reading_verb(verb) && !is_whole_array(i, arrow);
      const bool is_new = !uses_.names.contains(tokens_[i].text);
      NameUse* use = note(i, depth == 0 && !is_part && !updates);
      if (use == nullptr || depth > 0) continue;
      use->is_changed = true;
      use->is_built |= is_new && is_part;
      use->is_counter |= loops;
    }
    return end;
  }

  // As in `let B[1..n] be a new array`.
  bool is_whole_array(std::size_t at, std::size_t arrow) const {
    return word(arrow) == "be" || arrow == words_.size() ||
           (word(at + 1) == "[" && is_one_of(word(at + 3), {"..", "..."}));
  }

  NameUse* note(std::size_t at, bool is_set) {
    if (!is_variable(at)) return nullptr;
    const auto [found, is_new] = uses_.names.try_emplace(tokens_[at].text);
    NameUse& use = found->second;
    if (is_new && !is_set) {
      use.is_free = true;
      uses_.free.push_back(found->first);
    }
    const auto is_operator = [&](std::size_t i) {
      return i < tokens_.size() && tokens_[i].kind == TokenKind::symbol &&
             !is_one_of(word(i), {",", ".", ";", ":"});
    };
    use.is_in_formula |=
        is_operator(at - 1) || is_operator(at + 1) || count_characters(word(at)) == 1;
    use.is_collection |= is_one_of(word(at - 1), {"in", "∈", "∉"}) &&
                         !is_one_of(word(at + 1), {"..", "...", "to", "."});
    use.is_called |= word(at + 1) == "(";
    use.has_fields |= word(at + 1) == "." && at + 2 < words_.size() &&
                      touch(tokens_[at + 1], tokens_[at + 2]) &&
                      !is_one_of(word(at + 2), {"length", "size", "len"});
    use.dimensions = std::max(use.dimensions, count_indexes(at));
    return &use;
  }

  int count_indexes(std::size_t at) const {
    const bool is_measured = (word(at - 1) == "(" && is_one_of(word(at - 2), {"length", "len"})) ||
                             is_one_of(word(at + 2), {"length", "size", "len"});
    int count = 0;
    int depth = 0;
    for (std::size_t i = at + 1; i < words_.size() && (depth > 0 || word(i) == "["); ++i) {
      count += int{depth == 0} + int{depth == 1 && word(i) == ","};
      if (depth == 1 && is_one_of(word(i), {"...", "⋯"}) && word(i - 1) == ",") count -= 2;
      depth += bracket_step(word(i));
    }
    return std::max(count, int{is_measured || (word(at - 1) == "|" && word(at + 1) == "|" &&
                                               word(at) != tokens_[at].text)});
  }

  std::vector<Token> tokens_;
  std::vector<std::string> words_;
  NameUses& uses_;
};

}  // namespace

const NameUse* NameUses::find(std::string_view name) const {
  const auto found = names.find(name);
  return found == names.end() ? nullptr : &found->second;
}

NameUses uses_in(std::span<const OutlineLine> lines) {
  NameUses uses;
  for (const OutlineLine& line : lines) LineUses(line.text, uses).run();
  return uses;
}

std::vector<Token> lex_names(std::string_view text) {
  const std::vector<Token> tokens = lex_pseudocode(text);
  const auto is_long_word = [](const Token& token) {
    return token.kind == TokenKind::word && token.text.size() > 2;
  };
  std::vector<Token> joined;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool touches =
        i > 0 && joined.back().kind == TokenKind::word && touch(joined.back(), tokens[i]);
    const bool hyphen = touches && tokens[i].text == "-" && is_long_word(joined.back()) &&
                        i + 1 < tokens.size() && is_long_word(tokens[i + 1]) &&
                        touch(tokens[i], tokens[i + 1]);
    if (!hyphen && !(touches && is_one_of(tokens[i].text, {"'", "′"}))) {
      joined.push_back(tokens[i]);
      continue;
    }
    joined.back().text += tokens[i].text;
    if (hyphen) joined.back().text += tokens[++i].text;
    joined.back().span.end = tokens[i].span.end;
  }
  return joined;
}

bool is_article(const std::vector<Token>& tokens, std::size_t at) {
  const auto word = [&](std::size_t i) {
    return i < tokens.size() ? lower_case(tokens[i].text) : "";
  };
  if (word(at) != "a" || at + 1 == tokens.size() || tokens[at + 1].kind == TokenKind::symbol ||
      is_type_word(word(at - 1)) ||
      is_one_of(word(at - 1), {"list", "matrix", "number", "numbers", "sequence", "table"})) {
    return false;
  }
  if (is_one_of(word(at + 1), {"sorted", "partitioned", "rearranged", "reversed"}))
    return is_name(word(at + 2)) && !is_one_of(word(at + 2), {"in", "by", "around", "so"});
  return !is_one_of(word(at + 1), {"and",  "or",   "of",  "is",   "are",      "with",  "will",
                                   "in",   "to",   "by",  "be",   "mod",      "div",   "do",
                                   "then", "from", "has", "such", "contains", "where", "into"});
}

}  // namespace nlpt
