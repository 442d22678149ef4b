// Prints, and what is written to files.
#include <algorithm>
#include <cctype>

#include "sema/lowering.h"
#include "text/words.h"

namespace nlpt::sema {
namespace {

bool is_text(const Node& node) { return node.is(Op::text) || node.is(Op::character); }

bool is_spaced(const Node& item, bool at_end) {
  return is_text(item) && !item.text.empty() &&
         std::isspace(static_cast<unsigned char>(at_end ? item.text.back() : item.text[0])) != 0;
}

bool ends_in_word(const Node& item) {
  return is_text(item) && item.text.size() > 1 &&
         (std::isalpha(static_cast<unsigned char>(item.text.back())) != 0 ||
          item.text.back() == ':');
}

bool starts_with_word(const Node& item, bool may_be_capital) {
  return is_text(item) && (item.text.size() > 2 || item.text == "is") &&
         std::isalpha(static_cast<unsigned char>(item.text[0])) != 0 &&
         std::islower(static_cast<unsigned char>(item.text[may_be_capital ? 1 : 0])) != 0;
}

// `"a" + b` is printed piece by piece.
void flatten(Node node, Nodes& pieces) {
  const bool joins =
      node.is(Op::concat) && (node.type == kText || node.type == kBytes) && !has_effect(node);
  const bool only_converts =
      (node.is(Op::cast) && (node.type == kText || node.type == kBytes)) ||
      (node.is(Op::to_text) && (node[0].type == kInteger || node[0].type == kByte));
  if (!joins && !only_converts) return pieces.push_back(std::move(node));
  for (Node& part : node.operands) flatten(std::move(part), pieces);
}

}  // namespace

void Lowering::add_pieces(Node& item, Nodes& pieces) {
  const Span span = item.span;
  // A person who writes `"Next year: " + age + 1` means a sum, though few languages do.
  if (is_sum_after_text(item) && unit_.slots.kind(item[0].type) == Kind::text &&
      ir::is_number(unit_.slots.kind(item[0][1].type)) &&
      !unit_.fork(span, Fork::sum_in_text, kClose)) {
    add_pieces(item[0][0], pieces);
    return flatten(build_.show(build_.call(Op::add, span, value(item[0][1]), value(item[1]))),
                   pieces);
  }
  if (!is_cpp() && unit_.slots[item.type].has(kOnceTruth))
    unit_.guess(span, 0, "it may be a number or a truth value, which is printed as 1 or 0");
  const bool is_power = item.is(Op::power);
  const bool is_extended = unit_.slots.has_within(item.type, kInfinite);
  Node shown = value(item);
  build_.shows_infinity = is_extended;
  // Whether a power is whole turns on its exponent's sign.
  if (is_power && shown.is(Op::power) && !shown[1].is(Op::integer) && !has_effect(shown) &&
      !is_cpp()) {
    Node negative = build_.compare(Op::less, shown[1], at(span, ir::make_integer(0)), span);
    Node fraction = build_.show(build_.convert(shown, kReal));
    shown = typed(Op::choose, kText, span, std::move(negative), std::move(fraction),
                  build_.show(std::move(shown)));
  }
  const bool stays = build_.is_foreign(shown) || (shown.type == kReal && formats_output_);
  if (is_cpp() && !stays && !ir::is_plain(kind(shown)) && types_.item(shown.type) != kByte &&
      !unit_.reading(span.line).from_grammar)
    shown = build_.fault(shown, kBytes, "cannot be printed");
  stays || (shown.type == kInteger && !build_.shows_infinity) || shown.type == kByte
      ? pieces.push_back(std::move(shown))
      : flatten(build_.show(std::move(shown)), pieces);
  build_.shows_infinity = false;
}

Nodes Lowering::pieces(std::span<Node> items, const Node* separator) {
  Nodes all;
  for (Node& item : items) {
    const Span span = item.span;
    Nodes next;
    if (separator != nullptr && items.size() == 1 &&
        ir::is_container(unit_.slots.kind(item.type)) && !(is_cpp() && separator->text.empty())) {
      const bool is_extended = unit_.slots.has_within(item.type, kInfinite);
      Node whole = value(item);
      build_.shows_infinity = is_extended;
      next.push_back(build_.show_items(std::move(whole), *separator));
      build_.shows_infinity = false;
    } else {
      add_pieces(item, next);
    }
    if (!all.empty() && separator != nullptr) {
      if (next[0].text != "!" || !is_text(next[0]) || separator->text != " ")
        all.push_back(*separator);
    } else if (!all.empty() && !is_spaced(all.back(), true) && !is_spaced(next[0], false)) {
      // Two values need a space between them, and a literal brings its own.
      const bool bare = !is_text(all.back()) && !is_text(next[0]);
      const bool worded =
          !bare && !spaces_its_text_ &&
          (ends_in_word(all.back()) || starts_with_word(next[0], !is_cpp() && !unit_.is_exam()));
      const bool close = worded && !unit_.is_exam();
      if (unit_.fork(span, Fork::space, close ? kClose : kRemote, false,
                     (bare || worded) && unit_.semantics.spaces_values))
        all.push_back(build_.text(" ", span));
    }
    std::ranges::move(next, std::back_inserter(all));
  }
  std::erase_if(all, [](const Node& piece) { return is_text(piece) && piece.text.empty(); });
  return all;
}

// By name, so that a method counts with those that override it.
void Lowering::find_talkers() {
  std::multimap<std::string, std::string> callers;
  std::vector<std::string> waiting{"ask"};
  for (const ir::Function& function : std::span(program_.functions).subspan(1)) {
    const std::string name = lower_case(function.name);
    for_each_node(function.body, [&](const Node& node) {
      if (node.op >= Op::print && node.op <= Op::user_input) waiting.push_back(name);
      if (node.is(Op::call_function))
        callers.emplace(lower_case(program_.functions[node.id].name), name);
      if (node.is(Op::method)) callers.emplace(lower_case(node[1].text), name);
      if (node.is(Op::construct)) callers.emplace("new", name);
    });
  }
  while (!waiting.empty()) {
    const auto [talker, is_new] = talkers_.insert(std::move(waiting.back()));
    waiting.pop_back();
    for (auto [next, end] = callers.equal_range(*talker); is_new && next != end; ++next)
      waiting.push_back(next->second);
  }
}

void Lowering::output(Nodes pieces, Span span, Nodes& out) {
  // Every value is worked out before any is printed.
  const auto talks = [&](const Node& node) {
    return node.op >= Op::new_object && node.op <= Op::call_method && node.id >= 0 &&
           talkers_.contains(lower_case(program_.functions[node.id].name));
  };
  if (!is_cpp() && std::ranges::any_of(pieces, [&](const Node& piece) {
        return &piece != pieces.data() && any_node(piece, talks);
      })) {
    for (Node& piece : pieces) {
      if (is_text(piece)) continue;
      const Node kept = build_.new_variable("value", piece.type, span);
      out.push_back(build_.define(kept, std::exchange(piece, kept)));
    }
  }
  const std::size_t before = out.size();
  for (Node& piece : pieces) {
    if (piece.type == kReal || build_.is_foreign(piece)) {
      out.push_back(build_.foreign_operation(Op::output, nodes_of(std::move(piece)), span));
      out.back().number = 1;
      continue;
    }
    if (out.size() == before || !out.back().is(Op::output)) out.push_back(at(span, {Op::output}));
    out.back().operands.push_back(std::move(piece));
  }
  if (out.size() == before) out.push_back(at(span, {Op::note}));
}

void Lowering::print(Node& node, Nodes& out) {
  const Span span = node.span;
  if (node.is(Op::prompt) && unit_.fork(span, Fork::prompt, kRemote, true))
    return out.push_back(at(span, {Op::note}));
  std::span<Node> items = std::span(node.operands).subspan(node.is(Op::write_to) ? 1 : 0);
  std::optional<Node> separator;
  if (node.is(Op::stream)) separator = build_.text("", span);
  if (items.size() == 1 && items[0].is(Op::separated)) {
    separator = build_.show(value(items[0][0]));
    items = std::span(items[0].operands).subspan(1);
  } else if (items.size() == 1 && items[0].is(Op::words)) {
    separator = build_.text(" ", span);
    items = items[0].operands;
  } else if (items.size() == 1 && items[0].is(Op::tuple)) {
    items = items[0].operands;
  }
  Nodes all = pieces(items, separator ? &*separator : nullptr);
  if (node.is(Op::write_to)) {
    Node line = build_.text("", span);
    for (Node& piece : all)
      line = &piece == all.data()
                 ? build_.show(std::move(piece))
                 : build_.call(Op::concat, span, std::move(line), std::move(piece));
    return out.push_back(build_.call(Op::line_to, span, value(node[0]), std::move(line)));
  }
  const bool ended = !all.empty() && is_text(all.back()) && all.back().text.ends_with('\n');
  const bool waits = node.is(Op::prompt) && (all.empty() || is_spaced(all.back(), true));
  if ((node.is(Op::print) || node.is(Op::prompt)) && !ended && !waits)
    all.push_back(build_.text("\n", span));
  output(std::move(all), span, out);
}

// A record goes to and from a random file field by field.
void Lowering::transfer(const Node& file, Node place, bool stores, Nodes& out) {
  const Span span = file.span;
  const ir::Type type = types_[place.type];
  if (type.kind == Kind::record) {
    for (int i = 0; i < std::ssize(program_.records[type.definition].fields); ++i)
      transfer(file, build_.field(place, i), stores, out);
  } else if (type.kind == Kind::list) {
    const Node i = build_.new_variable("i", kInteger, span);
    Node last = shifted(build_.call(Op::length, span, place), type.first - 1);
    Node body = at(span, {Op::block});
    transfer(file, typed(Op::index, type.parts[0], span, std::move(place), i), stores,
             body.operands);
    out.push_back(at(span, make(Op::count_loop, i, at(span, ir::make_integer(type.first)),
                                std::move(last), at(span, ir::make_integer(1)), std::move(body))));
  } else if (!ir::is_plain(type.kind) && type.kind != Kind::enumeration) {
    build_.fault(place, kNothing, "cannot be kept in a file");
  } else if (stores) {
    if (type.kind == Kind::enumeration || type.kind == Kind::date)
      place = type.kind == Kind::date ? build_.show(std::move(place))
                                      : build_.convert(std::move(place), kInteger);
    out.push_back(build_.call(Op::store_field, span, file, build_.show(std::move(place))));
  } else {
    const TypeId as = type.kind == Kind::enumeration ? kInteger : place.type;
    out.push_back(
        build_.assign(std::move(place), parsed(build_.call(Op::load_field, span, file), as), span));
  }
}

void Lowering::records(Node& node, Nodes& out) {
  const Span span = node.span;
  const Node file = at(span, build_.convert(value(node[0]), kText));
  if (node.is(Op::get_record)) out.push_back(build_.call(Op::load_record, span, file));
  for (Node& written : std::span(node.operands).subspan(1)) {
    Node target = place(written);
    const TypeId type = target.type;
    if (node.is(Op::read_from)) {
      out.push_back(build_.assign(std::move(target),
                                  parsed(build_.call(Op::line_from, span, file), type), span));
    } else {
      transfer(file, std::move(target), node.is(Op::put_record), out);
    }
  }
  if (node.is(Op::put_record)) out.push_back(build_.call(Op::store_record, span, file));
}

}  // namespace nlpt::sema
