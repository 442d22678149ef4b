// The body of a choice or a loop that has neither indentation nor a terminator. Where more than
// one reading makes sense, the likeliest is taken and the header has a doubt.
#include <algorithm>
#include <span>

#include "outline/pairing.h"
#include "text/words.h"

namespace nlpt {
namespace {

constexpr std::size_t kLongestFlatBlock = 20;

// English may put the body on the header's line with no mark: `if n is odd double it`.
bool is_only_header(const SourceLine& line) {
  if (is_one_of(line.words.back(), {"then", "do", ":"})) return true;
  const auto is_operand = [](const std::string& word) {
    return (is_name(word) || word == ")" || word == "]" || is_numeral(word)) &&
           !is_one_of(word, {"if",    "else",  "for",   "each",   "from",    "to",   "downto",
                             "in",    "and",   "or",    "not",    "mod",     "is",   "a",
                             "the",   "than",  "by",    "equal",  "equals",  "even", "odd",
                             "whole", "while", "until", "repeat", "greater", "less", "divisible"});
  };
  // `if the two numbers are equal`
  const auto may_act = [](const std::string& word) {
    return (starts_statement(word) && !is_one_of(word, {"in", "to"})) || word == ",";
  };
  if (line.word(0) == "if" && std::none_of(line.words.begin() + 1, line.words.end(), may_act) &&
      is_one_of(line.words.back(), {"equal", "even", "odd", "positive", "negative", "empty"}))
    return true;
  return !line.has(";") && !line.has(":") &&
         (line.word(0) == "for" || !line.assigns_with_arrow()) && !line.has(",") &&
         line.words.back() != "." &&
         std::ranges::adjacent_find(line.words, [&](const std::string& a, const std::string& b) {
           return is_operand(a) && is_operand(b) && b != ")" && b != "]";
         }) == line.words.end();
}

class FlatBlocks {
 public:
  FlatBlocks(SourceLines& lines, std::vector<Paired>& paired)
      : lines_(lines), paired_(paired), order_(statement_indexes(lines)) {}

  void run(Outline& outline) {
    // From the top, so that a header finds the lines after it as they were typed.
    for (std::size_t at = 0; at < order_.size(); ++at) {
      if (!is_flat(at)) continue;
      std::size_t end = end_of_body(at);
      const bool is_guess = end == at + 1;
      if (is_guess && paired_[order_[at]].end == 0) end = likeliest_end(at);
      if (end == at + 1) continue;
      paired_[order_[at]].end = 0;
      for (std::size_t i = order_[at] + 1; i <= order_[end - 1]; ++i) lines_[i].indent += 2;
      const std::string message = guessed_end_message(line(end - 1));
      if (is_guess) {
        lines_[order_[at]].doubt = message;
      } else {
        outline.warn(line(at).number, message);
      }
    }
  }

 private:
  const SourceLine& line(std::size_t at) const { return lines_[order_[at]]; }
  const BlockRole& role(std::size_t at) const { return paired_[order_[at]].role; }

  bool is_beside(std::size_t at, std::size_t header) const {
    return at < order_.size() && line(at).indent == line(header).indent &&
           !paired_[order_[at]].silent;
  }

  bool is_plain(std::size_t at, std::size_t header) const {
    return is_beside(at, header) && role(at).kind == BlockRole::Kind::plain;
  }

  // Its terminator may as well be the END of the program's START.
  bool ends_with_program(std::size_t at) const {
    const BlockRole& last = role(order_.size() - 1);
    return paired_[order_[at]].end == order_.back() && last.is_english &&
           (last.block & Blocks::program) != 0 && role(0).kind == BlockRole::Kind::begin;
  }

  bool tests_first(std::size_t at) const {
    return role(at).block == Blocks::while_ ||
           (role(at).block == Blocks::loop && is_one_of(line(at).word(1), {"while", "until"}));
  }

  bool is_flat(std::size_t at) const {
    const SourceLine& header = line(at);
    const bool heads =
        role(at).kind == BlockRole::Kind::header || role(at).kind == BlockRole::Kind::branch;
    return heads && role(at).body_at == 0 &&
           (paired_[order_[at]].end == 0 || ends_with_program(at)) && is_beside(at + 1, at) &&
           lines_[order_[at] + 1].indent <= header.indent && else_body(header) == 0 &&
           !header.before_blank && is_only_header(header);
  }

  std::size_t end_of_body(std::size_t at) {
    if (role(at).block == Blocks::for_) return end_of_loop(at);
    if (tests_first(at)) return end_of_while(at);
    if (role(at).block != Blocks::if_) return at + 1;
    std::size_t end = at + 1;
    while (is_plain(end, at) && end <= at + kLongestFlatBlock) ++end;
    if (end == at + 1) return end;
    const bool before_else = is_beside(end, at) && role(end).kind == BlockRole::Kind::branch;
    const bool is_last = end == at + 2 && !is_beside(end, at);
    // Whatever came after such a line in the block could never run.
    const bool leaves = is_one_of(line(at + 1).word(0), {"return", "break", "continue"});
    // Tests of one thing are alike, each with its own steps: `if day = 1`, `if day = 2`.
    const auto tests_the_same = [&](std::size_t other) {
      return is_beside(other, at) && line(other).word(0) == "if" && line(at).word(0) == "if" &&
             edit_distance(line(other).word(1), line(at).word(1)) <
                 (line(at).word(1).size() > 4 ? 2 : 1);
    };
    if (tests_the_same(end) && is_flat(end) && !before_else) {
      next_test_ = end;
      test_length_ = end - at;
      return end;
    }
    if (next_test_ == at && !before_else) return std::min(end, at + test_length_);
    return before_else ? end : is_last || leaves ? at + 2 : at + 1 + mirrored(at, end);
  }

