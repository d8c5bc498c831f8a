// starstep debug from end to end. It shares its standard streams with Python, so it runs as a process.
#include <algorithm>
#include <csignal>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "support/watching.hpp"
#include "watch/debug.hpp"

using namespace starstep;

namespace {

/// samples/lab3.py keeps the first route to B, which costs 4, and drops the one over A, which costs 2. So it
/// takes S, A, B and G, and returns a path of 9 where one of 7 exists.
std::string lab_source() { return read_file(sample_path("lab3.py")); }
constexpr int kLineOfLabFault = 17;

std::string mended_lab_source() {
  return replace_all(lab_source(), "if nxt in cost:", "if nxt in cost and cost[nxt] <= new_cost:");
}

/// A working folder for programs, and another that takes the place of /tmp.
struct Lab {
  Scratch work;
  Scratch temporary;

  ProcessResult run(const std::vector<std::string>& words, std::string_view input = "") const {
    std::vector<std::string> command{"sh", "-c", R"(cd "$0" && export TMPDIR="$1" && shift && exec "$@")",
                                     work.folder(), temporary.folder()};
    command.insert(command.end(), words.begin(), words.end());
    const ProcessResult result = run_process(command, input, {std::chrono::minutes(5), 1 << 24});
    CHECK(list_folder(temporary.folder()).empty());
    return result;
  }

  /// Runs the source as lab3.py.
  ProcessResult debug(const std::string& source, const std::vector<std::string>& flags = {},
                      std::string_view input = "") const {
    work.file("lab3.py", source);
    std::vector<std::string> words{STARSTEP_PROGRAM, "debug", "lab3.py", "--python", test_python()};
    words.insert(words.end(), flags.begin(), flags.end());
    return run(words, input);
  }
};

void check_refusal(const ProcessResult& result, const std::string& message) {
  CHECK(result.code == 2);
  CHECK_HAS(result.errors, message);
}

}  // namespace

TEST_CASE("debug names the faulty line, and its document gives the same report without the program") {
  const Lab lab;
  const ProcessResult text = lab.debug(lab_source(), {"-o", "bug.starstep"});
  CHECK(text.code == 1);
  const std::string printed = "['S', 'B', 'G']\n";
  REQUIRE(text.out.starts_with(printed + "\nWatched a_star() in lab3.py"));
  CHECK_HAS(text.out, "fault: improvement-ignored\n");
  CHECK_HAS(text.out, "\n  lab3.py, line 17:   if nxt in cost: continue\n");

  const ProcessResult as_json = lab.debug(lab_source(), {"--json"});
  CHECK(as_json.errors.starts_with(printed));
  Json json = Json::parse(as_json.out);
  CHECK(json["verdict"] == "faulty");
  CHECK(json["cost"] == 9);
  CHECK(json["optimal_cost"] == 7);
  CHECK(json["space"] == "graph");
  CHECK(json["searches"] == 1);
  CHECK(json["exit_status"] == 0);
  CHECK(json["expanded"] == Json{"S", "A", "B", "G"});
  CHECK(json["findings"][0]["file"] == "lab3.py");
  CHECK(json["findings"][0]["line"] == kLineOfLabFault);

  remove_folder(lab.work.path("lab3.py"));
  const std::string saved = lab.work.path("bug.starstep");
  CHECK(printed + '\n' + Invocation{"check", saved}.out == text.out);
  for (const char* const own : {"exit_status", "searches", "search", "expanded"}) json.erase(own);
  CHECK(Invocation{"check", saved, "--json"}.json() == json);

  const std::string link(trimmed(Invocation{"link", saved}.out));
  const Invocation linked{"check", link, "--json"};
  CHECK(linked.json()["findings"][0]["message"] == json["findings"][0]["message"]);
  CHECK(linked.out.find("nxt") == std::string::npos);
}

