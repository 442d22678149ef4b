// Finds the algorithms in a file's markup.
#include "latex/latex.h"

#include <algorithm>
#include <utility>

#include "latex/constructs.h"
#include "latex/listing.h"
#include "latex/macros.h"
#include "latex/markup.h"
#include "latex/math_packages.h"
#include "text/error.h"
#include "text/words.h"

namespace nlpt {
namespace latex {
namespace {

// A token takes some fifty times the room of its character.
constexpr std::size_t kMaxLatexMebibytes = 2;

constexpr std::string_view kPackageEnvironments =
    "algorithm algorithmic algorithm2e algo codebox pseudo pseudocode procedure function";

// A package's, or a file's own that is named like one.
bool is_algorithm(const Token& token) {
  if (token.kind != Token::Kind::begin) return false;
  const std::string name = lower_case(token.text);
  return contains(name, "algo") || contains(name, "pseudo") || name == "alg" ||
         is_listed(name, kPackageEnvironments);
}

bool may_be_listing(const Token& token) {
  return token.kind == Token::Kind::begin &&
         (is_listed(token.text, "array tabbing tabular enumerate itemize align aligned flalign") ||
          is_verbatim_environment(token.text));
}

// It has a line that controls and a line that acts, and none of a programming language's own. Prose
// has `if` and `=` too, so with no arrow it must indent a block.
bool holds_pseudocode(const Passage& passage) {
  constexpr std::size_t kLongestStatement = 160;
  bool controls = false;
  bool acts = false;
  bool nests = false;
  bool arrows = false;
  bool braces = false;
  bool semicolons = false;
  std::size_t opener = std::string::npos;
  for (const PlainLine& line : passage.lines) {
    const std::size_t start = line.text.find_first_not_of("0123456789.:) \t");
    if (start == std::string::npos) continue;
    const std::string text = lower_case(trim(std::string_view(line.text).substr(start)));
    const std::string first = text.substr(0, text.find_first_of(" ("));
    if (is_listed(first, "#include import def public using fn") || contains(text, "::") ||
        text.size() > kLongestStatement)
      return false;
    const bool opens = is_listed(first, "if for foreach while repeat function procedure") &&
                       !contains(text, ", then ");
    controls |= opens;
    nests |= start > std::exchange(opener, opens ? start : std::string::npos);
    arrows |= contains(text, "←") || contains(text, ":=") || contains(text, "<-");
    acts |= is_listed(first, "return print output set") || contains(text, "=");
    braces |= text.ends_with('}');
    semicolons |= text.ends_with(';');
  }
  return controls && (arrows || (acts && nests && !(braces && semicolons)));
}

// What is typeset beside an algorithm, and is a sentence, is about it.
void comment_out_sentence(PlainLine& line) {
  constexpr std::size_t kLeastWords = 6;
  if (split_words(line.text).size() < kLeastWords ||
      !(line.text.ends_with('.') || line.text.ends_with(':')))
    return;
  line.text.insert(0, "// ");
  line.origins.insert(line.origins.begin(), 3, Origin(line.origins.front()));
}

class Finder {
 public:
  Finder(const Setting& setting, bool whole, bool has_algorithm)
      : setting_(setting), whole_(whole), has_algorithm_(has_algorithm) {}

  void add_typed(const PlainLine& line) {
    if (passages_.empty() || passages_.back().kind != Passage::Kind::unmarked) {
      if (trim(line.text).empty()) return;
      passages_.emplace_back();
    }
    passages_.back().lines.push_back(line);
  }

  void add_markup(TokenSpan tokens) {
    // A listing that is cut from inside its float still has its caption beside it.
    if (!whole_ && is_one_listing(tokens)) return add(tokens, true);
    std::size_t start = 0;
    for (std::size_t at = 0; at < tokens.size();) {
      const Token& token = tokens[at];
      const TokenSpan item =
          tokens.subspan(at, std::min<std::size_t>(token.length, tokens.size() - at));
      const bool certain =
          (is_algorithm(token) && (!whole_ || is_listed(token.text, kPackageEnvironments))) ||
          (token.text == "figure" && is_one_listing(item.subspan(1)));
      const bool possible = is_algorithm(token) ||
                            (may_be_listing(token) && std::ranges::none_of(item, is_algorithm));
      if (item.size() == 1 || (!certain && !(possible && whole_))) {
        ++at;
        continue;
      }
      if (!whole_) add(tokens.subspan(start, at - start), false);
      certain ? add(item, true) : add_if_pseudocode(item);
      start = at += item.size();
    }
    if (!whole_) add(tokens.subspan(start), !has_algorithm_);
  }

