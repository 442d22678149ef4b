#include "names/noun_phrase.h"

#include <algorithm>
#include <cctype>

#include "text/words.h"

namespace nlpt::names {
namespace {

class Reading {
 public:
  Reading(std::span<const std::string_view> words, bool loose) : written_(words), loose_(loose) {
    for (const std::string_view word : words) lower_.push_back(lower_case(word));
  }

  std::optional<NounPhrase> read() {
    if (is_pronoun()) return phrase_;
    take_determiners();
    if (at_ == lower_.size()) return std::nullopt;
    const bool is_one_word = at_ + 1 == lower_.size();
    phrase_.length = static_cast<int>(lower_.size() - at_);
    phrase_.is_bare = lower_.size() == 1;
    if (is_one_word) {
      if (!take_only_word()) return std::nullopt;
    } else {
      for (const std::size_t first = at_; at_ < lower_.size(); ++at_) {
        if (!take_word(at_ == first)) return std::nullopt;
      }
    }
    // `the variable total` is that very name.
    const auto is_variable = [](const std::string& word) {
      return word.starts_with("var") || word == "constant";
    };
    if (contents_.size() == 1 && phrase_.shades.empty() && phrase_.prepositions == 0 &&
        !is_digits(stem_of(lower_[contents_[0]])) &&
        (std::ranges::any_of(neutral_, is_variable) ||
         looks_like_an_identifier(written_[contents_[0]]))) {
      return Reading(written_.subspan(contents_[0], 1), false).read();
    }
    // `a temporary variable temp`
    const WordClass last = class_of(lower_.back());
    if (lower_.size() > 2 && lower_.end()[-2] == "variable" && !is_digits(lower_.back()) &&
        (last == WordClass::content || last == WordClass::shade)) {
      if (contents_.empty()) return Reading(written_.last(1), false).read();
      phrase_.name = written_.back();
    }
    return finish();
  }

 private:
  bool is_pronoun() {
    const std::string& last = lower_.back();
    const bool is_single = lower_.size() == 1;
    const bool is_several = (is_single && is_one_of(last, {"them", "they", "both", "these"})) ||
                            (lower_.size() == 2 && lower_[0] == "the" && count_in(last) > 1) ||
                            (lower_.size() == 2 && lower_[0] == "them" && last == "all") ||
                            (lower_.size() == 3 && is_one_of(lower_[0], {"both", "all"}) &&
                             lower_[1] == "of" && last == "them");
    phrase_.is_plural = is_several;
    phrase_.count = is_several ? (lower_[0] == "both" ? 2 : count_in(last)) : 0;
    phrase_.is_pronoun = is_several || (is_single && is_one_of(last, {"it", "this", "that"})) ||
                         (lower_.size() == 2 && lower_[0] == "its" && last == "value") ||
                         (lower_.size() == 2 && lower_[0] == "this" && last == "variable");
    return phrase_.is_pronoun;
  }

  void take_determiners() {
    for (; at_ + 1 < lower_.size(); ++at_) {
      const std::string& word = lower_[at_];
      if (loose_ && word == "how") return take_question();
      if (count_in(word) > 1 && phrase_.count == 0 &&
          (is_plural_noun(last_of_lead()) || is_one_of(last_of_lead(), {"number", "integer"}))) {
        phrase_.count = count_in(word);
      } else if (word == "both") {
        phrase_.count = 2;
      } else if (!(is_determiner(word) && (word != "a" || at_ == 0) &&
                   !(written_[at_] == "A" && lower_[at_ + 1] == "variable")) &&
                 !is_one_of(word, {"user's", "person's", "player's"}) &&
                 !(word == "of" && at_ > 0 && is_one_of(lower_[at_ - 1], {"all", "both"})) &&
                 !(loose_ && is_one_of(word, {"what", "which", "one"}))) {
        return;
      }
      phrase_.is_another |= word == "another";
      if (word != "each" && word != "every") continue;
      phrase_.is_each = true;
      phrase_.shades.emplace_back("current");
    }
  }

  std::string_view last_of_lead() const {
    std::size_t last = at_;
    while (last + 1 < lower_.size() && class_of(lower_[last + 1]) != WordClass::preposition &&
           class_of(lower_[last + 1]) != WordClass::clause && !is_participle(lower_[last + 1]))
      ++last;
    return lower_[last];
  }

