// The two lines that make a program print a log that can be checked.
#pragma once

#include <array>

namespace starstep {

/// The statements in one language. Each expects the variables x, y, g and h of the cell at hand. Where the
/// language makes it easy, they also print their file and their line.
struct PrintStatements {
  const char* language;
  const char* push;  ///< Goes where a cell enters the open list, or gets a lower g.
  const char* pop;   ///< Goes where a cell leaves the open list.
  const char* cell;  ///< The part of both that prints x and y.
  const char* node;  ///< What takes its place on a graph.
};

inline constexpr auto kPrintStatements = std::to_array<PrintStatements>({
    {"C++",
     R"(std::cout << "push " << x << "," << y << " g=" << g << " h=" << h << " file=" __FILE__ " line=" << __LINE__ << "\n";)",
     R"(std::cout << "pop " << x << "," << y << " g=" << g << " h=" << h << " file=" __FILE__ " line=" << __LINE__ << "\n";)",
     R"(x << "," << y)", "node"},
    {"Python", R"(print(f"push {x},{y} g={g} h={h}"))", R"(print(f"pop {x},{y} g={g} h={h}"))", "{x},{y}",
     "{node}"},
    {"Java", R"(System.out.println("push " + x + "," + y + " g=" + g + " h=" + h);)",
     R"(System.out.println("pop " + x + "," + y + " g=" + g + " h=" + h);)", R"(x + "," + y)", "node"},
    {"C#", R"(Console.WriteLine($"push {x},{y} g={g} h={h}");)",
     R"(Console.WriteLine($"pop {x},{y} g={g} h={h}");)", "{x},{y}", "{node}"},
    {"JavaScript", R"(console.log(`push ${x},${y} g=${g} h=${h}`);)",
     R"(console.log(`pop ${x},${y} g=${g} h=${h}`);)", "${x},${y}", "${node}"},
    {"GDScript", R"(print("push ", x, ",", y, " g=", g, " h=", h))",
     R"(print("pop ", x, ",", y, " g=", g, " h=", h))", R"(x, ",", y)", "node"},
});

}  // namespace starstep
