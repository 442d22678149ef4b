// The installed C++ compilers: checking a source, and building it for the sandbox.
//
//   auto compiler = Compiler::find();
//   auto build = compiler->build(source);
//   if (build.program) build.program->run(0, "12 18\n");
//
// A source may include standard headers and use no other directive; anything that could make the
// compiler read a file is refused, as an error on its line. All methods are thread-safe. A
// compiler that is broken, killed or starved gives no result: std::runtime_error is thrown.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/trial_program.h"
#include "text/stop.h"

namespace nlpt {

class CompileServer;

struct CompileError {
  int line = 0;  // From 1, in the given source; 0 when no line is to blame.
  int column = 0;
  std::string message;
};

struct CheckResult {
  std::vector<CompileError> errors;
  bool stopped = false;  // By the caller's Stop: says nothing about the source.

  [[nodiscard]] bool passed() const { return errors.empty() && !stopped; }
};

struct BuildResult : CheckResult {
  std::optional<TrialProgram> program;  // Present when passed().
};

struct CompilerOptions {
  std::string command = {};          // Empty: $CXX, else g++, else clang++.
  bool clang_for_trials = true;      // Build trials with the newest clang++, if there is one.
  std::filesystem::path cache = {};  // Empty: $XDG_CACHE_HOME/nlpt, else ~/.cache/nlpt.
};

class Compiler {
 public:
  // Starts no process. Throws Error if a compiler is asked for by name and is not there.
  static std::optional<Compiler> find(const CompilerOptions& options = {});

  // What a user can do if find() finds none.
  static std::string_view remedy();

  // The user's compiler, and the one that builds trials, as a shell would name them.
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] const std::string& trial_name() const;

  // What the user's compiler calls itself. Starts a process.
  [[nodiscard]] std::string version() const;

  // Why the cache of precompiled headers has been of no use, or has moved; else empty.
  [[nodiscard]] std::string cache_warning() const;

  // Passes exactly when the user's compiler accepts the file as it stands, with -std=c++17.
  [[nodiscard]] CheckResult check(std::string_view source, const Stop& stop = {}) const;

  // Builds the file as it stands with the user's compiler, unoptimised.
  [[nodiscard]] BuildResult build(std::string_view source, const Stop& stop = {}) const;

  // For a search's programs that the interpreter cannot run. Builds with the fastest compiler.
  // The source includes the standard headers that it needs (a missing one may go unnoticed), and
  // may also use, static initialisers included:
  //   nlpt_ran(i)     marks slot i as run, and as the latest; an expression, always true
  //   nlpt_tick()     counts a loop iteration or a call; true, or ends the run as endless
  // Builds that share a `server` share the compiler's start.
  [[nodiscard]] BuildResult build_trial(std::string_view source, const Stop& stop = {},
                                        CompileServer* server = nullptr) const;

  // On a cold cache, does the seconds of work that the first build_trial would otherwise do.
  void prepare_trials(const Stop& stop = {}) const;

 private:
  struct State;
  explicit Compiler(std::shared_ptr<State> state);
  std::shared_ptr<State> state_;
};

}  // namespace nlpt
