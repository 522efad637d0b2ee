"""The class files in a JDK's `lib/modules`, which is in the JDK's own jimage format."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

_HEADER = struct.Struct("<7I")
_MAGIC = 0xCAFEDADA
# The attributes of a location. The first four are places in the table of strings.
_MODULE, _PARENT, _BASE, _EXTENSION, _OFFSET, _COMPRESSED_SIZE, _SIZE = range(1, 8)


@dataclass(frozen=True)
class Entry:
    module: str
    name: str  # as java/util/Map$Entry
    data: bytes


def class_files(image: bytes) -> Iterator[Entry]:
    magic, _, _, _, count, locations_size, strings_size = _HEADER.unpack_from(image)
    assert magic == _MAGIC
    offsets = _HEADER.size + 4 * count  # after the table for hashing
    locations = offsets + 4 * count
    strings = locations + locations_size
    contents = strings + strings_size

    def text(place: int) -> str:
        return image[strings + place : image.index(0, strings + place)].decode()

    for offset in struct.unpack_from(f"<{count}I", image, offsets):
        found = _location(image, locations + offset)
        if text(found[_EXTENSION]) == "class":
            assert not found[_COMPRESSED_SIZE]
            name = f"{text(found[_PARENT])}/{text(found[_BASE])}".lstrip("/")
            start = contents + found[_OFFSET]
            yield Entry(text(found[_MODULE]), name, image[start : start + found[_SIZE]])


def _location(image: bytes, at: int) -> list[int]:
    """Each attribute is a byte with its kind and length, and then its value."""
    values = [0] * 8
    while kind := image[at] >> 3:
        end = at + 2 + (image[at] & 7)
        values[kind] = int.from_bytes(image[at + 1 : end])
        at = end
    return values
