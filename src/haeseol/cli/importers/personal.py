"""The lines of a program that say who wrote it, which its owner may not mean to publish."""

import re
from pathlib import Path

from haeseol.base.faults import Fault, excerpt

_SIGNS = {
    "이메일 주소": r"[\w.+-]@[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}\b(?![(\[])",
    "전화번호": r"\b01[016789][-.]\d{3,4}[-.]\d{4}\b",
    "이름": (
        r"@author\b|__author__|\b(created|written|coded|made|solved) by\b|\bcopyright\b|©"
        r"|^\W*(authors?|작성자|작성인|만든 ?이|제출자|성명|학번)\s*[:：]"
        r"|^\s*(#|//|/?\*|--)\W*(name|이름)\s*[:：]"
    ),
    "계정 이름이 든 경로": r"(?<![\w.])([a-z]:)?[/\\]+(users|home)[/\\]+\w",
}


def personal_lines(path: Path | str, code: str) -> list[Fault]:
    found = []
    for number, line in enumerate(code.split("\n"), 1):
        kinds = [kind for kind, sign in _SIGNS.items() if re.search(sign, line, re.IGNORECASE)]
        if kinds:
            found.append(Fault(str(path), number, f"{', '.join(kinds)}: {excerpt(line.strip())}"))
    return found
