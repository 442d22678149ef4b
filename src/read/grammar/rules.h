// The grammar's tables, in the form that rule_set.h describes, and what each notation adds to them.
// The classes of single tokens are in line_words.cpp.
#pragma once

#include <string_view>

#include "grammar/notation.h"
#include "grammar/rule_set.h"

namespace nlpt::grammar {

extern const std::string_view kExpressionRules;
extern const std::string_view kPhraseRules;
extern const std::string_view kBuiltInRules;
extern const std::string_view kTypeRules;
extern const std::string_view kControlRules;
extern const std::string_view kStatementRules;
extern const std::string_view kInputOutputRules;
// SPoC's dialect has none of these.
extern const std::string_view kClassRules;
extern const std::string_view kExamRules;
extern const std::string_view kFileRules;
extern const std::string_view kHabitRules;
// Only a notation that `reads_listings` has these.
extern const std::string_view kCourseRules;
extern const std::string_view kListingCollectionRules;
extern const std::string_view kListingHeaderRules;
extern const std::string_view kListingNumberRules;
extern const std::string_view kListingProseRules;
extern const std::string_view kListingStatementRules;
extern const std::string_view kListingValueRules;
extern const std::string_view kStructureRules;

// Only the pass over prose has these.
extern const std::string_view kProseControlRules;
extern const std::string_view kProseInputOutputRules;
extern const std::string_view kProseListRules;
extern const std::string_view kProseStatementRules;
extern const std::string_view kProseValueRules;

struct StyleRow {
  std::string_view name;
  std::string_view title;
  ir::Semantics semantics;
  std::string_view rules;  // They come before the common ones, and so win.
};

// SPoC's dialect: English that declares its variables as C++ does.
extern const ir::Semantics kDialect;

constexpr bool is_exam(Style style) { return style >= Style::cambridge && style <= Style::edexcel; }

// Whether it may be written as textbooks and papers are.
constexpr bool reads_listings(const Notation& notation) {
  return !notation.semantics.is_cpp && !is_exam(notation.style);
}

// Whether its lines are symbols more than English.
constexpr bool is_mathematical(Style style) { return style == Style::clrs || style == Style::wiki; }

const StyleRow& row_of(Style style);
const RuleSet& grammar_of(const Notation& notation, bool for_prose = false);

}  // namespace nlpt::grammar
