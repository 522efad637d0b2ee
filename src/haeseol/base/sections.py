"""The named sections of a snippet: `--8<-- [start:name]` to `--8<-- [end:name]`."""

import re
from pathlib import Path

from haeseol.base.faults import Fault

MARKER = re.compile(r"(?<![;-])-+8<-+[ \t]*\[[ \t]*(start|end)[ \t]*:[ \t]*([^\]]*?)[ \t]*\]", re.I)
NAME = re.compile(r"[A-Za-z][-\w]*", re.A)
_ALONE_IN_A_COMMENT = re.compile(r"\s*(#|//)\s*-+8<-+[ \t]+\[\s*(start|end)\b.*\]\s*")


def find_sections(source: str, path: Path) -> tuple[dict[str, range], list[Fault]]:
    """The line numbers between each pair of markers, and the markers that are wrong."""
    sections: dict[str, range] = {}
    opened: dict[str, int] = {}
    faults = []
    for number, line in enumerate(source.split("\n"), 1):
        if "8<" not in line or not (match := MARKER.search(line)):
            continue
        edge, name = match.groups()
        cause = ""
        if not NAME.fullmatch(name):
            cause = "이름은 영문자로 시작하고 영문자, 숫자, `_`, `-`만 쓰세요."
        elif not _ALONE_IN_A_COMMENT.fullmatch(line):
            cause = f"표시는 `# --8<-- [{edge.lower()}:{name}]`처럼 주석 한 줄에 따로 적으세요."
        elif edge == "start" and (name in opened or name in sections):
            cause = "같은 이름이 두 번 나옵니다. 다른 이름을 붙이세요."
        elif edge == "start":
            opened[name] = number
        elif name in opened:
            sections[name] = range(opened.pop(name) + 1, number)
        else:
            cause = f"시작 표시가 없습니다. 앞에 `[start:{name}]`을 넣으세요."
        if cause:
            faults.append(Fault(str(path), number, f"구역 `{name}`: {cause}"))
    faults += [
        Fault(str(path), number, f"구역 `{name}`: 끝 표시가 없습니다. `[end:{name}]`을 넣으세요.")
        for name, number in opened.items()
    ]
    return sections, faults


def without_markers(source: str) -> str:
    return "\n".join(line for line in source.split("\n") if not MARKER.search(line))
