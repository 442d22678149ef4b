#include "grammar/unfounded.h"

#include <algorithm>
#include <array>

#include "grammar/has_node.h"
#include "grammar/rules.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Op;

// Scores of the translator's.
constexpr float kLessThanSure = -0.5F;
constexpr float kHesitant = -1;
constexpr float kUnsure = -1.5F;
constexpr float kLost = -2.2F;

bool is_unconditional(const Reading& reading) {
  const auto tests = [](const ir::Node& node) {
    constexpr std::array kOps{Op::if_,     Op::else_, Op::while_, Op::do_,      Op::for_,
                              Op::each,    Op::c_for, Op::times,  Op::function, Op::choose,
                              Op::compare, Op::min,   Op::max};
    return ir::is_comparison(node.op) || std::ranges::find(kOps, node.op) != kOps.end();
  };
  return !has(reading.code, tests);
}

bool is_only(const Reading& reading, std::initializer_list<Op> ops) {
  return reading.code.size() == 1 && std::ranges::find(ops, reading.code[0].op) != ops.end();
}

bool calls_stranger(const Reading& reading, const Names& names) {
  return is_only(reading, {Op::call}) && !names.routines.contains(reading.code[0][0].text);
}

// As `widget = 0;` is, where no other line has a widget.
bool only_invents_a_variable(const Reading& reading, const std::vector<Token>& tokens,
                             const Names& names) {
  const auto is_type = [](const Token& token) { return is_type_word(lower_case(token.text)); };
  const bool declares = is_only(reading, {Op::declare}) && std::ranges::none_of(tokens, is_type);
  return (declares || is_only(reading, {Op::assign, Op::update})) &&
         std::ranges::all_of(written_names(reading.code[0]),
                             [&](const std::string& name) { return names.is_on_one_line(name); });
}

// A listing's words are few, so each variable on a line matters.
bool leaves_out_a_variable(const Reading& reading, const std::vector<Token>& tokens,
                           const Names& names) {
  return std::ranges::any_of(tokens, [&](const Token& token) {
    const auto is_it = [&](const ir::Node& node) { return node.text == token.text; };
    return names.variables.contains(token.text) && !names.is_on_one_line(token.text) &&
           token.text != "a" && !has(reading.code, is_it);
  });
}

// Outside its dialect the translator takes any word of English for a variable.
std::string doubt_about(const Reading& reading, const Names& names) {
  for (const ir::Node& statement : reading.code) {
    for (const std::string& name : written_names(statement)) {
      if (names.is_on_one_line(name)) return "no other line mentions '" + name + "'";
    }
  }
  return reading.score < kLessThanSure ? std::string(kUnusualWording) : "";
}

bool is_nonsense(const Reading& best, const std::vector<Token>& tokens, const Names& names,
                 const RuleSet& grammar) {
  if (best.score < kUnsure && only_invents_a_variable(best, tokens, names)) return true;
  const auto is_word = [](const Token& token) { return token.kind == TokenKind::word; };
  const auto is_name = [&](const Token& token) {
    return (names.variables.contains(token.text) || names.routines.contains(token.text)) &&
           !names.is_on_one_line(token.text);
  };
  const auto is_strange = [&](const Token& token) {
    return grammar.word_id(lower_case(token.text)) < 0 && !is_name(token);
  };
  if (tokens.size() < 2 || !std::ranges::all_of(tokens, is_word) || !is_strange(tokens[0]))
    return false;
  if (best.score < kLost) return true;
  // A strange verb may be a slip, but then the line has a name of the program's, or words to print.
  if (std::ranges::any_of(tokens, is_name) || is_only(best, {Op::stream, Op::print, Op::write}))
    return false;
  return best.score < kHesitant || is_strange(tokens.back());
}

}  // namespace

void drop_unfounded(std::vector<Reading>& readings, const OutlineLine& line, const Names& names,
                    const Notation& notation) {
  if (!notation.semantics.is_cpp && line.says({"if", "unless", "until", "while", "never", "don't"}))
    std::erase_if(readings, is_unconditional);
  const std::vector<Token> tokens = lex_pseudocode(line.text);
  if (is_mathematical(notation.style)) {
    // In a formula the translator takes a sign or a word that it does not know for one that it
    // does.
    const bool is_formula = std::ranges::any_of(
        tokens, [](const Token& token) { return is_one_of(token.text, {"<-", ":="}); });
    std::erase_if(readings, [&](const Reading& reading) {
      return is_formula || only_invents_a_variable(reading, tokens, names) ||
             leaves_out_a_variable(reading, tokens, names);
    });
  }
  for (Reading& reading : readings) {
    if (!notation.semantics.is_cpp && reading.doubt.empty())
      reading.doubt = doubt_about(reading, names);
  }
  // A label stays, since a jump may need it. So does a call of the line's own word: sema mends its
  // spelling, or says what is missing.
  const auto is_other = [&](const Reading& reading) {
    const bool labels = !reading.code.empty() && reading.code[0].is(Op::label);
    return !labels && !calls_stranger(reading, names);
  };
  const auto best = std::ranges::find_if(readings, is_other);
  if (best != readings.end() && is_nonsense(*best, tokens, names, grammar_of(notation))) {
    std::erase_if(readings, is_other);
  }
}

void doubt_printed_equation(Parse& parse, const std::vector<Token>& tokens) {
  const auto prints_a_test = [](const ir::Node& node) {
    return node.is(Op::print) && node.size() == 1 && node[0].is(Op::compare) &&
           node[0][1].text == "==";
  };
  if (parse.doubt.empty() && has(parse.code, prints_a_test) &&
      std::ranges::count(tokens, "=", &Token::text) > 0)
    parse.doubt = "this is taken to print whether the two sides are equal";
}

void doubt_bare_words(Parse& parse) {
  const auto describes = [](const ir::Node& words) {
    if (!words.is(Op::words)) return false;
    const auto says = [&](std::initializer_list<std::string_view> any) {
      return std::ranges::any_of(words.operands, [&](const ir::Node& word) {
        return word.is(Op::text) && is_one_of(lower_case(word.text), any);
      });
    };
    const bool is_lower_case = words[0].text == lower_case(words[0].text);
    return is_one_of(words[0].text, {"the", "all", "their"}) ||
           says({"goto", "step", "times", "twice"}) ||
           ((is_lower_case || !words[0].is(Op::text)) &&
            says({"of", "in", "to", "as", "with", "by", "from", "for", "per", "each", "every"}));
  };
  for (const ir::Node& statement : parse.code) {
    ir::for_each_node(statement, [&](const ir::Node& words) {
      if (!parse.doubt.empty() || !describes(words)) return;
      std::string printed;
      for (const ir::Node& word : words.operands) {
        if (word.is(Op::text)) printed += (printed.empty() ? "" : " ") + word.text;
      }
      parse.doubt = "'" + printed + "' is not understood, and is printed as it stands";
    });
  }
}

}  // namespace nlpt::grammar
