#include "grammar/prose/words.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "grammar/tokens.h"
#include "names/likeness.h"
#include "outline/block_words.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

constexpr std::size_t kLongestMention = 8;
constexpr std::size_t kLongestLooseMention = 16;

// Of a mention, by its Likeness.
constexpr std::array<int, names::kUnlike> kMentionCosts{1, 2, 2, 3, 3, 5, 7, 9, 14, 16};
constexpr int kLaterCost = 6;
constexpr int kNewCost = 3;
constexpr int kBareMisfitCost = 32;
constexpr int kZeroAsAWord = -42;  // `print zero` names a case, as `print negative` does.

ir::Node mention_of(std::string text) {
  return {.op = ir::Op::name, .text = std::move(text), .number = kMention};
}

int cost_as_new(const names::NounPhrase& phrase) {
  return kNewCost + phrase.length - 1 + (2 * phrase.prepositions);
}

// What a unit measures; empty for any other word.
std::string_view measured_in(std::string_view unit) {
  if (is_one_of(unit, {"minutes", "mins", "min", "hours", "seconds"})) return "time";
  if (is_one_of(unit, {"kg", "kgs", "lbs", "pounds", "grams"})) return "weight";
  if (is_one_of(unit, {"km", "miles"})) return "distance";
  if (is_one_of(unit, {"characters", "letters"})) return "length";
  return is_one_of(unit, {"year", "years"}) ? "age" : "";
}

std::string with_underscores(std::string_view words) {
  std::string name(trim(words));
  std::ranges::replace(name, ' ', '_');
  return name;
}

bool is_a_name(std::string_view text) {
  return !text.empty() && lex_pseudocode(text).size() == 1 &&
         lex_pseudocode(text)[0].kind == TokenKind::word;
}

}  // namespace

int thing_in_quotes(const Token& literal, const names::Things& things) {
  if (literal.text.size() < 3) return names::kNoThing;
  std::string name = with_underscores(literal.text.substr(1, literal.text.size() - 2));
  if (name.empty()) return names::kNoThing;
  for (const char first : {name[0], static_cast<char>(std::toupper(name[0])),
                           static_cast<char>(std::tolower(name[0]))}) {
    name[0] = first;
    if (const int thing = things.named(name); thing != names::kNoThing) return thing;
  }
  return names::kNoThing;
}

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

const std::vector<ProseWords::Run>& ProseWords::runs_from(std::size_t position, bool loose) const {
  const auto [entry, is_new] = runs_.try_emplace({position, loose});
  if (!is_new) return entry->second;
  const std::span<const Token> all = tokens();
  std::vector<std::string_view> words;
  // An article that a rule has taken still says that this is no bare name.
  if (position > 0 && names::is_determiner(lower_case()[position - 1]) &&
      !names::is_determiner(lower_case()[position]) && !is_variable(position - 1)) {
    words.push_back(all[position - 1].text);
  }
  const std::size_t end =
      std::min(all.size(), position + (loose ? kLongestLooseMention : kLongestMention));
  for (std::size_t at = position; at < end; ++at) {
    const bool is_hyphen = all[at].text == "-" && at > position && at + 1 < end &&
                           all[at - 1].span.end == all[at].span.begin &&
                           all[at].span.end == all[at + 1].span.begin &&
                           all[at + 1].kind == TokenKind::word && !is_variable(at - 1);
    if (is_hyphen) continue;
    if (all[at].kind != TokenKind::word && all[at].kind != TokenKind::number) break;
    words.push_back(all[at].text);
    std::optional<names::NounPhrase> phrase = names::noun_phrase(words, loose);
    if (!phrase) continue;
    Run run{.length = at + 1 - position, .phrase = std::move(*phrase)};
    for (const std::string_view word : words)
      run.text.append(run.text.empty() ? "" : " ").append(word);
    run.reference = discourse_.so_far->find(run.phrase);
    run.comes_later = run.reference.distance > names::kPartOfIt || !run.reference.is_found();
    run.comes_later &=
        discourse_.whole_text != nullptr && !run.phrase.is_pronoun &&
        discourse_.whole_text->find_by_name(run.phrase).distance <= names::kShortened;
    entry->second.push_back(std::move(run));
  }
  return entry->second;
}

