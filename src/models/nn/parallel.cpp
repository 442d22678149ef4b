#include "nn/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <numeric>
#include <thread>
#include <utility>

#include "text/cancellable.h"
#include "text/plain_locale.h"

namespace nlpt::nn {
size_t thread_count(int threads) {
#ifdef __EMSCRIPTEN__
  return std::max(threads, 1);
#else
  if (threads > 0) return threads;
  // A job on a cluster may use fewer cores than the machine has.
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  return std::max(1, CPU_COUNT(&allowed));
#endif
}

#ifdef __EMSCRIPTEN__  // A page has threads only if its host sends special headers.
bool start_helper(const std::function<void()>&, std::vector<std::thread>&) { return false; }
#else
bool start_helper(const std::function<void()>& work, std::vector<std::thread>& helpers) {
  try {
    helpers.emplace_back([work, cancellation = Cancellable::current()] {
      const Cancellable cancellable(cancellation);
      const PlainLocale plain;
      work();
    });
    return true;
  } catch (const std::exception&) {  // For want of a thread or of memory.
    return false;
  }
}
#endif

void parallel_for(size_t count, int threads, const std::function<void(size_t)>& task) {
  std::atomic<size_t> next = 0;
  std::exception_ptr failure;
  std::once_flag failed;
  // Made beforehand, since nothing may throw while helpers are running.
  const std::function<void()> work = [&] {
    try {
      for (size_t i = next++; i < count; i = next++) task(i);
    } catch (...) {
      next = count;
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  const PlainLocale plain;
  const size_t wanted = std::min(count, thread_count(threads));
  std::vector<std::thread> helpers;
  helpers.reserve(wanted);
  while (helpers.size() + 1 < wanted && start_helper(work, helpers)) continue;
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

std::vector<std::vector<size_t>> batches_by_length(std::span<const int> lengths, int max_tokens,
                                                   int threads) {
  std::vector<size_t> order(lengths.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t i) { return std::pair(-lengths[i], i); });

  // A batch too small to fill a few tiles is not worth a thread.
  constexpr size_t kFewestTokens = 64;
  const size_t total = std::accumulate(lengths.begin(), lengths.end(), size_t{0});
  const size_t share = std::max(kFewestTokens, total / thread_count(threads) + 1);
  const size_t enough = std::min<size_t>(max_tokens, share);

  std::vector<std::vector<size_t>> batches;
  size_t tokens = enough;
  for (const size_t i : order) {
    if (tokens >= enough) {
      batches.emplace_back();
      tokens = 0;
    }
    batches.back().push_back(i);
    tokens += lengths[i];
  }
  return batches;
}

}  // namespace nlpt::nn