TEST_CASE("the picture of the weights, above that of the paths, says what it is") {
  const Lab lab;
  const std::string source = read_file(sample_path("../watch/planted/weighted_grid.py"));
  CHECK_HAS(lab.debug(replace_all(source, "new + far(", "-new + far(")).out,
            "\nthe weights, which the paths below hide\n\n");
}

TEST_CASE("debug takes the number of a search, and what the search was meant to do") {
  const Lab lab;
  const std::string twice = lab_source() + "a_star(graph, 'A', goal)\n";
  const ProcessResult last = lab.debug(twice);
  CHECK(last.code == 0);
  CHECK_HAS(last.out, "This is the last of the program's 2 searches");
  const ProcessResult first = lab.debug(twice, {"--search", "1", "--json", "--diagonals", "never"});
  CHECK(first.code == 1);
  CHECK(Json::parse(first.out)["expanded"] == Json{"S", "A", "B", "G"});
  CHECK_HAS(first.errors, "--diagonals is ignored");
  CHECK(lab.debug(twice, {"--search", "3"}).code == 2);
  const Json meant = Json::parse(lab.debug(lab_source(), {"--on-better", "ignore", "--json"}).out);
  for (const Json& finding : meant["findings"])
    CHECK((finding["code"] != "improvement-ignored" || finding["severity"] == "advice"));
}

