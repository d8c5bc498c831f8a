#include "cli/command.hpp"
#include "io/maps/formats.hpp"
#include "support/watched_documents.hpp"

using namespace starstep;

TEST_CASE("render draws a program's states as the tree of its own search") {
  const Scratch scratch;
  const std::string path =
      scratch.file("puzzle.starstep",
                   document_json(states_document({"[1,2,0,3]", "[1,2,3,0]", "[0,2,1,3]"}), unwatched()));
  REQUIRE(Invocation{"render", path, "-o", scratch.path("plain.png")}.status == 0);
  REQUIRE(Invocation{"render", path, "--tree", "-o", scratch.path("tree.png")}.status == 0);
  CHECK(read_file(scratch.path("plain.png")) == read_file(scratch.path("tree.png")));
  CHECK(Invocation{"render", path, "--json", "-o", scratch.path("steps.csv")}.json()["step"] == 2);
  CHECK_HAS((Invocation{"render", path, "--color-by", "truth", "-o", scratch.path("h.png")}.err),
            "its own search");
}
