// The grammar's readings and the translator's, as one list for each line.
#include <algorithm>
#include <array>

#include "grammar/course_idioms.h"
#include "grammar/field_lists.h"
#include "grammar/files.h"
#include "grammar/has_node.h"
#include "grammar/listing_idioms.h"
#include "grammar/reader.h"
#include "grammar/rules.h"
#include "grammar/unfounded.h"
#include "text/words.h"

namespace nlpt {
namespace {

using ir::Op;

// In nats.
constexpr float kOutranked = 8;     // The translator's reading of a line that is formal.
constexpr float kGuessPenalty = 1;  // A formal reading that rests on a guess.
// A formal reading in the translator's own dialect, where the translator knows better how writers
// declare, print and sort, and the grammar copies long conditions and sums without a slip.
constexpr float kOutOfDialect = 1.8F;
constexpr float kOutrankedInDialect = 1;  // The translator's reading of such a plain line.

constexpr std::array kPlainOps{
    Op::name,       Op::and_,        Op::or_,    Op::not_,      Op::choose,   Op::index,
    Op::member,     Op::assign,      Op::update, Op::swap,      Op::block,    Op::break_,
    Op::continue_,  Op::return_,     Op::call,   Op::list,      Op::it,       Op::is,
    Op::compare,    Op::chain,       Op::one_of, Op::within,    Op::if_,      Op::else_,
    Op::while_,     Op::do_,         Op::for_,   Op::through,   Op::before,   Op::unsaid,
    Op::downwards,  Op::read,        Op::add_to, Op::add,       Op::subtract, Op::multiply,
    Op::negate,     Op::quotient,    Op::mod,    Op::remainder, Op::bit_and,  Op::bit_or,
    Op::shift_left, Op::shift_right, Op::length, Op::empty,     Op::min,      Op::max,
    Op::abs,        Op::sqrt,        Op::gcd,    Op::lcm,       Op::upper,    Op::lower};

// Only conditions, loops with stated bounds, reading and arithmetic.
bool is_plain(const ir::Nodes& code) {
  return !grammar::has(code, [](const ir::Node& node) {
    const auto is_no_test = [](const ir::Node& side) {
      return side.is(Op::name) || side.is(Op::index);
    };
    if (node.is(Op::and_) || node.is(Op::or_))
      return std::ranges::any_of(node.operands, is_no_test);
    if (node.is(Op::for_)) return node[3].is(Op::unsaid);
    // In `a[i] = a[j] = 1` and `return a[i] = b` the second sign more likely assigns.
    if ((node.is(Op::assign) || node.is(Op::return_)) && node.size() > 0) {
      const ir::Node& value = node.operands.back();
      return value.is(Op::chain) ||
             (value.is(Op::compare) && value[1].text == "==" && is_no_test(value[0]));
    }
    return !ir::is_literal(node.op) && !ir::is_comparison(node.op) &&
           std::ranges::find(kPlainOps, node.op) == kPlainOps.end();
  });
}

Reading reading_of(grammar::Parse parse, float score) {
  std::string name = ir::to_string(parse.code);
  return {std::move(parse.code), score, std::move(name), std::move(parse.doubt), true};
}

void blend_in_dialect(grammar::Parse parse, std::vector<Reading>& readings) {
  if (parse.is_guess) return;
  const bool plain = is_plain(parse.code);
  for (Reading& reading : readings) reading.score -= plain ? kOutrankedInDialect : 0;
  readings.insert(readings.begin(), reading_of(std::move(parse), plain ? 0 : -kOutOfDialect));
}

void blend(grammar::Parse parse, std::vector<Reading>& readings) {
  // Only the grammar knows the steps and the files, and a refusal is final.
  if (grammar::has(parse.code, [](const ir::Node& node) {
        return node.is(Op::go_to) || node.is(Op::unsupported) || node.is(Op::open_file) ||
               node.is(Op::open_handle) || node.is(Op::read_from) || node.is(Op::line_from) ||
               node.is(Op::write_to);
      })) {
    readings.clear();
  }
  for (Reading& reading : readings) {
    reading.score -= parse.is_guess ? 0 : kOutranked;
    reading.repair |= !parse.is_guess;
  }
  const float score = parse.is_guess ? -kGuessPenalty : 0;
  readings.insert(readings.begin(), reading_of(std::move(parse), score));
}

// The translator learnt from English. It passes over what it does not know of a formal line.
void doubt_translation(Reading& reading) {
  if (reading.doubt.empty()) reading.doubt = grammar::kUnusualWording;
}

bool has_symbols(const std::vector<Token>& tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) {
    return is_one_of(token.text, {"(", "[", "<-", ":=", "=", "==", "!=", "<", ">", "<=", ">="});
  });
}

