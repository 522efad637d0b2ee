"""Pagefind's search index of the pages' text."""

import io
import math
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from pagefind.service import get_executable

from haeseol.base.cache import Cache, digest, environment
from haeseol.base.faults import excerpt
from haeseol.checks.exhibits import Lesson
from haeseol.content.versions import siblings_of
from haeseol.judge.lessons import lesson_anchor
from haeseol.judge.verdict import NAMES
from haeseol.markdown.slots import filled

TEXT_INDEX = "search/text"
# Pagefind holds half a megabyte a page while it indexes, so a large site is indexed in shards.
SHARD_PAGES = 400

# By path in the site, what gives a page's title and HTML. They are too large to hold all at once.
Documents = Mapping[str, Callable[[], tuple[str, str]]]

# Where figures, code and the `#` beside a heading begin. Pagefind is slow to pass over them itself.
_UNREAD = re.compile(
    r'<((?:svg|pre)\b|a(?= class="headerlink")|div(?=[^<>]* data-pagefind-ignore[ >]))'
)
_TEACHING = ("topics/", "blog/")  # fulltext.js offers these first for a question
_ERROR_LINES, _ERROR_WIDTH = 30, 200  # as much as the page shows
_UNUSED_FILES = re.compile(r"pagefind-(ui|modular|component|highlight|worker)")


def searched_html(description: str, content: str, lessons: Mapping[str, Lesson]) -> str:
    """Of a mistake, a reader may paste its error or its verdict, in any language, into the search."""
    outcomes = {
        lesson_anchor(name): "".join(
            _outcome(lessons[version])
            for version in (name, *siblings_of(name).values())
            if version in lessons
        )
        for name in lessons
    }
    return f"<p>{escape(description)}</p>{filled(content, outcomes)}"


def _outcome(lesson: Lesson) -> str:
    if not lesson.verdict:
        return ""
    error = escape(excerpt(lesson.error, _ERROR_LINES, _ERROR_WIDTH))
    return f"<p>{error}</p><p>채점 결과: {NAMES[lesson.verdict]}</p>"


def text_index_keys(documents: Documents) -> list[str]:
    return [
        digest("search", environment("site"), [digest(n, *read()) for n, read in shard.items()])
        for shard in _shards(documents)
    ]


def write_text_index(documents: Documents, keys: list[str], site_dir: Path, cache: Cache) -> None:
    """Shard 0 lies in the index's folder, and each other in a folder named by its number."""
    shutil.rmtree(site_dir / TEXT_INDEX, ignore_errors=True)
    for number, (shard, key) in enumerate(zip(_shards(documents), keys, strict=True)):
        packed = cache.get_bytes(key)
        if not packed:
            packed = _run_pagefind(shard)
            cache.put_bytes(key, packed)
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            archive.extractall(site_dir / TEXT_INDEX / str(number or ""))


def _shards(documents: Documents) -> list[Documents]:
    names, count = sorted(documents), shard_count(len(documents))
    return [{name: documents[name] for name in names[number::count]} for number in range(count)]


def shard_count(pages: int) -> int:
    return math.ceil(pages / SHARD_PAGES)


def without_unread(html: str) -> str:
    kept, position = [], 0
    for opening in _UNREAD.finditer(html):
        if opening.start() >= position and (end := _end_of(opening[1], html, opening.start())):
            kept.append(html[position : opening.start()])
            position = end
    return " ".join([*kept, html[position:]])


def _end_of(name: str, html: str, start: int) -> int | None:
    """Of the element that starts there, if it is ever closed."""
    depth = 0
    for tag in re.compile(rf"<(?:{name}\b|(/){name}>)").finditer(html, start):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return None


def _run_pagefind(documents: Documents) -> bytes:
    buffer = io.BytesIO()
    with tempfile.TemporaryDirectory(prefix="haeseol-") as folder:
        for name, read in documents.items():
            title, html = read()
            path = Path(folder, "pages", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            role = "teaches" if name.startswith(_TEACHING) else "other"
            heading = f"<h1 data-pagefind-filter='role:{role}'>{escape(title)}</h1>"
            body = heading + without_unread(html)
            path.write_text(f'<html lang="ko"><body>{body}</body></html>', "utf-8")
        output = Path(folder, "index")
        command = [str(get_executable()), "--site", "pages", "--output-path", str(output)]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with zipfile.ZipFile(buffer, "w") as archive:
            for path in sorted(output.rglob("*")):
                if path.is_file() and not _UNUSED_FILES.match(path.name):
                    archive.write(path, path.relative_to(output))
    return buffer.getvalue()
