// A whole program as sema leaves it, which is all that a back end needs.
//
// Its nodes are core ones (ops.inc), each with its type and its line. Operands have exactly the
// types that their op takes. Every local has one `define`, before its uses and in a block that
// holds them all. Only a reference or a pointer shares anything: every other value is copied.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/node.h"
#include "text/diagnostic.h"
#include "text/origin.h"

namespace nlpt::ir {

inline constexpr int kMain = 0;  // The function that is the main program.

// One statement or comment of the user's file.
struct Origin {
  std::string text;
  std::string comment;
  std::size_t number = 0;      // Of its line in the file, from 1.
  std::size_t column = 0;      // Where `text` starts there, from 1; 0 if that is not known.
  std::size_t end_number = 0;  // Of the line that ends its block.
  std::vector<nlpt::Origin> characters;  // Where each of `text`'s stands, if markup has moved them.
};

struct Symbol {
  enum class Storage : std::uint8_t { local, parameter, global };

  std::string name;  // The user's, which need be neither unique nor C++.
  TypeId type = 0;
  Storage storage = Storage::local;
  int function = kMain;
  int line = kNoLine;         // That declares it, or first mentions it.
  bool by_reference = false;  // Another name for a place.
  bool constant = false;
  bool changed = false;    // After it gets its first value, in whole or in part.
  bool addressed = false;  // A pointer to it, or into it, may outlive its block.
  // A plain value that may be read before it has one, and is then the default.
  bool maybe_unset = false;
  std::optional<Node> value;  // A global's literal, from the start. Other globals start as `fresh`.
  bool is_own = false;        // nlpt's, and no variable of the text.
};

struct Function {
  std::string name;
  std::vector<int> parameters;  // Symbols. A method's first is its object.
  TypeId result = 0;
  Node body;           // A block. If there is a result, reaching its end stops a checked run.
  int line = kNoLine;  // Of its header.
  int owner = -1;      // The class whose method it is.
  int overrides = -1;  // The ancestor's method that it replaces, which has the same types.
  bool is_constructor = false;
  bool is_undefined = false;  // The text only calls it. Its body stops the run.
  std::vector<int> notes;     // The lines of comment above it.
};

struct Field {
  std::string name;
  TypeId type = 0;
  std::optional<Node> initial;  // Worked out for each new record; it uses no variable but globals.
  int line = kNoLine;
};

struct Record {
  std::string name;
  bool is_class = false;
  int parent = -1;            // It comes earlier, as does any record that a field holds by value.
  std::vector<Field> fields;  // The parent's first.
  int line = kNoLine;
  std::vector<int> notes;    // The lines of comment above it and among its fields.
  std::vector<int> missing;  // Those of them that are not translated.
};

struct Enumeration {
  std::string name;
  std::vector<std::string> values;
  int line = kNoLine;
};

struct Program {
  std::vector<Origin> lines;
  Types types;
  std::vector<Symbol> symbols;  // Those of type `nothing` are unused.
  std::vector<Function> functions;
  std::vector<Record> records;
  std::vector<Enumeration> enumerations;
  bool has_main = true;  // False for a file of functions alone.
  bool checked = true;   // False where the C++ keeps its own rules: see Semantics::is_cpp.

  Kind kind(const Node& node) const { return types.kind(node.type); }

  template <class Test>
  bool any(Test&& test) const {
    for (const Function& function : functions) {
      if (any_node(function.body, test)) return true;
    }
    for (const Record& record : records) {
      for (const Field& field : record.fields) {
        if (field.initial && any_node(*field.initial, test)) return true;
      }
    }
    return false;
  }

  // The first line with a foreign node or type, which the interpreter cannot run.
  std::optional<int> foreign_line() const;
  bool uses_files() const;

  Diagnostic diagnostic(Severity severity, Problem problem, Span span, std::string message) const;
};

// A core value or a type in the user's own terms: `Grid[row]`, `a list of integers`.
std::string spell(const Program& program, const Node& node);
std::string spell(const Program& program, TypeId type);

}  // namespace nlpt::ir
