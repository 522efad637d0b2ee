"""What `haeseol import` has brought into a site, so that what its owner deletes stays deleted.

A line of the file is a fingerprint of one imported text, a space, and the id of what it went into.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text

LEDGER = "haeseol-imported.txt"

_HEADER = (
    "# haeseol import가 가져온 것의 목록. 여기에 있는 것은 사이트에서 지워도 다시 가져오지 않는다.\n"
    "# 사이트와 함께 커밋한다. 지운 것을 되살리려면 그 ID가 적힌 줄을 모두 지우고 다시 가져온다.\n"
)
_DIGITS = 12  # among 10,000 entries, two agree by chance on one site in five million
_ENTRY = re.compile(rf"([0-9a-f]{{{_DIGITS}}}) (.+)")


class Ledger:
    def __init__(self, root: Path) -> None:
        self.path = root / LEDGER
        self._fingerprints: dict[str, set[str]] = {}
        text = read_text(self.path) if self.path.exists() else ""
        for number, line in enumerate(text.split("\n"), 1):
            if entry := _ENTRY.fullmatch(line.strip()):
                self._fingerprints.setdefault(entry[2], set()).add(entry[1])
            elif line.strip() and not line.startswith("#"):
                message = "가져온 것의 목록에서 이 줄을 읽을 수 없습니다. 되돌리거나 지우세요."
                raise Refusal(self.path, number, message)

    def __contains__(self, key: str) -> bool:
        return key in self._fingerprints

    def has(self, key: str, text: str) -> bool:
        return _fingerprint(text) in self._fingerprints.get(key, ())

    def key_of(self, text: str) -> str | None:
        """What this text went into."""
        wanted = _fingerprint(text)
        return next((key for key, known in self._fingerprints.items() if wanted in known), None)

    def add(self, key: str, texts: Iterable[str]) -> None:
        for text in texts:
            self._fingerprints.setdefault(key, set()).add(_fingerprint(text))

    def text(self) -> str:
        return _HEADER + "".join(
            f"{fingerprint} {key}\n"
            for key in sorted(self._fingerprints)
            for fingerprint in sorted(self._fingerprints[key])
        )


def _fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_DIGITS]
