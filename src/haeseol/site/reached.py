"""Which of the files under docs/ that are not pages get published."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from haeseol.base.files import skim
from haeseol.checks.prose import read_prose
from haeseol.content.front_matter import body_start
from haeseol.content.kinds import OWNED_FOLDERS
from haeseol.content.page import Page
from haeseol.site.assets import composed, link_target
from haeseol.site.state import State

# Hosts and browsers ask for these by name, whoever links to them.
_WELL_KNOWN = {"CNAME", "robots.txt", "favicon.ico"}
# Files that can lead to others: by an attribute, `url(…)`, or a quoted import.
_LEADING_SUFFIXES = (".css", ".html", ".svg", ".js", ".mjs")
_LEAD = re.compile(
    r"""(?:\b(?:href|src|poster)\s*=|\b(?:url|fetch|import)\(|\b(?:import|from))\s*
    (?:"([^"]*)"|'([^']*)'|([^\s)>]+))""",
    re.X,
)
_COMMENT = re.compile(r"(?s)<!--.*?-->|/\*.*?\*/")
# Where other generators name a file: a wikilink, or a tag with the path that may follow it.
_FOREIGN = re.compile(r"\[\[.*?\]\]|\{%[^{}]*(?=%\})|\{\{[^{}]*\}\}[^)\"'<>\n]*")
_PUNCTUATION = r"""[][{}|#?"'<>=:,\\\n]"""


def withheld_files(
    state: State, names: Collection[str], configured: Iterable[str], site_url: str
) -> set[str]:
    """Among write-ups, topics, notebooks and posts, those that nothing published reaches.
    Elsewhere, those that only withheld pages link to. `configured` are the settings' addresses."""
    links = _Links(state.root / "docs", names, site_url)
    reached = set(links.files("", [*configured, *_WELL_KNOWN]))
    for page in state.pages.values():
        reached.update(links.of_page(page, state.report(page.uri).exhibits.links))
    of_drafts = links.and_onward(
        name
        for page in state.left_out
        for name in links.of_page(page, read_prose(page).outline.links)
    )
    of_drafts |= links.and_onward(name for page in state.left_out for name in links.named_by(page))
    private = of_drafts | {name for name in names if name.startswith(OWNED_FOLDERS)}
    return private - links.and_onward(reached | (set(names) - private))


def _folded(name: str) -> str:
    return composed(name).lower()


class _Links:
    """Finds the files that addresses mean."""

    def __init__(self, docs: Path, names: Collection[str], site_url: str) -> None:
        self._docs, self._site_url = docs, site_url.rstrip("/") + "/"
        self._names = {composed(name): name for name in names}
        self._by_last_part: dict[str, list[str]] = {}
        for name in names:
            self._by_last_part.setdefault(_folded(posixpath.basename(name)), []).append(name)

    def named_by(self, page: Page) -> Iterator[str]:
        """All that a withheld page may mean in its front matter, or in a syntax that we do not
        render. Only the other generator knows the folder, so every file of that name is taken."""
        typed = re.split(_PUNCTUATION, page.text[: body_start(page.text)])
        for place in _FOREIGN.findall(page.text):
            for phrase in re.split(_PUNCTUATION, place):
                typed += [phrase, *phrase.split()]
        for path in typed:
            last_part = posixpath.basename(_folded(unquote(path.strip().removeprefix("- "))))
            if "." in last_part:
                yield from self._by_last_part.get(last_part, [])

    def of_page(self, page: Page, addresses: Collection[str]) -> Iterator[str]:
        """Markdown's links start from the page's file, and raw HTML's may start from its URL."""
        yield from self.files(posixpath.dirname(page.uri), [*addresses, page.meta.image])
        yield from self.files(posixpath.splitext(page.uri)[0], addresses)
        yield from self.files("", [page.meta.image])

    def files(self, folder: str, addresses: Iterable[str]) -> Iterator[str]:
        for address in addresses:
            in_srcset = [source.strip().partition(" ")[0] for source in address.split(",")]
            for candidate in {address, *in_srcset}:
                if name := self._names.get(self._path(folder, candidate)):
                    yield name

    def and_onward(self, names: Iterable[str]) -> set[str]:
        """These files, and all that they lead to, as a style sheet does to its fonts."""
        found = set(names)
        unread = list(found)
        while unread:
            name = unread.pop()
            if name.endswith(_LEADING_SUFFIXES):
                text = _COMMENT.sub("", skim(self._docs / name))
                addresses = ["".join(spellings) for spellings in _LEAD.findall(text)]
                new = set(self.files(posixpath.dirname(name), addresses)) - found
                found |= new
                unread += new
        return found

    def _path(self, folder: str, address: str) -> str:
        for top in self._site_url, urlsplit(self._site_url).path, "/":
            if address.startswith(top) and not address.startswith("//"):
                return link_target("", address.removeprefix(top))
        return link_target(folder, address)
