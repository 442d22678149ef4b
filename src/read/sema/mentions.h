// How each function uses each name, and so which names it shares with the main program.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "sema/unit.h"

namespace nlpt::sema {

enum class Access : std::uint8_t {
  read,
  set,     // As a whole.
  change,  // In part, or by adding to it.
  update,  // From its old value.
  lend,    // As an argument, which the callee may set.
};

// As the `number` of a parameter's way of passing: what it is passed is never read.
inline constexpr int kOnlySet = 1;

// How a written node uses the variable at the root of an operand.
Access access_to(const Node& node, std::size_t operand, Access own);

// Whether an operand that is a name names no variable.
bool is_word(const Node& node, std::size_t operand);

class Mentions {
 public:
  explicit Mentions(const Unit& unit);

  // Whether a name that the function has not declared means the main program's variable.
  bool is_shared(int function, const std::string& name) const;
  // Whether it sets a name that the main program has too, to no effect.
  bool sets_in_vain(int function, const std::string& name) const;
  bool is_global(const std::string& name) const { return globals_.contains(key(name)); }

  bool is_written(const std::string& name) const { return written_.contains(key(name)); }
  bool is_sequence(const std::string& name) const { return sequences_.contains(key(name)); }
  bool is_member(const std::string& name) const { return members_.contains(key(name)); }
  bool is_written_member(const std::string& name) const;
  bool is_mentioned(int function, const std::string& name) const;
  int times(const std::string& name) const;

 private:
  struct Use {
    Access first = Access::read;
    bool read = false;
    bool set = false;
    bool declared = false;
  };
  using Names = std::unordered_set<std::string>;

  std::string key(const std::string& name) const;
  bool only_sets(const Node& call, std::size_t operand) const;
  void walk(const Node& node, Access access, int function);
  Use& note(const std::string& name, Access access, int function);
  const Use* use_of(int function, const std::string& name) const;

  const Unit& unit_;
  std::vector<std::unordered_map<std::string, Use>> uses_;  // By function.
  std::unordered_map<std::string, int> times_;
  std::unordered_map<std::string, bool> members_;  // Whether each is written.
  // Each parameter that is kOnlySet, by its function's name and its place in a call.
  std::set<std::pair<std::string, std::size_t>> results_;
  Names written_;
  Names sequences_;
  Names globals_;
  Names needed_;  // Some function reads them, and neither it nor the main program sets them.
  bool at_top_ = true;
};

}  // namespace nlpt::sema
