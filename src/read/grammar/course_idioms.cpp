#include "grammar/course_idioms.h"

#include <map>
#include <set>

#include "grammar/parsed_blocks.h"
#include "grammar/tokens.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Op;

// The line's last statement, if it is of that kind.
const ir::Node* sole(const ParsedLine& line, Op op) {
  return line.parse && line.parse->code.back().is(op) ? &line.parse->code.back() : nullptr;
}

// The names that the reads at the end of a block set, following a call that stands last.
std::set<std::string> last_reads(const std::vector<ParsedLine>& lines,
                                 const std::vector<int>& last_children,
                                 const std::map<std::string, int>& routines, int header) {
  constexpr int kMostCalls = 4;
  std::set<std::string> names;
  int calls = 0;
  for (int at = last_children[header]; at >= 0;) {
    const ParsedLine& line = lines[at];
    const ir::Node* call = sole(line, Op::call);
    if (call != nullptr && names.empty() && routines.contains((*call)[0].text) &&
        ++calls <= kMostCalls) {
      at = last_children[routines.at((*call)[0].text)];
      continue;
    }
    if (sole(line, Op::read) != nullptr) {
      for (const ir::Node& statement : line.parse->code) {
        if (statement.is(Op::read)) names.insert(statement[0].text);
      }
    } else if (sole(line, Op::return_) == nullptr) {
      break;
    }
    // A turn that only reads has nothing to do with what was read before it.
    if (line.previous < 0 && calls == 0) return {};
    at = line.previous;
  }
  return names;
}

bool is_test(const ir::Node& node) {
  return node.is(Op::is) || node.is(Op::compare) || node.is(Op::not_) || ir::is_comparison(node.op);
}

// What follows the verb in `span`, as words and variables, if it has an `is` and no sign.
std::optional<ir::Node> as_sentence(const std::vector<Token>& tokens, ir::Span span,
                                    const Names& names) {
  ir::Node words{.op = Op::words, .span = span};
  bool has_verb = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.span.begin <= span.begin || token.span.end > span.end) continue;
    if (token.kind == TokenKind::symbol || token.is_literal()) return std::nullopt;
    const bool is_article = has_verb && token.text == "a" && token.span.end < span.end;
    has_verb |= is_one_of(lower_case(token.text), {"is", "are"});
    words.operands.push_back(names.variables.contains(token.text) && !is_article
                                 ? ir::make_name(token.text)
                                 : ir::make_text(token.text));
    words.operands.back().span = span;
  }
  return has_verb ? std::optional(std::move(words)) : std::nullopt;
}

// `sizes` are the constants so far.
void cut_into_rows(ir::Node& initial, const std::map<std::string, std::int64_t>& sizes) {
  ir::Node& values = initial[1];
  const ir::Node& table = initial[0];
  if (!values.is(Op::list) || !table.is(Op::index) ||
      (table.size() != 3 && !table[0].is(Op::index)) ||
      !std::ranges::all_of(values.operands,
                           [](const ir::Node& value) { return ir::is_literal(value.op); })) {
    return;
  }
  const ir::Node& size = table.operands.back();
  const std::int64_t width = size.is(Op::integer)                             ? size.number
                             : size.is(Op::name) && sizes.contains(size.text) ? sizes.at(size.text)
                                                                              : 0;
  if (width <= 0 || std::ssize(values.operands) % width != 0) return;
  ir::Nodes rows;
  for (auto first = values.operands.begin(); first != values.operands.end(); first += width)
    rows.push_back({.op = Op::list, .operands = {first, first + width}, .span = values.span});
  values.operands = std::move(rows);
}

}  // namespace

void settle_arrays(std::vector<ParsedLine>& lines) {
  std::set<std::string> lists;
  std::map<std::string, std::int64_t> sizes;
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](ir::Node& node) {
      if (node.is(Op::declare) && node.size() == 2 && node[0].is(Op::list_of))
        lists.insert(node[1].text);
      if (node.is(Op::constant) && node[1].is(Op::integer)) sizes[node[0].text] = node[1].number;
      if (node.is(Op::initial)) cut_into_rows(node, sizes);
      if (node.is(Op::assign) && node[0].is(Op::member) && node[0][1].text == "size" &&
          node[0][0].is(Op::name) && lists.contains(node[0][0].text))
        node = filled("resize($1, $2)", node.span, {node[0][0], node[1]});
    });
  }
}

