#include "retrieve/index_builder.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <numeric>

#include "retrieve/describe.h"
#include "text/error.h"

namespace nlpt::retrieve {
namespace {

constexpr std::size_t kMaxSnippets = 50'000'000;
static_assert(kMaxSnippets <= UINT32_MAX >> kWeightBits);

void append(std::vector<char>& text, std::string_view more) {
  text.insert(text.end(), more.begin(), more.end());
}

}  // namespace

IndexBuilder::IndexBuilder(std::string_view folder, const IndexFile* earlier) : earlier_(earlier) {
  append(tables_.folder, folder);
  if (earlier == nullptr) return;
  const std::size_t entries = earlier->tables().entries.size();
  tables_.text.reserve(earlier->tables().text.size() / 8 * 9);  // With room to grow.
  entry_of_hash_.reserve(entries);
  carried_.assign(entries, kNoEntry);
  earlier_by_file_.resize(earlier->tables().files.size());
  for (std::uint32_t entry = 0; entry < entries; ++entry) {
    for (const PlaceRecord& place : earlier->places(entry)) {
      earlier->require(place.file < earlier_by_file_.size());
      earlier_by_file_[place.file].push_back({entry, place});
    }
  }
}

void IndexBuilder::add(const FoundFile& file, const SourceContent& content) {
  add_file(file.name,
           {.is_source = content.is_source, .stamp = file.stamp, .digest = content.digest});
  add_snippets(content.snippets);
}

void IndexBuilder::add_snippets(std::span<const Snippet> snippets) {
  for (const auto& [line, code, comment, name, body, last_line] : snippets) {
    add_place(entry_for({code, comment, body, name}), line);
    if (!name.empty()) add_function(last_line);
  }
}

// The place that was added last is its head.
void IndexBuilder::add_function(std::uint32_t last_line) {
  tables_.functions.push_back({occurrences_.back().place, last_line, occurrences_.back().entry});
}

bool IndexBuilder::read_again(const FileRecord& file) {
  const std::filesystem::path name = earlier_->name(file);
  for (const std::filesystem::path& path : {name, earlier_->folder() / name}) {
    if (const std::optional<SourceContent> content = read_unchanged(path, file.digest)) {
      add_file(name.native(), file);
      add_snippets(content->snippets);
      return true;
    }
  }
  return false;
}

// Version 1 holds the words of each function's body, but not its name or where it ends.
void IndexBuilder::copy_version_one(std::size_t file) {
  FileRecord record = earlier_->file(file);
  if (record.is_source != 0 && read_again(record)) return;
  record.stamp = 0;  // So `nlpt index` reads it, should it come back.
  add_file(earlier_->name(record), record);
  for (const auto& [old, place] : earlier_by_file_[file]) {
    const SnippetText held = earlier_->snippet(old);
    Snippet snippet{place.line, std::string(held.code), std::string(held.comment)};
    if (!held.body.empty()) snippet.name = name_in_head(held.code);
    if (!snippet.name.empty()) snippet.body = held.body;
    snippet.last_line = place.line;
    add_snippets({&snippet, 1});
  }
}

void IndexBuilder::copy_earlier(std::size_t file) {
  std::vector<Occurrence>& held = earlier_by_file_[file];
  std::ranges::stable_sort(held, {}, [](const Occurrence& one) { return one.place.line; });
  if (earlier_->version() == 1) return copy_version_one(file);
  add_file(earlier_->name(earlier_->file(file)), earlier_->file(file));
  for (const auto& [old, place] : held) {
    std::uint32_t entry = carried_[old];
    if (entry == kNoEntry) {
      const std::size_t next = tables_.entries.size();
      entry = entry_for(earlier_->snippet(old));
      if (entry == next) carried_[old] = entry;  // Otherwise a file that was read has it too.
    }
    add_place(entry, place.line);
    if (tables_.entries[entry].name_size == 0) continue;
    const auto here =
        std::ranges::equal_range(earlier_->tables().functions, place, {}, &FunctionRecord::head);
    const auto function = std::ranges::find(here, old, &FunctionRecord::entry);
    earlier_->require(function != here.end());
    add_function(function->last_line);
  }
}

void IndexBuilder::add_file(std::string_view name, FileRecord record) {
  record.name_start = tables_.text.size();
  record.name_size = name.size();
  append(tables_.text, name);
  tables_.files.push_back(record);
}

std::uint32_t IndexBuilder::entry_for(const SnippetText& snippet) {
  const auto parts = {snippet.code, snippet.comment, snippet.body, snippet.name};
  std::uint64_t hash = 0;
  for (const std::string_view part : parts) hash = XXH64(part.data(), part.size(), hash);
  const auto [known, is_new] = entry_of_hash_.try_emplace(hash, tables_.entries.size());
  if (is_new) {
    tables_.entries.push_back({tables_.text.size(), static_cast<std::uint16_t>(snippet.code.size()),
                               static_cast<std::uint16_t>(snippet.name.size()),
                               static_cast<std::uint16_t>(snippet.comment.size()),
                               static_cast<std::uint16_t>(snippet.body.size())});
    for (const std::string_view part : parts) append(tables_.text, part);
  }
  return known->second;
}

void IndexBuilder::add_place(std::uint32_t entry, std::uint32_t line) {
  if (occurrences_.size() == kMaxSnippets) {
    throw Error(fmt::format("the sources exceed the limit of {} statements", kMaxSnippets));
  }
  occurrences_.push_back({entry, {static_cast<std::uint32_t>(tables_.files.size() - 1), line}});
}

void IndexBuilder::list_places() {
  std::vector<std::uint32_t>& starts = tables_.place_starts;
  starts.assign(tables_.entries.size() + 1, 0);
  for (const Occurrence& occurrence : occurrences_) ++starts[occurrence.entry + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> next = starts;
  tables_.places.resize(occurrences_.size());
  for (const auto& [entry, place] : occurrences_) tables_.places[next[entry]++] = place;
}

Tables<OwnedTable> IndexBuilder::finish(const Embedder& embedder, int threads) && {
  entry_of_hash_ = decltype(entry_of_hash_)();  // Unlike clear(), this frees the buckets.
  list_places();
  const std::string model = embedder.checksum();
  append(tables_.model, model);
  const bool same_model = earlier_ != nullptr && earlier_->is_made_by(model);
  describe_entries(tables_, embedder, same_model ? EarlierWork{earlier_, carried_} : EarlierWork(),
                   threads);
  return std::move(tables_);
}

}  // namespace nlpt::retrieve
