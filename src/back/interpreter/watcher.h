// Follows a watched program: knows its calls and their variables, fills the trace table, and says
// when to pause.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "interpreter/host.h"
#include "interpreter/trace_rows.h"
#include "interpreter/watch_events.h"

namespace nlpt::vm {

class Machine;

class Watcher {
 public:
  // With `ends_when_cut`, the run stops once the table has met a limit.
  Watcher(Machine& machine, Host& host, std::size_t most_rows, bool ends_when_cut);

  // Where to pause from now on.
  void aim(const ResumeOptions& options);

  // True to pause. `base` is where the running function's registers start in the stack.
  bool tell(const Instruction& instruction, const Site& site, std::size_t base);

  void print(std::string_view text) { rows_.print(text); }
  void end();  // Once the run has ended.

  Pause pause() const { return pause_; }
  std::size_t line() const;
  std::vector<CallFrame> frames() const;
  TraceRows& rows() { return rows_; }

 private:
  struct Frame {
    int function = ir::kMain;
    std::size_t base = 0;
    std::size_t line = 0;     // Of the user's file.
    std::vector<int> living;  // The symbols that have a value, or are declared arrays.
    std::vector<int> lent;
    TraceRows::Shown shown;
  };

  bool begin_line(std::size_t line, bool is_turn);
  bool wants_pause(std::size_t line);
  void enter(int function, std::size_t base);
  void catch_up();
  void show(int symbol, bool is_set);
  Frame& home_of(int symbol);
  Typed value_of(const Frame& home, int symbol) const;

  Machine& machine_;
  Host& host_;
  const ir::Program& program_;
  TraceRows rows_;
  bool ends_when_cut_;
  std::vector<bool> is_shared_;  // By symbol: it may change with no line naming it.
  std::vector<Frame> frames_{1};
  std::vector<Word> keys_;
  std::size_t holder_ = SIZE_MAX;  // The depth of the line whose output may be held.

  Until until_ = Until::end;
  std::size_t start_depth_ = 1;  // Where the last pause at a line was.
  std::vector<std::size_t> breakpoints_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
  std::int64_t next_look_ = 0;  // At the clock, in steps.
  Pause pause_ = Pause::at_line;
};

}  // namespace nlpt::vm
