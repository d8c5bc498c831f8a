// The file and the line of a log's events, the source files that they name, and what is kept of both.
#include "base/text.hpp"
#include "cli/command.hpp"
#include "harness/stored_check.hpp"
#include "io/maps/import.hpp"

using namespace starstep;

namespace {

Log log_with_lines(const std::string& text, const std::shared_ptr<const Graph>& graph = nullptr) {
  return read_evidence({"log", text}, Expected::Events, unwatched(), LogText::kPart, graph).log.value();
}

/// Each event as its g and its place, such as "10 a.cpp:3".
std::string places_in(const Log& log) {
  std::string all;
  for (const LogEvent& event : log.events) {
    all += fmt::format("{}{}", all.empty() ? "" : "; ", event.g().value_or(-1));
    if (event.source_line == 0) continue;
    const SourceLine& where = log.source_lines[event.source_line - 1];
    all += fmt::format(" {}:{}", where.file, where.line);
  }
  return all;
}

/// A log for the map S.G whose last push has a wrong g, and names line 2 of the file.
std::string log_naming(const std::string& file) {
  return fmt::format(
      "push 0,0 g=0 h=20 file={0} line=1\npop 0,0 g=0 h=20 file={0} line=3\n"
      "push 1,0 g=10 h=10 file={0} line=1\npop 1,0 g=10 h=10 file={0} line=3\n"
      "push 2,0 g=25 h=0 file={0} line=2\npop 2,0 g=25 h=0 file={0} line=3\n",
      file);
}

constexpr const char* kThreeLines = "first();\n    secret_sum();\nthird();\n";

Document document_with_source() {
  Document document = map_of("S.G");
  document.check = {.kind = SavedCheck::Kind::Events, .name = "a.py"};
  document.check->text =
      R"({"event": "push", "x": 0, "y": 0, "g": 0, "file": "a.py", "line": 1, "values": {"key": "secret"}})"
      "\n"
      R"({"event": "pop", "x": 0, "y": 0, "g": 0, "file": "a.py", "line": 2})"
      "\n";
  document.check->program = {.files{{"a.py", "secret = 1\r\n\n\tprint('é')\n"}, {"lib/empty.py", ""}},
                             .notes{{"g-mismatch", 0, {"a.py", 1}, "`secret` is added twice."},
                                    {"suboptimal", std::nullopt, {"a.py", 3}}},
                             .summary = "Watched secret().",
                             .space = SpaceKind::States,
                             .is_map_partial = true};
  return document;
}

}  // namespace

TEST_CASE("a plain event's file and line are read, whatever the file is called") {
  const Log log = log_with_lines(
      "push 0,0 g=0 h=30 file=astar.cpp line=31\n"
      "pop 0,0 g=0 h=30 file=C:\\My Work\\g 5\\pop 7,7.h line=40\n"
      "[file=\"src/push 9,9.cpp\", line=7] push 1,0 g=10 h=20\n"
      "pop 1,0 line=31 file=astar.cpp g=10 h=20\n"
      "push 2,0 g=20 h=10 line=9\n"
      "pop 2,0 g=20 h=10 file=astar.cpp line=31");
  CHECK(places_in(log) ==
        "0 astar.cpp:31; 0 C:\\My Work\\g 5\\pop 7,7.h:40; 10 src/push 9,9.cpp:7; 10 astar.cpp:31; 20; "
        "20 astar.cpp:31");
  CHECK(log.events[2].cell() == Cell{1, 0});
  CHECK(log.events.back().h() == 10);
  CHECK(log.source_lines.size() == 3);
  CHECK_FALSE(log.broken_line);
  CHECK_HAS(error_of([] { log_with_lines("pop 0,0\npop (1, file=a.c line=2\npop 1,1\n"); }), "line 2");
}

TEST_CASE("on a graph a file's name is not taken for a node") {
  Notes notes;
  const auto graph = read_document("graph", "S -> New York 4\nNew York -> 7 1\n", notes).graph;
  const Log log = log_with_lines(
      "pop S file=from/7/S.cpp line=7\npush New York g=4 parent=S file=a.cpp line=12\n"
      "pop New York file=a.cpp line=7\n",
      graph);
  CHECK(places_in(log) == "-1 from/7/S.cpp:7; 4 a.cpp:12; -1 a.cpp:7");
  CHECK_FALSE(log.events[0].parent());
  CHECK(graph->name(log.events[2].node) == "New York");
}

