// Everything that a menu, a button or a key can do, described once.
#pragma once

#include <span>

#include "ui/app.hpp"

namespace starstep {

// clang-format off
enum class CommandId {
  New, NewGraph, Open, Reload, Recover, Save, SaveAs, ExportFigure, CopyLink, CopyFrame, PageAddress, Quit,
  Undo, Redo, CopyText, CopyC, CopyJava, CopyPython, CopyJavaScript, Paste, Resize, Generate, Clear, Delete, LayOut, EditNotes,
  Fit, ZoomIn, ZoomOut, FindCell, Numbers, Tree, SearchTree, Routes, ShowNotes, ShowSettings, ShowLists, Pseudocode,
  LightTheme, LargerText, SmallerText, UsualSize, Present,
  StepOn, StepBack, StepInto, StepBackInto, Run, RunBackwards, Finish, Reset, GoToStep, Breakpoint,
  Compare, AddRun, Counterexample, Check, RunProgram, FindFailingMap, OwnExample,
  Practice, EndCheck, Keys, About,
  Wall, Draw, Move, Erase, Weighted, Start, Goal, Inspect, SmallerBrush, LargerBrush, Escape,
};
// clang-format on

enum class Menu { None, File, Edit, CopyAsArray, View, Search, Help };

struct Command {
  CommandId id;
  Menu menu;
  const char* label;
  Chord chord;
  const char* help;
  void (*run)(App&);
  bool (*enabled)(const App&) = nullptr;
  bool (*checked)(const App&) = nullptr;
  bool begins_group = false;

  bool available(const App& app) const { return enabled == nullptr || enabled(app); }
};

std::span<const Command> all_commands();
const Command& command(CommandId id);

// Its label and its help, in the terms of the open map.
std::string label_of(const App& app, const Command& command);
std::string help_of(const App& app, const Command& command);

/// Some commands are for grids or for graphs alone. A browser has no use for some, and an embedded frame for
/// most.
bool is_offered(const App& app, const Command& command);
/// At the end of the frame.
void invoke(App& app, const Command& command);
}  // namespace starstep
