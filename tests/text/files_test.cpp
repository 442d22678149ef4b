#include "text/files.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <future>

#include "text/error.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;

class Files : public testing::Test {
 protected:
  void SetUp() override { write_atomically(path("out"), "old"); }

  fs::path path(const std::string& name) const { return folder_.path() / name; }

  void expect_untouched() const {
    EXPECT_EQ(read_bytes(path("out")), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Files, NothingChangesUnlessCommitted) {
  OutputFile(path("out")).write("half");
  expect_untouched();
}

TEST_F(Files, NoneOfASetIsReplacedIfOneDoesNotFit) {
  const auto write_past_a_cap = [&] {
    const rlimit ten_bytes{10, 10};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &ten_bytes);
    try {
      write_together({{path("out"), "new"}, {path("other"), "over ten bytes"}});
    } catch (const Error&) {
      _exit(2);
    }
  };
  EXPECT_EXIT(write_past_a_cap(), testing::ExitedWithCode(2), "");
  expect_untouched();
}

TEST_F(Files, AWriteGoesThroughALinkAndKeepsPermissions) {
  chmod(path("out").c_str(), 0600);
  fs::create_symlink("out", path("link"));
  write_atomically(path("link"), "new");
  EXPECT_EQ(read_bytes(path("out")), "new");
  EXPECT_EQ(fs::status(path("out")).permissions(), fs::perms{0600});
}

TEST_F(Files, ALinkThatLeadsNowhereStaysALink) {
  fs::create_symlink("new", path("dangling"));
  write_atomically(path("dangling"), "text");
  EXPECT_EQ(read_bytes(path("new")), "text");
  fs::create_symlink("loop", path("loop"));
  EXPECT_THROW(write_atomically(path("loop"), "text"), Error);
  EXPECT_TRUE(fs::is_symlink(path("loop")));
}

TEST_F(Files, AStreamThatIsOpenOnAFileIsAddedTo) {
  const Descriptor stream(open(path("out").c_str(), O_WRONLY | O_APPEND));
  write_atomically("/dev/fd/" + std::to_string(stream.get()), " and new");
  EXPECT_EQ(read_bytes(path("out")), "old and new");
}

TEST_F(Files, ANamedPipeIsWrittenInPlace) {
  mkfifo(path("pipe").c_str(), 0600);
  auto reader = std::async(std::launch::async, [&] { return read_bytes(path("pipe")); });
  write_atomically(path("pipe"), "text");
  EXPECT_EQ(reader.get(), "text");
  EXPECT_TRUE(fs::is_fifo(path("pipe")));
}

TEST_F(Files, ANonBlockingPipeIsWaitedFor) {
  constexpr std::size_t kBytes = 1 << 20;
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
  const Descriptor reader(ends[0]);
  auto writer = std::async(std::launch::async, [&] {
    write_all(Descriptor(ends[1]).get(), std::string(kBytes, 'x'), "pipe");
  });
  std::size_t total = 0;
  std::array<char, 1000> block{};
  while (const std::size_t count = read_some(reader.get(), block, "pipe")) total += count;
  writer.get();
  EXPECT_EQ(total, kBytes);
}

}  // namespace
}  // namespace nlpt
