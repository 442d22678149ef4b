#include "text/run_main.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <new>
#include <tuple>

#include "text/environment.h"
#include "text/error.h"

namespace nlpt {
namespace {

// Otherwise the next file to be opened takes the stream's number, and gets what is printed there.
// Input and results still fail, since their stand-ins face the wrong way.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
  }
}

// Made beforehand, since there will be no room to make it in.
char out_of_memory[100] = "nlpt: out of memory\n";

// The C library aborts where it has no way to report that memory was refused, as when it registers
// a thread's destructors. Only errno tells that from any other abort.
void on_abort(int number) {
  if (errno == ENOMEM) {
    std::ignore = write(STDERR_FILENO, out_of_memory, std::strlen(out_of_memory));
    _exit(kBadUsageOrInput);
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void live_under(const std::string& cap) {
  std::snprintf(out_of_memory, sizeof out_of_memory, "nlpt: out of memory under %s\n", cap.c_str());
#ifdef __GLIBC__
  // Each arena reserves 64 MB, but threads that share one wait for each other.
  constexpr std::size_t kRoomy = std::size_t{2} << 30;
  mallopt(M_ARENA_MAX, caps_below(kRoomy, 0).empty() ? 8 : 1);
#endif
  std::signal(SIGABRT, on_abort);
}

void flush_results() {
  if (std::fflush(stdout) != 0) throw system_error("<stdout>", "cannot write");
  if (std::ferror(stdout) != 0) throw Error({"<stdout>"}, "cannot write");
}

}  // namespace

int run_main(const std::function<int()>& body) {
  fill_closed_streams();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If our parent left it ignored, a compiler's status is lost.
  const std::string cap = caps_below(SIZE_MAX, 0);
  if (!cap.empty()) live_under(cap);
  // Unlike fmt, fprintf neither allocates nor throws.
  try {
    const int status = body();
    flush_results();
    return status;
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    std::fprintf(stderr, "%s: %s\n", error.path1().empty() ? "nlpt" : error.path1().c_str(),
                 error.code().message().c_str());
  } catch (const std::bad_alloc&) {
    std::fputs(out_of_memory, stderr);
  } catch (const std::exception& error) {
    // Libraries that are refused memory or a thread seldom say why.
    const bool hints = !cap.empty() && std::strstr(error.what(), "ulimit") == nullptr;
    std::fprintf(stderr, hints ? "nlpt: %s (under %s)\n" : "nlpt: %s\n", error.what(), cap.c_str());
  }
  return kBadUsageOrInput;
}

}  // namespace nlpt
