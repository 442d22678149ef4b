#include "outline/extents.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "outline/block_words.h"
#include "outline/labels.h"
#include "text/words.h"

namespace nlpt {
namespace {

bool starts_heading(const SourceLine& line) {
  return line.text.empty() &&
         (line.caption || heading_label(line.comment).kind == HeadingLabel::Kind::input ||
          lower_case(line.comment).starts_with("output"));
}

// For each line, whether it lies after some header, and no later than that header's terminator.
std::vector<bool> find_terminated(const SourceLines& lines, const std::vector<BlockRole>& roles) {
  constexpr std::size_t kMostStrays = 8;
  std::vector<int> depths(lines.size() + 1);
  std::vector<std::size_t> ends;
  for (std::size_t i = lines.size(); i-- > 0;) {
    const BlockRole& role = roles[i];
    if (role.kind == BlockRole::Kind::end || role.kind == BlockRole::Kind::until) ends.push_back(i);
    // The `End` of a `Begin` above a header is left to end that header's body.
    const bool wraps_header = i + 1 < lines.size() && lines[i + 1].is_flat;
    const bool opens = role.kind == BlockRole::Kind::header ||
                       (role.kind == BlockRole::Kind::begin && !wraps_header);
    if (!opens || role.body_at > 0 || (lines[i].is_flat && lines[i].word(0) == "algorithm"))
      continue;
    const std::size_t deepest = ends.size() - std::min(ends.size(), kMostStrays);
    for (std::size_t k = ends.size(); k-- > deepest;) {
      const BlockRole& end = roles[ends[k]];
      if ((end.block & role.block) == 0 ||
          (role.kind != BlockRole::Kind::begin && end.is_english &&
           (end.block & Blocks::program) != 0 && lines[ends[k]].indent != lines[i].indent)) {
        continue;
      }
      ++depths[i + 1];
      --depths[ends[k] + 1];
      ends.resize(k);
      break;
    }
  }
  std::inclusive_scan(depths.begin(), depths.end(), depths.begin());
  return {depths.begin(), depths.end()};
}

class Extents {
 public:
  explicit Extents(const SourceLines& lines)
      : lines_(lines), next_(next_statements(lines)), is_inside_(lines.size()) {
    for (const SourceLine& line : lines) roles_.push_back(role_of(line));
    is_terminated_ = find_terminated(lines, roles_);
    find_indented();
    next_return_.resize(lines.size() + 1, lines.size());
    for (std::size_t i = lines.size(); i-- > 0;) {
      const bool is_last =
          lines[i].ends_passage || (i + 1 < lines.size() && lines[i + 1].is_header);
      next_return_[i] = lines[i].has("return") ? i : is_last ? lines.size() : next_return_[i + 1];
      for (const WrittenCall& call : calls_in(lines[i].text))
        last_calls_.try_emplace(name_key(call.name), i);
      if (lines[i].ends_passage) last_passage_end_ = std::max(last_passage_end_, i + 1);
    }
  }

  std::vector<Extent> run() {
    for (std::size_t i = 0; i < lines_.size();) {
      std::optional<Extent> listing;
      if (lines_[i].is_flat && !is_inside_[i] && !is_terminated_[i + 1]) listing = routine_at(i);
      if (starts_heading(lines_[i])) listing = headed_at(i);
      if (listing) {
        end_typed(i);
        extents_.push_back(*listing);
        i = typed_ = listing->end;
        continue;
      }
      i = starts_heading(lines_[i]) ? next_[i] : i + 1;
      if (lines_[i - 1].ends_passage && next_[i - 1] < lines_.size() && !is_inside_[next_[i - 1]])
        end_typed(i);
    }
    end_typed(lines_.size());
    return std::move(extents_);
  }

 private:
  void find_indented() {
    std::vector<std::size_t> above;  // Statements, each deeper than the one before.
    const SourceLine* last = nullptr;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (lines_[i].text.empty()) continue;
      while (!above.empty() && lines_[above.back()].indent >= lines_[i].indent) above.pop_back();
      const bool is_indented =
          !above.empty() && (is_inside_[above.back()] || heads_lines(above.back()));
      is_inside_[i] = is_terminated_[i] || is_indented || (last != nullptr && last->is_header) ||
                      roles_[i].kind == BlockRole::Kind::branch;
      above.push_back(i);
      last = &lines_[i];
    }
  }

  bool heads_lines(std::size_t at) const {
    const SourceLine& line = lines_[at];
    const bool is_whole = roles_[at].kind == BlockRole::Kind::end ||
                          (roles_[at].kind == BlockRole::Kind::begin && !is_terminated_[at + 1]) ||
                          (roles_[at].kind == BlockRole::Kind::plain && line.words.back() != ":");
    return line.is_header || !is_whole;
  }

  void end_typed(std::size_t end) {
    if (end > typed_) extents_.push_back({Extent::Kind::typed, typed_, typed_, typed_, end, end});
    typed_ = end;
  }

  std::optional<Extent> routine_at(std::size_t header) const {
    if (next_[header] == lines_.size() || lines_[next_[header]].is_header) return std::nullopt;
    return with_end({Extent::Kind::routine, header, header + 1, header + 1}, next_[header]);
  }

