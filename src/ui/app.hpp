// What the parts of the window share, and its one function: a frame. It knows nothing of the host's window.
#pragma once

#include <map>
#include <typeindex>

#include "scene/raster.hpp"
#include "ui/graph_view.hpp"
#include "ui/input.hpp"
#include "ui/source_view.hpp"
#include "ui/widgets/theme.hpp"
#include "words/terms.hpp"
#include "workspace/comparing.hpp"
#include "workspace/files/preferences.hpp"
#include "workspace/practicing.hpp"
#include "workspace/session.hpp"

namespace starstep {

/// Makes the image the texture in a slot, and returns the texture's name. The panes have the first slots.
using UploadTexture = std::function<std::uintptr_t(std::size_t slot, const Image&)>;
inline constexpr std::size_t kPreviewTexture = kMostRuns;

/// What panels and dialogs remember between frames. Each asks for a struct of its own, made at first use.
class States {
 public:
  template <class State>
  State& get() {
    std::shared_ptr<void>& state = states_[typeid(State)];
    if (!state) state = std::make_shared<State>();
    return *static_cast<State*>(state.get());
  }

 private:
  std::map<std::type_index, std::shared_ptr<void>> states_;
};

enum class Tab { ThisStep, Results, Differences, Survey, Findings, Output };

/// What is particular to the open document, and starts afresh with the next.
struct DocumentView {
  Camera camera;
  bool fitted = true;                  ///< The camera goes on fitting the map until the user moves it.
  std::optional<LinkView::Zoom> zoom;  ///< That a link asks for, until the canvas has taken it.
  std::optional<Stroke> stroke;
  bool stroke_inspects = false;
  std::optional<Node> pointed_at;  ///< The node under the pointer on the canvas.
  std::optional<Node> hovered;     ///< That, or the node of a row or a link under the pointer.
  std::optional<Node> hovering;    ///< Gathers the next frame's `hovered`.
  std::pair<std::size_t, std::size_t> pair{0, 1};  ///< The two runs whose differences are shown.
  /// Until one is chosen, it goes by the step. Where it does not apply, this step is shown.
  std::optional<Tab> tab;
  bool shows_faults_of_h = false;  ///< The coloring is the audit's, and ends when there is no fault to show.
  bool hides_notes = false;
  bool focus_find = false;
  bool is_finding = false;  ///< The field that finds a node has the keyboard, so it must stay on screen.
  GraphView graph;
  SourceView source;
  States states;

  /// A button is down that paints the grid or changes the graph.
  bool in_stroke() const { return stroke || graph.gesture; }
  void end_stroke() {
    stroke.reset();
    graph.gesture.reset();
  }
};

class App {
 public:
  App(Launch launch, const UserFolders& folders, UploadTexture uploader, Browser* browser = nullptr)
      : session(std::move(launch), folders, browser),
        upload(std::move(uploader)),
        preferences(load_preferences(folders.config)),
        config_(folders.config),
        saved_preferences_(preferences) {}

  /// Before ImGui::NewFrame.
  void fit_theme(Monitor monitor);
  /// The largest scale at which all fits the window.
  float largest_percent() const;
  /// Between ImGui::NewFrame and ImGui::Render.
  void frame(FrameInput frame_input);
  /// More frames are needed even if the user does nothing.
  bool active() const;
  bool has_input() const { return !queue.empty() || !deferred_.empty() || wants_frame_ || glyphs_pending(); }
  std::string title() const;

  /// Runs at the end of the frame, so that no panel sees the document or the modal replaced under it.
  void later(Action action) { deferred_.push_back(std::move(action)); }
  /// For a panel that has not drawn all yet.
  void want_frame() { wants_frame_ = true; }
  /// For what can be left to the next frame.
  Clock::time_point deadline() const { return deadline_; }
  void select(Node node);
  /// A class is to guess how the runs end, so nothing may tell before they have.
  bool withholds_results() const { return presenting && !work().playback.at_end() && !work().is<Checking>(); }
  /// The user's source stands in the place of the pseudocode.
  bool has_source() const { return work().has_source() && !session.embedded; }
  bool shows_source() const { return has_source() && !view.source.is_hidden; }
  bool shows_listing() const { return show_listing && !work().is<Practicing>() && !has_source(); }
  bool shows_settings() const {
    return !preferences.folds_settings && (!shows_source() || is_wide() || view.source.keeps_settings);
  }
  bool has_dialog() const { return session.modals.any(); }
  /// How nodes are written in this frame.
  const MapNames& names() const { return names_; }
  /// One of our own texts, which on a graph says node and edge.
  std::string worded(std::string_view text) const { return in_terms(text, names_); }
  Workspace& work() { return session.workspace(); }
  const Workspace& work() const { return session.workspace(); }

  Session session;
  UploadTexture upload;
  InputQueue queue;
  FrameInput input;
  DocumentView view;
  States states;  ///< These outlast the document.

  // What commands change.
  Preferences preferences;
  Toolbox toolbox;
  Look look;
  bool presenting = false;
  bool presents_list = false;
  bool show_listing = false;
  bool shows_tree = false;    ///< The search tree stands in the place of the map.
  bool shows_routes = false;  ///< The open list has each entry's route.

 private:
  void follow_document();
  void follow_audit();
  void follow_program();
  void choose_tool();
  void keep_preferences();

  std::vector<Action> deferred_;
  bool wants_frame_ = false;
  MapNames names_;
  Clock::time_point deadline_;
  int seen_document_ = 0;
  int seen_checks_ = 0;
  int seen_slow_run_ = 0;  ///< The last run of the watched program whose output was brought to the front.
  bool seen_states_ = false;
  std::uint64_t seen_modal_ = 0;
  double modal_changed_at_ = -1;
  std::string config_;
  Preferences saved_preferences_;
  Monitor monitor_;
};

}  // namespace starstep
