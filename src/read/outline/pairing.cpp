#include "outline/pairing.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "text/lexer.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = BlockRole::Kind;

// A block that a terminator may still close.
struct Open {
  std::size_t header;
  std::size_t branch;  // The header, or its latest else.
  std::uint16_t block;
  int indent;
  bool indented;           // Its body is.
  bool optional = false;   // It needs no terminator: its body is on its line, or was in brackets.
  bool lapsed = false;     // Its indented body has ended.
  bool bracketed = false;  // Its branch's body is inside begin or {.
};

class Pairing {
 public:
  Pairing(const SourceLines& lines, Outline& outline)
      : lines_(lines), outline_(outline), order_(statement_indexes(lines)) {
    for (const SourceLine& line : lines) {
      const BlockRole role = role_of(line);
      paired_.push_back({role});
      const bool firm_end = role.kind == Kind::end && !role.is_english;
      has_ends_ |= firm_end;
      if (role.kind == Kind::header || role.kind == Kind::begin) headed_ |= role.block;
      const bool full_header = role.kind == Kind::header && role.body_at == 0;
      if (role.block == Blocks::if_) spare_if_ends_ += int{firm_end} - int{full_header};
      if (role.block == Blocks::while_) spare_while_ends_ += int{firm_end} - int{full_header};
    }
  }

  std::vector<Paired> run() {
    for (position_ = 0; position_ < order_.size(); ++position_) read(order_[position_]);
    while (!open_.empty()) abandon(std::nullopt);
    if (paired_keywords_) std::ranges::move(unclosed_, std::back_inserter(outline_.warnings));
    return std::move(paired_);
  }

 private:
  bool deeper_follows(int indent) const {
    return position_ + 1 < order_.size() && lines_[order_[position_ + 1]].indent > indent;
  }

  std::string name(std::size_t line) const {
    const bool ends = paired_[line].role.kind == Kind::end;
    return "'" + (ends ? lines_[line].text : lex_pseudocode(lines_[line].text)[0].text) + "'";
  }

  std::string name_and_line(std::size_t line) const {
    return "the " + name(line) + " on line " + std::to_string(lines_[line].number);
  }

  Place place(std::size_t line) const { return {outline_.file, lines_[line].number}; }

  void read(std::size_t at) {
    BlockRole& role = paired_[at].role;
    if (ends_do_loop(at)) role = {Kind::until, Blocks::repeat};
    if (role.kind == Kind::begin) return begin(at);
    if (role.kind == Kind::branch && branch(at)) return;
    if ((role.kind == Kind::end || role.kind == Kind::until) && close(at)) return;
    lapse(lines_[at].indent);
    if (role.kind != Kind::header) return;
    const bool indented = deeper_follows(lines_[at].indent);
    push({at, at, role.block, lines_[at].indent, indented, role.body_at > 0 && !indented});
  }

  void push(const Open& block) {
    // Only the innermost blocks can be meant, and forgetting the others keeps each search short.
    if (open_.size() > 2 * kMaxNesting) {
      const auto idle = std::ranges::find_if(open_, [&](const Open& o) {
        return o.lapsed || o.optional || (!o.indented && !has_ends_);
      });
      if (idle == open_.end()) check_nesting(open_.size(), place(block.header));
      open_.erase(idle);
    }
    open_.push_back(block);
  }

  // A statement at `indent` ends the indented bodies of headers that are no further left.
  void lapse(int indent) {
    while (!open_.empty() && open_.back().optional && !open_.back().bracketed &&
           (open_.back().lapsed || spare_if_ends_ <= 0 || open_.back().block != Blocks::if_)) {
      open_.pop_back();
    }
    for (Open& block : open_) {
      if (block.indented && !block.bracketed && block.indent >= indent) block.lapsed = true;
    }
  }

  bool ends_do_loop(std::size_t at) const {
    const SourceLine& line = lines_[at];
    const bool tests = line.word(0) == "while" ||
                       (line.word(0) == "loop" && is_one_of(line.word(1), {"while", "until"}));
    if (!tests || line.words.back() == "do" || deeper_follows(line.indent)) return false;
    const auto top = std::ranges::find_if(open_.rbegin(), open_.rend(), [&](const Open& block) {
      return !block.lapsed && block.indent <= line.indent && (block.block & Blocks::repeat) != 0;
    });
    if (top == open_.rend() || lines_[top->header].words.size() > 1) return false;
    return top->indent == line.indent &&
           (top->indented || spare_while_ends_ < 0 || line.word(0) == "loop");
  }

