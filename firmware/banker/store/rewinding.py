"""Reading the tape back: undo, redo, and the actions so far."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.books.action import Action
from banker.books.phrase import Refusal
from banker.store.disk import Damaged, damaged
from banker.store.head import Bookmark
from banker.store.journal import SNAPSHOT_EVERY
from banker.store.records import (
    BREAK,
    COMMON,
    LONG,
    MAX_CELLS,
    MAX_RECORD,
    NEW,
    NEXT_LINE,
    OLD,
    SPELLED,
    apply,
)

if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from banker.store.journal import Journal
    from banker.store.tape import Tape


def undo(journal: Journal, clock: tuple[int, int]) -> Action:
    if not journal.count:
        raise Refusal("nothing_to_undo")
    action = _step(journal, NEW, OLD, journal.count - 1, clock)
    read_last(journal)
    return action


def redo(journal: Journal, clock: tuple[int, int]) -> Action:
    if not journal.can_redo:
        raise Refusal("nothing_to_redo")
    journal.last = _step(journal, OLD, NEW, journal.count + 1, clock)
    return journal.last


def actions(journal: Journal) -> Iterator[Action]:
    """The actions not undone, oldest first. Damage on the way is a Refusal."""
    cells = journal.copy_cells()  # whole from the start, as it might find no room to grow
    for cell in range(len(cells)):
        cells[cell] = 0
    position = 0
    for index in range(journal.count + 1):
        action, position = decode(journal.tape, position, cells, OLD, journal.words)
        apply(cells, action.changes, NEW)
        if index:
            yield action


def actions_back(journal: Journal) -> Iterator[Action]:
    """The actions not undone, newest first. Damage on the way is a Refusal."""
    cells = journal.copy_cells()
    position = journal.position
    for _ in range(journal.count):
        action, position = decode(journal.tape, position, cells, NEW, journal.words)
        apply(cells, action.changes, OLD)
        yield action


def read_last(journal: Journal) -> None:
    journal.last = None
    if journal.count:
        try:
            journal.last = decode(
                journal.tape, journal.position, journal.cells, NEW, journal.words
            )[0]
        except Damaged as error:
            journal.note_gap(error)


def _step(
    journal: Journal, side: int, other_side: int, count: int, clock: tuple[int, int]
) -> Action:
    journal.mend()
    if journal.drift >= 2 * SNAPSHOT_EVERY:
        journal.tidy()  # Not a must: undo should work on a full flash.
    action, position = decode(journal.tape, journal.position, journal.cells, side, journal.words)
    apply(journal.cells, action.changes, other_side)
    try:
        journal.commit(Bookmark(position, count, journal.cells), clock)
    except Refusal:
        apply(journal.cells, action.changes, side)
        raise
    return action


def walk(mark: Bookmark, tape: Tape, goal: int) -> None:
    """Go to another position. At damage, stop on the last sound record and raise."""
    forwards = goal > mark.position
    while mark.position < goal if forwards else mark.position > goal:
        action, mark.position = decode(tape, mark.position, mark.cells, OLD if forwards else NEW)
        apply(mark.cells, action.changes, NEW if forwards else OLD)
        mark.count += 1 if forwards else -1


def decode(
    tape: Tape, position: int, cells: array[int], side: int, common: list[bytes] | None = None
) -> tuple[Action, int]:
    """The action next to `position`, and the position beyond it.

    `cells` holds the action's OLD values to read forwards, or its NEW ones to read backwards.
    Without the common words the lines are left out, which is quicker.
    """
    body, beyond = _unframe(tape, position, side == OLD)
    try:
        changes, at = _changes(body, cells, side)
        return Action([] if common is None else _lines(body, at, common), changes), beyond
    except (IndexError, OverflowError, ValueError):
        raise damaged(tape.name(position))


def join(first: Action, second: Action) -> Action:
    """One action that does what the two do."""
    changes = first.changes[:]
    places = {changes[at]: at for at in range(0, len(changes), 3)}
    for at in range(0, len(second.changes), 3):
        if second.changes[at] in places:
            changes[places[second.changes[at]] + NEW] = second.changes[at + NEW]
        else:
            changes.extend(second.changes[at : at + 3])
    return Action(first.lines + second.lines, changes)


def _unframe(tape: Tape, position: int, forwards: bool) -> tuple[bytes, int]:
    """A record has its length at both ends, mirrored, so that it can be read either way."""
    way = 1 if forwards else -1
    edge = position if forwards else position - 1
    size = tape.read(edge, edge + 1)[0]
    frame = 1
    if size == LONG:
        low, high = edge + way, edge + 2 * way
        size = tape.read(low, low + 1)[0] | tape.read(high, high + 1)[0] << 8
        frame = 3
    if 0 < size <= MAX_RECORD:
        beyond = position + way * (size + 2 * frame)
        record = tape.read(min(position, beyond), max(position, beyond))
        if record[0] == record[-1] and record[frame - 1] == record[-frame]:
            return record[frame:-frame], beyond
    raise damaged(tape.name(edge))


def _changes(body: bytes, cells: array[int], side: int) -> tuple[list[int], int]:
    changes: list[int] = []
    count, at = _number(body, 0)
    for _ in range(count):
        cell, at = _number(body, at)
        step, at = _number(body, at)
        step = -(step >> 1) - 1 if step & 1 else step >> 1
        known = cells[cell] if cell < len(cells) else 0
        other = known + step if side == OLD else known - step
        if cell >= MAX_CELLS or other >> 31 not in (0, -1):
            raise ValueError
        changes.extend((cell, known, other) if side == OLD else (cell, other, known))
    return changes, at


def _lines(body: bytes, at: int, common: list[bytes]) -> list[str]:
    count, at = _number(body, at)
    spelled = body[at + count :].split(b" ")
    words = []
    for code in body[at : at + count]:
        if code < SPELLED:
            words.append(b"%d" % code)
        elif code == SPELLED:
            words.append(spelled.pop(0))
        else:
            words.append(b"\n" if code == NEXT_LINE else common[code - COMMON])
    return b" ".join(words).decode().split(BREAK) if words else []


def _number(body: bytes, at: int) -> tuple[int, int]:
    number = shift = 0
    while body[at] > 127:
        number |= (body[at] & 127) << shift
        shift += 7
        at += 1
    return number | body[at] << shift, at + 1
