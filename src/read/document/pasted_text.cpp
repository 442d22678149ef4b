#include "document/pasted_text.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "document/line_edits.h"
#include "document/scripts.h"
#include "text/lexer.h"
#include "text/limits.h"
#include "text/words.h"

namespace nlpt {
namespace {

// The Symbol font from 0x20 on; `?` where it has nothing useful. At 0xD8 and 0xDF to 0xE8 it has
// only pieces of tall brackets and rare arrows, so the arrows are those of Wingdings, which Word
// puts there for a typed `<--`.
constexpr std::u32string_view kSymbolCharacters =
    U" !∀#∃%&∋()*+,-./0123456789:;<=>?"
    U"≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    U"?αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~?"
    U"????????????????????????????????"
    U"??′≤/∞ƒ•♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵"
    U"ℵ???⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒←"
    U"→⟨???∑?←→⌈|⌊?????⟩∫??????⌉|⌋????";
static_assert(kSymbolCharacters.size() == 0xE0);

// Signs that Unicode does not itself call other forms of these. The lexer knows the common dashes.
constexpr auto kLookAlikes = std::to_array<std::pair<std::u32string_view, std::string_view>>({
    {U"‒―⁃﹘➖", "-"},
    {U"⁄∕", "/"},
    {U"∣", "|"},
    {U"∶꞉", ":"},
    {U"⎣\uF8F0", "⌊"},
    {U"⎦\uF8FB", "⌋"},
    {U"⎡\uF8EE", "⌈"},
    {U"⎤\uF8F9", "⌉"},
    {U"\u00A0\u2007\u2009\u202F", " "},
    {U"\u2002\u3000", "  "},
    {U"\u2003", "    "},
});

// A sign that a PDF or a font strikes through.
constexpr auto kStruck = std::to_array<std::pair<char32_t, std::string_view>>(
    {{U'=', "≠"}, {U'∈', "∉"}, {U'≡', "≢"}, {U'⊆', "⊈"}, {U'⊂', "⊄"}, {U'|', "∤"}, {U'∣', "∤"}});

std::string_view struck(char32_t sign) {
  const auto found = std::ranges::find(kStruck, sign, &decltype(kStruck)::value_type::first);
  return found == kStruck.end() ? std::string_view() : found->second;
}

const icu::Normalizer2& compatible_forms() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* forms = icu::Normalizer2::getNFKCInstance(status);
  if (forms == nullptr) throw Error("ICU's tables of characters cannot be loaded");
  return *forms;
}

std::string plain_form(char32_t c) {
  UErrorCode status = U_ZERO_ERROR;
  std::string text;
  return compatible_forms().normalize(icu::UnicodeString(UChar32(c)), status).toUTF8String(text);
}

// How Unicode derives it from a plainer character: raised, wide, in another font, and so on.
int form_of(char32_t c) {
  if (c < U'²' || c == U'º' || c == U'™') return U_DT_NONE;
  return u_getIntPropertyValue(UChar32(c), UCHAR_DECOMPOSITION_TYPE);
}

// What one character shows, whatever stands round it.
std::string shown_by(char32_t c) {
  if (c >= kSymbolFont + ' ' && c <= kSymbolFont + 0xFF) {
    const char32_t shown = kSymbolCharacters[c - kSymbolFont - ' '];
    return to_utf8(shown == U'?' ? c : shown);
  }
  for (const auto& [signs, meaning] : kLookAlikes) {
    if (signs.find(c) != signs.npos) return std::string(meaning);
  }
  if (c == U'\u2062') return "*";  // An equation's invisible times.
  if (u_hasBinaryProperty(UChar32(c), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) return "";
  const int form = form_of(c);
  // ℕ and ℓ are not N and l, but ℎ is the italic h.
  const bool is_styled = form == U_DT_FONT && (c > 0xFFFF || c == U'ℎ');
  const bool is_ligature = c >= U'ﬀ' && c <= U'ﬆ';
  return is_styled || is_ligature || form == U_DT_WIDE || form == U_DT_SMALL ? plain_form(c)
                                                                             : to_utf8(c);
}

struct Mended {
  std::size_t count = 1;  // Of the characters that it stands for.
  std::string text;
};

// What the characters from `at` on show.
Mended mend_at(std::u32string_view text, std::size_t at) {
  const char32_t c = text[at];
  const char32_t next = at + 1 < text.size() ? text[at + 1] : 0;
  if (next == U'\u0338' && !struck(c).empty()) return {2, std::string(struck(c))};
  if (c == U'\u0338' && !struck(next).empty()) return {2, std::string(struck(next))};
  if (c == U'/' && next == U'∈') return {2, "∉"};
  if (c == U'\u00AD' && next == U' ' && at > 0 && text[at - 1] == U' ') return {1, "-"};
  if (c == kSymbolFont + 0xD8 && text.find_first_not_of(U" \t") == at) return {1, "•"};
  if (next >= 0x300) {  // Where the combining accents start.
    const UChar32 whole = compatible_forms().composePair(UChar32(c), UChar32(next));
    if (whole > 0) return {2, to_utf8(whole)};
  }
  const int form = form_of(c);
  if (form != U_DT_SUB && form != U_DT_SUPER) return {1, c < 0x80 ? to_utf8(c) : shown_by(c)};
  Mended script{0, std::string(form == U_DT_SUB ? kSubscript : kSuperscript)};
  for (; at + script.count < text.size() && form_of(text[at + script.count]) == form;
       ++script.count)
    script.text += plain_form(text[at + script.count]);
  script.text += kEndScript;
  // The grammar reads a square and a cube as they are.
  return script.count == 1 && (c == U'²' || c == U'³') && next != U'⁄' ? Mended{1, to_utf8(c)}
                                                                       : script;
}

void mend_stretch(std::string_view line, std::size_t byte, std::size_t end,
                  std::vector<LineEdit>& edits) {
  const std::u32string text = to_characters(line.substr(byte, end - byte));
  for (std::size_t at = 0; at < text.size();) {
    Mended mended = mend_at(text, at);
    const std::size_t begin = byte;
    for (const char32_t c : text.substr(at, mended.count)) byte += U8_LENGTH(c);
    at += mended.count;
    if (mended.text != line.substr(begin, byte - begin))
      edits.push_back({begin, byte, std::move(mended.text)});
  }
}

bool starts_condition(std::string_view word) {
  return is_one_of(word, {"if", "elif", "elseif", "elsif", "while", "until", "unless", "when",
                          "return", "assert", "where", "with", "that", "and", "or", "∧", "∨"});
}

bool is_whole_operand(const Token& token) {
  const std::string word = lower_case(token.text);
  if (token.kind == TokenKind::symbol) return is_one_of(word, {")", "]", "|", "⌋", "⌉", "′"});
  return !starts_condition(word) &&
         !is_one_of(word, {"not", "mod",   "div",    "rem",  "modulo", "xor",   "to",   "by",
                           "of",  "is",    "than",   "plus", "minus",  "times", "then", "else",
                           "do",  "print", "output", "step", "line",   "case"});
}

// TeX draws ≠ as a stroke and `=`, and the stroke's code is that of `6`. Straight after an operand
// in a condition, it cannot be the number.
void mend_strokes(PlainLine& line) {
  const std::vector<Token> tokens = lex_pseudocode(line.text);
  std::vector<LineEdit> edits;
  bool in_condition = false;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    in_condition |= starts_condition(lower_case(tokens[i - 1].text));
    const Token& sign = tokens[i + 1];
    if (!in_condition || tokens[i].text != "6" || tokens[i].span.end != sign.span.begin ||
        !is_one_of(sign.text, {"=", "∈", "≡", "⊆", "⊂"}) || !is_whole_operand(tokens[i - 1]))
      continue;
    edits.push_back(
        {tokens[i].span.begin, sign.span.end, std::string(struck(to_characters(sign.text)[0]))});
  }
  apply_edits(line, edits);
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

}  // namespace

void add_broken_line(PlainLine line, std::vector<PlainLine>& lines) {
  constexpr std::array<std::string_view, 4> kBreaks = {"\v", "\u0085", "\u2028", "\u2029"};
  if (std::ranges::none_of(kBreaks, [&](auto mark) { return line.text.find(mark) != mark.npos; })) {
    lines.push_back(std::move(line));
    return;
  }
  Origin origin{std::uint32_t(line.number), 0};
  lines.push_back({.number = line.number});
  for (const char32_t c : to_characters(line.text)) {
    ++origin.column;
    const std::string text = to_utf8(c);
    if (std::ranges::find(kBreaks, text) == kBreaks.end()) {
      append_text(lines.back(), text, origin);
    } else if (lines.size() <= kMaxDocumentLines) {
      lines.push_back({.number = line.number});
    }
  }
}

void mend_characters(PlainLine& line) {
  if (count_characters(line.text) > kMaxLineCharacters) return;
  if (!is_ascii(line.text)) {
    std::vector<LineEdit> edits;
    std::size_t begin = 0;
    for (const Token& token : lex_pseudocode(line.text)) {
      if (!token.is_literal()) continue;
      mend_stretch(line.text, begin, token.span.begin, edits);
      begin = token.span.end;
    }
    mend_stretch(line.text, begin, line.text.size(), edits);
    apply_edits(line, edits);
  }
  if (line.text.find('6') != std::string::npos) mend_strokes(line);
}

}  // namespace nlpt
