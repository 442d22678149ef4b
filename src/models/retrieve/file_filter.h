// Which of an index's files, and so which of its entries, a query is about.
#pragma once

#include <cstdint>
#include <vector>

#include "nlpt/search.h"
#include "retrieve/index_file.h"

namespace nlpt::retrieve {

class FileFilter {
 public:
  // Throws Error for a pattern of `options.paths` that matches no file.
  FileFilter(const IndexFile& index, const QueryOptions& options);

  bool keeps_file(std::uint32_t file) const {
    return keeps_all() || (file < files_.size() && files_[file]);
  }
  // Whether one of its places is kept. The index has that entry.
  bool keeps_entry(std::size_t entry) const { return keeps_all() || entries_[entry]; }

 private:
  bool keeps_all() const { return files_.empty(); }

  std::vector<bool> files_;
  std::vector<bool> entries_;
};

}  // namespace nlpt::retrieve
