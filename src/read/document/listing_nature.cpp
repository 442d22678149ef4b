#include "document/listing_nature.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "document/line_kind.h"
#include "latex/tokens.h"
#include "text/words.h"

namespace nlpt {
namespace {

struct CodeLanguage {
  std::string_view name;
  std::string_view labels;
  std::string_view signs;  // Between bars: what nobody writes in pseudocode. `^` is a line's start.
  bool needs_semicolons = false;
};

// Pascal, Lua, Ruby and the like are not here: they are usual labels for pseudocode, and look like
// it.
constexpr auto kCodeLanguages = std::to_array<CodeLanguage>({
    {"Python", "python python3 py",
     "__name__|^import math|^import sys|^import numpy|^from collections |^from typing "
     "|print(f\"|print(f'|map(int,"},
    {"C++", "cpp c++ cc cxx", "^#include <iostream|^#include <bits|^using namespace |std::", true},
    {"C", "c h", "^#include|scanf(\"%", true},
    {"Java", "java", "^import java|System.out.print|static void main(String", true},
    {"C#", "csharp cs c#", "^using System|Console.WriteLine(", true},
    {"JavaScript", "javascript js jsx typescript ts",
     "console.log(|module.exports|^export default "},
    {"Go", "go golang", "^package main|fmt.Print"},
    {"Rust", "rust rs", "println!(|^fn main(", true},
    {"Kotlin", "kotlin kt", "^fun main("},
    {"Swift", "swift", "^import Foundation"},
    {"PHP", "php", "^<?php", true},
});

constexpr std::string_view kDataLabels =
    "output stdout input console terminal log shell-session pycon csv json yaml yml toml ini xml "
    "html css sql diff mermaid dot graphviz plantuml cmake makefile dockerfile bibtex";
constexpr std::string_view kShellLabels = "bash sh shell zsh bat cmd powershell";
constexpr std::string_view kCodeWords =
    "and as assert async await break case catch class const continue def del delete do elif else "
    "except export extends finally fn for from fun func function global if import in instanceof "
    "is lambda let match mut new nonlocal not of or package pass private public raise range "
    "return static struct switch throw try type typeof val var void while with yield";

const CodeLanguage* language_labelled(std::string_view label) {
  const auto found = std::ranges::find_if(kCodeLanguages, [&](const auto& language) {
    return latex::is_listed(label, language.labels);
  });
  return found == kCodeLanguages.end() ? nullptr : &*found;
}

// `The same in Python:`, `C++ implementation`.
const CodeLanguage* language_announced(std::string_view lead_in) {
  if (lower_case(lead_in).find("pseudo") != std::string::npos) return nullptr;
  const std::vector<std::string_view> words = split_words(lead_in);
  for (std::string_view word : words) {
    word = word.substr(0, word.find_first_of(":,.)"));
    const auto found = std::ranges::find(kCodeLanguages, word, &CodeLanguage::name);
    if (found != kCodeLanguages.end() && (word.size() > 2 || words.size() <= 4)) return &*found;
  }
  return nullptr;
}

bool announces_data(std::string_view lead_in) {
  const LineSketch line =
      sketch_line(lead_in.substr(std::min(lead_in.find_first_not_of('#'), lead_in.size())));
  return std::ranges::any_of(line.words, [](const std::string& word) {
    return is_one_of(word, {"output", "outputs", "input", "prints", "result", "run", "session",
                            "trace", "gives"});
  });
}

const CodeLanguage* language_shown(std::string_view line) {
  for (const CodeLanguage& language : kCodeLanguages) {
    for (const std::string_view sign : split(language.signs, '|')) {
      if (sign[0] == '^' ? line.starts_with(sign.substr(1)) : line.find(sign) != line.npos)
        return &language;
    }
  }
  return nullptr;
}

// Whether no language of the table would take the line.
bool is_only_pseudocode(const LineSketch& line) {
  const std::string_view last = line.words.back();
  if (line.has("<-") || is_one_of(last, {"then", "end", "endif", "endfor", "endwhile"}) ||
      (last == "do" && line.words.size() > 1) ||
      (line.has(":=") && line.assignment_sign() > 0 && last == ";"))
    return true;
  if (is_one_of(line.word(0), {"if", "for", "while"}) && line.word(1) != "(" && !line.has(":") &&
      !line.has("{") && !is_one_of(last, {"\\", "(", ")", "]"}))
    return true;
  const bool may_declare = line.has(";") || line.has("{") || is_one_of(last, {",", ")"});
  for (std::size_t at = 0; at < line.tokens.size(); ++at) {
    const Token& token = line.tokens[at];
    if (token.kind == TokenKind::symbol &&
        (token.span.end - token.span.begin > token.text.size() || (token.text[0] & 0x80) != 0))
      return true;
    if (at > 0 && !may_declare && token.kind == TokenKind::word &&
        line.tokens[at - 1].kind != TokenKind::symbol &&
        !latex::is_listed(token.text, kCodeWords) &&
        !latex::is_listed(line.tokens[at - 1].text, kCodeWords))
      return true;
  }
  return false;
}

struct ListingEvidence {
  std::size_t lines = 0;
  std::size_t active = 0;     // Statements and commands.
  std::size_t computing = 0;  // Those of them that a run would not have printed, unlike `sum = 15`.
  std::size_t pseudocode = 0;  // Lines that are nothing else.
  std::size_t code = 0;        // The same for real code.
  std::size_t semicolons = 0;
  bool has_syntax = false;  // Blocks as a real language writes them.
  bool has_prompt = false;
  bool starts_like_c = false;  // `static int f(int a) {`
  const CodeLanguage* language = nullptr;

