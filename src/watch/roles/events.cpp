#include "watch/roles/events.hpp"

#include <bit>
#include <cmath>

namespace starstep {
namespace {

std::optional<double> known_number(double number) {
  return std::isnan(number) ? std::nullopt : std::optional(number);
}

const NumberSource* source_of_kind(const CostRoles& costs, NumberSource::Kind kind) {
  const auto found = std::ranges::find(costs.g, kind, &NumberSource::kind);
  return found != costs.g.end() ? &*found : nullptr;
}

/// The source of these terms, as in "g + cost".
std::string text_of_terms(const Steps& steps, const NumberSource& source) {
  const std::vector<SiteId> terms = term_sites(steps, source.sums);
  std::string text;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if ((source.terms >> i & 1) != 0) text += (text.empty() ? "" : " + ") + steps.tape.sites[terms[i]].text;
  }
  return text;
}

std::string text_of_source(const Steps& steps, const NumberSource& source) {
  if (source.kind == NumberSource::Kind::Terms) return text_of_terms(steps, source);
  if (source.kind == NumberSource::Kind::Field)
    return source.field.empty() ? "" : std::string(steps.tape.data.text(source.field.back().field));
  const auto beats = [&](SiteId store) {
    return steps.index.ticks(store, steps.all.front().begin, steps.use.end).size();
  };
  const SiteId store = std::ranges::max(source.table.stores, {}, beats);
  // In a constructor, `self` would not tell whose field it is.
  const bool is_field = steps.tape.sites[steps.tape.enclosing(store, SiteRole::Function)].name == "__init__";
  return is_field ? steps.tape.sites[store].name : steps.tape.sites[store].text;
}

/// The table in which each first push stores the state that is being expanded, if there is one.
std::optional<StateTable> table_of_parents(const Steps& steps) {
  const Sample sample(steps);
  for (const TableShape& shape : table_shapes(steps, sample.end())) {
    const StateTable table(steps, shape, sample.end());
    StateId unseen = 1;
    bool fits = true;
    for (std::size_t push = 1; fits && push < sample.size(); ++push) {
      if (steps.pushes[push].state != unseen) continue;
      ++unseen;
      const TableWrite* const write = table.write_of_push(push);
      fits = write != nullptr &&
             steps.state_of(write->value, write->tick) == steps.all[steps.pushes[push].step].state();
    }
    // An entry that brings its own parent needs no table to be kept up.
    if (fits) return StateTable(steps, shape, steps.use.end);
  }
  return std::nullopt;
}

class EventWriter {
 public:
  EventWriter(const Steps& steps, const CostRoles& costs)
      : steps_(steps), costs_(costs), now_(steps.search.states.size()), parents_(table_of_parents(steps)) {
    const std::size_t count = steps.pushes.size();
    g_.assign(count, std::nan(""));
    for (const NumberSource& source : costs.g) {
      if (std::none_of(g_.begin() + 1, g_.end(), [](double g) { return std::isnan(g); })) break;
      const Series own = series_of(steps, source, count);
      for (std::size_t push = 1; push < count; ++push) g_[push] = std::isnan(g_[push]) ? own[push] : g_[push];
    }
    if (const NumberSource* const table = source_of_kind(costs, NumberSource::Kind::Table))
      g_table_.emplace(steps, table->table, steps.use.end);
    h_ = costs.h || costs.f ? series_of(steps, costs.h ? *costs.h : *costs.f, count)
                            : Series(count, std::nan(""));
    const Series stored_h = costs.stored_h ? series_of(steps, *costs.stored_h, count) : Series();
    for (std::size_t push = 1; push < stored_h.size(); ++push)
      h_[push] = std::isnan(stored_h[push]) ? h_[push] : stored_h[push];
    for (std::size_t push = 1; costs.f && push < count; ++push) h_[push] -= g_[push];
    for (std::size_t push = 1; push < count; ++push) {
      if (!std::isnan(h_[push])) now_[steps.pushes[push].state].h = h_[push];
    }
    if (costs.h && costs.h->kind == NumberSource::Kind::Terms) add_h_of_scans(*costs.h);
  }

  void write(Progress& progress) {
    const Queued& start = steps_.pushes.front();
    now_[0].is_open = true;
    now_[0].g = costs_.g.empty() ? std::nullopt : std::optional(g_of_start());
    events_.push_back(
        {Act::Push, 0, kNoState, now_[0].g, now_[0].h, {}, start.op.tick, start.op.change, start.op.where});
    std::span<const TableWrite> writes =
        g_table_ ? std::span(g_table_->writes()) : std::span<const TableWrite>();
    for (const SeenStep& step : steps_.all) {
      progress.check();
      for (const Queued& take : step.takes) {
        // A program may remove all the entries of the state that it expands.
        if (take.state != step.state() || &take == &step.takes.back()) add_pop(take, step);
      }
      const std::size_t first = events_.size();
      for (std::uint32_t push = step.first_push; push < step.end_push; ++push) add_push(push, step);
      for (; !writes.empty() && writes.front().tick < step.end; writes = writes.subspan(1)) {
        if (writes.front().tick >= step.begin) add_update(writes.front(), step);
      }
      std::ranges::stable_sort(std::span(events_).subspan(first), {}, &SeenEvent::tick);
    }
  }

