// What each command does when the machine lets it down. A cap on file size stands for a full disk.
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "cli/shell.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::HasSubstr;

constexpr const char* kPrinters[] = {"translate p.txt --no-check",
                                     "translate --lines p.txt",
                                     "parse p.txt",
                                     "parse p.txt --format svg",
                                     "augment p.txt --strategy aug-1",
                                     "score a.cpp a.cpp",
                                     "--help"};

class Failure : public Shell {
 protected:
  void SetUp() override {
    write("p.txt", "INPUT n\nOUTPUT n\n");
    write("a.cpp", "int main() {\n  int sum = 1 + 2;\n}\n");
    write("t.tsv", kTableHeader +
                       "\tint main() {\t1\t1A\t1\t0\t0\nprint 1\tputs(\"1\");\t1\t1A\t1\t1\t1\n"
                       "\t}\t1\t1A\t1\t2\t0\n");
    for (const std::string kind : {"public", "hidden"})
      write("cases/1A/1A_testcases_" + kind + ".txt", spoc_case("", "1"));
    write("out", "precious");
    fs::create_directory(path("tmp"));
    variables.push_back("TMPDIR=" + path("tmp").string());
  }

  std::set<fs::path> files() const { return {fs::recursive_directory_iterator(path("")), {}}; }

  // Status 2, a last line that matches `message`, no file gained or lost, and `out` as it was.
  void expect_failure(const std::string& script, const std::string& message) const {
    SCOPED_TRACE(script);
    const std::set<fs::path> before = files();
    // Through a pipe, since a cap on file size would also hold for what is captured.
    const ProcessResult result = bash("set -o pipefail; (" + script + ") 2>&1 >/dev/null | cat");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, ContainsRegex(message + "[^\n]*\n$"));
    EXPECT_EQ(files(), before);
    EXPECT_EQ(read("out"), "precious");
  }

  void use_compiler(const std::string& script) {
    write("bin/cxx", "#!/bin/sh\n" + script + "\n");
    chmod(path("bin/cxx").c_str(), 0755);
    variables.insert(variables.end(), {"CXX=" + path("bin/cxx").string(),
                                       "XDG_CACHE_HOME=/dev/null", "TMPDIR=/dev/null"});
  }
};

TEST_F(Failure, AFullDiskKeepsEachEarlierFile) {
  for (const char* name : {"programs/1A-1-1.cpp", "pair.src", "pair.tgt"}) write(name, "precious");
  ASSERT_EQ(nlpt("index a.cpp -o index").status, 0);
  const std::string index = read("index");
  for (const std::string command :
       {"translate p.txt --no-check -o out", "translate --lines p.txt -o out",
        "translate t.tsv --no-check -o programs", "augment t.tsv --strategy aug-1 -o pair",
        "index a.cpp t.tsv -o index", "parse p.txt --format svg"}) {
    expect_failure("ulimit -f 0; nlpt " + command, ": cannot write: File too large");
  }
  for (const char* name : {"programs/1A-1-1.cpp", "pair.src", "pair.tgt"})
    EXPECT_EQ(read(name), "precious");
  EXPECT_EQ(read("index"), index);
}

TEST_F(Failure, ResultsThatCannotBePrintedAreReported) {
  mkfifo(path("pipe").c_str(), 0600);
  for (const std::string command : kPrinters) {
    expect_failure("nlpt " + command + " >/dev/full", "<stdout>: cannot write: No space left");
    expect_failure("nlpt " + command + " >&-", "<stdout>: cannot write: Bad file");
    expect_failure("exec 3<>pipe >pipe 3<&-; nlpt " + command,
                   "<stdout>: cannot write: Broken pipe");
  }
}

TEST_F(Failure, AnEvaluationThatCannotPrintKeepsItsResults) {
  const std::string command = "nlpt evaluate t.tsv --tests cases --no-search";
  write("t.tsv", read("t.tsv") + "\t// " + path("").string() + "\t1\t1A\t1\t3\t0\n");
  expect_failure(command + " >/dev/full", "<stdout>: cannot write");
  EXPECT_THAT(bash(command).errors, HasSubstr("resuming after 1 of 1 programs"));
}

TEST_F(Failure, DiagnosticsWithNowhereToGoHarmNothing) {
  const std::string program = nlpt("translate p.txt --no-check").output;
  EXPECT_EQ(bash("nlpt translate p.txt --no-check -o out <&- >&- 2>&-").status, 0);
  EXPECT_EQ(read("out"), program);
  EXPECT_EQ(bash("nlpt parse none.txt 2>/dev/full").status, 2);
}

TEST_F(Failure, ClosedInputIsNamed) { expect_failure("nlpt parse - <&-", "<stdin>: cannot read"); }

TEST_F(Failure, NoInputIsWrittenOver) {
  for (const std::string command :
       {"translate - -o out <out", "translate p.txt --tests out -o out", "parse out >>out",
        "translate p.txt --model out -o out", "translate --lines out >>out",
        "augment out --strategy aug-1 >>out"}) {
    expect_failure("nlpt " + command, "the output would replace the input");
  }
}

