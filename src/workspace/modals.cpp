#include "workspace/modals.hpp"

namespace starstep {

bool Preview::is_wall(const Interpretation::Value& value) const {
  return options.walls ? std::ranges::count(*options.walls, value.name) > 0 : value.wall;
}

ImportOptions Preview::toggled(const Interpretation::Value& value) const {
  ImportOptions changed = options;
  changed.walls.emplace();
  const std::vector<Interpretation::Value>& values = launch.import.values;
  for (const Interpretation::Value& other : values) {
    // Of two values, one is the wall.
    const bool wall = other.name == value.name
                          ? !is_wall(value)
                          : is_wall(values.size() == 2 && !launch.import.joins_layers ? value : other);
    if (wall) changed.walls->push_back(other.name);
  }
  return changed;
}

void Modals::show(Modal modal) {
  assert(!std::holds_alternative<Question>(modal));
  job_.cancel();
  if (any() || modal.index() != modal_.index()) ++serial_;
  modal_ = std::move(modal);
  behind_.clear();
}

void Modals::ask(Question question) {
  assert(!question.answers.empty());
  behind_.push_back(std::exchange(modal_, std::move(question)));
  ++serial_;
}

void Modals::answer(std::size_t index) {
  Question* const question = get<Question>();
  if (question == nullptr || index >= question->answers.size()) return;
  const Action action = std::move(question->answers[index].action);
  modal_ = std::move(behind_.back());
  behind_.pop_back();
  ++serial_;
  if (action) attempt("That did not work", action);
}

void Modals::picked(const std::string& path) {
  Picker* const picker = get<Picker>();
  if (picker == nullptr) return;
  picker->suggestion = path;
  attempt("", [take = picker->take, &path] { take(path); });
}

void Modals::attempt(const std::string& title, const Action& action) {
  const std::optional<std::string> message = failure_of(action);
  if (!message) return;
  if (Picker* const picker = get<Picker>()) {
    picker->error = *message;
  } else if (Preview* const preview = get<Preview>()) {
    preview->error = *message;
  } else {
    ask({title, *message});
  }
}

void Modals::work_on(std::string activity, std::string failure, Job<Action>::Work work) {
  // These show the progress themselves. The picker and the preview then also show any error.
  if (get<Picker>() == nullptr && get<Preview>() == nullptr && get<Running>() == nullptr) close();
  activity_ = std::move(activity);
  failure_ = std::move(failure);
  job_.request(std::move(work));
  // Most work is done before a dialog would be worth showing.
  collect(Clock::now() + std::chrono::milliseconds(60));
  if (!busy() || any()) return;
  modal_ = Waiting();
  ++serial_;
}

void Modals::cancel_work() {
  job_.cancel();
  if (Preview* const preview = get<Preview>()) preview->options = preview->launch.import.options;
  if (get<Waiting>() != nullptr) close();
}

void Modals::collect(Clock::time_point deadline) {
  const auto result = get<Question>() == nullptr ? job_.poll(deadline) : std::nullopt;
  if (!result) return;
  if (get<Waiting>() != nullptr) close();
  conclude(std::string(failure_), *result);
}

void Modals::conclude(const std::string& title, const Job<Action>::Result& result) {
  attempt(title, [&] { result.value ? (*result.value)() : throw Error("{}", result.error); });
}

}  // namespace starstep
