#include "grammar/rule_set.h"

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include "text/words.h"

namespace nlpt::grammar {
namespace {

// Visits what lies between the separators that are outside braces.
void for_each_piece(std::string_view text, char separator, auto visit) {
  int depth = 0;
  std::size_t start = 0;
  if (text.find('{') == std::string_view::npos) {  // Most have none, and `find` is faster.
    for (std::size_t end = 0; start < text.size(); start = end + 1) {
      end = std::min(text.find(separator, start), text.size());
      if (end > start) visit(text.substr(start, end - start));
    }
    return;
  }
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (text[i] == separator && depth == 0)) {
      if (i > start) visit(text.substr(start, i - start));
      start = i + 1;
    } else {
      depth += int{text[i] == '{'} - int{text[i] == '}'};
    }
  }
}

std::string_view spelling(std::string_view word) {
  if (word[0] < 'A' || word[0] > 'Z') return word;
  for (const auto& [name, symbol] : {std::pair{"BAR", "|"},
                                     {"BARS", "||"},
                                     {"LBRACE", "{"},
                                     {"RBRACE", "}"},
                                     {"QUERY", "?"},
                                     {"BAR=", "|="}}) {
    if (word == name) return symbol;
  }
  return word;
}

// Takes the mark and what follows it off `text`, and gives the latter.
std::string_view take_after(std::string_view& text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos) return {};
  const std::string_view rest = text.substr(at + mark.size());
  text = text.substr(0, at - 1);
  return rest;
}

}  // namespace

RuleSet::RuleSet(std::span<const std::string_view> tables) {
  constexpr std::size_t kUsualPhrases = 2048;
  phrases_.reserve(kUsualPhrases);
  int current = 0;
  for (const std::string_view table : tables) {
    for (const std::string_view line : split(table, '\n')) {
      if (line.starts_with(' ')) {
        add_rule(current, line);
      } else if (!line.empty() && line[0] != '#') {
        current = phrase_named(line);
      }
    }
  }
}

const ir::Template& RuleSet::output_of(const Rule& rule) const {
  Output& output = outputs_[rule.output];
  std::call_once(output.once, [&] {
    output.loaded = ir::Template(output.text);
    if (output.loaded.last_hole() > std::ranges::count_if(rule.pattern, &Element::captured) ||
        output.text.find("$0") != std::string_view::npos) {
      throw std::logic_error("nothing fills a hole of '" + std::string(output.text) + "'");
    }
  });
  return output.loaded;
}

void RuleSet::add_rule(int phrase, std::string_view text) {
  Rule rule{.doubt = take_after(text, "!! ")};
  if (const std::string_view output = take_after(text, "=> "); !output.empty()) {
    rule.output = static_cast<int>(outputs_.size());
    outputs_.emplace_back().text = output;
  }
  constexpr std::size_t kMostElements = 32;
  std::array<Element, kMostElements> pattern;
  std::size_t size = 0;
  for_each_piece(text, ' ', [&](std::string_view piece) {
    if (piece.size() > 1 && piece[0] == '~') {
      rule.cost = std::stoi(std::string(piece.substr(1)));
    } else {
      pattern.at(size++) = element(piece);
    }
  });
  Element* kept = std::pmr::polymorphic_allocator<Element>(&patterns_).allocate(size);
  rule.pattern = {kept, std::uninitialized_copy_n(pattern.begin(), size, kept)};
  std::uint32_t fewest = UINT32_MAX;
  for (const Element& needed : rule.pattern) {
    if (needed.words == 0 || needed.optional || needed.words >= fewest) continue;
    fewest = needed.words;
    rule.needs = 0;
    for (const int word : words_of(needed)) rule.needs |= bit_of(word);
  }
  Phrase& owner = phrases_[phrase];
  (rule.pattern[0].phrase == phrase ? owner.extensions : owner.rules).push_back(rule);
}

RuleSet::Element RuleSet::element(std::string_view text) {
  Element element{.optional = text.ends_with('?')};
  if (element.optional) text.remove_suffix(1);
  if (text.starts_with('{')) {
    const std::size_t known = phrases_.size();
    element.phrase = phrase_named(text);
    if (phrases_.size() == known) return element;
    for_each_piece(text.substr(1, text.size() - 2), '|',
                   [&](std::string_view run) { add_rule(element.phrase, run); });
  } else if (text.size() > 2 && text[0] == '<' && (text[1] == '_' || text[1] >= 'a') &&
             text[1] != '|') {
    element.phrase = phrase_named(text.substr(1, text.size() - 2));
    element.captured = text[1] != '_';
  } else {
    element.first_word = static_cast<std::uint32_t>(words_.size());
    for_each_piece(text, '|', [&](std::string_view word) {
      words_.push_back(word_ids_.add(spelling(word)));
      ++element.words;
    });
  }
  return element;
}

int RuleSet::phrase_named(std::string_view name) {
  const int id = phrase_ids_.add(name);
  if (id == std::ssize(phrases_)) phrases_.push_back({name});
  return id;
}

}  // namespace nlpt::grammar
