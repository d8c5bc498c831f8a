#include "scene/tree/boards.hpp"

#include "check/check.hpp"
#include "harness/stored_check.hpp"
#include "scene/tree/search_tree.hpp"
#include "support/watched_documents.hpp"

using namespace starstep;

namespace {

/// Its rows with / between them, and _ for a blank.
std::string board_text(const std::optional<Board>& board) {
  std::string text;
  for (int i = 0; board && i < std::ssize(board->tiles); ++i) {
    if (i > 0) text += i % board->columns == 0 ? '/' : ' ';
    text += board->tiles[i].empty() ? "_" : board->tiles[i];
  }
  return text;
}

std::vector<std::string> boards_in_tree(const std::array<std::string, 3>& states) {
  Document document = states_document(states);
  const AskedCheck asked = *take_check(document);
  const Report report = check(asked.request_on(document, unwatched()));
  Branches branches;
  const SearchTree tree = search_tree({.snapshot = Snapshot(*report.run, {kNever}),
                                       .names = document.names(),
                                       .viewport{800, 600},
                                       .is_of_states = true},
                                      branches);
  std::vector<std::string> boards;
  boards.reserve(tree.items.size());
  for (const TreeItem& item : tree.items) boards.push_back(board_text(item.board));
  return boards;
}

}  // namespace

TEST_CASE("a board is read from equally long rows, or from a flat list of square length") {
  CHECK(board_text(board_of("[1,2,3,4,0,5,6,7,8]")) == "1 2 3/4 _ 5/6 7 8");
  CHECK(board_text(board_of("[[2,4,15],[7,null,-1]]")) == "2 4 15/7 _ -1");
  CHECK(board_text(board_of(R"([["a",","],["]"," "]])")) == "a ,/] _");
  CHECK(board_text(board_of(R"(["1é","3_"])")) == "1 é/3 _");
  CHECK(board_text(board_of(R"("123456780")")) == "1 2 3/4 5 6/7 8 _");
  for (const char* const name :
       {"", "[", "[]", "Arad", "[3,4]", "[1,2,3,4,5]", "[[3,2,1],[],[]]", "[[1,2],3]", "[[1,2],[3,[4]]]",
        R"(["left","north-east","a","b"])", R"(["\"])"})
    CHECK_MESSAGE(!board_of(name), name);
}

TEST_CASE("the tree draws flat states as boards only if they are orders of the same tiles") {
  using Texts = std::vector<std::string>;
  CHECK(boards_in_tree({"[1,2,0,3]", "[1,2,3,0]", "[0,2,1,3]"}) == Texts{"1 2/_ 3", "1 2/3 _", "_ 2/1 3"});
  CHECK(boards_in_tree({"[3,2,1,0]", "[2,2,0,1]", "[3,1,0,1]"}) == Texts{"", "", ""});
  CHECK(boards_in_tree({"[[1,0],[0,0]]", "[[1,1],[0,0]]", "[5]"}) == Texts{"1 _/_ _", "1 1/_ _", ""});
}
