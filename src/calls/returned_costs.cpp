#include "calls/returned_costs.hpp"

#include "base/text.hpp"
#include "check/watched.hpp"
#include "io/scanning.hpp"
#include "watch/lines/expressions.hpp"

namespace starstep {
namespace {

struct CostCandidate {
  CostReader reader;
  std::string name;  ///< The expression or the words that the program has for it.
};

/// The source of one item of the tuple that a `return` has, or all of it if it has no tuple.
std::string expression_of(std::string_view text, const Selectors& part) {
  if (!part.empty() && std::holds_alternative<std::string>(part.back()))
    return std::get<std::string>(part.back());
  if (part.empty()) return std::string(text);
  std::vector<std::string> items(1);
  const int level = text.starts_with('(') || text.starts_with('[') ? 1 : 0;
  for (int depth = 0; const char sign : text) {
    depth += holds("([{", {&sign, 1}) ? 1 : holds(")]}", {&sign, 1}) ? -1 : 0;
    sign == ',' && depth == level ? void(items.emplace_back()) : void(items.back() += sign);
  }
  const std::size_t index = std::get<std::size_t>(part.front());
  return part.size() == 1 && index < items.size() ? items[index] : "";
}

/// Each number that ends a line or stands before its last word, by the words before it. One whose words are
/// printed more than once belongs to a step.
std::map<std::string, double> printed_numbers(const Call& call) {
  std::map<std::string, double> numbers;
  std::set<std::string> repeated;
  const std::string text = call.told("printed");
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t last = line.find_last_of("0123456789");
    if (last == line.npos) continue;
    const std::size_t first = line.find_last_not_of("0123456789.-", last) + 1;
    // The path may stand before it on the line, and differs from map to map.
    const std::string_view before = line.substr(0, first);
    const std::size_t end = before.find_last_not_of(" :=(") + 1;
    std::string_view word = before.substr(0, end).substr(before.substr(0, end).find_last_of(",]|)>") + 1);
    if (count_characters(trimmed(word)) < 2) word = {};
    const std::string label = fmt::format("{}|{}", trimmed(word), line.substr(last + 1));
    const std::optional<double> number = parse_double(line.substr(first, last + 1 - first));
    if (number && !numbers.emplace(label, *number).second) repeated.insert(label);
  }
  std::erase_if(numbers, [&](const auto& one) { return repeated.contains(one.first); });
  return numbers;
}

/// The variable in which a caller keeps this part of the result, as in `path, cost = astar(...)`.
std::string receiver_of(const Tape& tape, const std::string& function, const Selectors& part) {
  const std::string call = function.substr(function.rfind('.') + 1) + '(';
  std::vector<const Site*> names;
  for (const Site& site : tape.sites) {
    const bool is_next =
        names.empty() || (site.line == names.front()->line && site.file == names.front()->file);
    if (site.role == SiteRole::Variable && holds(site.text, call) && is_next) names.push_back(&site);
  }
  const auto* const index = part.size() == 1 ? std::get_if<std::size_t>(&part.front()) : nullptr;
  if (index != nullptr) return names.size() > std::max<std::size_t>(*index, 1) ? names[*index]->name : "";
  return part.empty() && names.size() == 1 ? names.front()->name : "";
}

/// Whether an expression reads the search's g, as `g[goal] + 1` does.
bool reads_g(std::string_view expression, const Call& call) {
  if (!call.search || holds(expression, "len(")) return false;
  const std::string_view g =
      std::string_view(call.search->roles.g).substr(0, call.search->roles.g.find_first_of("[ "));
  const std::vector<std::string_view> names = lines::names_in(expression);
  const std::string_view own = g.substr(g.rfind('.') + 1);
  return std::ranges::any_of(names,
                             [&](std::string_view name) { return name.substr(name.rfind('.') + 1) == own; });
}

std::vector<CostCandidate> candidates_in(const Call& call, const std::string& function) {
  std::vector<CostCandidate> all;
  const SiteId site = last_return(call);
  for (const Selectors& part : parts_of_result(call)) {
    const auto read = [part](const Call& own) {
      return own.tape.data.number(select(own, own.returned, part).value_or(Datum::None));
    };
    // The numbers of a cell or of a list of nodes are no costs.
    const bool is_in_path = part.size() == 2 && std::holds_alternative<std::size_t>(part.back());
    if (read(call) && !is_in_path)
      all.push_back({{read},
                     expression_of(site != kNoSite ? call.tape.sites[site].text : "", part) + ' ' +
                         receiver_of(call.tape, function, part)});
  }
  for (const auto& [label, number] : printed_numbers(call)) {
    const auto read = [own = label](const Call& other) {
      const std::map<std::string, double> numbers = printed_numbers(other);
      return numbers.contains(own) ? std::optional(numbers.at(own)) : std::nullopt;
    };
    all.push_back({{read, true}, label});
  }
  return all;
}

/// Whether a number is about as many as the search's steps, or as the states that it reached.
bool counts_work(double number, const Call& call, bool of_steps) {
  const std::size_t count = of_steps ? call.seen.steps.size() : call.search->states.size();
  return std::abs(number - static_cast<double>(count)) <= 1;
}

}  // namespace

