// Shapes, frames and procedures.
#include <algorithm>

#include "interpreter/compiler.h"

namespace nlpt::vm {
namespace {

using ir::Kind;
using ir::Op;

constexpr std::size_t kConstantsSearched = 32;

// By Kind.
constexpr Form kForms[] = {
    Form::integer, Form::integer,  Form::real,    Form::narrow,  Form::text,   Form::text,
    Form::narrow,  Form::text,     Form::integer, Form::integer, Form::list,   Form::table,
    Form::table,   Form::list,     Form::list,    Form::table,   Form::list,   Form::record,
    Form::record,  Form::instance, Form::place,   Form::integer, Form::integer};
static_assert(std::size(kForms) == static_cast<std::size_t>(Kind::unknown) + 1);

bool is_global(const ir::Symbol& symbol) { return symbol.storage == ir::Symbol::Storage::global; }

}  // namespace

void compile(Image& image, Marking marking) {
  Compiler(image, marking).compile();
  fuse(image);
}

Compiler::Compiler(Image& image, Marking marking)
    : image_(image),
      program_(image.program),
      marking_(marking),
      variables_(program_.symbols.size()) {}

void Compiler::compile() {
  make_shapes();
  make_methods();
  for (std::size_t symbol = 0; symbol < variables_.size(); ++symbol)
    variables_[symbol].boxed = program_.symbols[symbol].by_reference;
  for (const ir::Function& each : program_.functions) find_boxes(each.body);
  for (const ir::Record& record : program_.records) {
    for (const ir::Field& field : record.fields) {
      if (field.initial) find_boxes(*field.initial);
    }
  }
  image_.code.reserve(128);
  image_.sites.reserve(128);
  const int functions = static_cast<int>(program_.functions.size());
  for (int index = 0; index < functions; ++index) function(index);
  for (std::size_t at = 0; at < makers_.size(); ++at)
    maker(functions + static_cast<int>(at), makers_[at]);
  if (marking_ != Marking::watched) return;
  for (const Variable& slot : variables_) image_.registers.push_back({slot.reg, slot.boxed});
}

void Compiler::make_shapes() {
  std::vector<Shape>& shapes = image_.shapes;
  shapes.reserve(2 * program_.types.size());  // A loop may add a list of any of them.
  shapes.resize(program_.types.size());
  for (TypeId id = 0; id < program_.types.size(); ++id) {
    const ir::Type& type = program_.types[id];
    Shape& made = shapes[id];
    made = {kForms[static_cast<int>(type.kind)],
            {},
            type.first,
            type.definition,
            type.kind == Kind::heap};
    if (type.kind == Kind::record || type.kind == Kind::reference) {
      if (type.definition < 0) continue;
      for (const ir::Field& field : program_.records[type.definition].fields)
        made.parts.push_back(&shapes[field.type]);
    } else {
      for (const TypeId part : type.parts) made.parts.push_back(&shapes[part]);
    }
  }
}

void Compiler::make_methods() {
  const auto& functions = program_.functions;
  for (const ir::Record& record : program_.records) {
    const int owner = static_cast<int>(image_.methods.size());
    std::vector<int> own =
        record.parent >= 0 ? image_.methods[record.parent] : std::vector<int>(functions.size(), -1);
    for (int index = 0; index < static_cast<int>(functions.size()); ++index) {
      if (functions[index].owner != owner) continue;
      for (int replaced = index; replaced >= 0; replaced = functions[replaced].overrides)
        own[replaced] = index;
    }
    image_.methods.push_back(std::move(own));
  }
}

// A variable that anything refers to lives in a Place, which lasts as long as it is needed.
void Compiler::find_boxes(const Node& node) {
  if (node.is(Op::each_loop)) {
    Variable& item = variables_[node[0].id];
    const Kind over = kind(node[1]);
    if (std::exchange(item.boxed, false) &&
        (over == Kind::list || over == Kind::bytes || over == Kind::map))
      item.collection = &node[1];
  } else if (node.is(Op::address) ||
             (node.is(Op::define) && node.size() == 1 && program_.symbols[node.id].by_reference)) {
    box(node[0]);
  } else if (node.op >= Op::new_object && node.op <= Op::call_method && node.id >= 0) {
    const std::vector<int>& parameters = program_.functions[node.id].parameters;
    const std::size_t skipped = parameters.size() - node.size();
    for (std::size_t at = 0; at < node.size(); ++at) {
      if (program_.symbols[parameters[skipped + at]].by_reference) box(node[at]);
    }
  }
  for (const Node& each : node.operands) find_boxes(each);
}

void Compiler::box(const Node& place) {
  const Node& node = uncast(program_, place);
  if (node.is(Op::variable)) {
    Variable& root = variables_[node.id];
    if (root.collection != nullptr) return box(*root.collection);
    root.boxed = true;
  } else if (is_place(node) && !node.is(Op::pointee) && kind(node[0]) != Kind::reference) {
    box(node[0]);
  }
}

void Compiler::begin_procedure(int index) {
  index_ = index;
  procedure_ = {.entry = static_cast<int>(image_.code.size())};
  constants_.clear();
  labels_.clear();
  named_labels_.clear();
  aliases_.clear();
  top_ = kTemp;
  highest_ = kTemp + 1;
}

void Compiler::end_procedure() {
  const int fixed = procedure_.parameters + static_cast<int>(procedure_.image.size());
  procedure_.registers = fixed + (highest_ - kTemp);
  for (std::size_t at = procedure_.entry; at < image_.code.size(); ++at) {
    Instruction& each = image_.code[at];
    for (std::int32_t* operand : {&each.a, &each.b, &each.c, &each.d, &each.e}) {
      if (is_temp(*operand)) *operand += fixed - kTemp;
    }
    if (each.code >= Code::jump && each.code <= Code::count_down)
      each.d = labels_[each.d] - static_cast<int>(at);
  }
  image_.procedures.push_back(std::move(procedure_));
}

void Compiler::start_globals() {
  const int count = static_cast<int>(variables_.size());
  for (int symbol = 0; symbol < count; ++symbol) {
    if (is_global(program_.symbols[symbol])) variable(symbol);
  }
  // A record's fields may use any literal, so those come first.
  for (const bool literals : {true, false}) {
    for (int symbol = 0; symbol < count; ++symbol) {
      const ir::Symbol& global = program_.symbols[symbol];
      if (!is_global(global)) continue;
      site_.span = {.line = global.line};
      const Path place = variable_path(*site_.node, symbol);
      if (literals && place.boxed)
        emit(Code::new_cell, place.root.reg, constant(0)).shape = &shape(global.type);
      if (literals && global.value) {
        store(place, global.type, take(value(*global.value), global.type).reg);
      } else if (!literals && !global.value && needs_making(global.type)) {
        store(place, global.type, make_default(global.type).reg);
      }
      top_ = kTemp;
    }
  }
}

void Compiler::function(int index) {
  const ir::Function& source = program_.functions[index];
  begin_procedure(index);
  site_ = {&source.body, {.line = source.line}};
  if (marking_ == Marking::lines && source.line != ir::kNoLine) emit(Code::mark);
  for (const int symbol : source.parameters) {
    const ir::Symbol& parameter = program_.symbols[symbol];
    Variable& slot = variables_[symbol];
    slot = {index, procedure_.parameters++, -1, slot.boxed};
    if (slot.boxed || counted(parameter.type)) procedure_.counted.push_back(slot.reg);
    if (slot.boxed && !parameter.by_reference)
      emit(Code::new_cell, slot.reg, slot.reg).shape = &shape(parameter.type);
  }
  index == ir::kMain ? start_globals() : watch(Event::enter, index);
  statement(source.body);
  site_ = {&source.body, {.line = source.line}};
  leave(nullptr);
  end_procedure();
}

void Compiler::maker(int index, TypeId type) {
  begin_procedure(index);
  const ir::Type& made = program_.types[type];
  const int record = temp();
  emit(Code::new_record, record).shape = &shape(type);
  for (int at = 0; at < static_cast<int>(shape(type).parts.size()); ++at) {
    const ir::Field* field =
        made.kind == Kind::tuple ? nullptr : &program_.records[made.definition].fields[at];
    const TypeId part = field != nullptr ? field->type : made.parts[at];
    if (field != nullptr) site_.span = {.line = field->line};
    if (field != nullptr && field->initial) {
      emit(Code::put_field, record, at, take(value(*field->initial), part).reg);
    } else if (needs_making(part)) {
      emit(Code::put_field, record, at, make_default(part).reg);
    }
    top_ = record + 1;
  }
  emit(Code::leave, record, index);
  end_procedure();
}

// Whether its default is more than the word 0.
bool Compiler::needs_making(TypeId type) const {
  const ir::Type& made = program_.types[type];
  if (made.kind == Kind::tuple)
    return std::ranges::any_of(made.parts, [&](TypeId part) { return needs_making(part); });
  return made.kind == Kind::record &&
         std::ranges::any_of(program_.records[made.definition].fields, [&](const ir::Field& field) {
           return field.initial || needs_making(field.type);
         });
}

Compiler::Value Compiler::make_default(TypeId type) {
  const auto at = std::ranges::find(makers_, type) - makers_.begin();
  if (at == std::ssize(makers_)) makers_.push_back(type);
  const int result = temp();
  emit(Code::call, result, static_cast<int>(std::ssize(program_.functions) + at));
  return {result, true};
}

Compiler::Value Compiler::fresh(TypeId type) {
  return needs_making(type) ? make_default(type) : Value{constant(0)};
}

Compiler::Variable& Compiler::variable(int symbol) {
  const ir::Symbol& source = program_.symbols[symbol];
  Variable& slot = variables_[symbol];
  if (slot.procedure == index_ || (is_global(source) && slot.procedure == ir::kMain)) return slot;
  slot.procedure = index_;
  slot.reg = new_variable(slot.boxed || counted(source.type));
  slot.flag =
      source.maybe_unset && !source.by_reference && !source.value ? new_variable(false) : -1;
  return slot;
}

int Compiler::new_variable(bool is_counted) {
  const int reg = procedure_.parameters + static_cast<int>(procedure_.image.size());
  procedure_.image.push_back(0);
  if (is_counted) procedure_.counted.push_back(reg);
  return reg;
}

int Compiler::constant(Word word) {
  for (const auto& [known, reg] : constants_) {
    if (known == word) return reg;
  }
  const int reg = new_variable(false);
  procedure_.image.back() = word;
  if (constants_.size() < kConstantsSearched) constants_.emplace_back(word, reg);
  return reg;
}

int Compiler::temp() {
  highest_ = std::max(highest_, top_ + 1);
  return top_++;
}

Instruction& Compiler::emit(Code code, int a, int b, int c, int d, int e) {
  image_.sites.push_back(site_);
  return image_.code.emplace_back(Instruction{code, a, b, c, d, e});
}

Instruction& Compiler::emit_result(Code code, int a, int b, int c, int d, int e) {
  last_result_ = image_.code.size() + 1;
  return emit(code, a, b, c, d, e);
}

Instruction& Compiler::emit_jump(Code code, Label target, int a, int b, int c, int e) {
  return emit(code, a, b, c, static_cast<int>(target), e);
}

Compiler::Label Compiler::new_label() {
  labels_.push_back(procedure_.entry);
  return static_cast<Label>(labels_.size() - 1);
}

void Compiler::bind(Label label) {
  labels_[static_cast<int>(label)] = static_cast<int>(image_.code.size());
  last_result_ = 0;
}

// `from` is not read again, if it is a temporary.
void Compiler::move(int to, int from) {
  if (to == from) return;
  if (is_temp(from) && last_result_ == image_.code.size() && last_result_ > 0 &&
      image_.code.back().a == from) {
    image_.code.back().a = to;
    last_result_ = 0;
  } else {
    emit(Code::move, to, from);
  }
}

}  // namespace nlpt::vm
