#include "text/run_main.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <new>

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
  // Libraries that run short of memory seldom say so.
  const std::string cap = caps_below(SIZE_MAX, 0);
  const std::string hint = cap.empty() ? "" : " (under " + cap + ")";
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
    std::fprintf(stderr, "nlpt: out of memory%s\n", hint.c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "nlpt: %s%s\n", error.what(), hint.c_str());
  }
  return kBadUsageOrInput;
}

}  // namespace nlpt
