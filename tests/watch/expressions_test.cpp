// Reading the text of Python expressions. The expected values are what Python makes of them.
#include "watch/lines/expressions.hpp"

#include <fmt/ranges.h>

#include <map>

#include "support/support.hpp"
#include "watch/lines/h_table.hpp"

using namespace starstep;

namespace {

/// The clause that decides a condition when r is 0, c is 3 and ROWS is 4, and how it comes out.
std::string decider_of(std::string_view condition, bool outcome) {
  const std::map<std::string_view, double> known{{"r", 0}, {"c", 3}, {"ROWS", 4}};
  const lines::OperandValues numbers = [&](std::string_view name) {
    return known.contains(name) ? std::optional(known.at(name)) : std::nullopt;
  };
  const std::optional<lines::Clause> clause = lines::deciding_clause(
      condition, outcome, [&](std::string_view text) { return lines::compared(text, numbers); });
  return clause ? fmt::format("{} is {}", clause->text, clause->holds) : "unknown";
}

}  // namespace

TEST_CASE("the variables of an expression leave out its strings, attributes, calls and keywords") {
  CHECK(fmt::format("{}", fmt::join(lines::names_in("not ok(n.x, 'a b') and n in größe[1e3, f\"q\"]"),
                                    " ")) == "n größe");
  CHECK(lines::mentions("x in self.open", "self.open"));
  CHECK_FALSE(lines::mentions("x in reopen or y == 'open'", "open"));
}

TEST_CASE("a lookup is found only where its owner and its key are plain variables") {
  std::vector<std::string> found;
  for (const lines::Lookup& lookup :
       lines::lookups_in("n.g < self.cost.get((r, c), 9) + d[v] + d[v + 1] + a.b.c + n.h()"))
    found.push_back(fmt::format("{} is {} of {}", lookup.text, lookup.shape, fmt::join(lookup.keys, " ")));
  CHECK(found == std::vector<std::string>{"n.g is .g of n", "self.cost.get((r, c), 9) is self.cost[] of r c",
                                          "d[v] is d[] of v"});
}

TEST_CASE("an expression is a call only if nothing stands around the call") {
  CHECK(lines::called_in("(self.maps[0].h(a, (b + 1)))") == "h");
  CHECK(lines::called_in("2 * h(a)").empty());
  CHECK(lines::called_in("h(a) + h(b)").empty());
  CHECK(lines::called_in("h(a)[0]").empty());
  CHECK(lines::called_in("(a, b)").empty());
}

TEST_CASE("the known clause that decides a condition is found") {
  CHECK(decider_of("0 < r < ROWS and 0 <= c and maze[r][c] == 0", false) == "0 < r is false");
  CHECK(decider_of("wall(r, c) or c >= ROWS - 1", true) == "c >= ROWS - 1 is true");
  CHECK(decider_of("not (x and 0 <= c < ROWS - 1)", true) == "c < ROWS - 1 is false");
  CHECK(decider_of("(r != 0) == False", true) == "r != 0 is false");
  CHECK(decider_of("r > -1 or x", true) == "r > -1 is true");
}

TEST_CASE("no clause is named where unknown ones may have decided") {
  CHECK(decider_of("0 <= r and maze[r][c] == 0", false) == "unknown");
  CHECK(decider_of("r > 0 or x", false) == "unknown");
  CHECK(decider_of("r * 2 < c", true) == "unknown");
  CHECK(decider_of("x if r > 0 and y else z", false) == "unknown");
  CHECK(decider_of("name == 'r > 0 and x'", false) == "unknown");
  CHECK(decider_of("((r > 0", false) == "unknown");
}

TEST_CASE("an entry of a table of h is told from an edge with the same name and number") {
  const std::vector<lines::TableEntry> others{{"A", 7}, {"C", 2}, {"G", 0}};
  const auto line_in = [&](const std::string& text) {
    return lines::line_of_entry({{"a.py", text}}, {"B", 9}, others).value_or(SourceLine()).line;
  };
  CHECK(line_in("edges = {'A': {'B': 9}}\n\n\nh = {'A': 7,\n 'B': 9,\n 'C': 2, 'G': 0}\n") == 5);
  CHECK(line_in("add('A', 'B', 9)\nh['A'] = 7\nh[\"B\"] = 9.0\nh['C'] = 2\nh['G'] = 0\n") == 3);
  CHECK(line_in("Node('A', 7)\nNode('AB', 9)\nNode('B', 90)\nNode('B', 9)\nNode('C', 2)\nNode('G', 0)\n") ==
        4);
  CHECK(line_in("edges = {'A': [('B', 9), ('C', 2)]}\nh = read_table()\n") == 0);
}
