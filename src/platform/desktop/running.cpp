// The desktop's programs that run with no limit, and the folder for their temporary files.
#include "platform/running.hpp"

#include "base/error.hpp"

#ifdef _WIN32

std::shared_ptr<const std::string> starstep::make_temporary_folder() {
  throw Error("this build cannot run programs on Windows; use the npm package, or WSL");
}

std::unique_ptr<starstep::RunningProgram> starstep::start_program(const std::vector<std::string>& /*command*/,
                                                                  Streams /*streams*/,
                                                                  const std::string& /*folder*/) {
  throw Error("this build cannot run programs on Windows; use the npm package, or WSL");
}

#else

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "platform/desktop/children.hpp"
#include "platform/desktop/signals.hpp"

namespace starstep {
namespace {

struct TemporaryFolder {
  TemporaryFolder() {
    const char* const chosen = std::getenv("TMPDIR");
    const std::string parent = absolute_path(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
    path = in_folder(parent, "starstep-XXXXXX");
    if (mkdtemp(path.data()) == nullptr)
      throw Error("{}: no temporary folder can be made there: {}", parent, std::strerror(errno));
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): a path throws only when it converts wide text
  ~TemporaryFolder() { remove_folder(path); }

  SignalDelay delay;
  std::string path;
};

class DesktopProgram final : public RunningProgram {
 public:
  explicit DesktopProgram(Streams streams) : streams_(streams) {
    if (streams != Streams::Piped) interrupts_.emplace();
  }
  DesktopProgram(const DesktopProgram&) = delete;
  DesktopProgram& operator=(const DesktopProgram&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): a path throws only when it converts wide text
  ~DesktopProgram() override {
    if (id_ <= 0) return;
    stop();
    await_child(id_);
  }

  /// Returns 0, or the value of errno that kept it from starting.
  int start(const std::vector<std::string>& command, const std::string& folder) {
    // Where it is ignored, no exit status is kept.
    std::signal(SIGCHLD, SIG_DFL);
    const std::vector<char*> words = words_for_exec(command);
    // This pipe closes when exec() succeeds. posix_spawn() has no portable way to set a working folder.
    Pipe refusal;
    id_ = fork();
    if (id_ < 0) return errno;
    if (id_ == 0) {
#ifdef __linux__
      // If starstep is killed, nobody else would stop an endless program.
      prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
      if (connect_streams() && (folder.empty() || chdir(folder.c_str()) == 0)) execvp(words[0], words.data());
      const int error = errno;
      _exit(write(refusal.ends[Pipe::kWrite], &error, sizeof error) > 0 ? 127 : 126);
    }
    refusal.close_end(Pipe::kWrite);
    out_.close_end(Pipe::kWrite);
    starting_.unlock();
    // The input's other end stays open here, so that a write never raises SIGPIPE.
    for (const int end : {in_.ends[Pipe::kWrite], out_.ends[Pipe::kRead]}) fcntl(end, F_SETFL, O_NONBLOCK);
    int error = 0;
    return read(refusal.ends[Pipe::kRead], &error, sizeof error) > 0 ? error : 0;
  }

  std::optional<ProgramEnd> wait(Clock::duration longest) override {
    constexpr int kMillisecondsBetweenLooks = 2;
    for (const Clock::time_point deadline = Clock::now() + longest;;) {
      if (SignalDelay::is_signal_waiting()) throw Cancelled();
      const std::optional<siginfo_t> ended = ending_of_child(id_);
      // All that it wrote before it ended is in the pipe by then, and one read takes a full pipe.
      out_.read_into(output_);
      if (ended)
        return ProgramEnd{ended->si_status, ended->si_code == CLD_EXITED ? "" : strsignal(ended->si_status)};
      send_input();
      pass_on_interrupt();
      if (Clock::now() >= deadline) return std::nullopt;
      pollfd output{out_.ends[Pipe::kRead], POLLIN, 0};
      poll(&output, 1, kMillisecondsBetweenLooks);
    }
  }

  void interrupt() override { kill(id_, SIGINT); }

  void stop() override {
    if (ending_of_child(id_)) return;
    kill_tree(id_);
    if (streams_ == Streams::Piped) kill(-id_, SIGKILL);
  }

  bool was_interrupted() const override { return interrupts_ && interrupts_->has_counted(); }
  std::string take_output() override { return std::exchange(output_, {}); }
  void write_input(std::string_view text) override { input_ += text; }
  void end_input() override { ends_input_ = true; }

 private:
  /// Runs in the child, between fork() and exec().
  bool connect_streams() {
    if (streams_ == Streams::Shared) return true;
    if (streams_ == Streams::OutputToErrors) return dup2(STDERR_FILENO, STDOUT_FILENO) >= 0;
    // A session of its own takes the terminal from it.
    return setsid() >= 0 && dup2(in_.ends[Pipe::kRead], STDIN_FILENO) >= 0 &&
           dup2(out_.ends[Pipe::kWrite], STDOUT_FILENO) >= 0 && dup2(STDOUT_FILENO, STDERR_FILENO) >= 0;
  }

  void send_input() {
    if (!input_.empty())
      input_.erase(0, std::max<ssize_t>(0, write(in_.ends[Pipe::kWrite], input_.data(), input_.size())));
    if (input_.empty() && ends_input_) in_.close_end(Pipe::kWrite);
  }

  /// A terminal interrupts the program itself. A process may have sent the signal to starstep alone, or to
  /// both, so the program is first given time to end by one that it has got already.
  void pass_on_interrupt() {
    constexpr std::chrono::milliseconds kTimeToEnd{500};
    if (interrupts_ && InterruptCounter::take_sent_interrupt() && !interrupt_due_)
      interrupt_due_ = Clock::now() + kTimeToEnd;
    if (!interrupt_due_ || Clock::now() < *interrupt_due_) return;
    interrupt_due_.reset();
    interrupt();
  }

  /// Any other signal must wait until the program has been stopped.
  SignalDelay delay_;
  std::optional<InterruptCounter> interrupts_;
  std::optional<Clock::time_point> interrupt_due_;
  Streams streams_;
  std::unique_lock<std::mutex> starting_{starting_a_child};
  Pipe in_, out_;  ///< The program has them only if its streams are piped.
  pid_t id_ = 0;
  std::string input_, output_;
  bool ends_input_ = false;
};

}  // namespace

std::shared_ptr<const std::string> make_temporary_folder() {
  const auto folder = std::make_shared<TemporaryFolder>();
  return {folder, &folder->path};
}

std::unique_ptr<RunningProgram> start_program(const std::vector<std::string>& command, Streams streams,
                                              const std::string& folder) {
  if (!folder.empty() && !file_info(folder).is_folder) throw Error("{}: there is no such folder", folder);
  auto program = std::make_unique<DesktopProgram>(streams);
  const int error = program->start(command, folder);
  if (error == ENOENT) return nullptr;
  if (error != 0) throw cannot_start(command[0], error);
  return program;
}

}  // namespace starstep

#endif
