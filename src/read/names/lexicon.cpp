#include "names/lexicon.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <unordered_map>

#include "text/words.h"

namespace nlpt::names {
namespace {

struct ClassRow {
  WordClass is;
  std::string_view words;
};

constexpr auto kClasses = std::to_array<ClassRow>({
    {WordClass::determiner,
     "the a an this that these those their his her your its my our each every another some all "
     "both said"},
    {WordClass::preposition, "of per in for"},
    {WordClass::neutral,
     "variable variables var constant value values user user's users entered inputted inputed "
     "given provided supplied typed chosen obtained calculated computed resulting same stored "
     "actual corresponding respective desired specified above input inputs mentioned created "
     "declared defined passed"},
    {WordClass::shade,
     "current next new running final initial updated original other entire whole"},
    {WordClass::clause,
     "they you he she we i did do does have has had is are was were be been want wants would "
     "will like wish to on at which who what when where how many much can should must it them "
     "between about there they've you've whether up"},
    {WordClass::command,
     "calculate compute determine set get read print display show let initialize initialise "
     "declare define create make ask prompt request enter accept add subtract multiply divide "
     "increment decrement increase decrease assign save put take find check convert call repeat "
     "use swap append go goto update perform iterate loop write tell give obtain receive keep "
     "return store say round continue"},
    {WordClass::boundary,
     "and or not by if then else otherwise as with from into onto than plus minus times divided "
     "multiplied equals equal mod modulo div while until but so no nor squared cubed using called "
     "named greater less true false without within through becomes gets divisible rounded "
     "separated followed together also after before again only either neither twice exceeds "
     "raised contains via over yes whereas out including"},
});

using WordPair = std::pair<std::string_view, std::string_view>;

constexpr auto kSameAs = std::to_array<WordPair>({
    {"first", "1"},
    {"1st", "1"},
    {"second", "2"},
    {"2nd", "2"},
    {"third", "3"},
    {"3rd", "3"},
    {"fourth", "4"},
    {"4th", "4"},
    {"fifth", "5"},
    {"5th", "5"},
    {"sixth", "6"},
    {"num", "number"},
    {"nums", "number"},
    {"avg", "average"},
    {"mean", "average"},
    {"qty", "quantity"},
    {"amt", "amount"},
    {"hrs", "hour"},
    {"hr", "hour"},
    {"hourly", "hour"},
    {"daily", "day"},
    {"weekly", "week"},
    {"monthly", "month"},
    {"yearly", "year"},
    {"annual", "year"},
    {"max", "largest"},
    {"maximum", "largest"},
    {"biggest", "largest"},
    {"greatest", "largest"},
    {"highest", "largest"},
    {"larger", "largest"},
    {"bigger", "largest"},
    {"min", "smallest"},
    {"minimum", "smallest"},
    {"lowest", "smallest"},
    {"smaller", "smallest"},
    {"least", "smallest"},
    {"counter", "count"},
    {"percentage", "percent"},
    {"str", "string"},
    {"char", "character"},
    {"arr", "list"},
    {"array", "list"},
    {"collection", "list"},
    {"reversed", "reverse"},
    {"rev", "reverse"},
    {"diff", "difference"},
    {"prod", "product"},
    {"feet", "foot"},
    {"lbs", "lb"},
    {"pounds", "lb"},
    {"pound", "lb"},
    {"kilograms", "kg"},
    {"kilogram", "kg"},
    {"kilometers", "km"},
    {"kilometres", "km"},
    {"indices", "index"},
    {"centigrade", "celsius"},
    {"birth", "born"},
});

// Words that a writer may offer together, as in `size/length`, but that as names may be two things.
// No word is in two rows.
constexpr auto kSynonyms = std::to_array<std::string_view>({
    "size length",
    "modulus modulo remainder mod",
    "add append push concatenate",
    "loop iterate",
    "store save assign",
    "element item value",
    "stop end exit quit",
    "start begin",
    "calculate compute find",
    "declare initialize initialise define create set",
});

constexpr auto kMeasures = std::to_array<WordPair>({{"old", "age"},
                                                    {"tall", "height"},
                                                    {"far", "distance"},
                                                    {"long", "length"},
                                                    {"fast", "speed"},
                                                    {"heavy", "weight"},
                                                    {"wide", "width"},
                                                    {"high", "height"}});

constexpr auto kCounts = std::to_array<std::string_view>(
    {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});

}  // namespace

WordClass class_of(std::string_view word) {
  static const auto classes = [] {
    std::unordered_map<std::string_view, WordClass> table;
    for (const ClassRow& row : kClasses) {
      for (const std::string_view one : split_words(row.words)) table.emplace(one, row.is);
    }
    return table;
  }();
  const auto found = classes.find(word);
  return found == classes.end() ? WordClass::content : found->second;
}

bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

int count_in(std::string_view word) {
  if (is_digits(word)) return word.size() <= 4 ? std::stoi(std::string(word)) : 0;
  const auto* found = std::ranges::find(kCounts, word);
  return found == kCounts.end() ? 0 : static_cast<int>(found - kCounts.begin()) + 2;
}

bool is_plural_noun(std::string_view word) {
  return word.size() > 2 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") &&
         !word.ends_with("is") && !word.ends_with("'s") && !is_one_of(word, {"gas", "series"});
}

std::vector<std::string> parts_of(std::string_view word) {
  std::vector<std::string> parts;
  unsigned char before = '_';
  for (const unsigned char c : word) {
    const bool starts = before == '_' || (std::isupper(c) != 0 && std::islower(before) != 0) ||
                        (std::isdigit(c) != 0 && std::isdigit(before) == 0);
    if (c != '_' && starts) parts.emplace_back();
    if (c != '_') parts.back() += static_cast<char>(std::tolower(c));
    before = c;
  }
  return parts;
}

std::string_view measure_of(std::string_view adjective) {
  const auto* found = std::ranges::find(kMeasures, adjective, &WordPair::first);
  return found == kMeasures.end() ? adjective : found->second;
}

std::string stem_of(std::string_view word) {
  const auto* same = std::ranges::find(kSameAs, word, &WordPair::first);
  if (same != kSameAs.end()) return std::string(same->second);
  if (!is_plural_noun(word)) return std::string(word);
  if (word.size() > 4 && word.ends_with("ies") &&
      !is_one_of(word, {"cookies", "calories", "movies"}))
    return std::string(word.substr(0, word.size() - 3)) + "y";
  const bool adds_e = word.ends_with("xes") || word.ends_with("ches") || word.ends_with("sses") ||
                      word.ends_with("shes");
  return stem_of(word.substr(0, word.size() - (adds_e ? 2 : 1)));
}

bool are_synonyms(std::string_view word, std::string_view other) {
  static const auto rows = [] {
    std::unordered_map<std::string_view, std::string_view> table;
    for (const std::string_view row : kSynonyms) {
      for (const std::string_view one : split_words(row)) table.emplace(one, row);
    }
    return table;
  }();
  return stem_of(word) == stem_of(other) ||
         (rows.contains(word) && rows.contains(other) && rows.at(word) == rows.at(other));
}

std::vector<std::string> verbs_of_gerund(std::string_view word) {
  if (!word.ends_with("ing")) return {};
  const std::string root(word.substr(0, word.size() - 3));
  if (root.size() < 2 || root.find_first_of("aeiou") == std::string::npos) return {};
  std::vector<std::string> verbs{root + "e", root};
  if (root.back() == root.end()[-2]) verbs.push_back(root.substr(0, root.size() - 1));
  return verbs;
}

bool is_command(std::string_view word) { return class_of(word) == WordClass::command; }

bool is_participle(std::string_view word) {
  return (word.size() > 4 && word.ends_with("ed") && !word.ends_with("eed")) ||
         is_one_of(word, {"sold", "spent", "paid", "bought", "driven", "left", "due", "taken",
                          "used", "read", "remaining", "born"});
}

bool is_determiner(std::string_view word) { return class_of(word) == WordClass::determiner; }

bool names_a_size(std::string_view stem) {
  return is_one_of(stem, {"n", "size", "limit", "count", "length"});
}

bool names_a_list(std::string_view stem) { return is_one_of(stem, {"list", "series", "sequence"}); }

bool names_a_text(std::string_view stem) { return is_one_of(stem, {"string", "sentence", "text"}); }

bool picks_some(std::string_view stem) {
  return is_one_of(stem, {"even", "odd", "prime", "positive", "negative", "alternate", "uppercase",
                          "lowercase", "unique", "distinct"});
}

bool looks_like_an_identifier(std::string_view word) {
  return word.size() == 1 || word.find('_') != std::string_view::npos || parts_of(word).size() > 1;
}

}  // namespace nlpt::names
