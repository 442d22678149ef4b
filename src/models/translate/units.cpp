#include "translate/units.h"

#include <algorithm>
#include <cctype>

#include "text/words.h"

namespace nlpt {
namespace {

std::string_view content_of(std::string_view literal) {
  return literal.substr(1, literal.size() - 2);
}

bool in_word(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || byte >= 0x80;
}

// The length of the escape or the one UTF-8 character that `text` starts with.
std::size_t character_length(std::string_view text) {
  std::size_t length = text[0] == '\\' && text.size() > 1 ? 2 : 1;
  while (length < text.size() && continues_character(text[length])) ++length;
  return length;
}

// The length of the longest source unit that `text` starts with and that cuts no word or escape.
std::size_t copyable_length(std::string_view text, const Source& source) {
  std::size_t longest = 0;
  for (const SourceUnit& unit : source.units) {
    const std::size_t length = unit.text.size();
    if (length <= longest || !text.starts_with(unit.text) || unit.text == "\\") continue;
    if (length == text.size() || !in_word(text[length - 1]) || !in_word(text[length])) {
      longest = length;
    }
  }
  return longest;
}

void cut_content(std::string_view text, const Source& source,
                 const std::function<bool(const std::string&)>& in_vocabulary,
                 std::vector<std::string>& units) {
  const auto take = [&](std::size_t length) {
    units.emplace_back(text.substr(0, length));
    text.remove_prefix(length);
  };
  while (!text.empty()) {
    const std::size_t word = std::ranges::find_if_not(text, in_word) - text.begin();
    if (const std::size_t copied = copyable_length(text, source)) {
      take(copied);
    } else if (word == 0) {
      take(character_length(text));
    } else if (in_vocabulary(std::string(text.substr(0, word)))) {
      take(word);
    } else {
      for (const std::size_t rest = text.size() - word; text.size() > rest;) {
        take(character_length(text));
      }
    }
  }
}

}  // namespace

Source read_source(std::span<const Token> tokens, const Augmented& augmented,
                   const LineContext& context) {
  Source source{.in_program = context.in_program, .block = context.block};
  source.units.reserve(std::max(tokens.size(), augmented.size()));
  auto next = augmented.begin();
  const auto add_labels = [&](bool spaced) {
    // The brackets keep a label apart from a name that is spelt like it.
    for (; next != augmented.end() && next->is_label; ++next) {
      source.units.push_back({.text = '<' + next->text + '>', .spaced = spaced, .is_label = true});
    }
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool spaced = at == 0 || tokens[at - 1].span.end != token.span.begin;
    add_labels(spaced);
    const AugmentedToken* word = next == augmented.end() ? nullptr : &*next++;
    const auto add = [&](std::string_view text, TokenKind kind, bool after_space) {
      source.units.push_back({std::string(text), kind, after_space,
                              word != nullptr ? word->features : std::vector<std::string>(),
                              kind == TokenKind::word ? context.find(text) : std::nullopt});
    };
    if (!token.is_literal()) {
      add(token.text, token.kind, spaced);
      continue;
    }
    add(token.text.substr(0, 1), TokenKind::symbol, spaced);
    if (token.text.size() > 2) add(content_of(token.text), token.kind, false);
    add(token.text.substr(0, 1), TokenKind::symbol, false);
  }
  add_labels(true);
  return source;
}

std::vector<std::string> target_units(
    std::span<const std::string> code, const Source& source,
    const std::function<bool(const std::string&)>& in_vocabulary) {
  std::vector<std::string> units;
  for (const std::string& token : code) {
    if (token.size() < 2 || (token[0] != '"' && token[0] != '\'')) {
      units.push_back(token);
      continue;
    }
    units.push_back(token.substr(0, 1));
    cut_content(content_of(token), source, in_vocabulary, units);
    units.push_back(token.substr(0, 1));
  }
  return units;
}

}  // namespace nlpt
