// Augmentation: a parse tree flattened into the tokens that a translator reads.
//
//   to_line(augment(tree, Strategy("aug-1")))                   ->  VB let NN x VB be CD 1
//   to_line(augment(tree, Strategy("aug-1", Weave::features)))  ->  let￨VB x￨NN be￨VB 1￨CD
//
// Dropping the labels gives back the leaves, in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/labellings.h"
#include "syntax/tree.h"

namespace nlpt {

enum class Weave : std::uint8_t {
  interleaved,  // Labels are tokens between the words.
  features,     // Labels are added to their word's embedding.
};

// Throws Error unless `name` is "interleaved" or "features".
Weave find_weave(std::string_view name);

struct AugmentedToken {
  std::string text;
  bool is_label = false;
  std::vector<std::string> features;  // Strategy::feature_count() of them.

  bool operator==(const AugmentedToken&) const = default;
};

using Augmented = std::vector<AugmentedToken>;

class Strategy {
 public:
  // `name` is one labelling's, or several joined by '+'. Throws Error for an unknown one.
  explicit Strategy(std::string_view name = "original", Weave weave = Weave::interleaved);

  const std::string& name() const { return name_; }
  bool reads(Reads what) const;
  std::size_t feature_count() const { return weave_ == Weave::features ? parts_.size() : 0; }

  // Into a model's properties, as "strategy" and "labels".
  void record(std::map<std::string, std::string>& properties) const;

  friend Augmented augment(const Tree& tree, const Strategy& strategy);

 private:
  struct Part {
    const Labelling* labelling;
    std::size_t level;  // The K in its name.
  };

  std::string name_;
  Weave weave_;
  std::vector<Part> parts_;  // None for "original".
};

Augmented augment(const Tree& tree, const Strategy& strategy);

// The tokens with one space between them, and features after U+FFE8, as OpenNMT-py reads them.
// White space and that character are escaped inside a word.
std::string to_line(const Augmented& tokens);

}  // namespace nlpt
