#include <gmock/gmock.h>

#include <atomic>

#include "judge/programs.h"
#include "judge/source_guard.h"
#include "judge/toolchain.h"
#include "text/error.h"

namespace nlpt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> lines_of(const CheckResult& result) {
  std::set<int> lines;
  for (const CompileError& error : result.errors) lines.insert(error.line);
  return {lines.begin(), lines.end()};
}

class EachCompiler : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const auto found =
        std::string(GetParam()) == "clang" ? Toolchain::newest_clang() : Toolchain::find("g++");
    if (!found) GTEST_SKIP() << GetParam() << " is not installed";
    name = found->name();
  }
  Compiler alone() { return test_compiler({.command = name, .clang_for_trials = false}); }

  std::string name;
};
INSTANTIATE_TEST_SUITE_P(, EachCompiler, testing::Values("gcc", "clang"));

TEST_P(EachCompiler, NamesEveryLineWithAnError) {
  std::string body;
  for (int i = 0; i < 30; ++i) body += "missing" + std::to_string(i) + " = 1;\n";
  const CheckResult result = alone().check(main_with(body));
  ASSERT_EQ(result.errors.size(), 30);
  EXPECT_EQ(result.errors[29].line, 33);
  EXPECT_EQ(result.errors[29].column, 1);
  EXPECT_THAT(result.errors[29].message, HasSubstr("'missing29'"));
}

TEST_P(EachCompiler, AFailedBuildHasOnlyTheSourcesErrors) {
  const std::string source = main_with("missing = 1;");
  for (const BuildResult& build : {alone().build(source), alone().build_trial(source)}) {
    ASSERT_EQ(build.errors.size(), 1);
    EXPECT_EQ(build.errors[0].line, 4);
  }
}

TEST_P(EachCompiler, ErrorInsideATemplateGoesToTheLineThatUsedIt) {
  const auto source =
      main_with("P p[2];\nstd::sort(p, p + 2);", "#include <algorithm>\nstruct P {};");
  EXPECT_THAT(lines_of(alone().check(source)), ElementsAre(6));
}

TEST_P(EachCompiler, PrecompiledHeaderHidesNoMissingHeaderAndAddsNoClash) {
  EXPECT_THAT(lines_of(alone().check(main_with("std::map<int, int> m;"))), ElementsAre(4));
  EXPECT_TRUE(alone().check(main_with("", "int y1;")).passed());
  EXPECT_THAT(lines_of(alone().check(main_with("", "#include <cmath>\nint y1;"))), ElementsAre(3));
}

TEST_P(EachCompiler, TrialReportsWhatRan) {
  auto program = program_of(
      alone().build_trial(main_with("int stuck; std::cin >> stuck;\n"
                                    "if (stuck) nlpt_ran(2); else nlpt_ran(1);\n"
                                    "for (int i = 0; nlpt_tick() && i < 9; i += 1 - stuck) {}\n"
                                    "std::cout << start++;",
                                    "int start = (nlpt_ran(0), 15);")));
  const RunResult plain = program.run(3, "0");
  EXPECT_EQ(plain.output, "15");
  EXPECT_THAT(plain.ran, ElementsAre(true, true, false));
  EXPECT_EQ(plain.ticks, 10);
  const RunResult endless = program.run(3, "1", {.ticks = 1000});
  EXPECT_EQ(endless.outcome, Outcome::endless);
  EXPECT_THAT(endless.ran, ElementsAre(true, false, true));
  EXPECT_EQ(endless.last_slot, 2);
  EXPECT_EQ(program.run(0, "0").output, "15");
}

TEST_P(EachCompiler, WorkInsideTheLibraryCountsTowardsTheCutOff) {
  // No loop here calls nlpt_tick().
  auto program = program_of(
      alone().build_trial(main_with("static char big[1 << 16]; std::string s = \"x\"; int n = 0;\n"
                                    "int work; std::cin >> work;\n"
                                    "for (;;) switch (work) {\n"
                                    "  case 0: s += s; break;\n"
                                    "  case 1: std::memset(big, n, sizeof big); break;\n"
                                    "  case 2: std::cin >> n; break;\n"
                                    "  case 3: std::sort(big, big + 99); break;\n"
                                    "  default: return 0;\n}",
                                    "#include <algorithm>\n#include <cstring>")));
  for (const int choice : {0, 1, 2, 3})
    EXPECT_EQ(program.run(0, std::to_string(choice), {.ticks = 10000}).outcome, Outcome::endless);
  EXPECT_EQ(program.run(0, "4", {.ticks = 10000}).outcome, Outcome::finished);
}