  std::optional<Extent> headed_at(std::size_t begin) const {
    const std::size_t first = next_[begin];
    if (first == lines_.size() || is_inside_[first]) return std::nullopt;
    // Only markup says that the statements below a listing's procedures are the listing's too.
    std::size_t steps = first;
    while (steps < last_passage_end_ && lines_[steps].is_header && !lines_[steps].is_flat) {
      do {
        if (lines_[steps].ends_passage) return std::nullopt;
        ++steps;
      } while (steps < lines_.size() && (lines_[steps].text.empty() || is_inside_[steps]));
      if (steps == lines_.size() || starts_heading(lines_[steps - 1])) return std::nullopt;
    }
    if (lines_[steps].is_header) return std::nullopt;
    return with_end({Extent::Kind::headed, begin, first, steps}, steps);
  }

  Extent with_end(Extent extent, std::size_t first) const {
    std::size_t last = first;  // The latest statement.
    for (std::size_t i = next_[first]; i < lines_.size(); last = i, i = next_[i]) {
      if (is_terminated_[i]) continue;
      if (ends_listing(i) && lines_[i].indent <= lines_[first].indent) {
        extent.steps_end = i;
        extent.end = i + 1;
        return extent;
      }
      if (lines_[i].indent <= lines_[first].indent && starts_other(extent, first, last, i)) break;
    }
    // A comment goes with the statement below it, if a blank line parts it from the one above.
    std::size_t end = last + 1;
    while (end < next_[last] && !lines_[end - 1].before_blank && !starts_heading(lines_[end]))
      ++end;
    extent.steps_end = extent.end = end;
    return extent;
  }

  // `end algorithm`, `ENDPROCEDURE` or `end Sort`; a bare `end` may close a block.
  bool ends_listing(std::size_t at) const {
    return roles_[at].kind == BlockRole::Kind::end && (roles_[at].block & Blocks::routine) != 0 &&
           roles_[at].block != Blocks::any && lines_[at].step.empty();
  }

  // Whether the statement `at`, which comes after `last`, is no part of the steps from `first`.
  bool starts_other(const Extent& extent, std::size_t first, std::size_t last,
                    std::size_t at) const {
    const SourceLine& line = lines_[at];
    bool is_set_apart = false;
    for (std::size_t i = last; i < at; ++i) {
      if (lines_[i].ends_passage || lines_[i].caption) return true;
      is_set_apart |= lines_[i].before_blank;
    }
    if (line.is_header) return true;
    const BlockRole::Kind kind = roles_[at].kind;
    if (!is_set_apart || !line.step.empty() ||
        (kind != BlockRole::Kind::plain && kind != BlockRole::Kind::header)) {
      return false;
    }
    if (line.indent < lines_[first].indent || (lines_[first].numbered && !line.numbered))
      return true;
    const bool has_ended =
        lines_[last].word(0) == "return" ||
        (roles_[last].kind == BlockRole::Kind::end && (roles_[last].block & Blocks::program) != 0 &&
         (!is_terminated_[last] || roles_[first].kind == BlockRole::Kind::begin));
    if (has_ended && lines_[last].indent <= lines_[first].indent) return true;
    const bool is_routine = extent.kind == Extent::Kind::routine;
    return next_return_[at] == lines_.size() &&
           ((has_ended && is_routine) || starts_driver(extent, at));
  }

  // A paragraph that reads values, or calls the listing other than as it would call itself.
  bool starts_driver(const Extent& extent, std::size_t at) const {
    const SourceLine& head = lines_[extent.begin];
    const std::string name =
        head.caption ? *head.caption : std::string(without_routine_word(head.text));
    const std::string key = name_key(name.substr(0, name.find_first_of("(:")));
    const auto last_call = last_calls_.find(key);
    if (last_call == last_calls_.end() || last_call->second < at) return false;
    const SourceLine& line = lines_[at];
    if (is_reading_verb(line.word(0)) ||
        (is_assigning_sign(line.word(1)) && bracket_step(line.word(2)) > 0 &&
         !is_name(line.word(3)) && line.words.size() > 5)) {
      return true;
    }
    // A recursive call is in a block, or after a return.
    for (std::size_t i = at; i < lines_.size() && (i == at || !lines_[i - 1].before_blank); ++i) {
      if (i == last_call->second)
        return lines_[i].indent <= line.indent &&
               (next_return_[extent.steps] > at || is_printing_verb(lines_[i].word(0)));
    }
    return false;
  }

  const SourceLines& lines_;
  std::vector<std::size_t> next_;
  std::vector<BlockRole> roles_;
  std::vector<bool> is_terminated_;
  std::vector<bool> is_inside_;           // Of any block.
  std::vector<std::size_t> next_return_;  // From each line on, before the next header or passage.
  std::map<std::string, std::size_t> last_calls_;  // By name_key.
  std::size_t last_passage_end_ = 0;
  std::size_t typed_ = 0;  // The first line that no extent has.
  std::vector<Extent> extents_;
};

}  // namespace

std::vector<Extent> find_extents(const SourceLines& lines) { return Extents(lines).run(); }

}  // namespace nlpt
