// When a long call should end early: at a deadline, or once a flag is set, as by Ctrl-C.
//
// It is for work that has something to give at any time, such as a search or a run. That work takes
// a Stop as an argument, asks it, and returns what it has. Work that has no result until it is
// whole is ended by an exception instead (cancellable.h).
#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace nlpt {

struct Stop {
  const std::atomic<bool>* flag = nullptr;
  std::optional<std::chrono::steady_clock::time_point> deadline = std::nullopt;

  [[nodiscard]] bool requested() const {
    return (flag != nullptr && flag->load()) ||
           (deadline && std::chrono::steady_clock::now() >= *deadline);
  }
};

}  // namespace nlpt
