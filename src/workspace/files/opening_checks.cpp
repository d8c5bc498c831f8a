#include "workspace/files/opening_checks.hpp"
#include "words/terms.hpp"

#include "base/text.hpp"
#include "workspace/files/opening.hpp"

namespace starstep {
namespace {

using BeginCheck = std::function<void(AskedCheck, bool is_unsaved)>;

/// Reads the evidence, and returns what begins its check.
BeginCheck read_to_check(Session& session, EvidenceFile file, Progress& progress) {
  // A page's files are copies, and none is followed.
  if (session.browser != nullptr && file.input)
    file.input = std::make_shared<Input>(Input{file.input->name, file.input->bytes});
  return [&session, file, evidence = std::make_shared<Evidence>(file.read(progress))](AskedCheck asked,
                                                                                      bool is_unsaved) {
    session.modals.close();
    session.notice.clear();
    asked.file = file;
    start_checking(session.workspace(), std::move(asked), std::move(*evidence), is_unsaved);
  };
}

}  // namespace

Action checked(Session& session, const EvidenceFile& file, Progress& progress) {
  const bool is_pasted = file.input && file.input->path.empty();
  const Action begin = [&session, is_pasted, begin_check = read_to_check(session, file, progress)] {
    session.is_of_address = false;
    begin_check({}, is_pasted);
  };
  return [&session, begin] {
    const Workspace& work = session.workspace();
    const Example* const example = example_of(work);
    if (example == nullptr || work.checks() > 0 || work.editor.grid() != example->document.grid ||
        (work.is_on_graph() &&
         (!example->document.graph || work.editor.graph()->parts() != example->document.graph->parts())))
      return begin();
    session.modals.close();
    session.modals.ask(
        {in_terms("The map comes first", work.names()),
         fmt::format(
             fmt::runtime(in_terms(
                 "Your program's answer is judged on the open map, and that is still the example {}. Open "
                 "the map that your program searched, or cancel and paste it. Then give the answer again.",
                 work.names())),
             in_quotes(example->document.setup.title)),
         {{in_terms("Open a map…", work.names()), [&session] { pick_and_open(session); }},
          {"It searched this one", begin, "Check the answer on the example."},
          {"Cancel"}}});
  };
}

void check_evidence(Session& session, const EvidenceFile& file) {
  session.modals.work_on("Reading", "It was not checked",
                         [&session, file = file.on(session.workspace().editor.graph())](Progress& progress) {
                           return checked(session, file, progress);
                         });
}

Action resumed(Session& session, const AskedCheck& asked, Progress& progress,
               const std::optional<LinkView>& view) {
  BeginCheck begin_check;
  if (const auto refusal = failure_of([&] { begin_check = read_to_check(session, asked.file, progress); }))
    return [&session, refusal] { session.modals.ask({"It was not checked", *refusal}); };
  return [&session, asked, view, begin_check] {
    begin_check(asked, false);
    if (view) session.workspace().show(*view);
  };
}

void pick_source(Session& session, const std::string& name) {
  session.pick("Choose the source", [&session, name](const std::string& path) {
    constexpr std::uint64_t kLargestSource = 1 << 20;
    if (file_info(path).size > kLargestSource || read_start(path).find('\0') != std::string::npos)
      throw Error("{}: this is not a file of source code of at most 1 MiB", path);
    if (Checking* const checking = session.workspace().in<Checking>())
      checking->add_source({name, decode_text(read_file(path))});
    session.modals.close();
  });
}

}  // namespace starstep
