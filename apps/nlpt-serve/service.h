// The JSON API: each request becomes a call of the public library, in the lane that suits it.
#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "calls.h"
#include "http_server.h"
#include "lane.h"
#include "messages.h"
#include "nlpt/nlpt.h"
#include "nlpt/search.h"

namespace nlpt::serve {

class Service {
 public:
  // `index` may be empty. A request uses up to `threads`. Once `stopping` is set, all work is
  // cancelled.
  Service(const std::filesystem::path& index, int threads, const std::atomic<bool>& stopping);

  Routes routes();  // They point into this.
  void drop_idle_runs() { calls_.drop_idle_runs(); }

 private:
  Answer translate_with_progress(const std::string& body, const Connection& client);
  Answer cancel(const std::string& body);
  Answer search(const std::string& body, const Connection& client);

  Lane& lane_for(Effort effort);
  Answer answer(PreparedCall call, const Connection& client);
  // The ticket's result. Calls `meanwhile` several times a second until then.
  std::string finish(
      Lane::Ticket& ticket, const Connection& client,
      const std::function<void()>& meanwhile = [] {}) const;

  const std::atomic<bool>& stopping_;
  Calls calls_;
  std::optional<CodeIndex> index_;
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<Lane::Ticket>> streams_;  // By the id that cancels each.
  // Last, so that their threads end first.
  Lane typing_;  // The quick work that the page asks for as the user types.
  Lane checks_;  // All that has no lane of its own.
  Lane runs_;    // A slice at a time.
  Lane searches_;
};

}  // namespace nlpt::serve
