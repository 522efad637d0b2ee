"""`haeseol new`: a draft write-up, from nothing, a program, an archive's folder, a post or a record."""

import datetime
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from haeseol.base.faults import Fault, Refusal
from haeseol.base.files import read_code, read_text, walk
from haeseol.cli.changes import Changes, changing, refuse_existing
from haeseol.cli.files import display_path
from haeseol.cli.front_matter import entries, known_tags, tidy_title, without_keys
from haeseol.cli.ids import parse_id
from haeseol.cli.importers.fences import take_code
from haeseol.cli.importers.layouts import describe
from haeseol.cli.importers.layouts.place import Solved, own_files, place_of, plain
from haeseol.cli.importers.personal import personal_lines
from haeseol.cli.importers.programs import as_solutions, read_program
from haeseol.cli.importers.solving import POST_SUFFIXES, Solving, post_about, read_solving
from haeseol.cli.importers.stated import bare_title, stated_limits
from haeseol.cli.scaffold import fill
from haeseol.cli.signatures import objections, signature_among
from haeseol.content.config import find_root
from haeseol.content.front_matter import body_start
from haeseol.content.kinds import PROBLEM_ID, RECORD, page_uri
from haeseol.content.page import Page, load_page
from haeseol.content.sources import source_of
from haeseol.content.techniques import load_techniques
from haeseol.content.values import KOREA, today
from haeseol.languages import SUFFIXES, language_of
from haeseol.languages.signature import UNKNOWN

_SAMPLES = "\n## 예제\n\n/// samples\n///\n\n"
_UNSTATED = ("", "")  # limits that the template leaves for the author to fill in


@dataclass(frozen=True)
class _Material:
    """What a draft is made from."""

    solutions: dict[str, str]
    facts: Solved
    body: str = ""
    images: dict[str, Path] = field(default_factory=dict)
    limits: tuple[str, str] = _UNSTATED
    remarks: list[Fault] = field(default_factory=list)  # on the post that it comes from


def start_write_up(problem: str | None, title: str | None, origin: Path | None) -> int:
    root = find_root(Path.cwd())
    problem = parse_id(problem) if problem else ""
    own_post = post_about(root, problem) if problem and not origin else None
    origin = origin or own_post
    is_post = origin and origin.suffix.lower() in POST_SUFFIXES and not origin.is_dir()
    solving = read_solving(root, origin) if origin and is_post else None
    facts = _described(origin) if origin and not solving else None
    problem = problem or (solving.post.problem if solving else _id_of_folder(origin, facts))
    if not PROBLEM_ID.fullmatch(problem):
        message = "문제 ID가 필요합니다. `boj/2178`처럼 적으세요."
        raise Refusal(origin or "docs/problems", 1, message)
    if facts and facts.id not in ("", problem):
        facts = None  # they are another problem's
    title = tidy_title(title or "")
    with changing(root) as changes:
        page = load_page(root, page_uri(problem))
        if page.kind == RECORD and (own_post or not origin):
            next_steps = _promote(changes, page, title, solving)
        else:
            refuse_existing(page.path, page.folder)
            material = _material(problem, origin, solving, facts or Solved())
            if origin:
                _refuse_unsupported(problem, material.solutions, origin)
            next_steps = _create(changes, page, title, material, is_own=bool(origin))
    if own_post:
        print(f"이 글에서 시작합니다. 글은 그대로 둡니다: {display_path(own_post)}")
    print(next_steps, end="")
    return 0


def _described(origin: Path) -> Solved | None:
    if origin.is_dir():
        return describe(place_of(origin))
    if not (program := read_program(origin)):
        return None
    return describe(replace(place_of(origin.parent), stem=plain(origin.stem), code=program.code))


def _id_of_folder(origin: Path | None, facts: Solved | None) -> str:
    if not origin or not facts:
        return ""
    number = re.match(r"\d+", origin.resolve().name)
    if number and not facts.id and not facts.url:
        return parse_id(number[0])  # as if the bare number had been typed
    return facts.id


def _material(
    problem: str, origin: Path | None, solving: Solving | None, facts: Solved
) -> _Material:
    if not origin:
        starter = fill("solution.py", is_function=source_of(problem).functions)
        return _Material({"solution.py": starter}, facts)
    if not solving:
        return _Material(_runnable_programs(origin), facts)
    material = _from_post(problem, solving, present={})
    if not material.solutions:
        message = (
            "온전한 풀이가 든 코드 블록이 없습니다. 풀이가 없는 글은 `haeseol post`로 가져오세요. "
            "이 글 없이 시작하려면 `--from`에 풀이 파일을 적으세요."
        )
        raise Refusal(origin, 1, message)
    return material


def _refuse_unsupported(problem: str, solutions: dict[str, str], origin: Path) -> None:
    """At the line of the author's own file, which may be a post or one of a folder's."""
    for name, line, reason in objections(problem, solutions):
        declaration = solutions[name].split("\n")[line - 1].strip().encode()
        for path in own_files(origin) if origin.is_dir() else [origin]:
            lines = [each.strip() for each in path.read_bytes().splitlines()]
            if declaration in lines:
                raise Refusal(path, lines.index(declaration) + 1, reason)
        raise Refusal(origin, line, reason)