  void begin(std::size_t at) {
    paired_[at].silent = true;
    const bool indented = deeper_follows(lines_[at].indent);
    const std::size_t previous = position_ > 0 ? order_[position_ - 1] : at;
    const SourceLine& above = lines_[previous];
    const bool brace = lines_[at].word(0) == "{";
    const bool after_header = !open_.empty() && open_.back().branch == previous;
    // Pascal declares a procedure's variables between its header and its begin.
    const bool after_variables = !open_.empty() && open_.back().block == Blocks::routine &&
                                 !open_.back().bracketed && !open_.back().optional && !brace &&
                                 above.has(":") && lines_[at].indent >= open_.back().indent;
    if ((after_header && !open_.back().bracketed) || after_variables) {
      open_.back().bracketed = true;
      open_.back().lapsed = false;
      open_.back().indented |= indented;
    } else if (previous != at && !paired_[previous].silent && (brace || above.is_header)) {
      push({.header = previous,
            .branch = previous,
            .block = Blocks::routine,
            .indent = above.indent,
            .indented = indented,
            .bracketed = true});
    } else {
      lapse(lines_[at].indent);
      push({.header = at,
            .branch = at,
            .block = paired_[at].role.block,
            .indent = lines_[at].indent,
            .indented = indented,
            .bracketed = true});
    }
  }

  // The block that a line closes or continues: one at its own indent, else the innermost one.
  std::optional<std::size_t> find(std::size_t at) const {
    const BlockRole& role = paired_[at].role;
    const int indent = lines_[at].indent;
    const bool after_brace = position_ > 0 && lines_[order_[position_ - 1]].text == "}" &&
                             !open_.empty() && open_.back().optional;
    std::optional<std::size_t> live;
    std::optional<std::size_t> lapsed;
    for (std::size_t i = open_.size(); i-- > 0;) {
      const Open& block = open_[i];
      const int kinds = block.block | (block.bracketed ? Blocks::bracket : Blocks::none);
      if ((kinds & role.block) == 0) continue;
      if (role.block == Blocks::bracket || (role.kind == Kind::branch && after_brace)) return i;
      if (block.optional && !block.bracketed) {
        // After `end`, or a body on the header's line, only the block's own terminator is meant.
        if (role.is_english || (role.kind == Kind::end && block.indent != indent)) continue;
        const bool outer_claims = i > 0 && open_[i - 1].indent == indent && !open_[i - 1].indented;
        if (role.kind == Kind::end && block.block == Blocks::if_ && outer_claims &&
            spare_if_ends_ <= 0)
          continue;
        if (role.kind == Kind::end && block.block != Blocks::if_ && outer_claims &&
            open_[i - 1].block == block.block)
          continue;
      }
      if (!block.lapsed && block.indent == indent) return i;
      if (block.lapsed && !lapsed && block.indent == indent) lapsed = i;
      if (!block.lapsed && !live &&
          (block.bracketed || !block.indented || block.indent > indent || !role.is_english))
        live = i;
      if (!block.lapsed && block.indent < indent) break;
    }
    if (role.is_english)
      return live && (open_[*live].bracketed || lines_[at].text[0] < 'a') ? live : std::nullopt;
    return lapsed && (!live || *lapsed > *live) ? lapsed : live;
  }

  bool branch(std::size_t at) {
    const std::optional<std::size_t> found = find(at);
    const bool labels_case = !open_.empty() && open_.back().block == Blocks::case_;
    if (!found || labels_case || open_[*found].lapsed) return false;
    // Where no terminator says otherwise, indentation decides which `if` an else belongs to.
    if (open_[*found].indent != lines_[at].indent && spare_if_ends_ < 0) return false;
    while (open_.size() > *found + 1) abandon(at);
    Open& block = open_.back();
    branches_.emplace_back(block.header, block.branch, at);
    block.branch = at;
    block.bracketed = false;
    block.indented = deeper_follows(lines_[at].indent);
    const bool bare =
        lines_[at].words.size() <= 2 || lines_[at].has("if") || lines_[at].word(0) != "else";
    block.optional = !block.indented && (paired_[at].role.body_at > 0 || !bare);
    return true;
  }

  bool close(std::size_t at) {
    const std::optional<std::size_t> found = find(at);
    if (!found) return close_nothing(at);
    // `end while` deep inside an indented loop leaves the loop.
    if (lines_[at].text.starts_with("end ") && lines_[at].indent > open_[*found].indent &&
        *found + 1 < open_.size() && open_.back().indent < lines_[at].indent) {
      return false;
    }
    return close(at, *found);
  }

  bool close(std::size_t at, std::size_t found) {
    Paired& own = paired_[at];
    while (open_.size() > found + 1) abandon(at);
    Open& block = open_.back();
    own.silent = own.role.kind == Kind::end;
    if (paired_[block.branch].end == 0) paired_[block.branch].end = at;
    for (; !branches_.empty() && std::get<0>(branches_.back()) >= block.header;
         branches_.pop_back()) {
      const auto [header, from, to] = branches_.back();
      if (header == block.header && paired_[from].end == 0) paired_[from].end = to;
    }
    const bool bracket = block.bracketed && (own.role.block & Blocks::bracket) != 0;
    paired_keywords_ |= !block.bracketed && own.silent && !own.role.is_english;
    if (bracket && !paired_[block.header].silent) {
      block.bracketed = false;
      block.optional = true;
    } else {
      if (block.block == Blocks::if_ && paired_[block.header].role.body_at > 0) --spare_if_ends_;
      open_.pop_back();
    }
    return true;
  }

