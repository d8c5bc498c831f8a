// Programs that run within limits under Node: once to their end, or for one request after another.
#include <cstring>

#include "base/text.hpp"
#include "platform/coprocess.hpp"
#include "platform/wasm/bridge.hpp"

namespace starstep {
namespace {

using HostTime = std::chrono::duration<double, std::milli>;

void refuse_confinement(const Confinement* confinement) {
  if (confinement != nullptr) throw Error("the program cannot be confined: {}", *why_unconfinable());
}

Error refusal_to_start(const std::string& program, const val& refusal) {
  return Error("{} cannot be started: {}", in_quotes(program), refusal["why"].as<std::string>());
}

/// `ran` is a Ran of host.js.
ProcessResult result_of_run(const val& ran) {
  using enum ProcessResult::End;
  const auto end = ran["end"].as<std::string>();
  const int code = ran["code"].as<int>();
  return {.end = end == "timed out"  ? TimedOut
                 : end == "flooded"  ? Flooded
                 : end == "signaled" ? Signaled
                                     : Exited,
          .code = code,
          .signal_name = end == "signaled" ? strsignal(code) : "",
          .out = ran["out"].as<std::string>(),
          .errors = ran["errors"].as<std::string>(),
          .read_input = !ran["readInput"].isFalse(),
          .time = std::chrono::duration_cast<Clock::duration>(HostTime(ran["time"].as<double>()))};
}

class NodeCoprocess final : public Coprocess {
 public:
  explicit NodeCoprocess(int id) : id_(id) {}
  NodeCoprocess(const NodeCoprocess&) = delete;
  NodeCoprocess& operator=(const NodeCoprocess&) = delete;
  ~NodeCoprocess() override { host_.call<void>("close", id_); }

  Reply ask(std::string_view request, Clock::duration time, std::size_t most_output,
            Progress& progress) override {
    progress.check();
    if (last_reply_) return *last_reply_;
    const val ran = host_.call<val>("ask", id_, bytes_view(request), HostTime(time).count(), most_output);
    Reply reply{result_of_run(ran), ran["end"].as<std::string>() == "replied"};
    if (reply.is_whole) return reply;
    last_reply_ = Reply{.result = {.end = reply.result.end, .code = reply.result.code}};
    host_.call<void>("close", id_);
    return reply;
  }

 private:
  val host_ = js_host()["coprocesses"];
  int id_;
  std::optional<Reply> last_reply_;  ///< How the program ended, if it has.
};

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command, std::string_view input,
                          const ProcessLimits& limits, Progress& progress) {
  refuse_confinement(limits.confinement);
  progress.check();
  const val words = val::array(command);
  const val ran =
      js_host().call<val>("run", words, bytes_view(input), HostTime(limits.time).count(), limits.output);
  if (ran["end"].as<std::string>() == "refused") throw refusal_to_start(command[0], ran);
  return result_of_run(ran);
}

std::unique_ptr<Coprocess> start_coprocess(const CoprocessCommand& command) {
  const val host = js_host()["coprocesses"];
  if (host.isUndefined()) throw Error("a page cannot run a program; use starstep test in a terminal");
  refuse_confinement(command.confinement.get());
  if (!command.folder.empty() && !file_info(command.folder).is_folder)
    throw Error("{}: there is no such folder", command.folder);
  const val started =
      host.call<val>("start", val::array(command.words), val::array(command.variables), command.folder);
  if (started.isNumber()) return std::make_unique<NodeCoprocess>(started.as<int>());
  if (started["code"].as<std::string>() == "ENOENT") return nullptr;
  throw refusal_to_start(command.words[0], started);
}

}  // namespace starstep
