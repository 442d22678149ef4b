#include "retrieve/function_terms.h"

#include <algorithm>

#include "retrieve/spelling.h"
#include "syntax/word_form.h"
#include "text/words.h"

namespace nlpt::retrieve {
namespace {

// BM25F, as for statements. Only the body and the rest of a comment are discounted by length.
constexpr float kFunctionSaturation = 1.5F;
constexpr float kFunctionLengthEffect = 0.9F;
constexpr float kUsualWords = 50;
constexpr float kLeastLength = 0.3F;
constexpr float kNameWeight = 4;
constexpr float kSignatureWeight = 1;
constexpr float kSummaryWeight = 3;
constexpr float kBodyWeight = 0.7F;

bool says_nothing(std::string_view word) {
  return is_one_of(word, {"the", "an", "of", "be", "its", "that", "are", "this", "static", "const",
                          "struct", "int", "void", "if", "else", "for", "return", "inline"});
}

}  // namespace

FunctionFields::FunctionFields(const SnippetText& head)
    : owner(names_in(head.name)),
      signature(names_in(head.code.substr(0, head.code.find('{')))),
      body(names_in(head.body)),
      summary(names_in(first_sentence(head.comment))),
      detail(names_in(head.comment.substr(first_sentence(head.comment).size()))) {
  if (owner.empty()) return;
  name = {owner.back()};
  const auto own = std::ranges::find(signature, owner.back());
  for (const std::string_view word : std::ranges::subrange(signature.begin(), own)) {
    const std::string_view after =
        trim(head.code.substr(word.data() + word.size() - head.code.data()));
    returns_nothing |= word == "void" && !after.starts_with('*');
    returns_truth |= word == "bool";
  }
  for (const std::string& part : parts_of(owner.back())) {
    returns_truth |= is_one_of(part, {"is", "has", "can"});
  }
  std::erase_if(signature,
                [&](std::string_view word) { return std::ranges::count(owner, word) > 0; });
  owner.pop_back();
}

std::vector<std::string> telling_words(std::string_view name, const Lexicon& lexicon) {
  std::vector<std::string> words = lexicon.words_of(name);
  if (words.size() > 1) words.push_back('_' + lower_case(name));
  std::erase_if(words, says_nothing);
  return words;
}

std::string_view root_of(std::string_view word) { return is_whole_name(word) ? word : stem(word); }

// The top bit keeps it apart from every term of a statement.
std::uint32_t function_term(std::string_view root) {
  return static_cast<std::uint32_t>(hash_bucket(root, 0, INT32_MAX)) | 1U << 31;
}

std::vector<Term> function_terms(const SnippetText& head, const Lexicon& lexicon) {
  std::vector<Term> terms{{any_function_term()}};
  const auto add = [&](std::span<const std::string_view> names, float weight) {
    const std::size_t start = terms.size();
    for (const std::string_view name : names) {
      for (const std::string& word : telling_words(name, lexicon)) {
        terms.push_back({function_term(root_of(word)), weight});
      }
    }
    return std::span(terms).subspan(start);
  };
  const FunctionFields fields(head);
  add(fields.name, kNameWeight);
  add(fields.owner, kSignatureWeight);
  add(fields.signature, kSignatureWeight);
  add(fields.summary, kSummaryWeight);
  for (const auto* names : {&fields.body, &fields.detail}) {
    const std::span<Term> added = add(*names, kBodyWeight);
    const float length =
        std::max(1 - kFunctionLengthEffect + kFunctionLengthEffect * added.size() / kUsualWords,
                 kLeastLength);
    for (Term& term : added) term.weight /= length;
  }
  return saturated(std::move(terms), kFunctionSaturation);
}

}  // namespace nlpt::retrieve