 private:
  /// What is known of a state so far.
  struct Standing {
    std::optional<double> g;
    std::optional<double> h;
    StateId parent = kNoState;
    bool is_open = false;
    bool was_pushed = false;
  };

  /// A scan may come to a state long after its push.
  void add_h_of_scans(const NumberSource& h) {
    const std::vector<std::vector<Tick>> sums = sums_by_state(steps_, h.sums, h.binding, steps_.use.end);
    for (StateId state = 0; state < sums.size(); ++state) {
      if (!now_[state].h && !sums[state].empty())
        now_[state].h = sum_of(terms_at(steps_, sums[state].front()), h.terms);
    }
  }

  /// Then a dearer g in a table need not replace the one in an entry.
  bool has_g_in_entries() const { return source_of_kind(costs_, NumberSource::Kind::Field) != nullptr; }

  std::optional<double> g_in_entry(const ListOp& op) const {
    const NumberSource* const field = source_of_kind(costs_, NumberSource::Kind::Field);
    if (field == nullptr) return std::nullopt;
    return steps_.tape.data.number(
        part_of(steps_.tape, op.entry, field->field, op.tick).value_or(Datum::None));
  }

  double g_of_start() const {
    const Queued& taken = steps_.all.front().takes.front();
    const TableWrite* const write = g_table_ ? g_table_->write_before(0, taken.op.tick) : nullptr;
    const std::optional<double> stored =
        write != nullptr ? steps_.tape.data.number(write->value) : std::nullopt;
    const double g = stored.value_or(g_in_entry(taken.op).value_or(0));
    // A g that the first step does not build on is only a placeholder.
    const bool is_built_on = steps_.pushes.size() > 1 && g_[1] > g;
    return is_built_on || !std::isfinite(g_[std::min<std::size_t>(1, g_.size() - 1)]) ? g : 0;
  }

  /// The terms of the step's sum near `tick` that comes to this g. Empty if there is none.
  std::vector<double> terms_of_g(double g, const SeenStep& step, Tick tick) const {
    const NumberSource* const own = source_of_kind(costs_, NumberSource::Kind::Terms);
    const unsigned bits = own != nullptr && own->sums == costs_.g_sums ? own->terms : ~0U;
    constexpr std::size_t kMostTried = 16;
    for (const SiteId site : costs_.g_sums) {
      // It is most likely the last one before the tick, but g may be set after the push too.
      const std::span<const Tick> ticks = steps_.index.ticks(site, step.begin, step.end);
      const auto before = static_cast<std::size_t>(std::ranges::lower_bound(ticks, tick) - ticks.begin());
      for (std::size_t back = 1; back <= std::min(ticks.size(), kMostTried); ++back) {
        std::vector<double> terms = terms_at(steps_, ticks[(before + ticks.size() - back) % ticks.size()]);
        if (!is_same_number(sum_of(terms, bits), g)) continue;
        for (std::size_t i = terms.size(); i-- > 0;) {
          if ((bits >> i & 1) == 0) terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(i));
        }
        return terms;
      }
    }
    return {};
  }

  /// What the sum that made a g added to the parent's g.
  std::optional<double> cost_in(std::optional<double> g, const SeenStep& step, Tick tick) const {
    if (!g || !expanded_.g) return std::nullopt;
    const std::vector<double> terms = terms_of_g(*g, step, tick);
    const auto base =
        std::ranges::find_if(terms, [&](double term) { return is_same_number(term, *expanded_.g); });
    return base != terms.end() ? std::optional(sum_of(terms, ~(1U << (base - terms.begin())))) : std::nullopt;
  }

  /// A state may wait in several entries, each with its own g, while a table has only the last. Where they
  /// differ, the g that counts is the one that the step builds on.
  std::optional<double> g_at_pop(const Queued& take, const SeenStep& step) const {
    const Standing& now = now_[take.state];
    std::optional<double> own = g_in_entry(take.op);
    const auto pushed = own || g_table_ ? g_by_entry_.end() : g_by_entry_.find(take.op.entry);
    if (pushed != g_by_entry_.end()) own = pushed->second;
    if (take.state == 0 && &step == &steps_.all.front()) return now.g;
    if (!own || !g_table_ || own == now.g || !now.g) return own ? own : now.g;
    if (&take != &step.takes.back() || step.first_push == step.end_push) return own;
    const std::vector<double> terms =
        terms_of_g(g_[step.first_push], step, steps_.pushes[step.first_push].op.tick);
    return std::ranges::count(terms, *now.g) > 0 && std::ranges::count(terms, *own) == 0 ? now.g : own;
  }

