// WebAssembly's user, terminal and memory.
#include <malloc.h>

#include <array>
#include <iostream>

#include "platform/host.hpp"
#include "platform/standard_input.hpp"
#include "platform/wasm/bridge.hpp"

namespace starstep {
namespace {

/// A standard stream, through the host. Emscripten's own would decode it, and go by lines.
class HostStream : public std::streambuf {
 public:
  HostStream(std::ios& stream, int descriptor) : descriptor_(descriptor) { stream.rdbuf(this); }

 protected:
  int_type underflow() override {
    bytes_ = js_host().call<val>("readInput").as<std::string>();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
  }

  std::streamsize xsputn(const char* text, std::streamsize size) override {
    bytes_.append(text, size);
    return bytes_.size() < kStartOfFile || sync() == 0 ? size : 0;
  }

  int_type overflow(int_type character) override {
    bytes_ += traits_type::to_char_type(character);
    return character;
  }

  int sync() override {
    const bool written = bytes_.empty() || js_host().call<bool>("print", descriptor_, bytes_view(bytes_));
    bytes_.clear();
    return written ? 0 : -1;
  }

 private:
  int descriptor_;
  std::string bytes_;
};

std::array<HostStream, 3> standard_streams{{{std::cin, 0}, {std::cout, 1}, {std::cerr, 2}}};

std::optional<std::string> open_page(const std::string& link) {
  const val obstacle = js_host().call<val>("openPage", link);
  return obstacle.isNull() ? std::nullopt : std::optional(obstacle.as<std::string>());
}

}  // namespace

UserFolders user_folders() {
  const auto folder = js_host()["keptFolder"].as<std::string>();
  return {folder, folder};
}

std::string home_folder() { return {}; }

Terminal terminal_facts() {
  const val terminal = js_host()["terminal"];
  return {terminal["color"].as<bool>(), terminal["showsProgress"].as<bool>(),
          terminal["inputPath"].as<std::string>()};
}

bool is_input_typed() { return js_host()["isInputTyped"].isTrue(); }

std::optional<std::string> why_unconfinable() { return "this is the WebAssembly build of starstep"; }

std::string program_path(const std::string& /*name*/) { return {}; }

const SystemFont* font_with(char32_t /*character*/, bool /*bold*/) { return nullptr; }

OpenPage* page_opener() { return js_host()["openPage"].isUndefined() ? nullptr : open_page; }

void require_memory(std::size_t bytes) {
  // Adding up what is in use takes time.
  constexpr std::size_t kLarge = std::size_t{4} << 20;
  if (bytes >= kLarge && static_cast<double>(bytes) + static_cast<double>(mallinfo().uordblks) >
                             js_host()["memoryLimit"].as<double>())
    throw std::bad_alloc();
}

void prefer_large_pages(void* /*memory*/, std::size_t /*bytes*/) {}

}  // namespace starstep
