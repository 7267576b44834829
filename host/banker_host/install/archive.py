"""Putting the stock install's modules into the one file that `banker.archive` reads."""

import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from banker.archive import FOLDER, PATH
from banker_host.install import all_names

_PACKAGE = "banker"
_MOUNTING = {"banker/__init__.mpy", "banker/archive.mpy"}  # so these stay outside
_ENTRY = 7


def packed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A firmware that has no `banker.archive` stays as it is."""
    rest = dict(files)
    if not _MOUNTING.issubset(files):
        return rest
    modules = {path: rest.pop(path) for path in files if _goes_in(path)}
    moved = {path: FOLDER + path.removeprefix(_PACKAGE) for path in modules}
    modules[all_names.PATH] = all_names.with_paths(modules[all_names.PATH], moved)
    return rest | {PATH: _joined(modules)}


def _goes_in(path: str) -> bool:
    return path.endswith(".mpy") and path not in _MOUNTING


def _joined(modules: Mapping[str, bytes]) -> bytes:
    folders = {str(folder) for path in modules for folder in PurePosixPath(path).parents}
    starts = dict.fromkeys(sorted(folders - {".", _PACKAGE}), 0)
    length = _ENTRY * (len(starts) + len(modules))
    start = 2 + length
    for path, module in modules.items():
        starts[path] = start
        start += len(module)
    index = b"".join(_key(path) + start.to_bytes(3, "big") for path, start in starts.items())
    return b"".join([length.to_bytes(2, "big"), index, *modules.values()])


def _key(path: str) -> bytes:
    return zlib.crc32(path.removeprefix(_PACKAGE).encode()).to_bytes(4, "big")
