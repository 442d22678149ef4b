#include "syntax/role_tagger.h"

#include <gmock/gmock.h>

#include "judge/process.h"
#include "syntax/penn.h"
#include "syntax/role_label.h"
#include "syntax/role_score.h"
#include "text/error.h"
#include "text/files.h"
#include "text/shipped_model.h"

namespace nlpt {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const RoleTagger& tagger() {
  static const RoleTagger shipped(shipped_model("roles"));
  return shipped;
}

GoldRoles test_lines() { return read_labelled_roles(NLPT_SOURCE_DIR "/tests/data/roles-test.tsv"); }

ProcessResult nlpt(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), NLPT_BINARY_DIR "/nlpt");
  return run_process({.arguments = std::move(arguments)}, input);
}

TEST(RoleTagger, AgreesWithTheModelLabelledLines) {
  const GoldRoles gold = test_lines();
  ASSERT_EQ(gold.lines.size(), 200);
  const std::vector<std::vector<Role>> found = tagger().roles(gold.lines);
  RoleScore score;
  for (std::size_t at = 0; at < found.size(); ++at) score.add(gold.roles[at], found[at]);
  EXPECT_GE(score.role.percent(), 92);
}

TEST(RoleTagger, ALineDoesNotDependOnItsBatchOrTheThreads) {
  const GoldRoles gold = test_lines();
  const std::vector<std::vector<Role>> together = tagger().roles(gold.lines, 3);
  for (std::size_t at = 0; at < together.size(); ++at) {
    ASSERT_EQ(tagger().roles({gold.lines[at]})[0], together[at]) << "line " << at;
  }
}

TEST(RoleTagger, TagsEveryWordOfALongLineAndNoneOfABlankOne) {
  std::vector<std::string> line = {"x", "="};
  constexpr std::size_t kWordsInThreePieces = 450;
  while (line.size() < kWordsInThreePieces) line.insert(line.end(), {"7", "+"});
  const std::vector<std::vector<Role>> roles = tagger().roles({{}, line});
  EXPECT_TRUE(roles[0].empty());
  ASSERT_EQ(roles[1].size(), line.size());
  for (std::size_t at = 2; at < line.size(); ++at) ASSERT_EQ(roles[1][at].code, line[at]) << at;
}

TEST(RoleTagger, RefusesAModelOfAnotherKind) {
  EXPECT_THAT([] { RoleTagger(shipped_model("parser")).checksum(); },
              testing::ThrowsMessage<Error>(HasSubstr("is a parser, not a role tagger")));
}

TEST(RoleLabel, CarriesANameOrUnquotedTextToAnotherWord) {
  EXPECT_EQ(to_label({RoleKind::variable, "", true, "x"}, "x"), "variable|in|$");
  EXPECT_EQ(to_label({RoleKind::literal, "", true, "'c'"}, "c"), "literal|in|'$'");
  EXPECT_EQ(to_label({RoleKind::cue, "condition", true, "if"}, "if"), "cue:condition|in|if");
  const Role character{RoleKind::literal, "", true, "'$'"};
  EXPECT_EQ(from_label(character, "\\").code, R"('\\')");
  EXPECT_EQ(from_label(character, "ok").code, R"("ok")");
}

TEST(PennRoles, ComeBackWhateverTheirCodeHolds) {
  for (const char* code : {"||", "(", "long long", "\"a|b) -LRB- \\", ""}) {
    Tree tree = Tree::root({Tree::leaf("-LRB-", "w")});
    tree.children[0].role = Role{RoleKind::operation, "", true, code};
    EXPECT_EQ(from_penn(to_penn(tree)), tree) << to_penn(tree);
  }
  EXPECT_EQ(from_penn("(NN|plural x)").children[0], Tree::leaf("NN|plural", "x"));
}

TEST(ParseRoles, FollowTheTagsInATreeALine) {
  EXPECT_THAT(nlpt({"parse", "-", "--roles"}, "let x be 1\n").output,
              AllOf(HasSubstr("|cue:declaration|out let)"), HasSubstr("|variable|in|x x)"),
                    HasSubstr("|operator|out|= be)"), HasSubstr("|literal|in|1 1)")));
}

TEST(ParseRoles, LeaveTheTreesFitToImport) {
  const TemporaryFolder folder;
  const std::string lines = "print f(a) and \"b c\"\n\nlet s be long long ints\n";
  write_atomically(folder.path() / "t.ptb", nlpt({"parse", "-", "--roles"}, lines).output);
  const ProcessResult imported =
      nlpt({"augment", "-", "--strategy", "path", "--trees", folder.path() / "t.ptb"}, lines);
  ASSERT_TRUE(imported.succeeded()) << imported.errors;
  EXPECT_EQ(imported.output, nlpt({"augment", "-", "--strategy", "path"}, lines).output);
}

TEST(ParseRoles, AreFieldsOfAJsonLeaf) {
  EXPECT_THAT(
      nlpt({"parse", "-", "--roles", "--format", "json"}, "let x, s be ints").output,
      AllOf(HasSubstr(R"("let","role":"cue","cue":"declaration","in_code":false,"code":null)"),
            HasSubstr(R"("ints","role":"type","in_code":true,"code":"int")")));
}

TEST(ParseRoles, AreNamedAndExplainedInThePicture) {
  const std::string line = "if a is less than b and c print \"<i>\"";
  EXPECT_THAT(nlpt({"parse", "-", "--roles", "--format", "svg"}, line).output,
              AllOf(HasSubstr(">cue:condition<"), HasSubstr(">&amp;&amp;<"), HasSubstr(">&lt;<"),
                    HasSubstr(">not in the code<"), Not(HasSubstr("<i>"))));
  EXPECT_THAT(nlpt({"parse", "-", "--format", "svg"}, line).output, Not(HasSubstr("legend")));
}

TEST(RolesStrategy, NeedsNoParser) {
  EXPECT_EQ(nlpt({"augment", "-", "--strategy", "roles", "--model", "none"}, "let x be 1").output,
            "cue:declaration let variable x operator|= be literal 1\n");
}

}  // namespace
}  // namespace nlpt
