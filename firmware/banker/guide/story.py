"""An action in the players' words, for the history and the line above the next roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.rules.verbs import Move

if TYPE_CHECKING:
    from banker.books.action import Action
    from banker.books.phrase import Phrase
    from banker.rules.game import Game
    from banker.rules.rows import D, P


class Story:
    """`gain` is what the action did to the cash of the first player whom it names."""

    def __init__(self, game: Game[P, D], action: Action) -> None:
        from banker.rules import changed

        self.moves = [Move(move) for move in action.moves or _read_back(game, action)]
        players = [player for move in self.moves for player in move.players]
        self.gain = changed.gain(players[0], action.changes) if players else 0
        self._game, self._changes = game, action.changes
        self._told: list[Phrase] | None = None

    @property
    def told(self) -> list[Phrase]:
        """A phrase for each thing that happened. Many a move is heard, and never read."""
        if self._told is None:
            from banker.guide import telling

            self._told = telling.tell_all(self._game, self.moves, self._changes)
        return self._told


def _read_back(game: Game[P, D], action: Action) -> list[Move]:
    from banker.rules import reading

    moves = []
    for line in action.lines:
        game.rule(line.split()[0])  # which may import a module: deeper down, the stack is too short
        moves.append(reading.read_line(game, line))
    return moves
