"""The `markdown_extensions` of mkdocs.yml, so that the checks parse a page as the build will.

The checks also run without MkDocs, so its `INHERIT`, `!ENV` and `!relative` are followed here.
"""

import os
import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from mergedeep import merge
from yaml_env_tag import construct_env_tag

from haeseol.base.cache import digest
from haeseol.base.faults import Refusal
from haeseol.base.files import read_text
from haeseol.base.reads import observing
from haeseol.content.config import config_file

Options = dict[str, Any]

_ALWAYS = ("toc", "tables", "fenced_code")  # MkDocs lists these before a site's own
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")  # in a function's repr


@dataclass(frozen=True)
class SiteExtensions:
    """Equal when their keys are, so that a parser can be kept for them."""

    key: str
    options: dict[str, Options] = field(compare=False)  # by name, in the order listed


def site_extensions(root: Path, uri: str) -> SiteExtensions:
    """The read is not observed: a report is keyed by the result, and not by all of mkdocs.yml."""
    with observing(None):
        path = config_file(root)
        listed = _setting(path, root, uri) if path else None
    options: dict[str, Options] = {name: {} for name in _ALWAYS}
    for entry in listed if isinstance(listed, list) else [listed or {}]:
        named = entry if isinstance(entry, dict) else {str(entry): None}
        options |= {name: given if isinstance(given, dict) else {} for name, given in named.items()}
    return SiteExtensions(digest(_ADDRESS.sub("", repr(options))), options)


def _setting(path: Path, root: Path, uri: str) -> Any:
    try:
        nodes = _top_level(read_text(path))
        own = nodes.get("markdown_extensions")
        listed = own and _Loader(root, uri).construct_document(own)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        message = f"설정을 읽을 수 없습니다({getattr(error, 'problem', error)}). 이 줄을 고치세요."
        raise Refusal(path, mark.line + 1 if mark else 1, message) from None
    if "INHERIT" not in nodes:
        return listed
    inherited = _setting(path.parent / nodes["INHERIT"].value, root, uri)
    if isinstance(inherited, dict) and isinstance(listed, dict):
        return merge(inherited, listed)
    return listed if own else inherited


@lru_cache(maxsize=8)
def _top_level(text: str) -> dict[str, yaml.Node]:
    """As nodes, so that the tags of other settings import nothing."""
    document = yaml.compose(text)
    if not isinstance(document, yaml.MappingNode):
        return {}
    return {str(key.value): value for key, value in document.value}


class _Loader(yaml.Loader):
    """Like MkDocs' own, it lets `!!python/name` name a function."""

    def __init__(self, root: Path, uri: str) -> None:
        super().__init__("")
        self.folders = {
            "$config_dir": root,
            "$docs_dir": root / "docs",
            "": (root / "docs" / uri).parent,
        }

    def construct_relative(self, node: Any) -> str:
        start, _, rest = node.value.partition("/")
        if start not in self.folders:
            problem = f"!relative {node.value}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        return os.path.join(self.folders[start], rest)


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_constructor("!relative", _Loader.construct_relative)
