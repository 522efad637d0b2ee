"""A class file cut down to what a compiler reads. Chapter 4 of the JVM specification has its format."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

_UTF8, _LONG, _DOUBLE, _CLASS, _STRING, _MODULE, _PACKAGE = 1, 5, 6, 7, 8, 19, 20
_CONSTANT_SIZES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4}
_CONSTANT_SIZES |= {15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}
_PUBLIC, _PROTECTED, _ANNOTATION, _IS_MODULE = 0x1, 0x4, 0x2000, 0x8000
_JAVA_21 = bytes.fromhex("cafebabe 0000 0041")


@dataclass(frozen=True)
class _Member:
    flags: int
    name: int
    descriptor: int
    attributes: dict[bytes, bytes]


class ClassFile:
    def __init__(self, data: bytes) -> None:
        self._stream = BytesIO(data)
        self._version = self._stream.read(8)
        self._pool = self._constants()
        self._flags, self._this, self._super = self._numbers(3)
        self._interfaces = self._numbers(self._number())
        self._fields, self._methods = self._members(), self._members()
        self._attributes = self._read_attributes()
        self._kept: dict[int, int] = {}  # where each constant is in the stub's pool
        self._new_pool: list[bytes] = []

    @property
    def is_public(self) -> bool:
        return bool(self._flags & _PUBLIC)

    @property
    def is_annotation(self) -> bool:
        return bool(self._flags & _ANNOTATION)

    def supertypes(self) -> list[str]:
        return [self._name(index) for index in (self._super, *self._interfaces) if index]

    def exported_packages(self) -> list[str]:
        """Of a module-info: those that everyone may import."""
        self._stream = BytesIO(self._attributes[b"Module"])
        self._numbers(3)  # its name, flags and version
        self._numbers(3 * self._number())  # what it requires
        packages = []
        for _ in range(self._number()):
            package, _, friends = self._numbers(3)
            if not self._numbers(friends):
                packages.append(self._name(package))
        return packages

    def stub(self, *, hollow: bool) -> bytes:
        """Without code, annotations and hidden members. A hollow one has no members at all."""
        self._kept, self._new_pool = {0: 0}, []
        body = _packed(self._flags, self._keep(self._this), self._keep(self._super))
        body += _packed(len(self._interfaces), *map(self._keep, self._interfaces))
        for members in (self._fields, self._methods):
            shown = [each for each in members if each.flags & (_PUBLIC | _PROTECTED) and not hollow]
            body += _packed(len(shown))
            for member in shown:
                body += _packed(member.flags, *map(self._keep, (member.name, member.descriptor)))
                body += self._kept_attributes(member.attributes)
        body += self._kept_attributes(self._attributes)
        return self._version + _packed(len(self._new_pool) + 1) + b"".join(self._new_pool) + body

    def _kept_attributes(self, attributes: dict[bytes, bytes]) -> bytes:
        kept = []
        for name, data in attributes.items():
            if numbers := self._renumbered(name, data):
                index = self._keep(self._pool.index((_UTF8, name)))
                kept.append(struct.pack(">HI", index, 2 * len(numbers)) + _packed(*numbers))
        return _packed(len(kept)) + b"".join(kept)

    def _renumbered(self, name: bytes, data: bytes) -> list[int]:
        """Nothing for an attribute that is left out."""
        numbers = struct.unpack_from(f">{len(data) // 2}H", data)
        if name in (b"ConstantValue", b"Signature"):
            return [self._keep(numbers[0])]
        if name == b"Exceptions":
            return [numbers[0], *map(self._keep, numbers[1:])]
        if name == b"InnerClasses":
            rows = [numbers[at : at + 4] for at in range(1, len(numbers), 4)]
            rows = [row for row in rows if row[3] & (_PUBLIC | _PROTECTED) or row[0] == self._this]
            return [len(rows), *(n for row in rows for n in (*map(self._keep, row[:3]), row[3]))]
        return []

    def _keep(self, index: int) -> int:
        if index not in self._kept:
            tag, data = self._pool[index]
            if tag == _UTF8:
                data = _packed(len(data)) + data
            elif tag in (_CLASS, _STRING):
                data = _packed(self._keep(int.from_bytes(data)))
            self._new_pool.append(bytes([tag]) + data)
            self._kept[index] = len(self._new_pool)
            if tag in (_LONG, _DOUBLE):
                self._new_pool.append(b"")
        return self._kept[index]

    def _name(self, index: int) -> str:
        tag, data = self._pool[index]
        assert tag in (_CLASS, _MODULE, _PACKAGE)
        return self._pool[int.from_bytes(data)][1].decode()

    def _constants(self) -> list[tuple[int, bytes]]:
        pool, count = [(0, b"")], self._number()
        while len(pool) < count:
            tag = self._stream.read(1)[0]
            size = self._number() if tag == _UTF8 else _CONSTANT_SIZES[tag]
            pool.append((tag, self._stream.read(size)))
            if tag in (_LONG, _DOUBLE):  # each takes two places
                pool.append((0, b""))
        return pool

    def _members(self) -> list[_Member]:
        return [
            _Member(self._number(), self._number(), self._number(), self._read_attributes())
            for _ in range(self._number())
        ]

    def _read_attributes(self) -> dict[bytes, bytes]:
        return {
            self._pool[self._number()][1]: self._stream.read(int.from_bytes(self._stream.read(4)))
            for _ in range(self._number())
        }

    def _number(self) -> int:
        return int.from_bytes(self._stream.read(2))

    def _numbers(self, count: int) -> tuple[int, ...]:
        return struct.unpack(f">{count}H", self._stream.read(2 * count))


def module_info(packages: Sequence[str]) -> bytes:
    """Of a java.base that exports these, since the compiler knows no other module."""
    pool: list[bytes] = []

    def constant(text: str, tag: int = _UTF8) -> int:
        pool.append(bytes([_UTF8]) + _packed(len(text)) + text.encode())
        if tag != _UTF8:
            pool.append(bytes([tag]) + _packed(len(pool)))
        return len(pool)

    # After its name: no flags, no version and nothing required. At the end: no opens or services.
    module = _packed(constant("java.base", _MODULE), 0, 0, 0, len(packages))
    module += b"".join(_packed(constant(package, _PACKAGE), 0, 0) for package in packages)
    module += _packed(0, 0, 0)
    body = _packed(_IS_MODULE, constant("module-info", _CLASS), 0, 0, 0, 0, 1, constant("Module"))
    body += struct.pack(">I", len(module)) + module
    return _JAVA_21 + _packed(len(pool) + 1) + b"".join(pool) + body


def _packed(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}H", *numbers)
