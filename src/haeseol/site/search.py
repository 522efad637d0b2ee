"""The two search indexes: a small list of names, and Pagefind's index of the text."""

import io
import json
import math
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from html import escape
from pathlib import Path

from pagefind.service import get_executable

from haeseol.base.cache import Cache, digest, environment
from haeseol.content.kinds import TOPIC
from haeseol.content.techniques import Techniques
from haeseol.site.catalog import Catalog

TEXT_INDEX = "search/text"
# Pagefind holds half a megabyte a page while it indexes, so a large site is indexed in shards.
SHARD_PAGES = 600

Documents = Mapping[str, tuple[str, str]]  # (title, HTML) by path in the site

_UNREAD = re.compile(r'(?s)<(svg|pre)\b.*?</\1>|<a class="headerlink".*?</a>')
_UNUSED_FILES = re.compile(r"pagefind-(ui|modular|component|highlight|worker)")


def names_index(catalog: Catalog, techniques: Techniques) -> str:
    """What assets/haeseol/names.js matches against. Rows are arrays, to keep the file small."""
    tags = list(dict.fromkeys(tag for entry in catalog.entries.values() for tag in entry.tags))
    place = {tag: index for index, tag in enumerate(tags)}
    topics = catalog.of_kind(TOPIC)
    kinds = {topic.id: "기법" for topic in topics}
    kinds |= {problem.id: problem.origin for problem in catalog.problems}
    sources = list(dict.fromkeys(["", "기법", *kinds.values()]))
    ordered = dict.fromkeys([*topics, *catalog.problems, *catalog.entries.values()])
    pages = [
        [
            entry.url,
            entry.title,
            sources.index(kinds.get(entry.id, "")),
            *map(place.get, entry.tags),
        ]
        for entry in ordered
    ]
    names = [[tag, *techniques.aliases.get(tag, [])] for tag in tags]
    shards = _shard_count(len(catalog.urls))
    index = {"techniques": names, "sources": sources, "pages": pages, "shards": shards}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def write_text_index(documents: Documents, site_dir: Path, cache: Cache) -> None:
    """Shard 0 lies in the index's folder, and each other in a folder named by its number."""
    shutil.rmtree(site_dir / TEXT_INDEX, ignore_errors=True)
    names, count = sorted(documents), _shard_count(len(documents))
    for number in range(count):
        shard = {name: documents[name] for name in names[number::count]}
        parts = (part for name, texts in shard.items() for part in (name, *texts))
        key = digest("search", environment("site"), *parts)
        if not (packed := cache.get_bytes(key)):
            cache.put_bytes(key, packed := _run_pagefind(shard))
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            archive.extractall(site_dir / TEXT_INDEX / str(number or ""))


def _shard_count(pages: int) -> int:
    return math.ceil(pages / SHARD_PAGES)


def _run_pagefind(documents: Documents) -> bytes:
    buffer = io.BytesIO()
    with tempfile.TemporaryDirectory(prefix="haeseol-") as folder:
        for name, (title, html) in documents.items():
            path = Path(folder, "pages", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            body = f"<h1>{escape(title)}</h1>{_UNREAD.sub(' ', html)}"
            path.write_text(f'<html lang="ko"><body>{body}</body></html>', "utf-8")
        output = Path(folder, "index")
        command = [str(get_executable()), "--site", "pages", "--output-path", str(output)]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with zipfile.ZipFile(buffer, "w") as archive:
            for path in sorted(output.rglob("*")):
                if path.is_file() and not _UNUSED_FILES.match(path.name):
                    archive.write(path, path.relative_to(output))
    return buffer.getvalue()
