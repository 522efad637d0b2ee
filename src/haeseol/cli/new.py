"""`haeseol new`: a draft's page and folder."""

import datetime
import unicodedata
from contextlib import suppress
from pathlib import Path

import yaml

from haeseol.cli.files import create, refuse_existing, shown
from haeseol.cli.hub import Imported, import_from
from haeseol.cli.ids import parse_id
from haeseol.cli.scaffold import fill
from haeseol.judge.languages import language_of
from haeseol.problem.fault import Refusal
from haeseol.problem.page import PROBLEM_ID, find_root, page_uri
from haeseol.problem.techniques import load_techniques


def start_write_up(problem: str | None, title: str | None, origin: Path | None) -> int:
    root = find_root(Path.cwd())
    imported = import_from(origin) if origin else Imported({"solution.py": fill("solution.py")})
    problem = parse_id(problem) if problem else imported.id
    if not PROBLEM_ID.fullmatch(problem):
        raise Refusal(
            origin or "docs/problems", 1, "문제 ID가 필요합니다. `boj/2178`처럼 적으세요."
        )
    page, folder = root / "docs" / page_uri(problem), root / "snippets" / problem
    refuse_existing(page, folder)
    title = " ".join(unicodedata.normalize("NFC", title or imported.title).split())
    if not title:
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
        front=yaml.safe_dump(
            front, allow_unicode=True, sort_keys=False, default_flow_style=None, width=10_000
        ),
        programs={name: language_of(name) for name in imported.programs},
    )
    create({folder / name: code for name, code in imported.programs.items()} | {page: text})
    code = shown(folder / next(iter(imported.programs)))
    print(fill("next-steps.txt", id=problem, page=shown(page), code=code, own=bool(origin)), end="")
    return 0