TEST(Compiler, TrialAcceptsWhatGccDoes) {
  const Compiler compiler = test_compiler({.command = "g++"});
  const std::pair<const char*, const char*> programs[] = {
      {"long long n = 7; int a[] = {n}; std::cout << a[0];", ""},
      {"int n = 2; int a[n] = {7}; std::cout << a[0];", ""},
      {"try { throw 7; } catch (int n) { std::cout << n; }", ""},
      {"std::cout << y1;", "int y1 = 7;"}};
  for (const auto& [body, globals] : programs) {
    EXPECT_EQ(program_of(compiler.build_trial(main_with(body, globals))).run({}, "").output, "7");
  }
}

TEST(Compiler, BuildFailsWithoutMainOrADefinition) {
  EXPECT_THAT(test_compiler().build("int f() { return 1; }").errors.at(0).message,
              HasSubstr("no main"));
  EXPECT_THAT(test_compiler().build("int f(); int main() { f(); }").errors.at(0).message,
              HasSubstr("undefined symbol"));
}

TEST(Compiler, InterruptionIsNotAnError) {
  const std::atomic<bool> interrupted = true;
  const BuildResult result = test_compiler().build(main_with(""), {.flag = &interrupted});
  EXPECT_TRUE(result.stopped);
  EXPECT_TRUE(result.errors.empty());
}

TEST(Compiler, WorksBehindCcache) {
  if (!find_program("ccache")) GTEST_SKIP() << "ccache is not installed";
  const auto build = test_compiler({.command = "ccache g++"}).build("int main() {}");
  EXPECT_TRUE(build.passed()) << build.errors.at(0).message;
}

TEST(Compiler, MissingOneIsNamed) {
  EXPECT_THAT([] { Compiler::find({.command = "no-such-c++"}); },
              testing::ThrowsMessage<Error>(HasSubstr("no-such-c++")));
}

TEST(Compiler, KernelKeepsItFromTheUsersFiles) {
  const TemporaryFolder folder;
  write_atomically(folder.path() / "private.h", "int x;\n");
  const Toolchain toolchain = Toolchain::find("g++").value();
  const Descriptor rules = toolchain.file_rules("");
  if (!rules) GTEST_SKIP() << "this kernel has no Landlock";
  Command command = toolchain.command({"-fsyntax-only", folder.path() / "private.h"});
  EXPECT_TRUE(run_process(command).succeeded());
  command.file_rules = rules.get();
  EXPECT_THAT(run_process(command).errors, HasSubstr("Permission denied"));
}

TEST(SourceGuard, RefusesWhateverCouldNameAFile) {
  for (const char* line : {"#include \"f\"",
                           "#include </f>",
                           "#include <../f>",
                           "%:include \"f\"",
                           "# /**/ include <f>",
                           "/* */ #include \"f\"",
                           "#inc\\\nlude <f>",
                           "// \r#include <f>",
                           "#line 1 \"f\"",
                           "#define A",
                           "#include_next <vector>",
                           "_Pragma(\"GCC dependency \\\"f\\\"\")",
                           "__has_include(<f>)",
                           "asm(\".incbin \\\"f\\\"\");",
                           "__asm__(\"\");",
                           "a\\ \nsm(\"\");",
                           "__CONCAT(as, m)(\"\");",
                           "\\u0061sm(\"\");",
                           "\u00A0asm(\"\");",
                           "int x __attribute__((section(\"s\")));",
                           "[ /**/ [gnu::section(\"s\")]] int x;",
                           "<:<:gnu::section(\"s\"):>:> int x;",
                           "R\"(\")\" asm(\"\") //\"",
                           "1'0; asm(\"\"); 1'0",
                           "'\"'; asm(\"\"); '\"'"}) {
    const auto refusal = inspect_source(std::string("int a;\n") + line + "\n").refusal;
    EXPECT_EQ(refusal.value_or(CompileError{}).line, 2) << line;
  }
}

TEST(SourceGuard, LeavesOrdinaryTextAlone) {
  const InspectedSource inspected = inspect_source(
      "#include <map>\n# include<cmath> // don't #include \"f\"\n"
      "auto s = \"#asm\\\"\\\\\"; char c = '#'; /* asm */ int plasma = 1'000 + a[b[f(1)]], __n;\n"
      "int g = __gcd(1, __builtin_popcount(2)) + \"ab\"[f(1)] + v[\xC3\xA9t[f(1)]]; case'a':\n"
      "[[fallthrough]]; f(1e+9);");
  EXPECT_EQ(inspected.refusal.value_or(CompileError{}).message, "");
  EXPECT_THAT(inspected.headers, ElementsAre("cmath", "map"));
}

}  // namespace
}  // namespace nlpt
