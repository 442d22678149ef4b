// Tasks whose results are wanted in order, and which other threads work ahead on.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace nlpt::nn {

// One thread pushes and finishes. It counts among `threads`, which are as in parallel_for.
class TaskQueue {
 public:
  explicit TaskQueue(int threads);
  // Drops the tasks that have not started, and waits for the rest.
  ~TaskQueue();

  void push(std::function<void()> task);
  // Runs tasks until the oldest is done, and rethrows what that threw.
  void finish_oldest();

 private:
  // Nothing valid if none waits, or, for a helper, once the queue is closed.
  std::packaged_task<void()> take(bool as_helper);

  std::size_t most_helpers_;
  std::deque<std::future<void>> results_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::packaged_task<void()>> waiting_;
  bool is_closed_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace nlpt::nn
