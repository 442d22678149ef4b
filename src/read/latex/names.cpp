#include "latex/names.h"

#include <algorithm>
#include <utility>

#include "text/lexer.h"
#include "text/words.h"

namespace nlpt::latex {
namespace {

constexpr std::size_t kMostFactors = 3;
constexpr std::string_view kEdges = "uv vu vw wv uw xy yx ij ji ab";

bool is_assigner(std::string_view sign) { return is_listed(sign, "← = := <- ∈ in from"); }

}  // namespace

void Names::note_typed(std::string_view line) {
  const auto tokens = lex_pseudocode(line);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != TokenKind::word || is_reserved(tokens[i].text)) continue;
    const std::string_view next = i + 1 < tokens.size() ? std::string_view(tokens[i + 1].text) : "";
    (next == "[" ? indexed_ : next == "(" ? called_ : defined_).insert(tokens[i].text);
  }
}

void Names::adopt(const std::string& name) {
  if (typed_ == nullptr) return;
  for (const auto set : {&Names::defined_, &Names::indexed_, &Names::called_}) {
    if ((typed_->*set).contains(name)) (this->*set).insert(name);
  }
  if (name.size() == 1 || name.size() > kMostFactors) return;
  for (const char letter : name) adopt({letter});
}

void Names::note(AtomSpan atoms, bool header) {
  bool counts = false;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    const Atom& atom = atoms[at];
    if (atom.kind == Atom::Kind::typed) note_typed(atom.text);
    const bool counter = std::exchange(
        counts, is_listed(lower_case(split(atom.text, ' ').front()), "for foreach forall") ||
                    (counts && is_reserved(atom.text)));
    adopt(atom.text);
    note(atom.sup, false);
    if (atom.sub.size() > 1) note(atom.sub, false);
    if (atom.sub.size() == 1) adopt(atom.sub[0].text);
    const std::string_view before = text_at(atoms, at - 1);
    const std::string_view after = text_at(atoms, at + 1);
    if (atom.kind != Atom::Kind::word || before == ".") continue;
    if (!atom.fancy) plain_.insert(atom.text);
    if (!atom.sub.empty()) {
      subscripted_.insert(atom.text);
      if (count_characters(atom.text) > 1 && (header || after == "←")) defined_.insert(atom.text);
      if (counter && is_listed(after, "in ∈")) items_.insert(atom.text);
    } else if (after == "[" || after == "(") {
      (after == "[" ? indexed_ : called_).insert(atom.text);
      if (after == "[") bracketed_.insert(atom.text);
    } else if (!header || atom.math) {
      alone_.insert(atom.text);
      if (counter && !is_reserved(atom.text)) counters_.insert(atom.text);
      if (header || is_assigner(after) || after == "." || (before == "," && after == ")") ||
          (at == 0 && after == ",") ||
          is_listed(lower_case(before), "read input let var int integer"))
        defined_.insert(atom.text);
      const auto computes = [](std::string_view sign) {
        return is_listed(sign, "+ - * / < > ≤ ≥ to");
      };
      if ((counter && !is_listed(after, "in ∈")) || computes(before) || computes(after))
        scalars_.insert(atom.text);
      if (after == "∈" && is_listed(text_at(atoms, at + 2), "E G") && is_listed(atom.text, kEdges))
        edges_.insert(atom.text);
    } else if (is_listed(before, "( ,")) {
      defined_.insert(atom.text);
    }
  }
}

bool Names::is_variable(const Atom& atom) const {
  if (atom.kind != Atom::Kind::word) return false;
  if (count_characters(atom.text) == 1 || !atom.sub.empty() || atom.text.ends_with("′"))
    return true;
  return !is_reserved(atom.text) && (defined_.contains(atom.text) || indexed_.contains(atom.text));
}

// Letters that are each a number of the listing's, and together are no name.
bool Names::is_product(const Atom& atom) const {
  const std::string& word = atom.text;
  return atom.kind == Atom::Kind::word && atom.math && !atom.whole && word.size() > 1 &&
         word.size() <= kMostFactors && !is_reserved(word) && !defined_.contains(word) &&
         !indexed_.contains(word) && !called_.contains(word) &&
         std::ranges::all_of(word, [&](char letter) {
           const std::string name(1, letter);
           if (!atom.sub.empty() && letter == word.back()) return subscripted_.contains(name);
           return defined_.contains(name) || alone_.contains(name);
         });
}

bool Names::varies(AtomSpan subscript) const {
  return std::ranges::any_of(subscript, [&](const Atom& atom) {
    const std::string& name = atom.text;
    if (atom.kind != Atom::Kind::word) return subscript.size() > 1 && is_listed(name, "+ [ (");
    if (counters_.contains(name) || is_product(atom)) return true;
    if (indexed_.contains(name) || (atom.whole && name.size() > 2)) return false;
    return count_characters(name) == 1 ? alone_.contains(name) || defined_.contains(name)
                                       : scalars_.contains(name) && defined_.contains(name);
  });
}

void Names::note_subscripts(AtomSpan atoms) {
  for (const Atom& atom : atoms) {
    note_subscripts(atom.sub);
    note_subscripts(atom.sup);
    if (atom.kind != Atom::Kind::word || atom.sub.empty() || items_.contains(atom.text)) continue;
    const std::string base = is_product(atom) ? atom.text.substr(atom.text.size() - 1) : atom.text;
    // Beside a number n, n_l is another number.
    const bool counted = atom.sub.size() > 1 || counters_.contains(atom.sub[0].text);
    const bool pair = is_pair(atom.sub, base);
    if (pair) matrices_.insert(base);
    if (indexed_.contains(base) || pair ||
        (varies(atom.sub) && (counted || !scalars_.contains(base) || counters_.contains(base))))
      elements_.insert(base);
  }
}

// Two letters, as in a_{ij}, are two indexes, and so is a_{2j} beside it.
bool Names::is_pair(AtomSpan subscript, const std::string& base) const {
  const std::string text = text_of(subscript);
  const auto is_plain = [](const Atom& atom) {
    return atom.ends_operand() && atom.sub.empty() && atom.sup.empty() &&
           count_characters(atom.text) == atom.text.size();
  };
  if (!std::ranges::all_of(subscript, is_plain)) return false;
  if (subscript.size() == 1 && is_product(subscript[0])) return true;
  if (subscript.size() == 2 && subscript[0].kind == Atom::Kind::word) return text.size() == 3;
  if (text.size() != 2 || subscript[0].whole || defined_.contains(text)) return false;
  return matrices_.contains(base) || (counters_.contains(text.substr(0, 1)) && text[1] <= '9') ||
         (text[0] == '1' && subscript.size() == 2);
}

}  // namespace nlpt::latex
