"""A problem's id, from whatever people have at hand: the id, a number, a URL or a path."""

import re
from pathlib import Path

from haeseol.base.faults import Refusal, suggest
from haeseol.base.files import walk
from haeseol.cli.changes import finish_interrupted
from haeseol.content.config import find_root
from haeseol.content.kinds import PROBLEM_ID, page_uri
from haeseol.content.page import Page, load_page
from haeseol.content.sources import id_from_url


def parse_id(text: str) -> str:
    if match := re.fullmatch(r"([0-9]+)번?", text):
        return f"boj/{match[1]}"
    if found := id_from_url(text):
        return found
    bare = _without_folders(text)
    if PROBLEM_ID.fullmatch(bare) or re.fullmatch(r"topics/[-\w]+", bare):
        return bare
    raise Refusal(
        text,
        1,
        "문제 ID가 아닙니다. `boj/1074`나 `own/my-problem`처럼 영문자와 숫자로 된 `출처/번호`, "
        "또는 백준 번호나 문제의 주소를 적으세요.",
    )


def _without_folders(path: str) -> str:
    """boj/1074, from its page's path or its folder's."""
    path = path.replace("\\", "/").removeprefix("./").removesuffix("/").removesuffix(".md")
    return re.sub(r"^(snippets|docs/problems|docs)/", "", path)


def page_named(text: str) -> Page:
    """The page of the current site that a command's argument names."""
    root = find_root(Path.cwd())
    finish_interrupted(root)
    notebook = re.fullmatch(r"(?:docs/)?(notebooks/[-\w/]+)(?:\.ipynb)?", text)
    if notebook and (root / "docs" / f"{notebook[1]}.ipynb").is_file():
        return load_page(root, f"{notebook[1]}.ipynb")
    problem = parse_id(text)
    if not (root / "docs" / page_uri(problem)).is_file():
        known = [uri.removesuffix(".md") for uri in walk(root / "docs/problems") if "/" in uri]
        message = f"`{problem}` 해설이 없습니다. {suggest(problem, known)}"
        raise Refusal(f"docs/{page_uri(problem)}", 1, message)
    return load_page(root, page_uri(problem))
