"""Keeps a program from waiting for a person, from drawing for nobody, and from writing over its user's files."""
from __future__ import annotations

import builtins
import io
import os
import sys
import time
from collections.abc import Iterator
from typing import Any


class Nothing:
    """Stands for a figure or a clock. All that is asked of it gives itself."""

    def __getattr__(self, name: str) -> Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *given: Any, **named: Any) -> Nothing:
        return self

    def __getitem__(self, key: Any) -> Nothing:
        return self

    def __iter__(self) -> Iterator[Nothing]:
        return iter([self])


class Unattended:
    SECONDS_OF_A_WINDOW = 1.0

    def __init__(self) -> None:
        self.is_calling = False
        self.first_poll: float | None = None
        self.waiting = {"matplotlib.pyplot": self.quieten_pyplot, "pygame": self.quieten_pygame}
        vars(time)["sleep"] = lambda _: None
        own_import = builtins.__import__

        def importing(name: str, *given: Any, **named: Any) -> Any:
            module = own_import(name, *given, **named)
            for known in [one for one in self.waiting if one in sys.modules]:
                if not getattr(sys.modules[known].__spec__, "_initializing", False):
                    self.waiting.pop(known)(sys.modules[known])
            return module

        vars(builtins)["__import__"] = importing

    def quieten_pyplot(self, pyplot: Any) -> None:
        for name, value in list(vars(pyplot).items()):
            # These two give data that the program may go on with.
            if getattr(value, "__module__", "") == pyplot.__name__ and name.islower() and name not in ("imread", "get_cmap"):
                vars(pyplot)[name] = Nothing()
        pyplot.subplots = lambda *_, **__: (Nothing(), Nothing())

    def quieten_pygame(self, pygame: Any) -> None:
        """A window that waits for a click is closed after a while."""
        def events(*given: Any, **named: Any) -> list[Any]:
            self.first_poll = self.first_poll or time.monotonic()
            if not self.is_calling and time.monotonic() > self.first_poll + self.SECONDS_OF_A_WINDOW:
                raise SystemExit
            return []

        if hasattr(pygame, "event") and hasattr(pygame, "time"):
            pygame.event.get = events
            pygame.time.wait = pygame.time.delay = lambda _: 0

    def begin_calls(self) -> None:
        """From here on, what the program writes to a file is lost, since that would be about our maps."""
        self.is_calling = True
        if "pygame.draw" in sys.modules:
            drawing = vars(sys.modules["pygame.draw"])
            drawing.update({name: Nothing() for name in drawing if not name.startswith("_")})
            vars(sys.modules["pygame.display"]).update(flip=Nothing(), update=Nothing())
        own_open: Any = builtins.open

        def opening(file: Any, mode: str = "r", *given: Any, **named: Any) -> Any:
            writes = bool(set(mode) & set("wax+")) and not isinstance(file, int)
            return own_open(os.devnull if writes else file, mode.replace("x", "w"), *given, **named)

        vars(builtins)["open"] = vars(io)["open"] = opening
