"""The data that comes with the firmware: texts, editions and decks."""

from __future__ import annotations

import errno
import io
from typing import TYPE_CHECKING

import banker

if TYPE_CHECKING:
    from typing import BinaryIO

try:
    # Only our image has this module, which its build writes.
    from banker_data import FILES  # type: ignore[import-not-found]
except ImportError:
    FILES = None

_PACKAGE = banker.__file__[: banker.__file__.rfind("__init__.")]


def open_data(path: str) -> BinaryIO:
    """A file by its path in the package, such as `games/city/edition.json`."""
    if FILES is None:
        return open(_PACKAGE + path, "rb")
    if path not in FILES:
        raise OSError(errno.ENOENT)
    file = io.BytesIO(FILES[path])  # which reads from flash, and copies nothing
    if path.endswith(".json"):
        from deflate import DeflateIO

        return io.BytesIO(DeflateIO(file).read())
    return file
