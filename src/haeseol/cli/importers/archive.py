"""`haeseol import`: every problem folder of an archive becomes a record."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.progress import track

from haeseol.base.faults import Refusal
from haeseol.base.files import is_litter, read_code, walk
from haeseol.cli.files import create, display_path
from haeseol.cli.front_matter import front_matter, known_tags
from haeseol.cli.importers.hub import Solved, code_files, describe, read_program, solution_names
from haeseol.cli.signatures import signature_among
from haeseol.content.kinds import RECORD, page_uri
from haeseol.content.page import find_page, find_root
from haeseol.content.techniques import Techniques, load_techniques
from haeseol.site.history import last_changed


@dataclass
class Found:
    """What all the folders of one problem hold."""

    facts: list[Solved] = field(default_factory=list)
    programs: list[tuple[str, str]] = field(default_factory=list)
    committed: list[str] = field(default_factory=list)


def import_archive(path: Path) -> int:
    root = find_root(Path.cwd())
    if not path.is_dir():
        raise Refusal(path, 1, "폴더가 없습니다. 백준허브가 풀이를 저장한 폴더를 적으세요.")
    left: dict[str, list[str]] = defaultdict(list)
    problems = _gather(path, left)
    if not problems and not left:
        raise Refusal(
            path, 1, "문제 폴더를 찾지 못했습니다. `1000. A+B` 꼴의 폴더가 든 곳을 적으세요."
        )
    techniques, counts = load_techniques(root), Counter[str]()
    console = Console(stderr=True)
    for done, problem in enumerate(
        track(problems, "가져오는 중", console=console, disable=not console.is_terminal), 1
    ):
        counts[_add(root, problem, problems[problem], techniques)] += 1
        if done % 500 == 0 and not console.is_terminal:
            console.print(f"{done}/{len(problems)}", highlight=False)
    print(f"문제 {len(problems):,}개를 찾았습니다.")
    for outcome, count in counts.most_common():
        print(f"  {outcome}: {count:,}개")
    for reason, places in left.items():
        print(
            f"  가져오지 않음, {reason}: {len(places):,}개",
            *(f"    {p}" for p in places[:10]),
            sep="\n",
        )
    print("기록은 이대로 공개됩니다. 미리 보기: mkdocs serve")
    return 0


def _folders(path: Path) -> Iterator[Path]:
    for folder, inner, files in os.walk(path):
        inner[:] = sorted(name for name in inner if not is_litter(name))
        if files:
            yield Path(folder)


def _gather(path: Path, left: dict[str, list[str]]) -> dict[str, Found]:
    problems: dict[str, Found] = defaultdict(Found)
    committed = last_changed(path, ".")
    for folder in _folders(path):
        place = " ".join(display_path(folder).split())
        try:
            solved, files = describe(folder), code_files(folder)
        except Refusal as refusal:
            left["읽을 수 없는 README"].append(str(refusal.fault))
            continue
        if not solved or not solved.id:
            reason = "출처를 알 수 없음" if solved else "문제 폴더가 아님"
            left[reason] += [place] * bool(files)
            continue
        programs = []
        for file in files:
            try:
                programs.append(read_program(file))
            except Refusal as refusal:
                left["읽을 수 없는 파일"].append(str(refusal.fault))
        if not (programs := [program for program in programs if program[1].strip()]):
            left["코드가 없음"].append(place)
            continue
        found = problems[solved.id]
        found.facts.append(solved)
        found.programs += programs
        found.committed += filter(
            None, (committed.get(f.relative_to(path).as_posix()) for f in files)
        )
    for reason in [reason for reason in left if not left[reason]]:
        del left[reason]
    return problems


def _add(root: Path, problem: str, found: Found, techniques: Techniques) -> str:
    """Adds what is new, and says which kind of case this was."""
    folder, path = root / "snippets" / problem, root / "docs" / page_uri(problem)
    page = find_page(root, problem)
    if (page.kind != RECORD) if page else (path.exists() or folder.exists()):
        return "이미 해설이 있어 그대로 둠"
    have = [name for name in walk(folder) if name.startswith("solution")]
    known = {read_code(folder / name) for name in have}
    distinct = list(dict.fromkeys(found.programs))
    # A file that matches none was edited here, and still stands for one of its language.
    room = Counter(suffix for suffix, _ in distinct) - Counter(Path(name).suffix for name in have)
    new: list[tuple[str, str]] = []
    for suffix, code in reversed(distinct):
        if code not in known and room[suffix] > 0:
            room[suffix] -= 1
            new.insert(0, (suffix, code))
    names = solution_names([suffix for suffix, _ in new], frozenset(have))
    programs = {name: code for name, (_, code) in zip(names, new, strict=True)}
    files = {folder / name: code for name, code in programs.items()}
    if page:
        create(files)
        return "새 풀이를 더함" if files else "이미 가져옴"
    facts = sorted(found.facts, key=lambda each: not each.date)  # the later layouts say more
    dates = [str(each.date) for each in facts if each.date] or found.committed
    front = {
        "title": facts[0].title,
        "record": True,
        "date": min(dates, default=""),
        "tier": next((str(each.tier) for each in facts if each.tier), ""),
        "tags": known_tags((tag for each in facts for tag in each.tags), techniques),
        "source_url": next((each.url for each in facts if each.url), ""),
        "signature": signature_among(problem, programs),
    }
    create(files | {path: front_matter(front)})
    return "새 기록"
