// starstep test on Python programs as they are, alone and as a class.
#include <csignal>

#include "cli/submissions.hpp"

using namespace starstep;

TEST_CASE("test takes a Python file as it is, and says how it calls it") {
  const Scratch scratch;
  const std::string file = scratch.file("ada.py", right_submission());
  const Invocation run = test_python_with({file, "--json"});
  CHECK(run.status == 0);
  const Json json = run.json();
  CHECK(json["verdict"] == "ok");
  CHECK(json["maps"] >= 70);
  CHECK(json["passed"] == json["maps"]);
  CHECK_HAS(json["call"], "astar");
  CHECK(test_python_with({file}).out.starts_with(json["call"].get<std::string>() + '\n'));
  CHECK(read_file(file) == right_submission());
  CHECK(list_folder(scratch.folder()) == Words{"ada.py"});
}

TEST_CASE("a fault of a Python file has its map and its line, and its document needs nothing else") {
  const Scratch scratch;
  const std::string file = scratch.file("bo.py", crashing_submission()), saved = scratch.path("bug.starstep");
  const Invocation run = test_python_with({file, "-o", saved});
  CHECK(run.status == 1);
  CHECK_HAS(run.out, fmt::format("bo.py, line {}:   return parent[goal]", kLineOfCrash));
  CHECK_HAS(run.out, "To debug it: starstep " + saved);
  const Json json = test_python_with({file, "--json"}).json();
  REQUIRE_FALSE(json["findings"].empty());
  CHECK(json["findings"][0]["code"] == "crashed");
  CHECK(json["findings"][0]["line"] == kLineOfCrash);
  CHECK(json["faults"][0]["line"] == kLineOfCrash);
  CHECK_HAS(json["map"].dump(), "#");
  CHECK(Invocation{"check", saved, "--json"}.json()["findings"][0]["code"] == "crashed");
}

TEST_CASE("the example of a Python file gets its arguments and starstep's own input") {
  const Scratch scratch;
  const std::string file = scratch.file("cy.py", std::string(kRightSearch) + R"(
import sys
grid = [[int(word) for word in input().split()] for _ in range(int(sys.argv[1]))]
print(astar(grid, (2, 0), (2, 3)))
)");
  const Invocation run = test_python_with({file, "--json", "--", "3"}, "0 0 0 0\n0 1 1 0\n0 0 1 0");
  CHECK(run.status == 0);
  CHECK(run.json()["caveats"].dump().find("example") == std::string::npos);
}

TEST_CASE("a Python file is held to the stated rules, and gets the user's own map") {
  const Scratch scratch;
  const std::string file = scratch.file("ada.py", right_submission());
  CHECK(test_python_with({file, "--diagonals", "never"}).status == 0);
  CHECK(test_python_with({file, "--diagonals", "always", "--costs", "10,14"}).status == 1);
  const int usual = test_python_with({file, "--json"}).json()["maps"];
  CHECK(test_python_with({file, "--json", "--map", scratch.file("own.txt", "S.#\n..G\n")}).json()["maps"] ==
        usual + 1);
}

TEST_CASE("a Python file that cannot be tested has status 2 and the reason") {
  const Scratch scratch;
  const std::string file = scratch.file("hello.py", "print('hello')\n");
  const Invocation text = test_python_with({file}), json = test_python_with({file, "--json"});
  CHECK((text.status == 2 && json.status == 2));
  CHECK(text.out.empty());
  CHECK(json.json()["verdict"] == "unsure");
  CHECK(text.err == fmt::format("starstep: {}\n", json.json()["message"].get<std::string>()));
}

TEST_CASE("test refuses flags that have no meaning for its kind of program") {
  const Scratch scratch;
  const std::string file = scratch.file("ada.py", right_submission());
  const std::string script = scratch.file("ada.txt", "#!/usr/bin/env python3\n");
  for (const auto& [run, message] : std::initializer_list<std::pair<Invocation, const char*>>{
           {{"test", file, "--input", "text"}, "--input says how a command"},
           {{"test", file, "--wall", "1"}, "--wall says how a command"},
           {{"test", "--terrain", "--each", file}, "--terrain says how a command"},
           {{"test", file, "--starter", "python"}, "takes no file"},
           {{"test", "--python", "python3", "--", "python3", file}, "--python is for a Python file"},
           {{"test", "--function", "f", "--", file}, "--function is for a Python file"},
           {{"test", file, file}, "give several Python files after --each"},
           {{"test", file, "--each", file}, "give all the files after it"},
           {{"test", "--map", "maze.txt", file}, "with the file before --map"},
           {{"test", "astar.cpp"}, "the command belongs after --"},
           {{"test", "--each", "A.java"}, "give a command with {}"},
           {{"test", file, "--heuristic", "x-3"}, "starstep: the heuristic"},
           {{"test", file, "--points", "5"}, "--points is for --format gradescope"},
           {{"test", file, "-o", file, "--force"}, "would replace a program"},
           {{"test", script, "-o", script, "--force"}, "would replace a program"},
           {{"test", scratch.path("none.py")}, "there is no such file"},
           {{"test", file, "--python", scratch.path("none")}, "there is no such program"}}) {
    CHECK(run.status == 2);
    CHECK_HAS(run.err, message);
  }
  CHECK(read_file(file) == right_submission());
}

