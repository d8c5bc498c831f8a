#include "platform/desktop/confinement.hpp"

#include "base/error.hpp"

#ifndef __linux__

namespace starstep {

std::optional<std::string> why_unconfinable() { return "this system is not Linux"; }

std::string program_path(const std::string& /*name*/) { return {}; }

std::unique_ptr<ConfinedRun> prepare_confined_run(const Confinement& /*confinement*/,
                                                  const std::string& /*program*/,
                                                  const std::vector<std::string>& /*variables*/) {
  throw Error("the program cannot be confined: {}", *why_unconfinable());
}

}  // namespace starstep

#else

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <map>

#include "base/text.hpp"
#include "platform/desktop/call_filter.hpp"
#include "platform/desktop/landlock.hpp"
#include "platform/desktop/mode_requests.hpp"
#include "platform/desktop/process_group.hpp"
#include "platform/desktop/run_folder.hpp"

namespace starstep {
namespace {

constexpr rlim_t kLargestScratchFile = rlim_t{64} << 20;
constexpr std::chrono::milliseconds kBetweenLooks{50};

/// The folders of PATH. They are made absolute, since the program has another working folder.
std::vector<std::string> search_folders() {
  const char* const path = std::getenv("PATH");
  std::vector<std::string> folders;
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/bin:/bin", ':'))
    folders.push_back(absolute_path(folder.empty() ? "." : std::string(folder)));
  return folders;
}

std::vector<std::string> places_to_try(const std::string& program) {
  if (program.empty() || program.find('/') != std::string::npos) return {program};
  std::vector<std::string> places = search_folders();
  for (std::string& place : places) place = in_folder(place, program);
  return places;
}

std::vector<std::string> environment_for(const Confinement& confinement, const std::string& scratch,
                                         const std::vector<std::string>& added) {
  std::map<std::string, std::string> values{{"HOME", scratch}, {"TMPDIR", scratch}};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    const bool is_locale = name == "LANG" || name == "LANGUAGE" || name.starts_with("LC_");
    if ((*entry)[name.size()] == '=' && (is_locale || std::ranges::count(confinement.variables, name) > 0))
      values[name] = *entry + name.size() + 1;
  }
  std::string path;
  for (const std::string& folder : search_folders()) path += (path.empty() ? "" : ":") + folder;
  values["PATH"] = path;
  for (const std::string& entry : added)
    values[entry.substr(0, entry.find('='))] = entry.substr(entry.find('=') + 1);
  std::vector<std::string> entries;
  entries.reserve(values.size());
  for (const auto& [name, value] : values) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

/// What the new process tells us before it runs the program, or in place of that.
struct StartReport {
  enum Kind { Confined, CannotConfine, CannotRun };
  Kind kind = Confined;
  int error = 0;
};

/// A report as a message on a socket, with room for one descriptor.
struct Envelope {
  StartReport report;
  iovec body{&report, sizeof report};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> extra{};
  msghdr header{};

  explicit Envelope(bool has_descriptor) {
    header.msg_iov = &body;
    header.msg_iovlen = 1;
    header.msg_control = extra.data();
    header.msg_controllen = has_descriptor ? sizeof extra : 0;
  }
};

/// Reads reports until the other end closes, as it does when the program runs. Returns the last one.
StartReport last_report(const Descriptor& socket, Descriptor& enclosed) {
  for (StartReport last{StartReport::CannotConfine, EPIPE};;) {
    Envelope envelope(true);
    const ssize_t size = recvmsg(socket.number(), &envelope.header, MSG_CMSG_CLOEXEC);
    if (size < 0 && errno == EINTR) continue;
    if (size <= 0) return last;
    last = envelope.report;
    if (const cmsghdr* const extra = CMSG_FIRSTHDR(&envelope.header)) {
      int number = -1;
      std::memcpy(&number, CMSG_DATA(extra), sizeof number);
      enclosed = Descriptor(number);
    }
  }
}

// The next five run in the new process, which shares our memory until it runs the program. So they allocate
// nothing and take no lock.

bool send_report(int socket, StartReport report, int enclosed = -1) {
  Envelope envelope(enclosed >= 0);
  envelope.report = report;
  if (cmsghdr* const extra = CMSG_FIRSTHDR(&envelope.header)) {
    extra->cmsg_len = CMSG_LEN(sizeof enclosed);
    extra->cmsg_level = SOL_SOCKET;
    extra->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(extra), &enclosed, sizeof enclosed);
  }
  return syscall(SYS_sendmsg, socket, &envelope.header, MSG_NOSIGNAL) > 0;
}

/// Marks each descriptor from `first` on to be closed when a program is run.
bool close_on_running(unsigned first) {
  constexpr long kCallCloseRange = 436;
  constexpr unsigned kOnlyMark = 4;
  return syscall(kCallCloseRange, first, ~0U, kOnlyMark) == 0;
}

bool lower_limit(decltype(RLIMIT_DATA) resource, rlim_t most) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit = {std::min(limit.rlim_cur, most), std::min(limit.rlim_max, most)};
  return setrlimit(resource, &limit) == 0;
}

/// Without new privileges, even root does not get its capabilities back by running a program.
bool drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return syscall(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
         syscall(SYS_capset, &header, none.data()) == 0;
}

bool reset_signals() {
  struct sigaction standard{};
  standard.sa_handler = SIG_DFL;
  for (int signal = 1; signal < NSIG; ++signal) sigaction(signal, &standard, nullptr);
  return sigprocmask(SIG_SETMASK, &standard.sa_mask, nullptr) == 0;
}

