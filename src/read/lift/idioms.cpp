// Ways of writing one operation in several steps of C++, as a table of patterns.
#include <algorithm>
#include <array>
#include <vector>

#include "code/parse.h"
#include "ir/template.h"
#include "lift/lifter.h"
#include "lift/positions.h"
#include "text/words.h"

namespace nlpt::lifting {
namespace {

using Kind = Expression::Kind;

// In a pattern, a, b, c and d match anything, and are $0 to $3. P and Q match positions in `a`,
// whose offsets are $4 and $5; D is a P that can be nothing but a position. `|` separates
// patterns, a template matches whatever its arguments, and the first row that matches is used.
// clang-format off
constexpr std::pair<std::string_view, std::string_view> kRows[] = {
    {"sort(a.begin(), a.end())|stable_sort(a.begin(), a.end())|sort(a.begin(), a.end(), less<int>())", "sort($0)"},
    {"sort(a.rbegin(), a.rend())|sort(a.begin(), a.end(), greater<int>())|sort(a, greater<int>())", "sort_descending($0)"},
    {"sort(P, Q)|stable_sort(P, Q)|sort(P, Q, less<int>())", "sort($0, $4, $5)"},
    {"sort(P, Q, greater<int>())", "sort_descending($0, $4, $5)"},
    {"reverse(a.begin(), a.end())|reverse(a.rbegin(), a.rend())", "reverse($0)"},
    {"reverse(P, Q)", "reverse($0, $4, $5)"},
    {"fill(P, Q, b)", "fill($0, $4, $5, $1)"},
    {"fill_n(a, b, c)", "fill($0, 0, $1, $2)"},
    {"memset(a, 0x3f, b)|memset(a, 0x3F, b)|memset(a, 63, b)", "fill($0, 1061109567)"},
    {"memset(a, 0x7f, b)|memset(a, 0x7F, b)|memset(a, 127, b)", "fill($0, 2139062143)"},
    {"memset(a, 0xff, b)|memset(a, 0xFF, b)|memset(a, 255, b)", "fill($0, -1)"},
    {"memset(a, 0x80, b)|memset(a, 128, b)|memset(a, -128, b)", "fill($0, -2139062144)"},
    {"memset(&a, b, c)|memset(a, b, c)", "fill($0, $1)"},
    {"memcpy(a, b, sizeof(a))|memcpy(a, b, sizeof(b))", "assign($0, $1)"},
    {"count(a.begin(), a.end(), b)", "count($0, $1)"},
    {"count(P, Q, b)", "count($0, $4, $5, $1)"},
    {"accumulate(a.begin(), a.end(), 0)|accumulate(a.begin(), a.end(), 0LL)|accumulate(a, 0)", "sum($0)"},
    {"accumulate(P, Q, 0)|accumulate(P, Q, 0LL)|accumulate(P, Q)", "sum($0, $4, $5)"},
    {"accumulate(P, Q, b)", "add($1, sum($0, $4, $5))"},
    {"next_permutation(P, Q)", "next_permutation($0, $4, $5)"},
    {"next_permutation(a)", "next_permutation($0, 0, length($0))"},
    {"is_sorted(a.begin(), a.end())", "equal($0, sorted($0))"},
    {"is_sorted(P, Q)", "equal(slice($0, $4, subtract($5, $4)), sorted(slice($0, $4, subtract($5, $4))))"},
    {"binary_search(P, Q, b)", "less(lower_bound($0, $4, $5, $1), upper_bound($0, $4, $5, $1))"},
    {"*max_element(a.begin(), a.end())|*max_element(a)", "max($0)"},
    {"*min_element(a.begin(), a.end())|*min_element(a)", "min($0)"},
    {"a.find(b) != a.end()|find(a.begin(), a.end(), b) != a.end()", "contains($0, $1)"},
    {"a.find(b) == a.end()|find(a.begin(), a.end(), b) == a.end()", "not(contains($0, $1))"},
    {"find(P, Q, b) != Q", "greater(count($0, $4, $5, $1), 0)"},
    {"find(P, Q, b) == Q", "equal(count($0, $4, $5, $1), 0)"},
    // Text that is not found is at -1, which C++ takes for the largest position.
    {"a.find(b) < a.size()|a.find(b) < a.length()", "unequal(index_of($0, $1), -1)"},
    {"a.find(b) >= a.size()|a.find(b) >= a.length()|a.find(b) > a.size()|a.find(b) > a.length()", "equal(index_of($0, $1), -1)"},
    {"string::npos|a.npos", "-1"},

    {"*a.begin()", "front($0)"},
    {"*a.rbegin()|*--a.end()|*prev(a.end())|*(a.end() - 1)", "back($0)"},
    {"*D", "index($0, $4)"},
    {"D - a|D - a.begin()|distance(a, D)|distance(a.begin(), D)", "$4"},
    {"D - Q|distance(Q, D)", "subtract($4, $5)"},
    {"D == Q", "equal($4, $5)"},
    {"D != Q", "unequal($4, $5)"},

    {"a.erase(a.begin())", "pop_front($0)"},
    {"a.erase(--a.end())|a.erase(prev(a.end()))|a.erase(a.end() - 1)", "pop_back($0)"},
    {"a.erase(a.begin(), a.end())", "clear($0)"},
    {"a.erase(a.find(b))|a.erase(find(a.begin(), a.end(), b))", "remove($0, $1)"},
    {"a.erase(remove(a.begin(), a.end(), b), a.end())", "remove_all($0, $1)"},
    {"a.erase(D)", "remove_at($0, $4)"},
    {"a.erase(D, Q)", "remove_at($0, $4, $5)"},
    {"a.insert(a.end(), b)", "append($0, $1)"},
    {"a.insert(a.end(), b.begin(), b.end())", "update(concat($0, $1))"},
    {"a.insert(D, b)", "insert_at($0, $4, $1)"},
    {"a.insert(D, 1, b)", "insert_at($0, $4, $1)"},
    {"a.emplace_back(b, c)|a.emplace(b, c)", "append($0, tuple($1, $2))"},
    {"a.assign(b, c)", "block(clear($0), resize($0, $1, $2))"},
    {"a.append(b, c)", "append($0, repeat($2, $1))"},
    {"a.c_str()", "$0"},
    {"a.reserve(b)|a.shrink_to_fit()", "block"},
    {"sizeof(a) / sizeof(b)", "length($0)"},

    {"strcmp(a, b) == 0|!strcmp(a, b)|a.compare(b) == 0|!a.compare(b)", "equal(convert(text_type, $0), $1)"},
    {"strcmp(a, b) != 0|a.compare(b) != 0", "unequal(convert(text_type, $0), $1)"},
    {"strcmp(a, b) < 0|a.compare(b) < 0", "less(convert(text_type, $0), $1)"},
    {"strcmp(a, b) > 0|a.compare(b) > 0", "greater(convert(text_type, $0), $1)"},
    {"strcmp(a, b)|a.compare(b)", "choose(less(convert(text_type, $0), $1), -1, choose(equal(convert(text_type, $0), $1), 0, 1))"},
    {"strcat(a, b)", "assign($0, concat(convert(text_type, $0), $1))"},
    {"transform(a.begin(), a.end(), a.begin(), tolower)|transform(a.begin(), a.end(), a.begin(), ::tolower)", "assign($0, lower($0))"},
    {"transform(a.begin(), a.end(), a.begin(), toupper)|transform(a.begin(), a.end(), a.begin(), ::toupper)", "assign($0, upper($0))"},

    // Whole division would leave nothing to round up.
    {"ceil(a / b)", "ceil(quotient(convert(real_type, $0), $1))"},
    {"rand()", "random(0, 2147483647)"},
    {"exit(a)", "stop"},
    {"srand(a)|assert(a)|fflush(a)|cout.flush()|cin.tie(a)|cout.tie(a)|cerr.tie(a)|cin.sync()|system(\"pause\")", "block"},
    {"ios::sync_with_stdio(a)|ios_base::sync_with_stdio(a)|a.sync_with_stdio(b)|a->sync_with_stdio(b)", "block"},

    {"getline(cin, a)|gets(a)|gets(a) != NULL|cin.getline(a, b)|getline(cin, a, '\\n')", "get_line($0)"},
    {"getline(cin >> ws, a)", "sequence(skip_space, get_line($0))"},
    {"cin >> ws", "skip_space"},
    {"getchar()|cin.get()|cin.ignore()|cin.ignore(1)|getc(stdin)|fgetc(stdin)", "get_byte"},
    {"cin.get(a)", "unequal(assign($0, get_byte), -1)"},
    {"!(cin >> ws).eof()", "more_input"},
};

// What the translator copies from other notations, where a start is the user's own.
constexpr std::pair<std::string_view, std::string_view> kRowsAsWritten[] = {
    {"a.substr(b)", "slice($0, offset($0, $1))"},
    {"a.substr(b, c)", "loose_slice($0, offset($0, $1), $2)"},
};
// clang-format on

constexpr std::size_t kOffsetOfP = 4;
constexpr std::size_t kOffsetOfQ = 5;
constexpr std::size_t kHoles = 6;
using Bindings = std::array<std::optional<Expression>, kHoles>;

struct Idiom {
  Expression pattern;
  ir::Template meaning;
  std::array<bool, kHoles> repeats{};
};

std::vector<Idiom> compile(std::span<const std::pair<std::string_view, std::string_view>> rows) {
  std::vector<Idiom> idioms;
  for (const auto& [patterns, meaning] : rows) {
    Idiom idiom{.meaning = ir::Template(meaning)};
    for (std::size_t hole = 0; hole < kHoles; ++hole) {
      const std::string spelt = "$" + std::to_string(hole);
      idiom.repeats[hole] = meaning.find(spelt) != meaning.rfind(spelt);
    }
    for (const std::string_view pattern : split(patterns, '|')) {
      idiom.pattern = parse_expression(pattern).value();
      idioms.push_back(idiom);
    }
  }
  return idioms;
}

bool bind(std::optional<Expression>& hole, const Expression& found) {
  if (hole) return *hole == found;
  hole = found;
  return true;
}

bool matches(const Expression& wanted, const Expression& given, Bindings& holes) {
  const Expression& pattern = wanted.bare();
  const Expression& written = given.bare();
  if (pattern.is(Kind::name) && pattern.text.size() == 1) {
    const char letter = pattern.text[0];
    if (letter >= 'a') return bind(holes[letter - 'a'], written);
    const std::optional<Position> position = position_of(written);
    return position && (letter != 'D' || position->is_certain) &&
           bind(holes[0], position->object) &&
           bind(holes[letter == 'Q' ? kOffsetOfQ : kOffsetOfP], position->offset);
  }
  if (pattern.kind != written.kind || pattern.text != written.text ||
      pattern.type.name != written.type.name || pattern.operands.size() != written.operands.size())
    return false;
  return std::ranges::equal(pattern.operands, written.operands,
                            [&](const auto& a, const auto& b) { return matches(a, b, holes); });
}

const Idiom* find_idiom(const std::vector<Idiom>& idioms, const Expression& written,
                        Bindings& holes) {
  for (const Idiom& idiom : idioms) {
    if (idiom.pattern.kind != written.kind) continue;
    holes.fill(std::nullopt);
    bool fits = matches(idiom.pattern, written, holes);
    for (std::size_t i = 0; fits && i < kHoles; ++i)
      fits = !idiom.repeats[i] || is_repeatable(*holes[i]);
    if (fits) return &idiom;
  }
  return nullptr;
}

}  // namespace

std::optional<Node> Lifter::idiom(const Expression& written) const {
  static const std::vector<Idiom> idioms = compile(kRows);
  static const std::vector<Idiom> idioms_as_written = compile(kRowsAsWritten);
  if (written.operands.empty() && !written.is(Kind::type)) return std::nullopt;
  Bindings holes;
  const Idiom* found = as_written_ ? find_idiom(idioms_as_written, written, holes) : nullptr;
  if (found == nullptr) found = find_idiom(idioms, written, holes);
  if (found == nullptr) return std::nullopt;
  Nodes nodes;
  found->meaning.fill([&](int hole, Nodes& into) { into.push_back(value(*holes[hole])); }, {},
                      nodes);
  if (nodes[0].is(Op::index) && written.is(Kind::prefix)) nodes[0].number = 1;
  return std::move(nodes[0]);
}

}  // namespace nlpt::lifting
