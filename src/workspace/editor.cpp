#include "workspace/editor.hpp"

#include <algorithm>
#include <utility>

namespace starstep {
namespace {

constexpr std::size_t kMostHistoryBytes = std::size_t{512} << 20;

}  // namespace

std::size_t Editor::Edit::bytes() const {
  constexpr std::size_t kBytesAPart = 64;
  const std::size_t parts = graph && *graph ? (*graph)->size() + (*graph)->parts().arcs.size() : 0;
  return sizeof(Edit) + stretches.size() * sizeof(Stretch) + (grid ? grid->size() : 0) + parts * kBytesAPart;
}

const std::shared_ptr<const Grid>& Editor::shared_grid() const {
  if (!shared_grid_) shared_grid_ = std::make_shared<Grid>(document_.grid);
  return shared_grid_;
}

void Editor::touch_grid() {
  shared_grid_.reset();
  ++grid_version_;
}

Editor::Edit& Editor::open_edit() {
  if (!open_) open_ = Edit{document_.setup, version_};
  return *open_;
}

bool Editor::changed() const { return open_ && (open_->changes_map() || open_->setup != document_.setup); }

void Editor::paint(std::span<const Strip> strips, Weight weight) {
  Grid& grid = document_.grid;
  for (const Strip strip : strips) {
    const auto cells = grid.terrain().subspan(strip.first, strip.count);
    for (auto at = cells.begin(); at != cells.end();) {
      const auto end = std::find_if(at, cells.end(), [first = *at](Terrain other) { return other != first; });
      const Strip alike{strip.first + static_cast<CellIndex>(at - cells.begin()),
                        static_cast<CellIndex>(end - at)};
      at = end;
      const Weight before = grid.weight(alike.first);
      if (before == weight) continue;
      grid.fill(alike.first, alike.count, weight);
      open_edit().stretches.push_back({alike, before});
      touch_grid();
    }
  }
}

void Editor::set_graph(GraphParts parts) {
  if (parts == document_.graph->parts()) return;
  auto changed_graph = std::make_shared<const Graph>(std::move(parts));
  if (!open_edit().graph) open_edit().graph = document_.graph;
  document_.graph = std::move(changed_graph);
  touch_grid();
}

void Editor::replace(Document document) {
  commit();
  if (document == document_) return;
  open_edit().grid = std::make_unique<Grid>(std::move(document_.grid));
  open_edit().graph = document_.graph;
  document_ = std::move(document);
  touch_grid();
  commit();
}

void Editor::reinterpret(Grid grid) {
  document_.grid = std::move(grid);
  touch_grid();
}

void Editor::commit() {
  if (changed()) {
    history_bytes_ += done_.emplace_back(std::move(*open_)).bytes();
    undone_.clear();
    if (done_.back().changes_map()) version_ = ++versions_;
    for (; done_.size() > 1 && history_bytes_ > kMostHistoryBytes; done_.pop_front())
      history_bytes_ -= done_.front().bytes();
  }
  open_.reset();
}

void Editor::rollback() {
  if (open_) exchange(*open_);
  open_.reset();
}

void Editor::exchange(Edit& edit) {
  // Last first, because stretches may overlap. That also leaves them in order for the way back.
  std::reverse(edit.stretches.begin(), edit.stretches.end());
  for (auto& [strip, weight] : edit.stretches) {
    document_.grid.fill(strip.first, strip.count, std::exchange(weight, document_.grid.weight(strip.first)));
  }
  if (edit.grid) std::swap(*edit.grid, document_.grid);
  if (edit.graph) std::swap(*edit.graph, document_.graph);
  if (edit.changes_map()) touch_grid();
  std::swap(edit.setup, document_.setup);
  std::swap(edit.version, version_);
}

void Editor::undo() {
  commit();
  if (done_.empty()) return;
  history_bytes_ -= done_.back().bytes();
  exchange(undone_.emplace_back(std::move(done_.back())));
  done_.pop_back();
}

void Editor::redo() {
  commit();
  if (undone_.empty()) return;
  exchange(done_.emplace_back(std::move(undone_.back())));
  history_bytes_ += done_.back().bytes();
  undone_.pop_back();
}

bool Editor::differs_from_saved(const Setup& to_save) const {
  return version_ != saved_version_ || (open_ && open_->changes_map()) || to_save != saved_setup_;
}

void Editor::mark_saved(Setup saved) {
  commit();
  saved_setup_ = std::move(saved);
  saved_version_ = version_;
}

}  // namespace starstep
