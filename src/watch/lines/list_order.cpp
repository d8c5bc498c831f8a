// Finds why a list, a set or a dict that the program itself sorts or scans gave a node that was not its
// cheapest.
#include "watch/lines/disorder.hpp"
#include "watch/lines/expressions.hpp"

namespace starstep::lines {
namespace {

/// Blames a call such as `min` or `sort`. Without a key, that call leaves the order to the entries
/// themselves.
Pointer wrong_key(const Disorder& disorder, Tick call, std::string sentence) {
  const Inquiry& inquiry = disorder.inquiry;
  const std::string& text = disorder.trail.tape.site_at(call).text;
  const std::string& list = inquiry.roles().open_list;
  const bool is_plain = mentions(text, fmt::format("min({})", list)) ||
                        mentions(text, fmt::format("sorted({})", list)) || mentions(text, ".sort()");
  if (!is_plain) return {disorder.trail.line(call), std::move(sentence)};
  if (std::optional<Pointer> comparison = wrong_comparison(disorder)) return *comparison;
  const Datum entry = entry_of(inquiry, entry_event(inquiry, disorder.taken));
  if (inquiry.data().kind(entry) != DatumKind::Record)
    sentence += fmt::format(" With no `key`, it compares the entries as they are, such as {}.",
                            inquiry.data().shown(entry, 40));
  return {disorder.trail.line(call), std::move(sentence)};
}

Pointer wrong_sort(const Disorder& disorder, Tick sort, const SourceLine& taken) {
  const Site& site = disorder.trail.tape.site_at(sort);
  const SourceLine sorted = disorder.trail.line(sort);
  if (site.role == SiteRole::Statement && called_in(site.text) == "sorted") {
    return {
        sorted,
        fmt::format(
            "`sorted` returns a new list, which is thrown away here, and leaves {} as it was. Then {} {}.",
            disorder.inquiry.open_list(), line_words(taken, sorted), disorder.words())};
  }
  const std::string_view source = disorder.trail.source_of(taken);
  const bool takes_last = mentions(source, ".pop()") || mentions(source, ".pop(-1)");
  if (takes_last && !mentions(site.text, "reverse") && !mentions(site.text, "-") &&
      !mentions(site.text, "heapify")) {
    return {taken,
            fmt::format("This `pop` takes the last entry, and the sort in {} puts the highest last. It {}.",
                        line_words(sorted, taken), disorder.words())};
  }
  return wrong_key(
      disorder, sort,
      fmt::format("After {}, {} {}.", code(site.text), line_words(taken, sorted), disorder.words()));
}

/// Whether code of the program's own may keep the list in order, as a heap that is written by hand does.
bool may_be_ordered(const Disorder& disorder, const std::string& list) {
  const Trail& trail = disorder.trail;
  const Tick choice = trail.choice(disorder.pop).begin;
  const auto may_order = [&](Tick tick) {
    const Site& site = trail.tape.site_at(tick);
    return (site.role == SiteRole::Store && site.name == list + "[]") || calls(site, {"sort", "sorted"}) ||
           (tick > choice && site.role == SiteRole::Loop);
  };
  return disorder.since_last_pop().first(may_order).has_value();
}

}  // namespace

std::optional<Pointer> wrong_scan(const Disorder& disorder) {
  const Trail& trail = disorder.trail;
  const std::optional<Tick> scan = scan_of(disorder.inquiry, disorder.pop);
  if (!scan) return std::nullopt;
  const std::string text = code(trail.expression_of(trail.site(*scan)));
  if (!trail.is_branch(*scan))
    return wrong_key(disorder, *scan, fmt::format("{} {}.", text, disorder.words()));
  return Pointer{
      trail.line(*scan),
      fmt::format("The loop around this test compares by {}, and the search {}.", text, disorder.words())};
}

/// A list that is not in the order of f when a node is taken from one of its ends.
std::optional<Pointer> unsorted_list(const Disorder& disorder) {
  const Inquiry& inquiry = disorder.inquiry;
  const Trail& trail = disorder.trail;
  const Change* const removal = inquiry.change_of(disorder.pop);
  const SourceLine line = removal != nullptr ? trail.line(removal->tick) : trail.event(disorder.pop).where;
  if (const std::optional<Tick> sort = disorder.last_reordering(disorder.since_last_pop()))
    return wrong_sort(disorder, *sort, line);
  const EventId entry = entry_event(inquiry, disorder.passed);
  if (const std::string_view adds = method_of(inquiry, entry);
      adds == "insert" || adds.starts_with("insort")) {
    const SourceLine inserted = trail.line(inquiry.change_of(entry)->tick);
    return Pointer{inserted, fmt::format("This line chose each entry's place in {}, and then {} {}.",
                                         inquiry.open_list(), line_words(line, inserted), disorder.words())};
  }
  if (removal == nullptr) return std::nullopt;
  const std::string& list = trail.tape.site_at(removal->tick).name;
  std::string sentence = fmt::format("This line {}.", disorder.words());
  if (!may_be_ordered(disorder, list))
    sentence += fmt::format(" Nothing sorted {} before it, or looked there for the lowest f.", code(list));
  return Pointer{line, sentence};
}

}  // namespace starstep::lines
