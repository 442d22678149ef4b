#include "engine/definitions.h"

#include <algorithm>
#include <map>
#include <set>

#include "grammar/names.h"
#include "text/words.h"

namespace nlpt {
namespace {

using ir::Op;

const ir::Node* find_op(const ir::Nodes& code, std::initializer_list<Op> ops) {
  const ir::Node* found = nullptr;
  for (const ir::Node& statement : code) {
    const auto is_wanted = [&](const ir::Node& node) {
      if (std::ranges::count(ops, node.op) > 0) found = &node;
      return found != nullptr;
    };
    if (ir::any_node(statement, is_wanted)) break;
  }
  return found;
}

// Its body is the main program's steps.
bool is_main_header(const ir::Node& header) {
  return header.is(Op::function) && header.size() == 2 &&
         is_one_of(lower_case(header[1].text), {"main", "mainprogram"});
}

int end_of_block(const std::vector<Line>& lines, int index) {
  int end = index + 1;
  while (end < std::ssize(lines) && lines[end].depth > lines[index].depth) ++end;
  return end;
}

// The main program's statements, in order.
class MainProgram {
 public:
  // Whether `code` only declares things or gives them their first values.
  bool declares(const ir::Nodes& code) const {
    return std::ranges::all_of(code, [&](const ir::Node& statement) {
      const bool starts = statement.is(Op::assign) && statement[0].is(Op::name) &&
                          !assigned_.contains(lower_case(statement[0].text));
      const bool states = statement.op >= Op::declare && statement.op <= Op::alias;
      return (starts || states) &&
             !ir::any_node(statement, [&](const ir::Node& node) { return needs_a_step(node); });
    });
  }

  // Gives the names that it declares or sets.
  std::vector<std::string> pass(const ir::Nodes& code, bool is_step) {
    std::vector<std::string> names;
    for (const ir::Node& statement : code) {
      if (statement.is(Op::alias) || statement.is(Op::enumeration))
        names.push_back(statement[0].text);
      for (std::string& name : grammar::written_names(statement)) {
        if (is_step) stepped_.insert(lower_case(name));
        if (statement.is(Op::assign)) assigned_.insert(lower_case(name));
        names.push_back(std::move(name));
      }
    }
    return names;
  }

 private:
  // A call, input, an operation on a file (ops.inc lists those last), or a value that a step sets.
  bool needs_a_step(const ir::Node& node) const {
    return node.is(Op::call) || node.is(Op::method) || node.is(Op::user_input) ||
           node.op >= Op::read_integer ||
           (node.is(Op::name) && stepped_.contains(lower_case(node.text)));
  }

  std::set<std::string> assigned_;
  std::set<std::string> stepped_;  // Set by a line that is not run.
};

}  // namespace

std::vector<Definition> definitions_of(const Listing& listing) {
  const std::vector<Line>& lines = listing.lines;
  std::vector<Definition> definitions;
  const ir::Nodes unread{{Op::missing}};
  MainProgram main;
  int steps_end = 0;  // Of the block of the latest step.
  for (int index = 0; index < std::ssize(lines); ++index) {
    if (lines[index].is_comment()) continue;
    const ir::Nodes& best = lines[index].readings.empty() ? unread : lines[index].readings[0].code;
    const int end = end_of_block(lines, index);
    const ir::Node* header = find_op(best, {Op::function, Op::record, Op::class_, Op::scope});
    if (header == nullptr) {
      const bool is_step = index < steps_end || lines[index].opens_block || !main.declares(best);
      std::vector<std::string> names = main.pass(best, is_step);
      if (!is_step) definitions.push_back({index, end, std::move(names)});
      steps_end = std::max(steps_end, end);
    } else if (!header->is(Op::scope) && !is_main_header(*header)) {
      const bool is_function = header->is(Op::function);
      definitions.push_back(
          {index, end, {(*header)[is_function ? 1 : 0].text}, is_function ? header : nullptr});
      index = end - 1;
    }
  }
  return definitions;
}

std::vector<Definition> used_by(const ir::Nodes& code, const std::vector<Definition>& definitions,
                                const Listing& listing) {
  std::multimap<std::string, int> unmet;
  for (int index = 0; index < std::ssize(definitions); ++index) {
    for (const std::string& name : definitions[index].names) unmet.emplace(lower_case(name), index);
  }
  std::set<int> used;
  std::vector<int> waiting;
  const auto meet = [&](const ir::Node& node) {
    const auto [first, last] = unmet.equal_range(lower_case(node.text));
    for (auto entry = first; entry != last; ++entry) {
      if (used.insert(entry->second).second) waiting.push_back(entry->second);
    }
    unmet.erase(first, last);
  };
  for (const ir::Node& statement : code) ir::for_each_node(statement, meet);
  while (!waiting.empty()) {
    const Definition& next = definitions[waiting.back()];
    waiting.pop_back();
    for (int line = next.begin; line < next.end; ++line) {
      for (const Reading& reading : listing.lines[line].readings) {
        for (const ir::Node& statement : reading.code) ir::for_each_node(statement, meet);
      }
    }
  }
  std::vector<Definition> found;
  found.reserve(used.size());
  for (const int index : used) found.push_back(definitions[index]);
  return found;
}

}  // namespace nlpt
