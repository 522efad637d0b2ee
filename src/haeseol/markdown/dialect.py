"""The Markdown extensions that a site's pages are written for."""

from dataclasses import dataclass
from pathlib import Path

from markdown.extensions import Extension
from pymdownx.slugs import slugify

from haeseol.content.extensions import Options
from haeseol.markdown.anchors import StockAnchors
from haeseol.markdown.blocks import Blocks
from haeseol.markdown.code import Code
from haeseol.markdown.comments import Comments
from haeseol.markdown.expansion import SourceOf
from haeseol.markdown.formulas import Formulas
from haeseol.markdown.github import GitHubBlocks
from haeseol.markdown.headings import PageOf, PostSections
from haeseol.markdown.inline import GitHubInlines
from haeseol.markdown.leftovers import Leftovers
from haeseol.markdown.slots import Slots

# By name, with their settings. `^` is left alone, and `~` only strikes through in pairs.
STOCK: dict[str, Options] = {
    "admonition": {},
    "attr_list": {},
    "footnotes": {"BACKLINK_TITLE": "본문으로 돌아가기"},
    "md_in_html": {},
    "sane_lists": {},
    "tables": {},
    "toc": {
        "permalink": "#",
        "permalink_title": "이 절의 링크",
        "slugify": slugify(case="lower"),  # type: ignore[no-untyped-call]
        "toc_depth": 3,
    },
    "pymdownx.betterem": {"punctuation": False},
    **{
        f"pymdownx.blocks.{name}": {}
        for name in ["admonition", "caption", "definition", "details", "html"]
    },
    "pymdownx.blocks.tab": {"alternate_style": True},
    "pymdownx.details": {},
    "pymdownx.highlight": {},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.superfences": {"relaxed_headers": True},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "pymdownx.tilde": {"subscript": False, "punctuation": False, "smart_delete": False},
}
SNIPPETS = "pymdownx.snippets"
# Ours take the place of these, should a site list them.
_REPLACED = {SNIPPETS, "pymdownx.arithmatex", "pymdownx.magiclink"}


@dataclass(frozen=True)
class Dialect:
    """The arguments of a `Markdown`."""

    extensions: list[str | Extension]
    options: dict[str, Options]


def dialect_of(
    root: Path,
    listed: dict[str, Options],
    source_of: SourceOf,
    highlight: bool = True,
    page_of: PageOf = lambda md: None,
) -> Dialect:
    """Ours and those that a site has `listed`, for the checks and for the build alike."""
    names = [name for name in dict.fromkeys([*listed, *STOCK]) if name not in _REPLACED]
    options = {name: STOCK.get(name, {}) | listed.get(name, {}) for name in names}
    code = Code(root, highlight, listed.get(SNIPPETS), source_of)
    own = [
        code,
        Comments(),
        Blocks(),
        Leftovers(),
        Formulas(),
        GitHubBlocks(),
        GitHubInlines(),
        PostSections(page_of),
        Slots(),
    ]
    if "slugify" not in listed.get("toc", {}):
        own.append(StockAnchors(page_of))
    return Dialect([*names, *own], options)