TEST_CASE("a watched program sees and does what it would under plain Python") {
  const Lab lab;
  make_folder(lab.work.path("src"));
  lab.work.file("data.txt", "from the working folder");
  lab.work.file("src/watcher.py", "NAME = 'its own module'\n");
  lab.work.file("src/search.py", mended_lab_source());
  lab.work.file("src/main.py", R"("""Its docstring."""
import os, sys
import search, watcher
print(sys.argv, __name__, __doc__, __file__, sys.path[0], os.getcwd(), watcher.NAME)
print(sorted(os.environ.items()), search.__file__, sys.modules['__main__'].__file__)
print(input('Name? '), sys.stdin.read(), open('data.txt').read())
print('a warning', file=sys.stderr)
sys.exit(3)
)");
  const std::string typed = "Ada\nthe rest";
  const ProcessResult watched = lab.run(
      {STARSTEP_PROGRAM, "debug", "src/main.py", "--python", test_python(), "--", "a b", "--json", "--", ""},
      typed);
  std::vector<std::string> files = list_folder(lab.work.path("src"));
  std::ranges::sort(files);
  CHECK(files == std::vector<std::string>{"main.py", "search.py", "watcher.py"});
  CHECK(list_folder(lab.work.folder()).size() == 2);

  const ProcessResult plain = lab.run({test_python(), "src/main.py", "a b", "--json", "--", ""}, typed);
  REQUIRE(plain.code == 3);
  CHECK_HAS(plain.out, "Name? Ada the rest from the working folder\n");
  CHECK(watched.out.substr(0, plain.out.size()) == plain.out);
  CHECK(watched.errors == plain.errors + "starstep: note: the program ended with status 3\n");
  CHECK(watched.code == 0);
}

TEST_CASE("a crash is printed as plain Python prints it") {
  const Lab lab;
  const ProcessResult watched = lab.debug(replace_all(lab_source(), ", 'G': 0}", "}"), {"--json"});
  const ProcessResult plain = lab.run({test_python(), "lab3.py"});
  CHECK_HAS(plain.errors, "KeyError: 'G'");
  CHECK(watched.errors.substr(0, plain.errors.size()) == plain.errors);
  CHECK(watched.code == 1);
  CHECK(Json::parse(watched.out)["exit_status"] == 1);
}

TEST_CASE("debug says plainly why it saw no search") {
  const Lab lab;
  check_refusal(lab.debug("x = 1\nif x\n"), "starstep: lab3.py, line 2: Python 3.");
  check_refusal(lab.debug("\nimport no_such_module\n"),
                "starstep: lab3.py, line 2: a module is missing (No module named 'no_such_module')");
  check_refusal(lab.debug("print(1 // 0)\n"), "ended with status 1, after ZeroDivisionError");
  check_refusal(lab.debug("import os\nos.kill(os.getpid(), 9)\n"), "lab3.py: Python was ended at once");
  const ProcessResult idle = lab.debug("print('hello')\n", {"-o", "none.starstep"});
  check_refusal(idle, "starstep: lab3.py: ");
  CHECK(idle.out == "hello\n");
  CHECK_FALSE(file_info(lab.work.path("none.starstep")).exists);

  check_refusal(lab.run({STARSTEP_PROGRAM, "debug", "gone.py"}), "gone.py: there is no such file");
  check_refusal(lab.run({STARSTEP_PROGRAM, "debug", "."}), "this is a folder");
  check_refusal(lab.run({STARSTEP_PROGRAM, "debug", lab.work.file("a.cpp", "")}), "debug runs only Python");
  check_refusal(lab.debug("", {"maze.txt"}), "its own arguments after --");
  check_refusal(lab.debug("", {"--python", "./gone"}), "cannot be started: there is no such program");
  check_refusal(lab.debug("", {"--python", "false"}), "does not work as Python");
  lab.work.file("old", "#!/bin/sh\n[ \"$1\" != --version ] || echo Python 3.8.10\n");
  lab.run({"chmod", "+x", "old"});
  check_refusal(lab.debug("", {"--python", "./old"}), "is Python 3.8, and debug needs 3.9 or newer");
#ifndef __EMSCRIPTEN__
  check_refusal(lab.run({"env", "PATH=" + lab.work.folder(), STARSTEP_PROGRAM, "debug", "lab3.py"}),
                "neither python3 nor python was found");
#endif
}

TEST_CASE("debug refuses a bad flag, or an output that is the program's own, before anything runs") {
  const Lab lab;
  lab.work.file("maze.txt", "its data");
  lab.run({"ln", "-s", "lab3.py", "alias.starstep"});
  for (const std::vector<std::string>& flags :
       std::vector<std::vector<std::string>>{{"-o", "lab3.py", "--force"},
                                             {"-o", "alias.starstep"},
                                             {"-o", "maze.txt"},
                                             {"--weight", "heavy"}}) {
    const ProcessResult refused = lab.debug(lab_source(), flags);
    CHECK(refused.code == 2);
    CHECK(refused.out.empty());
    CHECK(read_file(lab.work.path("lab3.py")) == lab_source());
  }
  CHECK(read_file(lab.work.path("maze.txt")) == "its data");
}

TEST_CASE("a search that cannot end is stopped") {
  // With no test of what has been seen, it goes between S and A for ever, and G cannot be reached.
  const ProcessResult result = Lab().debug(R"(
graph = {'S': [('A', 1)], 'A': [('S', 1), ('B', 1)], 'B': [('A', 1)], 'G': []}
h = {'S': 0, 'A': 0, 'B': 0, 'G': 0}
def search(start, goal):
    frontier = [(0, start)]
    while frontier:
        best = min(frontier, key=lambda entry: entry[0] + h[entry[1]])
        frontier.remove(best)
        g, node = best
        if node == goal:
            return g
        for nxt, step in graph[node]:
            if all(other != nxt for _, other in frontier):
                frontier.append((g + step, nxt))
search('S', 'G')
)",
                                           {"--json"});
  CHECK_HAS(result.errors, "starstep stopped the program, since its search was going round in circles");
  const Json json = Json::parse(result.out);
  CHECK(json["findings"][0]["code"] == "endless");
  CHECK(json["exit_status"].is_null());
}

TEST_CASE("after Ctrl+C the search is still checked, and another signal leaves nothing behind") {
  const Lab lab;
  const auto signaling = [](std::string_view statement) {
    return fmt::format("{}import os, signal, time\n{}\ntime.sleep(200)\n", lab_source(), statement);
  };
  // A terminal signals the whole group of processes, and another program may signal starstep alone.
  for (const char* const statement :
       {"os.killpg(0, signal.SIGINT)", "os.kill(os.getppid(), signal.SIGINT)"}) {
    const ProcessResult result = lab.debug(signaling(statement));
    CHECK_HAS(result.errors, "KeyboardInterrupt\nstarstep: note: the program was interrupted");
    CHECK_HAS(result.out, "fault: improvement-ignored");
    CHECK(result.code == 1);
  }
  const ProcessResult ended = lab.debug(signaling("os.kill(os.getppid(), signal.SIGTERM)"));
  CHECK(ended.end == ProcessResult::End::Signaled);
  CHECK(ended.code == SIGTERM);
  // The program waits until starstep has read the start of its tape.
  const ProcessResult killed = lab.debug(signaling(
      "while os.listdir(os.environ['TMPDIR']): time.sleep(0.01)\nos.kill(os.getppid(), signal.SIGKILL)"));
  CHECK(killed.code == SIGKILL);
}

TEST_CASE("check and the window point to debug when they are handed a program") {
  const Scratch scratch;
  const std::string program = scratch.file("lab3.py", lab_source());
  const std::string pointer = "starstep debug " + program;
  CHECK_HAS(Invocation{program}.err, pointer);
  CHECK_HAS((Invocation{"check", program}.err), pointer);
  CHECK_HAS((Invocation{"check", sample_file("first-steps.txt"), "--path", program}.err), pointer);
  CHECK(Invocation{"solve", program}.err.find("debug") == std::string::npos);
}

#ifndef __EMSCRIPTEN__
TEST_CASE("debug --show hands the window the document, and the way to run the program again") {
  const Scratch scratch;
  const std::string program = scratch.file("lab3.py", replace_all(lab_source(), "print(", "len("));
  std::ostringstream printed;
  std::istringstream typed;
  Launch launch;
  const auto open_window = [&](Launch given) {
    launch = std::move(given);
    return std::nullopt;
  };
  CHECK(run_command_line({"debug", program, "--python", test_python(), "--show", "--", "7"},
                         {{printed}, {printed}, typed}, open_window) == 1);
  CHECK(launch.import.document.check.value().program.value().notes.at(0).where.line == kLineOfLabFault);
  CHECK(launch.watched.value().program == program);
  CHECK(launch.watched->arguments == std::vector<std::string>{"7"});
}

TEST_CASE("a program that waits can be stopped from the window, and its search is still checked") {
  const Scratch scratch;
  const auto conversation = std::make_shared<Conversation>();
  std::string output;
  Progress stopping([&] {
    output += conversation->output.take();
    conversation->stops = output.ends_with("Again? ") || conversation->stops;
  });
  const Debugged debugged =
      debug_program({.program = scratch.file("lab3.py", lab_source() + "input('Again? ')\n"),
                     .python = test_python(),
                     .conversation = conversation},
                    stopping);
  CHECK(conversation->has_ended);
  CHECK_FALSE(debugged.exit_status);
  CHECK(debugged.report.value().findings.at(0).code == Code::ImprovementIgnored);
}

TEST_CASE("past the limit of events the program goes on unwatched, and a note says so") {
  const Scratch scratch;
  scratch.file("lab3.py",
               lab_source() + "rest = list(range(99999))\nwhile rest:\n    rest.pop()\nprint(input())\n");
  const auto conversation = std::make_shared<Conversation>();
  conversation->input.add("typed\n");
  const Debugged debugged = debug_program({.program = "lab3.py",
                                           .python = test_python(),
                                           .choice{1},
                                           .folder = scratch.folder(),
                                           .conversation = conversation,
                                           .most_beats = 2000});
  CHECK(conversation->output.take() == "['S', 'B', 'G']\ntyped\n");
  CHECK(debugged.exit_status == 0);
  CHECK_HAS(debugged.notes.at(0), "watching stops after 2,000 events");
  CHECK(debugged.report.value().faulty());
  CHECK(debugged.paths == std::vector{scratch.path("lab3.py")});
}
#endif
