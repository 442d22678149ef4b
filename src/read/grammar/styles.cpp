// What each notation means, and the wording that it alone has.
#include <array>
#include <memory>
#include <mutex>

#include "grammar/rules.h"

namespace nlpt::grammar {
namespace {

using Division = ir::Semantics::Division;
using Scope = ir::Semantics::Scope;

// clang-format off
constexpr auto kStyles = std::to_array<StyleRow>({
    {"english", "English", {.division = Division::declared, .each_changes_items = true}, ""},
    {"cambridge", "Cambridge",
     {.first_index = 1, .division = Division::real, .div_floors = false,
      .lists_by_reference = false, .passing_carries = true, .caseless = true,
      .spaces_values = false, .shouts_truth = true, .loose_loops = false}, R"(
built_in
  substring|substr ( <expr> , <expr> , <expr> ) => slice($1, subtract($2, 1), $3)
  rand ( <expr> ) => multiply(random, $1)
  int ( <input_call> ) => to_integer($1)
  int ( <expr> ) => truncate($1)
input_call
  <input>
  <input_phrase>
test
  eof => end_of_file(@the.file)
postfix
  <postfix> [ <sum> : <sum> ] => slice($1, offset($1, $2), add(subtract($3, $2), 1))
)"},
    {"ocr", "OCR",
     {.first_index = 0, .division = Division::real, .lists_by_reference = false,
      .scope = Scope::local, .loose_loops = false}, R"(
postfix
  <postfix> . substring ( <expr> , <expr> ) => slice($1, $2, $3)
)"},
    {"aqa", "AQA",
     {.first_index = 0, .division = Division::real, .scope = Scope::local, .loose_loops = false}, R"(
built_in
  substring ( <expr> , <expr> , <expr> ) => slice($3, $1, add(subtract($2, $1), 1))
)"},
    {"ap", "AP CSP",
     {.first_index = 1, .first_index_adapts = false, .division = Division::real,
      .loose_loops = false}, R"(
statement
  display ( <items> ) ~-1 => write($1, " ")
  display <items> => write($1, " ")
  remove ( <place> , <expr> ) => remove_at($1, offset($1, $2))
# The exam's blocks have boxes where its text has brackets.
  remove <place> , <expr> => remove_at($1, offset($1, $2))
  append <place> , <assigned> => append($1, $2)
  insert <place> , <expr> , <expr> => insert_at($1, offset($1, $2), $3)
header
  procedure <any_name> <parameters> ~2 => function(any_type, $1, $2)
)"},
    {"ib", "IB", {.first_index = 0, .division = Division::real, .loose_loops = false}, R"(
postfix
  <postfix> . substring ( <expr> , <expr> ) => slice($1, $2, either($3, subtract($3, $2)))
statement
  <place> . push|enqueue|additem ( <expr> , <arguments> ) ~-1 => within(each(@added_item, list($2, $3)), append($1, @added_item))
)"},
    {"edexcel", "Edexcel", {.first_index = 0, .division = Division::real, .loose_loops = false}, R"(
built_in
  random ( <expr> ) => random(0, $1)
joined
  <joined> & <bits> => concat($1, $2)
statement
  read <file_place> <places> => read_from($1, $2)
  write <file_place> <record_fields> => write_to($1, $2)
file_place
  <variable>
)"},
    {"clrs", "CLRS",
     {.first_index = 1, .assignment_aliases = true, .scope = Scope::local, .reads_lines = false},
     R"(
postfix
  <postfix> [ <sum> : <sum> ] => slice($1, offset($1, $2), add(subtract($3, $2), 1))
)"},
    {"wiki", "encyclopedia style", {.reads_lines = false}, ""},
    {"course", "course style", {.each_changes_items = true, .shouts_truth = true}, ""},
});
// clang-format on

// In C++'s own terms a priority queue gives its largest first.
constexpr std::string_view kDialectRules = R"(
container
  <_adjectives> {priority queue|heap|priorityqueue} <content> => max_heap_of($1)
)";

// In English such words are more likely a statement that the grammar lacks.
constexpr std::string_view kFormalRules = R"(
line
  <place> <=|->|== <assigned> ~20 => assign($1, $2) !! this is taken as an assignment
  <place> -- > <assigned> ~20 => assign($1, $2) !! this is taken as an assignment
  <place> < - <assigned> ~20 => assign($1, $2)
  <literal> -> <place> => assign($2, $1)
  <bits> ~30 !! nothing is done with its value
  <comparison> ~30 !! nothing is done with its value
)";

