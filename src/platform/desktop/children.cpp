#ifndef _WIN32

#include "platform/desktop/children.hpp"

#include <sys/wait.h>

#include "base/text.hpp"
#include "platform/host.hpp"

namespace starstep {

std::vector<char*> words_for_exec(const std::vector<std::string>& command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  return words;
}

Error cannot_start(const std::string& program, int error) {
  return Error("{} cannot be started: {}", in_quotes(program),
               error == ENOENT    ? "there is no such program"
               : error == EACCES  ? "it may not be run; name its interpreter before it, or make it executable"
               : error == ENOEXEC ? "it is no program; name its interpreter before it"
                                  : std::strerror(error));
}

std::optional<siginfo_t> ending_of_child(pid_t child) {
  siginfo_t info{};
  waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid != 0 ? std::optional(info) : std::nullopt;
}

void await_child(pid_t child) {
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void kill_tree(pid_t root) {
  std::vector<pid_t> tree{root};
  for (std::size_t i = 0; i < tree.size(); ++i) {
    // Stopped, it starts no more, and its children keep their numbers.
    kill(tree[i], SIGSTOP);
    const std::string threads = fmt::format("/proc/{}/task", tree[i]);
    failure_of([&] {
      for (const std::string& thread : list_folder(threads)) {
        const std::string children = read_start(fmt::format("{}/{}/children", threads, thread));
        for (const std::string_view child : split(children, ' ')) {
          if (const std::optional<int> number = parse_int(child); number > 1) tree.push_back(*number);
        }
      }
    });
  }
  for (const pid_t process : tree) kill(process, SIGKILL);
}

}  // namespace starstep

#endif
