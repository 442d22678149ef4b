// Pairing by keywords alone. Where every block has its terminator, indentation has no say.
#include <optional>
#include <utility>

#include "outline/pairing.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Kind = BlockRole::Kind;

struct Habits {
  bool ends_short_blocks;  // `IF a THEN b` has an ENDIF too.
  bool ends_chain_once;    // An IF on the line after an ELSE has no ENDIF of its own.
};

class Balance {
 public:
  Balance(const SourceLines& lines, const Habits& habits)
      : lines_(lines), habits_(habits), order_(statement_indexes(lines)) {
    for (const SourceLine& line : lines) paired_.push_back({role_of(line)});
  }

  std::optional<std::vector<Paired>> run() {
    for (position_ = 0; position_ < order_.size(); ++position_) {
      if (!read(order_[position_]) || open_.size() > 2 * kMaxNesting) return std::nullopt;
    }
    while (!open_.empty() && paired_[open_.back().header].silent) open_.pop_back();
    if (!open_.empty() || !has_named_end_) return std::nullopt;
    return std::move(paired_);
  }

 private:
  struct Open {
    std::size_t header;
    std::size_t branch;  // The header, or its latest else.
    bool indented;       // Its body is.
    bool shares_end;     // With the block round it.
  };

  std::uint16_t innermost() const {
    return open_.empty() ? std::uint16_t{Blocks::none} : paired_[open_.back().header].role.block;
  }

  bool deeper_follows() const {
    return position_ + 1 < order_.size() &&
           lines_[order_[position_ + 1]].indent > lines_[order_[position_]].indent;
  }

  bool follows_header() const {
    return !open_.empty() && open_.back().branch == order_[position_ - 1];
  }

  // Some words head a block in one place, and end or label one in another.
  BlockRole role_in_place(const SourceLine& line, const BlockRole& role) const {
    if (open_.empty() || role.kind != Kind::header) return role;
    if (innermost() == Blocks::case_ && line.word(0) == "case" && !line.has("of")) return {};
    const SourceLine& header = lines_[open_.back().header];
    if ((innermost() & Blocks::repeat) == 0 || deeper_follows()) return role;
    if (line.words.size() == 1 && line.word(0) == "loop" && header.word(0) == "do") {
      return {Kind::end, Blocks::loop};
    }
    const bool in_line = open_.back().indented && line.indent <= header.indent;
    const bool tests = line.word(0) == "loop" ? is_one_of(line.word(1), {"while", "until"}) &&
                                                    (in_line || header.word(0) == "do")
                                              : line.word(0) == "while" && in_line;
    return tests && header.words.size() == 1 ? BlockRole{Kind::until, Blocks::repeat} : role;
  }

  bool read(std::size_t at) {
    Paired& own = paired_[at];
    own.role = role_in_place(lines_[at], own.role);
    const std::optional<int> short_if = std::exchange(short_if_, std::nullopt);
    switch (own.role.kind) {
      case Kind::plain:
        return true;
      case Kind::begin:
        if (lines_[at].word(0) == "{" || follows_header() ||
            (position_ > 0 && lines_[order_[position_ - 1]].is_header))
          return false;
        own.silent = true;
        return open(at);
      case Kind::header:
        return open(at);
      case Kind::branch:
        return branch(at, short_if);
      default:
        return close(at);
    }
  }

  bool open(std::size_t at) {
    const BlockRole& role = paired_[at].role;
    if (role.body_at > 0 && (!habits_.ends_short_blocks || lines_[at].was_ended)) {
      if (role.block == Blocks::if_ && !lines_[at].was_ended) short_if_ = lines_[at].indent;
      return true;
    }
    const bool shares_end = habits_.ends_chain_once && role.block == Blocks::if_ &&
                            follows_header() && lines_[open_.back().branch].words.size() == 1;
    open_.push_back({at, at, deeper_follows(), shares_end});
    return true;
  }

  bool branch(std::size_t at, std::optional<int> short_if) {
    const SourceLine& line = lines_[at];
    if (innermost() == Blocks::case_ && line.word(0) == "otherwise") return true;
    if (short_if && line.indent >= *short_if) {
      if (paired_[at].role.body_at > 0) short_if_ = short_if;
      return short_if_ || else_body(line) > 0;
    }
    if (innermost() == Blocks::case_) {
      paired_[at].is_default = line.word(0) == "else" && line.word(1) != "if";
      return paired_[at].is_default;
    }
    if (innermost() != Blocks::if_) return false;
    const SourceLine& last = lines_[open_.back().branch];
    if (last.word(0) == "else" && last.word(1) != "if") return false;
    paired_[std::exchange(open_.back().branch, at)].end = at;
    return true;
  }

  bool close(std::size_t at) {
    Paired& own = paired_[at];
    const SourceLine& line = lines_[at];
    const bool may_stop = (own.role.block & Blocks::program) != 0;
    const bool unnamed = own.role.is_english && (may_stop || line.word(0) == "done");
    if ((innermost() & own.role.block) == 0 ||
        (unnamed && line.text[0] >= 'a' && line.indent > lines_[open_.back().header].indent)) {
      own.silent = position_ + 1 == order_.size() && line.indent <= lines_[order_[0]].indent;
      return may_stop;
    }
    own.silent = own.role.kind == Kind::end;
    has_named_end_ |= !unnamed;
    for (bool more = true; more; open_.pop_back()) {
      paired_[open_.back().branch].end = at;
      more = open_.back().shares_end;
    }
    return true;
  }

  const SourceLines& lines_;
  Habits habits_;
  std::vector<Paired> paired_;
  std::vector<std::size_t> order_;  // The lines that have text.
  std::size_t position_ = 0;        // In order_.
  std::vector<Open> open_;
  std::optional<int> short_if_;  // The indent of the line above, if it is `IF a THEN b`.
  bool has_named_end_ = false;
};

// With each `ELSE IF` as two lines, for a writer who gives every IF its own ENDIF.
SourceLines with_nested_ifs(const SourceLines& lines) {
  SourceLines nested;
  for (const SourceLine& line : lines) {
    nested.push_back(line);
    if (line.word(0) != "else" || line.word(1) != "if") continue;
    SourceLine inner = nested.back().split_after(1);
    inner.indent = line.indent;
    nested.push_back(std::move(inner));
  }
  return nested;
}

std::optional<std::vector<Paired>> balance(const SourceLines& lines, bool ends_chain_once) {
  auto paired =
      Balance(lines, {.ends_short_blocks = false, .ends_chain_once = ends_chain_once}).run();
  if (paired) return paired;
  return Balance(lines, {.ends_short_blocks = true, .ends_chain_once = ends_chain_once}).run();
}

}  // namespace

std::vector<Paired> pair_blocks(SourceLines& lines, Outline& outline) {
  if (auto paired = balance(lines, false)) return *std::move(paired);
  SourceLines nested = with_nested_ifs(lines);
  if (auto paired = balance(nested, false)) {
    lines = std::move(nested);
    return *std::move(paired);
  }
  try {
    return pair_by_layout(lines, outline);
  } catch (const Error&) {
    auto paired = balance(lines, true);
    if (!paired) throw;
    for (std::size_t i = 1; i < lines.size(); ++i) {
      if (lines[i - 1].words.size() == 1 && lines[i - 1].word(0) == "else" &&
          lines[i].word(0) == "if" && (*paired)[i].end > 0) {
        outline.warn(lines[i].number, "this 'IF' is taken to end with the 'ELSE' above it");
      }
    }
    return *std::move(paired);
  }
}

}  // namespace nlpt
