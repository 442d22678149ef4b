// An index on disk: a header and flat tables, which a query maps and reads only in part.
//
// Equal snippets are one entry with several places. Entries that differ only in their variables'
// names have one shape (see encoding.h), and share its vector.
//
// Opening checks the header alone. Every number read from a table is checked before it is used as
// a position, so damage gives an Error, or at worst a poor ranking.
#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace nlpt::retrieve {

// It changes with the tables, and with what the terms and the snippets put in them. Version 1 has
// no functions: it lacks their table, and no entry has a name.
inline constexpr std::uint32_t kIndexVersion = 2;

inline constexpr float kVectorScale = 256;  // A unit vector is stored times this, in bytes.

struct FileRecord {
  std::uint64_t name_start = 0;  // In the text.
  std::uint32_t name_size = 0;
  std::uint32_t is_source = 0;
  std::uint64_t stamp = 0;
  std::uint64_t digest = 0;
};

struct SnippetText {
  std::string_view code;
  std::string_view comment;
  std::string_view body;
  std::string_view name;
};

struct EntryRecord {
  std::uint64_t start = 0;  // Of the code in the text. The comment, body and name follow it.
  std::uint16_t code_size = 0;
  std::uint16_t name_size = 0;
  std::uint16_t comment_size = 0;
  std::uint16_t body_size = 0;

  SnippetText cut(const char* code) const {
    const char* comment = code + code_size;
    const char* body = comment + comment_size;
    return {{code, code_size},
            {comment, comment_size},
            {body, body_size},
            {body + body_size, name_size}};
  }
};

struct PlaceRecord {
  std::uint32_t file = 0;
  std::uint32_t line = 0;

  auto operator<=>(const PlaceRecord&) const = default;
};

struct FunctionRecord {
  PlaceRecord head;
  std::uint32_t last_line = 0;
  std::uint32_t entry = 0;
};

// A posting is an entry's number above the term's weight in it.
inline constexpr int kWeightBits = 6;
inline constexpr std::uint32_t kFullWeight = (1 << kWeightBits) - 1;

// Each table of starts has one item more than there are lists.
template <template <typename> typename Table>
struct Tables {
  Table<char> model;   // The checksums of the search model and the lexicon.
  Table<char> folder;  // Where relative names start.
  Table<char> text;
  Table<FileRecord> files;
  Table<EntryRecord> entries;
  Table<std::uint32_t> entry_shapes;
  Table<std::uint32_t> place_starts;  // For each entry.
  Table<PlaceRecord> places;
  Table<std::uint64_t> shape_keys;
  Table<std::int8_t> vectors;  // For each shape.
  Table<std::uint32_t> terms;  // Ascending.
  Table<std::uint32_t> posting_starts;
  Table<std::uint32_t> postings;    // For each term, by ascending entry.
  Table<FunctionRecord> functions;  // By ascending place.
};

template <typename Item>
using OwnedTable = std::vector<Item>;
template <typename Item>
using MappedTable = std::span<const Item>;

// Replaces `path` only with a complete file.
void write_index(const std::filesystem::path& path, const Tables<OwnedTable>& tables);

// Whether `path` starts as an index of any version does.
bool looks_like_index(const std::filesystem::path& path);

class IndexFile {
 public:
  explicit IndexFile(const std::filesystem::path& path);

  std::uint32_t version() const { return version_; }
  const Tables<MappedTable>& tables() const { return tables_; }
  // In today's version, by the models that have this checksum.
  bool is_made_by(std::string_view models) const {
    return version_ == kIndexVersion &&
           models == std::string_view(tables_.model.data(), tables_.model.size());
  }
  std::string_view folder() const { return {tables_.folder.data(), tables_.folder.size()}; }

  const FileRecord& file(std::size_t number) const;
  std::string_view name(const FileRecord& file) const;
  SnippetText snippet(std::size_t entry) const;
  std::span<const PlaceRecord> places(std::size_t entry) const;
  std::span<const std::uint32_t> postings(std::uint32_t term) const;
  // The one that has this line, if any.
  const FunctionRecord* function_at(PlaceRecord place) const;

  // Reads the whole file, and throws Error unless it matches its checksum.
  void verify() const;

  void require(bool is_sound) const {
    if (!is_sound) refuse_as_damaged();
  }

 private:
  [[noreturn]] void refuse_as_damaged() const;

  template <typename Item>
  std::span<const Item> slice(std::span<const Item> table, std::uint64_t start,
                              std::uint64_t size) const;
  template <typename Item>
  std::span<const Item> list(std::span<const Item> table, std::span<const std::uint32_t> starts,
                             std::size_t number) const;

  std::filesystem::path path_;
  std::shared_ptr<void> mapping_;
  std::uint32_t version_ = 0;
  std::uint64_t checksum_ = 0;
  Tables<MappedTable> tables_;
};

}  // namespace nlpt::retrieve
