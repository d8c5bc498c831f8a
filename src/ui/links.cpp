#include "ui/links.hpp"

#include "base/text.hpp"
#include "harness/stored_check.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "workspace/files/save_draft.hpp"

namespace starstep {
namespace {

struct TypedAddress {
  std::string text;
};

LinkView view_on_screen(const App& app) {
  const Workspace& work = app.work();
  const Position position = work.playback.position();
  LinkView view{position.step, position.tried, static_cast<int>(work.focus()), work.selected};
  if (app.look.color_by != Look().color_by) view.color_by = row_of(kColorings, app.look.color_by).name;
  if (app.look.lettering != Look().lettering) view.labels = row_of(kLetterings, app.look.lettering).name;
  if (const Camera& camera = app.view.camera; !app.view.fitted && !app.shows_tree)
    view.zoom = LinkView::Zoom{camera.x, camera.y, camera.viewport.y / camera.scale};
  view.pair = app.view.pair;
  view.tree = app.shows_tree;
  view.routes = app.shows_routes;
  return view;
}

std::string frame_for(std::string_view link) {
  std::string source;
  for (const char letter : link) source += letter == '&' ? "&amp;" : std::string(1, letter);
  return fmt::format(R"(<iframe src="{}" title="A* step by step" width="800" height="600"></iframe>)",
                     source);
}

void copy_link_to(App& app, const std::string& address, bool as_frame) {
  LinkView view = view_on_screen(app);
  view.embedded = as_frame;
  const auto expected = app.session.browser != nullptr ? app.session.browser->expect_copy() : nullptr;
  app.session.modals.work_on(
      "Making the link", "There is no link",
      [&app, address, view, expected, draft = SaveDraft(app.work())](Progress& progress) -> Action {
        Document document = draft.on_screen();
        drop_unread_output(document, progress);
        return [&app, view, expected, link = write_link(address, document, view, progress)] {
          ImGui::SetClipboardText((view.embedded ? frame_for(link) : link).c_str());
          app.session.notice =
              fmt::format("Copied {}{}", view.embedded ? "the HTML for a course page" : "a link to this step",
                          link.starts_with("http") ? "" : ". On another computer, paste it into starstep");
          if (const auto warning = length_warning(link); warning && !view.embedded)
            app.session.modals.ask({"Copied, but it is long", *warning});
        };
      });
}

template <class Enum>
Enum named(std::span<const Choice> choices, std::string_view name, Enum otherwise) {
  const Choice* const choice = find_choice(choices, name);
  return choice != nullptr ? static_cast<Enum>(choice->id) : otherwise;
}

}  // namespace

void copy_link(App& app, bool as_frame) {
  if (app.session.browser != nullptr) return copy_link_to(app, app.session.browser->address(), as_frame);
  const Action copy = [&app, as_frame] { copy_link_to(app, app.preferences.page_address, as_frame); };
  app.preferences.page_address.empty() ? ask_page_address(app, copy) : copy();
}

void ask_page_address(App& app, const Action& then) {
  app.session.modals.show(Form{
      "Where is the page?", 30, [&app, then](bool fresh) {
        std::string& typed = app.states.get<TypedAddress>().text;
        if (fresh) typed = app.preferences.page_address;
        text(
            "A link begins with the address at which your course keeps the page. "
            "Without one, it can still be pasted into starstep.",
            palette().quiet);
        if (fresh) ImGui::SetKeyboardFocusHere();
        plain_field(
            "The address", typed,
            "It is remembered. The document goes after the # of a link, which a browser sends to no server.",
            "https://example.org/starstep.html");
        accept_or_cancel(app, then ? "Copy" : "Keep", true, [&app, then, typed] {
          app.preferences.page_address = trimmed(std::string_view(typed).substr(0, typed.find('#')));
          if (then) then();
        });
      }});
}

void take_view(App& app, const LinkView& view) {
  app.look.color_by = named(kColorings, view.color_by, Look().color_by);
  app.look.lettering = named(kLetterings, view.labels, Look().lettering);
  app.view.zoom = view.zoom;
  app.view.pair = view.pair;
  app.shows_tree = view.tree;
  app.shows_routes = view.routes;
  if (app.look.color_by == ColorBy::Difference) app.view.tab = Tab::Differences;
  app.show_listing = view.tried.has_value();
  if (view.tried || app.session.embedded) app.view.tab = Tab::ThisStep;
}

}  // namespace starstep
