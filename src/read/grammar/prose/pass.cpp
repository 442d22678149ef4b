// The reader's pass over prose: each line is read knowing what the lines before it speak of.
#include <algorithm>
#include <utility>

#include "grammar/has_node.h"
#include "grammar/parsed_blocks.h"
#include "grammar/prose/binder.h"
#include "grammar/prose/words.h"
#include "grammar/reader.h"
#include "grammar/rules.h"
#include "grammar/tokens.h"
#include "names/lexicon.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

bool is_unsure(const ParsedLine& line) { return !line.tokens.empty() && !line.is_sure(); }

std::vector<std::vector<std::string>> words_of(const std::vector<ParsedLine>& lines) {
  std::vector<std::vector<std::string>> words(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i)
    std::ranges::transform(lines[i].tokens, std::back_inserter(words[i]), &Token::text);
  return words;
}

bool has_words_in_a_row(const ParsedLine& line) {
  const auto are_words = [](const Token& a, const Token& b) {
    return a.kind == TokenKind::word && b.kind == TokenKind::word;
  };
  return std::ranges::adjacent_find(line.tokens, are_words) != line.tokens.end();
}

// A misspelt keyword would otherwise pass for part of a name.
bool starts_with_a_slip(const ParsedLine& line) {
  return line.is_sure() &&
         line.parse->doubt.starts_with("'" + line.tokens[0].text + "' is taken as") &&
         (line.tokens.size() == 2 || line.parse->code[0].is(ir::Op::declare));
}

// `Print the total as a reminder` is more likely of a value than of those words.
bool prints_a_description(const ParsedLine& line) {
  return has(line.parse->code, [](const ir::Node& node) {
    return node.is(ir::Op::words) && is_one_of(node[0].text, {"the", "both", "all"});
  });
}

bool asks(const ParsedLine& line) { return is_one_of(lower_at(line.tokens, 0), {"prompt", "ask"}); }

bool passes_over_words(const ParsedLine& line, const RuleSet& grammar) {
  return std::ranges::any_of(line.tokens, [&](const Token& token) {
    const std::string word = lower_case(token.text);
    const auto holds_it = [&](const ir::Node& node) { return lower_case(node.text) == word; };
    const bool tells_apart = is_one_of(word, {"first", "second", "another"}) &&
                             is_reading_verb(lower_at(line.tokens, 0));
    return token.kind == TokenKind::word && (grammar.word_id(word) < 0 || tells_apart) &&
           !has(line.parse->code, holds_it);
  });
}

// A formal reading of such a line passes over words, or knows nothing of the lines around it.
bool has_prose(const ParsedLine& line, const RuleSet& grammar) {
  const std::vector<Token>& tokens = line.tokens;
  if (starts_with_a_slip(line)) return false;
  if (!line.is_sure() || !line.parse->doubt.empty()) return !tokens.empty();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string word = lower_at(tokens, i);
    const bool describes = i > 0 && is_word_at(tokens, i) && is_word_at(tokens, i + 1) &&
                           (is_reading_verb(lower_at(tokens, 0)) || names::is_determiner(word));
    const bool answers = lower_at(tokens, i - 1) == "if" && is_one_of(word, {"true", "false"});
    const bool abbreviates = word == "(" && i > 1 && is_reading_verb(lower_at(tokens, 0));
    const bool compares_twice = is_one_of(word, {"and", "&", "&&"}) && i + 2 == tokens.size() &&
                                is_one_of(lower_at(tokens, i - 2), {"than", ">", "<"});
    const bool concludes = i > 1 && i + 1 == tokens.size() && is_one_of(word, {"even", "odd"}) &&
                           line.parse->code[0].is(ir::Op::print);
    if (concludes || describes || answers || abbreviates || compares_twice ||
        is_one_of(word,
                  {"it", "them", "user", "prompt", "ask", "check", "zero", "iteration", "begin"}) ||
        (i > 0 && word == "input"))
      return true;
  }
  return passes_over_words(line, grammar);
}

// As `pi` or `"age"` is, where an earlier sentence has given it a value.
bool has_a_thing_as_keyword(const ParsedLine& line, const names::Things& things) {
  return std::ranges::any_of(line.tokens, [&](const Token& token) {
    if (token.is_literal()) return thing_in_quotes(token, things) != names::kNoThing;
    const auto is_it = [&](const ir::Node& node) { return node.text == token.text; };
    const bool is_what_was_read =
        is_one_of(token.text, {"number", "input"}) && &token != line.tokens.data() &&
        (is_one_of(lower_at(line.tokens, 0), {"if", "while"})) && !things.inputs().empty();
    return (things.named(token.text) != names::kNoThing || is_what_was_read) &&
           !has(line.parse->code, is_it);
  });
}