std::vector<Words::Match> ProseWords::runs(std::string_view token_class,
                                           std::size_t position) const {
  if (token_class == "message_words") return messages(position);
  if (token_class == "plain_message") return plain_messages(position);
  if (token_class == "conclusion") return conclusions(position);
  if (token_class == "_described_step") return described_steps(position);
  const bool loose =
      is_one_of(token_class, {"asked", "noun_words", "wordy", "counted_words", "two_things"});
  const bool may_be_new = loose || token_class == "name";
  const bool is_strict = is_one_of(token_class, {"known", "group", "list_place"});
  if (!may_be_new && !is_strict && token_class != "variable") return {};
  std::vector<Match> found;
  if (std::optional<Match> name = is_strict || loose ? std::nullopt : quoted(position, may_be_new))
    found.push_back(std::move(*name));
  // As a formal line would have it.
  std::optional<Match> plain =
      is_strict || (loose && token_class != "asked") || lower_case()[position] == "it"
          ? std::nullopt
          : LineWords::match(may_be_new ? "name" : "variable", position);
  const std::vector<Run>& all = runs_from(position, loose);
  // `No`, for a number.
  const bool is_abbreviated = lower_case()[position] == "no" && position + 1 == tokens().size();
  if (!is_variable(position) && !is_abbreviated && (all.empty() || all[0].length > 1))
    plain.reset();  // As `again` is.
  for (const Run& run : all) {
    const bool is_found = run.reference.is_found();
    if (token_class == "group" && !(run.phrase.is_plural && (is_found || run.phrase.is_pronoun)))
      continue;
    if (token_class == "two_things" && run.phrase.count != 2) continue;
    if (token_class == "list_place" &&
        !(is_found && (*discourse_.so_far)[run.reference.things[0]].is_list))
      continue;
    if ((token_class == "noun_words" && (run.phrase.is_identifier || run.phrase.is_pronoun)) ||
        (token_class == "wordy" &&
         (run.phrase.is_bare || run.phrase.is_pronoun || run.phrase.is_plural)) ||
        (token_class == "counted_words" && run.phrase.count < 2 &&
         !(run.phrase.is_plural && names::is_generic(run.phrase))))
      continue;
    int cost = kGuessCost + (2 * run.phrase.length);
    if (is_found) cost = kMentionCosts[static_cast<std::size_t>(run.reference.distance)];
    // Bare words that fit badly are more likely a message.
    if (is_found && run.reference.distance >= names::kAddsAWord &&
        !names::is_determiner(nlpt::lower_case(split_words(run.text)[0])))
      cost += kBareMisfitCost;

    // The line's own first step may give it.
    if (!run.phrase.is_bare &&
        (run.phrase.head == "remainder" ||
         (position > 2 && is_one_of(run.phrase.head, {"result", "sum", "total", "product", "answer",
                                                      "difference", "quotient", "average"}))))
      cost = std::min(cost, kLaterCost + 4 + (6 * (run.phrase.length - 1)));
    if (run.comes_later || discourse_.so_far->list_of_each(run.phrase) != names::kNoThing)
      cost = std::min(cost, kLaterCost);
    if (run.phrase.is_pronoun)
      cost = is_found || position > 1 || run.phrase.is_plural ? 2 : kGuessCost;
    if (may_be_new && !run.phrase.is_pronoun) cost = std::min(cost, cost_as_new(run.phrase));
    if (is_strict && cost >= kGuessCost) continue;
    if (run.length == 1 && plain) {
      cost = std::min(cost, std::exchange(plain, {})->cost);
    } else if (run.length == 1 && !run.phrase.is_pronoun && !is_found) {
      cost += 2;  // It is also a keyword or a type.
    }
    if (is_found && !may_be_new && is_never_set(run.reference.things[0]))
      cost += kBareMisfitCost + 10;
    // `the number of terms n` has a name of its own, and `the pay (in dollars)` is no call.
    const std::size_t last = position + run.length - 1;
    if (run.phrase.length > 1 && (!is_found || run.reference.distance > names::kPartOfIt) &&
        ((is_a_symbol(last) && (may_be_new || !is_found)) || text_after(last) == "("))
      cost += 8;
    if (discourse_.hints != nullptr) cost += discourse_.hints->cost_of({position, last + 1});
    // The `a` of `a mod b` is no article.
    if (run.length > 1 && is_variable(position) && lower_case()[position] == "a") cost += 3;
    found.push_back({mention_of(run.text), cost, run.length});
  }
  if (plain) found.insert(found.begin(), std::move(*plain));
  return found;
}