  void take_question() {
    std::string& asked = lower_[++at_];
    asked = std::string(measure_of(asked));
    if (asked == "many") extra_ = "number";
    if (asked == "much") extra_ = "amount";
    if (!extra_.empty() && at_ + 1 < lower_.size()) ++at_;
  }

  bool take_only_word() {
    const std::string_view word = written_[at_];
    const WordClass is = class_of(lower_[at_]);
    const bool is_letter = word.size() == 1 && !is_digits(word);
    if (lower_[at_] == "other" && phrase_.has_shade("current")) return false;  // `every other`
    if (!is_letter &&
        (is == WordClass::boundary || is == WordClass::preposition || is == WordClass::determiner ||
         is == WordClass::clause || is_digits(word) || word.find('\'') != std::string_view::npos)) {
      return false;
    }
    phrase_.is_identifier =
        looks_like_an_identifier(word) && std::isdigit(static_cast<unsigned char>(word[0])) == 0;
    if (phrase_.is_identifier && !is_letter) {
      for (const std::string& part : parts_of(word)) {
        if (class_of(part) == WordClass::shade) phrase_.shades.push_back(part);
        if (class_of(part) != WordClass::preposition && class_of(part) != WordClass::shade)
          add_content(part);
      }
      if (phrase_.words.empty()) add_content(lower_[at_]);
    } else {
      add_content(lower_[at_]);
    }
    phrase_.is_bare |= phrase_.is_identifier;
    phrase_.name = phrase_.is_bare ? std::string(word) : lower_[at_];
    return true;
  }

  bool take_word(bool is_first) {
    const std::string& word = lower_[at_];
    const bool is_last = at_ + 1 == lower_.size();
    const bool is_letter = word.size() == 1 && (is_last || lower_[at_ + 1] == "variable");
    switch (is_letter || (is_last && word == "times") ? WordClass::content : class_of(word)) {
      case WordClass::boundary:
        return false;
      case WordClass::command:
        if (is_first && !phrase_.is_another && at_ == 0) return false;
        if (!loose_ && !is_one_of(word, {"loop", "store", "return", "check", "increase", "read",
                                         "decrease", "increment", "round", "set", "call"}))
          return false;
        break;
      case WordClass::clause:
        end_lead();
        return loose_ && (!is_first || !extra_.empty() || at_ > 0);
      case WordClass::determiner:
        if (word == "that") end_lead();
        if (word == "each" && lower_[at_ - 1] == "for" && !loose_) return false;
        return (loose_ || class_of(lower_[at_ - 1]) == WordClass::preposition) && !is_last;
      case WordClass::preposition:
        // `the number of hours` is about hours.
        if (word != "of" || phrase_.words.size() != 1 ||
            !is_one_of(phrase_.words[0], {"number", "amount"}))
          end_lead();
        ++phrase_.prepositions;
        name_.push_back(word);
        return !is_first && !is_last;
      case WordClass::neutral:
        neutral_.push_back(word);
        phrase_.is_entered |=
            word.starts_with("input") || is_one_of(word, {"entered", "given", "provided", "typed"});
        return true;
      case WordClass::shade:
        if (word == "other" && at_ > 0 && is_one_of(lower_[at_ - 1], {"every", "each"}))
          return false;
        phrase_.shades.push_back(word);
        name_.push_back(word);
        return true;
      case WordClass::content:
        break;
    }
    // `a loop printing 1` and `n step 2` go on to something else.
    if (is_digits(word) &&
        (is_first || (!loose_ && word.size() > 1) || lower_[at_ - 1] == "step" ||
         (lower_[at_ - 1].ends_with("ing") && at_ > 1 && lower_[at_ - 2] == "loop")))
      return false;
    // `the father's age` is not the son's.
    if (word.ends_with("'s")) {
      name_.push_back(word.substr(0, word.size() - 2));
      add_content(name_.back());
      return !is_last && name_.back().find('\'') == std::string::npos;
    }
    // `digit one` is `digit 1`.
    if (is_last && !is_first && !has_lead_ && !phrase_.words.empty() &&
        (word == "one" || (count_in(word) > 0 && !is_digits(word)))) {
      contents_.push_back(at_);
      name_.push_back(word);
      add_content(std::to_string(std::max(count_in(word), 1)));
      return true;
    }
    // `the marks of three subjects`
    if (has_lead_ && count_in(word) > 1 && !is_last && is_plural_noun(lower_.back())) {
      if (phrase_.is_plural) phrase_.count = count_in(word);
      return true;
    }
    if (!loose_ && ((word.size() == 1 && !is_letter && !is_digits(word)) ||
                    (!is_digits(word) && count_in(word) > 0 && !is_last)))
      return false;
    contents_.push_back(at_);
    if (word.find('\'') != std::string::npos) return loose_;
    name_.push_back(word);
    if (!looks_like_an_identifier(written_[at_]) || word.size() == 1 ||
        is_digits(word.substr(0, 1))) {
      add_content(word);
    } else {
      for (const std::string& part : parts_of(written_[at_])) add_content(part);
    }
    return true;
  }

