"""Finding a site, and reading its mkdocs.yml.

The checks also run without MkDocs, so its `INHERIT`, `!ENV` and `!relative` are followed here.
"""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from mergedeep import merge
from pathspec import GitIgnoreSpec
from yaml_env_tag import construct_env_tag

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text

CONFIGS = ["mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml"]


def find_root(start: Path) -> Path:
    start = start.resolve()
    for folder in [start, *start.parents]:
        if config_file(folder):
            return folder
    raise Refusal(
        start / "mkdocs.yml",
        1,
        "사이트를 찾지 못했습니다. 사이트 폴더 안에서 실행하거나 `haeseol init 폴더`로 만드세요.",
    )


def config_file(root: Path) -> Path | None:
    return next((root / name for name in CONFIGS if (root / name).is_file()), None)


def setting(root: Path, name: str, uri: str = "") -> Any:
    """None if it is not set. `uri` is the page from which a bare `!relative` starts."""
    path = config_file(root)
    return _read(path, name, root, uri) if path else None


def by_name(listed: Any) -> dict[str, dict[str, Any]]:
    """The options of each plugin or extension, in whichever of MkDocs' ways they are listed."""
    options: dict[str, dict[str, Any]] = {}
    for entry in listed if isinstance(listed, list) else [listed or {}]:
        named = entry if isinstance(entry, dict) else {str(entry): None}
        options |= {name: given if isinstance(given, dict) else {} for name, given in named.items()}
    return options


def setting_that_withholds(root: Path, uri: str) -> str | None:
    for name in "draft_docs", "exclude_docs":
        patterns = setting(root, name)
        if isinstance(patterns, str) and _matcher(patterns).match_file(uri):
            return name
    return None


def harmless_flags(root: Path) -> frozenset[str]:
    """The keys of front matter that the site's author has said hide nothing."""
    ours = by_name(setting(root, "plugins")).get("haeseol", {})
    flags = ours.get("harmless_flags")
    return frozenset(map(str, flags)) if isinstance(flags, list) else frozenset()


@lru_cache(maxsize=4)
def _matcher(patterns: str) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(patterns.splitlines())


def _read(path: Path, name: str, root: Path, uri: str) -> Any:
    try:
        nodes = _top_level(read_text(path))
        own = nodes.get(name)
        value = own and _Loader(root, uri).construct_document(own)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        message = f"설정을 읽을 수 없습니다({getattr(error, 'problem', error)}). 이 줄을 고치세요."
        raise Refusal(path, mark.line + 1 if mark else 1, message) from None
    if "INHERIT" not in nodes:
        return value
    inherited = _read(path.parent / nodes["INHERIT"].value, name, root, uri)
    if isinstance(inherited, dict) and isinstance(value, dict):
        return merge(inherited, value)
    return value if own else inherited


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
