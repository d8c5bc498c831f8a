// A document, and the history of its edits.
#pragma once

#include <deque>
#include <memory>
#include <span>

#include "document/document.hpp"
#include "grid/shapes.hpp"

namespace starstep {

/// Changes gather in an open edit until commit() makes them one step of undo.
class Editor {
 public:
  explicit Editor(Document document) : document_(std::move(document)), saved_setup_(document_.setup) {}

  const Document& document() const { return document_; }
  const Grid& grid() const { return document_.grid; }
  /// Null on a grid. It is the same object until the graph changes.
  const std::shared_ptr<const Graph>& graph() const { return document_.graph; }
  /// Whether the node is on the map.
  bool contains(Node node) const {
    return graph() ? graph()->contains(node) : grid().contains(cell_of(node));
  }
  /// Whether it is on the map, and no wall.
  bool is_floor(Node node) const {
    return graph() ? graph()->contains(node) : grid().is_floor(cell_of(node));
  }
  const Setup& setup() const { return document_.setup; }

  /// A copy that other threads may read. It is the same object until the grid changes.
  const std::shared_ptr<const Grid>& shared_grid() const;

  /// Goes up whenever the grid or the graph changes.
  std::uint64_t grid_version() const { return grid_version_; }

  void paint(std::span<const Strip> strips, Weight weight);
  void set_graph(GraphParts parts);

  template <class Change>
  void change(Change change_setup) {
    Setup setup = document_.setup;
    change_setup(setup);
    open_edit();
    document_.setup = std::move(setup);
  }

  /// One whole step of undo.
  void replace(Document document);

  /// For the same file, read in another way. That is no edit, so the map must not have been painted on.
  void reinterpret(Grid grid);
  /// For settings that follow from the user's program, and that the user has not chosen.
  void reinterpret(Setup setup) { document_.setup = std::move(setup); }

  void commit();
  /// Takes back the open edit.
  void rollback();

  bool can_undo() const { return !done_.empty() || changed(); }
  bool can_redo() const { return !undone_.empty() && !changed(); }
  void undo();
  void redo();

  /// Whether a save with this setup would differ from the last one. A setting that was changed and changed
  /// back is no difference.
  bool differs_from_saved(const Setup& to_save) const;
  void mark_saved(Setup saved);
  /// For a document that no file holds as it is.
  void mark_unsaved() { saved_version_ = ++versions_; }

  std::size_t history_bytes() const { return history_bytes_; }

 private:
  struct Stretch {
    Strip strip;
    Weight weight;
  };

  /// The other side of a change. Exchanging it with the document undoes the change, or redoes it.
  struct Edit {
    Setup setup;
    std::uint64_t version;
    std::vector<Stretch> stretches{};
    std::unique_ptr<Grid> grid{};
    std::optional<std::shared_ptr<const Graph>> graph{};

    bool changes_map() const { return !stretches.empty() || grid || graph; }
    std::size_t bytes() const;
  };

  Edit& open_edit();
  bool changed() const;
  void touch_grid();
  void exchange(Edit& edit);

  Document document_;
  mutable std::shared_ptr<const Grid> shared_grid_;
  std::uint64_t grid_version_ = 1;
  std::optional<Edit> open_;
  std::deque<Edit> done_;
  std::vector<Edit> undone_;
  std::size_t history_bytes_ = 0;  ///< Of done_.
  std::uint64_t version_ = 0;      ///< Of the map. Undo brings an earlier one back.
  std::uint64_t versions_ = 0;
  std::uint64_t saved_version_ = 0;
  Setup saved_setup_;
};

}  // namespace starstep
