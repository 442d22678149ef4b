// Spreading batches of sequences over threads.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <thread>
#include <vector>

namespace nlpt::nn {

// `threads`, or if that is 0 the number of cores that this process may use.
size_t thread_count(int threads);

// Adds a thread that does `work` under the caller's cancellation. False if none can be had.
bool start_helper(const std::function<void()>& work, std::vector<std::thread>& helpers);

// Calls task(0) to task(count - 1), started in that order, on up to `threads` threads of which the
// caller's is one; 0 means one for each core. The first exception stops the rest and is rethrown.
void parallel_for(size_t count, int threads, const std::function<void(size_t)>& task);

// The indexes of `lengths`, longest first, in batches of about `max_tokens`, and smaller where that
// gives each thread one.
std::vector<std::vector<size_t>> batches_by_length(std::span<const int> lengths, int max_tokens,
                                                   int threads);

}  // namespace nlpt::nn
