#include "hand_over.h"

#include <unistd.h>

#include "text/error.h"

namespace nlpt {

void hand_over(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::vector<const char*> words{program.c_str()};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);
  execv(program.c_str(), const_cast<char* const*>(words.data()));
  throw system_error(program, "cannot run");
}

}  // namespace nlpt
