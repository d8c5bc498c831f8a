#include "cli/man_page.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/scanning.hpp"

namespace starstep {
namespace {

/// A line of roff that prints just these characters.
std::string roff(const std::string& text) {
  std::string line = "\\&" + replace_all(replace_all(text, "\\", "\\e"), "\n", " ");
  return replace_all(replace_all(replace_all(line, "-", "\\-"), "'", "\\(aq"), "|", "|\\:") + '\n';
}

std::string entry_of(const CLI::Option& flag) {
  const std::string name = flag.get_positional() ? flag.get_name(true) : flag.get_name(false, true);
  const std::string form = flag.get_type_name();
  return ".TP\n.B\n" + roff(replace_all(name, ",", ", ") + (form.empty() ? "" : " " + form)) +
         roff(flag.get_description());
}

/// Lines that begin with spaces are examples, and stay lines.
std::string footer_of(const CLI::App& command) {
  const std::string footer = command.get_footer();
  std::string text;
  bool was_example = true;
  for (std::string_view rest = footer; !rest.empty();) {
    const std::string line(take_line(rest));
    const bool is_example = line.starts_with(' ');
    if (!is_example && (was_example || line.empty())) text += ".PP\n";
    if (!line.empty()) text += is_example ? ".IP \"\" 4\n" + roff(std::string(trimmed(line))) : roff(line);
    was_example = is_example;
  }
  return text;
}

std::vector<const CLI::Option*> flags_in(const CLI::App& command, const std::string& group) {
  return command.get_options([&](const CLI::Option* flag) { return flag->get_group() == group; });
}

/// The heading without what it adds in brackets.
std::string short_heading(const std::string& group) { return group.substr(0, group.find(" (")); }

bool has_same(const CLI::App& command, const CLI::Option& flag) {
  const CLI::Option* const own = command.get_option_no_throw(flag.get_name());
  return own != nullptr && own->get_description() == flag.get_description() &&
         own->get_group() == flag.get_group();
}

std::string section_of(const CLI::App& command, const CLI::App& app) {
  std::string usage = "starstep " + command.get_name();
  std::string entries;
  for (const CLI::Option* const flag : command.get_options()) {
    if (flag->get_positional())
      usage += flag->get_required() ? " " + flag->get_name(true) : " [" + flag->get_name(true) + "]";
    if (!has_same(app, *flag)) entries += entry_of(*flag);
  }
  std::vector<std::string> headings;
  for (const std::string& group : app.get_groups()) {
    if (group == app.get_help_ptr()->get_group()) continue;
    const std::vector<const CLI::Option*> shared = flags_in(app, group);
    std::vector<std::string> lacking;
    for (const CLI::Option* const flag : shared) {
      if (!has_same(command, *flag)) lacking.push_back(flag->get_name());
    }
    if (lacking.size() == shared.size()) continue;
    headings.push_back(fmt::format("\"{}\"{}", short_heading(group),
                                   lacking.empty() ? "" : " (but for " + listed(lacking) + ")"));
  }
  if (!headings.empty())
    entries += ".PP\n" + roff("It also takes the shared flags under " + listed(headings) + ".");
  return ".SS\n" + roff(usage + " [FLAGS]") + roff(command.get_description()) + entries + footer_of(command);
}

}  // namespace

std::string man_page(const CLI::App& app) {
  std::string page = ".TH STARSTEP 1 \"\" \"starstep " STARSTEP_VERSION
                     "\"\n.nh\n.ad l\n"
                     ".SH NAME\nstarstep \\- visualizer and debugger for A* on grids and graphs\n"
                     ".SH SYNOPSIS\n.B starstep\n[MAP] [FLAGS]\n.br\n.B starstep\nCOMMAND [FLAGS]\n"
                     ".SH DESCRIPTION\n" +
                     roff(app.get_description()) + footer_of(app) + ".SH COMMANDS\n";
  for (const CLI::App* const command : app.get_subcommands({})) page += section_of(*command, app);
  page += ".SH FLAGS OF THE WINDOW, AND SHARED FLAGS\n";
  for (const std::string& group : app.get_groups()) {
    if (group != app.get_help_ptr()->get_group()) page += ".SS\n" + roff(group);
    for (const CLI::Option* const flag : flags_in(app, group)) page += entry_of(*flag);
  }
  return page +
         ".SH SEE ALSO\nThe manual begins at\n.I share/doc/starstep/README.md\nunder the prefix that "
         "starstep is installed in.\n";
}

}  // namespace starstep
