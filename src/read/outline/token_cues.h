// What a line's tokens show of where a statement ends, and of whether words are prose.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "text/lexer.h"

namespace nlpt {

bool is_connective(std::string_view word);  // As `then`, `mod` and `to` are, and no operand is.
bool ends_operand(const Token& token);
bool touch(const Token& left, const Token& right);  // No space parts them.
bool is_in_brackets(const std::vector<Token>& tokens, std::size_t at);
// Two words stand side by side from `at` on, as they do in no formula.
bool reads_as_prose(const std::vector<Token>& tokens, std::size_t at);
bool any_before(const std::vector<Token>& tokens, std::size_t at,
                std::initializer_list<std::string_view> words);

}  // namespace nlpt