class LinuxRun : public ConfinedRun {
 public:
  LinuxRun(const Confinement& confinement, const std::string& program,
           const std::vector<std::string>& variables)
      : folder_(confinement.readable),
        rules_(landlock_rules(confinement, folder_.top())),
        places_(places_to_try(program)),
        variables_(environment_for(confinement, folder_.working(), variables)) {
    for (std::string& variable : variables_) environment_.push_back(variable.data());
    environment_.push_back(nullptr);
  }

  // A process that has been killed may still be making a file in the folder.
  // NOLINTNEXTLINE(bugprone-exception-escape): a path throws only when it converts wide text
  ~LinuxRun() override {
    if (group_ > 0) await_end_of_group(group_);
  }

  int start(int& id, char* const* words, const std::array<int, 3>& streams) override {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return errno;
    const Descriptor ours(ends[0]);
    Descriptor theirs(ends[1]);
    // None of our handlers may run in the new process.
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t child = fork_and_run(words, streams, theirs.number());
    const int error = errno;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (child < 0) return error;

    theirs = Descriptor();
    const StartReport report = last_report(ours, listener_);
    if (report.kind == StartReport::Confined) {
      id = group_ = child;
      next_look_ = Clock::now() + kBetweenLooks;
      return 0;
    }
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    if (report.kind == StartReport::CannotRun) return report.error;
    throw Error("the program cannot be confined: {}", std::strerror(report.error));
  }

  int requests() const override { return listener_.number(); }
  void serve() override { answer_mode_request(listener_, folder_.top()); }

  bool is_out_of_memory() override {
    if (Clock::now() < next_look_) return false;
    const bool is_over = group_holds_more_than(group_, kMostConfinedMemory);
    next_look_ = Clock::now() + kBetweenLooks;
    return is_over;
  }

  std::string with_our_paths(std::string text) const override {
    return replace_all(std::move(text), folder_.working() + '/', in_folder(tidy_path("."), ""));
  }

 private:
  /// Unlike fork(), vfork() copies no page tables, so it is quick however much memory we hold.
  [[gnu::noinline]] pid_t fork_and_run(char* const* words, const std::array<int, 3>& streams, int socket) {
    const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions): posix_spawn() cannot confine
    if (child != 0) return child;
    int listener = -1;
    if (confine_self(streams, listener) && send_report(socket, {}, listener)) {
      send_report(socket, {StartReport::CannotRun, run_program(words)});
    } else {
      send_report(socket, {StartReport::CannotConfine, errno});
    }
    _exit(127);
  }

  bool confine_self(const std::array<int, 3>& streams, int& listener) {
    for (int stream = 0; stream < 3; ++stream) {
      if (dup2(streams[stream], stream) < 0 || fcntl(stream, F_SETFD, 0) != 0) return false;
    }
    // A session of its own also takes the terminal from it. The limit on memory is on what can be written,
    // since Java and Node reserve far more addresses than they use.
    return setsid() >= 0 && chdir(folder_.working().c_str()) == 0 && close_on_running(3) && reset_signals() &&
           drop_privileges() && syscall(SYS_prctl, PR_SET_PDEATHSIG, long{SIGKILL}) == 0 &&
           enforce_landlock(rules_) && filter_.enforce(listener) && lower_limit(RLIMIT_CORE, 0) &&
           lower_limit(RLIMIT_FSIZE, kLargestScratchFile) && lower_limit(RLIMIT_DATA, kMostConfinedMemory);
  }

  /// Returns only if it fails, with the errno that posix_spawnp() would give.
  int run_program(char* const* words) const {
    int error = ENOENT;
    for (const std::string& place : places_) {
      execve(place.c_str(), words, environment_.data());
      if (errno != ENOENT && errno != ENOTDIR && errno != EACCES) return errno;
      if (error != EACCES) error = errno;
    }
    return error;
  }

  RunFolder folder_;
  Descriptor rules_;
  Descriptor listener_;
  CallFilter filter_{landlock_version() < kLandlockWithSignals};
  std::vector<std::string> places_;
  std::vector<std::string> variables_;
  std::vector<char*> environment_;
  pid_t group_ = 0;
  Clock::time_point next_look_;
};

}  // namespace

std::optional<std::string> why_unconfinable() {
  if (landlock_version() < 1) {
    return errno == ENOSYS       ? "this kernel has no Landlock"
           : errno == EOPNOTSUPP ? "this kernel has Landlock turned off"
                                 : "this system forbids the use of Landlock";
  }
  // No descriptor has so high a number, so this only shows whether the call is allowed.
  if (!close_on_running(~0U)) return "this system forbids the call close_range";
  if (!file_info("/proc/self/statm").exists) return "this system has no /proc to tell a program's memory";
  return why_unfilterable();
}

std::string program_path(const std::string& name) {
  for (const std::string& place : places_to_try(name)) {
    if (access(place.c_str(), X_OK) == 0 && file_info(place).is_regular) return place;
  }
  return {};
}

std::unique_ptr<ConfinedRun> prepare_confined_run(const Confinement& confinement, const std::string& program,
                                                  const std::vector<std::string>& variables) {
  if (const auto obstacle = why_unconfinable()) throw Error("the program cannot be confined: {}", *obstacle);
  return std::make_unique<LinuxRun>(confinement, program, variables);
}

}  // namespace starstep

#endif
