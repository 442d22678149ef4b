#include "judge/header_cache.h"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <future>

#include "judge/cache_folder.h"
#include "judge/programs.h"
#include "text/environment.h"
#include "text/error.h"

namespace nlpt {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// The compiler is g++ behind a script that counts its runs, and the header a small one of our own.
class Cache : public testing::Test {
 protected:
  void SetUp() override {
    setenv("TMPDIR", folder.path().c_str(), 1);
    write_atomically(path("system.h"), "int f();\n");
    write_atomically(path("runs"), "");
    install_compiler("");
  }
  void TearDown() override { setenv("TMPDIR", temporary_.c_str(), 1); }

  fs::path path(const std::string& name) const { return folder.path() / name; }

  void install_compiler(const std::string& afterwards) const {
    write_atomically(path("cxx"), "#!/bin/sh\necho >>" + path("runs").string() +
                                      "\ng++ \"$@\" || exit\n" + afterwards);
    chmod(path("cxx").c_str(), 0755);
  }

  std::optional<fs::path> get(HeaderCache& cache, const std::string& more = "") const {
    return cache.get(Toolchain::find(path("cxx")).value(), {"-isystem", folder.path()},
                     "#include <system.h>\n" + more, {});
  }

  // As a new process would.
  fs::path get() const {
    HeaderCache cache(path("cache"));
    return get(cache).value();
  }

  std::size_t runs() const { return read_bytes(path("runs")).size(); }

  const TemporaryFolder folder;

 private:
  const std::string temporary_ = environment("TMPDIR");
};

TEST_F(Cache, TwoUsersOfAColdOneMakeOneHeader) {
  auto other = std::async(std::launch::async, [&] { return get(); });
  EXPECT_EQ(get(), other.get());
  EXPECT_EQ(runs(), 1);
}

TEST_F(Cache, AChangedSystemHeaderOrCompilerIsNoticed) {
  get();
  write_atomically(path("system.h"), "long f();\n");
  get();
  EXPECT_EQ(runs(), 2);
  install_compiler("# upgraded\n");
  get();
  get();
  EXPECT_EQ(runs(), 3);
}

TEST_F(Cache, DamageToAnyFileIsMended) {
  const fs::path header = get();
  std::size_t made = 1;
  for (const fs::path& file :
       {header, HeaderCache::precompiled(header), header.parent_path() / "stamps"}) {
    std::fstream(file).seekp(5) << '?';
    get();
    fs::resize_file(file, fs::file_size(file) / 2);
    get();
    fs::remove(file);
    fs::create_directory(file);
    get();
    EXPECT_EQ(runs(), made += 3) << file;
  }
}

TEST_F(Cache, WhatAKilledCompilerWroteIsNeverUsed) {
  install_compiler("kill -9 $$\n");
  HeaderCache cache(path("cache"));
  EXPECT_FALSE(get(cache));
  EXPECT_FALSE(get(cache));
  EXPECT_EQ(runs(), 1);
  EXPECT_THAT(cache.warning(), HasSubstr("cannot precompile headers"));
  for (const fs::path& file : fs::recursive_directory_iterator(path("cache")))
    EXPECT_TRUE(fs::is_directory(file) || fs::file_size(file) < 100) << file;
}

TEST_F(Cache, DropsOlderHeadersPastItsSize) {
  HeaderCache cache(path("cache"), 1);
  const fs::path older = get(cache).value();
  const fs::path newer = get(cache, "int g();").value();
  EXPECT_FALSE(fs::exists(older.parent_path()));
  EXPECT_TRUE(fs::exists(HeaderCache::precompiled(newer)));
}

TEST_F(Cache, ASpareFolderServesEveryRunThatHasNoOther) {
  for (const char* unusable : {"", "/dev/null/cache"}) {
    HeaderCache cache(unusable);
    EXPECT_THAT(get(cache).value().string(), testing::StartsWith(spare_cache_folder()));
    EXPECT_THAT(cache.warning(), HasSubstr("the cache is in"));
  }
  EXPECT_EQ(runs(), 1);
}

TEST_F(Cache, ASpareFolderThatOthersCanReachIsNotUsed) {
  const fs::path spare = spare_cache_folder();
  chmod(spare.c_str(), 0777);
  EXPECT_THROW(spare_cache_folder(), Error);
  fs::remove(spare);
  fs::create_directory_symlink(folder.path(), spare);
  HeaderCache cache("");
  EXPECT_FALSE(get(cache));
  EXPECT_THAT(cache.warning(), HasSubstr("not a private folder"));
}

TEST_F(Cache, DamageThatLeavesNoTraceStillGivesTheRightVerdict) {
  const Compiler compiler = Compiler::find({.command = "g++", .cache = path("cache")}).value();
  ASSERT_TRUE(compiler.check(main_with("")).passed());
  const fs::path file = *fs::directory_iterator(path("cache/headers")) / fs::path("prelude.h.gch");
  const auto time = fs::last_write_time(file);
  std::fstream(file) << std::string(1000, '?');
  fs::last_write_time(file, time);
  EXPECT_TRUE(compiler.check(main_with("")).passed());
  EXPECT_FALSE(fs::exists(file));
}

}  // namespace
}  // namespace nlpt
