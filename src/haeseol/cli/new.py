"""`haeseol new`: a draft write-up, from nothing, a program, an archive's folder, a post or a record."""

import datetime
import re
import unicodedata
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import walk
from haeseol.cli.files import create, display_path, refuse_existing
from haeseol.cli.front_matter import entries, known_tags
from haeseol.cli.ids import parse_id
from haeseol.cli.importers.hub import Solved, code_files, describe, read_program, solution_names
from haeseol.cli.importers.posts import read_post, take_code
from haeseol.cli.scaffold import fill
from haeseol.cli.signatures import signature_among
from haeseol.content.interfaces.signature import UNKNOWN
from haeseol.content.kinds import MARKDOWN_SUFFIXES, PROBLEM_ID, RECORD, page_uri
from haeseol.content.languages import SUFFIXES, language_of
from haeseol.content.meta import body_start
from haeseol.content.page import Page, find_page, find_root
from haeseol.content.sources import source_of
from haeseol.content.techniques import Techniques, load_techniques


def start_write_up(problem: str | None, title: str | None, origin: Path | None) -> int:
    root = find_root(Path.cwd())
    solved = (describe(origin) if origin and origin.is_dir() else None) or Solved()
    fallback = (
        re.match(r"\d+", origin.resolve().name)
        if origin and solved.title and not solved.url
        else None
    )
    problem = (
        parse_id(problem) if problem else solved.id or (f"boj/{fallback[0]}" if fallback else "")
    )
    if not PROBLEM_ID.fullmatch(problem):
        raise Refusal(
            origin or "docs/problems", 1, "문제 ID가 필요합니다. `boj/2178`처럼 적으세요."
        )
    if not origin and (record := find_page(root, problem)) and record.kind == RECORD:
        return _promote(record, title)
    page, folder = root / "docs" / page_uri(problem), root / "snippets" / problem
    refuse_existing(page, folder)
    source, techniques = source_of(problem), load_techniques(root)
    front: dict[str, object] = {"title": solved.title, "date": solved.date or datetime.date.today()}
    front |= {"tier": str(solved.tier)} if solved.tier else {}
    front |= {"source_url": solved.url} if solved.url else {}
    front["tags"] = known_tags(solved.tags, techniques)
    body, images, limits = "", {}, ("", "")
    if origin and origin.suffix.lower() in MARKDOWN_SUFFIXES:
        post = read_post(origin, page.stem)
        take_code(post, problem)
        if not post.programs:
            message = "온전한 풀이가 든 코드 블록이 없습니다. 풀이가 없는 글은 `haeseol post`로 가져오세요."
            raise Refusal(origin, 1, message)
        programs, body, images, limits = (
            post.programs,
            post.body,
            post.images,
            _stated_limits(post.body),
        )
        front["title"] = _bare_title(post.title, page.stem) or origin.stem
        front["date"] = post.meta.date or front["date"]
        front["tags"] = known_tags(post.meta.tags, techniques) or _tags_in(
            post.title + post.body, techniques
        )
    else:
        programs = (
            _programs(origin)
            if origin
            else {"solution.py": fill("solution.py", is_function=source.functions)}
        )
    signature = signature_among(problem, programs)
    front["title"] = " ".join(unicodedata.normalize("NFC", title or str(front["title"])).split())
    if not front["title"] and not (
        origin and signature
    ):  # a function's own code is enough to start from
        raise Refusal(page, 1, '제목이 필요합니다. `--title "미로 탐색"`처럼 적으세요.')
    head = fill("front", front=entries(front), signature=signature, source=source, limits=limits)
    text = head + (
        f"\n## 예제\n\n/// samples\n///\n\n{body}" if body else _skeleton(problem, list(programs))
    )
    create(
        {folder / name: code for name, code in programs.items()}
        | {page.with_suffix("") / name: data for name, data in images.items()}
        | {page: text}
    )
    code = display_path(folder / next(iter(programs)))
    steps = {"own": bool(origin), "written": bool(body), "untyped": UNKNOWN in signature}
    print(fill("next-steps.txt", id=problem, page=display_path(page), code=code, **steps), end="")
    return 0


def _skeleton(problem: str, names: list[str]) -> str:
    return fill("page.md", id=problem, programs={name: language_of(name) for name in names})