TEST_F(Failure, AKillInMidStreamLeavesNothing) {
  mkfifo(path("pipe").c_str(), 0600);
  const std::set<fs::path> before = files();
  for (const int signal : {SIGKILL, SIGINT, SIGTERM}) {
    for (const std::string command : {"translate --lines pipe -o out", "parse pipe --format svg"}) {
      // The pipe takes this much only once nlpt is reading it, and so has opened its output.
      const ProcessResult result =
          bash("(exec >pipe; yes \"$(printf %999s)\" | head -c 200000; kill -" +
               std::to_string(signal) + " $$; sleep 60) & exec nlpt " + command);
      EXPECT_EQ(result.ending, Ending::signalled) << command << result.errors;
      EXPECT_EQ(read("out"), "precious");
      EXPECT_EQ(files(), before);
    }
  }
}

TEST_F(Failure, AMissingTemporaryFolderIsNamed) {
  expect_failure("TMPDIR=/no/such nlpt parse p.txt --format svg",
                 "/no/such: cannot keep temporary");
}

TEST_F(Failure, WithNoHomeTheCacheMovesAndWithNoFolderAtAllItIsDoneWithout) {
  const ProcessResult moved = bash("unset HOME XDG_CACHE_HOME; nlpt translate p.txt");
  EXPECT_THAT(moved.errors, HasSubstr("the cache is in " + path("tmp").string()));
  EXPECT_THAT(moved.errors, HasSubstr("p.txt: compiles with"));
  const ProcessResult none = bash("XDG_CACHE_HOME=/dev/null TMPDIR=/no/such nlpt translate p.txt");
  EXPECT_THAT(none.errors, HasSubstr("with no cache"));
  EXPECT_THAT(none.errors, HasSubstr("p.txt: compiles with"));
}

TEST_F(Failure, ABrokenCompilerGivesNoVerdict) {
  const std::pair<const char*, const char*> compilers[] = {
      {"exit 1", "cannot build even an empty program"},
      {"echo '<stdin>:1:10: fatal error: iostream: No such file' >&2; exit 1", "program: iostream"},
      {"echo '<stdin>:5:1: internal compiler error: Aborted' >&2; exit 4", "program: Aborted"},
      {"kill -9 $$", "was killed"}};
  for (const auto& [script, message] : compilers) {
    use_compiler(script);
    expect_failure("nlpt translate p.txt -o out", message);
  }
  EXPECT_EQ(nlpt("evaluate t.tsv --tests cases --no-search --results results").status, 2);
  EXPECT_EQ(std::ranges::count(read("results"), '\n'), 1) << "only the settings";
}

TEST_F(Failure, ResultsOfAnotherCompilerAreNotResumed) {
  const std::string command = "evaluate t.tsv --tests cases --no-search --results results";
  use_compiler("echo cxx 1; exit 1");
  nlpt(command);
  use_compiler("echo cxx 2; exit 1");
  expect_failure("nlpt " + command, "compiler is \"cxx 1\", not \"cxx 2\"");
}

TEST_F(Failure, NoLibraryIsLoadedFromTheUsersFolder) {
  write("libm.so.6", "a file that a pupil handed in");
  write("p.txt", "OUTPUT 6 * 7\n");
  EXPECT_EQ(nlpt("run p.txt").output, "42\n");
}

// A sanitizer's run time cannot start under a cap on memory.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

TEST_F(Failure, AStarvedCompilerGivesNoVerdict) {
  use_compiler("echo 'virtual memory exhausted' >&2; exit 1");
  expect_failure("ulimit -d 1000000; nlpt translate p.txt -o out", "fails under ulimit -d 1000000");
}

TEST_F(Failure, AStarvedProgramGetsNoVerdict) {
  write("t.tsv", kTableHeader + "\tstring a(600000000, 0);\t1\t1A\t1\t0\t0\n" +
                     "\tint main() {\t1\t1A\t1\t1\t0\n\tcout << a[0] + 1;\t1\t1A\t1\t2\t1\n" +
                     "\t}\t1\t1A\t1\t3\t0\n");
  expect_failure("ulimit -v 600000; nlpt evaluate t.tsv --tests cases --no-search --threads 1",
                 "the program needs more room than ulimit -v 600000");
}

TEST_F(Failure, APageTooLargeToParseUnderACapNamesTheCap) {
  std::string page;
  for (int i = 0; i < 40000; ++i) page += "<p>Some <span>words</span> here.</p>\n";
  write("p.html", page + "<pre>INPUT n\nOUTPUT n</pre>\n");
  expect_failure("ulimit -d 50000; nlpt translate p.html --no-check",
                 "out of memory under ulimit -d 50000");
}

TEST_F(Failure, UnderAnyCapOnMemoryTheResultIsRightOrTheCapIsNamed) {
  write("p.txt", "let n be an integer\nread n\nprint n\n");  // English needs the models.
  const std::string command = "translate p.txt --no-check --threads 2";
  const std::string program = nlpt(command).output;
  std::set<int> statuses;
  for (int kilobytes = 2000; kilobytes < 300000; kilobytes += kilobytes / 4) {
    const std::string cap = "ulimit -d " + std::to_string(kilobytes);
    // Under the least of them, the libraries cannot even be loaded.
    if (statuses.empty() && bash(cap + "; nlpt --version").status != 0) continue;
    const ProcessResult result = bash(cap + "; nlpt " + command);
    statuses.insert(result.status);
    EXPECT_EQ(result.output, result.status == 0 ? program : "") << cap;
    EXPECT_THAT(result.errors, HasSubstr(result.status == 0 ? "" : cap));
  }
  EXPECT_THAT(statuses, testing::ElementsAre(0, 2));
}

#endif

}  // namespace
}  // namespace nlpt
