"""`haeseol new`: a draft's page and folder."""

import datetime
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

import yaml

from haeseol.base.faults import Refusal
from haeseol.cli.files import create, display_path, refuse_existing
from haeseol.cli.hub import Imported, import_from
from haeseol.cli.ids import parse_id
from haeseol.cli.scaffold import fill
from haeseol.cli.signatures import read_signature
from haeseol.content.interfaces.signature import UNKNOWN
from haeseol.content.kinds import PROBLEM_ID, page_uri
from haeseol.content.languages import language_of
from haeseol.content.page import find_root
from haeseol.content.sources import source_of
from haeseol.content.techniques import load_techniques

_READS = re.compile(r"\binput\(|stdin|System\.in|\bcin\b|scanf|open\(0")


def start_write_up(problem: str | None, title: str | None, origin: Path | None) -> int:
    root = find_root(Path.cwd())
    imported = import_from(origin) if origin else Imported({})
    problem = parse_id(problem) if problem else imported.id
    if not PROBLEM_ID.fullmatch(problem):
        raise Refusal(
            origin or "docs/problems", 1, "문제 ID가 필요합니다. `boj/2178`처럼 적으세요."
        )
    page, folder = root / "docs" / page_uri(problem), root / "snippets" / problem
    refuse_existing(page, folder)
    source = source_of(problem)
    programs = imported.programs or {
        "solution.py": fill("solution.py", is_function=source.functions)
    }
    signatures = [
        read_signature(code, language, source.in_class)
        for name, code in programs.items()
        if (language := language_of(name))
        and not source.states_limits
        and (source.functions or not _READS.search(code))
    ]
    signature = min(filter(None, signatures), key=lambda text: text.count(UNKNOWN), default="")
    # A function problem's own code is enough to start from; `check` asks for the title later.
    title = " ".join(unicodedata.normalize("NFC", title or imported.title).split())
    if not title and not (origin and signature):
        raise Refusal(page, 1, '제목이 필요합니다. `--title "미로 탐색"`처럼 적으세요.')

    known, tags = load_techniques(root), []
    for tag in imported.tags:
        with suppress(ValueError):  # looks like a typo: keep it, and `check` will ask
            tag = known.name_of(tag)
        tags.append(tag)
    front = {
        "title": title,
        "date": datetime.date.today(),
        **({"tier": str(imported.tier)} if imported.tier else {}),
        "tags": list(dict.fromkeys(tags)),
    }
    text = fill(
        "page.md",
        id=problem,
        signature=signature,
        source=source,
        front=yaml.safe_dump(
            front, allow_unicode=True, sort_keys=False, default_flow_style=None, width=10_000
        ),
        programs={name: language_of(name) for name in programs},
    )
    create({folder / name: code for name, code in programs.items()} | {page: text})
    code = display_path(folder / next(iter(programs)))
    print(
        fill(
            "next-steps.txt",
            id=problem,
            page=display_path(page),
            code=code,
            own=bool(origin),
            untyped=UNKNOWN in signature,
        ),
        end="",
    )
    return 0
