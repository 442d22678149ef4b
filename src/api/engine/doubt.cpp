#include "engine/doubt.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/pins.h"
#include "grammar/advice.h"
#include "lift/behaviour.h"
#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr float kLeastChance = 0.975F;  // By the model; from bench/fit_doubt.py.
// The model knows only how SPoC's writers mean things, so a close rival is named whatever it says.
constexpr float kLeastShare = 0.93F;
constexpr float kLeastShareInDialect = 0.8F;

// One analysis may hold the rivals of many lines, and is emitted once for all of them.
class RivalCode {
 public:
  explicit RivalCode(const sema::Analysis& chosen) : chosen_(chosen) {}

  const std::string& of(int line, const sema::Analysis& analysis) {
    const float cost = analysis.lines[line].cost;
    const bool known = !costs_.empty() && analysis.cost == total_ && cost == costs_[line] &&
                       cost != chosen_.lines[line].cost;
    if (!known) {
      code_ = emit_cpp(analysis.program).code;
      total_ = analysis.cost;
      costs_.clear();
      for (const sema::LineReport& report : analysis.lines) costs_.push_back(report.cost);
    }
    costs_[line] = chosen_.lines[line].cost;  // The line's next rival is in another analysis.
    return code_[line];
  }

 private:
  const sema::Analysis& chosen_;
  std::vector<std::string> code_;
  std::vector<float> costs_;
  float total_ = 0;
};

bool is_type_word(const Token& token) {
  return is_one_of(token.text, {"const", "constexpr", "auto", "long", "int", "double", "bool",
                                "char", "string"});
}

// Each character counts by itself, so it does not matter how the text is cut into literals.
void add_printed(std::string_view literal, std::string& key) {
  for (std::size_t at = 1; at + 1 < literal.size(); ++at) {
    if (literal.substr(at, 2) == "\\n") {
      ++at;
    } else if (literal[at] != ' ') {
      key += {'\'', literal[at]};
    }
  }
}

// Types do not count, unless a bare declaration is `alone` on its line.
void add_statement(std::span<const Token> tokens, bool alone, std::string& key) {
  const bool prints = std::ranges::count(tokens, "cout", &Token::text) > 0;
  const bool assigns = std::ranges::count(tokens, "=", &Token::text) > 0;
  if (!alone && !assigns && !tokens.empty() && is_type_word(tokens[0])) return;
  for (const Token& token : tokens) {
    if (prints && (token.text.starts_with('"') || token.text.starts_with('\''))) {
      add_printed(token.text, key);
    } else if (!(assigns && is_type_word(token)) &&
               !(prints && is_one_of(token.text, {"cout", "<<", "endl"}))) {
      key.append(token.text).append(" ");
    }
  }
}

// Tells which offers for a line behave as its chosen one does.
class Likeness {
 public:
  Likeness(const Offer& chosen, bool is_cpp) : chosen_(chosen), is_cpp_(is_cpp) {}

  bool holds_for(const Offer& other) {
    if (meaning_.empty()) meaning_ = meaning_of(chosen_.code);
    if (meaning_of(other.code) == meaning_) return true;
    // A fork is not in the reading.
    const auto parts_ways = [&](const sema::Turn& turn) {
      const auto own = std::ranges::find(chosen_.taken.turns, turn.fork, &sema::Turn::fork);
      return own != chosen_.taken.turns.end() && own->way != turn.way;
    };
    if (other.taken.reading == chosen_.taken.reading ||
        std::ranges::any_of(other.taken.turns, parts_ways))
      return false;
    if (behaviour_.empty())
      behaviour_ = lifting::behaviour_of(chosen_.taken.reading->code, is_cpp_);
    return lifting::behaviour_of(other.taken.reading->code, is_cpp_) == behaviour_;
  }

 private:
  const Offer& chosen_;
  bool is_cpp_;
  std::string meaning_;  // Both are worked out when they are first wanted.
  std::string behaviour_;
};

std::string guess_note(const Taken& taken, bool has_unused_words) {
  const Reading& reading = *taken.reading;
  std::string note = taken.guess;
  if (has_unused_words) {
    std::vector<std::string> runs;
    runs.reserve(reading.unused.size());
    for (const std::string& run : reading.unused)
      runs.push_back(run.starts_with('\'') ? run : "'" + run + "'");
    note = fmt::format("{} {} not used{}{}", grammar::listed_with_and(runs),
                       runs.size() == 1 ? "is" : "are", note.empty() ? "" : "; ", note);
  }
  // The writer cannot tell what the translator has made of a line.
  if (has_unused_words || (!reading.from_grammar && !reading.doubt.empty()))
    note += fmt::format("; read as '{}'", pseudocode_of(taken));
  return note;
}

