"""What mkdocs.yml says about pages. It is read here as well, since tests run without MkDocs."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from pathspec import GitIgnoreSpec

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text

CONFIGS = ["mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml"]


@dataclass(frozen=True)
class PageRules:
    unpublished: dict[str, GitIgnoreSpec]  # by the setting that lists them
    harmless_flags: frozenset[str]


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


def page_rules(root: Path) -> PageRules:
    return _parse_rules(_config_text(root))


def config_file(root: Path) -> Path | None:
    return next((root / name for name in CONFIGS if (root / name).is_file()), None)


def _config_text(root: Path) -> str:
    path = config_file(root)
    return read_text(path) if path else ""


@lru_cache(maxsize=4)
def _parse_rules(text: str) -> PageRules:
    try:
        settings = yaml.load(text, Loader=yaml.BaseLoader)  # which passes over MkDocs' own tags
    except yaml.YAMLError:
        settings = None  # MkDocs says what is wrong, and builds nothing
    unpublished = {
        name: GitIgnoreSpec.from_lines(patterns.splitlines())
        for name in ("draft_docs", "exclude_docs")
        if isinstance(patterns := _setting(settings, name), str)
    }
    flags = _setting(settings, "plugins", "haeseol", "harmless_flags")
    return PageRules(unpublished, frozenset(map(str, flags or ())))


def _setting(settings: Any, *keys: str) -> Any:
    """A list of mappings counts as one mapping, since `plugins` may be written either way."""
    for key in keys:
        mappings = settings if isinstance(settings, list) else [settings]
        settings = next((m[key] for m in mappings if isinstance(m, dict) and key in m), None)
    return settings
