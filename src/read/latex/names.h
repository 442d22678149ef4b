// What a whole listing shows of its names, which decides how each formula in it is read.
//
//   w_i, w_1          ->  w[i], w[1]     where i is a variable, or w is indexed
//   str_1, x_{new}    ->  str_1, x_new
//   3m, 2(a+b), ab    ->  3*m, 2*(a+b), a*b     where a and b are names, and ab is not
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "latex/atoms.h"

namespace nlpt::latex {

class Names {
 public:
  // `typed` has the names of the lines round the listing.
  explicit Names(const Names* typed = nullptr) : typed_(typed) {}

  // Every line is noted, and then every line's subscripts, before any line is resolved.
  void note_typed(std::string_view line);
  // In a header, every word is a name.
  void note(AtomSpan atoms, bool header);
  void note_subscripts(AtomSpan atoms);

  // With no subscripts or superscripts left, and a sign for each product.
  Atoms resolve(AtomSpan atoms) const;

 private:
  using Set = std::unordered_set<std::string>;

  // Takes over what the typed lines show of a name, and of its letters if they may be factors.
  void adopt(const std::string& name);
  bool is_variable(const Atom& atom) const;
  bool is_product(const Atom& atom) const;
  bool varies(AtomSpan subscript) const;
  bool multiplies(const Atom& left, const Atom& right) const;
  Atoms factors(AtomSpan atoms) const;
  bool is_pair(AtomSpan subscript, const std::string& base) const;
  void add_resolved(Atom atom, Atoms& result) const;

  const Names* typed_;
  Set defined_;   // Assigned, or a parameter.
  Set counters_;  // Of loops.
  Set alone_;     // Used with no subscript, index or arguments.
  Set scalars_;   // Alone, in arithmetic.
  Set indexed_;
  Set bracketed_;  // Indexed in the listing itself.
  Set called_;
  Set subscripted_;
  Set matrices_;  // With two subscripts.
  Set edges_;     // Pairs of letters, as in `uv ∈ E`.
  Set plain_;     // In no script font.
  Set items_;     // Subscripted, as a loop's variable.
  Set elements_;  // Their subscripts are indexes.
};

}  // namespace nlpt::latex
