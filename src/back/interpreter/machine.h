// One run of a compiled program. All of its state is here, and none on C++'s stack.
#pragma once

#include <vector>

#include "interpreter/host.h"

namespace nlpt::vm {

class Watcher;

class Machine {
 public:
  Machine(const Image& image, const Environment& environment);

  // To the end, or to a pause, from which it can be run again. If it throws Waits, `wait` makes
  // that a pause.
  Execution run();
  bool is_paused() const { return is_paused_; }
  void wait();

  // For a watched image.
  void watch_with(Watcher& watcher) { watcher_ = &watcher; }
  Host& host() { return host_; }
  Word word_at(std::size_t position) const { return stack_[position]; }
  Word word_behind(Word place) const;  // 0 if it is gone.

 private:
  // machine.cpp
  void execute();

  // rare_paths.cpp: what an instruction does when the quick way will not do.
  void refuel();
  Word* make_room(Word* frame, const Procedure& procedure);
  void overflowed(Word left, Word right) const;
  void bad_shift(Word value, Word count) const;
  void check_real(double left, double right) const;
  bool leaves_count(Word counter, Word last, Word step, int flags) const;
  Word item_outside(Word list, Word index) const;
  std::size_t position_outside(Word list, Word index) const;
  Word byte_outside(Word text, Word index) const;
  void set_byte_outside(Word text, Word index, Word byte) const;
  void reach(Word list, Word index, Word filler);
  Word end_index(Word container, bool last) const;
  void warn_unset(int symbol);
  void end_without_result() const;
  [[noreturn]] void outside(Word index, Word first, std::size_t size) const;
  [[noreturn]] void null_reference() const;
  [[noreturn]] void untranslated() const;

  // places.cpp
  Word new_place(Word parent, const Shape& container, Word key);
  Word get_place(Word place) const;
  Word own_container(const Place& place);
  Word own_step(Word container, const Place::Step& step);
  Word own_place(Word place);
  void set_place(Word place, Word value);
  const Place& place_of(Word place) const;
  std::size_t position_in(Word container, const Place::Step& step) const;

  // interpreter.cpp
  Diagnostic diagnose(Fault fault);

  const Site& site() const { return image_.sites[at_ - image_.code.data()]; }
  std::string name() const { return spell(image_.program, *site().node); }
  bool forgiving() const { return host_.environment.forgiving; }

  Host host_;
  const Image& image_;
  std::vector<Word> stack_;
  std::vector<const Instruction*> calls_;  // Each gives the distance back to its caller's frame.
  std::size_t depth_ = 0;
  const Instruction* at_;
  const Word* frame_ = nullptr;  // While a routine runs.
  std::vector<Word> texts_;
  std::vector<bool> warned_;
  std::vector<bool> ran_;
  Watcher* watcher_ = nullptr;
  bool is_paused_ = false;
  std::size_t paused_frame_ = 0;  // Where it starts in the stack.
};

// "runs from 1 to 4"
std::string extent(Word first, std::size_t size);

}  // namespace nlpt::vm