// `Initialize empty string` makes a new text, where the formal rules declare an input again.
bool empties_an_input(const ParsedLine& line, const names::Things& things) {
  const std::size_t last = line.tokens.size() - 1;
  const int thing = things.named(line.tokens[last].text);
  return thing != names::kNoThing && things[thing].is_input &&
         line.parse->code[0].is(ir::Op::declare) && lower_at(line.tokens, last) == "string" &&
         is_one_of(lower_at(line.tokens, last - 1), {"empty", "blank"});
}

}  // namespace

void Reader::read_prose(const names::FindHints& find_hints) {
  const bool is_english = notation_.style == Style::english || notation_.style == Style::course ||
                          (!is_exam(notation_.style) && std::ranges::any_of(lines_, asks));
  const auto unsure = std::ranges::count_if(lines_, is_unsure);
  const auto shows_prose = [&](const ParsedLine& line) {
    return is_english ? has_prose(line, *grammar_) : is_unsure(line) && has_words_in_a_row(line);
  };
  if (outline_.is_typeset || std::ranges::none_of(lines_, shows_prose)) return;
  std::vector<bool> is_prose(lines_.size());
  // One sentence shows that the others may be English too.
  for (std::size_t i = 0; i < lines_.size(); ++i) is_prose[i] = has_prose(lines_[i], *grammar_);
  std::vector<ParsedLine> formal_lines = lines_;
  Names formal_names = names_;
  const RuleSet* formal_grammar = std::exchange(grammar_, &grammar_of(notation_, true));
  const std::vector<names::SyntaxHints> hints =
      find_hints ? find_hints(words_of(lines_)) : std::vector<names::SyntaxHints>();
  std::optional<Binder> first;
  std::optional<Binder> second;
  for (std::optional<Binder>* binder : {&first, &second}) {
    names_.variables = {};
    for (const ParsedLine& line : lines_) names_.learn_assigned(line.tokens);
    binder->emplace(outline_, lines_, names_, binder == &second ? &*first : nullptr);
    discourse_ = {.so_far = &(*binder)->things(),
                  .whole_text = binder == &second ? &first->things() : nullptr};
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (lines_[i].tokens.empty()) continue;
      (*binder)->enter(i);
      if (find_hints) discourse_.hints = &hints[i];
      discourse_.expected = (*binder)->expected();
      const bool is_formal = !is_prose[i] && discourse_.expected.empty() &&
                             formal_lines[i].is_sure() &&
                             !has_a_thing_as_keyword(formal_lines[i], (*binder)->things()) &&
                             !empties_an_input(formal_lines[i], (*binder)->things());
      if (!is_formal) read_line(i);
      const bool keeps_formal = is_formal || (!lines_[i].is_sure() && formal_lines[i].is_sure() &&
                                              !passes_over_words(formal_lines[i], *formal_grammar));
      if (!keeps_formal && is_english && (!lines_[i].is_sure() || prints_a_description(lines_[i])))
        mend_sentence(i);
      if (keeps_formal) {
        lines_[i].parse = formal_lines[i].parse;
        for_each_node_of(lines_[i], [](ir::Node& node) {
          if (node.is(ir::Op::name)) node.number = kMention;
        });
      }
      (*binder)->bind_line();
      if (lines_[i].parse) names_.learn(lines_[i].parse->code, is_member(i));
    }
  }
  second->finish();
  discourse_ = {};
  grammar_ = formal_grammar;
  // An exam's notation is left alone unless this reads more of it, and a textbook's unless all.
  const auto allowed = is_english ? unsure : is_exam(notation_.style) ? unsure - 1 : 0;
  is_prose_ = std::ranges::count_if(lines_, is_unsure) <= allowed;
  for (std::size_t i = 0; i < lines_.size() && is_prose_; ++i) {
    const std::optional<Parse>& formal = formal_lines[i].parse;
    lines_[i].is_described = lines_[i].parse && (!formal || formal->code != lines_[i].parse->code);
  }
  if (is_prose_) return;
  lines_ = std::move(formal_lines);
  names_ = std::move(formal_names);
}

}  // namespace nlpt::grammar