constexpr std::string_view kExamOnlyRules = R"(
statement
  <name> = <name> = <assigned> ~-1 => assign($1, assign($2, $3)) !! the second = is taken to assign, not to compare
  returns <returned> => return($1)
  <place> = + <unary> ~-1 => update(add($1, $2)) !! =+ is taken as +=
  <name> [ 0|1 : <sum> ] =|<- [ <arguments> ] ~-1 => assign($1, list($3))
test
  <value> <_differs> <text> and <texts> ~-1 => not(one_of($1, $2, $3))
  <value> <_equals> ( <literal> or <choices_left> ) ~-1 => one_of($1, $2, $3)
  <value> <_differs> ( <literal> or <choices_left> ) ~-1 => not(one_of($1, $2, $3))
choices_left
  <literal>
  <choices>
primary
  <routine> ~8 => call($1)
texts
  <text>
  <texts> and <text> => $1, $2
# AND is an operator, which joins printed items only beside a text.
item
  <negation> and <conjunction> ~-1 => and($1, $2)
items
  <items> , , <item> ~2 => $1, $2
  <text> and <item> ~-2 => $1, $2
  <items> and <text> ~-2 => $1, $2
  <items> , <text> and <item> ~-2 => $1, $2, $3
  <items> and <text> and <item> ~-4 => $1, $2, $3
)";

}  // namespace

constexpr ir::Semantics kDialect{.first_index = 0,
                                 .division = Division::typed,
                                 .div_floors = false,
                                 .scope = Scope::blocks,
                                 .reads_lines = false,
                                 .loose_loops = false,
                                 .is_cpp = true};

const StyleRow& row_of(Style style) { return kStyles[static_cast<int>(style)]; }

const RuleSet& grammar_of(const Notation& notation, bool for_prose) {
  static std::array<std::unique_ptr<const RuleSet>, (2 * kStyles.size()) + 1> grammars;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const bool is_cpp = notation.semantics.is_cpp;
  std::unique_ptr<const RuleSet>& grammar =
      is_cpp ? grammars.back() : grammars[(2 * static_cast<int>(notation.style)) + int{for_prose}];
  if (grammar) return *grammar;
  std::vector tables{is_cpp ? kDialectRules : row_of(notation.style).rules,
                     kExpressionRules,
                     kPhraseRules,
                     kBuiltInRules,
                     kTypeRules,
                     kControlRules,
                     kInputOutputRules,
                     kStatementRules};
  if (!is_cpp) tables.insert(tables.end(), {kClassRules, kExamRules, kFileRules, kHabitRules});
  if (reads_listings(notation))
    tables.insert(tables.end(),
                  {kListingHeaderRules, kListingStatementRules, kListingValueRules,
                   kListingNumberRules, kListingProseRules, kListingCollectionRules, kCourseRules});
  if (notation.style != Style::english) tables.push_back(kFormalRules);
  if (!is_cpp) tables.push_back(is_exam(notation.style) ? kExamOnlyRules : kStructureRules);
  if (for_prose)
    tables.insert(tables.end(), {kProseControlRules, kProseInputOutputRules, kProseStatementRules,
                                 kProseValueRules, kProseListRules});
  grammar = std::make_unique<RuleSet>(tables);
  return *grammar;
}

}  // namespace nlpt::grammar

std::string nlpt::describe(const Notation& notation) {
  using Division = ir::Semantics::Division;
  const ir::Semantics& means = notation.semantics;
  if (means.is_cpp)
    return "English with declarations: arrays count from 0; / truncates between integers";
  std::string text = std::string(grammar::row_of(notation.style).title) + ": ";
  text += means.first_index ? "arrays and strings count from " + std::to_string(*means.first_index)
                            : "each array counts from 0 or 1, as its indexes show";
  const auto add = [&](bool holds, std::string_view clause) {
    if (holds) text.append("; ").append(clause);
  };
  add(means.division == Division::real, "/ is real division");
  add(means.division == Division::shown || means.division == Division::declared,
      "/ is real division unless the program shows otherwise");
  add(true, "^ is a power");
  add(!means.lists_by_reference, "arrays are passed by value unless marked");
  add(means.assignment_aliases, "assigning an array shares it");
  add(means.scope == ir::Semantics::Scope::local, "what a procedure assigns is its own");
  add(means.caseless, "letter case does not matter in names");
  add(!means.reads_lines, "text is read a word at a time");
  add(notation.style == Style::ap, "DISPLAY ends with a space");
  return text;
}
