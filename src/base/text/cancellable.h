// Cancelling by exception, for work that has no result until it is whole: the grammar's and the
// translator's reading of a text. Work that can end early with a result takes a Stop (stop.h).
//
//   const Cancellable reading({options.cancel});
//   ... give_up_if_cancelled(); ...    // At any depth, on this thread or those of a parallel_for.
#pragma once

#include <atomic>
#include <chrono>
#include <utility>

#include "text/error.h"

namespace nlpt {

struct Cancellation {
  const std::atomic<bool>* flag = nullptr;
  std::chrono::steady_clock::time_point not_before = {};  // Until then, the flag is ignored.
};

// Puts a cancellation in force on this thread, for a scope.
class Cancellable {
 public:
  explicit Cancellable(const Cancellation& own) : outer_(std::exchange(current_, own)) {}
  Cancellable(const Cancellable&) = delete;
  Cancellable& operator=(const Cancellable&) = delete;
  ~Cancellable() { current_ = outer_; }

  static const Cancellation& current() { return current_; }

 private:
  static inline constinit thread_local Cancellation current_;
  Cancellation outer_;
};

// Throws Error once the flag is set. Outside any Cancellable, it does nothing.
inline void give_up_if_cancelled() {
  const auto& [flag, not_before] = Cancellable::current();
  if (flag != nullptr && *flag && std::chrono::steady_clock::now() >= not_before)
    throw Error("cancelled");
}

}  // namespace nlpt
