// A Python program that the user has asked the window to run: its run in the background, what that printed
// and came to, and its files. No document holds any of this.
#pragma once

#include <map>

#include "watch/debug.hpp"
#include "workspace/files/document_file.hpp"
#include "workspace/job.hpp"
#include "workspace/source/reruns.hpp"
#include "workspace/source/transcript.hpp"

namespace starstep {

class WatchedProgram {
 public:
  /// It follows the program's own file and these others. Nothing runs until start(), or until one is saved.
  explicit WatchedProgram(DebugOptions how, const std::vector<std::string>& paths = {});

  /// Runs the whole program, in the place of a run that is under way.
  void start();
  /// Does that while its own example is on show. On another map, it calls only the function.
  void run_again();
  /// Gives up the run that is under way, and forgets why the last one failed.
  void drop_run();
  /// Checks another search of the last run. The program runs again only if that run is not at hand.
  void choose(SearchChoice choice);
  /// Stops the program, and checks what was seen. After that it cancels the check.
  void stop();
  void type(const std::string& line);
  void end_input() const { options.conversation->ends_input = true; }

  /// The workspace's check is a search of this program from now on.
  void hold_check(Workspace& work, bool is_example);
  /// How its function is to be called. The example gets the lines that were typed in the last whole run.
  CallOptions call_options() const;

  /// Takes in the program's output, and runs it again if a file was saved. Call it each frame.
  void update();
  /// Gives each run's search once. Null while it runs, and if it showed none.
  std::shared_ptr<FoundSearch> take_search();

  std::string name() const { return file_name(options.program); }
  /// An error or a note names the program by its whole path, begins with a small letter, and may name a flag.
  std::string as_sentence(const std::string& message) const;
  bool busy() const { return job_.busy(); }
  bool is_running() const {
    return busy() && !options.conversation->has_ended && !options.conversation->stops;
  }
  /// It has been running for so long that it may be waiting for the user.
  bool is_slow() const;
  bool files_were_touched() const;
  /// Goes up each time that the source is read anew.
  int runs() const { return runs_; }

  const Transcript& output() const { return output_; }
  // Of the last run that has ended.
  const std::string& failure() const { return last_.why_not; }
  const std::vector<std::string>& candidates() const { return last_.candidates; }
  const Notes& notes() const { return last_.notes; }
  std::size_t searches() const { return last_.searches; }
  std::size_t number() const { return last_.number; }

  DebugOptions options;
  std::string function;  ///< The one to call on other maps. Empty if starstep is to find it.
  /// The facts of the check that the window shows of it. Null until there is one.
  std::shared_ptr<const ProgramFacts> shown;
  Reruns reruns;
  /// What the test that found the open map has called, and how many maps passed. It ends with the next run.
  std::string test_summary;

 private:
  struct Outcome {
    Debugged debugged;
    std::shared_ptr<FoundSearch> found;
    std::shared_ptr<WatchedRun>
        run;  ///< Is kept only if it leaves something to choose, since a tape is large.
  };

  static Outcome outcome_of(std::shared_ptr<WatchedRun> run, DebugOptions how, Progress& progress);
  void follow(const std::vector<std::string>& paths);
  void take_source_as_it_is();

  Job<Outcome> job_;
  Debugged last_;
  std::shared_ptr<WatchedRun> last_run_;
  Transcript output_;
  std::vector<std::string> typing_;  ///< The lines that were typed for the run that is under way.
  std::vector<std::string> typed_;
  std::map<std::string, DocumentFile> files_;
  Clock::time_point started_;
  std::optional<Clock::time_point>
      saved_;  ///< When a file was last seen to be written, if no run has followed.
  int runs_ = 0;
};

}  // namespace starstep