  // Where nothing settles it, a choice has its paragraph or else one line, and a loop all but the
  // lines that print the result.
  std::size_t likeliest_end(std::size_t at) const {
    const bool is_choice = role(at).block == Blocks::if_;
    if (!is_choice && role(at).block != Blocks::for_ && !tests_first(at)) return at + 1;
    std::size_t end = at + 1;
    while ((is_choice ? is_plain(end, at) : is_beside(end, at)) && !line(end - 1).before_blank) {
      if (++end > at + kLongestFlatBlock) return at + 1;
    }
    if (line(end - 1).before_blank && is_beside(end, at)) return end;
    if (is_choice) return std::min(end, at + 2);
    while (end > at + 2 && role(end - 2).kind == BlockRole::Kind::plain &&
           (is_printing_verb(line(end - 1).word(0)) || line(end - 1).word(0) == "return"))
      --end;
    return end;
  }

  // The branches of a chain are alike: `print "odd"`, `print "even"`. Returns how many lines below
  // an `else` start as those of the branch above do, if all of those are matched and no more.
  std::size_t mirrored(std::size_t at, std::size_t end) const {
    if (role(at).kind != BlockRole::Kind::branch) return 0;
    std::size_t first = at;
    while (first > 0 && at - first < kLongestFlatBlock &&
           role(first - 1).kind == BlockRole::Kind::plain)
      --first;
    const std::size_t count = at - first;
    if (first == 0 || role(first - 1).block != Blocks::if_ || at + 1 + count > end) return 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (line(first + i).word(0) != line(at + 1 + i).word(0)) return 0;
    }
    return at + 1 + count == end || line(at + 1 + count).word(0) != line(at + count).word(0) ? count
                                                                                             : 0;
  }

  // It runs to the last line that may change what it tests, if only other things are printed after.
  std::size_t end_of_while(std::size_t at) const {
    const auto is_tested = [&](const std::string& word) {
      return is_name(word) && !is_one_of(word, {"is", "to", "the", "and", "of"}) &&
             line(at).has(word);
    };
    std::size_t end = at + 1;
    while (is_plain(end, at) && end <= at + kLongestFlatBlock) ++end;
    if (is_beside(end, at)) return at + 1;
    while (end > at + 1 && is_printing_verb(line(end - 1).word(0)) &&
           std::ranges::none_of(line(end - 1).words, is_tested))
      --end;
    const SourceLine& last = line(end - 1);
    const std::size_t sign = static_cast<std::size_t>(
        std::ranges::find_if(last.words,
                             [](const std::string& word) {
                               return is_one_of(word, {"=", "<-", ":=", "+=", "-="});
                             }) -
        last.words.begin());
    const bool changes = !is_printing_verb(last.word(0)) && last.word(0) != "return" &&
                         std::ranges::any_of(std::span(last.words).first(sign), is_tested);
    return changes ? end : at + 1;
  }

  // It runs to the last line that uses its counter, if only the result is given after that.
  std::size_t end_of_loop(std::size_t at) const {
    const SourceLine& header = line(at);
    const std::string_view counter =
        header.word(is_one_of(header.word(1), {"each", "(", "all"}) ? 2 : 1);
    std::size_t end = at + 1;
    std::size_t last = at + 1;
    for (; is_beside(last, at) && last <= at + kLongestFlatBlock; ++last) {
      if (line(last).word(0) == "return" && role(last - 1).block != Blocks::if_) break;
      if (role(last).block == Blocks::for_ && line(last).word(1) == counter) break;
      if (line(last).has(counter) ||
          (end == last && role(last - 1).kind == BlockRole::Kind::header))
        end = last + 1;
      if (line(last).before_blank) {
        ++last;
        break;
      }
    }
    const bool is_settled =
        last <= at + kLongestFlatBlock && role(end - 1).kind == BlockRole::Kind::plain &&
        (!is_beside(end, at) || line(end - 1).before_blank || line(end).word(0) == "return" ||
         (is_printing_verb(line(end).word(0)) && !line(end).has_literal() && end + 1 == last));
    return is_settled ? end : at + 1;
  }

  SourceLines& lines_;
  std::vector<Paired>& paired_;
  std::vector<std::size_t> order_;  // The lines that have text. Each `at` is an index into it.
  // In a run of `if`s that test one thing: the next, and the lines of the one before with its body.
  std::size_t next_test_ = SIZE_MAX;
  std::size_t test_length_ = 0;
};

}  // namespace

void indent_flat_blocks(SourceLines& lines, std::vector<Paired>& paired, Outline& outline) {
  FlatBlocks(lines, paired).run(outline);
}

}  // namespace nlpt
