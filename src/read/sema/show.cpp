// Values as the text that a print gives.
#include <fmt/format.h>

#include "sema/builder.h"

namespace nlpt::sema {

Node Builder::show(Node value) {
  const Span span = value.span;
  const ir::Type type = types_[value.type];
  const auto join = [&](Node a, Node b) {
    return call(Op::concat, {}, std::move(a), std::move(b));
  };
  if (shows_infinity && ir::is_number(type.kind))
    return call(Op::extended_text, span, std::move(value));
  switch (type.kind) {
    case Kind::character:
    case Kind::text:
    case Kind::bytes:
      return value;
    case Kind::boolean: {
      if (unit_.semantics.is_cpp) return show(convert(std::move(value), kInteger));
      const bool shouts =
          unit_.fork(span, Fork::case_of_truth, kRemote, false, unit_.semantics.shouts_truth);
      return typed(Op::choose, kText, span, std::move(value), text(shouts ? "TRUE" : "true", span),
                   text(shouts ? "FALSE" : "false", span));
    }
    case Kind::integer:
      if (value.is(Op::integer)) return text(std::to_string(value.number), span);
      [[fallthrough]];
    case Kind::real:
    case Kind::byte:
    case Kind::date:
      return call(value.type == kReal && unit_.semantics.is_cpp ? Op::short_text : Op::to_text,
                  span, std::move(value));
    case Kind::enumeration:
      return typed(Op::enumerator_name, kText, span, std::move(value));
    case Kind::tuple:
    case Kind::record:
      return call_own(
          "text_of", text_type(), nodes_of(std::move(value)), {"whole"},
          [&](const Nodes& parameters) {
            const bool is_tuple = type.kind == Kind::tuple;
            const std::size_t count =
                is_tuple ? type.parts.size() : program_.records[type.definition].fields.size();
            Node all = text("", {});
            for (int i = 0; i < static_cast<int>(count); ++i) {
              Node part =
                  is_tuple
                      ? Node{.op = Op::part, .operands = parameters, .id = i, .type = type.parts[i]}
                      : field(parameters[0], i);
              part.span = span;
              all = i == 0 ? convert(show(std::move(part)), text_type())
                           : join(join(std::move(all), text(" ", {})), show(std::move(part)));
            }
            return Nodes{make(Op::return_, std::move(all))};
          },
          span);
    default:
      break;
  }
  if (is_c_text(value.type)) return call(Op::c_text, span, std::move(value));
  if (!ir::is_container(type.kind))
    return fault(value, text_type(),
                 value.type == kNothing
                     ? "gives no value"
                     : fmt::format("is {}, which cannot be printed", spell(program_, value.type)));
  const bool has_rows = ir::is_container(types_.kind(type.parts.back())) || type.kind == Kind::map;
  return show_items(std::move(value), text(has_rows ? "\n" : " ", span));
}

Node Builder::show_items(Node collection, Node separator) {
  const Span span = collection.span;
  if (kind(collection) >= Kind::stack && kind(collection) != Kind::heap)
    collection = call(Op::values, span, std::move(collection));
  const ir::Type type = types_[collection.type];
  separator = convert(std::move(separator), text_type());
  if (type.kind == Kind::list && ir::is_string(types_.kind(type.parts[0])))
    return call(Op::join, span, std::move(collection), std::move(separator));
  return call_own(
      shows_infinity ? "extended_joined" : "joined", text_type(),
      nodes_of(std::move(collection), std::move(separator)), {"items", "separator"},
      [&](const Nodes& parameters) {
        const Node texts = new_variable("texts", types_.list_of(text_type()), {});
        const Node item = new_variable(
            "item",
            type.kind == Kind::map ? types_.intern({Kind::tuple, type.parts}) : type.parts[0], {});
        Node add = call(Op::append, {}, texts, show(at({span.line}, item)));
        for_each_node(add, [](Node& node) { node.span = {}; });
        return Nodes{
            define(texts),
            make(Op::each_loop, item, parameters[0], make(Op::block, std::move(add))),
            make(Op::return_, convert(call(Op::join, {}, texts, parameters[1]), text_type()))};
      },
      span);
}

}  // namespace nlpt::sema
