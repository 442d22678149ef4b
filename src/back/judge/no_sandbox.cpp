// A build without the sandbox finds no compiler, so nothing can make one or build a program.
#include <stdexcept>

#include "judge/compile_server.h"
#include "judge/compiler.h"

namespace nlpt {
namespace {

[[noreturn]] void unreachable() { throw std::logic_error("this build has no sandbox"); }

}  // namespace

std::optional<Compiler> Compiler::find(const CompilerOptions& /*options*/) { return std::nullopt; }

std::string_view Compiler::remedy() { return "use an nlpt that is built with NLPT_SANDBOX"; }

// NOLINTBEGIN(readability-convert-member-functions-to-static, readability-named-parameter)
const std::string& Compiler::name() const { unreachable(); }
const std::string& Compiler::trial_name() const { unreachable(); }
std::string Compiler::version() const { unreachable(); }
std::string Compiler::cache_warning() const { unreachable(); }
CheckResult Compiler::check(std::string_view, const Stop&) const { unreachable(); }
BuildResult Compiler::build(std::string_view, const Stop&) const { unreachable(); }
BuildResult Compiler::build_trial(std::string_view, const Stop&, CompileServer*) const {
  unreachable();
}
void Compiler::prepare_trials(const Stop&) const { unreachable(); }

struct TrialProgram::State {};
TrialProgram::TrialProgram(TrialProgram&&) noexcept = default;
TrialProgram& TrialProgram::operator=(TrialProgram&&) noexcept = default;
TrialProgram::~TrialProgram() = default;
const std::string& TrialProgram::load_error() const { unreachable(); }
RunResult TrialProgram::run(std::size_t, std::string_view, const RunLimits&) { unreachable(); }
RunResult TrialProgram::run_interactively(const RunLimits&) { unreachable(); }

struct CompileServer::Running {};
CompileServer::CompileServer() = default;
CompileServer::~CompileServer() = default;
// NOLINTEND(readability-convert-member-functions-to-static, readability-named-parameter)

}  // namespace nlpt
