#include "grammar/prose/words.h"

#include <cctype>

#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

// What a unit measures; empty for any other word.
std::string_view measured_in(std::string_view unit) {
  if (is_one_of(unit, {"minutes", "mins", "min", "hours", "seconds"})) return "time";
  if (is_one_of(unit, {"kg", "kgs", "lbs", "pounds", "grams"})) return "weight";
  if (is_one_of(unit, {"km", "miles"})) return "distance";
  if (is_one_of(unit, {"characters", "letters"})) return "length";
  return is_one_of(unit, {"year", "years"}) ? "age" : "";
}

}  // namespace

// `The program displays the total` says what `display the total` does.
ProseWords::ProseWords(const std::vector<Token>& tokens, const Names& names, Setting setting,
                       Discourse discourse)
    : LineWords(tokens, names, setting), discourse_(discourse) {
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string verb =
        at == 0 && lower_case()[at] == "displayed" ? "display" : names::stem_of(lower_case()[at]);
    const bool leads =
        at == 0 || is_one_of(lower_case()[at - 1],
                             {"program", "system", "computer", "algorithm", "it", "then", "and"});
    if (leads && names::is_command(verb) && !is_variable(at) &&
        tokens[at + 1].kind != TokenKind::symbol)
      respell(at, verb);
  }
}

// A rule that passes over one of these loses to a mention that keeps it.
int ProseWords::word_cost(std::size_t position) const {
  const bool tells_apart =
      is_one_of(lower_case()[position], {"first", "second", "next", "another", "new", "old",
                                         "current", "final", "two", "three", "four", "number"});
  const bool counts_inputs = lower_case()[position] == "number" && text_after(position) == "of" &&
                             (is_reading_verb(lower_case()[0]) || lower_case()[0] == "prompt");
  // `the input` is one that has been read, if no line has used that yet.
  const names::Things& things = *discourse_.so_far;
  const bool is_at_hand = lower_case()[position] == "input" && position > 0 &&
                          things.topic != names::kNoThing && things[things.topic].is_input &&
                          !things[things.topic].is_used;
  const bool is_a_letter = position > 0 && tokens()[position].text == "A";
  // `the reversed number` is the `reverse` that the steps have built, if there is one.
  const bool is_built = lower_case()[position] == "reversed" && things.has_word("reverse");
  return LineWords::word_cost(position) + (tells_apart ? 2 : 0) + (is_a_letter ? 12 : 0) +
         (is_at_hand ? 5 : 0) + (counts_inputs || is_built ? 8 : 0);
}

// `by cubing it`, `and storing it`
std::vector<std::string> ProseWords::base_forms(std::size_t position) const {
  const bool starts_a_step =
      position == 0 || is_one_of(lower_case()[position - 1], {"and", "then", "by", ",", "of"});
  return starts_a_step && !is_variable(position) ? names::verbs_of_gerund(lower_case()[position])
                                                 : std::vector<std::string>();
}

bool ProseWords::is_a_symbol(std::size_t position) const {
  return tokens()[position].kind == TokenKind::word &&
         (names::looks_like_an_identifier(tokens()[position].text) || is_subscripted(position) ||
          is_one_of(lower_case()[position], {"arr", "str", "num", "op", "ch", "val"}));
}

std::vector<Words::Match> ProseWords::runs(std::string_view token_class,
                                           std::size_t position) const {
  if (token_class == "message_words") return messages(position);
  if (token_class == "plain_message") return plain_messages(position);
  if (token_class == "conclusion") return conclusions(position);
  if (token_class == "_described_step") return described_steps(position);
  return mentions(token_class, position);
}

// What a number counts, where that changes nothing: `40 hours`, if the text has hours.
std::optional<Words::Match> ProseWords::unit(std::size_t position) const {
  const std::string& word = lower_case()[position];
  const std::string stem = names::stem_of(word);
  const bool is_plain_unit =
      is_one_of(stem, {"dollar", "euro", "peso", "rupee", "point", "mark", "degree", "unit"}) ||
      discourse_.so_far->has_word(std::string(measured_in(word)));
  const bool is_spoken_of =
      word.size() > 3 && word.ends_with('s') && discourse_.so_far->has_word(stem);
  return is_plain_unit || is_spoken_of ? std::optional(Match{}) : std::nullopt;
}

