// The requests that are one call of the library each. The server and the browser's engine both
// answer with these, and differ only in where the work runs.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <string>

#include "nlpt/nlpt.h"
#include "paused_runs.h"

namespace nlpt::serve {

// How long a request may take, and so what it should not hold up: no time, that between two
// keystrokes, that of a compiler's check or a whole run, one slice of a stepped run, or a search.
enum class Effort { none, typing, check, slice, search };

struct PreparedCall {
  Effort effort;
  // Gives the answer's JSON. It owns all that it uses of the request.
  std::function<std::string(const std::atomic<bool>& cancel)> work;
};

class Calls {
 public:
  // Reads a request's body. It and the work throw Refusal, or Error for bad input.
  using Prepare = std::function<PreparedCall(const std::string& body)>;

  explicit Calls(int threads) : engine_({.threads = threads}) {}

  std::map<std::string, Prepare> by_path();  // They point into this.
  // /api/translate, for a caller that follows its search.
  PreparedCall translate(const std::string& body,
                         std::function<void(const SearchProgress&)> progress) const;
  void drop_idle_runs() { paused_.drop_idle(); }

 private:
  const Engine engine_;
  PausedRuns paused_;
};

}  // namespace nlpt::serve
