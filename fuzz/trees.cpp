// The input is a file of Penn trees. It also serves as a role, and its first line as one word.
#include <array>

#include "syntax/augment.h"
#include "syntax/escape.h"
#include "syntax/imported_trees.h"
#include "syntax/role_text.h"
#include "syntax/spans.h"
#include "syntax/tree_json.h"
#include "syntax/tree_svg.h"
#include "syntax/treebank.h"
#include "target.h"
#include "text/words.h"

namespace nlpt::fuzz {
namespace {

void check_augmentation(const Tree& tree) {
  static const std::array strategies{Strategy("aug-1+path+brackets"),
                                     Strategy("aug-2+roles+random+path", Weave::features)};
  for (const Strategy& strategy : strategies) {
    const Augmented tokens = augment(tree, strategy);
    std::vector<std::string> words;
    for (const AugmentedToken& token : tokens) {
      if (!token.is_label) words.push_back(token.text);
    }
    require(words == words_of(tree), "dropping the labels gives back the leaves");
    const std::string line = to_line(tokens);
    require(split_words(line).size() == tokens.size(), "spaces part the tokens", line);
  }
}

// The drawing's own markup quotes nothing that holds an angle bracket.
void check_drawing(const Tree& tree) {
  const std::string drawing = SvgDrawing().draw(tree);
  bool in_tag = false;
  for (const unsigned char c : drawing) {
    require(c >= ' ' || c == '\t', "a drawing is one line, without control characters", drawing);
    if (c != '<' && c != '>') continue;
    require(in_tag == (c == '>'), "words stay text in a drawing", drawing);
    in_tag = !in_tag;
  }
}

// Takes the tree for its own words, as the lexer would cut them.
void check_import(const Tree& tree) {
  std::string line;
  for (const std::string& word : words_of(without_annotations(tree))) line += word + ' ';
  const Sentence sentence = read_sentence(line, Tokenization::kLexer);
  const std::optional<Tree> imported = unless_refused([&] {
    return ImportedTrees(scratch_file("trees.ptb", to_penn(tree))).take(sentence, {"line"});
  });
  if (!imported) return;
  const Tree fitted = over_words(*imported, sentence.words);
  require(words_of(fitted) == sentence.words, "an imported tree has the line's words", line);
  require(to_json(1, sentence, fitted).find('\n') == line.npos, "a tree is one line of JSON");
}

void check_tree(const Tree& tree) {
  const std::string text = to_penn(tree);
  // Escapes, and a ROOT that was not there, may take a tree past a limit.
  const std::optional<Tree> again = unless_refused([&] { return from_penn(text); });
  require(again ? *again == tree : text.size() > kMaxTreeDepth, "a written tree reads back", text);
  const Tree clean = harmonised(tree);
  require(words_of(from_spans(to_spans(clean))) == words_of(clean), "spans keep the words", text);
  check_augmentation(tree);
  check_drawing(tree);
  check_import(tree);
}

void check(std::string_view input) {
  const auto line = unless_refused([&] { return LineReader::of_text("input", input).next(); });
  const std::string word = line.value_or(std::nullopt).value_or("");
  require(unescape_word(escape_word(word)) == word, "an escaped word reads back");
  if (const std::optional<Role> role = role_from_text(input)) {
    require(role_from_text(to_text(*role)) == role, "a written role reads back");
  }
  PennReader reader(LineReader::of_text("input", input, input.size()));
  while (const auto tree = unless_refused([&] { return reader.next(); }).value_or(std::nullopt)) {
    check_tree(*tree);
  }
}

Inputs seeds() { return cut_up(project_file("tests/data/pseudocode-dev.ptb"), 1, 60); }

}  // namespace

const Target trees{"trees", check, seeds};

}  // namespace nlpt::fuzz