  void add(std::string_view text) {
    const LineSketch line = sketch_line(text);
    has_prompt |= lines == 0 && (text.starts_with("$ ") || text.starts_with(">>> "));
    if (const CodeLanguage* shown = language_shown(trim(text))) {
      if (code++ == 0) language = shown;
    }
    if (line.words.empty() || line.word(0) == "*") return;
    starts_like_c |= lines++ == 0 && line.words.back() == "{" &&
                     is_one_of(line.word(0), {"public", "private", "static", "void", "int", "long",
                                              "bool", "double"});
    const std::size_t sign = line.assignment_sign();
    const bool is_result =
        line.word(sign) == "=" &&
        std::none_of(line.tokens.begin() + sign, line.tokens.end(),
                     [](const Token& token) { return token.kind == TokenKind::word; });
    active += line.does_something() ? 1 : 0;
    computing += line.does_something() && !is_result ? 1 : 0;
    pseudocode += is_only_pseudocode(line) ? 1 : 0;
    semicolons += line.words.back() == ";" ? 1 : 0;
    has_syntax |=
        is_one_of(line.words.back(), {";", "{", ":"}) || (line.has("input") && line.has("("));
  }
};

ListingEvidence evidence_in(const Passage& listing) {
  ListingEvidence evidence;
  bool in_comment = false;
  for (const PlainLine& line : listing.lines) {
    const std::string_view text = trim(line.text);
    const bool quotes = text.starts_with(R"(""")") || text.starts_with("'''");
    const bool ends = text.ends_with("*/") || ((in_comment || text.size() > 5) &&
                                               (text.ends_with(R"(""")") || text.ends_with("'''")));
    if (!in_comment && !quotes) evidence.add(line.text);
    in_comment = !ends && (in_comment || quotes || text.starts_with("/*"));
  }
  return evidence;
}

}  // namespace

ListingNature nature_of(const Passage& listing, std::string_view lead_in) {
  using Kind = ListingNature::Kind;
  if (listing.is_typeset) return {};
  if (listing.language.starts_with("pseudo") || listing.language.starts_with("algo")) return {};
  if (latex::is_listed(listing.language, kDataLabels))
    return {.kind = Kind::data, .is_declared = true};
  const ListingEvidence seen = evidence_in(listing);
  const CodeLanguage* named =
      listing.language.empty() ? language_announced(lead_in) : language_labelled(listing.language);
  if (seen.code > 0 && seen.code >= seen.pseudocode / 2)
    return {Kind::code, (named != nullptr ? named : seen.language)->name, named != nullptr};
  if (named != nullptr && seen.pseudocode == 0 &&
      !(named->needs_semicolons && seen.semicolons == 0))
    return {seen.has_syntax ? Kind::code : Kind::unclear, named->name, true};
  if (seen.starts_like_c && seen.pseudocode == 0 && seen.semicolons > 0)
    return {Kind::unclear, "C or Java"};
  if (seen.has_prompt ||
      (latex::is_listed(listing.language, kShellLabels) && 2 * seen.computing <= seen.lines + 1))
    return {.kind = Kind::data, .is_declared = true};
  if (seen.computing > 0 && 3 * seen.active >= seen.lines) return {};
  if (seen.computing == 0 && announces_data(lead_in))
    return {.kind = Kind::data, .is_declared = true};
  return {.kind = Kind::unclear};
}

}  // namespace nlpt
