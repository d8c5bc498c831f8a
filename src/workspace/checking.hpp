// The mode in which a path or a log is checked. One from a file is read again whenever the file changes, and
// one from a program is asked for again whenever the map does.
#pragma once

#include "check/check.hpp"
#include "check/reading/print_habits.hpp"
#include "harness/stored_check.hpp"
#include "harness/user_program.hpp"
#include "workspace/job.hpp"
#include "workspace/mode.hpp"

namespace starstep {

/// The open map and its ends, as they are put to a program.
struct MapQuestion {
  std::shared_ptr<const Grid> grid;
  KnownEnds ends;
  std::shared_ptr<const Graph> graph;
  NodeEnds nodes;
  Heuristic heuristic;  ///< On a graph, the program is given this one's values.

  bool operator==(const MapQuestion&) const = default;
};
MapQuestion question_of(const Workspace& work);

/// What a program has answered. On a graph, its numbers have been replaced by the names of their nodes.
struct ProgramAnswer {
  EvidenceFile file;
  std::shared_ptr<const Evidence> evidence;
  std::string errors{};
};
/// Runs the program once. `shown` is for the message on an end that is not floor.
ProgramAnswer answer_to(const MapQuestion& question, const UserProgram& program, const PrintHabits& habits,
                        const Coordinates& shown, Progress& progress);

struct FollowedProgram {
  UserProgram program;
  PrintHabits habits;
  Fact trouble;
  std::string errors;  ///< The end of its standard error, in its last run.
  MapQuestion asked;   ///< What it was last asked.
};

class Checking final : public Mode {
 public:
  Checking(AskedCheck question, Evidence evidence, bool is_unsaved);

  /// Follows the evidence's file or its program.
  void before_runs(Workspace& work) override;
  /// Takes in a new report: whether the evidence is stale, and the ends and the walls that it was read with.
  void after_runs(Workspace& work) override;
  bool has_users_run() const override { return true; }
  std::optional<RunInput> users_input(const Workspace& work) const override {
    return CheckQuery{request(work), file().input};
  }
  std::shared_ptr<const ProgramFacts> program_facts() const override { return evidence()->program; }
  /// The map or its ends were changed after the evidence came, and it fits them less well than it did.
  bool is_stale() const override { return awaits_report_ || is_evidence_stale(); }
  bool feeds_runs() const override { return reading_.busy(); }
  bool file_has_changed() const override { return has_file() && file_info(path_) != stamp_; }
  bool is_unsaved() const override { return is_unsaved_; }
  void mark_saved() override { is_unsaved_ = false; }

  /// All that the check is asked with, beside the editor's setup.
  AskedCheck asked(const Workspace& work) const;
  /// The same, as it is judged. No end that starstep chose is in it.
  Request request(const Workspace& work) const;
  /// The check waits for an end that neither the map nor the evidence gives.
  bool lacks_ends() const { return lacks_ends_; }

  const EvidenceFile& file() const { return source_.file; }
  const std::shared_ptr<const Evidence>& evidence() const { return source_.evidence; }
  bool is_log() const { return evidence()->log.has_value(); }
  /// What other answers of the same program have shown.
  const KnownConventions& known() const { return known_; }
  /// Why the file could not be read again, or the program not be run. The evidence is then what it held
  /// before.
  const std::string& error() const { return error_; }

  /// The evidence is of the map that was last judged.
  void accept_map();
  /// It is of the map that will be judged next.
  void accept_next_map() { unedited_.reset(); }

  /// Says whether the evidence is of another map than the open one. Once that has been said, it alone decides
  /// whether the evidence is stale.
  void set_outdated(bool is_outdated);
  bool is_outdated() const { return is_outdated_.value_or(false); }
  /// Goes on with another search of the same program. Unlike a new check, it leaves the view as it is.
  void replace_evidence(AskedCheck asked, Evidence evidence, bool is_unsaved);

  /// Keeps a file of the source that the log names with the evidence.
  void add_source(SourceFile source);

  /// The evidence is this program's answer.
  void follow(FollowedProgram program) { program_ = std::move(program); }
  const std::optional<FollowedProgram>& program() const { return program_; }

  bool has_file() const { return !path_.empty(); }
  const FileInfo& stamp() const { return stamp_; }

 private:
  /// What a report was of, and all that it held against the evidence.
  struct Judged {
    Request request;
    std::set<std::string> objections;
  };

  bool is_evidence_stale() const { return is_outdated_.value_or(is_stale_ || saved_as_stale_ == evidence()); }
  /// Runs the program, if there is one and this is another question.
  void ask_program(const Workspace& work);
  void note(const Request& asked, const Report& report);

  ProgramAnswer source_;
  KnownConventions known_;
  std::optional<FollowedProgram> program_;
  std::string path_;
  FileInfo stamp_;
  std::string error_;
  Job<ProgramAnswer> reading_;
  std::optional<Judged> unedited_;
  std::optional<Judged> latest_;
  bool is_stale_ = false;
  std::optional<bool> is_outdated_;
  bool awaits_report_ = false;  ///< The last report is of other evidence, or of another map than its own.
  bool is_unsaved_;
  bool lacks_ends_ = false;
  /// The user has been asked for the ends, so to move them is no change of the map.
  bool takes_any_ends_ = false;
  std::uint64_t judged_run_ = 0;
  /// A document does not hold the map that this evidence did fit. It is stale until an edit clears it.
  std::shared_ptr<const Evidence> saved_as_stale_;
};

/// Evidence that no file holds is unsaved work.
Checking& start_checking(Workspace& work, AskedCheck asked, Evidence evidence, bool is_unsaved = false);
/// False in another mode.
bool check_lacks_ends(const Workspace& work);

/// Without a value, the convention is left to the reading again.
void state_convention(Workspace& work, Convention convention, const std::optional<std::string>& value);
/// States what it takes to choose this answer to an unsure verdict, as one step of undo.
void state_reading(Workspace& work, const Reading& reading);

}  // namespace starstep
