"""Where a saved game stood: its head and its snapshots, as they are read from flash."""

from __future__ import annotations

import struct
from array import array
from binascii import crc32
from typing import TYPE_CHECKING

from banker.store.disk import damaged
from banker.store.documents import Documents
from banker.store.head import HEAD, HEAD_SIZE, MAX_ACTIONS, SNAPSHOT, Bookmark
from banker.store.records import MAX_CELLS, grow
from banker.store.rewinding import walk
from banker.store.tape import Tape

if TYPE_CHECKING:
    from banker.store.disk import Disk

_FAR = 1 << 29  # No serial number or position of a real game comes near this.
_SNAPSHOT_SIZE = struct.calcsize(SNAPSHOT)


class Head:
    """A head as it was read from flash."""

    def __init__(self, disk: Disk, folder: str, name: str) -> None:
        body = Documents(disk).read(folder + name)
        if len(body) < HEAD_SIZE:
            raise damaged(folder + name)
        fields = struct.unpack_from(HEAD, body)
        self.serial, pages, self.position, self.count, self._size, self._checksum = fields[:6]
        self.clock = (fields[6], fields[7])
        self.tape = Tape(disk, folder, pages, body[HEAD_SIZE:])
        in_range = self.serial < _FAR and self.position <= self.tape.end < _FAR
        if not in_range or self._size > MAX_CELLS or self.clock[1] > 3:
            raise damaged(folder + name)

    def reach(self, mark: Bookmark) -> bool:
        """Walk `mark` here. Is it then the very ledger that was saved?"""
        walk(mark, self.tape, self.position)
        grow(mark.cells, self._size)
        found = (mark.position, mark.count, crc32(memoryview(mark.cells)[: self._size]))
        return found == (self.position, self.count, self._checksum)


def read_snapshot(disk: Disk, name: str) -> Bookmark:
    body = Documents(disk).read(name)
    size = len(body) - _SNAPSHOT_SIZE
    if size % 4 or not 0 <= size <= 4 * MAX_CELLS:
        raise damaged(name)
    position, count = struct.unpack_from(SNAPSHOT, body)
    if position >= _FAR or count > MAX_ACTIONS:
        raise damaged(name)
    body = body[_SNAPSHOT_SIZE:]  # so that there are two copies at a time, and not three
    return Bookmark(position, count, array("i", body))
