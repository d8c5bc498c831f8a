// GLFW's callbacks, turned into the app's input.
#pragma once

#include "ui/app.hpp"

struct GLFWwindow;

namespace starstep {

/// `app` must outlive the window's last poll for events.
void connect_events(GLFWwindow* window, App& app);

}  // namespace starstep
