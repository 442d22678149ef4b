// Numbers the spellings in a grammar. Every run builds one, and std::unordered_map would take most
// of the time of a short program.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace nlpt::grammar {

class Interner {
 public:
  // -1 if it was never added.
  int find(std::string_view spelling) const { return slots_[slot_of(spelling)] - 1; }

  // The spelling's text must outlive the interner.
  int add(std::string_view spelling) {
    std::uint16_t& slot = slots_[slot_of(spelling)];
    if (slot == 0) {
      if (2 * spellings_.size() >= kSlots) throw std::logic_error("the grammar is too large");
      spellings_.push_back(spelling);
      slot = static_cast<std::uint16_t>(spellings_.size());
    }
    return slot - 1;
  }

  std::span<const std::string_view> spellings() const { return spellings_; }

 private:
  static constexpr std::size_t kSlots = 1 << 13;

  std::size_t slot_of(std::string_view spelling) const {
    std::size_t slot = std::hash<std::string_view>()(spelling) % kSlots;
    while (slots_[slot] != 0 && spellings_[slots_[slot] - 1] != spelling)
      slot = (slot + 1) % kSlots;
    return slot;
  }

  std::array<std::uint16_t, kSlots> slots_{};  // Each is a number plus 1, or 0.
  std::vector<std::string_view> spellings_;
};

}  // namespace nlpt::grammar
