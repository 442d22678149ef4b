#include "python/classes.h"

#include <fmt/format.h>

#include <algorithm>

#include "python/statements.h"

namespace nlpt::python {
namespace {

using ir::Kind;
using ir::Op;

std::string annotation(Unit& unit, ir::TypeId id) {
  const ir::Type& type = unit.program.types[id];
  static const std::map<Kind, std::string_view> names = {
      {Kind::integer, "int"}, {Kind::date, "int"}, {Kind::real, "float"}, {Kind::boolean, "bool"},
      {Kind::set, "set"},     {Kind::map, "dict"}, {Kind::tuple, "tuple"}};
  if (const auto found = names.find(type.kind); found != names.end())
    return std::string(found->second);
  if (type.kind == Kind::enumeration) return unit.names.enumerations[type.definition];
  if (type.definition >= 0) return text_literal(unit.names.records[type.definition]).text;
  if (type.kind == Kind::queue) return unit.support.use("deque");
  return ir::is_container(type.kind) ? "list" : ir::is_plain(type.kind) ? "str" : "object";
}

class RecordWriter {
 public:
  RecordWriter(Unit& unit, int id)
      : unit_(unit), program_(unit.program), id_(id), record_(program_.records[id]) {}

  Script write() {
    notes_before(record_.line);
    unit_.introduce(script_, record_.line);
    std::string parent = record_.parent < 0 ? "" : unit_.names.records[record_.parent];
    if (!record_.is_class) {
      const bool is_ordered = unit_.ordered_records.contains(id_);
      script_.aside(
          unit_.support.use(is_ordered ? "@dataclass(order=True, unsafe_hash=True)" : "@dataclass"),
          record_.line);
    } else if (parent.empty() && unit_.orders_objects) {
      parent = unit_.support.use("Ordered");
    }
    script_.open("class " + unit_.names.records[id_] + (parent.empty() ? "" : '(' + parent + ')'),
                 record_.line);
    if (!record_.is_class) {
      record_fields();
    } else if (!starts_in_constructor()) {
      fields_of_new();
    }
    methods();
    notes_before(static_cast<int>(program_.lines.size()));
    script_.close();
    return std::move(script_);
  }

 private:
  // Lines are in the order of the user's file, so a note goes before the first thing after it.
  void notes_before(int line) {
    for (; noted_ < record_.notes.size() && record_.notes[noted_] < line; ++noted_) {
      const int note = record_.notes[noted_];
      const bool is_missing = std::ranges::count(record_.missing, note) > 0;
      unit_.introduce(script_, note, !is_missing);
      if (is_missing) unit_.mark_missing(script_, note);
    }
  }

  std::size_t inherited() const {
    return record_.parent < 0 ? 0 : program_.records[record_.parent].fields.size();
  }

  template <class Write>
  void for_each_field(Values& values, Write&& write) {
    for (std::size_t i = inherited(); i < record_.fields.size(); ++i) {
      const ir::Field& field = record_.fields[i];
      notes_before(field.line);
      unit_.introduce(script_, field.line);
      const Phrase value =
          field.initial ? values.stored(*field.initial) : unit_.default_of(field.type);
      script_.add(write(field, unit_.names.fields[id_][i], value.text), field.line);
    }
  }

  void record_fields() {
    Values values(unit_, ir::kMain);
    for_each_field(values, [&](const ir::Field& field, const std::string& name, std::string value) {
      const Kind kind = program_.types.kind(field.type);
      if (is_mutable(kind) || kind == Kind::tuple ||
          (field.initial && !ir::is_literal(field.initial->op))) {
        value = unit_.call("field", {{"default_factory=lambda: " + value}}).text;
      }
      return fmt::format("{}: {} = {}", name, annotation(unit_, field.type), value);
    });
  }

  void object_fields(Values& values) {
    for_each_field(values, [](const ir::Field&, const std::string& name, const std::string& value) {
      return fmt::format("self.{} = {}", name, value);
    });
  }

  // Fields have their values before any constructor runs, and a second one leaves them alone.
  bool starts_in_constructor() const {
    const bool is_related =
        record_.parent >= 0 || std::ranges::count(program_.records, id_, &ir::Record::parent) > 0;
    const bool has_values = std::ranges::any_of(record_.fields, [](const ir::Field& field) {
      return field.initial && ir::contains(*field.initial, Op::variable);
    });
    return !is_related && !has_values && has_constructor(program_, id_) &&
           !program_.any([&](const ir::Node& node) {
             if (node.is(Op::new_object))
               return node.id < 0 && program_.types[node.type].definition == id_;
             return node.is(Op::call_function) && program_.functions[node.id].is_constructor;
           });
  }

  void fields_of_new() {
    if (inherited() == record_.fields.size()) return;
    const bool is_alone = record_.parent < 0 && !has_constructor(program_, id_) &&
                          std::ranges::count(program_.records, id_, &ir::Record::parent) == 0;
    Values values(unit_, ir::kMain);
    script_.open(is_alone ? "def __init__(self)" : "def __new__(cls, *_)", ir::kNoLine);
    if (!is_alone) script_.aside("self = super().__new__(cls)");
    object_fields(values);
    if (!is_alone) script_.aside("return self");
    script_.close();
  }

  void methods() {
    for (int id = 0; id < std::ssize(program_.functions); ++id) {
      const ir::Function& function = program_.functions[id];
      if (function.owner != id_) continue;
      if (script_.lines.back().depth > 0) script_.aside("");
      std::function<void(Values&)> fields;
      if (function.is_constructor && starts_in_constructor())
        fields = [this](Values& values) { object_fields(values); };
      Statements(unit_, script_, id).function(fields);
    }
  }

  Unit& unit_;
  const ir::Program& program_;
  int id_;
  const ir::Record& record_;
  Script script_;
  std::size_t noted_ = 0;
};

}  // namespace

bool has_constructor(const ir::Program& program, int record) {
  return record >= 0 && (has_constructor(program, program.records[record].parent) ||
                         std::ranges::any_of(program.functions, [&](const ir::Function& function) {
                           return function.owner == record && function.is_constructor;
                         }));
}

Script write_enumeration(Unit& unit, int id) {
  const int line = unit.program.enumerations[id].line;
  Script script;
  unit.introduce(script, line);
  script.open(fmt::format("class {}({})", unit.names.enumerations[id], unit.support.use("IntEnum")),
              line);
  const std::vector<std::string>& names = unit.names.enumerators[id];
  for (std::size_t i = 0; i < names.size(); ++i)
    script.add(fmt::format("{} = {}", names[i], i), line);
  script.close();
  return script;
}

Script write_record(Unit& unit, int id) { return RecordWriter(unit, id).write(); }

}  // namespace nlpt::python
