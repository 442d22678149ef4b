// Gives a brace or a terminator that shares its line with a statement a line of its own.
#include <algorithm>
#include <optional>
#include <utility>

#include "outline/block_words.h"
#include "outline/source_line.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = BlockRole::Kind;

bool heads_block(const SourceLine& line) {
  const BlockRole role = role_of(line);
  return (role.kind == Kind::header || role.kind == Kind::branch) && role.body_at == 0;
}

class Braces {
 public:
  void add(SourceLine line) {
    const bool before_blank = std::exchange(line.before_blank, false);
    const bool ends_passage = std::exchange(line.ends_passage, false);
    // A statement in the margin is still inside the brace that closes after it.
    if (line.words.size() > 1 && line.words.back() == "}" && !line.has("{") && !open_.empty() &&
        open_.back() && line.indent <= *open_.back() && line.word(0) != "}") {
      line.indent = std::max(line.indent, lines_[*above_].indent);
    }
    for (std::size_t at = 0; at < line.words.size(); ++at) {
      const std::optional<int> indent = block_brace(line, at);
      if (!indent) continue;
      const bool opens = line.word(at) == "{";
      const int inside = at > 0 ? *indent + 1 : std::max(line.indent, *indent) + 1;
      if (at > 0) {
        keep_start(line, at);
        line.indent = *indent;
      }
      if (line.words.size() == 1 || (line.words.size() == 2 && line.word(1) == ";")) break;
      keep_start(line, 1);
      line.indent = opens ? inside : *indent;
      at = std::string::npos;  // On to the first word of what is left.
    }
    line.before_blank = before_blank;
    line.ends_passage = ends_passage;
    keep(std::move(line));
  }

  SourceLines take() { return std::move(lines_); }

 private:
  void keep(SourceLine line) {
    if (!line.text.empty()) above_ = lines_.size();
    lines_.push_back(std::move(line));
  }

  void keep_start(SourceLine& line, std::size_t count) {
    SourceLine rest = line.split_after(count);
    keep(std::exchange(line, std::move(rest)));
  }

  // If the word opens or closes a block, and not a list of values, the indent of its header.
  std::optional<int> block_brace(const SourceLine& line, std::size_t at) {
    if (line.word(at) == "{") return open_.emplace_back(header_indent(line, at));
    if (line.word(at) != "}" || open_.empty()) return std::nullopt;
    const std::optional<int> indent = open_.back();
    open_.pop_back();
    return indent;
  }

  std::optional<int> header_indent(const SourceLine& line, std::size_t at) const {
    if (!open_.empty() && !open_.back()) return std::nullopt;
    if (at == 0) {
      if (!above_ || !(heads_block(lines_[*above_]) || lines_[*above_].text.ends_with(')')))
        return std::nullopt;
      return lines_[*above_].indent;
    }
    const std::string_view before = line.word(at - 1);
    const bool last = at + 1 == line.words.size();
    if (last && before == ")") return line.indent;
    if (!is_name(before) && !is_one_of(before, {")", "]"}) && !is_numeral(before))
      return std::nullopt;
    SourceLine header = line;
    const SourceLine body = header.split_after(at);
    const bool holds_statement = last || body.assigns_with_arrow() ||
                                 (starts_statement(body.word(1)) && body.word(2) != ",");
    const bool ends_header = is_one_of(before, {")", "else", "times", "do", "then", "repeat"});
    if (!heads_block(header) || is_one_of(before, {"in", "is", "with", "of"}) ||
        !(holds_statement || ends_header)) {
      return std::nullopt;
    }
    return line.indent;
  }

  SourceLines lines_;
  std::optional<std::size_t> above_;  // The last line that has text.
  std::vector<std::optional<int>> open_;
};

bool is_firm_end(const SourceLine& line) {
  const BlockRole role = role_of(line);
  return role.kind == Kind::end &&
         (!role.is_english || (line.words.size() > 1 && (role.block & Blocks::program) == 0));
}

// The line's parts between semicolons, if one of them only marks a block. Otherwise, the line.
SourceLines split_at_semicolons(const SourceLine& line) {
  SourceLines parts{line};
  int depth = 0;
  for (std::size_t at = 0; at + 1 < parts.back().words.size(); ++at) {
    depth += bracket_step(parts.back().word(at));
    if (at == 0 || depth != 0 || parts.back().word(at) != ";") continue;
    SourceLine rest = parts.back().split_after(at + 1);
    parts.back().split_after(at);
    rest.indent = line.indent;
    rest.before_blank = std::exchange(parts.back().before_blank, false);
    parts.push_back(std::move(rest));
    at = 0;
    depth = bracket_step(parts.back().word(0));
  }
  const bool marks_block = std::ranges::any_of(parts, [](const SourceLine& part) {
    return is_firm_end(part) ||
           (part.words.size() == 1 && is_one_of(part.word(0), {"else", "repeat"}));
  });
  return marks_block ? parts : SourceLines{line};
}

// The terminator or ELSE at the end of `x <- 1 ENDIF`, taken off the line.
std::optional<SourceLine> take_last_word(SourceLine& line) {
  if (line.words.size() < 2 || line.words.end()[-2] == "\\") return std::nullopt;
  const std::string last = line.words.back();
  if (last == "else") {
    if (!line.text.ends_with("ELSE") || role_of(line).body_at == 0 ||
        role_of(line).body_at + 1 == line.words.size()) {
      return std::nullopt;
    }
  } else if (!is_one_of(last, {"endif", "endwhile", "endfor", "endcase", "endfunction",
                               "endprocedure", "endsubroutine"}) ||
             line.has(last.substr(3))) {
    return std::nullopt;
  }
  SourceLine word = line.split_after(line.words.size() - 1);
  word.indent = line.indent;
  word.before_blank = std::exchange(line.before_blank, false);
  return word;
}

}  // namespace

void separate_braces(SourceLines& lines) {
  Braces braces;
  for (SourceLine& line : lines) braces.add(std::move(line));
  lines = braces.take();
}

void separate_terminators(SourceLines& lines) {
  SourceLines separated;
  for (const SourceLine& line : lines) {
    for (SourceLine& part : split_at_semicolons(line)) {
      SourceLines ends;
      while (auto word = take_last_word(part)) ends.push_back(*std::move(word));
      separated.push_back(std::move(part));
      separated.back().ends_passage = false;
      separated.insert(separated.end(), ends.rbegin(), ends.rend());
    }
    separated.back().ends_passage = line.ends_passage;
  }
  lines = std::move(separated);
}

}  // namespace nlpt
