// Events from yaml-cpp's streaming parser.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <istream>
#include <utility>

#include "io/logs/event_collector.hpp"
#include "io/logs/log_syntaxes.hpp"

namespace starstep {
namespace {

class YamlEvents : public YAML::EventHandler {
 public:
  YamlEvents(LogBuilder& builder, const LogText& text) : collector(builder), text_(text) {}

  EventCollector collector;

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { collector.scalar(""); }
  void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { collector.scalar(""); }
  void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    collector.scalar(value);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    collector.open(true, mark.line + 1);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    text_.report();
    collector.open(false, mark.line + 1);
  }
  void OnSequenceEnd() override { collector.close(); }
  void OnMapEnd() override { collector.close(); }

 private:
  const LogText& text_;
};

/// Feeds the log to the parser, and stops before any crash report, which would not be valid YAML.
class YamlBuffer : public std::streambuf {
 public:
  explicit YamlBuffer(LogText& text) : text_(text) { offer(); }

  /// The text in memory, up to the end of what the parser was offered.
  std::string_view held() const { return {std::to_address(text_.source().text().begin()), egptr()}; }

  void skip_to_end() {
    while (!text_.is_at_end()) underflow();
  }

 protected:
  int_type underflow() override {
    if (text_.is_at_end()) return traits_type::eof();
    text_.advance({egptr(), egptr()});
    offer();
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

 private:
  void offer() {
    std::string_view ready = text_.ready();
    const std::string_view all = text_.source().text();
    // A real report begins its line. One that is only quoted in an event does not.
    if (const std::string_view crash = text_.last_words();
        !crash.empty() && crash.begin() > all.begin() && crash.begin()[-1] == '\n')
      ready = {ready.begin(), std::max(ready.begin(), crash.begin())};
    char* const begin = const_cast<char*>(std::to_address(ready.begin()));  // The stream only reads it.
    setg(begin, begin, begin + ready.size());
  }

  LogText& text_;
};

}  // namespace

void read_yaml_events(LogText& log, LogBuilder& builder) {
  YamlBuffer buffer(log);
  std::istream stream(&buffer);
  stream.exceptions(std::ios::badbit);  // Otherwise the stream swallows the buffer's exceptions.
  YamlEvents events(builder, log);
  std::optional<YAML::Exception> error;
  try {
    YAML::Parser(stream).HandleNextDocument(events);
  } catch (const YAML::Exception& thrown) {
    error.emplace(thrown);
  }
  const auto complaint = [&] {
    return builder.error(error->mark.line + 1, "this is not valid YAML: " + error->msg);
  };
  if (error && !log.is_at_end()) throw complaint();
  buffer.skip_to_end();
  const std::string_view text = buffer.held();
  const auto last_line = static_cast<std::uint32_t>(log.source().line_of(text.substr(text.size() - 1)));
  if (error && std::cmp_less(error->mark.line + 1, last_line)) throw complaint();
  if (error) builder.break_off(last_line);
  // YAML is valid almost wherever it is cut, so a cut shows only in a last event that lacks its cell or the
  // end of its line.
  const EventFields* const last = events.collector.last();
  if (last != nullptr && !last->type.starts_with("end") &&
      ((last->needs_cell() && (builder.finder() != nullptr ? last->node.empty() && last->id.empty()
                                                           : last->y.empty() || last->x.empty())) ||
       (!text.ends_with('\n') && !text.ends_with('}')))) {
    builder.break_off(last_line);
    events.collector.drop_last();
  }
  events.collector.flush();
}

}  // namespace starstep
