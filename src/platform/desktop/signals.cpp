#include "platform/desktop/signals.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

#include <array>
#include <csignal>

namespace starstep {
namespace {

std::atomic<int> live_delays = 0;
std::atomic<int> pending_signal = 0;
std::atomic<int> live_counters = 0;
std::atomic<int> interrupts = 0;
std::atomic<bool> is_interrupt_sent = false;
/// A signal handler may take no lock, so these are slots. Whoever empties one owns the path that it held.
std::array<std::atomic<const std::string*>, 64> files_to_remove{};

#ifdef _WIN32

void end_by(int /*signal*/) {}
void catch_signals() {}

#else

void end_by(int signal) {
  for (auto& slot : files_to_remove) {
    if (const std::string* const path = slot.exchange(nullptr)) unlink(path->c_str());
  }
  std::signal(signal, SIG_DFL);
  kill(getpid(), signal);
}

void on_signal(int signal, siginfo_t* info, void* /*context*/) {
  if (signal == SIGINT && live_counters > 0) {
    ++interrupts;
    if (info->si_pid != 0) is_interrupt_sent = true;
    return;
  }
  pending_signal = signal;
  if (live_delays == 0) end_by(signal);
}

/// A signal that is ignored, as under nohup, or that has another handler, is left as it is.
void catch_signals() {
  struct sigaction ours{};
  ours.sa_sigaction = on_signal;
  ours.sa_flags = SA_SIGINFO | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction before{};
    if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
      sigaction(signal, &ours, nullptr);
  }
}

#endif

}  // namespace

SignalDelay::SignalDelay() {
  catch_signals();
  ++live_delays;
}

SignalDelay::~SignalDelay() {
  if (--live_delays == 0 && pending_signal != 0) end_by(pending_signal);
}

bool SignalDelay::is_signal_waiting() { return pending_signal != 0; }

InterruptCounter::InterruptCounter() : before_(interrupts) {
  catch_signals();
  ++live_counters;
}

InterruptCounter::~InterruptCounter() { --live_counters; }

bool InterruptCounter::has_counted() const { return interrupts != before_; }

bool InterruptCounter::take_sent_interrupt() { return is_interrupt_sent.exchange(false); }

RemovalOnSignal::RemovalOnSignal(const std::string& path) {
  catch_signals();
  const auto* const copy = new std::string(path);
  for (auto& slot : files_to_remove) {
    if (const std::string* empty = nullptr; slot.compare_exchange_strong(empty, copy)) {
      slot_ = &slot;
      return;
    }
  }
  delete copy;
}

RemovalOnSignal::~RemovalOnSignal() {
  if (slot_ != nullptr) delete slot_->exchange(nullptr);
}

}  // namespace starstep
