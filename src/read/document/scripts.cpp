#include "document/scripts.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <string>
#include <vector>

#include "document/line_edits.h"
#include "text/lexer.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::string_view kScriptMarks = "\x02\x03\x04";  // The three of scripts.h.

struct Script {
  std::size_t begin = 0;  // Of the mark that opens it.
  std::size_t end = 0;    // Of the mark that ends it.
  bool is_raised = false;
  std::string_view base;  // The name before it, if there is one.
  std::string_view text;
};

bool is_name_byte(unsigned char c) { return std::isalnum(c) != 0 || c == '_'; }

bool is_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_one_word(std::string_view text) { return std::ranges::all_of(text, is_name_byte); }

// The bytes of the word that `text` ends with. A Greek letter takes two.
std::size_t last_word_size(std::string_view text) {
  if (text.size() > 1 && (text[text.size() - 2] & 0xFE) == 0xCE) return 2;
  return std::find_if_not(text.rbegin(), text.rend(), is_name_byte) - text.rbegin();
}

// A script that nothing ends runs to the end of the line.
std::vector<Script> find_scripts(std::string_view text) {
  std::vector<Script> scripts;
  std::vector<std::size_t> open;
  for (std::size_t at = text.find_first_of(kScriptMarks); at != text.npos;
       at = text.find_first_of(kScriptMarks, at + 1)) {
    if (text[at] != kEndScript[0]) {
      const std::size_t size = last_word_size(text.substr(0, at));
      open.push_back(scripts.size());
      scripts.push_back(
          {at, text.size(), text[at] == kSuperscript[0], text.substr(at - size, size)});
    } else if (!open.empty()) {
      scripts[open.back()].end = at;
      open.pop_back();
    }
  }
  for (Script& script : scripts)
    script.text = trim(text.substr(script.begin + 1, script.end - script.begin - 1));
  return scripts;
}

class ScriptSpeller {
 public:
  // Every line is shown to find_names, and then to find_arrays, before any is spelt.
  void find_names(std::string_view text) {
    if (text.size() > kMaxLineCharacters) return;
    const std::vector<Token> tokens = lex_pseudocode(text);
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const std::string& word = tokens[i].text;
      const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : std::string_view();
      depth += int{word == kSubscript} - int{word == kEndScript && depth > 0};
      if (tokens[i].kind != TokenKind::word || depth > 0) continue;
      if (next == "[") arrays_.insert(word);
      if (word.size() == 1 || is_one_of(next, {"<-", "=", ":=", "∈", "from"}))
        variables_.insert(word);
    }
  }

  void find_arrays(std::string_view text) {
    for (const Script& script : find_scripts(text)) {
      if (!script.is_raised && varies(script.text)) arrays_.emplace(script.base);
    }
  }

  void spell(PlainLine& line) const {
    const std::string_view text = line.text;
    std::vector<LineEdit> edits;
    for (std::size_t at = 0; (at = text.find_first_of(kScriptMarks, at)) != text.npos; ++at)
      edits.push_back({at, at + 1, ""});
    const auto put = [&](std::size_t at, std::string spelling) {
      const auto edit = std::ranges::lower_bound(edits, at, {}, &LineEdit::begin);
      if (edit == edits.end()) {
        edits.push_back({at, at, std::move(spelling)});
      } else {
        edit->text += spelling;
      }
    };
    for (const Script& script : find_scripts(text)) {
      const auto [open, close] = brackets(script, text);
      put(script.begin, open);
      put(script.end, close);
    }
    apply_edits(line, edits);
    // `x_ij` is `x[i,j]`. brackets() has left a mark before each index that needs a comma after it.
    edits.clear();
    for (std::size_t at = 0; (at = line.text.find(kEndScript, at)) != text.npos; ++at)
      edits.push_back({at, at + 2, std::string{line.text[at + 1], ','}});
    apply_edits(line, edits);
  }

 private:
  bool is_two_indexes(std::string_view text) const {
    return text.size() == 2 && !variables_.contains(text) &&
           text.find_first_not_of("ijkuv") == text.npos;
  }

  bool varies(std::string_view text) const {
    return variables_.contains(text) || is_two_indexes(text) ||
           (text.size() > 2 && !is_one_word(text.substr(0, kMaxLineCharacters)));
  }

  std::pair<std::string, std::string> brackets(const Script& script, std::string_view line) const {
    const std::string_view before = line.substr(0, script.begin);
    const std::string_view after = line.substr(std::min(script.end + 1, line.size()));
    const std::string_view text = script.text.substr(0, kMaxLineCharacters);
    const bool is_simple = is_one_word(text) && (is_digits(text) || !is_digits(text.substr(0, 1)));
    // A fraction drawn with a raised and a lowered part.
    if (script.is_raised && after.starts_with("/\x02")) return {"((", ")"};
    if (!script.is_raised && before.ends_with("\x04/")) return {"(", "))"};
    if (text.empty() ||
        trim(before.substr(before.size() - std::min<std::size_t>(before.size(), 8))).empty())
      return {};
    if (script.is_raised) {
      if (is_one_of(text, {"st", "nd", "rd", "th", "'", "′", "″"})) return {};
      return is_simple ? std::pair("^", "") : std::pair("^(", ")");
    }
    if (script.base == "log") return is_digits(text) ? std::pair("", " ") : std::pair("_", " ");
    if (is_two_indexes(text) && line[script.begin + 1] == text[0])
      return {"[" + std::string(kEndScript), "]"};
    if (script.base.empty() || varies(text) || (is_digits(text) && arrays_.contains(script.base)))
      return {"[", "]"};
    return {is_digits(text) ? "" : "_", ""};
  }

  std::set<std::string, std::less<>> variables_, arrays_;
};

}  // namespace

void spell_scripts(std::span<Passage> passages) {
  std::vector<PlainLine*> marked;
  for (Passage& passage : passages) {
    for (PlainLine& line : passage.lines) {
      if (line.text.find_first_of(kScriptMarks) != std::string::npos) marked.push_back(&line);
    }
  }
  if (marked.empty()) return;
  ScriptSpeller speller;
  for (const Passage& passage : passages) {
    for (const PlainLine& line : passage.lines) speller.find_names(line.text);
  }
  for (const PlainLine* line : marked) speller.find_arrays(line->text);
  for (PlainLine* line : marked) speller.spell(*line);
}

}  // namespace nlpt