void settle_quoted_names(std::vector<ParsedLine>& lines) {
  std::map<std::string, int> uses;                // Less the times that it is set or declared.
  std::map<std::string, std::string> worked_out;  // By its spelling in lower case.
  for (ParsedLine& line : lines) {
    if (!line.tokens.empty() && !line.parse) return;
    for_each_node_of(line, [&](const ir::Node& node) {
      if (node.is(Op::name)) ++uses[node.text];
      if (node.is(Op::declare)) {
        for (const std::string& name : written_names(node)) --uses[name];
      }
      if (!node.is(Op::assign) || !node[0].is(Op::name)) return;
      --uses[node[0].text];
      if (!ir::is_literal(node[1].op)) worked_out[lower_case(node[0].text)] = node[0].text;
    });
  }
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](ir::Node& node) {
      if (!node.is(Op::print) || node.size() != 1 || !node[0].is(Op::text)) return;
      const auto found = worked_out.find(lower_case(node[0].text));
      if (found == worked_out.end() || uses[found->second] > 0) return;
      node[0] = {.op = Op::name, .text = found->second, .span = node[0].span};
      line.parse->doubt = "'" + found->second + "' is taken as the variable, despite its quotes";
    });
  }
}

void settle_file_modes(std::vector<ParsedLine>& lines) {
  std::map<std::string, std::string> modes;
  for (ParsedLine& line : lines) {
    const std::string type = lower_at(line.tokens, 1);
    if (line.parse && is_one_of(type, {"inputfile", "outputfile"})) {
      const bool appends = lower_at(line.tokens, 2) == "appendmode";
      for (const std::string& name : written_names(line.parse->code[0]))
        modes[name] = type == "inputfile" ? "read" : appends ? "append" : "write";
    }
    for_each_node_of(line, [&](ir::Node& node) {
      if (node.is(Op::assign) && node[1].is(Op::open_handle) && node[1][1].text == "both" &&
          modes.contains(node[0].text))
        node[1][1].text = modes[node[0].text];
    });
  }
}

void settle_messages(std::vector<ParsedLine>& lines, const Names& names) {
  for (ParsedLine& line : lines) {
    if (!is_branch_line(line) && (line.parent < 0 || !is_branch_line(lines[line.parent]))) continue;
    for_each_node_of(line, [&](ir::Node& node) {
      if (!node.is(Op::print) || node.size() != 1) return;
      const bool starts_with_a = node[0].is(Op::text) && node[0].text.starts_with("a is ");
      if (!starts_with_a && !is_test(node[0])) return;
      if (std::optional<ir::Node> words = as_sentence(line.tokens, node.span, names))
        node[0] = std::move(*words);
    });
  }
}

void settle_jumps_to_the_end(std::vector<ParsedLine>& lines, const Outline& outline) {
  std::set<std::string> labels(outline.closing_steps.begin(), outline.closing_steps.end());
  for (const OutlineLine& line : outline.lines) labels.insert(line.steps.begin(), line.steps.end());
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](ir::Node& node) {
      if (node.is(Op::go_to) && node.size() == 1 && !labels.contains(node[0].text) &&
          is_one_of(lower_case(node[0].text), {"end", "stop", "exit"}))
        node = filled("stop", node.span, {});
    });
  }
}

void settle_priming_reads(std::vector<ParsedLine>& lines) {
  std::vector<int> last_children(lines.size(), -1);
  std::map<std::string, int> routines;
  ir::Nodes* start = opening_code(lines);
  if (start == nullptr) return;
  for (int i = 0; i < std::ssize(lines); ++i) {
    if (!lines[i].parse) continue;
    if (lines[i].parent >= 0) last_children[lines[i].parent] = i;
    if (const ir::Node* function = sole(lines[i], Op::function)) routines[(*function)[1].text] = i;
  }
  std::set<std::string> primed;
  for (int i = 0; i < std::ssize(lines); ++i) {
    if (sole(lines[i], Op::while_) == nullptr || !line_has_op(lines[i], Op::more_input)) continue;
    std::set<std::string> names = last_reads(lines, last_children, routines, i);
    names.erase("");
    if (names.empty()) continue;
    primed.merge(names);
    for_each_node_of(lines[i], [](ir::Node& node) {
      if (node.is(Op::more_input)) node = filled("@has_input", node.span, {});
    });
  }
  if (primed.empty()) return;
  for (ParsedLine& line : lines) {
    const ir::Node* read = sole(line, Op::read);
    if (read == nullptr || !primed.contains((*read)[0].text)) continue;
    const ir::Span span = read->span;
    ir::Node guarded = filled("within(if(@has_input))", span, {});
    std::ranges::move(line.parse->code, std::back_inserter(guarded.operands));
    line.parse->code = {filled("assign(@has_input, more_input)", span, {}), std::move(guarded)};
  }
  start->insert(start->begin(), filled("declare(boolean_type, initial(@has_input, true))",
                                       start->front().span, {}));
}

}  // namespace nlpt::grammar
