"""On stock MicroPython the modules lie in one file, which is mounted so that `import` finds them.

Littlefs gives every file 4 KB at least. As files of their own, the modules would take most of the
flash, and leave room for only a few games. `install/archive.py` writes the file.
"""

from __future__ import annotations

import errno
from binascii import crc32
from io import IOBase
from typing import TYPE_CHECKING

from micropython import const

if TYPE_CHECKING:
    from typing import BinaryIO

PATH = "banker/modules.bin"
FOLDER = "/b"  # short, because the heap keeps each module's path for good
_FOLDER_OR_FILE = ((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0), (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_GET_BUFFER_SIZE = const(11)  # MicroPython's request to a stream
_BUFFER_SIZE = const(128)

# An open file takes 1,148 bytes in one piece, so a module shares it with all that it imports.
_file: BinaryIO | None = None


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

    def open(self, path: str, mode: str) -> _Reader:
        """A module says where it ends, so its reader never runs on into the next."""
        global _file
        file = _file = _file or open(PATH, "rb")  # noqa: SIM115
        file.seek(4 + len(self._paths) + self._find(path))
        file.seek(_number(file))
        return _Reader(file)

    def _find(self, path: str) -> int:
        return self._paths.index(crc32(path.encode()).to_bytes(4, "big"))


class _Reader(IOBase):
    """The file, but `import` cannot close it. Each module is read whole before it runs."""

    def __init__(self, file: BinaryIO) -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _BUFFER_SIZE if request == _GET_BUFFER_SIZE else 0


def close() -> None:
    """For when the outermost import has ended."""
    global _file
    if _file:
        _file.close()
        _file = None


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
