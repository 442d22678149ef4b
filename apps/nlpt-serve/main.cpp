// What `nlpt serve` hands over to, having checked its options.
#include <fmt/core.h>

#include <csignal>
#include <cstdio>

#include "page.h"
#include "service.h"
#include "text/run_main.h"

namespace {

std::atomic<bool> stopping = false;

// Stopping in good order removes the compilers' scratch files. A second signal ends the process at
// once, and the kernel then ends its children.
void stop_on_signals() {
  struct sigaction action{};
  action.sa_handler = [](int) { stopping = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace nlpt::serve;
  return nlpt::run_main([&] {
    if (argc != 5) throw nlpt::Error("usage: nlpt serve [--port N] (see nlpt serve --help)");
    const char* address = argv[1];
    const int port = std::stoi(argv[2]);
    const char* token_file = argv[3];
    const char* index = argv[4];

    Access access(address, token_file);
    Service service(index, stopping);
    Routes routes = page_routes();
    routes.merge(service.routes());
    HttpServer server(std::move(access), port, std::move(routes));
    stop_on_signals();
    fmt::print("Serving on {} (Ctrl-C stops it)\n", server.url());
    std::fflush(stdout);
    server.run(stopping);
    return 0;
  });
}
