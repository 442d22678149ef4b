// Collects files and their snippets into the tables of an index.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "retrieve/embedder.h"
#include "retrieve/index_file.h"
#include "retrieve/sources.h"

namespace nlpt::retrieve {

class IndexBuilder {
 public:
  // `earlier`, if there is one, has been verified and outlives the builder.
  IndexBuilder(std::string_view folder, const IndexFile* earlier);

  void add(const FoundFile& file, const SourceContent& content);
  // A file of a version 1 index is read again if it is still as it was, to find its functions.
  void copy_earlier(std::size_t file);

  std::size_t snippets() const { return occurrences_.size(); }

  // Takes over the earlier index's vectors and postings only if `embedder` is the model that made
  // it.
  Tables<OwnedTable> finish(const Embedder& embedder, int threads) &&;

 private:
  struct Occurrence {
    std::uint32_t entry;
    PlaceRecord place;
  };

  void add_file(std::string_view name, FileRecord record);
  std::uint32_t entry_for(const SnippetText& snippet);
  void add_place(std::uint32_t entry, std::uint32_t line);
  void list_places();
  bool read_again(const FileRecord& file);
  void copy_version_one(std::size_t file);
  void add_snippets(std::span<const Snippet> snippets);
  void add_function(std::uint32_t last_line);

  const IndexFile* earlier_;
  std::vector<std::vector<Occurrence>> earlier_by_file_;
  std::vector<std::uint32_t> carried_;  // As EarlierWork::entries.
  Tables<OwnedTable> tables_;
  std::vector<Occurrence> occurrences_;
  std::unordered_map<std::uint64_t, std::uint32_t> entry_of_hash_;
};

}  // namespace nlpt::retrieve
