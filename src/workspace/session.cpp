#include "workspace/session.hpp"

#include "analysis/counterexample.hpp"
#include "analysis/graph_counterexample.hpp"
#include "io/maps/examples.hpp"
#include "words/terms.hpp"
#include "workspace/files/opening.hpp"
#include "workspace/files/reloading.hpp"
#include "workspace/files/restoring.hpp"
#include "workspace/files/saving.hpp"
#include "workspace/source/watching.hpp"

namespace starstep {

Session::Session(Launch launch, const UserFolders& folders, Browser* in_browser)
    : browser(in_browser), recent(folders.config), recovery(folders.state) {
  // It stands behind a preview.
  adopt(examples().front().document, {.untitled = examples().front().name});
  if (browser != nullptr) {
    open_page(*this);
  } else {
    open_launch(*this, std::move(launch));
    offer_recovery(*this);
  }
}

void Session::adopt(Document document, DocumentFile file) {
  notice.clear();
  modals.close();
  shrinking.cancel();
  following.cancel();
  is_of_address = false;
  // A page is given a copy, which it can neither follow nor write back.
  if (browser != nullptr) file = {.untitled = file.name()};
  if (!file.path.empty()) recent.add(file.path);
  const int speed = workspace_ ? workspace_->playback.speed : Playback().speed;
  discard(std::exchange(workspace_, std::make_unique<Workspace>(std::move(document), std::move(file))));
  workspace_->playback.speed = speed;
  ++opened_;
}

void Session::unless_unsaved(const Action& action, std::string_view occasion) {
  modals.close();
  if (!workspace_->modified()) return action();
  // A document may go by the name of its program, whose source is not what has changed.
  const bool has_programs_name = watched && watched->shown && workspace_->file.path.empty();
  const std::string name =
      (has_programs_name ? in_terms("The map of ", workspace_->names()) : "") + workspace_->file.name();
  modals.ask({"Save your changes?",
              fmt::format("{}{} has changes that are not saved.", occasion, name),
              {{"Save", [this, action] { save(*this, action); }}, {"Don't save", action}, {"Cancel"}}});
}

void Session::pick(std::string title, std::function<void(const std::string&)> take) {
  if (browser == nullptr)
    return modals.show(
        Picker{std::move(title), false, in_folder(folder_of(workspace_->file.path), ""), std::move(take)});
  browser->choose_files(false, [this, take = std::move(take)](const std::vector<std::string>& paths) {
    modals.attempt("The file was not opened", [&] { take(paths.front()); });
  });
}

void Session::update(bool in_stroke) {
  if (!in_stroke) modals.collect();
  if (const auto result = in_stroke || modals.any() ? std::nullopt : shrinking.poll({}))
    modals.conclude("No counterexample", *result);
  if (!in_stroke && !modals.any()) follow_map_file(*this);
  follow_watched(*this, in_stroke);
  if (workspace_->modified()) is_of_address = false;
  const auto failure = has_quit_ ? std::nullopt : recovery.follow(*workspace_, reason_to_keep());
  if (failure && workspace_->modified()) notice = "Unsaved work is not being kept: " + *failure;
  if (browser == nullptr) return;
  // A reload is to bring back what is on screen: the link's document, or else the copy.
  if (!modals.any() && !is_of_address) browser->forget_link();
  if (!recovery.own_folder().empty()) browser->set_tab_note(recovery.own_folder());
}

std::optional<Keeping> Session::reason_to_keep() const {
  if (workspace_->modified()) return Keeping::Unsaved;
  const bool is_example = example_of(*workspace_) != nullptr && !workspace_->is<Checking>();
  return browser == nullptr || is_of_address || is_example ? std::nullopt : std::optional(Keeping::OnScreen);
}

void Session::find_counterexample() {
  shrinking.request([this, grid = workspace_->editor.shared_grid(), setup = workspace_->setup(),
                     settings = workspace_->settings(),
                     names = workspace_->names()](Progress& progress) -> Action {
    const auto opening = [&](Document document, bool is_shrunk) -> Action {
      const Fact origin = is_shrunk ? say("Shrunk from your map") : cause::kNotFromYourMap;
      const Action open = [this, document = std::move(document), origin = plain_text(origin, names)] {
        adopt(document, {.untitled = "counterexample"});
        workspace_->playback.finish();
        notice = origin;
      };
      return [this, open] { unless_unsaved(open); };
    };
    return with_names(names, [&] {
      if (names.graph) {
        if (const auto found = starstep::find_counterexample(settings, names.graph, setup.nodes, progress))
          return opening(found->document, found->shrunk_from_given);
      } else {
        const Puzzle given{*grid, checked_endpoints(*grid, {setup.start, setup.goal}, setup.coordinates)};
        if (const auto found = starstep::find_counterexample(settings, given, progress))
          return opening(document_of(*found, settings), found->shrunk_from_given);
      }
      throw FactError(cause::kNoCounterexample, names);
    });
  });
}

void Session::quit() {
  unless_unsaved([this] {
    recovery.replace(std::nullopt);
    has_quit_ = true;
  });
}

}  // namespace starstep
