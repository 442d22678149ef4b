#include "engine/call.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "grammar/names.h"
#include "text/words.h"

namespace nlpt {
namespace {

using ir::make;
using ir::Op;

constexpr std::size_t kMostFunctionsListed = 20;
constexpr std::string_view kBeforeAnArgument = "argument = ";

// No name of the user's has a '#', and messages leave out what follows it.
ir::Node own_name(const std::string& stem, std::string_view use) {
  return ir::make_name(fmt::format("{}#{}", stem, use));
}

std::string arguments_taken(const Callable& function) {
  const std::size_t most = function.parameters.size();
  return fmt::format("{}{} argument{}",
                     function.needed < most ? fmt::format("{} to ", function.needed) : "", most,
                     most == 1 ? "" : "s");
}

}  // namespace

TriedCall::TriedCall(std::string_view call, const Outline& outline, const Notation& notation,
                     const SearchSpace& space)
    : call_(call), file_(outline.file), kept_(definitions_of(space.listing)) {
  for (const Definition& definition : kept_) {
    if (definition.function == nullptr) continue;
    Callable function = signature_of(*definition.function, space.listing.lines[definition.begin]);
    // A header may be announced before it is defined.
    if (std::ranges::count(functions_, function.text(), &Callable::text) == 0)
      functions_.push_back(std::move(function));
  }
  const CallText parts = split_call(call);
  if (!parts.fault.empty()) refuse(parts.fault);
  const Callable& function = callee(parts, space.listing);
  read_arguments(parts, outline, notation);
  refuse_parameters(space.listing);
  add_call(function);

  // What the call never reaches still shows types and first indexes, but must not stop the run.
  SearchSpace whole = space;
  apply(whole);
  if (choose_draft(whole).analysis.faults() == 0) return;
  ir::Nodes code;
  for (const Line& line : added_)
    std::ranges::copy(line.readings[0].code, std::back_inserter(code));
  kept_ = used_by(code, kept_, space.listing);
}

const Callable& TriedCall::callee(const CallText& parts, const Listing& listing) const {
  const std::size_t count = parts.arguments.size();
  const auto misfit = [&](const Callable& function) {
    return std::tuple(!function.is_called(parts.name),
                      count < function.needed || count > function.parameters.size(),
                      function.written != parts.name);
  };
  const auto best = std::ranges::min_element(functions_, {}, misfit);
  if (best == functions_.end() || !best->is_called(parts.name)) {
    const auto unread = std::ranges::find_if(listing.lines, [&](const Line& line) {
      return line.opens_block && line.readings.empty() &&
             lower_case(line.text).find(lower_case(parts.name)) != std::string::npos;
    });
    refuse(fmt::format("no function is called '{}'{}", parts.name,
                       unread == listing.lines.end()
                           ? ""
                           : fmt::format(", and line {} is not understood", unread->number)));
  }
  if (std::get<1>(misfit(*best)))
    refuse(fmt::format("{} takes {}, not {}", best->written, arguments_taken(*best), count));
  return *best;
}

// Only the grammar reads them, knowing the listing's names. The translator would guess.
void TriedCall::read_arguments(const CallText& parts, Outline outline, const Notation& notation) {
  const std::size_t first = outline.lines.size();
  for (const std::string& argument : parts.arguments)
    outline.lines.push_back({.text = std::string(kBeforeAnArgument) + argument});
  Readings readings = read_lines(outline, notation, [](const auto&) { return Readings(); });
  for (std::size_t i = first; i < outline.lines.size(); ++i) {
    const bool is_value = !readings[i].empty() && readings[i][0].code.size() == 1 &&
                          readings[i][0].code[0].is(Op::assign);
    if (!is_value)
      refuse(fmt::format("argument {}, '{}', is not understood as a value", i - first + 1,
                         parts.arguments[i - first]));
    added_.push_back({outline.lines[i], std::move(readings[i])});
  }
}

// As in `SORT(A, n)`, copied from the header.
void TriedCall::refuse_parameters(const Listing& listing) const {
  std::set<std::string> valueless;
  for (const Line& line : listing.lines) {
    if (line.readings.empty()) continue;
    for (const ir::Node& statement : line.readings[0].code) {
      for (std::string& name : grammar::written_names(statement)) valueless.insert(std::move(name));
    }
  }
  for (const Definition& definition : kept_) {
    for (const std::string& name : definition.names) valueless.erase(name);
  }
  for (const Line& line : added_) {
    const ir::Node& value = line.readings[0].code[0][1];
    if (value.is(Op::name) && valueless.contains(value.text))
      refuse(fmt::format("'{}' has no value here: write one in its place", value.text));
  }
}

// An argument has changed if it no longer reads the same.
void TriedCall::add_call(const Callable& function) {
  ir::Nodes code;
  ir::Nodes reports;
  ir::Node call = make(Op::call, ir::make_name(function.name));
  for (std::size_t i = 0; i < added_.size(); ++i) {
    const std::string& parameter = function.parameters[i];
    ir::Node& assignment = added_[i].readings[0].code[0];
    // One of the listing's own variables is passed itself.
    const bool is_variable = assignment[1].is(Op::name);
    const ir::Node argument = is_variable ? assignment[1] : own_name(parameter, "argument");
    assignment[0] = own_name(parameter, "argument");
    const ir::Node before = own_name("text", std::to_string(i) + "before");
    const ir::Node text = make(Op::as_literal, argument);
    code.push_back(make(Op::assign, before, text));
    call.operands.push_back(argument);
    reports.push_back(
        make(Op::within, make(Op::if_, make(Op::unequal, text, before)),
             make(Op::stream, ir::make_text(parameter + " = "), text, ir::make_text("\n"))));
  }
  // With `number` 1, as_literal gives the call's result as a line of output.
  code.push_back(make(Op::stream, ir::Node{.op = Op::as_literal, .operands = {call}, .number = 1}));
  std::ranges::move(reports, std::back_inserter(code));
  for (ir::Node& statement : code) ir::for_each_node(statement, [](auto& node) { node.span = {}; });
  added_.push_back({{.text = function.text()}, {{.code = std::move(code), .from_grammar = true}}});
}

void TriedCall::apply(SearchSpace& space) const {
  std::vector<Line>& lines = space.listing.lines;
  std::vector<Line> left(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    left[i].number = lines[i].number;
    left[i].comment = lines[i].comment;  // It may say where lists count from.
  }
  for (const Definition& definition : kept_) {
    const int depth = lines[definition.begin].depth;
    for (int i = definition.begin; i < definition.end; ++i) {
      left[i] = std::move(lines[i]);
      left[i].depth -= depth;
    }
  }
  left.insert(left.end(), added_.begin(), added_.end());
  lines = std::move(left);
  space.listing.closing_steps.clear();
}

void TriedCall::check(const Draft& draft) const {
  const std::vector<sema::LineReport>& lines = draft.analysis.lines;
  const auto first =
      std::ranges::find_if(lines, [](const auto& line) { return line.fault.has_value(); });
  if (first == lines.end() || lines.end() - first > std::ssize(added_)) return;
  if (const std::optional<Diagnostic>& fault = first->fault) refuse(fault->message);
}

void TriedCall::refuse(std::string_view why) const {
  std::string message =
      about_call(call_, why) +
      (functions_.empty() ? "\nThe file has no functions." : "\nThe functions are:");
  const std::size_t listed = std::min(functions_.size(), kMostFunctionsListed);
  for (std::size_t i = 0; i < listed; ++i) message += "\n  " + functions_[i].text();
  if (listed < functions_.size())
    message += fmt::format("\n  and {} more", functions_.size() - listed);
  throw Error({file_}, message);
}

}  // namespace nlpt
