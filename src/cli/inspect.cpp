// starstep inspect: the lists and the explanation at one step.
#include "analysis/routes.hpp"
#include "analysis/snapshot.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/node_json.hpp"
#include "words/terms.hpp"

namespace starstep {
namespace {

/// Records only as far as it must. Empty if the condition never holds.
std::optional<Step> step_to_show(Run& run, const InspectOptions& options, std::optional<Step> linked) {
  const Record& record = run.record();
  if (options.condition) {
    Condition condition = with_place("--break", [&] { return Condition(*options.condition); });
    while (!run.done()) {
      run.advance(1);
      if (condition.holds(record, record.steps())) return record.steps();
    }
    run.finish();
    return std::nullopt;
  }
  const Step step = options.step ? parse_step(*options.step) : *linked;
  run.advance(step);
  if (record.steps() == step || !options.step) return record.steps();
  run.finish();
  throw Error("--step: there is no step {}; the search ends at step {}", step, record.steps());
}

Json json_of(const Record& record, PushId id, const Names& names, bool with_route) {
  const Row row = record.row(id);
  Json json = names.has_cells() ? Json{{"x", cell_of(row.node).x}, {"y", cell_of(row.node).y}}
                                : Json{{"node", names.name(row.node)}};
  json["g"] = json_number(row.g);
  json["h"] = json_number(row.h);
  json["f"] = json_number(row.f);
  json["parent"] = node_json(names, row.parent);
  if (with_route) json["route"] = route_json(names, route_of_push(record, id));
  if (record.source().traits().has_two_sides()) json["side"] = end_of(record.role(id));
  return json;
}

std::string explanation_of(const Snapshot& snapshot, std::string_view between, const Names& names) {
  std::string text;
  for (const Fact& line : {snapshot.choice, snapshot.changes, snapshot.standing, snapshot.outcome}) {
    if (!line.empty()) text += fmt::format("{}{}", text.empty() ? "" : between, plain_text(line, names));
  }
  return text;
}

/// Written row by row: the closed list may have millions.
void print_json(const Sink& out, const Snapshot& snapshot, const Names& names, bool routes) {
  const Record& record = snapshot.view.record();
  const auto print = [&](const OpenList& list, bool follows) {
    for (std::size_t i = 0; i < list.size(); ++i)
      out << (i > 0 || follows ? "," : "") << json_text(json_of(record, list[i], names, routes));
  };
  out << R"({"step":)" << snapshot.position.step << R"(,"open":[)";
  const OpenList& first = snapshot.list(snapshot.next_list());
  print(first, false);
  if (snapshot.traits().has_rounds()) out << R"(],"cut_off":[)";
  print(&first == &snapshot.open ? snapshot.second : snapshot.open,
        snapshot.traits().has_two_sides() && !first.empty());
  out << R"(],"closed":[)";
  for (std::size_t i = 0; i < snapshot.closed.size(); ++i) {
    out << (i > 0 ? "," : "") << json_text(json_of(record, record.taken(snapshot.closed[i]), names, routes));
  }
  out << R"(],"explanation":)" << json_text(explanation_of(snapshot, " ", names)) << "}\n";
}

void print_lists(const Sink& out, const Snapshot& snapshot, const Names& own_names, bool routes) {
  const Record& record = snapshot.view.record();
  const PrintedNames names(own_names);
  const RouteWriter route(record, names);
  const std::string noun = in_terms("cell", names);
  const std::size_t left_columns = routes || !names.has_cells() ? 2 : 0;
  const auto heading = [&](const char* first) {
    return Table{{first, routes ? "route" : noun, "f", "g", "h", "parent"}};
  };
  const auto line_of = [&](std::size_t number, PushId id) -> std::vector<std::string> {
    const Row row = record.row(id);
    return {std::to_string(number), routes ? route(id) : names.name(row.node),
            format_cost(row.f),     format_cost(row.g),
            format_cost(row.h),     row.parent ? names.name(*row.parent) : "-"};
  };
  // In a tree search, a node may be in a list several times.
  const bool is_tree = snapshot.traits().tree;
  const auto count_of = [&](std::size_t count) { return counted(count, is_tree ? "route" : noun); };
  out << fmt::format("Step {}. {}\n", snapshot.position.step, explanation_of(snapshot, "\n", names));

  const auto print = [&](Role role) {
    const OpenList& list = snapshot.list(role);
    Table open = heading("#");
    for (std::size_t i = 0; i < list.size(); ++i) open.push_back(line_of(i + 1, list[i]));
    const ListTitle title = title_of(role, snapshot.traits());
    out << fmt::format("\n{}: {}, {}\n", title.name, count_of(list.size()), in_terms(title.order, names));
    if (open.size() > 1) out << as_columns(open, left_columns);
  };
  print(Role::Open);
  if (const std::optional<Role> second = snapshot.traits().second_list) print(*second);

  Table closed = heading("step");
  const bool two_sides = snapshot.traits().has_two_sides();
  if (two_sides) closed.back().emplace_back("side");
  for (std::size_t i = 0; i < snapshot.closed.size(); ++i) {
    const PushId id = record.taken(snapshot.closed[i]);
    closed.push_back(line_of(snapshot.closed[i], id));
    if (two_sides) closed.back().emplace_back(end_of(record.role(id)));
  }
  out << fmt::format("\n{}: {}, in order of expansion\n", is_tree ? "Expanded" : "Closed list",
                     count_of(snapshot.closed.size()));
  if (closed.size() > 1) out << as_columns(closed, left_columns);
}

}  // namespace

Status inspect_command(const MapOptions& options, const InspectOptions& inspect, const Console& console) {
  const std::optional<Step> linked = options.linked_step();
  if (inspect.condition ? inspect.step.has_value() : !inspect.step && !linked)
    throw Error("inspect takes one of --step N and --break CONDITION");
  const Document document = load_with_flags(options, console);
  Run run(required_problem(options, document));
  const std::optional<Step> step = step_to_show(run, inspect, linked);
  if (step) {
    (options.json ? print_json : print_lists)(console.out, Snapshot(run, {*step}), document.names(),
                                              inspect.routes);
    return Yes;
  }
  const std::string never =
      fmt::format("The condition never holds in the search's {}.", counted(run.record().steps(), "step"));
  const Json answer{
      {"step", nullptr}, {"open", Json::array()}, {"closed", Json::array()}, {"explanation", never}};
  console.out << (options.json ? json_text(answer) : never) << '\n';
  return No;
}

}  // namespace starstep
