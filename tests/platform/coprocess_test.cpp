#include "platform/coprocess.hpp"

#include <csignal>
#include <thread>

#include "support/child.hpp"
#include "support/support.hpp"

using namespace starstep;
using namespace std::chrono_literals;

namespace {

/// Runs each line that it is sent as a command of the shell, and then marks the end of its reply.
CoprocessCommand obedient_shell() {
  return {.words = {"sh", "-c", R"(while read -r line; do eval "$line"; printf '\0'; done)"}};
}

Reply reply_to(Coprocess& program, const std::string& line, Clock::duration time = 60s,
               std::size_t most_output = 1000) {
  return program.ask(line + '\n', time, most_output, unwatched());
}

bool is_alive(const std::string& id) {
  return run_process({"sh", "-c", "kill -0 " + id}, "", {60s, 1000}).code == 0;
}

}  // namespace

TEST_CASE("a coprocess keeps its state between requests, and each reply has only its own output") {
  const Scratch scratch;
  scratch.file("here.txt", "found");
  CoprocessCommand command = obedient_shell();
  command.variables = {"GREETING=a=b c", "HOME=/elsewhere"};
  command.folder = scratch.path("");
  const auto program = start_coprocess(command);
  const Reply first = reply_to(*program, "kept=5; echo $GREETING $HOME; echo oops >&2");
  CHECK(first.is_whole);
  CHECK(first.result.out == "a=b c /elsewhere\n");
  CHECK(first.result.errors == "oops\n");
  const Reply second = reply_to(*program, "echo $kept; cat here.txt");
  CHECK(second.result.out == "5\nfound");
  CHECK(second.result.errors.empty());
  CHECK(reply_to(*program, "printf abc", 60s, 3).is_whole);
}

TEST_CASE("a coprocess that is missing is null, and one that cannot be started is an error") {
  const Scratch scratch;
  CHECK(start_coprocess({.words = {scratch.path("none")}}) == nullptr);
  CHECK_HAS(error_of([&] { start_coprocess({.words = {scratch.file("a.py", "print()")}}); }),
            "name its interpreter");
  CHECK_HAS(error_of([&] { start_coprocess({.words = {"sh"}, .folder = scratch.path("none")}); }),
            "there is no such folder");
}

TEST_CASE("megabytes flow to a coprocess and back") {
  const auto program = start_coprocess({.words = {"cat"}});
  const std::string text(5 << 20, 'x');
  for (int round = 0; round < 2; ++round) {
    const Reply reply = program->ask(text + '\0', 60s, text.size(), unwatched());
    CHECK(reply.is_whole);
    CHECK((reply.result.out == text));
  }
}

TEST_CASE("a coprocess that gives no whole reply tells why, and is gone") {
  using enum ProcessResult::End;
  auto program = start_coprocess(obedient_shell());
  const std::string id = reply_to(*program, "printf $$").result.out;
  REQUIRE(is_alive(id));
  SUBCASE("it exits") {
    const Reply reply = reply_to(*program, "printf half; echo oops >&2; exit 3");
    CHECK_FALSE(reply.is_whole);
    CHECK(reply.result.end == Exited);
    CHECK(reply.result.code == 3);
    CHECK(reply.result.out == "half");
    CHECK(reply.result.errors == "oops\n");
  }
  SUBCASE("it is killed") {
    const Reply reply = reply_to(*program, "kill -TERM $$");
    CHECK(reply.result.end == Signaled);
    CHECK(reply.result.code == SIGTERM);
  }
  SUBCASE("it hangs") { CHECK(reply_to(*program, "sleep 100", 100ms).result.end == TimedOut); }
  SUBCASE("it floods") { CHECK(reply_to(*program, "yes").result.end == Flooded); }
  CHECK_FALSE(reply_to(*program, "true").is_whole);
  program.reset();
  CHECK_FALSE(is_alive(id));
}

#ifdef __linux__
TEST_CASE("a confined coprocess outlives the thread that started it, and leaves nothing behind" *
          doctest::skip(why_unconfinable().has_value())) {
  const Scratch scratch;
  CoprocessCommand command = obedient_shell();
  command.variables = {"GREETING=hello"};
  command.confinement = std::make_shared<Confinement>();
  std::unique_ptr<Coprocess> program;
  std::thread([&] { program = start_coprocess(command); }).join();
  const std::string folder = reply_to(*program, "echo >made; printf %s \"$PWD\"").result.out;
  CHECK(file_info(in_folder(folder, "made")).exists);
  const std::string id = reply_to(*program, "printf $$").result.out;
  CHECK(reply_to(*program, fmt::format("touch '{}'; echo $GREETING", scratch.path("made"))).result.out ==
        "hello\n");
  CHECK_FALSE(file_info(scratch.path("made")).exists);
  program.reset();
  CHECK_FALSE(file_info(folder).exists);
  CHECK_FALSE(is_alive(id));
}
#endif
