"""Any number of distinct write-ups, made from this repository's own.

Every paragraph, title and function of a copy differs from the other copies', so that nothing
rendered, indexed or run for one page can stand in for another's.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from random import Random

from haeseol.base.files import walk
from haeseol.content.kinds import POST, WRITE_UP
from haeseol.content.page import Page, load_pages

REPOSITORY = Path(__file__).parents[1]
FIRST_NUMBER = 100_000
# What a benchmark replaces to make an edit. It stands in each page and each Python solution.
MARK = "고칠자리"

_SYLLABLES = "가나다라마바사아자차카타파하거너더러머버서어저고노도로모보소오조구누두루무부수우주"
_COMPUTED = re.compile(r"(?ms)^/// (?:figure|mistake) \|.*?\n(.*?)^///\n")
_COMPILED_TAB = re.compile(r'(?m)^=== "(?:C\+\+|Java|JavaScript)"\n(?:\n|    .*\n)*')
_OTHER_FILE = re.compile(r'(?m)^ *```\w+.*\n *--8<-- "\w+/\d+/(?!solution|cases).*\n *```\n')


class Pages(Enum):
    REAL = auto()  # as this site has them, with a post for every ten
    PYTHON = auto()  # without the programs in other languages
    PLAIN = auto()  # nor figures, mistakes and oracles, which only haeseol can fill


def write_ups(count: int, pages: Pages) -> Iterator[tuple[str, str]]:
    """A site's files by path."""
    published = [page for page in load_pages(REPOSITORY) if page.is_public]
    models, posts = ([page for page in published if page.kind == k] for k in (WRITE_UP, POST))
    yield "docs/index.md", "# 해설\n"
    yield "docs/problems/index.md", "# 문제\n"
    for index in range(count):
        yield from _copy(models[index % len(models)], FIRST_NUMBER + index, pages)
    if pages is Pages.PLAIN or count < len(models):  # a post may borrow from any of them
        return
    copies = {m.id: f"{m.source.key}/{FIRST_NUMBER + n}" for n, m in enumerate(models)}
    for index in range(count // 10):
        model = posts[index % len(posts)]
        text = _reworded(model, model.text, Random(index)).replace("../index.md", "../../index.md")
        text = re.sub(r'(?<=--8<-- ")\w+/\d+|(?<=\| )\w+/\d+(?=:)', lambda m: copies[m[0]], text)
        yield f"docs/blog/posts/post-{index}.md", text


def this_site() -> Iterator[tuple[str, bytes]]:
    for folder in "docs", "snippets":
        for name in walk(REPOSITORY / folder):
            yield f"{folder}/{name}", (REPOSITORY / folder / name).read_bytes()


def _word(rng: Random) -> str:
    return "".join(rng.choices(_SYLLABLES, k=3))


def _reworded(model: Page, text: str, rng: Random) -> str:
    text = re.sub(r"(?m)^(requires|pypy|series): .*\n", "", text)
    text = re.sub(r"(?m)^title: .*", f"title: {_word(rng)} {model.meta.title}", text, count=1)
    text = re.sub(r"\]\((?!#|http)[^)\n]*\.(?:md|ipynb)[^)\n]*\)", "](../index.md)", text)
    text = re.sub(r"(?m)다\.$", lambda _: f"다. {_word(rng)}.", text)
    return f"{text}\n{MARK}\n"


def _copy(model: Page, number: int, pages: Pages) -> Iterator[tuple[str, str]]:
    problem = f"{model.source.key}/{number}"
    rng, text = Random(problem), model.text
    if pages is not Pages.REAL:
        text = _COMPILED_TAB.sub("", text)
        for name in re.findall(r"/// mistake \| (\w+\.(?:java|cpp|js))", text):
            text = re.sub(rf"(?ms)^/// mistake \| {name}\n(.*?)^///\n", r"\1", text)
    if pages is Pages.PLAIN:
        text = _OTHER_FILE.sub("", _COMPUTED.sub(r"\1", text))
    text = _reworded(model, text.replace(f'"{model.id}/', f'"{problem}/'), rng)
    yield f"docs/problems/{problem}.md", text

    for name in walk(model.folder):
        source, path = (model.folder / name).read_text("utf-8"), f"snippets/{problem}/{name}"
        imported = re.search(rf"(from|import) .*\b{re.escape(Path(name).stem)}\b", text)
        if name.startswith("cases/"):
            yield path, source
        elif not name.endswith(".py"):
            if pages is Pages.REAL:
                yield path, f"{source}// {_word(rng)} {number}\n"
        elif pages is not Pages.PLAIN or imported or name.startswith(("solution", "checker")):
            source = re.sub(
                r"(?m)^(def .*:|\) -> .*:)$", lambda m: f"{m[0]}  # {_word(rng)}", source
            )
            yield path, f"{source}# {MARK}\n"
