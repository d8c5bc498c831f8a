// Calls a watched program's search function on the maps that the user makes, in the background.
#pragma once

#include "calls/test_function.hpp"
#include "workspace/job.hpp"
#include "workspace/source/found_search.hpp"

namespace starstep {

class FunctionCaller {
 public:
  /// Begins a call. The first one learns how the function is called, and so does one under other rules.
  /// Cancelling a call would end its Python, so ask only once the last call has answered.
  void ask(Document map, const CallOptions& options, const Setup& stated);
  /// Gives each call's search, or why there is none, once. It never waits.
  std::optional<Job<std::shared_ptr<FoundSearch>>::Result> poll() { return job_.poll({}); }
  /// Ends any call and its Python, so that the next call reads the source anew.
  void forget();
  bool busy() const { return job_.busy(); }

 private:
  /// Only the one call that is under way touches `call` and `refusal`.
  struct Learned {
    const Setup stated;
    CallOnMap call{};
    /// Why no map can be given. It is kept, or each painted cell would run the whole program.
    std::optional<std::string> refusal{};
  };

  std::shared_ptr<Learned> learned_;
  Job<std::shared_ptr<FoundSearch>> job_;
};

}  // namespace starstep
