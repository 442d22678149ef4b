#include "python/emit.h"

#include <algorithm>
#include <utility>

#include "python/classes.h"
#include "python/statements.h"

namespace nlpt {
namespace python {
namespace {

constexpr std::size_t kIndent = 4;
constexpr std::size_t kMostDepth = 98;  // Of indentation, in CPython.

Script write_globals(Unit& unit) {
  Script script;
  if (unit.sharing.is_recursive())
    script.aside(unit.call("sys.setrecursionlimit", {{"100000"}}).text);
  for (int id = 0; id < std::ssize(unit.program.symbols); ++id) {
    const ir::Symbol& symbol = unit.program.symbols[id];
    if (symbol.storage != ir::Symbol::Storage::global || unit.names.symbols[id].empty()) continue;
    if (symbol.value) unit.introduce(script, symbol.line);
    Phrase value =
        symbol.value ? Values(unit, ir::kMain).write(*symbol.value) : unit.default_of(symbol.type);
    if (unit.sharing.is_boxed(id)) value = unit.boxed(value);
    script.lines.push_back(
        {unit.names.symbols[id] + " = " + value.text, 0, symbol.line, symbol.value.has_value()});
  }
  return script;
}

// The parts of the file, which two blank lines separate.
std::vector<Script> write_parts(Unit& unit) {
  const ir::Program& program = unit.program;
  std::vector<Script> parts;
  parts.reserve(program.enumerations.size() + program.records.size());
  for (int id = 0; id < std::ssize(program.enumerations); ++id)
    parts.push_back(write_enumeration(unit, id));
  for (int id = 0; id < std::ssize(program.records); ++id) parts.push_back(write_record(unit, id));
  Script globals = write_globals(unit);
  const auto globals_at = std::ssize(parts);
  for (int id = ir::kMain + 1; id < std::ssize(program.functions); ++id) {
    if (program.functions[id].owner < 0) Statements(unit, parts.emplace_back(), id).function();
  }
  // A record that is made there may call a function for a field.
  parts.insert(program.records.empty() ? parts.begin() + globals_at : parts.end(),
               std::move(globals));
  Statements(unit, parts.emplace_back(), ir::kMain).body();
  // No comment is lost, even if its line has left nothing else.
  for (int line = 0; line < std::ssize(program.lines); ++line)
    unit.introduce(parts.back(), line, false);
  return parts;
}

void append_part(const Unit& unit, const Script& part, Emitted& emitted) {
  if (part.lines.empty()) return;
  if (!emitted.source.empty()) {
    emitted.source += "\n\n";
    emitted.origins.insert(emitted.origins.end(), 2, ir::kNoLine);
  }
  for (const Script::Line& line : part.lines) {
    if (line.depth > kMostDepth) unit.refuse(line.origin, "nest so many blocks");
    // On the first two lines, such a comment would name the file's encoding.
    while (emitted.origins.size() < 2 && line.text.starts_with('#') &&
           line.text.find("coding") != std::string::npos) {
      emitted.source += '\n';
      emitted.origins.push_back(ir::kNoLine);
    }
    emitted.source.append(line.text.empty() ? 0 : line.depth * kIndent, ' ')
        .append(line.text)
        .push_back('\n');
    emitted.origins.push_back(line.origin);
    if (!line.is_code || line.origin == ir::kNoLine) continue;
    std::string& code = emitted.code[line.origin];
    code.append(code.empty() ? "" : code.ends_with(':') ? " " : "; ").append(line.text);
  }
}

}  // namespace
}  // namespace python

Emitted emit_python(const ir::Program& program, bool annotate) {
  if (const std::optional<int> line = program.foreign_line())
    throw NoPython(*line, "this line needs a C++ compiler, so it has no Python");
  // A first writing finds the names that the support takes, and the types that are put in order.
  python::Unit trial(program, annotate, {});
  python::write_parts(trial);
  if (trial.orders_objects) trial.support.use("Ordered");
  python::Unit unit(program, annotate, trial.support.used());
  unit.orders_objects = trial.orders_objects;
  unit.ordered_records = trial.ordered_records;
  const std::vector<python::Script> parts = python::write_parts(unit);

  Emitted emitted{.source = unit.support.imports()};
  const std::string definitions = unit.support.definitions();
  if (!emitted.source.empty() && !definitions.empty()) emitted.source += "\n\n";
  emitted.source += definitions;
  emitted.origins.assign(std::ranges::count(emitted.source, '\n'), ir::kNoLine);
  emitted.code.resize(program.lines.size());
  for (const python::Script& part : parts) python::append_part(unit, part, emitted);
  return emitted;
}

}  // namespace nlpt
