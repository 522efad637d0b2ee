"""The Markdown extensions that a site's pages are written for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from markdown.extensions import Extension
from pymdownx.slugs import slugify

from haeseol.pages.blocks import Blocks, Exhibits
from haeseol.pages.formulas import Formulas
from haeseol.pages.includes import Includes
from haeseol.pages.korean import KoreanTyping

# By name, with their settings. `^` is left alone, and `~` only strikes through in pairs.
STOCK: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "footnotes": {"BACKLINK_TITLE": "본문으로 돌아가기"},
    "sane_lists": {},
    "tables": {},
    "toc": {
        "permalink": "#",
        "permalink_title": "이 절의 링크",
        "slugify": slugify(case="lower"),  # type: ignore[no-untyped-call]
        "toc_depth": 3,
    },
    "pymdownx.betterem": {"punctuation": False},
    "pymdownx.details": {},
    "pymdownx.highlight": {},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "pymdownx.tilde": {"subscript": False, "punctuation": False, "smart_delete": False},
}
# Ours take the place of these, should a site list them.
REPLACED = {"pymdownx.snippets", "pymdownx.arithmatex", "pymdownx.magiclink"}


def own_extensions(root: Path, exhibits: Callable[[], Exhibits]) -> list[Extension]:
    return [Includes(root), Blocks(exhibits), Formulas(), KoreanTyping()]
