"""On stock MicroPython the modules lie in one file, which is mounted so that `import` finds them.

Littlefs gives every file 4 KB at least. As files of their own, the modules would take most of the
flash, and leave room for only a few games. `install/archive.py` writes the file.
"""

from __future__ import annotations

import errno
from binascii import crc32
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import IO

PATH = "banker/modules.bin"
FOLDER = "/b"  # short, because the heap keeps each module's path for good
_FOLDER_OR_FILE = ((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0), (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))


class Archive:
    """As much of a file system as `import` uses.

    The file has the length of its index in two bytes, the index, and the modules. The index has
    four bytes of each path's CRC, then three that say where the module starts, or 0 for a folder.
    """

    def __init__(self) -> None:
        with open(PATH, "rb") as file:
            self._index = file.read(int.from_bytes(file.read(2), "big"))

    def mount(self, read_only: bool, new: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` takes any exception for a missing file, even Ctrl-C's. MicroPython raises that
        one only at a branch, so this has none."""
        return _FOLDER_OR_FILE[self._start(path) > 0]

    def open(self, path: str, mode: str) -> IO[bytes]:
        """A module says where it ends, so its reader never runs on into the next."""
        file = open(PATH, "rb")  # noqa: SIM115
        file.seek(self._start(path))
        return file

    def _start(self, path: str) -> int:
        at = self._index.index(crc32(path.encode()).to_bytes(4, "big"))
        return int.from_bytes(self._index[at + 4 : at + 7], "big")


def mount() -> bool:
    """False if the modules were installed as files of their own."""
    import vfs

    try:
        vfs.mount(Archive(), FOLDER)
    except OSError as error:
        return error.errno == errno.EPERM  # it is mounted already, as after a crash
    return True
