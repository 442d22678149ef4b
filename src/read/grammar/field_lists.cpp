#include "grammar/field_lists.h"

#include <algorithm>
#include <map>

#include "grammar/parsed_blocks.h"

namespace nlpt::grammar {
namespace {

using ir::Op;

const ir::Node* last_on(const ParsedLine& line) {
  return line.parse ? last_of(line.parse->code) : nullptr;
}

bool is_type(const ir::Node& node) { return node.is(Op::record) || node.is(Op::class_); }

bool lists_fields(const ir::Node& node) { return node.is(Op::within) && is_type(node[0]); }

ir::Node spanning(ir::Node node, ir::Span span) {
  ir::for_each_node(node, [&](ir::Node& part) { part.span = span; });
  return node;
}

class FieldLists {
 public:
  explicit FieldLists(std::vector<ParsedLine>& lines) : lines_(lines) {}

  void run() {
    for (std::size_t i = 0; i < lines_.size(); ++i) learn(i);
    for (ParsedLine& line : lines_)
      for_each_node_of(line, [&](ir::Node& node) { name_record(node); });
    if (ir::Nodes* first = opening_code(lines_))
      first->insert(first->begin(), unnamed_.begin(), unnamed_.end());
  }

 private:
  void learn(std::size_t index) {
    ParsedLine& line = lines_[index];
    if (!line.parse) return;
    ir::Node& statement = line.parse->code.back();
    const ir::Node* owner = line.parent >= 0 ? last_on(lines_[line.parent]) : nullptr;
    if (owner != nullptr && owner->is(Op::record)) add_fields((*owner)[0].text, statement);
    if (!lists_fields(statement)) return;
    const std::string name = statement[0][0].text;
    if (statement[0].size() == 2) fields_[name] = ir::Nodes(fields_[statement[0][1].text]);
    for (const ir::Node& field : statement.operands) add_fields(name, field);
    if (statement[0].is(Op::class_) && !has_constructor(index)) {
      statement.operands.insert(statement.operands.end() - 1,
                                spanning(constructor(fields_[name]), statement.span));
    }
  }

  void add_fields(const std::string& owner, const ir::Node& declaration) {
    for (std::size_t i = 1; declaration.is(Op::declare) && i < declaration.size(); ++i)
      fields_[owner].push_back(ir::make(Op::declare, declaration[0], declaration[i]));
  }

  bool has_constructor(std::size_t owner) const {
    return std::ranges::any_of(lines_, [&](const ParsedLine& line) {
      const ir::Node* last = line.parent == static_cast<int>(owner) ? last_on(line) : nullptr;
      return last != nullptr && last->is(Op::function) && (*last)[1].text == "new";
    });
  }

  static ir::Node constructor(const ir::Nodes& fields) {
    ir::Node made =
        ir::make(Op::within, ir::make(Op::function, ir::Node{Op::any_type}, ir::make_name("new")));
    for (const ir::Node& field : fields) {
      made[0].operands.push_back(ir::make(Op::parameter, ir::Node{Op::unsaid}, field[0], field[1]));
      made.operands.push_back(
          ir::make(Op::assign, ir::make(Op::member, ir::make_name("this"), field[1]), field[1]));
    }
    return made;
  }

  void name_record(ir::Node& braces) {
    if (!braces.is(Op::braces) || braces.size() == 0 || !braces[0].is(Op::initial)) return;
    const auto value_for = [&](const ir::Node& field) {
      return std::ranges::find_if(
          braces.operands, [&](const ir::Node& given) { return given[0].text == field[1].text; });
    };
    auto record = std::ranges::find_if(fields_, [&](const auto& entry) {
      return entry.second.size() == braces.size() &&
             std::ranges::none_of(entry.second, [&](const ir::Node& field) {
               return value_for(field) == braces.operands.end();
             });
    });
    if (record == fields_.end()) record = fields_.find(define_record(braces));
    ir::Node made = spanning(ir::make(Op::construct, ir::make_name(record->first)), braces.span);
    for (const ir::Node& field : record->second) made.operands.push_back((*value_for(field))[1]);
    braces = std::move(made);
  }

  std::string define_record(const ir::Node& braces) {
    std::string name = "Fields";
    for (const ir::Node& given : braces.operands) name += "_" + given[0].text;
    ir::Nodes& fields = fields_[name] = {};
    for (const ir::Node& given : braces.operands)
      fields.push_back(ir::make(Op::declare, ir::Node{Op::any_type}, given[0]));
    ir::Node definition = ir::make(Op::within, ir::make(Op::record, ir::make_name(name)));
    definition.operands.insert(definition.operands.end(), fields.begin(), fields.end());
    unnamed_.push_back(spanning(std::move(definition), {}));
    return name;
  }

  std::vector<ParsedLine>& lines_;
  std::map<std::string, ir::Nodes> fields_;  // A declaration for each field of a type, in order.
  ir::Nodes unnamed_;                        // Records that the text uses and does not define.
};

}  // namespace

void settle_field_lists(std::vector<ParsedLine>& lines) { FieldLists(lines).run(); }

}  // namespace nlpt::grammar