TEST_CASE("a class of Python files needs no driver, and nothing that one of them does stops the others") {
  const Scratch scratch;
  const Words files{scratch.file("ada.py", right_submission()),
                    scratch.file("bo.py", crashing_submission()),
                    scratch.file("cy.py", submission_with("(0, -1), ", "")),
                    scratch.file("di.py", submission_with("    return None", "    while True: pass")),
                    scratch.file("ed.py", "def astar(grid, start, goal:\n"),
                    scratch.file("flo.py", kRightSearch),
                    scratch.path("gone.py")};
  const Invocation run = test_class_with(
      {"--json", "--diagonals", "never", "--timeout", "1", "-o", scratch.path("bugs")}, files);
  CHECK(run.status == 1);
  const Json results = run.json()["results"];
  Words verdicts;
  for (const Json& result : results) verdicts.push_back(result["verdict"]);
  REQUIRE(verdicts == Words{"ok", "faulty", "faulty", "faulty", "unsure", "ok", "unsure"});
  CHECK(results[1]["faults"][0]["code"] == "crashed");
  CHECK(results[2]["faults"][0]["code"] == "neighbor-skipped");
  CHECK(results[3]["faults"][0]["code"] == "timed-out");
  CHECK_HAS(results[4]["message"], "line 1");
  CHECK_HAS(results[6]["message"], "no such file");
  Words saved = list_folder(scratch.path("bugs"));
  std::ranges::sort(saved);
  CHECK(saved == Words{"bo.starstep", "cy.starstep", "di.starstep"});
}

TEST_CASE("in a class, a program that cannot be tested is no pass in any format") {
  const Scratch scratch;
  const Words files{scratch.file("ada.py", right_submission()), scratch.path("gone.py")};
  for (const auto& [format, verdict] : {std::pair{"text", "1 of 2 programs passed."},
                                        {"csv", "gone.py,unsure,"},
                                        {"markdown", "| unsure "},
                                        {"junit", R"(tests="2" failures="0" errors="1")"}}) {
    const Invocation run = test_class_with({"--format", format}, files);
    CHECK(run.status == 1);
    CHECK_HAS(run.out, verdict);
    CHECK_HAS(run.out, "no such file");
  }
  CHECK(test_class_with({"--json"}, files).json()["verdict"] == "unsure");
}

TEST_CASE("a class of Python files is confined, and shares what --allow names" *
          doctest::skip(why_unconfinable().has_value())) {
  const Scratch scratch;
  const std::string right = scratch.file("ada.py", right_submission());
  const std::string shared = scratch.file("util.py", "from heapq import heappush, heappop\n");
  const Words files{
      right,
      scratch.file("copier.py",
                   submission_with("cost = {start: 0}",
                                   fmt::format("cost = {{start: 0 * len(open('{}').read())}}", right))),
      scratch.file("writer.py",
                   fmt::format("try:\n    open('{}', 'w').close()\nexcept OSError:\n    pass\n{}",
                               scratch.path("made"), right_submission())),
      scratch.file("user.py", submission_with("import heapq", "import util as heapq")), shared};
  const Invocation run = test_class_with({"--json", "--allow", shared}, files);
  const Json results = run.json()["results"];
  REQUIRE(results.size() == 4);
  CHECK_HAS(run.err, "util.py is shared through --allow");
  CHECK(results[1]["verdict"] != "ok");
  CHECK((results[0]["verdict"] == "ok" && results[2]["verdict"] == "ok" && results[3]["verdict"] == "ok"));
  CHECK_FALSE(file_info(scratch.path("made")).exists);

  CHECK(test_class_with({"--json"}, {right, files[3]}).json()["results"][1]["verdict"] != "ok");
  CHECK(test_class_with({"--trust"}, {files[1], files[2]}).status == 0);
  CHECK(file_info(scratch.path("made")).exists);
}

// ThreadSanitizer holds a signal back until a read through stdio returns, which this one never does.
#ifndef __SANITIZE_THREAD__
TEST_CASE("a signal ends starstep while Python waits for the example's input, and leaves nothing behind") {
  const Scratch scratch, temporary;
  const std::string file = scratch.file(
      "waits.py",
      fmt::format("import os\nopen('{}', 'w').write(str(os.getpid()))\ninput()\n", scratch.path("id")));
  // Nobody writes to the pipe. The script prints starstep's status, and then whether Python still lives.
  const char* const script = R"sh(cd "$0" && mkfifo pipe && exec 3<>pipe
    TMPDIR=$1 "$2" test "$3" --python "$4" <&3 &
    until [ -s id ]; do sleep 0.1; done
    sleep 0.3; kill -TERM $!; wait $!; echo $?
    for try in $(seq 100); do grep -qs '^State:.[RSD]' "/proc/$(cat id)/status" || exit; sleep 0.1; done
    echo alive)sh";
  const ProcessResult result = run_process(
      {"sh", "-c", script, scratch.folder(), temporary.folder(), STARSTEP_PROGRAM, file, test_python()}, "",
      {std::chrono::seconds(60), 1000});
  CHECK(result.out == fmt::format("{}\n", 128 + SIGTERM));
  CHECK(list_folder(temporary.folder()).empty());
}
#endif
