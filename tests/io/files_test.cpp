#include "io/files.hpp"

#ifdef __linux__
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>

#include "support/support.hpp"

using namespace starstep;

TEST_CASE("a save that is not committed leaves the old file and nothing else") {
  const Scratch scratch;
  const fs::path path = to_path(scratch.file("迷宫.txt", "old"));
  {
    AtomicFile file(path);
    file.write(std::string(100'000, 'x'));
    CHECK(read_file(path) == "old");
  }
  CHECK(read_file(path) == "old");
  CHECK(std::distance(fs::directory_iterator(scratch.folder()), {}) == 1);
}

TEST_CASE("failures name the file and the cause") {
  const Scratch scratch;
  CHECK_HAS(error_of([&] { write_file(scratch.path("no/map.txt"), "x"); }),
            "map.txt: cannot save it: the folder");
  CHECK_HAS(error_of([&] { write_file(scratch.folder(), "x"); }), "cannot save it");
  CHECK_HAS(error_of([&] { read_file(scratch.path("none.txt")); }), "none.txt: cannot read it: No such file");
  CHECK_HAS(error_of([&] { read_file(scratch.folder()); }), "it is a folder");
  fs::resize_file(scratch.file("huge.txt", ""), kLargestFile + 1);
  CHECK_HAS(error_of([&] { read_file(scratch.path("huge.txt")); }), "limit of 512 MiB");
}

#ifdef __linux__
TEST_CASE("a save keeps links and permissions") {
  const Scratch scratch;
  const fs::path real = scratch.file("real.txt", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, scratch.path("link.txt"));
  write_file(scratch.path("link.txt"), "new");
  CHECK(fs::is_symlink(scratch.path("link.txt")));
  CHECK(read_file(real) == "new");
  CHECK(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a kill during a save leaves the old file, and frees the lock") {
  const Scratch scratch;
  const fs::path path = scratch.file("map.txt", "old");
  const pid_t child = fork();
  if (child == 0) {
    const auto lock = FileLock::acquire(scratch.path("lock"));
    AtomicFile file(path);
    file.write(std::string(1 << 20, 'x'));
    std::raise(SIGSTOP);
    _exit(1);
  }
  waitpid(child, nullptr, WUNTRACED);
  CHECK_FALSE(FileLock::acquire(scratch.path("lock")));
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  CHECK(read_file(path) == "old");
  CHECK(FileLock::acquire(scratch.path("lock")));
}

TEST_CASE("a full disk is named") {
  CHECK_HAS(error_of([] { write_file("/dev/full", "x"); }), "cannot save it: No space left on device");
}

TEST_CASE("a save that runs out of room fails, and keeps the old file") {
  const Scratch scratch;
  const fs::path path = scratch.file("map.txt", "old");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{10, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string message = error_of([&] { write_file(path, std::string(100, 'x')); });
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  CHECK_HAS(message, "map.txt: cannot save it");
  CHECK(read_file(path) == "old");
}
#endif