def _programs(origin: Path) -> dict[str, str]:
    read = [read_program(path) for path in (code_files(origin) if origin.is_dir() else [origin])]
    if not (runnable := [(suffix, code) for suffix, code in read if language_of(f"a{suffix}")]):
        raise Refusal(
            origin,
            1,
            f"가져올 풀이가 없습니다. {SUFFIXES} 파일이나 그것이 든 문제 폴더를 적으세요. "
            "다른 언어의 풀이는 `haeseol import`로 기록할 수 있습니다.",
        )
    return dict(
        zip(solution_names([s for s, _ in runnable]), (code for _, code in runnable), strict=True)
    )


def _bare_title(title: str, number: str) -> str:
    """미로 탐색, from `[백준/Python] 2178번: 미로 탐색 (파이썬)`."""
    around = r"\[[^\]]*\]|\((?:파이썬|자바|[-\w+# ]*[A-Za-z][+#]*)\)"
    around += rf"|백준|BOJ|프로그래머스|\b{re.escape(number)}(번|\b)"
    around += r"|[-|/:]\s*(?:파이썬|자바|python|java|c\+\+)\s*(?:풀이)?\s*$"
    return re.sub(around, " ", title, flags=re.I).strip(" -:.|,") or title


def _stated_limits(body: str) -> tuple[str, str]:
    seconds = re.search(r"(?s)시간\s*제한.{0,200}?([\d.]+)\s*초", body)
    megabytes = re.search(r"(?s)메모리\s*제한.{0,200}?(\d+)\s*MB", body)
    guess = "  # 글에 없어 어림한 값이다. 원문의 값으로 고친다."
    return seconds[1] if seconds else f"2{guess}", megabytes[1] if megabytes else f"256{guess}"


def _tags_in(text: str, techniques: Techniques) -> list[str]:
    """The two techniques that the text names most."""
    counts = {
        name: sum(
            len(re.findall(rf"(?i)(?<![\w]){re.escape(word)}(?![a-z])", text))
            for word in [name, *others]
        )
        for name, others in techniques.aliases.items()
    }
    return [
        name for name in sorted(counts, key=lambda name: -counts[name])[:2] if counts[name]
    ] or ["구현"]


def _promote(record: Page, title: str | None) -> int:
    """The record's front matter and notes stay, and a draft's sections are added."""
    start = body_start(record.text)
    kept = re.sub(r"(?mi)^(record:.*|---|\.\.\.)\s*\n", "", record.text[:start])
    missing = {"date": datetime.date.today(), "tags": []}
    kept += entries({key: value for key, value in missing.items() if key not in record.meta.lines})
    kept = re.sub(r"(?mi)^draft:.*\n", "", kept)
    if title := " ".join(unicodedata.normalize("NFC", title or "").split()):
        kept = entries({"title": title}) + re.sub(r"(?m)^title:.*\n(?:[ \t].*\n)*", "", kept)
    asks_limits = not record.meta.signature and "time_limit" not in record.meta.lines
    head = fill(
        "front",
        front=kept,
        signature="",
        source=record.source,
        limits=("", "") if asks_limits else (),
    )
    names = [name for name in walk(record.folder) if name.startswith("solution")]
    runnable = [name for name in names if language_of(name)]
    if not runnable:
        raise Refusal(
            record.path, 1, f"실행할 수 있는 풀이가 없습니다. {SUFFIXES} 풀이를 먼저 더하세요."
        )
    # A write-up's solutions all run.
    renamed = {name: record.folder / f"untested-{name}" for name in names if name not in runnable}
    refuse_existing(*renamed.values())
    record.path.write_text(
        head + record.text[start:] + _skeleton(record.id, runnable), "utf-8", newline="\n"
    )
    for name, kept_as in renamed.items():
        (record.folder / name).rename(kept_as)
        print(f"실행할 수 없는 언어여서 이름을 바꾸어 두었습니다: {display_path(kept_as)}")
    code = display_path(record.folder / runnable[0])
    steps = {"own": True, "written": False, "untyped": UNKNOWN in record.meta.signature}
    print(
        fill("next-steps.txt", id=record.id, page=display_path(record.path), code=code, **steps),
        end="",
    )
    print("초안인 동안에는 이 문제가 사이트에 나오지 않습니다.")
    return 0