// Best first, the earlier of two that tie, and each code once.
void rank(std::vector<Reading>& readings) {
  std::vector<Reading> ranked;
  for (Reading& reading : readings) {
    const auto same = std::ranges::find(ranked, reading.code, &Reading::code);
    if (same != ranked.end() && same->score >= reading.score) continue;
    if (same != ranked.end()) ranked.erase(same);
    const auto place =
        std::ranges::upper_bound(ranked, reading.score, std::greater{}, &Reading::score);
    ranked.insert(place, std::move(reading));
  }
  readings = std::move(ranked);
}

}  // namespace

Readings read_lines(const Outline& outline, const Notation& notation, const Translate& translate,
                    bool thorough, const names::FindHints& find_hints) {
  const bool is_cpp = notation.semantics.is_cpp;
  grammar::Reader reader(outline, notation);
  Readings readings = is_cpp && !thorough ? reader.read_where_unsure(translate)
                                          : reader.read_all(translate, find_hints);
  if (!is_cpp) grammar::settle_files(reader.lines());
  if (!is_cpp) grammar::settle_field_lists(reader.lines());
  if (grammar::reads_listings(notation)) {
    grammar::settle_searches(reader.lines(), reader.names());
    grammar::settle_idioms(reader.lines(), reader.names());
    grammar::settle_functions(reader.lines());
    grammar::settle_file_modes(reader.lines());
    grammar::settle_arrays(reader.lines());
    grammar::settle_quoted_names(reader.lines());
    grammar::settle_jumps_to_the_end(reader.lines(), outline);
    grammar::settle_messages(reader.lines(), reader.names());
    grammar::settle_untils(reader.lines(), outline);
    grammar::settle_priming_reads(reader.lines());
  }
  const bool is_mathematical = grammar::is_mathematical(notation.style);
  for (std::size_t i = 0; i < readings.size(); ++i) {
    grammar::ParsedLine& line = reader.lines()[i];
    if (line.tokens.empty()) continue;
    if (!is_cpp && grammar::is_about_a_file(line.tokens, reader.names())) readings[i].clear();
    for (Reading& reading : readings[i]) reading.states_types &= is_cpp;
    if (is_mathematical || grammar::is_exam(notation.style))
      std::ranges::for_each(readings[i], doubt_translation);
    if (!line.parse) {
      grammar::drop_unfounded(readings[i], outline.lines[i], reader.names(), notation);
    } else {
      grammar::doubt_bare_words(*line.parse);
      if (grammar::reads_listings(notation) && !is_mathematical)
        grammar::doubt_printed_equation(*line.parse, line.tokens);
      // A listing often uses a name that it never sets, which the translator reads no better.
      if (is_mathematical && line.parse->is_guess && has_symbols(line.tokens)) readings[i].clear();
      (is_cpp ? blend_in_dialect : blend)(std::move(*line.parse), readings[i]);
    }
    for (Reading& reading : readings[i]) {
      if (reading.doubt.empty()) reading.doubt = outline.lines[i].doubt;
    }
    rank(readings[i]);
  }
  return readings;
}

}  // namespace nlpt
