// What each of TeX's commands shows.
#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <memory>
#include <unordered_map>
#include <utility>

#include "latex/atoms.h"
#include "text/words.h"

namespace nlpt::latex {
namespace {

// Each entry is the text, and then the commands that show it.
constexpr std::string_view kSigns =
    "← gets leftarrow longleftarrow Leftarrow Longleftarrow Gets GETS assign Assign textleftarrow "
    "shortleftarrow mapsfrom;→ to rightarrow longrightarrow textrightarrow mapsto;"
    "↔ leftrightarrow longleftrightarrow leftrightarrows rightleftarrows;⇒ Rightarrow implies "
    "Longrightarrow;⇔ iff Leftrightarrow;↑ uparrow;↓ downarrow;↖ nwarrow;↗ nearrow;↘ searrow;"
    "↙ swarrow;:= coloneqq coloneq Coloneqq triangleq defeq;== isequal eqeq;= eq;"
    "≤ le leq leqslant leqq;≥ ge geq geqslant geqq;≠ ne neq isnotequal;< lt textless ngeq;"
    "> gt textgreater nleq;≡ equiv;≈ approx;⇝ leadsto rightsquigarrow;~ sim textasciitilde;"
    "<< ll shl shiftl lshift shiftleft;>> gg shr shiftr rshift shiftright;≺ prec;≻ succ;"
    "∈ in;∉ notin;∋ ni;⊆ subseteq;⊂ subset subsetneq;⊇ supseteq;⊃ supset;⊈ nsubseteq;"
    "∪ cup union bigcup;∩ cap bigcap;∖ setminus backslash smallsetminus;\\ textbackslash;"
    "∧ land wedge logand;∨ lor vee logor;¬ neg lnot lognot;⊕ oplus veebar;⊗ otimes;⊙ odot;∘ circ;"
    "• bullet textbullet;∀ forall;∃ exists;∄ nexists;"
    "* cdot times ast star texttimes textasteriskcentered;"
    "/ slash;÷ div;± pm;- textendash textemdash textminus;++ doubleplus;"
    "... dots ldots cdots dotsc dotsb dotsm dotso vdots textellipsis;.. twodots;. ldotp;"
    ": colon subarr;| vert lvert rvert textbar;‖ | Vert lVert rVert parallel;∣ mid;∤ nmid;′ prime;"
    "// triangleright rhd vartriangleright blacktriangleright;% %;& & bitand band;# #;"
    "$ $ textdollar;_ _;^ textasciicircum;∑ sum;∏ prod;∇ nabla;∂ partial;† dagger;° degree";
constexpr std::string_view kOpeners = "⌊ lfloor;⌈ lceil;{ { lbrace;[ lbrack;⟨ langle;( lparen";
constexpr std::string_view kClosers = "⌋ rfloor;⌉ rceil;} } rbrace;] rbrack;⟩ rangle;) rparen";
constexpr std::string_view kValues = "∞ infty;∅ emptyset varnothing O;⊤ top intercal;⊥ bot perp";
constexpr std::string_view kNames =
    "α alpha;β beta;γ gamma;δ delta;ε epsilon varepsilon;ζ zeta;η eta;θ theta vartheta;ι iota;"
    "κ kappa;λ lambda;μ mu;ν nu;ξ xi;π pi;ρ rho varrho;σ sigma;τ tau;υ upsilon;φ phi varphi;χ chi;"
    "ψ psi;ω omega;Γ Gamma;Δ Delta;Θ Theta;Λ Lambda;Ξ Xi;Π Pi;Σ Sigma;Υ Upsilon;Φ Phi;Ψ Psi;"
    "Ω Omega;ℓ ell;i imath i;j jmath;ß ss;NIL nil Nil NIL KwNil;NULL null Null NULL KwNull;"
    "true true True TRUE KwTrue;false false False FALSE KwFalse";
constexpr std::string_view kKeywords =
    "mod bmod mod Mod MOD;div idiv bdiv intdiv Div DIV;to To TO;downto Downto DownTo DOWNTO downto "
    "KwDownTo KwDownto;"
    "return KwRet Ret;goto Goto GoTo GOTO";

constexpr std::string_view kLinkingWords =
    "and or not xor to by in is of do if then else end for each all while until repeat loop from "
    "down step with mod div return print output break continue function procedure go let set new "
    "exit stop error swap exchange spawn sync";

using Symbols = std::unordered_map<std::string_view, std::pair<Atom::Kind, std::string_view>>;

Symbols all_symbols() {
  Symbols symbols;
  using enum Atom::Kind;
  for (const auto& [kind, table] : {std::pair{sign, kSigns},
                                    {open, kOpeners},
                                    {close, kClosers},
                                    {number, kValues},
                                    {word, kNames},
                                    {keyword, kKeywords}}) {
    for (const std::string_view entry : split(table, ';')) {
      const auto words = split_words(entry);
      for (std::size_t i = 1; i < words.size(); ++i) symbols[words[i]] = {kind, words[0]};
    }
  }
  return symbols;
}

template <typename Value, std::size_t N>
Value listed_value(const std::array<std::pair<std::string_view, Value>, N>& table,
                   std::string_view name) {
  const auto found =
      std::ranges::find_if(table, [&](const auto& row) { return is_listed(name, row.first); });
  return found == table.end() ? Value{} : found->second;
}

}  // namespace

Atom symbol_of(std::string_view command) {
  static const Symbols symbols = all_symbols();
  const auto found = symbols.find(command);
  if (found == symbols.end()) return {};
  return {.kind = found->second.first, .text = std::string(found->second.second), .whole = true};
}

double width_of(std::string_view command) {
  static constexpr auto kWidths = std::to_array<std::pair<std::string_view, double>>({
      {", thinspace", 0.17},
      {": ; medspace thickspace space nobreakspace hfill hfil = ` ' \\", 0.28},
      {"enspace enskip", 0.5},
      {"quad", 1},
      {"indent", 1.5},
      {"qquad > tab", 2},
  });
  return command == " " ? 0.33 : listed_value(kWidths, command);
}

double width_of_length(std::string_view length) {
  static constexpr auto kUnits = std::to_array<std::pair<std::string_view, double>>(
      {{"em", 1}, {"ex", 0.43}, {"pt px bp", 0.1}, {"mm", 0.28}, {"cm", 2.8}, {"in", 7.2}});
  length = trim(length);
  double count = 1;
  const char* end = length.data() + length.size();
  const char* unit =
      std::from_chars(std::to_address(length.begin()), end, count, std::chars_format::fixed).ptr;
  const double ems = listed_value(kUnits, trim({unit, end}));
  // A unit that is not known is taken for \algorithmicindent.
  return count > 0 && count < 1000 ? count * (ems > 0 ? ems : width_of("indent")) : 0;
}

std::string_view math_accent(std::string_view command) {
  static constexpr auto kAccents = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"hat widehat", "hat"},
      {"bar overline", "bar"},
      {"tilde widetilde", "tilde"},
      {"dot", "dot"},
      {"ddot", "ddot"},
      {"check", "check"},
  });
  return listed_value(kAccents, command);
}

