#include "workspace/source/function_caller.hpp"

#include <utility>

namespace starstep {

void FunctionCaller::ask(Document map, const CallOptions& options, const Setup& stated) {
  if (learned_ && learned_->stated != stated) forget();
  if (!learned_) learned_ = std::make_shared<Learned>(Learned{stated});
  job_.request([learned = learned_, map = std::move(map), options](Progress& progress) {
    if (!learned->call && !learned->refusal)
      learned->refusal = failure_of([&] { learned->call = caller_of(options, learned->stated, progress); });
    if (learned->refusal) throw Error("{}", *learned->refusal);
    return search_in(learned->call(map, progress), progress);
  });
  job_.start_now();
}

void FunctionCaller::forget() {
  job_.cancel();
  discard(std::exchange(learned_, nullptr));
}

}  // namespace starstep