SiteId last_return(const Call& call) {
  const Tape& tape = call.tape;
  const auto last = std::find_if(tape.beats.rbegin(), tape.beats.rend(),
                                 [&](Beat beat) { return tape.sites[beat.site].role == SiteRole::Return; });
  return last != tape.beats.rend() ? last->site : kNoSite;
}

std::optional<CostReader> find_cost_reader(std::span<const PricedCall> calls, const std::string& function) {
  constexpr std::size_t kFewestCalls = 4;
  if (calls.size() < kFewestCalls) return std::nullopt;
  std::optional<CostReader> best;
  std::ptrdiff_t best_score = 0;
  for (const CostCandidate& candidate : candidates_in(*calls.back().call, function)) {
    const auto count = [&](const auto& holds_for) {
      return std::ranges::count_if(calls, [&](const PricedCall& one) {
        const std::optional<double> number = candidate.reader.read(*one.call);
        return number && holds_for(*number, one);
      });
    };
    const auto always = [&](const auto& holds_for) { return count(holds_for) == std::ssize(calls); };
    const std::ptrdiff_t right =
        count([](double number, const PricedCall& one) { return is_cost_of(number, one.cost); });
    const auto is_length = [&](std::size_t more) {
      return always([&](double number, const PricedCall& one) {
        return number == static_cast<double>(one.moves + more);
      });
    };
    const auto is_work = [&](bool of_steps) {
      return always([&](double number, const PricedCall& one) {
        return !one.call->search || counts_work(number, *one.call, of_steps);
      });
    };
    const bool is_count = is_length(0) || is_length(1);
    const bool is_near = always([](double number, const PricedCall& one) {
      return number >= one.cost / 3 && number <= 5 * one.cost + 2;
    });
    const bool is_returned = !candidate.reader.is_printed;
    const bool is_named = holds(lowercase(candidate.name), "cost");
    // A number that is not always right is still meant as the cost if it is often right, if it is so named,
    // if it is made from g, or if it is as large as only a cost is on these graphs.
    const bool is_meant =
        !is_work(true) && !is_work(false) &&
        ((2 * right > std::ssize(calls) && !is_count) || (is_near && is_named) ||
         (is_near && is_returned && calls.back().call->map.graph) ||
         (is_near && is_returned && !is_count && reads_g(candidate.name, *calls.back().call)) ||
         (is_count && is_named && is_returned));
    const std::ptrdiff_t score = right == std::ssize(calls) || is_meant ? 2 * right + (is_named ? 2 : 1) : 0;
    if (score > best_score && !(best && candidate.reader.is_printed))
      std::tie(best, best_score) = std::pair(candidate.reader, score);
  }
  return best;
}

}  // namespace starstep
