#include "platform/running.hpp"

#include <csignal>

#include "support/support.hpp"

using namespace starstep;
using namespace std::chrono_literals;

TEST_CASE("a temporary folder is private, and goes with all that it holds") {
  std::shared_ptr<const std::string> folder = make_temporary_folder();
  const std::string path = *folder;
  write_file(in_folder(path, "tape"), "text");
  CHECK(run_process({"ls", "-ld", path}, "", {60s, 1000}).out.starts_with("drwx------"));
  folder.reset();
  CHECK_FALSE(file_info(path).exists);
}

TEST_CASE("a running program works in its folder, and what it adds to a file can be read meanwhile") {
  const Scratch scratch;
  const Pieces next = read_pieces(scratch.file("grows", ""));
  CHECK(next().empty());
  const auto program =
      start_program({"sh", "-c", "printf more >>grows; until [ -e go ]; do sleep 0.01; done; exit 7"},
                    Streams::Shared, scratch.folder());
  std::string added;
  for (; added.empty(); added = next()) REQUIRE_FALSE(program->wait(5ms));
  CHECK(added == "more");
  scratch.file("go", "");
  const ProgramEnd end = program->wait(60s).value();
  CHECK(end.code == 7);
  CHECK(end.signal_name.empty());
  CHECK_FALSE(program->was_interrupted());
}

TEST_CASE("a running program can be stopped, and a missing one is told from one that may not run") {
  const Scratch scratch;
  CHECK(start_program({scratch.path("none")}, Streams::Shared) == nullptr);
  CHECK_HAS(error_of([&] { start_program({scratch.file("text", "")}, Streams::Shared); }),
            "it may not be run");
  const auto program = start_program({"sleep", "100"}, Streams::Shared);
  CHECK_FALSE(program->wait(0s));
  program->stop();
  const ProgramEnd end = program->wait(60s).value();
  CHECK(end.code == SIGKILL);
  CHECK_FALSE(end.signal_name.empty());
}

#ifndef __EMSCRIPTEN__
TEST_CASE("a piped program's prompt comes before its answer, and much input does not block") {
  const auto program =
      start_program({"sh", "-c", "printf 'Name? '; read -r name; echo \"$name\" >&2; cat"}, Streams::Piped);
  std::string output;
  for (; output.empty(); output = program->take_output()) REQUIRE_FALSE(program->wait(5ms));
  CHECK(output == "Name? ");
  const std::string typed = "Ada\n" + std::string(1 << 20, 'x');
  program->write_input(typed);
  program->end_input();
  CHECK(program->wait(60s).value().code == 0);
  CHECK(program->take_output() == typed);
}
#endif
