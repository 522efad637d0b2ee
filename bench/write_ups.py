"""Any number of distinct write-ups, made from this repository's own.

Every paragraph, title and function of a copy differs from the other copies', so that nothing
rendered, indexed or run for one page can stand in for another's.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from haeseol.base.files import walk
from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import Page, load_pages

REPOSITORY = Path(__file__).parents[1]
FIRST_NUMBER = 100_000
# What a benchmark replaces to make an edit. It stands in each page and each Python solution.
MARK = "고칠자리"

_SYLLABLES = "가나다라마바사아자차카타파하거너더러머버서어저고노도로모보소오조구누두루무부수우주"
_COMPUTED = re.compile(r"(?ms)^/// (?:figure|mistake) \|.*?\n(.*?)^///\n")
_COMPILED_TAB = re.compile(r'(?m)^=== "(?:C\+\+|Java|JavaScript)"\n(?:\n|    .*\n)*')
_OTHER_FILE = re.compile(r'(?m)^ *```\w+.*\n *--8<-- "\w+/\d+/(?!solution|cases).*\n *```\n')


def write_ups(count: int, full: bool) -> Iterator[tuple[str, str]]:
    """A site's files by path. Unless `full`, without the blocks that only haeseol could fill."""
    models = [page for page in load_pages(REPOSITORY) if page.kind == WRITE_UP]
    models = [page for page in models if not page.meta.draft]
    yield "docs/index.md", "# 해설\n"
    yield "docs/problems/index.md", "# 문제\n"
    for index in range(count):
        yield from _copy(models[index % len(models)], FIRST_NUMBER + index, full)


def _copy(model: Page, number: int, full: bool) -> Iterator[tuple[str, str]]:
    problem = f"{model.source.key}/{number}"
    rng = Random(problem)

    def word() -> str:
        return "".join(rng.choices(_SYLLABLES, k=3))

    text = _COMPILED_TAB.sub("", model.text)
    for name in re.findall(r"/// mistake \| (\w+\.(?:java|cpp|js))", text):
        text = re.sub(rf"(?ms)^/// mistake \| {name}\n(.*?)^///\n", r"\1", text)
    if not full:
        text = _OTHER_FILE.sub("", _COMPUTED.sub(r"\1", text))
    text = text.replace(f'"{model.id}/', f'"{problem}/')
    text = re.sub(r"(?m)^(requires|pypy): .*\n", "", text)
    text = re.sub(r"(?m)^title: .*", f"title: {word()} {model.meta.title}", text, count=1)
    text = re.sub(r"\]\((?!#|http)[^)\n]*\.(?:md|ipynb)[^)\n]*\)", "](../index.md)", text)
    text = re.sub(r"(?m)다\.$", lambda _: f"다. {word()}.", text)
    yield f"docs/problems/{problem}.md", f"{text}\n{MARK}\n"

    for name in walk(model.folder):
        source = (model.folder / name).read_text("utf-8")
        imported = re.search(rf"(from|import) .*\b{re.escape(Path(name).stem)}\b", text)
        if name.startswith("cases/"):
            yield f"snippets/{problem}/{name}", source
        elif name.endswith(".py") and (
            full or imported or name.startswith(("solution", "checker"))
        ):
            source = re.sub(r"(?m)^(def .*:|\) -> .*:)$", lambda m: f"{m[0]}  # {word()}", source)
            yield f"snippets/{problem}/{name}", f"{source}# {MARK}\n"
