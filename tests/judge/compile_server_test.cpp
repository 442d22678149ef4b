#include "judge/compile_server.h"

#include <gmock/gmock.h>

#include <atomic>

#include "judge/programs.h"

namespace nlpt {
namespace {

// Stands in for a compiler. As `script` sees it, $0 is the main file.
Command shell(const std::string& script) {
  return {.arguments = {"sh", "-c", script, "-"}, .environment = our_environment({"PATH"})};
}

const std::string kFirstLine = "#line 1 \"<stdin>\"\n";

TEST(CompileServer, StartsACommandOnceAndForksWhereItOpensTheSource) {
  const Command command = shell("head -n 1 $0; cat /proc/self/fd/0");
  CompileServer server;
  EXPECT_EQ(server.compile(command, "warm", "a long one", {}).output,
            "warm\n" + kFirstLine + "a long one");
  EXPECT_EQ(server.compile(command, "warm", "b", {}).output, kFirstLine + "b");
  server.rest();
  EXPECT_EQ(server.compile(command, "again", "c", {}).output, "again\n" + kFirstLine + "c");
}

TEST(CompileServer, ACommandThatTheHookMissesRunsOnceForEachSource) {
  const Command command = shell("echo start; tail -n 1; exit 3");
  CompileServer server;
  for (const std::string source : {"a", "b"}) {
    const ProcessResult result = server.compile(command, "", source, {});
    EXPECT_EQ(result.output, "start\n" + source);
    EXPECT_EQ(result.status, 3);
  }
}

TEST(CompileServer, EachBuildIsOfItsOwnSourceAfterAnErrorOrAnInterruption) {
  const Compiler compiler = test_compiler();
  CompileServer server;
  const auto build = [&](const std::string& globals, const Stop& stop = {}) {
    return compiler.build_trial(main_with("std::cout << n;", globals), stop, &server);
  };
  EXPECT_EQ(program_of(build("int n = 1;")).run({}, "").output, "1");
  const BuildResult undeclared = build("");
  ASSERT_EQ(undeclared.errors.size(), 1);
  EXPECT_EQ(undeclared.errors[0].line, 4);
  EXPECT_EQ(undeclared.errors[0].column, 14);
  EXPECT_EQ(program_of(build("char n = 'x';")).run({}, "").output, "x");
  const std::atomic<bool> interrupted = true;
  EXPECT_TRUE(build("int n = 2;", {&interrupted}).stopped);
  EXPECT_EQ(program_of(build("int n = 3;")).run({}, "").output, "3");
}

}  // namespace
}  // namespace nlpt