bool ProseWords::is_never_set(int thing) const {
  const names::Thing& now = (*discourse_.so_far)[thing];
  if (discourse_.whole_text == nullptr || now.origin != names::Thing::Origin::declared ||
      now.is_list)
    return false;
  const int same = discourse_.whole_text->named(now.name);
  return same != names::kNoThing &&
         (*discourse_.whole_text)[same].origin == names::Thing::Origin::declared;
}

// A name in quotes, as in `a variable called "age"`.
std::optional<Words::Match> ProseWords::quoted(std::size_t position, bool may_be_new) const {
  const Token& token = tokens()[position];
  if (!token.is_literal() || token.text.size() < 3) return std::nullopt;
  const std::string written = token.text.substr(1, token.text.size() - 2);
  const std::string name = with_underscores(written);
  const int thing = thing_in_quotes(token, *discourse_.so_far);
  const bool is_named_so =
      thing != names::kNoThing
          ? (*discourse_.so_far)[thing].is_quoted
          : position > 0 && is_one_of(lower_case()[position - 1], {"called", "named", "variable"});
  if (!is_a_name(name) || (name != written && !is_named_so)) return std::nullopt;
  ir::Node node = mention_of(thing == names::kNoThing ? name : (*discourse_.so_far)[thing].name);
  node.real = 1;
  if (thing == names::kNoThing) {
    const int cost = is_a_word_elsewhere(name) && position + 1 == tokens().size() ? -4 : 8;
    return may_be_new ? std::optional(Match{node, cost}) : std::nullopt;
  }
  // A word that the line prints is a label if the line has the thing as well.
  const auto is_it = [&](const Token& other) { return other.text == node.text; };
  const bool is_tested =
      position > 0 && is_one_of(lower_case()[position - 1], {"if", "while", "of"});
  const bool is_the_habit =
      discourse_.so_far->has_quoted_names && token.kind == TokenKind::character && name.size() > 1;
  const bool is_meant = (*discourse_.so_far)[thing].is_quoted || is_the_habit || is_tested ||
                        name.find('_') != std::string::npos;
  return Match{node, is_meant && std::ranges::none_of(tokens(), is_it) ? -3 : 4};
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

// Unquoted words to print, to the end of the line or of a clause. `the area of the room` is a
// value, and never a message.
std::vector<Words::Match> ProseWords::messages(std::size_t position) const {
  const std::span<const Token> all = tokens();
  std::vector<Match> found;
  ir::Node words{ir::Op::words};
  const auto names_the_screen = [&](std::size_t at) {
    return is_one_of(lower_case()[at], {"to", "on"}) && text_after(at) == "the" &&
           is_one_of(text_after(at + 1), {"console", "screen", "user", "terminal"});
  };
  for (std::size_t at = position; at < all.size(); ++at) {
    const bool is_mark = at > position && is_one_of(all[at].text, {"!", "?", ",", "-", "'"});
    if (all[at].is_literal() || (all[at].kind == TokenKind::symbol && !is_mark)) break;
    const bool starts_a_test =
        lower_case()[at] == "when" && at + 1 < all.size() && is_variable(at + 1);
    if (is_one_of(lower_case()[at], {"else", "otherwise"}) || names_the_screen(at) || starts_a_test)
      break;
    const bool ends =
        at + 1 == all.size() || names_the_screen(at + 1) ||
        is_one_of(lower_case()[at + 1], {"and", ",", ";", ".", "else", "if", "otherwise", "then"});
    const bool is_value =
        is_variable(at) && lower_case()[at] != "a" &&
        (names::looks_like_an_identifier(all[at].text) ||
         (ends && at > position && is_one_of(lower_case()[at - 1], {"is", "are"})));
    words.operands.push_back(is_value ? mention_of(all[at].text) : ir::make_text(all[at].text));
    const std::size_t length = at + 1 - position;
    const bool is_a_thing =
        is_one_of(lower_case()[position], {"the", "their", "its", "each"}) &&
        std::ranges::count(runs_from(position, false), length, &Run::length) > 0;
    const bool is_a_name = length == 1 && names::looks_like_an_identifier(all[at].text) &&
                           std::islower(static_cast<unsigned char>(all[at].text[0])) != 0;
    const bool is_a_slip = length == 1 && !runs_from(position, false).empty() &&
                           runs_from(position, false)[0].reference.distance == names::kOtherNumber;
    if (ends && !is_a_thing && !is_a_name && !is_a_slip)
      found.push_back(
          {words,
           length == 1 && lower_case()[at] == "zero" ? kZeroAsAWord : static_cast<int>(length),
           length});
  }
  return found;
}

// Those that could be nothing else: they name no value, and describe no message.
std::vector<Words::Match> ProseWords::plain_messages(std::size_t position) const {
  std::vector<Match> found = messages(position);
  std::erase_if(found, [&](const Match& match) {
    const auto words = lower_case().subspan(position, match.length);
    const auto describes = [](const std::string& word) {
      return is_one_of(names::stem_of(word),
                       {"message", "result", "menu", "instruction", "value", "what", "each", "all",
                        "with", "of", "which", "whether", "if", "how", "their", "line"});
    };
    const auto is_verdict = [](const std::string& word) {
      return is_one_of(
          word, {"even",    "odd",       "positive", "negative", "zero",  "yes",     "no",
                 "pass",    "passed",    "fail",     "failed",   "valid", "invalid", "hello",
                 "goodbye", "fizz",      "buzz",     "fizzbuzz", "error", "prime",   "correct",
                 "welcome", "incorrect", "thank",    "too",      "you",   "you're"});
    };
    return names::is_determiner(words[0]) || std::ranges::any_of(words, describes) ||
           std::ranges::none_of(words, is_verdict) ||
           std::ranges::any_of(match.node.operands,
                               [](const ir::Node& word) { return word.is(ir::Op::name); });
  });
  return found;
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

// `The number is even`, as the whole of a branch, is what the program has found out.
std::vector<Words::Match> ProseWords::conclusions(std::size_t position) const {
  const bool is_stated = std::ranges::any_of(runs_from(position, false), [&](const Run& run) {
    const std::size_t verb = position + run.length;
    return run.reference.is_found() && verb < tokens().size() &&
           (verb + 1 < tokens().size() ? lower_case()[verb] == "is"
                                       : is_one_of(lower_case()[verb], {"even", "odd", "prime"}));
  });
  if (!is_stated) return {};
  std::vector<Match> found = messages(position);
  std::erase_if(found, [&](const Match& match) {
    return !is_one_of(
        lower_case()[position + match.length - 1],
        {"even", "odd", "positive", "negative", "prime", "composite", "number", "year",
         "palindrome", "largest", "greatest", "smallest", "valid", "invalid"});
  });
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
    return fits ? std::optional(Match{mention_of(token.text)}) : std::nullopt;
  }
  if (token_class == "declared_name") {
    const int thing = thing_in_quotes({token.kind, '"' + token.text + '"'}, *discourse_.so_far);
    if (thing == names::kNoThing ||
        (*discourse_.so_far)[thing].origin != names::Thing::Origin::declared)
      return std::nullopt;
    return Match{mention_of((*discourse_.so_far)[thing].name)};
  }
  if (token_class == "operator_name") {
    const bool fits = is_one_of(lower_case()[position], {"operator", "op", "operation", "sign"}) &&
                      discourse_.so_far->has_word(lower_case()[position]);
    return fits ? std::optional(Match{mention_of(token.text)}) : std::nullopt;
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
    return is_a_symbol(position) ? Match{mention_of(token.text), 2} : quoted(position, true);
  std::optional<Match> found = LineWords::match(token_class, position);
  // The rules that pass over such words are a last resort.
  if (found && is_one_of(token_class, {"anything", "_noun"})) found->cost += 10;
  return found;
}

}  // namespace nlpt::grammar
