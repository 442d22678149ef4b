// The lists of lines that the library takes where a command takes a file.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "text/limits.h"

namespace nlpt {

// Puts `lines` through LineReader as if they were the file `name`, so that the library and the
// commands refuse the same lines in the same words. Only a byte-order mark is lost.
std::vector<std::string> checked_lines(const std::string& name, std::span<const std::string> lines,
                                       std::size_t max_characters = kMaxLineCharacters);

// `first` is the index of the batch's first line.
using BatchWork = std::function<void(std::span<const std::string> batch, std::size_t first)>;

// Checks every line, then calls `work` with `size` of them at a time, from up to `threads` threads.
// Throws Error once `cancel` is set.
void for_each_batch(std::span<const std::string> lines, std::size_t size, int threads,
                    const std::atomic<bool>* cancel, const BatchWork& work);

}  // namespace nlpt
