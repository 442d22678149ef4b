#include "document/listing_names.h"

#include <algorithm>
#include <optional>

#include "document/line_kind.h"
#include "text/words.h"

namespace nlpt {
namespace {

std::string function_name(const LineSketch& line, std::size_t begin, std::size_t end) {
  std::string name;
  for (std::size_t at = begin; at < end; ++at) {
    if (line.tokens[at].kind != TokenKind::symbol) name += line.word(at);
  }
  return function_key(name);
}

bool announces_function(std::string_view word) {
  return is_one_of(word, {"function", "procedure", "def", "func", "proc", "sub", "subroutine",
                          "method", "algorithm", "class", "record", "struct", "type"});
}

bool is_printing(const LineSketch& line) {
  return is_one_of(line.word(0),
                   {"print", "println", "output", "display", "write", "send", "show"});
}

bool is_reading(const LineSketch& line) {
  return is_one_of(line.word(0), {"read", "input", "get", "accept", "receive", "ask", "enter"});
}

bool is_declaring(const LineSketch& line) {
  return is_one_of(line.word(0), {"declare", "constant", "const", "global", "var", "int", "integer",
                                  "real", "array"});
}

class NameFinder {
 public:
  ListingNames find(const Passage& listing) && {
    std::optional<LineSketch> line;
    for (const PlainLine& plain : listing.lines) {
      LineSketch next = sketch_line(plain.text);
      if (next.words.empty()) continue;
      if (line) take(*line, &next);
      line = std::move(next);
    }
    if (line) take(*line, nullptr);
    if (!names_.functions.empty()) {
      names_.caption.clear();
    } else if (!names_.caption.empty() && returns_) {
      names_.functions[names_.caption] = 0;
      names_.is_main = false;
    }
    return std::move(names_);
  }

 private:
  void take(const LineSketch& line, const LineSketch* next) {
    if (line.word(0) == "algorithm" &&
        is_one_of(line.word(line.word(1) == ":" ? 1 : 2), {":", "."}))
      return take_caption(line);
    if (line.kind == LineKind::label) return set_all(line, 2, line.words.size());
    const bool is_end = line.word(0).starts_with("end") || line.word(0) == "}";
    if (header_ && !is_flat_ && line.indent <= *header_ && !is_one_of(line.word(0), {"begin", "{"}))
      header_.reset();
    if (is_end && (announces_function(line.word(1)) ||
                   is_one_of(line.word(0), {"endfunction", "endprocedure"})))
      header_.reset();
    if (is_end) return;
    if (!take_header(line, next)) take_step(line);
    is_first_ = is_first_ && !line.does_something();
  }

  void take_caption(const LineSketch& line) {
    const std::size_t begin = line.word(1) == ":" ? 2 : 3;
    const std::size_t end = std::ranges::find(line.words, "(") - line.words.begin();
    names_.caption = function_name(line, begin, end);
    returns_ |= end < line.words.size();
    set_all(line, end, line.words.size());
  }

  bool take_header(const LineSketch& line, const LineSketch* next) {
    if (next == nullptr || line.assignment_sign() > 0) return false;
    const bool is_deeper = next->indent > line.indent + (line.is_item ? 1 : 0);
    std::size_t begin = is_one_of(line.word(0), {"public", "private", "static"}) ? 1 : 0;
    const bool is_announced = announces_function(line.word(begin));
    if (is_announced) {
      begin += line.word(begin + 1) == ":" ? 2 : 1;
      if (begin < line.tokens.size() && line.tokens[begin].kind == TokenKind::number) ++begin;
    } else {
      if (is_keyword(line.word(0)) ||
          is_one_of(line.word(0), {"elif", "elseif", "switch", "case", "call", "loop"}))
        return false;
      if (line.word(line.after_name(begin)) != "(") begin = line.after_name(begin);  // A type.
    }
    const std::size_t end = line.after_name(begin);
    const bool has_parameters = line.word(end) == "(";
    const bool has_body = is_deeper || next->word(0) == "{" || next->word(0) == "begin" ||
                          next->kind == LineKind::label ||
                          (is_first_ && !next->is_call() && !is_printing(*next));
    if (end == begin || !(is_announced || (has_parameters && has_body))) return false;
    const std::size_t close = has_parameters ? line.after_brackets(end) : end;
    const std::size_t commas =
        std::count(line.words.begin() + end, line.words.begin() + close, ",");
    // A class's methods, and a function's own functions, are no rivals of those elsewhere.
    if (!header_ || is_flat_) {
      names_.functions[function_name(line, begin, end)] = close > end + 2 ? commas + 1 : 0;
      header_ = line.indent;
      is_flat_ = !is_deeper && next->word(0) != "{";
    }
    set_all(line, end, close);
    return true;
  }

  void take_step(const LineSketch& line) {
    const std::size_t sign = line.assignment_sign();
    const bool names_one =
        is_one_of(line.word(0), {"for", "foreach", "set", "let", "initialize", "initialise"});
    const std::size_t target =
        names_one ? (is_one_of(line.word(1), {"each", "all", "("}) ? 2 : 1) : 0;
    const bool sets_all = sign == 0 && (is_reading(line) || is_declaring(line));
    const bool sets_target =
        names_one || (sign > 0 && is_one_of(line.word(1), {"<-", ":=", "=", ","}));
    for (std::size_t at = 0; at < line.tokens.size(); ++at) {
      if (line.tokens[at].kind != TokenKind::word) continue;
      // In `n-f(x)` and `Merge-Sort(A)` alike, any of the parts might start the name.
      const std::size_t end = line.after_name(at);
      if (line.word(end) == "(" || (at > 0 && line.word(at - 1) == "call"))
        names_.calls.insert(function_name(line, at, end));
      if (!sets_all && !(sets_target && at == target) && !known_.contains(line.tokens[at].text))
        names_.needs.insert(line.tokens[at].text);
    }
    if (sets_all) set_all(line, 1, line.words.size());
    if (sets_target || sign > 0) set_all(line, target, target + 1);
    returns_ |= line.has("return");
    if (header_ || is_declaring(line) || !line.does_something()) return;
    names_.prints |= is_printing(line);
    // After a function, only plain evidence counts, since its end is easy to misjudge.
    names_.is_main |=
        names_.functions.empty() || is_printing(line) || is_reading(line) || line.is_call();
  }

  void set_all(const LineSketch& line, std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < std::min(end, line.tokens.size()); ++at) {
      if (line.tokens[at].kind != TokenKind::word) continue;
      known_.insert(line.tokens[at].text);
      if (!header_ && line.kind != LineKind::label && !is_keyword(line.word(at)) &&
          !is_one_of(line.word(at),
                     {"the", "an", "of", "from", "as", "be", "integer", "array", "user"}))
        names_.sets.insert(line.tokens[at].text);
    }
  }

  ListingNames names_;
  std::set<std::string> known_;
  std::optional<std::size_t> header_;  // The indentation of the open function's.
  bool is_flat_ = false;               // Its body is not indented.
  bool is_first_ = true;
  bool returns_ = false;
};

}  // namespace

std::string function_key(std::string_view name) {
  std::string key = lower_case(name);
  std::erase_if(key, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return key;
}

ListingNames names_in(const Passage& listing) { return NameFinder().find(listing); }

}  // namespace nlpt
