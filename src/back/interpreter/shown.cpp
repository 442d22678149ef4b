#include "interpreter/shown.h"

#include <fmt/format.h>

#include "interpreter/routines.h"
#include "interpreter/table.h"
#include "runtime/dates.h"
#include "runtime/textbook.h"
#include "text/words.h"

namespace nlpt::vm {
namespace {

using ir::Kind;

constexpr std::size_t kLongestShown = 200;  // Bytes.
constexpr std::size_t kMostKeysSorted = 1000;

class Showing {
 public:
  explicit Showing(const ir::Program& program) : program_(program) {}

  std::string finish(Typed value) {
    add(value);
    if (!is_full()) return std::move(text_);
    std::size_t end = kLongestShown;
    while (continues_character(text_[end])) --end;
    text_.replace(end, text_.npos, "...");
    const Kind kind = program_.types.kind(value.type);
    if (is_string(kind))
      return fmt::format("{} ({} characters)", text_, count_characters(string_of(value.word)));
    if (!is_container(kind)) return std::move(text_);
    const bool is_table = kind == Kind::set || kind == Kind::map || kind == Kind::heap;
    return fmt::format("{} ({} items)", text_,
                       is_table ? table_size(value.word) : list_size(value.word));
  }

 private:
  bool is_full() const { return text_.size() > kLongestShown; }

  void add(Typed value) {
    if (is_full()) return;
    const Word word = value.word;
    const ir::Type& type = program_.types[value.type];
    switch (type.kind) {
      case Kind::real:
        return say(runtime::extended_real_text(real_of(word)));
      case Kind::boolean:
        return say(word != 0 ? "TRUE" : "FALSE");
      case Kind::byte:
        return say(word >= ' ' && word <= '~' ? std::string{'\'', static_cast<char>(word), '\''}
                                              : std::to_string(word));
      case Kind::character:
        return say('\'' + string_of(word).substr(0, kLongestShown) + '\'');
      case Kind::text:
      case Kind::bytes:
        return say('"' + string_of(word).substr(0, kLongestShown) + '"');
      case Kind::date:
        return say(runtime::date_text(word));
      case Kind::enumeration:
        return say(program_.enumerations[type.definition].values.at(word));
      case Kind::list:
      case Kind::stack:
      case Kind::queue:
      case Kind::max_heap:
        return add_each("[", list_size(word), "]",
                        [&](std::size_t at) { add({as<List>(word)->get(at), type.parts[0]}); });
      case Kind::set:
      case Kind::map:
      case Kind::heap:
        return add_table(word, type);
      case Kind::tuple:
        return add_each("(", type.parts.size(), ")",
                        [&](std::size_t at) { add({field_of(word, at), type.parts[at]}); });
      case Kind::record:
      case Kind::reference:
        return add_record(word, type);
      case Kind::pointer:
        return say(word == 0 ? "NULL" : "a pointer");
      default:
        return say(runtime::extended_text(word));
    }
  }

  void say(std::string_view text) { text_ += text; }

  template <class Add>
  void add_each(std::string_view open, std::size_t count, std::string_view close, Add add_one) {
    say(open);
    for (std::size_t at = 0; at < count && !is_full(); ++at) {
      if (at > 0) say(", ");
      add_one(at);
    }
    say(close);
  }

  void add_table(Word word, const ir::Type& type) {
    if (table_size(word) > kMostKeysSorted)
      return say(fmt::format("{{... {} items}}", table_size(word)));
    const std::vector<Table::Slot> slots = sorted_slots(Heap::current(), word);
    add_each("{", slots.size(), "}", [&](std::size_t at) {
      add({slots[at].key, type.parts[0]});
      if (type.kind == Kind::map) {
        say(": ");
        add({slots[at].value, type.parts[1]});
      }
      for (Word copy = 1; type.kind == Kind::heap && copy < slots[at].value; ++copy) {
        say(", ");
        add({slots[at].key, type.parts[0]});
      }
    });
  }

  void add_record(Word word, const ir::Type& type) {
    const bool is_object = type.kind == Kind::reference;
    if (is_object && word == 0) return say("NIL");
    const ir::Record& record =
        program_.records[is_object ? as(word)->shape->definition : type.definition];
    say(record.name);
    if (is_object && std::ranges::count(open_, word) > 0) return say("(...)");
    open_.push_back(word);
    add_each("(", record.fields.size(), ")", [&](std::size_t at) {
      say(record.fields[at].name + ": ");
      add({field_of(word, at), record.fields[at].type});
    });
    open_.pop_back();
  }

  const ir::Program& program_;
  std::string text_;
  std::vector<Word> open_;  // The objects that are being shown, which a cycle comes back to.
};

}  // namespace

std::string shown(const ir::Program& program, Typed value) {
  return Showing(program).finish(value);
}

std::optional<Part> part_of(const ir::Program& program, Typed whole, Word key) {
  const ir::Type& type = program.types[whole.type];
  if (type.kind == Kind::record) {
    const ir::Field& field = program.records[type.definition].fields[key];
    return Part{{field_of(whole.word, key), field.type}, '.' + field.name};
  }
  if (type.kind == Kind::list) {
    const std::size_t at = static_cast<std::size_t>(key) - type.first;
    if (at >= list_size(whole.word)) return std::nullopt;
    return Part{{as<List>(whole.word)->get(at), type.parts[0]}, fmt::format("[{}]", key)};
  }
  if (type.kind != Kind::map || whole.word == 0) return std::nullopt;
  const Table::Slot* slot = as<Table>(whole.word)->find(key);
  if (slot == nullptr) return std::nullopt;
  return Part{{slot->value, type.parts[1]}, '[' + shown(program, {key, type.parts[0]}) + ']'};
}

}  // namespace nlpt::vm
