// Reads a table of numbers as a graph: an adjacency matrix, or a row of three for each edge.
#pragma once

#include "io/graphs/graph_draft.hpp"

namespace starstep {

struct MatrixCell {
  std::string_view text;
  std::string_view at;  ///< Its place in the source, which differs from `text` if it names a constant.
};

using MatrixRows = std::vector<std::vector<MatrixCell>>;

/// Whether programs write this number for infinity, as they do 9999.
bool is_stand_in(std::string_view text);
/// Whether the text is a number, or one of the ways to write that there is no edge.
bool is_matrix_cell(std::string_view text);
bool is_square(const MatrixRows& rows);
/// Whether no node of a square table has an edge to itself, and the table is symmetric or has many costs. A
/// grid is seldom like that.
bool looks_like_adjacency(const MatrixRows& rows);
/// Whether each row has two different whole numbers and a cost, and no two rows have the same pair.
bool looks_like_edge_rows(const MatrixRows& rows);

/// Adds the edges of a square table. The draft has its nodes already, in the order of the rows and columns.
void add_matrix(const MatrixRows& rows, GraphDraft& draft);

}  // namespace starstep
