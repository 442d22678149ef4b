// Some verbs are programs of their own, so that nlpt need not load their libraries.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace nlpt {

// Replaces this process. Throws Error if it cannot.
[[noreturn]] void hand_over(const std::filesystem::path& program,
                            const std::vector<std::string>& arguments);

}  // namespace nlpt
