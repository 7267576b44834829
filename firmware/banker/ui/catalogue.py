"""The texts of every language, by key.

They are written as JSON, in `text/LANGUAGE/PART.json`. Parsed, those of one game would take 27 KB
of the chip's heap, so the installer packs them all into one hash table, which stays on flash:

    for each value of a byte, the two bytes that it stands for, or zeros if it stands for itself
    where each bucket starts, and the last ends: 16 bits each, counted in STEPs
    the buckets: 16 bits for the length once expanded, and then the entries

An entry is ENTRY key FIELD part, and then FIELD text for each of LANGUAGES. A key with a dot names
its own part, and leaves that field empty. Bytes that no text uses stand for the commonest pairs,
which saves two fifths of the room.
"""

from __future__ import annotations

from array import array
from binascii import crc32
from typing import TYPE_CHECKING

import micropython

from banker.files import open_data

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

    from banker.ui.source_texts import SourceTexts

# Each under its own name, so that it can be found from any other.
LANGUAGES = (("en", "English"), ("nb", "Norsk"), ("fr", "Français"))
SOURCES = "ui/text/"
PACKED = "ui/texts.bin"
BUCKETS = 1024
STEP = 2
PAIRS_BYTES = 512
ENTRY = b"\x1e"
FIELD = b"\x1f"


def bucket_of(key: bytes) -> int:
    return crc32(key) % BUCKETS


def opening(key: bytes, part: str) -> bytes:
    return b"".join((ENTRY, key, FIELD, part.encode(), FIELD))


@micropython.viper
def _expand(buffer: object, read: int, end: int, pairs: object) -> int:
    """Fill the buffer from the packed bytes at its end. Returns how many bytes that made."""
    text, pair = ptr8(buffer), ptr8(pairs)  # type: ignore[arg-type]
    write = 0
    while read < end:
        at = 2 * text[read]
        if pair[at]:
            text[read] = pair[at + 1]
            read -= 1
            text[read] = pair[at]
        else:
            text[write] = text[read]
            write += 1
            read += 1
    return write


class PackedTexts:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file  # kept open: opening takes ten times as long as a read
        self._pairs = file.read(PAIRS_BYTES)

    def find(self, key: str, parts: Sequence[str], language: int) -> str | None:
        """The key's text in the first of those parts that has it. `language` is an index."""
        name = key.encode()
        bucket = self._bucket(bucket_of(name))
        for part in ("",) if "." in key else parts:
            at = bucket.find(opening(name, part))
            if at >= 0:
                entry = bucket[at : bucket.find(ENTRY, at + 1)]
                if text := entry.split(FIELD)[2 + language]:
                    return text.decode()
        return None

    def _bucket(self, number: int) -> bytearray:
        self._file.seek(PAIRS_BYTES + 2 * number)
        start, end = array("H", self._file.read(4))
        self._file.seek(start * STEP)
        packed = self._file.read((end - start) * STEP)
        length = packed[0] | packed[1] << 8
        bucket = bytearray(length)
        read = length - len(packed) + 2
        bucket[read:] = packed[2:]
        _expand(bucket, read, length, self._pairs)
        return bucket


def open_texts() -> PackedTexts | SourceTexts:
    try:
        return PackedTexts(open_data(PACKED))
    except OSError:
        from banker.ui.source_texts import SourceTexts

        return SourceTexts()
