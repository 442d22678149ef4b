#include "syntax/treebank.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

#include "syntax/penn.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

constexpr std::string_view kTrace = "-NONE-";
constexpr std::array<Renaming, 5> kTags{
    {{"-LSB-", "-LRB-"}, {"-RSB-", "-RRB-"}, {"NFP", ":"}, {"AFX", "JJ"}, {"XX", "FW"}}};
constexpr std::array<Renaming, 3> kWords{{{"``", "\""}, {"''", "\""}, {"`", "'"}}};

void rename(std::span<const Renaming> table, std::string& name) {
  const auto row = std::ranges::find(table, name, &Renaming::first);
  if (row != table.end()) name = row->second;
}

std::string_view category(std::string_view label) {
  return label.starts_with('-') ? label : label.substr(0, label.find_first_of("-=", 1));
}

bool is_empty(const Tree& tree) {
  if (tree.is_leaf()) return tree.label == kTrace || tree.word.starts_with("*PRO*");
  return std::ranges::all_of(tree.children, is_empty);
}

// GUM calls the `that` of "code that works" a subject NP; the others, a WHNP with a trace.
void relabel_relative_subject(Tree& clause) {
  if (category(clause.label) != "SBAR" || clause.children.size() != 2) return;
  Tree& pronoun = clause.children[0];
  const auto is_gap = [](const Tree& t) { return t.label.starts_with("NP-SBJ") && is_empty(t); };
  if (category(pronoun.label) == "WHNP" && pronoun.children.size() == 1 &&
      std::ranges::any_of(clause.children[1].children, is_gap)) {
    pronoun.label = "NP";
  }
}

void harmonise_children(Tree& parent) {
  relabel_relative_subject(parent);
  const std::size_t before = parent.children.size();
  std::vector<Tree> kept;
  for (Tree& child : parent.children) {
    // These are transcribers' marks and false starts, which nobody types.
    if (is_empty(child) || is_one_of(category(child.label), {"CODE", "SU", "EDITED"})) continue;
    harmonise_children(child);
    rename(kTags, child.label);
    rename(kWords, child.word);
    if (child.label == "TO" && category(parent.label) == "PP") child.label = "IN";
    // GUM does not bracket these.
    if (is_one_of(category(child.label), {"TITLE", "HEADING", "CAPTION", "CIT", "NML"})) {
      std::ranges::move(child.children, std::back_inserter(kept));
    } else {
      kept.push_back(std::move(child));
    }
  }
  // (NP (NP ...) trace) is one phrase once the trace has gone.
  if (before > 1 && kept.size() == 1 && !kept[0].is_leaf() &&
      category(kept[0].label) == category(parent.label)) {
    parent.children = std::move(kept[0].children);
  } else {
    parent.children = std::move(kept);
  }
}

// A heading's phrase takes in the punctuation beside it; anything looser is a fragment.
Tree as_one_phrase(std::vector<Tree> parts) {
  const auto is_phrase = [](const Tree& part) { return !part.is_leaf(); };
  if (std::ranges::count_if(parts, is_phrase) != 1) return Tree::phrase("FRAG", std::move(parts));
  const auto place = std::ranges::find_if(parts, is_phrase);
  Tree phrase = std::move(*place);
  phrase.children.insert(phrase.children.begin(), parts.begin(), place);
  phrase.children.insert(phrase.children.end(), std::next(place), parts.end());
  return phrase;
}

}  // namespace

Tree without_annotations(Tree tree) {
  tree.label.resize(category(tree.label).size());
  std::erase_if(tree.children, is_empty);
  for (Tree& child : tree.children) child = without_annotations(std::move(child));
  return tree;
}

Tree harmonised(Tree tree) {
  harmonise_children(tree);
  tree = without_annotations(std::move(tree));
  if (tree.children.empty()) return tree;
  return Tree::root({as_one_phrase(std::move(tree.children))});
}

std::vector<Tree> read_training_trees(const std::filesystem::path& file) {
  std::vector<Tree> trees;
  PennReader reader(file);
  while (auto tree = reader.next()) {
    Tree clean = harmonised(std::move(*tree));
    if (!clean.children.empty()) trees.push_back(std::move(clean));
  }
  return trees;
}

}  // namespace nlpt
