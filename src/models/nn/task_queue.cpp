#include "nn/task_queue.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "nn/parallel.h"

namespace nlpt::nn {

TaskQueue::TaskQueue(int threads) : most_helpers_(thread_count(threads) - 1) {}

TaskQueue::~TaskQueue() {
  {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
  }
  changed_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void TaskQueue::push(std::function<void()> task) {
  std::packaged_task<void()> packaged(std::move(task));
  results_.push_back(packaged.get_future());
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(packaged));
  }
  if (results_.size() == 1) return;  // The caller may as well run it.
  changed_.notify_one();
  if (helpers_.size() >= std::min(most_helpers_, results_.size() - 1)) return;
  const auto help = [this] {
    for (auto next = take(true); next.valid(); next = take(true)) next();
  };
  if (!start_helper(help, helpers_)) most_helpers_ = helpers_.size();
}

std::packaged_task<void()> TaskQueue::take(bool as_helper) {
  std::unique_lock lock(mutex_);
  if (as_helper) changed_.wait(lock, [&] { return is_closed_ || !waiting_.empty(); });
  if (is_closed_ || waiting_.empty()) return {};
  std::packaged_task<void()> next = std::move(waiting_.front());
  waiting_.pop_front();
  return next;
}

void TaskQueue::finish_oldest() {
  std::future<void> oldest = std::move(results_.front());
  results_.pop_front();
  while (oldest.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    std::packaged_task<void()> next = take(false);
    if (!next.valid()) break;
    next();
  }
  oldest.get();
}

}  // namespace nlpt::nn
