"""The two search indexes: a small list of names, and Pagefind's index of the text."""

import io
import json
import math
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Mapping
from html import escape
from pathlib import Path
from typing import TypeVar

from pagefind.service import get_executable

from haeseol.base.cache import Cache, digest, environment
from haeseol.content import kinds
from haeseol.content.sources import SOURCES, source_of
from haeseol.content.techniques import Techniques
from haeseol.site.catalog import Catalog

TEXT_INDEX = "search/text"
# Pagefind holds half a megabyte a page while it indexes, so a large site is indexed in shards.
SHARD_PAGES = 400

# By path in the site, what gives a page's title and HTML. They are too large to hold all at once.
Documents = Mapping[str, Callable[[], tuple[str, str]]]

T = TypeVar("T")

_KINDS = {
    kinds.TOPIC.name: "기법",
    kinds.WRITE_UP.name: "해설",
    kinds.POST.name: "글",
    kinds.RECORD.name: "기록",
    kinds.NOTEBOOK.name: "노트북",
    **{kind.name: "목록" for kind in (kinds.CATALOG, kinds.PATH, kinds.SOLVED)},
    kinds.PLAIN.name: "안내",
}
# Of a mistake's block, what a reader may paste into the search: its error and its verdict.
_ERROR = re.compile(
    r"(?s)<div data-pagefind-ignore>((?:(?!<div data-pagefind-ignore>|<h[23]).)*?채점 결과.*?</p>)"
)
_UNREAD = re.compile(r'(?s)<(svg|pre)\b.*?</\1>|<a class="headerlink".*?</a>')
_UNUSED_FILES = re.compile(r"pagefind-(ui|modular|component|highlight|worker)")


def names_index(catalog: Catalog, techniques: Techniques, shards: int) -> str:
    """What assets/haeseol/names.js matches against. Rows are arrays, to keep the file small."""
    listed = [entry for entry in catalog.entries.values() if entry.kind in _KINDS]
    listed.sort(
        key=lambda entry: (list(_KINDS).index(entry.kind), entry.tier.rank if entry.tier else 99)
    )
    tags = _numbered(tag for entry in listed for tag in entry.tags)
    sets = _numbered(name for entry in listed for name in entry.sets)
    sources = _numbered([*SOURCES, *(source_of(entry.id) for entry in catalog.problems)])
    tiers = sorted({entry.tier for entry in listed if entry.tier})
    # A level's own names come before its group's, which are shorter.
    levels = _numbered(
        [*(tier.names for tier in tiers), *((tier.group_label, tier.group) for tier in tiers)]
    )
    problems = {entry.id for entry in catalog.problems}
    pages = []
    for entry in listed:
        tier = entry.tier
        row: list[object] = [entry.url, entry.title, list(_KINDS).index(entry.kind)]
        row += [
            sources[source_of(entry.id)] if entry.id in problems else -1,
            [tags[t] for t in entry.tags],
        ]
        more = [
            [levels[tier.names], levels[tier.group_label, tier.group]] if tier else [],
            [sets[name] for name in entry.sets],
            list(entry.aliases),
        ]
        while more and not more[-1]:
            more.pop()
        pages.append(row + more)
    index = {
        "techniques": [[tag, *techniques.aliases.get(tag, [])] for tag in tags],
        "kinds": [[label, kind] for kind, label in _KINDS.items()],
        "sources": [[source.name, *source.aliases] for source in sources],
        "levels": list(levels),
        "sets": list(sets),
        "pages": pages,
        "shards": shards,
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def _numbered(items: Iterable[T]) -> dict[T, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}


def text_index_keys(documents: Documents) -> list[str]:
    return [
        digest("search", environment("site"), [digest(n, *read()) for n, read in shard.items()])
        for shard in _shards(documents)
    ]


def write_text_index(documents: Documents, keys: list[str], site_dir: Path, cache: Cache) -> None:
    """Shard 0 lies in the index's folder, and each other in a folder named by its number."""
    shutil.rmtree(site_dir / TEXT_INDEX, ignore_errors=True)
    for number, (shard, key) in enumerate(zip(_shards(documents), keys, strict=True)):
        if not (packed := cache.get_bytes(key)):
            cache.put_bytes(key, packed := _run_pagefind(shard))
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            archive.extractall(site_dir / TEXT_INDEX / str(number or ""))


def _shards(documents: Documents) -> list[Documents]:
    names, count = sorted(documents), shard_count(len(documents))
    return [{name: documents[name] for name in names[number::count]} for number in range(count)]


def shard_count(pages: int) -> int:
    return math.ceil(pages / SHARD_PAGES)


def _error_text(block: re.Match[str]) -> str:
    error = re.search(r"(?s)이 코드의 오류</div>.*?<code>(.*?)</code>", block[1])
    return f"<div><p>{error[1] if error else ''}</p>{block[1][block[1].rindex('<p ') :]}"


def _run_pagefind(documents: Documents) -> bytes:
    buffer = io.BytesIO()
    with tempfile.TemporaryDirectory(prefix="haeseol-") as folder:
        for name, read in documents.items():
            title, html = read()
            path = Path(folder, "pages", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            body = f"<h1>{escape(title)}</h1>{_UNREAD.sub(' ', _ERROR.sub(_error_text, html))}"
            path.write_text(f'<html lang="ko"><body>{body}</body></html>', "utf-8")
        output = Path(folder, "index")
        command = [str(get_executable()), "--site", "pages", "--output-path", str(output)]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with zipfile.ZipFile(buffer, "w") as archive:
            for path in sorted(output.rglob("*")):
                if path.is_file() and not _UNUSED_FILES.match(path.name):
                    archive.write(path, path.relative_to(output))
    return buffer.getvalue()
