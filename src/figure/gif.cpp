#include "figure/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <unordered_map>

namespace starstep {
namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr Step kMostFrames = 120;
// In hundredths of a second.
constexpr int kWholeRun = 1200;
constexpr int kSlowestFrame = 50;
constexpr int kLastFrame = 250;
/// Stands for a pixel that is as in the frame before.
constexpr int kUnchanged = 255;

GifColorType color_of(std::uint32_t word) {
  return {static_cast<GifByteType>(word >> 16), static_cast<GifByteType>(word >> 8),
          static_cast<GifByteType>(word)};
}

int squared_distance(GifColorType a, GifColorType b) {
  const auto square = [](int x) { return x * x; };
  return square(a.Red - b.Red) + square(a.Green - b.Green) + square(a.Blue - b.Blue);
}

/// The commonest colors, which keeps every flat one exact.
class GifPalette {
 public:
  explicit GifPalette(std::initializer_list<Pixels> samples) {
    std::unordered_map<std::uint32_t, std::size_t> counts;
    for (const Pixels& pixels : samples) {
      for (const std::uint32_t word : pixels) ++counts[word];
    }
    std::vector<std::pair<std::size_t, std::uint32_t>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [word, count] : counts) ranked.emplace_back(count, word);
    std::sort(ranked.rbegin(), ranked.rend());
    for (const auto& [count, word] : ranked) {
      if (used_ == kUnchanged) break;
      if (used_ == 0 || squared_distance(color_of(word), colors[nearest(word)]) > 24)
        colors[used_++] = color_of(word);
    }
  }

  GifPixelType index_of(std::uint32_t word) {
    const auto [known, is_new] = indexes_.try_emplace(word);
    if (is_new) known->second = nearest(word);
    return known->second;
  }

  std::array<GifColorType, 256> colors{};

 private:
  GifPixelType nearest(std::uint32_t word) const {
    const auto distance = [&](GifColorType color) { return squared_distance(color, color_of(word)); };
    return static_cast<GifPixelType>(
        std::ranges::min_element(colors.begin(), colors.begin() + used_, {}, distance) - colors.begin());
  }

  int used_ = 0;
  std::unordered_map<std::uint32_t, GifPixelType> indexes_;
};

class GifWriter {
 public:
  GifWriter(int width, int height, GifPalette& palette) : width_(width), palette_(palette) {
    const auto append = [](GifFileType* file, const GifByteType* more, int count) {
      static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(more), count);
      return count;
    };
    file_.reset(EGifOpen(&bytes_, append, nullptr));
    if (!file_) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
    const ColorMapObject map{256, 8, false, palette.colors.data()};
    check(EGifPutScreenDesc(file_.get(), width, height, 8, 0, &map));
    // This block makes it loop.
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), 3, "\1\0"));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  /// Only the rows from the first to the last that have changed.
  void add(Pixels pixels, int delay) {
    const auto first = static_cast<int>(std::ranges::mismatch(pixels, shown_).in1 - pixels.begin());
    const auto end = static_cast<int>(
        std::mismatch(pixels.rbegin(), pixels.rend(), shown_.rbegin(), shown_.rend()).first.base() -
        pixels.begin());
    const int top = first < end ? first / width_ : 0;
    const int rows = first < end ? (end - 1) / width_ + 1 - top : 1;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, kUnchanged};
    std::array<GifByteType, 4> block{};
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE,
                           static_cast<int>(EGifGCBToExtension(&control, block.data())), block.data()));
    check(EGifPutImageDesc(file_.get(), 0, top, width_, rows, false, nullptr));
    std::vector<GifPixelType> line(width_);
    for (int y = top; y < top + rows; ++y) {
      for (int x = 0, i = y * width_; x < width_; ++x, ++i)
        line[x] = !shown_.empty() && shown_[i] == pixels[i] ? GifPixelType{kUnchanged}
                                                            : palette_.index_of(pixels[i]);
      check(EGifPutLine(file_.get(), line.data(), width_));
    }
    shown_ = std::move(pixels);
  }

  std::string finish() {
    file_.reset();
    return std::move(bytes_);
  }

 private:
  struct Close {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  void check(int status) const {
    if (status != GIF_OK) throw Error("the GIF could not be made: {}", GifErrorString(file_->Error));
  }

  int width_;
  GifPalette& palette_;
  Pixels shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace

std::string write_gif(const Figure& figure, Progress& progress) {
  FigurePainter painter(figure, progress);
  if (std::max(figure.width, painter.height()) > kLargestGif)
    throw Error("a GIF is at most {} pixels a side", kLargestGif);
  const auto frame_at = [&](Step step) {
    Surface surface(Medium::Pixels, figure.width, painter.height());
    painter.draw(surface, {step});
    return surface.pixels();
  };
  const Step last = std::min(figure.position.step, figure.last_step());
  const Step frames = std::min(last, kMostFrames);
  GifPalette palette({frame_at(last / 3), frame_at(last - std::min<Step>(last, 1)), frame_at(last)});
  GifWriter writer(figure.width, painter.height(), palette);
  for (Step frame = 0; frame < frames; ++frame) {
    progress.report(static_cast<double>(frame) / frames);
    writer.add(frame_at(static_cast<Step>(std::uint64_t{last} * frame / frames)),
               std::min(kWholeRun / static_cast<int>(frames), kSlowestFrame));
  }
  writer.add(frame_at(last), kLastFrame);
  return writer.finish();
}

}  // namespace starstep
