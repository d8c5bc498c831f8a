// Programs that run with no limit under Node, where they share starstep's streams. A page can run none.
#include "platform/running.hpp"

#include <cstring>

#include "base/text.hpp"
#include "platform/wasm/bridge.hpp"

namespace starstep {
namespace {

val running_host() {
  val running = js_host()["running"];
  if (running.isUndefined()) throw Error("a page cannot run a program; use starstep debug in a terminal");
  return running;
}

class NodeProgram final : public RunningProgram {
 public:
  NodeProgram() = default;
  NodeProgram(const NodeProgram&) = delete;
  NodeProgram& operator=(const NodeProgram&) = delete;
  ~NodeProgram() override { host_.call<void>("close"); }

  std::optional<ProgramEnd> wait(Clock::duration longest) override {
    const val end = host_.call<val>("wait", std::chrono::duration<double, std::milli>(longest).count());
    if (end.isNull()) return std::nullopt;
    const int code = end["code"].as<int>();
    return ProgramEnd{code, end["isSignal"].as<bool>() ? strsignal(code) : ""};
  }
  void interrupt() override { host_.call<void>("interrupt"); }
  void stop() override { host_.call<void>("stop"); }
  bool was_interrupted() const override { return host_.call<bool>("wasInterrupted"); }

  // Its streams are never piped.
  std::string take_output() override { return {}; }
  void write_input(std::string_view /*text*/) override {}
  void end_input() override {}

 private:
  val host_ = running_host();
};

}  // namespace

std::shared_ptr<const std::string> make_temporary_folder() {
  const auto refusal = [](const std::string& /*code*/, const std::string& why) {
    return Error("no temporary folder can be made: {}", why);
  };
  const std::shared_ptr<val> folder = closing(attempt(refusal, running_host(), "makeFolder"));
  const auto owner = std::make_shared<std::pair<std::shared_ptr<val>, std::string>>(
      folder, (*folder)["path"].as<std::string>());
  return {owner, &owner->second};
}

std::unique_ptr<RunningProgram> start_program(const std::vector<std::string>& command, Streams streams,
                                              const std::string& folder) {
  if (streams == Streams::Piped) throw Error("this build runs a program only in a terminal");
  const val refusal =
      running_host().call<val>("start", val::array(command), streams == Streams::OutputToErrors, folder);
  if (refusal.isNull()) return std::make_unique<NodeProgram>();
  if (refusal["code"].as<std::string>() == "ENOENT") return nullptr;
  throw Error("{} cannot be started: {}", in_quotes(command[0]), refusal["why"].as<std::string>());
}

}  // namespace starstep
