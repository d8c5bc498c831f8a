#include "calls/caller.hpp"

#include "watch/debug.hpp"

namespace starstep {

Call::Call(TestMap given, const CallForm& form, Response response)
    : Response(std::move(response)), map(std::move(given)) {
  returned = tape.told.find("returned").value_or(Datum::None);
  if (!map.graph) placement.frame = form.frame;
  const PosedMap posed = form.posed(map);
  for (NodeIndex node = 0; map.graph && node < map.graph->size(); ++node) {
    const Json state = posed.state({node});
    placement.states.push_back(state.is_string() ? tape.data.add_text(state.get<std::string>())
                                                 : tape.data.add_number(state.get<double>()));
    placement.nodes.emplace(placement.states.back(), Node{node});
  }
}

Route Call::seen_route() const {
  if (!search || seen.goal == kNoState || (!seen.reached_goal() && !seen.may_end_at_sight)) return {};
  Route route;
  for (const StateId state : route_to_goal(*search, seen)) {
    const std::optional<Node> node = node_of(search->states[state]);
    if (!node) return {};
    route.push_back(*node);
  }
  return route;
}

std::unique_ptr<Python> Caller::started(Progress& progress, Tape* described,
                                        std::unique_ptr<Python> begun) const {
  const std::size_t first = begun ? opening_.size() - 1 : 0;
  std::unique_ptr<Python> python = begun ? std::move(begun) : std::make_unique<Python>(*launcher_, progress);
  for (std::size_t index = first; index < opening_.size(); ++index) {
    Response response =
        python->ask(opening_[index], std::max(kSecondsOfExample, launcher_->options.timeout), progress);
    const Tape& tape = response.tape;
    if (response.failure || tape.crash || tape.told.find("errors")) {
      throw Error(
          "it did not come to its search when it was run again, since {}. Give it an example that is the "
          "same on each run",
          response.failure ? response.failure->how
          : tape.crash     ? "it crashed with " + exception_of(*tape.crash)
                           : "it ended before that");
    }
    if (described != nullptr) *described = std::move(response.tape);
  }
  return python;
}

Tape Caller::open(Progress& progress, std::unique_ptr<Python> begun) {
  const std::scoped_lock lock(mutex_);
  Tape described;
  python_ = started(progress, &described, std::move(begun));
  return described;
}

void Caller::close() {
  const std::scoped_lock lock(mutex_);
  python_.reset();
}

Call Caller::call(const CallForm& form, const TestMap& map, const CallWish& wish, Progress& progress) {
  const auto request_for = [&](const TestMap& own, std::uint32_t beats, bool follows) {
    Json request = form.request_for(own);
    request.update({{"beats", beats}, {"follows", follows}});
    return request;
  };
  const Json request = request_for(map, wish.beats, wish.after != nullptr);
  std::unique_lock lock(mutex_, std::defer_lock);
  std::unique_ptr<Python> fresh;
  if (!wish.is_fresh) lock.lock();
  std::unique_ptr<Python>& python = wish.is_fresh ? fresh : python_;
  const auto ask = [&](const Json& line) {
    if (!python || !python->is_alive()) python = started(progress);
    return python->ask(line, wish.seconds, progress);
  };
  if (wish.after != nullptr) ask(request_for(*wish.after, 0, false));
  Response response = ask(request);
  if (lock) lock.unlock();
  return {map, form, std::move(response)};
}

}  // namespace starstep