char32_t text_accent(std::string_view command) {
  static constexpr auto kAccents = std::to_array<std::pair<std::string_view, char32_t>>(
      {{"`", 0x300}, {"'", 0x301}, {"^", 0x302}, {"~", 0x303}, {"\"", 0x308}, {"c", 0x327}});
  return listed_value(kAccents, command);
}

bool is_reserved(std::string_view word) {
  const std::string lower = lower_case(word);
  return is_listed(lower, kLinkingWords) ||
         is_listed(lower, "nil inf max min len abs gcd log int pop top as at be an on st nd rd th");
}

Atom unknown_command(std::string_view command) {
  for (const std::string_view prefix : {"algorithmic", "Kw"}) {
    if (command.starts_with(prefix) && command != prefix) command.remove_prefix(prefix.size());
  }
  std::string words;
  for (std::size_t i = 0; i < command.size(); ++i) {
    if (i > 0 && std::isupper(command[i]) != 0 && std::islower(command[i - 1]) != 0) words += ' ';
    words += static_cast<char>(std::tolower(command[i]));
  }
  const std::string_view first = split(words, ' ').front();
  const bool is_name = is_listed(first, "set new step output error swap exchange stop") ||
                       (words.size() > first.size() && is_listed(first, "all loop from print"));
  if (is_listed(first, kLinkingWords) && !is_name)
    return {.kind = Atom::Kind::keyword, .text = words};
  return {.kind = Atom::Kind::word, .text = std::string(command), .whole = true};
}

}  // namespace nlpt::latex
