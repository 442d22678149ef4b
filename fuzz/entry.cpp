// libFuzzer's entry points, compiled once for each NLPT_FUZZ_TARGET.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "mutator.h"

namespace {
const nlpt::fuzz::Target& target = nlpt::fuzz::NLPT_FUZZ_TARGET;
}

// Writes the seeds into the folder that $NLPT_FUZZ_SEEDS names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* folder = std::getenv("NLPT_FUZZ_SEEDS");
  if (folder == nullptr) return 0;
  for (int number = 0; const std::string& seed : target.seeds()) {
    std::ofstream(std::filesystem::path(folder) / std::to_string(++number)) << seed;
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

// Half of the mutations are libFuzzer's own.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  static const nlpt::fuzz::Inputs donors = target.seeds();
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, room);
  char* bytes = reinterpret_cast<char*>(data);
  return nlpt::fuzz::mutated({bytes, size}, donors, seed).copy(bytes, room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target.check({reinterpret_cast<const char*>(data), size});
  return 0;
}