std::string rival_note(const Taken& chosen, const Offer* rival) {
  const auto [first, second] = contrast(chosen, rival == nullptr ? chosen : rival->taken);
  if (second.empty()) return fmt::format("read as {}, which is a guess", first);
  return fmt::format("read as {}, but it may {} {}", first,
                     second.starts_with('\'') ? "mean" : "be meant", second);
}

}  // namespace

std::string meaning_of(std::string_view code) {
  std::vector<Token> tokens = lex_cpp(code);
  std::erase_if(tokens, [](const Token& token) { return is_one_of(token.text, {"std", "::"}); });
  const bool alone = std::ranges::count(tokens, ";", &Token::text) <= 1;
  std::string key;
  for (auto start = tokens.begin(); start != tokens.end();) {
    const auto end = std::ranges::find(start, tokens.end(), ";", &Token::text);
    add_statement({start, end}, alone, key);
    start = end == tokens.end() ? end : end + 1;
  }
  return key;
}

std::vector<std::vector<Offer>> candidates_of(const Listing& listing, const Draft& draft,
                                              float margin, const Stop& stop) {
  std::vector<std::vector<Offer>> candidates(listing.lines.size());
  RivalCode code(draft.analysis);
  const auto add = [&](int line, const sema::Rival& rival, const sema::Analysis& analysis) {
    const Reading& reading = listing.lines[line].readings[rival.reading];
    const Reading* chosen = chosen_reading(listing, draft, line);
    std::set<sema::Fork> forks;
    if (&reading == chosen) forks = forks_of(draft.choices, line);
    if (rival.fork && forks.erase(*rival.fork) == 0) forks.insert(*rival.fork);
    // A guess that the chosen reading needs too does not count against a rival.
    const float shared = chosen == nullptr ? 0 : draft.analysis.lines[line].cost + chosen->score;
    candidates[line].push_back({{code.of(line, analysis), -rival.cost, pin_name(reading, forks)},
                                std::exp(std::min(reading.score, shared - rival.cost)),
                                rival.repair,
                                taken_in(analysis, line, &reading)});
  };
  sema::for_each_rival(listing, draft.choices, draft.analysis, margin, add, stop);
  for (int line = 0; line < std::ssize(candidates); ++line) {
    std::ranges::stable_sort(candidates[line], std::greater(), &Offer::score);
    const Reading* chosen = chosen_reading(listing, draft, line);
    if (chosen == nullptr) continue;
    candidates[line].insert(candidates[line].begin(),
                            {{draft.emitted.code[line], -draft.analysis.lines[line].cost,
                              pin_name(*chosen, forks_of(draft.choices, line))},
                             std::exp(chosen->score),
                             false,
                             taken_in(draft.analysis, line, chosen)});
  }
  return candidates;
}

Doubt doubt_of(const std::vector<Offer>& candidates, const ir::Semantics& semantics) {
  const Offer& chosen = candidates.front();
  const Reading& reading = *chosen.taken.reading;
  Evidence evidence{
      .reading = &reading, .agreeing = chosen.probability, .guesses = reading.score - chosen.score};
  bool has_unused_words = !reading.unused.empty();
  Likeness likeness(chosen, semantics.is_cpp);
  const Offer* rival = nullptr;
  for (const Offer& other : std::span(candidates).subspan(1)) {
    if (other.score < chosen.score - kDoubtMargin || (other.repair && !semantics.is_cpp)) continue;
    if (likeness.holds_for(other)) {
      evidence.agreeing += other.probability;
      has_unused_words &= !other.taken.reading->unused.empty();
    } else {
      (other.repair ? evidence.repairs : evidence.rivals) += other.probability;
      if (rival == nullptr) rival = &other;
    }
  }
  const float share = share_of(evidence);
  const float chance =
      semantics.is_cpp || !reading.from_grammar ? chance_of_being_right(evidence) : 1;
  Doubt doubt{evidence, semantics.is_cpp ? chance : std::min(chance, share),
              guess_note(chosen.taken, has_unused_words)};
  if (chance < kLeastChance || share < (semantics.is_cpp ? kLeastShareInDialect : kLeastShare))
    doubt.rival = rival_note(chosen.taken, rival);
  return doubt;
}

}  // namespace nlpt
