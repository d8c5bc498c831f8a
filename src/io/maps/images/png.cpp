// PNG images, through libpng. Its simplified reader would apply gamma, and scrambles interlaced 16-bit
// images.
#include <png.h>

#include <cstring>

#include "io/bytes.hpp"
#include "io/graphs/graph_writing.hpp"
#include "io/maps/images/picture.hpp"

namespace starstep {
namespace {

class PngReader {
 public:
  PngReader(std::string_view bytes, Picture& picture) : rest_(bytes), picture_(picture) {
    if (info_ == nullptr) throw std::bad_alloc();
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void read() {
    guarded([&] {
      png_set_read_fn(png_, this, take_bytes);
      // Passes over all chunks but those that give the pixels.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
      png_set_expand(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) return read_pass({0, 0}, {1, 1});
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      read_pass({PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                {1 << PNG_PASS_COL_SHIFT(pass), 1 << PNG_PASS_ROW_SHIFT(pass)});
    }
  }

 private:
  void read_pass(Cell first, Cell step) {
    const auto [width, height] = picture_.size();
    std::vector<Pixel> row(width);
    std::vector<png_byte> deep(png_get_bit_depth(png_, info_) == 16 ? 8 * row.size() : 0);
    for (int y = first.y; y < height && first.x < width; y += step.y) {
      guarded([&] {
        png_read_row(png_, deep.empty() ? reinterpret_cast<png_bytep>(row.data()) : deep.data(), nullptr);
      });
      const std::span pixels = std::span(row).first((width - first.x + step.x - 1) / step.x);
      for (std::size_t x = 0; !deep.empty() && x < pixels.size(); ++x) {
        const auto level = [&](std::size_t at) {
          return picture_.level(deep[at] << 8 | deep[at + 1], 65'535);
        };
        pixels[x] = {level(8 * x), level(8 * x + 2), level(8 * x + 4), deep[8 * x + 6]};
      }
      picture_.add(pixels, {first.x, y}, {step.x, 0});
    }
  }

  /// Turns libpng's errors into exceptions. libpng leaves `calls` by longjmp, so they must own nothing that
  /// has a destructor.
  void guarded(const std::function<void()>& calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw picture_.damaged("PNG", complaint_);
    calls();
  }

  static void take_bytes(png_structp png, png_bytep out, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it ends too early");
    std::memcpy(out, rest.data(), count);
    rest.remove_prefix(count);
  }
  static void fail(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->complaint_ = message;
    png_longjmp(png, 1);
  }

  std::string_view rest_;
  Picture& picture_;
  std::string complaint_;
  png_structp png_ =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

bool decode_png(std::string_view bytes, Picture& picture) {
  if (!bytes.starts_with("\x89PNG")) return false;
  // Read the size ourselves first, since libpng would call an image beyond its own limit invalid, and not too
  // large.
  if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR") throw picture.damaged("PNG", "it has no header");
  picture.begin(static_cast<std::int64_t>(big_endian(bytes.substr(16, 4))),
                static_cast<std::int64_t>(big_endian(bytes.substr(20, 4))));
  PngReader(bytes, picture).read();
  return true;
}

/// Writes a pixel for each cell, with walls black and floor white.
std::string write_png_map(const Document& document) {
  refuse_graph(document, "PNG image");
  const Grid& grid = document.grid;
  std::vector<png_byte> pixels(grid.size());
  for (CellIndex cell = 0; cell < grid.size(); ++cell) pixels[cell] = grid.weight(cell) == kWall ? 0 : 255;

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = grid.width();
  image.height = grid.height();
  image.format = PNG_FORMAT_GRAY;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);  // NOLINT(bugprone-*): libpng's macro
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
    throw Error("the PNG could not be made: {}", std::string_view(image.message));
  bytes.resize(size);
  return bytes;
}

}  // namespace starstep
