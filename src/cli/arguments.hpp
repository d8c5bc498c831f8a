// The commands with their flags and help, and what parsing them gives.
#pragma once

#include "cli/flags.hpp"

namespace starstep {

struct Arguments {
  MapOptions options;
  EvidenceFlags evidence;
  bool wants_man_page = false;
  std::string window_map;
  std::vector<std::string> dropped;
  bool infers = true;
  InspectOptions inspect;
  CompareOptions compare;
  DebugArguments debug;
  TestOptions test;
  RenderOptions render;
  LinkOptions link;
  GenerateOptions generate;
  BenchArguments bench;
};

/// Parsing with `app` then fills `arguments`.
void declare_commands(CLI::App& app, Arguments& arguments);

}  // namespace starstep