  bool close_nothing(std::size_t at) {
    Paired& own = paired_[at];
    if (own.role.kind == Kind::until) return false;
    const auto innermost =
        std::ranges::find_if(open_.rbegin(), open_.rend(),
                             [](const Open& block) { return !block.lapsed && !block.optional; });
    if (own.role.is_english) {
      // The last word of a program that had no BEGIN.
      own.silent = position_ + 1 == order_.size() && (own.role.block & Blocks::program) != 0 &&
                   lines_[at].indent <= lines_[order_[0]].indent;
      return own.silent;
    }
    // It follows the indented block of a line that starts with no keyword.
    const bool after_block =
        position_ > 0 && lines_[order_[position_ - 1]].indent > lines_[at].indent;
    if (after_block && !paired_[order_[position_ - 1]].silent &&
        (innermost == open_.rend() || innermost->indent < lines_[at].indent)) {
      return own.silent = true;
    }
    const bool lower_case_aside =
        lines_[at].text.starts_with("end ") || lines_[at].text.starts_with("next ");
    if (lower_case_aside && !paired_keywords_ && innermost != open_.rend() && innermost->indented &&
        innermost->indent < lines_[at].indent) {
      return false;
    }
    // With no such header anywhere, the writer has lost one, and where it stood is not plain.
    if (innermost == open_.rend() && (own.role.block & (headed_ | Blocks::record)) == 0) {
      throw Error(place(at), name(at) + " closes nothing: no block is open");
    }
    // A later line may close the open block, unless this one stands in line with its header.
    if (innermost == open_.rend() ||
        (innermost->indented && innermost->indent < lines_[at].indent) || has_own_end(*innermost)) {
      outline_.warn(lines_[at].number, name(at) + " closes nothing, and is passed over");
      return own.silent = true;
    }
    if (!innermost->indented || innermost->bracketed) {
      throw Error(place(at), name(at) + " closes nothing: the open block is " +
                                 name_and_line(innermost->header));
    }
    outline_.warn(lines_[at].number,
                  name(at) + " is taken to end " + name_and_line(innermost->header));
    own.role.block = innermost->block;
    return close(at, static_cast<std::size_t>(open_.rend() - innermost) - 1);
  }

  // Whether the rest of the file has a terminator to spare for the block.
  bool has_own_end(const Open& block) const {
    int spare = 0;
    for (std::size_t i = position_ + 1; i < order_.size() && spare <= 0; ++i) {
      const BlockRole& role = paired_[order_[i]].role;
      if ((role.block & block.block) == 0 || role.body_at > 0) continue;
      spare +=
          int{role.kind == Kind::end || role.kind == Kind::until} - int{role.kind == Kind::header};
    }
    return spare > 0;
  }

  // Gives up on a terminator for the innermost block, which `at` or the end of the file has passed.
  void abandon(std::optional<std::size_t> at) {
    const Open block = open_.back();
    open_.pop_back();
    const bool wrapper = paired_[block.header].silent;
    if ((block.optional && !block.bracketed) || (wrapper && lines_[block.header].text != "{"))
      return;
    const bool keywords_rule = paired_keywords_ || (at && !paired_[*at].role.is_english &&
                                                    paired_[*at].role.kind == Kind::end);
    const std::size_t last = at.value_or(order_.back());
    const std::string message =
        at ? name(*at) + " comes before the end of " + name_and_line(block.header)
           : "the file ends before the end of " + name_and_line(block.header);
    // In lower case, a block whose indentation has plainly ended needs no terminator.
    if ((block.lapsed || (!at && block.indented)) && !lines_[block.header].is_shouted()) return;
    if (block.indented) return unclosed_.push_back(at_place(place(last), message));
    const SourceLine& header = lines_[block.header];
    const bool needs_body = is_one_of(header.words.back(), {"then", "do"}) ||
                            (header.text[1] >= 'A' && header.text[1] <= 'Z' && keywords_rule);
    if (needs_body && (keywords_rule || header.text[1] < 'a')) throw Error(place(last), message);
  }

  const SourceLines& lines_;
  Outline& outline_;
  std::vector<Paired> paired_;
  std::vector<std::size_t> order_;  // The lines that have text.
  std::size_t position_ = 0;        // In order_.
  std::vector<Open> open_;
  // An if, one of its branches and the else after that: they hold once the if's terminator is met.
  std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> branches_;
  std::vector<std::string> unclosed_;
  int spare_if_ends_ = 0;  // Terminators beyond one for each header that needs one.
  int spare_while_ends_ = 0;
  std::uint16_t headed_ = Blocks::none;  // The kinds of block that the file opens.
  bool has_ends_ = false;
  bool paired_keywords_ = false;
};

}  // namespace

std::vector<Paired> pair_by_layout(const SourceLines& lines, Outline& outline) {
  return Pairing(lines, outline).run();
}

}  // namespace nlpt
