"""Large values that are seldom read. A build holds some for each page of the site."""

import pickle
import zlib
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Packed(Generic[T]):
    data: bytes

    def open(self) -> T:
        value: T = pickle.loads(zlib.decompress(self.data))
        return value


def pack(value: T) -> Packed[T]:
    return Packed(zlib.compress(pickle.dumps(value), 1))