TEST_CASE("what is nested in a JSON event is never taken for its own fields") {
  const Log log = log_with_lines(
      R"({"event": "push", "x": 0, "y": 0, "values": {"g": "7", "x": "5", "file": "no", "line": "9"}})"
      "\n"
      R"({"event": "push", "x": 1, "y": 0, "g": Infinity, "values": {"g": "7", "parent": "4, 4"}})"
      "\n"
      R"({"event": "pop", "passed": [{"x": 8, "y": 8, "file": "b.py", "line": 2, "values": {"event": "pop"}}],)"
      R"( "x": 0, "y": 0, "g": 0, "file": "a.py", "line": 4, "ran": {"g": [1, 2]},)"
      R"( "values": {"why": "fatal error"}})"
      "\n");
  CHECK(places_in(log) == "-1; -1; 0 a.py:4");
  CHECK(log.events[0].cell() == Cell{0, 0});
  CHECK_FALSE(log.events[1].parent());
  CHECK(log.events[2].cell() == Cell{0, 0});
  CHECK_FALSE(log.crash_line);
}

TEST_CASE("check quotes the line of a finding from the source beside the log") {
  const Scratch scratch;
  const std::string map = scratch.file("map.txt", "S.G\n");
  scratch.file("astar.cpp", kThreeLines);
  for (const std::string name : {"astar.cpp", "/home/ada/lab/astar.cpp", "..\\src\\astar.cpp"}) {
    const std::string log = scratch.file("run.log", log_naming(name));
    CHECK_HAS((Invocation{"check", map, "--trace", log}.out), "  " + name + ", line 2:   secret_sum();\n");
    const Json finding = Invocation{"check", map, "--trace", log, "--json"}.json()["findings"][0];
    CHECK(finding["code"] == "g-mismatch");
    CHECK(finding["file"] == name);
    CHECK(finding["line"] == 2);
  }
  CHECK_HAS((Invocation{"check", map, "--trace", scratch.file("run.log", log_naming("gone.cpp"))}.out),
            "  gone.cpp, line 2\n");
}

TEST_CASE("a log cannot name a file that is no source, is hidden, or lies outside its folder") {
  const Scratch scratch;
  make_folder(scratch.path("logs/.private"));
  for (const char* const name :
       {"outside.py", "logs/key", "logs/.private/a.py", "logs/.a.py", "logs/plain.py"})
    scratch.file(name, kThreeLines);
  scratch.file("logs/short.py", "one line");
  REQUIRE(run_process({"ln", "-s", scratch.path("outside.py"), scratch.path("logs/link.py")}, "",
                      {std::chrono::seconds(60), 100})
              .code == 0);
  const auto is_read = [&](const std::string& name) {
    const EvidenceFile file{load_input(scratch.file("logs/run.log", log_naming(name))), Expected::Events};
    return file.read(unwatched()).program != nullptr;
  };
  CHECK(is_read("plain.py"));
  for (const std::string& name : std::vector<std::string>{scratch.path("outside.py"), "../outside.py", "key",
                                                          ".private/a.py", ".a.py", "link.py", "short.py"})
    CHECK_MESSAGE(!is_read(name), name);

  // The log of a document or of a link names no files of this machine.
  const SavedCheck saved{SavedCheck::Kind::Events, scratch.path("logs/run.log"), log_naming("plain.py")};
  CHECK(evidence_file_of(saved).read(unwatched()).program == nullptr);
}

TEST_CASE("the source that was found beside a log is saved with its check") {
  const Scratch scratch;
  scratch.file("astar.cpp", kThreeLines);
  const AskedCheck asked{{load_input(scratch.file("run.log", log_naming("astar.cpp"))), Expected::Events}};
  const Document map = map_of("S.G");
  const Document saved = document_as_read(find_reading(asked.request_on(map, unwatched())), map.setup, asked);
  CHECK(saved.check->program.value().files == std::vector<SourceFile>{{"astar.cpp", kThreeLines}});
}

TEST_CASE("a document keeps a program's facts, with a line for each line of source") {
  const Document document = document_with_source();
  const std::string text = write_starstep(document);
  CHECK_HAS(text, "    \"a.py\": [\n      \"secret = 1\\r\",\n      \"\",\n");
  Notes notes;
  Document back = read_document("saved", text, notes);
  CHECK(notes.empty());
  CHECK(back == document);
  CHECK(*take_check(back)->file.read(unwatched()).program == *document.check->program);
  CHECK_HAS(error_of([&] { read_document("saved", replace_all(text, "\"states\"", "\"cube\""), notes); }),
            "program.space: expected grid, graph or states");
}

TEST_CASE("a link keeps what the verdict needs of a program, and nothing that quotes it") {
  Document document = document_with_source();
  drop_unread_output(document);
  CHECK(write_starstep(document).find("secret") == std::string::npos);
  CHECK(document.check->program.value().space == SpaceKind::States);
  CHECK(document.check->program->is_map_partial);
  CHECK(log_with_lines(document.check->text).events.size() == 2);
}