  std::vector<Passage> take() { return std::move(passages_); }

 private:
  static bool is_one_listing(TokenSpan tokens) {
    int captions = 0;
    int algorithms = 0;
    for (std::size_t at = 0; at < tokens.size();
         at += is_algorithm(tokens[at]) ? tokens[at].length : 1) {
      captions += int{tokens[at].is_command("caption")};
      algorithms += int{is_algorithm(tokens[at]) && tokens[at].length > 1};
    }
    return captions == 1 && algorithms == 1;
  }

  // A list or table that is past a limit is prose, and no reason to refuse the document.
  void add_if_pseudocode(TokenSpan tokens) {
    try {
      add(tokens, false);
    } catch (const Error&) {
      if (dialect_of(tokens) != Dialect::spaced) throw;
    }
  }

  void add(TokenSpan tokens, bool certain) {
    // Outside an algorithm, another file holds macros or prose.
    Tokens shown;
    for (Cursor cursor(tokens); !cursor.done();) {
      const TokenSpan item = cursor.take();
      if (item[0].is_command("input") || item[0].is_command("include")) {
        cursor.group();
      } else {
        shown.insert(shown.end(), item.begin(), item.end());
      }
    }
    Passage passage = read_listing(shown, setting_);
    if (passage.lines.empty()) return;
    if (!certain && dialect_of(shown) == Dialect::spaced && !holds_pseudocode(passage)) {
      if (whole_) return;
      passage.kind = Passage::Kind::unmarked;
      for (PlainLine& line : passage.lines) comment_out_sentence(line);
    }
    if (std::ranges::count(shown, Token::Kind::verbatim, &Token::kind) > 0)
      read_inline_math(passage.lines, setting_.file);
    passages_.push_back(std::move(passage));
  }

  const Setting& setting_;
  bool whole_;  // The file is a whole document, whose prose gives nothing.
  bool has_algorithm_;
  std::vector<Passage> passages_;
};

}  // namespace
}  // namespace latex

std::vector<Passage> read_latex(std::span<const PlainLine> lines, const std::string& file,
                                std::vector<std::string>& warnings) {
  using namespace latex;
  std::size_t bytes = 0;
  for (const PlainLine& line : lines) bytes += line.text.size();
  if (bytes > kMaxLatexMebibytes << 20) {
    throw Error({file}, "the LaTeX is longer than the limit of " +
                            std::to_string(kMaxLatexMebibytes) +
                            " MiB: give the part that holds the algorithm");
  }
  Tokens tokens = scan(lines);
  pair_up(tokens);
  const bool whole = is_whole_document(tokens);
  const std::vector<bool> markup = find_markup(lines, tokens, whole);
  Names names;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!markup[i]) names.note_typed(lines[i].text);
  }
  Macros macros(file);
  const Setting setting{file, names, endings_of(tokens), warnings};
  Finder finder(setting, whole, std::ranges::any_of(tokens, [](const latex::Token& token) {
                  return is_algorithm(token) && token.length > 1;
                }));
  auto next = tokens.begin();
  for (std::size_t i = 0; i < lines.size();) {
    const std::size_t end =
        std::find(markup.begin() + i, markup.end(), !markup[i]) - markup.begin();
    const auto stop = std::find_if(next, tokens.end(),
                                   [&](const latex::Token& token) { return token.line >= end; });
    if (markup[i]) finder.add_markup(macros.expand(respell_math_packages({next, stop}, file)));
    for (; i < end; ++i) {
      if (!markup[i]) finder.add_typed(lines[i]);
    }
    next = stop;
  }
  return finder.take();
}

}  // namespace nlpt