// Words that start with a verb of calculating, and hold no test, loop, input or output.
std::vector<Words::Match> ProseWords::described_steps(std::size_t position) const {
  std::vector<Match> found;
  const std::string& verb = lower_case()[position];
  if (!names::is_command(verb) && !is_one_of(verb, {"remove", "apply", "extract", "reverse"}))
    return found;
  for (std::size_t at = position; at < tokens().size(); ++at) {
    const std::string& word = lower_case()[at];
    if (tokens()[at].is_literal() || tokens()[at].kind == TokenKind::symbol ||
        (is_reading_verb(word) && word != "get") || is_printing_verb(word) ||
        is_one_of(word, {"if", "else", "otherwise", "while", "until", "for", "each", "repeat",
                         "loop", "not", "prompt", "declare", "times"}))
      break;
    // Other rules take the words after these verbs as the result's description.
    const bool names_it = is_one_of(verb, {"calculate", "compute", "find", "get", "determine"});
    if (at > position) found.push_back({{}, names_it ? 8 : 0, at + 1 - position});
  }
  return found;
}

std::optional<Words::Match> ProseWords::match(std::string_view token_class,
                                              std::size_t position) const {
  if (is_one_of(token_class, {"name", "variable", "_idle", "recurring"})) return std::nullopt;
  const Token& token = tokens()[position];
  const auto only_if = [](bool fits) { return fits ? std::optional(Match{}) : std::nullopt; };
  if (token_class == "_unit") return token.kind == TokenKind::word ? unit(position) : std::nullopt;
  if (token_class == "_past")
    return only_if(lower_case()[position].ends_with("ed") && !is_variable(position));
  if (token_class == "_counter") {
    const names::Things& things = *discourse_.so_far;
    return only_if(things.counter != names::kNoThing && things[things.counter].name == token.text);
  }
  if (token_class == "_word") return only_if(token.kind == TokenKind::word);
  if (token_class == "bare_letter")
    return token.kind == TokenKind::word && token.text.size() == 1
               ? std::optional(Match{ir::make_text(token.text)})
               : std::nullopt;
  // A full stop that a space follows ends a sentence.
  if (is_one_of(token_class, {"field", "method"}) && position > 0 &&
      tokens()[position - 1].span.end < token.span.begin && tokens()[position - 1].text == ".")
    return std::nullopt;
  if (token_class == "quoted") return quoted(position, false);
  if (token_class == "input_name") {
    const int thing = discourse_.so_far->named(token.text);
    const bool fits = thing != names::kNoThing && (*discourse_.so_far)[thing].is_input;
    return fits ? std::optional(Match{make_mention(token.text)}) : std::nullopt;
  }
  if (token_class == "declared_name") {
    const int thing = thing_spelt(token.text, *discourse_.so_far);
    if (thing == names::kNoThing ||
        (*discourse_.so_far)[thing].origin != names::Thing::Origin::declared)
      return std::nullopt;
    return Match{make_mention((*discourse_.so_far)[thing].name)};
  }
  if (token_class == "operator_name") {
    const bool fits = is_one_of(lower_case()[position], {"operator", "op", "operation", "sign"}) &&
                      discourse_.so_far->has_word(lower_case()[position]);
    return fits ? std::optional(Match{make_mention(token.text)}) : std::nullopt;
  }
  if (token_class == "label_word" || token_class == "choice_word") {
    const bool fits =
        token.kind == TokenKind::word && position > 0 && !is_variable(position) &&
        (std::isupper(static_cast<unsigned char>(token.text[0])) != 0 ||
         (token_class == "choice_word" &&
          !is_one_of(token.text, {"valid", "invalid", "correct", "wrong", "found"}))) &&
        names::class_of(lower_case()[position]) == names::WordClass::content &&
        !names::looks_like_an_identifier(token.text);
    return fits ? std::optional(Match{ir::make_text(token.text)}) : std::nullopt;
  }
  if (token_class == "symbol")
    return is_a_symbol(position) ? Match{make_mention(token.text), 2} : quoted(position, true);
  std::optional<Match> found = LineWords::match(token_class, position);
  // The rules that pass over such words are a last resort.
  if (found && is_one_of(token_class, {"anything", "_noun"})) found->cost += 10;
  return found;
}

}  // namespace nlpt::grammar
