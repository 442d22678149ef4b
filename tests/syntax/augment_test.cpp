#include "syntax/augment.h"

#include <gmock/gmock.h>

#include "syntax/augmented_json.h"
#include "syntax/imported_trees.h"
#include "syntax/penn.h"
#include "text/error.h"

namespace nlpt {
namespace {

using ::testing::UnorderedElementsAreArray;

const char* const kTree = "(ROOT (VP (VB say) (NP (-LRB- -LRB-) (NN 'a␣b'))) (. .))";

std::string woven(const char* strategy, Weave weave = Weave::interleaved,
                  const char* tree = kTree) {
  return to_line(augment(from_penn(tree), Strategy(strategy, weave)));
}

std::vector<std::string> texts(const Augmented& tokens, bool labels) {
  std::vector<std::string> found;
  for (const AugmentedToken& token : tokens) {
    if (token.is_label == labels) found.push_back(token.text);
  }
  return found;
}

TEST(Augment, PutsEachWordAfterItsAncestor) {
  EXPECT_EQ(woven("original"), "say ( 'a␣b' .");
  EXPECT_EQ(woven("aug-1"), "VB say -LRB- ( NN 'a␣b' . .");
  EXPECT_EQ(woven("aug-2"), "VP say NP ( NP 'a␣b' ROOT .");
  EXPECT_EQ(woven("aug-3"), "ROOT say VP ( VP 'a␣b' ROOT .");
  EXPECT_EQ(woven("aug-99"), "ROOT say ROOT ( ROOT 'a␣b' ROOT .");
}

TEST(Augment, PathAndBracketsHoldTheWholeTree) {
  const char* tree = "(ROOT (VP (VB say) (NP (NN x))))";
  EXPECT_EQ(woven("path", Weave::interleaved, tree), "ROOT VP VB say ROOT VP NP NN x");
  EXPECT_EQ(woven("brackets", Weave::interleaved, tree),
            "(ROOT (VP (VB say )VB (NP (NN x )NN )NP )VP )ROOT");
}

TEST(Augment, GivesEachWordAFeatureForEachPartOfTheStrategy) {
  EXPECT_EQ(woven("aug-1+path", Weave::features, "(ROOT (VB say) (NN a￨b))"),
            "say￨VB￨ROOT/VB a-UFFE8-b￨NN￨ROOT/NN");
  EXPECT_EQ(woven("original", Weave::features), "say ( 'a␣b' .");
}

TEST(Augment, RandomMovesTheTagsAndKeepsThem) {
  const Tree tree = from_penn("(ROOT (A a) (B b) (C c) (D d) (E e) (F f) (G g) (H h))");
  const auto tags = texts(augment(tree, Strategy("aug-1")), true);
  const Augmented control = augment(tree, Strategy("random"));
  EXPECT_THAT(texts(control, true), UnorderedElementsAreArray(tags));
  EXPECT_NE(texts(control, true), tags);
  EXPECT_EQ(augment(tree, Strategy("random")), control);
}

TEST(Augment, DroppingTheLabelsGivesTheWords) {
  for (const char* name : {"aug-2", "path", "brackets", "random", "brackets+aug-1"}) {
    for (const Weave weave : {Weave::interleaved, Weave::features}) {
      const Augmented tokens = augment(from_penn(kTree), Strategy(name, weave));
      EXPECT_THAT(texts(tokens, false), ::testing::ElementsAre("say", "(", "'a b'", ".")) << name;
      EXPECT_TRUE(augment(Tree::root({}), Strategy(name, weave)).empty()) << name;
    }
  }
}

TEST(Augment, JsonSaysWhichTokensAreLabelsAndWhatFeaturesEachHas) {
  const auto json = [](Weave weave) {
    const Tree tree = from_penn("(VP (VB read) (NN n))");
    return to_json(AugmentedLine{1, "read n", augment(tree, Strategy("aug-1", weave))});
  };
  EXPECT_EQ(json(Weave::interleaved),
            R"({"line":1,"text":"read n","source":"VB read NN n",)"
            R"("tokens":["VB","read","NN","n"],"labels":[0,2],"features":[]})");
  EXPECT_EQ(json(Weave::features),
            R"({"line":1,"text":"read n","source":"read￨VB n￨NN",)"
            R"("tokens":["read","n"],"labels":[],"features":[["VB"],["NN"]]})");
}

TEST(Augment, RefusesWhatIsNoStrategy) {
  for (const char* name : {"", "aug-", "aug-0", "aug-K", "aug-1x", "aug--1", "aug-1+", "paths",
                           "aug-99999999999999999999999"}) {
    EXPECT_THROW(Strategy{name}, Error) << name;
  }
}

TEST(ImportedTrees, TheirLabelsMoveToOtherTokens) {
  const Tree tree =
      from_penn("(ROOT (VB say) (NP (`` ``) (NN a) (NN b) ('' '')) (NP (NN s.size)) (. .))");
  EXPECT_EQ(to_penn(over_words(tree, {"say", "\"a b\"", "s", ".", "size", "."})),
            "(ROOT (VB say) (NP (NN \"a␣b\")) (NP (NN s) (NN .) (NN size)) (. .))");
}

}  // namespace
}  // namespace nlpt
