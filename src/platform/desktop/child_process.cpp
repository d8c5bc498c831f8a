#ifndef _WIN32

#include "platform/desktop/child_process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <thread>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace starstep {
namespace {

constexpr std::size_t kMostErrorBytes = 8192;

/// Our own variables, with `added` in the place of those of the same names.
std::vector<std::string> environment_with(const std::vector<std::string>& added) {
  std::vector<std::string> entries = added;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    if (std::ranges::none_of(added, [&](const std::string& one) { return one.starts_with(name); }))
      entries.emplace_back(*entry);
  }
  return entries;
}

/// As ConfinedRun::start(), for a program that is not confined.
int start_freely(pid_t& id, const CoprocessCommand& command, const std::array<int, 3>& streams) {
  const std::vector<std::string> environment = environment_with(command.variables);
  const std::vector<char*> words = words_for_exec(command.words), variables = words_for_exec(environment);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  if (!command.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  // A session of its own also takes the terminal from it.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const int error = posix_spawnp(&id, words[0], &actions, &attributes, words.data(), variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ChildProcess::ChildProcess(CoprocessCommand command, const Confinement* confinement)
    : command_(std::move(command)),
      confined_(confinement != nullptr
                    ? prepare_confined_run(*confinement, command_.words[0], command_.variables)
                    : nullptr) {}

// Until it is waited for, its number cannot pass to another process.
// NOLINTNEXTLINE(bugprone-exception-escape): a path throws only when it converts wide text
ChildProcess::~ChildProcess() {
  if (id_ <= 0) return;
  if (!confined_ && !ending_of_child(id_)) kill_tree(id_);
  kill(-id_, SIGKILL);
  await_child(id_);
}

int ChildProcess::start() {
  // Where it is ignored, no exit status is kept.
  std::signal(SIGCHLD, SIG_DFL);
  const std::array streams{in_.ends[Pipe::kRead], out_.ends[Pipe::kWrite], errors_.ends[Pipe::kWrite]};
  pid_t id = 0;
  const int error = confined_ ? confined_->start(id, words_for_exec(command_.words).data(), streams)
                              : start_freely(id, command_, streams);
  starting_.unlock();
  if (error != 0) return error;
  id_ = id;
  // The input's other end stays open here: a write then never raises SIGPIPE, and what was not read shows.
  out_.close_end(Pipe::kWrite);
  errors_.close_end(Pipe::kWrite);
  for (const int end : {in_.ends[Pipe::kWrite], out_.ends[Pipe::kRead], errors_.ends[Pipe::kRead]})
    fcntl(end, F_SETFL, O_NONBLOCK);
  return 0;
}

Reply ChildProcess::exchange(std::string_view input, Until until, Clock::duration time,
                             std::size_t most_output, Progress& progress) {
  Reply reply = converse(input, until, time, most_output, progress);
  if (confined_) reply.result.errors = confined_->with_our_paths(std::move(reply.result.errors));
  return reply;
}

bool ChildProcess::supervise() {
  if (!confined_) return true;
  confined_->serve();
  return !confined_->is_out_of_memory();
}

Reply ChildProcess::converse(std::string_view input, Until until, Clock::duration time,
                             std::size_t most_output, Progress& progress) {
  using enum ProcessResult::End;
  const Clock::time_point begin = Clock::now();
  Reply reply;
  ProcessResult& result = reply.result;
  for (std::size_t written = 0;;) {
    progress.check();
    if (SignalDelay::is_signal_waiting()) throw Cancelled();
    if (written < input.size())
      written += std::max<ssize_t>(0, write(in_.ends[Pipe::kWrite], &input[written], input.size() - written));
    if (written == input.size() && until == Until::End) in_.close_end(Pipe::kWrite);

    // All that it wrote before it ended is in the pipes by then.
    const std::optional<siginfo_t> ended = ending_of_child(id_);
    if (ended) kill(-id_, SIGKILL);
    const bool has_more = read_output(result);
    result.time = Clock::now() - begin;
    if (until == Until::Mark && written == input.size() && result.out.ends_with('\0') &&
        result.out.size() - 1 <= most_output) {
      result.out.pop_back();
      reply.is_whole = true;
      return reply;
    }
    if (result.out.size() > most_output || result.time > time) {
      result.end = result.out.size() > most_output ? Flooded : TimedOut;
      return reply;
    }
    if (!ended && !supervise()) {
      result.end = OutOfMemory;
      return reply;
    }
    if (has_more) continue;
    if (ended) {
      int unread = 0;
      ioctl(in_.ends[Pipe::kRead], FIONREAD, &unread);
      result.read_input = static_cast<std::size_t>(unread) < written;
      result.end = ended->si_code == CLD_EXITED ? Exited : Signaled;
      result.code = ended->si_status;
      if (result.end == Signaled) result.signal_name = strsignal(result.code);
      return reply;
    }
    await_news(written < input.size());
  }
}

// Standard error is read last, so that it has all that was written there before the mark of a reply.
bool ChildProcess::read_output(ProcessResult& result) {
  const bool has_output = out_.read_into(result.out);
  const bool has_errors = errors_.read_into(result.errors);
  result.errors.erase(0, result.errors.size() - std::min(result.errors.size(), kMostErrorBytes));
  return has_output || has_errors;
}

void ChildProcess::await_news(bool has_input) {
  constexpr std::chrono::microseconds kLongestWait{10'000};
  // The pipes close a moment before it has ended, and nothing portable signals that.
  if (out_.ends[Pipe::kRead] < 0 && errors_.ends[Pipe::kRead] < 0 && nap_ < kLongestWait)
    return std::this_thread::sleep_for(nap_ += nap_ / 4);
  std::array<pollfd, 4> watched{{{confined_ ? confined_->requests() : -1, POLLIN, 0},
                                 {has_input ? in_.ends[Pipe::kWrite] : -1, POLLOUT, 0},
                                 {out_.ends[Pipe::kRead], POLLIN, 0},
                                 {errors_.ends[Pipe::kRead], POLLIN, 0}}};
  poll(watched.data(), watched.size(), kLongestWait.count() / 1000);
}

}  // namespace starstep

#endif
