"""Putting the stock install's modules into the one file that `banker.archive` reads."""

import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from banker.archive import FOLDER, PATH

_PACKAGE = "banker"
# These two mount the archive.
_OUTSIDE = ("banker/__init__.mpy", "banker/archive.mpy")
_ENTRY = 7


def packed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A firmware that has no `banker.archive` stays as it is."""
    inside = _inside(files)
    if not inside:
        return dict(files)
    folders = {str(folder) for path in inside for folder in PurePosixPath(path).parents} - {"."}
    starts = dict.fromkeys(sorted(folders - {_PACKAGE}), 0)
    length = _ENTRY * (len(starts) + len(inside))
    modules = bytearray()
    for path in inside:
        starts[path] = 2 + length + len(modules)
        modules += files[path]
    index = b"".join(_key(path) + start.to_bytes(3, "big") for path, start in starts.items())
    outside = {path: data for path, data in files.items() if path not in inside}
    return outside | {PATH: length.to_bytes(2, "big") + index + modules}


def import_paths(files: Mapping[str, bytes]) -> list[str]:
    """Where `import` finds each of them once they are packed."""
    inside = _inside(files)
    return [FOLDER + path.removeprefix(_PACKAGE) if path in inside else path for path in files]


def _inside(files: Mapping[str, bytes]) -> list[str]:
    if any(path not in files for path in _OUTSIDE):
        return []
    return [path for path in files if path.endswith(".mpy") and path not in _OUTSIDE]


def _key(path: str) -> bytes:
    return zlib.crc32(path.removeprefix(_PACKAGE).encode()).to_bytes(4, "big")
