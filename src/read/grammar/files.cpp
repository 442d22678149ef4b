#include "grammar/files.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "grammar/parsed_blocks.h"
#include "grammar/tokens.h"
#include "text/words.h"

namespace nlpt::grammar {
namespace {

using ir::Op;

// Names in the rules that no program can have.
constexpr std::string_view kTheFile = "the.file";
constexpr std::string_view kLoopsFile = "loop.file";

bool reads_file(const ir::Node& node) {
  return node.is(Op::read_from) || node.is(Op::line_from) || node.is(Op::end_of_file);
}

bool writes_file(const ir::Node& node) { return node.is(Op::write_to) || node.is(Op::line_to); }

bool opens_file(const ir::Node& node) { return node.is(Op::open_file) || node.is(Op::open_handle); }

class OpenFiles {
 public:
  void visit(ir::Node& node) {
    if (node.is(Op::open_file)) open(node[0], node[1].text);
    if (node.is(Op::assign) && node[1].is(Op::open_handle) && node[0].text != kLoopsFile)
      open(node[0], node[1][1].text);
    if (node.size() == 0 || !node[0].is(Op::name) || node[0].text != kTheFile) return;
    const auto suits = [&](const File& file) {
      if (node.is(Op::close_file)) return !file.closed;
      return file.mode == "both" || (file.mode == "read") != writes_file(node);
    };
    auto found = std::ranges::find_if(files_.rbegin(), files_.rend(), suits);
    if (found == files_.rend()) found = files_.rbegin();
    if (found == files_.rend()) {
      node = ir::make(Op::unsupported, ir::make_text("a file that no line above names"));
      return;
    }
    found->closed |= node.is(Op::close_file);
    const ir::Span span = node[0].span;
    node[0] = found->name;
    ir::for_each_node(node[0], [&](ir::Node& part) { part.span = span; });
    if (node.is(Op::open_file)) open(node[0], node[1].text);
  }

 private:
  struct File {
    ir::Node name;
    std::string mode;
    bool closed = false;
  };

  void open(const ir::Node& name, const std::string& mode) {
    if (name.text != kTheFile) files_.push_back({name, mode});
  }

  std::vector<File> files_;
};

// A loop over a file's lines has a handle of its own, named for any variable.
void name_loops_file(ParsedLine& line) {
  std::string name = "whole_file_source";
  for_each_node_of(line, [&](const ir::Node& node) {
    if (node.is(Op::read_from) && node[0].text == kLoopsFile) name = node[1].text + "_source";
  });
  for_each_node_of(line, [&](ir::Node& node) {
    if (node.is(Op::name) && node.text == kLoopsFile) node.text = name;
  });
}

}  // namespace

bool is_about_a_file(const std::vector<Token>& tokens, const Names& names) {
  const std::string verb = lower_case(tokens[0].text);
  if (names.routines.contains(tokens[0].text) || names.variables.contains(tokens[0].text))
    return names.handles.contains(tokens[0].text) && tokens.size() > 1 && tokens[1].text == ".";
  if (tokens.size() > 1 && is_one_of(tokens[1].text, {"[", "."})) return false;
  if ((verb.size() > 4 && (verb.ends_with("file") || verb.starts_with("file"))) ||
      is_one_of(verb, {"open", "close", "getrecord", "putrecord"})) {
    return true;
  }
  bool directed = false;  // A preposition is waiting for its noun.
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const std::string word = lower_case(tokens[i].text);
    const bool is_object = i + 1 < tokens.size() && is_one_of(verb, {"read", "write"}) &&
                           (i == 1 || (i == 2 && is_one_of(tokens[1].text, {"(", "#"})));
    const bool is_noun =
        word == "file" && (i + 1 == tokens.size() || lower_case(tokens[i + 1].text) != "name");
    const bool is_file = names_a_file(tokens[i]) || names.handles.contains(tokens[i].text);
    if ((directed && is_noun) || ((directed || is_object) && is_file)) return true;
    directed = is_one_of(word, {"from", "to", "onto", "in", "of"}) ||
               (word == "into" && verb != "read" && verb != "input") ||
               (directed && tokens[i].kind == TokenKind::word &&
                !names.variables.contains(tokens[i].text));
  }
  return false;
}

bool mistakes_file(const ir::Nodes& code) {
  const auto uses_console = [](const ir::Node& node) {
    constexpr std::array kOps{Op::print, Op::write,     Op::stream,     Op::prompt,
                              Op::read,  Op::read_each, Op::read_array, Op::user_input,
                              Op::input, Op::get_line,  Op::get_byte,   Op::more_input};
    return std::ranges::find(kOps, node.op) != kOps.end();
  };
  const auto uses_file = [](const ir::Node& node) {
    return reads_file(node) || writes_file(node) || opens_file(node);
  };
  return has(code, uses_console) && !has(code, uses_file);
}

void settle_files(std::vector<ParsedLine>& lines) {
  OpenFiles files;
  bool opens = false;
  std::map<std::string, std::set<bool>> uses;  // Whether each named file is written, or read.
  for (ParsedLine& line : lines) {
    for_each_node_of(line, [&](ir::Node& node) {
      files.visit(node);
      opens |= node.is(Op::open_file);
      if ((reads_file(node) || writes_file(node)) && node[0].is(Op::text))
        uses[node[0].text].insert(writes_file(node));
    });
    name_loops_file(line);
  }
  ir::Nodes* first = opening_code(lines);
  if (opens || first == nullptr) return;
  for (const auto& [name, ways] : uses) {
    const char* mode = ways.size() > 1 ? "both" : ways.contains(true) ? "write" : "read";
    first->insert(first->begin(),
                  ir::make(Op::open_file, ir::make_text(name), ir::make_text(mode)));
  }
}

}  // namespace nlpt::grammar
