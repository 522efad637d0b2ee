"""The Markdown extensions that a site's pages are written for."""

from pathlib import Path
from typing import Any

from markdown.extensions import Extension
from pymdownx.slugs import slugify

from haeseol.markdown.blocks import Blocks
from haeseol.markdown.code import Code
from haeseol.markdown.formulas import Formulas
from haeseol.markdown.github import GitHubBlocks
from haeseol.markdown.inline import GitHubInlines

# By name, with their settings. `^` is left alone, and `~` only strikes through in pairs.
STOCK: dict[str, dict[str, Any]] = {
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
# Ours take the place of these, should a site list them.
REPLACED = {"pymdownx.snippets", "pymdownx.arithmatex", "pymdownx.magiclink"}


def own_extensions(
    root: Path, highlight: bool = True, snippets: dict[str, Any] | None = None
) -> list[Extension]:
    """`snippets` are the site's own settings for pymdownx.snippets, if it lists that."""
    return [Code(root, highlight, snippets), Blocks(), Formulas(), GitHubBlocks(), GitHubInlines()]
