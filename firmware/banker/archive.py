"""On stock MicroPython the modules lie in one file, which is mounted so that `import` finds them.

Littlefs gives every file 4 KB at least. As files of their own, the modules would take most of the
flash, and leave room for only a few games. `install/archive.py` writes the file.
"""

from __future__ import annotations

import errno
from binascii import crc32
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import BinaryIO

PATH = "banker/modules.bin"
FOLDER = "/b"  # short, because the heap keeps each module's path for good
_FOLDER_OR_FILE = ((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0), (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))


class Archive:
    """As much of a file system as `import` uses.

    The file has the length of a table, two such tables, and the modules. The first table has the
    CRC of every path, and the second where each starts. Every number takes four bytes.
    """

    def __init__(self) -> None:
        with open(PATH, "rb") as file:
            self._paths = file.read(_number(file))

    def mount(self, read_only: bool, new: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` takes any exception for a missing file, even Ctrl-C's. MicroPython raises that
        one only at a branch or a read of the flash, so this has neither."""
        self._find(path)
        return _FOLDER_OR_FILE[path.endswith(".mpy")]

    def open(self, path: str, mode: str) -> BinaryIO:
        """A module says where it ends, so its reader never runs on into the next."""
        file = open(PATH, "rb")  # noqa: SIM115
        file.seek(4 + len(self._paths) + self._find(path))
        file.seek(_number(file))
        return file

    def _find(self, path: str) -> int:
        return self._paths.index(crc32(path.encode()).to_bytes(4, "big"))


def _number(file: BinaryIO) -> int:
    return int.from_bytes(file.read(4), "big")


def mount() -> bool:
    """False if the modules were installed as files of their own."""
    import vfs

    try:
        vfs.mount(Archive(), FOLDER)
    except OSError as error:
        return error.errno == errno.EPERM  # it is mounted already, as after a crash
    return True
