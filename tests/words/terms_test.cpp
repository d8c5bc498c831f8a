#include "words/terms.hpp"

#include "support/named_space.hpp"
#include "support/support.hpp"

using namespace starstep;

TEST_CASE("off a grid our words say node and edge, and a user's text stays as it is") {
  const NamedSpace space("ab", {});
  CHECK(in_terms("A move joins cells of the map. Cell by cell, a move.", space) ==
        "An edge joins nodes of the graph. Node by node, an edge.");
  CHECK(in_terms("cellar, remove, moved, mapped, --cell-size", space) ==
        "cellar, remove, moved, mapped, --cell-size");
  CHECK(in_terms("a move", Numbering()) == "a move");
  CHECK(plain_text(say("{#cell} in {}", 2, "my map of cells"), space) == "2 nodes in my map of cells");
}
