"""The stored cases of a folder: pairs of `cases/NAME.in` and `cases/NAME.out`."""

import re
import unicodedata
from pathlib import Path

from haeseol.base.faults import Fault, Refusal
from haeseol.base.files import read_text, walk
from haeseol.base.text import clean_case
from haeseol.content.spec import Case


def load_cases(folder: Path) -> tuple[list[Case], list[Fault]]:
    place = folder / "cases"
    texts, faults = {}, []
    for stored in walk(place):
        name, path = unicodedata.normalize("NFC", stored), place / stored
        try:
            if name.endswith((".in", ".out")):
                texts[name] = clean_case(read_text(path))
            elif not name.endswith(".md"):
                raise Refusal(path, 1, "케이스 파일의 이름은 `.in`이나 `.out`으로 끝내세요.")
        except Refusal as refusal:
            faults.append(refusal.fault)

    cases = []
    for name in sorted(texts, key=_case_order):
        stem, suffix = name.rsplit(".", 1)
        twin = f"{stem}.{'out' if suffix == 'in' else 'in'}"
        if twin in texts and suffix == "in":
            cases.append(Case(stem, texts[name], texts[twin]))
        elif twin not in texts and not (place / twin).exists():
            message = f"짝이 되는 `{twin}` 파일이 없습니다. 만들거나 이 파일을 지우세요."
            faults.append(Fault(str(place / name), 1, message))
    return cases, faults


def _case_order(name: str) -> tuple[bool, str]:
    """Samples first, and sample-2 before sample-10."""
    return not name.startswith("sample"), re.sub(r"\d+", lambda m: m[0].zfill(9), name)