def _from_post(problem: str, solving: Solving, present: Mapping[str, str]) -> _Material:
    post = solving.post
    moved, images, remarks = solving.moved_to(page_uri(problem))
    body, solutions = take_code(moved, problem, present)
    title = bare_title(post.title, problem.partition("/")[2])
    day = post.date
    if isinstance(day, datetime.datetime):
        day = day.astimezone(KOREA).date()
    facts = Solved(title=title, tags=tuple(post.tags), date=day)
    return _Material(solutions, facts, body, images, stated_limits(body), remarks)


def _runnable_programs(origin: Path) -> dict[str, str]:
    files = own_files(origin) if origin.is_dir() else [origin]
    programs = filter(None, map(read_program, files))
    runnable = [program for program in programs if language_of(f"solution{program.suffix}")]
    if not runnable:
        raise Refusal(
            origin,
            1,
            f"가져올 풀이가 없습니다. {SUFFIXES} 파일이나 그것이 든 문제 폴더를 적으세요. "
            "다른 언어의 풀이는 `haeseol import`로 기록할 수 있습니다.",
        )
    return as_solutions(runnable)


def _create(changes: Changes, page: Page, title: str, material: _Material, is_own: bool) -> str:
    """Gives what to tell the author."""
    facts = replace(material.facts, title=title or tidy_title(material.facts.title))
    signature = signature_among(page.id, material.solutions)
    is_own_function = is_own and signature  # its code is enough to start from
    if not facts.title and not is_own_function:
        raise Refusal(page.path, 1, '제목이 필요합니다. `--title "미로 탐색"`처럼 적으세요.')
    front: dict[str, object] = {"title": facts.title, "date": facts.date or today()}
    if facts.tier:
        front["tier"] = str(facts.tier)
    if facts.url:
        front["source_url"] = facts.url
    front["tags"] = known_tags(facts.tags, load_techniques(page.root))
    head = fill("front", front=entries(front), signature=signature, limits=material.limits)
    body = _SAMPLES + material.body if material.body else _skeleton(page, material.solutions)
    personal = []
    for name, code in material.solutions.items():
        changes.create(page.folder / name, code)
        personal += personal_lines(display_path(page.folder / name), code)
    changes.create(page.path, head + body)
    return _bring_pictures(changes, page, material) + _next_steps(
        page,
        solution=next(iter(material.solutions)),
        own=is_own,
        written=bool(material.body),
        untyped=UNKNOWN in signature,
        personal=personal,
    )


def _bring_pictures(changes: Changes, page: Page, material: _Material) -> str:
    """Gives a line for each thing that did not come along."""
    for name, picture in material.images.items():
        changes.copy(picture, page.path.with_suffix("") / name)
    return "".join(f"{remark}\n" for remark in material.remarks)


def _promote(changes: Changes, record: Page, title: str, solving: Solving | None) -> str:
    """The record's front matter and notes stay, and a draft's sections or a post's are added."""
    solutions = [name for name in walk(record.folder) if name.startswith("solution")]
    present = {name: read_code(record.folder / name) for name in solutions if language_of(name)}
    posted = _from_post(record.id, solving, present) if solving else _Material({}, Solved())
    for name, code in posted.solutions.items():
        if code != present.get(name):  # new, or with its sections marked
            changes.replace(record.folder / name, code)
    runnable = list(present | posted.solutions)
    if not runnable:
        message = f"실행할 수 있는 풀이가 없습니다. {SUFFIXES} 풀이를 먼저 더하세요."
        raise Refusal(record.path, 1, message)
    set_aside = []  # since a write-up's solutions all run
    for name in solutions:
        if name not in runnable:
            changes.move(record.folder / name, record.folder / f"untested-{name}")
            set_aside.append(display_path(record.folder / f"untested-{name}"))
    text = read_text(record.path)  # as it was typed, which `record.text` is not
    start = body_start(text)
    head = _draft_head(record, text[:start], title)
    if posted.body:
        unshown = [name for name in present if name not in posted.solutions]
        sections = _SAMPLES + posted.body + "".join(_include(record, name) for name in unshown)
    else:
        sections = _skeleton(record, runnable)
    changes.replace(record.path, head + text[start:] + sections)
    return _bring_pictures(changes, record, posted) + _next_steps(
        record,
        solution=runnable[0],
        own=True,
        untyped=UNKNOWN in record.meta.signature,
        set_aside=set_aside,
        written=bool(posted.body),
        was_record=True,
    )


def _draft_head(record: Page, block: str, title: str) -> str:
    new = {"title": title} if title else {}
    try:
        front = entries(new) + without_keys(block, ["record", "draft", *new])
    except ValueError as error:
        raise Refusal(record.path, 1, str(error)) from None
    required = {"date": today(), "tags": []}
    front += entries({key: required[key] for key in required if key not in record.meta.lines})
    asks_limits = not record.meta.signature and "time_limit" not in record.meta.lines
    limits = _UNSTATED if asks_limits else ()
    return fill("front", front=front, signature="", limits=limits)


def _include(page: Page, name: str) -> str:
    language = language_of(name)
    assert language
    return f'\n```{language.key}\n--8<-- "{page.id}/{name}"\n```\n'


def _skeleton(page: Page, solutions: Iterable[str]) -> str:
    return fill("page.md", id=page.id, programs={name: language_of(name) for name in solutions})


def _next_steps(page: Page, solution: str, **facts: object) -> str:
    code = display_path(page.folder / solution)
    return fill("next-steps.txt", id=page.id, page=display_path(page.path), code=code, **facts)
