// What the writers of one Python file share.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "ir/effects.h"
#include "ir/emitted.h"
#include "python/names.h"
#include "python/phrase.h"
#include "python/sharing.h"
#include "python/support.h"

namespace nlpt::python {

// Lines of Python, each with the line of pseudocode that it comes from.
struct Script {
  struct Line {
    std::string text;
    std::size_t depth = 0;
    int origin = ir::kNoLine;
    bool is_code = true;  // Of its origin, and not a comment or nlpt's own.
  };

  void add(std::string text, int origin) { lines.push_back({std::move(text), depth, origin}); }
  void aside(std::string text, int origin = ir::kNoLine) {
    lines.push_back({std::move(text), depth, origin, false});
  }
  void open(const std::string& header, int origin);
  // With `pass`, if the block has no statement.
  void close();

  std::vector<Line> lines;
  std::size_t depth = 0;
};

struct Unit {
  Unit(const ir::Program& written, bool with_text, const NameSet& reserved);

  // Calls a function of Python's or of support.py.
  Phrase call(std::string_view function, const Phrases& arguments) {
    return called(support.use(function), arguments);
  }
  // A Ref that holds the value by itself.
  Phrase boxed(const Phrase& value) { return call("Ref", {{'[' + value.text + ']'}}); }
  Phrase default_of(ir::TypeId id);
  // The line's comment and, if that is asked for, its text, unless they are written already.
  void introduce(Script& script, int line, bool with_text = true);
  void mark_missing(Script& script, int line) const;
  // Notes that values of the type are sorted or compared, or are hashed.
  void order(ir::TypeId id, int line, bool is_key = false);
  [[noreturn]] void refuse(int line, std::string_view what) const;

  const ir::Program& program;
  bool annotate;
  ir::Effects effects;
  Sharing sharing;
  Names names;
  Support support;
  bool reads_words;     // So that a line of input may have been begun.
  bool has_text_files;  // And no other kind.
  bool orders_objects = false;
  std::set<int> ordered_records;

 private:
  std::vector<bool> introduced_;
};

}  // namespace nlpt::python
