#include "ui/app_window.hpp"

#include "ui/shortcuts.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {

AppWindow::AppWindow(Launch launch, const UserFolders& folders, Browser* browser)
    : app(
          std::move(launch), folders,
          [this](std::size_t slot, const Image& image) {
            return textures_[slot] =
                       upload_texture(textures_[slot], image.width, image.height, image.pixels.data());
          },
          browser) {}

void AppWindow::drop(const std::vector<std::string>& paths) {
  if (!app.session.embedded) app.later([this, paths] { open_files(app.session, paths); });
}

void AppWindow::follow_link(const std::string& link) {
  app.later([this, link] { starstep::follow_link(app.session, link); });
}

bool AppWindow::uses(Chord chord) const { return command_on(app, chord) != nullptr; }

void AppWindow::ask_to_close() {
  app.later([this] { app.session.quit(); });
}

void AppWindow::prepare(Monitor monitor) {
  app.fit_theme(monitor);
  input_ = app.queue.feed();
}

WindowNeeds AppWindow::needs() const {
  WindowNeeds needs{.title = app.title(),
                    .closed = app.session.has_quit(),
                    .has_input = app.has_input(),
                    .input_waits = !app.queue.empty(),
                    .backed_up = app.queue.backed_up(),
                    .in_motion = app.work().in_motion(),
                    .working = app.active(),
                    .would_lose_work = app.session.would_lose_work(),
                    .full_screen = app.presenting};
  if (!app.work().file.path.empty() || app.work().is<Checking>() || app.session.watched)
    needs.file_has_changed = [this] {
      return app.work().files_were_touched() ||
             (app.session.watched && app.session.watched->files_were_touched());
    };
  return needs;
}

std::optional<std::string> run_app(Launch launch) {
  return run_window([&](Browser* browser) {
    return std::make_unique<AppWindow>(std::move(launch), user_folders(), browser);
  });
}

}  // namespace starstep