  void add_content(const std::string& word) {
    // `the second number` is one, and `a second` a time.
    phrase_.words.push_back(
        word == "second" && phrase_.length == 1 && lower_[0] != "the" ? word : stem_of(word));
    if (has_lead_) return;
    phrase_.lead = phrase_.words.size();
    if (!phrase_.head.empty() && (is_participle(word) || phrase_.words.back().size() == 1)) return;
    phrase_.head = phrase_.words.back();
    phrase_.is_plural = is_plural_noun(word);
  }

  void end_lead() { has_lead_ = !phrase_.words.empty(); }

  std::optional<NounPhrase> finish() {
    constexpr std::size_t kLongestName = 4;
    const bool has_noun = (phrase_.head.size() > 1 && !is_participle(phrase_.head)) ||
                          (phrase_.head.size() == 1 && !is_digits(phrase_.head));
    if (!has_noun && !neutral_.empty()) {
      // `the first value`, `user input`
      const auto noun = std::ranges::find_if(neutral_.rbegin(), neutral_.rend(), [](auto& word) {
        return is_one_of(stem_of(word), {"value", "input", "variable"});
      });
      if (noun == neutral_.rend() && phrase_.words.empty()) return std::nullopt;
      if (noun != neutral_.rend()) {
        has_lead_ = false;
        phrase_.head.clear();
        add_content(*noun);
        const bool ends_in_digit = !name_.empty() && is_digits(name_.back());
        name_.insert(ends_in_digit ? name_.end() - 1 : name_.end(), *noun);
      }
    }
    if (phrase_.words.empty()) return std::nullopt;
    if (!extra_.empty()) {
      phrase_.words.insert(phrase_.words.begin(), extra_);
      ++phrase_.lead;
    }
    if (!phrase_.name.empty()) return phrase_;
    name_.resize(std::min(name_.size(), kLongestName));
    while (!name_.empty() && class_of(name_.back()) == WordClass::preposition) name_.pop_back();
    for (const std::string& part : name_) phrase_.name += (phrase_.name.empty() ? "" : "_") + part;
    if (phrase_.name.empty() || std::isdigit(static_cast<unsigned char>(phrase_.name[0])) != 0)
      phrase_.name.insert(0, "the_");
    return phrase_;
  }

  std::span<const std::string_view> written_;
  bool loose_;
  std::vector<std::string> lower_;
  std::size_t at_ = 0;
  NounPhrase phrase_;
  std::vector<std::string> name_;
  std::vector<std::string> neutral_;
  std::string extra_;  // What `how many` stands for.
  bool has_lead_ = false;
  std::vector<std::size_t> contents_;  // Where its content words are.
};

}  // namespace

bool NounPhrase::has_word(std::string_view stem) const {
  return std::ranges::find(words, stem) != words.end();
}

bool NounPhrase::has_shade(std::string_view shade) const {
  return std::ranges::find(shades, shade) != shades.end();
}

int NounPhrase::ordinal() const {
  const auto found = std::ranges::find_if(words, is_digits);
  return found == words.end() ? 0 : count_in(*found);
}

std::optional<NounPhrase> noun_phrase(std::span<const std::string_view> words, bool loose) {
  return words.empty() ? std::nullopt : Reading(words, loose).read();
}

}  // namespace nlpt::names
