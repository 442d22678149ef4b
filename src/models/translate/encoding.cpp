#include "translate/encoding.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "syntax/word_form.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr int kAffixLength = 3;
constexpr int kAffixBuckets = 512;
constexpr int kPositions = 64;
constexpr int kBracketDepths = 4;
constexpr int kElements = static_cast<int>(Element::boolean) + 1;
constexpr int kContainers = static_cast<int>(Container::function) + 1;

// Each kind of unit has its own range of shapes. A trained model depends on every shape's number.
constexpr int kWordShapes = 16;
constexpr int kNumberShapes = 16;
constexpr int kContentShapes = 8;
constexpr int kShapes = kWordShapes + kNumberShapes + kContentShapes + 1;

bool has(std::string_view text, int (*in_class)(int)) {
  return std::ranges::any_of(text, [&](unsigned char c) { return in_class(c) != 0; });
}

bool has_one_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

int name_shape(std::string_view word) {
  const bool capital = has(word.substr(0, 1), std::isupper);
  if (count_characters(word) == 1) return capital ? 1 : 0;
  const int letters = !has(word, std::isupper)             ? 0
                      : !has(word, std::islower)           ? 1
                      : !has(word.substr(1), std::isupper) ? 2
                                                           : 3;
  const int marks = has(word, std::isdigit) ? 1 : has_one_of(word, "_") ? 2 : 0;
  return 2 + letters * 3 + marks;
}

// The count of digits tells an int from a long long.
int number_shape(std::string_view number) {
  if (!has(number, std::isalpha)) {
    return has_one_of(number, ".") ? 0 : std::min<int>(number.size(), 11);
  }
  if (has_one_of(number, "xX")) return 12;
  if (has_one_of(number, "lL")) return 13;
  return has_one_of(number, "eE") ? 14 : 15;
}

int content_shape(std::string_view content) {
  const bool single = count_characters(content) == (content[0] == '\\' ? 2 : 1);
  const int form = single ? 0 : content.ends_with("\\n") ? 1 : has_one_of(content, " ") ? 2 : 3;
  return form * 2 + (has(content, std::isdigit) ? 1 : 0);
}

int shape_of(const SourceUnit& unit) {
  if (unit.kind == TokenKind::word) return name_shape(unit.text);
  if (unit.kind == TokenKind::number) return kWordShapes + number_shape(unit.text);
  if (unit.kind == TokenKind::symbol) return kShapes - 1;
  return kWordShapes + kNumberShapes + content_shape(unit.text);
}

int find_or_none(const std::unordered_map<std::string, std::int32_t>& ids, const std::string& key) {
  const auto found = ids.find(key);
  return found == ids.end() ? -1 : found->second;
}

}  // namespace

SourceEncoding::SourceEncoding(std::span<const std::string> words,
                               std::span<const std::string> labels, std::size_t label_features)
    : label_features_(static_cast<int>(label_features)) {
  for (std::size_t id = 0; id < words.size(); ++id) words_.emplace(words[id], id);
  for (std::size_t id = 0; id < labels.size(); ++id) labels_.emplace(labels[id], id);
  // In the order of SourceFeature.
  std::vector<int> sizes{static_cast<int>(words.size()),
                         kAffixBuckets,
                         kAffixBuckets,
                         kShapes,
                         4 * kBracketDepths,  // With or without a space on each side.
                         kPositions,
                         kSlots,
                         kElements + 1,  // The last: in a program, but not in scope.
                         kContainers,
                         2};  // Block::no and Block::yes.
  sizes.insert(sizes.end(), label_features, static_cast<int>(labels.size()));
  for (const int size : sizes) {
    first_row_.push_back(rows_);
    rows_ += size;
  }
}

nn::Features SourceEncoding::encode(const Source& source, std::span<const int> slots) const {
  const std::vector<SourceUnit>& units = source.units;
  const int per_unit = kLabelFeatures + label_features_;
  nn::Features features{per_unit, std::vector<std::int32_t>(units.size() * per_unit)};
  std::vector<std::string_view> distinct;
  int brackets = 0;
  for (std::size_t at = 0; at < units.size(); ++at) {
    const SourceUnit& unit = units[at];
    const auto set = [&](int feature, int value) {
      if (value >= 0) features.ids[at * per_unit + feature] = first_row_[feature] + value;
    };
    const std::string word = lower_case(unit.text);
    set(kWordFeature, find_or_none(words_, word));
    if (unit.kind != TokenKind::symbol && word.size() >= kAffixLength) {
      set(kPrefixFeature, hash_bucket(word.substr(0, kAffixLength), 0, kAffixBuckets));
      set(kSuffixFeature, hash_bucket(word.substr(word.size() - kAffixLength), 0, kAffixBuckets));
    }
    set(kShapeFeature, shape_of(unit));

    const bool symbol = unit.kind == TokenKind::symbol;
    if (symbol && is_one_of(word, {")", "]", "}"})) brackets = std::max(brackets - 1, 0);
    const bool space_after = at + 1 == units.size() || units[at + 1].spaced;
    set(kLayoutFeature,
        std::min(brackets, kBracketDepths - 1) * 4 + (unit.spaced ? 2 : 0) + (space_after ? 1 : 0));
    if (symbol && is_one_of(word, {"(", "[", "{"})) ++brackets;
    set(kPositionFeature, std::min<int>(at, kPositions - 1));

    const std::size_t order = std::ranges::find(distinct, unit.text) - distinct.begin();
    if (order == distinct.size()) distinct.push_back(unit.text);
    set(kSlotFeature, slots.empty() ? static_cast<int>(order % kSlots) : slots[order % kSlots]);

    for (int label = 0; label < std::min<int>(label_features_, unit.features.size()); ++label) {
      set(kLabelFeatures + label, find_or_none(labels_, unit.features[label]));
    }
    if (unit.seen) {
      set(kElementFeature, static_cast<int>(unit.seen->element));
      set(kContainerFeature, static_cast<int>(unit.seen->container));
    } else if (source.in_program) {
      set(kElementFeature, kElements);
    }
    set(kBlockFeature, static_cast<int>(source.block) - 1);
  }
  return features;
}

}  // namespace nlpt
