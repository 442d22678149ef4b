// Values as they would be typed, with the brackets and quotes that a print leaves out:
//
//   [[1, 2], [3]]   {"a": 1}   (2, "b")   Node(key: 3, next: NIL)
#include "sema/builder.h"

namespace nlpt::sema {
namespace {

// For each type of reference, the objects already shown. Links may run in a circle.
constexpr const char* kShown = "shown#";

Node joined(Builder& build, const Nodes& pieces) {
  Node all = build.text("", {});
  for (const Node& piece : pieces)
    all = build.call(Op::concat, {}, std::move(all), build.convert(piece, build.text_type()));
  return all;
}

Node returned_if(Node test, Node value) {
  return make(Op::branch, std::move(test), make(Op::block, make(Op::return_, std::move(value))));
}

// What stands for these among integers.
constexpr std::int64_t kNilNumber = -1;
constexpr std::int64_t kInfiniteNumber = 2'000'000'000'000'000'000;

Node integer_text(Builder& build, Node value, bool may_be_nil) {
  const Span span = value.span;
  const auto write = [&](const Nodes& given) {
    const auto named = [&](std::int64_t number, const char* name) {
      return returned_if(build.compare(Op::equal, given[0], ir::make_integer(number), {}),
                         build.text(name, {}));
    };
    Nodes body{named(kInfiniteNumber, "∞"), named(-kInfiniteNumber, "-∞")};
    if (may_be_nil) body.push_back(named(kNilNumber, "NIL"));
    body.push_back(make(Op::return_, build.convert(build.show(given[0]), build.text_type())));
    return body;
  };
  return build.call_own(may_be_nil ? "number_or_nil" : "number_text", build.text_type(),
                        nodes_of(std::move(value)), {"number"}, write, span);
}

// The main program is lowered first, so the function's nodes are still written ones.
bool may_give_nil(const ir::Program& program, const Node& call) {
  return call.is(Op::call_function) &&
         any_node(program.functions[call.id].body, [](const Node& node) {
           return node.is(Op::return_) && node.size() == 1 && node[0].is(Op::null);
         });
}

}  // namespace

Node Builder::literal_parts(const Node& whole, const char* separator) {
  const ir::Type type = types_[whole.type];
  const bool is_tuple = type.kind == Kind::tuple;
  const int count = static_cast<int>(is_tuple ? type.parts.size()
                                              : program_.records[type.definition].fields.size());
  Nodes pieces;
  for (int i = 0; i < count; ++i) {
    const std::string name =
        is_tuple ? "" : program_.records[type.definition].fields[i].name + ": ";
    pieces.push_back(text((i == 0 ? "" : separator) + name, {}));
    pieces.push_back(literal_of(
        is_tuple ? Node{.op = Op::part, .operands = {whole}, .id = i, .type = type.parts[i]}
                 : field(whole, i)));
  }
  return joined(*this, pieces);
}

Nodes Builder::literal_items(Node collection) {
  const ir::Type type = types_[collection.type];
  const bool is_map = type.kind == Kind::map;
  const bool has_braces = is_map || type.kind == Kind::set;
  if (type.kind != Kind::list && !has_braces)
    collection = call(Op::values, {}, std::move(collection));
  const Node texts = new_variable("texts", types_.list_of(text_type()), {});
  const Node item =
      new_variable("item", is_map ? types_.intern({Kind::tuple, type.parts}) : type.parts[0], {});
  Node add = call(Op::append, {}, texts,
                  is_map ? literal_parts(item, ": ") : convert(literal_of(item), text_type()));
  return {define(texts), make(Op::each_loop, item, std::move(collection), make(Op::block, add)),
          make(Op::return_, joined(*this, {text(has_braces ? "{" : "[", {}),
                                           call(Op::join, {}, texts, text(", ", {})),
                                           text(has_braces ? "}" : "]", {})}))};
}

Nodes Builder::literal_body(const Node& value) {
  const ir::Type type = types_[value.type];
  if (ir::is_container(type.kind)) return literal_items(value);
  Nodes body;
  if (type.kind == Kind::reference || type.kind == Kind::pointer) {
    const TypeId list = types_.list_of(value.type);
    const auto [entry, is_new] = own_.try_emplace({kShown, {value.type}});
    if (is_new) {
      entry->second =
          unit_.add_symbol({.name = kShown, .type = list, .storage = ir::Symbol::Storage::global});
    }
    const Node shown = variable(entry->second, {});
    body = {returned_if(compare(Op::equal, value, typed(Op::null, value.type, {}), {}),
                        text("NIL", {})),
            returned_if(call(Op::contains, {}, shown, value), text("...", {})),
            call(Op::append, {}, shown, value)};
  }
  const std::string name = type.definition < 0 ? "" : program_.records[type.definition].name;
  const Nodes pieces = type.kind == Kind::pointer
                           ? Nodes{literal_of(typed(Op::pointee, type.parts[0], {}, value))}
                           : Nodes{text(name + '(', {}), literal_parts(value, ", "), text(")", {})};
  body.push_back(make(Op::return_, joined(*this, pieces)));
  return body;
}

Node Builder::literal_of(Node value) {
  const Span span = value.span;
  const Kind of = kind(value);
  if (ir::is_string(of) || of == Kind::byte)
    return joined(*this, {text("\"", span), show(std::move(value)), text("\"", span)});
  if (of == Kind::integer) {
    const bool may_be_nil = may_give_nil(program_, value);
    return integer_text(*this, std::move(value), may_be_nil);
  }
  if (ir::is_plain(of) || of == Kind::enumeration || of == Kind::foreign)
    return show(std::move(value));
  return call_own(
      "literal_of", text_type(), nodes_of(std::move(value)), {"value"},
      [&](const Nodes& parameters) { return literal_body(parameters[0]); }, span);
}

Node Builder::as_literal(Node value, bool is_result) {
  const Span span = value.span;
  if (value.type == kNothing && is_result)
    return typed(Op::sequence, text_type(), span, std::move(value), text("", span));
  const bool is_bare = ir::is_string(kind(value)) || value.type == kByte;
  Node whole = is_result && is_bare ? show(std::move(value)) : literal_of(std::move(value));
  if (is_result) whole = joined(*this, {std::move(whole), text("\n", span)});
  whole = convert(std::move(whole), text_type());
  // What an earlier value showed is shown again.
  for (const auto& [key, symbol] : own_) {
    if (key.first != kShown) continue;
    whole = typed(Op::sequence, text_type(), span, call(Op::clear, span, variable(symbol, span)),
                  std::move(whole));
  }
  return whole;
}

}  // namespace nlpt::sema