  void add_pop(const Queued& take, const SeenStep& step) {
    Standing& now = now_[take.state];
    expanded_ = {g_at_pop(take, step), now.h};
    now.is_open = false;
    events_.push_back({Act::Pop,
                       take.state,
                       kNoState,
                       expanded_.g,
                       now.h,
                       {},
                       take.op.tick,
                       take.op.change,
                       take.op.where});
  }

  /// The parent that a state has once its g has changed. A program may forget to store the new one.
  StateId parent_after(StateId state, const SeenStep& step) const {
    const TableWrite* const write = parents_ ? parents_->write_before(state, step.end) : nullptr;
    const bool is_forgotten = write != nullptr && write->tick < step.begin && now_[state].parent != kNoState;
    return is_forgotten ? now_[state].parent : step.state();
  }

  void add_push(std::uint32_t index, const SeenStep& step) {
    const Queued& push = steps_.pushes[index];
    Standing& now = now_[push.state];
    const TableWrite* const stored = g_table_ ? g_table_->write_before(push.state, step.end) : nullptr;
    std::optional<double> g = known_number(g_[index]);
    if (!g && stored != nullptr) g = steps_.tape.data.number(stored->value);
    const bool is_better = !now.g || !g || *g < *now.g;
    // A dearer entry rightly leaves the parent as it is.
    const StateId parent = is_better || g == now.g ? parent_after(push.state, step) : step.state();
    if (!std::isnan(h_[index])) now.h = h_[index];
    const bool overwrites =
        stored != nullptr && stored->tick >= step.begin && g > now.g && !has_g_in_entries();
    const Act act = now.is_open && g && (is_better || overwrites) ? Act::Update : Act::Push;
    events_.push_back({act, push.state, parent, g, now.h, cost_in(g, step, push.op.tick), push.op.tick,
                       push.op.change, push.op.where});
    if (g && !g_table_) g_by_entry_[push.op.entry] = *g;
    if (is_better || (stored != nullptr && stored->tick >= step.begin))
      std::tie(now.g, now.parent) = std::pair(g, parent);
    now.is_open = now.was_pushed = true;
  }

  /// A g that is changed in place, with no new entry.
  void add_update(const TableWrite& write, const SeenStep& step) {
    Standing& now = now_[write.state];
    const std::optional<double> g = steps_.tape.data.number(write.value);
    const auto pushes = std::span(steps_.pushes).subspan(step.first_push, step.end_push - step.first_push);
    if (!g || !now.was_pushed || g == now.g || write.state == step.state() ||
        std::ranges::count(pushes, write.state, &Queued::state) > 0)
      return;
    if (g > now.g && has_g_in_entries() &&
        steps_.tape.data.kind(steps_.pushes.back().op.entry) != DatumKind::Record)
      return;
    now.parent = parent_after(write.state, step);
    now.g = g;
    events_.push_back({Act::Update, write.state, now.parent, g, now.h, cost_in(g, step, write.tick),
                       write.tick, kNoChange, steps_.tape.line_of(steps_.tape.beats[write.tick].site)});
  }

  const Steps& steps_;
  const CostRoles& costs_;
  std::vector<SeenEvent>& events_ = steps_.search.events;
  std::vector<Standing> now_;
  Standing expanded_;
  Series g_;
  Series h_;
  std::optional<StateTable> g_table_;
  std::optional<StateTable> parents_;
  std::unordered_map<Datum, double> g_by_entry_;
};

}  // namespace

void add_events(const Steps& steps, const CostRoles& costs, Progress& progress) {
  EventWriter(steps, costs).write(progress);
  steps.search.order = costs.order;
  Roles& roles = steps.search.roles;
  for (const NumberSource::Kind kind :
       {NumberSource::Kind::Table, NumberSource::Kind::Terms, NumberSource::Kind::Field}) {
    const NumberSource* const source = source_of_kind(costs, kind);
    if (source != nullptr && roles.g.empty()) roles.g = text_of_source(steps, *source);
  }
  if (!costs.g_sums.empty()) roles.g_sum = costs.g_sums.front();
  if (!costs.h) return;
  roles.h = text_of_source(steps, *costs.h);
  if (costs.h->sums.empty() || term_sites(steps, costs.h->sums).size() < 2 ||
      std::popcount(costs.h->terms) == std::ssize(term_sites(steps, costs.h->sums)))
    return;
  roles.priority = costs.h->sums.front();
  roles.h_term = steps.index.children(roles.priority, SiteRole::Term)[std::countr_zero(costs.h->terms)];
}

}  // namespace starstep
