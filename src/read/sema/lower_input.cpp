// Reading, by the type of what is read.

#include <algorithm>

#include "sema/lowering.h"

namespace nlpt::sema {

Node Lowering::parsed(Node text, TypeId type) {
  const Span span = text.span;
  switch (types_.kind(type)) {
    case Kind::integer:
      return build_.call(Op::to_integer, span, std::move(text));
    case Kind::real:
      return build_.call(Op::to_real, span, std::move(text));
    case Kind::boolean:
      return build_.call(Op::to_boolean, span, std::move(text));
    case Kind::enumeration:
      return build_.call_own(
          "value_named", type, nodes_of(std::move(text)), {"name"},
          [&](const Nodes& name) {
            Nodes body;
            const std::vector<std::string> values =
                program_.enumerations[types_[type].definition].values;
            for (std::size_t i = 0; i < values.size(); ++i) {
              const Node found{
                  .op = Op::enumerator, .number = static_cast<std::int64_t>(i), .type = type};
              body.push_back(make(
                  Op::branch, build_.compare(Op::equal, name[0], build_.text(values[i], {}), {}),
                  make(Op::block, make(Op::return_, found))));
            }
            body.push_back(
                make(Op::return_, build_.convert(build_.call(Op::to_integer, {}, name[0]), type)));
            return body;
          },
          span);
    default:
      return build_.convert(std::move(text), type);
  }
}

Node Lowering::next_input(TypeId type, Op stated, Span span) {
  if (stated == Op::integer_type && type == kReal) type = kInteger;
  switch (types_.kind(type)) {
    case Kind::integer:
      return build_.call(Op::read_integer, span);
    case Kind::real:
      return build_.call(Op::read_real, span);
    case Kind::boolean:
      return build_.call(Op::read_boolean, span);
    case Kind::character:
      return build_.call(Op::read_character, span);
    case Kind::text:
    case Kind::bytes:
      break;
    default:
      return parsed(build_.call(Op::read_word, span), type);
  }
  if (stated == Op::integer_type || stated == Op::real_type)
    return next_input(stated == Op::real_type ? kReal : kInteger, stated, span);
  if (stated == Op::word_type || stated == Op::line_type)
    return build_.call(stated == Op::word_type ? Op::read_word : Op::read_line, span);
  // Outside the exams, values that one line asks for may be typed on one line.
  const Nodes& code = unit_.reading(span.line).code;
  const auto is_read = [](const Node& node) { return node.is(Op::read); };
  const bool several =
      !unit_.is_exam() && (std::ranges::count_if(code, is_read) > 1 || code[0].is(Op::read_each));
  const auto reads_a_string = [&](int line) {
    if (line < 0 || line >= std::ssize(unit_.listing.lines) ||
        unit_.choices.readings[line] == kNoReading)
      return false;
    const Nodes& other = unit_.reading(line).code;
    return other.size() == 1 && other[0].is(Op::read) && other[0].operands.back().is(Op::text_type);
  };
  // So may those of `read string s` and `read string t`, one under the other.
  const bool paired = !unit_.is_exam() && stated == Op::text_type &&
                      (reads_a_string(span.line - 1) || reads_a_string(span.line + 1));
  const bool takes_line = !several && (seeks_spaces_ || (unit_.semantics.reads_lines && !paired));
  const float cost = paired && !seeks_spaces_ ? kClose : kRemote;
  return build_.call(
      unit_.fork(span, Fork::word_or_line, cost, false, takes_line) ? Op::read_line : Op::read_word,
      span);
}

void Lowering::read(Node place, Op stated, Nodes& out) {
  const Span span = place.span;
  const TypeId type = place.type;
  const bool is_c_text = build_.is_c_text(type);
  if (ir::is_container(kind(place)) && !is_c_text) {
    const Node& root = root_of(place);
    const bool has_size = kind(place) == Kind::list && root.is(Op::variable) &&
                          unit_.facts[root.id].slot >= 0 &&
                          unit_.slots[unit_.facts[root.id].slot].has(kAllocated);
    Node body = at(span, {Op::block});
    if (has_size) {
      const Node item = build_.new_variable("item", types_.item(type), span);
      read(item, stated == Op::line_type ? stated : Op::word_type, body.operands);
      out.push_back(at(span, make(Op::each_loop, item, std::move(place), std::move(body))));
      out.back().number = 1;
      return;
    }
    body.operands.push_back(build_.call(Op::append, span, std::move(place),
                                        next_input(types_.item(type), Op::word_type, span)));
    return out.push_back(
        at(span, make(Op::while_loop, build_.call(Op::more_input, span), std::move(body))));
  }
  if (!ir::is_plain(kind(place)) && kind(place) != Kind::enumeration && !is_c_text)
    return void(build_.fault(place, kNothing, "cannot be read in"));
  if (!is_cpp() || is_c_text)
    return out.push_back(
        build_.assign(std::move(place), next_input(is_c_text ? kBytes : type, stated, span), span));
  if (type == kBytes &&
      (stated == Op::line_type ||
       (stated != Op::word_type && unit_.fork(span, Fork::word_or_line, kRemote)))) {
    out.push_back(build_.call(Op::skip_space, span));
    return out.push_back(build_.call(Op::get_line, span, std::move(place)));
  }
  Node written = at(span, make(Op::input, make(Op::it, std::move(place))));
  Node made = stream_input(written, true);
  if (out.empty() || !out.back().is(Op::input) || out.back().span.line != span.line ||
      !made.is(Op::input))
    return out.push_back(std::move(made));
  out.back().operands.push_back(std::move(made[0]));
}

Node Lowering::user_input(Node& node) {
  const Span span = node.span;
  const TypeId type = type_of(node.type);
  Node next = next_input(type, Op::any_type, span);
  if (node.size() == 0) return next;
  const bool waits = node[0].is(Op::text) && node[0].text.ends_with(' ');
  Node prompt = build_.convert(build_.show(value(node[0])), build_.text_type());
  if (!waits) prompt = build_.call(Op::concat, span, std::move(prompt), build_.text("\n", span));
  return build_.call_own(
      "ask", type, nodes_of(std::move(prompt)), {"prompt"},
      [&](const Nodes& parameters) {
        return Nodes{{Op::output, parameters}, make(Op::return_, std::move(next))};
      },
      span);
}

// C++'s `cin >> a >> b`.
Node Lowering::stream_input(Node& node, bool is_statement) {
  const Span span = node.span;
  std::optional<Node> all;
  const auto then = [&](Node next) {
    if (all && all->is(Op::input) && next.is(Op::input))
      return all->operands.push_back(std::move(next[0]));
    const TypeId type = next.type;
    all = !all ? std::move(next)
               : typed(is_statement ? Op::sequence : Op::and_, type, span, std::move(*all),
                       std::move(next));
  };
  for (Node& written : node.operands) {
    // Into a C string, from its second character on.
    const bool is_offset = written.is(Op::add) && written[1].is(Op::integer);
    Node target = place(is_offset ? written[0] : written);
    const TypeId type = target.type;
    const bool is_c_text = build_.is_c_text(type);
    if (!is_offset && (type == kInteger || type == kReal || type == kByte || type == kBytes) &&
        is_place(target)) {
      then(typed(Op::input, kBoolean, span, std::move(target)));
      continue;
    }
    if (build_.is_foreign(target) || target.is(Op::foreign)) {
      then(build_.foreign_operation(Op::input, nodes_of(std::move(target)), span));
      continue;
    }
    if (!is_c_text && (is_offset || !ir::is_plain(kind(target)))) {
      then(build_.fault(target, kBoolean, "cannot be read in"));
      continue;
    }
    Node next = next_input(is_c_text                      ? kBytes
                           : type == kBoolean && is_cpp() ? kInteger
                                                          : type,
                           Op::word_type, span);
    if (is_offset)
      next = build_.call(
          Op::concat, span,
          build_.text(std::string(std::clamp<std::int64_t>(written[1].number, 0, 100), ' '), span),
          std::move(next));
    Node store = build_.assign(std::move(target), std::move(next), span);
    then(is_statement ? std::move(store)
                      : typed(Op::and_, kBoolean, span, build_.call(Op::more_input, span),
                              typed(Op::sequence, kBoolean, span, std::move(store),
                                    at(span, ir::make_boolean(true)))));
  }
  if (all->is(Op::foreign) && is_statement) all->number = 1;
  return std::move(*all);
}

}  // namespace nlpt::sema
