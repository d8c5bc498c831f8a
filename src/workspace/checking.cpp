#include "workspace/checking.hpp"

namespace starstep {

Checking::Checking(const Exhibit& exhibit, Evidence evidence)
    : path_(exhibit.input ? exhibit.input->path : fs::path()),
      expected_(exhibit.expected),
      stamp_(stamp_now()),
      evidence_(std::make_shared<Evidence>(std::move(evidence))) {}

Checking::Stamp Checking::stamp_now() const {
  std::error_code missing;
  if (!fs::is_regular_file(path_, missing)) return {};
  return {fs::last_write_time(path_, missing), fs::file_size(path_, missing)};
}

void Checking::update() {
  if (file_has_changed()) {
    stamp_ = stamp_now();
    reading_.request([path = path_, expected = expected_](Progress& progress) {
      return Exhibit{load_input(path), expected}.read(progress);
    });
  }
  auto result = reading_.poll({});
  if (!result) return;
  error_ = std::move(result->error);
  if (result->value) evidence_ = std::make_shared<Evidence>(std::move(*result->value));
}

}  // namespace starstep
