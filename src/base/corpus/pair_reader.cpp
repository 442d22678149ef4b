#include "corpus/pair_reader.h"

#include <fmt/format.h>

#include <utility>

#include "text/lexer.h"

namespace nlpt {

PairReader::PairReader(const std::filesystem::path& file, const std::filesystem::path& codes) {
  if (codes.empty()) {
    table_.emplace(file, std::vector<std::string_view>{"text", "code"});
  } else {
    texts_.emplace(file);
    codes_.emplace(codes);
  }
}

std::optional<TextAndCode> PairReader::next() {
  std::optional<TextAndCode> pair;
  while ((pair = next_row()) && is_all_space(pair->text)) ++skipped_;
  if (!pair && skipped_ > 0) {
    fmt::print(stderr, "{}: {} rows have no pseudocode, and are left out\n", place().file,
               std::exchange(skipped_, 0));
  }
  return pair;
}

std::optional<TextAndCode> PairReader::next_row() {
  if (table_) {
    auto row = table_->next();
    if (!row) return std::nullopt;
    return TextAndCode{std::move((*row)[0]), std::move((*row)[1])};
  }
  std::optional<std::string> text = texts_->next();
  std::optional<std::string> code = codes_->next();
  if (!text && !code) return std::nullopt;
  if (!text || !code) {
    throw Error((text ? texts_ : codes_)->place(),
                (text ? codes_ : texts_)->place().file + " has no line for this one");
  }
  return TextAndCode{std::move(*text), std::move(*code)};
}

}  // namespace nlpt
