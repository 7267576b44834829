"""A wheel that slows down and stops, such as the Build spinner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.guide.prompts import Spin
from banker.timers import spinner
from banker.ui import signals
from banker.ui.canvas import BLANK
from banker.ui.layout import big, rows_of, spread
from banker.ui.views.base import HEARD, IGNORED, View

if TYPE_CHECKING:
    from banker.ui.canvas import Row


class SpinView(View[Spin]):
    def start(self) -> None:
        self._steps_left = len(spinner.STEPS_MS) + 1
        self.deadline = self.signals.now
        self.tick()

    def tick(self) -> object:
        self._steps_left -= 1
        if not self._steps_left:
            return None
        self.deadline = (self.deadline or 0) + spinner.STEPS_MS[-self._steps_left]
        self.signals.play(signals.TICK)
        return HEARD

    def rows(self) -> list[Row]:
        faces = self.prompt.faces
        face = faces[(self.prompt.result - self._steps_left + 1) % len(faces)]
        return spread((rows_of(self.words, self.lines) or [BLANK]) + big(self.words.say(face)), [])

    def key(self, key: str) -> object:
        """OK does not wait for the wheel."""
        return None if key == "ok" else IGNORED
