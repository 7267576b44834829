"""The games. Each is a folder here, with a `game` module and a `guide` module."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from banker import heap
from banker.books.phrase import Refusal

if TYPE_CHECKING:
    from banker.guide.guide import Guide
    from banker.guide.guided import GuidedGame
    from banker.rules.rows import Player, Property

    class AnyGame(GuidedGame[Player, Property]):
        """A game as the rest of the unit sees it, which is without its own features."""

        def guide(self) -> Guide[Player, Property]: ...


WITH_CARDS = ("city", "tropical", "classic")  # those with deeds, which a sheet can describe
NAMES = WITH_CARDS + ("bank",)


def check(name: str) -> None:
    if name not in NAMES:
        raise Refusal("unknown_game", name, ", ".join(NAMES))


def load(name: str) -> type[AnyGame]:
    check(name)
    rules = f"banker.games.{name}.game"
    heap.import_for_game(name, rules)
    return sys.modules[rules].GAME


def guide_of(game: AnyGame) -> Guide[Player, Property]:
    """Starting, opening or importing a game needs no guide, and has its room."""
    heap.import_guide(game.NAME)
    return game.guide()


def unload_others(name: str) -> None:
    """Whatever game was loaded last is no longer in use, unless it is this one."""
    heap.leave_game(name)
